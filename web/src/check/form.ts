// What the Check screen keeps: the files, a person's corrections, and how they are read.

import * as v from "valibot";
import type { Correction, Part } from "../../generated/engine";
import { RosterForm } from "../choices/roster.tsx";
import { RulesForm } from "../choices/rules.tsx";
import { KeptFile } from "../files.ts";
import { Index, list, nested, oneOf, text } from "../schema.ts";
import { Stored } from "../store.ts";

export const WAYS = ["photos", "tap", "paste"] as const;

const HandedFile = v.object({
  ...KeptFile.entries,
  corrections: list(
    v.object({ part: Index, grid: Index, cell: Index, mark: v.picklist([".", "~", "#", "*"]) }),
  ),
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
    tapped: text(),
    tappedRules: nested(RulesForm),
    pasted: text(),
  }),
);

/** Which grid of the pile. */
export interface GridPlace {
  file: string;
  part: number;
  grid: number;
}

export function partOf(file: HandedFile, index: number): Part {
  const own = file.corrections.filter((correction) => correction.part === index);
  return { file: file.id, index, corrections: own };
}

export function correctionsOf(place: GridPlace): Correction[] {
  const file = checkForm.value.files.find(({ id }) => id === place.file);
  const own = file ? partOf(file, place.part).corrections : [];
  return own.filter((correction) => correction.grid === place.grid);
}

/** Replaces all the corrections of one grid, by cell. */
export function correct({ file, part, grid }: GridPlace, marks: Map<number, string>): void {
  const corrected = (handed: HandedFile): HandedFile => {
    const others = handed.corrections.filter((old) => old.part !== part || old.grid !== grid);
    const own = [...marks].map(([cell, mark]) => ({ part, grid, cell, mark }));
    return v.parse(HandedFile, { ...handed, corrections: [...others, ...own] });
  };
  const { files } = checkForm.value;
  checkForm.update({ files: files.map((old) => (old.id === file ? corrected(old) : old)) });
}
