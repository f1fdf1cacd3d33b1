//! Decides what each cell of a flat grid holds, from its own ink and the outlines around it.
//!
//! Darkness runs from 0 for paper to 1 for black. The thresholds were tuned on the simulator.

use super::flat::{CELL, Flat};
use super::ink::{CellInk, Look};
use super::outlines::{Enclosure, Gauge, enclosures};
use super::quantile::quantile;
use crate::board::{Cell, Grid, Mark};
use crate::formats::{Tag, TagContent};

/// The side of a module on the pages that have been printed, in millimetres. It is not taken from
/// `print`, so that those pages are still read if that changes.
const MODULE: f32 = 0.6;

/// What one cell holds: ship, water or mine.
#[derive(Clone, Copy)]
pub(super) enum Decision {
    Sure(Mark),
    /// With the likelier mark.
    Unsure(Mark),
}

impl Decision {
    pub fn mark(self) -> Mark {
        match self {
            Self::Sure(mark) | Self::Unsure(mark) => mark,
        }
    }

    pub fn is_unsure(self) -> bool {
        matches!(self, Self::Unsure(_))
    }
}

pub(super) fn decide(flat: &Flat, tag: &Tag) -> Grid<Decision> {
    let rules = tag.rules();
    let has_mines = rules.mines > 0;
    let smooth = flat.smoothed();
    let noise = Noise::of(&smooth);
    let inks = Grid::from_fn(flat.size, |cell| CellInk::new(&smooth, cell, noise.faintest_ink()));
    let first_looks = inks.map(|ink| ink.look(has_mines));
    let pen = Pen::of(&inks, &first_looks, tag);
    let looks = Grid::from_fn(flat.size, |cell| match given(tag, cell) {
        Mark::Unknown => pen.weigh(first_looks[cell], &inks[cell]),
        mark if mark.is_ship() => Look::Shaded,
        _ => Look::Water,
    });
    let gauge = Gauge {
        millimetres_per_pixel: tag.pitch as f32 * MODULE / CELL as f32,
        floor: noise.faintest_outline().max(pen.faintest_outline()),
    };
    let shaded = looks.map(|look| look.is_piece());
    let biggest_ship = rules.kinds[0].size();
    let enclosures = enclosures(flat, &shaded, biggest_ship, gauge);
    Grid::from_fn(flat.size, |cell| match given(tag, cell) {
        Mark::Water => Decision::Sure(Mark::Water),
        _ => decide_cell(looks[cell], enclosures[cell], has_mines),
    })
}

/// What is printed in a cell.
fn given(tag: &Tag, cell: Cell) -> Mark {
    match &tag.content {
        TagContent::Puzzle(clues) => clues.givens[cell],
        TagContent::Sheet(_) => Mark::Unknown,
    }
}

fn decide_cell(look: Look, enclosure: Enclosure, has_mines: bool) -> Decision {
    use Decision::{Sure, Unsure};
    match (look, enclosure) {
        (Look::Circle, _) if has_mines => Sure(Mark::Mine),
        (Look::Shaded | Look::Box | Look::Circle, _) => Sure(Mark::Ship),
        (Look::Unclear, Enclosure::Inside) if has_mines => Unsure(Mark::Ship),
        (_, Enclosure::Inside) => Sure(Mark::Ship),
        (Look::Unclear | Look::Framed, _) | (_, Enclosure::Doubtful) => Unsure(Mark::Water),
        (Look::Blank | Look::Water, Enclosure::Open) => Sure(Mark::Water),
    }
}

/// How far the darkness of bare paper strays from 0.
struct Noise {
    spread: f32,
}

impl Noise {
    /// Ink only adds darkness, so whatever is below 0 is noise alone.
    fn of(flat: &Flat) -> Self {
        const STRIDE: usize = 5;
        const LIGHTEST_QUANTILE: f32 = 0.02;
        Self { spread: -quantile(flat.dark.every(STRIDE), LIGHTEST_QUANTILE) }
    }

    /// The least darkness that stands out from the noise inside a cell.
    fn faintest_ink(&self) -> f32 {
        const MARGIN: f32 = 0.055;
        const SPREADS: f32 = 2.2;
        const AT_LEAST: f32 = 0.07;
        (MARGIN + SPREADS * self.spread).max(AT_LEAST)
    }

    /// The least darkness that stands out from the noise along a line.
    fn faintest_outline(&self) -> f32 {
        const MARGIN: f32 = 0.05;
        MARGIN + self.spread
    }
}

/// The pen or pencil that a grid was filled in with.
struct Pen {
    /// The darkness of its ink; 0 if nothing is drawn.
    strength: f32,
}

impl Pen {
    /// Judged by the ships and mines that are drawn, and not printed.
    fn of(inks: &Grid<CellInk>, looks: &Grid<Look>, tag: &Tag) -> Self {
        const STRENGTH_QUANTILE: f32 = 0.7;
        let mut strengths = Vec::new();
        for (cell, look) in looks.iter() {
            if look.is_piece() && given(tag, cell) == Mark::Unknown {
                strengths.push(inks[cell].strength);
            }
        }
        Self { strength: quantile(strengths, STRENGTH_QUANTILE) }
    }

    /// A cell's look, once its ink is weighed against the pen's.
    fn weigh(&self, look: Look, ink: &CellInk) -> Look {
        match look {
            Look::Blank if self.is_smudge(ink.wash()) => Look::Unclear,
            Look::Blank | Look::Water => look,
            _ if self.is_erased_trace(ink.strength) => Look::Blank,
            _ if self.may_be_erased(ink.strength) => Look::Unclear,
            _ => look,
        }
    }

    /// Whether a cell with no strokes is too dark all over to be called blank.
    fn is_smudge(&self, wash: f32) -> bool {
        const MARGIN: f32 = 0.06;
        const SHARE_OF_PEN: f32 = 0.08;
        wash > MARGIN + SHARE_OF_PEN * self.strength
    }

    /// A trace far fainter than the pen was rubbed out.
    fn is_erased_trace(&self, strength: f32) -> bool {
        const SHARE_OF_PEN: f32 = 0.38;
        const AT_MOST: f32 = 0.2;
        strength < (SHARE_OF_PEN * self.strength).min(AT_MOST)
    }

    /// Ink between such a trace and the pen may have been rubbed out.
    fn may_be_erased(&self, strength: f32) -> bool {
        const SHARE_OF_PEN: f32 = 0.55;
        const AT_LEAST: f32 = 0.125;
        const AT_MOST: f32 = 0.32;
        strength < (SHARE_OF_PEN * self.strength).clamp(AT_LEAST, AT_MOST)
    }

    /// The least darkness along a line that is not a rubbed-out trace.
    fn faintest_outline(&self) -> f32 {
        const SHARE_OF_PEN: f32 = 0.25;
        SHARE_OF_PEN * self.strength
    }
}
