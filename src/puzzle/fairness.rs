//! What a generated puzzle keeps to, so that a level means one amount of work.

use std::ops::RangeInclusive;

use super::recipe::Recipe;
use crate::logic::{LONGEST_EXPERT_STEP, Level, Walk};
use crate::rules::{Rules, Variant};

/// The caps of one level on the classic board, for every variant.
struct Caps {
    suppositions: usize,
    /// In characters.
    longest_step: usize,
}

impl Caps {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { suppositions: 0, longest_step: 200 },
            Level::Medium => Self { suppositions: 0, longest_step: 260 },
            Level::Hard => Self { suppositions: 3, longest_step: 400 },
            Level::Expert => Self { suppositions: 8, longest_step: LONGEST_EXPERT_STEP },
            Level::Master | Level::Search => Self { suppositions: 16, longest_step: 1500 },
        }
    }
}

/// The most effort of a level on the classic board. The least is one more than the most of the level
/// below. Each band holds the commonest efforts of its level, so that few puzzles are thrown away,
/// and above easy none ends at more than 2.5 times its start.
fn most_effort_on_classic_board(variant: Variant, level: Level) -> f64 {
    let [easy, medium, hard, expert, master] = match variant {
        Variant::Classic => [38, 62, 125, 310, 775],
        Variant::Digital => [62, 105, 200, 500, 1250],
        Variant::Minesweeper => [48, 95, 165, 410, 1025],
        Variant::Retrograde => [36, 72, 170, 425, 1060],
    };
    f64::from(match level {
        Level::Easy => easy,
        Level::Medium => medium,
        Level::Hard => hard,
        Level::Expert => expert,
        Level::Master | Level::Search => master,
    })
}

/// How many cells of the classic board may be open at the first supposition of a hard or an expert
/// puzzle. With more, a solver has too many to try, and most such puzzles pass some other limit.
const CLASSIC_OPEN: usize = 32;
/// The same for the usual expert puzzle, whose attempts too often end too easy with 32, and too long
/// with 38. With hidden tallies or bent ships, this many would take up to a third longer.
const USUAL_EXPERT_OPEN: usize = 35;
const CLASSIC_CELLS: usize = 100;

/// On a bigger board, the same share of the cells may be open.
fn most_open(rules: &Rules, recipe: &Recipe, level: Level) -> usize {
    let cells = rules.size.area();
    if recipe.variant != Variant::Classic || level >= Level::Master {
        return cells;
    }
    let is_usual_expert = level == Level::Expert && recipe.is_usual(rules);
    let on_classic_board = if is_usual_expert { USUAL_EXPERT_OPEN } else { CLASSIC_OPEN };
    on_classic_board * cells.max(CLASSIC_CELLS) / CLASSIC_CELLS
}

/// The lines and the ship cells of the classic board, together.
const CLASSIC_BULK: f64 = 40.0;
/// Its ships and its kinds of ship, together.
const CLASSIC_FLEET_LIST: f64 = 14.0;
const CLASSIC_SIDE: f64 = 10.0;
/// The usual effort of the easy steps on the classic board. Every level has to take them.
const CLASSIC_ROUTINE: f64 = 32.0;
/// The breadth of 15×15. On a broader board, a Digital puzzle has more givens rather than harder sums.
const BROADEST_DIGITAL: f64 = 1.25;

/// How a board compares with the classic one, for which both figures are 1.
#[derive(Clone, Copy)]
struct Scale {
    /// How many steps there are. From 5×5 to 20×20, the easy ones go with the lines and ship cells;
    /// in Retrograde, with the ships and their kinds.
    steps: f64,
    /// How far the eye has to travel: half way between 1 and the ratio of the sides.
    breadth: f64,
}

impl Scale {
    fn of(rules: &Rules, variant: Variant) -> Self {
        let steps = match variant {
            Variant::Retrograde => {
                (rules.ship_count() + rules.kinds.len()) as f64 / CLASSIC_FLEET_LIST
            }
            _ => (rules.size.lines().count() + rules.cell_count()) as f64 / CLASSIC_BULK,
        };
        let side = (rules.size.area() as f64).sqrt();
        Self { steps, breadth: f64::midpoint(1.0, side / CLASSIC_SIDE) }
    }

    /// The harder steps take longer to find on a broad board, and in Digital so do the easy ones, which
    /// go through the digits of a line. From 5×5 to 30×30, these ways to grow keep the usual puzzle of
    /// each level within its band.
    fn most_effort(self, variant: Variant, level: Level) -> u32 {
        let classic = most_effort_on_classic_board(variant, level);
        let thinking = classic - CLASSIC_ROUTINE;
        let broadened = match variant {
            Variant::Classic | Variant::Retrograde => {
                CLASSIC_ROUTINE + self.breadth.sqrt() * thinking
            }
            Variant::Minesweeper => CLASSIC_ROUTINE + self.breadth * thinking,
            Variant::Digital => self.breadth.min(BROADEST_DIGITAL) * classic,
        };
        (self.steps * broadened).round() as u32
    }
}

/// The limits of one level on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fairness {
    pub effort: RangeInclusive<u32>,
    pub suppositions: usize,
    pub longest_step: usize,
    /// The cells that may still be open when the first supposition is needed.
    pub most_open: usize,
}

/// By how much an explanation misses its limits, the weightiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Miss {
    extra_suppositions: usize,
    extra_length: usize,
    extra_effort: u32,
    lacking_effort: u32,
}

impl Fairness {
    pub fn new(rules: &Rules, recipe: &Recipe, level: Level) -> Self {
        let variant = recipe.variant;
        let scale = Scale::of(rules, variant);
        let classic = Caps::of(level);
        // A small board keeps the classic caps, as its band already leaves little room.
        let grown = |cap: usize, by: f64| (cap as f64 * by.max(1.0)).round() as usize;
        let least_effort = level.below().map_or(0, |below| scale.most_effort(variant, below)) + 1;
        Self {
            effort: least_effort..=scale.most_effort(variant, level),
            suppositions: grown(classic.suppositions, scale.steps),
            longest_step: grown(classic.longest_step, scale.breadth),
            most_open: most_open(rules, recipe, level),
        }
    }

    pub fn miss(&self, walk: &Walk) -> Miss {
        let effort = walk.effort();
        Miss {
            extra_suppositions: walk.suppositions().saturating_sub(self.suppositions),
            extra_length: walk.longest_step().saturating_sub(self.longest_step),
            extra_effort: effort.saturating_sub(*self.effort.end()),
            lacking_effort: self.effort.start().saturating_sub(effort),
        }
    }
}

impl Miss {
    /// For an explanation that was given up. It ranks last, as a step that is too long to follow spoils
    /// a puzzle more than a few steps too many do.
    pub const UNKNOWN: Self = Self {
        extra_suppositions: usize::MAX,
        extra_length: 0,
        extra_effort: 0,
        lacking_effort: 0,
    };

    pub fn is_fair(self) -> bool {
        self == Self::default()
    }

    pub fn weight(self) -> Weight {
        if self.is_fair() {
            Weight::Fair
        } else if (Self { lacking_effort: 0, ..self }).is_fair() {
            Weight::TooEasy
        } else {
            Weight::TooHard
        }
    }
}

/// Which way a puzzle misses its limits, if it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    TooEasy,
    Fair,
    TooHard,
}
