//! Generating Digital, Minesweeper and Retrograde puzzles.

use itertools::iproduct;

use super::fairness::Fairness;
use super::*;
use crate::board::Size;
use crate::error::{ErrorKind, Remedy};
use crate::limits::{DEFAULT_TIME, Deadline};
use crate::logic::Level;
use crate::rules::{Clue, Clues, Rules, Variant};
use crate::testing::{generated_as, only_solution};

const NEVER: Deadline = Deadline::NEVER;
const VARIANTS: [Variant; 3] = [Variant::Digital, Variant::Minesweeper, Variant::Retrograde];

fn square(side: usize) -> Rules {
    Rules::classic().with_size(Size::new(side, side).unwrap()).unwrap()
}

fn first(recipe: Recipe, level: Level) -> Clues {
    let generator = Generator::new(Rules::classic(), recipe, NEVER).unwrap();
    let clues = generator.generate(level, 1, 0, NEVER).unwrap().puzzle.clues;
    assert_eq!(grade(&clues, NEVER), Ok(level));
    clues
}

fn recipe(variant: Variant) -> Recipe {
    Recipe { variant, ..Recipe::default() }
}

/// The pieces and the waves, but not the numbers.
fn givens(clues: &Clues) -> usize {
    clues.list().iter().filter(|clue| matches!(clue, Clue::Given(..))).count()
}

fn hidden(clues: &Clues) -> usize {
    clues.size().lines().filter(|&line| clues.tally(line).is_none()).count()
}

#[test]
fn puzzles_are_proper_and_fair_and_have_few_givens_or_none() {
    for (variant, (side, count)) in iproduct!(VARIANTS, [(6, 8), (10, 8), (16, 1)]) {
        let rules = square(side);
        let mut given = 0;
        for level in Level::MIXED {
            for Generated { puzzle, solution, walk } in generated_as(variant, &rules, level, count)
            {
                assert_eq!(puzzle.clues.variant(), variant);
                assert_eq!(only_solution(&puzzle.clues), solution);
                assert_eq!(grade(&puzzle.clues, NEVER), Ok(level));
                let recipe = Recipe { variant, ..Recipe::default() };
                let miss = Fairness::new(&rules, &recipe, level).miss(&walk);
                assert!(miss.is_fair(), "{variant} {side} {level}: {miss:?}");
                given += givens(&puzzle.clues);
            }
        }
        let most = if variant == Variant::Digital { 8 } else { 0 };
        assert!(given <= most, "{variant} {side}: {given} givens");
    }
}

#[test]
fn digital_and_minesweeper_take_ships_of_any_shape() {
    for (variant, name) in iproduct!(&VARIANTS[..2], ["bent", "tetrominoes"]) {
        for made in generated_as(*variant, &Rules::named(name).unwrap(), Level::Medium, 2) {
            assert_eq!(only_solution(&made.puzzle.clues), made.solution);
        }
    }
}

#[test]
fn digits_keep_to_their_limit_and_do_not_give_the_ships_away() {
    for largest in [2, 5] {
        let clues =
            first(Recipe { largest_digit: Some(largest), ..recipe(Variant::Digital) }, Level::Easy);
        let digits = clues.size().cells().map(|cell| clues.backdrop().weight(cell));
        assert_eq!((digits.clone().min(), digits.max()), (Some(1), Some(largest.into())));
    }
    let mut under_ships = Vec::new();
    for made in generated_as(Variant::Digital, Rules::classic(), Level::Easy, 50) {
        under_ships
            .extend(made.solution.cells().map(|cell| made.puzzle.clues.backdrop().weight(cell)));
    }
    let mean = under_ships.iter().sum::<usize>() as f64 / under_ships.len() as f64;
    assert!((4.5..5.5).contains(&mean), "the mean digit under a ship is {mean}");
}

#[test]
fn digital_hides_sums_by_its_level_unless_it_is_told_how_many() {
    assert_eq!(hidden(&first(recipe(Variant::Digital), Level::Easy)), 0);
    assert!((3..=10).contains(&hidden(&first(recipe(Variant::Digital), Level::Hard))));
    for count in [0, 7] {
        let told = Recipe { hidden_tallies: Some(count), ..recipe(Variant::Digital) };
        assert_eq!(hidden(&first(told, Level::Hard)), count);
    }
}

#[test]
fn extra_givens_are_of_the_kind_that_is_asked_for() {
    for variant in VARIANTS {
        let extra = Recipe { extra_givens: 3, givens: Givens::Pieces, ..recipe(variant) };
        assert!(first(extra, Level::Easy).givens.ship_cells().len() >= 3);
    }
}

#[test]
fn big_digital_puzzles_are_refused_before_any_work() {
    let reach =
        |side, variant| reach::check_reach(&square(side), variant, Level::Medium, DEFAULT_TIME);
    assert_eq!(reach(30, Variant::Digital), Ok(()));
    assert_eq!(reach(50, Variant::Digital).unwrap_err().kind(), ErrorKind::Undecided);
    assert_eq!(reach(50, Variant::Retrograde), Ok(()));
}

#[test]
fn what_makes_no_sense_is_refused_with_a_remedy() {
    let refused = |rules: &str, recipe| {
        let error = Generator::new(&Rules::named(rules).unwrap(), recipe, NEVER).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::Input);
        error.remedies().to_vec()
    };
    for variant in [Variant::Minesweeper, Variant::Retrograde] {
        let hiding = Recipe { hidden_tallies: Some(2), ..recipe(variant) };
        assert_eq!(refused("classic", hiding), [Remedy::NoHiddenTallies]);
        let choosing = Recipe { givens: Givens::Pieces, ..recipe(variant) };
        assert_eq!(refused("classic", choosing), [Remedy::ExtraGivens]);
    }
    let limited = |digit, variant| Recipe { largest_digit: Some(digit), ..recipe(variant) };
    assert_eq!(refused("classic", limited(5, Variant::Classic)), [Remedy::DigitalVariant]);
    assert_eq!(refused("classic", limited(1, Variant::Digital)), []);
    assert_eq!(refused("classic", limited(10, Variant::Digital)), []);
    assert_eq!(refused("bent", recipe(Variant::Retrograde)), [Remedy::ClassicRules]);
}
