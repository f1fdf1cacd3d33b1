//! Cells as people call them: `B8`, `e2`, `K-10`, `1a`, in Latin or Cyrillic letters.

use itertools::Itertools;

use crate::board::{Axis, Labels, Scheme, Size};
use crate::error::{Error, Remedy, Result, excerpt, message, refuse};
use crate::formats::text::latinised;

/// A row and a column, from 0, which may lie off the board on any side.
pub type SignedCell = (isize, isize);

/// A piece of a line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Atom {
    /// A cell, by its letters and its number.
    Cell(String, usize),
    /// A cell by the labels of its column and row, where they are not a letter and a number.
    Pair(String, String),
    Word(String),
    Number(usize),
    /// Joins the ends of a ship.
    Dash,
    /// Joins the cells of a ship.
    Plus,
    Comma,
    /// Ends a phrase, as a line end does.
    Stop,
    Arrow(char),
}

/// An atom, the column at which it starts, and whether it follows the one before with no space.
pub type Lexeme = (Atom, usize, bool);

fn lex(text: &str) -> Vec<Lexeme> {
    let mut atoms = Vec::<Lexeme>::new();
    let mut tight = false;
    let mut chars = text.chars().zip(1..).peekable();
    while let Some((c, column)) = chars.next() {
        let mut run = |test: fn(&char) -> bool| {
            std::iter::once(c)
                .chain(chars.peeking_take_while(|(c, _)| test(c)).map(|(c, _)| c))
                .collect::<String>()
        };
        let atom = match c {
            '0'..='9' => Some(Atom::Number(
                run(char::is_ascii_digit).parse().unwrap_or(usize::MAX).min(9999),
            )),
            _ if c.is_alphabetic() => Some(Atom::Word(run(|c| c.is_alphabetic()))),
            '-' | '–' | '—' | '−' | '…' | '‑' => Some(Atom::Dash),
            '.' if chars.next_if(|&(c, _)| c == '.').is_some() => Some(Atom::Dash),
            ':' if tight
                && chars.peek().is_some_and(|(c, _)| c.is_alphanumeric())
                && matches!(atoms[..], [.., (Atom::Word(_), ..), (Atom::Number(_), _, true)]) =>
            {
                Some(Atom::Dash)
            }
            '+' => Some(Atom::Plus),
            ',' => Some(Atom::Comma),
            ';' | ']' | ')' | '}'
                if c == ';'
                    || matches!(chars.peek(), Some((',' | ' ', _)))
                        && text.matches(['(', '[', '{']).count() > 2 =>
            {
                Some(Atom::Stop)
            }
            '→' | '↓' | '←' | '↑' => Some(Atom::Arrow(c)),
            _ => None,
        };
        let was_tight = std::mem::replace(&mut tight, atom.is_some());
        atoms.extend(atom.map(|atom| (atom, column, was_tight)));
    }
    atoms
}

/// Joins letters and numbers into cells. `loose` also joins those with a space or comma between.
fn pair(atoms: &[Lexeme], letter_first: bool, loose: bool) -> Vec<Lexeme> {
    let mut paired = Vec::new();
    let mut rest = atoms;
    while let [first, after @ ..] = rest {
        let (second, used) = match after {
            [(Atom::Dash, _, true), second @ (_, _, true), ..] => (Some(second), 3),
            [(Atom::Comma | Atom::Dash, ..), second, ..] if loose => (Some(second), 3),
            [second, ..] if second.2 || loose => (Some(second), 2),
            _ => (None, 1),
        };
        match (&first.0, second.map(|second| &second.0), letter_first) {
            (Atom::Word(letters), Some(&Atom::Number(number)), true)
            | (&Atom::Number(number), Some(Atom::Word(letters)), false)
                if letters.chars().count() <= 2 =>
            {
                paired.push((Atom::Cell(letters.to_uppercase(), number), first.1, first.2));
                rest = &rest[used..];
            }
            _ => {
                paired.push(first.clone());
                rest = after;
            }
        }
    }
    paired
}

pub fn count_cells(atoms: &[Lexeme]) -> usize {
    atoms.iter().filter(|(atom, ..)| matches!(atom, Atom::Cell(..) | Atom::Pair(..))).count()
}

/// The atoms of a line, with its cells read in whichever order finds the most.
pub fn atoms_in(text: &str, allow_loose: bool) -> Vec<Lexeme> {
    let atoms = lex(text);
    let best = |loose| {
        [false, true]
            .map(|letter_first| pair(&atoms, letter_first, loose))
            .into_iter()
            .max_by_key(|paired| count_cells(paired))
    };
    best(false)
        .filter(|paired| count_cells(paired) > 0 || !allow_loose)
        .or_else(|| best(true))
        .unwrap_or_default()
}

/// As [`atoms_in`], under labels that may call a cell `column/row`.
pub fn atoms_under(text: &str, labels: &Labels, size: Size) -> Vec<Lexeme> {
    if labels.letter_axis().is_some() {
        return atoms_in(text, true);
    }
    let names = size
        .cells()
        .map(|cell| (labels.cell(cell).to_lowercase(), cell))
        .sorted_by_key(|(name, _)| std::cmp::Reverse(name.len()))
        .collect_vec();
    let lower = text.to_lowercase();
    let mut found = Vec::new();
    // The text from `from` to `at` names no cell, and is yet to be lexed.
    let mut from = 0;
    let mut at = 0;
    while let Some(c) = lower[at..].chars().next() {
        let Some((name, cell)) = names.iter().find(|(name, _)| lower[at..].starts_with(name))
        else {
            at += c.len_utf8();
            continue;
        };
        found.extend(lex(&lower[from..at]));
        found.push((
            Atom::Pair(labels.cols.label(cell.col), labels.rows.label(cell.row)),
            lower[..at].chars().count() + 1,
            false,
        ));
        at += name.len();
        from = at;
    }
    found.extend(lex(&lower[from..]));
    found
}

/// The remedy of labelling an axis in another way.
fn other_labels(axis: Axis, scheme: &Scheme) -> Remedy {
    match axis {
        Axis::Row => Remedy::RowLabels(scheme.to_string()),
        Axis::Col => Remedy::ColLabels(scheme.to_string()),
    }
}

/// How one list names its cells. It turns those names into points.
pub struct CellNames {
    /// The labels in force, in the alphabet that the list turned out to use.
    pub labels: Labels,
    size: Size,
}

impl CellNames {
    pub fn new<'a>(
        labels: &Labels,
        size: Size,
        atoms: impl Iterator<Item = &'a Lexeme>,
    ) -> Result<Self> {
        let (letters, numbers): (Vec<&String>, Vec<usize>) = atoms
            .filter_map(|(atom, ..)| {
                if let Atom::Cell(letters, number) = atom { Some((letters, *number)) } else { None }
            })
            .unzip();
        let mut labels = labels.clone();
        let Some(axis) = labels.letter_axis() else { return Ok(Self { labels, size }) };
        let only_cyrillic = letters
            .iter()
            .find(|letters| latinised(letters).contains(|c| ('\u{400}'..='\u{4ff}').contains(&c)));
        let only_latin = letters.iter().find(|letters| {
            letters.contains(['D', 'F', 'G', 'I', 'J', 'L', 'N', 'Q', 'R', 'S', 'U', 'V', 'W', 'Z'])
        });
        let (lettered, numbered) = if axis == Axis::Col {
            (&mut labels.cols, &labels.rows)
        } else {
            (&mut labels.rows, &labels.cols)
        };
        match (&*lettered, only_cyrillic, only_latin) {
            (Scheme::Words(_), ..) => {}
            (_, Some(cyrillic), Some(latin)) => {
                refuse!("error-two-alphabets", cyrillic = cyrillic.as_str(), latin = latin.as_str())
            }
            (Scheme::Cyrillic, _, Some(_)) => *lettered = Scheme::Latin,
            (_, None, _)
                if letters.is_empty() || letters.iter().any(|letters| letters.is_ascii()) => {}
            _ => *lettered = Scheme::Cyrillic,
        }
        if *numbered == Scheme::Numbers
            && numbers.len() > 3
            && numbers.contains(&0)
            && numbers.iter().all(|&number| number < size.count(axis.other()))
        {
            return Err(Error::input(message!("error-list-has-zero"))
                .with_remedy(other_labels(axis.other(), &Scheme::NumbersFromZero)));
        }
        Ok(Self { labels, size })
    }

    pub fn point(&self, atom: &Atom) -> Result<Option<SignedCell>> {
        let find = |axis: Axis, label: &str, reach: usize| {
            (0..reach)
                .find(|&index| {
                    latinised(&self.labels.scheme(axis).label(index)) == latinised(label)
                })
                .map(|index| index as isize)
        };
        let (letters, number, axis) = match (atom, self.labels.letter_axis()) {
            (Atom::Pair(col, row), _) => {
                return Ok(find(Axis::Row, row, self.size.height()).zip(find(
                    Axis::Col,
                    col,
                    self.size.width(),
                )));
            }
            (Atom::Cell(letters, number), Some(axis)) => (letters, *number, axis),
            _ => return Ok(None),
        };
        let side = self.size.count(axis);
        let lettered = match (self.labels.scheme(axis), letters.as_str()) {
            (Scheme::Latin, "J") if side > 10 => {
                return Err(Error::input(message!("error-ambiguous-j"))
                    .with_remedy(other_labels(axis, &Scheme::LatinJ)));
            }
            (Scheme::Latin, "J") | (Scheme::Cyrillic, "Й") if side <= 10 => 9,
            _ => find(axis, letters, side.max(26) + 2).ok_or_else(|| {
                Error::input(message!("error-not-a-label", label = excerpt(letters)))
            })?,
        };
        let first = isize::from(*self.labels.scheme(axis.other()) != Scheme::NumbersFromZero);
        let numbered = match self.labels.scheme(axis.other()) {
            Scheme::Words(words) => {
                find(axis.other(), &number.to_string(), words.len()).unwrap_or(-1)
            }
            _ => number as isize - first,
        };
        Ok(Some(if axis == Axis::Col { (numbered, lettered) } else { (lettered, numbered) }))
    }
}
