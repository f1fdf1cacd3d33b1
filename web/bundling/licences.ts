// The licences of what is built into the page, which travels without the repository.

import { readdirSync, readFileSync } from "node:fs";
import { crateLicences } from "./crate-licences.ts";

const read = (path: string): string => readFileSync(path, "utf8").trim();

export function licences(): string {
  const parts = [
    `seabattle\n\n${read("../LICENSE")}`,
    `Noto Sans\n\n${read("../templates/font/OFL.txt")}`,
  ];
  const manifest: { dependencies: Record<string, string> } = JSON.parse(read("package.json"));
  for (const name of Object.keys(manifest.dependencies)) {
    const folder = `node_modules/${name}`;
    const file = readdirSync(folder).findLast((file) => /^licen[cs]e/i.test(file));
    const { license }: { license: string } = JSON.parse(read(`${folder}/package.json`));
    parts.push(`${name}\n\n${file ? read(`${folder}/${file}`) : license}`);
  }
  parts.push(crateLicences("seabattle-web", "wasm32-unknown-unknown"));
  return parts.join("\n\n\n");
}
