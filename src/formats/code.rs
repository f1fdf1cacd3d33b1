//! The short code that is printed under each puzzle. It holds the whole puzzle.
//!
//! Printed codes must open for ever: nothing here may change, nor depend on the built-in rule
//! files. A new layout needs a new version character.

use std::sync::Arc;

use itertools::Itertools;

use super::digits::{Packer, Unpacker, digits_of};
use crate::board::{Axis, Cell, Grid, Mark, Shape, Size};
use crate::error::{Error, Result, refuse_verbatim};
use crate::rules::{Clues, Kind, Rules, Touching};

const VERSION: char = 'B';
const GROUP: usize = 5;
/// The fleet on 10×10 that needs no spelling out, as count and length.
const USUAL: [(usize, usize); 4] = [(1, 4), (2, 3), (3, 2), (4, 1)];
const GIVENS: [Mark; 8] = {
    use Mark::*;
    [Water, Ship, Single, Left, Right, Top, Bottom, Middle]
};
const TOUCHING: [Touching; 3] = [Touching::Never, Touching::Corners, Touching::Freely];

pub(super) fn pack_rules(packer: &mut Packer, rules: &Rules) {
    let plain = rules.touching == Touching::Never && rules.mines == 0;
    let usual = plain
        && rules.all_straight()
        && (rules.size.width(), rules.size.height()) == (10, 10)
        && rules.kinds.iter().map(|kind| (kind.count, kind.size())).eq(USUAL);
    packer.rare(!usual);
    if usual {
        return;
    }
    packer.number(rules.size.width());
    packer.number(rules.size.height());
    packer.rare(!plain);
    if !plain {
        packer.choice(
            TOUCHING.iter().position(|&touching| touching == rules.touching).unwrap_or(0),
            3,
        );
        packer.number(rules.mines);
    }
    packer.number(rules.kinds.len());
    for kind in &rules.kinds {
        packer.number(kind.count);
        packer.number(kind.size());
        packer.rare(!kind.is_straight());
        if !kind.is_straight() {
            packer.number(kind.shapes.len());
            for shape in &kind.shapes {
                packer.number(shape.width());
                packer.number(shape.height());
                packer.subset(
                    &shape.drawing().concat().chars().map(|glyph| glyph == '#').collect_vec(),
                );
            }
        }
    }
}

pub(super) fn unpack_rules(unpacker: &mut Unpacker) -> Result<Rules> {
    if !unpacker.rare() {
        let kinds =
            USUAL.iter().map(|&(count, length)| Kind::straight(count, length)).try_collect()?;
        return Ok(Rules::new("", Size::new(10, 10)?, kinds)?.recognised());
    }
    let size = Size::new(unpacker.number(), unpacker.number())?;
    let (touching, mines) = if unpacker.rare() {
        (TOUCHING[unpacker.choice(3)], unpacker.number())
    } else {
        (Touching::Never, 0)
    };
    let mut kinds = Vec::new();
    for _ in 0..unpacker.number().min(100) {
        let (count, cells) = (unpacker.number(), unpacker.number());
        if !unpacker.rare() {
            kinds.push(Kind::straight(count, cells)?);
            continue;
        }
        let mut shapes = Vec::new();
        for _ in 0..unpacker.number().min(100) {
            let frame = Size::new(unpacker.number(), unpacker.number())?;
            let drawn = frame.cells().zip(unpacker.subset(frame.area(), cells));
            shapes.push(Shape::checked(
                drawn.filter(|&(_, set)| set).map(|(cell, _)| cell).collect(),
            )?);
        }
        kinds.push(Kind::new(count, shapes)?);
    }
    Ok(Rules { touching, mines: mines.min(size.area()), ..Rules::new("", size, kinds)? }
        .recognised())
}

pub(super) fn pack_clues(packer: &mut Packer, clues: &Clues) {
    pack_rules(packer, &clues.rules);
    for tallies in Axis::BOTH.map(|axis| clues.tallies(axis)) {
        let (shown, sum) =
            (tallies.iter().flatten().count(), tallies.iter().flatten().sum::<usize>());
        let usual = shown == tallies.len() && sum == clues.rules.cell_count();
        packer.rare(!usual);
        if !usual {
            packer.number(tallies.len() - shown);
            packer.subset(&tallies.iter().map(Option::is_none).collect_vec());
            packer.number(sum);
        }
        // Stars and bars: a star for each ship cell, and a bar between two tallies.
        let stars = tallies
            .iter()
            .flatten()
            .flat_map(|&tally| std::iter::once(false).chain(std::iter::repeat_n(true, tally)));
        packer.subset(&stars.skip(1).collect_vec());
    }
    packer.number(clues.given_cells().count());
    packer.subset(&clues.givens.iter().map(|(_, &mark)| mark != Mark::Unknown).collect_vec());
    for (_, mark) in clues.given_cells() {
        packer.choice(GIVENS.iter().position(|&given| given == mark).unwrap_or(0), GIVENS.len());
    }
}

pub(super) fn unpack_clues(unpacker: &mut Unpacker) -> Result<Clues> {
    let rules = unpack_rules(unpacker)?;
    let size = rules.size;
    let [rows, cols] = Axis::BOTH.map(|axis| {
        let (mut hidden, mut sum) = (vec![false; size.count(axis)], rules.cell_count());
        if unpacker.rare() {
            let count = unpacker.number();
            hidden = unpacker.subset(size.count(axis), count);
            sum = unpacker.number();
        }
        let (bars, sum) =
            (hidden.iter().filter(|&&hidden| !hidden).count().saturating_sub(1), sum.min(5000));
        let stars = unpacker.subset(sum + bars, sum);
        let mut tallies = stars.split(|&star| !star).map(<[bool]>::len);
        hidden.iter().map(|&hidden| if hidden { None } else { tallies.next() }).collect_vec()
    });
    let count = unpacker.number();
    let given = unpacker.subset(size.area(), count);
    let givens = Grid::from_fn(size, |cell: Cell| {
        if given[size.index(cell)] { GIVENS[unpacker.choice(GIVENS.len())] } else { Mark::Unknown }
    });
    Clues::new(Arc::new(rules), rows, cols, givens)
}

pub(crate) fn to_code(clues: &Clues) -> String {
    let mut packer = Packer::default();
    pack_clues(&mut packer, clues);
    let code = packer.finish(VERSION).chars().collect_vec();
    // Long codes take longer groups, which saves hyphens.
    code.chunks(GROUP + usize::from(code.len() > 30)).map(String::from_iter).join("-")
}

/// Whether a text is meant as a code, right or mistyped.
pub(crate) fn is_code(text: &str) -> bool {
    let text = text.trim();
    let groups = text.split(['-', '–', ' ']).map(|group| group.chars().count()).collect_vec();
    let grouped = groups.len() > 2
        && groups[..groups.len() - 1].iter().all(|length| (GROUP - 1..=GROUP + 2).contains(length));
    let plausible = grouped
        && !text.contains(' ')
        && text.chars().all(|c| c.is_alphanumeric() || "-–".contains(c))
        && text.chars().unique().count() > 8;
    text.starts_with(char::is_alphanumeric)
        && (plausible
            || (digits_of(text).is_some_and(|digits| {
                digits.first() == digits_of(&VERSION.to_string()).unwrap_or_default().first()
            }) && Unpacker::open(text).is_some()))
}

pub(super) fn from_code(text: &str) -> Result<Clues> {
    let mistyped = || {
        Error::input(
            "this puzzle code is mistyped: its check characters do not agree; compare it with the page",
        )
    };
    match Unpacker::open(text.trim()).ok_or_else(mistyped)? {
        (VERSION, mut unpacker) => {
            unpack_clues(&mut unpacker).ok().filter(|_| unpacker.is_spent()).ok_or_else(mistyped)
        }
        _ => refuse_verbatim!("this puzzle code is from a newer release; update seabattle"),
    }
}
