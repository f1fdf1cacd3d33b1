//! `verify`: is this fleet legal, or this puzzle's answer?

use std::path::{Path, PathBuf};

use seabattle::mark::{ClassReport, MarkOptions, Marker, Marking, ReportRow, Submission, Summary};
use seabattle::{Report, Settings, Workers};

use crate::cli::documents::PageWriter;
use crate::cli::failure::{Failure, Fallible, misuse};
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{BatchFlags, OutputFlags, PageFlags, ReadFlags, RosterFlags, SideFile};
use crate::cli::input;
use crate::cli::paths::{is_standard, name_of, or_standard};
use crate::cli::results::{Notation, Results, Worded};
use crate::cli::status::Status;
use crate::cli::terminal::{remark, tell_notes};
use crate::cli::whole_file::UnfinishedFile;

const FORMATS: [FileFormat; 5] = [
    FileFormat::Csv,
    FileFormat::Pdf,
    FileFormat::Text,
    FileFormat::JsonLines,
    FileFormat::JsonArray,
];

/// Check that drawn fleets are legal, typed or photographed
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle verify fleet.txt                    a grid in any marks, or a spreadsheet
  echo B1-E1 K1-K3 A8-A10 C4-C5 F6-G6 H10-I10 A4 G3 K8 D9 | seabattle verify
  seabattle verify photos --roster class.csv -o report.pdf
  seabattle verify answer.txt --puzzle CODE     is it that puzzle's answer?")]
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
            misuse!("standard input can be read only once; name a file for the others");
        }
        let (results, side_file) = self.output.open(&FORMATS, inputs)?;
        Ok(Outputs {
            results,
            report: ReportFile::open(side_file, &self.pages, settings)?,
            summary: Summary::new(settings),
            has_marking: false,
            is_batch: false,
            shows_boards: self.boards,
        })
    }

    fn marker(&self, settings: &Settings) -> Fallible<Marker> {
        let mut options = MarkOptions::default();
        options.roster = self.roster_flags.read(self.roster.as_deref())?;
        options.puzzle = input::puzzle(self.puzzle.as_deref(), settings)?;
        Ok(Marker::new(&options, settings)?)
    }
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = args.reading.settings(args.batch.time)?;
    let files = input::with_folders_opened(or_standard(&args.files))?;
    let mut outputs = args.open_outputs(&files, &settings)?;
    let marker = args.marker(&settings)?;

    let mut submissions = files.iter().flat_map(|path| submissions_in(path, &marker)).peekable();
    let first = submissions.next();
    outputs.is_batch = submissions.peek().is_some();
    let mark = |handed_in: Result<Submission, Failed>| {
        let submission = handed_in?;
        let failed =
            |error| Failed { title: submission.title().to_owned(), failure: Failure::Job(error) };
        marker.mark(&submission).map_err(failed)
    };
    let threads = args.batch.threads();
    for marked in threads.map(first.into_iter().chain(submissions), mark) {
        match marked {
            Ok(markings) => outputs.add_markings(&markings)?,
            Err(failed) => outputs.add_failure(&failed)?,
        }
    }

    let notes = marker.notes(&outputs.summary);
    let status = outputs.finish()?;
    tell_notes(&notes);
    Ok(status)
}

/// Something that could not be marked.
struct Failed {
    title: String,
    failure: Failure,
}

fn submissions_in(
    path: &Path,
    marker: &Marker,
) -> impl Iterator<Item = Result<Submission, Failed>> {
    input::items_or_failure(input::open(path), |input| marker.submissions(input))
        .map(|item| item.map_err(|failure| Failed { title: name_of(path), failure }))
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
        if !self.is_batch || notation == Notation::Json {
            return notation.word(marking);
        }
        let body =
            if self.shows_boards { marking.coloured_text() } else { marking.coloured_line() };
        let text = format!("{}: {body}", marking.title());
        Worded { text, conclusion: marking.conclusion(), notes: Vec::new() }
    }

    fn add_failure(&mut self, failed: &Failed) -> Fallible<()> {
        let Failed { title, failure } = failed;
        self.summary.add_failure(failure.kind());
        self.results.failure(failure)?;
        self.report.add(ReportRow::Failed { title, reason: &failure.message() })
    }

    fn finish(mut self) -> Fallible<Status> {
        if self.is_batch && self.results.notation() == Notation::Text {
            self.results.write(&format!("\n{}\n", self.summary.coloured_text()))?;
        }
        let status = self.results.finish()?;
        if self.has_marking {
            self.report.finish()?;
        } else if !matches!(self.report, ReportFile::None) {
            remark("No report was written, as nothing could be marked.");
        }
        Ok(status)
    }
}

/// The report that `-o` asks for.
enum ReportFile {
    None,
    Csv(UnfinishedFile),
    Pdf { report: ClassReport, writer: Box<PageWriter> },
}

impl ReportFile {
    fn open(file: Option<SideFile>, pages: &PageFlags, settings: &Settings) -> Fallible<Self> {
        let file = match file {
            Some(file) if file.format == FileFormat::Pdf => {
                let writer = Box::new(pages.writer(file, settings)?);
                return Ok(Self::Pdf { report: ClassReport::new(settings), writer });
            }
            other => other,
        };
        pages.refuse_without_pages()?;
        let Some(file) = file else { return Ok(Self::None) };
        let mut csv = UnfinishedFile::create(&file.output)?;
        csv.write(ReportRow::csv_header().as_bytes())?;
        Ok(Self::Csv(csv))
    }

    fn add(&mut self, row: ReportRow) -> Fallible<()> {
        match self {
            Self::None => Ok(()),
            Self::Csv(file) => file.write(row.csv().as_bytes()),
            Self::Pdf { report, .. } => Ok(report.add(row)?),
        }
    }

    fn finish(self) -> Fallible<()> {
        match self {
            Self::None => Ok(()),
            Self::Csv(file) => file.finish()?.keep(),
            Self::Pdf { report, writer } => match report.lay_out(&writer.options) {
                Some(document) => writer.write(&document),
                None => Ok(()),
            },
        }
    }
}
