//! Puts puzzles onto pages, with their answers.
//!
//! ```
//! use seabattle::booklet::{Arrangement, Booklet, BookletOptions};
//! use seabattle::generate::{Series, SeriesOptions};
//! use seabattle::pages::PageOptions;
//! use seabattle::{OneThread, Settings};
//!
//! let settings = Settings::default();
//! let puzzles = Series::new(&SeriesOptions::default(), &settings)?.distinct(4, &OneThread)?;
//!
//! let mut options = BookletOptions::default();
//! options.arrangement = Arrangement::PerPage(2);
//! let booklet = Booklet::new(puzzles, &options, &settings)?;
//! // Two pages of puzzles, and one of answers.
//! assert_eq!(booklet.lay_out(&PageOptions::default()).pdf()?.pages, 3);
//! # Ok::<(), seabattle::Error>(())
//! ```

use std::fmt;

use itertools::Itertools;

use super::lesson::lesson;
use super::pages::{Document, PageCounter, PageOptions, check_class_length};
use super::proper_puzzle::Owner;
use super::read::Roster;
use super::{ProperPuzzle, Settings};
use crate::error::{Error, Note, Remedy, Result, message, refuse};
use crate::formats::to_code;
use crate::print::{
    BookletLayout, PrintedPuzzle, Sink, Style, Worked, answer_key, answers_per_page, bare_answers,
    bare_puzzles,
};
use crate::puzzle::LARGEST_DIGITS;
use crate::rules::Variant;
use crate::words::Language;

/// The most puzzles that may be asked for on one page.
const MOST_PER_PAGE: usize = 12;
/// The most that a page gets when the choice is left to the layout.
const USUAL_PER_PAGE: usize = 4;

/// How the puzzles go on their pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrangement {
    /// Four to a page, or fewer if they would be too small; one, if they are for named pupils.
    #[default]
    Automatic,
    /// This many to a page, from 1 to 12.
    PerPage(usize),
    /// Each grid alone on a page that is cropped to it, to place in a magazine. There is then no
    /// lesson, and no answers follow.
    Bare,
}

/// What a booklet holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookletOptions {
    /// How the puzzles go on their pages. Puzzles of different variants never share one.
    pub arrangement: Arrangement,
    /// Whether it opens with a lesson that teaches the rules by a worked example. There is one for
    /// each variant that it has.
    pub lesson: bool,
    /// Whether the answers follow the puzzles, as they do by default. [`Booklet::lay_out_answers`]
    /// gives them apart.
    pub answers_follow: bool,
    /// The seed to print under the answers, so that the same puzzles can be made again.
    pub seed: Option<u64>,
}

impl Default for BookletOptions {
    fn default() -> Self {
        Self {
            arrangement: Arrangement::Automatic,
            lesson: false,
            answers_follow: true,
            seed: None,
        }
    }
}

impl BookletOptions {
    /// Says, before any puzzle is made, whether so many can be in one booklet. `named` is whether
    /// they are for the pupils of a class list. A [`Preflight`](crate::preflight::Preflight) also
    /// counts the lesson and the answers.
    ///
    /// # Errors
    /// If they would take more than 5,000 pages, or the number to a page is not from 1 to 12.
    pub fn check_length(&self, puzzles: usize, named: bool) -> Result<()> {
        let per_page = self.per_page(named).unwrap_or(USUAL_PER_PAGE);
        if !(1..=MOST_PER_PAGE).contains(&per_page) {
            refuse!("error-per-page", asked = per_page, limit = MOST_PER_PAGE);
        }
        check_class_length(puzzles, per_page, named)
    }

    /// `None` leaves it to the layout.
    fn per_page(&self, named: bool) -> Option<usize> {
        match self.arrangement {
            Arrangement::Automatic if named => Some(1),
            Arrangement::Automatic => None,
            Arrangement::PerPage(count) => Some(count),
            Arrangement::Bare => Some(1),
        }
    }
}

/// Numbered puzzles, ready for their pages.
pub struct Booklet {
    puzzles: Vec<PrintedPuzzle>,
    options: BookletOptions,
    language: &'static Language,
}

impl Booklet {
    /// A booklet of these puzzles, numbered from 1 in this order, in the language of the settings.
    /// Each puzzle keeps the [labels](ProperPuzzle::labels) that it was made or proved with.
    ///
    /// # Errors
    /// If there is no puzzle, or as [`BookletOptions::check_length`].
    pub fn new(
        puzzles: Vec<ProperPuzzle>,
        options: &BookletOptions,
        settings: &Settings,
    ) -> Result<Self> {
        if puzzles.is_empty() {
            refuse!("error-no-puzzle-to-print");
        }
        let printed = |(proper, number): (ProperPuzzle, usize)| {
            let ProperPuzzle { puzzle, solution, labels, owner, .. } = proper;
            let pupil = owner.map(|owner| owner.name);
            PrintedPuzzle { puzzle, solution, labels, number, pupil }
        };
        let booklet = Self {
            puzzles: puzzles.into_iter().zip(1..).map(printed).collect(),
            options: options.clone(),
            language: settings.language,
        };
        options.check_length(booklet.puzzles.len(), booklet.is_named())?;
        Ok(booklet)
    }

    /// The lesson, the puzzles and the answers, as far as the options ask for them.
    pub fn lay_out(&self, pages: &PageOptions) -> Document<'_> {
        Document::new(pages, self.language, |style, sink| {
            if self.options.arrangement == Arrangement::Bare {
                bare_puzzles(style, &self.puzzles, sink)?;
                return Ok(Vec::new());
            }
            self.print_pages(style, sink)
        })
    }

    /// The answers alone.
    pub fn lay_out_answers(&self, pages: &PageOptions) -> Document<'_> {
        Document::new(pages, self.language, |style, sink| {
            if self.options.arrangement == Arrangement::Bare {
                bare_answers(style, &self.puzzles, sink)?;
            } else {
                answer_key(style, &self.puzzles, self.options.seed, 1, false, sink)?;
            }
            Ok(Vec::new())
        })
    }

    /// Fails if a booklet of `count` puzzles like these is too long, or its first page cannot be made.
    pub(super) fn try_out(&self, count: usize, style: &Style) -> Result<()> {
        let Self { puzzles, options, .. } = self;
        if options.arrangement == Arrangement::Bare {
            return bare_puzzles(style, &puzzles[..1], &mut |_| Ok(()));
        }
        let layout = BookletLayout::plan(style, puzzles, options.per_page(self.is_named()))?;
        layout.print(style, &puzzles[..1], 1, &mut |_| Ok(()))?;
        // Where variants take turns, pages are left part empty.
        let mut pages = count.div_ceil(layout.per_page()).max(layout.pages(puzzles).count());
        for lesson in self.lessons()? {
            lesson.print_as_lesson(style, 1, &mut |_| {
                pages += 1;
                Ok(())
            })?;
        }
        if options.answers_follow {
            if self.is_named() {
                // The answers start on a sheet of their own.
                pages = pages.next_multiple_of(2);
            }
            pages += count.div_ceil(answers_per_page(style, puzzles, options.seed));
        }
        check_class_length(pages, 1, self.is_named())
    }

    /// One for each variant that it has, if lessons are asked for.
    fn lessons(&self) -> Result<Vec<Worked>> {
        if !self.options.lesson {
            return Ok(Vec::new());
        }
        let variants = self.puzzles.iter().map(PrintedPuzzle::variant).unique();
        let digit_for = |variant| self.largest_digit().filter(|_| variant == Variant::Digital);
        variants.map(|variant| lesson(variant, digit_for(variant), self.language)).collect()
    }

    /// The largest digit of its Digital puzzles, to which their lesson keeps too.
    fn largest_digit(&self) -> Option<u8> {
        let digits = self.puzzles.iter().filter_map(|printed| printed.puzzle.digits());
        let largest = digits.flat_map(|digits| digits.rows().flatten()).copied().max()?;
        Some(largest.max(*LARGEST_DIGITS.start()))
    }

    fn is_named(&self) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.pupil.is_some())
    }

    fn print_pages(&self, style: &Style, sink: Sink) -> Result<Vec<Note>> {
        let Self { puzzles, options, .. } = self;
        let layout = BookletLayout::plan(style, puzzles, options.per_page(self.is_named()))?;
        let mut pages = PageCounter::new(sink);
        for lesson in self.lessons()? {
            pages.append(|first, sink| lesson.print_as_lesson(style, first, sink))?;
        }
        pages.append(|first, sink| layout.print(style, puzzles, first, sink))?;
        if options.answers_follow {
            // No pupil may get the answers on the back of their page.
            let on_a_new_sheet = self.is_named();
            pages.append(|first, sink| {
                answer_key(style, puzzles, options.seed, first, on_a_new_sheet, sink)
            })?;
        }
        Ok(layout.note().into_iter().collect())
    }
}

impl fmt::Debug for Booklet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Booklet")
            .field("puzzles", &self.puzzles.len())
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// Puzzles that have been dealt to a class.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dealt {
    /// One for each pupil, in the order of the class list.
    pub puzzles: Vec<ProperPuzzle>,
    /// What the user should know, such as that some puzzles were left over.
    pub notes: Vec<Note>,
}

/// Gives each pupil a different one of these puzzles, at their own level where the list gives one.
///
/// # Errors
/// If there are too few different puzzles, or too few at some level.
pub fn deal(puzzles: Vec<ProperPuzzle>, roster: &Roster) -> Result<Dealt> {
    let pupils = roster.pupils();
    let mut pile =
        puzzles.into_iter().unique_by(|proper| to_code(&proper.puzzle.clues)).collect_vec();
    if pile.len() < pupils.len() {
        let cause = message!("error-too-few-to-deal", pupils = pupils.len(), puzzles = pile.len());
        return Err(Error::input(cause).with_remedy(Remedy::MorePuzzles));
    }
    let mut by_place = Vec::new();
    // Pupils who have a level choose first, as the others can take whatever is left.
    for (place, pupil) in
        pupils.iter().enumerate().sorted_by_key(|(_, pupil)| pupil.level.is_none())
    {
        let suits =
            |proper: &ProperPuzzle| pupil.level.is_none() || proper.puzzle.level == pupil.level;
        let Some(index) = pile.iter().position(suits) else {
            let error = Error::input(message!("error-none-at-level", pupil = pupil.name.as_str()));
            return Err(error.with_remedies([Remedy::MorePuzzles, Remedy::GenerateForRoster]));
        };
        by_place.push((
            place,
            ProperPuzzle { owner: Some(Owner::of(pupil, place)), ..pile.remove(index) },
        ));
    }
    by_place.sort_by_key(|(place, _)| *place);
    let mut notes = Vec::new();
    if !pile.is_empty() {
        notes.push(Note::new(message!("note-left-over", left = pile.len(), pupils = pupils.len())));
    }
    Ok(Dealt { puzzles: by_place.into_iter().map(|(_, puzzle)| puzzle).collect(), notes })
}
