// One worker and its queue of jobs. A job cannot be interrupted, so to cancel is to end the worker.

import { signal } from "@preact/signals";
import { context } from "../preferences.ts";
import { say } from "../words.ts";
import { engineModule } from "./module.ts";
import type { FromWorker, Job, RequestOf, ToWorker, ViewOf } from "./protocol.ts";
import { Trouble } from "./trouble.ts";
import EngineWorker from "./worker.ts?worker&inline";

interface Pending {
  message: ToWorker;
  resolve(view: unknown): void;
  reject(trouble: Trouble): void;
}

export class Lane {
  /** How many items the job at hand has made. */
  readonly ticks = signal(0);
  #worker: Worker | undefined;
  /** The first is the job at hand. */
  #queue: Pending[] = [];

  ask<J extends Job>(job: J, request: RequestOf<J>): Promise<ViewOf<J>> {
    return new Promise((resolve, reject) => {
      const message: ToWorker = { kind: "job", job, context: context.peek(), request };
      this.#queue.push({ message, resolve: (view) => resolve(view as ViewOf<J>), reject });
      if (this.#queue.length === 1) {
        void this.#sendFirst();
      }
    });
  }

  /** Cancels all its jobs. A worker that is idle is kept, with what it has made. */
  cancel(): void {
    if (this.#queue.length > 0) {
      this.release();
    }
    for (const pending of this.#queue.splice(0)) {
      pending.reject(Trouble.cancelled());
    }
  }

  /** Ends the worker, which is the only way to get its memory back. */
  release(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #sendFirst(): Promise<void> {
    const first = this.#queue[0];
    const module = await engineModule();
    if (!first || this.#queue[0] !== first) {
      return;
    }
    this.ticks.value = 0;
    try {
      this.#worker ??= this.#start(module);
      this.#worker.postMessage(first.message);
    } catch {
      this.#takeFirst()?.reject(Trouble.saying(say("web-old-browser")));
    }
  }

  #start(module: WebAssembly.Module | undefined): Worker {
    if (!module) {
      throw new Error("the engine did not compile");
    }
    const worker = new EngineWorker();
    const hear = (message: FromWorker): void => {
      if (this.#worker === worker) {
        this.#hear(message);
      }
    };
    worker.addEventListener("message", (event: MessageEvent<FromWorker>) => hear(event.data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      hear({ kind: "crashed" });
    });
    worker.postMessage({ kind: "start", module } satisfies ToWorker);
    return worker;
  }

  #hear(message: FromWorker): void {
    switch (message.kind) {
      case "tick":
        this.ticks.value += 1;
        break;
      case "done":
        this.#takeFirst()?.resolve(message.view);
        break;
      case "failed":
        this.#takeFirst()?.reject(new Trouble("refused", message.failure));
        break;
      case "crashed":
        this.release();
        this.#takeFirst()?.reject(Trouble.crashed());
        break;
    }
  }

  /** Ends the job at hand, and starts the next. */
  #takeFirst(): Pending | undefined {
    const first = this.#queue.shift();
    void this.#sendFirst();
    return first;
  }
}

/** For the jobs that follow each tap or key. All the screens share it, so none may be long. */
export const quickLane = new Lane();
