//! `solve`: the solution, or why there is not exactly one.

use std::path::PathBuf;

use clap::ValueEnum;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::board::Fleet;
use crate::cli::input;
use crate::cli::options::{BatchOptions, ReadOptions, refuse_idle};
use crate::cli::output::{Format, OutputOptions, remark, shown};
use crate::cli::pages::{PageOptions, check_pages};
use crate::cli::status::{InFile, Outcome, Status};
use crate::error::Result;
use crate::formats::{cells_json, clues_json};
use crate::logic::{Level, Step, explain};
use crate::print::{Worked, walk};
use crate::puzzle::{Puzzle, Solutions, Solver, Trimmed, conflict, fix, solve};
use crate::rules::Clues;
use crate::screen::{self, BAD, DOUBT, GOOD, paint};
use crate::words::{Voice, say};

#[derive(Clone, Copy, Default, ValueEnum)]
enum Engine {
    /// Deduction and a small search, then SAT
    #[default]
    Auto,
    /// The SAT model alone
    Sat,
}

/// Solve puzzles, or say why there is not exactly one solution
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
    /// Files of puzzles, puzzle codes or puzz.link addresses [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Give the level, and the steps that a person would take
    #[arg(long)]
    explain: bool,
    /// Do not look for the givens that would mend a puzzle, or for the clues that conflict
    #[arg(long)]
    brief: bool,
    /// How to solve
    #[arg(long, default_value = "auto")]
    engine: Engine,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    reading: ReadOptions,
    #[command(flatten)]
    pages: PageOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

/// All that was found out about one puzzle.
struct Findings {
    /// `None` if time ran out.
    solutions: Option<Solutions>,
    /// The fix for several solutions, or the conflict for none.
    diagnosis: Option<Trimmed>,
    /// `Some(None)` if time ran out while they were being found.
    steps: Option<Option<Vec<Step>>>,
}

fn level_of(steps: &[Step]) -> Level {
    steps.iter().map(|step| step.reason.level()).max().unwrap_or(Level::Easy)
}

pub fn step_json(voice: Voice, clues: &Clues, step: &Step) -> Value {
    json!({ "technique": step.reason.technique(), "text": voice.step(clues, step), "ship": cells_json(&step.ship), "water": cells_json(&step.water), "focus": cells_json(&step.focus) })
}

impl Findings {
    fn of(clues: &Clues, args: &Args) -> Result<Self> {
        let deadline = args.batch.time.start();
        let solutions = deadline.allow(solve(
            clues,
            [Solver::Auto, Solver::Sat][args.engine as usize],
            deadline,
        ))?;
        let (diagnosis, steps) = match &solutions {
            Some(Solutions::Unique(solution)) => (
                None,
                args.explain
                    .then(|| deadline.allow(explain(clues, solution, deadline)))
                    .transpose()?,
            ),
            Some(Solutions::Multiple(first, second)) => {
                ((!args.brief).then(|| fix(clues, first, second, deadline)), None)
            }
            Some(Solutions::None) => ((!args.brief).then(|| conflict(clues, deadline)), None),
            None => (None, None),
        };
        Ok(Self { solutions, diagnosis, steps })
    }

    fn status(&self) -> Status {
        match (&self.solutions, &self.steps) {
            (None, _) | (_, Some(None)) => Status::Undecided,
            (Some(solutions), _) => Status::of(matches!(solutions, Solutions::Unique(_))),
        }
    }

    fn json(&self, puzzle: &Puzzle, voice: Voice) -> Value {
        let (status, first, second) = match &self.solutions {
            None => ("unknown", None, None),
            Some(Solutions::None) => ("none", None, None),
            Some(Solutions::Unique(only)) => ("unique", Some(only), None),
            Some(Solutions::Multiple(first, second)) => ("multiple", Some(first), Some(second)),
        };
        let rows = |fleet: &Fleet| fleet.marks().glyph_rows();
        let mut object = json!({ "id": puzzle.id, "status": status, "solution": first.map(rows) });
        second.into_iter().for_each(|second| object["other"] = rows(second).into());
        if let Some(Trimmed { clues, minimal }) = &self.diagnosis {
            match first {
                Some(_) => object["fix"] = clues.givens.glyph_rows().into(),
                None => object["conflict"] = clues_json(clues),
            }
            object["minimal"] = (*minimal).into();
        }
        if let Some(steps) = &self.steps {
            object["level"] = steps.as_ref().map(|steps| level_of(steps).name()).into();
            object["steps"] = steps
                .as_ref()
                .map(|steps| {
                    steps.iter().map(|step| step_json(voice, &puzzle.clues, step)).collect_vec()
                })
                .into();
        }
        object
    }

    fn text(&self, title: &str, clues: &Clues, voice: Voice) -> String {
        let language = voice.language;
        let board = |fleet: &Fleet, striking: &[_]| {
            screen::solution(clues, &clues.pieces_of(fleet), voice.labels, striking)
        };
        let mut lines = match &self.solutions {
            None => vec![paint(DOUBT, say!(language, "solve-unknown"))],
            Some(Solutions::Unique(only)) => {
                vec![paint(GOOD, say!(language, "solve-unique")), board(only, &[])]
            }
            Some(Solutions::None) => vec![paint(BAD, say!(language, "solve-none"))],
            Some(Solutions::Multiple(first, second)) => {
                let (one, other) = (first.marks(), second.marks());
                let differing =
                    clues.size().cells().filter(|&cell| one[cell] != other[cell]).collect_vec();
                let boards = [first, second].map(|fleet| board(fleet, &differing));
                vec![
                    paint(BAD, say!(language, "solve-multiple")),
                    if clues.size().width() <= 15 {
                        screen::side_by_side(&boards)
                    } else {
                        boards.join("\n")
                    },
                ]
            }
        };
        lines[0].insert_str(0, title);
        if let Some(Trimmed { clues: trimmed, minimal }) = &self.diagnosis {
            lines.push(if self.solutions == Some(Solutions::None) {
                voice.conflict(trimmed)
            } else {
                voice.fix(clues, trimmed)
            });
            lines.extend((!minimal).then(|| say!(language, "solve-untrimmed")));
        }
        match &self.steps {
            Some(Some(steps)) => {
                lines.push(say!(language, "solve-level", level = language.level(level_of(steps))));
                lines.extend(
                    steps
                        .iter()
                        .zip(1..)
                        .map(|(step, number)| format!("{number:>3}. {}", voice.step(clues, step))),
                );
            }
            Some(None) => lines.push(say!(language, "solve-unknown")),
            None => {}
        }
        lines.iter().map(|line| line.trim_end_matches('\n')).join("\n")
    }
}

pub fn run(mut args: Args) -> Outcome {
    let setting = args.reading.setting()?;
    let files = input::or_standard(std::mem::take(&mut args.files));
    let (mut out, pages) =
        args.output.open(&Format::ANY, files.iter().chain(&args.reading.rules.rules))?;
    match pages {
        None => args.pages.refuse(&[])?,
        Some(_) => refuse_idle(
            &[("a file of pages", !args.explain)],
            "without --explain; add it, or use `seabattle print` for the answers alone",
        )?,
    }
    let (json, wants_pages) = (out.is_json(), pages.is_some());
    let work = |entry: input::Entry| {
        let puzzle = entry.read(|item| setting.reader.puzzle(item))?;
        let labels =
            setting.reader.labels(&puzzle.labels, puzzle.rules()).in_file(entry.title())?;
        let (findings, voice) = (
            Findings::of(&puzzle.clues, &args).in_file(entry.title())?,
            Voice { language: setting.language, rules: puzzle.rules(), labels: &labels },
        );
        let title = || {
            puzzle
                .id
                .clone()
                .or((entry.number.is_some() || files.len() > 1).then(|| entry.title()))
                .map(|title| title + ": ")
                .unwrap_or_default()
        };
        let (text, status) = (
            shown(
                json,
                || findings.json(&puzzle, voice),
                || findings.text(&title(), &puzzle.clues, voice),
            ),
            findings.status(),
        );
        let worked = match (findings.solutions, findings.steps) {
            (Some(Solutions::Unique(solution)), Some(Some(steps))) if wants_pages => {
                Some(Worked { clues: puzzle.clues, solution, labels, steps })
            }
            _ => None,
        };
        Ok((text, status, worked))
    };
    let (mut worst, mut walks) = (Status::Yes, Vec::new());
    args.batch.run(input::puzzles(&files), work, |result: Outcome<_>| {
        worst = worst.max(match result {
            Err(failure) => out.failure(failure)?,
            Ok((text, status, worked)) => {
                if json || worked.is_none() {
                    out.item(&text)?;
                }
                walks.extend(worked);
                status
            }
        });
        check_pages(walks.len(), 1).map(|()| true)
    })?;
    out.finish()?;
    match pages {
        Some(_) if walks.is_empty() => {
            remark("No pages were written, as no puzzle has exactly one solution.\n")
        }
        Some((path, _)) => {
            let pages = std::cell::Cell::new(0);
            let printed = args.pages.press(setting.language)?.print(&path, |style, sink| {
                let counted = &mut |page| sink(page).inspect(|()| pages.set(pages.get() + 1));
                walks
                    .iter()
                    .try_for_each(|worked| walk(style, worked, false, pages.get() + 1, counted))
                    .map(|()| None)
            });
            printed?.keep()?;
        }
        None => {}
    }
    Ok(worst)
}
