//! `print`: saved puzzles onto pages.

use std::path::PathBuf;

use seabattle::booklet::{by_effort, deal};
use seabattle::read::RawBoard;
use seabattle::{ProperPuzzle, Puzzle, Settings, Workers};

use crate::cli::failure::Fallible;
use crate::cli::flags::{BatchFlags, BookletFlags, ReadFlags, SideFile};
use crate::cli::input;
use crate::cli::paths::or_standard;
use crate::cli::speech::text;
use crate::cli::status::Status;
use crate::cli::terminal::{remark, tell_notes};

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle print puzzles.jsonl -o booklet.pdf
  seabattle print puzzles.jsonl --per-page 6 --no-key --title \"Week 12\" -o week.pdf
  seabattle print puzzles.jsonl --book --paper 6x9in --title \"Fleet Finder\" -o book.pdf
  seabattle print puzzle.txt --bare -o grid.svg")]
pub struct Args {
    /// Files of puzzles, ours or other programs'; or codes, ids or puzz.link addresses [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write: .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Sort the puzzles by level and effort, as a book always does
    #[arg(long)]
    sort: bool,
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
    let inputs = files.iter().chain(&args.booklet.roster).chain(args.reading.rule_file());
    let writer = args.booklet.writer(SideFile::of_pages(&args.output, inputs)?, &settings)?;
    let roster = args.booklet.read_roster()?;

    // All are read before any is proved, to see first whether they can be printed.
    let threads = args.batch.threads();
    let mut unproved = Vec::new();
    let mut status = Status::Yes;
    for read in threads.map(input::puzzles(&files), |board| Unproved::read(&board?, &settings)) {
        match read {
            Ok(puzzle) => unproved.push(puzzle),
            Err(failure) => status.include(failure.report()),
        }
        args.booklet.check_length(unproved.len())?;
    }
    let as_read = unproved.iter().map(|unproved| &unproved.puzzle);
    writer.preflight.booklet(as_read, &args.booklet.options(), roster.as_ref())?;
    if roster.is_none() && unproved.iter().any(|unproved| unproved.has_pupil) {
        remark(&text!("cli-note", message = text!("cli-names-not-printed", flag = "--roster")));
    }

    let mut puzzles = Vec::new();
    for proved in threads.map(unproved.into_iter(), |puzzle| puzzle.prove(&settings)) {
        match proved {
            Ok(proper) => {
                tell_notes(proper.puzzle().notes());
                puzzles.push(proper);
            }
            Err(failure) => status.include(failure.report()),
        }
    }

    if args.sort || args.booklet.book {
        puzzles = by_effort(puzzles, &settings, &threads);
    }
    if let Some(roster) = &roster {
        let dealt = deal(puzzles, roster)?;
        tell_notes(&dealt.notes);
        puzzles = dealt.puzzles;
    }
    if !puzzles.is_empty() {
        args.booklet.write(puzzles, None, &writer, &settings, &threads)?;
    }
    Ok(status)
}

/// A puzzle as it was read, and where from.
struct Unproved {
    puzzle: Puzzle,
    title: String,
    has_pupil: bool,
}

impl Unproved {
    fn read(board: &RawBoard, settings: &Settings) -> Fallible<Self> {
        Ok(Self {
            puzzle: board.puzzle(settings)?,
            title: board.title(),
            has_pupil: board.pupil().is_some(),
        })
    }

    fn prove(self, settings: &Settings) -> Fallible<ProperPuzzle> {
        let proved = ProperPuzzle::prove(self.puzzle, settings);
        Ok(proved.map_err(|error| error.in_input(&self.title))?)
    }
}
