//! Booklets, sheets and the other documents.

use seabattle::booklet::{Arrangement, Booklet, BookletOptions, deal};
use seabattle::generate::{Series, SeriesOptions};
use seabattle::pages::{Document, Orientation, PageOptions};
use seabattle::read::Roster;
use seabattle::sheets::{Copies, Game, SeaBattleOptions, SheetOptions, Sheets, TanksOptions};
use seabattle::solve::{SolveOptions, WorkedSolutions, solve};
use seabattle::{
    Error, OneThread, Paper, ProperPuzzle, Pupil, Remedy, Settings, SheetLayout, booklet_pdf,
};

use crate::common::{Desk, pdf};
use crate::{AMBIGUOUS, UNIQUE, under};

fn puzzles(count: usize) -> Vec<ProperPuzzle> {
    let series = Series::new(&SeriesOptions::default(), &Settings::default()).unwrap();
    series.distinct(count, &OneThread).unwrap()
}

fn roster(names: &[&str]) -> Roster {
    names.iter().map(|name| Pupil::new(name, None)).collect()
}

fn svg_files(document: &Document) -> Vec<String> {
    let mut files = Vec::new();
    let collect = |file| {
        files.push(file);
        Ok::<(), Error>(())
    };
    document.svg_pages(collect).unwrap();
    files
}

#[track_caller]
fn assert_program_writes(document: &Document, line: &str, input: &str) {
    let desk = Desk::new();
    desk.feed(&format!("{line} -o out.pdf"), input).expect(0);
    let written = std::fs::read(desk.path("out.pdf")).unwrap();
    assert!(drawn(&written) == drawn(&document.pdf().unwrap().bytes), "`{line}` draws otherwise");
}

/// What each page of a PDF draws. The rest of the file has an id, which differs every time.
fn drawn(pdf: &[u8]) -> Vec<Vec<u8>> {
    pdf::pages_in(pdf).into_iter().map(|page| page.content).collect()
}

#[test]
fn a_booklet_is_the_programs() {
    let mut options = BookletOptions::default();
    options.seed = Some(0);
    options.lesson = true;
    let booklet = Booklet::new(puzzles(5), &options, &Settings::default()).unwrap();
    let document = booklet.lay_out(&PageOptions::default());
    assert_program_writes(&document, "generate -n 5 --seed 0 --intro", "");
}

#[test]
fn the_shortcut_makes_the_same_booklet() {
    let made = puzzles(2);
    let shortcut = booklet_pdf(&[made[0].puzzle().clone(), made[1].puzzle().clone()]).unwrap();
    let booklet = Booklet::new(made, &BookletOptions::default(), &Settings::default()).unwrap();
    let long_way = booklet.lay_out(&PageOptions::default()).pdf().unwrap().bytes;
    assert!(drawn(&shortcut) == drawn(&long_way));
}

#[test]
fn answers_can_be_kept_apart() {
    let mut options = BookletOptions::default();
    options.arrangement = Arrangement::PerPage(1);
    options.answers_follow = false;
    let booklet = Booklet::new(puzzles(3), &options, &Settings::default()).unwrap();
    let look = PageOptions::default();
    assert_eq!(svg_files(&booklet.lay_out(&look)).len(), 3);
    assert_eq!(booklet.lay_out_answers(&look).pdf().unwrap().pages, 1);
}

#[test]
fn saved_puzzles_are_dealt_to_a_class_with_a_note_on_the_rest() {
    let dealt = deal(puzzles(3), &roster(&["Ann", "Bo"])).unwrap();
    let names: Vec<_> = dealt.puzzles.iter().map(ProperPuzzle::pupil).collect();
    assert_eq!(names, [Some("Ann"), Some("Bo")]);
    assert_eq!(dealt.notes.len(), 1);

    let error = deal(puzzles(1), &roster(&["Ann", "Bo"])).unwrap_err();
    assert_eq!(error.remedies(), [Remedy::MorePuzzles]);
}

#[test]
fn a_name_is_tidied_as_in_a_class_list() {
    let read = Roster::read("Zoe\u{308}  O'Neil\n".into()).unwrap();
    assert_eq!(roster(&["Zoe\u{308}\nO'Neil "]), read);
    assert_eq!(read.pupils()[0].name, "Zoë O'Neil");
}

#[test]
fn every_paper_parses_from_its_name() {
    for paper in Paper::all() {
        assert_eq!(paper.name().parse(), Ok(paper));
    }
    assert_eq!(Paper::all().count(), 6);
}

#[test]
fn an_improper_puzzle_cannot_get_into_a_booklet() {
    let error = ProperPuzzle::prove(AMBIGUOUS.parse().unwrap(), &Settings::default()).unwrap_err();
    assert_eq!(error.remedies(), [Remedy::Diagnose]);
}

#[test]
fn sheets_are_the_programs() {
    let mut game = SeaBattleOptions::default();
    game.layout = SheetLayout::Halves;
    game.prefill = Some(4);
    let mut options = SheetOptions::default();
    options.game = Game::SeaBattle(game);
    options.copies = Copies::Pages(2);
    let mut look = PageOptions::default();
    look.paper = "letter".parse().unwrap();
    look.title = Some("Class 4B".parse().unwrap());
    let sheets = Sheets::new(&options, &under("mini")).unwrap();
    let line = "sheet --rules mini -n 2 --per-page 2 --prefill --seed 4 --paper letter";
    assert_program_writes(&sheets.lay_out(&look), &format!("{line} --title 'Class 4B'"), "");
}

#[test]
fn another_game_gets_a_named_sheet_for_each_pupil() {
    let mut options = SheetOptions::default();
    options.game = Game::Tanks(TanksOptions::default());
    options.copies = Copies::ForRoster(roster(&["Ann", "<Bo>"]));
    let mut look = PageOptions::default();
    look.orientation = Orientation::Portrait;
    let files = svg_files(&Sheets::new(&options, &Settings::default()).unwrap().lay_out(&look));
    assert_eq!(files.len(), 2);
    assert!(files[0].contains("Ann") && files[1].contains("&lt;Bo&gt;"));
}

#[test]
fn a_note_travels_with_the_pdf() {
    let mut settings = Settings::default();
    settings.size = Some("20".parse().unwrap());
    let sheets = Sheets::new(&SheetOptions::default(), &settings).unwrap();
    let notes = sheets.lay_out(&PageOptions::default()).pdf().unwrap().notes;
    assert_eq!(notes.len(), 1);
    assert!(notes[0].to_string().contains("small to write in"), "{}", notes[0]);
    assert!(!notes[0].remedies().is_empty());
}

#[test]
fn worked_solutions_are_the_programs() {
    let settings = Settings::default();
    let look = PageOptions::default();
    let mut options = SolveOptions::default();
    options.explain = true;
    let mut worked = WorkedSolutions::new(&settings);
    let improper = solve(&AMBIGUOUS.parse().unwrap(), &options, &settings).unwrap();
    assert!(!worked.add(&improper).unwrap());
    assert!(worked.lay_out(&look).is_none());
    assert!(worked.add(&solve(&UNIQUE.parse().unwrap(), &options, &settings).unwrap()).unwrap());
    assert_program_writes(&worked.lay_out(&look).unwrap(), "solve - --explain", UNIQUE);
}

#[test]
fn the_callers_own_error_stops_the_pages_and_comes_back() {
    #[derive(Debug, PartialEq)]
    enum Trouble {
        DiskFull,
        Library(Error),
    }
    impl From<Error> for Trouble {
        fn from(error: Error) -> Self {
            Self::Library(error)
        }
    }
    let mut options = SheetOptions::default();
    options.copies = Copies::Pages(3);
    let sheets = Sheets::new(&options, &Settings::default()).unwrap();
    let mut taken = 0;
    let result = sheets.lay_out(&PageOptions::default()).svg_pages(|_| {
        taken += 1;
        Err(Trouble::DiskFull)
    });
    assert_eq!((result, taken), (Err(Trouble::DiskFull), 1));
}
