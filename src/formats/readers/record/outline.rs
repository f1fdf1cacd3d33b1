//! Sorts the lines of a record that have no key: into fleets, moves, and the titles and footers
//! around them. A line that may be a move is read as one, or at least gets a note.

use super::answer::is_outcome;
use super::keys::{Entry, FleetLines, Keys};
use super::names::KnownNames;
use super::turns::{self, Turn, starts_with_cell};
use crate::error::{Result, message};
use crate::formats::list::{Kind, Lexed, Lexicon, SetAside, Token, comment_start, join_glued};
use crate::formats::table::is_prose;
use crate::words::Sense;

pub struct Outline<'a> {
    pub fleets: Vec<FleetLines>,
    pub turns: Vec<Turn<'a>>,
}

/// A line with no key.
struct Line<'a> {
    /// Without the comment.
    lexed: Lexed<'a>,
    comment: Vec<Token<'a>>,
}

/// What the record as a whole shows, against which a line is held.
struct Habits {
    known: KnownNames,
    /// Whether the moves have cells such as `B8`, so that `5B` in a title is a class.
    calls_letter_first: bool,
    /// The numbers of the first and the last line that is surely a move.
    first_move: usize,
    last_move: usize,
}

pub fn of<'a>(keys: &Keys<'a>, lexicon: &Lexicon, set_aside: &mut SetAside) -> Result<Outline<'a>> {
    let lexed = |entry: &Entry<'a>| match entry {
        Entry::Other(line) => Some(Line::of(lexicon.lex(line), lexicon)),
        Entry::Setting | Entry::Fleet(_) => None,
    };
    let lines: Vec<Option<Line>> = keys.entries.iter().map(lexed).collect();
    let habits = Habits::of(keys, &lines);
    let mut outline = Outline { fleets: Vec::new(), turns: Vec::new() };
    let mut is_in_fleet = false;
    for (entry, line) in keys.entries.iter().zip(lines) {
        if let Entry::Fleet(fleet) = entry {
            outline.fleets.push(fleet.clone());
            is_in_fleet = true;
        }
        let Some(line) = line else { continue };
        if line.lexed.tokens.is_empty() && turns::is_move(line.comment.get(1..).unwrap_or_default())
        {
            set_aside.add(line.lexed.line.number, &line.lexed.line.text);
        } else if habits.is_move(&line.lexed, is_in_fleet) {
            is_in_fleet = false;
            outline.turns.extend(turns::of_line(line.lexed, &habits.known)?);
        } else if is_in_fleet && !line.is_remark(&habits.known) {
            if let Some(fleet) = outline.fleets.last_mut() {
                fleet.lines.push(line.lexed.line.clone());
            }
        } else {
            habits.pass_over(&line.lexed, set_aside)?;
        }
    }
    Ok(outline)
}

impl<'a> Line<'a> {
    fn of(mut lexed: Lexed<'a>, lexicon: &Lexicon) -> Self {
        join_glued(&mut lexed, lexicon);
        let starts_with_slash = lexed.tokens.first().is_some_and(|first| first.text == "/");
        let start = if starts_with_slash { Some(0) } else { comment_start(&lexed.tokens) };
        let comment = start.map_or(Vec::new(), |start| lexed.tokens.split_off(start));
        Self { lexed, comment }
    }

    /// Whether a line below a fleet is no part of it. A row of a grid may start with `#` too.
    fn is_remark(&self, known: &KnownNames) -> bool {
        let tokens = &self.lexed.tokens;
        if tokens.is_empty() {
            let is_slashed = self.comment.first().is_some_and(|first| first.text == "//");
            return is_slashed
                || self.comment.iter().any(|token| token.is_word() && is_prose(token.text));
        }
        let heads_moves = tokens.iter().any(|token| token.means(Sense::Move))
            && turns::numbering_length(tokens) == tokens.len();
        heads_moves || starts_with_player(tokens, known)
    }
}

/// Whether a line starts with a player's name that is no label of a grid.
fn starts_with_player(tokens: &[Token], known: &KnownNames) -> bool {
    let named = &tokens[turns::numbering_length(tokens)..];
    known.length_at(named).is_some_and(|length| length > 1 || !named[0].is_letter())
}

impl Habits {
    fn of(keys: &Keys, lines: &[Option<Line>]) -> Self {
        let mut known = KnownNames::new(keys.declared.iter().map(|declared| declared.name));
        let mut habits = Self {
            known: known.clone(),
            calls_letter_first: false,
            first_move: usize::MAX,
            last_move: 0,
        };
        for Line { lexed, .. } in lines.iter().flatten() {
            let has_answer =
                lexed.tokens.iter().any(|token| is_outcome(token) && !token.means(Sense::Mine));
            let Some(head) = turns::first_head(&lexed.tokens, &habits.known) else { continue };
            let is_known = habits.known.has(&head.shooter.key);
            if (has_answer || is_known) && turns::is_move(&lexed.tokens) {
                known.extend(head.names().map(|name| name.key.clone()));
                habits.calls_letter_first |= lexed.tokens.iter().any(is_letter_first);
                habits.first_move = habits.first_move.min(lexed.line.number);
                habits.last_move = lexed.line.number;
            }
        }
        Self { known, ..habits }
    }

    fn has_cell(&self, tokens: &[Token]) -> bool {
        if self.calls_letter_first {
            tokens.iter().any(is_letter_first)
        } else {
            may_have_cell(tokens)
        }
    }

    /// Whether a line is meant as a move, rightly written or not.
    fn is_move(&self, lexed: &Lexed, is_in_fleet: bool) -> bool {
        let tokens = &lexed.tokens;
        let Some(head) = turns::first_head(tokens, &self.known) else {
            let has_answer =
                tokens.iter().any(|token| is_outcome(token) && !token.means(Sense::Mine));
            return has_answer && self.has_cell(tokens) && !is_in_fleet;
        };
        let body = &tokens[head.end..];
        let has_answer = body.iter().any(|token| is_outcome(token) && !token.means(Sense::Mine));
        if self.known.has(&head.shooter.key) {
            let is_row_label = is_in_fleet && head.shooter.text.chars().count() == 1;
            let is_after_start = lexed.line.number > self.first_move
                && !body.iter().any(|token| token.means(Sense::Won));
            let has_number = body.iter().any(|token| token.is_number() || token.is_cell());
            return has_answer
                || body.iter().any(Token::is_cell)
                || (!is_row_label && (has_number || is_after_start));
        }
        if !is_in_fleet {
            return self.has_cell(body) || (has_answer && may_have_cell(body));
        }
        // A line of a list may have a label before its cells, but no strange word after them.
        let after_cell = body
            .iter()
            .skip_while(|token| !token.is_cell())
            .take_while(|token| token.kind != Kind::Open);
        let ends_strangely =
            after_cell.clone().any(|token| token.is_unknown_word() && !token.is_letter());
        may_have_cell(body) && (has_answer || (ends_strangely && self.has_cell(body)))
    }

    /// Passes over a title, a footer, or the number of a round. Any other line is an error.
    fn pass_over(&self, lexed: &Lexed, set_aside: &mut SetAside) -> Result<()> {
        let tokens = &lexed.tokens;
        let Some(first) = tokens.get(turns::numbering_length(tokens)) else { return Ok(()) };
        let number = lexed.line.number;
        if (self.first_move..=self.last_move).contains(&number)
            || tokens.iter().any(is_letter_first)
        {
            return Err(lexed.blame(first, message!("error-not-a-move")));
        }
        let is_footer = self.last_move > 0 && number > self.last_move;
        if is_footer
            || may_have_cell(tokens)
            || tokens.iter().any(is_outcome)
            || starts_with_player(tokens, &self.known)
        {
            set_aside.add(number, &lexed.line.text);
        }
        Ok(())
    }
}

fn is_letter_first(token: &Token) -> bool {
    token.is_cell() && !token.is_number_first()
}

fn may_have_cell(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|index| starts_with_cell(&tokens[index..]))
}
