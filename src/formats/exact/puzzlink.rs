//! puzz.link addresses: `https://puzz.link/p?battleship/W/H/CLUES/FLEET`.
//!
//! CLUES has a slot for each column's tally, each row's, and then each cell. A hex digit is a
//! number, `-` and two hex digits a bigger one, and the letters `g` to `z` skip 1 to 20 slots.
//! A Retrograde puzzle is `retroships`, and has only the slots of its cells.

use std::iter::repeat_n;
use std::str::Chars;
use std::sync::Arc;

use itertools::Itertools;

use crate::board::{Axis, Cell, Grid, Joined, Mark, PerAxis, Shape, Size, clumps};
use crate::error::{Error, Result, excerpt, message, refuse};
use crate::rules::{Backdrop, Clues, Kind, Rules, Variant};

/// The marks that are written as the digits from 0. A ship part of unknown shape is a dot.
const PIECES: [Mark; 7] = {
    use Mark::*;
    [Water, Top, Bottom, Left, Right, Middle, Single]
};
/// The fleets that have a letter, by their longest ship: there is one more of each shorter length.
const PRESETS: [(&str, usize); 3] = [("c", 3), ("d", 4), ("e", 5)];
/// The built-in rule sets that have a letter.
const TETROMINOES: (&str, &str) = ("t", "tetrominoes");
const PENTOMINOES: (&str, &str) = ("p", "pentominoes");
const CLASSIC_GENRE: &str = "battleship";
pub const RETROGRADE_GENRE: &str = "retroships";

/// The digits run from `0` to `z`.
const BASE: u32 = 36;
/// The greatest number that is one digit. Each digit above it skips one more slot.
const GREATEST_DIGIT: usize = 15;
const LONGEST_SKIP: usize = 20;
/// A ship's cells are written as bits, this many to a digit.
const BITS_PER_DIGIT: usize = 5;

pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let is_address = text.starts_with("http") && text.contains("://");
    !text.contains(' ')
        && (is_address
            || [
                "battleship/",
                "battleship_",
                "?battleship",
                "retroships/",
                "retroships_",
                "penpa-edit",
            ]
            .iter()
            .any(|part| text.contains(part))
                && text.matches('/').count() > 1)
}

/// What stands for one tally or one cell.
#[derive(Clone, Copy, PartialEq)]
enum ClueSlot {
    Number(usize),
    Dot,
    Empty,
}

fn digit_of(character: char) -> Option<usize> {
    character.to_digit(BASE).map(|digit| digit as usize)
}

fn character_of(digit: usize) -> Option<char> {
    char::from_digit(u32::try_from(digit).ok()?, BASE)
}

/// A preset's ships, longest first, as count and length.
fn preset(longest: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=longest).zip((1..=longest).rev())
}

/// `query` is the part of an address that starts with `battleship` or `retroships`.
pub fn from_link(query: &str) -> Result<Clues> {
    // A link at the end of a sentence may have taken its full stop along.
    let mut parts = query.trim_end_matches(['=', '.', ',', ')']).split('/').collect_vec();
    // Options such as "v:" may stand before the size.
    let options = parts.iter().skip(1).take_while(|part| part.parse::<u64>().is_err()).count();
    parts.drain(1..1 + options);
    let [genre, width, height, clues, fleet @ ..] = &parts[..] else {
        refuse!("error-link-not-battleship");
    };
    let is_retrograde = match genre.trim_end_matches("_edit").trim_end_matches("_play") {
        CLASSIC_GENRE => false,
        RETROGRADE_GENRE => true,
        _ => refuse!("error-link-not-battleship"),
    };
    let size: Size = format!("{width}x{height}").parse()?;

    let mut clues = clues.chars();
    let lines = size.width() + size.height();
    let tallies =
        if is_retrograde { vec![ClueSlot::Empty; lines] } else { read_slots(&mut clues, lines)? };
    let mut cols = tallies.into_iter().map(tally_in).collect_vec();
    let rows = cols.split_off(size.width());
    let marks: Vec<Mark> =
        read_slots(&mut clues, size.area())?.into_iter().map(mark_in).try_collect()?;
    if clues.next().is_some() {
        refuse!("error-link-too-many-clues");
    }

    let rules = Rules::new("", size, read_fleet(fleet)?)?.recognised();
    let marks = Grid::from_fn(size, |cell| marks[size.index(cell)]);
    let (givens, backdrop) =
        if is_retrograde { givens_and_pieces(&marks) } else { (marks, Backdrop::Blank) };
    Clues::of_variant(Arc::new(rules), PerAxis { rows, cols }, givens, backdrop)
}

/// What the cells of a Retrograde puzzle mean. Only water is a given; a part of unknown shape allows
/// any piece, as an empty cell does.
pub fn givens_and_pieces(marks: &Grid<Mark>) -> (Grid<Mark>, Backdrop) {
    let givens = marks.map(|&mark| if mark == Mark::Water { mark } else { Mark::Unknown });
    let pieces = marks.map(|&mark| match mark {
        Mark::Water | Mark::Ship => Mark::Unknown,
        piece => piece,
    });
    (givens, Backdrop::Pieces(pieces))
}

fn read_slots(clues: &mut Chars, count: usize) -> Result<Vec<ClueSlot>> {
    let mut slots = Vec::new();
    while slots.len() < count {
        match clues.next() {
            // The editor leaves out skips at the very end.
            None => slots.resize(count, ClueSlot::Empty),
            Some('.') => slots.push(ClueSlot::Dot),
            Some('-') => slots.push(ClueSlot::Number(read_two_digits(clues)?)),
            Some(other) => match digit_of(other) {
                Some(digit @ ..=GREATEST_DIGIT) => slots.push(ClueSlot::Number(digit)),
                Some(digit) => slots.extend(repeat_n(ClueSlot::Empty, digit - GREATEST_DIGIT)),
                None => refuse!("error-link-stray-character", character = format!("{other:?}")),
            },
        }
    }
    if slots.len() > count {
        refuse!("error-link-too-many-clues");
    }
    Ok(slots)
}

fn read_two_digits(clues: &mut Chars) -> Result<usize> {
    let digits: String = clues.take(2).collect();
    match usize::from_str_radix(&digits, 16) {
        Ok(number) if digits.len() == 2 => Ok(number),
        _ => refuse!("error-link-bad-number"),
    }
}

fn tally_in(slot: ClueSlot) -> Option<usize> {
    match slot {
        ClueSlot::Number(tally) => Some(tally),
        ClueSlot::Dot | ClueSlot::Empty => None,
    }
}

fn mark_in(slot: ClueSlot) -> Result<Mark> {
    match slot {
        ClueSlot::Empty => Ok(Mark::Unknown),
        ClueSlot::Dot => Ok(Mark::Ship),
        ClueSlot::Number(piece) => match PIECES.get(piece) {
            Some(&mark) => Ok(mark),
            None => refuse!("error-link-corner-piece"),
        },
    }
}

/// The parts of the address after its clues: a preset's letter, or a count and so many shapes.
fn read_fleet(parts: &[&str]) -> Result<Vec<Kind>> {
    if let ["", letter] | ["", letter, ""] = parts {
        return link_fleet(letter);
    }
    let shapes = parts.iter().skip(1).filter(|shape| !shape.is_empty()).collect_vec();
    let stated_count = parts.first().and_then(|count| count.parse().ok());
    if stated_count != Some(shapes.len()) {
        refuse!("error-link-cut-short");
    }
    shapes.into_iter().map(|shape| link_ship(shape)).collect()
}

/// The fleet that has this letter.
pub fn link_fleet(letter: &str) -> Result<Vec<Kind>> {
    if let Some((_, name)) = [TETROMINOES, PENTOMINOES].into_iter().find(|&(own, _)| own == letter)
    {
        return Ok(Rules::named(name)?.kinds);
    }
    match PRESETS.iter().find(|&&(name, _)| name == letter) {
        Some(&(_, longest)) => {
            preset(longest).map(|(count, length)| Kind::straight(count, length)).collect()
        }
        None => refuse!("error-link-unknown-fleet", fleet = excerpt(letter)),
    }
}

pub fn link_ship(text: &str) -> Result<Kind> {
    Kind::new(1, [read_shape(text)?])
}

/// A width, a height, and a bit for each cell of that frame.
fn read_shape(text: &str) -> Result<Shape> {
    let digits: Option<Vec<usize>> = text.chars().map(digit_of).collect();
    let Some([width, height, bits @ ..]) = digits.as_deref() else {
        refuse!("error-link-bad-ship", ship = excerpt(text));
    };
    let is_set = |index: usize| {
        // Zeros at the end are left out.
        let digit = bits.get(index / BITS_PER_DIGIT).unwrap_or(&0);
        let from_the_right = BITS_PER_DIGIT - 1 - index % BITS_PER_DIGIT;
        digit >> from_the_right & 1 == 1
    };
    let frame = Size::new(*width, *height)?;
    Shape::checked(frame.cells().filter(|&cell| is_set(frame.index(cell))).collect())
}

pub fn to_link(clues: &Clues) -> Result<String> {
    let (genre, slots) = match clues.variant() {
        Variant::Classic => (CLASSIC_GENRE, classic_slots(clues)),
        Variant::Retrograde => (RETROGRADE_GENRE, retrograde_slots(clues)?),
        variant => {
            refuse!("error-format-lacks-variant", format = "puzz.link", variant = variant.name())
        }
    };
    let fleet = write_fleet(&clues.rules)?;
    let width = clues.size().width();
    let height = clues.size().height();
    Ok(format!("https://puzz.link/p?{genre}/{width}/{height}/{slots}/{fleet}"))
}

fn classic_slots(clues: &Clues) -> String {
    let tallies = clues.tallies(Axis::Col).iter().chain(clues.tallies(Axis::Row));
    let tallies = write_slots(tallies.map(|tally| tally.map_or(ClueSlot::Empty, ClueSlot::Number)));
    tallies + &write_slots(clues.givens.iter().map(|(_, &mark)| slot_for(mark)))
}

/// Given water takes the place of its cell's piece, on which no ship could lie.
fn retrograde_slots(clues: &Clues) -> Result<String> {
    if let Some(cell) = clues.givens.ship_cells().first() {
        refuse!("error-link-retrograde-given", row = cell.row + 1, column = cell.col + 1);
    }
    let shown = |(cell, &given): (Cell, &Mark)| match given {
        Mark::Water => given,
        _ => clues.backdrop().piece(cell).unwrap_or(Mark::Unknown),
    };
    Ok(write_slots(clues.givens.iter().map(shown).map(slot_for)))
}

fn slot_for(mark: Mark) -> ClueSlot {
    match PIECES.iter().position(|&piece| piece == mark) {
        Some(piece) => ClueSlot::Number(piece),
        None if mark.is_ship() => ClueSlot::Dot,
        None => ClueSlot::Empty,
    }
}

fn write_slots(slots: impl Iterator<Item = ClueSlot>) -> String {
    let both_empty =
        |one: &ClueSlot, other: &ClueSlot| *one == ClueSlot::Empty && *other == ClueSlot::Empty;
    let mut text = String::new();
    for (mut run, slot) in slots.dedup_by_with_count(both_empty) {
        match slot {
            ClueSlot::Number(number @ ..=GREATEST_DIGIT) => text += &format!("{number:x}"),
            ClueSlot::Number(number) => text += &format!("-{number:02x}"),
            ClueSlot::Dot => text.push('.'),
            ClueSlot::Empty => {
                while run > 0 {
                    let skipped = run.min(LONGEST_SKIP);
                    text.extend(character_of(GREATEST_DIGIT + skipped));
                    run -= skipped;
                }
            }
        }
    }
    text
}

fn write_fleet(rules: &Rules) -> Result<String> {
    let mut shapes = Vec::new();
    for kind in &rules.kinds {
        let [shape] = &kind.shapes[..] else { refuse!("error-link-several-shapes") };
        if clumps(shape.cells(), Joined::BySide).len() > 1 {
            refuse!("error-link-diagonal-ship");
        }
        let text =
            write_shape(shape).ok_or_else(|| Error::input(message!("error-link-long-ship")))?;
        shapes.extend(repeat_n(text, kind.count));
    }
    for (letter, longest) in PRESETS {
        let ships = rules.kinds.iter().map(|kind| (kind.count, kind.size()));
        if rules.all_straight() && ships.eq(preset(longest)) {
            return Ok(format!("/{letter}"));
        }
    }
    // The site knows `t` only in other genres, so the tetrominoes are spelt out.
    let (letter, name) = PENTOMINOES;
    if Rules::named(name)?.with_size(rules.size)?.places_like(rules) {
        return Ok(format!("/{letter}"));
    }
    Ok(format!("{}/{}", shapes.len(), shapes.join("/")))
}

/// `None` if a side is too long for one digit.
fn write_shape(shape: &Shape) -> Option<String> {
    let mut digits = vec![shape.width(), shape.height()];
    for cells in shape.drawing().concat().as_bytes().chunks(BITS_PER_DIGIT) {
        let mut digit = 0;
        for index in 0..BITS_PER_DIGIT {
            digit = digit << 1 | usize::from(cells.get(index) == Some(&b'#'));
        }
        digits.push(digit);
    }
    let text: String = digits.into_iter().map(character_of).collect::<Option<_>>()?;
    Some(text.trim_end_matches('0').to_owned())
}
