//! Random moves in the cross product of notations: languages, denials, comments, moves to a line.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::read;
use crate::board::{Cell, Scheme};
use crate::fleet::stream;
use crate::game::Answer;

const RECORDS: u64 = 4000;
const MOVES: usize = 12;

/// For each language, the ways to say miss, hit and sunk.
const ANSWERS: [[&[&str]; 3]; 6] = [
    [
        &["miss", "Water!", "no hit", "you didn't hit", "nothing", "miss, not sunk"],
        &["hit", "hit, not sunk", "hit but didn't sink", "HIT (still afloat)", "not sunk yet"],
        &["sunk", "hit and sunk", "you sank my ship", "hit, sunk!"],
    ],
    [
        &["voda", "vedľa", "nezasiahol", "žiadny zásah"],
        &["zásah", "zásah, nepotopená", "zasiahol, ale nepotopil", "zásah, nie je potopená"],
        &["potopená", "zásah a potopená", "potopil si moju loď"],
    ],
    [
        &["vedle", "samá voda", "netrefil", "nic"],
        &["trefa", "zásah, není potopená", "zasazena, nepotopena"],
        &["potopeno", "zásah, potopená"],
    ],
    [
        &["мимо", "не попал", "нет, промах"],
        &["ранил", "ранил, но не убил", "попал, не потопил", "не убил"],
        &["убил", "попал и убил", "потоплен"],
    ],
    [
        &["Wasser", "daneben", "kein Treffer", "nicht getroffen"],
        &["Treffer", "getroffen, aber nicht versenkt", "Treffer, schwimmt noch"],
        &["versenkt", "Treffer, versenkt", "Treffer und versenkt"],
    ],
    [
        &["pudło", "pudlo", "nietrafiony", "nie trafiony"],
        &["trafiony", "trafiony, niezatopiony", "trafiony, ale nie zatopiony"],
        &["zatopiony", "trafiony zatopiony", "trafiony i zatopiony"],
    ],
];
const PLAYERS: [[&str; 2]; 5] = [
    ["Red", "Blue"],
    ["Ann", "Bo"],
    ["Player 1", "Player 2"],
    ["Аня", "Боря"],
    ["You", "Zoë O'Neil"],
];
/// A move, by its `S`hooter, `C`ell and `A`nswer.
const FORMS: [&str; 6] = ["S: C A", "S: C A", "S C A", "S: C - A", "S shoots at C: A", "S, C, A"];
/// A cell, by its `L`etter and its `N`umber.
const CELLS: [&str; 5] = ["LN", "LN", "L-N", "NL", "L N"];
const NUMBERINGS: [&str; 5] = ["", "", "N. ", "N) ", "Move N: "];
const BETWEEN_MOVES: [&str; 5] = ["; ", ", ", " ", " | ", ". "];
const COMMENTS: [&str; 4] = [" # not sunk yet", " // B2 hit", "\n# Red: B2 hit", "\n"];

#[derive(Debug, PartialEq)]
struct Shot {
    shooter: String,
    cell: Cell,
    answer: Answer,
}

/// A record in pieces. A word may be put between any two of `moves`.
struct Written {
    heading: String,
    moves: Vec<String>,
    shots: Vec<Shot>,
}

fn random_record(rng: &mut ChaCha8Rng) -> Written {
    let answers = ANSWERS.choose(rng).unwrap();
    let players = PLAYERS.choose(rng).unwrap();
    let form = FORMS.choose(rng).unwrap();
    let cell_form = CELLS.choose(rng).unwrap();
    let letters = [Scheme::Latin, Scheme::Cyrillic].choose(rng).unwrap();
    let numbering = NUMBERINGS.choose(rng).unwrap();
    let between = BETWEEN_MOVES.choose(rng).unwrap();
    let to_a_line = rng.random_range(1..=3);
    let headings = ["Our game\n".to_owned(), format!("players: {}\n", players.join(", "))];
    let mut written = Written {
        heading: headings.choose(rng).unwrap().clone(),
        moves: Vec::new(),
        shots: Vec::new(),
    };
    for index in 0..MOVES {
        let shooter = players[if index < 2 { index } else { rng.random_range(0..2) }];
        let cell = Cell::new(rng.random_range(0..10), rng.random_range(0..10));
        let called = cell_form
            .replace('N', &(cell.row + 1).to_string())
            .replace('L', &letters.label(cell.col));
        let outcome = rng.random_range(0..3);
        written.moves.push(numbering.replace('N', &(index + 1).to_string()));
        for part in form.split_inclusive(' ') {
            written.moves.push(match part.split_at(1) {
                ("S", rest) => format!("{shooter}{rest}"),
                ("C", rest) => format!("{called}{rest}"),
                ("A", _) => (*answers[outcome].choose(rng).unwrap()).to_owned(),
                _ => part.to_owned(),
            });
        }
        let comment = if rng.random_ratio(1, 4) { COMMENTS.choose(rng).unwrap() } else { "" };
        written.moves.push(if (index + 1) % to_a_line == 0 {
            format!("{comment}\n")
        } else {
            (*between).to_owned()
        });
        let answer = if outcome == 0 {
            Answer::Miss
        } else {
            Answer::Hit { sunk: outcome == 2, kind: None }
        };
        written.shots.push(Shot { shooter: shooter.to_owned(), cell, answer });
    }
    written
}

#[test]
fn a_record_reads_back_exactly_or_is_seldom_refused() {
    let mut refused = Vec::new();
    for seed in 0..RECORDS {
        let written = random_record(&mut stream(seed, 0));
        let text = written.heading + &written.moves.concat();
        match read(&text) {
            Ok(recorded) => {
                let record = recorded.record;
                let shots = record.moves.into_iter().map(|played| Shot {
                    shooter: record.players[played.shooter].name.clone(),
                    cell: played.cells[0],
                    answer: played.answer,
                });
                assert_eq!(shots.collect_vec(), written.shots, "\n{text}");
            }
            Err(error) => refused.push(format!("{error}\n{text}")),
        }
    }
    println!("{} refused", refused.len());
    let examples = refused.iter().take(3).join("\n");
    assert!(
        100 * refused.len() as u64 <= RECORDS,
        "{} refused, such as\n{examples}",
        refused.len()
    );
}

#[test]
fn an_unknown_word_among_the_moves_is_an_error_at_that_word() {
    let mut elsewhere = Vec::new();
    for seed in 0..RECORDS {
        let rng = &mut stream(seed, 0);
        let Written { heading, mut moves, .. } = random_record(rng);
        if read(&(heading.clone() + &moves.concat())).is_err() {
            continue;
        }
        let word = ["xyzzy", "Plugh", "бряк"].choose(rng).unwrap();
        moves.insert(rng.random_range(0..moves.len()), format!(" {word} "));
        let names_players = heading.starts_with("players:");
        let text = heading + &moves.concat();
        let error = read(&text).expect_err(&text);
        let place = error.place().unwrap();
        let blamed: String = place.text.chars().skip(place.column.unwrap_or(1) - 1).collect();
        // A player who is never named first in a line is as unknown as the word is.
        assert!(blamed.starts_with(word) || !names_players, "{error}\n{text}");
        if !blamed.starts_with(word) {
            elsewhere.push(format!("{error}\n{}", place.text));
        }
    }
    println!("{} blame another place", elsewhere.len());
    let examples = elsewhere.iter().take(12).join("\n");
    assert!(
        100 * elsewhere.len() as u64 <= RECORDS,
        "{} blame another place, such as\n{examples}",
        elsewhere.len()
    );
}
