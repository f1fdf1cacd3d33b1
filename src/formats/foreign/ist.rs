//! The classic boards of a course at Instituto Superior Técnico: `ROW` and `COLUMN` with their
//! tallies, the number of givens, and `HINT ROW COL PIECE` from 0 for each.

use super::format::{Format, Parts, Pieces};
use super::scanner::LineByLine;
use crate::error::{Error, Result, message};
use crate::formats::text::{Lookahead, TextLine};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

pub const FORMAT: Format = Format {
    name: "IST",
    may_open: |line| starts_with_word(line, "ROW"),
    has_signature,
    signature_lines: HEAD_LINES,
    cut,
    read,
};

/// The tallies of the rows, those of the columns, and the number of givens.
const HEAD_LINES: usize = 3;
const PIECES: Pieces = Pieces("WCMTBLR");

fn starts_with_word(line: &str, word: &str) -> bool {
    line.split_whitespace().next() == Some(word)
}

/// A typed puzzle may have such lines too, but a grid follows them.
fn has_signature(lines: &[&TextLine]) -> bool {
    let [_, cols, count] = lines else { return false };
    starts_with_word(&cols.text, "COLUMN")
        && (count.text.trim().parse::<u16>().is_ok() || starts_with_word(&count.text, "HINT"))
}

fn cut(lines: &mut Lookahead) -> Result<Vec<TextLine>> {
    let mut taken = 0;
    lines.take_while(|line| {
        taken += 1;
        taken <= HEAD_LINES || starts_with_word(line, "HINT")
    })
}

fn read(all: &[TextLine]) -> Result<Puzzle> {
    let classic = Rules::classic();
    let mut lines = LineByLine::new(FORMAT.name, all);
    let mut tallies = |name: &str, count: usize| {
        let mut scanner = lines.words()?;
        scanner.expect(name)?;
        scanner.exactly(count, |scanner| scanner.number().map(Some))
    };
    let rows = tallies("ROW", classic.size.height())?;
    let cols = tallies("COLUMN", classic.size.width())?;
    let mut parts = Parts::new(classic.kinds.clone(), rows, cols)?;
    let stated = lines.number()?;
    let found = all.len() - HEAD_LINES;
    if stated != found {
        let cause = message!("error-foreign-length", name = "HINT", found = found, stated = stated);
        return Err(all[HEAD_LINES - 1].blame(None, Error::input(cause)));
    }
    while !lines.is_at_end() {
        let mut scanner = lines.words()?;
        scanner.expect("HINT")?;
        let (row, col) = (scanner.number()?, scanner.number()?);
        let mark = scanner.mark(PIECES.0, |glyph| PIECES.mark(&glyph.to_uppercase()))?;
        scanner.expect_end()?;
        parts.give(row, col, 0, mark).map_err(|error| scanner.blame(error))?;
    }
    parts.puzzle()
}
