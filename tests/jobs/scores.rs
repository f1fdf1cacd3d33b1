//! Answers held against their puzzle's solution.

use seabattle::hint::Hint;
use seabattle::mark::{MarkOptions, Marker, Marking, ReportRow, Summary};
use seabattle::{Cell, Conclusion, Level, Puzzle, Report, Rules, Settings, Solutions};

use crate::{AMBIGUOUS, CONTRADICTORY, UNIQUE};

fn marked(puzzle: &Puzzle, answer: &str) -> Marking {
    let mut options = MarkOptions::default();
    options.puzzle = Some(puzzle.clone());
    let marker = Marker::new(&options, &Settings::default()).unwrap();
    marker.mark_all(answer.into()).next().unwrap().unwrap()
}

fn drawn(is_ship: impl Fn(Cell) -> bool) -> String {
    let glyph = |row, col| if is_ship(Cell::new(row, col)) { '#' } else { '.' };
    (0..10).map(|row| (0..10).map(|col| glyph(row, col)).collect::<String>() + "\n").collect()
}

#[test]
fn any_one_slip_is_named_and_costs_little() {
    let puzzle = Rules::default().puzzles(Level::Easy, 1).unwrap().next().unwrap().unwrap();
    let Solutions::Unique(fleet) = puzzle.solve().unwrap() else { panic!("it is proper") };
    let is_ship = |cell| fleet.ships().iter().any(|ship| ship.cells().contains(&cell));
    assert_eq!(marked(&puzzle, &drawn(is_ship)).score(), Some(1.0));
    assert_eq!(marked(&puzzle, &drawn(|cell| puzzle.givens()[cell].is_ship())).score(), Some(0.0));
    assert_eq!(marked(&puzzle, &drawn(|_| true)).score(), Some(0.0));

    for (row, col) in itertools::iproduct!(0..10, 0..10) {
        let slip = Cell::new(row, col);
        let marking = marked(&puzzle, &drawn(|cell| is_ship(cell) != (cell == slip)));
        let (named, other) = match is_ship(slip) {
            true => (marking.missed(), marking.wrong()),
            false => (marking.wrong(), marking.missed()),
        };
        assert_eq!((named.unwrap(), other.unwrap()), (&[slip][..], &[][..]));
        assert!((0.8..1.0).contains(&marking.score().unwrap()), "{}", marking.text());
        assert_eq!(marking.is_unfinished(), is_ship(slip));
        assert_eq!(marking.conclusion(), Conclusion::No);
        // The sign stands once in the grid, and once in its explanation.
        assert_eq!(marking.text().matches(['X', '!']).count(), 2, "{}", marking.text());
    }
}

#[test]
fn a_water_mark_on_a_ship_is_a_mistake_and_a_background_is_not() {
    let puzzle = UNIQUE.parse().unwrap();
    assert!(marked(&puzzle, "##~\n...\n...\n").is_unfinished());
    assert!(marked(&puzzle, "##~\n~~~\n~~~\n").is_unfinished());
    let mistaken = marked(&puzzle, "##~\n...\n~..\n");
    assert!(!mistaken.is_unfinished());
    assert!(mistaken.line().contains("Marked as water, but ship: A3."), "{}", mistaken.line());
    let hint = mistaken.hint(&Settings::default()).unwrap();
    assert_eq!(hint.report().unwrap().hint(), &Hint::Wrong(vec![Cell::new(2, 0)]));
}

#[test]
fn a_given_that_is_left_out_is_still_to_be_found() {
    let puzzle = "fleet: 2 1\n. . . 2\n. . . 0\no . . 1\n2 1 0\n".parse().unwrap();
    let marking = marked(&puzzle, "##.\n...\n...\n");
    assert!(marking.headline().contains("2 of 3 ship cells"), "{}", marking.headline());
}

#[test]
fn the_csv_for_programs_lists_the_faults_that_it_counts() {
    let marking = marked(&UNIQUE.parse().unwrap(), "##.\n...\n...\n");
    let faults = marking.fault_messages();
    let details = format!("The answer is not right: {} faults. {}", faults.len(), faults.join(" "));
    assert!(ReportRow::Marked(&marking).csv().contains(&details), "{details}");
}

#[test]
fn a_summary_of_answers_counts_the_unfinished_apart() {
    let puzzle = UNIQUE.parse().unwrap();
    let mut summary = Summary::new(&Settings::default());
    for answer in ["A1-B1 A3", "A1-B1", "A3", "C3"] {
        summary.add(&marked(&puzzle, answer));
    }
    let text = "Right: 1. Unfinished: 2. Not right: 1. Undecided: 0. Unreadable: 0.";
    assert_eq!((summary.text().as_str(), summary.illegal), (text, 3));
}

#[test]
fn the_right_cells_as_the_wrong_ships_are_not_the_solution() {
    let marking = marked(&UNIQUE.parse().unwrap(), r#"{"ships": [[[0,0]], [[0,1]], [[2,0]]]}"#);
    assert_eq!(marking.conclusion(), Conclusion::No);
    assert!(marking.score().unwrap() < 1.0 && !marking.is_unfinished());
    assert!(marking.text().contains("touches"), "{}", marking.text());
}

#[test]
fn without_one_solution_only_a_right_answer_has_a_score() {
    let ambiguous = AMBIGUOUS.parse().unwrap();
    for answer in ["#..\n...\n..#\n", "..#\n...\n#..\n"] {
        assert_eq!(marked(&ambiguous, answer).score(), Some(1.0));
    }
    for puzzle in [ambiguous, CONTRADICTORY.parse().unwrap()] {
        let marking = marked(&puzzle, "#..\n...\n...\n");
        assert_eq!(marking.conclusion(), Conclusion::No);
        assert!(marking.to_json().contains(r#""wrong":null,"missed":null,"score":null"#));
        assert!(marking.remarks()[0].contains("exactly one solution"));
    }
}

#[test]
fn a_grid_of_another_size_has_no_score_and_no_hint() {
    let marking = marked(&UNIQUE.parse().unwrap(), "##..\n....\n#...\n...#\n");
    assert_eq!((marking.conclusion(), marking.score()), (Conclusion::No, None));
    assert!(marking.hint(&Settings::default()).is_err());
}

#[test]
fn when_time_runs_out_the_verdict_stands_without_a_score() {
    let no_clues = format!("{}?\n", ". ".repeat(20)).repeat(20) + &"? ".repeat(20);
    let mut options = MarkOptions::default();
    options.puzzle = Some(no_clues.parse().unwrap());
    let mut settings = Settings::default();
    settings.time_limit = std::time::Duration::ZERO;
    let marker = Marker::new(&options, &settings).unwrap();
    let marking = marker.mark_all("A1-C1".into()).next().unwrap().unwrap();
    assert_eq!((marking.conclusion(), marking.score()), (Conclusion::No, None));
    assert!(marking.remarks()[0].contains("time ran out"), "{}", marking.text());
}
