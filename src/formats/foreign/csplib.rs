//! CSPLib's Prolog facts: `problem(ID, [LENGTH:COUNT…], [ROWS], [COLUMNS], [c@[ROW,COL]…]).`

use super::format::{Format, Parts, Pieces};
use super::scanner::Scanner;
use crate::error::{Result, message, printable};
use crate::formats::text::{Lookahead, TextLine};
use crate::puzzle::Puzzle;
use crate::rules::Kind;

pub const FORMAT: Format = Format {
    name: "CSPLib",
    may_open: |line| line.starts_with("problem("),
    has_signature: |_| true,
    signature_lines: 1,
    cut,
    read,
};

const PIECES: Pieces = Pieces("wcmtblr");

/// A fact runs to its full stop, or if that is missing, to the next fact.
fn cut(lines: &mut Lookahead) -> Result<Vec<TextLine>> {
    let mut facts = 0;
    let mut has_ended = false;
    lines.take_while(|line| {
        facts += usize::from((FORMAT.may_open)(line));
        let belongs = facts == 1 && !has_ended;
        has_ended = line.split('%').next().is_some_and(|code| code.trim_end().ends_with('.'));
        belongs
    })
}

fn read(lines: &[TextLine]) -> Result<Puzzle> {
    let scanner = &mut Scanner::of_words(FORMAT.name, lines);
    scanner.expect("problem")?;
    scanner.expect("(")?;
    let mut id = String::new();
    while !scanner.take(",") {
        let is_in_id = |text: &'_ str| (text != "[").then(|| text.replace('\'', ""));
        id += &scanner.take_as(message!("error-wanted-text", text = "','"), is_in_id)?;
    }
    let fleet = scanner.list(ships)?.into_iter().flatten().collect();
    scanner.expect(",")?;
    let rows = scanner.list(|scanner| scanner.tally("_"))?;
    scanner.expect(",")?;
    let cols = scanner.list(|scanner| scanner.tally("_"))?;
    scanner.expect(",")?;
    let mut parts = Parts::new(fleet, rows, cols)?;
    scanner.list(|scanner| given(scanner, &mut parts))?;
    scanner.expect(")")?;
    scanner.expect(".")?;
    scanner.expect_end()?;
    Ok(Puzzle { id: Some(printable(&id)), ..parts.puzzle()? })
}

/// `None` for a length that no ship has.
fn ships(scanner: &mut Scanner) -> Result<Option<Kind>> {
    let length = scanner.number()?;
    scanner.expect(":")?;
    let count = scanner.number()?;
    let kind = (count > 0).then(|| Kind::straight(count, length));
    kind.transpose().map_err(|error| scanner.blame(error))
}

fn given(scanner: &mut Scanner, parts: &mut Parts) -> Result<()> {
    let mark = scanner.mark(PIECES.0, |glyph| PIECES.mark(glyph))?;
    scanner.expect("@")?;
    scanner.expect("[")?;
    let row = scanner.number()?;
    scanner.expect(",")?;
    let col = scanner.number()?;
    parts.give(row, col, 1, mark).map_err(|error| scanner.blame(error))?;
    scanner.expect("]")
}
