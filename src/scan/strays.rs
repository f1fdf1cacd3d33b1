//! Finds tiny marks, such as typed ones, that were taken for water and may be ships.
//!
//! Far from the middle of its cell, such a mark looks like ink that has strayed in from next door.

use super::key::{HABIT, MANY, Meaning};
use super::quantile::{median, quantile};
use super::sign::Sign;
use crate::board::{Cell, Mark};

/// A cell has a mark if its ink spreads over this share of it, which is three pixels.
const LEAST_MARK: f32 = 0.006;
/// A mark is tiny up to this share, that of a letter which is nearly half of the cell high.
const TINY_MARK: f32 = 0.25;
/// So many of the ships' marks must be tiny. In faint pencil, half of them may seem to be.
const NEARLY_ALL: f32 = 0.9;
/// A mark against the side of its cell may show only this part of itself.
const PART_IN_VIEW: f32 = 0.3;

/// What was made of a cell that is not printed.
pub(super) struct Seen {
    pub cell: Cell,
    pub sign: Sign,
    pub meaning: Meaning,
    /// The share of it that its dark strokes spread over.
    pub size: f32,
}

/// The cells whose ink has to be looked at.
pub(super) fn doubtful_strays(cells: &[Seen]) -> Vec<Cell> {
    if cells.iter().any(|seen| seen.meaning.mark() == Mark::Ship) {
        odd_marks_beside_tiny_ships(cells)
    } else {
        strays_from_nowhere(cells)
    }
}

fn marks(cells: &[Seen]) -> impl Iterator<Item = &Seen> {
    cells.iter().filter(|seen| seen.size >= LEAST_MARK)
}

/// Ink that was passed over, though no big mark is near for it to have strayed from.
fn strays_from_nowhere(cells: &[Seen]) -> Vec<Cell> {
    let has_source = |Cell { row, col }: Cell| {
        let is_near = |other: Cell| other.row.abs_diff(row) <= 1 && other.col.abs_diff(col) <= 1;
        let is_big = |seen: &Seen| seen.sign != Sign::Nothing && seen.size > TINY_MARK;
        cells.iter().any(|seen| is_big(seen) && is_near(seen.cell))
    };
    let strays: Vec<Cell> =
        marks(cells).filter(|seen| seen.sign == Sign::Nothing).map(|seen| seen.cell).collect();
    let unexplained = strays.iter().filter(|&&cell| !has_source(cell)).count();
    if unexplained >= HABIT { strays } else { Vec::new() }
}

/// Marks of about the ships' size that were taken for water, and are not the pupil's usual mark for it.
fn odd_marks_beside_tiny_ships(cells: &[Seen]) -> Vec<Cell> {
    let Some(ship_size) = size_of_tiny_ships(cells) else { return Vec::new() };
    let is_habit = |sign: Sign| {
        sign != Sign::Nothing && cells.iter().filter(|seen| seen.sign == sign).count() >= MANY
    };
    marks(cells)
        .filter(|seen| seen.meaning == Meaning::Sure(Mark::Water) && !is_habit(seen.sign))
        .filter(|seen| seen.size >= PART_IN_VIEW * ship_size)
        .map(|seen| seen.cell)
        .collect()
}

/// The median size of the ships' marks, if they are tiny.
fn size_of_tiny_ships(cells: &[Seen]) -> Option<f32> {
    let ships = cells.iter().filter(|seen| seen.meaning.mark() == Mark::Ship);
    // An outline may leave little ink inside, but it is as big as its ship.
    let sizes = ships.map(|seen| if seen.sign == Sign::Outline { 1.0 } else { seen.size });
    let are_tiny = quantile(sizes.clone(), NEARLY_ALL) <= TINY_MARK;
    Some(median(sizes)).filter(|&size| are_tiny && size >= LEAST_MARK)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(row: usize, mark: Mark, marks: &[(Sign, f32)]) -> Vec<Seen> {
        let meaning = Meaning::Sure(mark);
        let seen = |(col, &(sign, size))| Seen { cell: Cell::new(row, col), sign, meaning, size };
        marks.iter().enumerate().map(seen).collect()
    }

    /// The doubted ones of the `others`, beside ten ships of one sign.
    fn doubted(ships: (Sign, f32), others: &[(Sign, f32)]) -> Vec<usize> {
        let mut cells = row(0, Mark::Ship, &[ships; 10]);
        cells.extend(row(1, Mark::Water, others));
        doubtful_strays(&cells).iter().map(|cell| cell.col).collect()
    }

    const ODD_MARKS: &[(Sign, f32)] =
        &[(Sign::Nothing, 0.0), (Sign::Nothing, 0.05), (Sign::Cross, 0.08), (Sign::Dot, 0.01)];

    #[test]
    fn beside_tiny_ships_a_mark_of_their_size_is_doubted() {
        assert_eq!(doubted((Sign::Shading, 0.08), ODD_MARKS), [1, 2]);
    }

    #[test]
    fn beside_shading_or_outlines_nothing_is_doubted() {
        assert!(doubted((Sign::Shading, 0.7), ODD_MARKS).is_empty());
        assert!(doubted((Sign::Outline, 0.02), ODD_MARKS).is_empty());
    }

    #[test]
    fn with_no_ship_strays_are_doubted_unless_big_marks_are_near() {
        let strays = [(Sign::Nothing, 0.03); HABIT];
        let doubted_below = |water| {
            let cells = [row(0, Mark::Water, &[water; HABIT]), row(1, Mark::Water, &strays)];
            doubtful_strays(&cells.into_iter().flatten().collect::<Vec<_>>()).len()
        };
        assert_eq!(doubted_below((Sign::Dot, 0.05)), HABIT);
        assert_eq!(doubted_below((Sign::Cross, 0.9)), 0);
    }

    #[test]
    fn the_pupil_s_own_mark_for_water_is_not_doubted() {
        assert!(doubted((Sign::Letter, 0.08), &[(Sign::Dot, 0.05); MANY]).is_empty());
    }
}
