// Has the engine unpacked and compiled, once for all the workers.

import Unpacker from "./unpacker.ts?worker&inline";

let compiled: Promise<WebAssembly.Module | undefined> | undefined;

function wholeFileHasArrived(): Promise<void> {
  return new Promise((resolve) => {
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => resolve());
    } else {
      resolve();
    }
  });
}

async function compile(): Promise<WebAssembly.Module | undefined> {
  const unpacker = new Unpacker();
  const answer = new Promise<WebAssembly.Module | undefined>((resolve) => {
    unpacker.addEventListener("message", (event) => resolve(event.data));
    unpacker.addEventListener("messageerror", () => resolve(undefined));
    unpacker.addEventListener("error", () => resolve(undefined));
  });
  await wholeFileHasArrived();
  unpacker.postMessage(document.getElementById("engine")?.textContent);
  return answer.finally(() => unpacker.terminate());
}

/** Nothing if the browser is too old for it, or the file was cut short. */
export function engineModule(): Promise<WebAssembly.Module | undefined> {
  compiled ??= compile().catch(() => undefined);
  return compiled;
}
