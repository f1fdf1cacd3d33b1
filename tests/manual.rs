//! Runs the manual's examples: every `console` block of the README and of `docs/`.
//!
//! `$ cat FILE` makes that file from the lines below it. `$ seabattle …` must print the lines
//! below it, in order, and must not end in a usage error.

mod common;

use common::{Desk, in_project};

#[test]
fn every_example_does_what_it_shows() {
    let docs = in_project("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in docs
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([in_project("README.md")])
    {
        let (desk, text) = (Desk::new(), std::fs::read_to_string(&page).unwrap().replace('\r', ""));
        for block in text.split("```console").skip(1).filter_map(|rest| rest.split("```").next()) {
            for example in block.split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                if let Some(name) = line.strip_prefix("cat ") {
                    desk.write(name, shown);
                    continue;
                }
                let line = line.strip_prefix("seabattle ").unwrap();
                let (line, saved) =
                    line.split_once(" > ").map_or((line, None), |(line, name)| (line, Some(name)));
                let run = desk.run(line);
                saved.into_iter().for_each(|name| desk.write(name, &run.out));
                let mut printed = run.out.lines().chain(run.err.lines()).map(str::trim);
                let shows = shown
                    .lines()
                    .map(str::trim)
                    .filter(|line| !line.is_empty() && *line != "…")
                    .all(|line| printed.any(|own| own == line));
                assert!(
                    shows && run.status != 2,
                    "{}: {line}\n{}{}",
                    page.display(),
                    run.out,
                    run.err
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 25);
}
