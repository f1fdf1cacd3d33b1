//! What each sign means in one grid. It is learnt from the signs that the pupil has used, and never
//! from what would make the fleet legal or the answer right.

use super::sign::Sign;
use crate::board::Mark;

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

/// The characters that the user says stand for ships and for water.
#[derive(Clone, Copy, Default)]
pub(crate) struct NamedMarks<'a> {
    pub ship: &'a str,
    pub water: &'a str,
}

const ROUND: &[Sign] = &[Sign::Ring, Sign::Circle];

/// The signs that look like a character, when it is drawn by hand.
fn signs_like(character: char) -> &'static [Sign] {
    match character {
        'x' | 'X' | 'х' | 'Х' | '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '+' => {
            &[Sign::Cross]
        }
        'o' | 'O' | 'о' | 'О' | '0' | '○' | '◯' | '°' | '⭕' => ROUND,
        '.' | '·' | '•' | '∙' => &[Sign::Dot],
        '-' | '–' | '—' | '−' | '_' | '=' | '~' | '≈' | '|' => &[Sign::Line],
        '/' | '\\' | '✓' | '✔' => &[Sign::Slash],
        '#' | '■' | '█' | '▓' | '▒' | '●' | '⬛' => &[Sign::Shading],
        '□' | '▢' | '☐' | '⬜' => &[Sign::Outline],
        '?' => &[Sign::Unclear],
        _ => &[Sign::Letter],
    }
}

fn names(characters: &str, sign: Sign) -> bool {
    let marks = characters.chars().filter(|character| !character.is_whitespace());
    marks.flat_map(signs_like).any(|&like| like == sign)
}

/// What is known of a grid before it is looked at.
pub(super) struct Setting<'a> {
    /// The cells of the whole fleet.
    pub fleet_cells: usize,
    pub mines: usize,
    /// Whether it is a puzzle, in which a pupil may begin with the water.
    pub is_puzzle: bool,
    pub named: NamedMarks<'a>,
}

/// A sign in fewer cells than this may be a slip of the pen, or of the network.
const HABIT: usize = 3;
/// With so many, a sign is no way to draw the one-cell ships alone.
const MANY: usize = 6;
/// Signs in fewer than one in so many of the fleet's cells do not show how ships are drawn: they may
/// be blots, or mistakes that were scribbled over.
const TELLING_PART: usize = 4;
/// A sign in over so many times the cells that the ships or mines have stands for something else too.
const CROWD: usize = 2;

pub(super) struct Key<'a> {
    setting: Setting<'a>,
    /// The signs of the cells that are not printed.
    used: Vec<Sign>,
    /// `None` while a meaning is still open.
    meanings: [Option<Meaning>; Sign::ALL.len()],
}

impl<'a> Key<'a> {
    /// Each step settles some of the signs that those before it left open.
    pub fn learn(setting: Setting<'a>, used: Vec<Sign>) -> Self {
        let mut key = Self { setting, used, meanings: [None; _] };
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

    /// A character for the user to name, if that would settle many cells at once.
    pub fn open_mark(&self) -> Option<char> {
        let NamedMarks { ship, water } = self.setting.named;
        let is_open = |&&sign: &&Sign| {
            self.meaning(sign).is_unsure() && !names(ship, sign) && !names(water, sign)
        };
        let cells = |&mark: &char| {
            self.used.iter().filter(is_open).filter(|sign| signs_like(mark).contains(sign)).count()
        };
        // Of marks that are equally common, the last counts as the greatest.
        let marks = ['-', '.', '/', 'A', 'o', 'x'].into_iter();
        marks.filter(|mark| cells(mark) >= HABIT).max_by_key(cells)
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
        self.is_telling(self.ship_cells()) || self.used.iter().any(is_named)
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
        if names(self.setting.named.water, Sign::Ring) {
            self.settle(&[Sign::Ring], WATER);
        }
        let is_crowded = self.count(ROUND) > CROWD * self.setting.mines;
        self.settle(&[Sign::Ring], if is_crowded { MAYBE_WATER } else { MINE });
    }

    /// One letter is not told from another, so letters that are named for both stay in doubt.
    fn settle_named(&mut self) {
        let named = self.setting.named;
        for sign in Sign::ALL {
            match (names(named.ship, sign), names(named.water, sign)) {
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
    fn settle_without_ships(&mut self) {
        let drawn = self.ship_cells();
        let letters = self.count_open(&[Sign::Letter]);
        let crosses = self.count_open(&[Sign::Cross]);
        let circles = self.count_open(ROUND);
        let slashes = self.count_open(&[Sign::Slash]);
        if self.is_telling(letters) {
            self.settle_as_ships(&[Sign::Letter], 0);
            // A badly made letter may look like one of these.
            for signs in [&[Sign::Cross], ROUND] {
                self.settle(signs, if self.count(signs) >= HABIT { WATER } else { MAYBE_WATER });
            }
        } else if crosses >= circles.max(letters).max(1) {
            self.settle_as_ships(&[Sign::Cross], drawn + habitual(circles + slashes + letters));
        } else if circles > letters {
            self.settle_as_ships(ROUND, habitual(crosses + slashes + letters));
        } else if letters > 0 {
            self.settle_as_ships(&[Sign::Letter], drawn + crosses + circles);
        }
        // Nobody marks shots on an empty sea, so these may be the ships.
        let has_ships = drawn + letters + crosses + circles + slashes > 0;
        let may_be_ships = !has_ships && !self.setting.is_puzzle;
        for sign in [Sign::Dot, Sign::Line] {
            let is_doubtful = may_be_ships && self.count(&[sign]) >= HABIT;
            self.settle(&[sign], if is_doubtful { MAYBE_WATER } else { WATER });
        }
    }

    /// `rivals` is the number of cells whose other signs may be the ships just as well.
    fn settle_as_ships(&mut self, signs: &[Sign], rivals: usize) {
        let is_crowded = self.count(signs) > CROWD * self.setting.fleet_cells;
        self.settle(signs, if rivals > 0 || is_crowded { MAYBE_SHIP } else { SHIP });
    }
}

/// The count of some cells, if it is too great for slips.
fn habitual(count: usize) -> usize {
    if count >= HABIT { count } else { 0 }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::Sign::*;
    use super::*;

    const SHEET: Setting = Setting {
        fleet_cells: 20,
        mines: 0,
        is_puzzle: false,
        named: NamedMarks { ship: "", water: "" },
    };

    /// The meaning of each sign, in a grid that has it so many times.
    fn meanings<const N: usize>(setting: Setting, counts: [(Sign, usize); N]) -> [Meaning; N] {
        let used = counts.iter().flat_map(|&(sign, count)| vec![sign; count]).collect();
        let key = Key::learn(setting, used);
        counts.map(|(sign, _)| key.meaning(sign))
    }

    fn naming<'a>(ship: &'a str, water: &'a str) -> Setting<'a> {
        Setting { named: NamedMarks { ship, water }, ..SHEET }
    }

    #[test]
    fn beside_shaded_ships_the_simple_signs_are_water() {
        for (sign, count) in [Cross, Ring, Line, Dot].into_iter().cartesian_product([1, 20, 70]) {
            assert_eq!(meanings(SHEET, [(Shading, 20), (sign, count)]), [SHIP, WATER]);
        }
    }

    #[test]
    fn crosses_initials_or_circles_alone_are_the_ships() {
        for (sign, count) in [Cross, Letter, Circle].into_iter().cartesian_product([1, 19, 23]) {
            assert_eq!(meanings(SHEET, [(sign, count), (Dot, 30)]), [SHIP, WATER]);
        }
        assert_eq!(meanings(SHEET, [(Letter, 20), (Cross, 20)]), [SHIP, WATER]);
    }

    #[test]
    fn a_circle_is_a_ship_beside_outlines_and_a_mine_where_there_are_mines() {
        assert_eq!(meanings(SHEET, [(Outline, 16), (Circle, 4), (Ring, 25)]), [SHIP, SHIP, WATER]);
        let mines = || Setting { mines: 3, ..SHEET };
        assert_eq!(meanings(mines(), [(Outline, 20), (Circle, 2), (Ring, 1)]), [SHIP, MINE, MINE]);
        assert_eq!(meanings(mines(), [(Cross, 20), (Circle, 3)]), [SHIP, MINE]);
    }

    #[test]
    fn a_key_that_the_grid_leaves_open_is_not_guessed() {
        assert_eq!(meanings(SHEET, [(Cross, 20), (Ring, 15)]), [MAYBE_SHIP, MAYBE_WATER]);
        assert_eq!(meanings(SHEET, [(Cross, 20), (Shading, 2)]), [MAYBE_SHIP, SHIP]);
        assert_eq!(meanings(SHEET, [(Shading, 16), (Circle, 4)]), [SHIP, MAYBE_WATER]);
        assert_eq!(meanings(SHEET, [(Letter, 90)]), [MAYBE_SHIP]);
        assert_eq!(meanings(SHEET, [(Dot, 20)]), [MAYBE_WATER]);
        assert_eq!(meanings(Setting { is_puzzle: true, ..SHEET }, [(Dot, 20)]), [WATER]);
    }

    #[test]
    fn named_marks_settle_a_doubt_and_overrule_the_grid() {
        let both = [(Cross, 20), (Ring, 15)];
        assert_eq!(meanings(naming("x", ""), both), [SHIP, WATER]);
        assert_eq!(meanings(naming("", "o"), both), [SHIP, WATER]);
        assert_eq!(meanings(naming("O", ""), both), [WATER, SHIP]);
        assert_eq!(meanings(naming("", "×"), both), [WATER, SHIP]);
        assert_eq!(meanings(naming("x", ""), [(Shading, 12), (Cross, 8)]), [SHIP, SHIP]);
        assert_eq!(meanings(naming("", "x"), [(Cross, 20)]), [WATER]);
        assert_eq!(meanings(naming("S", "W"), [(Letter, 20)]), [MAYBE_SHIP]);
    }
}
