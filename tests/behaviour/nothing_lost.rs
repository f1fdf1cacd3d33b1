//! No output replaces an input or another output, and a run that is refused changes no file.

use std::collections::BTreeMap;

use crate::common::{Desk, LEGAL, UNIQUE, assert_contains};

/// Eight puzzles: two pages, or three with their answers.
const GENERATE: &str = "generate -n 8 --size 6 --level easy --seed 1";

/// The bytes under each name; none for a folder, or a link to nothing.
fn contents(desk: &Desk) -> BTreeMap<String, Option<Vec<u8>>> {
    let with_bytes = |name: String| (name.clone(), std::fs::read(desk.path(&name)).ok());
    desk.files().into_iter().map(with_bytes).collect()
}

#[track_caller]
fn assert_refused(desk: &Desk, line: &str, reason: &str) {
    let before = contents(desk);
    assert_contains(&desk.run(line).expect(2).err, reason);
    assert!(contents(desk) == before, "{line} changed a file: {:?}", desk.files());
}

#[test]
fn a_numbered_page_replaces_no_other_output() {
    let desk = Desk::new();
    desk.write("q-2.svg", "kept");
    assert_refused(&desk, &format!("{GENERATE} -o q.svg --key q-1.svg"), "would replace");
    let bare = "generate -n 2 --size 6 --bare";
    desk.run(&format!("{bare} -o r.svg --key r-3.svg")).expect(0);
    assert_eq!(desk.files(), ["q-2.svg", "r-1.svg", "r-2.svg", "r-3-1.svg", "r-3-2.svg"]);
}

#[test]
fn a_numbered_page_replaces_no_input() {
    let desk = Desk::new();
    let rules = desk.run("rules mini --toml").out;
    let font =
        std::fs::read(crate::common::in_project("templates/font/NotoSans-Bold.ttf")).unwrap();
    let two_puzzles = format!("{UNIQUE}\n{UNIQUE}");
    let cases: [(&[u8], &str); 7] = [
        (UNIQUE.as_bytes(), "print q-2.svg"),
        (two_puzzles.as_bytes(), "solve q-2.svg --explain"),
        (b"Ann Lee\nBo Fox\n", "sheet --roster q-2.svg"),
        (b"Ann Lee\nBo Fox\n", "generate --roster q-2.svg"),
        (LEGAL.as_bytes(), "generate --solution q-2.svg"),
        (rules.as_bytes(), "fleet -n 50 --rules q-2.svg"),
        (&font, "sheet -n 2 --font q-2.svg"),
    ];
    for (input, command) in cases {
        desk.write("q-2.svg", input);
        assert_refused(&desk, &format!("{command} -o q.svg"), "q-2.svg is also an input");
    }
}

#[test]
fn another_name_for_a_file_does_not_hide_it() {
    let desk = Desk::new();
    desk.write("a/kept.txt", "kept");
    desk.write("puzzle.txt", UNIQUE);
    desk.write("book.pdf", "kept");
    std::fs::hard_link(desk.path("book.pdf"), desk.path("twin.pdf")).unwrap();
    std::fs::hard_link(desk.path("puzzle.txt"), desk.path("q-1.svg")).unwrap();
    assert_refused(&desk, "generate -o book.pdf --key twin.pdf", "the same file");
    assert_refused(&desk, "generate -o new.pdf --key ./a/../new.pdf", "the same file");
    assert_refused(&desk, "print puzzle.txt -o q.svg", "is also an input");
    assert_refused(&desk, "solve puzzle.txt -o ./a/../puzzle.txt", "is also an input");
    assert_refused(&desk, "verify a -o a/kept.txt", "is also an input");
}

#[cfg(unix)]
#[test]
fn links_are_followed_even_to_nothing() {
    let desk = Desk::new();
    let link =
        |name: &str, target: &str| std::os::unix::fs::symlink(target, desk.path(name)).unwrap();
    link("link.pdf", "book.pdf");
    link("here", ".");
    link("q-2.svg", "q-1.svg");
    link("circle.pdf", "circle.pdf");
    assert_refused(&desk, "generate -o book.pdf --key link.pdf", "the same file");
    assert_refused(&desk, "generate -o book.pdf --key here/book.pdf", "the same file");
    assert_refused(&desk, &format!("{GENERATE} -o q.svg"), "would replace");
    assert_refused(&desk, &format!("{GENERATE} -o r.svg --key here/r-2.svg"), "would replace");
    assert_refused(&desk, "sheet -o circle.pdf", "not an ordinary file");

    desk.run("sheet -o link.pdf").expect(0);
    assert!(desk.path("link.pdf").is_symlink() && desk.path("book.pdf").is_file());
    assert_refused(&desk, "generate -o book.pdf --key link.pdf", "the same file");
}

#[test]
fn a_run_that_read_nothing_replaces_no_report() {
    let desk = Desk::new();
    desk.write("words.txt", "nothing to see\n");
    for (command, reports) in [
        ("verify", &["old.csv", "old.pdf", "old.txt", "old.json"][..]),
        ("solve --explain", &["old.pdf", "old.txt", "old.jsonl"]),
        ("advise", &["old.pdf", "old.txt"]),
        ("convert --to code", &["old.txt"]),
        ("print", &["old.pdf"]),
    ] {
        for report in reports {
            desk.write(report, "kept");
            assert_refused(&desk, &format!("{command} absent.txt -o {report}"), "no such file");
            assert_refused(&desk, &format!("{command} words.txt -o {report}"), "words.txt");
        }
    }
}

#[test]
fn pages_of_an_earlier_run_get_a_note_and_stay() {
    let desk = Desk::new();
    desk.write("other-9.svg", "kept");
    assert!(!desk.run("sheet -n 5 -o q.svg").expect(0).err.contains("note"));
    assert_contains(&desk.run("sheet -n 3 -o q.svg").expect(0).err, "run: q-4.svg, q-5.svg\n");
    assert_contains(&desk.run("sheet -o q.svg").expect(0).err, "run: q-1.svg, q-2.svg, q-3.svg");
    assert_contains(&desk.run("sheet -n 5 -o q.svg").expect(0).err, "run: q.svg\n");
    assert_eq!(desk.files().len(), 7);

    let with_key = desk.run(&format!("{GENERATE} -o r.svg --key r-3.svg")).expect(0);
    assert!(!with_key.err.contains("earlier run"), "{}", with_key.err);
}
