// The signs that point at what is amiss in a marked grid, as in the printed report.

import type { SignName } from "../../generated/engine";
import { say } from "../words.ts";
import { type CellLook, toned } from "./cell.tsx";

const NOTES: Record<SignName, string> = { fault: "X", wrong: "X", missed: "!", unsure: "?" };

/** What the signs of a grid mean. An unsure cell is told of in its verdict. */
export function legendOf(signs: readonly (SignName | undefined)[]): string {
  const meanings = { fault: "verdict-marked", wrong: "sign-wrong", missed: "sign-missed" } as const;
  const shown = Object.entries(meanings).filter(([sign]) => signs.some((own) => own === sign));
  return shown.map(([, id]) => say(id)).join(" ");
}

export function signed(look: CellLook, sign: SignName | undefined): CellLook {
  return sign ? { ...toned(look, sign, say(`web-cell-${sign}`)), note: NOTES[sign] } : look;
}
