//! Following a person's marks in a puzzle, and the steps that are drawn on a screen.

use seabattle::generate::{Difficulty, Series, SeriesOptions};
use seabattle::progress::{ClueState, Progress, instructions, progress};
use seabattle::solve::{Explanation, Outcome, SolveOptions, solve};
use seabattle::{Grid, Level, Mark, ProperPuzzle, Puzzle, Settings, Size, Variant};

use crate::under;

/// A puzzle of five columns and three rows, with no clue but these givens.
fn open_sea(givens: [&str; 3]) -> Puzzle {
    let hidden = |lines| vec![None::<usize>; lines];
    let json = serde_json::json!({
        "fleet": [3, 2, 1], "rows": hidden(3), "cols": hidden(5), "grid": givens
    });
    json.to_string().parse().unwrap()
}

fn followed(puzzle: &Puzzle, rows: &[&str]) -> Progress {
    let marks =
        Grid::from_fn(puzzle.rules().size(), |cell| match rows[cell.row].as_bytes()[cell.col] {
            b'#' => Mark::Ship,
            b'~' => Mark::Water,
            _ => Mark::Unknown,
        });
    progress(puzzle, &marks, &Settings::default()).unwrap()
}

fn pieces(progress: &Progress) -> Vec<String> {
    progress.pieces.rows().map(|row| row.iter().map(|mark| mark.glyph()).collect()).collect()
}

fn found(progress: &Progress) -> Vec<usize> {
    progress.checklist.iter().map(|entry| entry.found).collect()
}

fn made(variant: Variant, level: Level, settings: &Settings) -> ProperPuzzle {
    let mut options = SeriesOptions::default();
    options.variant = variant;
    options.difficulty = Difficulty::Only(level);
    Series::new(&options, settings).unwrap().item(0).unwrap()
}

#[test]
fn a_piece_takes_its_shape_once_the_cells_beside_it_show_that() {
    let puzzle = open_sea(["....."; 3]);
    for (marks, shaped, ticked) in [
        ([".....", ".##..", "....."], [".....", ".##..", "....."], [0, 0, 0]),
        (["##...", ".....", "....."], ["<#...", ".....", "....."], [0, 0, 0]),
        (["##~..", "....~", "...~#"], ["<>~..", "....~", "...~o"], [0, 1, 1]),
        // Nothing is longer, so it needs no water at its ends.
        ([".....", ".###.", "....."], [".....", ".<+>.", "....."], [1, 0, 0]),
        (["#~..#", "~...#", "....~"], ["o~..^", "~...v", "....~"], [0, 1, 1]),
        // Neither a bend, nor ships that touch, nor one that is too long is ticked off.
        (["##~..", "#~...", "~...."], ["#>~..", "v~...", "~...."], [0, 0, 0]),
        (["#~...", "~#~..", ".~..."], ["o~...", "~o~..", ".~..."], [0, 0, 0]),
        (["####~", ".....", "....."], ["<++>~", ".....", "....."], [0, 0, 0]),
    ] {
        let so_far = followed(&puzzle, &marks);
        assert_eq!(pieces(&so_far), shaped, "{marks:?}");
        assert_eq!(found(&so_far), ticked, "{marks:?}");
    }
}

#[test]
fn a_given_keeps_its_shape_whatever_is_marked() {
    let puzzle = open_sea([".<...", ".....", "...o."]);
    let untouched = followed(&puzzle, &[".~...", ".....", "...~."]);
    assert_eq!(pieces(&untouched), [".<...", ".....", "...o."]);
    assert_eq!(found(&untouched), [0, 0, 1]);
    assert_eq!(found(&followed(&puzzle, &["..#~.", ".....", "....."])), [0, 1, 1]);
    assert_eq!(found(&followed(&puzzle, &["#....", ".....", "....."])), [0, 0, 1]);
}

#[test]
fn a_tally_is_open_met_or_broken() {
    use ClueState::{Broken, Met, Open};

    let json = r#"{"fleet": [2, 1], "rows": [2, 0, 1], "cols": [2, 1, null]}"#;
    let so_far = followed(&json.parse().unwrap(), &["#..", "~#.", "~.."]);
    assert_eq!(so_far.rows, [Some(Open), Some(Broken), Some(Open)]);
    assert_eq!(so_far.cols, [Some(Broken), Some(Met), None]);
}

#[test]
fn only_the_whole_solution_solves_a_puzzle_of_any_kind() {
    for (variant, rules) in [
        (Variant::Classic, "classic"),
        (Variant::Digital, "classic"),
        (Variant::Minesweeper, "classic"),
        (Variant::Retrograde, "classic"),
        (Variant::Classic, "bent"),
        (Variant::Classic, "diagonal"),
        (Variant::Classic, "tetrominoes"),
    ] {
        let settings = under(rules);
        let made = made(variant, Level::Easy, &settings);
        let puzzle = made.puzzle();
        let mut marks = puzzle.givens().clone();
        let cells = made.solution().ships().iter().flat_map(|ship| ship.cells());
        for &cell in cells.filter(|&&cell| puzzle.givens()[cell] == Mark::Unknown) {
            let so_far = progress(puzzle, &marks, &settings).unwrap();
            assert!(!so_far.is_solved, "{variant} {rules}");
            assert!(!so_far.rows.contains(&Some(ClueState::Broken)), "{variant} {rules}");
            marks[cell] = Mark::Ship;
        }

        let solved = progress(puzzle, &marks, &settings).unwrap();
        assert!(solved.is_solved, "{variant} {rules}");
        assert!(solved.checklist.iter().all(|entry| entry.found == entry.count), "{rules}");
        let numbers = solved.numbers.rows().flatten();
        let states: Vec<_> =
            solved.rows.iter().chain(&solved.cols).chain(numbers).flatten().collect();
        assert!(states.iter().all(|&&state| state == ClueState::Met), "{variant} {rules}");
        assert_eq!(states.is_empty(), variant == Variant::Retrograde);
        assert!(instructions(puzzle, &settings)[0].starts_with("Find the hidden fleet"));
    }
}

#[test]
fn marks_of_another_size_are_refused() {
    let marks = Grid::from_fn(Size::new(2, 2).unwrap(), |_| Mark::Unknown);
    let error = progress(&open_sea(["....."; 3]), &marks, &Settings::default()).unwrap_err();
    assert!(error.to_string().contains("2×2"), "{error}");
}

#[test]
fn each_pencil_mark_of_a_supposition_has_its_paragraph() {
    let settings = Settings::default();
    let mut options = SolveOptions::default();
    options.explain = true;
    let made = made(Variant::Classic, Level::Expert, &settings);
    let report = solve(made.puzzle(), &options, &settings).unwrap();
    let Outcome::Unique { explanation: Explanation::Found(walk), .. } = report.outcome() else {
        panic!("a generated puzzle is proper");
    };
    assert!(walk.steps().iter().any(|step| step.depth > 0));
    for step in walk.steps() {
        let texts: Vec<&str> = step.paragraphs.iter().map(|part| part.text.as_str()).collect();
        assert_eq!(texts.join(" "), step.text);
        assert_eq!(step.pencil.iter().any(|mark| mark.step == 0), step.depth > 0);
        for mark in step.pencil.iter().filter(|mark| mark.step > 0) {
            assert!(texts[mark.step].starts_with(&format!("({})", mark.step)), "{texts:?}");
        }
    }
}
