//! What a booklet holds, and how its puzzles are shown.

use crate::app::pages::{Title, check_class_length};
use crate::error::{Result, refuse};
use crate::print::Wishes;

/// The most puzzles that may be asked for on one page.
const MOST_PER_PAGE: usize = 12;
/// The most that a page gets when the choice is left to the layout.
const USUAL_PER_PAGE: usize = 4;
/// In millimetres. No binding takes more, so a bigger number is a slip.
const WIDEST_GUTTER: usize = 50;

/// How the puzzles go on their pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrangement {
    /// Four to a page, or fewer if they would be too small. Each named pupil starts a page.
    #[default]
    Automatic,
    /// This many to a page, from 1 to 12. A page with several pupils' puzzles is one to cut up.
    PerPage(usize),
    /// Each grid alone with its fleet, on a page that is cropped to them, to place in a magazine.
    /// There is then no lesson, and no answers follow.
    Bare,
}

/// What a book has that a booklet has not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BookOptions {
    /// The name on the title page.
    pub author: Option<Title>,
    /// The lines on the back of that page, such as the copyright and the ISBN.
    pub imprint: Vec<Title>,
}

/// What a booklet holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookletOptions {
    /// How the puzzles go on their pages. Puzzles with different rules never share one.
    pub arrangement: Arrangement,
    /// Whether it opens with a lesson: the rules, a worked example, and each technique that its
    /// levels need. There is one for each variant that it has. A book always has them.
    pub lesson: bool,
    /// Whether the answers follow the puzzles, as they do by default.
    /// [`Booklet::lay_out_answers`](super::Booklet::lay_out_answers) gives them apart.
    pub answers_follow: bool,
    /// The seed to print under the answers, so that the same puzzles can be made again. A book does
    /// not show it.
    pub seed: Option<u64>,
    /// Makes it the interior of a book: facing pages with a title page, contents, the lessons, and a
    /// chapter for each level, in which the puzzles rise in effort. It has no name lines or QR codes.
    pub book: Option<BookOptions>,
    /// The millimetres that are added to the margin on the side of the spine, up to 50. By default
    /// there are none, but a book has 6, or 10 if it has over 500 pages.
    pub gutter: Option<f64>,
    /// Whether the rows and columns have their labels. By default they do, but not in a book.
    pub labels: Option<bool>,
    /// Whether each puzzle has its code under it. By default it does, but not in a book.
    pub codes: Option<bool>,
    /// Whether each puzzle shows its level. By default it does, but not if it is a named pupil's.
    pub levels: Option<bool>,
}

impl Default for BookletOptions {
    fn default() -> Self {
        Self {
            arrangement: Arrangement::Automatic,
            lesson: false,
            answers_follow: true,
            seed: None,
            book: None,
            gutter: None,
            labels: None,
            codes: None,
            levels: None,
        }
    }
}

impl BookletOptions {
    /// Says, before any puzzle is made, whether so many can be in one booklet. `named` is whether
    /// they are for the pupils of a class list, one each. A
    /// [`Preflight`](crate::preflight::Preflight) also counts the lesson and the answers.
    ///
    /// # Errors
    /// If they would take more than 5,000 pages, or the number to a page is not from 1 to 12.
    pub fn check_length(&self, puzzles: usize, named: bool) -> Result<()> {
        let per_page = self.per_page().unwrap_or(if named { 1 } else { USUAL_PER_PAGE });
        if !(1..=MOST_PER_PAGE).contains(&per_page) {
            refuse!("error-per-page", asked = per_page, limit = MOST_PER_PAGE);
        }
        check_class_length(puzzles, per_page, named)
    }

    /// Fails if the gutter is out of its range, or a book is asked to be what it cannot.
    pub(super) fn check(&self, named: bool) -> Result<()> {
        if self.gutter.is_some_and(|gutter| !(0.0..=WIDEST_GUTTER as f64).contains(&gutter)) {
            refuse!("error-gutter", most = WIDEST_GUTTER);
        }
        if self.book.is_some() && (named || self.arrangement == Arrangement::Bare) {
            refuse!("error-not-for-a-book");
        }
        Ok(())
    }

    pub(super) fn wishes(&self, named: bool) -> Wishes {
        let is_loose = self.book.is_none();
        Wishes {
            per_page: self.per_page(),
            labels: self.labels.unwrap_or(is_loose),
            codes: self.codes.unwrap_or(is_loose),
            levels: self.levels.unwrap_or(!named),
        }
    }

    /// `None` leaves it to the layout.
    fn per_page(&self) -> Option<usize> {
        match self.arrangement {
            Arrangement::Automatic => None,
            Arrangement::PerPage(count) => Some(count),
            Arrangement::Bare => Some(1),
        }
    }
}
