//! Joins letters and numbers into cells. `B8` and `8b` speak for themselves. Whether `4 B 1` holds
//! `4B` or `B1` is decided from the whole input.

use itertools::Itertools;

use super::tokens::{Call, Kind, Lexed, Lexicon, Token, count_cells, heading_in};
use crate::formats::text::latinised;
use crate::words::{Sense, Senses};

/// After the last letter, labels have two.
const LONGEST_LABEL: usize = 2;
/// Numbers come first if that explains a letter for every so many cells. A title such as "5 B"
/// explains fewer.
const CELLS_TO_A_STRAY: usize = 5;
/// What makes an English number an ordinal.
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    LetterFirst,
    NumberFirst,
}

/// What may stand between the two halves of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Dash,
    /// A sign, in a cell that has brackets of its own.
    Bracketed,
    Space,
    /// One comma, semicolon or dash, with or without spaces.
    Sign,
}

/// Joins the cells that are written with nothing in the middle.
pub fn join_glued(lexed: &mut Lexed, lexicon: &Lexicon) {
    let tokens = std::mem::take(&mut lexed.tokens);
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        let second = after.first().filter(|second| second.is_tight);
        let third = after.get(1).filter(|third| third.is_tight);
        rest = after;
        match second {
            Some(second) if first.is_number() && ORDINAL_ENDINGS.contains(&second.text) => {
                lexed.tokens.extend([*first, second.with_kind(Kind::Dot)]);
                rest = &after[1..];
            }
            Some(second) if is_times(first, lexicon) && second.is_number() => {
                lexed.tokens.push(first.with_kind(Kind::Times));
            }
            Some(second) if first.is_number() && is_times(second, lexicon) => {
                lexed.tokens.extend([*first, second.with_kind(Kind::Times)]);
                rest = &after[1..];
            }
            // In `4b1` the letter goes with the number after it, unless a second cell follows.
            Some(_)
                if first.is_number()
                    && third.is_some_and(Token::is_number)
                    && !is_cell_next(after) =>
            {
                lexed.tokens.push(*first);
            }
            Some(second) if let Some(cell) = joined(lexed, first, second, LONGEST_LABEL, false) => {
                lexed.tokens.push(cell);
                rest = &after[1..];
            }
            _ => lexed.tokens.push(*first),
        }
    }
}

/// Whether some letters go on with another cell such as `1e`, and not a direction as in `1h`.
fn is_cell_next(from_letters: &[Token]) -> bool {
    from_letters.get(2).is_some_and(|last| {
        last.is_tight && last.is_letter() && !matches!(last.text, "h" | "H" | "v" | "V")
    })
}

fn is_times(token: &Token, lexicon: &Lexicon) -> bool {
    !lexicon.has_label_x && token.is_letter() && latinised(token.text) == "X"
}

/// The cell that a letter and a number make, in either order.
fn joined<'a>(
    lexed: &Lexed<'a>,
    first: &Token<'a>,
    second: &Token<'a>,
    longest_label: usize,
    is_spaced: bool,
) -> Option<Token<'a>> {
    let (letters, number) = match (first.kind, second.kind) {
        (Kind::Word(_), Kind::Number(number)) => (first.text, number),
        (Kind::Number(number), Kind::Word(_)) => (second.text, number),
        _ => return None,
    };
    if letters.chars().nth(longest_label).is_some() {
        return None;
    }
    let call = Call::Lettered { letters, number, is_number_first: first.is_number(), is_spaced };
    Some(Token { kind: Kind::Cell(call), text: lexed.text_of(&[*first, *second]), ..*first })
}

/// Joins the cells that have a dash or a space in the middle. The letter is first, unless the other
/// order explains clearly more of the letters in all the lines.
pub fn join_the_rest(lines: &mut [Lexed], lexicon: &Lexicon) {
    let joined = |order| lines.iter().map(|lexed| joined_line(lexed, order, lexicon)).collect_vec();
    let strays =
        |joined: &[Vec<Token>]| joined.iter().map(|tokens| stray_letters(tokens)).sum::<usize>();
    let mut chosen = joined(Order::LetterFirst);
    if strays(&chosen) > 0 {
        let other = joined(Order::NumberFirst);
        let cells: usize = other.iter().map(|tokens| count_cells(tokens)).sum();
        if CELLS_TO_A_STRAY * strays(&chosen).saturating_sub(strays(&other)) > cells {
            chosen = other;
        }
    }
    for (lexed, tokens) in lines.iter_mut().zip(chosen) {
        lexed.tokens = tokens;
    }
}

/// The letters that are in no cell. One may be a direction, if there is a cell to start from.
fn stray_letters(tokens: &[Token]) -> usize {
    let letters = tokens.iter().filter(|token| token.is_letter());
    let directions = letters.clone().filter(|letter| letter.heading().is_some()).count();
    letters.count() - directions.min(count_cells(tokens))
}

/// A wider gap is looked at only in a line that has no cell without it.
fn joined_line<'a>(lexed: &Lexed<'a>, order: Order, lexicon: &Lexicon) -> Vec<Token<'a>> {
    let mut attempts = [Gap::Dash, Gap::Bracketed, Gap::Space, Gap::Sign]
        .into_iter()
        .map(|gap| joined_over(lexed, gap, order, lexicon));
    attempts.find(|tokens| count_cells(tokens) > 0).unwrap_or_else(|| lexed.tokens.clone())
}

fn joined_over<'a>(lexed: &Lexed<'a>, gap: Gap, order: Order, lexicon: &Lexicon) -> Vec<Token<'a>> {
    let longest_label = if lexicon.has_long_labels { LONGEST_LABEL } else { 1 };
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = &lexed.tokens[..];
    while let [first, after @ ..] = rest {
        let is_opened = || opening_bracket(&tokens).is_some();
        let between = gap_length(after, gap).filter(|_| gap != Gap::Bracketed || is_opened());
        let second = between.and_then(|between| after.get(between));
        let letters = if order == Order::LetterFirst { Some(first) } else { second };
        let is_label = letters.is_some_and(|letters| {
            letters.is_word()
                && !is_times(letters, lexicon)
                && (letters.is_letter() || letters.is_unknown_word())
        });
        let cell = second
            .filter(|_| is_label)
            .and_then(|second| joined(lexed, first, second, longest_label, gap != Gap::Dash));
        tokens.push(cell.unwrap_or(*first));
        rest = after;
        if let (Some(_), Some(between)) = (cell, between) {
            rest = &after[between + 1..];
            drop_brackets(&mut tokens, &mut rest);
        }
    }
    tokens
}

/// The index of the bracket that some tokens end with, before a quote or not.
fn opening_bracket(tokens: &[Token]) -> Option<usize> {
    let quotes = usize::from(tokens.last()?.kind == Kind::Quote);
    let index = tokens.len().checked_sub(1 + quotes)?;
    (tokens[index].kind == Kind::Open).then_some(index)
}

/// Takes the brackets off the cell that `tokens` ends with, if it is one such as `(B, 8)`.
fn drop_brackets(tokens: &mut Vec<Token>, rest: &mut &[Token]) {
    if let [close, after @ ..] = rest
        && close.kind == Kind::Close
        && let Some(open) = opening_bracket(&tokens[..tokens.len() - 1])
    {
        tokens.drain(open..tokens.len() - 1);
        *rest = after;
    }
}

/// How many of the tokens are the gap in a cell; `None` if they do not start with such a gap.
fn gap_length(tokens: &[Token], gap: Gap) -> Option<usize> {
    if gap == Gap::Dash {
        let [dash, next, ..] = tokens else { return None };
        return (dash.kind == Kind::Dash && dash.is_tight && next.is_tight).then_some(1);
    }
    if gap == Gap::Space {
        return Some(0);
    }
    // Quotes come with code, as in `('B', 8)`.
    let is_quote = |token: &&Token| token.kind == Kind::Quote;
    let closing = tokens.iter().take(1).filter(is_quote).count();
    match tokens.get(closing)?.kind {
        Kind::Comma | Kind::Dash | Kind::Stop => {
            Some(closing + 1 + tokens[closing + 1..].iter().take(1).filter(is_quote).count())
        }
        _ => None,
    }
}

/// Takes `H 4` apart again in a list that goes `B 1 H 4`, `K 1 V 3`: every second cell has the
/// letter of a direction, and they cannot all be the other ends of their ships.
pub fn part_directions_from_lengths(lines: &mut [Lexed]) {
    let mut any_out_of_line = false;
    for lexed in lines.iter() {
        for [first, second] in cell_pairs(&lexed.tokens) {
            let (
                Kind::Cell(Call::Lettered { letters: start_letters, number: start_number, .. }),
                Kind::Cell(Call::Lettered { letters, number, is_number_first: false, .. }),
            ) = (lexed.tokens[first].kind, lexed.tokens[second].kind)
            else {
                return;
            };
            if heading_in(Senses::of(letters)).is_none() {
                return;
            }
            any_out_of_line |=
                start_number != number && latinised(start_letters) != latinised(letters);
        }
    }
    let pairs: usize = lines.iter().map(|lexed| cell_pairs(&lexed.tokens).len()).sum();
    let cells: usize = lines.iter().map(|lexed| count_cells(&lexed.tokens)).sum();
    // Ships of one cell may do without a direction, but they are hardly more than half of a fleet.
    let is_the_rule = pairs > 1 && 3 * pairs >= cells;
    if any_out_of_line && is_the_rule && !lines.iter().any(has_other_notation) {
        lines.iter_mut().for_each(part_second_cells);
    }
}

fn has_other_notation(lexed: &Lexed) -> bool {
    let is_range = |three: &[Token]| {
        three[0].is_cell()
            && three[2].is_cell()
            && (three[1].kind == Kind::Dash || three[1].means(Sense::To))
    };
    lexed.tokens.windows(3).any(is_range)
}

/// The indices of the cells that stand side by side, two at a time.
fn cell_pairs(tokens: &[Token]) -> Vec<[usize; 2]> {
    let cells = tokens.iter().positions(Token::is_cell).collect_vec();
    let mut pairs = Vec::new();
    let mut rest = &cells[..];
    while let &[first, second, ..] = rest {
        let are_fields = cells.len() == 2
            && second == first + 2
            && matches!(tokens[first + 1].kind, Kind::Comma | Kind::Stop);
        if second == first + 1 || are_fields {
            pairs.push([first, second]);
            rest = &rest[1..];
        }
        rest = &rest[1..];
    }
    pairs
}

fn part_second_cells(lexed: &mut Lexed) {
    let mut seconds = cell_pairs(&lexed.tokens).into_iter().map(|[_, second]| second).peekable();
    for (index, token) in std::mem::take(&mut lexed.tokens).into_iter().enumerate() {
        match token.kind {
            Kind::Cell(Call::Lettered { letters, number, .. })
                if seconds.next_if_eq(&index).is_some() =>
            {
                let direction =
                    Token { kind: Kind::Word(Senses::of(letters)), text: letters, ..token };
                lexed.tokens.extend([direction, token.with_kind(Kind::Length(number))]);
            }
            _ => lexed.tokens.push(token),
        }
    }
}
