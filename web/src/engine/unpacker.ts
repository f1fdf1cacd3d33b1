// A worker that is given the engine as it stands in the page, and gives it back compiled.

import { decompress, initSync } from "brotli-dec-wasm/web";
import decoder from "brotli-dec-wasm/web/bg.wasm?url";

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  return bytes;
}

async function compile(packed: string): Promise<WebAssembly.Module> {
  // The bundler has made the decoder's address a data URL, which the policy would not let us fetch.
  initSync({ module: fromBase64(decoder.slice(decoder.indexOf(",") + 1)) });
  return WebAssembly.compile(decompress(fromBase64(packed)) as Uint8Array<ArrayBuffer>);
}

addEventListener("message", (event: MessageEvent<string>) => {
  compile(event.data).then(
    (module) => postMessage(module),
    () => postMessage(undefined),
  );
});
