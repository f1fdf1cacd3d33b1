//! What each sign means in one grid. It is learnt from the signs that the pupil has used, and never
//! from what would make the fleet legal or the answer right.

mod named;
#[cfg(test)]
mod tests;

use super::sign::{ROUND, Sign};
use super::spread::Spread;
use crate::board::{Cell, Grid, Mark};
pub(crate) use named::NamedMarks;
use named::{names, signs_like};

/// What a sign, or a cell, stands for: ship, water or mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Sure(Mark),
    /// With the likelier mark.
    Unsure(Mark),
}

const SHIP: Meaning = Meaning::Sure(Mark::Ship);
const WATER: Meaning = Meaning::Sure(Mark::Water);
const MINE: Meaning = Meaning::Sure(Mark::Mine);
const MAYBE_SHIP: Meaning = Meaning::Unsure(Mark::Ship);
const MAYBE_WATER: Meaning = Meaning::Unsure(Mark::Water);

impl Meaning {
    pub fn mark(self) -> Mark {
        match self {
            Self::Sure(mark) | Self::Unsure(mark) => mark,
        }
    }

    pub fn is_unsure(self) -> bool {
        matches!(self, Self::Unsure(_))
    }
}

/// What is known of a grid before it is looked at.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    /// The cells of the whole fleet.
    pub fleet_cells: usize,
    pub longest_ship: usize,
    pub mines: usize,
    /// Whether it is a puzzle, in which a pupil may begin with the water.
    pub is_puzzle: bool,
    pub named: NamedMarks<'a>,
}

const SLIGHT: &[Sign] = &[Sign::Dot, Sign::Line];

/// A sign in fewer cells than this may be a slip of the pen, or of the network.
pub(super) const HABIT: usize = 3;
/// With so many, a sign is no way to draw the one-cell ships alone, or any one ship.
pub(super) const MANY: usize = 6;
/// Signs in fewer than one in so many of the fleet's cells do not show how ships are drawn: they may
/// be blots, or mistakes that were scribbled over.
const TELLING_PART: usize = 4;
/// In a puzzle, marks in fewer than one in so many of the fleet's cells may be the first
/// water that was found.
const FAR_ENOUGH_PART: usize = 2;
/// A sign in over so many times the cells that the ships or mines have stands for something else too.
const CROWD: f32 = 1.5;

pub(super) struct Key<'a> {
    setting: Setting<'a>,
    /// The signs of the cells that are not printed.
    used: Vec<Sign>,
    /// Whether the crosses and rings of a puzzle are spread as water is, and as ships are not.
    has_sea_of_marks: bool,
    /// The same of its dots and lines.
    has_sea_of_dots: bool,
    /// The same of its lines alone.
    has_sea_of_lines: bool,
    /// `None` while a meaning is still open.
    meanings: [Option<Meaning>; Sign::ALL.len()],
}

impl<'a> Key<'a> {
    /// The `signs` of printed cells are passed over. Each step settles some of the signs that those
    /// before it left open.
    pub fn learn(setting: Setting<'a>, signs: &Grid<Sign>, givens: &Grid<Mark>) -> Self {
        let is_open = |cell: Cell| givens[cell] == Mark::Unknown;
        let is_sea_of = |kinds: &[Sign]| {
            let spread = Spread::of(givens, |cell| kinds.contains(&signs[cell]));
            setting.is_puzzle && spread.looks_like_sea(setting.longest_ship)
        };
        let open = signs.iter().filter(|&(cell, _)| is_open(cell));
        let mut key = Self {
            setting,
            used: open.map(|(_, &sign)| sign).collect(),
            has_sea_of_marks: is_sea_of(&[Sign::Cross, Sign::Ring, Sign::Circle]),
            has_sea_of_dots: is_sea_of(SLIGHT),
            has_sea_of_lines: is_sea_of(&[Sign::Line]),
            meanings: [None; _],
        };
        key.settle_mines();
        key.settle_named();
        key.settle(&[Sign::Nothing, Sign::Cancelled], WATER);
        key.settle(&[Sign::Shading, Sign::Outline], SHIP);
        key.settle(&[Sign::Unclear], MAYBE_WATER);
        if key.shows_ships() {
            key.settle_beside_ships();
        } else {
            key.settle_without_ships();
        }
        key
    }

    pub fn meaning(&self, sign: Sign) -> Meaning {
        self.meanings[sign as usize].unwrap_or(MAYBE_WATER)
    }

    /// Whether the user has said that this sign is water.
    pub fn is_named_water(&self, sign: Sign) -> bool {
        names(self.setting.named.water, sign)
    }

    /// Whether the two keys are sure of opposite meanings for a sign that the grid has.
    pub fn contradicts(&self, other: &Self) -> bool {
        self.used.iter().any(|&sign| match (self.meaning(sign), other.meaning(sign)) {
            (Meaning::Sure(one), Meaning::Sure(another)) => one != another,
            _ => false,
        })
    }

    /// A character for the user to name, if that would settle many cells at once.
    pub fn open_mark(&self) -> Option<char> {
        let is_open = |&&sign: &&Sign| {
            let is_named = names(self.setting.named.ship, sign) || self.is_named_water(sign);
            self.meaning(sign).is_unsure() && !is_named
        };
        let cells = |&mark: &char| {
            self.used.iter().filter(is_open).filter(|sign| signs_like(mark).contains(sign)).count()
        };
        // Of marks that are equally common, the last counts as the greatest.
        let marks = ['-', '.', '/', 'A', 'o', 'x'].into_iter();
        marks.filter(|mark| cells(mark) >= MANY).max_by_key(cells)
    }

    fn settle(&mut self, signs: &[Sign], meaning: Meaning) {
        for &sign in signs {
            self.meanings[sign as usize].get_or_insert(meaning);
        }
    }

    fn count(&self, signs: &[Sign]) -> usize {
        self.used.iter().filter(|sign| signs.contains(sign)).count()
    }

    /// The cells with one of these signs, as far as their meanings are open.
    fn count_open(&self, signs: &[Sign]) -> usize {
        let is_open = |sign: &&Sign| self.meanings[**sign as usize].is_none();
        self.used.iter().filter(is_open).filter(|sign| signs.contains(sign)).count()
    }

    fn ship_cells(&self) -> usize {
        self.used.iter().filter(|&&sign| self.meaning(sign) == SHIP).count()
    }

    fn is_telling(&self, cells: usize) -> bool {
        cells * TELLING_PART >= self.setting.fleet_cells
    }

    /// Whether it is known by now how this pupil draws a ship.
    fn shows_ships(&self) -> bool {
        let is_named = |&sign: &Sign| names(self.setting.named.ship, sign);
        let drawn = self.ship_cells();
        self.is_telling(drawn)
            || (drawn > 0 && self.has_sea_of_marks)
            || self.used.iter().any(is_named)
    }

    /// The page shows a mine as a circle. Rings for misses beside them can only be told by size.
    fn settle_mines(&mut self) {
        if self.setting.mines == 0 {
            return;
        }
        if names(self.setting.named.ship, Sign::Circle) {
            self.settle(ROUND, MAYBE_SHIP);
        }
        self.settle(&[Sign::Circle], MINE);
        if self.is_named_water(Sign::Ring) {
            self.settle(&[Sign::Ring], WATER);
        }
        let is_crowded = self.count(ROUND) as f32 > CROWD * self.setting.mines as f32;
        self.settle(&[Sign::Ring], if is_crowded { MAYBE_WATER } else { MINE });
    }

    /// One letter is not told from another. So letters stay in doubt if they are named for both, or
    /// are named for water and nothing else could be the ships.
    fn settle_named(&mut self) {
        let others = self.count(&[Sign::Shading, Sign::Outline, Sign::Cross]) + self.count(ROUND);
        if self.is_named_water(Sign::Letter) && others == 0 {
            self.settle(&[Sign::Letter], MAYBE_SHIP);
        }
        for sign in Sign::ALL {
            match (names(self.setting.named.ship, sign), self.is_named_water(sign)) {
                (true, true) => self.settle(&[sign], MAYBE_SHIP),
                (true, false) => self.settle(&[sign], SHIP),
                (false, true) => self.settle(&[sign], WATER),
                (false, false) => {}
            }
        }
    }

    /// Beside ships, the simple signs are water. But a few circles may be the one-cell ships, a lone
    /// slash a hasty scribble, and a letter either thing.
    fn settle_beside_ships(&mut self) {
        self.settle(&[Sign::Dot, Sign::Line, Sign::Cross], WATER);
        let water_if_many = |count| if count >= MANY { WATER } else { MAYBE_WATER };
        if self.count(&[Sign::Outline]) >= HABIT {
            self.settle(&[Sign::Circle], SHIP);
            self.settle(&[Sign::Ring], water_if_many(self.count(&[Sign::Ring])));
        } else {
            self.settle(&[Sign::Circle], water_if_many(self.count(ROUND)));
            self.settle(&[Sign::Ring], WATER);
        }
        self.settle(&[Sign::Slash], water_if_many(self.count(&[Sign::Slash])));
    }

    /// The ships are the letters, or else the crosses or the circles if only one of them is used.
    /// A sign that crowds the grid is not taken for them, and stays in doubt.
    fn settle_without_ships(&mut self) {
        let drawn = self.ship_cells();
        let counts = [&[Sign::Letter], &[Sign::Cross], ROUND].map(|signs| self.count_open(signs));
        let is_crowd = |count: usize| count as f32 > CROWD * self.setting.fleet_cells as f32;
        let crowd: usize = counts.into_iter().filter(|&count| is_crowd(count)).sum();
        let [letters, crosses, circles] =
            counts.map(|count| if is_crowd(count) { 0 } else { count });
        let slashes = self.count_open(&[Sign::Slash]);
        if self.is_telling(letters) {
            self.settle(&[Sign::Letter], SHIP);
            // A badly made letter may look like one of these, and so may an X or an O among others.
            for signs in [&[Sign::Cross], ROUND] {
                self.settle(signs, if self.count(signs) >= MANY { WATER } else { MAYBE_WATER });
            }
        } else if crosses >= circles.max(letters).max(1) {
            self.settle_as_ships(&[Sign::Cross], crowd + habitual(circles + slashes + letters));
        } else if circles > letters {
            self.settle_as_ships(ROUND, crowd + habitual(crosses + slashes + letters));
        } else if letters > 0 {
            self.settle_as_ships(&[Sign::Letter], crowd + crosses + circles);
        }
        if habitual(letters + crosses + circles + slashes) == 0 && self.may_be_line_ships() {
            self.settle(&[Sign::Line], MAYBE_WATER);
        }
        let has_ships = drawn + letters + crosses + circles + slashes > 0;
        let may_be_ships = !has_ships && (crowd > 0 || self.may_be_slight_ships());
        for &sign in SLIGHT {
            let is_doubtful = may_be_ships && self.count(&[sign]) >= HABIT;
            self.settle(&[sign], if is_doubtful { MAYBE_WATER } else { WATER });
        }
    }

    /// Whether dots or lines with nothing beside them may be ships, drawn or typed very small. Nobody
    /// marks shots on an empty sea, but a puzzle may be begun with its water.
    fn may_be_slight_ships(&self) -> bool {
        let Setting { is_puzzle, named, .. } = self.setting;
        let could_be_fleet = !self.is_only_a_start(SLIGHT) || !named.ship.is_empty();
        !is_puzzle || (could_be_fleet && !self.has_sea_of_dots)
    }

    /// Whether lines may be the ships, whatever dots and one-cell ships stand beside them. Where the
    /// water has its dots, a few lines are enough to raise the doubt.
    fn may_be_line_ships(&self) -> bool {
        let is_dotted = self.count(&[Sign::Dot]) >= MANY;
        self.is_telling(self.count(&[Sign::Line]))
            && (is_dotted || !self.is_only_a_start(&[Sign::Line]))
            && !self.has_sea_of_lines
    }

    fn is_only_a_start(&self, signs: &[Sign]) -> bool {
        self.setting.is_puzzle && self.count(signs) * FAR_ENOUGH_PART < self.setting.fleet_cells
    }

    /// `rivals` is the number of cells whose other signs may be the ships just as well.
    ///
    /// Many solvers begin a puzzle by crossing out water. So there, marks are likelier water if they
    /// are spread like it or stand beside any shading, and are in doubt until there are enough.
    fn settle_as_ships(&mut self, signs: &[Sign], rivals: usize) {
        let has_drawn_ship = self.ship_cells() > 0;
        let has_shading = self.count(&[Sign::Shading]) > 0;
        let meaning = if self.has_sea_of_marks || (self.setting.is_puzzle && has_shading) {
            MAYBE_WATER
        } else if rivals > 0 || has_drawn_ship || self.is_only_a_start(signs) {
            MAYBE_SHIP
        } else {
            SHIP
        };
        self.settle(signs, meaning);
    }
}

/// The count of some cells, if it is too great for slips.
fn habitual(count: usize) -> usize {
    if count >= HABIT { count } else { 0 }
}
