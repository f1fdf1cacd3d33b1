// A fleet that is tapped in, with its verdict as it grows.

import type { ComponentChildren, JSX } from "preact";
import type { FleetVerdict, RulesView } from "../../generated/engine";
import { type RulesForm, rulesChoiceOf } from "../choices/rules.tsx";
import { Lane, quickLane } from "../engine/lane.ts";
import { useResult, useTask } from "../engine/task.ts";
import { newSeed } from "../random.ts";
import { Button } from "../ui/button.tsx";
import type { Bound } from "../ui/fields.tsx";
import { Sentences, Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { Board } from "./board.tsx";
import { FleetList } from "./fleet-list.tsx";
import { EMPTY, fleetCycle, isBlank, SHIP, stroked } from "./marks.ts";
import { joinsOf } from "./piece.tsx";
import { signed } from "./signs.ts";

/** A crowded board may need a long search, both to place a fleet and to divide its marks. */
const placingLane = new Lane();
const judgingLane = new Lane();

interface EditorProps {
  rules: RulesForm;
  /** Empty for a board with nothing on it. */
  marks: Bound<string>;
  /** The button that goes with the verdict. */
  action?(hasFaults: boolean): ComponentChildren;
  /** What stands under the faults. */
  children(description: RulesView | undefined): ComponentChildren;
}

export function FleetEditor({ rules, marks, action, children }: EditorProps): JSX.Element {
  const described = useResult(quickLane, rules, async (ask) =>
    ask("describe", await rulesChoiceOf(rules)),
  );
  const description = described.trouble.value ? undefined : described.result.value;
  const cells = description?.frame.cellNames.length ?? 0;
  const drawn = marks.value.padEnd(cells, EMPTY);

  const judged = useResult<FleetVerdict>(
    judgingLane,
    [rules, drawn],
    description && !isBlank(drawn)
      ? async (ask) => ask("judgeFleet", { rules: await rulesChoiceOf(rules), marks: drawn })
      : undefined,
  );
  const placing = useTask<void>(placingLane);
  const placeAtRandom = (): void =>
    void placing.run(async (ask) => {
      const order = { rules: await rulesChoiceOf(rules), seed: newSeed() };
      marks.onChange(await ask("randomFleet", order));
    });

  const verdict = judged.result.value;
  const grid = verdict?.grid;
  const isLegal = grid?.outcome === "legal";
  // A fleet that only lacks ships may be unfinished, and is not yet painted as wrong.
  const tone = isLegal ? "good" : grid?.reading?.signs.some(Boolean) ? "bad" : "";
  const joins = joinsOf(grid?.reading?.ships ?? [], description?.frame.width ?? 1);
  const lookOf = (cell: number) => {
    const glyph = drawn[cell] ?? EMPTY;
    const look = { glyph, joins: glyph === SHIP ? joins.get(cell) : undefined };
    return glyph === EMPTY ? look : signed(look, grid?.reading?.signs[cell]);
  };
  const hasMines = Boolean(description?.mines);

  return (
    <div class="beside placing">
      <div class="stack">
        <Status task={described} />
        {description && (
          <>
            <Board
              label={say("web-your-fleet")}
              frame={description.frame}
              lookOf={lookOf}
              canDrag
              onStroke={(line) => marks.onChange(stroked(drawn, line, fleetCycle(hasMines)))}
            />
            <FleetList fleet={verdict?.fleet ?? description.fleet} />
          </>
        )}
        <div class="row centred">
          <Button label={say("web-random-fleet")} icon="shuffle" onPress={placeAtRandom} />
          <Button
            label={say("web-clear")}
            isIdle={isBlank(drawn)}
            onPress={() => marks.onChange("")}
          />
        </div>
        <Status task={placing} />
      </div>
      <div class="stack">
        <div class="stack dock">
          <p class={`notice headline ${tone}`} role="status">
            {grid?.headline ?? say("web-draw-fleet")}
          </p>
          <Status task={judged} />
          {action?.(grid?.outcome === "illegal")}
        </div>
        <Sentences of={grid?.details ?? []} class="details" />
        {!isLegal && hasMines && <p class="aside">{say("web-draw-mines")}</p>}
        {children(description)}
      </div>
    </div>
  );
}
