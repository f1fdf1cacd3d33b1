//! `verify`: is this fleet legal, or this puzzle's answer?

use std::path::PathBuf;

use seabattle::mark::{MarkOptions, Marker, Marking, ReportRow, Summary};
use seabattle::read::Roster;
use seabattle::{Report, Settings, Workers};

use crate::cli::failure::{Fallible, reject};
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{BatchFlags, OutputFlags, PageFlags, ReadFlags, RosterFlags, SettleFlags};
use crate::cli::handed_in::{self, Failed};
use crate::cli::input;
use crate::cli::paths::{is_standard, or_standard};
use crate::cli::report_file::ReportFile;
use crate::cli::results::{Notation, Results, Worded};
use crate::cli::speech::text;
use crate::cli::status::Status;
use crate::cli::terminal::{remark, tell_notes};

const FORMATS: [FileFormat; 7] = [
    FileFormat::Csv,
    FileFormat::Workbook,
    FileFormat::Pdf,
    FileFormat::Png,
    FileFormat::Text,
    FileFormat::JsonLines,
    FileFormat::JsonArray,
];

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle verify fleet.txt                    a grid in any marks, or a spreadsheet
  echo B1-E1 K1-K3 A8-A10 C4-C5 F6-G6 H10-I10 A4 G3 K8 D9 | seabattle verify
  seabattle verify photos --roster class.csv -o report.pdf     or marks.xlsx
  seabattle verify photos --settle \"7: E9=water, B2=ship\"     cells that were unsure or misread
  seabattle verify answer.txt --puzzle CODE     a score, and the wrong and missed cells")]
pub struct Args {
    /// Drawings, lists, spreadsheets, photos, scanned PDFs or folders [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Mark the drawings as answers to this puzzle: a file, a code or an address
    #[arg(long, value_name = "PUZZLE")]
    puzzle: Option<PathBuf>,
    /// The class list that the pages were printed with, to name each photo's pupil
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    roster_flags: RosterFlags,
    #[command(flatten)]
    settle: SettleFlags,
    /// Write -o FILE.csv for a spreadsheet: with scores, and the headings, separator and decimal comma of --lang
    #[arg(long)]
    local_csv: bool,
    /// In a batch, show each board as it was read, not one line for each
    #[arg(long, conflicts_with = "json")]
    boards: bool,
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
    fn open_outputs(&self, files: &[PathBuf], settings: &Settings) -> Fallible<Outputs> {
        let named = self.puzzle.iter().chain(&self.roster).chain(self.reading.rule_file());
        let inputs = files.iter().chain(named);
        if inputs.clone().filter(|path| is_standard(path)).count() > 1 {
            reject!("cli-standard-input-twice");
        }
        let (results, side_file) = self.output.open(&FORMATS, inputs)?;
        Ok(Outputs {
            results,
            report: ReportFile::open(side_file, self.local_csv, &self.pages, settings)?,
            summary: Summary::new(settings),
            has_marking: false,
            is_batch: false,
            shows_boards: self.boards,
        })
    }

    fn mark_options(&self, settings: &Settings) -> Fallible<MarkOptions> {
        let mut options = MarkOptions::default();
        options.roster = self.roster_flags.read(self.roster.as_deref())?;
        options.puzzle = input::puzzle(self.puzzle.as_deref(), settings)?;
        Ok(options)
    }
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = args.reading.settings(args.batch.time)?;
    let settlements = args.settle.read()?;
    let named = input::with_ships_joined(or_standard(&args.files));
    let files = input::with_folders_opened(named)?;
    let mut outputs = args.open_outputs(&files, &settings)?;
    let options = args.mark_options(&settings)?;
    let marker = Marker::new(&options, &settings)?;

    let mut submissions = handed_in::submissions(&files, &marker).peekable();
    let first = submissions.next();
    outputs.is_batch = submissions.peek().is_some();
    let threads = args.batch.threads();
    let submissions = first.into_iter().chain(submissions);
    let batch = threads.map(submissions, |submission| handed_in::mark(&submission?, &marker));
    for marked in handed_in::settled(batch, &settlements, &settings)? {
        match marked {
            Ok(markings) => outputs.add_markings(&markings)?,
            Err(failed) => outputs.add_failure(&failed)?,
        }
    }

    let notes = marker.notes(&outputs.summary);
    let status = outputs.finish(options.roster.as_ref())?;
    tell_notes(&notes);
    Ok(status)
}

/// Everywhere that markings go.
struct Outputs {
    results: Results,
    report: ReportFile,
    summary: Summary,
    has_marking: bool,
    /// Whether there are several grids, so that each needs its title.
    is_batch: bool,
    shows_boards: bool,
}

impl Outputs {
    /// The markings of one submission.
    fn add_markings(&mut self, markings: &[Marking]) -> Fallible<()> {
        self.has_marking = true;
        self.is_batch |= markings.len() > 1;
        for marking in markings {
            self.summary.add(marking);
            self.results.worded(&self.word(marking).with_notes(marking.notes()))?;
            self.report.add(ReportRow::Marked(marking))?;
        }
        Ok(())
    }

    fn word(&self, marking: &Marking) -> Worded {
        let notation = self.results.notation();
        let has_title = self.is_batch || marking.pupil().is_some();
        if !has_title || notation == Notation::Json {
            return notation.word(marking);
        }
        let shows_board = self.shows_boards || !self.is_batch;
        let body = if shows_board { marking.coloured_text() } else { marking.coloured_line() };
        let text = format!("{}: {body}", marking.title());
        Worded { text, conclusion: marking.conclusion(), notes: Vec::new() }
    }

    fn add_failure(&mut self, failed: &Failed) -> Fallible<()> {
        let Failed { title, failure } = failed;
        self.summary.add_failure(failure.kind());
        self.results.failure(failure)?;
        self.report.add(ReportRow::Failed { title, reason: &failure.message() })
    }

    fn finish(mut self, roster: Option<&Roster>) -> Fallible<Status> {
        if self.is_batch && self.results.notation() == Notation::Text {
            self.results.write(&format!("\n{}\n", self.summary.coloured_text()))?;
        }
        let status = self.results.finish()?;
        if self.has_marking {
            self.report.finish(roster)?;
        } else if !matches!(self.report, ReportFile::None) {
            remark(&text!("cli-no-report"));
        }
        Ok(status)
    }
}
