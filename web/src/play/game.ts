// The game in play: what is kept of it, and its turns.

import { batch } from "@preact/signals";
import * as v from "valibot";
import type { GameView, SavedGame, ShooterName } from "../../generated/engine";
import { isBlank } from "../board/marks.ts";
import { RulesForm, rulesChoiceOf } from "../choices/rules.tsx";
import { Lane } from "../engine/lane.ts";
import { Task } from "../engine/task.ts";
import { newSeed } from "../random.ts";
import { Index, list, maybe, nested, oneOf, text } from "../schema.ts";
import { Stored } from "../store.ts";

export const SHOOTERS = ["random", "diagonal", "density", "best"] as const satisfies ShooterName[];

export const playForm = new Stored(
  "play",
  v.object({
    rules: nested(RulesForm),
    /** The fleet that is being placed. */
    marks: text(),
    shooter: oneOf(SHOOTERS, "density"),
    game: maybe(v.object({ record: v.string(), shooter: oneOf(SHOOTERS, "density") })),
    /** Shots that are fired, and not yet in the record. A reload cannot take them back. */
    fired: list(Index),
  }),
);

export const playing = new Task<GameView>(new Lane());

/** A finished game is not kept, as there is nothing to go on with. */
function kept(view: GameView): GameView {
  const game = view.due.kind === "over" ? undefined : view.game;
  batch(() => {
    // The screen must never see a kept game that is ahead of its view.
    playing.result.value = view;
    playForm.update({ game, fired: view.due.kind === "forfeit" ? playForm.value.fired : [] });
  });
  return view;
}

export function startGame(): void {
  const { rules, marks, shooter } = playForm.value;
  void playing.run(async (ask) => {
    const choice = await rulesChoiceOf(rules);
    // Whoever places nothing gets a random fleet.
    const random = { rules: choice, seed: newSeed() };
    const fleet = {
      rules: choice,
      marks: isBlank(marks) ? await ask("randomFleet", random) : marks,
    };
    return kept(await ask("startGame", { fleet, shooter, seed: newSeed() }));
  });
}

/** Plays any shots that are fired, and shows the game. */
export function goOn(game: SavedGame, forfeit?: number): void {
  const shots = playForm.value.fired;
  void playing.run(async (ask) => kept(await ask("play", { game, shots, forfeit })));
}

export function fire(game: SavedGame, shots: number[]): void {
  playForm.update({ fired: shots });
  goOn(game);
}

export function leaveGame(): void {
  playing.reset();
  playForm.update({ game: undefined, fired: [], marks: "" });
}
