//! Finds tiny marks, such as typed ones, that were taken for water and may be ships.
//!
//! Far from the middle of its cell, such a mark looks like ink that has strayed in from next door.

use super::key::{HABIT, MANY, Meaning};
use super::quantile::{median, quantile};
use super::sign::Sign;
use crate::board::{Cell, Mark};

/// A cell has a mark if its ink spreads over this share of it, which is two pixels.
const LEAST_MARK: f32 = 0.006;
/// A mark is tiny up to this share, that of a letter which is a little over a third of the cell high.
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
    let marks = cells.iter().filter(|seen| seen.size >= LEAST_MARK);
    if cells.iter().all(|seen| seen.sign == Sign::Nothing) {
        // There is nothing for them to have strayed from.
        let strays: Vec<Cell> = marks.map(|seen| seen.cell).collect();
        return if strays.len() >= HABIT { strays } else { Vec::new() };
    }
    let Some(ship_size) = size_of_tiny_ships(cells) else { return Vec::new() };
    let is_habit = |sign: Sign| {
        sign != Sign::Nothing && cells.iter().filter(|seen| seen.sign == sign).count() >= MANY
    };
    marks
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

    /// The doubted ones of the `others`, beside ten ships of one sign.
    fn doubted(ships: (Sign, f32), others: &[(Sign, f32)]) -> Vec<usize> {
        let row = |row, mark, marks: &[(Sign, f32)]| -> Vec<Seen> {
            let seen = |(col, &(sign, size))| Seen {
                cell: Cell::new(row, col),
                sign,
                meaning: Meaning::Sure(mark),
                size,
            };
            marks.iter().enumerate().map(seen).collect()
        };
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
    fn the_pupil_s_own_mark_for_water_is_not_doubted() {
        assert!(doubted((Sign::Letter, 0.08), &[(Sign::Dot, 0.05); MANY]).is_empty());
    }
}
