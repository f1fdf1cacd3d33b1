// Reads the files that were handed in, one part at a time, and keeps up with their corrections.
//
// What was read is shelved, so that a reload shows it at once. It is only a cache: each reading has
// a stamp of all that it depends on, and one with an old stamp is made again.

import { computed, effect, signal } from "@preact/signals";
import type {
  Failure,
  GridView,
  MarkChoices,
  ReportFormat,
  RosterSource,
  Row,
} from "../../generated/engine";
import { isGiven, rosterSourceOf } from "../choices/roster.tsx";
import { rulesChoiceOf } from "../choices/rules.tsx";
import { Lane } from "../engine/lane.ts";
import { Trouble } from "../engine/trouble.ts";
import { discard, keep, load } from "../files.ts";
import { context } from "../preferences.ts";
import { withoutAddress } from "../route.ts";
import { fromShelf, shelve, unshelve } from "../store.ts";
import { checkForm, type HandedFile, partOf } from "./form.ts";
import { readable } from "./pictures.ts";

export interface PartReading {
  stamp: string;
  grids: GridView[];
  failure?: Failure;
}

export interface FileReading {
  stamp: string;
  titles: string[];
  notes: string[];
  /** Why the file as a whole could not be opened. It then has no parts. */
  failure?: Failure;
  parts: (PartReading | undefined)[];
}

/** A file may have thousands of typed boards, and the list is not drawn again for each. */
const ROUND_MILLISECONDS = 100;

export const lane = new Lane();

/** By the id of the file. */
export const readings = signal<Record<string, FileReading>>({});
export const isStopped = signal(false);

const fileStamp = computed(() => {
  const { rules, puzzle, shipMarks, waterMarks } = checkForm.value;
  return JSON.stringify([ENGINE_ID, context.value, rules, puzzle, shipMarks, waterMarks]);
});

function partStamp(file: HandedFile, index: number): string {
  return JSON.stringify([fileStamp.value, checkForm.value.roster, partOf(file, index).corrections]);
}

/** Whether what is shown of a part follows from all that it has been told. */
export function isUpToDate(file: HandedFile, index: number): boolean {
  return readings.value[file.id]?.parts[index]?.stamp === partStamp(file, index);
}

/** A file to open, or a part to mark. */
interface Chore {
  file: HandedFile;
  part?: number;
}

const chores = computed((): Chore[] =>
  checkForm.value.files.flatMap((file) => {
    const reading = readings.value[file.id];
    if (reading?.stamp !== fileStamp.value) {
      return [{ file }];
    }
    const parts = [...reading.titles.keys()].filter((part) => !isUpToDate(file, part));
    return parts.map((part) => ({ file, part }));
  }),
);

export const progress = computed(() => {
  const sizes = checkForm.value.files.map((file) => {
    const reading = readings.value[file.id];
    return reading?.stamp === fileStamp.value ? Math.max(1, reading.titles.length) : 1;
  });
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return { done: total - chores.value.length, total };
});

const shelfKey = (id: string): string => `reading:${id}`;

function remember(id: string, reading: FileReading): void {
  if (checkForm.value.files.some((file) => file.id === id)) {
    readings.value = { ...readings.value, [id]: reading };
  }
}

async function markChoices(): Promise<MarkChoices> {
  const { rules, puzzle, shipMarks, waterMarks } = checkForm.value;
  return {
    rules: await rulesChoiceOf(rules),
    puzzle: withoutAddress(puzzle),
    shipMarks,
    waterMarks,
  };
}

/** A class list that cannot be read names nobody. Its own field says why. */
async function rosterIfRead(): Promise<RosterSource | undefined> {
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

async function handIn(file: HandedFile, choices: MarkChoices) {
  return lane.ask("handIn", { id: file.id, file: await readable(await load(file)), choices });
}

async function gridsOf(file: HandedFile, index: number): Promise<GridView[]> {
  const choices = await markChoices();
  const order = { part: partOf(file, index), choices, roster: await rosterIfRead() };
  const { grids } = await lane.ask("markPart", order);
  if (grids) {
    return grids;
  }
  await handIn(file, choices);
  const again = await lane.ask("markPart", order);
  if (!again.grids) {
    // The choices have changed meanwhile, so the part's turn will come again.
    throw Trouble.cancelled();
  }
  return again.grids;
}

/** A crash fails only the file or the part that it happened in. */
function failureOf(thrown: unknown, title: string): Failure {
  const trouble = Trouble.of(thrown);
  if (trouble.kind === "cancelled") {
    throw trouble;
  }
  const message = trouble.kind === "crashed" ? `${title}: ${trouble.message}` : trouble.message;
  return { ...trouble.failure, message };
}

async function open(file: HandedFile): Promise<void> {
  const stamp = fileStamp.value;
  const shelved = await fromShelf<FileReading>(shelfKey(file.id));
  if (shelved?.stamp === stamp) {
    remember(file.id, shelved);
    return;
  }
  try {
    const { titles, notes } = await handIn(file, await markChoices());
    // What was shown stays in view until it has been read again.
    const parts = readings.value[file.id]?.parts.slice(0, titles.length) ?? [];
    remember(file.id, { stamp, titles, notes, parts });
  } catch (thrown) {
    const failure = failureOf(thrown, file.name);
    remember(file.id, { stamp, titles: [], notes: [], parts: [], failure });
  }
}

async function readPart(file: HandedFile, index: number): Promise<PartReading> {
  const stamp = partStamp(file, index);
  try {
    return { stamp, grids: await gridsOf(file, index) };
  } catch (thrown) {
    const title = readings.value[file.id]?.titles[index] ?? file.name;
    return { stamp, grids: [], failure: failureOf(thrown, title) };
  }
}

/** Marks a part, and while that is quick the next ones too. */
async function mark(file: HandedFile, first: number): Promise<void> {
  const reading = readings.value[file.id];
  if (!reading) {
    return;
  }
  const parts = [...reading.parts];
  const end = performance.now() + ROUND_MILLISECONDS;
  let index = first;
  do {
    parts[index] = await readPart(file, index);
    index += 1;
  } while (index < reading.titles.length && !isUpToDate(file, index) && performance.now() < end);

  remember(file.id, { ...reading, parts });
  if (readings.value[file.id]) {
    // A failure may be for want of time or memory, so it is tried again after a reload.
    const kept = parts.map((part) => (part?.failure ? undefined : part));
    void shelve(shelfKey(file.id), { ...reading, parts: kept });
  }
}

/** Someone is waiting for a part that they have corrected, so that comes first. */
function nextChore(): Chore | undefined {
  const isShown = ({ file, part }: Chore): boolean =>
    part !== undefined && readings.value[file.id]?.parts[part] !== undefined;
  const isCorrected = ({ file, part }: Chore): boolean =>
    file.corrections.some((correction) => correction.part === part);
  const shown = chores.value.filter(isShown);
  return shown.find(isCorrected) ?? (isStopped.value ? undefined : (shown[0] ?? chores.value[0]));
}

let isWorking = false;

async function work(): Promise<void> {
  isWorking = true;
  for (let chore = nextChore(); chore; chore = nextChore()) {
    const { file, part } = chore;
    // Only a chore that was cancelled fails, and it is still to do.
    await (part === undefined ? open(file) : mark(file, part)).catch(() => {});
  }
  isWorking = false;
}

let hasBegun = false;

/** From the first call on, the pile is read whichever screen is in view. */
export function beginReading(): void {
  if (!hasBegun) {
    hasBegun = true;
    effect(() => {
      if (nextChore() && !isWorking) {
        isWorking = true;
        queueMicrotask(() => void work());
      }
    });
  }
}

export function stopReading(): void {
  isStopped.value = true;
  lane.cancel();
}

export async function addFiles(files: readonly File[]): Promise<void> {
  isStopped.value = false;
  for (const file of files) {
    const handed = { ...(await keep(file)), corrections: [] };
    checkForm.update({ files: [...checkForm.value.files, handed] });
  }
}

export function removeFiles(ids: readonly string[]): void {
  const { files } = checkForm.value;
  checkForm.update({ files: files.filter((file) => !ids.includes(file.id)) });
  const left = Object.entries(readings.value).filter(([id]) => !ids.includes(id));
  readings.value = Object.fromEntries(left);
  for (const file of files.filter((file) => ids.includes(file.id))) {
    void discard(file);
    void unshelve(shelfKey(file.id));
  }
}

/** The report's rows. The worker reads again any part that it does not hold, as after a reload. */
async function reportRows(onPart: () => void): Promise<Row[]> {
  const rows: Row[] = [];
  for (const file of checkForm.value.files) {
    const reading = readings.value[file.id];
    if (reading?.failure) {
      rows.push({ failed: { title: file.name, reason: reading.failure.message } });
    }
    for (const [index, title] of reading?.titles.entries() ?? []) {
      const failure = reading?.parts[index]?.failure;
      if (failure) {
        rows.push({ failed: { title, reason: failure.message } });
      } else {
        await gridsOf(file, index);
        rows.push({ marked: partOf(file, index) });
      }
      onPart();
    }
  }
  return rows;
}

/** It must wait until the whole pile has been read. `onPart` may throw, to stop it. */
export async function makeReport(format: ReportFormat, paper: string, onPart: () => void) {
  const rows = await reportRows(onPart);
  const order = { rows, choices: await markChoices(), roster: await rosterIfRead(), format, paper };
  const { bytes } = await lane.ask("report", order);
  if (!bytes) {
    // The worker has lost its markings since they were read.
    throw Trouble.cancelled();
  }
  return bytes;
}
