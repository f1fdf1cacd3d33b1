//! `hint`: the next step, or the mark that is wrong.

use std::path::PathBuf;

use seabattle::hint::hint;
use seabattle::read::{self, RawBoard};
use seabattle::{Grid, Mark, Puzzle, Workers};

use crate::cli::failure::{Fallible, misuse};
use crate::cli::flags::{BatchFlags, ReadFlags};
use crate::cli::input;
use crate::cli::paths::is_standard;
use crate::cli::results::{Notation, Results, Worded};
use crate::cli::status::Status;

/// Give the next step of a puzzle
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle hint puzzle.txt
  seabattle hint marks.txt --puzzle CODE     from a pupil's marks: # ship, ~ water, . not yet")]
pub struct Args {
    /// A puzzle; or with --puzzle, the marks so far
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// The puzzle that the marks belong to: a file, a code or an address
    #[arg(long, value_name = "PUZZLE")]
    puzzle: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = args.reading.settings(args.batch.time)?;
    if args.puzzle.as_deref().is_some_and(is_standard) && is_standard(&args.file) {
        misuse!(
            "the puzzle and the marks cannot both come from standard input; name a file for one"
        );
    }
    let notation = Notation::of(args.json);
    let worded_hint = |board: &RawBoard, puzzle: &Puzzle, marks: &Grid<Mark>| -> Fallible<Worded> {
        let report =
            hint(puzzle, marks, &settings).map_err(|error| error.in_input(board.title()))?;
        Ok(notation.word(&report))
    };

    let threads = args.batch.threads();
    let mut results = Results::to_standard_output(notation);
    if let Some(puzzle) = input::puzzle(args.puzzle.as_deref(), &settings)? {
        let grids = input::items_or_failure(input::open(&args.file), |input| {
            read::marked_grids(input, &puzzle)
        });
        results.batch(threads.map(grids, |board| {
            let board = board?;
            let (marks, notes) = board.marks_and_notes(&puzzle, &settings)?;
            Ok(worded_hint(&board, &puzzle, &marks)?.with_notes(&notes))
        }))?;
    } else {
        let puzzles = input::puzzles(std::slice::from_ref(&args.file));
        results.batch(threads.map(puzzles, |board| {
            let board = board?;
            let puzzle = board.puzzle(&settings)?;
            Ok(worded_hint(&board, &puzzle, puzzle.givens())?.with_notes(puzzle.notes()))
        }))?;
    }
    results.finish()
}
