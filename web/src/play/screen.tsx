// Play: place a fleet, and then fight the computer.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { FleetEditor } from "../board/fleet-editor.tsx";
import {
  AboutRules,
  MoreAboutFleets,
  RuleSetField,
  type RulesForm,
  SizeField,
} from "../choices/rules.tsx";
import { language } from "../preferences.ts";
import { Button } from "../ui/button.tsx";
import { Select, storedFields } from "../ui/fields.tsx";
import { Sentences, Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { Battle } from "./battle.tsx";
import { goOn, leaveGame, playForm, playing, SHOOTERS, startGame } from "./game.ts";

function Setup(): JSX.Element {
  const field = storedFields(playForm);
  // The marks of one board make no sense on another.
  const rules = {
    value: playForm.value.rules,
    onChange: (rules: RulesForm) => playForm.update({ rules, marks: "" }),
  };
  return (
    <FleetEditor
      rules={rules.value}
      marks={field("marks")}
      action={(hasFaults) => (
        <Button label={say("web-start-game")} look="main" isIdle={hasFaults} onPress={startGame} />
      )}
    >
      {(description) => (
        <div class="fields">
          <RuleSetField {...rules} />
          <SizeField {...rules} />
          <AboutRules {...rules} />
          <div class="wide">
            <Select
              label={say("web-opponent")}
              options={SHOOTERS}
              nameOf={(shooter) => say(`web-shooter-${shooter}`)}
              {...field("shooter")}
            />
          </div>
          <Sentences of={description?.sentences ?? []} class="details wide" />
          <MoreAboutFleets {...rules} />
        </div>
      )}
    </FleetEditor>
  );
}

export function PlayScreen(): JSX.Element {
  const { game } = playForm.value;
  const view = playing.result.value;
  const code = language.value;
  const shownCode = useRef<string>(undefined);
  // The game is shown afresh on arrival, in a new language, and after another tab has moved.
  useLayoutEffect(() => {
    const isShown =
      shownCode.current === code && playing.result.peek()?.game.record === game?.record;
    shownCode.current = code;
    if (game && !isShown) {
      goOn(game);
    }
  }, [game, code]);
  const isInPlay = view !== undefined && (game !== undefined || view.due.kind === "over");
  useEffect(() => {
    scrollTo(0, 0);
  }, [isInPlay]);

  return (
    <>
      {isInPlay && <Battle view={view} />}
      {!isInPlay && !game && <Setup />}
      <div class="play-status stack">
        <Status task={playing} />
        {game && !view && playing.trouble.value && (
          <Button label={say("web-new-game")} onPress={leaveGame} />
        )}
      </div>
    </>
  );
}
