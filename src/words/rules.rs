//! A rule set as the sentences that are printed on a page. They follow the rule file.

use itertools::Itertools;

use super::{Language, Voice, say};
use crate::board::{Cell, Mark};
use crate::rules::{Answers, Clues, Kind, Shots, Touching, Variant};

/// The cell that shows how shots are called, B4, on any board that has it.
const EXAMPLE: Cell = Cell::new(3, 1);

impl Voice<'_> {
    /// How ships may lie.
    pub fn placing(&self) -> Vec<String> {
        let Self { language, rules, .. } = self;
        let is_line = |kind: &Kind| kind.is_any_line() || kind.size() == 1;
        let shapes = if rules.all_straight() {
            say!(language, "rule-straight")
        } else if rules.kinds.iter().all(is_line) {
            say!(language, "rule-diagonal")
        } else {
            say!(language, "rule-shaped")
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
        let language = self.language;
        let play = self.rules.play;
        let mut sentences = vec![self.shooting(example), self.answering()];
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

    /// A cell to show how shots are called.
    pub fn example(&self) -> String {
        let row = EXAMPLE.row.min(self.rules.size.height() - 1);
        let col = EXAMPLE.col.min(self.rules.size.width() - 1);
        self.labels.cell(Cell::new(row, col))
    }

    /// The rules of a solo puzzle, for a page that has waves or none.
    pub fn solo(&self, clues: &Clues, has_waves: bool) -> Vec<String> {
        let language = self.language;
        let mut sentences = vec![say!(language, "solo-find"), language.clue_rule(clues.variant())];
        if has_cell_without_piece(clues) {
            sentences.push(say!(language, "solo-any-piece"));
        }
        sentences.extend(self.placing());
        sentences.push(if has_waves {
            say!(language, "solo-givens")
        } else {
            say!(language, "solo-water")
        });
        sentences
    }
}

/// Whether a puzzle's rules say what waves are: always the classic ones, and a variant's only if it
/// shows some. A Minesweeper number has none under it.
pub(crate) fn explains_waves(clues: &Clues) -> bool {
    clues.variant() == Variant::Classic
        || clues.givens_without_numbers().iter().any(|(_, &mark)| mark == Mark::Water)
}

/// Whether it is a Retrograde puzzle with an empty cell, which its rules must then explain.
pub(crate) fn has_cell_without_piece(clues: &Clues) -> bool {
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
