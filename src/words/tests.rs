//! The language files against each other, and against the code that names their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use itertools::{Itertools, iproduct};

use super::{Controls, Language, Wording, say};
use crate::board::Labels;
use crate::error::{Error, Remedy, message};
use crate::logic::Level::{Expert, Hard, Medium};
use crate::rules::Rules;

/// The families of messages that the code names only by literal ids.
const LITERAL: [&str; 4] = ["error-", "note-", "remedy-", "cli-"];

/// A language as small as one can be, with a message that refers to one that it lacks.
const TINY: &str = "\
decimal-point = ·
page-title = Batalo
error-out-of-time = la tempo finiĝis
error-illegal-fleet = { verdict-illegal }!
note-small-cells = { DECIMAL($millimetres) } mm
";

/// Each message's id, and the variables that it uses.
fn messages(language: &Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut current = "";
    for line in language.source().lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if let Some((id, _)) = line.split_once(" =")
            && !line.starts_with(' ')
        {
            assert!(!messages.contains_key(id), "{language:?} has {id} twice");
            current = id;
        }
        let variables = line.split('$').skip(1).map(leading_name);
        messages.entry(current).or_default().extend(variables);
    }
    messages
}

fn leading_name(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_');
    &text[..end.unwrap_or(text.len())]
}

/// Whether its first line says so. Any other may leave out what it likes.
fn is_complete(language: &Language) -> bool {
    language.source().lines().next().is_some_and(|line| line.contains("complete"))
}

fn tiny() -> &'static Language {
    Box::leak(Box::new(Language::new("eo", TINY)))
}

/// Every source file under a folder, however deep.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            found.push((path, text));
        }
    }
    found
}

/// The text between the brackets of each call of a macro, such as `say!(`.
fn calls<'a>(source: &'a str, opening: &str) -> Vec<&'a str> {
    let mut found = Vec::new();
    for (start, _) in source.match_indices(opening) {
        let rest = &source[start + opening.len()..];
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        found.push(&rest[..end.unwrap_or(rest.len())]);
    }
    found
}

/// A place where the code names a message.
struct Use {
    file: PathBuf,
    id: String,
    /// The whole call, with its arguments.
    call: String,
}

/// Every use of a message by a literal id, outside the comments and this file.
fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for (file, source) in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        if file.ends_with("words/tests.rs") {
            continue;
        }
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
        for (opening, id_position) in [
            ("say!(", 1),
            ("noun!(", 1),
            ("message!(", 0),
            ("refuse!(", 0),
            ("text!(", 0),
            ("reject!(", 0),
        ] {
            for call in calls(&code, opening) {
                let id = call.split(',').nth(id_position).unwrap_or_default();
                // The id may be a choice between literals; one that is built by `format!` is not.
                for id in id.split('"').skip(1).step_by(2).filter(|id| !id.contains('{')) {
                    uses.push(Use { file: file.clone(), id: id.to_owned(), call: call.to_owned() });
                }
            }
        }
    }
    uses
}

#[test]
fn a_complete_language_has_every_message_but_the_lists_of_words() {
    let english = messages(Language::english());
    let complete = Language::all().iter().filter(|language| is_complete(language)).collect_vec();
    assert!(complete.len() > 1);
    for language in complete {
        let own = messages(language);
        let is_lacking = |id: &&&str| !own.contains_key(**id) && !id.starts_with("words-");
        let lacking = english.keys().filter(is_lacking).collect_vec();
        assert!(lacking.is_empty(), "{language:?} lacks {lacking:?}");
    }
}

#[test]
fn no_language_has_an_unknown_message_or_variable() {
    let english = messages(Language::english());
    for language in Language::all() {
        assert!(FluentResource::try_new(language.source().to_owned()).is_ok(), "{language:?}");
        for (id, variables) in &messages(language) {
            assert!(english.contains_key(id), "only {language:?} has {id}");
            assert!(variables.is_subset(&english[id]), "{language:?}: {id}");
        }
    }
}

#[test]
fn every_message_can_be_worded_with_any_count() {
    for (language, count) in iproduct!(Language::all(), [0, 1, 2, 5, 21]) {
        for (id, variables) in messages(language) {
            // A message that it refers to may count too.
            let names = variables.into_iter().chain(["count"]);
            let arguments = names.map(|name| (name, count)).collect();
            let text = language.format(id, None, &arguments);
            assert!(text.is_some(), "{language:?}: {id} with {count}");
        }
    }
}

#[test]
fn every_form_that_a_sentence_asks_for_is_one_that_the_language_has() {
    let mut asked = 0;
    for language in Language::all() {
        for call in calls(language.source(), "FORM(") {
            let form = call.split('"').nth(1).unwrap();
            assert!(language.source().contains(&format!(" .{form} =")), "{language:?}: {call}");
            asked += 1;
        }
    }
    assert!(asked > 0);
}

#[test]
fn every_built_in_rule_set_is_described_as_its_file_describes_it() {
    let slovak = Language::named("sk").unwrap();
    for rules in Rules::built_in() {
        assert_eq!(Language::english().about(rules), rules.about);
        assert_ne!(slovak.about(rules), rules.about, "{}", rules.name);
        let edited = Rules { about: "Our own".into(), ..rules.clone() };
        assert_eq!(slovak.about(&edited), "Our own");
    }
}

#[test]
fn a_tag_or_a_locale_picks_the_nearest_language() {
    let languages = ["en", "pt", "pt-BR", "de"].map(|code| Language::new(code, ""));
    let picked = |tag| Language::best_for(tag, &languages).map(Language::code);
    for (tag, code) in [
        ("DE", "de"),
        ("de_AT.UTF-8", "de"),
        ("de_DE@euro", "de"),
        ("pt-PT", "pt"),
        ("pt_br.utf8", "pt-BR"),
        ("C.UTF-8", "en"),
    ] {
        assert_eq!(picked(tag), Some(code), "{tag}");
    }
    assert_eq!(["", "den", "fr-DE"].map(picked), [None; 3]);
}

#[test]
fn a_tiny_language_has_its_own_words_and_english_for_the_rest() {
    let tiny = tiny();
    assert_eq!(say!(tiny, "page-title"), "Batalo");
    assert_eq!(say!(tiny, "note-small-cells", millimetres = "6.8"), "6·8 mm");
    assert_eq!(say!(tiny, "cells", count = 2), "2 cells");
    assert_eq!(
        say!(tiny, "error-illegal-fleet", count = 1, faults = "Oh."),
        "The fleet is not legal: 1 fault. Oh."
    );
    assert_eq!(tiny.labels().unchecked(), Labels::default());
}

#[test]
fn every_message_that_the_code_names_exists_and_is_given_its_variables() {
    let english = messages(Language::english());
    let uses = uses();
    for Use { file, id, call } in &uses {
        let Some(variables) = english.get(id.as_str()) else {
            panic!("{}: there is no message {id}", file.display());
        };
        // A remedy's control comes from the front end.
        for variable in variables.iter().filter(|&&variable| variable != "control") {
            let is_given = call.contains(&format!("{variable} ="));
            assert!(is_given, "{}: {id} needs {variable}", file.display());
        }
    }
    let folders = uses.iter().filter_map(|found| found.file.parent()).collect::<BTreeSet<_>>();
    assert!(folders.len() >= 5, "the scan reached only {folders:?}");
}

#[test]
fn every_error_and_note_in_the_language_file_is_used() {
    let used: BTreeSet<String> = uses().into_iter().map(|found| found.id).collect();
    let is_literal = |id: &&str| LITERAL.iter().any(|family| id.starts_with(family));
    for id in messages(Language::english()).into_keys().filter(is_literal) {
        assert!(used.contains(id), "nothing uses {id}");
    }
}

#[test]
fn plurals_follow_the_language() {
    let cells = |code, count: usize| say!(Language::named(code).unwrap(), "cells", count = count);
    assert_eq!(
        [1, 2, 5, 21].map(|count| cells("ru", count)),
        ["1 клетка", "2 клетки", "5 клеток", "21 клетка"]
    );
    assert_eq!([1, 4, 5].map(|count| cells("sk", count)), ["1 políčko", "4 políčka", "5 políčok"]);
}

#[test]
fn an_error_names_its_input_its_place_and_each_remedy() {
    let error = Error::undecided(message!("error-out-of-time"))
        .with_remedies([Remedy::MoreTime, Remedy::SmallerBoard, Remedy::LowerLevel])
        .at(3, Some(7), "")
        .in_input("week.txt");
    assert_eq!(
        error.to_string(),
        "week.txt: line 3, column 7: time ran out; \
         try a longer time limit, a smaller board or a lower level"
    );
    let with_a_dial = Wording::default().with_controls(Controls::new(|remedy| {
        (*remedy == Remedy::SmallerBoard).then_some("“Size”")
    }));
    assert!(with_a_dial.error(&error).contains("time limit, a smaller “Size” or a lower"));
}

#[test]
fn an_error_whose_cause_or_remedy_a_language_lacks_is_wholly_in_english() {
    let wording = Wording::new(tiny());
    let known = Error::undecided(message!("error-out-of-time"));
    assert_eq!(wording.error(&known), "la tempo finiĝis");
    for error in [known.with_remedy(Remedy::MoreTime), Error::input(message!("error-no-grid"))] {
        assert_eq!(wording.error(&error), error.to_string());
    }
}

#[test]
fn a_huge_number_from_the_input_is_not_rounded() {
    let huge = message!("list-more", count = usize::MAX);
    assert_eq!(Wording::default().message(&huge), format!("{} more", usize::MAX));
}

#[test]
fn patronymics_are_known_by_the_endings_in_a_language_file() {
    assert!(["Ильич", "Петровна", "Ильинична"].into_iter().all(super::is_patronymic));
    assert!(!["Иванова", "Smith", ""].into_iter().any(super::is_patronymic));
}

#[test]
fn a_level_may_be_cut_short() {
    for (text, level) in [("Medi.", Medium), ("stred.", Medium), ("труд.", Hard), ("Эксп", Expert)]
    {
        assert_eq!(super::level_named(text), Some(level), "{text}");
    }
}
