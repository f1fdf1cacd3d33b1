// A class list that is pasted or dropped, and who was read from it.

import type { JSX } from "preact";
import * as v from "valibot";
import type { PupilView, RosterSource, RosterView } from "../../generated/engine";
import { quickLane } from "../engine/lane.ts";
import { type Task, useResult } from "../engine/task.ts";
import { KeptFile, load, typed } from "../files.ts";
import { flag, maybe, text } from "../schema.ts";
import { type Bound, FileField, Fold, fieldsOf, Text, Toggle } from "../ui/fields.tsx";
import { Notes, Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { levelName } from "./puzzles.tsx";

export const RosterForm = v.object({
  text: text(),
  /** It stands in for the text. */
  file: maybe(KeptFile),
  nameColumns: text(),
  levelColumn: text(),
  ignoresLevels: flag(),
  sheet: text(),
  encoding: text(),
});
export type RosterForm = v.InferOutput<typeof RosterForm>;

export function isGiven(form: RosterForm): boolean {
  return form.file !== undefined || form.text.trim() !== "";
}

export async function rosterSourceOf(form: RosterForm): Promise<RosterSource> {
  const { text, file, ...reading } = form;
  return { ...reading, list: file ? await load(file) : typed(text) };
}

export function useRoster(form: RosterForm, isWanted = true): Task<RosterView> {
  return useResult(
    quickLane,
    form,
    isWanted && isGiven(form)
      ? async (ask) => ask("readRoster", await rosterSourceOf(form))
      : undefined,
  );
}

function needsOf({ level, size, largePrint }: PupilView): string {
  const needs = [level && levelName(level), size, largePrint && say("web-large-print")];
  return needs.filter(Boolean).join(", ");
}

interface RosterProps extends Bound<RosterForm> {
  reading: Task<RosterView>;
  /** What the empty field says. */
  example?: string;
}

export function RosterFields({ reading, example, ...form }: RosterProps): JSX.Element {
  const field = fieldsOf(form);
  const read = reading.trouble.value ? undefined : reading.result.value;
  const numbered = read?.pupils.map((pupil, index) => ({ ...pupil, number: index + 1 }));
  return (
    <>
      {!form.value.file && (
        <Text label={say("web-roster")} lines={4} example={example} {...field("text")} />
      )}
      <FileField label={say("web-choose-file")} {...field("file")} />
      {isGiven(form.value) && (
        <>
          <div class="stack wide">
            <Status task={reading} />
            <div role="status">
              <Notes notes={read?.notes} />
            </div>
            {numbered && (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard
              <ol class="pupils" aria-label={say("web-roster-read")} tabIndex={0}>
                {numbered.map((pupil) => (
                  <li key={pupil.number}>
                    <bdi>{pupil.name}</bdi> <small>{needsOf(pupil)}</small>
                  </li>
                ))}
              </ol>
            )}
          </div>
          <Fold label={say("web-roster-help")}>
            <Text label={say("web-name-columns")} {...field("nameColumns")} />
            <Text label={say("web-level-column")} {...field("levelColumn")} />
            <Toggle label={say("web-ignore-levels")} {...field("ignoresLevels")} />
            <Text label={say("web-roster-sheet")} {...field("sheet")} />
            <Text label={say("web-encoding")} {...field("encoding")} />
          </Fold>
        </>
      )}
    </>
  );
}
