//! Numbers the puzzles of a booklet, and puts its parts together: lessons, puzzles and answers.

use std::fmt;

use itertools::Itertools;

use super::options::{Arrangement, BookOptions, BookletOptions};
use super::order::{by_effort, sort_by_known_effort};
use crate::app::lesson::lessons;
use crate::app::pages::{Document, PageCounter, PageOptions, Title, check_class_length};
use crate::app::{OneThread, ProperPuzzle, Settings};
use crate::error::{Note, Result, refuse};
use crate::formats::PackPlace;
use crate::print::{
    AnswerKey, Binding, Book, BookletLayout, Lesson, PrintedPuzzle, Sink, Style, Wishes,
    bare_answers, bare_puzzles,
};
use crate::words::Language;

/// Numbered puzzles, ready for their pages.
pub struct Booklet {
    puzzles: Vec<PrintedPuzzle>,
    lessons: Vec<Lesson>,
    options: BookletOptions,
    language: &'static Language,
}

impl Booklet {
    /// A booklet of these puzzles, in the language of the settings. They are numbered from 1 in this
    /// order; in a book, in that of [`by_effort`]; and for a class, by their pupils' places in its
    /// list. Each keeps the [labels](ProperPuzzle::labels) that it was made or proved with.
    ///
    /// # Errors
    /// If there is no puzzle, the gutter is out of its range, a book is to be bare or for named
    /// pupils, or as [`BookletOptions::check_length`].
    pub fn new(
        mut puzzles: Vec<ProperPuzzle>,
        options: &BookletOptions,
        settings: &Settings,
    ) -> Result<Self> {
        if options.book.is_some() {
            puzzles = by_effort(puzzles, settings, &OneThread);
        }
        Self::in_order(puzzles, options, settings)
    }

    /// The same for puzzles that only stand in for others, and so have no level or effort.
    pub(in crate::app) fn of_stand_ins(
        mut puzzles: Vec<ProperPuzzle>,
        options: &BookletOptions,
        settings: &Settings,
    ) -> Result<Self> {
        for proper in &mut puzzles {
            proper.puzzle.level = None;
        }
        if options.book.is_some() {
            sort_by_known_effort(&mut puzzles);
        }
        Self::in_order(puzzles, options, settings)
    }

    fn in_order(
        puzzles: Vec<ProperPuzzle>,
        options: &BookletOptions,
        settings: &Settings,
    ) -> Result<Self> {
        if puzzles.is_empty() {
            refuse!("error-no-puzzle-to-print");
        }
        let mut booklet = Self {
            puzzles: numbered(puzzles),
            lessons: Vec::new(),
            options: options.clone(),
            language: settings.language,
        };
        options.check(booklet.is_named())?;
        let is_one_each = booklet.is_named() && booklet.puzzles[0].pack.is_none();
        options.check_length(booklet.puzzles.len(), is_one_each)?;
        if (options.lesson || options.book.is_some()) && options.arrangement != Arrangement::Bare {
            booklet.lessons = lessons(&booklet.puzzles, booklet.language)?;
        }
        Ok(booklet)
    }

    /// The lesson, the puzzles and the answers, as far as the options ask for them.
    pub fn lay_out(&self, pages: &PageOptions) -> Document<'_> {
        let document = Document::new(pages, self.language, |style, sink| {
            if let Some(book) = &self.options.book {
                return self.as_book(book).print(style, self.options.gutter, sink);
            }
            if self.options.arrangement == Arrangement::Bare {
                bare_puzzles(style, self.wishes(), &self.puzzles, sink)?;
                return Ok(Vec::new());
            }
            self.print_pages(&self.bound(style), sink)
        });
        if self.options.book.is_some() { document.facing_pages() } else { document }
    }

    /// The answers alone.
    pub fn lay_out_answers(&self, pages: &PageOptions) -> Document<'_> {
        Document::new(pages, self.language, |style, sink| {
            if let Some(book) = &self.options.book {
                self.as_book(book).print_answers(style, self.options.gutter, sink)?;
            } else if self.options.arrangement == Arrangement::Bare {
                bare_answers(style, self.wishes(), &self.puzzles, sink)?;
            } else {
                self.answers().print(&self.bound(style), 1, sink)?;
            }
            Ok(Vec::new())
        })
    }

    /// Fails if a booklet of `count` puzzles like these is too long, or its first page cannot be made.
    pub(in crate::app) fn try_out(&self, count: usize, style: &Style) -> Result<()> {
        let Self { puzzles, options, .. } = self;
        let discard: Sink = &mut |_| Ok(());
        if options.arrangement == Arrangement::Bare {
            return bare_puzzles(style, self.wishes(), &puzzles[..1], discard);
        }
        let style = &match &options.book {
            Some(book) => {
                for line in book.author.iter().chain(&book.imprint) {
                    style.fonts.check(line.as_str())?;
                }
                Book::style(style, options.gutter)
            }
            None => self.bound(style),
        };
        let layout = BookletLayout::plan(style, puzzles, self.wishes())?;
        layout.print(&puzzles[..1], 1, discard)?;
        // Where variants take turns, pages are left part empty.
        let mut pages = count.div_ceil(layout.per_page()).max(layout.page_count(puzzles));
        for lesson in &self.lessons {
            pages += lesson.print(style, puzzles, 1, discard)?.count;
        }
        if options.answers_follow {
            if self.is_named() {
                // The answers start on a sheet of their own.
                pages = pages.next_multiple_of(2);
            }
            pages += count.div_ceil(self.answers().per_page(style));
        }
        check_class_length(pages, 1, self.is_named())
    }

    fn is_named(&self) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.pupil.is_some())
    }

    fn wishes(&self) -> Wishes {
        self.options.wishes(self.is_named())
    }

    fn answers(&self) -> AnswerKey<'_> {
        AnswerKey { puzzles: &self.puzzles, seed: self.options.seed }
    }

    /// The style with the gutter, for pages that are no book's.
    fn bound<'s>(&self, style: &Style<'s>) -> Style<'s> {
        let binding = Binding { gutter: self.options.gutter.unwrap_or(0.0), is_book: false };
        Style { binding, ..*style }
    }

    fn as_book<'a>(&'a self, book: &'a BookOptions) -> Book<'a> {
        Book {
            puzzles: &self.puzzles,
            lessons: &self.lessons,
            wishes: self.wishes(),
            author: book.author.as_ref().map(Title::as_str),
            imprint: book.imprint.iter().map(Title::as_str).collect(),
            answers_follow: self.options.answers_follow,
        }
    }

    fn print_pages(&self, style: &Style, sink: Sink) -> Result<Vec<Note>> {
        let puzzles = &self.puzzles;
        let layout = BookletLayout::plan(style, puzzles, self.wishes())?;
        let mut pages = PageCounter::new(sink);
        for lesson in &self.lessons {
            pages.append(|first, sink| lesson.print(style, puzzles, first, sink).map(drop))?;
        }
        let mut notes = Vec::new();
        pages.append(|first, sink| {
            notes = layout.notes(puzzles, first);
            layout.print(puzzles, first, sink)
        })?;
        if self.options.answers_follow && self.is_named() {
            // No pupil may get the answers on the back of their page.
            pages.append(|next, sink| self.answers().print_on_new_sheet(style, next, sink))?;
        } else if self.options.answers_follow {
            pages.append(|first, sink| self.answers().print(style, first, sink))?;
        }
        Ok(notes)
    }
}

/// A pupil's puzzles have their number in the class list, by which a photo is matched to them.
fn numbered(puzzles: Vec<ProperPuzzle>) -> Vec<PrintedPuzzle> {
    let places = puzzles.iter().filter_map(|proper| Some(proper.owner.as_ref()?.place));
    let pack_sizes = places.counts();
    let has_packs = pack_sizes.values().any(|&size| size > 1);
    let mut printed: Vec<PrintedPuzzle> = Vec::new();
    for (ProperPuzzle { puzzle, solution, labels, owner, .. }, number) in
        puzzles.into_iter().zip(1..)
    {
        let mut next = PrintedPuzzle::new(puzzle, solution, labels, number);
        if let Some(owner) = owner {
            let before = printed.last().filter(|last| last.number == owner.place);
            let earlier = before.and_then(|before| before.pack).map_or(0, |pack| pack.place);
            next.number = owner.place;
            let size = pack_sizes[&owner.place];
            next.pack = has_packs.then_some(PackPlace { place: earlier + 1, size });
            next.pupil = Some(owner.name);
            next.large_print = owner.large_print;
        }
        printed.push(next);
    }
    printed
}

impl fmt::Debug for Booklet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Booklet")
            .field("puzzles", &self.puzzles.len())
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
