//! What is refused before any work is done.
//!
//! Each run has no time at all, so work that had begun would end it with status 3, or show among
//! its results.

use crate::common::{Desk, NO_TIME, UNIQUE, assert_contains};

/// A command of each kind that makes pages.
const PAGE_COMMANDS: [&str; 8] = [
    "generate --level hard",
    "fleet --style compact",
    "sheet --prefill --size 30 --paper a2",
    "count --chances",
    "advise chart.txt",
    "solve puzzle.txt --explain --json",
    "print puzzle.txt",
    "verify fleet.txt",
];

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("puzzle.txt", UNIQUE);
    desk.write("chart.txt", ". . . . . . . . . .\n".repeat(10));
    desk.write("fleet.txt", crate::common::LEGAL);
    desk.write("folder.pdf/kept.txt", "kept");
    desk
}

#[track_caller]
fn assert_refused(desk: &Desk, line: &str, reason: &str) {
    let before = desk.files();
    let run = desk.run(&format!("{line} {NO_TIME}"));
    assert_eq!((run.status, run.out.as_str()), (2, ""), "{line}: {}", run.err);
    assert_contains(&run.err, reason);
    assert!(!run.err.contains("time ran out"), "{line}: {}", run.err);
    assert_eq!(desk.files(), before, "{line}");
}

#[test]
fn the_page_limit_counts_answers_and_the_lesson() {
    let desk = desk();
    let limit = "past the limit of 5000 pages";
    let generate = "generate --level hard --per-page 1 -o long.pdf";
    assert_refused(&desk, &format!("{generate} -n 4900"), limit);
    assert_refused(&desk, &format!("{generate} -n 4999 --no-key --intro"), limit);
    for fitting in ["-n 5000 --no-key", "-n 4900 --key key.pdf", "-n 4998 --no-key --intro"] {
        desk.run(&format!("{generate} {fitting} {NO_TIME}")).expect(3);
    }
    assert_refused(&desk, "generate --size 20 -n 11000 --no-key -o long.svg", limit);
    assert_refused(&desk, "fleet --style compact -n 100000 -o long.pdf", limit);
    assert_refused(&desk, "sheet --prefill -n 5001", limit);
}

#[test]
fn the_page_limit_holds_for_what_is_read() {
    let desk = desk();
    let limit = "past the limit of 5000 pages";
    desk.write("many.txt", vec![UNIQUE; 5001].join("\n"));
    assert_refused(&desk, "solve many.txt --explain --json -o long.pdf", limit);
    desk.write("many.txt", vec![UNIQUE; 4950].join("\n"));
    assert_refused(&desk, "print many.txt --per-page 1 -o long.pdf", limit);
    desk.write("charts.txt", ". . .\n. . .\n. . .\n\n".repeat(5001));
    assert_refused(&desk, "advise charts.txt --size 3 --fleet 1 -o long.pdf", limit);
    desk.write("class.txt", "Ann Lee\n".repeat(4900));
    assert_refused(&desk, "generate --roster class.txt -o long.pdf", limit);
}

#[test]
fn a_font_must_be_one_and_have_every_character() {
    let desk = desk();
    for command in PAGE_COMMANDS {
        let line = format!("{command} -o out.pdf");
        assert_refused(&desk, &format!("{line} --font absent.ttf"), "no such file");
        assert_refused(&desk, &format!("{line} --font folder.pdf/kept.txt"), "font");
        assert_refused(&desk, &format!("{line} --title 海戦"), "U+6D77");
    }
    desk.write("class.txt", "Ann Lee\nBo Fox\nCy Day\nDi Orr\n海 戦\n");
    for command in ["generate", "sheet --prefill --size 30 --paper a2", "print puzzle.txt"] {
        assert_refused(&desk, &format!("{command} --roster class.txt -o out.pdf"), "U+6D77");
    }
}

#[test]
fn an_output_needs_a_folder_and_is_not_one() {
    let desk = desk();
    for command in PAGE_COMMANDS {
        assert_refused(&desk, &format!("{command} -o absent/out.pdf"), "another place with -o");
        assert_refused(&desk, &format!("{command} -o folder.pdf"), "not an ordinary file");
        assert_refused(&desk, &format!("{command} -o absent.pdf/"), "does not exist");
    }
    for command in ["generate", "print puzzle.txt"] {
        let line = format!("{command} -o out.pdf --key");
        assert_refused(&desk, &format!("{line} absent/key.pdf"), "another place with --key");
        assert_refused(&desk, &format!("{line} folder.pdf"), "another name with --key");
    }
    for command in ["play", "simulate"] {
        let line = format!("{command} --record absent/game.txt");
        assert_refused(&desk, &line, "another place with --record");
    }
}

#[test]
fn the_paper_that_is_advised_is_big_enough() {
    let desk = desk();
    let generate = "generate --size 20 --level easy --seed 1 --per-page 6 --large-print -o out.pdf";
    assert_refused(&desk, generate, "try --paper a3");
    desk.run(&format!("{generate} --paper a3")).expect(0);
}

#[test]
fn the_board_must_fit_the_paper() {
    let desk = desk();
    desk.write("chart.txt", format!("{}\n", ". ".repeat(50)).repeat(50));
    desk.write("puzzle.txt", format!("{}?\n", ". ".repeat(50)).repeat(50) + &"? ".repeat(50));
    for command in [
        "generate",
        "fleet --landscape --large-print",
        "sheet --prefill",
        "count --chances",
        "advise chart.txt",
        "solve puzzle.txt --explain --landscape",
        "print puzzle.txt",
    ] {
        assert_refused(&desk, &format!("{command} --size 50 --paper a5 -o out.pdf"), "a5");
    }
}
