//! Cuts a line of moves into turns. Each starts with a head: the shooter, and perhaps the target.

use super::answer::is_outcome;
use super::names::{KnownNames, Name};
use crate::error::{Result, message};
use crate::formats::list::{Kind, Lexed, Token};
use crate::words::Sense;

/// The most tokens in a head: two names of several words each, and what stands between them.
const LONGEST_HEAD: usize = 24;
/// The most words of a new name that has no colon after it to show where it ends.
const LONGEST_BARE_NAME: usize = 3;

pub struct Head<'a> {
    pub shooter: Name<'a>,
    pub target: Option<Name<'a>>,
    /// The index of the token after it.
    pub end: usize,
    has_colon: bool,
}

impl<'a> Head<'a> {
    pub fn names(&self) -> impl Iterator<Item = &Name<'a>> {
        std::iter::once(&self.shooter).chain(&self.target)
    }
}

/// What one player does before another is named.
pub struct Turn<'a> {
    pub head: Head<'a>,
    /// The cells and the answers.
    pub body: Lexed<'a>,
    /// Whether only its place marks the shooter's name as one, so that it may be a stray word.
    pub is_doubtful: bool,
}

impl<'a> Turn<'a> {
    pub fn take_body(&mut self) -> Lexed<'a> {
        Lexed { line: self.body.line, tokens: std::mem::take(&mut self.body.tokens) }
    }
}

/// Whether some tokens start with a cell, which may not have been joined yet, as in `B 8`.
pub fn starts_with_cell(tokens: &[Token]) -> bool {
    let are_halves =
        |a: &Token, b: &Token| (a.is_letter() && b.is_number()) || (a.is_number() && b.is_letter());
    match tokens {
        [first, ..] if first.is_cell() => true,
        [first, second, ..] if are_halves(first, second) => true,
        [first, gap, second, ..] => {
            matches!(gap.kind, Kind::Dash | Kind::Comma) && are_halves(first, second)
        }
        _ => false,
    }
}

fn ends_with_cell(tokens: &[Token]) -> bool {
    match tokens {
        [.., last] if last.is_cell() => true,
        [.., _, gap, _] if gap.is_sign() => starts_with_cell(&tokens[tokens.len() - 3..]),
        _ => starts_with_cell(&tokens[tokens.len().saturating_sub(2)..]),
    }
}

/// How many tokens at the start of a line are a bullet, a time, or the number of a move.
pub fn numbering_length(tokens: &[Token]) -> usize {
    let is_numbering = |token: &&Token| {
        token.is_number()
            || token.means(Sense::Move)
            || (token.is_sign() && token.kind != Kind::Unknown)
    };
    tokens.iter().take_while(is_numbering).count()
}

/// Whether a line has a head, a cell and an answer, whoever the players are.
pub fn is_move(tokens: &[Token]) -> bool {
    first_head(tokens, &KnownNames::default()).is_some_and(|head| {
        let body = &tokens[head.end..];
        body.iter().any(is_outcome) && (0..body.len()).any(|index| starts_with_cell(&body[index..]))
    })
}

/// The head that a line starts with. Before a colon, any words are a name.
pub fn first_head<'a>(tokens: &[Token<'a>], known: &KnownNames) -> Option<Head<'a>> {
    let head = head_at(tokens, numbering_length(tokens), known)?;
    let words = &head.shooter.tokens;
    let may_be_name = may_start_name(&words[0])
        && words.iter().filter(|word| !word.is_sign()).count() <= LONGEST_BARE_NAME;
    (head.has_colon || may_be_name || known.length_at(words).is_some()).then_some(head)
}

fn may_start_name(word: &Token) -> bool {
    let is_namesake = word.means(Sense::Namesake) && word.text.starts_with(char::is_uppercase);
    word.is_unknown_word() || word.means(Sense::Filler) || is_namesake
}

/// The head at an index further on in a line. It has a known name, or a new one with a capital.
fn later_head<'a>(tokens: &[Token<'a>], start: usize, known: &KnownNames) -> Option<Head<'a>> {
    let first = &tokens[start];
    let is_known = known.length_at(&tokens[start..]).is_some();
    // A name such as P2 looks like a cell, and only a colon and a space tell it from one.
    let is_like_cell = first.is_cell()
        && matches!(&tokens[start + 1..], [colon, next, ..] if colon.kind == Kind::Colon && !next.is_tight);
    if !is_known && !is_like_cell && !first.is_unknown_word() {
        return None;
    }
    let head = head_at(tokens, start, known)?;
    let body = &tokens[head.end..];
    let mut after_fillers =
        (0..body.len().min(LONGEST_HEAD)).skip_while(|&index| is_before_cell(&body[index..]));
    let has_cell = after_fillers.next().is_some_and(|index| starts_with_cell(&body[index..]));
    let words = &head.shooter.tokens;
    let is_capital = |word: &Token| word.is_number() || word.text.starts_with(char::is_uppercase);
    let is_one_word = words.iter().filter(|word| !word.is_number()).count() == 1;
    let is_new_name = (head.has_colon && is_one_word)
        || (words.iter().all(is_capital) && (is_one_word || tokens[start - 1].is_sign()));
    let is_player = known.has(&head.shooter.key) || (is_known && !first.means(Sense::Filler));
    let is_head = if is_player {
        has_cell || head.has_colon
    } else {
        has_cell && is_new_name && !first.is_letter()
    };
    is_head.then_some(head)
}

fn is_before_cell(tokens: &[Token]) -> bool {
    !starts_with_cell(tokens)
        && (tokens[0].is_sign() || tokens[0].means_any(&[Sense::Shoots, Sense::At]))
}

/// Reads the tokens from `start` as a head. It ends at a colon, or else at a cell or an answer.
fn head_at<'a>(tokens: &[Token<'a>], start: usize, known: &KnownNames) -> Option<Head<'a>> {
    let rest = &tokens[start..];
    let reach = rest.len().min(LONGEST_HEAD);
    let known_length = known.length_at(rest).unwrap_or(1);
    let answer = (known_length..reach).find(|&index| is_outcome(&rest[index]));
    let colon = (1..answer.unwrap_or(reach)).find(|&index| rest[index].kind == Kind::Colon).filter(
        |&colon| {
            // In `Red A1: hit` and `B1:B3` the colon follows a cell, and not a name such as P1.
            let is_after_cell = colon > known_length && ends_with_cell(&rest[..colon]);
            !is_after_cell
                || rest
                    .get(colon + 1)
                    .is_some_and(|next| !next.is_tight && starts_with_cell(&rest[colon + 1..]))
        },
    );
    let length = match colon {
        Some(colon) => colon,
        None => bare_head_length(&rest[..answer.unwrap_or(reach)], known).or(answer)?,
    };
    let named = trimmed(&rest[..length]);
    let parts = |token: &Token| {
        matches!(token.kind, Kind::Pointer | Kind::Arrow(_)) || token.means(Sense::At)
    };
    let parting = (known_length..named.len()).find(|&index| parts(&named[index]));
    let (shooter, target) = match parting {
        Some(parting) => (trimmed(&named[..parting]), Name::of(&named[parting + 1..])),
        None => (named, None),
    };
    let end = start + length + usize::from(colon.is_some());
    Some(Head { shooter: Name::of(shooter)?, target, end, has_colon: colon.is_some() })
}

/// The tokens before the first cell. The number in a name such as "Player 1" is no part of a
/// cell.
fn bare_head_length(tokens: &[Token], known: &KnownNames) -> Option<usize> {
    let mut index = known.length_at(tokens).unwrap_or(1);
    while index < tokens.len() {
        let follows_pointer = tokens[index - 1].kind == Kind::Pointer;
        let next = index + 1 + usize::from(tokens.get(index + 1).is_some_and(Token::is_sign));
        let starts_later = tokens[index].is_number()
            && tokens.get(next).is_some_and(Token::is_letter)
            && starts_with_cell(&tokens[next..]);
        match follows_pointer.then(|| known.length_at(&tokens[index..])).flatten() {
            Some(length) => index += length,
            _ if starts_with_cell(&tokens[index..]) && !starts_later => return Some(index),
            _ => index += 1,
        }
    }
    None
}

/// Without the signs and the words such as "shoots at" that follow a name.
fn trimmed<'a, 'b>(mut tokens: &'b [Token<'a>]) -> &'b [Token<'a>] {
    let has_bracket = tokens.iter().any(|token| token.kind == Kind::Open);
    while let [rest @ .., last] = tokens
        && !rest.is_empty()
        && match last.kind {
            Kind::Close => !has_bracket,
            Kind::Unknown | Kind::Dot => false,
            _ => last.is_sign() || last.means_any(&[Sense::Shoots, Sense::At]),
        }
    {
        tokens = rest;
    }
    tokens
}

/// The turns of a line that is meant as moves.
pub fn of_line<'a>(lexed: Lexed<'a>, known: &KnownNames) -> Result<Vec<Turn<'a>>> {
    let tokens = &lexed.tokens;
    let numbering = &tokens[..numbering_length(tokens)];
    let Some(mut head) = first_head(tokens, known) else {
        let first = tokens.get(numbering.len()).unwrap_or(&tokens[0]);
        return Err(lexed.blame(first, message!("error-not-a-move")));
    };
    let mut number = numbering.iter().find_map(Token::number);
    let mut turns = Vec::new();
    let mut is_doubtful = false;
    let mut is_answered = false;
    let mut index = head.end;
    while index < tokens.len() {
        let Some(next) = is_answered.then(|| later_head(tokens, index, known)).flatten() else {
            // No turn is looked for past a word that will be refused.
            if tokens[index].is_unknown_word() && !tokens[index].is_letter() {
                break;
            }
            is_answered |= is_outcome(&tokens[index]) || tokens[index].means(Sense::GivesUp);
            index += 1;
            continue;
        };
        let body = without_next_number(&tokens[head.end..index], &mut number);
        let body = Lexed { line: lexed.line, tokens: body.to_vec() };
        turns.push(Turn { head: std::mem::replace(&mut head, next), body, is_doubtful });
        is_doubtful = !head.has_colon && !known.has(&head.shooter.key);
        is_answered = false;
        index = head.end;
    }
    let body = Lexed { line: lexed.line, tokens: tokens[head.end..].to_vec() };
    turns.push(Turn { head, body, is_doubtful });
    Ok(turns)
}

/// A body without the number of the move that follows it. That is no ship's size if it comes after
/// a semicolon or the word for a move, or has a dot and is the next after `last_number`.
fn without_next_number<'a, 'b>(
    body: &'b [Token<'a>],
    last_number: &mut Option<usize>,
) -> &'b [Token<'a>] {
    let signs = body.iter().rev().take_while(|token| token.is_sign()).count();
    let [rest @ .., before, last] = &body[..body.len() - signs] else { return body };
    let Some(number) = last.number() else { return body };
    let has_dot = body[body.len() - signs..]
        .first()
        .is_some_and(|sign| matches!(sign.kind, Kind::Dot | Kind::Close | Kind::Colon));
    let is_marked = before.means(Sense::Move) || before.kind == Kind::Hash;
    let is_next = last_number.is_some_and(|last| last + 1 == number);
    if !(is_marked
        || (has_dot && (is_next || before.kind == Kind::Stop))
        || (is_next && before.kind == Kind::Stop))
    {
        return body;
    }
    *last_number = Some(number);
    &body[..rest.len() + usize::from(!is_marked)]
}
