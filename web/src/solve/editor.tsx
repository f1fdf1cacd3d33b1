// Tapping in a puzzle from a newspaper: its size, its tallies and its givens.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleView } from "../../generated/engine";
import { Board, type Place } from "../board/board.tsx";
import { wordOf } from "../board/cell.tsx";
import { FleetList } from "../board/fleet-list.tsx";
import { EMPTY, withMark } from "../board/marks.ts";
import { Piece } from "../board/piece.tsx";
import { quickLane } from "../engine/lane.ts";
import { useResult, useTask } from "../engine/task.ts";
import { Button } from "../ui/button.tsx";
import { type Bound, Count, fieldsOf, Text } from "../ui/fields.tsx";
import { Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import type { Draft } from "./shelf.ts";

const GIVENS = [..."~o<>^v+#."];
/** The engine's limit. */
const LONGEST_SIDE = 50;
const USUAL_SIDE = 10;

function resized(draft: Draft, width: number, height: number): Draft {
  const tallies = (old: Draft["rows"], length: number) =>
    Array.from({ length }, (_, index) => old[index] ?? null);
  const oldWidth = draft.cols.length;
  const row = (_: unknown, index: number): string =>
    draft.givens
      .slice(index * oldWidth, (index + 1) * oldWidth)
      .padEnd(width, EMPTY)
      .slice(0, width);
  const givens = Array.from({ length: height }, row).join("");
  return { ...draft, rows: tallies(draft.rows, height), cols: tallies(draft.cols, width), givens };
}

export function blankDraft(): Draft {
  return resized({ rows: [], cols: [], givens: "", fleet: "" }, USUAL_SIDE, USUAL_SIDE);
}

export function draftOf({ clues, lengths }: PuzzleView): Draft {
  const stored = (tallies: (number | undefined)[]) => tallies.map((tally) => tally ?? null);
  return {
    rows: stored(clues.rows),
    cols: stored(clues.cols),
    givens: clues.givens,
    fleet: lengths,
  };
}

/** Down the rows' tallies, then along the columns', and then to the first cell. */
function nextTally({ row, col }: Place, width: number, height: number): Place {
  if (col === width) {
    return row + 1 < height ? { row: row + 1, col } : { row: height, col: 0 };
  }
  return col + 1 < width ? { row, col: col + 1 } : { row: 0, col: 0 };
}

interface EditorProps extends Bound<Draft> {
  onDone(puzzle: PuzzleView): void;
  onCancel(): void;
}

export function Editor({ onDone, onCancel, ...form }: EditorProps): JSX.Element {
  const draft = form.value;
  const width = draft.cols.length;
  const height = draft.rows.length;
  const [chosen, setChosen] = useState<Place>({ row: 0, col: width });
  const isOnBoard =
    chosen.row <= height && chosen.col <= width && chosen.row + chosen.col < width + height;
  const place = isOnBoard ? chosen : { row: 0, col: width };
  const isOnTally = place.row === height || place.col === width;
  const lineLength = place.col === width ? width : height;

  const rules = { name: "", file: undefined, size: `${width}x${height}`, fleet: draft.fleet };
  const described = useResult(quickLane, rules, (ask) => ask("describe", rules));
  const description = described.result.value;
  const fits = description?.frame.width === width && description.frame.height === height;

  const setTally = (tally: number | null): void => {
    const changed =
      place.col === width
        ? { rows: draft.rows.with(place.row, tally) }
        : { cols: draft.cols.with(place.col, tally) };
    form.onChange({ ...draft, ...changed });
    setChosen(nextTally(place, width, height));
  };
  const setGiven = (glyph: string): void =>
    form.onChange({
      ...draft,
      givens: withMark(draft.givens, [place.row * width + place.col], glyph),
    });
  const onKey = (key: string): boolean => {
    const glyph = key === "Backspace" || key === "Delete" ? EMPTY : key;
    if (isOnTally && /^[\d.]$/.test(glyph)) {
      setTally(glyph === EMPTY ? null : Number(glyph));
    } else if (!isOnTally && GIVENS.includes(glyph)) {
      setGiven(glyph);
    } else {
      return false;
    }
    return true;
  };

  const entering = useTask<void>(quickLane);
  const shown = (tallies: Draft["rows"]) => tallies.map((tally) => tally ?? undefined);
  const tallies = { rows: shown(draft.rows), cols: shown(draft.cols) };
  const finish = (): void =>
    void entering.run(async (ask) => onDone(await ask("enterPuzzle", { ...draft, ...tallies })));

  return (
    <div class="beside editor">
      <div class="stack">
        <h2>{say("web-enter")}</h2>
        <div class="fields">
          <Count
            label={say("web-columns")}
            least={1}
            most={LONGEST_SIDE}
            waits
            value={width}
            onChange={(width) => form.onChange(resized(draft, width, height))}
          />
          <Count
            label={say("web-rows")}
            least={1}
            most={LONGEST_SIDE}
            waits
            value={height}
            onChange={(height) => form.onChange(resized(draft, width, height))}
          />
        </div>
        {fits && (
          <Board
            label={say("web-puzzle")}
            frame={description.frame}
            lookOf={(cell) => ({
              glyph: draft.givens[cell] ?? EMPTY,
              isGiven: draft.givens[cell] !== EMPTY,
            })}
            tallies={tallies}
            cursor={{ value: place, onChange: setChosen }}
            onKey={onKey}
            takesFocus
          />
        )}
        <fieldset class="keypad">
          <legend class="unseen">{say("web-keypad")}</legend>
          {isOnTally &&
            [...Array(lineLength + 1).keys()].map((tally) => (
              <Button key={tally} label={String(tally)} onPress={() => setTally(tally)} />
            ))}
          {isOnTally && <Button label={say("web-tally-hidden")} onPress={() => setTally(null)} />}
          {!isOnTally &&
            GIVENS.map((glyph) => {
              const name = wordOf(glyph);
              return (
                <button
                  key={glyph}
                  type="button"
                  class="button"
                  aria-label={name}
                  title={name}
                  onClick={() => setGiven(glyph)}
                >
                  <Piece glyph={glyph} isGiven />
                </button>
              );
            })}
        </fieldset>
      </div>
      <div class="stack">
        <p class="aside">{say("web-enter-hint")}</p>
        <div class="fields">
          <Text label={say("web-fleet-lengths")} {...fieldsOf(form)("fleet")} />
        </div>
        <FleetList fleet={description?.fleet ?? []} />
        <div class="stack dock">
          <div class="row help">
            <Button label={say("web-cancel")} onPress={onCancel} />
            <Button label={say("web-enter-done")} look="main" onPress={finish} />
          </div>
          {described.trouble.value ? <Status task={described} /> : <Status task={entering} />}
        </div>
      </div>
    </div>
  );
}
