//! `referee`: checks a finished or running game.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use crate::cli::input;
use crate::cli::options::{BatchOptions, ReadOptions, Setting};
use crate::cli::output::{Out, shown};
use crate::cli::status::{InFile, Outcome, Status};
use crate::game::{Violation, referee};
use crate::screen::{BAD, GOOD, paint};
use crate::words::{Voice, say};

/// Check a game: the fleets, the answers and the turns
#[derive(clap::Args)]
#[command(before_help = "Example:
  seabattle referee game.txt

Each move of a record names the shooter, the cell and the answer. A fleet may be left out:
  rules: mini
  fleet Red: A1-C1 A3-A4 E2 D5
  fleet Blue: A1-A3 C1-D1 E3 C5
  Red: A1 hit
  Red: B2 miss
  Blue: E2 sunk")]
pub struct Args {
    /// Game records [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

pub fn run(args: Args) -> Outcome {
    let Setting { reader, language } = &args.reading.setting()?;
    let (files, mut out) = (input::or_standard(args.files), Out::terminal(args.json));
    let status = args.batch.print(files.iter(), &mut out, |path| {
        let file = input::name_of(path);
        let record = input::open(path).and_then(|input| reader.record(input)).in_file(&file)?;
        let ruling = referee(&record, args.batch.time.start()).in_file(&file)?;
        let (voice, fair) = (Voice { language, rules: &record.rules, labels: &record.labels }, ruling.violations.is_empty());
        let name = |player: usize| record.players[player].name.as_str();
        let as_json = || {
            let violation = |found: &Violation| json!({ "player": name(found.player), "kind": found.foul.kind(), "line": found.line, "message": voice.violation(&record, found) });
            json!({ "fair": fair, "winner": ruling.winner.map(name), "finished": ruling.finished, "violations": ruling.violations.iter().map(violation).collect_vec() })
        };
        let as_text = || {
            let violations = ruling.violations.iter().map(|found| paint(BAD, say!(language, "referee-line", line = found.line, message = voice.violation(&record, found))));
            let end = match (ruling.winner, ruling.state.turns.due().filter(|_| !ruling.finished)) {
                (Some(winner), _) => say!(language, "referee-winner", player = name(winner)),
                (None, Some(bout)) => say!(language, "referee-running", player = name(bout.shooter)),
                (None, None) => say!(language, "referee-nobody"),
            };
            let title = (files.len() > 1).then(|| format!("{file}:"));
            title.into_iter().chain(violations).chain(fair.then(|| paint(GOOD, say!(language, "referee-fair")))).chain([end]).join("\n")
        };
        Ok((shown(args.json, as_json, as_text), Status::of(fair)))
    })?;
    out.finish().map(|()| status)
}
