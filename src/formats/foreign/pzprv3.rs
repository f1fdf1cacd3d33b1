//! puzz.link's files: `pzprv3`, `battleship`, the height, the width, the fleet, and a grid that has
//! the tallies on top and at the left. A Retrograde puzzle is `retroships`, and has no tallies. What
//! follows is the player's work, and is not read.

use super::format::{Format, Parts, Pieces};
use super::scanner::{LineByLine, Scanner};
use crate::board::{Grid, Mark, Size};
use crate::error::{Error, Result, message};
use crate::formats::exact::{RETROGRADE_GENRE, givens_and_pieces, link_fleet, link_ship};
use crate::formats::text::{Lookahead, TextLine};
use crate::puzzle::Puzzle;
use crate::rules::Kind;

pub const FORMAT: Format = Format {
    name: "pzprv3",
    may_open: |line| line.strip_prefix("pzprv3").is_some_and(|version| version.len() < 4),
    has_signature: |_| true,
    signature_lines: 1,
    cut,
    read,
};

const PIECES: Pieces = Pieces("0651234");
const BLANK: &str = ".";
const ANY_PART: &str = "-";
/// The digits of the four corner pieces.
const CORNERS: [&str; 4] = ["7", "8", "9", "10"];

/// A file may end in the player's history, which runs to a closing brace at the start of a line.
fn cut(lines: &mut Lookahead) -> Result<Vec<TextLine>> {
    let mut files = 0;
    let mut depth = 0;
    lines.take_while(|line| {
        files += usize::from((FORMAT.may_open)(line));
        let is_history = depth > 0 || line.starts_with("info:{") || line.starts_with("history:{");
        if is_history {
            depth = (depth + line.matches('{').count()).saturating_sub(line.matches('}').count());
        }
        let is_own = line.chars().all(|c| c.is_ascii_alphanumeric() || " \t.-+#:,".contains(c));
        files == 1 && (is_history || is_own)
    })
}

pub fn read(lines: &[TextLine]) -> Result<Puzzle> {
    let lines = &mut LineByLine::new(FORMAT.name, lines);
    lines.line()?;
    let mut genre = lines.words()?;
    let is_retrograde = genre.take(RETROGRADE_GENRE);
    if !is_retrograde {
        genre.expect("battleship")?;
    }
    let (height, width) = (lines.number()?, lines.number()?);
    let size = Size::new(width, height)?;
    let fleet = read_fleet(lines)?;
    if is_retrograde {
        read_retrograde(lines, size, fleet)
    } else {
        read_classic(lines, size, fleet)
    }
}

fn read_retrograde(lines: &mut LineByLine, size: Size, fleet: Vec<Kind>) -> Result<Puzzle> {
    let mut marks = Vec::new();
    for _ in 0..size.height() {
        marks.extend(lines.words()?.exactly(size.width(), cell)?);
    }
    let mut parts = Parts::new(fleet, vec![None; size.height()], vec![None; size.width()])?;
    (parts.givens, parts.backdrop) =
        givens_and_pieces(&Grid::from_fn(size, |cell| marks[size.index(cell)]));
    parts.puzzle()
}

fn read_classic(lines: &mut LineByLine, size: Size, fleet: Vec<Kind>) -> Result<Puzzle> {
    let mut top = lines.words()?;
    top.expect(BLANK)?;
    let cols = top.exactly(size.width(), tally)?;
    let mut rows = Vec::new();
    let mut marks = Vec::new();
    for _ in 0..size.height() {
        let mut row = lines.words()?;
        rows.push(tally(&mut row)?);
        marks.extend(row.exactly(size.width(), cell)?);
    }
    let mut parts = Parts::new(fleet, rows, cols)?;
    parts.fill(&marks);
    parts.puzzle()
}

/// A preset's letter, or a count and a line for each ship.
fn read_fleet(lines: &mut LineByLine) -> Result<Vec<Kind>> {
    let first = &lines.line()?[0];
    let Ok(count) = first.text.trim().parse::<usize>() else {
        return link_fleet(first.text.trim()).map_err(|error| first.blame(None, error));
    };
    let ship = |_| {
        let line = &lines.line()?[0];
        link_ship(line.text.trim()).map_err(|error| line.blame(None, error))
    };
    (0..count).map(ship).collect()
}

/// A tally that the player has crossed out has a `c` with it.
fn tally(scanner: &mut Scanner) -> Result<Option<usize>> {
    if scanner.take(BLANK) || scanner.take(ANY_PART) {
        return Ok(None);
    }
    let number = |text: &str| text.trim_matches('c').parse::<u16>().ok().map(usize::from);
    scanner.take_as(message!("error-wanted-number"), number).map(Some)
}

fn cell(scanner: &mut Scanner) -> Result<Mark> {
    if CORNERS.iter().any(|corner| scanner.take(corner)) {
        return Err(scanner.blame(Error::input(message!("error-link-corner-piece"))));
    }
    scanner.mark(".-0123456", |glyph| match glyph {
        BLANK => Some(Mark::Unknown),
        ANY_PART => Some(Mark::Ship),
        _ => PIECES.mark(glyph),
    })
}
