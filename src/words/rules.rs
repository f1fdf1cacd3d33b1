//! A rule set as the sentences that are printed on a page. They follow the rule file.

use itertools::Itertools;

use super::voice::sentence;
use super::{Language, Voice, say};
use crate::board::{Cell, Mark};
use crate::logic::Level;
use crate::rules::{Answers, Clues, Kind, Play, Rules, Shots, Touching, Variant};

/// The cell that shows how shots are called, B4, on any board that has it.
const EXAMPLE: Cell = Cell::new(3, 1);

/// The most cells of a board that is taken to be for the youngest, as that of `mini` is.
const MOST_CELLS_FOR_BEGINNERS: usize = 25;

/// Whom rules are worded for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reader {
    Anyone,
    /// A child of five or so, who gets few words.
    Beginner,
}

impl Reader {
    /// Few words are enough only for the plainest game on a tiny board.
    pub fn of(rules: &Rules) -> Self {
        let is_plain = rules.all_straight()
            && rules.touching == Touching::Never
            && rules.mines == 0
            && rules.play == Play::default();
        let is_tiny = rules.size.area() <= MOST_CELLS_FOR_BEGINNERS;
        if is_plain && is_tiny { Self::Beginner } else { Self::Anyone }
    }

    /// They are enough for no puzzle but the classic one.
    pub fn of_puzzles(puzzles: &[&Clues]) -> Self {
        let is_for_beginners = |clues: &&Clues| {
            clues.variant() == Variant::Classic && Self::of(&clues.rules) == Self::Beginner
        };
        if !puzzles.is_empty() && puzzles.iter().all(is_for_beginners) {
            Self::Beginner
        } else {
            Self::Anyone
        }
    }
}

/// What the rules have to say of the shapes of a fleet's ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum ShipShapes {
    Straight,
    /// Straight, or in a diagonal line.
    Lines,
    Odd,
}

impl ShipShapes {
    pub fn of(rules: &Rules) -> Self {
        let is_line = |kind: &Kind| kind.is_any_line() || kind.size() == 1;
        if rules.all_straight() {
            Self::Straight
        } else if rules.kinds.iter().all(is_line) {
            Self::Lines
        } else {
            Self::Odd
        }
    }
}

impl Voice<'_> {
    /// How ships may lie.
    pub fn placing(&self) -> Vec<String> {
        let Self { language, rules, .. } = self;
        let shapes = match ShipShapes::of(rules) {
            ShipShapes::Straight => say!(language, "rule-straight"),
            ShipShapes::Lines => say!(language, "rule-diagonal"),
            ShipShapes::Odd => say!(language, "rule-shaped"),
        };
        let touching = match rules.touching {
            Touching::Never => say!(language, "rule-never-touch"),
            Touching::Corners => say!(language, "rule-touch-corners"),
            Touching::Freely => say!(language, "rule-touch-freely"),
        };
        let mut sentences = vec![shapes, touching];
        if rules.mines > 0 {
            sentences.push(say!(language, "rule-mines", count = rules.mines));
        }
        sentences
    }

    /// How a game goes. `example` is a shot, as it is called.
    pub fn playing(&self, example: &str) -> Vec<String> {
        [vec![self.shooting(example), self.answering()], self.taking_turns()].concat()
    }

    /// The same for a page that has no room to repeat the answers that its legend shows.
    pub fn playing_briefly(&self, example: &str) -> Vec<String> {
        if self.rules.play.answers != Answers::Plain {
            return self.playing(example);
        }
        [vec![self.shooting(example)], self.taking_turns()].concat()
    }

    fn taking_turns(&self) -> Vec<String> {
        let language = self.language;
        let play = self.rules.play;
        let mut sentences = Vec::new();
        if play.simultaneous {
            sentences.push(say!(language, "rule-simultaneous"));
        }
        if play.hit_shoots_again && play.answers.pooled() {
            sentences.push(say!(language, "rule-again-salvo"));
        } else if play.hit_shoots_again {
            sentences.push(say!(language, "rule-again"));
        } else if !play.simultaneous {
            sentences.push(say!(language, "rule-alternate"));
        }
        if self.rules.mines > 0 {
            sentences.push(say!(language, "rule-mine-hit"));
        }
        sentences
            .push(say!(language, if play.players > 2 { "rule-three-players" } else { "rule-win" }));
        sentences
    }

    fn shooting(&self, example: &str) -> String {
        let language = self.language;
        match self.rules.play.shots {
            Shots::Fixed(count) => say!(language, "rule-shots", count = count, example = example),
            Shots::Afloat => say!(language, "rule-shots-afloat", example = example),
            Shots::ByShip => {
                let guns_of = |(index, kind): (usize, &Kind)| {
                    let name = self.name(index).unwrap_or_else(|| self.kind(index));
                    format!("{name}: {}", kind.shots)
                };
                let guns = self.rules.kinds.iter().enumerate().map(guns_of).join(", ");
                say!(language, "rule-shots-by-ship", example = example, guns = guns)
            }
        }
    }

    fn answering(&self) -> String {
        match self.rules.play.answers {
            Answers::Plain => say!(self.language, "rule-answers-plain"),
            Answers::Named => say!(self.language, "rule-answers-named"),
            Answers::Sizes => say!(self.language, "rule-answers-sizes"),
            Answers::Ships => say!(self.language, "rule-answers-ships"),
        }
    }

    /// All the rules of the plainest game, for a [`Reader::Beginner`].
    pub fn playing_in_few_words(&self, example: &str, is_prefilled: bool) -> Vec<String> {
        let language = self.language;
        let mut sentences = if is_prefilled {
            vec![say!(language, "simple-prefilled")]
        } else {
            vec![say!(language, "simple-draw"), say!(language, "simple-apart")]
        };
        sentences.push(say!(language, "simple-shoot", example = example));
        sentences.push(say!(language, "simple-again"));
        sentences.push(say!(language, "simple-win"));
        sentences
    }

    /// A cell to show how shots are called.
    pub fn example(&self) -> String {
        let row = EXAMPLE.row.min(self.rules.size.height() - 1);
        let col = EXAMPLE.col.min(self.rules.size.width() - 1);
        self.labels.cell(Cell::new(row, col))
    }

    /// The rules of some solo puzzles of one variant, whose ships lie as those of this voice do.
    pub fn solo(&self, puzzles: &[&Clues], reader: Reader) -> Vec<String> {
        let language = self.language;
        let mut sentences = match reader {
            Reader::Beginner => {
                vec![say!(language, "simple-find"), say!(language, "simple-tallies")]
            }
            Reader::Anyone => {
                vec![say!(language, "solo-find"), language.clue_rule(puzzles[0].variant())]
            }
        };
        if puzzles.iter().any(|clues| has_hidden_tally(clues)) {
            sentences.push(say!(language, "solo-hidden-tally"));
        }
        if puzzles.iter().any(|clues| has_cell_without_piece(clues)) {
            sentences.push(say!(language, "solo-any-piece"));
        }
        if reader == Reader::Beginner {
            sentences.push(say!(language, "simple-apart"));
        } else {
            sentences.extend(self.placing());
            sentences.push(say!(language, "solo-water"));
        }
        sentences
    }
}

fn has_hidden_tally(clues: &Clues) -> bool {
    clues.variant().has_tallies() && clues.size().lines().any(|line| clues.tally(line).is_none())
}

/// Whether it is a Retrograde puzzle with an empty cell, which its rules must then explain.
fn has_cell_without_piece(clues: &Clues) -> bool {
    let is_empty =
        |cell| clues.backdrop().piece(cell).is_none() && clues.givens[cell] == Mark::Unknown;
    clues.variant() == Variant::Retrograde && clues.size().cells().any(is_empty)
}

impl Language {
    /// What a variant is called on a page.
    pub(crate) fn variant_title(&self, variant: Variant) -> String {
        match variant {
            Variant::Classic => say!(self, "variant-classic"),
            Variant::Digital => say!(self, "variant-digital"),
            Variant::Minesweeper => say!(self, "variant-minesweeper"),
            Variant::Retrograde => say!(self, "variant-retrograde"),
        }
    }

    /// What a level is called in a heading.
    pub(crate) fn level_title(&self, level: Level) -> String {
        sentence(&self.level(level))
    }

    /// What the clues of a variant mean.
    pub(crate) fn clue_rule(&self, variant: Variant) -> String {
        match variant {
            Variant::Classic => say!(self, "solo-tallies"),
            Variant::Digital => say!(self, "solo-digital"),
            Variant::Minesweeper => say!(self, "solo-minesweeper"),
            Variant::Retrograde => say!(self, "solo-retrograde"),
        }
    }
}
