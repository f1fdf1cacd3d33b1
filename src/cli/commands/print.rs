//! `print`: saved puzzles onto pages.

use std::path::PathBuf;

use itertools::Itertools;

use super::booklet::BookletOptions;
use crate::cli::input;
use crate::cli::options::{BatchOptions, ReadOptions};
use crate::cli::output::{Format, check_not_input, remark};
use crate::cli::pages::roster;
use crate::cli::status::{InFile, Outcome, Status, misuse};
use crate::error::Error;
use crate::print::PrintedPuzzle;
use crate::puzzle::{Puzzle, Solutions, Solver, grade, solve};

/// Put saved puzzles onto pages
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle print puzzles.jsonl -o booklet.pdf
  seabattle print puzzles.jsonl --per-page 6 --no-key --title \"Week 12\" -o week.pdf
  seabattle print puzzle.txt --bare -o grid.svg")]
pub struct Args {
    /// Files of puzzles, puzzle codes or puzz.link addresses [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write: .pdf or .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    booklet: BookletOptions,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

pub fn run(args: Args) -> Outcome {
    let setting = args.reading.setting()?;
    let files = input::or_standard(args.files);
    let inputs = files
        .iter()
        .chain(&args.booklet.roster)
        .chain(&args.reading.rules.rules)
        .cloned()
        .collect_vec();
    check_not_input(&args.output, &inputs)?;
    Format::of(&args.output, &Format::PAGES)?;
    args.booklet.check(&args.output, 1, &inputs)?;
    let pupils = roster(args.booklet.roster.as_ref())?;
    // The answer and the level are worked out afresh, so that what is printed is true.
    let prepare = |entry: input::Entry| {
        let (puzzle, deadline) =
            (entry.read(|item| setting.reader.puzzle(item))?, args.batch.time.start());
        let Solutions::Unique(solution) =
            solve(&puzzle.clues, Solver::Auto, deadline).in_file(entry.title())?
        else {
            return Err(Error::impossible("this puzzle does not have exactly one solution, so it is left out; `seabattle solve` says why")).in_file(entry.title());
        };
        let labels =
            setting.reader.labels(&puzzle.labels, puzzle.rules()).in_file(entry.title())?;
        Ok(PrintedPuzzle {
            puzzle: Puzzle { level: grade(&puzzle.clues, deadline).ok(), ..puzzle },
            solution,
            labels,
            number: 0,
            pupil: None,
        })
    };
    let (mut entries, mut status) = (Vec::new(), Status::Yes);
    args.batch.run(input::puzzles(&files), prepare, |result: Outcome<PrintedPuzzle>| {
        match result {
            Ok(entry) => entries.push(PrintedPuzzle { number: entries.len() + 1, ..entry }),
            Err(failure) => status = status.max(failure.report()),
        }
        args.booklet.check(&args.output, entries.len(), &[]).map(|()| true)
    })?;
    if let Some(pupils) = pupils {
        entries = entries
            .into_iter()
            .unique_by(|entry| crate::formats::to_code(&entry.puzzle.clues))
            .collect();
        if entries.len() < pupils.len() {
            misuse!(
                "the roster has {} pupils, but there are only {} different puzzles; give more",
                pupils.len(),
                entries.len()
            );
        } else if entries.len() > pupils.len() {
            remark(&format!(
                "note: {} puzzles are left over, as the roster has {} pupils\n",
                entries.len() - pupils.len(),
                pupils.len()
            ));
        }
        // Pupils who have a level choose first.
        let mut chosen = Vec::new();
        for (pupil, number) in
            pupils.into_iter().zip(1..).sorted_by_key(|(pupil, _)| pupil.level.is_none())
        {
            let Some(index) = entries
                .iter()
                .position(|entry| pupil.level.is_none() || entry.puzzle.level == pupil.level)
            else {
                misuse!(
                    "no puzzle is left at the level that the roster gives {}; give more, or use `seabattle generate --roster`",
                    pupil.name
                );
            };
            chosen.push(PrintedPuzzle { number, pupil: Some(pupil.name), ..entries.remove(index) });
        }
        entries = chosen.into_iter().sorted_by_key(|entry| entry.number).collect();
    }
    if !entries.is_empty() {
        args.booklet.print(&args.output, &entries, None, &setting)?;
    }
    Ok(status)
}
