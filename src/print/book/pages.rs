//! Lays out the pages of a book in turn, as its plan has numbered them.

use super::openings::{chapter_page, imprint_page, title_page};
use super::plan::{AnswerPart, Book, BookPlan, CONTENTS_PAGE, on_right};
use crate::error::{Note, Result, message};
use crate::print::booklet::{AnswerKey, PrintedPuzzle};
use crate::print::page::{Page, Sink};
use crate::print::style::{Binding, Style, WayUp};

/// With the margin, this is within what Amazon's KDP asks at the spine of up to 500 pages: 15.9 mm.
const USUAL_GUTTER: f64 = 6.0;
/// A thicker book needs 22.3 mm.
const MOST_PAGES_WITH_USUAL_GUTTER: usize = 500;
const WIDE_GUTTER: f64 = 10.0;
/// KDP binds no fewer pages, and other services ask for as many or more.
const FEWEST_PAGES: usize = 24;
/// KDP advises no line thinner than 0.75 points.
const THINNEST_LINE: f64 = 0.27;

/// Takes the pages in turn, and fills the gaps between them with blank ones.
struct Binder<'a, 's> {
    style: &'a Style<'a>,
    sink: Sink<'s>,
    next_page: usize,
}

impl Binder<'_, '_> {
    fn add(&mut self, page: Page) -> Result<()> {
        self.next_page += 1;
        self.sink.take(page.with_lines_of_at_least(THINNEST_LINE))
    }

    fn add_answers(&mut self, parts: &[AnswerPart], placed: &[PrintedPuzzle]) -> Result<()> {
        let style = self.style;
        for part in parts {
            self.skip_to(part.first_page)?;
            let answers = AnswerKey { puzzles: same_among(placed, part.puzzles), seed: None };
            answers.print(style, part.first_page, &mut |page| self.add(page))?;
        }
        Ok(())
    }

    fn skip_to(&mut self, number: usize) -> Result<()> {
        while self.next_page < number {
            let (canvas, _) = self.style.empty_page(self.style.way_up_or(WayUp::Portrait));
            self.add(canvas.finish()?)?;
        }
        Ok(())
    }
}

impl<'a> Book<'a> {
    /// Lays out the book, with this gutter or one that suits its length. Returns what the user
    /// should know about it.
    pub fn print(&self, style: &Style<'a>, gutter: Option<f64>, sink: Sink) -> Result<Vec<Note>> {
        let (style, plan) = self.bind(style, gutter)?;
        let style = &style;
        let mut binder = Binder { style, sink, next_page: 1 };
        binder.add(title_page(style, self)?)?;
        binder.add(imprint_page(style, &self.imprint)?)?;
        plan.contents.print(style, CONTENTS_PAGE, &mut |page| binder.add(page))?;
        for (lesson, pages) in self.lessons.iter().zip(&plan.lessons) {
            binder.skip_to(pages.first_page)?;
            lesson.print(style, self.puzzles, pages.first_page, &mut |page| binder.add(page))?;
        }
        let placed = plan.placed_puzzles();
        for chapter in &plan.chapters {
            binder.skip_to(chapter.first_page)?;
            binder.add(chapter_page(style, chapter)?)?;
            for page in plan.layout.pages(same_among(&placed, chapter.puzzles)) {
                let canvas = plan.layout.draw_page(&page, binder.next_page, &chapter.title, "");
                binder.add(canvas.finish()?)?;
            }
        }
        if self.answers_follow {
            binder.add_answers(&plan.answers, &placed)?;
        }
        binder.skip_to(on_right(binder.next_page))?;

        let mut notes = plan.layout.notes(self.puzzles, 1);
        let pages = binder.next_page - 1;
        if pages < FEWEST_PAGES {
            notes.push(Note::new(message!("note-thin-book", pages = pages, least = FEWEST_PAGES)));
        }
        Ok(notes)
    }

    /// Lays out the answers alone, each with the page of the book that has its puzzle.
    pub fn print_answers(&self, style: &Style<'a>, gutter: Option<f64>, sink: Sink) -> Result<()> {
        let (style, plan) = self.bind(style, gutter)?;
        let mut binder = Binder { style: &style, sink, next_page: 1 };
        binder.add_answers(&self.answer_parts(&style, 1), &plan.placed_puzzles())
    }

    /// The style of the pages of a book that is not thick, unless it is given its gutter.
    pub fn style(style: &Style<'a>, gutter: Option<f64>) -> Style<'a> {
        let binding = Binding { gutter: gutter.unwrap_or(USUAL_GUTTER), is_book: true };
        Style { marks: false, binding, ..*style }
    }

    /// The style of the book's pages, and their plan.
    fn bind(&self, style: &Style<'a>, gutter: Option<f64>) -> Result<(Style<'a>, BookPlan<'a>)> {
        let with_gutter = |gutter| -> Result<_> {
            let bound = Self::style(style, gutter);
            Ok((bound, self.plan(&bound)?))
        };
        let (bound, plan) = with_gutter(gutter)?;
        if gutter.is_none() && plan.last_page > MOST_PAGES_WITH_USUAL_GUTTER {
            return with_gutter(Some(WIDE_GUTTER));
        }
        Ok((bound, plan))
    }
}

/// Those of `all` the book's puzzles that have the numbers of these, which follow each other.
fn same_among<'p>(all: &'p [PrintedPuzzle], these: &[PrintedPuzzle]) -> &'p [PrintedPuzzle] {
    &all[these[0].number - 1..][..these.len()]
}
