//! `hint`: the next step, or the mark that is wrong.

use std::path::PathBuf;

use serde_json::json;

use super::solve::step_json;
use crate::board::{Grid, Mark};
use crate::cli::input;
use crate::cli::options::{BatchOptions, ReadOptions, Setting};
use crate::cli::output::{Out, shown};
use crate::cli::status::{InFile, Outcome, Status, misuse};
use crate::error::Error;
use crate::formats::{Wanted, cells_json};
use crate::puzzle::{Hint, Solutions, Solver, hint, solve};
use crate::screen;
use crate::words::{Voice, say};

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
    reading: ReadOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

pub fn run(args: Args) -> Outcome {
    let Setting { reader, language } = &args.reading.setting()?;
    if args.puzzle.as_deref().is_some_and(input::is_standard) && input::is_standard(&args.file) {
        misuse!(
            "the puzzle and the marks cannot both come from standard input; name a file for one"
        );
    }
    let given = args.puzzle.as_deref().map(|path| input::one_puzzle(path, reader)).transpose()?;
    let files = [args.file];
    let entries: Box<dyn Iterator<Item = input::Entry>> = match &given {
        Some(puzzle) => Box::new(input::entries_of(
            input::name_of(&files[0]),
            input::open(&files[0]),
            Wanted::drawings(puzzle.rules()),
        )),
        None => Box::new(input::puzzles(&files)),
    };
    let mut out = Out::terminal(args.json);
    let status = args.batch.print(entries, &mut out, |entry| {
        let puzzle = given.clone().map_or_else(|| entry.read(|item| reader.puzzle(item)), Ok)?;
        let (clues, deadline) = (&puzzle.clues, args.batch.time.start());
        let marks = if given.is_some() {
            entry.read(|item| reader.pupil_marks(item, clues.size()))?
        } else {
            clues.givens.clone()
        };
        let labels = reader.labels(&puzzle.labels, puzzle.rules())?;
        let voice = Voice { language, rules: puzzle.rules(), labels: &labels };
        let Solutions::Unique(solution) =
            solve(clues, Solver::Auto, deadline).in_file(entry.title())?
        else {
            return Err(Error::impossible(say!(language, "hint-improper"))).in_file(entry.title());
        };
        let mut board = Grid::from_fn(clues.size(), |cell| {
            if marks[cell] == Mark::Unknown { clues.givens[cell] } else { marks[cell] }
        });
        let (object, text, striking, status) = match hint(clues, &solution, &marks, deadline)
            .in_file(entry.title())?
        {
            Hint::Done => (
                json!({ "done": true, "text": say!(language, "hint-done") }),
                say!(language, "hint-done"),
                Vec::new(),
                Status::Yes,
            ),
            Hint::Wrong(cells) => {
                let text =
                    say!(language, "hint-wrong", cells = voice.cells(&cells), count = cells.len());
                (json!({ "wrong": cells_json(&cells), "text": text }), text, cells, Status::No)
            }
            Hint::Next(step) => {
                step.ship.iter().for_each(|&cell| board[cell] = Mark::Ship);
                step.water.iter().for_each(|&cell| board[cell] = Mark::Water);
                (
                    step_json(voice, clues, &step),
                    voice.step(clues, &step),
                    [step.ship, step.water].concat(),
                    Status::Yes,
                )
            }
        };
        Ok((
            shown(
                args.json,
                || object,
                || format!("{text}\n{}", screen::solution(clues, &board, &labels, &striking)),
            ),
            status,
        ))
    })?;
    out.finish().map(|()| status)
}
