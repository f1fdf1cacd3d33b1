//! Brute force and seeded inputs for the unit tests.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::board::{Cell, Fleet, Grid, Labels, Line, Mark, PerAxis, Shape, Ship, Size};
use crate::limits::Deadline;
use crate::logic::Level;
use crate::print::PrintedPuzzle;
use crate::puzzle::{Generated, Generator, Recipe, Solutions, Solver, solve};
use crate::rules::{Backdrop, Clue, Clues, Drawing, Kind, PIECES, Rules, Touching, Variant, judge};

/// How often a random puzzle shows each tally: some puzzles hide many, and the others none.
const TALLY_SHARES: [f64; 2] = [0.6, 1.0];
/// How often one of its clues is taken from another fleet. Two puzzles in three have no such lie,
/// and so have a solution.
const LIE_SHARES: [f64; 3] = [0.0, 0.0, 0.15];
/// How often a cell is given: seldom, so that many puzzles need the harder techniques.
const GIVEN_SHARE: f64 = 0.07;
/// How often a given ship cell does not show which piece it is.
const SHAPELESS_SHARE: f64 = 0.3;
/// How often a cell of water has a Minesweeper number: as in an easy puzzle.
const NUMBER_SHARE: f64 = 0.3;

/// The digits of a random Digital puzzle: few different ones make for many ways, and 0 is allowed.
const DIGIT_RANGES: [RangeInclusive<u8>; 3] = [1..=9, 1..=3, 0..=4];
/// How often a cell of water in a random Minesweeper puzzle shows its number.
const NUMBER_SHARES: [f64; 2] = [0.2, 0.4];
/// A random Retrograde puzzle shows the ships of this many fleets, each over the one before.
const FLEETS_DRAWN: usize = 6;
/// How often one of its cells shows no piece.
const NO_PIECE_SHARES: [f64; 3] = [0.0, 0.0, 0.2];

/// Settings for a property test that tries the same cases on every run.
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
    let row_marks =
        |row: &str| row.chars().map(|glyph| Mark::from_glyph(glyph).unwrap()).collect_vec();
    let rows = rows.split('/').map(row_marks).collect_vec();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    Grid::from_fn(size, |cell| rows[cell.row][cell.col])
}

/// A built-in rule set on another board with other ships.
pub fn rules(name: &str, width: usize, height: usize, lengths: &[usize]) -> Rules {
    Rules {
        size: Size::new(width, height).unwrap(),
        ..Rules::named(name).unwrap().with_fleet(lengths).unwrap()
    }
}

/// A puzzle with classic rules. Each tally is a digit or `?`, and the givens are as for [`marks`].
pub fn clues(lengths: &[usize], rows: &str, cols: &str, givens: &str) -> Clues {
    let tallies = |digits: &str| digits.chars().map(|c| Some(c.to_digit(10)? as usize)).collect();
    let rules = rules("classic", cols.len(), rows.len(), lengths);
    Clues::new(Arc::new(rules), tallies(rows), tallies(cols), marks(givens)).unwrap()
}

/// One of the rare puzzles that no flat supposition finishes, found among random ones.
pub fn needs_nesting() -> Clues {
    let givens = "........../........../........../....~...../..~......./\
                  ....~...../........../........../........../..........";
    clues(&Rules::classic().lengths(), "2404024220", "2032313024", givens)
}

/// The solution of a proper puzzle, by SAT.
pub fn only_solution(clues: &Clues) -> Fleet {
    match solve(clues, Solver::Sat, Deadline::NEVER).unwrap() {
        Solutions::Unique(solution) => solution,
        other => panic!("{other:?}"),
    }
}

/// The first puzzles of a fixed series.
pub fn generated(rules: &Rules, level: Level, count: u64) -> Vec<Generated> {
    generated_as(Variant::Classic, rules, level, count)
}

/// The same in any variant.
pub fn generated_as(variant: Variant, rules: &Rules, level: Level, count: u64) -> Vec<Generated> {
    let recipe = Recipe { variant, ..Recipe::default() };
    let generator = Generator::new(rules, recipe, Deadline::NEVER).unwrap();
    (1..=count).map(|item| generator.generate(level, 1, item, Deadline::NEVER).unwrap()).collect()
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
    let mut layouts: Vec<Vec<Ship>> = vec![Vec::new()];
    for kind in &rules.kinds {
        let ships = every_ship(kind, rules.size);
        for copy in 0..kind.count {
            let mut longer = Vec::new();
            for (laid, ship) in iproduct!(&layouts, &ships) {
                // The ships of one kind are laid in order, so that each fleet turns up once.
                let is_in_order = copy == 0 || laid.last() < Some(ship);
                if is_in_order && laid.iter().all(|other| may_be_apart(rules, other, ship)) {
                    longer.push(laid.iter().chain([ship]).cloned().collect());
                }
            }
            layouts = longer;
        }
    }
    let fleets = layouts.into_iter().map(|ships| Fleet::new(rules.size, ships, Vec::new()));
    fleets.filter(|fleet| judge(rules, &Drawing::of_fleet(fleet)).faults.is_empty()).collect()
}

/// Every way in which one ship of a kind can lie, found without the engines' list of placements.
fn every_ship(kind: &Kind, size: Size) -> Vec<Ship> {
    let mut ships = Vec::new();
    for turn in kind.shapes.iter().flat_map(Shape::turns) {
        for at in size.cells() {
            let moved = |cell: &Cell| Cell::new(cell.row + at.row, cell.col + at.col);
            let ship = Ship::new(turn.cells().iter().map(moved));
            if ship.cells().iter().all(|&cell| size.contains(cell)) {
                ships.push(ship);
            }
        }
    }
    ships
}

/// A quick test that spares the judge most pairs of ships that lie too close.
fn may_be_apart(rules: &Rules, ship: &Ship, other: &Ship) -> bool {
    let is_too_close =
        |a: Cell, b: Cell| a == b || (rules.touching == Touching::Never && a.is_near(b));
    !iproduct!(ship.cells(), other.cells()).any(|(&a, &b)| is_too_close(a, b))
}

/// A board for random puzzles, with every legal fleet on it.
struct PuzzleBoard {
    rules: Arc<Rules>,
    fleets: Vec<Fleet>,
}

static PUZZLE_BOARDS: LazyLock<[PuzzleBoard; 6]> = LazyLock::new(|| {
    let boards = [
        rules("classic", 5, 5, &[3, 2, 1, 1]),
        rules("classic", 6, 4, &[3, 2, 2]),
        rules("classic", 5, 6, &[4, 2, 2, 2]),
        rules("classic", 7, 1, &[2, 1, 1]),
        rules("bent", 5, 4, &[4, 3, 1]),
        rules("diagonal", 5, 5, &[3, 2, 2]),
    ];
    boards.map(|rules| PuzzleBoard { fleets: all_fleets(&rules), rules: Arc::new(rules) })
});

/// Small classic puzzles with no, one or several solutions.
pub fn any_clues() -> impl Strategy<Value = Clues> {
    any_clues_among(&[Variant::Classic])
}

/// The same in the other three variants.
pub fn any_variant_clues() -> impl Strategy<Value = Clues> {
    any_clues_among(&Variant::ALL[1..])
}

/// The same in all four.
pub fn any_clues_at_all() -> impl Strategy<Value = Clues> {
    prop_oneof![any_clues(), any_variant_clues()]
}

fn any_clues_among(variants: &'static [Variant]) -> impl Strategy<Value = Clues> {
    any::<u64>().prop_map(|seed| {
        let variant = variants[seed as usize % variants.len()];
        random_clues(variant, &mut ChaCha8Rng::seed_from_u64(seed))
    })
}

/// What a variant shows in the cells of a puzzle whose solution has the pieces `truth`.
fn random_backdrop(
    variant: Variant,
    board: &PuzzleBoard,
    truth: &Grid<Mark>,
    rng: &mut ChaCha8Rng,
) -> Backdrop {
    let size = board.rules.size;
    match variant {
        Variant::Classic => Backdrop::Blank,
        Variant::Digital => {
            let digits = DIGIT_RANGES.choose(rng).unwrap();
            Backdrop::Digits(Grid::from_fn(size, |_| rng.random_range(digits.clone())))
        }
        Variant::Minesweeper => Backdrop::Numbers(Grid::filled(size, None)),
        Variant::Retrograde => {
            let mut drawn = board.fleets.sample(rng, FLEETS_DRAWN).map(Fleet::pieces).collect_vec();
            // One time in six, the fleet that the other clues are taken from is not on top.
            drawn.insert(usize::from(rng.random_ratio(1, 6)), truth.clone());
            let no_piece_share = *NO_PIECE_SHARES.choose(rng).unwrap();
            Backdrop::Pieces(Grid::from_fn(size, |cell| {
                let on_top = drawn.iter().map(|pieces| pieces[cell]).find(|piece| piece.is_ship());
                let piece = on_top.unwrap_or(*PIECES.choose(rng).unwrap());
                if rng.random_bool(no_piece_share) { Mark::Unknown } else { piece }
            }))
        }
    }
}

/// Some clues of one fleet, perhaps with a few of another among them.
fn random_clues(variant: Variant, rng: &mut ChaCha8Rng) -> Clues {
    let suits = |board: &&PuzzleBoard| variant.check_rules(&board.rules).is_ok();
    let board = *PUZZLE_BOARDS.iter().filter(suits).collect_vec().choose(rng).unwrap();
    let PuzzleBoard { rules, fleets } = board;
    let plain = Clues::blank(rules.clone());
    let truth = plain.pieces_of(fleets.choose(rng).unwrap());
    let lies = plain.pieces_of(fleets.choose(rng).unwrap());
    let mut clues = Clues::blank_on(rules.clone(), random_backdrop(variant, board, &truth, rng));
    let tally_share = *TALLY_SHARES.choose(rng).unwrap();
    let lie_share = *LIE_SHARES.choose(rng).unwrap();
    for line in rules.size.lines().filter(|_| variant.has_tallies()) {
        let pieces = if rng.random_bool(lie_share) { &lies } else { &truth };
        if rng.random_bool(tally_share) {
            clues.add(Clue::Tally(line, clues.tally_under(pieces, line)));
        }
    }
    for cell in rules.size.cells() {
        let piece = if rng.random_bool(lie_share) { lies[cell] } else { truth[cell] };
        if rng.random_bool(GIVEN_SHARE) {
            let is_shapeless = piece.is_ship() && rng.random_bool(SHAPELESS_SHARE);
            clues.add(Clue::Given(cell, if is_shapeless { Mark::Ship } else { piece }));
        }
    }
    if variant == Variant::Minesweeper {
        let number_share = *NUMBER_SHARES.choose(rng).unwrap();
        for cell in rules.size.cells() {
            let pieces = if rng.random_bool(lie_share) { &lies } else { &truth };
            if !pieces[cell].is_ship() && rng.random_bool(number_share) {
                clues.add(Clue::Number(cell, pieces.ship_cells_around(cell)));
            }
        }
    }
    clues
}

/// Every solution of a puzzle from [`any_clues_at_all`], by brute force.
pub fn solutions(clues: &Clues) -> Vec<Fleet> {
    let board = PUZZLE_BOARDS.iter().find(|board| board.rules == clues.rules).unwrap();
    let is_solution = |fleet: &&Fleet| may_solve(clues, fleet) && clues.faults(fleet).is_empty();
    board.fleets.iter().filter(is_solution).cloned().collect()
}

/// A quick test that spares [`Clues::faults`] most fleets.
fn may_solve(clues: &Clues, fleet: &Fleet) -> bool {
    let backdrop = clues.backdrop();
    let sum = |line: Line| {
        let own = fleet.cells().filter(|&cell| line.axis.of(cell) == line.index);
        own.map(|cell| backdrop.weight(cell)).sum::<usize>()
    };
    let is_drawn = |ship: &Ship| {
        let first = ship.cells()[0];
        backdrop.piece(first).is_none_or(|piece| piece == ship.piece(first))
    };
    fleet.cells().all(|cell| clues.givens[cell] != Mark::Water)
        && fleet.ships().iter().all(is_drawn)
        && clues.size().lines().all(|line| clues.tally(line).is_none_or(|tally| tally == sum(line)))
}

/// Easy puzzles, ready to print.
pub fn entries(rules: &Rules, count: usize) -> Vec<PrintedPuzzle> {
    let entry = |(Generated { puzzle, solution, .. }, number)| {
        PrintedPuzzle::new(puzzle, solution, Labels::default(), number)
    };
    generated(rules, Level::Easy, count as u64).into_iter().zip(1..).map(entry).collect()
}

/// Every variant but the classic one.
pub const VARIANTS: [Variant; 3] = [Variant::Digital, Variant::Minesweeper, Variant::Retrograde];

/// A puzzle to print with the same fleet and givens, and with the clues of a variant. It may have
/// other solutions. Ships that are not straight keep their classic clues in place of Retrograde's.
pub fn as_variant(mut printed: PrintedPuzzle, variant: Variant) -> PrintedPuzzle {
    let Clues { rules, givens, .. } = printed.puzzle.clues.clone();
    let pieces = printed.solution.pieces();
    let rng = &mut ChaCha8Rng::seed_from_u64(printed.number as u64);
    let size = rules.size;
    let backdrop = match variant {
        Variant::Digital => Backdrop::Digits(Grid::from_fn(size, |_| rng.random_range(0..=9))),
        Variant::Minesweeper => Backdrop::Numbers(Grid::from_fn(size, |cell| {
            let is_shown = !pieces[cell].is_ship() && rng.random_bool(NUMBER_SHARE);
            is_shown.then(|| pieces.ship_cells_around(cell) as u8)
        })),
        Variant::Retrograde if rules.all_straight() => Backdrop::Pieces(
            pieces.map(|&piece| if piece.is_ship() { piece } else { *PIECES.choose(rng).unwrap() }),
        ),
        _ => return printed,
    };
    let hidden = PerAxis::from_fn(|axis| vec![None; size.count(axis)]);
    let mut clues = Clues::of_variant(rules, hidden, givens, backdrop).unwrap();
    for line in size.lines().filter(|_| variant.has_tallies()) {
        clues.add(Clue::Tally(line, clues.tally_under(&pieces, line)));
    }
    printed.puzzle.clues = clues;
    printed
}
