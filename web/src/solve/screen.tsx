// Solve: one puzzle at a time, and the ways to get another.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PuzzleView } from "../../generated/engine";
import { EMPTY } from "../board/marks.ts";
import { Lane, quickLane } from "../engine/lane.ts";
import { useResult } from "../engine/task.ts";
import { route, showAddress } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { useDroppedFiles } from "../ui/hooks.ts";
import { ShareButton } from "../ui/share.tsx";
import { Sentences, Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { Diagnosis } from "./diagnosis.tsx";
import { blankDraft, draftOf, Editor } from "./editor.tsx";
import { makePuzzle, NewDialog } from "./making.tsx";
import { bringing, OpenDialog, OpenedFile, openFile, openText, titleOf } from "./opening.tsx";
import { type KeptPuzzle, setMarks, show, shownPuzzle, solveForm } from "./shelf.ts";
import { Solving } from "./solving.tsx";
import { Walkthrough } from "./walkthrough.tsx";

const diagnosisLane = new Lane();

/** The address holds the puzzle in view, so that it can be bookmarked, sent or reloaded. */
function useAddress(): { isOpeningLink: boolean } {
  const current = route.value;
  const fragment = solveForm.value.isEntering ? "solve" : shownPuzzle()?.code;
  useLayoutEffect(() => {
    if (current.payload !== undefined) {
      void openText(current.payload).then(() => {
        if (route.peek() === current) {
          route.value = { screen: "solve" };
        }
      });
    }
  }, [current]);
  const isOpeningLink = current.payload !== undefined;
  useEffect(() => {
    if (fragment && !isOpeningLink) {
      showAddress(fragment);
    }
  }, [fragment, isOpeningLink, current]);
  return { isOpeningLink };
}

function Shown({ puzzle, kept }: { puzzle: PuzzleView; kept: KeptPuzzle }): JSX.Element {
  const [isWalking, setWalking] = useState(false);
  const diagnosing = useResult(diagnosisLane, puzzle.json, (ask) => ask("diagnose", puzzle.json));
  const diagnosis = diagnosing.result.value;
  if (diagnosis?.status === "multiple" || diagnosis?.status === "none") {
    const edit = (): void => solveForm.update({ draft: draftOf(puzzle), isEntering: true });
    return (
      <Diagnosis puzzle={puzzle} diagnosis={diagnosis}>
        {puzzle.editable && <Button label={say("web-edit")} onPress={edit} />}
      </Diagnosis>
    );
  }
  const restart = (): void => setMarks(kept, EMPTY.repeat(puzzle.frame.cellNames.length));
  return (
    <Solving puzzle={puzzle} kept={kept} onNew={makePuzzle} status={<Status task={diagnosing} />}>
      {diagnosis?.status === "unknown" && <p class="notice doubt">{say("solve-unknown")}</p>}
      <section class="stack tight" aria-label={say("web-how")}>
        <Sentences of={puzzle.instructions} class="details" />
        <p class="aside">
          {say("web-solve-hint")} {puzzle.clues.tallied && say("web-tally-hint")}
        </p>
      </section>
      <div class="row">
        <Button
          label={say("web-walk")}
          icon="screen"
          look="quiet"
          onPress={() => setWalking(true)}
        />
        <Button label={say("web-restart")} icon="shuffle" look="quiet" onPress={restart} />
        <ShareButton fragment={puzzle.code} />
      </div>
      {isWalking && <Walkthrough puzzle={puzzle} onClose={() => setWalking(false)} />}
    </Solving>
  );
}

/** Give it the puzzle's code as its key. */
function Kept({ kept }: { kept: KeptPuzzle }): JSX.Element {
  const showing = useResult(quickLane, kept.json, (ask) => ask("showPuzzle", kept.json));
  const puzzle = showing.result.value;
  return puzzle ? <Shown puzzle={puzzle} kept={kept} /> : <Status task={showing} />;
}

export function SolveScreen(): JSX.Element {
  const { isOpeningLink } = useAddress();
  const [dialog, setDialog] = useState<"new" | "open">();
  const isBare = !shownPuzzle() && !isOpeningLink && !solveForm.value.isEntering;
  // Only once, as another tab may take the puzzle away again.
  const hasMade = useRef(false);
  useEffect(() => {
    if (isBare && !hasMade.current && !bringing.isBusy.peek() && !bringing.trouble.peek()) {
      hasMade.current = true;
      makePuzzle();
    }
  }, [isBare]);
  useDroppedFiles(([file]) => file && void openFile(file));
  const close = (): void => setDialog(undefined);

  const { draft, isEntering } = solveForm.value;
  if (draft && isEntering && !isOpeningLink) {
    const leave = (): void => solveForm.update({ draft: undefined, isEntering: false });
    const finish = (puzzle: PuzzleView): void => {
      bringing.reset();
      show(puzzle);
      leave();
    };
    return (
      <Editor
        value={draft}
        onChange={(draft) => solveForm.update({ draft })}
        onDone={finish}
        onCancel={leave}
      />
    );
  }

  const enter = (): void => {
    close();
    bringing.reset();
    solveForm.update({ draft: draft ?? blankDraft(), isEntering: true });
  };
  const kept = isOpeningLink ? undefined : shownPuzzle();
  return (
    <>
      <div class="row apart solve-head">
        <h2>{kept ? titleOf(kept) : say("web-puzzle")}</h2>
        <div class="row">
          <Button
            label={say("web-new-puzzle")}
            icon="plus"
            look="quiet"
            onPress={() => setDialog("new")}
          />
          <Button
            label={say("web-open-puzzle")}
            icon="file"
            look="quiet"
            onPress={() => setDialog("open")}
          />
        </div>
      </div>
      <Status task={bringing} />
      <OpenedFile />
      {kept && <Kept key={kept.code} kept={kept} />}
      {dialog === "new" && <NewDialog onClose={close} />}
      {dialog === "open" && <OpenDialog onEnter={enter} onClose={close} />}
    </>
  );
}
