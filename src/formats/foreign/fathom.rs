//! The boards that Fathom It! logs: blocks between lines of `=`, with `Hint: ROW COL KIND` from 0
//! and the tallies. The `PLACESHIP` lines and the diagram are the answer, and give only the fleet.

use super::format::{Format, Parts};
use super::scanner::Scanner;
use crate::board::Mark;
use crate::error::{Error, Result, message, printable};
use crate::formats::text::{Lookahead, TextLine};
use crate::puzzle::Puzzle;
use crate::rules::{Kind, Rules};

pub const FORMAT: Format = Format {
    name: "Fathom It!",
    may_open: |line| line.starts_with(BOARD_ID) || line.starts_with(NEW_BOARD),
    has_signature: |lines| {
        lines.iter().any(|line| line.text.contains(NEW_BOARD) || line.text.contains("Hint:"))
    },
    // A few statistics may follow the id.
    signature_lines: 8,
    cut,
    read,
};

const BOARD_ID: &str = "Board ID:";
const NEW_BOARD: &str = "START-NEW-BOARD";
const KINDS: [(&str, Mark); 7] = [
    ("Water", Mark::Water),
    ("Circle", Mark::Single),
    ("Middle", Mark::Middle),
    ("Top", Mark::Top),
    ("Bottom", Mark::Bottom),
    ("Left", Mark::Left),
    ("Right", Mark::Right),
];

fn cut(lines: &mut Lookahead) -> Result<Vec<TextLine>> {
    let mut boards = 0;
    let mut is_first = true;
    lines.take_while(|line| {
        boards += usize::from(line.starts_with(NEW_BOARD));
        let is_next_id = line.starts_with(BOARD_ID) && !std::mem::take(&mut is_first);
        is_first = false;
        boards <= 1 && !is_next_id && !line.starts_with("===")
    })
}

/// A block while it is being read. Its hints come before the tallies that give the board's size.
#[derive(Default)]
struct Block<'a> {
    id: Option<String>,
    hints: Vec<(&'a TextLine, usize, usize, Mark)>,
    lengths: Vec<usize>,
    rows: Option<Vec<Option<usize>>>,
    cols: Option<Vec<Option<usize>>>,
}

fn read(lines: &[TextLine]) -> Result<Puzzle> {
    let mut block = Block::default();
    let is_in_diagram = |line: &TextLine| {
        let is_drawn = |c: char| c.is_ascii_digit() || " \t.-?CcTtBbLlRrMmWw".contains(c);
        line.text.chars().all(is_drawn)
    };
    for line in lines.iter().filter(|line| !is_in_diagram(line)) {
        block.take(line)?;
    }
    block.puzzle()
}

impl<'a> Block<'a> {
    fn take(&mut self, line: &'a TextLine) -> Result<()> {
        let scanner = &mut Scanner::of_words(FORMAT.name, std::slice::from_ref(line));
        let text = line.text.trim();
        if let Some(id) = text.strip_prefix(BOARD_ID) {
            self.id = Some(printable(id.trim()));
        } else if scanner.take("Hint") {
            scanner.expect(":")?;
            let (row, col) = (scanner.number()?, scanner.number()?);
            let kind = |word: &str| KINDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            let &(_, mark) = scanner.mark(&KINDS.map(|(name, _)| name).join(" "), kind)?;
            // A number may follow, which says nothing more of the cell.
            scanner.rest(Scanner::number)?;
            self.hints.push((line, row, col, mark));
        } else if scanner.take("PLACESHIP") {
            self.lengths.push(scanner.number()?);
        } else if scanner.take("Row") {
            self.rows = Some(tallies(scanner)?);
        } else if scanner.take("Column") {
            self.cols = Some(tallies(scanner)?);
        } else if !text.starts_with(NEW_BOARD)
            && !text.starts_with("DisplayBoard")
            && !is_statistic(text)
        {
            return Err(scanner
                .expected(message!("error-wanted-glyph", glyphs = "Hint PLACESHIP Row Column")));
        }
        Ok(())
    }

    fn puzzle(self) -> Result<Puzzle> {
        let lacks = |name: &str| {
            Error::input(message!("error-foreign-lacks", format = FORMAT.name, name = name))
        };
        let rows = self.rows.ok_or_else(|| lacks("Row tallies"))?;
        let cols = self.cols.ok_or_else(|| lacks("Column tallies"))?;
        let mut parts = Parts::new(Vec::new(), rows, cols)?;
        parts.fleet = match self.lengths.is_empty() {
            true => Rules::classic().with_size(parts.givens.size())?.kinds,
            false => self
                .lengths
                .iter()
                .map(|&length| Kind::straight(1, length))
                .collect::<Result<_>>()?,
        };
        for (line, row, col, mark) in self.hints {
            parts.give(row, col, 0, mark).map_err(|error| line.blame(None, error))?;
        }
        Ok(Puzzle { id: self.id, ..parts.puzzle()? })
    }
}

fn tallies(scanner: &mut Scanner) -> Result<Vec<Option<usize>>> {
    scanner.expect("tallies")?;
    scanner.expect(":")?;
    scanner.rest(|scanner| scanner.tally("-"))
}

/// Whether a line is a name with one value, as `Nodes: 1000` is.
fn is_statistic(text: &str) -> bool {
    text.split_once(':').is_some_and(|(_, value)| !value.trim().contains([' ', '\t']))
}
