//! What a book has, and the page on which each part of it starts.

use super::contents::{Contents, Entry};
use crate::error::Result;
use crate::logic::Level;
use crate::print::booklet::{AnswerKey, BookletLayout, Family, PrintedPuzzle, Wishes};
use crate::print::lesson::{Lesson, LessonPages};
use crate::print::style::{Side, Style};
use crate::words::say;

/// The title page and its back come first.
pub(super) const CONTENTS_PAGE: usize = 3;

pub(crate) struct Book<'a> {
    /// At least one, in the order of their families and levels.
    pub puzzles: &'a [PrintedPuzzle],
    pub lessons: &'a [Lesson],
    pub wishes: Wishes,
    pub author: Option<&'a str>,
    pub answers_follow: bool,
}

/// The puzzles of one family and level.
pub(super) struct Chapter<'a> {
    pub title: String,
    pub level: Option<Level>,
    pub puzzles: &'a [PrintedPuzzle],
    /// That of its opening. The puzzles start on the next.
    pub first_page: usize,
    /// Where the lessons show the techniques that its level adds.
    pub techniques_page: Option<usize>,
}

pub(super) struct BookPlan<'a> {
    pub layout: BookletLayout<'a>,
    /// The first page of each lesson, and its others.
    pub lessons: Vec<(usize, LessonPages)>,
    pub chapters: Vec<Chapter<'a>>,
    pub answers_page: usize,
    pub contents: Contents,
}

impl<'a> Book<'a> {
    pub(super) fn plan(&self, style: &Style<'a>) -> Result<BookPlan<'a>> {
        let layout = BookletLayout::plan(style, self.puzzles, self.wishes)?;
        // The contents take as many pages whatever the numbers in them are.
        let draft = self.plan_from(style, layout, CONTENTS_PAGE + 1)?;
        let next_page = CONTENTS_PAGE + draft.contents.page_count(style);
        if on_right(next_page) == on_right(CONTENTS_PAGE + 1) {
            return Ok(draft);
        }
        self.plan_from(style, draft.layout, next_page)
    }

    /// `next_page` is the first that the contents leave free.
    fn plan_from(
        &self,
        style: &Style,
        layout: BookletLayout<'a>,
        next_page: usize,
    ) -> Result<BookPlan<'a>> {
        let mut next_page = on_right(next_page);
        let mut entries = Vec::new();
        let mut lessons = Vec::new();
        for lesson in self.lessons {
            let pages = lesson.print(style, self.puzzles, next_page, &mut |_| Ok(()))?;
            entries.push(Entry::new(lesson.title(style), next_page));
            if let Some(&(_, page)) = pages.levels.first() {
                entries.push(Entry::new(lesson.techniques_title(style), page));
            }
            let count = pages.count;
            lessons.push((next_page, pages));
            next_page += count;
        }

        let mut chapters = Vec::new();
        let key = |printed: &PrintedPuzzle| (printed.family(), printed.puzzle.level);
        for puzzles in self.puzzles.chunk_by(|a, b| key(a) == key(b)) {
            let (family, level) = key(&puzzles[0]);
            let chapter = Chapter {
                title: chapter_title(style, family, level),
                level,
                puzzles,
                first_page: on_right(next_page),
                techniques_page: level.and_then(|level| self.page_of(&lessons, family, level)),
            };
            let entry = Entry::new(chapter.title.clone(), chapter.first_page);
            entries.push(Entry { detail: chapter.range(style), ..entry });
            next_page = chapter.first_page + 1 + layout.page_count(puzzles);
            chapters.push(chapter);
        }

        let answers_page = on_right(next_page);
        if self.answers_follow {
            entries.push(Entry::new(say!(style.language, "page-answers"), answers_page));
        }
        Ok(BookPlan { layout, lessons, chapters, answers_page, contents: Contents { entries } })
    }

    /// The page with a level's techniques: in the family's own lesson, or else in an earlier one.
    fn page_of(
        &self,
        pages: &[(usize, LessonPages)],
        family: Family,
        level: Level,
    ) -> Option<usize> {
        let lessons = self.lessons.iter().zip(pages).filter(|(lesson, _)| lesson.family <= family);
        let levels = lessons.flat_map(|(_, (_, pages))| &pages.levels);
        levels.filter(|&&(own, _)| own == level).map(|&(_, page)| page).next_back()
    }

    /// The puzzles as the answers show them: each with the page that it is set on.
    pub(super) fn with_their_pages(&self, plan: &BookPlan) -> Vec<PrintedPuzzle> {
        let mut answered = Vec::new();
        for chapter in &plan.chapters {
            let pages = plan.layout.pages(chapter.puzzles);
            for (page, number) in pages.iter().zip(chapter.first_page + 1..) {
                let placed =
                    |it: &PrintedPuzzle| PrintedPuzzle { other_page: Some(number), ..it.clone() };
                answered.extend(page.puzzles.iter().map(placed));
            }
        }
        answered
    }

    /// How many answers go on a page.
    pub(super) fn answers_per_page(&self, style: &Style) -> usize {
        AnswerKey { puzzles: self.puzzles, seed: None }.per_page(style)
    }
}

impl Chapter<'_> {
    /// "Puzzles 7–12".
    pub fn range(&self, style: &Style) -> String {
        match self.puzzles {
            [first, .., last] => {
                say!(style.language, "book-puzzles", first = first.number, last = last.number)
            }
            only => say!(style.language, "book-one-puzzle", number = only[0].number),
        }
    }
}

fn chapter_title(style: &Style, family: Family, level: Option<Level>) -> String {
    let name = match level {
        Some(level) => style.language.level_title(level),
        None => say!(style.language, "page-puzzles"),
    };
    style.language.within_variant(family.variant(), name)
}

/// This page if it is a right one, or else the next.
pub(super) fn on_right(page: usize) -> usize {
    if Side::of(page) == Side::Right { page } else { page + 1 }
}
