//! The small boards of a lesson, and the fixed series of puzzles on them.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::board::{Labels, Size};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Level, Step};
use crate::print::Worked;
use crate::puzzle::{Generated, Generator, LARGEST_DIGITS, Puzzle, Recipe};
use crate::rules::{Kind, Rules};
use crate::words::Language;

/// The side of the board that is worked through: small enough for a diagram beside every step.
const WALK_SIDE: usize = 5;
/// That for the techniques, which is the smallest to have puzzles of every level.
const TECHNIQUES_SIDE: usize = 6;
/// So many steps fill whole rows of three, and fit on one page with the rules.
const WALK_STEPS: [usize; 2] = [6, 9];
/// The walk shows most of the easy techniques if it has so many.
const WALK_TECHNIQUES: usize = 4;
/// It is the best of so many puzzles: enough to have a short and varied one among them.
const WALK_CANDIDATES: u64 = 150;
/// With more lines that have no ship, most steps would only cross those out.
const MOST_EMPTY_LINES: usize = 3;
/// A lesson's fleet of odd shapes has no more cells than the usual one of the bigger board.
const MOST_SHAPED_CELLS: usize = 10;

/// A series of puzzles on one board.
struct Series {
    generator: Generator,
    labels: Labels,
}

impl Series {
    fn new(rules: &Rules, recipe: &Recipe, language: &Language) -> Result<Self> {
        let generator = Generator::new(rules, recipe.clone(), Deadline::NEVER)?;
        Ok(Self { generator, labels: language.labels().on(rules.size)? })
    }

    fn worked(&self, level: Level, item: u64) -> Result<Worked> {
        let Generated { puzzle, solution, walk } =
            self.generator.generate(level, 0, item, Deadline::NEVER)?;
        Ok(Worked { clues: puzzle.clues, solution, labels: self.labels.clone(), steps: walk.steps })
    }
}

pub(super) struct Practice {
    walks: Series,
    techniques: Series,
}

impl Practice {
    /// Like these puzzles of one family: with their variant, their digits and their shapes.
    pub fn for_puzzles(puzzles: &[&Puzzle], language: &Language) -> Result<Self> {
        let variant = puzzles[0].clues.variant();
        let recipe = Recipe { variant, largest_digit: largest_digit(puzzles), ..Recipe::default() };
        if let Some(shaped) = Self::of_shapes(puzzles[0].rules(), &recipe, language) {
            return Ok(shaped);
        }
        let on = |side| {
            Series::new(&Rules::classic().with_size(Size::new(side, side)?)?, &recipe, language)
        };
        Ok(Self { walks: on(WALK_SIDE)?, techniques: on(TECHNIQUES_SIDE)? })
    }

    /// `None` if the ships are straight, or too big for a small board.
    fn of_shapes(rules: &Rules, recipe: &Recipe, language: &Language) -> Option<Self> {
        let size = Size::new(TECHNIQUES_SIDE, TECHNIQUES_SIDE).ok()?;
        let small = Rules::new(rules.name(), size, few_ships(rules)?).ok()?;
        let series = || Series::new(&small, recipe, language).ok();
        let practice = Self { walks: series()?, techniques: series()? };
        practice.walks.worked(Level::Easy, 0).is_ok().then_some(practice)
    }

    /// Of the easy puzzles with few empty lines, the nearest to the right length, and then the most varied.
    pub fn first_walk(&self) -> Result<Worked> {
        let shortfall = |worked: &Worked| {
            let techniques = worked.steps.iter().map(Step::technique).unique().count();
            let clues = &worked.clues;
            let zeros = clues.size().lines().filter(|&line| clues.tally(line) == Some(0)).count();
            let steps = worked.steps.len();
            let misfit = WALK_STEPS.into_iter().map(|wanted| steps.abs_diff(wanted)).min();
            (
                zeros.saturating_sub(MOST_EMPTY_LINES),
                misfit,
                Reverse(techniques.min(WALK_TECHNIQUES)),
                steps,
            )
        };
        let first = self.walks.worked(Level::Easy, 0)?;
        let others =
            (1..WALK_CANDIDATES).map_while(|item| self.walks.worked(Level::Easy, item).ok());
        Ok(others.fold(first, |best, other| std::cmp::min_by_key(best, other, shortfall)))
    }

    /// Puzzles of a level, for as long as the board has any.
    pub fn puzzles(&self, level: Level) -> impl Iterator<Item = Worked> {
        (0..).map_while(move |item| self.techniques.worked(level, item).ok())
    }
}

/// The largest digit of Digital puzzles, to which their lesson keeps too.
fn largest_digit(puzzles: &[&Puzzle]) -> Option<u8> {
    let digits = puzzles.iter().filter_map(|puzzle| puzzle.digits());
    let largest = digits.flat_map(|digits| digits.rows().flatten()).copied().max()?;
    Some(largest.max(*LARGEST_DIGITS.start()))
}

/// One ship each of the smallest odd kind and of the smallest others. `None` if there is no odd kind
/// that is small enough.
fn few_ships(rules: &Rules) -> Option<Vec<Kind>> {
    let smallest_first = rules.kinds.iter().rev();
    let odd = smallest_first.clone().find(|kind| !kind.is_straight())?;
    let mut kinds = Vec::new();
    let mut cells = 0;
    for kind in [odd].into_iter().chain(smallest_first.filter(|&kind| kind != odd)) {
        cells += kind.size();
        if cells > MOST_SHAPED_CELLS {
            break;
        }
        kinds.push(Kind { count: 1, ..kind.clone() });
    }
    (!kinds.is_empty()).then_some(kinds)
}
