//! `verify`: is this fleet legal, or this puzzle's answer?

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::marking::{Marking, csv_row};
use super::photos;
use crate::cli::input::{self, Entry};
use crate::cli::options::{BatchOptions, ReadOptions, refuse_idle};
use crate::cli::output::{Draft, Format, OutputOptions, remark};
use crate::cli::pages::{PageOptions, check_pages, roster};
use crate::cli::status::{Failure, InFile, Outcome, Status, misuse};
use crate::error::Error;
use crate::formats::Wanted;
use crate::print::report;
use crate::rules::Choice;
use crate::words::say;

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
    /// In a batch, show each board as it was read, not one line for each
    #[arg(long, conflicts_with = "json")]
    boards: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    pages: PageOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

enum Job {
    Typed(Entry),
    Photo(String, photos::Page),
}

/// The files of a folder in the order of their names, less the hidden ones; else the path itself.
fn expanded(path: PathBuf) -> Outcome<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path]);
    }
    let listing = path
        .read_dir()
        .map_err(|error| Error::input(format!("cannot be opened: {error}")))
        .in_file(path.display())?;
    let is_shown = |file: &PathBuf| {
        file.file_name().map(|name| name.to_string_lossy()).is_some_and(|name| {
            !name.starts_with('.') && !["Thumbs.db", "desktop.ini"].contains(&&*name)
        })
    };
    let files = listing
        .flatten()
        .map(|entry| entry.path())
        .filter(|file| file.is_file() && is_shown(file))
        .sorted()
        .collect_vec();
    if files.is_empty() {
        misuse!("{}: there is no file in this folder", path.display());
    }
    Ok(files)
}

fn jobs_of(path: &Path, wanted: Wanted) -> Box<dyn Iterator<Item = Job>> {
    let (name, mut magic) = (input::name_of(path), Vec::new());
    let file = input::open(path).and_then(|mut file| {
        match file.by_ref().take(12).read_to_end(&mut magic) {
            Ok(_) => Ok(Box::new(Cursor::new(magic.clone()).chain(file)) as Box<dyn Read>),
            Err(error) => Err(Error::input(format!("cannot be read: {error}"))),
        }
    });
    if !photos::is_picture(&magic) {
        return Box::new(input::entries_of(name, file, wanted).map(Job::Typed));
    }
    match file.and_then(photos::pages) {
        Ok(pages) => Box::new(pages.into_iter().map(move |page| {
            Job::Photo(
                page.number.map_or_else(|| name.to_string(), |number| format!("{name} p.{number}")),
                page,
            )
        })),
        Err(error) => Box::new(std::iter::once(Job::Typed(Entry {
            file: name,
            number: None,
            item: Err(error),
        }))),
    }
}

pub fn run(args: Args) -> Outcome {
    let mut setting = args.reading.setting()?;
    let files: Vec<PathBuf> =
        input::or_standard(args.files).into_iter().map(expanded).flatten_ok().try_collect()?;
    let inputs =
        files.iter().chain(&args.puzzle).chain(&args.roster).chain(&args.reading.rules.rules);
    if inputs.clone().filter(|path| input::is_standard(path)).count() > 1 {
        misuse!("standard input can be read only once; name a file for the others");
    }
    let (mut out, file) =
        args.output.open(&[&[Format::Csv, Format::Pdf], &Format::DATA[..]].concat(), inputs)?;
    let is_pdf = file.as_ref().is_some_and(|(_, format)| *format == Format::Pdf);
    let press = if is_pdf {
        Some(args.pages.press(setting.language)?)
    } else {
        args.pages.refuse(&[]).map(|()| None)?
    };
    let mut csv =
        file.as_ref().filter(|_| !is_pdf).map(|(path, _)| Draft::new(path)).transpose()?;
    // The byte order mark makes spreadsheets read the names as UTF-8.
    csv.iter_mut().try_for_each(|csv| {
        csv.write(&[b"\xef\xbb\xbf", &csv_row(&Marking::COLUMNS)[..]].concat())
    })?;
    let pupils = roster(args.roster.as_ref())?;
    let puzzle =
        args.puzzle.as_deref().map(|path| input::one_puzzle(path, &setting.reader)).transpose()?;
    if let Some(puzzle) = &puzzle {
        setting.reader.choice = Choice::exactly(puzzle.rules());
        setting.reader.labels = puzzle.labels.or(&setting.reader.labels);
    }
    let (clues, language, wanted) =
        (puzzle.as_ref().map(|puzzle| &puzzle.clues), setting.language, setting.reader.drawings()?);
    let work = |job: Job| -> (String, Outcome<Vec<Marking>>) {
        match job {
            Job::Photo(name, page) => {
                (name.clone(), page.mark(&setting, clues, args.batch.time).in_file(name))
            }
            Job::Typed(entry) => {
                let mark = |item: &_| {
                    Marking::of(
                        &setting.reader.drawing(item)?,
                        clues,
                        language,
                        args.batch.time.start(),
                    )
                };
                (entry.title(), entry.read(mark).map(|marking| vec![marking]))
            }
        }
    };
    let mut jobs = files.iter().flat_map(|path| jobs_of(path, wanted)).peekable();
    let first = jobs.next();
    let (mut is_batch, mut counts, mut marked, mut any_photo) =
        (jobs.peek().is_some(), [0usize; 4], Vec::new(), false);
    let take = |(source, markings): (String, Outcome<Vec<Marking>>)| {
        let failed = markings.as_ref().err().map(Failure::message);
        let markings = markings.or_else(|failure| {
            out.failure(failure).map(|status| counts[status as usize] += 1).map(|()| Vec::new())
        })?;
        is_batch |= markings.len() > 1;
        for marking in markings
            .into_iter()
            .chain(failed.clone().map(|headline| Marking { headline, ..Marking::default() }))
        {
            let pupil = marking
                .number
                .zip(pupils.as_ref())
                .and_then(|(number, pupils)| pupils.get(number - 1))
                .map(|pupil| pupil.name.clone());
            let marking = Marking { source: source.clone(), pupil, ..marking };
            let mut row = marking.row();
            any_photo |= marking.unsure.is_some();
            if failed.is_some() {
                "error".clone_into(&mut row[3]);
            } else {
                counts[marking.status() as usize] += 1;
                out.item(&if out.is_json() {
                    marking.json().to_string()
                } else if is_batch && !args.boards {
                    marking.line()
                } else {
                    marking.text(language, is_batch)
                })?;
            }
            csv.iter_mut().try_for_each(|csv| csv.write(&csv_row(&row)))?;
            marked.extend(is_pdf.then(|| marking.marked()));
        }
        check_pages(marked.len(), 4).map(|()| true)
    };
    args.batch.run(first.into_iter().chain(jobs), work, take)?;
    let [legal, illegal, undecided, bad] = counts;
    if is_batch && !out.is_json() {
        out.text(&format!(
            "\n{}\n",
            say!(
                language,
                "verdict-summary",
                legal = legal,
                illegal = illegal,
                undecided = undecided,
                bad = bad
            )
        ))?;
    }
    out.finish()?;
    csv.map_or(Ok(()), |csv| csv.close()?.keep())?;
    if let Some((press, (path, _))) = press.zip(file) {
        press.print(&path, |style, sink| report(style, &marked, sink).map(|()| None))?.keep()?;
    }
    if let Err(failure) = refuse_idle(
        &[("--roster", pupils.is_some() && !any_photo)],
        "on typed fleets, which are named by their files",
    ) {
        remark(&format!("note: {}\n", failure.message()));
    }
    Ok([Status::Bad, Status::Undecided, Status::No]
        .into_iter()
        .find(|&status| counts[status as usize] > 0)
        .unwrap_or(Status::Yes))
}
