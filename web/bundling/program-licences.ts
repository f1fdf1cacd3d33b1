// Prints the licences of the crates in the program, to go with its download. It needs Node.js 22.18.

import { crateLicences } from "./crate-licences.ts";

const [target] = process.argv.slice(2);
if (target === undefined) {
  throw new Error("name the Rust target, such as x86_64-pc-windows-msvc");
}
console.log(crateLicences("seabattle", target));
