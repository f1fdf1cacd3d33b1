//! Properties of every layout: it is either tidy or refused with advice, and is seldom refused.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::cases::{LabelledRules, any_board, any_puzzle_board, any_style, booklet, pages};
use super::flaws::flaw;
use crate::board::Labels;
use crate::board::{Grid, Mark};
use crate::error::Result;
use crate::limits::Deadline;
use crate::logic::{Level, explain};
use crate::print::page::Picture;
use crate::print::{
    AnswerKey, Card, Glance, GlanceRow, Letters, OtherGame, Page, PrintedPuzzle, Quadrants,
    RosterPlace, Sheet, SheetLayout, SheetOwner, ShownGrid, Worked, other_game, report,
};
use crate::puzzle::{Generated, Generator, Recipe};
use crate::rules::Clues;
use crate::rules::Rules;
use crate::testing::generated;
use crate::testing::{VARIANTS, as_variant, entries, seeded};
use crate::words::Sign;

const CASES: u32 = 400;
/// The pages of the variants have many more things on them, and take longer to check.
const VARIANT_CASES: u32 = 90;
pub const LONG_NAME: &str = "Maximiliána Alexandra Kráľovičová-Podhradská";
/// So many puzzles fill the fullest page that is tried.
const PUZZLES: usize = 6;
/// So many steps of a solution are laid out.
const STEPS: usize = 4;

/// The least share of sheets that must be laid out. 82% are.
const SHEETS_PERCENT: u32 = 75;
/// The same for booklets, of which 91% are.
const BOOKLETS_PERCENT: u32 = 80;
/// The same for the variants' booklets, of which 93% are.
const VARIANT_BOOKLETS_PERCENT: u32 = 80;
/// The same for answer keys, of which all are.
const ANSWER_KEYS_PERCENT: u32 = 95;
/// The same for worked solutions, of which all are.
const WORKED_PERCENT: u32 = 95;
/// The same for the other games, of which 96% are.
const OTHER_GAMES_PERCENT: u32 = 85;
/// The same for reports, which are never refused.
const REPORTS_PERCENT: u32 = 100;
/// So many rows run on to a second page of a small report.
const REPORT_ROWS: usize = 12;

/// Asserts that no page of any case has a flaw, that a case is refused only because it does not
/// fit, and that at least `least_percent` of the cases are laid out.
fn assert_tidy<S: Strategy>(
    cases: S,
    least_percent: u32,
    lay_out: impl Fn(S::Value) -> Result<Vec<Page>>,
) {
    assert_tidy_in(CASES, cases, least_percent, lay_out);
}

/// The same in `count` cases.
pub fn assert_tidy_in<S: Strategy>(
    count: u32,
    cases: S,
    least_percent: u32,
    lay_out: impl Fn(S::Value) -> Result<Vec<Page>>,
) {
    let laid_out = Cell::new(0);
    let mut runner = TestRunner::new(ProptestConfig { max_shrink_iters: 0, ..seeded(count) });
    let outcome = runner.run(&cases, |case| {
        match lay_out(case) {
            Ok(pages) => {
                prop_assert!(!pages.is_empty());
                prop_assert_eq!(pages.iter().find_map(flaw), None);
                laid_out.set(laid_out.get() + 1);
            }
            Err(error) => {
                prop_assert!(error.to_string().contains("does not fit legibly"), "{}", error);
            }
        }
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
    let percent = 100 * laid_out.get() / count;
    assert!(percent >= least_percent, "only {percent}% of the cases were laid out");
}

/// Two different puzzles in turn.
fn puzzles(board: &LabelledRules, are_named: bool) -> Vec<PrintedPuzzle> {
    let mut different = entries(&board.rules, 2);
    for printed in &mut different {
        printed.labels = board.labels.clone();
        printed.pupil = are_named.then(|| LONG_NAME.to_owned());
    }
    let numbered = |(printed, number)| PrintedPuzzle { number, ..printed };
    different.into_iter().cycle().zip(1..=PUZZLES).map(numbered).collect()
}

#[test]
fn sheets_are_tidy() {
    let layout = select(vec![SheetLayout::Flat, SheetLayout::Halves, SheetLayout::Screen]);
    let quadrants = prop_oneof![
        6 => Just(None),
        1 => Just(Some(Quadrants::One)),
        1 => Just(Some(Quadrants::Four)),
    ];
    let pupil = RosterPlace { name: LONG_NAME.to_owned(), number: 1, large_print: false };
    let owners = vec![SheetOwner { pupil: Some(pupil), fleet: None }; 2];
    let cases = (any_style(), any_board(), layout, any::<bool>(), quadrants);
    assert_tidy(cases, SHEETS_PERCENT, |(style, board, layout, log, quadrants)| {
        let sheet = Sheet {
            rules: &board.rules,
            labels: &board.labels,
            layout,
            log,
            quadrants,
            pictures: false,
        };
        pages(|sink| sheet.print(&style, &owners, sink))
    });
}

#[test]
fn booklets_are_tidy() {
    let per_page = select(vec![None, Some(1), Some(2), Some(4), Some(PUZZLES)]);
    let cases = (any_style(), any_puzzle_board(), per_page, any::<bool>());
    assert_tidy(cases, BOOKLETS_PERCENT, |(style, board, per_page, are_named)| {
        booklet(&style, &puzzles(&board, are_named), per_page)
    });
}

#[test]
fn booklets_of_variants_are_tidy_with_their_answers() {
    let per_page = select(vec![None, Some(1), Some(2), Some(4), Some(PUZZLES)]);
    let variants = [select(VARIANTS.to_vec()), select(VARIANTS.to_vec())];
    let cases = (any_style(), any_puzzle_board(), per_page, any::<bool>(), variants);
    assert_tidy_in(VARIANT_CASES, cases, VARIANT_BOOKLETS_PERCENT, |case| {
        let (style, board, per_page, are_named, [most, last]) = case;
        let variants = [most; PUZZLES - 1].into_iter().chain([last]);
        let classic = puzzles(&board, are_named).into_iter().zip(variants);
        let puzzles: Vec<_> =
            classic.map(|(printed, variant)| as_variant(printed, variant)).collect();
        let key = AnswerKey { puzzles: &puzzles, seed: Some(1) };
        Ok([booklet(&style, &puzzles, per_page)?, pages(|sink| key.print(&style, 2, sink))?]
            .concat())
    });
}

#[test]
fn answer_keys_are_tidy() {
    let cases = (any_style(), any_puzzle_board(), any::<bool>());
    assert_tidy(cases, ANSWER_KEYS_PERCENT, |(style, board, are_named)| {
        let puzzles = puzzles(&board, are_named);
        pages(|sink| {
            AnswerKey { puzzles: &puzzles, seed: Some(1) }.print_on_new_sheet(&style, 2, sink)
        })
    });
}

#[test]
fn worked_solutions_are_tidy() {
    assert_tidy((any_style(), any_puzzle_board()), WORKED_PERCENT, |(style, board)| {
        let PrintedPuzzle { puzzle, solution, .. } = entries(&board.rules, 1).remove(0);
        let mut steps = explain(&puzzle.clues, &solution, Deadline::NEVER).unwrap().steps;
        steps.truncate(STEPS);
        let worked = Worked { clues: puzzle.clues, solution, labels: board.labels, steps };
        pages(|sink| worked.print(&style, 1, sink))
    });
}

#[test]
fn suppositions_are_tidy() {
    let Generated { puzzle, solution, mut walk } =
        generated(Rules::classic(), Level::Master, 1).remove(0);
    walk.steps.retain(|step| step.depth() > 0);
    let worked =
        Worked { clues: puzzle.clues, solution, labels: Labels::default(), steps: walk.steps };
    assert_tidy(any_style(), WORKED_PERCENT, |style| pages(|sink| worked.print(&style, 1, sink)));
}

#[test]
fn worked_solutions_of_variants_are_tidy() {
    for variant in VARIANTS {
        let recipe = Recipe { variant, ..Recipe::default() };
        let generator = Generator::new(Rules::classic(), recipe, Deadline::NEVER).unwrap();
        let Generated { puzzle, solution, walk } =
            generator.generate(Level::Expert, 1, 1, Deadline::NEVER).unwrap();
        let mut steps = walk.steps;
        let supposition = steps.iter().position(|step| step.depth() > 0).unwrap();
        steps.truncate(supposition + STEPS);
        let worked = Worked { clues: puzzle.clues, solution, labels: Labels::default(), steps };
        assert_tidy_in(VARIANT_CASES / 3, any_style(), WORKED_PERCENT, |style| {
            pages(|sink| worked.print(&style, 1, sink))
        });
    }
}

#[test]
fn other_games_are_tidy() {
    let tanks = any::<bool>().prop_map(|squared| OtherGame::Tanks { tanks: 7, squared });
    let letters = select(vec![Letters::TwoAlphabets, Letters::TripleVowels]);
    let race = (2..=4usize, letters)
        .prop_map(|(players, letters)| OtherGame::AlphabetRace { players, letters });
    let games = prop_oneof![tanks, Just(OtherGame::TicTacToe), race];
    assert_tidy((any_style(), games), OTHER_GAMES_PERCENT, |(style, game)| {
        other_game(&style, game, None)
    });
}

/// A card with all that one can have, and so many sentences.
fn full_card(board: &LabelledRules, has_photo: bool, sentences: usize) -> Card {
    let size = board.rules.size;
    let picture = |width, height| Picture { width, pixels: vec![0; width * height] };
    let signs = [None, Some(Sign::Wrong), None, Some(Sign::Missed), Some(Sign::Unsure)];
    let grid = ShownGrid {
        marks: Grid::filled(size, Mark::Ship),
        labels: board.labels.clone(),
        clues: Some(Clues::blank(board.rules.clone().into())),
        signs: Grid::from_fn(size, |cell| {
            signs.get(cell.col).filter(|_| cell.row == 0).copied()?
        }),
        tinted: Vec::new(),
    };
    Card {
        heading: format!("{LONG_NAME} ({LONG_NAME}.jpg)"),
        name_line: has_photo.then(|| picture(8, 1)),
        photo: has_photo.then(|| picture(1, 1)),
        grid: Some(grid),
        paragraphs: vec![LONG_NAME.to_owned(); sentences],
    }
}

#[test]
fn reports_are_tidy() {
    let cases = (any_style(), any_board(), any::<bool>(), select(vec![1, 6, 80]));
    assert_tidy(cases, REPORTS_PERCENT, |(style, board, has_photo, sentences)| {
        let row = |number| GlanceRow {
            number: Some(number),
            name: LONG_NAME.to_owned(),
            result: LONG_NAME.to_owned(),
            score: Some((1.0, "100%".to_owned())),
        };
        let summary = vec![[LONG_NAME; REPORT_ROWS].join(", ")];
        let glance = Glance { summary, rows: (1..=REPORT_ROWS).map(row).collect() };
        let cards = || std::iter::repeat_n(full_card(&board, has_photo, sentences), 2);
        pages(|sink| report(&style, &glance, cards(), cards(), sink))
    });
}

#[test]
fn reports_of_variants_are_tidy() {
    let cases = (any_style(), any_puzzle_board(), any::<bool>(), select(VARIANTS.to_vec()));
    assert_tidy_in(VARIANT_CASES, cases, REPORTS_PERCENT, |(style, board, has_photo, variant)| {
        let printed = as_variant(entries(&board.rules, 1).remove(0), variant);
        let mut card = full_card(&board, has_photo, 1);
        let grid = card.grid.as_mut().unwrap();
        grid.marks = printed.solution.marks();
        grid.clues = Some(printed.puzzle.clues);
        let glance = Glance { summary: Vec::new(), rows: Vec::new() };
        let cards = || std::iter::once(card.clone());
        pages(|sink| report(&style, &glance, cards(), cards(), sink))
    });
}
