// Ships, water and shots, drawn as on the printed pages. A cell is a square of 100.

import type { JSX } from "preact";
import type { MessageId } from "../../generated/messages.ts";
import { MINE, SHIP, WATER } from "./marks.ts";

/** The ways in which a ship goes on beyond one of its cells. */
export interface Joins {
  up?: boolean;
  right?: boolean;
  down?: boolean;
  left?: boolean;
  /** Only where the ship is joined at that corner alone. */
  downLeft?: boolean;
  downRight?: boolean;
}

const JOINS_OF_GLYPH: Record<string, Joins> = {
  o: {},
  "<": { right: true },
  ">": { left: true },
  "^": { down: true },
  v: { up: true },
  "+": { up: true, right: true, down: true, left: true },
};

export const WORD_OF_GLYPH: Record<string, MessageId> = {
  ".": "web-cell-empty",
  "~": "piece-water",
  "#": "piece-ship",
  "*": "answer-mine",
  o: "piece-single",
  "<": "piece-left",
  ">": "piece-right",
  "^": "piece-top",
  v: "piece-bottom",
  "+": "piece-middle",
};

/** The joins of each cell of these ships, on a board so wide. */
export function joinsOf(ships: readonly (readonly number[])[], width: number): Map<number, Joins> {
  const joins = new Map<number, Joins>();
  for (const ship of ships) {
    for (const cell of ship) {
      const has = (down: number, right: number): boolean => {
        const col = (cell % width) + right;
        return col >= 0 && col < width && ship.includes(cell + down * width + right);
      };
      const atCorner = (right: number): boolean => has(1, right) && !has(1, 0) && !has(0, right);
      joins.set(cell, {
        up: has(-1, 0),
        right: has(0, 1),
        down: has(1, 0),
        left: has(0, -1),
        downLeft: atCorner(-1),
        downRight: atCorner(1),
      });
    }
  }
  return joins;
}

/** The gap around a piece. */
const GAP = 9;
/** The radius of a free corner as a share of the piece: of an end, and of the outside of a bend. */
const END_RADIUS = 0.5;
const BEND_RADIUS = 0.2;

/** A piece that is round at each corner where neither side is joined. */
function hullPath({ up, right, down, left }: Joins, gap: number): string {
  const near = gap;
  const far = 100 - gap;
  const isBend = [up, right, down, left].filter(Boolean).length > 1;
  const round = (isBend ? BEND_RADIUS : END_RADIUS) * (far - near);
  const radius = (isJoined?: boolean): number => (isJoined ? 0 : round);
  const arc = (r: number, x: number, y: number): string => `A${r} ${r} 0 0 1 ${x} ${y}`;
  const topLeft = radius(up || left);
  const topRight = radius(up || right);
  const bottomRight = radius(down || right);
  const bottomLeft = radius(down || left);
  return [
    `M${near + topLeft} ${near}`,
    `H${far - topRight}${arc(topRight, far, near + topRight)}`,
    `V${far - bottomRight}${arc(bottomRight, far - bottomRight, far)}`,
    `H${near + bottomLeft}${arc(bottomLeft, near, far - bottomLeft)}`,
    `V${near + topLeft}${arc(topLeft, near + topLeft, near)}Z`,
  ].join("");
}

/** The bars to the pieces that meet this one only at a corner. */
function barsPath({ downLeft, downRight }: Joins): string {
  return (downLeft ? "M25 75L-25 125" : "") + (downRight ? "M75 75L125 125" : "");
}

/** One piece of a ship, to stand within an SVG. */
export function Hull({ joins, gap = GAP }: { joins: Joins; gap?: number }): JSX.Element {
  const bars = barsPath(joins);
  return (
    <>
      <path class="hull" d={hullPath(joins, gap)} />
      {bars && <path class="bar" d={bars} />}
    </>
  );
}

const wave = (level: number): string => `M17 ${level}c13-16 20 16 33 0c13-16 20 16 33 0`;

interface PieceProps {
  glyph: string;
  /** They give a ship cell its shape, whatever its glyph. */
  joins?: Joins;
  /** Given water has waves, and marked water a dot. */
  isGiven?: boolean;
  class?: string;
}

function shapeOf({ glyph, joins, isGiven }: PieceProps): JSX.Element | undefined {
  const shape = joins ?? JOINS_OF_GLYPH[glyph];
  if (shape) {
    return <Hull joins={shape} />;
  }
  switch (glyph) {
    case SHIP:
      return <rect class="hull" x="17" y="17" width="66" height="66" rx="16" />;
    case MINE:
      return <circle class="ring" cx="50" cy="50" r="30" />;
    case WATER:
      return isGiven ? (
        <path class="waves" d={wave(39) + wave(61)} />
      ) : (
        <circle class="dot" cx="50" cy="50" r="9" />
      );
    default:
      return undefined;
  }
}

export function Piece(props: PieceProps): JSX.Element {
  return (
    <svg class={`piece ${props.class ?? ""}`} viewBox="0 0 100 100" aria-hidden="true">
      {shapeOf(props)}
    </svg>
  );
}

/** The sign for a hit. */
export function Cross(): JSX.Element {
  return (
    <svg class="piece" viewBox="0 0 100 100" aria-hidden="true">
      <path class="cross" d="M28 28L72 72M72 28L28 72" />
    </svg>
  );
}
