// Reads the files that were handed in, one part at a time, and keeps up with their corrections.
//
// What was read is shelved, so that a reload shows it at once. It is only a cache: each reading has
// a stamp of all that it depends on, and one with an old stamp is made again.

import { computed, effect, signal } from "@preact/signals";
import type { Failure, GridView } from "../../generated/engine";
import type { RulesForm } from "../choices/rules.tsx";
import { Trouble } from "../engine/trouble.ts";
import { discard, isPicture, keep } from "../files.ts";
import { fromShelf, shelve, unshelve } from "../store.ts";
import { changeFile, checkForm, type HandedFile } from "./form.ts";
import { fileStamp, gridsOf, lane, partOf, partStamp, partsOf, rosterIfRead } from "./marker.ts";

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

/** By the id of the file. */
export const readings = signal<Record<string, FileReading>>({});
export const isStopped = signal(false);

/** The indices of a file's parts, but for those that were removed. */
export function partsIn(file: HandedFile): number[] {
  const titles = readings.value[file.id]?.titles ?? [];
  return [...titles.keys()].filter((part) => !file.removed.includes(part));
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
    if (reading?.stamp !== fileStamp(file)) {
      return [{ file }];
    }
    const parts = partsIn(file).filter((part) => !isUpToDate(file, part));
    return parts.map((part) => ({ file, part }));
  }),
);

export const progress = computed(() => {
  const sizes = checkForm.value.files.map((file) => {
    const reading = readings.value[file.id];
    return reading?.stamp === fileStamp(file) ? Math.max(1, partsIn(file).length) : 1;
  });
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return { done: total - chores.value.length, total };
});

const shelfKey = (id: string): string => `reading:${id}`;

/** A file may be removed while it is being read, also by another tab. */
const isInPile = (id: string): boolean => checkForm.value.files.some((file) => file.id === id);

function remember(id: string, reading: FileReading): void {
  if (isInPile(id)) {
    readings.value = { ...readings.value, [id]: reading };
  }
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
  const stamp = fileStamp(file);
  const shelved = await fromShelf<FileReading>(shelfKey(file.id));
  if (shelved?.stamp === stamp) {
    remember(file.id, shelved);
    return;
  }
  try {
    const { titles, notes } = await partsOf(file);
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
    const order = { part: partOf(file, index), roster: await rosterIfRead() };
    return { stamp, grids: await gridsOf(file, order) };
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
  for (const index of partsIn(file).filter((part) => part >= first && !isUpToDate(file, part))) {
    parts[index] = await readPart(file, index);
    if (performance.now() > end) {
      break;
    }
  }

  remember(file.id, { ...reading, parts });
  if (isInPile(file.id)) {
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

/** With `rules`, they keep to those whatever is chosen later. */
export async function addFiles(files: readonly File[], rules?: RulesForm): Promise<void> {
  isStopped.value = false;
  for (const file of files) {
    const handed = {
      ...(await keep(file)),
      isPicture: isPicture(file),
      rules,
      removed: [],
      corrections: [],
    };
    checkForm.update({ files: [...checkForm.value.files, handed] });
  }
}

/** Takes one page out of a scan, such as its blank back or its answers. */
export function removePart({ id }: HandedFile, part: number): void {
  changeFile(id, (file) => ({ ...file, removed: [...file.removed, part] }));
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
