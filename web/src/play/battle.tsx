// A game in play: whose turn it is, the boards, the adviser and the moves so far.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView, MoveView } from "../../generated/engine";
import { Lane } from "../engine/lane.ts";
import { useResult } from "../engine/task.ts";
import { download } from "../files.ts";
import { Button } from "../ui/button.tsx";
import { GuardedButton } from "../ui/dialog.tsx";
import { Fold, Toggle } from "../ui/fields.tsx";
import { Sentences, Status } from "../ui/status.tsx";
import { say } from "../words.ts";
import { fire, goOn, leaveGame, playForm, playing } from "./game.ts";
import { WatersBoard } from "./waters.tsx";

const PERSON = 0;
const adviceLane = new Lane();

/** The person's last move, and all since. */
function latestOf(moves: readonly MoveView[]): MoveView[] {
  return moves.slice(
    Math.max(
      0,
      moves.findLastIndex(({ shooter }) => shooter === PERSON),
    ),
  );
}

/** Who is to be shot at, if there is a choice, and what has just happened. */
function news({ due, waters, moves }: GameView): string {
  if (due.kind === "forfeit") {
    return "";
  }
  const name = due.kind === "shots" && waters.length > 2 && waters[due.target]?.name;
  const told = latestOf(moves).map(({ text }) => text);
  return (name ? [say("web-target", { name }), ...told] : told).join(" · ");
}

function question({ due }: GameView, aimed: readonly number[]): string {
  if (due.kind === "shots") {
    return due.count === 1
      ? say("web-shoot")
      : say("web-aim", { done: aimed.length, total: due.count });
  }
  return due.kind === "over" ? due.text : say("web-forfeit");
}

export function Battle({ view }: { view: GameView }): JSX.Element {
  const { game, due, frame, moves } = view;
  const [aimed, setAimed] = useState<number[]>([]);
  useLayoutEffect(() => setAimed([]), [game.record]);

  const [wantsAdvice, setWantsAdvice] = useState(false);
  const advising = useResult(
    adviceLane,
    game,
    wantsAdvice && due.kind === "shots" ? (ask) => ask("adviseShot", game) : undefined,
  );
  const advice =
    advising.isBusy.value || advising.trouble.value ? undefined : advising.result.value;

  const isWaiting = playing.isBusy.value || playing.trouble.value !== undefined;
  const aim = (cell: number): void => {
    if (due.kind !== "shots" || isWaiting) {
      return;
    }
    if (due.count === 1) {
      fire(game, [cell]);
    } else if (aimed.includes(cell)) {
      setAimed(aimed.filter((other) => other !== cell));
    } else if (aimed.length < due.count && due.open.includes(cell)) {
      setAimed([...aimed, cell]);
    }
  };

  const adviser = (
    <>
      <Toggle label={say("web-advice")} value={wantsAdvice} onChange={setWantsAdvice} />
      <Status task={advising} />
      <p class="aside" role="status">
        {advice?.caption}
      </p>
    </>
  );
  const latest = latestOf(moves);
  const board = (player: number): JSX.Element | undefined => {
    const waters = view.waters[player];
    const isTarget = due.kind === "shots" && due.target === player;
    const isGivingUp = due.kind === "forfeit" && player === PERSON;
    const mine = due.kind === "forfeit" && due.target === player ? due.mine : undefined;
    const shot = latest.filter(({ target }) => target === player);
    const giveUp = (cell: number): void => goOn(game, cell);
    return (
      waters && (
        <WatersBoard
          key={player}
          title={player === PERSON ? say("web-your-fleet") : waters.name}
          frame={frame}
          waters={mine === undefined ? waters : { ...waters, seen: waters.seen.with(mine, "mine") }}
          latest={mine === undefined ? shot.flatMap(({ cells }) => cells) : [mine]}
          aimed={isTarget ? [...aimed, ...playForm.value.fired] : undefined}
          advice={isTarget ? advice : undefined}
          onCell={isTarget ? aim : isGivingUp ? giveUp : undefined}
        >
          {isTarget && adviser}
        </WatersBoard>
      )
    );
  };
  const order = [...view.waters.keys()].filter((player) => player !== PERSON).concat(PERSON);
  const numbered = moves.map((move, index) => ({ ...move, number: index + 1 }));

  return (
    <>
      <div
        class={`notice turn ${due.kind === "over" && due.won ? "good" : ""}`}
        aria-busy={playing.isBusy.value}
      >
        <div role="status">
          <p class="headline">{question(view, aimed)}</p>
          <p class="latest">{view.refusal ?? news(view)}</p>
        </div>
        {due.kind === "shots" && due.count > 1 && (
          <Button
            label={say("web-fire")}
            look="main"
            isIdle={aimed.length < due.count || isWaiting}
            onPress={() => fire(game, aimed)}
          />
        )}
        {due.kind === "over" && (
          <Button label={say("web-new-game")} look="main" onPress={leaveGame} />
        )}
      </div>
      <div class="pair">{order.map(board)}</div>
      <div class="stack narrow">
        <Fold label={say("web-moves")}>
          <ol class="moves wide">
            {numbered.map(({ number, text }) => (
              <li key={number}>{text}</li>
            ))}
          </ol>
        </Fold>
        <Fold label={say("web-rules")}>
          <Sentences of={view.rules} class="details wide" />
        </Fold>
        <div>
          {due.kind === "over" ? (
            // Until then, the record would give the computer's fleet away.
            <Button
              label={say("web-download-record")}
              icon="download"
              onPress={() => download("seabattle-game.txt", "text/plain", game.record)}
            />
          ) : (
            <GuardedButton
              label={say("web-new-game")}
              warning={say("web-abandon-question")}
              onConfirm={leaveGame}
            />
          )}
        </div>
      </div>
    </>
  );
}
