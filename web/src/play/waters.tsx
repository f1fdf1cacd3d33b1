// One player's waters, with the shots that they have taken.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { AdviceView, Frame, Sight, Waters } from "../../generated/engine";
import { Board } from "../board/board.tsx";
import { type CellLook, toned } from "../board/cell.tsx";
import { FleetList } from "../board/fleet-list.tsx";
import { EMPTY, MINE, SHIP, WATER } from "../board/marks.ts";
import { joinsOf } from "../board/piece.tsx";
import { percent, say } from "../words.ts";

function lookOfSight(sight: Sight): CellLook {
  switch (sight) {
    case "open":
      return { glyph: EMPTY };
    case "dotted":
      return { glyph: WATER, tones: ["known"] };
    case "miss":
      return { glyph: WATER, tones: ["shot"], name: say("answer-miss") };
    case "mine":
      return { glyph: MINE, tones: ["hit"] };
    case "salvo":
      return { glyph: EMPTY, note: "?", tones: ["salvo"], name: say("web-cell-salvo") };
    case "hit":
      return { glyph: SHIP, isCrossed: true, tones: ["hit"], name: say("answer-hit") };
    case "sunk":
      return { glyph: SHIP, isCrossed: true, tones: ["sunk"], name: say("answer-sunk") };
  }
}

interface WatersProps {
  title: string;
  frame: Frame;
  waters: Waters;
  /** The cells of the latest moves. */
  latest: readonly number[];
  aimed?: readonly number[];
  advice?: AdviceView;
  /** Only the board that is to be tapped has it. */
  onCell?(cell: number): void;
  children: ComponentChildren;
}

export function WatersBoard(props: WatersProps): JSX.Element {
  const { title, frame, waters, latest, aimed, advice, onCell } = props;
  const section = useRef<HTMLElement>(null);
  const isActive = onCell !== undefined;
  useEffect(() => {
    if (isActive) {
      // Smoothly, so that a person sees that it is now another board.
      section.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    }
  }, [isActive]);

  const joins = joinsOf(waters.ships, frame.width);
  const isRevealed = waters.ships.length > 0;
  const hottest = Math.max(
    ...(advice?.chances.filter((_, cell) => waters.seen[cell] === "open") ?? []),
  );

  const lookOf = (cell: number): CellLook => {
    let sight = waters.seen[cell] ?? "open";
    if (sight === "salvo" && isRevealed) {
      sight = joins.has(cell) ? "hit" : "miss";
    }
    let look = lookOfSight(sight);
    if (joins.has(cell)) {
      look = { ...look, glyph: SHIP, joins: joins.get(cell) };
    } else if (waters.mines.includes(cell)) {
      look = { ...look, glyph: MINE };
    }
    const chance = sight === "open" ? advice?.chances[cell] : undefined;
    if (chance !== undefined) {
      const heated = {
        ...look,
        note: String(Math.round(100 * chance)),
        heat: chance / (hottest || 1),
      };
      look = toned(heated, "heat", percent(chance));
    }
    if (advice?.best === cell) {
      look = toned(look, "best", say("web-cell-best"));
    }
    if (aimed?.includes(cell)) {
      look = toned(look, "aimed", say("web-cell-aimed"));
    }
    return latest.includes(cell) ? toned(look, "latest") : look;
  };

  return (
    <section
      ref={section}
      class={`stack tight waters ${isActive ? "active" : ""}`}
      aria-label={title}
    >
      <h3>{title}</h3>
      <Board
        label={title}
        frame={frame}
        lookOf={lookOf}
        takesFocus={isActive}
        onStroke={onCell && (([cell = 0]) => onCell(cell))}
      />
      <FleetList fleet={waters.fleet} />
      {props.children}
    </section>
  );
}
