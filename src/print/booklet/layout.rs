//! Chooses how many puzzles go on a page and how they stand, and lays out those pages.
//!
//! A page has the rules of one variant, so a puzzle of another variant starts a new page.

use std::cmp::Reverse;

use itertools::Itertools;

use super::printed_puzzle::PrintedPuzzle;
use super::slot::{NamePlace, Slot};
use crate::error::{Error, Note, Remedy, Result, message};
use crate::formats::to_code;
use crate::print::canvas::Canvas;
use crate::print::frame::{NameLine, PageHeading, draw_footing};
use crate::print::geometry::Rect;
use crate::print::legibility::{SMALLEST_CELL, does_not_fit, small_cells_note};
use crate::print::lettering::Lettering;
use crate::print::page::Sink;
use crate::print::photo_marks::draw_photo_marks;
use crate::print::solo_rules::draw_solo_rules;
use crate::print::style::{Style, WayUp};
use crate::rules::Variant;
use crate::words::{Voice, explains_waves, has_cell_without_piece, say};

/// Cells smaller than this come with a note.
const COMFORTABLE_CELL: f64 = 6.0;
/// In large print, puzzles share a page unasked only if their cells are so many times that size.
const LARGE_PRINT_SCALE: f64 = 1.6;
/// The numbers to a page that are tried, in this order, before each puzzle gets a page of its own.
const USUAL_COUNTS: [usize; 2] = [4, 2];

const TITLE_SIZE: f64 = 6.5;
const GAP_ABOVE_RULES: f64 = 1.0;
/// The size of the rules, as a share of that of running text.
const RULES_SCALE: f64 = 0.92;
const GAP_BELOW_RULES: f64 = 3.0;
const GAP_ABOVE_LONE_PUZZLE: f64 = 6.0;
/// With the footing's own gap, this keeps the page number out of the last QR code's quiet zone.
const GAP_BELOW_SLOTS: f64 = 0.9;
const SLOT_GAP: f64 = 5.0;

/// How a page is divided into slots.
#[derive(Clone, Copy, Debug)]
struct Tiling {
    way_up: WayUp,
    cols: usize,
    rows: usize,
}

/// A page that has all but its puzzles.
struct FramedPage<'a> {
    canvas: Canvas<'a>,
    slot_areas: Vec<Rect>,
    name_place: NamePlace,
}

impl Tiling {
    fn per_page(self) -> usize {
        self.cols * self.rows
    }

    /// A page with the heading, the footing and the rules for these puzzles of one variant.
    fn framed_page<'s>(
        self,
        style: &Style<'s>,
        puzzles: &[&PrintedPuzzle],
        page_number: usize,
    ) -> FramedPage<'s> {
        let (mut canvas, mut area) = style.empty_page(self.way_up);
        let pupil = puzzles[0].pupil.as_deref();
        let is_shared = pupil.is_some() && self.per_page() > 1;
        let heading = PageHeading {
            title: &style.title_or("page-title"),
            size: TITLE_SIZE,
            name: if is_shared { NameLine::Absent } else { NameLine::filled_or_blank(pupil) },
        };
        let name_line = heading.draw(&mut canvas, style, &mut area);
        draw_footing(&mut canvas, style, "", page_number, &mut area);
        area.take_bottom(GAP_BELOW_SLOTS);
        area.take_top(GAP_ABOVE_RULES);
        let lettering = Lettering::regular(RULES_SCALE * style.text_size());
        let rules = rules_text(style, puzzles);
        draw_solo_rules(&mut canvas, style, puzzles[0].variant(), &rules, &mut area, lettering);
        area.take_top(if self.per_page() == 1 { GAP_ABOVE_LONE_PUZZLE } else { GAP_BELOW_RULES });
        FramedPage {
            canvas,
            slot_areas: area.tiles(self.cols, self.rows, SLOT_GAP),
            name_place: if is_shared {
                NamePlace::Caption
            } else {
                NamePlace::PageHeading(name_line)
            },
        }
    }

    /// The smallest cells that any of these puzzles would have.
    fn smallest_pitch(self, style: &Style, puzzles: &[&PrintedPuzzle]) -> f64 {
        let mut smallest = f64::MAX;
        for alike in puzzles.chunk_by(|a, b| a.variant() == b.variant()) {
            let area = self.framed_page(style, alike, 1).slot_areas[0];
            for printed in alike {
                smallest = smallest.min(Slot::new(style, printed, area).pitch);
            }
        }
        smallest
    }
}

/// How the puzzles go on their pages.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BookletLayout {
    tiling: Tiling,
    /// The smallest cells of any puzzle.
    pitch: f64,
}

/// What makes one layout better than another, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The page is turned only if upright cells would be too small.
    is_upright_and_comfortable: bool,
    pitch_in_hundredths: usize,
    is_upright: bool,
}

impl BookletLayout {
    /// Without a wish, four to a page, or fewer if they would be too small.
    pub fn plan(style: &Style, puzzles: &[PrintedPuzzle], per_page: Option<usize>) -> Result<Self> {
        let samples = hardest_to_fit(puzzles);
        let longest_run = runs(puzzles).map(<[_]>::len).max().unwrap_or(0);
        if per_page.is_none()
            && let Some(layout) = Self::comfortably_shared(style, &samples, longest_run)
        {
            return Ok(layout);
        }
        let count = per_page.unwrap_or(1);
        Self::best(style, &samples, count).ok_or_else(|| refusal(style, &samples, count))
    }

    /// Several to a page, if their cells are then comfortable. `total` is the most puzzles that
    /// could share pages.
    fn comfortably_shared(style: &Style, samples: &[&PrintedPuzzle], total: usize) -> Option<Self> {
        let comfortable =
            if style.large_print { COMFORTABLE_CELL * LARGE_PRINT_SCALE } else { COMFORTABLE_CELL };
        for count in USUAL_COUNTS {
            let fills_over_half_a_page = total > count / 2;
            if fills_over_half_a_page
                && let Some(layout) = Self::best(style, samples, count)
                && layout.pitch >= comfortable
            {
                return Some(layout);
            }
        }
        None
    }

    /// The best layout with `count` to a page. `None` if its cells are too small.
    fn best(style: &Style, samples: &[&PrintedPuzzle], count: usize) -> Option<Self> {
        let mut layouts = Vec::new();
        for &way_up in style.ways_up() {
            for cols in (1..=count).filter(|&cols| count.is_multiple_of(cols)) {
                let tiling = Tiling { way_up, cols, rows: count / cols };
                layouts.push(Self { tiling, pitch: tiling.smallest_pitch(style, samples) });
            }
        }
        layouts.into_iter().max_by_key(Self::merit).filter(|best| best.pitch >= SMALLEST_CELL)
    }

    fn merit(&self) -> Merit {
        let is_upright = self.tiling.way_up == WayUp::Portrait;
        Merit {
            is_upright_and_comfortable: is_upright && self.pitch >= COMFORTABLE_CELL,
            pitch_in_hundredths: (self.pitch * 100.0) as usize,
            is_upright,
        }
    }

    pub fn per_page(&self) -> usize {
        self.tiling.per_page()
    }

    /// The puzzles of each page.
    pub fn pages<'p>(
        &self,
        puzzles: &'p [PrintedPuzzle],
    ) -> impl Iterator<Item = &'p [PrintedPuzzle]> {
        runs(puzzles).flat_map(|run| run.chunks(self.per_page()))
    }

    /// What to tell the user if the cells are small.
    pub fn note(&self) -> Option<Note> {
        small_cells_note(self.pitch, COMFORTABLE_CELL)
    }

    /// Lays out the puzzles, on pages numbered from `first_page`.
    pub fn print(
        &self,
        style: &Style,
        puzzles: &[PrintedPuzzle],
        first_page: usize,
        sink: Sink,
    ) -> Result<()> {
        let mut last_section = None;
        for (index, on_page) in self.pages(puzzles).enumerate() {
            let mut canvas = self.draw_page(style, on_page, first_page + index);
            let section = Some(section_name(style, on_page));
            if section != last_section {
                canvas.page.bookmark = section.clone();
            }
            last_section = section;
            sink(canvas.finish()?)?;
        }
        Ok(())
    }

    fn draw_page<'s>(
        &self,
        style: &Style<'s>,
        puzzles: &[PrintedPuzzle],
        page_number: usize,
    ) -> Canvas<'s> {
        let FramedPage { mut canvas, slot_areas, name_place } =
            self.tiling.framed_page(style, &puzzles.iter().collect_vec(), page_number);
        let mut slots = Vec::new();
        for (printed, area) in puzzles.iter().zip(slot_areas) {
            slots.push(Slot::new(style, printed, area));
        }
        // Boards of one size get cells of one size.
        if puzzles.iter().map(|printed| printed.puzzle.clues.size()).all_equal() {
            let smallest = slots.iter().map(|slot| slot.pitch).fold(f64::MAX, f64::min);
            for slot in &mut slots {
                slot.pitch = smallest;
            }
        }
        let mut photo_marks = Vec::new();
        for slot in &slots {
            photo_marks.push(slot.draw(&mut canvas, style, name_place));
        }
        if style.marks {
            draw_photo_marks(&mut canvas, &photo_marks);
        }
        canvas
    }
}

/// The stretches of puzzles that have one variant.
fn runs(puzzles: &[PrintedPuzzle]) -> impl Iterator<Item = &[PrintedPuzzle]> {
    puzzles.chunk_by(|a, b| a.variant() == b.variant())
}

/// For each board, its puzzle with the biggest codes; those of one variant stand together. A
/// variant's rules are longer where there are waves, so a puzzle with waves is among them.
fn hardest_to_fit(puzzles: &[PrintedPuzzle]) -> Vec<&PrintedPuzzle> {
    let mut sorted = puzzles.iter().collect_vec();
    sorted.sort_by_cached_key(|printed| {
        let clues = &printed.puzzle.clues;
        let bulk = match clues.variant() {
            Variant::Classic => clues.given_cells().count(),
            _ => to_code(clues).len(),
        };
        (clues.variant().name(), Reverse(bulk))
    });
    let board = |printed: &&PrintedPuzzle| {
        let rules = printed.puzzle.rules();
        let clues = &printed.puzzle.clues;
        let wording = (printed.variant(), explains_waves(clues), has_cell_without_piece(clues));
        (rules.size, rules.lengths(), printed.labels.cols.to_string(), wording)
    };
    sorted.into_iter().unique_by(board).collect()
}

fn refusal(style: &Style, samples: &[&PrintedPuzzle], count: usize) -> Error {
    let cause =
        message!("error-puzzles-do-not-fit", count = count, paper = style.paper.to_string());
    let remedies: &[Remedy] =
        if count > 1 { &[Remedy::FewerPerPage] } else { &[Remedy::SmallerBoard, Remedy::NoMarks] };
    let fits = |style: &Style| BookletLayout::best(style, samples, count).is_some();
    does_not_fit(style, cause, remedies, fits)
}

/// The rules of all these puzzles, with each sentence once.
fn rules_text(style: &Style, puzzles: &[&PrintedPuzzle]) -> String {
    let has_waves = puzzles.iter().any(|printed| explains_waves(&printed.puzzle.clues));
    let mut sentences = Vec::new();
    for PrintedPuzzle { puzzle, labels, .. } in puzzles {
        let voice = Voice { language: style.language, rules: puzzle.rules(), labels };
        sentences.extend(voice.solo(&puzzle.clues, has_waves));
    }
    if style.marks {
        sentences.push(say!(style.language, "solo-cancel"));
    }
    sentences.into_iter().unique().join(" ")
}

/// The bookmark that a page comes under: its first pupil, or else its variant and the level of its
/// last puzzle.
fn section_name(style: &Style, on_page: &[PrintedPuzzle]) -> String {
    if let Some(pupil) = &on_page[0].pupil {
        return pupil.clone();
    }
    let language = style.language;
    let level = on_page.last().and_then(|last| last.puzzle.level);
    match (on_page[0].variant(), level.map(|level| language.level(level))) {
        (Variant::Classic, Some(level)) => level,
        (Variant::Classic, None) => say!(language, "page-puzzles"),
        (variant, Some(level)) => format!("{} · {level}", language.variant_title(variant)),
        (variant, None) => language.variant_title(variant),
    }
}
