//! The key of grids with so many of each sign.

use itertools::Itertools;

use super::Sign::*;
use super::*;
use crate::board::{Cell, Size};

const SHEET: Setting = Setting {
    fleet_cells: 20,
    longest_ship: 4,
    mines: 0,
    is_puzzle: false,
    named: NamedMarks { ship: "", water: "" },
};

const PUZZLE: Setting = Setting { is_puzzle: true, ..SHEET };

/// The meaning of each sign, in a grid that has it so many times.
fn meanings<const N: usize>(setting: Setting, counts: [(Sign, usize); N]) -> [Meaning; N] {
    let key = Key::learn(setting, &scattered(&counts));
    counts.map(|(sign, _)| key.meaning(sign))
}

/// The first fifty signs share no side.
fn scattered(counts: &[(Sign, usize)]) -> Grid<Option<Sign>> {
    let mut grid = Grid::filled(Size::new(10, 10).unwrap(), Some(Nothing));
    let cells = grid.size().cells().sorted_by_key(|cell| (cell.row + cell.col) % 2);
    let signs = counts.iter().flat_map(|&(sign, count)| vec![sign; count]);
    for (cell, sign) in cells.zip(signs) {
        grid[cell] = Some(sign);
    }
    grid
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
    assert_eq!(meanings(PUZZLE, [(Dot, 20)]), [WATER]);
}

#[test]
fn a_sign_that_crowds_the_grid_leaves_every_other_in_doubt() {
    assert_eq!(meanings(SHEET, [(Letter, 90)]), [MAYBE_WATER]);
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

        let is_crossed_out = |cell: Cell| cell.row == 4 || cell.col == 9;
        let mark = |cell| Some(if is_crossed_out(cell) { sign } else { Nothing });
        let mut grid = Grid::from_fn(Size::new(10, 10).unwrap(), mark);
        assert_eq!(Key::learn(PUZZLE, &grid).meaning(sign), MAYBE_WATER);
        grid[Cell::new(0, 0)] = Some(Shading);
        assert_eq!(Key::learn(PUZZLE, &grid).meaning(sign), WATER);
    }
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
