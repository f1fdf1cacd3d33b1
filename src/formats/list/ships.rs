//! A fleet written as a list: ranges, end points, every cell, or a start with a direction and a
//! length or a ship's name.

use itertools::Itertools;

use super::coordinates::{Atom, CellNames, Lexeme, SignedCell, atoms_in, atoms_under, count_cells};
use crate::board::{Cell, Grid, Joined, Labels, Mark, Ship, clumps};
use crate::error::{Error, Message, Result, message, refuse};
use crate::formats::table::is_prose;
use crate::formats::text::TextLine;
use crate::rules::{Drawing, DrawnShip, Problem, Rules};
use crate::words::{Term, kind_named, term};

/// How many cells a line calls, if that is what it is mostly made of.
fn cells_in(text: &str) -> usize {
    if !text.contains(|c: char| c.is_ascii_digit()) || !text.contains(char::is_alphabetic) {
        return 0;
    }
    let atoms = atoms_in(text, false);
    let cells = count_cells(&atoms);
    let marks = atoms
        .iter()
        .filter(|(atom, ..)| matches!(atom, Atom::Word(word) if word.chars().count() == 1))
        .count();
    let signs = text.chars().filter(|c| "#~.·_".contains(*c)).count();
    if cells > 0 && marks <= cells && signs <= 2 * cells + 1 { cells } else { 0 }
}

/// About how many ships some lines list.
pub fn count_ships(lines: &[TextLine]) -> usize {
    lines
        .iter()
        .map(|line| {
            cells_in(&line.text)
                .saturating_sub(line.text.matches(['-', '–']).count())
                .max(usize::from(cells_in(&line.text) > 0))
        })
        .sum()
}

/// Whether the lines are a list rather than a grid.
pub fn is_list(lines: &[TextLine]) -> bool {
    let telling = lines
        .iter()
        .filter(|line| !line.is_blank() && (cells_in(&line.text) > 0 || !is_prose(&line.text)))
        .collect_vec();
    // A compact row with its label, such as `3XXOOO`, has a long run of letters and no cell.
    let calls = |line: &&&TextLine| cells_in(&line.text) > 0;
    let spaced = |line: &&&TextLine| {
        count_cells(&atoms_in(&line.text, true)) > 0
            && atoms_in(&line.text, true).len() <= 6
            && !line.text.contains(['#', '~', '.', '|'])
            && line.text.trim_start().starts_with(char::is_alphabetic)
            && line.text.contains(|c: char| c.is_ascii_digit())
            && !line.text.contains("  ")
            && !line.text.contains(",,")
            && !line.text.contains(";;")
            && !line.text.contains("\t\t")
    };
    let called = telling.iter().filter(calls).count();
    !telling.is_empty()
        && (2 * called >= telling.len()
            || (telling.len() > 2 && telling.iter().all(|line| spaced(&line))))
}

/// Whether one line lists at least `ships` ships.
pub fn holds_fleet(text: &str, ships: usize) -> bool {
    ships > 2
        && text.len() > 3 * ships
        && text.contains(['-', '–'])
        && cells_in(text) > 0
        && text.split([' ', ',', ';']).filter(|word| cells_in(word) > 0).count() + 1 >= ships.max(5)
}

/// What a phrase says about one or more ships.
#[derive(Default)]
struct ShipPhrase {
    /// Runs of cells that are joined by dashes or plus signs, and whether each is a range.
    chains: Vec<(Vec<SignedCell>, bool)>,
    length: Option<usize>,
    heading: Option<SignedCell>,
    mines: bool,
    written: String,
}

fn heading_of(atom: &Atom) -> Option<SignedCell> {
    match (atom, if let Atom::Word(word) = atom { term(word) } else { None }) {
        (Atom::Arrow('→'), _) | (_, Some(Term::Across)) => Some((0, 1)),
        (Atom::Arrow('↓'), _) | (_, Some(Term::Down)) => Some((1, 0)),
        (Atom::Arrow('←'), _) | (_, Some(Term::Left)) => Some((0, -1)),
        (Atom::Arrow('↑'), _) | (_, Some(Term::Up)) => Some((-1, 0)),
        _ => None,
    }
}

fn phrase_of(
    atoms: &[Lexeme],
    line: &TextLine,
    names: &CellNames,
    rules: &Rules,
) -> Result<ShipPhrase> {
    let mut phrase = ShipPhrase { written: line.text.trim().to_owned(), ..ShipPhrase::default() };
    let mut joint = None;
    let mut last_cell = None;
    let words = atoms
        .iter()
        .filter_map(
            |(atom, ..)| if let Atom::Word(word) = atom { Some(word.as_str()) } else { None },
        )
        .collect_vec();
    for (atom, column, _) in atoms {
        // In `A8-10` the second end leaves out its letter.
        let atom = match (atom, &joint, &last_cell) {
            (Atom::Number(number), Some(Atom::Dash), Some(Atom::Cell(letters, _)))
                if atoms.iter().all(|(atom, ..)| heading_of(atom).is_none()) =>
            {
                &Atom::Cell(letters.clone(), *number)
            }
            _ => atom,
        };
        if let Some(point) = names.point(atom).map_err(|error| line.blame(Some(*column), error))? {
            match (joint.take(), phrase.chains.last_mut()) {
                (Some(joint), Some(chain)) => {
                    *chain = ([&chain.0[..], &[point]].concat(), joint == Atom::Dash)
                }
                _ => phrase.chains.push((vec![point], false)),
            }
            last_cell = Some(atom.clone());
            continue;
        }
        joint = match atom {
            Atom::Word(word) if term(word) == Some(Term::To) => Some(Atom::Dash),
            Atom::Dash | Atom::Plus => Some(atom.clone()),
            _ => None,
        }
        .filter(|_| last_cell.is_some());
        match atom {
            Atom::Number(length) => phrase.length = Some(*length),
            Atom::Word(word) if term(word) == Some(Term::Mine) => phrase.mines = true,
            _ => phrase.heading = heading_of(atom).or(phrase.heading),
        }
    }
    // A name outweighs a number, which may only count the phrases.
    phrase.length =
        kind_named(rules, &words).map(|kind| rules.kinds[kind].size()).or(phrase.length);
    Ok(phrase)
}

/// Cuts a line into phrases: at each semicolon, and between ships that each have a direction.
fn cut(atoms: &[Lexeme]) -> Vec<&[Lexeme]> {
    let headings =
        |atoms: &[Lexeme]| atoms.iter().filter(|(atom, ..)| heading_of(atom).is_some()).count();
    let parts = atoms.split(|(atom, ..)| *atom == Atom::Stop).flat_map(|part| {
        let groups = part.split(|(atom, ..)| *atom == Atom::Comma).collect_vec();
        let spaced = groups.len() > 1
            && groups.iter().any(|group| {
                count_cells(group) > 1 && !group.iter().any(|(atom, ..)| *atom == Atom::Dash)
            });
        let named = groups.len() > 1
            && groups.iter().all(|group| count_cells(group) > 0)
            && groups
                .iter()
                .filter(|group| group.iter().any(|(atom, ..)| matches!(atom, Atom::Word(_))))
                .count()
                > 1;
        if headings(part) > 1 || spaced || named { groups } else { vec![part] }
    });
    parts.filter(|part| count_cells(part) > 0).collect()
}

/// A straight or diagonal line from one end to the other; else the rectangle between them.
fn between(from: SignedCell, to: SignedCell) -> Vec<SignedCell> {
    let down = to.0 - from.0;
    let right = to.1 - from.1;
    if down == 0 || right == 0 || down.abs() == right.abs() {
        return (0..=down.abs().max(right.abs()))
            .map(|step| (from.0 + step * down.signum(), from.1 + step * right.signum()))
            .collect();
    }
    itertools::iproduct!(from.0.min(to.0)..=from.0.max(to.0), from.1.min(to.1)..=from.1.max(to.1))
        .collect()
}

fn on_board(points: &[SignedCell], rules: &Rules) -> Vec<Cell> {
    points
        .iter()
        .filter_map(|&(row, col)| Cell::new(0, 0).moved(row, col))
        .filter(|&cell| rules.size.contains(cell))
        .collect()
}

fn touch(a: SignedCell, b: SignedCell) -> bool {
    (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1
}

impl ShipPhrase {
    fn loose(&self) -> Option<Vec<SignedCell>> {
        self.chains.iter().map(|(chain, _)| chain.iter().copied().exactly_one().ok()).collect()
    }

    /// Whether its loose cells hang together, so that they spell one ship out.
    fn is_spelt_out(&self) -> bool {
        self.loose().is_some_and(|cells| {
            let shifted = cells
                .iter()
                .map(|&(row, col)| Cell::new((row + 1) as usize, (col + 1) as usize))
                .collect_vec();
            cells.len() > 1
                && cells.iter().all_unique()
                && clumps(&shifted, Joined::BySideOrCorner).len() == 1
        })
    }

    /// `ends` says that two loose cells in a line are a ship's ends.
    fn ships(&self, ends: bool) -> Result<Vec<Vec<SignedCell>>> {
        Ok(match (self.loose().as_deref(), self.heading, self.length) {
            (Some(&[start]), Some((down, right)), Some(length @ 1..=99)) => vec![between(
                start,
                (start.0 + down * (length as isize - 1), start.1 + right * (length as isize - 1)),
            )],
            (Some(&[_]), Some(_), _) => {
                refuse!("error-direction-without-length")
            }
            (Some(&[_, _, ..]), Some(_), Some(_))
                if !self.is_spelt_out() && self.chains.len() > 2 =>
            {
                refuse!("error-directions-run-together")
            }
            (Some(cells), ..) if self.is_spelt_out() => vec![cells.to_vec()],
            (Some(&[from, to]), ..) if from == to && ends => vec![vec![from]],
            (Some(&[from, to]), _, length)
                if ends
                    && length != Some(1)
                    && (from.0 == to.0
                        || from.1 == to.1
                        || (from.0 - to.0).abs() == (from.1 - to.1).abs()) =>
            {
                vec![between(from, to)]
            }
            _ => self
                .chains
                .iter()
                .map(|(chain, range)| match chain[..] {
                    [from, to] if *range && !touch(from, to) => between(from, to),
                    _ => chain.iter().copied().unique().collect(),
                })
                .collect(),
        })
    }
}

/// Drops the lines of words above and below a list. They may hold something like a cell, as
/// "Class 5B" does, if it opens the list with no colon or is not called as the others are.
fn drop_titles(lines: &mut Vec<(&TextLine, Vec<Lexeme>)>, rules: &Rules) {
    let number_first = |(line, atoms): &(&TextLine, Vec<Lexeme>)| {
        let cells = atoms.iter().filter(|(atom, ..)| matches!(atom, Atom::Cell(..)));
        cells
            .map(|(_, column, _)| {
                line.text.chars().nth(column - 1).is_some_and(|c| c.is_ascii_digit())
            })
            .collect_vec()
    };
    let orders = lines.iter().flat_map(number_first).collect_vec();
    let usual = 2 * orders.iter().filter(|&&order| order).count() > orders.len();
    let is_title = |phrase: &(&TextLine, Vec<Lexeme>), at_top: bool| {
        let (line, atoms) = phrase;
        let words = atoms
            .iter()
            .filter_map(
                |(atom, ..)| if let Atom::Word(word) = atom { Some(word.as_str()) } else { None },
            )
            .collect_vec();
        let names_ship = kind_named(rules, &words).is_some()
            || atoms.iter().any(|(atom, ..)| heading_of(atom).is_some())
            || words.iter().any(|word| term(word) == Some(Term::Mine));
        let is_words = is_prose(&line.text) || words.iter().any(|word| word.chars().count() > 3);
        match number_first(phrase)[..] {
            [] => count_cells(atoms) == 0 && (is_words || words.is_empty()),
            [order] => {
                is_words && !names_ship && (order != usual || (at_top && !line.text.contains(':')))
            }
            _ => false,
        }
    };
    let first = lines.iter().position(|line| !is_title(line, true));
    if let Some((first, last)) = first.zip(lines.iter().rposition(|line| !is_title(line, false))) {
        lines.truncate(last + 1);
        lines.drain(..first);
    }
}

/// Fails at letters that are meant as a cell and are none, so that no ship is quietly lost.
fn check_for_slips(line: &TextLine, atoms: &[Lexeme]) -> Result<()> {
    let directions = atoms.iter().filter(|(atom, ..)| heading_of(atom).is_some()).count();
    for (index, (atom, column, tight)) in atoms.iter().enumerate() {
        let Atom::Word(word) = atom else { continue };
        let blame = |cause: Message| Err(line.blame(Some(*column), Error::input(cause)));
        let letters = word.chars().count();
        let is_slip = match term(word) {
            Some(Term::Shots | Term::Miss | Term::Hit) if count_cells(atoms) > 0 => {
                return blame(message!("error-shots-in-list"));
            }
            // A direction belongs to one cell, or two.
            Some(_) => {
                letters == 1
                    && count_cells(atoms) > 2 * directions
                    && matches!(atoms.get(index + 1), Some((Atom::Number(_) | Atom::Dash, ..)))
            }
            None if *tight && matches!(atoms[index - 1].0, Atom::Cell(..)) => true,
            None if letters == 1 => {
                word.starts_with(char::is_uppercase)
                    || matches!(atoms.get(index + 1), Some((Atom::Number(_) | Atom::Dash, ..)))
            }
            None => {
                letters <= 3
                    && word.starts_with(char::is_uppercase)
                    && word.chars().skip(1).all(|c| "lIOО".contains(c))
            }
        };
        if is_slip && !(word == "A" && matches!(atoms.get(index + 1), Some((Atom::Word(_), ..)))) {
            return blame(message!("error-mistyped-cell"));
        }
    }
    Ok(())
}

/// Reads a list, and returns it with the labels in the alphabet that it uses.
#[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
pub fn read_list(lines: &[TextLine], rules: &Rules, labels: &Labels) -> Result<(Drawing, Labels)> {
    let any_tight = lines.iter().any(|line| cells_in(&line.text) > 0);
    let lexed = |line: &TextLine| {
        // A bullet or a number such as "3." or "3)" only counts the phrases.
        let rest = line.text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        let bullet = if rest.starts_with(". ") || rest.starts_with(')') {
            line.text.len() - rest.len()
        } else {
            0
        };
        let text = " ".repeat(bullet) + &line.text[bullet..];
        if any_tight && labels.letter_axis().is_some() && is_prose(&text) {
            atoms_in(&text, false)
        } else {
            atoms_under(&text, labels, rules.size)
        }
    };
    let mut lexed = lines.iter().map(|line| (line, lexed(line))).collect_vec();
    drop_titles(&mut lexed, rules);
    for (line, atoms) in &lexed {
        check_for_slips(line, atoms)?;
    }
    let names = CellNames::new(labels, rules.size, lexed.iter().flat_map(|(_, atoms)| atoms))?;
    let mut phrases = Vec::new();
    for (line, atoms) in &lexed {
        for part in cut(atoms) {
            phrases.push((*line, phrase_of(part, line, &names, rules)?));
        }
    }
    let has_ranges = phrases.iter().any(|(_, phrase)| phrase.chains.iter().any(|chain| chain.1));
    let ends = !has_ranges
        && (phrases.len() > 1 || rules.ship_count() == 1)
        && !phrases.iter().any(|(_, phrase)| phrase.is_spelt_out() && phrase.chains.len() > 2);
    let mut drawing = Drawing::of_marks(&Grid::filled(rules.size, Mark::Water));
    let mut ships = Vec::new();
    for (line, phrase) in &phrases {
        for points in
            phrase.ships(ends && !phrase.mines).map_err(|error| line.blame(None, error))?
        {
            let cells = on_board(&points, rules);
            let written = || {
                if phrase.chains.len() > 2 {
                    name(&points, &names.labels)
                } else {
                    phrase.written.clone()
                }
            };
            if phrase.mines {
                if cells.len() < points.len() {
                    drawing.flaws.push(Problem::Outside(written()));
                }
                drawing.mines.extend(cells);
            } else {
                ships.push(DrawnShip {
                    outside: (cells.len() < points.len()).then(|| (written(), points.len())),
                    ship: Ship::new(cells),
                });
            }
        }
        if ships.len() > 2 * rules.size.area() {
            return Err(line.blame(None, Error::input(message!("error-far-too-many-ships"))));
        }
    }
    for &mine in &drawing.mines {
        drawing.marks[mine] = Mark::Mine;
    }
    for &cell in ships.iter().flat_map(|drawn| drawn.ship.cells()) {
        drawing.marks[cell] = Mark::Ship;
    }
    // A list of single cells says no more than a grid does about which belong together.
    let singles = ships.len() > rules.ship_count()
        && ships.iter().all(|drawn| drawn.ship.len() == 1)
        && ships.iter().map(|drawn| &drawn.ship).all_unique();
    drawing.ships = (!singles).then_some(ships);
    Ok((drawing, names.labels))
}

/// A ship that leaves the board, by its ends.
fn name(points: &[SignedCell], labels: &Labels) -> String {
    let cell = |&(row, col): &SignedCell| {
        Cell::new(0, 0).moved(row, col).map_or("0".to_owned(), |cell| labels.cell(cell))
    };
    points.first().into_iter().chain(points.last()).dedup().map(cell).join("–")
}

/// The ships that some atoms call, all on the board.
pub fn ships_in(
    atoms: &[Lexeme],
    line: &TextLine,
    names: &CellNames,
    rules: &Rules,
) -> Result<Vec<Ship>> {
    let chains = phrase_of(atoms, line, names, rules)?;
    let ships = ShipPhrase { heading: None, ..chains }.ships(false)?;
    let ship = |points: &Vec<SignedCell>| match on_board(points, rules) {
        cells if cells.len() == points.len() => Ok(Ship::new(cells)),
        _ => Err(line.blame(
            None,
            Error::input(message!("error-not-on-board", cells = name(points, &names.labels))),
        )),
    };
    ships.iter().map(ship).collect()
}

/// Each cell that some atoms call, all on the board.
pub fn cells_of(
    atoms: &[Lexeme],
    line: &TextLine,
    names: &CellNames,
    rules: &Rules,
) -> Result<Vec<Cell>> {
    let cells = atoms.iter().filter(|(atom, ..)| matches!(atom, Atom::Cell(..) | Atom::Pair(..)));
    cells
        .map(|atom| ships_in(std::slice::from_ref(atom), line, names, rules))
        .flatten_ok()
        .map_ok(|ship| ship.cells()[0])
        .collect()
}

pub fn typed(
    text: &str,
    rules: &Rules,
    labels: &Labels,
) -> Result<(Vec<Lexeme>, TextLine, CellNames)> {
    let atoms = atoms_under(text, labels, rules.size);
    let names = CellNames::new(labels, rules.size, atoms.iter())?;
    Ok((atoms, TextLine { number: 1, text: text.to_owned() }, names))
}

/// The cells that a player has typed.
pub(crate) fn read_cells(text: &str, rules: &Rules, labels: &Labels) -> Result<Vec<Cell>> {
    let (atoms, line, names) = typed(text, rules, labels)?;
    cells_of(&atoms, &line, &names, rules)
}

/// The one ship that a player has typed.
pub(crate) fn read_ship(text: &str, rules: &Rules, labels: &Labels) -> Option<Ship> {
    let (atoms, line, names) = typed(text, rules, labels).ok()?;
    ships_in(&atoms, &line, &names, rules).ok()?.into_iter().exactly_one().ok()
}
