//! Finds what stands around a board on a sheet, so that merging and colours count only inside it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use itertools::Itertools;

use super::sheet::{Sheet, Spot};
use crate::formats::table::Token;
use crate::formats::text::whole_number;

/// So many labels or tallies side by side are no accident.
const SHORTEST_RUN: usize = 4;
/// Letters may skip a few, as from I to K, or from И to К and from Е to Ж.
const LONGEST_STEP: u32 = 2;

/// The labels, tallies and words of a sheet.
pub struct Frame {
    /// The cells that hold them.
    pub spots: BTreeSet<Spot>,
    /// The rows that have labels or tallies, if any do; and the same for the columns.
    pub rows: Option<Range<usize>>,
    pub cols: Option<Range<usize>>,
    pub has_tallies: bool,
}

/// Cells that follow each other along one row or column.
struct Run {
    line: usize,
    along: Range<usize>,
}

impl Frame {
    pub fn of(sheet: &Sheet) -> Self {
        let by_rows: Texts = sheet.texts.iter().map(|(&spot, text)| (spot, &**text)).collect();
        let by_cols: Texts =
            by_rows.iter().map(|(&(row, col), &text)| ((col, row), text)).collect();
        let (labels_across, tallies_across) = labels_and_tallies(&by_rows);
        let (labels_down, tallies_down) = labels_and_tallies(&by_cols);
        let words = by_rows.iter().filter(|(_, text)| Token::new(text, 0).is_wordy());
        let mut spots: BTreeSet<Spot> = words.map(|(&spot, _)| spot).collect();
        // Numbers that run only one way are the lengths of ships, or ones and zeros.
        let has_tallies = tallies_across.len() == 1 && tallies_down.len() == 1;
        let tallies = usize::from(has_tallies);
        let across = labels_across.iter().chain(&tallies_across[..tallies]).collect_vec();
        let down = labels_down.iter().chain(&tallies_down[..tallies]).collect_vec();
        for run in &across {
            spots.extend(run.along.clone().map(|col| (run.line, col)));
        }
        for run in &down {
            spots.extend(run.along.clone().map(|row| (row, run.line)));
        }
        let extent = |runs: &[&Run]| {
            // A sheet may have several grids.
            Some(
                runs.iter().map(|run| run.along.start).min()?
                    ..runs.iter().map(|run| run.along.end).max()?,
            )
        };
        Self { spots, rows: extent(&down), cols: extent(&across), has_tallies }
    }

    /// Whether a cell may be one of the board's.
    pub fn encloses(&self, (row, col): Spot) -> bool {
        self.rows.as_ref().is_none_or(|rows| rows.contains(&row))
            && self.cols.as_ref().is_none_or(|cols| cols.contains(&col))
    }

    pub fn is_whole(&self) -> bool {
        self.rows.is_some() && self.cols.is_some()
    }
}

/// Texts by their line, and then by their place along it.
type Texts<'a> = BTreeMap<(usize, usize), &'a str>;

fn labels_and_tallies(texts: &Texts) -> (Vec<Run>, Vec<Run>) {
    let is_tally = |text: &str| text == "?" || whole_number(text).is_some();
    let labels = runs(texts, counts_up);
    let labelled: BTreeSet<usize> = labels.iter().map(|run| run.line).collect();
    let mut tallies = runs(texts, |first, next| is_tally(first) && is_tally(next));
    tallies.retain(|run| {
        let mut numbers = run.along.clone().map(|place| texts[&(run.line, place)]);
        !labelled.contains(&run.line) && !numbers.all_equal()
    });
    (labels, tallies)
}

/// The long runs in which each text and the next one are `linked`.
fn runs(texts: &Texts, linked: impl Fn(&str, &str) -> bool) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for ((&(line, place), first), (&following, next)) in texts.iter().tuple_windows() {
        if following != (line, place + 1) || !linked(first, next) {
            continue;
        }
        match runs.last_mut() {
            Some(run) if run.line == line && run.along.end == place + 1 => run.along.end += 1,
            _ => runs.push(Run { line, along: place..place + 2 }),
        }
    }
    runs.retain(|run| run.along.len() >= SHORTEST_RUN);
    runs
}

/// Whether two texts may be labels that follow each other.
fn counts_up(first: &str, next: &str) -> bool {
    if let (Some(first), Some(next)) = (whole_number(first), whole_number(next)) {
        return first.checked_add(1) == Some(next);
    }
    let letter = |text: &str| {
        let letter = text.chars().exactly_one().ok().filter(|c| c.is_alphabetic())?;
        letter.to_uppercase().next()
    };
    match (letter(first), letter(next)) {
        // Unicode has Ё apart from its alphabet.
        (Some('Е'), Some('Ё')) | (Some('Ё'), Some('Ж')) => true,
        (Some(first), Some(next)) => first < next && next as u32 - first as u32 <= LONGEST_STEP,
        _ => false,
    }
}
