// Opening a puzzle from a code, a link or a file, or going back to an earlier one.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { OpenedPuzzle, OpenedPuzzles, PuzzleFile, Upload } from "../../generated/engine";
import { levelName, variantName } from "../choices/puzzles.tsx";
import { Lane } from "../engine/lane.ts";
import { Task } from "../engine/task.ts";
import { Trouble } from "../engine/trouble.ts";
import { typed, uploadOf } from "../files.ts";
import { withoutAddress } from "../route.ts";
import { Button, FileButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fold, fieldsOf, Select, Text } from "../ui/fields.tsx";
import { Notes } from "../ui/status.tsx";
import { say } from "../words.ts";
import { type KeptPuzzle, show, shownCode, solveForm } from "./shelf.ts";

/** A file's puzzles, and which of them was asked for. */
type Chosen = OpenedPuzzles & { index: number };

/** Whatever brings the next puzzle. A file of several stays its result, to choose another from. */
export const bringing = new Task<Chosen | undefined>(new Lane());

type Reading = Omit<PuzzleFile, "file">;

const AS_IT_IS: Reading = { fleet: "", glyphs: "", shipMarks: "", waterMarks: "" };

/** What was last typed in the dialog, which is still there to be mended after an error. */
const lastTyped = signal({ text: "", ...AS_IT_IS });

/** How a link, a Boats id and a code look, with and without its hyphens. No row of a grid does. */
const ONE_LINE_FORMS = [
  /^\S*(:\/\/|\?battleship|\?retroships)\S+$/,
  /^\d+x\d+f\d\S*:\S+$/,
  /^[bc][a-z\d]{4}([-–][a-z\d]{5})+([-–][a-z\d]{1,4})?$/i,
  /^[bc](?=.*\d[a-z])[a-z\d]{11,}$/i,
];

/** Whether a text looks like a whole puzzle on one line, so that no other line is to come. */
function isCodeOrLink(text: string): boolean {
  return ONE_LINE_FORMS.some((form) => form.test(text.trim()));
}

async function choose(opened: OpenedPuzzles, index: number, ask: Lane["ask"]): Promise<Chosen> {
  const { puzzle, failure }: Partial<OpenedPuzzle> = opened.puzzles[index] ?? {};
  if (failure) {
    // The file's other puzzles can still be chosen.
    bringing.result.value = { ...opened, index };
    throw new Trouble("refused", failure);
  }
  if (puzzle) {
    show(await ask("showPuzzle", puzzle));
  }
  return { ...opened, index };
}

function open(source: () => Promise<Upload>, reading: Reading): Promise<unknown> {
  bringing.reset();
  return bringing.run(async (ask) =>
    choose(await ask("openPuzzles", { file: await source(), ...reading }), 0, ask),
  );
}

export function openText(text: string, reading = AS_IT_IS): Promise<unknown> {
  return open(async () => typed(withoutAddress(text)), reading);
}

export function openFile(file: File, reading = AS_IT_IS): Promise<unknown> {
  return open(() => uploadOf(file), reading);
}

/** How the last file was read, and the choice among its puzzles. */
export function OpenedFile(): JSX.Element | null {
  const opened = bringing.result.value;
  if (!opened) {
    return null;
  }
  const { puzzles, index, notes, cut } = opened;
  const cutNote = cut ? [say("web-list-cut", { count: puzzles.length })] : [];
  return (
    <>
      {puzzles.length > 1 && (
        <div class="narrow">
          <Select
            label={say("web-choose-puzzle")}
            options={[...puzzles.keys()]}
            nameOf={(index) => puzzles[index]?.title ?? ""}
            value={index}
            onChange={(index) => void bringing.run((ask) => choose(opened, index, ask))}
          />
        </div>
      )}
      <Notes notes={[...notes, ...(puzzles[index]?.notes ?? []), ...cutNote]} />
    </>
  );
}

export function titleOf({ variant, size, level }: KeptPuzzle): string {
  return [variantName(variant), size, level && levelName(level)].filter(Boolean).join(" · ");
}

interface OpenProps {
  onEnter(): void;
  onClose(): void;
}

export function OpenDialog({ onEnter, onClose }: OpenProps): JSX.Element {
  const { text, ...reading } = lastTyped.value;
  const field = fieldsOf({
    value: lastTyped.value,
    onChange: (typed) => {
      lastTyped.value = typed;
    },
  });
  const takeText = (): void => {
    void openText(text, reading);
    onClose();
  };
  const takeFile = (file: File): void => {
    void openFile(file, reading);
    onClose();
  };
  const goBackTo = ({ code }: KeptPuzzle): void => {
    bringing.reset();
    shownCode.value = code;
    onClose();
  };
  const earlier = solveForm.value.puzzles.filter(({ code }) => code !== shownCode.value);
  return (
    <Dialog title={say("web-open-puzzle")} onClose={onClose}>
      <div class="typed">
        <Text
          label={say("web-open-label")}
          lines={3}
          onSubmit={isCodeOrLink(text) ? takeText : undefined}
          {...field("text")}
        />
      </div>
      <div class="row">
        <Button
          label={say("web-open-puzzle")}
          look="main"
          isIdle={text.trim() === ""}
          onPress={takeText}
        />
        <FileButton label={say("web-choose-file")} onFiles={([file]) => file && takeFile(file)} />
        <Button label={say("web-enter")} icon="solve" onPress={onEnter} />
      </div>
      <Fold label={say("web-open-help")}>
        <Text label={say("web-fleet-lengths")} {...field("fleet")} />
        <Text label={say("web-glyphs")} {...field("glyphs")} />
        <Text label={say("web-ship-marks")} {...field("shipMarks")} />
        <Text label={say("web-water-marks")} {...field("waterMarks")} />
      </Fold>
      {earlier.length > 0 && <h3>{say("web-earlier")}</h3>}
      <div class="stack tight">
        {earlier.map((puzzle) => (
          <Button
            key={puzzle.code}
            label={`${titleOf(puzzle)} · ${puzzle.code.split("-")[0]}`}
            look="quiet"
            onPress={() => goBackTo(puzzle)}
          />
        ))}
      </div>
    </Dialog>
  );
}
