//! The pages that teach a family of puzzles: its rules, a small one worked through, and then each
//! technique with an example.

use itertools::Itertools;

use super::booklet::{Family, PrintedPuzzle};
use super::guide::Guide;
use super::page::{Page, Sink};
use super::style::Style;
use super::technique_card::Technique;
use super::techniques::TechniquePages;
use super::worked::Worked;
use crate::error::Result;
use crate::logic::Level;
use crate::words::{Reader, say};

pub(crate) struct Lesson {
    /// That of the puzzles that it is for.
    pub family: Family,
    pub worked: Worked,
    /// From the easiest level up. All are on one board.
    pub techniques: Vec<Technique>,
}

/// Where the parts of a lesson are.
pub(crate) struct LessonPages {
    pub(super) family: Family,
    pub(super) first_page: usize,
    pub count: usize,
    /// The number of the page on which each level's techniques start.
    pub(super) levels: Vec<(Level, usize)>,
}

impl Lesson {
    /// Lays it out on pages numbered from `first_page`. It explains each sign that the `puzzles`
    /// of its family show.
    pub fn print(
        &self,
        style: &Style,
        puzzles: &[PrintedPuzzle],
        first_page: usize,
        sink: Sink,
    ) -> Result<LessonPages> {
        let own = puzzles.iter().filter(|printed| printed.family() == self.family);
        let own = own.map(|printed| &printed.puzzle.clues).collect_vec();
        let examples = self.techniques.iter().map(|technique| &technique.example.clues);
        let taught = [&self.worked.clues].into_iter().chain(examples);
        let clues = taught.chain(own.iter().copied()).collect_vec();
        let reader = Reader::of_puzzles(&own);
        let style = &if reader == Reader::Beginner { style.for_beginners() } else { *style };
        // The title names the variant.
        let guide = Guide { heading: None, ..Guide::of_steps(style, &clues, reader) };

        let mut count = 0;
        self.worked.print_as_lesson(
            style,
            self.title(style),
            guide,
            first_page,
            &mut |page: Page| {
                count += 1;
                sink.take(page)
            },
        )?;
        let title = self.techniques_title(style);
        let pages = TechniquePages { techniques: &self.techniques, title: &title };
        let levels = pages.print(style, first_page + count, &mut |page: Page| {
            count += 1;
            sink.take(page)
        })?;
        Ok(LessonPages { family: self.family, first_page, count, levels })
    }

    pub(super) fn title(&self, style: &Style) -> String {
        self.family.titled(style.language, say!(style.language, "page-how"))
    }

    pub(super) fn techniques_title(&self, style: &Style) -> String {
        let title = say!(style.language, "page-techniques");
        self.family.titled(style.language, title)
    }
}
