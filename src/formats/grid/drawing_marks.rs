//! What the marks of a drawn fleet mean: ship, water or mine.

use itertools::Itertools;

use super::company::{Company, OwnMarks};
use super::share::HALF;
use crate::board::Mark;
use crate::error::Result;
use crate::formats::table::{CROSS, DOT, MINE, Row, SHIP, WATER, piece_of};

/// The pieces by the compass, with `O` for a one-cell ship and `M` for a middle.
const COMPASS_PIECES: [&str; 6] = ["N", "S", "W", "E", "O", "M"];
/// A board has at most this many mines, so more stars are something else.
const MOST_MINES: usize = 3;

/// What a drawing may hold beside ships and water.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub has_mines: bool,
    /// Whether it answers a puzzle. It then has no hits, but may still have the puzzle's givens.
    pub is_answer: bool,
}

pub fn marks_of_drawing(
    rows: &[Row],
    own: &OwnMarks,
    occasion: Occasion,
) -> Result<Vec<Vec<Mark>>> {
    let company = Company::of(rows, own);
    let style = Style::of(&company, occasion.has_mines);
    // Ships do not fill half of a board.
    let crosses: usize = CROSS.iter().map(|cross| company.count(cross)).sum();
    let has_ships = style.has_symbols || style.has_pieces;
    let are_crosses_water = (has_ships && HALF.is_passed(crosses, company.cells()))
        || (occasion.is_answer && style.has_symbols);
    company.read(|mark| match mark {
        _ if are_crosses_water && CROSS.contains(&mark) => Some(Mark::Water),
        "O" if are_crosses_water => Some(Mark::Ship),
        _ => style.meaning(mark),
    })
}

/// What a whole drawing shows of how it was made.
struct Style<'a> {
    company: &'a Company<'a>,
    has_mines: bool,
    /// A mark that fills most of the grid and so is water, whatever it usually is.
    sea: Option<&'a str>,
    /// The marks that are not plainly water.
    others: Vec<&'a str>,
    has_water: bool,
    /// Whether ships are drawn with ends and middles.
    has_pieces: bool,
    is_by_compass: bool,
    /// Whether ships are drawn with a sign such as `#`, and not with letters or digits.
    has_symbols: bool,
    has_crosses: bool,
    /// Whether crosses stand beside another mark for ships, and so are hits.
    is_played: bool,
}

fn is_sure_ship(mark: &str) -> bool {
    SHIP.contains(&mark) || CROSS.contains(&mark)
}

fn is_initial(mark: &str) -> bool {
    mark.chars().exactly_one().is_ok_and(char::is_alphanumeric)
}

impl<'a> Style<'a> {
    fn of(company: &'a Company<'a>, has_mines: bool) -> Self {
        let sea = sea_of(company);
        let is_water = |mark: &&str| {
            Some(*mark) == sea
                || WATER.contains(mark)
                || company.own.meaning(mark) == Some(Mark::Water)
        };
        let others = company.marks().filter(|mark| !is_water(mark)).collect_vec();
        let has_crosses = company.has_any(&CROSS);
        let is_ship_beside_hits = |mark: &&str| {
            !CROSS.contains(mark) && !DOT.contains(mark) && !["O", "*"].contains(mark)
        };
        let has_all = |marks: &[&str]| marks.iter().all(|mark| company.has(mark));
        Self {
            company,
            has_mines,
            sea,
            has_water: company.marks().any(|mark| is_water(&mark)),
            has_pieces: company.has_any(&["<", "^", "◀", "▲", "◄", "⊂", "∩"])
                || has_all(&["L", "R"])
                || has_all(&["T", "B", "M"]),
            is_by_compass: is_by_compass(company),
            has_symbols: others.iter().any(|mark| SHIP.contains(mark) && !is_initial(mark)),
            has_crosses,
            is_played: has_crosses && others.iter().any(is_ship_beside_hits),
            others,
        }
    }

    fn meaning(&self, mark: &str) -> Option<Mark> {
        if self.is_by_compass {
            return Some(if COMPASS_PIECES.contains(&mark) { Mark::Ship } else { Mark::Water });
        }
        match mark {
            "□" if self.has_pieces && self.sea != Some("□") => Some(Mark::Ship),
            _ if WATER.contains(&mark) || Some(mark) == self.sea => Some(Mark::Water),
            _ if is_sure_ship(mark) => Some(Mark::Ship),
            "💣" => Some(Mark::Mine),
            _ if self.others.len() == 1 => self.has_water.then_some(Mark::Ship),
            _ if self.is_mine(mark) => Some(Mark::Mine),
            _ if self.has_pieces && piece_of(mark).is_some() => Some(Mark::Ship),
            _ if self.is_miss(mark) => Some(Mark::Water),
            "O" => self.meaning_of_ring(),
            "*" => (self.company.count(mark) <= MOST_MINES).then_some(Mark::Mine),
            "H" => Some(Mark::Ship),
            _ => self.tells_ships_apart(mark).then_some(Mark::Ship),
        }
    }

    fn is_mine(&self, mark: &str) -> bool {
        let is_round = ["O", "○", "⭕", "M"].contains(&mark);
        let may_be_round = !self.has_pieces && !self.company.has_any(&MINE);
        self.has_mines && (MINE.contains(&mark) || (is_round && may_be_round))
    }

    fn is_miss(&self, mark: &str) -> bool {
        // Among initials, T and M are ships too.
        let has_plain_ships = self.has_symbols || self.company.has_any(&SHIP);
        let is_beside_hit_or_ship = self.company.has_any(&["H", "S"]) && self.others.len() <= 3;
        match mark {
            "O" => self.is_played,
            "*" => self.has_crosses,
            "T" => self.is_played && has_plain_ships,
            "M" => (self.is_played && has_plain_ships) || is_beside_hit_or_ship,
            _ => DOT.contains(&mark),
        }
    }

    /// An `O` among other marks.
    fn meaning_of_ring(&self) -> Option<Mark> {
        if self.has_crosses {
            return (!self.company.has("~")).then_some(Mark::Water);
        }
        if !self.has_water {
            return Some(Mark::Water);
        }
        // It is our own glyph for a one-cell ship, unless those are drawn like the others.
        let is_never_alone =
            |mark: &&str| *mark == "O" || self.company.is_always_beside(mark, &[mark]);
        let is_rare = 8 * self.company.count("O") < self.company.cells();
        (self.has_symbols && is_rare && self.others.iter().all(is_never_alone))
            .then_some(Mark::Ship)
    }

    /// Initials, lengths or colours tell ships apart; one stray sign among plain ships does not.
    fn tells_ships_apart(&self, mark: &str) -> bool {
        let may_name_ship = is_initial(mark) || !mark.is_ascii() || mark.parse::<u8>().is_ok();
        let is_stray = self.has_crosses && self.company.count(mark) == 1 && self.others.len() <= 2;
        self.has_water && may_name_ship && !self.has_symbols && !is_stray
    }
}

/// With nothing that is always water, the sea is whatever fills most of the grid.
fn sea_of<'a>(company: &'a Company) -> Option<&'a str> {
    let commonest = company.marks().max_by_key(|mark| company.count(mark))?;
    let count = company.count(commonest);
    let cells = company.cells();
    let has_water = company.has_any(&WATER);
    let is_sea = match is_sure_ship(commonest) {
        true => !has_water && company.marks().count() == 2 && 3 * count > 2 * cells,
        false => 2 * count > cells || (!has_water && 5 * count >= 2 * cells),
    };
    is_sea.then_some(commonest)
}

/// Whether the marks are compass letters on some water, with as many ends one way as the other.
fn is_by_compass(company: &Company) -> bool {
    let is_water = |mark: &&str| (WATER.contains(mark) && *mark != "W") || *mark == "X";
    let is_paired = |one, other| company.count(one).abs_diff(company.count(other)) <= 1;
    company.marks().any(|mark| is_water(&mark))
        && company.marks().all(|mark| is_water(&mark) || COMPASS_PIECES.contains(&mark))
        && ((company.has("W") && company.has("E")) || (company.has("N") && company.has("S")))
        && is_paired("W", "E")
        && is_paired("N", "S")
}
