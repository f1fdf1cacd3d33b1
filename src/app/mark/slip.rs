//! What a pupil gets back: kind words, and the next thing to do in their own grid.

use std::collections::HashSet;

use super::entry::Outcome;
use super::judged::Judged;
use super::marking::Marking;
use crate::app::Settings;
use crate::app::hint::Hint;
use crate::board::Cell;
use crate::print::{Card, ShownGrid};
use crate::rules::{Fault, FaultKind};
use crate::words::{Language, say};

/// From this score on, an answer is nearly there.
const NEARLY: f64 = 0.75;
/// A slip names no more faults than this; a longer list would only discourage.
const MOST_FAULTS: usize = 4;

/// The next thing to do, and the cells that it is about.
#[derive(Default)]
struct Advice {
    sentences: Vec<String>,
    cells: Vec<Cell>,
}

/// A slip for each grid that is decided. A page that was photographed twice gets one.
pub(super) fn slips<'a>(
    markings: impl Iterator<Item = &'a Marking>,
    settings: &Settings,
) -> impl Iterator<Item = Card> {
    let mut seen = HashSet::new();
    let is_new = move |marking: &&Marking| match (marking.pupil(), marking.decided()) {
        (Some(_), Some(judged)) => seen.insert((marking.number(), judged.own_marks())),
        _ => true,
    };
    markings.filter(is_new).filter_map(|marking| slip(marking, settings))
}

fn slip(marking: &Marking, settings: &Settings) -> Option<Card> {
    let judged = marking.decided()?;
    let mut paragraphs = vec![kind_words(marking, judged, settings.language)];
    let mut grid = None;
    if !judged.verdict.is_legal() {
        let advice = hint(judged, settings).unwrap_or_else(|| mending(judged, settings.language));
        paragraphs.extend(advice.sentences);
        grid = Some(ShownGrid { tinted: advice.cells, ..judged.shown() });
    }
    let name_line = marking.pictures().map(|pictures| pictures.name_line.clone());
    Some(Card {
        heading: marking.pupil().map_or_else(|| marking.title(), str::to_owned),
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
    match judged.grade.as_ref().map(|grade| &grade.cells) {
        // To shade much of the board is not to find its ships.
        Some(cells) if cells.found > cells.wrong.len() => {
            let found = say!(language, "slip-found", found = cells.found, total = cells.to_find);
            format!("{words} {found}")
        }
        _ => words,
    }
}

/// `None` for a fleet, and where no step is certain or time runs out.
fn hint(judged: &Judged, settings: &Settings) -> Option<Advice> {
    let report = judged.hint(settings).ok()?;
    let mut sentences = Vec::new();
    let cells = match report.hint() {
        Hint::Done => return None,
        Hint::Wrong(cells) => cells.clone(),
        Hint::Next(step) => {
            // Who marks no water gets a step about water, even with a single cell to go. The few
            // lines that fall short then say more.
            let short_lines = faults_where(judged, |fault| fault.kind() == FaultKind::Tally);
            if step.ship.is_empty() && short_lines.len() <= MOST_FAULTS {
                sentences.extend(short_lines);
            }
            [&step.ship[..], &step.water[..]].concat()
        }
    };
    sentences.push(say!(settings.language, "slip-hint", hint = report.sentence()));
    Some(Advice { sentences, cells })
}

fn faults_where(judged: &Judged, test: impl Fn(&Fault) -> bool) -> Vec<String> {
    let faults = judged.verdict.faults.iter().zip(&judged.faults);
    faults.filter(|(fault, _)| test(fault)).map(|(_, sentence)| sentence.clone()).collect()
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
