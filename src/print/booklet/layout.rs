//! Shares the puzzles of a booklet out among pages, and lays those out.
//!
//! A page has the rules of one family, so a puzzle of another starts a new page. So does each
//! pupil's pack.

use itertools::Itertools;

use super::block::Makings;
use super::design::{Front, GuideAt, PageWords, Sharing};
use super::group::{Group, Likeness};
use super::plan::{COMFORTABLE_CELL, rules_note};
use super::printed_puzzle::PrintedPuzzle;
use super::slot::Slot;
use super::wishes::Wishes;
use crate::error::{Note, Result};
use crate::print::canvas::Canvas;
use crate::print::legibility::{partly_large_note, small_cells_note};
use crate::print::overleaf::overleaf_note;
use crate::print::page::Sink;
use crate::print::photo_marks::draw_photo_marks;
use crate::print::style::{Side, Style};

/// How the puzzles go on their pages.
pub(crate) struct BookletLayout<'a> {
    style: Style<'a>,
    wishes: Wishes,
    groups: Vec<Group<'a>>,
}

/// The puzzles of one page.
pub(in crate::print) struct PageOfPuzzles<'p> {
    pub puzzles: &'p [PrintedPuzzle],
    /// Its index among the groups.
    group: usize,
    /// Whether a page with the guide follows it.
    has_back: bool,
}

/// A page of puzzles, or the guide that follows it.
enum SideOfPage<'p> {
    Front {
        page: &'p PageOfPuzzles<'p>,
        /// The number of the last page that has the guide.
        guide_page: usize,
        bookmark: Option<String>,
    },
    Back {
        group: usize,
    },
}

impl<'a> BookletLayout<'a> {
    pub fn plan(style: &Style<'a>, puzzles: &[PrintedPuzzle], wishes: Wishes) -> Result<Self> {
        let likeness = |printed: &PrintedPuzzle| Likeness::of(style, printed);
        let mut groups = Vec::new();
        for own in puzzles.iter().map(likeness).unique() {
            let own_runs =
                runs(style, puzzles).filter(|run| likeness(&run[0]) == own).collect_vec();
            let longest_run = own_runs.iter().map(|run| run.len()).max().unwrap_or(0);
            let members = own_runs.into_iter().flatten().collect_vec();
            groups.push(Group::plan(style, wishes, &members, longest_run)?);
        }
        Ok(Self { style: *style, wishes, groups })
    }

    /// The most puzzles that any page has room for.
    pub fn per_page(&self) -> usize {
        self.groups.iter().map(|group| group.plan.design.per_page()).max().unwrap_or(1)
    }

    /// How many pages these puzzles take, which are all or some of those that were planned for.
    pub fn page_count(&self, puzzles: &[PrintedPuzzle]) -> usize {
        self.pages(puzzles).iter().map(|page| 1 + usize::from(page.has_back)).sum()
    }

    /// A guide overleaf follows the first page that each reader gets.
    pub(in crate::print) fn pages<'p>(
        &self,
        puzzles: &'p [PrintedPuzzle],
    ) -> Vec<PageOfPuzzles<'p>> {
        let mut pages = Vec::new();
        for run in runs(&self.style, puzzles) {
            let likeness = Likeness::of(&self.style, &run[0]);
            let group = self.groups.iter().position(|group| group.likeness == likeness);
            let group = group.expect("every puzzle was planned for");
            let design = &self.groups[group].plan.design;
            let has_many_readers = run[0].pupil.is_some() && run[0].pack.is_none();
            for (index, puzzles) in run.chunks(design.per_page()).enumerate() {
                let has_back =
                    design.guide_at == GuideAt::Overleaf && (index == 0 || has_many_readers);
                pages.push(PageOfPuzzles { puzzles, group, has_back });
            }
        }
        pages
    }

    /// What to tell the user about these puzzles, whose pages are numbered from `first_page`.
    pub fn notes(&self, puzzles: &[PrintedPuzzle], first_page: usize) -> Vec<Note> {
        let smallest = self.groups.iter().map(|group| group.plan.pitch).fold(f64::MAX, f64::min);
        let mut notes = Vec::from_iter(small_cells_note(smallest, COMFORTABLE_CELL));
        let pages = self.pages(puzzles);
        if pages.iter().any(|page| page.has_back) {
            let all_have_backs = pages.iter().all(|page| page.has_back);
            notes.push(overleaf_note(all_have_backs && Side::of(first_page) == Side::Right));
        }
        let is_partly_large =
            |group: &Group| group.style.large_print && !group.plan.design.style.large_print;
        if self.groups.iter().any(is_partly_large) {
            notes.push(partly_large_note());
        }
        notes
    }

    /// Lays out the puzzles, on pages numbered from `first_page`, with a bookmark for each section.
    pub fn print(&self, puzzles: &[PrintedPuzzle], first_page: usize, sink: Sink) -> Result<()> {
        let title = self.style.title_or("page-title");
        let pages = self.pages(puzzles);
        let sides = self.sides(&pages, first_page);
        sink.take_run(sides.len(), &|index| {
            let number = first_page + index;
            match &sides[index] {
                SideOfPage::Front { page, guide_page, bookmark } => {
                    let note = rules_note(&self.groups[page.group].plan.design, *guide_page);
                    let mut canvas = self.draw_page(page, number, &title, &note);
                    canvas.page.bookmark = bookmark.clone();
                    canvas.finish()
                }
                SideOfPage::Back { group } => {
                    let Group { style, guide, plan, .. } = &self.groups[*group];
                    plan.design.back(style, guide, number).expect("the plan has tried it").finish()
                }
            }
        })
    }

    /// What each page shows, where they are numbered from `first_page`.
    fn sides<'p>(&self, pages: &'p [PageOfPuzzles], first_page: usize) -> Vec<SideOfPage<'p>> {
        let mut sides = Vec::new();
        let mut last_section = None;
        let mut guide_page = first_page;
        for page in pages {
            if page.has_back {
                guide_page = first_page + sides.len() + 1;
            }
            let section = Some(section_name(&self.style, page.puzzles));
            let bookmark = if section == last_section { None } else { section.clone() };
            last_section = section;
            sides.push(SideOfPage::Front { page, guide_page, bookmark });
            if page.has_back {
                sides.push(SideOfPage::Back { group: page.group });
            }
        }
        sides
    }

    pub(in crate::print) fn draw_page(
        &self,
        page: &PageOfPuzzles,
        number: usize,
        title: &str,
        note: &str,
    ) -> Canvas<'a> {
        let group = &self.groups[page.group];
        let design = &group.plan.design;
        let style = &design.leaf_style();
        let pupils = page.puzzles.iter().map(|printed| printed.pupil.as_deref()).collect_vec();
        let words = PageWords { number, title, note, pupils: &pupils };
        let Front { mut canvas, slots } = design.front(&group.guide, &words);
        let mut photo_marks = Vec::new();
        for (printed, (area, name_place)) in page.puzzles.iter().zip(slots) {
            let block = Makings::new(style, self.wishes, printed).fit(style, area, design.panel);
            let pitch = block.pitch.min(group.pitch_on(printed.puzzle.clues.size()));
            let slot = Slot { printed, block, name_place, shows_level: self.wishes.levels };
            photo_marks.push(slot.draw(&mut canvas, style, pitch));
        }
        if style.marks {
            // A QR code points only to those that stay on the same piece of paper.
            let on_one_leaf = if design.sharing == Sharing::Cut { 1 } else { design.per_page() };
            for marks in photo_marks.chunks(on_one_leaf) {
                draw_photo_marks(&mut canvas, marks);
            }
        }
        canvas
    }
}

/// The stretches of puzzles that may share pages.
fn runs<'p>(
    style: &Style,
    puzzles: &'p [PrintedPuzzle],
) -> impl Iterator<Item = &'p [PrintedPuzzle]> {
    puzzles.chunk_by(|a, b| {
        let is_new_pack = b.pack.is_some() && a.number != b.number;
        Likeness::of(style, a) == Likeness::of(style, b) && !is_new_pack
    })
}

/// The bookmark that a page comes under: its first pupil, or else its variant and the level of its
/// last puzzle.
fn section_name(style: &Style, on_page: &[PrintedPuzzle]) -> String {
    if let Some(pupil) = &on_page[0].pupil {
        return pupil.clone();
    }
    let level = on_page.last().and_then(|last| last.puzzle.level);
    on_page[0].family().section_title(style.language, level)
}
