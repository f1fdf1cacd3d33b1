//! Whole sentences in which a count, a case, a gender or a person must agree.

use super::{Language, Voice, Wording, say};
use crate::board::{Axis, Labels, Line};
use crate::error::message;
use crate::logic::Level;
use crate::rules::Rules;

const ROW: Line = Line { axis: Axis::Row, index: 3 };
const COLUMN: Line = Line { axis: Axis::Col, index: 1 };

/// Two kinds of the rule set `space`: a feminine one and a masculine one.
const ROCKET: usize = 0;
const TRANSPORT: usize = 2;

fn language(code: &str) -> &'static Language {
    Language::named(code).unwrap()
}

fn in_space<T>(code: &str, speak: impl FnOnce(Voice) -> T) -> T {
    let rules = Rules::named("space").unwrap();
    speak(Voice { language: language(code), rules: &rules, labels: &Labels::default() })
}

#[test]
fn one_cell_belongs_to_one_ship() {
    let expected = [
        ("sk", ["1 políčko lode,", "2 políčka lodí,", "5 políčok lodí,"]),
        ("cs", ["1 políčko lodi,", "2 políčka lodí,", "5 políček lodí,"]),
        ("ru", ["1 клетка корабля,", "2 клетки кораблей,", "5 клеток кораблей,"]),
        ("de", ["1 Schiffsfeld ", "2 Schiffsfelder ", "5 Schiffsfelder "]),
        ("pl", ["1 pole statku,", "2 pola statków,", "5 pól statków,"]),
    ];
    for (code, phrases) in expected {
        for (count, phrase) in [1, 2, 5].into_iter().zip(phrases) {
            let text = say!(language(code), "fault-tally", line = "", wanted = count, found = 0);
            assert!(text.contains(phrase), "{text}");
        }
    }
}

#[test]
fn several_cells_are_not_called_one_ship() {
    let decided = |code| say!(language(code), "decided-ship", cells = "A1, C5", count = 2);
    assert_eq!(decided("sk"), "A1, C5 sú políčka lodí");
    assert_eq!(decided("cs"), "A1, C5 jsou políčka lodí");
    assert_eq!(decided("ru"), "A1, C5 — клетки кораблей");
    assert_eq!(decided("pl"), "A1, C5 to pola statków");
}

#[test]
fn surplus_ships_are_counted_against_the_rules() {
    let text =
        say!(language("en"), "fault-extra", kind = "K", extra = 2, wanted = 1, found = 3, at = "X");
    assert_eq!(
        text,
        "There are 2 ships too many: K. The rules ask for 1, and the drawing has 3, at X."
    );
}

#[test]
fn a_ship_has_its_gender() {
    let last = |code, kind| {
        in_space(code, |voice| {
            let kind = voice.kind_noun(kind);
            say!(voice.language, "step-only-place", kind = kind, fleet = 2, places = "A1")
        })
    };
    for (code, feminine, masculine) in [
        ("sk", "Posledná medzigalaktická raketa (4 políčka)", "Posledný vesmírny transportér (2"),
        ("ru", "Последняя межгалактическая ракета (4 клетки)", "Последний десантный транспорт (2"),
        ("de", "Die letzte Sternenrakete (4 Felder)", "Der letzte Raumtransporter (2"),
        ("pl", "Ostatnia rakieta międzygalaktyczna (4 pola)", "Ostatni transportowiec kosmiczny"),
    ] {
        assert!(last(code, ROCKET).starts_with(feminine), "{}", last(code, ROCKET));
        assert!(last(code, TRANSPORT).starts_with(masculine), "{}", last(code, TRANSPORT));
    }
}

#[test]
fn a_ship_and_a_line_take_their_cases() {
    let strike = |code, kind, line| {
        in_space(code, |voice| {
            let kind = voice.kind_noun(kind);
            say!(voice.language, "nudge-strike", kind = kind, line = voice.line(line))
        })
    };
    assert_eq!(
        strike("pl", ROCKET, COLUMN),
        "Wypróbuj każde położenie rakiety międzygalaktycznej (4 pola) i zobacz, co z tego wynika. \
         Zacznij od kolumny B."
    );
    assert_eq!(
        strike("cs", ROCKET, ROW),
        "Vyzkoušej pro mezigalaktickou raketu (4 políčka) každou polohu. \
         Nejdřív se podívej na řádek 4."
    );
    let holds = |code, line| {
        in_space(code, |voice| {
            say!(voice.language, "line-holds", line = voice.line(line), count = 2)
        })
    };
    assert_eq!([holds("cs", ROW), holds("cs", COLUMN)], ["2 v řádku 4", "2 ve sloupci B"]);
    assert_eq!([holds("ru", ROW), holds("pl", COLUMN)], ["2 в ряду 4", "2 w kolumnie B"]);
}

#[test]
fn a_name_without_forms_stands_as_it_is() {
    let file = "[[ships]]\nname = \"Orzeł\"\nlength = 2";
    let rules = Rules::from_toml(file).unwrap();
    let voice = Voice { language: language("pl"), rules: &rules, labels: &Labels::default() };
    let text = say!(voice.language, "clash-no-place", kind = voice.kind_noun(0), found = 0);
    assert_eq!(text, "nie ma miejsca dla Orzeł (2 pola)");
}

#[test]
fn the_referee_speaks_to_the_person_and_of_the_others() {
    let running = |code, name| {
        let language = language(code);
        say!(language, "referee-running", player = language.player(name))
    };
    assert_eq!(running("sk", "Ty"), "Hra sa neskončila. Na rade si ty.");
    assert_eq!(running("sk", "Eva"), "Hra sa neskončila. Na rade je Eva.");
    assert_eq!(running("cs", "Ty"), "Hra neskončila. Na řadě jsi ty.");
    assert_eq!(running("ru", "Ты"), "Игра не окончена. Твой ход.");
    assert_eq!(running("de", "Du"), "Das Spiel ist nicht zu Ende. Du bist am Zug.");
    assert_eq!(running("pl", "Ty"), "Gra się nie skończyła. Twoja kolej.");
    let heading = |code, name| {
        let language = language(code);
        say!(language, "play-fleet-of", player = language.player(name))
    };
    assert_eq!([heading("de", "Du"), heading("de", "Eva")], ["Deine Flotte", "Flotte: Eva"]);
    let english = language("en");
    let text = say!(english, "foul-turn", player = "Computer", due = english.player("You"));
    assert_eq!(text, "Computer shot when it was your turn.");
}

/// A past tense in the second person is masculine or feminine, and a pupil may be either.
#[test]
fn nobody_is_addressed_in_a_past_tense() {
    let endings = [
        ("sk", &["il si ", "al si ", "iel si "][..]),
        ("cs", &["l jsi ", "la jsi "]),
        ("ru", &["Попал", "ранил", "убил"]),
        ("pl", &["łeś ", "łaś "]),
    ];
    for (code, endings) in endings {
        let (spoken, _) = language(code).source().split_once("\nwords-").unwrap();
        for ending in endings {
            assert!(!spoken.contains(ending), "{code}: {ending}");
        }
    }
}

#[test]
fn errors_have_the_decimal_mark_and_the_levels_of_their_language() {
    let worded = |code, message| Wording::new(language(code)).message(&message);
    let small = || message!("note-small-cells", millimetres = "6.8");
    assert!(worded("en", small()).contains("6.8 mm"));
    assert!(worded("sk", small()).contains("6,8 mm"));
    let one_level = message!("note-roster-one-level", column = "B", level = Level::Master);
    assert!(worded("ru", one_level).ends_with("сложность «для мастеров»"));
}

#[test]
fn a_seed_is_a_variant() {
    let seed = |code| say!(language(code), "page-seed", seed = "7");
    assert_eq!(["sk", "cs", "ru"].map(seed), ["Variant 7", "Varianta 7", "Вариант 7"]);
}
