//! `convert`: puzzles from one format to another.

use std::path::PathBuf;

use clap::ValueEnum;

use crate::cli::input;
use crate::cli::options::{BatchOptions, ReadOptions};
use crate::cli::output::{Format, Out, check_not_input, shown};
use crate::cli::status::{InFile, Outcome, Status, misuse};
use crate::formats::{puzzle_json, puzzle_text, to_code, to_link};
use crate::sat::dimacs;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Target {
    /// A grid with its tallies
    Text,
    /// One object a line
    Json,
    /// The short code that is printed under a puzzle
    Code,
    /// An address at which to play it in a browser
    Puzzlink,
    /// The SAT model of one puzzle, with a key to its variables
    Dimacs,
}

/// Write puzzles in another format
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle convert puzzle.txt --to puzzlink
  seabattle convert puzzles.jsonl --to code -o codes.txt
  seabattle convert puzzle.txt --to dimacs -o puzzle.cnf")]
pub struct Args {
    /// Files of puzzles, puzzle codes or puzz.link addresses [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    /// Write a file; one that ends in .json holds an array
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object a line, with the result under the format's name
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

pub fn run(args: Args) -> Outcome {
    let setting = args.reading.setting()?;
    let (files, json) = (input::or_standard(args.files), args.json || args.to == Target::Json);
    let mut out = match args.output.as_ref().filter(|path| !input::is_standard(path)) {
        None => Out::terminal(json),
        Some(path) => {
            check_not_input(path, files.iter().chain(&args.reading.rules.rules))?;
            let is_cnf = args.to == Target::Dimacs
                && !json
                && path
                    .extension()
                    .is_some_and(|extension| extension == "cnf" || extension == "dimacs");
            Out::file(
                path,
                if is_cnf {
                    Format::Text
                } else {
                    Format::of(path, if json { &Format::DATA[1..] } else { &Format::DATA[..1] })?
                },
            )?
        }
    };
    let is_single = args.to == Target::Dimacs && !json;
    let entries = input::puzzles(&files);
    let entries: Box<dyn Iterator<Item = input::Entry>> = match files.len() {
        2.. if is_single => misuse!("a DIMACS file holds one puzzle; convert them one at a time"),
        _ if is_single => Box::new(std::iter::once(input::only(entries)?)),
        _ => Box::new(entries),
    };
    let status = args.batch.print(entries, &mut out, |entry| {
        let puzzle = entry.read(|item| setting.reader.puzzle(item))?;
        let labels = || setting.reader.labels(&puzzle.labels, puzzle.rules());
        let (key, text) = match args.to {
            Target::Json => return Ok((puzzle_json(&puzzle, None).to_string(), Status::Yes)),
            Target::Text => ("text", labels().map(|labels| puzzle_text(&puzzle, &labels))),
            Target::Code => ("code", Ok(to_code(&puzzle.clues))),
            Target::Puzzlink => ("puzzlink", to_link(&puzzle.clues)),
            Target::Dimacs => ("dimacs", labels().map(|labels| dimacs(&puzzle.clues, &labels))),
        };
        let text = text.in_file(entry.title())?;
        Ok((
            shown(json, || serde_json::json!({ "id": puzzle.id, key: text }), || text.clone()),
            Status::Yes,
        ))
    })?;
    out.finish().map(|()| status)
}
