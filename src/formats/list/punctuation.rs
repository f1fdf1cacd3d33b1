//! Settles what each sign and small word of a list does, and refuses those that have no use.
//!
//! What is left is cells, joints (`Dash`, `Plus`), breaks (`Comma`, `Stop`), directions, numbers,
//! lengths, names and the word for mines.

use super::remarks::{SHOTS, is_foreign, is_idle, is_slip};
use super::tokens::{Call, Kind, Lexed, Token, count_cells};
use crate::error::{Error, Result, message};
use crate::words::Sense;

/// Brackets deeper than this group nothing. Code has a list of ships, of cells, of two halves.
const DEEPEST_BRACKET: usize = 4;

pub fn settle(lines: &mut [Lexed]) -> Result<()> {
    if are_stops_between_fields(lines) {
        for token in lines.iter_mut().flat_map(|lexed| &mut lexed.tokens) {
            if token.kind == Kind::Stop {
                token.kind = Kind::Comma;
            }
        }
    }
    let dashes_precede_lengths = lines.iter().any(|lexed| has_dash_before_length(&lexed.tokens));
    for lexed in lines {
        end_phrases_at_brackets(&mut lexed.tokens);
        mark_lengths(&mut lexed.tokens);
        complete_short_ends(&mut lexed.tokens, dashes_precede_lengths);
        let mut settled = Vec::new();
        for index in 0..lexed.tokens.len() {
            let kind = settled_kind(lexed, index)?;
            settled.extend(kind.map(|kind| lexed.tokens[index].with_kind(kind)));
        }
        lexed.tokens = settled;
    }
    Ok(())
}

/// Whether semicolons or bars part the fields of one ship, as in `3;K1;K3`, and not whole ships.
/// They do if most lines have them, and no field says more than one thing.
fn are_stops_between_fields(lines: &[Lexed]) -> bool {
    let is_stop = |token: &Token| token.kind == Kind::Stop;
    let rows = lines.iter().filter(|lexed| lexed.has_cell());
    let parted = rows.clone().filter(|lexed| lexed.tokens.iter().any(is_stop));
    let is_ship = |field: &[Token]| {
        let cells = count_cells(field);
        cells > 1 || (cells == 1 && field.iter().any(|token| !token.is_cell() && !token.is_sign()))
    };
    let has_whole_ships = parted.clone().any(|lexed| lexed.tokens.split(is_stop).any(is_ship));
    let has_lone_fields = parted.clone().any(|lexed| {
        lexed
            .tokens
            .split(is_stop)
            .any(|field| count_cells(field) == 0 && field.iter().any(|token| !token.is_sign()))
    });
    let is_table = parted.clone().count() > 1 && 2 * parted.count() >= rows.count();
    is_table && (!has_whole_ships || has_lone_fields)
}

/// In `[[A1, A2], [C4]]` each inner bracket is a ship. In `(B1) (E1)` none is, as none holds more
/// than a cell.
fn end_phrases_at_brackets(tokens: &mut [Token]) {
    #[derive(Clone, Default)]
    struct Depth {
        /// Where the brackets that hold a cell close.
        closes: Vec<usize>,
        holds_ship: bool,
    }
    let mut depths = vec![Depth::default(); DEEPEST_BRACKET];
    let mut opens = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Open => opens.push(index),
            Kind::Close
                if let Some(open) = opens.pop()
                    && let Some(depth) = depths.get_mut(opens.len()) =>
            {
                let inside = &tokens[open..index];
                if inside.iter().any(Token::is_cell) {
                    depth.closes.push(index);
                    depth.holds_ship |= inside.iter().filter(|token| !token.is_sign()).count() > 1;
                }
            }
            _ => {}
        }
    }
    for depth in depths.iter().filter(|depth| depth.holds_ship) {
        for &close in depth.closes.iter().rev().skip(1) {
            tokens[close].kind = Kind::Stop;
        }
    }
}

/// Marks the numbers of `4 cells`, `4-deck`, `length: 4` and `1x4`, and drops the count in `2x`.
fn mark_lengths(tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        let Kind::Number(number) = tokens[index].kind else { continue };
        let is_gap = |token: &&Token| {
            matches!(
                token.kind,
                Kind::Dash | Kind::Colon | Kind::Ornament | Kind::Times | Kind::Quote
            )
        };
        let before = tokens[..index].iter().rev().take(3).find(|token| !is_gap(token));
        let after = tokens[index + 1..].iter().take(3).find(|token| !is_gap(token));
        if before.is_some_and(|word| word.means(Sense::Length) && !word.means(Sense::Unit))
            || after.is_some_and(|word| word.means(Sense::Unit))
        {
            tokens[index].kind = Kind::Length(number);
        } else if let [_, times, other, ..] = &tokens[index..]
            && times.kind == Kind::Times
            && let Kind::Number(other) = other.kind
            && number.min(other) == 1
        {
            tokens[index].kind = Kind::Length(number.max(other));
            tokens[index + 2].kind = Kind::Ornament;
        }
    }
}

/// Whether a line goes `B1-E1 - 4` or `B1 h - 4`, so that the list's `A4 - 1` is no range.
fn has_dash_before_length(tokens: &[Token]) -> bool {
    tokens.windows(4).any(|four| {
        let follows_ship = four[1].heading().is_some()
            || (four[1].is_cell() && (four[0].is_cell() || four[0].kind == Kind::Dash));
        follows_ship && four[2].kind == Kind::Dash && !four[2].is_tight && four[3].is_number()
    })
}

/// In `A8-10` the second end leaves out its letter.
fn complete_short_ends(tokens: &mut [Token], dashes_precede_lengths: bool) {
    for part in tokens.split_mut(|token| token.kind == Kind::Stop) {
        if part.iter().any(|token| token.heading().is_some()) {
            continue;
        }
        for index in 2..part.len() {
            let joint = part[index - 1];
            let joins = joint.means(Sense::To)
                || (joint.kind == Kind::Dash && (joint.is_tight || !dashes_precede_lengths));
            let is_second_end = index > 3
                && part[index - 3].kind == Kind::Dash
                && part[index - 4].is_cell()
                && part[index - 2].text.contains(char::is_alphabetic);
            if let Kind::Number(number) = part[index].kind
                && let Kind::Cell(Call::Lettered { letters, is_number_first, is_spaced, .. }) =
                    part[index - 2].kind
                && joins
                && !is_second_end
            {
                part[index].kind =
                    Kind::Cell(Call::Lettered { letters, number, is_number_first, is_spaced });
            }
        }
    }
}

/// What the token at an index does; `None` if it may stand there and does nothing.
fn settled_kind<'a>(lexed: &Lexed<'a>, index: usize) -> Result<Option<Kind<'a>>> {
    let token = &lexed.tokens[index];
    let before = index.checked_sub(1).map(|before| &lexed.tokens[before]);
    let after = lexed.tokens.get(index + 1);
    let is_between_cells = before.is_some_and(Token::is_cell) && after.is_some_and(Token::is_cell);
    let is_tight = token.is_tight && after.is_some_and(|after| after.is_tight);
    Ok(match token.kind {
        _ if is_between_cells && is_tight && matches!(token.text, ":" | "_" | "~") => {
            Some(Kind::Dash)
        }
        Kind::Stop if is_between_cells && is_tight && token.text == "/" => Some(Kind::Comma),
        Kind::Colon if is_between_cells => return Err(unknown(lexed, token)),
        Kind::Pointer => Some(Kind::Dash),
        Kind::Arrow(step)
            if is_between_cells && step.col > 0 && !has_arrow_at(lexed, index + 2) =>
        {
            Some(Kind::Dash)
        }
        Kind::Dot if before.is_some_and(Token::is_cell) && !is_tight => Some(Kind::Stop),
        Kind::Colon
        | Kind::Dot
        | Kind::Open
        | Kind::Close
        | Kind::Quote
        | Kind::Ornament
        | Kind::Times => None,
        Kind::Unknown | Kind::Hash => return Err(unknown(lexed, token)),
        Kind::Word(_) if token.means_any(&SHOTS) => {
            return Err(lexed.blame(token, message!("error-shots-in-list")));
        }
        // The Russian "в" is "down" after a cell or a length, and else "at".
        Kind::Word(_)
            if token.means(Sense::At)
                && !token.means(Sense::To)
                && after.is_some_and(Token::is_cell)
                && before.is_none_or(Token::is_word) =>
        {
            None
        }
        Kind::Word(_) if token.heading().is_some() || token.means(Sense::Mine) => Some(token.kind),
        Kind::Word(_) if is_foreign(token) || is_stray_letter(token, after) => {
            return Err(unknown(lexed, token));
        }
        Kind::Word(_) if token.means_any(&[Sense::To, Sense::End]) => Some(Kind::Dash),
        Kind::Word(_) if token.means(Sense::And) && is_between_cells => Some(Kind::Comma),
        Kind::Word(_) if is_idle(token) => None,
        kind => Some(kind),
    })
}

fn has_arrow_at(lexed: &Lexed, index: usize) -> bool {
    lexed.tokens.get(index).is_some_and(|token| matches!(token.kind, Kind::Arrow(_)))
}

/// A letter such as A is a word only before another word, or in lower case before a cell.
fn is_stray_letter(token: &Token, after: Option<&Token>) -> bool {
    let is_lower_case = token.text.starts_with(char::is_lowercase);
    let goes_on = |after: &Token| {
        after.is_word()
            || (is_lower_case && (after.is_cell() || matches!(after.kind, Kind::Length(_))))
    };
    token.is_letter() && (token.is_tight || !after.is_some_and(goes_on))
}

pub fn unknown(lexed: &Lexed, token: &Token) -> Error {
    if is_slip(token) || token.is_letter() {
        return lexed.blame(token, message!("error-mistyped-cell"));
    }
    lexed.blame(token, message!("error-unknown-in-list", text = token.quoted()))
}
