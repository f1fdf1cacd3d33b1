// The fields of the Print screen: the common ones in view, and the rest folded away.

import type { JSX } from "preact";
import type { GameName, RosterView } from "../../generated/engine";
import type { MessageId } from "../../generated/messages.ts";
import { LevelField, VariantField } from "../choices/puzzles.tsx";
import { RosterFields } from "../choices/roster.tsx";
import { AboutRules, MoreRulesFields, RuleSetField, SizeField } from "../choices/rules.tsx";
import type { Task } from "../engine/task.ts";
import { MOST_SEED } from "../random.ts";
import { Count, FileField, Fold, Select, storedFields, Text, Toggle } from "../ui/fields.tsx";
import { say } from "../words.ts";
import {
  ANSWERS,
  gameOf,
  HANDOUTS,
  hasLabels,
  hasTallies,
  LAYOUTS,
  OTHER_GAMES,
  printForm,
  rulesKeyOf,
  WAYS_UP,
} from "./form.ts";

/** Past this, the engine's own limits speak first, and say what to do. */
const MANY = 99_999;

const PAPERS: Record<string, string> = {
  a4: "A4",
  letter: "Letter",
  a5: "A5",
  a3: "A3",
  legal: "Legal",
  "6x9in": "6 × 9 in",
};
const PER_PAGE = [0, 1, 2, 4, 6, 9, 12];

const GAME_NAMES: Record<GameName, MessageId> = {
  "sea-battle": "page-title",
  tanks: "tanks-title",
  "tic-tac-toe": "three-title",
  "five-in-a-row": "five-title",
  "alphabet-race": "race-title",
  coordinates: "web-game-coordinates",
  tournament: "tournament-title",
};

function CommonPuzzleFields(): JSX.Element {
  const field = storedFields(printForm);
  const { kind } = printForm.value;
  const count = { puzzles: "count", book: "bookCount" } as const;
  return (
    <>
      {kind === "puzzles" || kind === "book" ? (
        <Count label={say("web-puzzle-count")} least={1} most={MANY} {...field(count[kind])} />
      ) : (
        <Count label={say("web-per-pupil")} least={1} most={MANY} {...field("perPupil")} />
      )}
      <LevelField {...field(kind === "book" ? "bookLevel" : "level")} />
      <SizeField {...field("puzzleRules")} />
      <VariantField {...field("variant")} />
      {kind === "class" && <Toggle label={say("web-same")} {...field("same")} />}
      {kind === "book" && (
        <>
          <Text label={say("web-title")} {...field("title")} />
          <Text label={say("web-author")} {...field("author")} />
        </>
      )}
    </>
  );
}

function MorePuzzleFields(): JSX.Element {
  const field = storedFields(printForm);
  const { kind, variant } = printForm.value;
  return (
    <>
      <Select
        label={say("web-per-page")}
        options={PER_PAGE}
        nameOf={(count) => (count === 0 ? say("web-automatic") : String(count))}
        {...field("perPage")}
      />
      <Select
        label={say("web-answers")}
        options={ANSWERS}
        nameOf={(answers) => say(`web-answers-${answers}`)}
        {...field("answers")}
      />
      {kind === "book" ? (
        <Text label={say("web-imprint")} lines={2} {...field("imprint")} />
      ) : (
        <Toggle label={say("web-lesson")} {...field("lesson")} />
      )}
      {kind === "class" && <Toggle label={say("web-show-level")} {...field("showsLevel")} />}
      <RuleSetField forPuzzles {...field("puzzleRules")} />
      <Count label={say("web-extra-givens")} least={0} most={MANY} {...field("extraGivens")} />
      {hasTallies(printForm.value) && (
        <Count
          label={say("web-hidden-tallies")}
          least={0}
          most={MANY}
          {...field("hiddenTallies")}
        />
      )}
      {variant === "digital" && (
        <Count label={say("web-largest-digit")} least={2} most={9} {...field("largestDigit")} />
      )}
    </>
  );
}

function CommonSheetFields({ game }: { game: GameName }): JSX.Element {
  const field = storedFields(printForm);
  const isForClass = printForm.value.kind === "class";
  const copies = say(game === "tournament" ? "web-copies" : "web-pages");
  return (
    <>
      {!isForClass && <Count label={copies} least={1} most={MANY} {...field("copies")} />}
      {rulesKeyOf(printForm.value) && (
        <>
          <Select
            label={say("web-layout")}
            options={LAYOUTS}
            nameOf={(layout) => say(`web-layout-${layout}`)}
            {...field("layout")}
          />
          <RuleSetField {...field("gameRules")} />
          <SizeField {...field("gameRules")} />
          <AboutRules {...field("gameRules")} />
        </>
      )}
      {game === "coordinates" && (
        <Toggle label={say("web-four-quadrants")} {...field("fourQuadrants")} />
      )}
      {game === "alphabet-race" && (
        <Count label={say("web-players")} least={2} most={8} {...field("racers")} />
      )}
      {game === "tournament" && !isForClass && (
        <Count label={say("web-players")} least={2} most={128} {...field("players")} />
      )}
      {game === "tournament" && <Toggle label={say("web-knock-out")} {...field("knockOut")} />}
    </>
  );
}

function MoreFields(): JSX.Element {
  const field = storedFields(printForm);
  const game = gameOf(printForm.value);
  const rulesKey = rulesKeyOf(printForm.value);
  const isBook = printForm.value.kind === "book";
  const paper = field(isBook ? "bookPaper" : "paper");
  return (
    <Fold label={say("web-more")}>
      {!isBook && <Text label={say("web-title")} {...field("title")} />}
      <Select
        label={say("web-paper")}
        options={Object.keys(PAPERS)}
        nameOf={(name) => PAPERS[name] ?? (name || "A4")}
        {...paper}
      />
      {!isBook && (
        <Select
          label={say("web-way-up")}
          options={WAYS_UP}
          nameOf={(way) => say(`web-${way}`)}
          {...field("wayUp")}
        />
      )}
      <Toggle label={say("web-large-print")} {...field("largePrint")} />
      {!game && <MorePuzzleFields />}
      {rulesKey === "gameRules" && (
        <>
          <Toggle label={say("web-shot-log")} {...field("log")} />
          <Toggle label={say("web-prefill")} {...field("prefill")} />
        </>
      )}
      {game === "sea-battle" && <Toggle label={say("web-pictures")} {...field("pictures")} />}
      {rulesKey && !isBook && <Toggle label={say("web-photo-marks")} {...field("photoMarks")} />}
      {rulesKey && <MoreRulesFields {...field(rulesKey)} />}
      {hasLabels(printForm.value) && (
        <>
          <Text label={say("web-col-labels")} {...field("colLabels")} />
          <Text label={say("web-row-labels")} {...field("rowLabels")} />
        </>
      )}
      <Text label={say("web-own-paper")} {...paper} />
      {rulesKey && (
        <Count label={say("web-seed")} least={0} most={MOST_SEED} isWide {...field("seed")} />
      )}
      <FileField label={say("web-font")} {...field("font")} />
    </Fold>
  );
}

export function Choices({ roster }: { roster: Task<RosterView> }): JSX.Element {
  const field = storedFields(printForm);
  const { kind } = printForm.value;
  const game = gameOf(printForm.value);
  return (
    <div class="fields">
      {kind === "class" && (
        <>
          <RosterFields reading={roster} example={say("web-roster-hint")} {...field("roster")} />
          <div class="wide">
            <Select
              label={say("web-handout")}
              options={HANDOUTS}
              nameOf={(handout) => say(`web-handout-${handout}`)}
              {...field("handout")}
            />
          </div>
        </>
      )}
      {kind === "games" && (
        <Select
          label={say("web-game")}
          options={OTHER_GAMES}
          nameOf={(name) => say(GAME_NAMES[name])}
          {...field("game")}
        />
      )}
      {game ? <CommonSheetFields game={game} /> : <CommonPuzzleFields />}
      <MoreFields />
    </div>
  );
}
