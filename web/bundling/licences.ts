// The licences of what is built into the page, which travels without the repository.

import { readdirSync, readFileSync } from "node:fs";

const read = (path: string): string => readFileSync(path, "utf8").trim();

const STANDARD_FONTS =
  "To read PDFs, the page holds Foxit's stand-ins for the standard fonts, © 2014 PDFium Authors, " +
  "under the BSD 3-Clause licence that comes with hayro.";

export function licences(): string {
  const parts = [
    `seabattle\n\n${read("../LICENSE")}`,
    `Noto Sans\n\n${read("../templates/font/OFL.txt")}`,
    STANDARD_FONTS,
  ];
  const manifest: { dependencies: Record<string, string> } = JSON.parse(read("package.json"));
  for (const name of Object.keys(manifest.dependencies)) {
    const folder = `node_modules/${name}`;
    const file = readdirSync(folder).findLast((file) => /^licen[cs]e/i.test(file));
    const { license }: { license: string } = JSON.parse(read(`${folder}/package.json`));
    parts.push(`${name}\n\n${file ? read(`${folder}/${file}`) : license}`);
  }
  const crates = read("generated/crates.txt").split("\n");
  const others = new Set(crates.filter((line) => !line.startsWith("seabattle")));
  parts.push(`Rust crates\n\n${[...others].sort().join("\n")}`);
  return parts.join("\n\n\n");
}
