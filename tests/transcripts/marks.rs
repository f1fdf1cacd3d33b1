//! Scores, a class's reports, settled cells, and hints from photos.

use crate::common::AMBIGUOUS;
use crate::samples::{ANSWER, UNIQUE};
use crate::transcript::Transcript;

const BEGUN: &str = "###..\n.....\n.....\n.....\n....#\n";

#[test]
fn scores() {
    let mut transcript = Transcript::new();
    transcript.file("puzzle.txt", UNIQUE);
    transcript.file("begun.txt", BEGUN);
    transcript.text_and_json("verify begun.txt --puzzle puzzle.txt");
    transcript.feed("verify --puzzle puzzle.txt", "A1 E5\n");
    transcript.feed("verify --puzzle puzzle.txt", "###..\n.....\n#.#..\n#..#.\n....#\n");
    transcript.feed("verify --puzzle puzzle.txt", "###..\n.....\n#.~..\n#....\n....#\n");
    transcript.file("two-ways.txt", AMBIGUOUS);
    transcript.feed("verify --puzzle two-ways.txt", "#..\n.#.\n...\n");
    transcript.check("marks_scores");
}

#[test]
fn tables() {
    let mut transcript = Transcript::new();
    transcript.file("puzzle.txt", UNIQUE);
    transcript.file("=ann.txt", ANSWER);
    transcript.file("bo.txt", BEGUN);
    let verify = "verify =ann.txt bo.txt absent.txt --puzzle puzzle.txt";
    transcript.run(&format!("{verify} -o marks.xlsx"));
    for language in ["en", "cs", "sk", "ru"] {
        transcript.run(&format!("{verify} -o {language}.csv --local-csv --lang {language}"));
    }
    transcript.run(&format!("{verify} --local-csv"));
    transcript.run(&format!("{verify} --local-csv -o other.xlsx"));
    transcript.run(&format!("{verify} -o other.xlsx --paper a5"));
    transcript.check("marks_tables");
}

/// A folder with `in.pdf`, a page of two unsolved puzzles.
#[cfg(feature = "photos")]
fn with_a_page() -> Transcript {
    let mut transcript = Transcript::new();
    transcript.file("class.txt", "Ann\nBo\n");
    let print = "generate --size 4 --seed 1 --roster class.txt --per-page 2 --no-key -o in.pdf";
    transcript.desk().run(print).expect(0);
    transcript
}

#[cfg(feature = "photos")]
#[test]
fn settling() {
    let mut transcript = with_a_page();
    let verify = "verify in.pdf --roster class.txt";
    transcript.run(&format!("{verify} --settle 'bo: a1=ship' --settle '1: B3-B4=ship' --boards"));
    for bad in [
        "A1=ship",
        "in.pdf: A1=ship",
        "Cy: A1=ship",
        "Bo: E5=ship",
        "Bo: A1",
        "Bo: A1=ship A1=water",
    ] {
        transcript.run(&format!("{verify} -o marks.xlsx --settle '{bad}'"));
    }
    transcript.run("verify absent.jpg --settle 'absent.jpg: A1=ship'");
    transcript.feed("verify --settle A1=ship", "A1-D1\n");
    transcript.check("marks_settling");
}

#[cfg(feature = "photos")]
#[test]
fn hints_from_photos() {
    let mut transcript = with_a_page();
    transcript.text_and_json("hint in.pdf");
    transcript.run("hint in.pdf --settle '2: D1=ship'");
    transcript.frozen("sheet.png");
    transcript.run("hint sheet.png");
    transcript.desk().write("blank.png", crate::common::pictures::blank_paper());
    transcript.text_and_json("hint blank.png");
    transcript.feed("hint --settle A1=ship", UNIQUE);
    transcript.check("marks_hints");
}
