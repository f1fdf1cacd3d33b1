//! `hint`: the next step, or the mark that is wrong.

use std::path::PathBuf;

use seabattle::hint::hint;
use seabattle::mark::{MarkOptions, Marker, Marking};
use seabattle::read::{self, Input, RawBoard};
use seabattle::{Grid, Mark, Puzzle, Settings, Workers};

use crate::cli::failure::{Fallible, reject};
use crate::cli::flags::{BatchFlags, ReadFlags, SettleFlags};
use crate::cli::paths::is_standard;
use crate::cli::results::{Notation, Results, Worded};
use crate::cli::status::Status;
use crate::cli::{handed_in, input};

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle hint puzzle.txt
  seabattle hint puzzle.txt --nudge          only where to look
  seabattle hint photo.jpg                   for each puzzle of a page that a pupil has begun
  seabattle hint marks.txt --puzzle CODE     from a pupil's marks: # ship, ~ water, . not yet")]
pub struct Args {
    /// A puzzle, a photo or a scan; or with --puzzle, the marks so far
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// The puzzle that the marks belong to: a file, a code or an address
    #[arg(long, value_name = "PUZZLE")]
    puzzle: Option<PathBuf>,
    /// Say only where to look, and give no cell away
    #[arg(long)]
    nudge: bool,
    #[command(flatten)]
    settle: SettleFlags,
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
        reject!("cli-both-from-standard-input");
    }
    let puzzle = input::puzzle(args.puzzle.as_deref(), &settings)?;
    let opened = if puzzle.is_some() {
        input::open_drawings(&args.file)
    } else {
        input::open_puzzles(&args.file)
    };
    let mut results = Results::to_standard_output(Notation::of(args.json));
    match opened {
        Ok(mut input) => match input.is_picture() {
            Ok(true) => args.hint_photos(input, puzzle, &settings, &mut results)?,
            Ok(false) => args.hint_typed(input, puzzle, &settings, &mut results)?,
            Err(error) => results.failure(&error.into())?,
        },
        Err(failure) => results.failure(&failure)?,
    }
    results.finish()
}

impl Args {
    fn hint_typed(
        &self,
        input: Input<'_>,
        puzzle: Option<Puzzle>,
        settings: &Settings,
        results: &mut Results,
    ) -> Fallible<()> {
        self.settle.refuse_without_photo()?;
        let notation = results.notation();
        let worded = |board: &RawBoard, puzzle: &Puzzle, marks: &Grid<Mark>| -> Fallible<Worded> {
            let report =
                hint(puzzle, marks, settings).map_err(|error| error.in_input(board.title()))?;
            let report = if self.nudge { report.into_nudge() } else { report };
            Ok(notation.word(&report))
        };
        let threads = self.batch.threads();
        match puzzle {
            Some(puzzle) => {
                results.batch(threads.map(read::marked_grids(input, &puzzle), |board| {
                    let (marks, notes) = board.marks_and_notes(&puzzle, settings)?;
                    Ok(worded(&board, &puzzle, &marks)?.with_notes(&notes))
                }))
            }
            None => results.batch(threads.map(read::puzzles(input), |board| {
                let puzzle = board.puzzle(settings)?;
                Ok(worded(&board, &puzzle, puzzle.givens())?.with_notes(puzzle.notes()))
            })),
        }
    }

    fn hint_photos(
        &self,
        input: Input<'_>,
        puzzle: Option<Puzzle>,
        settings: &Settings,
        results: &mut Results,
    ) -> Fallible<()> {
        let settlements = self.settle.read()?;
        let mut options = MarkOptions::default();
        options.puzzle = puzzle;
        let marker = Marker::new(&options, settings)?;
        let notation = results.notation();
        let worded = |marking: &Marking| -> Fallible<Worded> {
            let hint = marking.hint(settings)?;
            let hint = if self.nudge { hint.into_nudge() } else { hint };
            Ok(notation.word_under(&format!("{}: ", marking.title()), &hint))
        };
        let threads = self.batch.threads();
        let pages = threads.map(marker.submissions(input), |page| handed_in::mark(&page, &marker));
        for page in handed_in::settled(pages, &settlements, settings)? {
            match page {
                Ok(markings) => results.batch(markings.iter().map(worded))?,
                Err(failed) => results.failure(&failed.failure)?,
            }
        }
        Ok(())
    }
}
