// Why a puzzle has not exactly one solution.

import type { ComponentChildren, JSX } from "preact";
import type { DiagnosisView, PuzzleView } from "../../generated/engine";
import { Board } from "../board/board.tsx";
import { type CellLook, lookAmong, toned } from "../board/cell.tsx";
import { EMPTY, SHIP } from "../board/marks.ts";
import { joinsOf } from "../board/piece.tsx";
import { Button } from "../ui/button.tsx";
import { say } from "../words.ts";
import { show } from "./shelf.ts";

interface FigureProps {
  caption: string;
  puzzle: PuzzleView;
  lookOf?(cell: number): CellLook;
}

function Figure({ caption, puzzle: { frame, clues }, lookOf }: FigureProps): JSX.Element {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <Board
        label={caption}
        frame={frame}
        lookOf={lookOf ?? ((cell) => lookAmong(clues, cell, EMPTY))}
        tallies={clues.tallied ? clues : undefined}
      />
    </figure>
  );
}

function Solutions({ puzzle, fleets }: { puzzle: PuzzleView; fleets: number[][][] }): JSX.Element {
  const solutions = fleets.map((ships, index) => ({
    caption: say("web-solution-number", { number: index + 1 }),
    joins: joinsOf(ships, puzzle.frame.width),
  }));
  return (
    <>
      {solutions.map(({ caption, joins }) => {
        const lookOf = (cell: number): CellLook => {
          const mark = joins.has(cell) ? SHIP : EMPTY;
          const look = { ...lookAmong(puzzle.clues, cell, mark), joins: joins.get(cell) };
          const differs = solutions.some((other) => other.joins.has(cell) !== joins.has(cell));
          return differs ? toned(look, "new", say("web-cell-focus")) : look;
        };
        return <Figure key={caption} caption={caption} puzzle={puzzle} lookOf={lookOf} />;
      })}
    </>
  );
}

interface DiagnosisProps {
  puzzle: PuzzleView;
  diagnosis: DiagnosisView;
  /** More buttons. */
  children: ComponentChildren;
}

export function Diagnosis({ puzzle, diagnosis, children }: DiagnosisProps): JSX.Element {
  const { status, solutions, finding } = diagnosis;
  const hasSeveral = status === "multiple";
  return (
    <div class="stack">
      <div class="notice bad" role="alert">
        <p class="headline">{say(hasSeveral ? "web-several" : "solve-none")}</p>
        {finding && <p>{finding.sentence}</p>}
        {finding?.minimal === false && <p>{say("solve-untrimmed")}</p>}
      </div>
      <div class="row">
        {hasSeveral && finding && (
          <Button label={say("web-add-givens")} look="main" onPress={() => show(finding.puzzle)} />
        )}
        {children}
      </div>
      <div class="pair">
        {hasSeveral ? (
          <Solutions puzzle={puzzle} fleets={solutions} />
        ) : (
          <Figure caption={say("web-puzzle")} puzzle={puzzle} />
        )}
        {!hasSeveral && finding && <Figure caption={say("web-conflict")} puzzle={finding.puzzle} />}
      </div>
    </div>
  );
}
