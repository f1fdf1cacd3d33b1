// The choices of the Print screen, and the order that they make.

import * as v from "valibot";
import type {
  Answers,
  Contents,
  GameName,
  LayoutName,
  PrintOrder,
  WayUp,
} from "../../generated/engine";
import { LEVELS, VARIANTS } from "../choices/puzzles.tsx";
import { RosterForm, rosterSourceOf } from "../choices/roster.tsx";
import { RulesForm, rulesChoiceOf } from "../choices/rules.tsx";
import { KeptFile, load } from "../files.ts";
import { regionalPaper } from "../preferences.ts";
import { newSeed } from "../random.ts";
import { flag, maybe, nested, oneOf, text, whole } from "../schema.ts";
import { Stored } from "../store.ts";

export const KINDS = ["sheets", "puzzles", "class", "book", "games"] as const;
export const HANDOUTS = ["puzzles", "sheets", "tournament"] as const;
export const LAYOUTS = ["flat", "halves", "screen"] as const satisfies LayoutName[];
export const WAYS_UP = ["automatic", "portrait", "landscape"] as const satisfies WayUp[];
export const ANSWERS = ["follow", "apart", "none"] as const satisfies Answers[];
export const OTHER_GAMES = [
  "tanks",
  "tic-tac-toe",
  "five-in-a-row",
  "alphabet-race",
  "coordinates",
  "tournament",
] as const satisfies GameName[];

/** The choices that a link holds. None of them is a place for a person's name. */
export const SharedChoices = v.object({
  kind: oneOf(KINDS, "puzzles"),
  seed: whole(newSeed),
  paper: v.fallback(v.string(), regionalPaper),
  wayUp: oneOf(WAYS_UP, "automatic"),
  largePrint: flag(),
  photoMarks: flag(true),

  copies: whole(1),
  layout: oneOf(LAYOUTS, "flat"),
  log: flag(),
  prefill: flag(),
  pictures: flag(),

  count: whole(4),
  level: oneOf(LEVELS, "medium"),
  variant: oneOf(VARIANTS, "classic"),
  /** 0 leaves it to the layout. */
  perPage: whole(0),
  answers: oneOf(ANSWERS, "follow"),
  lesson: flag(),
  extraGivens: whole(0),
  hiddenTallies: whole(0),
  largestDigit: whole(9),

  handout: oneOf(HANDOUTS, "puzzles"),
  perPupil: whole(1),
  same: flag(),
  showsLevel: flag(),

  bookCount: whole(40),
  bookLevel: oneOf(LEVELS, "mixed"),
  bookPaper: text("6x9in"),

  game: oneOf(OTHER_GAMES, "tanks"),
  racers: whole(2),
  players: whole(8),
  knockOut: flag(),
  fourQuadrants: flag(),
});

const PrintForm = v.object({
  ...SharedChoices.entries,
  // Many rule sets have no puzzles, so the two are chosen apart.
  gameRules: nested(RulesForm),
  puzzleRules: nested(RulesForm),
  roster: nested(RosterForm),
  title: text(),
  author: text(),
  imprint: text(),
  colLabels: text(),
  rowLabels: text(),
  font: maybe(KeptFile),
});
export type PrintForm = v.InferOutput<typeof PrintForm>;

export const printForm = new Stored("print", PrintForm);

/** The game whose sheets are printed; nothing for puzzles. */
export function gameOf({ kind, handout, game }: PrintForm): GameName | undefined {
  const games = { puzzles: undefined, sheets: "sea-battle", tournament: "tournament" } as const;
  if (kind === "class") {
    return games[handout];
  }
  return kind === "games" ? game : games[kind === "book" ? "puzzles" : kind];
}

/** Which of the form's rules apply; nothing for a game that has no fleet. */
export function rulesKeyOf(form: PrintForm): "gameRules" | "puzzleRules" | undefined {
  const game = gameOf(form);
  if (game === undefined) {
    return "puzzleRules";
  }
  return game === "sea-battle" || game === "coordinates" ? "gameRules" : undefined;
}

/** For a class, how many puzzles each pupil gets. */
export function puzzleCountOf(form: PrintForm): number {
  if (form.kind === "class") {
    return form.perPupil;
  }
  return form.kind === "book" ? form.bookCount : form.count;
}

export function hasTallies({ variant }: PrintForm): boolean {
  return variant === "classic" || variant === "digital";
}

/** Whether the rows and columns can be given labels of one's own. */
export function hasLabels(form: PrintForm): boolean {
  return rulesKeyOf(form) !== undefined && gameOf(form) !== "coordinates";
}

function sheetsOf(form: PrintForm, game: GameName): Contents {
  const { copies, layout, log, pictures, knockOut, fourQuadrants } = form;
  const prefill = form.prefill ? form.seed : undefined;
  const players = game === "alphabet-race" ? form.racers : form.players;
  return {
    sheets: { game, copies, layout, log, prefill, pictures, players, knockOut, fourQuadrants },
  };
}

function puzzlesOf(form: PrintForm): Contents {
  const { kind, variant, extraGivens, seed, answers, lesson, author, imprint } = form;
  const recipe = {
    count: puzzleCountOf(form),
    level: kind === "book" ? form.bookLevel : form.level,
    variant,
    largestDigit: variant === "digital" ? form.largestDigit : undefined,
    hiddenTallies: hasTallies(form) ? form.hiddenTallies : 0,
    extraGivens,
    sameForAll: form.same,
    seed,
  };
  const booklet = {
    perPage: form.perPage || undefined,
    answers,
    lesson,
    showsLevel: kind === "class" && form.showsLevel,
    book: kind === "book" ? { author, imprint } : undefined,
  };
  return { puzzles: { recipe, booklet } };
}

/** A choice that is out of view has no effect. */
export async function orderOf(form: PrintForm): Promise<PrintOrder> {
  const game = gameOf(form);
  const rulesKey = rulesKeyOf(form);
  const isBook = form.kind === "book";
  return {
    contents: game ? sheetsOf(form, game) : puzzlesOf(form),
    rules: await rulesChoiceOf(rulesKey ? form[rulesKey] : v.parse(RulesForm, {})),
    roster: form.kind === "class" ? await rosterSourceOf(form.roster) : undefined,
    look: {
      paper: isBook ? form.bookPaper : form.paper,
      wayUp: isBook ? "automatic" : form.wayUp,
      title: form.title,
      largePrint: form.largePrint,
      photoMarks: form.photoMarks,
      colLabels: hasLabels(form) ? form.colLabels : "",
      rowLabels: hasLabels(form) ? form.rowLabels : "",
      font: form.font && (await load(form.font)),
    },
  };
}
