//! Weighs the claims of one answer: what it says happened, what it denies, and the ships it names.

use itertools::Itertools;

use super::denial::{Force, force_at};
use crate::board::Ship;
use crate::error::{Error, Result, message};
use crate::formats::list::{Call, CellNames, Kind, Lexed, Naming, Token, ships_in};
use crate::formats::text::latinised;
use crate::game::Answer;
use crate::rules::{Answers, Rules};
use crate::words::Sense;

/// More hits than this on ships of one size are refused as any false answer is, and not counted out.
const MOST_HITS: usize = 100;

/// What the words and cells of a game stand for.
pub struct Terms<'a> {
    pub rules: &'a Rules,
    pub cell_names: &'a CellNames,
    pub naming: Naming,
}

/// An answer, and the ship given up if it is a mine.
pub struct Told {
    pub answer: Answer,
    pub forfeit: Option<Ship>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Miss,
    Hit,
    Sunk,
    Mine,
}

/// That something happened, or did not.
struct Claim<'a> {
    outcome: Outcome,
    is_denied: bool,
    word: Token<'a>,
    /// The sizes, names and cells that follow it.
    details: Vec<Token<'a>>,
}

/// Whether a word is an answer by itself.
pub fn is_outcome(token: &Token) -> bool {
    token.means_any(&[Sense::Miss, Sense::Hit, Sense::Sunk, Sense::Afloat, Sense::Mine, Sense::No])
}

fn outcome_of(token: &Token) -> Option<Outcome> {
    let outcomes = [
        (Sense::Miss, Outcome::Miss),
        (Sense::Hit, Outcome::Hit),
        (Sense::Sunk, Outcome::Sunk),
        (Sense::Afloat, Outcome::Sunk),
        (Sense::Mine, Outcome::Mine),
    ];
    outcomes.into_iter().find(|&(sense, _)| token.means(sense)).map(|(_, outcome)| outcome)
}

/// Reads the tokens of one answer, all of which have some use in a turn.
pub fn read(tokens: &[Token], line: &Lexed, terms: &Terms) -> Result<Told> {
    let gives_up = tokens.iter().position(|token| token.means(Sense::GivesUp));
    let (said, given_up) = tokens.split_at(gives_up.unwrap_or(tokens.len()));
    let claims = claims_in(said, line)?;
    let answer = match weigh(&claims, line, terms.rules)? {
        Outcome::Miss => Answer::Miss,
        Outcome::Mine => Answer::Mine,
        outcome => of_hit(outcome == Outcome::Sunk, &claims, line, terms)?,
    };
    let details = claims.iter().flat_map(|claim| &claim.details).copied().collect_vec();
    let first_detail =
        details.iter().find(|token| !token.is_sign() && !matches!(token.kind, Kind::Word(_)));
    let forfeit = match (&answer, first_detail, given_up.first()) {
        (Answer::Mine, None, Some(word)) => Some(forfeit(given_up, word, line, terms)?),
        (Answer::Mine, Some(first), None) => Some(forfeit(&details, first, line, terms)?),
        (Answer::Miss | Answer::Mine, Some(first), _) => return Err(contradiction(first, line)),
        (_, _, Some(word)) => return Err(line.blame(word, message!("error-forfeit-without-mine"))),
        _ => None,
    };
    Ok(Told { answer, forfeit })
}

/// The one ship that some tokens give up. `first` is blamed if there is not just one.
pub fn forfeit(tokens: &[Token], first: &Token, line: &Lexed, terms: &Terms) -> Result<Ship> {
    if let Some(outcome) = tokens.iter().find(|token| is_outcome(token) || token.means(Sense::Not))
    {
        return Err(contradiction(outcome, line));
    }
    let ships = ships_by_cells(tokens, line, terms)?;
    ships
        .into_iter()
        .exactly_one()
        .map_err(|_| line.blame(first, message!("error-forfeit-not-one-ship")))
}

fn ships_by_cells(tokens: &[Token], line: &Lexed, terms: &Terms) -> Result<Vec<Ship>> {
    let is_of_ship = |token: &&Token| {
        token.is_cell()
            || matches!(
                token.kind,
                Kind::Dash | Kind::Plus | Kind::Comma | Kind::Stop | Kind::Colon
            )
            || token.means(Sense::To)
    };
    let from_first = tokens.iter().skip_while(|token| !token.is_cell());
    let mut tokens = from_first.filter(is_of_ship).copied().collect_vec();
    tokens.truncate(tokens.iter().rposition(Token::is_cell).map_or(0, |last| last + 1));
    if tokens.is_empty() {
        return Ok(Vec::new());
    }
    ships_in(&Lexed { line: line.line, tokens }, terms.cell_names, terms.rules)
}

fn contradiction(token: &Token, line: &Lexed) -> Error {
    line.blame(token, message!("error-answers-contradict", text = token.quoted()))
}

fn unclear(token: &Token, line: &Lexed) -> Error {
    line.blame(token, message!("error-answer-unclear"))
}

/// The claims of an answer. A denial reaches no further than its clause, which ends at a comma or
/// a word such as "but".
fn claims_in<'a>(tokens: &[Token<'a>], line: &Lexed) -> Result<Vec<Claim<'a>>> {
    let ends_clause = |token: &Token| {
        matches!(token.kind, Kind::Comma | Kind::Stop | Kind::Dot | Kind::Open | Kind::Close)
            || token.text == "!"
            || (token.kind == Kind::Dash && !token.is_tight)
            || (token.means(Sense::And) && !token.means(Sense::Filler))
    };
    let mut claims: Vec<Claim> = Vec::new();
    for clause in tokens.split_inclusive(ends_clause) {
        add_claims(&mut claims, clause, line)?;
    }
    // "No, not sunk" may be said of a miss or of a hit.
    if let [reply, other] = &claims[..]
        && reply.word.means(Sense::Reply)
        && (other.outcome, other.is_denied) == (Outcome::Sunk, true)
    {
        return Err(unclear(&reply.word, line));
    }
    Ok(claims)
}

fn add_claims<'a>(claims: &mut Vec<Claim<'a>>, clause: &[Token<'a>], line: &Lexed) -> Result<()> {
    let earlier_claims = claims.len();
    let mut denial: Option<&Token> = None;
    let mut is_only_reply = true;
    for (index, token) in clause.iter().enumerate() {
        if let Some(outcome) = outcome_of(token) {
            let is_denied = match denial.take() {
                _ if token.means(Sense::Not) => true,
                None => false,
                Some(_) if !is_only_reply => true,
                // "No you missed" says one thing twice, but "no miss" may not.
                Some(_) if outcome == Outcome::Miss && !clause[index - 1].means(Sense::No) => false,
                Some(reply) => return Err(unclear(reply, line)),
            };
            is_only_reply = true;
            let is_denied = is_denied != token.means(Sense::Afloat);
            claims.push(Claim { outcome, is_denied, word: *token, details: Vec::new() });
        } else if let Some(force) = force_at(clause, index) {
            match force {
                Force::Cries => continue,
                Force::Unclear => return Err(unclear(token, line)),
                Force::Denies => is_only_reply = false,
                Force::Replies => {}
            }
            denial = denial.or(Some(token));
        } else if let Some(claim) = claims.last_mut().filter(|_| denial.is_none()) {
            claim.details.push(*token);
        } else if !token.is_sign() && !matches!(token.kind, Kind::Word(_)) {
            return Err(unclear(denial.unwrap_or(token), line));
        }
    }
    // "No" with nothing after it denies what stands before it, as in "hit nothing".
    match (denial, claims[earlier_claims..].last_mut()) {
        (None, _) => {}
        (Some(word), _) if !word.means(Sense::No) => return Err(unclear(word, line)),
        (Some(_), Some(claim))
            if claim.outcome != Outcome::Miss && !claim.word.means(Sense::Afloat) =>
        {
            claim.is_denied = true
        }
        (Some(&word), _) => {
            claims.push(Claim { outcome: Outcome::Hit, is_denied: true, word, details: Vec::new() })
        }
    }
    Ok(())
}

/// Whether a claim is true of a shot that had this outcome. To sink a ship, or to find a mine, is
/// to hit it too.
fn allows(claim: &Claim, outcome: Outcome, rules: &Rules) -> bool {
    match (claim.outcome, claim.is_denied) {
        (Outcome::Hit, false) => {
            outcome != Outcome::Miss && (outcome != Outcome::Mine || rules.mines > 0)
        }
        (Outcome::Hit, true) => matches!(outcome, Outcome::Miss | Outcome::Mine),
        // Some shots of a salvo may miss while others hit.
        (Outcome::Miss, false) => {
            outcome == Outcome::Miss || (rules.play.answers.pooled() && outcome != Outcome::Mine)
        }
        (claimed, is_denied) => (claimed == outcome) != is_denied,
    }
}

/// The least outcome that all the claims allow. "Not sunk" alone is said of a hit.
fn weigh(claims: &[Claim], line: &Lexed, rules: &Rules) -> Result<Outcome> {
    let mut possible = vec![Outcome::Miss, Outcome::Hit, Outcome::Sunk, Outcome::Mine];
    for claim in claims {
        possible.retain(|&outcome| allows(claim, outcome, rules));
        if possible.is_empty() {
            return Err(contradiction(&claim.word, line));
        }
    }
    let says = |outcome: Outcome| claims.iter().any(|claim| claim.outcome == outcome);
    let is_told = says(Outcome::Hit) || claims.iter().any(|claim| !claim.is_denied);
    match claims.first() {
        Some(_) if is_told => Ok(possible[0]),
        Some(_) if says(Outcome::Sunk) && !rules.play.answers.pooled() => Ok(Outcome::Hit),
        Some(first) => Err(unclear(&first.word, line)),
        None => Err(line.line.blame(None, Error::input(message!("error-answer-unclear")))),
    }
}

/// A kind of ship that an answer names, and how often that ship was hit.
struct Named<'a> {
    kind: usize,
    hits: usize,
    token: Token<'a>,
}

/// The ships that the claims of one answer speak of.
struct Damage<'a> {
    hits: Vec<Named<'a>>,
    sunk: Vec<Named<'a>>,
    /// What follows "sunk", where the rules tell a sunk ship by its cells.
    sunk_cells: Vec<Token<'a>>,
}

fn damage_in<'a>(claims: &[Claim<'a>], line: &Lexed, terms: &Terms) -> Result<Damage<'a>> {
    let rules = terms.rules;
    let mut hits = Vec::new();
    let mut sunk = Vec::new();
    let mut sunk_cells = Vec::new();
    for claim in claims {
        let named = kinds_in(&claim.details, line, terms)?;
        let has_cells = claim.outcome == Outcome::Sunk
            && !claim.is_denied
            && rules.play.answers == Answers::Sizes;
        let cell = claim.details.iter().find(|token| token.is_cell() && times_in(token).is_none());
        match (claim.outcome, claim.is_denied, named.first()) {
            _ if has_cells => sunk_cells.extend(&claim.details),
            _ if let Some(cell) = cell => {
                return Err(line.blame(cell, message!("error-shot-without-answer")));
            }
            (Outcome::Hit, false, _) => hits.extend(named),
            (Outcome::Sunk, false, _) => sunk.extend(named),
            (Outcome::Sunk, true, _) if !rules.play.answers.pooled() => hits.extend(named),
            (_, _, Some(first)) => return Err(contradiction(&first.token, line)),
            (_, _, None) => {}
        }
    }
    Ok(Damage { hits, sunk, sunk_cells })
}

fn of_hit(is_sunk: bool, claims: &[Claim], line: &Lexed, terms: &Terms) -> Result<Answer> {
    let rules = terms.rules;
    let Damage { hits, sunk, sunk_cells } = damage_in(claims, line, terms)?;
    let word = &claims[0].word;
    match rules.play.answers {
        Answers::Plain | Answers::Named => {
            let mut named = hits.iter().chain(&sunk);
            let kind = named.next().map(|first| first.kind);
            match named.find(|other| Some(other.kind) != kind) {
                Some(other) => Err(contradiction(&other.token, line)),
                None => Ok(Answer::Hit { sunk: is_sunk, kind }),
            }
        }
        _ if hits.is_empty()
            || (is_sunk && sunk.is_empty() && rules.play.answers == Answers::Ships) =>
        {
            Err(line.blame(word, message!("error-salvo-without-sizes")))
        }
        Answers::Sizes => {
            let ships = ships_by_cells(&sunk_cells, line, terms)?;
            if is_sunk && ships.is_empty() {
                return Err(line.blame(word, message!("error-sunk-without-cells")));
            }
            let sizes = hits
                .iter()
                .flat_map(|named| vec![rules.kinds[named.kind].size(); named.hits.min(MOST_HITS)]);
            Ok(Answer::sizes(sizes.collect(), ships))
        }
        Answers::Ships => Ok(Answer::ships(
            hits.iter().map(|named| (named.kind, named.hits)).collect(),
            sunk.iter().flat_map(|named| vec![named.kind; named.hits.min(MOST_HITS)]).collect(),
        )),
    }
}

/// The 2 of `x2`, on a board so wide that this is also a cell.
fn times_in(token: &Token) -> Option<usize> {
    match token.kind {
        Kind::Cell(Call::Lettered { letters, number, .. }) if latinised(letters) == "X" => {
            Some(number)
        }
        _ => None,
    }
}

/// The kinds of ship that some tokens name: `3`, `cruiser`, `3x2`. Where kinds share a size, `4+2`
/// is the second kind of four cells.
fn kinds_in<'a>(tokens: &[Token<'a>], line: &Lexed, terms: &Terms) -> Result<Vec<Named<'a>>> {
    let rules = terms.rules;
    let mut named: Vec<Named> = Vec::new();
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        rest = after;
        let of_size = |size: usize, rank: usize| {
            let kind = rules
                .kinds
                .iter()
                .positions(|kind| kind.size() == size)
                .nth(rank.saturating_sub(1));
            kind.ok_or_else(|| line.blame(token, message!("error-no-ship-of-size", size = size)))
        };
        let kinds = after.iter().take(2).map(|token| token.kind).collect_vec();
        let is_times = token.kind == Kind::Times;
        let kind = match (token.kind, &kinds[..], named.last_mut()) {
            (_, &[Kind::Number(hits), ..], Some(last)) if is_times => {
                last.hits = hits;
                rest = &after[1..];
                continue;
            }
            (_, _, Some(last)) if let Some(hits) = times_in(token) => {
                last.hits = hits;
                continue;
            }
            (Kind::Number(size), &[Kind::Plus, Kind::Number(rank)], _) => {
                rest = &after[2..];
                of_size(size, rank)?
            }
            (Kind::Number(size) | Kind::Length(size), ..) => of_size(size, 1)?,
            (Kind::Name(name), ..) => match terms.naming.kind(name, rules) {
                Some(kind) => kind,
                None if rules.play.answers == Answers::Plain => continue,
                None => {
                    return Err(
                        line.blame(token, message!("error-no-ship-of-name", name = token.quoted()))
                    );
                }
            },
            _ => continue,
        };
        if named.len() > rules.size.area() {
            return Err(line.blame(token, message!("error-far-too-many-ships")));
        }
        named.push(Named { kind, hits: 1, token: *token });
    }
    Ok(named)
}
