//! The short code that is printed under each puzzle. It holds the whole puzzle.
//!
//! Printed codes must open for ever: what is packed here may not change, nor depend on the built-in
//! rule files. A new layout needs a new version character.

use std::iter::repeat_n;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::backdrop::{pack_backdrop, unpack_backdrop};
use super::digits::{Packer, Unpacker, digit_of, digits_of};
use crate::board::{Axis, Grid, Mark, PerAxis, Shape, Size};
use crate::error::{Error, Result, message, refuse};
use crate::rules::{Clues, Kind, Rules, Touching, Variant};

const CLASSIC_VERSION: char = 'B';
/// The puzzle is one of `VARIANTS`.
const VARIANT_VERSION: char = 'C';
const VERSIONS: [char; 2] = [CLASSIC_VERSION, VARIANT_VERSION];
const VARIANTS: [Variant; 3] = [Variant::Digital, Variant::Minesweeper, Variant::Retrograde];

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
        packer.one_of(&rules.touching, &TOUCHING);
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
        touching = unpacker.one_of(&TOUCHING);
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

/// A version character must say whether the puzzle is classic, as that is not packed.
pub fn pack_clues(packer: &mut Packer, clues: &Clues) {
    let variant = clues.variant();
    if variant != Variant::Classic {
        packer.one_of(&variant, &VARIANTS);
    }
    pack_rules(packer, &clues.rules);
    match variant {
        Variant::Classic => {
            for axis in Axis::BOTH {
                pack_tallies(packer, clues.tallies(axis), clues.rules.cell_count());
            }
        }
        Variant::Digital => {
            pack_sums(packer, &[clues.tallies(Axis::Row), clues.tallies(Axis::Col)].concat());
        }
        Variant::Minesweeper | Variant::Retrograde => {}
    }
    let givens = clues.givens_without_numbers();
    packer.counted_subset(&givens.iter().map(|(_, &mark)| mark != Mark::Unknown).collect_vec());
    for (_, mark) in givens.iter().filter(|&(_, &mark)| mark != Mark::Unknown) {
        packer.one_of(mark, &GIVENS);
    }
    pack_backdrop(packer, clues.backdrop());
}

pub fn unpack_clues(unpacker: &mut Unpacker, is_classic: bool) -> Result<Clues> {
    let variant = if is_classic { Variant::Classic } else { unpacker.one_of(&VARIANTS) };
    let rules = unpack_rules(unpacker)?;
    let size = rules.size;
    let tallies = match variant {
        Variant::Classic => PerAxis {
            rows: unpack_tallies(unpacker, size.height(), rules.cell_count()),
            cols: unpack_tallies(unpacker, size.width(), rules.cell_count()),
        },
        Variant::Digital => {
            let mut rows = unpack_sums(unpacker, size.height() + size.width());
            let cols = rows.split_off(size.height());
            PerAxis { rows, cols }
        }
        Variant::Minesweeper | Variant::Retrograde => {
            PerAxis::from_fn(|axis| vec![None; size.count(axis)])
        }
    };
    let is_given = unpacker.counted_subset(size.area());
    let givens = Grid::from_fn(size, |cell| {
        if is_given[size.index(cell)] { unpacker.one_of(&GIVENS) } else { Mark::Unknown }
    });
    let backdrop = unpack_backdrop(unpacker, variant, size);
    Clues::of_variant(Arc::new(rules), tallies, givens, backdrop)
}

/// The sums of a Digital puzzle, which add up to nothing that is known.
fn pack_sums(packer: &mut Packer, sums: &[Option<usize>]) {
    packer.counted_subset(&sums.iter().map(Option::is_none).collect_vec());
    let greatest = sums.iter().flatten().copied().max().unwrap_or(0);
    packer.number(greatest);
    for &sum in sums.iter().flatten() {
        packer.choice(sum, greatest + 1);
    }
}

fn unpack_sums(unpacker: &mut Unpacker, lines: usize) -> Vec<Option<usize>> {
    let is_hidden = unpacker.counted_subset(lines);
    let greatest = unpacker.number().min(GREATEST_SUM);
    is_hidden.iter().map(|&hidden| (!hidden).then(|| unpacker.choice(greatest + 1))).collect()
}

/// The tallies of one axis. Usually none is hidden, and they add up to the fleet's cells.
fn pack_tallies(packer: &mut Packer, tallies: &[Option<usize>], fleet_cells: usize) {
    let shown = tallies.iter().flatten().copied().collect_vec();
    let sum: usize = shown.iter().sum();
    let is_usual = shown.len() == tallies.len() && sum == fleet_cells;
    packer.rare(!is_usual);
    if !is_usual {
        packer.counted_subset(&tallies.iter().map(Option::is_none).collect_vec());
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
        is_hidden = unpacker.counted_subset(lines);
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
    let is_classic = clues.variant() == Variant::Classic;
    let version = if is_classic { CLASSIC_VERSION } else { VARIANT_VERSION };
    let characters = packer.finish(version).chars().collect_vec();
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

/// Whether a text has one of our version characters, and check characters that agree.
fn checks_out(text: &str) -> bool {
    let first_digit = digits_of(text).and_then(|digits| digits.first().copied());
    VERSIONS.map(digit_of).contains(&first_digit) && Unpacker::open(text).is_some()
}

pub fn from_code(text: &str) -> Result<Clues> {
    let mistyped = || Error::input(message!("error-code-mistyped"));
    let (version, mut unpacker) = Unpacker::open(text.trim()).ok_or_else(mistyped)?;
    if !VERSIONS.contains(&version) {
        refuse!("error-code-too-new");
    }
    match unpack_clues(&mut unpacker, version == CLASSIC_VERSION) {
        Ok(clues) if unpacker.is_spent() => Ok(clues),
        _ => Err(mistyped()),
    }
}
