// What one cell shows, and how it is read out.

import type { JSX } from "preact";
import type { Clues, Standing } from "../../generated/engine";
import { say } from "../words.ts";
import { EMPTY, WATER } from "./marks.ts";
import { Cross, type Joins, Piece, WORD_OF_GLYPH } from "./piece.tsx";

export interface CellLook {
  glyph: string;
  joins?: Joins;
  isGiven?: boolean;
  /** A digit of Digital, or a number of Minesweeper. */
  figure?: number;
  standing?: Standing;
  /** The piece that Retrograde shows. */
  faint?: string;
  isCrossed?: boolean;
  /** A character or a number over it all. */
  note?: string;
  /** From 0 to 1. */
  heat?: number;
  /** Classes of `board.css`. */
  tones?: string[];
  /** What is read out in place of the glyph's name. */
  name?: string;
  /** What is read out at the end. */
  words?: string[];
}

/** A cell of a puzzle with this mark in it, unless it is given. */
export function lookAmong(clues: Clues | undefined, cell: number, mark: string): CellLook {
  const given = clues?.givens[cell] ?? EMPTY;
  const faint = clues?.faint?.[cell];
  return {
    glyph: given === EMPTY ? mark : given,
    isGiven: given !== EMPTY,
    figure: clues?.figures?.[cell],
    faint: faint === EMPTY ? undefined : faint,
  };
}

/** The same look with something pointed out. */
export function toned(look: CellLook, tone: string, word?: string): CellLook {
  const words = word === undefined ? look.words : [...(look.words ?? []), word];
  return { ...look, tones: [...(look.tones ?? []), tone], words };
}

export const wordOf = (glyph: string): string => say(WORD_OF_GLYPH[glyph] ?? "web-cell-empty");

export function standingWord(standing: Standing | undefined): string | undefined {
  return standing && standing !== "open" ? say(`web-tally-${standing}`) : undefined;
}

export function spoken(cellName: string, look: CellLook): string {
  const parts = [
    cellName,
    look.figure?.toString(),
    standingWord(look.standing),
    look.name ?? wordOf(look.glyph),
    look.isGiven && say("web-cell-given"),
    look.faint && say("web-cell-faint", { piece: wordOf(look.faint) }),
    ...(look.words ?? []),
  ];
  return parts.filter(Boolean).join(", ");
}

export function classesOf(look: CellLook): string {
  const isShip = look.joins !== undefined || !".~*".includes(look.glyph);
  const state = isShip ? "is-ship" : look.glyph === WATER && "is-water";
  const classes = ["cell", state, look.isGiven && "given", look.standing, ...(look.tones ?? [])];
  return classes.filter(Boolean).join(" ");
}

export function CellFace({ look }: { look: CellLook }): JSX.Element {
  const { glyph, joins, isGiven, figure, faint, note } = look;
  // A figure stands in place of the sign for water, whose cell is tinted.
  const hasPiece = glyph !== EMPTY && !(glyph === WATER && figure !== undefined);
  return (
    <>
      {faint && glyph === EMPTY && <Piece glyph={faint} class="faint" />}
      {hasPiece && <Piece glyph={glyph} joins={joins} isGiven={isGiven} />}
      {figure !== undefined && <span class="figure">{figure}</span>}
      {look.isCrossed && <Cross />}
      {note && <span class="note">{note}</span>}
    </>
  );
}
