// The choice of a rule set, a board and a fleet, which every screen has.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import type { CountView, RuleSet, RulesChoice } from "../../generated/engine";
import { Lane, quickLane } from "../engine/lane.ts";
import { useTask } from "../engine/task.ts";
import { KeptFile, load } from "../files.ts";
import { maybe, text } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { type Bound, FileField, Fold, fieldsOf, Select, Text } from "../ui/fields.tsx";
import { Notes, Status } from "../ui/status.tsx";
import { say, sayIfKnown } from "../words.ts";

const CLASSIC = "classic";
const SIZES = ["", "5", "6", "7", "8", "9", "10", "12", "15"];

export const RulesForm = v.object({
  name: text(CLASSIC),
  file: maybe(KeptFile),
  size: text(),
  fleet: text(),
});
export type RulesForm = v.InferOutput<typeof RulesForm>;

export async function rulesChoiceOf(form: RulesForm): Promise<RulesChoice> {
  return {
    // The classic rules go unsaid, so that an input may have others of its own.
    name: form.name === CLASSIC ? "" : form.name,
    file: form.file && (await load(form.file)),
    size: form.size,
    fleet: form.fleet,
  };
}

const ruleSets = signal<RuleSet[]>([]);

function sizeName(size: string): string {
  if (size === "") {
    return say("web-usual");
  }
  return /^\d+$/.test(size) ? `${size} × ${size}` : size;
}

interface RulesProps extends Bound<RulesForm> {
  /** Whether to offer only the rule sets that have puzzles. */
  forPuzzles?: boolean;
}

export function RuleSetField({ forPuzzles, ...form }: RulesProps): JSX.Element {
  useEffect(() => {
    if (ruleSets.peek().length === 0) {
      // If this fails, so does the screen's own work, which says why.
      quickLane.ask("ruleSets", undefined).then(
        (sets) => {
          ruleSets.value = sets;
        },
        () => {},
      );
    }
  }, []);
  const field = fieldsOf(form);
  if (form.value.file) {
    return <FileField label={say("web-rule-file")} {...field("file")} />;
  }
  const offered = ruleSets.value.filter((set) => set.hasPuzzles || !forPuzzles);
  return (
    <Select
      label={say("web-rules")}
      options={offered.map((set) => set.name)}
      nameOf={(name) => sayIfKnown(`web-rules-${name}`) ?? name}
      value={form.value.name}
      // A board or a fleet that was chosen for other rules would seldom suit these.
      onChange={(name) => form.onChange({ name, size: "", fleet: "" })}
    />
  );
}

export function SizeField(form: Bound<RulesForm>): JSX.Element {
  const field = fieldsOf(form);
  return <Select label={say("web-size")} options={SIZES} nameOf={sizeName} {...field("size")} />;
}

/** What sets the chosen rules apart. */
export function AboutRules({ value }: Bound<RulesForm>): JSX.Element | null {
  const about = value.file ? undefined : sayIfKnown(`about-${value.name}`);
  return about ? <p class="aside wide">{about}</p> : null;
}

export function MoreRulesFields(form: Bound<RulesForm>): JSX.Element {
  const field = fieldsOf(form);
  return (
    <>
      <Text label={say("web-own-size")} {...field("size")} />
      <Text label={say("web-fleet-lengths")} {...field("fleet")} />
      {!form.value.file && <FileField label={say("web-rule-file")} {...field("file")} />}
    </>
  );
}

const countingLane = new Lane();

function FleetCount({ rules }: { rules: RulesForm }): JSX.Element {
  const counting = useTask<CountView>(countingLane);
  const count = (): void =>
    void counting.run(async (ask) => {
      const view = await ask("countFleets", await rulesChoiceOf(rules));
      // A count may take most of a phone's memory.
      countingLane.release();
      return view;
    });
  return (
    <div class="stack wide">
      <div>
        <Button label={say("web-count-fleets")} onPress={count} />
      </div>
      <Status task={counting} />
      <p role="status">{counting.result.value?.sentence}</p>
      <Notes notes={counting.result.value?.notes} />
    </div>
  );
}

/** What is folded away under a fleet that is tapped in. */
export function MoreAboutFleets(form: Bound<RulesForm>): JSX.Element {
  return (
    <Fold label={say("web-more")}>
      <MoreRulesFields {...form} />
      {/* With the rules as its key, a count does not outlast them. */}
      <FleetCount key={JSON.stringify(form.value)} rules={form.value} />
    </Fold>
  );
}
