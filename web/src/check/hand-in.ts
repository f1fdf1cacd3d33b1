// Takes files into the pile, and opens the entry that their owner wants to see.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { RosterForm } from "../choices/roster.tsx";
import type { RulesForm } from "../choices/rules.tsx";
import { discard, PDF } from "../files.ts";
import { checkForm } from "./form.ts";
import { addFiles, removeFiles } from "./pile.ts";

/** The key of the open entry; `null` once a person has closed them all. Until then, the first. */
export const opened = signal<string | null>();

/** The key of an entry that is to be brought into view, once it has been read. */
export const sought = signal<string>();

export function openAndShow(key: string): void {
  opened.value = key;
  sought.value = key;
}

/** A lone photo or text is opened. Of many, or of a scan, the first doubtful grid is. */
export async function handIn(files: readonly File[], rules?: RulesForm): Promise<void> {
  opened.value = undefined;
  await addFiles(files, rules);
  const last = checkForm.value.files.at(-1);
  if (files.length === 1 && files[0]?.type !== PDF && last) {
    openAndShow(`${last.id}/0/0`);
  }
}

/** Dropped files are listed among the photos, whichever way of checking was in view. */
export function handInDropped(files: readonly File[]): void {
  checkForm.update({ way: "photos" });
  void handIn(files);
}

/** The class list and the puzzle go too, as they would name and mark the next class wrongly. */
export function startNewClass(): void {
  const { files, roster } = checkForm.value;
  removeFiles(files.map((file) => file.id));
  checkForm.update({ roster: v.parse(RosterForm, {}), puzzle: "" });
  void discard(roster.file);
}
