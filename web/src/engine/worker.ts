// Runs the engine's jobs, off the page's thread.

import { type Context, Engine, type Failure, initSync } from "../../generated/engine.js";
import type { FromWorker, ToWorker } from "./protocol.ts";

let engine: Engine;

function tell(message: FromWorker): void {
  postMessage(message);
}

function isFailure(thrown: unknown): thrown is Failure {
  return thrown instanceof Object && Object.getPrototypeOf(thrown) === Object.prototype;
}

function take(message: ToWorker): void {
  if (message.kind === "start") {
    initSync({ module: message.module });
    engine = new Engine(() => tell({ kind: "tick" }));
    return;
  }
  const job = engine[message.job] as (context: Context, request: unknown) => unknown;
  tell({ kind: "done", view: job.call(engine, message.context, message.request) });
}

addEventListener("message", (event: MessageEvent<ToWorker>) => {
  try {
    take(event.data);
  } catch (thrown) {
    if (isFailure(thrown)) {
      tell({ kind: "failed", failure: thrown });
    } else {
      // After a panic or a lack of memory, the engine's state cannot be trusted.
      console.error(thrown);
      tell({ kind: "crashed" });
    }
  }
});
