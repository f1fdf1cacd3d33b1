//! The cells and ships that are called during a game, which must all be on the board.

use itertools::Itertools;

use super::alphabet::CellNames;
use super::cells::{join_glued, join_the_rest};
use super::fleet::{by_its_ends, on_board};
use super::phrases::phrases_of;
use super::punctuation::{self, unknown};
use super::ships::plain_ships;
use super::tokens::{Kind, Lexed, Lexicon, Token};
use crate::board::{Cell, Labels, Ship};
use crate::error::{Result, message};
use crate::formats::text::TextLine;
use crate::rules::Rules;
use crate::words::Sense;

/// The cell that a token of a line calls.
pub fn cell_of(token: &Token, lexed: &Lexed, names: &CellNames, rules: &Rules) -> Result<Cell> {
    let Kind::Cell(call) = token.kind else { return Err(unknown(lexed, token)) };
    let point = names.point(call, token.text).map_err(|error| token.blame(lexed.line, error))?;
    let cell = on_board(&[point], rules).pop();
    cell.ok_or_else(|| {
        lexed.blame(token, message!("error-not-on-board", cells = token.text.to_uppercase()))
    })
}

/// The ships that some tokens give by their cells.
pub fn ships_in(lexed: &Lexed, names: &CellNames, rules: &Rules) -> Result<Vec<Ship>> {
    let mut lines = [lexed.clone()];
    punctuation::settle(&mut lines)?;
    let mut ships = Vec::new();
    for phrase in phrases_of(&lines, names)? {
        let blame =
            |cause| lexed.blame(phrase.first_cell.as_ref().unwrap_or(&lexed.tokens[0]), cause);
        for points in plain_ships(&phrase)? {
            let cells = on_board(&points, rules);
            if cells.len() < points.len() {
                return Err(blame(message!(
                    "error-not-on-board",
                    cells = by_its_ends(&points, &names.labels)
                )));
            }
            if ships.len() > rules.size.area() {
                return Err(blame(message!("error-far-too-many-ships")));
            }
            ships.push(Ship::new(cells));
        }
    }
    Ok(ships)
}

pub fn typed_line(text: &str) -> TextLine {
    TextLine { number: 1, text: text.to_owned() }
}

/// Cuts a typed line into tokens, and has `read` read them.
pub fn with_typed<T>(
    line: &TextLine,
    rules: &Rules,
    labels: &Labels,
    read: impl FnOnce(&Lexed, &CellNames) -> Result<T>,
) -> Result<T> {
    let lexicon = Lexicon::new(rules, labels);
    let mut lexed = lexicon.lex(line);
    join_glued(&mut lexed, &lexicon);
    join_the_rest(std::slice::from_mut(&mut lexed), &lexicon);
    read(&lexed, &CellNames::of_typed(labels, rules.size, &lexed.tokens)?)
}

/// The cells that a player has typed.
pub(crate) fn read_cells(text: &str, rules: &Rules, labels: &Labels) -> Result<Vec<Cell>> {
    let is_idle = |token: &Token| {
        token.is_sign() || token.means_any(&[Sense::Filler, Sense::And, Sense::Shoots, Sense::At])
    };
    with_typed(&typed_line(text), rules, labels, |lexed, names| {
        let cells = lexed.tokens.iter().filter(|token| !is_idle(token));
        cells.map(|token| cell_of(token, lexed, names, rules)).collect()
    })
}

/// The one ship that a player has typed.
pub(crate) fn read_ship(text: &str, rules: &Rules, labels: &Labels) -> Option<Ship> {
    let ships =
        with_typed(&typed_line(text), rules, labels, |lexed, names| ships_in(lexed, names, rules));
    ships.ok()?.into_iter().exactly_one().ok()
}
