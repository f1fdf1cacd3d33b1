//! Generating, solving, hinting and converting.

use std::time::Duration;

use seabattle::convert::{PuzzleFormat, convert};
use seabattle::generate::{Difficulty, Series, SeriesOptions};
use seabattle::hint::{Hint, hint};
use seabattle::read::{self, Roster};
use seabattle::solve::{Explanation, Outcome, SolveOptions, solve};
use seabattle::{
    Cell, Conclusion, Grid, Level, Mark, OneThread, ProperPuzzle, Puzzle, Report, Settings,
    Solutions, Solver,
};

use crate::common::{Desk, LEGAL};
use crate::{AMBIGUOUS, CONTRADICTORY, UNIQUE, assert_program_prints, under};

fn series(difficulty: Difficulty, seed: u64) -> Series {
    let mut options = SeriesOptions::default();
    options.difficulty = difficulty;
    options.seed = seed;
    Series::new(&options, &Settings::default()).unwrap()
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

#[test]
fn an_item_of_a_series_is_the_programs_puzzle() {
    let made = series(Difficulty::Only(Level::Hard), 7).item(0).unwrap();
    assert_eq!(made.puzzle().level(), Some(Level::Hard));
    assert_eq!(made.puzzle().solve().unwrap(), Solutions::Unique(made.solution().clone()));
    assert_program_prints(&made, "generate --level hard --seed 7", "");
}

#[test]
fn each_pupil_gets_the_puzzle_that_the_program_gives_them() {
    const CLASS: &str = "Name,Level\nZoë,expert\nAdam,easy\n";
    let roster = Roster::read(CLASS.into()).unwrap();
    let made = series(Difficulty::Usual, 3).for_roster(&roster, &OneThread).unwrap();
    let names: Vec<_> = made.iter().map(ProperPuzzle::pupil).collect();
    let levels: Vec<_> = made.iter().map(|proper| proper.puzzle().level()).collect();
    assert_eq!(names, [Some("Zoë"), Some("Adam")]);
    assert_eq!(levels, [Some(Level::Expert), Some(Level::Easy)]);

    let desk = Desk::new();
    desk.write("class.csv", CLASS);
    let printed = desk.run("generate --roster class.csv --seed 3 --json").expect(0).out;
    let lines: Vec<String> = made.iter().map(Report::to_json).collect();
    assert_eq!(printed.trim_end(), lines.join("\n"));
}

#[test]
fn a_series_can_be_built_on_a_given_fleet_with_tallies_hidden() {
    let settings = Settings::default();
    let fleet = read::legal_fleet(LEGAL.into(), &settings).unwrap();
    let mut options = SeriesOptions::default();
    options.solution = Some(fleet.clone());
    options.hidden_tallies = 3;
    let made = Series::new(&options, &settings).unwrap().item(0).unwrap();
    assert_eq!(made.solution(), fleet.fleet());
    let tallies = made.puzzle().row_tallies().iter().chain(made.puzzle().col_tallies());
    assert_eq!(tallies.filter(|tally| tally.is_none()).count(), 3);
}

#[test]
fn a_proper_puzzle_is_explained_step_by_step() {
    let mut options = SolveOptions::default();
    options.explain = true;
    options.solver = Solver::Sat;
    let report = solve(&puzzle(UNIQUE), &options, &Settings::default()).unwrap();
    let Outcome::Unique { solution, explanation: Explanation::Found(walk), .. } = report.outcome()
    else {
        panic!("{report:?}");
    };
    let shown: usize = walk.steps().iter().map(|step| step.ship.len()).sum();
    assert_eq!((solution.ships().len(), shown, walk.level()), (2, 3, Level::Easy));
    assert_eq!(report.conclusion(), Conclusion::Yes);
    assert_program_prints(&report, "solve - --explain", UNIQUE);
}

#[test]
fn an_ambiguous_puzzle_comes_with_its_fix() {
    let report = solve(&puzzle(AMBIGUOUS), &SolveOptions::default(), &Settings::default()).unwrap();
    let Outcome::Multiple { first, second, fix: Some(fix), .. } = report.outcome() else {
        panic!("{report:?}");
    };
    assert_ne!(first, second);
    assert!(fix.minimal);
    assert_eq!(fix.puzzle.solve().unwrap(), Solutions::Unique(first.clone()));
    assert_eq!(report.conclusion(), Conclusion::No);
    assert_program_prints(&report, "solve -", AMBIGUOUS);
}

#[test]
fn a_contradictory_puzzle_comes_with_the_clues_that_conflict() {
    let mut options = SolveOptions::default();
    let report = solve(&puzzle(CONTRADICTORY), &options, &Settings::default()).unwrap();
    let Outcome::NoSolution { conflict: Some(conflict), .. } = report.outcome() else {
        panic!("{report:?}");
    };
    assert_eq!(conflict.puzzle.solve().unwrap(), Solutions::None);
    assert_program_prints(&report, "solve -", CONTRADICTORY);

    options.diagnose = false;
    let report = solve(&puzzle(CONTRADICTORY), &options, &Settings::default()).unwrap();
    assert!(matches!(report.outcome(), Outcome::NoSolution { conflict: None, .. }));
}

#[test]
fn running_out_of_time_is_an_outcome_and_no_error() {
    let made = series(Difficulty::Only(Level::Expert), 1).item(0).unwrap();
    let mut settings = Settings::default();
    settings.time_limit = Duration::ZERO;
    let mut options = SolveOptions::default();
    options.solver = Solver::Sat;
    let report = solve(made.puzzle(), &options, &settings).unwrap();
    assert!(matches!(report.outcome(), Outcome::OutOfTime), "{report:?}");
    assert_eq!(report.conclusion(), Conclusion::Undecided);
}

#[test]
fn following_the_hints_solves_the_puzzle() {
    let made = series(Difficulty::Only(Level::Medium), 2).item(0).unwrap();
    let mut marks = made.puzzle().givens().clone();
    // Each step decides at least one of the hundred cells.
    for _ in 0..=100 {
        let report = hint(made.puzzle(), &marks, &Settings::default()).unwrap();
        let Hint::Next(step) = report.hint() else {
            return assert_eq!(report.hint(), &Hint::Done);
        };
        for &cell in &step.ship {
            marks[cell] = Mark::Ship;
        }
        for &cell in &step.water {
            marks[cell] = Mark::Water;
        }
    }
    panic!("the hints go round in a circle");
}

#[test]
fn a_hint_brings_its_strikes_as_cases_and_a_nudge_only_points() {
    let mut splits = 0;
    let series = series(Difficulty::Only(Level::Expert), 2);
    for made in (0..6).map(|number| series.item(number).unwrap()) {
        let mut marks = made.puzzle().givens().clone();
        loop {
            let report = hint(made.puzzle(), &marks, &Settings::default()).unwrap();
            let Hint::Next(step) = report.hint().clone() else { break };
            assert_eq!(step.technique == "cases", !step.struck.is_empty());
            assert_eq!(step.text.matches("strike out that place").count(), step.struck.len());
            assert_eq!(step.depth > 0, step.text.contains("Suppose"));
            splits += usize::from(step.technique == "cases");

            let nudged = report.into_nudge();
            let Hint::Nudge(nudge) = nudged.hint() else { panic!("{nudged:?}") };
            assert!(!nudge.focus.is_empty() && !nudge.text.contains("water"), "{nudge:?}");

            assert!(!step.ship.is_empty() || !step.water.is_empty());
            for &cell in &step.ship {
                marks[cell] = Mark::Ship;
            }
            for &cell in &step.water {
                marks[cell] = Mark::Water;
            }
        }
    }
    assert!(splits > 0);
}

#[test]
fn the_effort_of_a_puzzle_is_the_sum_of_its_steps() {
    let made = series(Difficulty::Only(Level::Hard), 1).item(0).unwrap();
    let mut options = SolveOptions::default();
    options.explain = true;
    let report = solve(&puzzle(&made.puzzle().code()), &options, &Settings::default()).unwrap();
    let Outcome::Unique { explanation: Explanation::Found(walk), .. } = report.outcome() else {
        panic!("{report:?}");
    };
    assert_eq!(walk.steps().iter().map(|step| step.effort).sum::<u32>(), walk.effort());
    assert_eq!(made.effort(), Some(walk.effort()));
}

#[test]
fn a_hint_points_to_a_wrong_mark() {
    let puzzle = puzzle(UNIQUE);
    let settings = Settings::default();
    let first = hint(&puzzle, puzzle.givens(), &settings).unwrap();
    assert_program_prints(&first, "hint -", UNIQUE);

    let typed = read::marked_grids("...\n.#.\n...".into(), &puzzle).next().unwrap();
    let report = hint(&puzzle, &typed.marks(&puzzle, &settings).unwrap(), &settings).unwrap();
    assert_eq!(report.hint(), &Hint::Wrong(vec![Cell::new(1, 1)]));
    assert!(report.sentence().contains("B2"), "{}", report.sentence());

    let too_big = Grid::from_fn("4".parse().unwrap(), |_| Mark::Unknown);
    assert!(hint(&puzzle, &too_big, &settings).is_err());
}

#[test]
#[should_panic(expected = "off the grid")]
fn a_mark_beside_the_grid_does_not_land_in_the_next_row() {
    let mut marks = puzzle(UNIQUE).givens().clone();
    marks[Cell::new(0, 3)] = Mark::Ship;
}

#[test]
fn a_puzzle_has_the_headings_of_its_language() {
    let mut settings = Settings::default();
    settings.language = seabattle::Language::named("ru").unwrap();
    let proper = ProperPuzzle::prove(puzzle(UNIQUE), &settings).unwrap();
    assert_eq!([proper.labels().col(1), proper.labels().row(2)], ["Б", "3"]);
}

#[test]
fn a_converted_puzzle_reads_back_and_is_the_programs() {
    let settings = under("mini");
    let made = Series::new(&SeriesOptions::default(), &settings).unwrap().item(0).unwrap();
    let original = read::only_puzzle(made.to_json().as_str().into()).unwrap();
    let original = original.puzzle(&settings).unwrap();
    for (format, name) in [
        (PuzzleFormat::Text, "text"),
        (PuzzleFormat::Json, "json"),
        (PuzzleFormat::Code, "code"),
        (PuzzleFormat::Puzzlink, "puzzlink"),
    ] {
        let converted = convert(&original, format, &Settings::default()).unwrap();
        assert_eq!(puzzle(&converted.text()).code(), original.code(), "{name}");
        assert_program_prints(&converted, &format!("convert - --to {name}"), &made.to_json());
    }
    let model = convert(&original, PuzzleFormat::Dimacs, &settings).unwrap().text();
    assert!(model.lines().any(|line| line.starts_with("p cnf ")));
}
