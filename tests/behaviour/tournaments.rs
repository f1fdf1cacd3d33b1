//! Tournaments and five in a row, read back from their pages.

use crate::common::{Desk, assert_contains, pdf};

/// The text of each page of a sheet.
fn pages(desk: &Desk, flags: &str) -> Vec<String> {
    desk.run(&format!("sheet {flags}")).expect(0);
    pdf::pages(&desk.path("sheet.pdf")).into_iter().map(|page| page.text).collect()
}

/// Writes a class list of names of which none is part of another.
fn class(desk: &Desk, pupils: u8) -> Vec<String> {
    let name =
        |index: u8| format!("Q{}{}x", (b'a' + index / 26) as char, (b'a' + index % 26) as char);
    let names: Vec<String> = (0..pupils).map(name).collect();
    desk.write("class.txt", names.join("\n"));
    names
}

#[test]
fn the_pages_of_a_round_robin_pair_everyone_with_everyone_once() {
    let desk = Desk::new();
    for pupils in [2, 5, 41] {
        let names = class(&desk, pupils);
        let text = pages(&desk, "--game tournament --roster class.txt").concat().replace(' ', "");
        // A pairing is a name, the other's number and their name; in the score table, so are two rows.
        let (_, rounds) = text.rsplit_once(&format!("Place1{}", names[0])).unwrap();
        let last_row = format!("{pupils}{}", names[names.len() - 1]);
        let (_, rounds) = rounds.split_once(&last_row).unwrap();
        let without_byes = names
            .iter()
            .fold(rounds.to_owned(), |text, name| text.replace(&format!("{name}sitsout"), ""));
        let seated: Vec<&str> =
            without_byes.match_indices('Q').map(|(at, _)| &without_byes[at..at + 4]).collect();
        let mut met: Vec<_> =
            seated.chunks(2).map(|game| (game[0].min(game[1]), game[0].max(game[1]))).collect();
        let games = names.len() * (names.len() - 1) / 2;
        assert_eq!(met.len(), games);
        met.sort_unstable();
        met.dedup();
        assert_eq!(met.len(), games);
        assert_eq!(rounds.matches("sitsout").count(), names.len() * (names.len() % 2));
    }
}

#[test]
fn a_knock_out_has_each_pupil_once_and_one_final() {
    let desk = Desk::new();
    for (pupils, byes, page_count) in [(2, 0, 1), (27, 5, 1), (41, 23, 3)] {
        let names = class(&desk, pupils);
        let pages = pages(&desk, "--game tournament --knock-out --roster class.txt");
        assert!(pages.len() <= page_count, "{pupils} take {} pages", pages.len());
        let text = pages.concat();
        assert!(names.iter().all(|name| text.matches(name).count() == 1), "{text}");
        assert_eq!(text.matches("(bye)").count(), byes);
        assert_eq!(text.matches("Winner").count(), 1);
    }
}

#[test]
fn a_tournament_may_have_blank_names_and_copies() {
    let copies = pages(&Desk::new(), "--game tournament --players 4 -n 3");
    assert_eq!(copies.len(), 3);
    assert!(copies[2].contains("Round 3") && !copies[2].contains("Round 4"), "{}", copies[2]);
}

#[test]
fn a_tournament_that_cannot_be_held_is_refused() {
    let desk = Desk::new();
    class(&desk, 1);
    for (flags, reason) in [
        ("--game tournament --roster class.txt", "2 to 128 players"),
        ("--game tournament --players 129", "2 to 128 players"),
        ("--game tournament --roster class.txt --players 4", "--players has no effect"),
        ("--game tournament --size 6", "--size has no effect"),
        ("--game tanks --knock-out", "--knock-out has no effect"),
        ("--game alphabet-race --players 9", "2 to 8 players"),
    ] {
        assert_contains(&desk.run(&format!("sheet {flags}")).expect(2).err, reason);
    }
    assert_eq!(desk.files(), ["class.txt"]);
}

#[test]
fn piskvorky_is_five_in_a_row_and_not_three() {
    let desk = Desk::new();
    for (language, five) in [("sk", "piatich"), ("cs", "pěti")] {
        let text = pages(&desk, &format!("--game piškvorky --lang {language}")).concat();
        assert!(text.contains("Piškvorky") && text.contains(five), "{text}");
        let three = pages(&desk, &format!("--game tic-tac-toe --lang {language}")).concat();
        assert!(!three.contains("Piškvorky"), "{three}");
    }
}

#[test]
fn a_round_robin_that_outlasts_a_term_gets_a_note() {
    let desk = Desk::new();
    for (pupils, is_long) in [(16, false), (17, true)] {
        class(&desk, pupils);
        let made = desk.run("sheet --game tournament --roster class.txt").expect(0);
        assert_eq!(made.err.contains("has 17 rounds"), is_long, "{}", made.err);
    }
}
