// What passes between the page and a worker. The types of the jobs are generated from Rust.

import type { Context, Engine, Failure } from "../../generated/engine";

export type Job = Exclude<keyof Engine, "free" | symbol>;
export type RequestOf<J extends Job> = Parameters<Engine[J]>[1];
export type ViewOf<J extends Job> = ReturnType<Engine[J]>;

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "job"; job: Job; context: Context; request: unknown };

/** A worker answers its jobs in the order in which they came. */
export type FromWorker =
  | { kind: "tick" }
  | { kind: "done"; view: unknown }
  | { kind: "failed"; failure: Failure }
  | { kind: "crashed" };
