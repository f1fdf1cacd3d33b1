// The licences of the Rust crates in a build, as their own files state them.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  /** Nothing for the crates of this repository. */
  source: string | null;
  manifest_path: string;
}

/** Also in a folder, where a crate keeps the licences of the fonts and tables that it holds. */
const LICENCE_FILE = /(^|[/\\])(licen[cs]e|copying|copyright|notice)/i;
/** The files of licences that crates offer as a choice. The first that a crate has is taken. */
const CHOICES = [/[-_/\\]mit(\.|$)/i, /apache/i, /gpl/i];

function cargo(line: string): string {
  const options = { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY } as const;
  return execFileSync("cargo", line.split(" "), options);
}

/** `cargo metadata` says where crates are, but only `cargo tree` says which of them are built in. */
function cratesOf(root: string, target: string): Crate[] {
  const tree = cargo(
    `tree --locked --package ${root} --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  const builtIn = new Set(tree.split("\n").map((line) => line.trim().split(" ", 2).join(" ")));
  const { packages }: { packages: Crate[] } = JSON.parse(
    cargo(`metadata --locked --format-version 1 --filter-platform ${target}`),
  );
  return packages.filter(
    ({ name, version, source }) => source && builtIn.has(`${name} v${version}`),
  );
}

function textsOf(crate: Crate): string[] {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => LICENCE_FILE.test(file) && statSync(join(folder, file)).isFile())
    .sort();
  if (files.length === 0) {
    const authors = crate.authors.join(", ") || "its authors";
    return [`By ${authors}, under ${crate.license}. It comes with no licence file.`];
  }
  const taken = CHOICES.find((choice) => files.some((file) => choice.test(file)));
  const declined = CHOICES.filter((choice) => choice !== taken);
  return files
    .filter((file) => !declined.some((choice) => choice.test(file)))
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
}

/** Each text once, under the names of the crates that have it. */
export function crateLicences(root: string, target: string): string {
  const holders = new Map<string, Set<string>>();
  for (const crate of cratesOf(root, target)) {
    for (const text of textsOf(crate)) {
      holders.set(text, (holders.get(text) ?? new Set<string>()).add(crate.name));
    }
  }
  return [...holders].map(([text, names]) => `${[...names].join(", ")}\n\n${text}`).join("\n\n\n");
}
