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
    /// The lines on the back of the title page.
    pub imprint: Vec<&'a str>,
    pub answers_follow: bool,
}

/// The puzzles of one family and level.
pub(super) struct Chapter<'a> {
    pub title: String,
    pub level: Option<Level>,
    pub puzzles: &'a [PrintedPuzzle],
    /// That of its opening. The puzzles start on the next.
    pub first_page: usize,
    /// Where the lessons give its rules.
    pub rules_page: Option<usize>,
    /// Where they show the techniques that its level adds.
    pub techniques_page: Option<usize>,
}

/// The answers of one family, which start a page.
pub(super) struct AnswerPart<'a> {
    pub puzzles: &'a [PrintedPuzzle],
    pub first_page: usize,
    per_page: usize,
}

pub(super) struct BookPlan<'a> {
    pub layout: BookletLayout<'a>,
    pub lessons: Vec<LessonPages>,
    pub chapters: Vec<Chapter<'a>>,
    /// They have their pages even if they do not follow.
    pub answers: Vec<AnswerPart<'a>>,
    pub contents: Contents,
    pub last_page: usize,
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
            next_page += pages.count;
            lessons.push(pages);
        }

        let mut chapters = Vec::new();
        let key = |printed: &PrintedPuzzle| (printed.family(), printed.puzzle.level);
        for puzzles in self.puzzles.chunk_by(|a, b| key(a) == key(b)) {
            let (family, level) = key(&puzzles[0]);
            let chapter = Chapter {
                title: family.section_title(style.language, level),
                level,
                puzzles,
                first_page: on_right(next_page),
                rules_page: lessons.iter().find(|it| it.family == family).map(|it| it.first_page),
                techniques_page: level.and_then(|level| techniques_page(&lessons, family, level)),
            };
            let entry = Entry::new(chapter.title.clone(), chapter.first_page);
            entries.push(Entry { detail: chapter.range(style), ..entry });
            next_page = chapter.first_page + 1 + layout.page_count(puzzles);
            chapters.push(chapter);
        }

        let answers = self.answer_parts(style, on_right(next_page));
        if self.answers_follow {
            entries.push(Entry::new(say!(style.language, "page-answers"), on_right(next_page)));
            next_page = answers.last().map_or(next_page, AnswerPart::next_page);
        }
        let contents = Contents { entries };
        Ok(BookPlan { layout, lessons, chapters, answers, contents, last_page: next_page - 1 })
    }

    /// A family's answers are planned apart, as those that show their clues take more room.
    pub(super) fn answer_parts(&self, style: &Style, mut first_page: usize) -> Vec<AnswerPart<'a>> {
        let mut parts = Vec::new();
        for puzzles in self.puzzles.chunk_by(|a, b| a.family() == b.family()) {
            let per_page = AnswerKey { puzzles, seed: None }.per_page(style);
            let part = AnswerPart { puzzles, first_page, per_page };
            first_page = part.next_page();
            parts.push(part);
        }
        parts
    }
}

impl AnswerPart<'_> {
    fn next_page(&self) -> usize {
        self.first_page + self.puzzles.len().div_ceil(self.per_page)
    }
}

impl BookPlan<'_> {
    /// Every puzzle, with the page that it is set on and that of its answer.
    pub fn placed_puzzles(&self) -> Vec<PrintedPuzzle> {
        let mut placed = Vec::new();
        for chapter in &self.chapters {
            for (page, number) in
                self.layout.pages(chapter.puzzles).iter().zip(chapter.first_page + 1..)
            {
                let on_page =
                    |it: &PrintedPuzzle| PrintedPuzzle { page: Some(number), ..it.clone() };
                placed.extend(page.puzzles.iter().map(on_page));
            }
        }
        let answer_pages = self.answers.iter().flat_map(|part| {
            (0..part.puzzles.len()).map(|index| part.first_page + index / part.per_page)
        });
        for (printed, page) in placed.iter_mut().zip(answer_pages) {
            printed.answer_page = Some(page).filter(|&page| page <= self.last_page);
        }
        placed
    }
}

/// The page with a level's techniques: in the family's own lesson, or else in the first that has the
/// level, which teaches those that all families share.
fn techniques_page(lessons: &[LessonPages], family: Family, level: Level) -> Option<usize> {
    let own = lessons.iter().filter(|lesson| lesson.family == family);
    let mut levels = own.chain(lessons).flat_map(|lesson| &lesson.levels);
    levels.find(|&&(taught, _)| taught == level).map(|&(_, page)| page)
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

/// This page if it is a right one, or else the next.
pub(super) fn on_right(page: usize) -> usize {
    if Side::of(page) == Side::Right { page } else { page + 1 }
}
