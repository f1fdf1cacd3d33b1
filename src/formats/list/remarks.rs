//! Sets aside what stands in a line of a list and is not about ships: a comment, a bullet or a
//! number, a label such as `Ann:`, and words in brackets.

use super::set_aside::SetAside;
use super::tokens::{Kind, Lexed, Token, count_chains};
use crate::words::Sense;

/// Words that may stand among ships and say nothing of them.
const IDLE: [Sense; 11] = [
    Sense::Filler,
    Sense::At,
    Sense::Ship,
    Sense::Fleet,
    Sense::Unit,
    Sense::Length,
    Sense::Direction,
    Sense::Start,
    Sense::Place,
    Sense::End,
    Sense::And,
];
/// Words that show a line to be about shots, which a list must not hold.
pub const SHOTS: [Sense; 5] = [Sense::Shots, Sense::Shoots, Sense::Miss, Sense::Hit, Sense::Sunk];
/// What is typed for 1 or 0 by mistake.
const DIGIT_LOOK_ALIKES: &str = "lIOО";

pub fn is_idle(token: &Token) -> bool {
    token.means_any(&IDLE)
}

/// Whether it is a word that a list has no use for.
pub fn is_foreign(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(_))
        && !is_idle(token)
        && token.heading().is_none()
        && !token.means_any(&[Sense::To, Sense::Mine])
}

/// Whether it is a word that may be meant as a cell, such as `B` or `FlO`.
pub fn is_slip(token: &Token) -> bool {
    let mut letters = token.text.chars();
    is_foreign(token)
        && letters.next().is_some_and(char::is_uppercase)
        && letters.clone().count() <= 2
        && letters.all(|letter| DIGIT_LOOK_ALIKES.contains(letter))
}

/// The index of the token at which a comment starts: `//`, or a `#` that numbers nothing.
pub fn comment_start(tokens: &[Token]) -> Option<usize> {
    (0..tokens.len()).find(|&index| {
        let numbers = tokens.get(index + 1).is_some_and(|next| next.is_tight && next.is_number());
        tokens[index].text == "//" || (tokens[index].text == "#" && !numbers)
    })
}

pub fn drop_comment(lexed: &mut Lexed, set_aside: &mut SetAside) {
    let Some(start) = comment_start(&lexed.tokens) else { return };
    let comment = lexed.tokens.split_off(start);
    if comment.iter().any(Token::is_cell) {
        set_aside.add(lexed.line.number, lexed.text_of(&comment));
    }
}

/// Drops a bullet, and a number such as `3.`, `(3)`, `#3`, `No. 3` or `c)`. A line that starts with
/// one may have more, and each of those ends a phrase.
pub fn drop_numbering(lexed: &mut Lexed) {
    let is_bullet = |token: &&Token| {
        token.is_sign()
            && token.heading().is_none()
            && !matches!(token.kind, Kind::Open | Kind::Hash)
    };
    let bullets = lexed.tokens.iter().take_while(is_bullet).count();
    let tokens = lexed.tokens.split_off(bullets);
    lexed.tokens.clear();
    let is_numbered = ordinal_length(&tokens, true).is_some();
    let mut rest = &tokens[..];
    let mut is_in_brackets = false;
    while let [first, after @ ..] = rest {
        let is_first = rest.len() == tokens.len();
        let is_marked = first.kind == Kind::Hash || first.means(Sense::Number);
        is_in_brackets = (is_in_brackets || first.kind == Kind::Open) && first.kind != Kind::Close;
        let is_next = is_numbered && !is_in_brackets && first.is_number() && !first.is_tight;
        let may_number = is_first || is_marked || is_next;
        match ordinal_length(rest, is_first)
            .filter(|&length| may_number && (is_first || length < rest.len()))
        {
            Some(length) => {
                if !is_first && !is_marked {
                    lexed.tokens.push(first.with_kind(Kind::Stop));
                }
                rest = &rest[length..];
                is_in_brackets = false;
            }
            None => {
                lexed.tokens.push(*first);
                rest = after;
            }
        }
    }
}

/// How many tokens make the ordinal that some tokens start with.
fn ordinal_length(tokens: &[Token], is_first: bool) -> Option<usize> {
    let is_roman =
        |token: &Token| token.is_word() && token.text.chars().all(|c| "ivxIVX".contains(c));
    let closes = |token: &Token| token.is_tight && (token.kind == Kind::Dot || token.text == ")");
    let marks = |token: &Token| token.kind == Kind::Hash || token.means(Sense::Number);
    match tokens {
        // With a number right after it, the dot is that of a date.
        [_, dot, next, ..]
            if dot.kind == Kind::Dot && next.is_tight && next.is_number() && !marks(&tokens[0]) =>
        {
            None
        }
        [number, dot, close, ..] if number.is_number() && closes(dot) && closes(close) => Some(3),
        [number, close, ..] if number.is_number() && closes(close) => Some(2),
        [letter, close, ..]
            if (letter.is_letter() || is_roman(letter)) && closes(close) && !marks(letter) =>
        {
            Some(2)
        }
        [mark, number, ..] if marks(mark) && number.is_number() => Some(2),
        [mark, dot, number, ..] if marks(mark) && dot.kind == Kind::Dot && number.is_number() => {
            Some(3)
        }
        [open, letter, close, ..]
            if is_first
                && open.kind == Kind::Open
                && letter.is_letter()
                && close.kind == Kind::Close =>
        {
            Some(3)
        }
        _ => None,
    }
}

/// Sets aside brackets that hold words of another sort and no cell, such as `(in the corner)`.
pub fn drop_bracketed(lexed: &mut Lexed, set_aside: &mut SetAside) {
    let mut open = None;
    for token in std::mem::take(&mut lexed.tokens) {
        lexed.tokens.push(token);
        match token.kind {
            Kind::Open => open = Some(lexed.tokens.len() - 1),
            Kind::Close if let Some(start) = open.take() => {
                let inside = &lexed.tokens[start..];
                let is_data =
                    |token: &Token| token.is_cell() || is_slip(token) || token.means_any(&SHOTS);
                if inside.iter().any(is_foreign) && !inside.iter().any(is_data) {
                    set_aside.add(lexed.line.number, lexed.text_of(inside));
                    lexed.tokens.truncate(start);
                }
            }
            _ => {}
        }
    }
}

/// Sets aside the labels that lines start with: an owner, or a ship's own name. A label ends in a
/// colon, unless most lines have one.
pub fn drop_labels(lines: &mut [Lexed], set_aside: &mut SetAside) {
    let rows = lines.iter().filter(|lexed| lexed.has_cell());
    let are_usual = are_labels_usual(rows.clone());
    let is_one_line = rows.count() == 1;
    let are_serials = are_serials(lines);
    for lexed in lines {
        if let Some((colon, label)) = before_colon(lexed)
            && (are_serials || is_product(&label))
        {
            lexed.tokens.drain(..=colon);
            continue;
        }
        let Some(length) = label_length(&lexed.tokens, are_usual) else { continue };
        let rest = lexed.tokens.split_off(length);
        let label = std::mem::take(&mut lexed.tokens);
        let is_strange = label.iter().any(|token| is_foreign(token) || token.is_cell());
        let describes =
            |token: &Token| matches!(token.kind, Kind::Name(_) | Kind::Length(_) | Kind::Number(_));
        let is_title =
            is_one_line && count_chains(&rest) > MOST_OF_A_KIND && !rest.iter().any(describes);
        if (is_strange && !is_title) || label.iter().any(Token::is_cell) {
            set_aside.add(lexed.line.number, lexed.text_of(&label));
        }
        if is_strange || label.iter().any(|token| token.means(Sense::Fleet)) {
            lexed.tokens = if is_title { Vec::new() } else { about_ships(&label) };
        } else if !is_title {
            lexed.tokens = label;
        }
        lexed.tokens.extend(rest);
    }
}

/// The index of a colon near the start of a line that has cells after it, and the text before it.
fn before_colon(lexed: &Lexed) -> Option<(usize, String)> {
    let colon = lexed.tokens.iter().take(4).position(|token| token.kind == Kind::Colon)?;
    let has_cells = colon > 0 && lexed.tokens[colon..].iter().any(Token::is_cell);
    has_cells.then(|| (colon, lexed.text_of(&lexed.tokens[..colon]).replace(' ', "")))
}

/// Whether a label is a count times a length, such as `2x3`. Either may come first, so only the
/// cells are read.
fn is_product(label: &str) -> bool {
    label
        .split_once(['x', 'X', '×', 'х'])
        .is_some_and(|(one, other)| one.parse::<u8>().is_ok() && other.parse::<u8>().is_ok())
}

/// Whether the lines are labelled `S1:`, `S2:`, `S3:` and so on.
fn are_serials(lines: &[Lexed]) -> bool {
    let labels: Option<Vec<String>> = lines
        .iter()
        .filter(|lexed| lexed.has_cell())
        .map(|lexed| Some(before_colon(lexed)?.1))
        .collect();
    let Some([first, _, _, ..]) = labels.as_deref() else { return false };
    let Some(letter) = first.strip_suffix('1').filter(|letter| letter.chars().count() == 1) else {
        return false;
    };
    labels.iter().flatten().zip(1..).all(|(label, number)| *label == format!("{letter}{number}"))
}

/// A line with more ships than this is a fleet, so "Battleship:" before it names the game.
const MOST_OF_A_KIND: usize = 4;

/// Whether most of the lines have a foreign word before their first cell.
pub fn are_labels_usual<'a, 'b: 'a>(lines: impl Iterator<Item = &'a Lexed<'b>> + Clone) -> bool {
    let is_labelled =
        |lexed: &&Lexed| lexed.tokens.iter().take_while(|token| !token.is_cell()).any(is_foreign);
    2 * lines.clone().filter(is_labelled).count() > lines.count()
}

fn label_length(tokens: &[Token], are_usual: bool) -> Option<usize> {
    // A class such as 5B may be in the label of cells that have their letter first.
    let is_letter_first = |token: &Token| token.is_cell() && !token.is_number_first();
    let first_cell =
        tokens.iter().position(is_letter_first).or_else(|| tokens.iter().position(Token::is_cell));
    let before = &tokens[..first_cell.unwrap_or(tokens.len())];
    let length = match before.iter().rposition(|token| token.kind == Kind::Colon) {
        Some(colon) if first_cell.is_some() || colon + 1 == tokens.len() => colon + 1,
        None if are_usual && first_cell.is_some() => before.iter().rposition(is_foreign)? + 1,
        _ => return None,
    };
    let is_data = |token: &Token| token.means_any(&SHOTS) || token.means(Sense::Not);
    let label = &tokens[..length];
    let ends_in_slip = label.last().is_some_and(is_slip);
    (!label.iter().any(is_data) && !ends_in_slip).then_some(length)
}

/// What a label says about its ships, as in `My big cruiser:` or `Titanic (4):`.
fn about_ships<'a>(label: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    for (index, token) in label.iter().enumerate() {
        let next = label.get(index + 1);
        let is_length =
            next.is_some_and(|next| next.kind == Kind::Close || next.means(Sense::Unit));
        match token.kind {
            Kind::Name(_) | Kind::Length(_) => kept.push(*token),
            Kind::Number(length) if is_length => kept.push(token.with_kind(Kind::Length(length))),
            _ if token.means(Sense::Mine) => kept.push(*token),
            _ => {}
        }
    }
    kept
}
