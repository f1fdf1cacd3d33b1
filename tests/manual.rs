//! Runs the manual's examples: every `console` block of the README and of `docs/`.
//!
//! `$ cat FILE` makes that file from the lines below it. `$ seabattle …` must print the lines
//! below it, in order. It must end with status 0, or with 1 where those lines show a "no".

// Some of the examples read photos.
#![cfg(feature = "photos")]

mod common;

use std::path::{Path, PathBuf};

use common::{Desk, Run, in_project};

/// Words by which the output of an example shows that the answer is "no".
const NO: [&str; 7] = [
    "is not legal",
    "is not right",
    "Not legal: 2.",
    "Right: 0.",
    "No solution",
    "More than one solution",
    "but the truth is",
];

/// One command of a `console` block, and the lines below it.
struct Example<'a> {
    line: &'a str,
    shown: &'a str,
}

impl Example<'_> {
    fn status(&self) -> i32 {
        if NO.iter().any(|words| self.shown.contains(words)) { 1 } else { 0 }
    }

    /// The first line that is shown and was not printed in its turn.
    fn missing_line(&self, run: &Run) -> Option<&str> {
        let mut printed = run.out.lines().chain(run.err.lines()).map(str::trim);
        for shown in self.shown.lines().map(str::trim) {
            if shown.is_empty() || shown == "…" {
                continue;
            }
            if !printed.any(|line| line == shown) {
                return Some(shown);
            }
        }
        None
    }

    fn check(&self, desk: &Desk, page: &Path) {
        let arguments = self.line.strip_prefix("seabattle ").unwrap();
        let run = match arguments.split_once(" > ") {
            Some((arguments, file)) => {
                let run = desk.run(arguments);
                desk.write(file, &run.out);
                run
            }
            None => desk.run(arguments),
        };
        let context = format!("{}: {}\n{}{}", page.display(), self.line, run.out, run.err);
        assert_eq!(run.status, self.status(), "{context}");
        assert_eq!(self.missing_line(&run), None, "{context}");
    }
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![in_project("README.md")];
    for entry in in_project("docs").read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

fn examples(text: &str) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for rest in text.split("```console").skip(1) {
        let (block, _) = rest.split_once("```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            examples.push(Example { line, shown });
        }
    }
    examples
}

#[test]
fn every_example_does_what_it_shows() {
    let mut commands = 0;
    for page in pages() {
        let desk = Desk::new();
        let text = std::fs::read_to_string(&page).unwrap().replace('\r', "");
        for example in examples(&text) {
            if let Some(name) = example.line.strip_prefix("cat ") {
                desk.write(name, example.shown);
            } else {
                example.check(&desk, &page);
                commands += 1;
            }
        }
    }
    assert!(commands > 25, "only {commands} examples were found");
}
