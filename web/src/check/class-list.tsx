// The class as a list, in which one grid at a time is open.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Outcome } from "../../generated/engine";
import { Button } from "../ui/button.tsx";
import { GuardedButton } from "../ui/dialog.tsx";
import { usePicture } from "../ui/hooks.ts";
import { FailureText, Progress } from "../ui/status.tsx";
import { percent, say } from "../words.ts";
import { type Entry, entries } from "./entries.ts";
import { openAndShow, opened, sought, startNewClass } from "./hand-in.ts";
import { MarkedGrid } from "./marked-grid.tsx";
import { Original } from "./original.tsx";
import {
  isStopped,
  partsIn,
  progress,
  readings,
  removeFiles,
  removePart,
  stopReading,
} from "./pile.ts";
import { ReportButtons } from "./report.tsx";

const OUTCOMES: Outcome[] = [
  "unsure",
  "unreadable",
  "right",
  "legal",
  "unfinished",
  "not-begun",
  "wrong",
  "illegal",
];

function RemoveButtons({ entry: { file, place } }: { entry: Entry }): JSX.Element {
  const hasOthers = partsIn(file).length > 1;
  const part = readings.value[file.id]?.titles[place.part] ?? "";
  const remove = (name: string, label: string, onConfirm: () => void): JSX.Element => (
    <GuardedButton
      label={label}
      warning={say("web-remove-question", { name })}
      look="quiet"
      onConfirm={onConfirm}
    />
  );
  const named = (name: string): string => say("web-remove-file", { name });
  return (
    <div class="row">
      {hasOthers && remove(part, named(part), () => removePart(file, place.part))}
      {remove(file.name, hasOthers ? named(file.name) : say("web-remove"), () =>
        removeFiles([file.id]),
      )}
    </div>
  );
}

interface ItemProps {
  entry: Entry;
  isOpen: boolean;
  next: Entry | undefined;
}

function Item({ entry, isOpen, next }: ItemProps): JSX.Element {
  const { grid, outcome, failure, file } = entry;
  const head = useRef<HTMLButtonElement>(null);
  // With no class list, the handwriting is all that says whose it is.
  const written = usePicture(
    grid?.pupil || isOpen ? undefined : grid?.reading?.nameLine,
    "image/png",
  );
  const isSought = sought.value === entry.key && outcome !== undefined;
  useEffect(() => {
    if (isSought) {
      sought.value = undefined;
      head.current?.focus({ preventScroll: true });
      head.current?.parentElement?.scrollIntoView({ block: "nearest" });
    }
  }, [isSought]);
  const open = (key: string | null): void => {
    opened.value = key;
  };
  return (
    // An entry that is being worked on stays open, whatever is read meanwhile.
    <li class={isOpen ? "open" : undefined} onFocusIn={() => isOpen && open(entry.key)}>
      <button
        ref={head}
        type="button"
        class="entry"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? open(null) : openAndShow(entry.key))}
      >
        <span class="who">
          <bdi>{grid?.pupil ?? entry.title}</bdi>
          {grid?.pupil && <small>{entry.title.slice(grid.pupil.length)}</small>}
          {written && <img src={written} alt="" />}
        </span>
        {grid?.score !== undefined && <span class="score">{percent(grid.score)}</span>}
        <span class={`badge ${outcome ?? ""}`}>
          {say(outcome ? `outcome-${outcome}` : "web-waiting")}
        </span>
      </button>
      {isOpen && (
        <div class="stack entry-body">
          {grid && <MarkedGrid entry={entry} grid={grid} />}
          {failure && (
            <div class="notice bad" role="alert">
              <FailureText failure={failure} />
            </div>
          )}
          {outcome === "unreadable" && file.isPicture && <Original file={file} />}
          <div class="row apart">
            <RemoveButtons entry={entry} />
            {next && <Button label={say("web-next-grid")} onPress={() => openAndShow(next.key)} />}
          </div>
        </div>
      )}
    </li>
  );
}

function Reading(): JSX.Element | null {
  const { done, total } = progress.value;
  if (done === total) {
    return null;
  }
  if (!isStopped.value) {
    return <Progress label={say("web-reading")} done={done} total={total} onCancel={stopReading} />;
  }
  const goOn = (): void => {
    isStopped.value = false;
  };
  return (
    <div class="notice">
      <p>{say("web-cancelled")}</p>
      <Button label={say("web-go-on")} onPress={goOn} />
    </div>
  );
}

function Totals({ all }: { all: readonly Entry[] }): JSX.Element {
  const countOf = (outcome: Outcome): number =>
    all.filter((entry) => entry.outcome === outcome).length;
  // A file that was refused may be no pupil's work at all.
  const handedIn = all.filter((entry) => !entry.failure);
  return (
    <div class="row" role="status">
      <h2>{say("web-handed-in", { count: handedIn.length })}</h2>
      {OUTCOMES.filter(countOf).map((outcome) => (
        <span key={outcome} class={`badge ${outcome}`}>
          {`${say(`outcome-${outcome}`)}: ${countOf(outcome)}`}
        </span>
      ))}
    </div>
  );
}

/** Its children stand between the list and the report, and are there before any list. */
export function ClassList({ children }: { children: ComponentChildren }): JSX.Element {
  const all = entries.value;
  const isKnown = opened.value === null || all.some(({ key }) => key === opened.value);
  const openKey = isKnown ? opened.value : all[0]?.outcome && all[0].key;
  return (
    <>
      {all.length > 0 && (
        <section class="stack" aria-label={say("web-class")}>
          <Totals all={all} />
          <div class="reading-progress">
            <Reading />
          </div>
          <ul class="entries">
            {all.map((entry, index) => (
              <Item
                key={entry.key}
                entry={entry}
                isOpen={entry.key === openKey}
                next={all[index + 1]}
              />
            ))}
          </ul>
        </section>
      )}
      {children}
      {all.length > 0 && (
        <div class="stack">
          <ReportButtons />
          <div>
            <GuardedButton
              label={say("web-clear-class")}
              warning={say("web-clear-question")}
              look="quiet"
              onConfirm={startNewClass}
            />
          </div>
        </div>
      )}
    </>
  );
}
