//! Data files of the MiniZinc benchmarks: assignments to `ship`, `rowsum`, `colsum` and `hint`, and
//! to the sizes of those, in any order.

use std::collections::BTreeSet;

use super::format::{Format, Parts, Pieces, fleet_of_counts};
use super::scanner::Scanner;
use crate::board::Mark;
use crate::error::{Error, Result, message};
use crate::formats::text::{Lookahead, TextLine};
use crate::limits::MAX_SIDE;
use crate::puzzle::Puzzle;

pub const FORMAT: Format = Format {
    name: "MiniZinc",
    may_open: |line| name_in(line).is_some_and(|name| NAMES.contains(&name)),
    has_signature: |lines| {
        lines.iter().any(|line| line.text.contains("rowsum") || line.text.contains("maxship"))
    },
    // The tallies may come after a line for each row of the hints.
    signature_lines: MAX_SIDE + 10,
    cut,
    read,
};

const NAMES: [&str; 7] = ["height", "width", "maxship", "ship", "hint", "rowsum", "colsum"];
const PIECES: Pieces = Pieces("1275634");

/// The name that a line assigns to.
fn name_in(line: &str) -> Option<&str> {
    let end = line.find(|c: char| !c.is_alphanumeric() && c != '_')?;
    (end > 0 && line[end..].trim_start().starts_with('=')).then(|| &line[..end])
}

/// A puzzle runs to the end of its assignments, or to one that it already has.
fn cut(lines: &mut Lookahead) -> Result<Vec<TextLine>> {
    let mut assigned = BTreeSet::new();
    let mut is_open = false;
    lines.take_while(|line| {
        let code = line.split('%').next().unwrap_or_default().trim_end();
        let belongs = match name_in(code) {
            Some(name) => assigned.insert(name.to_owned()),
            None => is_open || code.is_empty(),
        };
        is_open = if code.is_empty() { is_open } else { !code.ends_with(';') };
        belongs
    })
}

#[derive(Default)]
struct Assignments {
    height: Option<usize>,
    width: Option<usize>,
    maxship: Option<usize>,
    ship: Option<Vec<usize>>,
    hint: Option<Vec<Vec<Mark>>>,
    rowsum: Option<Vec<Option<usize>>>,
    colsum: Option<Vec<Option<usize>>>,
}

fn read(lines: &[TextLine]) -> Result<Puzzle> {
    let scanner = &mut Scanner::of_words(FORMAT.name, lines);
    let mut data = Assignments::default();
    while !scanner.is_at_end() {
        data.assign(scanner)?;
        // The last semicolon may be left out.
        if !scanner.is_at_end() {
            scanner.expect(";")?;
        }
    }
    data.puzzle()
}

impl Assignments {
    fn assign(&mut self, scanner: &mut Scanner) -> Result<()> {
        let name = scanner.mark(&NAMES.join(" "), |name| NAMES.contains(&name).then_some(name))?;
        scanner.expect("=")?;
        let was_assigned = match name {
            "height" => self.height.replace(scanner.number()?).is_some(),
            "width" => self.width.replace(scanner.number()?).is_some(),
            "maxship" => self.maxship.replace(scanner.number()?).is_some(),
            "ship" => self.ship.replace(scanner.list(Scanner::number)?).is_some(),
            "rowsum" => self.rowsum.replace(scanner.list(tally)?).is_some(),
            "colsum" => self.colsum.replace(scanner.list(tally)?).is_some(),
            _ => self.hint.replace(hints(scanner)?).is_some(),
        };
        if was_assigned {
            return Err(scanner.blame(Error::input(message!("error-stated-twice", name = name))));
        }
        Ok(())
    }

    fn puzzle(self) -> Result<Puzzle> {
        let lacks = |name: &str| {
            Error::input(message!("error-foreign-lacks", format = FORMAT.name, name = name))
        };
        let counts = self.ship.ok_or_else(|| lacks("ship"))?;
        let rows = self.rowsum.ok_or_else(|| lacks("rowsum"))?;
        let cols = self.colsum.ok_or_else(|| lacks("colsum"))?;
        let hints = self.hint.ok_or_else(|| lacks("hint"))?;
        check_length("ship", counts.len(), self.maxship)?;
        check_length("rowsum", rows.len(), self.height)?;
        check_length("colsum", cols.len(), self.width)?;
        if let [flat] = &hints[..] {
            check_length("hint", flat.len(), Some(rows.len().saturating_mul(cols.len())))?;
        } else {
            check_length("hint", hints.len(), Some(rows.len()))?;
            hints.iter().try_for_each(|row| check_length("hint", row.len(), Some(cols.len())))?;
        }
        let mut parts = Parts::new(fleet_of_counts(&counts)?, rows, cols)?;
        parts.fill(&hints.concat());
        parts.puzzle()
    }
}

fn check_length(name: &str, found: usize, stated: Option<usize>) -> Result<()> {
    match stated.filter(|&stated| stated != found) {
        Some(stated) => Err(Error::input(message!(
            "error-foreign-length",
            name = name,
            found = found,
            stated = stated
        ))),
        None => Ok(()),
    }
}

/// A negative one is hidden.
fn tally(scanner: &mut Scanner) -> Result<Option<usize>> {
    let is_hidden = scanner.take("-");
    Ok(Some(scanner.number()?).filter(|_| !is_hidden))
}

fn hint(scanner: &mut Scanner) -> Result<Mark> {
    scanner.mark("0-7", |glyph| if glyph == "0" { Some(Mark::Unknown) } else { PIECES.mark(glyph) })
}

/// The rows of `[| 0, 1 | 2, 0 |]`; or one row for all of `array2d(1..2, 1..2, [0, 1, 2, 0])`.
fn hints(scanner: &mut Scanner) -> Result<Vec<Vec<Mark>>> {
    if scanner.take("array2d") {
        while scanner.peek() != "[" {
            scanner.take_as(message!("error-wanted-text", text = "'['"), |text| {
                (text != ";").then_some(())
            })?;
        }
        let flat = scanner.list(hint)?;
        scanner.expect(")")?;
        return Ok(vec![flat]);
    }
    scanner.expect("[")?;
    scanner.expect("|")?;
    let mut rows = Vec::new();
    while !scanner.take("]") {
        let mut row = Vec::new();
        while !scanner.take("|") {
            row.push(hint(scanner)?);
            if scanner.peek() != "|" {
                scanner.expect(",")?;
            }
        }
        rows.push(row);
    }
    Ok(rows)
}
