// Print: choose what, see its real pages, and download them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { handInDropped } from "../check/hand-in.ts";
import { isGiven, useRoster } from "../choices/roster.tsx";
import { download, isPicture, PDF } from "../files.ts";
import { newSeed } from "../random.ts";
import { route, showAddress } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { Chips, fieldsOf, replaceFile, storedFields } from "../ui/fields.tsx";
import { useDroppedFiles } from "../ui/hooks.ts";
import { ShareButton } from "../ui/share.tsx";
import { Notes, Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { Choices } from "./choices.tsx";
import { gameOf, KINDS, printForm, puzzleCountOf, rulesKeyOf } from "./form.ts";
import { queryOf, withQuery } from "./link.ts";
import { Preview } from "./preview.tsx";
import { usePrinting } from "./use-printing.ts";

function useLinkedChoices(): void {
  const { payload } = route.value;
  useLayoutEffect(() => {
    if (payload !== undefined) {
      printForm.update(withQuery(printForm.value, payload));
      // A reload must not undo what is chosen from here on.
      showAddress("print");
      route.value = { screen: "print" };
    }
  }, [payload]);
}

export function PrintScreen(): JSX.Element {
  useLinkedChoices();
  const form = printForm.value;
  const field = storedFields(printForm);
  const { kind, roster: rosterForm } = form;
  useDroppedFiles((files) => {
    const [file] = files;
    // A picture is no class list, but was meant for Check.
    if (file && isPicture(file)) {
      handInDropped(files);
      location.hash = "check";
      return;
    }
    printForm.update({ kind: "class" });
    void replaceFile(fieldsOf(field("roster"))("file"), file);
  });

  const isForClass = kind === "class";
  const roster = useRoster(rosterForm, isForClass);
  const isReady = !isForClass || (isGiven(rosterForm) && !roster.trouble.value);
  const { task, svg, page, isStale, turnTo } = usePrinting(form, isReady);
  const isFailed = task.trouble.value !== undefined;
  const printed = task.isBusy.value || isFailed ? undefined : task.result.value;

  // The button may be pressed before the PDF is made.
  const [wanted, setWanted] = useState<"pdf" | "answers">();
  useEffect(() => {
    const bytes = wanted && printed?.[wanted];
    if (bytes) {
      // The seed is kept from here on, so that the answers can be printed another day.
      printForm.update({});
      download(`seabattle-${wanted === "pdf" ? kind : wanted}.pdf`, PDF, bytes);
    }
    if (printed || isFailed || !isReady) {
      setWanted(undefined);
    }
  }, [wanted, printed, isFailed, isReady, kind]);

  const hasPuzzles = gameOf(form) === undefined;
  const hasFleets = rulesKeyOf(form) === "gameRules" && form.prefill;
  const packs = isForClass && !form.same ? (roster.result.value?.pupils.length ?? 0) : 1;
  const isIdle = !isReady || isFailed;
  return (
    <div class={isForClass ? "print-layout for-class" : "print-layout"}>
      <Chips
        label={say("web-what")}
        options={KINDS}
        nameOf={(kind) => say(`web-kind-${kind}`)}
        {...field("kind")}
      />
      <div class="desk">
        {!isReady && <p class="aside">{say("web-roster-wanted")}</p>}
        {isReady && !isFailed && (
          <Preview svg={svg} page={page} pages={printed?.pages} isStale={isStale} onTurn={turnTo} />
        )}
        <Notes notes={printed?.notes} />
      </div>
      <div class="choices stack">
        <Choices roster={roster} />
        <div class="row">
          {(hasPuzzles || hasFleets) && (
            <Button
              label={say(hasPuzzles ? "web-other-puzzles" : "web-other-fleets")}
              icon="shuffle"
              look="quiet"
              onPress={() => printForm.update({ seed: newSeed() })}
            />
          )}
          <ShareButton fragment={`print?${queryOf(form)}`} remark={say("web-link-no-names")} />
        </div>
      </div>
      <div class="actions stack">
        <Status task={task} total={hasPuzzles ? packs * puzzleCountOf(form) : undefined} />
        <div class="row">
          <Button
            label={say("web-download")}
            icon="download"
            look="main"
            isIdle={isIdle}
            onPress={() => setWanted("pdf")}
          />
          {hasPuzzles && form.answers === "apart" && (
            <Button
              label={say("web-download-answers")}
              isIdle={isIdle}
              onPress={() => setWanted("answers")}
            />
          )}
        </div>
      </div>
    </div>
  );
}
