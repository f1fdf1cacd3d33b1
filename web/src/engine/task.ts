// Work that a screen waits for, with its result, its trouble and its progress.

import { batch, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { context } from "../preferences.ts";
import { type Lane, quickLane } from "./lane.ts";
import { Trouble } from "./trouble.ts";

/** It runs jobs with `ask`. That and `checkWanted` throw once it is cancelled or overtaken. */
export type Work<Result> = (ask: Lane["ask"], checkWanted: () => void) => Promise<Result>;

export class Task<Result> {
  readonly lane: Lane;
  /** The last result. It stays while newer work runs, so that the screen does not flicker. */
  readonly result = signal<Result>();
  readonly trouble = signal<Trouble>();
  readonly isBusy = signal(false);
  #work: Work<Result> | undefined;
  #round = 0;

  constructor(lane: Lane) {
    this.lane = lane;
  }

  /** Takes the place of any earlier work. Gives nothing if it fails or is overtaken in turn. */
  async run(work: Work<Result>): Promise<Result | undefined> {
    this.#abandon();
    this.#work = work;
    const round = this.#round;
    const isCurrent = (): boolean => this.#round === round;
    this.#show(true, undefined);
    const checkWanted = (): void => {
      if (!isCurrent()) {
        throw Trouble.cancelled();
      }
    };
    const ask: Lane["ask"] = async (job, request) => {
      checkWanted();
      const view = await this.lane.ask(job, request);
      checkWanted();
      return view;
    };
    try {
      const result = await work(ask, checkWanted);
      if (isCurrent()) {
        batch(() => {
          this.result.value = result;
          this.#show(false, undefined);
        });
        return result;
      }
    } catch (thrown) {
      if (isCurrent()) {
        this.#show(false, Trouble.of(thrown));
      }
    }
    return undefined;
  }

  retry(): void {
    if (this.#work) {
      void this.run(this.#work);
    }
  }

  cancel(): void {
    this.#abandon();
    this.#show(false, Trouble.cancelled());
  }

  /** As if it had never run. */
  reset(): void {
    this.#abandon();
    batch(() => {
      this.result.value = undefined;
      this.#show(false, undefined);
    });
  }

  #abandon(): void {
    this.#round += 1;
    if (this.isBusy.peek() && this.lane !== quickLane) {
      this.lane.cancel();
    }
  }

  #show(isBusy: boolean, trouble: Trouble | undefined): void {
    batch(() => {
      this.isBusy.value = isBusy;
      this.trouble.value = trouble;
    });
  }
}

/** A task that ends with its component. */
export function useTask<Result>(lane: Lane): Task<Result> {
  const task = useMemo(() => new Task<Result>(lane), [lane]);
  useEffect(() => () => task.reset(), [task]);
  return task;
}

/** A task that runs again whenever its `inputs`, the language or the time limit change. */
export function useResult<Result>(
  lane: Lane,
  inputs: unknown,
  work: Work<Result> | undefined,
): Task<Result> {
  const task = useTask<Result>(lane);
  const key = JSON.stringify([inputs, context.value, work === undefined]);
  useLayoutEffect(() => {
    if (work) {
      void task.run(work);
    } else {
      task.reset();
    }
  }, [task, key]);
  return task;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
