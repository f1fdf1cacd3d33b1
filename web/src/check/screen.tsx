// Check: photos, scans and typed files of a whole class, or one fleet that is tapped in.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FleetEditor } from "../board/fleet-editor.tsx";
import { isGiven, RosterFields, useRoster } from "../choices/roster.tsx";
import { MoreAboutFleets, MoreRulesFields, RuleSetField, SizeField } from "../choices/rules.tsx";
import { copyOf, discard } from "../files.ts";
import { printForm } from "../print/form.ts";
import { Button, FileButton } from "../ui/button.tsx";
import { Chips, Fold, storedFields, Text } from "../ui/fields.tsx";
import { useDroppedFiles } from "../ui/hooks.ts";
import { say } from "../words.ts";
import { ClassList } from "./class-list.tsx";
import { checkForm, WAYS } from "./form.ts";
import { handIn, handInDropped } from "./hand-in.ts";
import { beginReading } from "./pile.ts";

function Photos(): JSX.Element {
  const take = (files: File[]): void => void handIn(files);
  const isFirst = checkForm.value.files.length === 0;
  return (
    <div class={isFirst ? "drop-zone stack" : "stack"}>
      {isFirst && <p>{say("web-check-intro")}</p>}
      <div class="row hand-in">
        <span class="with-camera">
          <FileButton label={say("web-take-photo")} look="main" camera onFiles={take} />
        </span>
        <FileButton label={say("web-add-files")} multiple onFiles={take} />
      </div>
      {isFirst && <p class="aside with-mouse">{say("web-drop-here")}</p>}
    </div>
  );
}

function Paste(): JSX.Element {
  const field = storedFields(checkForm);
  const { pasted, rules } = checkForm.value;
  // A rule file is kept only while it is chosen, so a text cannot keep to it.
  const ownRules = rules.file ? undefined : rules;
  return (
    <div class="fields typed">
      <Text
        label={say("web-paste-label")}
        lines={5}
        example="B1-E1 K1-K3 A8-A10 C4-C5 F6-G6 H10-I10 A4 G3 K8 D9"
        {...field("pasted")}
      />
      <RuleSetField {...field("rules")} />
      <SizeField {...field("rules")} />
      <div class="wide">
        <Button
          label={say("web-paste-button")}
          icon="check"
          look="main"
          isIdle={pasted.trim() === ""}
          onPress={() => void handIn([new File([pasted], say("web-pasted"))], ownRules)}
        />
      </div>
    </div>
  );
}

function Tap(): JSX.Element {
  const field = storedFields(checkForm);
  const { tappedRules } = checkForm.value;
  // The marks of one board make no sense on another.
  const rules = {
    value: tappedRules,
    onChange: (rules: typeof tappedRules) => checkForm.update({ tappedRules: rules, tapped: "" }),
  };
  return (
    <FleetEditor rules={tappedRules} marks={field("tapped")}>
      {() => (
        <div class="fields">
          <RuleSetField {...rules} />
          <SizeField {...rules} />
          <MoreAboutFleets {...rules} />
        </div>
      )}
    </FleetEditor>
  );
}

/** It is not taken unasked, as the photos may be of another class, or of pages with no names. */
async function takeRosterFromPrint(): Promise<void> {
  const { roster } = printForm.value;
  void discard(checkForm.value.roster.file);
  checkForm.update({ roster: { ...roster, file: roster.file && (await copyOf(roster.file)) } });
}

function OfferOfNames(): JSX.Element | null {
  const { roster } = checkForm.value;
  const printed = printForm.value.roster;
  const isOtherList = printed.text !== roster.text || printed.file?.name !== roster.file?.name;
  if (!isGiven(printed) || !isOtherList) {
    return null;
  }
  return (
    <div>
      <Button label={say("web-roster-from-print")} onPress={() => void takeRosterFromPrint()} />
    </div>
  );
}

function Names(): JSX.Element {
  const reading = useRoster(checkForm.value.roster);
  const count = reading.trouble.value ? 0 : reading.result.value?.pupils.length;
  return (
    <Fold label={say("web-roster") + (count === undefined ? "" : ` (${count})`)}>
      <p class="aside wide">{say("web-roster-for-photos")}</p>
      <RosterFields reading={reading} {...storedFields(checkForm)("roster")} />
    </Fold>
  );
}

function MoreFields(): JSX.Element {
  const field = storedFields(checkForm);
  return (
    <Fold label={say("web-more")}>
      <Text label={say("web-ship-marks")} {...field("shipMarks")} />
      <Text label={say("web-water-marks")} {...field("waterMarks")} />
      <p class="aside wide">{say("web-typed-only")}</p>
      {checkForm.value.way !== "paste" && (
        <>
          <RuleSetField {...field("rules")} />
          <SizeField {...field("rules")} />
        </>
      )}
      <MoreRulesFields {...field("rules")} />
      <Text label={say("web-col-labels")} {...field("colLabels")} />
      <Text label={say("web-row-labels")} {...field("rowLabels")} />
      <Text label={say("web-typed-puzzle")} {...field("puzzle")} />
    </Fold>
  );
}

export function CheckScreen(): JSX.Element {
  useEffect(beginReading, []);
  useDroppedFiles(handInDropped);
  const { way } = checkForm.value;
  return (
    <>
      <Chips
        label={say("web-check-how")}
        options={WAYS}
        nameOf={(way) => say(`web-check-${way}`)}
        {...storedFields(checkForm)("way")}
      />
      {way === "tap" ? (
        <Tap />
      ) : (
        <>
          {way === "photos" ? <Photos /> : <Paste />}
          {way === "photos" && <OfferOfNames />}
          <ClassList>
            <div class="stack tight narrow">
              {way === "photos" && <Names />}
              <MoreFields />
            </div>
          </ClassList>
        </>
      )}
    </>
  );
}
