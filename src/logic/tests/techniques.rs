//! Each technique against every solution of small random puzzles, and on its example in the manual.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::NEVER;
use crate::board::{Axis, Bits, Frame, Line, Mark};
use crate::logic::assumption::Assumption;
use crate::logic::finding::{Finding, LongShips};
use crate::logic::rule::Rule;
use crate::logic::techniques::supposition::Suppositions;
use crate::logic::techniques::{line_pair, strike};
use crate::logic::variant_rule::VariantRule;
use crate::logic::{Engine, Level, State};
use crate::rules::{Clues, Variant};
use crate::testing::{any_clues, any_variant_clues, clues, marks, seeded, solutions};

/// A technique must have something to add at least this often, or its test shows too little.
const LEAST_FINDINGS: usize = 20;

const CLASSIC_CASES: usize = 2500;
const VARIANT_CASES: usize = 2500;

/// Random givens seldom show a whole ship, so one case in this many gets one.
const WHOLE_SHIP_EVERY: usize = 10;

/// A random puzzle, with the ship cells of each of its solutions.
struct Case {
    clues: Clues,
    truths: Vec<Bits<2>>,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut runner = TestRunner::new(seeded(1));
    let case = |number: usize| {
        let puzzles =
            if number < CLASSIC_CASES { any_clues().boxed() } else { any_variant_clues().boxed() };
        let mut clues = puzzles.new_tree(&mut runner).unwrap().current();
        if number.is_multiple_of(WHOLE_SHIP_EVERY) {
            show_biggest_ship(&mut clues);
        }
        let frame = Frame::<2>::new(clues.size());
        let truths = solutions(&clues).iter().map(|fleet| frame.bits(fleet.cells())).collect();
        Case { clues, truths }
    };
    (0..CLASSIC_CASES + VARIANT_CASES).map(case).collect()
});

fn show_biggest_ship(clues: &mut Clues) {
    let Some(solution) = solutions(clues).pop() else { return };
    for &cell in solution.ships().iter().max_by_key(|ship| ship.len()).unwrap().cells() {
        clues.givens[cell] = Mark::Ship;
    }
}

impl Case {
    /// The engine, and the state in which the direct techniques of a level are stuck; or with no
    /// level, the state before any step. `None` at a clash.
    fn after(&self, level: Option<Level>) -> Option<(Engine<2>, State<2>)> {
        let mut engine = Engine::new(&self.clues.rules);
        let mut state = engine.load(&self.clues).ok()?;
        if let Some(level) = level {
            engine.deduce_directly(&mut state, level).ok()?;
        }
        Some((engine, state))
    }

    fn assert_true(&self, found: Finding<2>) {
        let is_true_of = |&truth| (found.ship - truth).is_empty() && !found.water.meets(truth);
        assert!(self.truths.iter().all(is_true_of), "{found:?} in {:?}", self.clues);
    }
}

/// Asks the chosen rules at each stage of every case. A chain asks them where simpler steps are
/// still to be taken, so they must hold there too.
fn assert_sound(is_chosen: fn(&Rule) -> bool) {
    let mut findings = 0;
    let stages = [None, Some(Level::Easy), Some(Level::Medium)];
    for (case, stage) in itertools::iproduct!(CASES.iter(), stages) {
        let Some((mut engine, mut state)) = case.after(stage) else { continue };
        if engine.refit_unfinished(&mut state).is_err() {
            assert!(case.truths.is_empty(), "{:?}", case.clues);
            continue;
        }
        let rules = Level::Hard.direct_levels().flat_map(|level| engine.rules(&state, level));
        for rule in rules.filter(is_chosen) {
            match engine.ask(&state, rule, state.open) {
                Ok(found) => {
                    case.assert_true(found.within(state.open));
                    findings += usize::from(found.decides_any_of(state.open));
                }
                Err(clash) => assert!(case.truths.is_empty(), "{clash:?} in {:?}", case.clues),
            }
        }
    }
    assert!(findings >= LEAST_FINDINGS, "only {findings} findings");
}

#[test]
fn the_easy_techniques_are_sound() {
    assert_sound(|rule| matches!(rule, Rule::End(_)));
    assert_sound(|rule| matches!(rule, Rule::Middle(_)));
    assert_sound(|rule| matches!(rule, Rule::FullLine(_)));
    assert_sound(|rule| matches!(rule, Rule::TightLine(_)));
    assert_sound(|rule| matches!(rule, Rule::Diagonal(_)));
    assert_sound(|rule| matches!(rule, Rule::Longest(_)));
}

#[test]
fn the_medium_techniques_are_sound() {
    assert_sound(|rule| matches!(rule, Rule::NoRoom));
    assert_sound(|rule| matches!(rule, Rule::Growth(_)));
    assert_sound(|rule| matches!(rule, Rule::OnlyPlace(_)));
}

#[test]
fn one_cell_to_spare_is_sound() {
    assert_sound(|rule| matches!(rule, Rule::SpareCell(_)));
    assert_sound(|rule| matches!(rule, Rule::SpareInStretch(_)));
}

#[test]
fn line_pairs_are_sound() {
    assert_sound(|rule| matches!(rule, Rule::Pair { .. }));
}

#[test]
fn capacity_is_sound() {
    assert_sound(|rule| matches!(rule, Rule::Capacity(_)));
}

#[test]
fn the_techniques_of_sums_and_numbers_are_sound() {
    assert_sound(|rule| matches!(rule, Rule::Variant(VariantRule::TooBig(_))));
    assert_sound(|rule| matches!(rule, Rule::Variant(VariantRule::Needed(_))));
    assert_sound(|rule| matches!(rule, Rule::Variant(VariantRule::Ways { .. })));
    assert_sound(|rule| matches!(rule, Rule::Variant(VariantRule::NumberPair { .. })));
}

#[test]
fn the_techniques_of_whole_ships_are_sound() {
    assert_sound(|rule| matches!(rule, Rule::Variant(VariantRule::WholeShip(_))));
    assert_sound(|rule| matches!(rule, Rule::Variant(VariantRule::JustEnough(_))));
    assert_sound(|rule| matches!(rule, Rule::Variant(VariantRule::Strays(_))));
}

#[test]
fn all_found_is_sound() {
    let mut findings = 0;
    for case in CASES.iter().filter(|case| case.clues.variant() != Variant::Classic) {
        let (Some((engine, mut state)), Some(&truth)) = (case.after(None), case.truths.first())
        else {
            continue;
        };
        let ask = |state: &State<2>| engine.ask_variant(state, VariantRule::AllFound).unwrap();
        case.assert_true(ask(&state));
        let rest = truth & state.open;
        engine.suppose(&mut state, rest, true).unwrap();
        assert_eq!(ask(&state).water, state.open);
        findings += usize::from(state.open.any());
    }
    assert!(findings >= LEAST_FINDINGS, "only {findings} findings");
}

#[test]
fn bulk_deduction_leaves_no_single_rule_anything_to_add() {
    for (case, level) in
        itertools::iproduct!(CASES.iter(), [Level::Easy, Level::Medium, Level::Hard])
    {
        let Some((engine, state)) = case.after(Some(level)) else { continue };
        for rule in level.direct_levels().flat_map(|level| engine.rules(&state, level)) {
            let found = engine.ask(&state, rule, state.open);
            let is_idle = found.is_ok_and(|found| !found.decides_any_of(state.open));
            assert!(is_idle, "{rule:?} at {level} in {:?}", case.clues);
        }
    }
}

#[test]
fn a_line_pair_shows_just_what_its_listed_ways_agree_on() {
    let mut compared = 0;
    for case in CASES.iter() {
        let Some((engine, state)) = case.after(Some(Level::Easy)) else { continue };
        for rule in engine.rules(&state, Level::Hard) {
            let Rule::Pair { line, beside } = rule else { continue };
            if [line, beside].iter().any(|&line| !state.has_tally(line) || state.need(line) == 0) {
                continue;
            }
            let open = engine.line(line) & state.open;
            let agreed = line_pair::ways(&engine, &state, line, beside)
                .map(|way| (way, open - way))
                .reduce(|(ship, water), (way, rest)| (ship & way, water & rest));
            let found = engine.ask(&state, rule, open).ok().map(|found| found.within(open));
            assert_eq!(found.map(|found| (found.ship, found.water)), agreed, "{:?}", case.clues);
            compared += 1;
        }
    }
    assert!(compared >= LEAST_FINDINGS, "only {compared} pairs");
}

#[test]
fn no_solution_has_a_ship_at_a_place_that_is_struck_out() {
    let mut strikes = 0;
    for case in CASES.iter() {
        let Some((mut engine, mut state)) = case.after(Some(Level::Hard)) else { continue };
        let places = strike::candidates(&engine, &state, Level::Master, None);
        strike::everywhere(&mut engine, &mut state, Level::Master, Level::Hard, None, NEVER)
            .unwrap();
        for place in places {
            let Assumption::Place(spot) = place else { panic!("{place:?} is no place") };
            if engine.fits.is_banned(spot) {
                let lies_there = engine.assumed(place);
                let has_it = |&truth| truth & lies_there.cells() == lies_there.ship;
                assert!(!case.truths.iter().any(has_it), "{spot:?} in {:?}", case.clues);
                strikes += 1;
            }
        }
    }
    assert!(strikes >= LEAST_FINDINGS, "only {strikes} strikes");
}

#[test]
fn no_solution_has_a_value_that_is_refuted() {
    let mut refuted = 0;
    for case in CASES.iter() {
        let Some((mut engine, state)) = case.after(Some(Level::Hard)) else { continue };
        let mut suppositions = Suppositions::new(&state, Level::Hard, None);
        while let Some(assumption) = suppositions.find(&mut engine, &state, NEVER) {
            let Finding { ship, water } = engine.assumed(assumption);
            case.assert_true(Finding { ship: water, water: ship });
            refuted += 1;
        }
    }
    assert!(refuted >= LEAST_FINDINGS, "only {refuted} suppositions");
}

#[test]
fn every_level_in_bulk_is_sound_and_the_same_with_a_solution_in_hand() {
    for (case, level) in itertools::iproduct!(CASES.iter(), Level::MADE) {
        let deduced = |truth| {
            let (mut engine, mut state) = case.after(None)?;
            engine.deduce(&mut state, level, truth, NEVER).ok()?;
            Some((state.ship, engine.frame().all - state.ship - state.open))
        };
        let blind = deduced(None);
        let Some(&truth) = case.truths.first() else { continue };
        let (ship, water) = blind.expect("a puzzle with a solution has no clash");
        case.assert_true(Finding { ship, water });
        assert_eq!(deduced(Some(truth)), blind, "{level} in {:?}", case.clues);
    }
}

/// Holds what one rule decides in a puzzle against a picture of it.
fn assert_decides(clues: &Clues, rule: Rule, picture: &str) {
    let mut engine = Engine::<2>::new(&clues.rules);
    let mut state = engine.load(clues).unwrap();
    engine.refit_unfinished(&mut state).unwrap();
    let found = engine.ask(&state, rule, state.open).unwrap().within(state.open);
    let decided = marks(picture);
    let cells = |glyph| decided.cells_where(|mark| mark.glyph() == glyph);
    assert_eq!(engine.frame().cells(found.ship), cells('#'));
    assert_eq!(engine.frame().cells(found.water), cells('~'));
}

const fn row(index: usize) -> Line {
    Line { axis: Axis::Row, index }
}

#[test]
fn a_line_with_one_cell_to_spare_has_water_beside_it() {
    let puzzle = clues(&[2, 1], "?3?", "????", "..../..../....");
    assert_decides(&puzzle, Rule::SpareCell(row(1)), ".~~./..../.~~.");
}

#[test]
fn the_spare_cell_of_a_line_is_in_a_stretch_that_is_too_long() {
    let puzzle = clues(&[3, 2], "5", "???????", "..~....");
    assert_decides(&puzzle, Rule::SpareInStretch(row(0)), "##.....");
}

#[test]
fn a_line_keeps_to_the_ways_that_leave_the_next_enough() {
    let puzzle = clues(&[2, 2, 2], "33", "?????", "...../.....");
    assert_decides(&puzzle, Rule::Pair { line: row(1), beside: row(0) }, "...../#~#~#");
}

#[test]
fn lines_with_just_enough_room_hold_their_most() {
    let puzzle = clues(&[3, 3, 1], "403", "?????", "...../~~~~~/.....");
    let long_ships = Rule::Capacity(LongShips { shortest_kind: 0 });
    assert_decides(&puzzle, long_ships, "..#../...../.....");
}
