// A puzzle being solved: its board, and help when it is asked for.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HintView, PuzzleView } from "../../generated/engine";
import type { Axis } from "../board/board.tsx";
import { EMPTY, SHIP, stroked, WATER, withMark } from "../board/marks.ts";
import { Piece } from "../board/piece.tsx";
import { Lane } from "../engine/lane.ts";
import { useTask } from "../engine/task.ts";
import { language } from "../preferences.ts";
import { Button } from "../ui/button.tsx";
import { Chips } from "../ui/fields.tsx";
import { useWindowEvent } from "../ui/hooks.ts";
import { Status } from "../ui/status.tsx";
import { capitalised, say } from "../words.ts";
import {
  afterStep,
  marksToDraw,
  type Pointing,
  PuzzleBoard,
  StepText,
  useProgress,
} from "./puzzle-board.tsx";
import { type KeptPuzzle, redo, setMarks, solveForm, undo } from "./shelf.ts";

const hintLane = new Lane();

/** How much of a hint is shown. */
type Help = "mistakes" | "nudge" | "step";

function pointingOf(hint: HintView | undefined, help: Help): Pointing {
  return {
    wrong: hint?.wrong,
    focus: help === "nudge" ? hint?.focus : undefined,
    step: help === "step" ? hint?.step : undefined,
  };
}

function HintText({ hint, help }: { hint: HintView; help: Help }): JSX.Element {
  if (help === "step" && hint.step) {
    return <StepText step={hint.step} />;
  }
  return <p>{help === "mistakes" && hint.step ? say("web-no-mistakes") : hint.text}</p>;
}

function useUndoKeys(kept: KeptPuzzle): void {
  useWindowEvent("keydown", (event) => {
    const isElsewhere = event.target instanceof Element && event.target.closest("dialog");
    // On a keyboard with no Latin letters, the shortcuts go by the keys' places.
    const key = (
      /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")
    ).toLowerCase();
    if ((event.ctrlKey || event.metaKey) && !isElsewhere && (key === "z" || key === "y")) {
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)(kept);
    }
  });
}

function Pens(): JSX.Element {
  return (
    <div class="row centred">
      <Chips
        label={say("web-pen")}
        options={[SHIP, WATER] as const}
        nameOf={(pen) => capitalised(say(pen === SHIP ? "sheet-ship" : "piece-water"))}
        signOf={(pen) => <Piece glyph={pen} />}
        value={solveForm.value.pen}
        onChange={(pen) => solveForm.update({ pen })}
      />
    </div>
  );
}

function History({ kept }: { kept: KeptPuzzle }): JSX.Element {
  return (
    <div class="history">
      <Button
        label={say("web-undo")}
        icon="undo"
        look="bare"
        isIdle={kept.past.length === 0}
        onPress={() => undo(kept)}
      />
      <Button
        label={say("web-redo")}
        icon="redo"
        look="bare"
        isIdle={kept.future.length === 0}
        onPress={() => redo(kept)}
      />
    </div>
  );
}

interface SolvingProps {
  puzzle: PuzzleView;
  kept: KeptPuzzle;
  onNew(): void;
  /** How other work on the puzzle is going. */
  status: ComponentChildren;
  /** What stands under the help. */
  children: ComponentChildren;
}

export function Solving({ puzzle, kept, onNew, status, children }: SolvingProps): JSX.Element {
  const { width, height } = puzzle.frame;
  const marks = kept.marks.padEnd(width * height, EMPTY);
  const change = (marks: string): void => setMarks(kept, marks);
  useUndoKeys(kept);

  const hinting = useTask<HintView>(hintLane);
  const [help, setHelp] = useState<Help>("nudge");
  useLayoutEffect(() => hinting.reset(), [marks, language.value]);
  const askFor = (help: Help): void => {
    setHelp(help);
    void hinting.run((ask) => ask("hint", { puzzle: puzzle.json, marks }));
  };
  const hint = hinting.result.value;
  const board = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLDivElement>(null);
  // On a phone the hint lies over the foot of the screen, and must not hide the board.
  useEffect(() => {
    const grid = board.current?.firstElementChild?.getBoundingClientRect();
    const words = dock.current?.getBoundingClientRect();
    if (hint && grid && words && words.left < grid.right && words.top < grid.bottom) {
      scrollBy(0, Math.min(grid.top, grid.bottom - words.top));
    }
  }, [hint, help]);
  const pointing = pointingOf(hint, help);
  const drawn = marksToDraw(marks, pointing.step);
  const progress = useProgress(puzzle, drawn);
  const isSolved = progress?.solved === true && progress.marks === marks;

  const isFree = (cell: number): boolean => puzzle.clues.givens[cell] === EMPTY;
  const cycle = solveForm.value.pen === SHIP ? [EMPTY, SHIP, WATER] : [EMPTY, WATER, SHIP];
  const fillWater = (axis: Axis, index: number): void => {
    const isInLine = (cell: number): boolean =>
      index === (axis === "rows" ? Math.floor(cell / width) : cell % width);
    const line = [...Array(width * height).keys()].filter(isInLine);
    change(
      withMark(
        marks,
        line.filter((cell) => isFree(cell) && marks[cell] === EMPTY),
        WATER,
      ),
    );
  };

  /** One button leads on from a nudge to its step, and from the step to its marks. */
  const helpButton = (): JSX.Element => {
    const step = hint?.step;
    if (isSolved) {
      return <Button label={say("web-another")} look="main" onPress={onNew} />;
    }
    if (hint && hint.wrong.length > 0) {
      const mend = (): void => change(withMark(marks, hint.wrong, EMPTY));
      return <Button label={say("web-mend")} look="main" onPress={mend} />;
    }
    if (step && help === "nudge") {
      return <Button label={say("web-show-step")} look="main" onPress={() => setHelp("step")} />;
    }
    if (step && help === "step") {
      const take = (): void => change(afterStep(marks, step));
      return <Button label={say("web-take-step")} look="main" onPress={take} />;
    }
    return (
      <Button label={say("web-hint")} icon="hint" look="main" onPress={() => askFor("nudge")} />
    );
  };

  return (
    <div class="beside">
      <div ref={board} class={isSolved ? "stack solved" : "stack"}>
        <PuzzleBoard
          puzzle={puzzle}
          marks={drawn}
          progress={progress}
          pointing={pointing}
          onStroke={(cells) => change(stroked(marks, cells, cycle, isFree))}
          onTally={fillWater}
        />
        <Pens />
      </div>
      <div class="stack">
        <div ref={dock} class="stack dock">
          <div class="row help">
            <History kept={kept} />
            {helpButton()}
            {!isSolved && <Button label={say("web-mistakes")} onPress={() => askFor("mistakes")} />}
          </div>
          <div role="status">
            {isSolved && <p class="notice good headline">{say("web-solved")}</p>}
            {hint && !isSolved && (
              <div
                key={help}
                class={`notice hint ${hint.wrong.length > 0 ? "bad" : "doubt"}`}
                // biome-ignore lint/a11y/noNoninteractiveTabindex: a long hint scrolls, also by keyboard
                tabIndex={0}
              >
                <HintText hint={hint} help={help} />
              </div>
            )}
          </div>
          <Status task={hinting} />
          {status}
        </div>
        {children}
      </div>
    </div>
  );
}
