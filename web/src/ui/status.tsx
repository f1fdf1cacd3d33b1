// How work is going: its progress, its trouble and its notes.

import type { JSX } from "preact";
import type { Failure } from "../../generated/engine";
import { quickLane } from "../engine/lane.ts";
import type { Task } from "../engine/task.ts";
import { say } from "../words.ts";
import { Button } from "./button.tsx";

interface ProgressProps {
  label: string;
  done: number;
  /** Without it, the bar only shows that work goes on. */
  total?: number;
  onCancel(): void;
}

export function Progress({ label, done, total, onCancel }: ProgressProps): JSX.Element {
  const isCounted = total !== undefined && total > 1;
  const counted = Math.min(done, total ?? 0);
  return (
    <div class="progress">
      <span>{isCounted ? say("web-done-of", { done: counted, total }) : label}</span>
      {isCounted ? (
        <progress aria-label={label} value={counted} max={total} />
      ) : (
        <progress key="uncounted" aria-label={label} />
      )}
      <Button label={say("web-cancel")} look="quiet" onPress={onCancel} />
    </div>
  );
}

export function FailureText({ failure }: { failure: Failure }): JSX.Element {
  const { message, quotation } = failure;
  return (
    <>
      <p>{message}</p>
      {quotation && (
        <p class="quotation">
          {quotation.before}
          {quotation.at && <mark>{quotation.at}</mark>}
          {quotation.after}
        </p>
      )}
    </>
  );
}

interface StatusProps<Result> {
  task: Task<Result>;
  /** How many items the work makes. */
  total?: number;
}

/** A task's progress or its trouble. It is nothing once all is well. */
export function Status<Result>({ task, total }: StatusProps<Result>): JSX.Element | null {
  const trouble = task.trouble.value;
  if (trouble) {
    return (
      <div class={`notice ${trouble.kind === "cancelled" ? "" : "bad"}`} role="alert">
        <FailureText failure={trouble.failure} />
        {trouble.kind !== "refused" && (
          <Button label={say("web-again")} onPress={() => task.retry()} />
        )}
      </div>
    );
  }
  if (!task.isBusy.value || task.lane === quickLane) {
    return null;
  }
  return (
    <Progress
      label={say("web-working")}
      done={task.lane.ticks.value}
      total={total}
      onCancel={() => task.cancel()}
    />
  );
}

export function Sentences(props: { of: readonly string[]; class: string }): JSX.Element | null {
  if (props.of.length === 0) {
    return null;
  }
  return (
    <ul class={props.class}>
      {[...new Set(props.of)].map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

export function Notes({ notes }: { notes: readonly string[] | undefined }): JSX.Element {
  return <Sentences of={notes ?? []} class="notes" />;
}
