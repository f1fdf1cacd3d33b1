//! What the marks of a puzzle mean. Writers have different sets of glyphs, and one set must explain
//! the whole grid.

use itertools::Itertools;

use super::company::{Company, OwnMarks};
use super::share::HALF;
use crate::board::Mark;
use crate::error::{Error, Note, Remedy, Result, excerpt, message};
use crate::formats::table::{CROSS, Row, SHIP, WATER, piece_of};

/// What stands for an unknown cell, if it is the commonest of these.
pub const BLANKS: [&str; 13] = ["", ".", "·", "∙", "_", "?", "-", "–", "□", "▢", "⬜", "0", "•"];
const DOTS: [&str; 3] = [".", "·", "∙"];
const WAVES: [&str; 4] = ["~", "W", "≈", "🌊"];
/// The set that names a ship's ends by the compass, in the order of `Glyphs` after the glyph for an
/// unknown cell.
const COMPASS: &str = "xowensm";
const COMPASS_MARKS: [Mark; 7] = {
    use Mark::*;
    [Water, Single, Left, Right, Top, Bottom, Middle]
};

/// The givens of a puzzle, or a pupil's marks on one: anything left blank is unknown. The note says
/// that another set of glyphs fits too.
pub fn marks_of_puzzle(rows: &[Row], own: &OwnMarks) -> Result<(Vec<Vec<Mark>>, Option<Note>)> {
    let company = Company::of(rows, own);
    let sets = Sets::of(&company);
    if sets.is_surely_compass() {
        let marks = company.read(|mark| sets.blank_meaning(mark).or_else(|| by_compass(mark)))?;
        return Ok((marks, None));
    }
    if let Some(error) = sets.doubt().or_else(|| sets.doubt_of_rings()) {
        return Err(error);
    }
    Ok((company.read(|mark| sets.usual_meaning(mark))?, sets.note()))
}

fn by_compass(mark: &str) -> Option<Mark> {
    let index = COMPASS.chars().position(|glyph| mark.eq_ignore_ascii_case(&glyph.to_string()));
    match mark {
        "~" => Some(Mark::Water),
        "#" => Some(Mark::Ship),
        _ => Some(COMPASS_MARKS[index?]),
    }
}

struct Sets<'a> {
    company: &'a Company<'a>,
    /// The mark of an unknown cell.
    blank: Option<&'a str>,
    /// The marks that are not unknown cells, and that the user has not named.
    givens: Vec<&'a str>,
}

impl<'a> Sets<'a> {
    fn of(company: &'a Company<'a>) -> Self {
        // A round dot is a given, unless the grid is filled with it.
        let is_blank = |mark: &&str| {
            BLANKS.contains(mark) && (*mark != "•" || 2 * company.count(mark) > company.cells())
        };
        let blank = company.marks().filter(is_blank).max_by_key(|mark| company.count(mark));
        let mut sets = Self { company, blank, givens: Vec::new() };
        let is_given =
            |mark: &&str| sets.blank_meaning(mark).is_none() && company.own.meaning(mark).is_none();
        sets.givens = company.marks().filter(is_given).collect();
        sets
    }

    fn has(&self, mark: &str) -> bool {
        self.givens.contains(&mark)
    }

    fn blank_meaning(&self, mark: &str) -> Option<Mark> {
        let is_dot = DOTS.contains(&mark) && self.blank.is_some_and(|blank| DOTS.contains(&blank));
        (mark.is_empty() || mark == "?" || Some(mark) == self.blank || is_dot)
            .then_some(Mark::Unknown)
    }

    fn fits_compass(&self) -> bool {
        self.givens.iter().all(|mark| by_compass(mark).is_some())
    }

    /// Only the compass has `n` and `e`; and the user may have said that `x` is water beside `w`.
    fn is_surely_compass(&self) -> bool {
        let has_other_water =
            self.company.own.meaning("X") == Some(Mark::Water) && self.company.has("X");
        self.fits_compass()
            && (self.has("N") || self.has("E") || (has_other_water && self.has("W")))
    }

    /// The meaning of a mark in any of the other sets, which agree and may be mixed.
    fn usual_meaning(&self, mark: &str) -> Option<Mark> {
        if let Some(unknown) = self.blank_meaning(mark) {
            return Some(unknown);
        }
        let company = self.company;
        let is_water =
            |mark: &str| WAVES.contains(&mark) || company.own.meaning(mark) == Some(Mark::Water);
        let has_water = company.marks().any(is_water);
        let has_piece = |piece: Mark| {
            company.marks().any(|other| other != mark && piece_of(other) == Some(piece))
        };
        match mark {
            "□" => Some(Mark::Middle),
            "•" if has_piece(Mark::Single) || has_piece(Mark::Ship) => Some(Mark::Water),
            "•" => has_water.then_some(Mark::Single),
            // A second sort of blank may well be water.
            _ if BLANKS.contains(&mark) => None,
            "=" if has_water
                || company.is_always_beside("=", &["<", ">", "^", "V"])
                    && has_piece(Mark::Left) =>
            {
                Some(Mark::Middle)
            }
            "=" => has_piece(Mark::Middle).then_some(Mark::Water),
            _ if WATER.contains(&mark) => Some(Mark::Water),
            _ if CROSS.contains(&mark) && has_water => self.cross_beside_water(mark),
            _ if CROSS.contains(&mark) => {
                company.marks().any(|other| piece_of(other).is_some()).then_some(Mark::Water)
            }
            "1" => None,
            _ => piece_of(mark).or(SHIP.contains(&mark).then_some(Mark::Ship)),
        }
    }

    /// A cross is a ship, unless a pupil has crossed out water beside the puzzle's own few waves.
    fn cross_beside_water(&self, cross: &str) -> Option<Mark> {
        let company = self.company;
        let waves: usize = WAVES.iter().map(|wave| company.count(wave)).sum();
        let has_other_ships = self.givens.iter().any(|&mark| piece_of(mark) == Some(Mark::Ship));
        match (has_other_ships, company.count(cross) > waves) {
            (true, true) => Some(Mark::Water),
            (true, false) => None,
            (false, _) if HALF.is_passed(company.count(cross), company.cells()) => {
                Some(Mark::Water)
            }
            (false, _) => Some(Mark::Ship),
        }
    }

    /// One-cell ships do not lie side by side, so such rings may be the water around crosses.
    fn doubt_of_rings(&self) -> Option<Error> {
        if !self.has("X") || !self.has("O") || !self.company.has_pair_of("O") {
            return None;
        }
        let ((row, ring), (_, cross)) = (self.company.first("O")?, self.company.first("X")?);
        let cause = message!(
            "error-rings-beside-crosses",
            mark = excerpt(&ring.text),
            beside = excerpt(&cross.text)
        );
        let remedies =
            [Remedy::WaterMark(ring.text.clone()), Remedy::WaterMark(cross.text.clone())];
        Some(row.blame(ring, Error::input(cause).with_remedies(remedies)))
    }

    /// A writer has one letter for each thing. Where the usual sets would give two the same
    /// meaning, or `x` is a ship only because `w` is water, one of them may mean something else.
    fn doubt(&self) -> Option<Error> {
        let (mark, beside) =
            if self.has("W") && self.has("X") && self.fits_compass() && !self.has("~") {
                ("W", "X")
            } else {
                let is_letter = |mark: &&str| ["S", "N", "B"].contains(mark);
                let pairs =
                    self.givens.iter().copied().filter(is_letter).cartesian_product(&self.givens);
                let is_twin = |&(mark, other): &(&str, &&str)| {
                    mark != *other && piece_of(mark) == piece_of(other)
                };
                pairs.filter(is_twin).map(|(mark, &other)| (mark, other)).next()?
            };
        let (row, token) = self.company.first(mark)?;
        let (_, other) = self.company.first(beside)?;
        let (mark, beside) = (excerpt(&token.text), excerpt(&other.text));
        let error = match self.fits_compass() {
            true => Error::input(message!("error-maybe-compass", mark = mark, beside = beside))
                .with_remedies([self.compass_remedy(), self.other_remedy(&token.text)]),
            false => {
                Error::input(message!("error-two-letters-one-piece", mark = mark, beside = beside))
                    .with_remedies([Remedy::Glyphs(None), Remedy::ShipMark(token.text.clone())])
            }
        };
        Some(row.blame(token, error))
    }

    fn compass_remedy(&self) -> Remedy {
        let blank = self.blank.filter(|blank| !blank.is_empty()).unwrap_or("-");
        Remedy::Glyphs(Some(format!("{blank}{COMPASS}")))
    }

    fn other_remedy(&self, written: &str) -> Remedy {
        match written.eq_ignore_ascii_case("w") {
            true => Remedy::WaterMark(written.to_owned()),
            false => Remedy::ShipMark(written.to_owned()),
        }
    }

    /// A `w` or an `s` is read as usual; but the compass may be meant where its dash, its `x` or
    /// its `o` is there too.
    fn note(&self) -> Option<Note> {
        let mark = ["W", "S"].into_iter().find(|mark| self.has(mark))?;
        let has_its_signs = self.blank == Some("-") || self.has("X") || self.has("O");
        if !self.fits_compass() || !has_its_signs {
            return None;
        }
        let (row, token) = self.company.first(mark)?;
        let cause = match mark {
            "W" => message!("note-read-as-water", mark = excerpt(&token.text)),
            _ => message!("note-read-as-single", mark = excerpt(&token.text)),
        };
        Some(Note::new(cause).at_line(row.line.number).with_remedy(self.compass_remedy()))
    }
}
