//! Game ids of Boats, a puzzle for Simon Tatham's collection: `6x6f3,3,2,1:3,0,3,…,kWaWrS`.
//!
//! Before the colon are the width, the height and the longest ship; then perhaps a difficulty, an
//! `S`, and how many ships have each length. After it are the tallies of the columns and of the
//! rows, each with a comma, and then the cells, in which `a` to `z` skip 1 to 26.

use std::iter::repeat_n;

use itertools::Itertools;

use super::format::{Parts, Pieces, fleet_of_counts};
use super::scanner::Scanner;
use crate::board::{Axis, Mark, Size};
use crate::error::{Error, Result, message, refuse};
use crate::formats::text::TextLine;
use crate::limits::MAX_SIDE;
use crate::puzzle::Puzzle;
use crate::rules::{Clues, Kind, Variant};

pub const NAME: &str = "Boats";
const PIECES: Pieces = Pieces("WSCTBLR");
const ANY_PART: char = 'V';
const LONGEST_SKIP: usize = 26;

/// Whether a text starts as `8x8f4` does.
pub fn is_id(text: &str) -> bool {
    let after_number = |text: &str, sign: char| {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.strip_prefix(sign).filter(|_| rest.len() < text.len()).map(str::len)
    };
    let rest = |left: usize| &text[text.len() - left..];
    let fleet = after_number(text, 'x').and_then(|left| after_number(rest(left), 'f'));
    fleet.is_some_and(|left| rest(left).starts_with(|c: char| c.is_ascii_digit()))
}

pub fn read(line: &TextLine) -> Result<Puzzle> {
    let mut scanner = Scanner::of_numbers(NAME, std::slice::from_ref(line));
    let (size, fleet) = read_parameters(&mut scanner)?;
    if scanner.take("#") {
        return Err(scanner.blame(Error::input(message!("error-boats-seed"))));
    }
    scanner.expect(":")?;
    read_clues(&mut scanner, size, fleet)
}

pub fn read_parameters(scanner: &mut Scanner) -> Result<(Size, Vec<Kind>)> {
    let width = scanner.number()?;
    scanner.expect("x")?;
    let size = Size::new(width, scanner.number()?).map_err(|error| scanner.blame(error))?;
    scanner.expect("f")?;
    let longest = scanner.number()?;
    Kind::straight(1, longest).map_err(|error| scanner.blame(error))?;
    if scanner.take("d") {
        let is_letter = |text: &str| text.chars().all(char::is_lowercase).then_some(());
        scanner.mark("a-z", is_letter)?;
    }
    scanner.take("S");
    let mut counts = (1..=longest).rev().collect_vec();
    if scanner.peek() == "," {
        for count in &mut counts {
            scanner.expect(",")?;
            *count = scanner.number()?;
        }
    }
    Ok((size, fleet_of_counts(&counts)?))
}

pub fn read_clues(scanner: &mut Scanner, size: Size, fleet: Vec<Kind>) -> Result<Puzzle> {
    let mut cols = Vec::new();
    for _ in 0..size.width() + size.height() {
        cols.push(scanner.tally("-")?);
        // An id with no given may have lost its last comma.
        if !scanner.is_at_end() {
            scanner.expect(",")?;
        }
    }
    let rows = cols.split_off(size.width());
    let mut marks = Vec::new();
    while !scanner.is_at_end() {
        marks.extend(scanner.mark("a-z WSCTBLRV", cells_of)?);
        if marks.len() > size.area() {
            return Err(scanner.blame(Error::input(message!("error-boats-too-many-cells"))));
        }
    }
    let mut parts = Parts::new(fleet, rows, cols)?;
    parts.fill(&marks);
    parts.puzzle()
}

fn cells_of(glyph: &str) -> Option<impl Iterator<Item = Mark> + use<>> {
    match glyph.chars().next()? {
        skip @ 'a'..='z' => Some(repeat_n(Mark::Unknown, skip as usize - 'a' as usize + 1)),
        ANY_PART => Some(repeat_n(Mark::Ship, 1)),
        _ => Some(repeat_n(PIECES.mark(glyph)?, 1)),
    }
}

pub(crate) fn to_boats_id(clues: &Clues) -> Result<String> {
    if clues.variant() != Variant::Classic {
        refuse!("error-format-lacks-variant", format = NAME, variant = clues.variant().name());
    }
    if !clues.rules.all_straight() {
        refuse!("error-boats-bent-ships");
    }
    let lengths = clues.rules.lengths();
    let longest = lengths.iter().copied().max().unwrap_or(1).min(MAX_SIDE);
    let counts = (1..=longest).map(|length| lengths.iter().filter(|&&own| own == length).count());
    let size = clues.size();
    let mut id = format!("{}x{}f{longest},{}:", size.width(), size.height(), counts.format(","));
    for tally in clues.tallies(Axis::Col).iter().chain(clues.tallies(Axis::Row)) {
        id += &tally.map_or("-,".to_owned(), |tally| format!("{tally},"));
    }
    // The unknown cells after the last given are left out.
    let mut skipped = 0;
    for (_, &mark) in clues.givens.iter() {
        if mark == Mark::Unknown {
            skipped += 1;
            continue;
        }
        while skipped > 0 {
            let step = skipped.min(LONGEST_SKIP);
            id.extend(('a'..='z').nth(step - 1));
            skipped -= step;
        }
        id.push(PIECES.glyph(mark).unwrap_or(ANY_PART));
    }
    Ok(id)
}
