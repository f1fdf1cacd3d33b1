//! `print`: saved puzzles onto pages.

use std::path::PathBuf;

use seabattle::booklet::deal;
use seabattle::read::RawBoard;
use seabattle::{ProperPuzzle, Settings, Workers};

use crate::cli::failure::Fallible;
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{BatchFlags, BookletFlags, ReadFlags};
use crate::cli::input;
use crate::cli::paths::{check_not_input, or_standard};
use crate::cli::status::Status;
use crate::cli::terminal::tell_notes;

/// Put saved puzzles onto pages
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle print puzzles.jsonl -o booklet.pdf
  seabattle print puzzles.jsonl --per-page 6 --no-key --title \"Week 12\" -o week.pdf
  seabattle print puzzle.txt --bare -o grid.svg")]
pub struct Args {
    /// Files of puzzles, ours or other programs'; or codes, ids or puzz.link addresses [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write: .pdf or .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    booklet: BookletFlags,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = args.reading.settings(args.batch.time)?;
    let files = or_standard(&args.files);
    let mut inputs = files.clone();
    inputs.extend(args.booklet.roster.iter().chain(args.reading.rule_file()).cloned());
    check_not_input(&args.output, &inputs)?;
    FileFormat::of(&args.output, &FileFormat::PAGES)?;
    args.booklet.check(&args.output, &inputs)?;
    let roster = args.booklet.read_roster()?;

    let threads = args.batch.threads();
    let mut puzzles = Vec::new();
    let mut status = Status::Yes;
    for proved in threads.map(input::puzzles(&files), |board| prove(&board?, &settings)) {
        match proved {
            Ok(proper) => {
                tell_notes(proper.puzzle().notes());
                puzzles.push(proper);
            }
            Err(failure) => status.include(failure.report()),
        }
        args.booklet.check_length(puzzles.len())?;
    }

    if let Some(roster) = &roster {
        let dealt = deal(puzzles, roster)?;
        tell_notes(&dealt.notes);
        puzzles = dealt.puzzles;
    }
    if !puzzles.is_empty() {
        args.booklet.write(puzzles, None, &args.output, &settings)?;
    }
    Ok(status)
}

fn prove(board: &RawBoard, settings: &Settings) -> Fallible<ProperPuzzle> {
    let proved = ProperPuzzle::prove(board.puzzle(settings)?, settings);
    Ok(proved.map_err(|error| error.in_input(board.title()))?)
}
