// A board as an ARIA grid. Its tallies stand to the right and below, as on paper.
//
// A place is a cell or a tally, by its row and its column. One place at a time takes the focus.

// biome-ignore-all lint/a11y/useSemanticElements: a table could not have its cells lie over a photo
// biome-ignore-all lint/a11y/useFocusableInteractive: `placeProps` gives each place its tab index
// biome-ignore-all lint/a11y/useAriaPropsSupportedByRole: a tally is one of two kinds of header

import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame, Standing } from "../../generated/engine";
import { say } from "../words.ts";
import { CellFace, type CellLook, classesOf, spoken, standingWord } from "./cell.tsx";
import { useDrag } from "./use-drag.ts";

export interface Place {
  row: number;
  col: number;
}

export type Axis = "rows" | "cols";

export interface Tallies {
  rows: readonly (number | undefined)[];
  cols: readonly (number | undefined)[];
  standings?: Record<Axis, readonly (Standing | undefined)[]>;
}

interface BoardProps {
  label: string;
  frame: Frame;
  lookOf(cell: number): CellLook;
  tallies?: Tallies;
  /** The address of a picture that lies under the cells. */
  photo?: string;
  /** One cell for a tap, and with `canDrag` several for a drag. */
  onStroke?(cells: number[]): void;
  canDrag?: boolean;
  /** Whether it takes the focus when nothing has it, as after the button that brought it has gone. */
  takesFocus?: boolean;
  /** Whether the engine has yet to answer the last tap. */
  isBehind?: boolean;
  onTally?(axis: Axis, index: number): void;
  /** For a board whose chosen place is shown, and is moved by its owner too. */
  cursor?: { value: Place; onChange(place: Place): void };
  /** Returns whether it has used the key. */
  onKey?(key: string): boolean;
}

/** On a wider board, a finger must be able to scroll, so it cannot also drag. */
const WIDEST_TO_DRAG = 15;

function moved(from: Place, key: string, last: Place): Place | undefined {
  const { row, col } = from;
  const targets: Record<string, Place> = {
    ArrowUp: { row: Math.max(0, row - 1), col },
    ArrowDown: { row: Math.min(last.row, row + 1), col },
    ArrowLeft: { row, col: Math.max(0, col - 1) },
    ArrowRight: { row, col: Math.min(last.col, col + 1) },
    Home: { row, col: 0 },
    End: { row, col: last.col },
  };
  return targets[key];
}

export function Board(props: BoardProps): JSX.Element {
  const { frame, tallies, onStroke, onTally, cursor } = props;
  const { width, height } = frame;
  const grid = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const [ownPlace, setOwnPlace] = useState<Place>({ row: 0, col: 0 });
  /** The cell that was last acted on, until the focus leaves it. */
  const [touched, setTouched] = useState<number>();
  const drag = useDrag(width, (cells) => onStroke?.(cells));

  const last = tallies ? { row: height, col: width } : { row: height - 1, col: width - 1 };
  const exists = ({ row, col }: Place): boolean =>
    row <= last.row && col <= last.col && (row < height || col < width);
  const wanted = cursor?.value ?? ownPlace;
  const place = exists(wanted) ? wanted : { row: 0, col: 0 };
  const goTo = cursor?.onChange ?? setOwnPlace;

  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) {
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    }
  });

  useEffect(() => {
    if (props.takesFocus && document.activeElement === document.body) {
      grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    }
  }, [props.takesFocus]);

  const touch = ({ row, col }: Place): void =>
    setTouched(row < height && col < width ? row * width + col : undefined);

  const press = ({ row, col }: Place): void => {
    goTo({ row, col });
    touch({ row, col });
    if (row === height) {
      onTally?.("cols", col);
    } else if (col === width) {
      onTally?.("rows", row);
    } else {
      onStroke?.([row * width + col]);
    }
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const target = moved(place, event.key, last);
    if (target) {
      goTo(exists(target) ? target : place);
    } else if (event.key === " " || event.key === "Enter") {
      press(place);
    } else if (props.onKey?.(event.key)) {
      touch(place);
    } else {
      return;
    }
    event.preventDefault();
  };

  const placeProps = (row: number, col: number) => {
    const isChosen = row === place.row && col === place.col;
    return {
      tabIndex: isChosen ? 0 : -1,
      "aria-selected": cursor && isChosen,
      onClick: () => drag.hasJustEnded() || press({ row, col }),
      onFocus: () => isChosen || goTo({ row, col }),
      onBlur: () => setTouched(undefined),
    };
  };

  const tally = (axis: Axis, index: number): JSX.Element => {
    const isRow = axis === "rows";
    const count = tallies?.[axis][index];
    const standing = tallies?.standings?.[axis][index];
    const line = isRow
      ? say("row", { label: frame.rowLabels[index] ?? "" })
      : say("column", { label: frame.colLabels[index] ?? "" });
    const words = [line, count?.toString() ?? say("web-tally-hidden"), standingWord(standing)];
    return (
      <div
        key={index}
        role={isRow ? "rowheader" : "columnheader"}
        class={`tally ${standing ?? ""}`}
        aria-label={words.filter(Boolean).join(", ")}
        {...(isRow ? placeProps(index, width) : placeProps(height, index))}
      >
        {count ?? <span class="unseen">{say("web-tally-hidden")}</span>}
      </div>
    );
  };

  const cell = (row: number, col: number): JSX.Element => {
    const index = row * width + col;
    const look = props.lookOf(index);
    return (
      <div
        key={col}
        role="gridcell"
        class={classesOf(look) + (drag.line.includes(index) ? " dragged" : "")}
        style={{ "--heat": look.heat }}
        data-cell={index}
        aria-label={spoken(frame.cellNames[index] ?? "", look)}
        {...placeProps(row, col)}
      >
        <CellFace look={look} />
      </div>
    );
  };

  const isLive = Boolean(onStroke || cursor);
  const classes = [
    "board",
    tallies && "tallied",
    isLive && "live",
    props.photo && "over-photo",
    width > WIDEST_TO_DRAG ? "scrolls" : props.canDrag && "draggable",
  ];
  return (
    <div class="board-room" aria-busy={props.isBehind}>
      {/* Some screen readers say nothing when the cell that has the focus gets another name. */}
      <p class="unseen" aria-live="polite">
        {touched !== undefined && spoken(frame.cellNames[touched] ?? "", props.lookOf(touched))}
      </p>
      <div class={classes.filter(Boolean).join(" ")} style={{ "--cols": width, "--rows": height }}>
        <div class="col-labels" aria-hidden="true">
          {frame.colLabels.map((label) => (
            <span key={label}>{label}</span>
          ))}
        </div>
        <div class="row-labels" aria-hidden="true">
          {frame.rowLabels.map((label) => (
            <span key={label}>{label}</span>
          ))}
        </div>
        <div class="sea">{props.photo && <img src={props.photo} alt="" />}</div>
        <div
          ref={grid}
          role="grid"
          aria-label={props.label}
          aria-describedby={isLive ? helpId : undefined}
          aria-readonly={!isLive}
          onKeyDown={onKeyDown}
          {...(props.canDrag ? drag.listeners : {})}
        >
          {frame.rowLabels.map((label, row) => (
            <div key={label} role="row">
              {frame.colLabels.map((_, col) => cell(row, col))}
              {tallies && tally("rows", row)}
            </div>
          ))}
          {tallies && <div role="row">{frame.colLabels.map((_, col) => tally("cols", col))}</div>}
        </div>
      </div>
      <p id={helpId} hidden>
        {say("web-board-keys")}
      </p>
    </div>
  );
}
