// What the Check screen keeps: the files, a person's corrections, and how they are read.

import * as v from "valibot";
import type { Correction } from "../../generated/engine";
import { RosterForm } from "../choices/roster.tsx";
import { RulesForm } from "../choices/rules.tsx";
import { KeptFile } from "../files.ts";
import { flag, Index, list, maybe, nested, oneOf, text } from "../schema.ts";
import { Stored } from "../store.ts";

export const WAYS = ["photos", "tap", "paste"] as const;

const KeptCorrection = v.object({
  part: Index,
  grid: Index,
  identity: v.string(),
  cell: Index,
  mark: v.picklist([".", "~", "#", "*"]),
});

const HandedFile = v.object({
  ...KeptFile.entries,
  isPicture: flag(),
  /** The rules that a text was pasted under. */
  rules: maybe(RulesForm),
  /** The pages or the boards that a person has removed. */
  removed: list(Index),
  corrections: list(KeptCorrection),
});
export type HandedFile = v.InferOutput<typeof HandedFile>;

export const checkForm = new Stored(
  "check",
  v.object({
    way: oneOf(WAYS, "photos"),
    files: list(HandedFile),
    roster: nested(RosterForm),
    rules: nested(RulesForm),
    puzzle: text(),
    shipMarks: text(),
    waterMarks: text(),
    colLabels: text(),
    rowLabels: text(),
    tapped: text(),
    tappedRules: nested(RulesForm),
    pasted: text(),
  }),
);

/** The choices that change how a file is read. Few do for a picture, which is slow to read again. */
export function readingChoices(file: HandedFile) {
  const { rules, puzzle, shipMarks, waterMarks, colLabels, rowLabels } = checkForm.value;
  const forTyped = file.isPicture
    ? { rules: v.parse(RulesForm, {}), puzzle: "", colLabels: "", rowLabels: "" }
    : { rules: file.rules ?? rules, puzzle, colLabels, rowLabels };
  return { ...forTyped, shipMarks, waterMarks };
}

/** Which grid of the pile. */
export interface GridPlace {
  file: string;
  part: number;
  grid: number;
  /** What the engine knows it by. */
  identity: string;
}

export function correctionsIn(file: HandedFile, part: number): Correction[] {
  return file.corrections.filter((correction) => correction.part === part);
}

export function correctionsOf(place: GridPlace): Correction[] {
  const file = checkForm.value.files.find(({ id }) => id === place.file);
  const own = file ? correctionsIn(file, place.part) : [];
  return own.filter(({ grid, identity }) => grid === place.grid && identity === place.identity);
}

export function changeFile(id: string, change: (file: HandedFile) => HandedFile): void {
  const files = checkForm.value.files.map((file) => (file.id === id ? change(file) : file));
  checkForm.update({ files });
}

/** Replaces all the corrections of one grid, by cell. */
export function correct(place: GridPlace, marks: Map<number, string>): void {
  const { file, part, grid, identity } = place;
  changeFile(file, (handed) => {
    const others = handed.corrections.filter((old) => old.part !== part || old.grid !== grid);
    const own = [...marks].map(([cell, mark]) => ({ part, grid, identity, cell, mark }));
    return v.parse(HandedFile, { ...handed, corrections: [...others, ...own] });
  });
}
