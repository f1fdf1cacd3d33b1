//! The shape of the source: it depends one way, each file is small and says what it is, and the
//! library knows nothing of the program around it.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use source::ModulePath;

/// The library's folders. Each may use only those before it.
const LAYERS: [&str; 16] = [
    "error", "limits", "workers", "board", "rules", "sat", "logic", "fleet", "puzzle", "game",
    "words", "formats", "screen", "print", "scan", "app",
];

/// The folders of `formats/`. Each may use only those before it.
const STAGES: [&str; 10] =
    ["text", "table", "workbook", "grid", "list", "exact", "foreign", "items", "readers", "write"];

const MOST_LINES: usize = 500;

fn is_in_library(path: &[String]) -> bool {
    !matches!(path.first().map(String::as_str), Some("cli" | "main"))
}

fn rank(order: &[&str], name: &str) -> usize {
    order.iter().position(|known| *known == name).unwrap_or_else(|| panic!("{name} has no rank"))
}

fn first_name(path: &str) -> &str {
    path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

#[test]
fn each_file_is_small_and_opens_with_its_job() {
    for (path, module) in source::MODULES.iter() {
        assert!(module.text.starts_with("//! "), "{path:?} does not say what it does");
        assert!(module.text.lines().count() <= MOST_LINES, "{path:?} is too long");
    }
}

#[test]
fn a_layer_uses_only_those_before_it() {
    let dependencies = source::dependencies();
    for (path, module) in source::product() {
        let Some(layer) = path.first().filter(|_| is_in_library(path)) else { continue };
        let imported = dependencies[path].iter().map(|used| used[0].as_str());
        // A path that is written out in the code needs no import.
        let code = module.code();
        let written_out = code.split("crate::").skip(1).filter(|rest| !rest.starts_with('{'));
        for used in imported.chain(written_out.map(first_name)) {
            // Anything else at the root is the public API, which is the last layer's.
            let used_rank = LAYERS.iter().position(|known| *known == used);
            let used_rank = used_rank.unwrap_or(LAYERS.len() - 1);
            assert!(used_rank <= rank(&LAYERS, layer), "{path:?} uses {used}");
        }
    }
}

#[test]
fn a_stage_of_reading_uses_only_those_before_it() {
    let stage = |path: &[String]| match path {
        [layer, stage, ..] if layer == "formats" => Some(rank(&STAGES, stage)),
        _ => None,
    };
    let mut stages_seen = BTreeSet::new();
    for (path, used) in source::dependencies() {
        let Some(own) = stage(&path) else { continue };
        stages_seen.insert(own);
        for other in used {
            assert!(stage(&other).is_none_or(|other| other <= own), "{path:?} uses {other:?}");
        }
    }
    assert_eq!(stages_seen.len(), STAGES.len());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let dependencies = source::dependencies();
    let path = |names: &str| names.split('/').map(str::to_owned).collect::<Vec<_>>();
    // This import goes through two files that only pass it on.
    assert!(dependencies[&path("app/referee")].contains(&path("words/language")));
    let circles: Vec<String> = dependencies
        .keys()
        .filter_map(|start| way_back(start, &dependencies))
        .map(|circle| circle.iter().map(|file| file.join("/")).collect::<Vec<_>>().join(" -> "))
        .collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

/// A shortest chain of imports that leads from a file back to itself.
fn way_back<'a>(
    start: &'a ModulePath,
    dependencies: &'a BTreeMap<ModulePath, BTreeSet<ModulePath>>,
) -> Option<Vec<&'a ModulePath>> {
    let mut chains = std::collections::VecDeque::from([vec![start]]);
    let mut reached = BTreeSet::new();
    while let Some(chain) = chains.pop_front() {
        for next in &dependencies[*chain.last()?] {
            let longer = [chain.clone(), vec![next]].concat();
            if next == start {
                return Some(longer);
            }
            if reached.insert(next) {
                chains.push_back(longer);
            }
        }
    }
    None
}

#[test]
fn only_the_program_touches_files_terminals_and_threads() {
    const WORLD: [&str; 12] = [
        "std::fs",
        "std::env",
        "std::process",
        "std::thread",
        "rayon",
        "clap::",
        "println!",
        "print!",
        "stdout()",
        "io::stderr",
        "stdin()",
        "rand::rng()",
    ];
    for (path, module) in source::product() {
        let code = module.code();
        for banned in WORLD.iter().filter(|_| is_in_library(path)) {
            assert!(!code.contains(banned), "{path:?} uses {banned}");
        }
    }
}

#[test]
fn in_the_library_only_a_deadline_reads_the_clock() {
    for (path, module) in source::product() {
        let reads_clock = module.code().contains("::now()");
        assert_eq!(reads_clock && is_in_library(path), path == &["limits"], "{path:?}");
    }
}

/// The first word of a text that looks like `--flag` or `-f`.
fn flag_in(text: &str) -> Option<&str> {
    text.split([' ', '\n', '"', '`', '(', ',', ';']).find(|word| {
        let is_long = word.strip_prefix("--").is_some_and(|name| {
            name.starts_with(|first: char| first.is_ascii_lowercase()) && name.len() > 1
        });
        is_long || ["-o", "-n"].contains(word)
    })
}

#[test]
fn no_string_of_the_library_names_a_flag() {
    assert_eq!(flag_in("\"try a bigger --size\""), Some("--size"));
    for (path, module) in source::product() {
        if is_in_library(path) {
            assert_eq!(flag_in(&module.code()), None, "{path:?}");
        }
    }
    let languages = Path::new(env!("CARGO_MANIFEST_DIR")).join("templates/lang");
    for entry in languages.read_dir().unwrap() {
        let file = entry.unwrap().path();
        assert_eq!(flag_in(&std::fs::read_to_string(&file).unwrap()), None, "{}", file.display());
    }
}
