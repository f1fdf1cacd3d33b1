// The whole solution, a step at a time, in type that the back row can read.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PuzzleView, StepView } from "../../generated/engine";
import { EMPTY } from "../board/marks.ts";
import { Lane } from "../engine/lane.ts";
import { useResult } from "../engine/task.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useWindowEvent } from "../ui/hooks.ts";
import { Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { afterStep, marksToDraw, PuzzleBoard, StepText, useProgress } from "./puzzle-board.tsx";

const lane = new Lane();

/** A presenter's clicker sends the page keys. */
const STRIDES: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

function leaveFullScreen(): void {
  if (document.fullscreenElement) {
    void document.exitFullscreen();
  }
}

function Steps({ puzzle, steps }: { puzzle: PuzzleView; steps: StepView[] }): JSX.Element {
  // 0 is the puzzle alone, and one past the last step is the solution alone.
  const [position, setPosition] = useState(0);
  const end = steps.length + 1;
  const go = (stride: number): void => setPosition(Math.max(0, Math.min(end, position + stride)));
  useWindowEvent("keydown", (event) => {
    const stride = STRIDES[event.key];
    if (stride && !event.defaultPrevented) {
      event.preventDefault();
      go(stride);
    }
  });
  const walk = useRef<HTMLDivElement>(null);
  useEffect(() => {
    walk.current?.querySelector<HTMLElement>(".main")?.focus();
    return leaveFullScreen;
  }, []);

  const step = steps[position - 1];
  const blank = EMPTY.repeat(puzzle.frame.cellNames.length);
  const before = steps.slice(0, Math.max(0, position - 1)).reduce(afterStep, blank);
  const marks = marksToDraw(before, step);
  const progress = useProgress(puzzle, marks);
  const enlarge = (): void => {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : walk.current?.requestFullscreen());
  };
  return (
    <div ref={walk} class="walk">
      <div class="stack">
        <PuzzleBoard puzzle={puzzle} marks={marks} progress={progress} pointing={{ step }} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long step scrolls, also by keyboard */}
      <div class="step stack" role="status" tabIndex={0}>
        {step && <h3>{say("web-step-of", { step: position, total: steps.length })}</h3>}
        {step && <StepText step={step} />}
        {position === 0 && <p>{say("web-walk-start")}</p>}
        {position === end && <p class="headline">{say("hint-done")}</p>}
      </div>
      <div class="row">
        <Button
          label={say("web-back")}
          icon="back"
          isIdle={position === 0}
          onPress={() => go(-1)}
        />
        <Button
          label={say("web-next")}
          look="main"
          isIdle={position === end}
          onPress={() => go(1)}
        />
        {document.fullscreenEnabled && (
          <Button label={say("web-full-screen")} icon="screen" look="bare" onPress={enlarge} />
        )}
      </div>
    </div>
  );
}

export function Walkthrough(props: { puzzle: PuzzleView; onClose(): void }): JSX.Element {
  const { puzzle, onClose } = props;
  const task = useResult(lane, puzzle.json, (ask) => ask("explain", puzzle.json));
  const walk = task.result.value;
  return (
    <Dialog title={say("page-walk")} isWhole onClose={onClose}>
      <Status task={task} />
      {walk?.steps && <Steps puzzle={puzzle} steps={walk.steps} />}
      {walk && !walk.steps && <p class="notice doubt">{say("solve-unknown")}</p>}
    </Dialog>
  );
}
