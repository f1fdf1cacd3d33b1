// What the page keeps in the browser: small records in localStorage, and files in IndexedDB.

import { type Signal, signal } from "@preact/signals";
import * as database from "idb-keyval";
import * as v from "valibot";

/** Raise it, and migrate in `read`, when a record changes in more than a new optional field. */
const VERSION = 1;
const PREFIX = "seabattle:";

const Envelope = v.object({ version: v.number(), data: v.unknown() });

/** Why work is not being kept, if it is not. */
export const storeTrouble = signal<"unavailable" | "newer">();

/** Once everything is forgotten, a job that ends late must not write anything back. */
let isForgotten = false;

const mayWrite = (): boolean => !isForgotten && storeTrouble.peek() !== "newer";

function read(key: string): unknown {
  let text: string | null = null;
  try {
    text = localStorage.getItem(key);
  } catch {
    storeTrouble.value = "unavailable";
  }
  const envelope = v.safeParse(v.pipe(v.string(), v.parseJson(), Envelope), text);
  if (!envelope.success) {
    return undefined;
  }
  if (envelope.output.version > VERSION) {
    storeTrouble.value = "newer";
    return undefined;
  }
  return envelope.output.data;
}

function write(key: string, data: unknown): void {
  try {
    if (mayWrite()) {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, data }));
    }
  } catch {
    storeTrouble.value = "unavailable";
  }
}

/** A record that outlives the page, and follows what other tabs do to it. */
export class Stored<Data extends object> {
  readonly #key: string;
  readonly #data: Signal<Data>;

  /** Each field of the schema needs a fallback, so that a bad one loses only itself. */
  constructor(name: string, schema: v.GenericSchema<unknown, Data>) {
    this.#key = PREFIX + name;
    const load = (): Data => {
      const parsed = v.safeParse(schema, read(this.#key));
      return parsed.success ? parsed.output : v.parse(schema, {});
    };
    this.#data = signal(load());
    addEventListener("storage", (event) => {
      if (event.key === this.#key) {
        this.#data.value = load();
      }
    });
  }

  get value(): Data {
    return this.#data.value;
  }

  update(changes: Partial<Data>): void {
    this.#data.value = { ...this.#data.peek(), ...changes };
    write(this.#key, this.#data.peek());
  }
}

/** The big things that IndexedDB would not take. They last as long as the page. */
const unsaved = new Map<string, unknown>();
let shelf: database.UseStore | undefined;

/** It holds files as they came, and caches with stamps of their own, so it has no version. */
function openShelf(): database.UseStore {
  shelf ??= database.createStore("seabattle", "shelf");
  return shelf;
}

export async function shelve(key: string, value: unknown): Promise<void> {
  unsaved.set(key, value);
  try {
    if (mayWrite()) {
      await database.set(key, value, openShelf());
      unsaved.delete(key);
    }
  } catch {
    storeTrouble.value = "unavailable";
  }
}

export async function fromShelf<Value>(key: string): Promise<Value | undefined> {
  try {
    return (unsaved.get(key) as Value | undefined) ?? (await database.get(key, openShelf()));
  } catch {
    return undefined;
  }
}

export async function unshelve(key: string): Promise<void> {
  unsaved.delete(key);
  try {
    if (mayWrite()) {
      await database.del(key, openShelf());
    }
  } catch {
    // Where there is no database, there is nothing to remove.
  }
}

/** Removes all that any version of the page has kept. The page must be loaded again afterwards. */
export async function forgetEverything(): Promise<void> {
  isForgotten = true;
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      localStorage.removeItem(key);
    }
    await database.clear(openShelf());
  } catch {
    // Where there is no storage, nothing was kept.
  }
}
