// Files that people bring, which the page keeps, and files that they take away.

import * as v from "valibot";
import type { Upload } from "../generated/engine";
import { Trouble } from "./engine/trouble.ts";
import { newId } from "./random.ts";
import { fromShelf, shelve, unshelve } from "./store.ts";
import { say } from "./words.ts";

export const KeptFile = v.object({ id: v.string(), name: v.string() });
export type KeptFile = v.InferOutput<typeof KeptFile>;

export const PDF = "application/pdf";

export function isPicture({ type, name }: File): boolean {
  // Some systems know no type for HEIC.
  return type.startsWith("image/") || type === PDF || /\.hei[cf]$/i.test(name);
}

const keyOf = (file: KeptFile): string => `file:${file.id}`;

/** Keeps a copy, as the original may be on a stick that is pulled out. */
export async function keep(file: File): Promise<KeptFile> {
  const kept = { id: newId(), name: file.name };
  // One that cannot be read, such as a folder, is told of when it is loaded.
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes) {
    await shelve(keyOf(kept), bytes);
  }
  return kept;
}

export async function load(file: KeptFile): Promise<Upload> {
  const bytes = await fromShelf<ArrayBuffer>(keyOf(file));
  if (!bytes) {
    throw unreadable(file.name);
  }
  return { name: file.name, bytes: new Uint8Array(bytes) };
}

/** A second copy, which stays when the first is discarded. */
export async function copyOf(file: KeptFile): Promise<KeptFile> {
  const copy = { id: newId(), name: file.name };
  await shelve(keyOf(copy), await fromShelf(keyOf(file)));
  return copy;
}

export async function discard(file: KeptFile | undefined): Promise<void> {
  if (file) {
    await unshelve(keyOf(file));
  }
}

/** For a file that is needed only once. */
export async function uploadOf(file: File): Promise<Upload> {
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw unreadable(file.name);
  }
}

export function typed(text: string): Upload {
  return { name: "", bytes: new TextEncoder().encode(text) };
}

function unreadable(name: string): Trouble {
  return Trouble.saying(say("web-file-unreadable", { name }));
}

/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_MILLISECONDS = 300_000;

export function download(name: string, type: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}
