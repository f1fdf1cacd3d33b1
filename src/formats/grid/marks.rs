//! What the marks in a grid mean. Some always mean the same; the others are settled by the company
//! that they keep, and never by which reading would make the fleet legal.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::board::Mark;
use crate::error::{Error, Remedy, Result, excerpt, message};
use crate::formats::table::{CROSS, DOT, MINE, PIECES, Row, SHIP, Token, WATER, key};
use crate::game::Seen;

/// The marks that the user has named, which settle any doubt.
#[derive(Clone, Debug, Default)]
pub(crate) struct OwnMarks {
    pub ship: String,
    pub water: String,
}

impl OwnMarks {
    fn meaning(&self, mark: &str) -> Option<Mark> {
        let has = |marks: &str| {
            !mark.is_empty()
                && (key(marks) == mark || marks.chars().any(|own| key(&own.to_string()) == mark))
        };
        [(&self.ship, Mark::Ship), (&self.water, Mark::Water)]
            .into_iter()
            .find(|(marks, _)| has(marks))
            .map(|(_, meaning)| meaning)
    }
}

/// Which marks a grid has, and how many of each.
struct Company<'a> {
    counts: BTreeMap<String, usize>,
    keys: Vec<Vec<String>>,
    own: &'a OwnMarks,
}

impl<'a> Company<'a> {
    fn of(rows: &[Row], own: &'a OwnMarks) -> Self {
        let keys: Vec<Vec<String>> = rows
            .iter()
            .map(|row| row.tokens.iter().map(|token| key(&token.text)).collect())
            .collect();
        let counts = keys
            .iter()
            .flatten()
            .sorted()
            .dedup_with_count()
            .map(|(count, key)| (key.clone(), count))
            .collect();
        Self { counts, keys, own }
    }

    fn has(&self, marks: &[&str]) -> bool {
        marks.iter().any(|&mark| self.counts.contains_key(mark))
    }

    fn has_pieces(&self) -> bool {
        self.has(&["<", "^", "◀", "▲", "◄", "⊂", "∩"])
            || (self.has(&["L"]) && self.has(&["R"]))
            || (self.has(&["T"]) && self.has(&["B"]) && self.has(&["M"]))
    }

    /// Whether some `mark` has no other like it beside it.
    fn stands_alone(&self, mark: &str) -> bool {
        let at = |row: usize, col: usize| {
            self.keys.get(row).and_then(|keys| keys.get(col)).is_some_and(|key| key == mark)
        };
        let mut cells = self.keys.iter().enumerate().flat_map(|(row, keys)| {
            (0..keys.len()).map(move |col| crate::board::Cell::new(row, col))
        });
        cells
            .any(|cell| at(cell.row, cell.col) && !cell.around().any(|near| at(near.row, near.col)))
    }

    /// Reads every cell, and reports the first whose mark has no clear meaning.
    fn read(&self, rows: &[Row], meaning: impl Fn(&str) -> Option<Mark>) -> Result<Vec<Vec<Mark>>> {
        let meanings: BTreeMap<&String, Option<Mark>> = self
            .counts
            .keys()
            .map(|mark| (mark, self.own.meaning(mark).or_else(|| meaning(mark))))
            .collect();
        let cell = |row: &Row, token: &Token, key: &String| {
            meanings[key].ok_or_else(|| row.blame(token, unclear(token)))
        };
        rows.iter()
            .zip(&self.keys)
            .map(|(row, keys)| {
                row.tokens.iter().zip(keys).map(|(token, key)| cell(row, token, key)).collect()
            })
            .collect()
    }
}

/// The error for a token whose meaning is not clear.
fn unclear(token: &Token) -> Error {
    let mark = excerpt(&token.text);
    if token.is_wordy() {
        return Error::input(message!("error-not-a-mark", mark = mark))
            .with_remedy(Remedy::GridHelp);
    }
    let remedies = [Remedy::ShipMark(token.text.clone()), Remedy::WaterMark(token.text.clone())];
    Error::input(message!("error-unclear-mark", mark = mark)).with_remedies(remedies)
}

/// Ship, water or mine for each cell of a drawn fleet.
#[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
pub fn marks_of_drawing(rows: &[Row], own: &OwnMarks, has_mines: bool) -> Result<Vec<Vec<Mark>>> {
    let company = Company::of(rows, own);
    let total: usize = company.counts.values().sum();
    // With nothing that is always water, the sea is whatever fills most of the grid.
    let commonest = company
        .counts
        .iter()
        .max_by_key(|&(_, count)| count)
        .filter(|&(_, count)| 5 * count >= 2 * total)
        .map(|(mark, _)| mark.as_str());
    let is_sure_ship = |mark: &str| SHIP.contains(&mark) || CROSS.contains(&mark);
    let sea = commonest.filter(|&mark| match is_sure_ship(mark) {
        true => {
            !company.has(&WATER)
                && company.counts.len() == 2
                && 3 * company.counts[mark] > 2 * total
        }
        false => !company.has(&WATER) || 2 * company.counts[mark] > total,
    });
    let others = company
        .counts
        .keys()
        .map(String::as_str)
        .filter(|&mark| {
            Some(mark) != sea && !WATER.contains(&mark) && own.meaning(mark) != Some(Mark::Water)
        })
        .collect_vec();
    let has_water = sea.is_some() || others.len() < company.counts.len();
    let solid = company.has(&SHIP);
    let crossed = company.has(&CROSS);
    let pieces = company.has_pieces();
    let is_initial =
        |mark: &str| mark.chars().count() == 1 && mark.chars().all(char::is_alphanumeric);
    let has_symbols = others.iter().any(|&mark| SHIP.contains(&mark) && !is_initial(mark));
    let played = crossed
        && others.iter().any(|&mark| {
            !CROSS.contains(&mark) && !DOT.contains(&mark) && !["O", "*"].contains(&mark)
        });
    company.read(rows, |mark| match mark {
        "□" if pieces && sea != Some("□") => Some(Mark::Ship),
        _ if WATER.contains(&mark) || Some(mark) == sea => Some(Mark::Water),
        _ if is_sure_ship(mark) => Some(Mark::Ship),
        "💣" => Some(Mark::Mine),
        _ if others.len() == 1 => has_water.then_some(Mark::Ship),
        _ if has_mines
            && (MINE.contains(&mark)
                || (["O", "○", "⭕", "M"].contains(&mark) && !pieces && !company.has(&MINE))) =>
        {
            Some(Mark::Mine)
        }
        _ if pieces && PIECES.iter().any(|(glyphs, _)| glyphs.contains(mark)) => Some(Mark::Ship),
        "O" | "*" | "T" | "M" if played && (mark != "T" && mark != "M" || has_symbols || solid) => {
            Some(Mark::Water)
        }
        "M" if company.has(&["H", "S"]) && others.len() <= 3 => Some(Mark::Water),
        "O" if crossed => (!company.has(&["~"])).then_some(Mark::Water),
        "O" if !has_water => Some(Mark::Water),
        // Our own glyph for a one-cell ship, unless those are drawn like the others.
        "O" => (has_symbols
            && !others.iter().any(|&other| other != "O" && company.stands_alone(other))
            && company.counts[mark] * 8 < total)
            .then_some(Mark::Ship),
        "*" if crossed => Some(Mark::Water),
        "*" => (company.counts[mark] <= 3).then_some(Mark::Mine),
        _ if DOT.contains(&mark) => Some(Mark::Water),
        "H" => Some(Mark::Ship),
        // Initials, lengths or colours tell ships apart; one stray sign among plain ships does not.
        _ => (has_water
            && (is_initial(mark) || !mark.is_ascii() || mark.parse::<u8>().is_ok())
            && !has_symbols
            && (!crossed || company.counts[mark] > 1 || others.len() > 2))
            .then_some(Mark::Ship),
    })
}

/// The givens of a puzzle, or a pupil's marks on one: anything left blank is unknown.
pub fn marks_of_puzzle(rows: &[Row], own: &OwnMarks) -> Result<Vec<Vec<Mark>>> {
    let company = Company::of(rows, own);
    let blank = ["", ".", "·", "∙", "_", "?", "-", "–", "□", "▢", "⬜", "0"];
    let commonest = company
        .counts
        .iter()
        .filter(|(mark, _)| blank.contains(&mark.as_str()))
        .max_by_key(|&(_, count)| count)
        .map(|(mark, _)| mark.as_str());
    let piece = |mark: &str| {
        PIECES
            .iter()
            .find(|(glyphs, _)| glyphs.contains(mark) && mark.chars().count() == 1)
            .map(|&(_, piece)| piece)
    };
    let has_water = company.has(&["~", "W", "≈", "🌊"]);
    company.read(rows, |mark| match mark {
        "" | "?" => Some(Mark::Unknown),
        _ if Some(mark) == commonest => Some(Mark::Unknown),
        // A second sort of blank may well be water.
        "□" => Some(Mark::Middle),
        "." | "·" | "_" if commonest != Some("") => Some(Mark::Unknown),
        _ if blank.contains(&mark) => None,
        _ if WATER.contains(&mark) || mark == "•" => Some(Mark::Water),
        _ if CROSS.contains(&mark) && has_water => Some(Mark::Ship),
        _ if CROSS.contains(&mark) => {
            company.counts.keys().any(|other| piece(other).is_some()).then_some(Mark::Water)
        }
        _ => piece(mark).or(SHIP.contains(&mark).then_some(Mark::Ship).filter(|_| mark != "1")),
    })
}

/// The mark of one cell of a shot chart.
pub fn seen_in_chart(token: &Token) -> Option<Seen> {
    match key(&token.text).as_str() {
        "" | "." | "·" | "_" | "?" | "-" => Some(Seen::Open),
        "~" | "≈" | "O" | "M" | "W" | "🌊" => Some(Seen::Miss),
        mark if DOT.contains(&mark) => Some(Seen::Miss),
        mark if MINE.contains(&mark) => Some(Seen::Mine),
        mark if CROSS.contains(&mark) || mark == "H" => Some(Seen::Hit),
        "#" | "█" | "■" | "S" => Some(Seen::Sunk),
        _ => None,
    }
}
