import type { Failure } from "../../generated/engine";
import { say } from "../words.ts";

/** Why a job gave no result. */
export class Trouble extends Error {
  /** Only a job that was refused would end the same way if it were run again. */
  readonly kind: "refused" | "cancelled" | "crashed";
  readonly failure: Failure;

  constructor(kind: Trouble["kind"], failure: Failure) {
    super(failure.message);
    this.kind = kind;
    this.failure = failure;
  }

  static saying(message: string): Trouble {
    return new Trouble("refused", { message, quotation: undefined });
  }

  static cancelled(): Trouble {
    return new Trouble("cancelled", { message: say("web-cancelled"), quotation: undefined });
  }

  static crashed(): Trouble {
    return new Trouble("crashed", { message: say("web-crashed"), quotation: undefined });
  }

  static of(thrown: unknown): Trouble {
    if (thrown instanceof Trouble) {
      return thrown;
    }
    console.error(thrown);
    return Trouble.crashed();
  }
}
