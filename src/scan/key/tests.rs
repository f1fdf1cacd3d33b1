//! The key of grids with so many of each sign.

use itertools::Itertools;

use super::Sign::*;
use super::*;
use crate::board::Size;

const SHEET: Setting = Setting {
    fleet_cells: 20,
    longest_ship: 4,
    mines: 0,
    is_puzzle: false,
    named: NamedMarks { ship: "", water: "" },
};

const PUZZLE: Setting = Setting { is_puzzle: true, ..SHEET };

/// The meaning of each sign, in a grid that has it so many times. No two signs touch.
fn meanings<const N: usize>(setting: Setting, counts: [(Sign, usize); N]) -> [Meaning; N] {
    let size = Size::new(20, 20).unwrap();
    let mut grid = Grid::filled(size, Nothing);
    let cells = size.cells().filter(|cell| cell.row % 2 == 0 && cell.col % 2 == 0);
    let signs = counts.iter().flat_map(|&(sign, count)| vec![sign; count]);
    for (cell, sign) in cells.zip(signs) {
        grid[cell] = sign;
    }
    let key = Key::learn(setting, &grid, &Grid::filled(size, Mark::Unknown));
    counts.map(|(sign, _)| key.meaning(sign))
}

/// The meaning of `sign` in a puzzle with a fleet of 8 cells. In its rows `x` is that sign, `#` is
/// shading, `*` a dot and `o` a printed ship.
fn meaning_in(rows: &str, sign: Sign) -> Meaning {
    let rows = rows.split(' ').map(str::as_bytes).collect_vec();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let glyphs = Grid::from_fn(size, |cell| rows[cell.row][cell.col]);
    let signs = glyphs.map(|glyph| match glyph {
        b'x' => sign,
        b'#' => Shading,
        b'*' => Dot,
        _ => Nothing,
    });
    let givens = glyphs.map(|&glyph| if glyph == b'o' { Mark::Ship } else { Mark::Unknown });
    Key::learn(Setting { fleet_cells: 8, ..PUZZLE }, &signs, &givens).meaning(sign)
}

fn naming<'a>(ship: &'a str, water: &'a str) -> Setting<'a> {
    Setting { named: NamedMarks { ship, water }, ..SHEET }
}

#[test]
fn beside_shaded_ships_the_simple_signs_are_water() {
    for (sign, count) in [Cross, Ring, Line, Dot].into_iter().cartesian_product([1, 20, 70]) {
        assert_eq!(meanings(SHEET, [(Shading, 20), (sign, count)]), [SHIP, WATER]);
    }
}

#[test]
fn crosses_initials_or_circles_alone_are_the_ships() {
    for (sign, count) in [Cross, Letter, Circle].into_iter().cartesian_product([1, 19, 23]) {
        assert_eq!(meanings(SHEET, [(sign, count), (Dot, 30)]), [SHIP, WATER]);
    }
    assert_eq!(meanings(SHEET, [(Letter, 20), (Cross, 20)]), [SHIP, WATER]);
}

#[test]
fn a_circle_is_a_ship_beside_outlines_and_a_mine_where_there_are_mines() {
    assert_eq!(meanings(SHEET, [(Outline, 16), (Circle, 4), (Ring, 25)]), [SHIP, SHIP, WATER]);
    let mines = || Setting { mines: 3, ..SHEET };
    assert_eq!(meanings(mines(), [(Outline, 20), (Circle, 2), (Ring, 1)]), [SHIP, MINE, MINE]);
    assert_eq!(meanings(mines(), [(Cross, 20), (Circle, 3)]), [SHIP, MINE]);
}

#[test]
fn a_key_that_the_grid_leaves_open_is_not_guessed() {
    assert_eq!(meanings(SHEET, [(Cross, 20), (Ring, 15)]), [MAYBE_SHIP, MAYBE_WATER]);
    assert_eq!(meanings(SHEET, [(Cross, 20), (Shading, 2)]), [MAYBE_SHIP, SHIP]);
    assert_eq!(meanings(SHEET, [(Shading, 16), (Circle, 4)]), [SHIP, MAYBE_WATER]);
    assert_eq!(meanings(SHEET, [(Dot, 20)]), [MAYBE_WATER]);
    assert_eq!(meanings(PUZZLE, [(Dot, 8)]), [WATER]);
}

#[test]
fn a_sign_that_crowds_the_grid_leaves_every_other_in_doubt() {
    assert_eq!(meanings(SHEET, [(Letter, 34)]), [MAYBE_WATER]);
    assert_eq!(meanings(SHEET, [(Cross, 20), (Ring, 80)]), [MAYBE_SHIP, MAYBE_WATER]);
    assert_eq!(meanings(SHEET, [(Cross, 80), (Circle, 20)]), [MAYBE_WATER, MAYBE_SHIP]);
    assert_eq!(meanings(PUZZLE, [(Line, 20), (Ring, 80)]), [MAYBE_WATER, MAYBE_WATER]);
}

#[test]
fn the_first_marks_of_a_puzzle_are_not_taken_for_ships() {
    for sign in [Cross, Ring] {
        assert_eq!(meanings(PUZZLE, [(Shading, 3), (sign, 25)]), [SHIP, MAYBE_WATER]);
        assert_eq!(meanings(PUZZLE, [(sign, 6)]), [MAYBE_SHIP]);
        assert_eq!(meanings(PUZZLE, [(sign, 16)]), [SHIP]);
    }
}

#[test]
fn marks_that_are_spread_like_water_are_not_taken_for_ships() {
    let line = "xxxxx ..... ..... ..... .....";
    let block = "xx... xx... ..... ..... .....";
    let round_a_given = "xxx.. xox.. xxx.. ..... .....";
    let at_its_corners = "x.x.. .o... x.x.. ..... .....";
    let most_of_a_line = "xxxxxx. ....... ....... ....... .......";
    assert_eq!(meaning_in(most_of_a_line, Cross), MAYBE_WATER);
    for rows in [line, block, round_a_given, at_its_corners] {
        assert_eq!(meaning_in(rows, Cross), MAYBE_WATER, "{rows}");
        assert_eq!(meaning_in(&format!("{rows} ....#"), Ring), WATER, "{rows}");
        assert_eq!(meaning_in(rows, Dot), WATER, "{rows}");
    }
}

#[test]
fn marks_that_are_spread_like_a_fleet_are_not_taken_for_water() {
    let with_one_touch = "xxx.x ....x xx... ..x.. ....o";
    assert_eq!(meaning_in(with_one_touch, Cross), SHIP);
    assert_eq!(meaning_in(with_one_touch, Dot), MAYBE_WATER);
    assert_eq!(meaning_in(with_one_touch, Line), MAYBE_WATER);
}

#[test]
fn among_dots_lines_are_doubted_if_they_lie_like_ships() {
    assert_eq!(meaning_in("xxx*x ****x xx*** ***** ....o", Line), MAYBE_WATER);
    assert_eq!(meaning_in("xxx*x ****x xx*** ***** ....#", Line), MAYBE_WATER);
    assert_eq!(meaning_in("xxxxx ***** ***** ..... ....o", Line), WATER);
    assert_eq!(meanings(PUZZLE, [(Shading, 1), (Line, 6), (Dot, 30)]), [SHIP, MAYBE_WATER, WATER]);
    assert_eq!(meanings(PUZZLE, [(Shading, 1), (Line, 6)]), [SHIP, WATER]);
    assert_eq!(meanings(SHEET, [(Line, 16), (Shading, 4)]), [MAYBE_WATER, SHIP]);
}

#[test]
fn named_marks_settle_a_doubt_and_overrule_the_grid() {
    let both = [(Cross, 20), (Ring, 15)];
    assert_eq!(meanings(naming("x", ""), both), [SHIP, WATER]);
    assert_eq!(meanings(naming("", "o"), both), [SHIP, WATER]);
    assert_eq!(meanings(naming("O", ""), both), [WATER, SHIP]);
    assert_eq!(meanings(naming("", "×"), both), [WATER, SHIP]);
    assert_eq!(meanings(naming("x", ""), [(Shading, 12), (Cross, 8)]), [SHIP, SHIP]);
    assert_eq!(meanings(naming("", "x"), [(Cross, 20)]), [WATER]);
    assert_eq!(meanings(naming("S", "W"), [(Letter, 20)]), [MAYBE_SHIP]);
    assert_eq!(meanings(naming("", "W"), [(Letter, 20)]), [MAYBE_SHIP]);
    assert_eq!(meanings(naming("", "W"), [(Shading, 20), (Letter, 9)]), [SHIP, WATER]);
}
