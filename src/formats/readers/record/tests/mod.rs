//! Records as people write them, and records that must be refused.

mod notations;

use itertools::Itertools;

use super::{Recorded, read_answer};
use crate::board::Labels;
use crate::error::Result;
use crate::formats::{Reader, write_record};
use crate::game::Answer;
use crate::rules::Rules;

fn read(text: &str) -> Result<Recorded> {
    Reader::default().record(text.as_bytes())
}

/// The moves of a record as we would write them, or its error.
fn moves(text: &str) -> String {
    match read(text) {
        Ok(Recorded { record, .. }) => {
            let written = write_record(&record);
            written.lines().skip(written.lines().count() - record.moves.len()).join("; ")
        }
        Err(error) => error.to_string(),
    }
}

fn answer(text: &str) -> Option<Answer> {
    read_answer(text, Rules::classic(), &Labels::default())
}

#[test]
fn a_denial_is_heard_in_every_language() {
    let hit = Answer::Hit { sunk: false, kind: None };
    for text in [
        "hit, not sunk",
        "hit but didn’t sink it",
        "not sunk",
        "hit (still afloat)",
        "zásah, nepotopená",
        "zásah, ale není potopená",
        "ранил, но не убил",
        "не убил",
        "hit, nothing sunk",
    ] {
        assert_eq!(answer(text).as_ref(), Some(&hit), "{text}");
    }
    for text in [
        "no hit",
        "no",
        "no, miss",
        "hit nothing",
        "neither hit nor sunk",
        "nezasiahol",
        "nič nezasiahla",
        "žádný zásah",
        "не попал",
        "нет, мимо",
    ] {
        assert_eq!(answer(text), Some(Answer::Miss), "{text}");
    }
    assert_eq!(answer("You sank my cruiser!"), Some(Answer::Hit { sunk: true, kind: Some(1) }));
    for text in [
        "hit miss",
        "no, hit",
        "not",
        "not a miss",
        "sunk, not hit",
        "sunk but afloat",
        "almost sunk",
        "hit?",
        "miss cruiser",
        "hit 3 2",
        "",
    ] {
        assert_eq!(answer(text), None, "{text}");
    }
}

#[test]
fn a_no_without_its_comma_denies_nothing() {
    let read = [
        ("oh no you sank it", "sunk"),
        ("Oh no! You sank my ship!", "sunk"),
        ("you sank it oh no", "sunk"),
        ("ой нет попал", "hit"),
        ("hit, no it didn't sink", "hit"),
        ("hit no sink", "hit"),
        ("zásah, nie je potopená", "hit"),
        ("no you missed", "miss"),
        ("no you didn't hit", "miss"),
        ("no ship was hit", "miss"),
        ("nothing was hit", "miss"),
        ("oh, no hit", "miss"),
    ];
    for (text, meant) in read {
        assert_eq!(moves(&format!("Ann: A1 {text}")), format!("Ann: A1 {meant}"), "{text}");
        assert_eq!(answer(text), answer(meant), "{text}");
    }
    assert_eq!(answer("Oh no! You sank my cruiser!"), answer("sunk cruiser"));
    for text in [
        "oh no",
        "oh no hit",
        "oh no, B2 miss",
        "no you hit it",
        "no it sank",
        "no it's afloat",
        "no, not sunk",
        "nope hit",
        "нет попал",
        "nie zásah",
        "no zásah",
    ] {
        let error = self::read(&format!("Ann: A1 {text}")).expect_err(text);
        assert_eq!(error.cause().id, "error-answer-unclear", "{text}");
    }
}

#[test]
fn moves_come_in_many_shapes() {
    let texts = [
        "Ann: A1 hit, B2 miss; Bo: C3 miss",
        "1. Ann: A1 hit 2. Ann: B2 miss 3. Bo: C3 miss",
        "Ann A1 hit B2 miss\nBo C3 miss",
        "Round 1\nAnn shoots at A1 - hit!\nAnn fires at Bo: B2 -> miss\n---\nBo: C3: miss",
        "move,player,cell,answer\n1,Ann,A1,hit\n2,Ann,B2,miss\n3,Bo,C3,miss",
        "[12:03] Ann: a 1 hit\n[12:04] Ann: b 2 miss\n[12:04] Bo: c 3 miss",
        "Ann: hit at A1, missed B2\nBo misses C3",
        "Ann vs Bo, 5B, 12.3.2026\nAnn: A1 hit // sunk soon\n# Bo: A1 sunk\nAnn: B2 miss\nBo: C3 miss\nAnn wins",
        "rules: mini # small\nAnn's fleet: A1-C1\nfleet Bo:\n# secret\n# # . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n\nTurn 1\nAnn: A1 hit\nAnn: B2 miss | Bo: C3 miss",
    ];
    let wrong = texts
        .iter()
        .map(|text| (text, moves(text)))
        .filter(|(_, read)| read != "Ann: A1 hit; Ann: B2 miss; Bo: C3 miss");
    assert_eq!(wrong.collect_vec(), []);
}

#[test]
fn other_rules_have_longer_answers() {
    for (text, wanted) in [
        ("P1: A1 miss; P2: B2 sunk 1", "P1: A1 miss; P2: B2 sunk 1"),
        ("🔴: A1 miss\n🔵: B2 miss", "🔴: A1 miss; 🔵: B2 miss"),
        ("rules: mines\nRed: A1 hit a mine\nRed: gives up B2-B3", "Red: A1 mine, gives up B2-B3"),
        (
            "rules: mines\nRed: A1 mine, gives up B2 to B3; Blue: C1 no mine, miss",
            "Red: A1 mine, gives up B2-B3; Blue: C1 miss",
        ),
        (
            "rules: salvo\nRed: A1 B1 C3 hit 2, 2, sunk A1-B1; Blue: A1 A2 A3 hit 3, nothing sunk",
            "Red: A1 B1 C3 hit 2 2 sunk A1-B1; Blue: A1 A2 A3 hit 3",
        ),
        ("rules: volley\nRed: A1 B1 hit 3×2, destroyer", "Red: A1 B1 hit 3x2 2"),
        (
            "rules: five-ships\nRed: A1 hit destroyer\nBlue: A1 hit patrol boat",
            "Red: A1 hit 3; Blue: A1 hit 2",
        ),
        (
            "rules: three-player\nRed > Green: A1 miss; Red at Blue: A1 miss",
            "Red > Green: A1 miss; Red > Blue: A1 miss",
        ),
        ("col-labels: numbers\nRed: 1/10 miss, Blue: 10/1 hit", "Red: 1/10 miss; Blue: 10/1 hit"),
    ] {
        assert_eq!(moves(text), wanted, "{text}");
    }
}

#[test]
fn a_line_that_may_be_a_move_is_an_error_at_its_place() {
    for (text, id, line, column) in [
        ("Red: A1 hti, B2 miss", "error-unknown-in-move", 1, 9),
        ("Red B2 mis\nBlue: B2 miss", "error-unknown-in-move", 1, 8),
        ("fleet Ann: A1-C1\nBo B2 mis\nAnn: B2 miss", "error-unknown-in-move", 2, 7),
        ("fleet Red: A1-C1\nBlue: B2", "error-shot-without-answer", 2, 7),
        ("Red: A1 hit oops B2 miss", "error-unknown-in-move", 1, 13),
        ("Red: A1 hit Oops B2 miss", "error-unknown-in-move", 1, 13),
        ("Red: A1 miss\nBlue: pass", "error-unknown-in-move", 2, 7),
        ("Red: A1 miss\nlunch\nBlue: A1 miss", "error-not-a-move", 2, 1),
        ("Red: A1 hit\nB2 miss", "error-not-a-move", 2, 1),
        ("Red: A1 hit, miss", "error-answers-contradict", 1, 14),
        ("Red: A1 B2 hit", "error-answer-without-cell", 1, 12),
        (
            "Rde: A1 miss\nBlue: A1 miss\nRed: A2 miss\nBlue: A2 miss\nRed: A3 miss",
            "error-player-too-many",
            1,
            1,
        ),
        ("fleet Red: A1-C1 oops", "error-unknown-in-list", 1, 18),
    ] {
        let error = read(text).expect_err(text);
        let place = error.place().unwrap();
        assert_eq!(
            (error.cause().id, place.line, place.column),
            (id, line, Some(column)),
            "{text}"
        );
        assert_eq!(Some(place.text.as_str()), text.lines().nth(line - 1));
    }
}

#[test]
fn what_could_have_been_a_move_gets_a_note() {
    let text =
        "Our game\nClass 5B\nRed: A1 miss # good\n# Blue: B2 hit\nBlue: A1 miss\nto be continued";
    assert_eq!(
        read(text).unwrap().notes.iter().map(|note| note.line()).collect_vec(),
        [2, 4, 6].map(Some)
    );
}

#[test]
fn a_yo_in_one_fleet_shifts_the_whole_record() {
    let record = read("fleet Red: Ё1 А1-А2\nfleet Blue: Ж1 Б1-Б2\nRed: Ж1 sunk").unwrap().record;
    assert_eq!(record.moves[0].cells[0].col, 7);
    assert!(record.players[1].fleet.as_ref().unwrap().marks[record.moves[0].cells[0]].is_ship());
    assert_eq!(read(&write_record(&record)).unwrap().record.labels, record.labels);
}

#[test]
fn a_record_is_told_from_a_chart() {
    for text in ["Red B2 miss", "players: Ann, Bo", "fleet Red: A1", "1. Red: B2 nezasiahol"] {
        assert!(Reader::is_record(text), "{text}");
    }
    for text in [
        "Key: x hit, ~ miss\n. x .",
        "fleet: 3 2 1\n. x .",
        "No. 12\n1 . x",
        "{\"hit\": \"A1 miss\"}",
    ] {
        assert!(!Reader::is_record(text), "{text}");
    }
}

#[test]
fn a_megabyte_of_moves_is_read() {
    for separator in ["\n", "; "] {
        let text = format!("Red: A1 miss{separator}Blue: B2 no hit{separator}").repeat(30_000);
        assert_eq!(read(&text).unwrap().record.moves.len(), 60_000);
    }
}

#[test]
fn a_player_may_be_called_by_a_word_of_a_language_that_is_not_foremost() {
    for name in ["Pola", "Traci", "Von", "Links", "Sieger", "Kreuzer", "Wasser", "Spieler"] {
        let wanted = format!("{name}: B4 miss; Tom: C3 miss; {name}: B5 hit");
        for text in [
            format!("{name} B4 miss\nTom C3 miss\n{name} B5 hit"),
            format!("{name} B4 miss\nTom C3 miss {name} B5 hit"),
            format!("{name}: B4 miss\nTom: C3 miss\n{name}: B5 hit"),
        ] {
            assert_eq!(moves(&text), wanted, "{text}");
        }
        assert!(Reader::is_record(&format!("{name} B4 miss")), "{name}");
    }
}

#[test]
fn a_word_that_is_also_a_name_is_a_player_in_its_own_language() {
    assert_eq!(moves("Pola B4 pudło\nJan C3 trafiony"), "Pola: B4 miss; Jan: C3 hit");
}
