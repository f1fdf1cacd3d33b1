//! What a pupil gets back: kind words, and the next thing to do in their own grid.

use std::collections::HashSet;

use super::entry::Outcome;
use super::judged::Judged;
use super::marking::Marking;
use crate::app::hint::{Hint, HintReport};
use crate::app::{ExplainedStep, Settings};
use crate::board::{Cell, Mark};
use crate::print::{Card, ShownGrid};
use crate::words::{Language, Voice, say};

/// From this score on, an answer is nearly there.
const NEARLY: f64 = 0.75;
/// A slip names no more faults or wrong marks than this; a longer list would only discourage.
const MOST_FAULTS: usize = 4;
/// A hint of more characters than a step of an expert puzzle would not be read, or might not fit. The
/// slip then says only where to look.
const LONGEST_HINT: usize = 600;

/// The next thing to do, and the cells that it is about.
#[derive(Default)]
struct Advice {
    sentences: Vec<String>,
    cells: Vec<Cell>,
    /// Water that it builds on, and that the pupil has not marked.
    water: Vec<Cell>,
}

/// A slip for each grid that is decided. A page that was photographed twice gets one.
pub(super) fn slips<'a>(
    markings: impl Iterator<Item = &'a Marking>,
    settings: &Settings,
) -> impl Iterator<Item = Card> {
    let mut seen = HashSet::new();
    let is_new = move |marking: &&'a Marking| match (marking.pupil(), marking.decided()) {
        (Some(_), Some(judged)) => {
            seen.insert((marking.number(), marking.puzzle_code(), judged.own_marks()))
        }
        _ => true,
    };
    markings.filter(is_new).filter_map(move |marking| slip(marking, settings))
}

fn slip(marking: &Marking, settings: &Settings) -> Option<Card> {
    let judged = marking.decided()?;
    let mut paragraphs = vec![kind_words(marking, judged, settings.language)];
    let mut grid = None;
    if !judged.verdict.is_legal() {
        let advice = hint(judged, settings).unwrap_or_else(|| mending(judged, settings.language));
        paragraphs.extend(advice.sentences);
        let mut shown = ShownGrid { tinted: advice.cells, ..judged.shown() };
        for cell in advice.water {
            shown.marks[cell] = Mark::Water;
        }
        grid = Some(shown);
    }
    let name_line = marking.pictures().map(|pictures| pictures.name_line.clone());
    Some(Card {
        heading: match (marking.pupil(), marking.number_in_pack()) {
            (Some(pupil), Some(number)) => format!("{pupil} · {number}"),
            (Some(pupil), None) => pupil.to_owned(),
            (None, _) => marking.title(),
        },
        name_line: name_line.filter(|_| marking.pupil().is_none()),
        photo: None,
        grid,
        paragraphs,
    })
}

fn kind_words(marking: &Marking, judged: &Judged, language: &Language) -> String {
    let is_near = marking.score().is_some_and(|score| score >= NEARLY);
    let words = match Outcome::of(marking) {
        Outcome::Right => return say!(language, "slip-right"),
        Outcome::Legal => return say!(language, "slip-legal"),
        Outcome::NotBegun => return say!(language, "slip-not-begun"),
        Outcome::Illegal if judged.verdict.fleet.ships().is_empty() => {
            say!(language, "slip-no-fleet")
        }
        Outcome::Illegal => say!(language, "slip-illegal"),
        Outcome::Unfinished if is_near => say!(language, "slip-nearly-finished"),
        Outcome::Unfinished => say!(language, "slip-unfinished"),
        _ if is_near => say!(language, "slip-nearly"),
        _ => say!(language, "slip-wrong"),
    };
    match &judged.grade {
        // To shade much of the board is not to find its ships.
        Some(grade) if grade.cells.found > grade.cells.wrong.len() => {
            let found =
                say!(language, "slip-found", found = grade.cells.found, total = grade.ship_cells());
            format!("{words} {found}")
        }
        _ => words,
    }
}

/// `None` for a fleet, and where no step is certain or time runs out.
fn hint(judged: &Judged, settings: &Settings) -> Option<Advice> {
    let language = settings.language;
    let (mut report, water) = hint_past_plain_water(judged, settings)?;
    if report.sentence().chars().count() > LONGEST_HINT {
        report = report.into_nudge();
    }
    let mut sentences = Vec::new();
    if !water.is_empty() {
        sentences.push(say!(language, "slip-plain-water"));
    }
    let cells = match report.hint() {
        Hint::Done => return None,
        Hint::Wrong(cells) if cells.len() > MOST_FAULTS => {
            return Some(first_wrong_marks(&cells[..MOST_FAULTS], judged.voice(language)));
        }
        Hint::Wrong(cells) => cells.clone(),
        Hint::Nudge(nudge) => nudge.focus.clone(),
        Hint::Next(step) => [&step.ship[..], &step.water[..]].concat(),
    };
    sentences.push(say!(language, "slip-hint", hint = report.sentence()));
    Some(Advice { sentences, cells, water })
}

/// A pupil who finds ships and marks no water keeps the plainest water in their head, so a step
/// about it would teach nothing. This is the first other step, and the water that was passed over.
fn hint_past_plain_water(judged: &Judged, settings: &Settings) -> Option<(HintReport, Vec<Cell>)> {
    let deadline = settings.deadline();
    let has_found = judged.grade.as_ref().is_some_and(|grade| grade.cells.found > 0);
    let skips_water = has_found && judged.attempt.as_ref()?.marked_water.is_empty();
    let mut marks = judged.own_marks();
    let mut water = Vec::new();
    loop {
        let report = judged.hint_after(&marks, settings, deadline).ok()?;
        match report.hint() {
            Hint::Next(step) if skips_water && is_plain_water(step) => {
                for &cell in &step.water {
                    marks[cell] = Mark::Water;
                }
                water.extend(&step.water);
            }
            _ => return Some((report, water)),
        }
    }
}

/// Whether it finds only the water round a ship, or in a line or round a number that has all its
/// ships.
fn is_plain_water(step: &ExplainedStep) -> bool {
    const PLAIN: [&str; 6] =
        ["piece", "full-line", "diagonal", "longest", "full-number", "whole-ship"];
    PLAIN.contains(&step.technique) && step.ship.is_empty() && !step.water.is_empty()
}

fn first_wrong_marks(cells: &[Cell], voice: Voice) -> Advice {
    let language = voice.language;
    let look = say!(language, "hint-wrong", cells = voice.cells(cells), count = cells.len());
    let sentences = vec![say!(language, "slip-hint", hint = look), say!(language, "slip-more")];
    Advice { sentences, cells: cells.to_vec(), water: Vec::new() }
}

/// The first few faults.
fn mending(judged: &Judged, language: &Language) -> Advice {
    let mut advice = Advice::default();
    for (fault, sentence) in judged.verdict.faults.iter().zip(&judged.faults).take(MOST_FAULTS) {
        advice.sentences.push(sentence.clone());
        advice.cells.extend(fault.cells());
    }
    if judged.faults.len() > MOST_FAULTS {
        advice.sentences.push(say!(language, "slip-more"));
    }
    advice
}
