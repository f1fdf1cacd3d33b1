//! The short code that is printed under each puzzle. It holds the whole puzzle.
//!
//! Printed codes must open for ever: what is packed here may not change, nor depend on the built-in
//! rule files. A new layout needs a new version character.

use std::iter::repeat_n;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::digits::{Packer, Unpacker, digit_of, digits_of};
use crate::board::{Axis, Grid, Mark, Shape, Size};
use crate::error::{Error, Result, message, refuse};
use crate::rules::{Clues, Kind, Rules, Touching};

const VERSION: char = 'B';

/// The characters between two hyphens. A code longer than `LONG_CODE` has one more in each group,
/// which saves hyphens.
const GROUP: usize = 5;
const LONG_CODE: usize = 30;
/// The lengths of a group of either sort with one character left out or added.
const MISTYPED_GROUP: RangeInclusive<usize> = GROUP - 1..=GROUP + 2;
/// A code has more different characters than this, and a row of marks with dashes has fewer.
const MOST_DIFFERENT_MARKS: usize = 8;

/// The board and the fleet that need no spelling out; the fleet as count and length.
const USUAL_SIDE: usize = 10;
const USUAL_FLEET: [(usize, usize); 4] = [(1, 4), (2, 3), (3, 2), (4, 1)];
const GIVENS: [Mark; 8] = {
    use Mark::*;
    [Water, Ship, Single, Left, Right, Top, Bottom, Middle]
};
const TOUCHING: [Touching; 3] = [Touching::Never, Touching::Corners, Touching::Freely];

/// A hostile code may state any number. No more kinds or shapes than this are unpacked, and no
/// greater sum of tallies; both are beyond what valid rules allow.
const MOST_UNPACKED: usize = 100;
const GREATEST_SUM: usize = 5000;

/// Packs a value by its place in a list of all that it may be.
fn pack_one_of<T: PartialEq>(packer: &mut Packer, value: &T, options: &[T]) {
    packer.choice(options.iter().position(|option| option == value).unwrap_or(0), options.len());
}

fn unpack_one_of<T: Copy>(unpacker: &mut Unpacker, options: &[T]) -> T {
    options[unpacker.choice(options.len())]
}

fn unpack_size(unpacker: &mut Unpacker) -> Result<Size> {
    let width = unpacker.number();
    let height = unpacker.number();
    Size::new(width, height)
}

pub fn pack_rules(packer: &mut Packer, rules: &Rules) {
    let is_plain = rules.touching == Touching::Never && rules.mines == 0;
    let is_usual = is_plain
        && rules.all_straight()
        && rules.size.width() == USUAL_SIDE
        && rules.size.height() == USUAL_SIDE
        && rules.kinds.iter().map(|kind| (kind.count, kind.size())).eq(USUAL_FLEET);
    packer.rare(!is_usual);
    if is_usual {
        return;
    }
    packer.number(rules.size.width());
    packer.number(rules.size.height());
    packer.rare(!is_plain);
    if !is_plain {
        pack_one_of(packer, &rules.touching, &TOUCHING);
        packer.number(rules.mines);
    }
    packer.number(rules.kinds.len());
    for kind in &rules.kinds {
        pack_kind(packer, kind);
    }
}

pub fn unpack_rules(unpacker: &mut Unpacker) -> Result<Rules> {
    let is_usual = !unpacker.rare();
    if is_usual {
        let kinds = USUAL_FLEET.iter().map(|&(count, length)| Kind::straight(count, length));
        let size = Size::new(USUAL_SIDE, USUAL_SIDE)?;
        return Ok(Rules::new("", size, kinds.try_collect()?)?.recognised());
    }
    let size = unpack_size(unpacker)?;
    let mut touching = Touching::Never;
    let mut mines = 0;
    let is_plain = !unpacker.rare();
    if !is_plain {
        touching = unpack_one_of(unpacker, &TOUCHING);
        mines = unpacker.number().min(size.area());
    }
    let mut kinds = Vec::new();
    for _ in 0..unpacker.number().min(MOST_UNPACKED) {
        kinds.push(unpack_kind(unpacker)?);
    }
    Ok(Rules { touching, mines, ..Rules::new("", size, kinds)? }.recognised())
}

fn pack_kind(packer: &mut Packer, kind: &Kind) {
    packer.number(kind.count);
    packer.number(kind.size());
    packer.rare(!kind.is_straight());
    if kind.is_straight() {
        return;
    }
    packer.number(kind.shapes.len());
    for shape in &kind.shapes {
        packer.number(shape.width());
        packer.number(shape.height());
        packer.subset(&shape.drawing().concat().chars().map(|glyph| glyph == '#').collect_vec());
    }
}

fn unpack_kind(unpacker: &mut Unpacker) -> Result<Kind> {
    let count = unpacker.number();
    let cells = unpacker.number();
    let is_straight = !unpacker.rare();
    if is_straight {
        return Kind::straight(count, cells);
    }
    let mut shapes = Vec::new();
    for _ in 0..unpacker.number().min(MOST_UNPACKED) {
        let frame = unpack_size(unpacker)?;
        let is_ship = unpacker.subset(frame.area(), cells);
        shapes.push(Shape::checked(
            frame.cells().filter(|&cell| is_ship[frame.index(cell)]).collect(),
        )?);
    }
    Kind::new(count, shapes)
}

pub fn pack_clues(packer: &mut Packer, clues: &Clues) {
    pack_rules(packer, &clues.rules);
    for axis in Axis::BOTH {
        pack_tallies(packer, clues.tallies(axis), clues.rules.cell_count());
    }
    packer.number(clues.given_cells().count());
    packer.subset(&clues.givens.iter().map(|(_, &mark)| mark != Mark::Unknown).collect_vec());
    for (_, mark) in clues.given_cells() {
        pack_one_of(packer, &mark, &GIVENS);
    }
}

pub fn unpack_clues(unpacker: &mut Unpacker) -> Result<Clues> {
    let rules = unpack_rules(unpacker)?;
    let size = rules.size;
    let rows = unpack_tallies(unpacker, size.height(), rules.cell_count());
    let cols = unpack_tallies(unpacker, size.width(), rules.cell_count());
    let given_count = unpacker.number();
    let is_given = unpacker.subset(size.area(), given_count);
    let givens = Grid::from_fn(size, |cell| {
        if is_given[size.index(cell)] { unpack_one_of(unpacker, &GIVENS) } else { Mark::Unknown }
    });
    Clues::new(Arc::new(rules), rows, cols, givens)
}

/// The tallies of one axis. Usually none is hidden, and they add up to the fleet's cells.
fn pack_tallies(packer: &mut Packer, tallies: &[Option<usize>], fleet_cells: usize) {
    let shown = tallies.iter().flatten().copied().collect_vec();
    let sum: usize = shown.iter().sum();
    let is_usual = shown.len() == tallies.len() && sum == fleet_cells;
    packer.rare(!is_usual);
    if !is_usual {
        packer.number(tallies.len() - shown.len());
        packer.subset(&tallies.iter().map(Option::is_none).collect_vec());
        packer.number(sum);
    }
    // Stars and bars: a set flag for each ship cell, and a clear one between two tallies.
    let mut stars = Vec::new();
    for (index, &tally) in shown.iter().enumerate() {
        if index > 0 {
            stars.push(false);
        }
        stars.extend(repeat_n(true, tally));
    }
    packer.subset(&stars);
}

fn unpack_tallies(unpacker: &mut Unpacker, lines: usize, fleet_cells: usize) -> Vec<Option<usize>> {
    let mut is_hidden = vec![false; lines];
    let mut sum = fleet_cells;
    let is_usual = !unpacker.rare();
    if !is_usual {
        let hidden_count = unpacker.number();
        is_hidden = unpacker.subset(lines, hidden_count);
        sum = unpacker.number();
    }
    let sum = sum.min(GREATEST_SUM);
    let bars = is_hidden.iter().filter(|&&hidden| !hidden).count().saturating_sub(1);
    let stars = unpacker.subset(sum + bars, sum);
    let mut shown = stars.split(|&star| !star).map(<[bool]>::len);
    is_hidden.iter().map(|&hidden| if hidden { None } else { shown.next() }).collect()
}

pub fn to_code(clues: &Clues) -> String {
    let mut packer = Packer::default();
    pack_clues(&mut packer, clues);
    let characters = packer.finish(VERSION).chars().collect_vec();
    let group = if characters.len() > LONG_CODE { GROUP + 1 } else { GROUP };
    characters.chunks(group).map(String::from_iter).join("-")
}

/// Whether a text is meant as a code, right or mistyped.
pub fn is_code(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(char::is_alphanumeric) && (is_grouped_like_a_code(text) || checks_out(text))
}

fn is_grouped_like_a_code(text: &str) -> bool {
    const HYPHENS: [char; 2] = ['-', '–'];
    let groups = text.split(HYPHENS).map(|group| group.chars().count()).collect_vec();
    // The last group may be of any length.
    let [whole_groups @ .., _] = &groups[..] else { return false };
    whole_groups.len() >= 2
        && whole_groups.iter().all(|length| MISTYPED_GROUP.contains(length))
        && text.chars().all(|c| c.is_alphanumeric() || HYPHENS.contains(&c))
        && text.chars().unique().count() > MOST_DIFFERENT_MARKS
}

/// Whether a text has our version character, and check characters that agree.
fn checks_out(text: &str) -> bool {
    let first_digit = digits_of(text).and_then(|digits| digits.first().copied());
    first_digit == digit_of(VERSION) && Unpacker::open(text).is_some()
}

pub fn from_code(text: &str) -> Result<Clues> {
    let mistyped = || Error::input(message!("error-code-mistyped"));
    let (version, mut unpacker) = Unpacker::open(text.trim()).ok_or_else(mistyped)?;
    if version != VERSION {
        refuse!("error-code-too-new");
    }
    match unpack_clues(&mut unpacker) {
        Ok(clues) if unpacker.is_spent() => Ok(clues),
        _ => Err(mistyped()),
    }
}
