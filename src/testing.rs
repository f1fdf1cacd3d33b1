//! Brute force and seeded inputs for the unit tests.

use std::sync::{Arc, LazyLock};

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, Fleet, Grid, Labels, Mark, Shape, Ship, Size};
use crate::limits::Deadline;
use crate::logic::Level;
use crate::print::PrintedPuzzle;
use crate::puzzle::{Generator, Recipe};
use crate::rules::{Clue, Clues, Drawing, Rules, Touching, judge};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A grid from glyphs, with `/` between the rows.
pub fn marks(rows: &str) -> Grid<Mark> {
    let rows = rows
        .split('/')
        .map(|row| row.chars().map(|glyph| Mark::from_glyph(glyph).unwrap()).collect_vec())
        .collect_vec();
    Grid::from_fn(Size::new(rows[0].len(), rows.len()).unwrap(), |cell| rows[cell.row][cell.col])
}

/// A built-in rule set on another board with other ships.
pub fn rules(name: &str, width: usize, height: usize, lengths: &[usize]) -> Rules {
    Rules {
        size: Size::new(width, height).unwrap(),
        ..Rules::named(name).unwrap().with_fleet(lengths).unwrap()
    }
}

/// Boards small enough for brute force, with every sort of shape and of touching.
pub fn small_rules() -> Vec<Rules> {
    let shapes = [
        rules("classic", 4, 4, &[2, 1, 1]),
        rules("classic", 1, 7, &[2, 2, 1]),
        rules("classic", 3, 3, &[3, 3, 2]),
        rules("bent", 4, 3, &[4, 3]),
        rules("carrier", 5, 3, &[6, 1]),
        rules("diagonal", 4, 4, &[3, 2]),
    ];
    let touching = [Touching::Never, Touching::Corners, Touching::Freely];
    iproduct!(shapes, touching).map(|(rules, touching)| Rules { touching, ..rules }).collect()
}

/// Every legal fleet: each way to lay the ships that the judge accepts.
pub fn all_fleets(rules: &Rules) -> Vec<Fleet> {
    let mut partial: Vec<Vec<Ship>> = vec![Vec::new()];
    for kind in &rules.kinds {
        let ships =
            iproduct!(kind.shapes.iter().flat_map(Shape::turns).collect_vec(), rules.size.cells())
                .map(|(turn, at)| {
                    Ship::new(
                        turn.cells()
                            .iter()
                            .map(|cell| Cell::new(cell.row + at.row, cell.col + at.col)),
                    )
                })
                .filter(|ship| ship.cells().iter().all(|&cell| rules.size.contains(cell)))
                .collect_vec();
        for copy in 0..kind.count {
            let apart = |a: &Ship, b: &Ship| {
                iproduct!(a.cells(), b.cells())
                    .all(|(a, b)| a != b && (rules.touching != Touching::Never || !a.is_near(*b)))
            };
            partial = iproduct!(&partial, &ships)
                .filter(|(laid, ship)| {
                    (copy == 0 || laid.last() < Some(ship))
                        && laid.iter().all(|other| apart(other, ship))
                })
                .map(|(laid, ship)| laid.iter().chain([ship]).cloned().collect())
                .collect();
        }
    }
    let fleets = partial.into_iter().map(|ships| Fleet::new(rules.size, ships, Vec::new()));
    fleets.filter(|fleet| judge(rules, &Drawing::of_fleet(fleet)).faults.is_empty()).collect()
}

static PUZZLE_BOARDS: LazyLock<Vec<(Arc<Rules>, Vec<Fleet>)>> = LazyLock::new(|| {
    let boards = [
        rules("classic", 5, 5, &[3, 2, 1, 1]),
        rules("classic", 6, 4, &[3, 2, 2]),
        rules("classic", 5, 6, &[4, 2, 2, 2]),
        rules("classic", 7, 1, &[2, 1, 1]),
        rules("bent", 5, 4, &[4, 3, 1]),
        rules("diagonal", 5, 5, &[3, 2, 2]),
    ];
    boards.into_iter().map(|rules| (Arc::new(rules.clone()), all_fleets(&rules))).collect()
});

/// Small puzzles with no, one or several solutions.
pub fn any_clues() -> impl Strategy<Value = Clues> {
    any::<u64>().prop_map(|seed| {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (rules, fleets) = PUZZLE_BOARDS.choose(rng).unwrap();
        let mut clues = Clues::blank(rules.clone());
        let [truth, other] = [(); 2].map(|()| clues.pieces_of(fleets.choose(rng).unwrap()));
        let (shown, lies) =
            (*[0.6, 1.0].choose(rng).unwrap(), *[0.0, 0.0, 0.15].choose(rng).unwrap());
        for line in rules.size.lines() {
            let pieces = if rng.random_bool(lies) { &other } else { &truth };
            if rng.random_bool(shown) {
                clues.add(Clue::Tally(
                    line,
                    line.cells(rules.size).filter(|&cell| pieces[cell].is_ship()).count(),
                ));
            }
        }
        for cell in rules.size.cells() {
            let piece = if rng.random_bool(lies) { other[cell] } else { truth[cell] };
            if rng.random_bool(0.07) {
                clues.add(Clue::Given(
                    cell,
                    if piece.is_ship() && rng.random_bool(0.3) { Mark::Ship } else { piece },
                ));
            }
        }
        clues
    })
}

/// Every solution of a puzzle from [`any_clues`], by brute force.
pub fn solutions(clues: &Clues) -> Vec<Fleet> {
    let (_, fleets) = PUZZLE_BOARDS.iter().find(|(rules, _)| *rules == clues.rules).unwrap();
    let tallies = |fleet: &&Fleet| {
        let count = |line: crate::board::Line| {
            fleet.cells().filter(|&cell| line.axis.of(cell) == line.index).count()
        };
        clues.size().lines().all(|line| clues.tally(line).is_none_or(|tally| tally == count(line)))
    };
    fleets.iter().filter(tallies).filter(|fleet| clues.faults(fleet).is_empty()).cloned().collect()
}

/// Easy puzzles, ready to print.
pub fn entries(rules: &Rules, count: usize) -> Vec<PrintedPuzzle> {
    let generator = Generator::new(rules, Recipe::default(), Deadline::NEVER).unwrap();
    let entry = |number: usize| {
        let (puzzle, solution) =
            generator.generate(Level::Easy, 1, number as u64, Deadline::NEVER).unwrap();
        PrintedPuzzle { puzzle, solution, labels: Labels::default(), number, pupil: None }
    };
    (1..=count).map(entry).collect()
}
