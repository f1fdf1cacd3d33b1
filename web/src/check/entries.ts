// The pile as a list: an entry for each grid, and for each thing that could not be marked.

import { computed } from "@preact/signals";
import type { Failure, GridView, Outcome } from "../../generated/engine";
import { checkForm, type GridPlace, type HandedFile } from "./form.ts";
import { isUpToDate, partsIn, readings } from "./pile.ts";

export interface Entry {
  key: string;
  place: GridPlace;
  file: HandedFile;
  title: string;
  /** There is none while it waits to be read. */
  outcome?: Outcome;
  grid?: GridView;
  failure?: Failure;
  notes: string[];
  isUpToDate: boolean;
}

function entriesOf(file: HandedFile): Entry[] {
  const reading = readings.value[file.id];
  const entry = (part: number, grid: number, rest: Partial<Entry>): Entry => ({
    key: `${file.id}/${part}/${grid}`,
    place: { file: file.id, part, grid, identity: rest.grid?.identity ?? "" },
    file,
    title: reading?.titles[part] ?? file.name,
    notes: reading?.notes ?? [],
    isUpToDate: isUpToDate(file, part),
    ...rest,
  });
  const ungridded = (part: number, failure: Failure | undefined): Entry[] => [
    entry(part, 0, { failure, outcome: failure && "unreadable" }),
  ];
  if (!reading || reading.failure) {
    return ungridded(0, reading?.failure);
  }
  return partsIn(file).flatMap((index) => {
    const part = reading.parts[index];
    if (!part || part.failure) {
      return ungridded(index, part?.failure);
    }
    return part.grids.map((grid, number) =>
      entry(index, number, { grid, title: grid.title, outcome: grid.outcome }),
    );
  });
}

const DOUBTFUL = 0;
const SURE = 1;
const WAITING = 2;

/** An entry keeps its first rank, so that it does not jump away under the tap that settles it. */
const ranks = new Map<string, number>();

function rankOf({ key, outcome }: Entry): number {
  if (outcome === undefined) {
    return WAITING;
  }
  const rank = outcome === "unsure" || outcome === "unreadable" ? DOUBTFUL : SURE;
  ranks.set(key, ranks.get(key) ?? rank);
  return ranks.get(key) ?? rank;
}

/** The doubtful ones first, then the pupils in the order of their list, and the rest as they came. */
export const entries = computed(() => {
  const numberOf = (entry: Entry): number =>
    (entry.grid?.pupil ? entry.grid.number : undefined) ?? Number.MAX_SAFE_INTEGER;
  const ranked = checkForm.value.files
    .flatMap(entriesOf)
    .map((entry) => ({ entry, rank: rankOf(entry) }));
  ranked.sort((a, b) => a.rank - b.rank || numberOf(a.entry) - numberOf(b.entry));
  return ranked.map(({ entry }) => entry);
});
