//! The answers of a booklet, many to a page.

use itertools::Itertools;

use super::printed_puzzle::PrintedPuzzle;
use crate::error::Result;
use crate::print::frame::draw_footing;
use crate::print::gallery::{CaptionedFleet, Gallery};
use crate::print::page::{Page, Sink};
use crate::print::style::{Side, Style, WayUp};
use crate::rules::Variant;
use crate::words::{Language, say};

/// The answers to at least one puzzle, in their order.
pub(crate) struct AnswerKey<'a> {
    pub puzzles: &'a [PrintedPuzzle],
    /// It is printed in the footing.
    pub seed: Option<u64>,
}

impl<'a> AnswerKey<'a> {
    /// Lays them out on pages numbered from `first_page`.
    pub fn print(&self, style: &Style, first_page: usize, sink: Sink) -> Result<()> {
        self.gallery(style, first_page).print(style, sink)
    }

    /// The same from the front of a sheet, so that none is on the back of a pupil's page.
    pub fn print_on_new_sheet(&self, style: &Style, next_page: usize, sink: Sink) -> Result<()> {
        if Side::of(next_page) == Side::Right {
            return self.print(style, next_page, sink);
        }
        sink.take(blank_page(style, next_page)?)?;
        self.print(style, next_page + 1, sink)
    }

    /// How many answers like these go on a page.
    pub fn per_page(&self, style: &Style) -> usize {
        self.gallery(style, 1).per_page(style)
    }

    fn gallery(&self, style: &Style, first_page: usize) -> Gallery<'a> {
        let language = style.language;
        let answers = say!(language, "page-answers");
        let title = match style.title {
            _ if style.binding.is_book => self.puzzles[0].family().titled(language, answers),
            Some(title) => format!("{answers}: {title}"),
            None => answers,
        };
        let fleets = match self.pack_of_everyone() {
            Some(pack) => pack.iter().map(|printed| for_everyone(language, printed)).collect(),
            None => self.puzzles.iter().map(|printed| captioned(language, printed)).collect(),
        };
        Gallery { title, seed: self.seed, fleets, labels: None, first_page }
    }

    /// The first pupil's puzzles, if there are other pupils and all have the same.
    fn pack_of_everyone(&self) -> Option<&'a [PrintedPuzzle]> {
        let packs = self.puzzles.chunk_by(|a, b| a.number == b.number).collect_vec();
        let clues =
            |pack: &&'a [PrintedPuzzle]| pack.iter().map(|it| &it.puzzle.clues).collect_vec();
        let is_a_class = packs.len() > 1 && self.puzzles[0].pupil.is_some();
        (is_a_class && packs.iter().map(clues).all_equal()).then(|| packs[0])
    }
}

/// A page that says only why it is empty.
fn blank_page(style: &Style, page_number: usize) -> Result<Page> {
    let (mut canvas, mut area) = style.numbered_page(style.way_up_or(WayUp::Portrait), page_number);
    let note = say!(style.language, "page-blank");
    draw_footing(&mut canvas, style, &note, page_number, &mut area);
    canvas.finish()
}

fn captioned<'a>(language: &Language, printed: &'a PrintedPuzzle) -> CaptionedFleet<'a> {
    // A classic answer is only looked up. A variant's shows the clues, by which it can be checked.
    let clues = Some(&printed.puzzle.clues).filter(|clues| clues.variant() != Variant::Classic);
    let detail = match printed.page {
        Some(page) => say!(language, "book-puzzle-page", page = page),
        None => {
            let variant = clues.map(|clues| language.variant_title(clues.variant()));
            let level = printed.puzzle.level.map(|level| language.level(level));
            variant.into_iter().chain(level).join(" · ")
        }
    };
    let pupil = printed.pupil.clone().unwrap_or_default();
    CaptionedFleet {
        number: printed.shown_number(),
        detail,
        pupil,
        fleet: &printed.solution,
        clues,
    }
}

fn for_everyone<'a>(language: &Language, printed: &'a PrintedPuzzle) -> CaptionedFleet<'a> {
    CaptionedFleet {
        number: printed.pack.map(|pack| pack.place.to_string()).unwrap_or_default(),
        pupil: say!(language, "page-everyone"),
        ..captioned(language, printed)
    }
}
