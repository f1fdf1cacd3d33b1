//! The answers of a booklet, many to a page.

use super::printed_puzzle::PrintedPuzzle;
use crate::error::Result;
use crate::print::frame::draw_footing;
use crate::print::gallery::{CaptionedFleet, Gallery};
use crate::print::page::{Page, Sink};
use crate::print::style::{Style, WayUp};
use crate::rules::Variant;
use crate::words::{Language, say};

/// The answers, in the order of the puzzles, on pages numbered from `first_page`. With
/// `fresh_sheet` they start on the front of a sheet, so that none is on the back of a pupil's page.
pub(crate) fn answer_key(
    style: &Style,
    puzzles: &[PrintedPuzzle],
    seed: Option<u64>,
    mut first_page: usize,
    fresh_sheet: bool,
    sink: Sink,
) -> Result<()> {
    let starts_on_a_back = first_page.is_multiple_of(2);
    if fresh_sheet && starts_on_a_back {
        sink(blank_page(style, first_page)?)?;
        first_page += 1;
    }
    gallery(style, puzzles, seed, first_page).print(style, sink)
}

/// How many answers like these go on a page. There must be at least one.
pub(crate) fn answers_per_page(
    style: &Style,
    puzzles: &[PrintedPuzzle],
    seed: Option<u64>,
) -> usize {
    gallery(style, puzzles, seed, 1).per_page(style)
}

fn gallery<'a>(
    style: &Style,
    puzzles: &'a [PrintedPuzzle],
    seed: Option<u64>,
    first_page: usize,
) -> Gallery<'a> {
    let language = style.language;
    let answers = say!(language, "page-answers");
    let title = match style.title {
        Some(title) => format!("{answers}: {title}"),
        None => answers,
    };
    let fleets = puzzles.iter().map(|printed| captioned(language, printed)).collect();
    Gallery { title, seed, fleets, labels: None, first_page }
}

/// A page that says only why it is empty.
fn blank_page(style: &Style, page_number: usize) -> Result<Page> {
    let (mut canvas, mut area) = style.empty_page(style.way_up_or(WayUp::Portrait));
    let note = say!(style.language, "page-blank");
    draw_footing(&mut canvas, style, &note, page_number, &mut area);
    canvas.finish()
}

fn captioned<'a>(language: &Language, printed: &'a PrintedPuzzle) -> CaptionedFleet<'a> {
    // A classic answer is only looked up. A variant's shows the clues, by which it can be checked.
    let clues = Some(&printed.puzzle.clues).filter(|clues| clues.variant() != Variant::Classic);
    let mut parts = vec![printed.number.to_string()];
    parts.extend(clues.map(|clues| language.variant_title(clues.variant())));
    parts.extend(printed.puzzle.level.map(|level| language.level(level)));
    let pupil = printed.pupil.as_deref().unwrap_or_default();
    CaptionedFleet { caption: parts.join(" · "), pupil, fleet: &printed.solution, clues }
}
