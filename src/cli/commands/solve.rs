//! `solve`: the solution, or why there is not exactly one.

use std::path::PathBuf;

use clap::ValueEnum;
use seabattle::preflight::Preflight;
use seabattle::read::RawBoard;
use seabattle::solve::{SolveOptions, SolveReport, WorkedSolutions, solve};
use seabattle::{Settings, Solver, Workers};

use crate::cli::failure::{Fallible, reject};
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{BatchFlags, OutputFlags, PageFlags, ReadFlags, SideFile};
use crate::cli::input;
use crate::cli::paths::or_standard;
use crate::cli::results::{Notation, Results, Worded};
use crate::cli::speech::text;
use crate::cli::status::Status;
use crate::cli::terminal::{remark, tell_notes};

#[derive(Clone, Copy, Default, ValueEnum)]
enum SolverName {
    /// Deduction and a small search, then SAT
    #[default]
    Auto,
    /// The SAT model alone
    Sat,
}

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle solve puzzle.txt
  seabattle solve CODE                      with the code printed under a puzzle
  seabattle solve puzzle.txt --explain      step by step; add -o walk.pdf for diagrams

A typed puzzle has a tally after each row and under each column. In the grid, . is unknown,
~ water, o a one-cell ship, < > ^ v a ship's end, + its middle, and # any part of a ship:
  fleet: 3 2 1 1
  < . . . . 3
  . . . . . 1
  . . . . . 1
  . . . . . 1
  . . . . . 1
  3 1 1 ? 1")]
pub struct Args {
    /// Files of puzzles, ours or other programs'; or codes, ids or puzz.link addresses [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Give the level, and the steps that a person would take
    #[arg(long)]
    explain: bool,
    /// Do not look for the givens that would mend a puzzle, or for the clues that conflict
    #[arg(long)]
    brief: bool,
    /// How to solve
    #[arg(long, ignore_case = true, default_value = "auto")]
    engine: SolverName,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    pages: PageFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Args {
    fn options(&self) -> SolveOptions {
        let mut options = SolveOptions::default();
        options.solver = match self.engine {
            SolverName::Auto => Solver::Auto,
            SolverName::Sat => Solver::Sat,
        };
        options.explain = self.explain;
        options.diagnose = !self.brief;
        options
    }

    fn solve(
        &self,
        board: &RawBoard,
        notation: Notation,
        settings: &Settings,
    ) -> Fallible<(SolveReport, Worded)> {
        let puzzle = board.puzzle(settings)?;
        let report = solve(&puzzle, &self.options(), settings);
        let report = report.map_err(|error| error.in_input(board.title()))?;
        let is_one_of_several = board.number().is_some() || self.files.len() > 1;
        let heading = match puzzle.id() {
            Some(id) => format!("{id}: "),
            None if is_one_of_several => format!("{}: ", board.title()),
            None => String::new(),
        };
        let worded = notation.word_under(&heading, &report).with_notes(puzzle.notes());
        Ok((report, worded))
    }
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = args.reading.settings(args.batch.time)?;
    let files = or_standard(&args.files);
    let inputs = files.iter().chain(args.reading.rule_file());
    let (mut results, pages_file) = args.output.open(&FileFormat::PAGES_OR_RESULTS, inputs)?;
    if let Some(file) = pages_file {
        return solve_onto_pages(args, &files, results, file, &settings);
    }
    args.pages.refuse_without_pages()?;
    let notation = results.notation();
    let work = |board: Fallible<RawBoard>| {
        let (_, worded) = args.solve(&board?, notation, &settings)?;
        Ok(worded)
    };
    results.batch(args.batch.threads().map(input::puzzles(&files), work))?;
    results.finish()
}

/// Puts each explanation on pages. Text is printed only for the puzzles that have none.
fn solve_onto_pages(
    args: &Args,
    files: &[PathBuf],
    mut results: Results,
    file: SideFile,
    settings: &Settings,
) -> Fallible<Status> {
    if !args.explain {
        reject!("cli-pages-without-explain", flag = "--explain");
    }
    let writer = args.pages.writer(file, settings)?;
    let boards = checked_for_pages(files, &writer.preflight, settings)?;
    let notation = results.notation();
    let threads = args.batch.threads();
    let mut worked = WorkedSolutions::new(settings);
    for solved in threads.map(boards.into_iter(), |board| args.solve(&board?, notation, settings)) {
        match solved {
            Ok((report, worded)) => {
                let is_on_pages = worked.add(&report)?;
                if !is_on_pages || notation == Notation::Json {
                    results.worded(&worded)?;
                } else {
                    tell_notes(&worded.notes);
                }
            }
            Err(failure) => results.failure(&failure)?,
        }
    }
    let status = results.finish()?;

    match worked.lay_out(&writer.options) {
        Some(document) => writer.write(&document)?,
        None => remark(&text!("cli-no-pages")),
    }
    Ok(status)
}

/// Reads all the boards, and fails if their worked solutions could not be printed.
fn checked_for_pages(
    files: &[PathBuf],
    preflight: &Preflight,
    settings: &Settings,
) -> Fallible<Vec<Fallible<RawBoard>>> {
    let mut boards = Vec::new();
    let mut puzzles = 0;
    for board in input::puzzles(files) {
        if let Ok(board) = &board
            && let Ok(puzzle) = board.puzzle(settings)
        {
            preflight.worked_solution(&puzzle, puzzles)?;
            puzzles += 1;
        }
        boards.push(board);
    }
    Ok(boards)
}
