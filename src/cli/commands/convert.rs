//! `convert`: puzzles from one format to another.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use seabattle::Workers;
use seabattle::convert::{PuzzleFormat, convert};
use seabattle::read::RawBoard;

use crate::cli::failure::{Fallible, reject};
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{BatchFlags, ReadFlags};
use crate::cli::input;
use crate::cli::paths::{Inputs, Output, is_standard, or_standard};
use crate::cli::results::{Notation, Results};
use crate::cli::status::Status;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum FormatName {
    /// A grid with its tallies
    Text,
    /// One object a line
    Json,
    /// The short code that is printed under a puzzle
    Code,
    /// An address at which to play it in a browser
    Puzzlink,
    /// A game id of Boats, for Simon Tatham's puzzle collection
    Boats,
    /// The SAT model of one puzzle, with a key to its variables
    Dimacs,
}

impl From<FormatName> for PuzzleFormat {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Text => Self::Text,
            FormatName::Json => Self::Json,
            FormatName::Code => Self::Code,
            FormatName::Puzzlink => Self::Puzzlink,
            FormatName::Boats => Self::Boats,
            FormatName::Dimacs => Self::Dimacs,
        }
    }
}

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle convert puzzle.txt --to puzzlink
  seabattle convert puzzles.jsonl --to code -o codes.txt
  seabattle convert puzzle.txt --to dimacs -o puzzle.cnf")]
pub struct Args {
    /// Files of puzzles, ours or other programs'; or codes, ids or puzz.link addresses [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to write
    #[arg(long, ignore_case = true, value_name = "FORMAT")]
    to: FormatName,
    /// Write a file; one that ends in .json holds an array
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object a line, with the result under the format's name
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Args {
    fn notation(&self) -> Notation {
        Notation::of(self.json || self.to == FormatName::Json)
    }

    /// Whether the output is a plain DIMACS file, which has room for one puzzle.
    fn is_plain_dimacs(&self) -> bool {
        self.to == FormatName::Dimacs && !self.json
    }

    fn format_of(&self, path: &Path) -> Fallible<FileFormat> {
        let extension = path.extension().unwrap_or_default();
        if self.is_plain_dimacs() && (extension == "cnf" || extension == "dimacs") {
            return Ok(FileFormat::Text);
        }
        match self.notation() {
            Notation::Text => FileFormat::of(path, &[FileFormat::Text]),
            Notation::Json => FileFormat::of(path, &FileFormat::JSON),
        }
    }

    fn open_output(&self, files: &[PathBuf]) -> Fallible<Results> {
        let Some(path) = self.output.as_ref().filter(|path| !is_standard(path)) else {
            return Ok(Results::to_standard_output(self.notation()));
        };
        let output = Output::new(path, "-o");
        Inputs::new(files).and(self.reading.rule_file()).check_spared_by(&output)?;
        Results::to_file(&output, self.format_of(path)?)
    }
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = args.reading.settings(args.batch.time)?;
    let files = or_standard(&args.files);
    let mut results = args.open_output(&files)?;
    let work = |board: Fallible<RawBoard>| {
        let board = board?;
        let puzzle = board.puzzle(&settings)?;
        let converted = convert(&puzzle, args.to.into(), &settings);
        let converted = converted.map_err(|error| error.in_input(board.title()))?;
        Ok(args.notation().word(&converted).with_notes(puzzle.notes()))
    };
    if args.is_plain_dimacs() {
        let [file] = &files[..] else {
            reject!("cli-one-dimacs-puzzle");
        };
        results.batch(std::iter::once(work(input::only_puzzle(file))))?;
    } else {
        results.batch(args.batch.threads().map(input::puzzles(&files), work))?;
    }
    results.finish()
}
