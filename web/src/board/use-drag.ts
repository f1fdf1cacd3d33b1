// Dragging along a row or a column, with a finger, a pen or a mouse.

import { useRef, useState } from "preact/hooks";

/** The cells from `start` towards `end`, along whichever of its row and column goes further. */
function lineBetween(start: number, end: number, width: number): number[] {
  const down = Math.floor(end / width) - Math.floor(start / width);
  const across = (end % width) - (start % width);
  const isAcross = Math.abs(across) >= Math.abs(down);
  const distance = isAcross ? across : down;
  const stride = Math.sign(distance) * (isAcross ? 1 : width);
  return Array.from({ length: Math.abs(distance) + 1 }, (_, step) => start + step * stride);
}

function cellUnder(event: PointerEvent): number | undefined {
  const element = document.elementFromPoint(event.clientX, event.clientY);
  const index = element?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
  const isOwn = event.currentTarget instanceof Element && event.currentTarget.contains(element);
  return isOwn && index !== undefined ? Number(index) : undefined;
}

interface Drag {
  /** The cells that are being dragged over. */
  line: number[];
  /** Whether the click that comes now is only the end of a drag. */
  hasJustEnded(): boolean;
  /** For the element that holds the cells, each of which has its index in `data-cell`. */
  listeners: Record<string, (event: PointerEvent) => void>;
}

/** A tap is left to `click`, which is also what a screen reader sends. */
export function useDrag(width: number, onDrag: (cells: number[]) => void): Drag {
  const [line, setLine] = useState<number[]>([]);
  const state = useRef({ cells: [] as number[], hasEnded: false }).current;
  const show = (cells: number[]): void => {
    state.cells = cells;
    setLine(cells.length > 1 ? cells : []);
  };
  return {
    line,
    hasJustEnded: () => state.hasEnded,
    listeners: {
      onPointerDown(event) {
        const start = event.button === 0 && event.isPrimary ? cellUnder(event) : undefined;
        state.hasEnded = false;
        show(start === undefined ? [] : [start]);
      },
      onPointerMove(event) {
        const [start] = state.cells;
        const end = start === undefined ? undefined : cellUnder(event);
        if (start === undefined || end === undefined) {
          return;
        }
        show(event.buttons === 0 ? [] : lineBetween(start, end, width));
        if (state.cells.length > 1 && event.currentTarget instanceof Element) {
          // The drag may then end off the board.
          event.currentTarget.setPointerCapture(event.pointerId);
        }
      },
      onPointerUp() {
        if (state.cells.length > 1) {
          onDrag(state.cells);
          state.hasEnded = true;
          setTimeout(() => {
            state.hasEnded = false;
          });
        }
        show([]);
      },
      onPointerCancel: () => show([]),
    },
  };
}
