//! Lays out the ships of each phrase, and holds them against all that the phrase says of them.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::naming::Naming;
use super::phrases::{Link, Phrase};
use super::tokens::{Kind, Point, Token};
use crate::error::{Error, Message, Note, Result, message};
use crate::limits::MAX_SIDE;
use crate::rules::Rules;
use crate::words::ShipName;

/// The most cells in all the ships of a list, on the board or off it: the biggest board many times.
const MOST_POINTS: usize = 8 * MAX_SIDE * MAX_SIDE;
/// A ship that is said to be longer is refused, and not laid out to be found off the board.
const GREATEST_LENGTH: usize = 99;

/// One ship or mine of a list.
pub struct Laid<'a, 'b> {
    pub points: Vec<Point>,
    pub phrase: &'b Phrase<'a>,
}

/// The ships of a list, and a note if their names are not those of the rules.
pub struct Layout<'a, 'b> {
    pub ships: Vec<Laid<'a, 'b>>,
    pub note: Option<Note>,
}

/// How the list as a whole is written.
#[derive(Clone, Copy)]
struct Habits {
    /// Whether two loose cells in a line are a ship's ends.
    gives_ends: bool,
    /// Whether the first number before a phrase's cells only counts the phrases.
    is_numbered: bool,
    /// The set of names that says how long a ship is.
    naming: Option<Naming>,
}

/// Lays the list out under the first set of names that agrees with all of it. If none does, the
/// cells must speak for themselves.
pub fn lay_out<'a, 'b>(phrases: &'b [Phrase<'a>], rules: &Rules) -> Result<Layout<'a, 'b>> {
    let has_ranges = phrases
        .iter()
        .flat_map(|phrase| phrase.chains.iter().flatten())
        .any(|link| link.ends_range);
    let spells_out = phrases.iter().any(|phrase| phrase.chains.len() > 2 && is_spelt_out(phrase));
    let has_starts =
        phrases.iter().any(|phrase| phrase.chains.len() == 1 && heading(phrase).is_some());
    let has_ends =
        phrases.iter().any(|phrase| phrase.chains.len() == 2 && heading(phrase).is_some());
    let gives_ends = !has_ranges
        && !spells_out
        && (has_ends || !has_starts)
        && (phrases.len() > 1 || rules.ship_count() == 1);
    let habits = Habits { gives_ends, is_numbered: is_numbered(phrases, rules), naming: None };
    let names = phrases.iter().filter_map(name_of).map(|named| named.name).unique().collect_vec();

    let mut first_error = None;
    for naming in Naming::all_for(&names, rules) {
        match all_ships(phrases, Habits { naming: Some(naming), ..habits }, rules) {
            Ok(ships) => {
                let note = other_names_note(&ships, rules);
                return Ok(Layout { ships, note });
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let by_cells = all_ships(phrases, habits, rules)
        .and_then(|ships| check_own_names(&ships, rules).map(|()| ships));
    match by_cells {
        Ok(ships) => Ok(Layout { note: other_names_note(&ships, rules), ships }),
        Err(error) => Err(first_error.unwrap_or(error)),
    }
}

/// Whether the first numbers of the phrases count up, and are not needed as lengths.
fn is_numbered(phrases: &[Phrase], rules: &Rules) -> bool {
    let first_number = |phrase: &Phrase| phrase.leading.iter().find_map(Token::number);
    let numbered =
        phrases.iter().filter(|phrase| first_number(phrase).is_some() && !phrase.is_mines());
    let numbers = numbered.clone().filter_map(first_number).collect_vec();
    let needs_number = |phrase: &Phrase| {
        heading(phrase).is_some()
            && phrase.described().filter(|token| token.heading().is_none()).count() == 1
    };
    let longest = rules.kinds.iter().map(|kind| kind.size()).max().unwrap_or(0);
    let may_be_lengths = numbered.clone().any(needs_number) && numbers.last() <= Some(&longest);
    match numbers[..] {
        // One number before a whole fleet is the fleet's.
        [_] => phrases.len() == 1 && phrases[0].chains.len() > 2 && !is_spelt_out(&phrases[0]),
        [first, ..] => {
            (first <= 1 || first > longest) && numbers.is_sorted_by(|a, b| a < b) && !may_be_lengths
        }
        [] => false,
    }
}

#[derive(Clone, Copy)]
struct Named<'a> {
    name: ShipName,
    token: Token<'a>,
}

fn name_of<'a>(phrase: &Phrase<'a>) -> Option<Named<'a>> {
    said_of(phrase).find_map(|&token| match token.kind {
        Kind::Name(name) => Some(Named { name, token }),
        _ => None,
    })
}

/// What a phrase says, and what it takes over if it names no ship itself.
fn said_of<'a, 'b>(phrase: &'b Phrase<'a>) -> impl Iterator<Item = &'b Token<'a>> {
    let is_named = phrase.described().any(|token| matches!(token.kind, Kind::Name(_)));
    phrase.described().chain(phrase.inherited.iter().filter(move |_| !is_named))
}

fn heading(phrase: &Phrase) -> Option<Point> {
    phrase.described().find_map(Token::heading)
}

/// A length that a phrase states, and the token that does.
struct Stated<'a> {
    length: usize,
    token: Token<'a>,
}

/// The lengths that a phrase states. Beside a name, a number may count the ships of that name, as
/// in "2 cruisers" or "cruiser 2": `of_name` is how many the list has.
fn stated_lengths<'a>(
    phrase: &Phrase<'a>,
    habits: Habits,
    rules: &Rules,
    of_name: usize,
) -> Vec<Stated<'a>> {
    let numbering = phrase.leading.iter().find(|token| habits.is_numbered && token.is_number());
    let has_own_length =
        phrase.described().any(|token| matches!(token.kind, Kind::Length(_) | Kind::Number(_)));
    let has_sure_length = said_of(phrase).any(|token| matches!(token.kind, Kind::Length(_)));
    let is_own = |token: &Token| phrase.described().any(|own| std::ptr::eq(own, token));
    let is_trailing = |token: &Token| phrase.trailing.iter().any(|own| std::ptr::eq(own, token));
    let mut stated = Vec::new();
    for token in said_of(phrase) {
        let length = match token.kind {
            Kind::Length(length) => Some(length),
            Kind::Name(name) => habits.naming.and_then(|naming| naming.length(name, rules)),
            Kind::Number(_) if numbering.is_some_and(|first| std::ptr::eq(first, token)) => None,
            Kind::Number(_) if !is_own(token) && (habits.is_numbered || has_own_length) => None,
            Kind::Number(_) if has_sure_length && !is_trailing(token) => None,
            Kind::Number(number) if number <= of_name && !is_trailing(token) => None,
            Kind::Number(number) => Some(number),
            _ => None,
        };
        stated.extend(length.map(|length| Stated { length, token: *token }));
    }
    stated
}

fn all_ships<'a, 'b>(
    phrases: &'b [Phrase<'a>],
    habits: Habits,
    rules: &Rules,
) -> Result<Vec<Laid<'a, 'b>>> {
    let counts = counts_beside_names(phrases);
    let mut laid = Vec::new();
    let mut all_points = 0;
    for phrase in phrases {
        let of_name =
            name_of(phrase).and_then(|named| counts.get(&named.name)).copied().unwrap_or(0);
        let stated = if phrase.is_mines() {
            Vec::new()
        } else {
            stated_lengths(phrase, habits, rules, of_name)
        };
        for points in ships_of(phrase, &stated, habits.gives_ends)? {
            check(phrase, &points, &stated)?;
            all_points += points.len();
            laid.push(Laid { points, phrase });
            if laid.len() > 2 * rules.size.area() || all_points > MOST_POINTS {
                return Err(blame(phrase, None, message!("error-far-too-many-ships")));
            }
        }
    }
    Ok(laid)
}

/// For each name, the greatest number that may count its ships. It is 0 for all if the list puts
/// lengths beside names, which shows in a number too great to be a count.
fn counts_beside_names(phrases: &[Phrase]) -> HashMap<ShipName, usize> {
    let mut counts = HashMap::new();
    for phrase in phrases {
        if let Some(named) = name_of(phrase) {
            *counts.entry(named.name).or_insert(0) += phrase.chains.len();
        }
    }
    let gives_length = |phrase: &Phrase| {
        let Some(named) = name_of(phrase) else { return false };
        let after_name =
            phrase.leading.iter().skip_while(|token| !matches!(token.kind, Kind::Name(_)));
        let numbers = after_name.filter(|token| token.is_number()).collect_vec();
        matches!(numbers[..], [&Token { kind: Kind::Number(number), .. }] if number > counts[&named.name])
    };
    if phrases.iter().any(gives_length) {
        counts.clear();
    }
    counts
}

fn blame(phrase: &Phrase, token: Option<&Token>, cause: Message) -> Error {
    // What is taken over may stand in another line.
    let is_here = |token: &&Token| {
        phrase.described().any(|own| own.start == token.start && own.text == token.text)
    };
    match token.filter(is_here).or(phrase.first_cell.as_ref()) {
        Some(token) => token.blame(phrase.line, Error::input(cause)),
        None => phrase.line.blame(None, Error::input(cause)),
    }
}

fn loose_cells(phrase: &Phrase) -> Option<Vec<Point>> {
    phrase
        .chains
        .iter()
        .map(|chain| chain.iter().exactly_one().ok().map(|link| link.point))
        .collect()
}

/// Whether a phrase's loose cells hang together, so that they spell one ship out.
fn is_spelt_out(phrase: &Phrase) -> bool {
    loose_cells(phrase).is_some_and(|cells| {
        cells.len() > 1 && cells.iter().all_unique() && clumps(&cells).len() == 1
    })
}

/// The groups of points that touch, by a side or a corner.
fn clumps(points: &[Point]) -> Vec<Vec<Point>> {
    let mut left: HashSet<Point> = points.iter().copied().collect();
    let mut clumps = Vec::new();
    for first in points {
        let mut clump = Vec::from_iter(left.take(first));
        let mut next = 0;
        while let Some(&Point { row, col }) = clump.get(next) {
            let around = itertools::iproduct!(row - 1..=row + 1, col - 1..=col + 1);
            clump.extend(around.filter_map(|(row, col)| left.take(&Point { row, col })));
            next += 1;
        }
        if !clump.is_empty() {
            clumps.push(clump);
        }
    }
    clumps
}

/// The ships of a phrase that says nothing but their cells.
pub fn plain_ships<'b>(phrase: &'b Phrase) -> Result<impl Iterator<Item = Vec<Point>> + 'b> {
    ships_of(phrase, &[], false)
}

/// The ships one at a time, as a phrase may hold far too many.
fn ships_of<'b>(
    phrase: &'b Phrase,
    stated: &[Stated],
    gives_ends: bool,
) -> Result<impl Iterator<Item = Vec<Point>> + use<'b>> {
    let grouped = match loose_cells(phrase).filter(|_| !phrase.is_mines()) {
        Some(cells) => of_loose_cells(phrase, &cells, stated.first(), gives_ends)?,
        None => None,
    };
    let chains: &[Vec<Link>] = if grouped.is_some() { &[] } else { &phrase.chains };
    Ok(grouped.into_iter().flatten().chain(chains.iter().map(|chain| of_chain(chain))))
}

/// `None` if each cell is a ship of its own.
fn of_loose_cells(
    phrase: &Phrase,
    cells: &[Point],
    stated: Option<&Stated>,
    gives_ends: bool,
) -> Result<Option<Vec<Vec<Point>>>> {
    let length = stated.map(|stated| stated.length);
    let are_ends =
        |from: Point, to: Point| is_in_line(from, to) && length == Some(distance(from, to) + 1);
    Ok(Some(match (cells, heading(phrase), length) {
        (&[start], Some(step), Some(length @ 1..=GREATEST_LENGTH)) => {
            vec![from_start(start, step, length)]
        }
        (&[_], Some(_), _) => {
            return Err(match name_of(phrase) {
                Some(Named { token, .. }) if length.is_none() => blame(
                    phrase,
                    Some(&token),
                    message!("error-name-without-length", name = token.quoted()),
                ),
                _ => blame(phrase, None, message!("error-direction-without-length")),
            });
        }
        _ if is_spelt_out(phrase) => vec![cells.to_vec()],
        (&[from, to], heading, _)
            if are_ends(from, to)
                || (is_in_line(from, to)
                    && (gives_ends || heading.is_some())
                    && (length != Some(1) || from == to)) =>
        {
            vec![between(from, to)]
        }
        (_, Some(_), _) => {
            return Err(blame(phrase, None, message!("error-directions-run-together")));
        }
        (_, None, Some(2..))
            if cells.chunks(2).all(|two| matches!(two, &[from, to] if are_ends(from, to))) =>
        {
            cells.iter().tuples().map(|(&from, &to)| between(from, to)).collect()
        }
        (_, None, Some(2..)) if cells.iter().all_unique() => clumps(cells),
        _ => return Ok(None),
    }))
}

/// A dash between two ends stands for the cells between them. In `A1-A2-A3` it only joins.
fn of_chain(chain: &[Link]) -> Vec<Point> {
    let mut points = Vec::new();
    for (index, link) in chain.iter().enumerate() {
        let is_range = link.ends_range
            && !chain[index - 1].ends_range
            && !chain.get(index + 1).is_some_and(|next| next.ends_range);
        if is_range && points.len() <= MOST_POINTS {
            points.extend(between(chain[index - 1].point, link.point));
        }
        points.push(link.point);
    }
    points.into_iter().unique().collect()
}

fn distance(from: Point, to: Point) -> usize {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))
}

fn is_in_line(from: Point, to: Point) -> bool {
    from.row == to.row
        || from.col == to.col
        || from.row.abs_diff(to.row) == from.col.abs_diff(to.col)
}

fn from_start(start: Point, step: Point, length: usize) -> Vec<Point> {
    let point = |steps: isize| Point {
        row: start.row + steps * step.row,
        col: start.col + steps * step.col,
    };
    (0..length as isize).map(point).collect()
}

/// A straight or diagonal line from one end to the other; else the rectangle between them.
fn between(from: Point, to: Point) -> Vec<Point> {
    if is_in_line(from, to) {
        let step = Point { row: (to.row - from.row).signum(), col: (to.col - from.col).signum() };
        return from_start(from, step, distance(from, to) + 1);
    }
    let rows = from.row.min(to.row)..=from.row.max(to.row);
    let cols = from.col.min(to.col)..=from.col.max(to.col);
    itertools::iproduct!(rows, cols).map(|(row, col)| Point { row, col }).collect()
}

/// Fails if a ship is not as long as its phrase says, or lies another way.
fn check(phrase: &Phrase, points: &[Point], stated: &[Stated]) -> Result<()> {
    if let Some(wrong) = stated.iter().find(|stated| stated.length != points.len()) {
        return Err(contradicted(phrase, &wrong.token, points.len()));
    }
    for token in phrase.described() {
        let Some(step) = token.heading() else { continue };
        let lies_so = match step.row {
            0 => points.iter().map(|point| point.row).all_equal(),
            _ => points.iter().map(|point| point.col).all_equal(),
        };
        if !lies_so || (phrase.chains.len() > 2 && points.len() == 1) {
            return Err(blame(
                phrase,
                Some(token),
                message!("error-direction-contradicts", stated = token.quoted()),
            ));
        }
    }
    Ok(())
}

fn contradicted(phrase: &Phrase, token: &Token, length: usize) -> Error {
    blame(
        phrase,
        Some(token),
        message!("error-length-contradicts", stated = token.quoted(), length = length),
    )
}

/// A list may have names of its own if it keeps to them: each name has one length, and ships that
/// the rules tell apart have different ones.
fn check_own_names(ships: &[Laid], rules: &Rules) -> Result<()> {
    let mut lengths = HashMap::new();
    let mut usual_lengths = HashMap::new();
    for Laid { points, phrase } in ships {
        let Some(Named { name, token }) = name_of(phrase) else { continue };
        let usual = Naming::Own.length(name, rules);
        let is_as_before = *lengths.entry(name).or_insert(points.len()) == points.len();
        let is_apart =
            usual.is_none() || *usual_lengths.entry(points.len()).or_insert(usual) == usual;
        if !is_as_before || !is_apart {
            return Err(contradicted(phrase, &token, points.len()));
        }
    }
    Ok(())
}

/// A note on the first ship that is not as long as the rules have it.
fn other_names_note(ships: &[Laid], rules: &Rules) -> Option<Note> {
    ships.iter().find_map(|Laid { points, phrase }| {
        let Named { name, token } = name_of(phrase)?;
        let differs = Naming::Own.length(name, rules)? != points.len();
        differs.then(|| {
            Note::new(message!(
                "note-other-ship-names",
                name = token.quoted(),
                length = points.len()
            ))
            .at_line(phrase.line.number)
        })
    })
}
