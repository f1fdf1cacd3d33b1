// Making a new puzzle.

import type { JSX } from "preact";
import { LevelField, VariantField } from "../choices/puzzles.tsx";
import { MoreRulesFields, RuleSetField, rulesChoiceOf, SizeField } from "../choices/rules.tsx";
import { newSeed } from "../random.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fold, storedFields } from "../ui/fields.tsx";
import { say } from "../words.ts";
import { bringing } from "./opening.tsx";
import { show, solveForm } from "./shelf.ts";

export function makePuzzle(): void {
  const { rules, level, variant } = solveForm.value;
  bringing.reset();
  void bringing.run(async (ask) => {
    const order = { rules: await rulesChoiceOf(rules), level, variant, seed: newSeed() };
    show(await ask("makePuzzle", order));
    return undefined;
  });
}

export function NewDialog({ onClose }: { onClose(): void }): JSX.Element {
  const field = storedFields(solveForm);
  const make = (): void => {
    makePuzzle();
    onClose();
  };
  return (
    <Dialog title={say("web-new-puzzle")} onClose={onClose}>
      <div class="fields">
        <LevelField isSingle {...field("level")} />
        <SizeField {...field("rules")} />
        <VariantField {...field("variant")} />
        <RuleSetField forPuzzles {...field("rules")} />
        <Fold label={say("web-more")}>
          <MoreRulesFields {...field("rules")} />
        </Fold>
      </div>
      <Button label={say("web-make-puzzle")} look="main" onPress={make} />
    </Dialog>
  );
}
