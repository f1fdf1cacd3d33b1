// A puzzle with marks in it, whose pieces take their shapes, and perhaps with a step drawn on it.

import type { JSX } from "preact";
import type { ProgressView, PuzzleView, StepView } from "../../generated/engine";
import { type Axis, Board } from "../board/board.tsx";
import { type CellLook, lookAmong, toned } from "../board/cell.tsx";
import { FleetList } from "../board/fleet-list.tsx";
import { EMPTY, SHIP, WATER, withMark } from "../board/marks.ts";
import { joinsOf } from "../board/piece.tsx";
import { signed } from "../board/signs.ts";
import { quickLane } from "../engine/lane.ts";
import { useResult } from "../engine/task.ts";
import { say } from "../words.ts";

/** What some marks amount to. It may be a tap behind, so it says which marks it is of. */
export type Followed = ProgressView & { marks: string };

export function useProgress(puzzle: PuzzleView, marks: string): Followed | undefined {
  return useResult<Followed>(quickLane, [puzzle.json, marks], async (ask) => ({
    ...(await ask("progress", { puzzle: puzzle.json, marks })),
    marks,
  })).result.value;
}

export function afterStep(marks: string, step: StepView): string {
  return withMark(withMark(marks, step.ship, SHIP), step.water, WATER);
}

/** A supposition is drawn as the board is before it, with its chain pencilled in. */
export function marksToDraw(marks: string, step: StepView | undefined): string {
  return step && step.pencil.length === 0 ? afterStep(marks, step) : marks;
}

export interface Pointing {
  focus?: readonly number[];
  wrong?: readonly number[];
  step?: StepView;
}

function pointedAt(plain: CellLook, cell: number, { focus, wrong, step }: Pointing): CellLook {
  let look = plain;
  if ((step?.focus ?? focus)?.includes(cell)) {
    look = toned(look, "focus", say("web-cell-focus"));
  }
  if (step?.ship.includes(cell) || step?.water.includes(cell)) {
    look = toned(look, "new", say("web-cell-new"));
  }
  const pencil = step?.pencil.find((mark) => mark.cell === cell);
  if (pencil) {
    const note = pencil.step === 0 ? "?" : String(pencil.step);
    const pencilled = { ...look, glyph: pencil.ship ? SHIP : WATER, note };
    look = toned(pencilled, "pencil", `${say("web-cell-pencil")} ${note}`);
  }
  if (step?.clash.includes(cell)) {
    look = toned(look, "clash", say("web-cell-clash"));
  }
  return wrong?.includes(cell) ? signed(look, "fault") : look;
}

interface PuzzleBoardProps {
  puzzle: PuzzleView;
  marks: string;
  progress: Followed | undefined;
  pointing?: Pointing;
  onStroke?(cells: number[]): void;
  onTally?(axis: Axis, index: number): void;
}

export function PuzzleBoard(props: PuzzleBoardProps): JSX.Element {
  const { puzzle, marks, progress, pointing = {}, onStroke, onTally } = props;
  const { frame, clues } = puzzle;
  // The pieces of straight ships say it all, but other shapes need their neighbours.
  const joins = joinsOf(progress?.ships ?? [], frame.width);
  const lookOf = (cell: number): CellLook => {
    const mark = marks[cell] ?? EMPTY;
    const isFollowed = progress?.marks[cell] === mark;
    const look = lookAmong(clues, cell, (isFollowed && progress.pieces[cell]) || mark);
    look.standing = progress?.numbers[cell];
    look.joins = isFollowed && look.glyph === SHIP ? joins.get(cell) : undefined;
    return pointedAt(look, cell, pointing);
  };
  const standings = progress && { rows: progress.rows, cols: progress.cols };
  return (
    <>
      <Board
        label={say("web-puzzle")}
        frame={frame}
        lookOf={lookOf}
        tallies={clues.tallied ? { rows: clues.rows, cols: clues.cols, standings } : undefined}
        isBehind={progress?.marks !== marks}
        canDrag={onStroke !== undefined}
        onStroke={onStroke}
        onTally={onTally}
      />
      <FleetList fleet={progress?.fleet ?? []} />
    </>
  );
}

export function StepText({ step }: { step: StepView }): JSX.Element {
  return (
    <>
      {step.paragraphs.map(({ depth, text }, index) => (
        <p key={index} style={{ marginLeft: `${depth}em` }}>
          {text}
        </p>
      ))}
    </>
  );
}
