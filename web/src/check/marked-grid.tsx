// One grid of the pile: its photo with the reading over it, and its verdict.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GridView, Reading } from "../../generated/engine";
import { Board } from "../board/board.tsx";
import { type CellLook, lookAmong } from "../board/cell.tsx";
import { EMPTY, fleetCycle, nextIn, SHIP, WATER, withMark } from "../board/marks.ts";
import { joinsOf } from "../board/piece.tsx";
import { legendOf, signed } from "../board/signs.ts";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/fields.tsx";
import { usePicture } from "../ui/hooks.ts";
import { Notes, Sentences } from "../ui/status.tsx";
import { say } from "../words.ts";
import type { Entry } from "./entries.ts";
import { correct, correctionsOf } from "./form.ts";

function cycleOf({ clues, hasMines }: Reading): string[] {
  return clues ? [EMPTY, SHIP, WATER] : fleetCycle(hasMines);
}

function correctedMarks(entry: Entry): Map<number, string> {
  return new Map(correctionsOf(entry.place).map(({ cell, mark }) => [cell, mark]));
}

function ReadBoard({ entry, reading }: { entry: Entry; reading: Reading }): JSX.Element {
  const photo = usePicture(reading.photo, "image/png");
  const [showsReading, setShowsReading] = useState(true);
  const corrected = correctedMarks(entry);
  // A correction shows at once, and the verdict follows.
  const marks = [...corrected].reduce(
    (all, [cell, mark]) => withMark(all, [cell], mark),
    reading.marks,
  );
  const joins = joinsOf(reading.ships, reading.frame.width);
  const { clues } = reading;

  const lookOf = (cell: number): CellLook => {
    const mark = marks[cell] ?? EMPTY;
    const isJudged = mark === reading.marks[cell];
    // A photo shows its own givens and digits, and the reading says what was made of each cell.
    const look = photo || mark === SHIP ? { glyph: mark } : lookAmong(clues, cell, mark);
    const shaped = { ...look, joins: isJudged && mark === SHIP ? joins.get(cell) : undefined };
    return isJudged ? signed(shaped, reading.signs[cell]) : shaped;
  };
  const change = ([cell = 0]: number[]): void =>
    correct(entry.place, corrected.set(cell, nextIn(cycleOf(reading), marks[cell])));

  return (
    <div class={showsReading ? "stack" : "stack photo-alone"}>
      <Board
        label={entry.title}
        frame={reading.frame}
        lookOf={lookOf}
        tallies={clues?.tallied ? clues : undefined}
        photo={photo}
        onStroke={photo ? change : undefined}
      />
      {photo && (
        <Toggle label={say("web-show-reading")} value={showsReading} onChange={setShowsReading} />
      )}
    </div>
  );
}

function Corrections({ entry, reading }: { entry: Entry; reading: Reading }): JSX.Element {
  const corrected = correctedMarks(entry);
  const accept = (): void => {
    const guesses = reading.unsure.map((cell) => [cell, reading.marks[cell] ?? EMPTY] as const);
    correct(entry.place, new Map([...guesses, ...corrected]));
  };
  const isUnsure = reading.unsure.length > 0;
  return (
    <>
      <p class="aside">{say(isUnsure ? "web-unsure-hint" : "web-correct-hint")}</p>
      <div class="row">
        {isUnsure && <Button label={say("web-accept")} icon="check" look="main" onPress={accept} />}
        {corrected.size > 0 && (
          <Button
            label={say("web-undo-corrections")}
            icon="undo"
            onPress={() => correct(entry.place, new Map())}
          />
        )}
      </div>
    </>
  );
}

export function MarkedGrid({ entry, grid }: { entry: Entry; grid: GridView }): JSX.Element {
  const { reading } = grid;
  const nameLine = usePicture(reading?.nameLine, "image/png");
  return (
    <div class={reading ? "beside" : "stack"}>
      {reading && <ReadBoard entry={entry} reading={reading} />}
      <div class="stack">
        {nameLine && <img class="name-line" src={nameLine} alt={say("web-name-written")} />}
        <div class={`notice ${grid.outcome}`} role="status" aria-busy={!entry.isUpToDate}>
          <p class="headline">{grid.headline}</p>
          <Sentences of={grid.details} class="details" />
        </div>
        {reading && <p class="aside">{legendOf(reading.signs)}</p>}
        <Notes notes={[...entry.notes, ...grid.notes]} />
        {reading?.photo && <Corrections entry={entry} reading={reading} />}
      </div>
    </div>
  );
}
