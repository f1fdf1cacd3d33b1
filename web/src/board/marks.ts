// A person's marks: one string, with a glyph for each cell in reading order.

export const EMPTY = ".";
export const WATER = "~";
export const SHIP = "#";
export const MINE = "*";

export function isBlank(marks: string): boolean {
  return [...marks].every((mark) => mark === EMPTY);
}

export function withMark(marks: string, cells: readonly number[], mark: string): string {
  const changed = [...marks];
  for (const cell of cells) {
    changed[cell] = mark;
  }
  return changed.join("");
}

/** The marks that taps go through in a fleet, whose water is not marked. */
export function fleetCycle(hasMines: boolean): string[] {
  return hasMines ? [EMPTY, SHIP, MINE] : [EMPTY, SHIP];
}

/** What follows a mark when its cell is tapped. */
export function nextIn(cycle: readonly string[], mark: string | undefined): string {
  return cycle[(cycle.indexOf(mark ?? EMPTY) + 1) % cycle.length] ?? EMPTY;
}

/**
 * The marks after a tap or a drag. `cycle` starts with the empty mark.
 *
 * A tap takes its cell to the next mark. A drag fills the empty cells of its line, with the mark
 * that it starts on if there is one. Over a line with no empty cell, it rubs out.
 */
export function stroked(
  marks: string,
  cells: readonly number[],
  cycle: readonly string[],
  isFree: (cell: number) => boolean = () => true,
): string {
  const free = cells.filter(isFree);
  const start = cells[0] ?? 0;
  if (cells.length === 1) {
    return withMark(marks, free, nextIn(cycle, marks[start]));
  }
  const empty = free.filter((cell) => marks[cell] === EMPTY);
  if (empty.length === 0) {
    return withMark(marks, free, EMPTY);
  }
  const own = isFree(start) && marks[start] !== EMPTY ? marks[start] : undefined;
  return withMark(marks, empty, own ?? nextIn(cycle, EMPTY));
}
