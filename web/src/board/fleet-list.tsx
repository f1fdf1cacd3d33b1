// The fleet drawn small, with the ships that are found or sunk ticked off.

import type { JSX } from "preact";
import type { Outline, ShipKind } from "../../generated/engine";
import { say } from "../words.ts";
import { Hull, joinsOf } from "./piece.tsx";

/** With more ships of a kind than this, it is drawn once, with its numbers. */
const MOST_DRAWN = 8;
/** The gap around a piece, which only lets the pieces be counted. */
const HULL_GAP = 4;

function Ship({ shape, state }: { shape: Outline; state: string }): JSX.Element {
  const { width, height, cells } = shape;
  return (
    <svg
      class={`ship ${state}`}
      viewBox={`0 0 ${100 * width} ${100 * height}`}
      style={{ width: `${width}em`, height: `${height}em` }}
      aria-hidden="true"
    >
      {[...joinsOf([cells], width)].map(([cell, joins]) => (
        <g
          key={cell}
          transform={`translate(${100 * (cell % width)} ${100 * Math.floor(cell / width)})`}
        >
          <Hull joins={joins} gap={HULL_GAP} />
        </g>
      ))}
    </svg>
  );
}

function Kind({ kind }: { kind: ShipKind }): JSX.Element {
  const { name, shapes, count, found } = kind;
  const words = say("web-fleet-kind", { ship: name, found, count });
  const stateOf = (index: number): string => {
    if (index >= count) {
      return "surplus";
    }
    return index < found ? "found" : "";
  };
  const most = Math.max(count, found);
  const [only] = shapes;
  const isDrawnEach = only && shapes.length === 1 && most <= MOST_DRAWN;
  return (
    <li title={words}>
      <span class="unseen">{words}</span>
      {isDrawnEach
        ? [...Array(most).keys()].map((index) => (
            <Ship key={index} shape={only} state={stateOf(index)} />
          ))
        : shapes.map((shape) => (
            <Ship key={`${shape.width} ${shape.cells}`} shape={shape} state={stateOf(most - 1)} />
          ))}
      {!isDrawnEach && <span aria-hidden="true">{`${found}/${count}`}</span>}
    </li>
  );
}

export function FleetList({ fleet }: { fleet: readonly ShipKind[] }): JSX.Element {
  return (
    <ul class="fleet-list" aria-label={say("web-fleet")}>
      {fleet.map((kind) => (
        <Kind key={`${kind.name} ${kind.shapes[0]?.cells}`} kind={kind} />
      ))}
    </ul>
  );
}

/** The ship that stands beside the page's name. */
export function FleetMark(): JSX.Element {
  return <Ship shape={{ width: 3, height: 1, cells: [0, 1, 2] }} state="" />;
}
