//! Every public item of the library, used as a program outside the crate would use it.

mod common;

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

use common::{AMBIGUOUS, CONTRADICTORY, Desk, LEGAL, UNIQUE, assert_contains, pdf};
use seabattle::{
    Cell, Error, ErrorKind, Fault, FaultKind, Fleet, Level, Puzzle, Result, Rules, Ship, Size,
    Solutions, Verdict, booklet_pdf, sheet_pdf,
};

fn mini() -> Rules {
    Rules::named("mini").unwrap()
}

fn six_by_six() -> Rules {
    Rules::default().with_size(Size::new(6, 6).unwrap()).unwrap()
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn cells_of(fleet: &Fleet) -> Vec<&[Cell]> {
    fleet.ships().iter().map(Ship::cells).collect()
}

#[track_caller]
fn error_of<T>(result: Result<T>) -> Error {
    result.err().expect("this should have failed")
}

#[test]
fn a_cell_has_a_row_and_a_column_and_sorts_in_reading_order() {
    const CELL: Cell = Cell::new(1, 4);
    assert_eq!(CELL, Cell { row: 1, col: 4 });
    assert!(CELL < Cell::new(2, 0));
}

#[test]
fn a_size_is_made_parsed_and_shown() {
    let size = Size::new(12, 9).unwrap();
    assert_eq!(size.width(), 12);
    assert_eq!(size.height(), 9);
    assert_eq!(size.to_string(), "12×9");
    assert_eq!("12x9".parse(), Ok(size));
    assert_eq!("50".parse(), Size::new(50, 50));
    for refused in [Size::new(0, 5), Size::new(5, 51), "wide".parse()] {
        assert_eq!(error_of(refused).kind(), ErrorKind::Input);
    }
}

#[test]
fn levels_rise_and_read_back_from_their_names() {
    use Level::{Easy, Expert, Hard, Master, Medium, Search};
    let levels = [Easy, Medium, Hard, Expert, Master, Search];
    let names = ["easy", "medium", "hard", "expert", "master", "search"];
    assert!(levels.is_sorted());
    for (level, name) in levels.into_iter().zip(names) {
        assert_eq!(level.to_string(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(level));
    }
    assert_eq!(error_of("fiendish".parse::<Level>()).kind(), ErrorKind::Input);
}

#[test]
fn the_default_rules_are_the_classic_ones() {
    let rules = Rules::default();
    assert_eq!(rules.name(), "classic");
    assert_eq!(rules.size(), Size::new(10, 10).unwrap());
    assert_eq!(rules.lengths(), [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
    assert_eq!(Rules::named("classic"), Ok(rules));
    assert_contains(&error_of(Rules::named("chess")).to_string(), "five-ships");
}

#[test]
fn rules_take_another_board_or_fleet() {
    assert_eq!(six_by_six().lengths(), [3, 2, 2, 1, 1, 1]);
    let changed = mini().with_fleet(&[1, 4, 2]).unwrap();
    assert_eq!(changed.lengths(), [4, 2, 1]);
    assert_eq!(changed.size(), mini().size());
    for lengths in [&[][..], &[0], &[51]] {
        assert_eq!(error_of(mini().with_fleet(lengths)).kind(), ErrorKind::Input);
    }
}

#[test]
fn rules_are_read_from_toml_and_a_mistake_has_its_line() {
    let text = "name = 'pond'\nsize = '4x3'\n[[ships]]\nlength = 2\ncount = 2\n";
    let rules = Rules::from_toml(text).unwrap();
    assert_eq!(rules.name(), "pond");
    assert_eq!(rules.size().to_string(), "4×3");
    assert_eq!(rules.lengths(), [2, 2]);
    let error = error_of(Rules::from_toml(&text.replace("count", "cuont")));
    assert_eq!(error.kind(), ErrorKind::Input);
    assert!(error.to_string().starts_with("line 5"), "{error}");
}

#[test]
fn a_legal_fleet_has_no_faults_and_its_ships_come_biggest_first() {
    let verdict: Verdict = mini().verify("E2 A4-A3 D5 A1-C1").unwrap();
    assert!(verdict.is_legal());
    assert_eq!(verdict.faults(), []);
    assert!(verdict.messages().is_empty());
    let fleet = verdict.fleet();
    assert_eq!(fleet.size(), mini().size());
    assert_eq!(fleet.mines(), []);
    assert_eq!(cells_of(fleet).iter().map(|cells| cells.len()).collect::<Vec<_>>(), [3, 2, 1, 1]);
    assert_eq!(cells_of(fleet)[1], [Cell::new(2, 0), Cell::new(3, 0)]);
    let drawn = mini().verify("###..\n....#\n#....\n#....\n...#.").unwrap();
    assert_eq!(drawn.fleet(), fleet);
}

#[test]
fn each_fault_has_a_kind_its_cells_and_a_sentence() {
    let verdict = Rules::default().verify(&LEGAL.replace("G3 K8", "F2")).unwrap();
    assert!(!verdict.is_legal());
    let [touching, missing] = verdict.faults() else { panic!("{verdict:?}") };
    assert_eq!(touching.kind(), FaultKind::Touching);
    assert_eq!(touching.cells(), [Cell::new(0, 4), Cell::new(1, 5)]);
    assert_eq!(missing.kind(), FaultKind::Missing);
    assert_eq!(missing.cells(), []);
    let messages = verdict.messages();
    assert_eq!(messages.len(), 2);
    assert_eq!(messages[0], "The 4-cell ship at B1–E1 touches the submarine at F2 at a corner.");
}

#[test]
fn each_kind_of_fault_is_found() {
    let mut found = HashSet::new();
    for (drawing, kind) in [
        ("###.\n....\n##.#\n....", FaultKind::Size),
        ("A1+B1+A2 A4-A5 E2 D5", FaultKind::Shape),
        ("A1-C1 A3-A4 E2 D5 C3", FaultKind::Extra),
        ("A1-C1 B1-B2 E2 D5", FaultKind::Overlap),
        ("D1-F1 A3-A4 C3 E5", FaultKind::Outside),
        ("A1-C1 A3-A4 E2 D5; mines C3", FaultKind::Mine),
    ] {
        let verdict = mini().verify(drawing).unwrap();
        let kinds: Vec<FaultKind> = verdict.faults().iter().map(Fault::kind).collect();
        assert!(kinds.contains(&kind), "{drawing}: {kinds:?}");
        found.extend(kinds);
    }
    // These two are faults against a puzzle's clues, and a fleet alone has none.
    assert!(!found.contains(&FaultKind::Tally));
    assert!(!found.contains(&FaultKind::Given));
}

#[test]
fn what_is_no_drawing_is_an_error_and_not_a_verdict() {
    for text in ["", "I forgot my homework"] {
        assert_eq!(error_of(mini().verify(text)).kind(), ErrorKind::Input, "{text}");
    }
}

#[test]
fn a_seed_gives_the_fleets_that_the_program_draws() {
    let printed = Desk::new().run("fleet --seed 5 -n 3").expect(0).out;
    let drawn: Vec<Fleet> = Rules::default().fleets(5).unwrap().take(3).flatten().collect();
    let mut read = Vec::new();
    for text in printed.split("\n\n") {
        read.push(Rules::default().verify(text).unwrap().fleet().clone());
    }
    assert_eq!(drawn, read);
    assert_ne!(drawn[0], drawn[1]);
}

#[test]
fn a_fleet_has_its_mines_in_reading_order() {
    let fleet = Rules::named("mines").unwrap().fleets(1).unwrap().next().unwrap().unwrap();
    assert_eq!(fleet.mines().len(), 3);
    assert!(fleet.mines().is_sorted());
}

#[test]
fn a_seed_gives_the_puzzles_that_the_program_makes() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let line = format!("generate --size 6 --seed 3 --from 1 --level {level} --json");
        let printed = Desk::new().run(&line).expect(0).item();
        let made = six_by_six().puzzles(level, 3).unwrap().nth(1).unwrap().unwrap();
        assert_eq!(made.code(), printed["code"]);
        assert_eq!(made.rules(), &six_by_six());
        assert_eq!(made.level(), Some(level));
        assert_eq!(made.grade(), Ok(level));
    }
}

#[test]
fn a_series_outlives_its_rules_and_moves_to_another_thread() {
    let mut fleets = mini().fleets(1).unwrap();
    let mut puzzles = mini().puzzles(Level::Easy, 1).unwrap();
    let fleet = std::thread::spawn(move || fleets.next()).join().unwrap();
    let puzzle = std::thread::spawn(move || puzzles.next()).join().unwrap();
    assert_eq!(fleet.unwrap().unwrap().ships().len(), 4);
    assert_eq!(puzzle.unwrap().unwrap().level(), Some(Level::Easy));
}

#[test]
fn what_cannot_be_made_says_which_sort_of_error_it_is() {
    let crowded = mini().with_fleet(&[6]).unwrap();
    assert_eq!(error_of(crowded.fleets(1)).kind(), ErrorKind::Impossible);
    assert_eq!(error_of(mini().puzzles(Level::Search, 1)).kind(), ErrorKind::Input);
    let mines = Rules::named("mines").unwrap();
    assert_eq!(error_of(mines.puzzles(Level::Easy, 1)).kind(), ErrorKind::Input);
    let tiny = mini().with_size(Size::new(3, 3).unwrap()).unwrap();
    let first = tiny.puzzles(Level::Expert, 1).unwrap().next().unwrap();
    assert_eq!(error_of(first).kind(), ErrorKind::Undecided);
}

#[test]
fn a_puzzle_has_one_solution_several_or_none() {
    let Ok(Solutions::Unique(only)) = puzzle(UNIQUE).solve() else { panic!("not unique") };
    assert_eq!(cells_of(&only), [&[Cell::new(0, 0), Cell::new(0, 1)][..], &[Cell::new(2, 0)]]);
    let Ok(Solutions::Multiple(first, second)) = puzzle(AMBIGUOUS).solve() else {
        panic!("not ambiguous")
    };
    assert_ne!(first, second);
    assert_eq!(puzzle(CONTRADICTORY).solve(), Ok(Solutions::None));
}

#[test]
fn a_stated_level_is_kept_and_the_grade_is_worked_out() {
    assert_eq!(puzzle(UNIQUE).level(), None);
    let boastful = puzzle(&format!("level: expert\n{UNIQUE}"));
    assert_eq!(boastful.level(), Some(Level::Expert));
    assert_eq!(boastful.grade(), Ok(Level::Easy));
    assert_eq!(puzzle(AMBIGUOUS).grade(), Ok(Level::Search));
}

#[test]
fn a_puzzle_reads_back_from_each_of_its_forms() {
    let original = puzzle(UNIQUE);
    let text = original.to_string();
    assert_eq!(text, "fleet: 2 1\n  A B C\n1 . . . 2\n2 . . . 0\n3 . . . 1\n  2 1 0\n");
    let json: serde_json::Value = serde_json::from_str(&original.to_json()).unwrap();
    assert_eq!(json["rows"], serde_json::json!([2, 0, 1]));
    assert_eq!(json.get("solution"), None);
    let link = Desk::new().feed("convert --to puzzlink", UNIQUE).expect(0).out;
    for form in [text.clone(), original.to_json(), original.code(), link] {
        assert_eq!(puzzle(&form).to_string(), text, "{form}");
    }
    let two = format!("{UNIQUE}\n{UNIQUE}");
    assert_eq!(error_of(two.parse::<Puzzle>()).kind(), ErrorKind::Input);
}

#[test]
fn a_sheet_is_the_page_that_the_program_prints() {
    let desk = Desk::new();
    desk.run("sheet --rules mini").expect(0);
    let pages = pdf::pages_in(&sheet_pdf(&mini()).unwrap());
    assert_eq!(pages.len(), 1);
    assert_contains(&pages[0].text, "My fleet");
    assert!(pages[0].content == pdf::pages(&desk.path("sheet.pdf"))[0].content);
    let huge = mini().with_size(Size::new(50, 50).unwrap()).unwrap();
    assert_eq!(error_of(sheet_pdf(&huge)).kind(), ErrorKind::Input);
}

#[test]
fn a_booklet_has_each_puzzle_and_then_the_answers() {
    let series = six_by_six().puzzles(Level::Easy, 1).unwrap();
    let puzzles: Vec<Puzzle> = series.take(5).collect::<Result<_>>().unwrap();
    let pages = pdf::pages_in(&booklet_pdf(&puzzles).unwrap());
    assert_eq!(pages.len(), 3);
    for (index, puzzle) in puzzles.iter().enumerate() {
        assert_contains(&pages[index / 4].text, &puzzle.code());
    }
    assert_contains(&pages[2].text, "Answers");
}

#[test]
fn a_booklet_needs_puzzles_with_exactly_one_solution() {
    assert_eq!(error_of(booklet_pdf(&[])).kind(), ErrorKind::Input);
    let error = error_of(booklet_pdf(&[puzzle(UNIQUE), puzzle(AMBIGUOUS)]));
    assert_eq!(error.kind(), ErrorKind::Impossible);
    assert_contains(&error.to_string(), "puzzle 2");
}

#[test]
fn an_error_can_be_boxed_and_keeps_its_message() {
    let error = error_of(Size::new(0, 0));
    let boxed: Box<dyn std::error::Error + Send + Sync> = Box::new(error.clone());
    assert_eq!(boxed.to_string(), error.to_string());
    assert_eq!(boxed.downcast_ref(), Some(&error));
}

/// This does not compile if a type loses a trait that programs may rely on.
const _: () = {
    const fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    const fn compared<T: Clone + Debug + Send + Sync + Eq>() {}
    const fn hashed<T: Clone + Debug + Send + Sync + Eq + Hash>() {}
    const fn ordered<T: Ord>() {}
    const fn copied<T: Copy>() {}

    shared::<(Puzzle, Verdict)>();
    compared::<(Error, ErrorKind, Fault, Rules, Solutions)>();
    hashed::<(Cell, FaultKind, Fleet, Level, Ship, Size)>();
    ordered::<(Cell, Level, Ship)>();
    copied::<(Cell, ErrorKind, FaultKind, Level, Size)>();
};
