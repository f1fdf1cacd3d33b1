//! Cuts a turn into its shots, each with its cells and its answer.

use super::answer::{self, Terms, is_outcome};
use super::denial::ends_cry;
use super::players::Sides;
use crate::board::Cell;
use crate::error::{Error, Result, message};
use crate::formats::list::{Kind, Lexed, Token, cell_of};
use crate::game::{Answer, Move};
use crate::rules::Rules;
use crate::words::Sense;

/// Words that may stand anywhere in a turn, and change nothing.
const IDLE: [Sense; 7] =
    [Sense::Filler, Sense::And, Sense::Shoots, Sense::At, Sense::Ship, Sense::Unit, Sense::Length];

/// Whether a token says something of what a shot did.
fn is_claim(token: &Token) -> bool {
    is_outcome(token) || token.means_any(&[Sense::Not, Sense::GivesUp])
}

/// Where the answer among some tokens starts: at its first claim, or at the "oh" of "oh no".
fn answer_start(tokens: &[Token]) -> Option<usize> {
    let first = tokens.iter().position(is_claim)?;
    Some(if ends_cry(tokens, first) { first - 1 } else { first })
}

/// Fails at a token that has no use in a turn. An unknown word is named first, as it may be what
/// has split a cell or a head.
fn check_tokens(body: &Lexed) -> Result<()> {
    let gives_ships = body
        .tokens
        .iter()
        .any(|token| token.means_any(&[Sense::GivesUp, Sense::Mine, Sense::Sunk]));
    let is_stray = |token: &&Token| match token.kind {
        Kind::Unknown | Kind::Hash => true,
        Kind::Word(_)
            if gives_ships
                && token.means_any(&[Sense::Up, Sense::To, Sense::Start])
                && !token.is_letter() =>
        {
            false
        }
        Kind::Word(_) => !is_claim(token) && !token.means_any(&IDLE),
        _ => false,
    };
    match body
        .tokens
        .iter()
        .filter(is_stray)
        .min_by_key(|token| (token.is_letter(), !token.is_unknown_word()))
    {
        Some(stray) => {
            Err(body.blame(stray, message!("error-unknown-in-move", text = stray.quoted())))
        }
        None => Ok(()),
    }
}

/// The cells of a turn that show its alphabet. In the answer to a salvo, `x2` is no cell.
pub fn called_cells<'a, 'b>(
    body: &'b Lexed<'a>,
    rules: &Rules,
) -> impl Iterator<Item = &'b Token<'a>> + Clone + use<'a, 'b> {
    let is_pooled = rules.play.answers.pooled();
    body.tokens
        .iter()
        .take_while(move |token| !(is_pooled && is_outcome(token)))
        .filter(|token| token.is_cell())
}

/// The answer that is all of a typed line, but for the cells that it may repeat first.
pub fn typed_answer(lexed: &Lexed, terms: &Terms) -> Result<Answer> {
    check_tokens(lexed)?;
    let start = answer_start(&lexed.tokens).unwrap_or(0);
    Ok(answer::read(&lexed.tokens[start..], lexed, terms)?.answer)
}

/// One shot, or several with one answer.
struct Shot<'a, 'b> {
    called: &'b [Token<'a>],
    answer: &'b [Token<'a>],
}

/// Adds the moves of one turn: shots with their answers, a salvo, or the ship that a mine has cost.
pub fn add_moves(moves: &mut Vec<Move>, sides: Sides, body: &Lexed, terms: &Terms) -> Result<()> {
    check_tokens(body)?;
    let first = body.tokens.iter().find(|token| token.is_cell() || is_claim(token));
    let Some(first) = first else {
        return Err(body.line.blame(None, Error::input(message!("error-not-a-move"))));
    };
    if first.means(Sense::GivesUp) {
        let is_after_mine = |last: &&mut Move| {
            last.shooter == sides.shooter && last.answer == Answer::Mine && last.forfeit.is_none()
        };
        let Some(last) = moves.last_mut().filter(is_after_mine) else {
            return Err(body.blame(first, message!("error-forfeit-without-mine")));
        };
        last.forfeit = Some(answer::forfeit(&body.tokens, first, body, terms)?);
        return Ok(());
    }
    let is_pooled = terms.rules.play.answers.pooled();
    let mut rest = &body.tokens[..];
    while rest.iter().any(|token| is_claim(token) || !(token.is_sign() || token.means_any(&IDLE))) {
        let shot = if first.is_cell() || is_pooled {
            next_shot(&mut rest, is_pooled)
        } else {
            next_shot_after_its_answer(&mut rest)
        };
        let cells = cells_of(&shot, body, terms)?;
        let told = answer::read(shot.answer, body, terms)?;
        if cells.len() > 1 && !is_pooled && told.answer != Answer::Miss {
            return Err(body.blame(&shot.answer[0], message!("error-answer-without-cell")));
        }
        moves.extend(cells.chunks(if is_pooled { cells.len() } else { 1 }).map(|cells| Move {
            shooter: sides.shooter,
            target: sides.target,
            cells: cells.to_vec(),
            answer: told.answer.clone(),
            forfeit: told.forfeit.clone(),
            line: body.line.number,
        }));
    }
    Ok(())
}

/// An answer runs up to the next cell that has an answer of its own. That of a salvo has cells in
/// it, and runs to the end.
fn next_shot<'a, 'b>(rest: &mut &'b [Token<'a>], is_pooled: bool) -> Shot<'a, 'b> {
    let (called, after) = rest.split_at(answer_start(rest).unwrap_or(rest.len()));
    let mut length = after.iter().position(Token::is_cell).unwrap_or(after.len());
    let is_forfeit = after[..length].iter().any(|token| token.means(Sense::GivesUp))
        || (after[..length].iter().any(|token| token.means(Sense::Mine))
            && !after[length..].iter().any(is_outcome));
    if is_pooled || is_forfeit {
        length = after.len();
    }
    *rest = &after[length..];
    Shot { called, answer: &after[..length] }
}

/// A shot such as "missed at B2".
fn next_shot_after_its_answer<'a, 'b>(rest: &mut &'b [Token<'a>]) -> Shot<'a, 'b> {
    let (answer, after) = rest.split_at(rest.iter().position(Token::is_cell).unwrap_or(rest.len()));
    let (called, after) = after.split_at(after.iter().position(is_claim).unwrap_or(after.len()));
    *rest = after;
    Shot { called, answer }
}

/// The cells of a shot, which must have some, and an answer.
fn cells_of(shot: &Shot, body: &Lexed, terms: &Terms) -> Result<Vec<Cell>> {
    let mut cells = Vec::new();
    for token in shot.called {
        if token.is_cell() {
            cells.push(cell_of(token, body, terms.cell_names, terms.rules)?);
        } else if !token.is_sign() && !token.means_any(&IDLE) {
            return Err(body.blame(token, message!("error-unknown-in-move", text = token.quoted())));
        }
    }
    let is_range =
        |three: &&[Token]| three[0].is_cell() && three[1].kind == Kind::Dash && three[2].is_cell();
    if let Some(range) = shot.called.windows(3).find(is_range) {
        return Err(
            body.blame(&range[1], message!("error-unknown-in-move", text = range[1].quoted()))
        );
    }
    match (shot.called.iter().rfind(|token| token.is_cell()), shot.answer.first()) {
        (Some(last), None) => Err(body.blame(last, message!("error-shot-without-answer"))),
        (None, Some(first)) => Err(body.blame(first, message!("error-answer-without-cell"))),
        _ => Ok(cells),
    }
}
