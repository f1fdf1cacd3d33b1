//! The puzzles of a booklet whose pages are alike: they have one guide and one design.

use std::cmp::Reverse;

use itertools::Itertools;

use super::block::Makings;
use super::plan::{Plan, Planner};
use super::printed_puzzle::{Family, PrintedPuzzle};
use super::wishes::Wishes;
use crate::board::Size;
use crate::error::{Error, Remedy, Result, message};
use crate::formats::to_code;
use crate::print::guide::Guide;
use crate::print::legibility::does_not_fit;
use crate::print::style::Style;
use crate::words::Reader;

/// What the puzzles of a group have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Likeness {
    family: Family,
    /// Whether they are for pupils who need large print, in a booklet that is not.
    stands_out: bool,
    /// A pack has pages to itself, so its board need not suit another pupil's.
    pack_size: Option<Size>,
}

impl Likeness {
    pub fn of(style: &Style, printed: &PrintedPuzzle) -> Self {
        Self {
            family: printed.family(),
            stands_out: printed.large_print && !style.large_print,
            pack_size: printed.pack.map(|_| printed.puzzle.clues.size()),
        }
    }
}

pub(super) struct Group<'a> {
    pub likeness: Likeness,
    /// That of the guide, where it is overleaf.
    pub style: Style<'a>,
    pub guide: Guide,
    pub plan: Plan<'a>,
    /// The side of the cells of each board, which is the same on every page.
    pitches: Vec<(Size, f64)>,
}

impl<'a> Group<'a> {
    /// `longest_run` is the most of these puzzles that follow each other and could share pages.
    pub fn plan(
        style: &Style<'a>,
        wishes: Wishes,
        puzzles: &[&PrintedPuzzle],
        longest_run: usize,
    ) -> Result<Self> {
        let likeness = Likeness::of(style, puzzles[0]);
        let style = Style { large_print: style.large_print || likeness.stands_out, ..*style };
        let has_many_owners = puzzles[0].pupil.is_some() && likeness.pack_size.is_none();
        // A pupil who needs large print is not held to the number that suits the others.
        let per_page = wishes.per_page.filter(|_| !likeness.stands_out);
        let per_page = per_page.or(has_many_owners.then_some(1));

        let clues = puzzles.iter().map(|printed| &printed.puzzle.clues).collect_vec();
        let reader = Reader::of_puzzles(&clues);
        let guide = Guide::of_puzzles(&style, &clues, reader);
        let makings = |printed| Makings::new(&style, wishes, printed);
        let samples = hardest_to_fit(puzzles).into_iter().map(makings).collect_vec();
        let planner = Planner {
            guide: &guide,
            reader,
            samples: &samples,
            longest_run,
            has_many_owners,
            least_fleet_cell: 0.0,
        };
        let Some(plan) = planner.plan(&style, per_page) else {
            return Err(refusal(&style, &planner, per_page));
        };

        let design = &plan.design;
        let slot = planner.slot(design).expect("the plan has tried it");
        let pitch_of = |sample: &Makings| {
            let size = sample.printed.puzzle.clues.size();
            (size, sample.fit(&design.leaf_style(), slot, design.panel).pitch)
        };
        let pitches = samples.iter().map(pitch_of).collect();
        Ok(Self { likeness, style, guide, plan, pitches })
    }

    pub fn pitch_on(&self, size: Size) -> f64 {
        let on_board = self.pitches.iter().filter(|(own, _)| *own == size);
        on_board.map(|&(_, pitch)| pitch).fold(f64::MAX, f64::min)
    }
}

/// For each board, its puzzle with the biggest codes.
fn hardest_to_fit<'p>(puzzles: &[&'p PrintedPuzzle]) -> Vec<&'p PrintedPuzzle> {
    let mut sorted = puzzles.to_vec();
    sorted.sort_by_cached_key(|printed| Reverse(to_code(&printed.puzzle.clues).len()));
    let board = |printed: &&PrintedPuzzle| {
        let rules = printed.puzzle.rules();
        (rules.size, rules.lengths(), printed.labels.cols.to_string())
    };
    sorted.into_iter().unique_by(board).collect()
}

fn refusal(style: &Style, planner: &Planner, per_page: Option<usize>) -> Error {
    let count = per_page.unwrap_or(1);
    let cause =
        message!("error-puzzles-do-not-fit", count = count, paper = style.paper.to_string());
    let remedies: &[Remedy] = match (count, style.marks) {
        (1, true) => &[Remedy::SmallerBoard, Remedy::NoMarks],
        (1, false) => &[Remedy::SmallerBoard],
        _ => &[Remedy::FewerPerPage],
    };
    does_not_fit(style, cause, remedies, |style| planner.plan(style, per_page).is_some())
}
