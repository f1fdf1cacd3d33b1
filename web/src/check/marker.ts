// Has the engine mark the parts of a file, and says what each marking depends on.

import type { GridView, Part, PartOrder, Parts, RosterSource } from "../../generated/engine";
import { isGiven, rosterSourceOf } from "../choices/roster.tsx";
import { rulesChoiceOf } from "../choices/rules.tsx";
import { Lane } from "../engine/lane.ts";
import { Trouble } from "../engine/trouble.ts";
import { load } from "../files.ts";
import { context } from "../preferences.ts";
import { withoutAddress } from "../route.ts";
import { checkForm, correctionsIn, type HandedFile, readingChoices } from "./form.ts";
import { readable } from "./pictures.ts";

export const lane = new Lane();

/** A file must be read again when this changes. */
export function fileStamp(file: HandedFile): string {
  return JSON.stringify([ENGINE_ID, context.value, readingChoices(file)]);
}

/** A part must be marked again when this changes. That is quick, if its file's stamp has not. */
export function partStamp(file: HandedFile, index: number): string {
  return JSON.stringify([fileStamp(file), checkForm.value.roster, correctionsIn(file, index)]);
}

export function partOf(file: HandedFile, index: number): Part {
  return { file: file.id, stamp: fileStamp(file), index, corrections: correctionsIn(file, index) };
}

/** A class list that cannot be read names nobody. Its own field says why. */
export async function rosterIfRead(): Promise<RosterSource | undefined> {
  const { roster } = checkForm.value;
  if (!isGiven(roster)) {
    return undefined;
  }
  try {
    const source = await rosterSourceOf(roster);
    await lane.ask("readRoster", source);
    return source;
  } catch (thrown) {
    if (thrown instanceof Trouble && thrown.kind === "refused") {
      return undefined;
    }
    throw thrown;
  }
}

export async function partsOf(file: HandedFile): Promise<Parts> {
  const stamp = fileStamp(file);
  const { rules, puzzle, ...rest } = readingChoices(file);
  const choices = { ...rest, rules: await rulesChoiceOf(rules), puzzle: withoutAddress(puzzle) };
  return lane.ask("handIn", {
    id: file.id,
    stamp,
    file: await readable(await load(file)),
    choices,
  });
}

/** It hands the file in first, if the worker holds neither that nor the part's reading. */
export async function gridsOf(file: HandedFile, order: PartOrder): Promise<GridView[]> {
  const { grids } = await lane.ask("markPart", order);
  if (grids) {
    return grids;
  }
  await partsOf(file);
  const again = await lane.ask("markPart", order);
  if (!again.grids) {
    // The choices have changed meanwhile, so the part's turn will come again.
    throw Trouble.cancelled();
  }
  return again.grids;
}
