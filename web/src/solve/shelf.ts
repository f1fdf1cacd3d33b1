// The puzzles that have been opened, each with its marks and their history.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { PuzzleView } from "../../generated/engine";
import { EMPTY } from "../board/marks.ts";
import { LEVELS, VARIANTS } from "../choices/puzzles.tsx";
import { RulesForm } from "../choices/rules.tsx";
import { flag, Index, list, maybe, nested, oneOf, text } from "../schema.ts";
import { Stored } from "../store.ts";

// These keep the record small, as it is written at every tap.
const MOST_PUZZLES = 30;
const MOST_UNDONE = 300;
const MOST_UNDONE_IN_EARLIER = 20;

const KeptPuzzle = v.object({
  code: v.string(),
  json: v.string(),
  marks: text(),
  /** The earlier marks and the undone ones, each with the nearest last. */
  past: list(v.string()),
  future: list(v.string()),
  // These three are to list it by.
  size: text(),
  variant: text(),
  level: text(),
});
export type KeptPuzzle = v.InferOutput<typeof KeptPuzzle>;

const Tallies = v.array(v.nullable(Index));

/** A puzzle that is being tapped in. */
const Draft = v.object({ rows: Tallies, cols: Tallies, givens: v.string(), fleet: text() });
export type Draft = v.InferOutput<typeof Draft>;

export const solveForm = new Stored(
  "solve",
  v.object({
    /** The latest first. */
    puzzles: list(KeptPuzzle),
    draft: maybe(Draft),
    /** Whether the draft is in view. */
    isEntering: flag(),
    /** What a first tap marks. */
    pen: oneOf(["#", "~"], "#"),
    // A newcomer's first puzzle takes a few minutes.
    rules: nested(RulesForm, { size: "6" }),
    level: oneOf(LEVELS, "easy"),
    variant: oneOf(VARIANTS, "classic"),
  }),
);

/** The code of the puzzle in view. Each tab has its own. */
export const shownCode = signal(solveForm.value.puzzles[0]?.code);

export function shownPuzzle(): KeptPuzzle | undefined {
  return solveForm.value.puzzles.find(({ code }) => code === shownCode.value);
}

function putFirst(puzzle: KeptPuzzle): void {
  const earlier = solveForm.value.puzzles
    .filter(({ code }) => code !== puzzle.code)
    .map((other) => ({ ...other, past: other.past.slice(-MOST_UNDONE_IN_EARLIER) }));
  solveForm.update({ puzzles: [puzzle, ...earlier].slice(0, MOST_PUZZLES) });
}

/** A puzzle that was opened before keeps its marks. */
export function show({ code, json, frame, variant, level = "" }: PuzzleView): void {
  const marks = EMPTY.repeat(frame.width * frame.height);
  const size = `${frame.width} × ${frame.height}`;
  const earlier = solveForm.value.puzzles.find((puzzle) => puzzle.code === code);
  putFirst(earlier ?? { code, json, marks, past: [], future: [], size, variant, level });
  solveForm.update({ isEntering: false });
  shownCode.value = code;
}

export function setMarks(puzzle: KeptPuzzle, marks: string): void {
  if (marks !== puzzle.marks) {
    const past = [...puzzle.past, puzzle.marks].slice(-MOST_UNDONE);
    putFirst({ ...puzzle, marks, past, future: [] });
  }
}

export function undo(puzzle: KeptPuzzle): void {
  const marks = puzzle.past.at(-1);
  if (marks !== undefined) {
    const future = [...puzzle.future, puzzle.marks];
    putFirst({ ...puzzle, marks, past: puzzle.past.slice(0, -1), future });
  }
}

export function redo(puzzle: KeptPuzzle): void {
  const marks = puzzle.future.at(-1);
  if (marks !== undefined) {
    const past = [...puzzle.past, puzzle.marks];
    putFirst({ ...puzzle, marks, past, future: puzzle.future.slice(0, -1) });
  }
}
