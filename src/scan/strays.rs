//! Finds tiny marks, such as typed ones, that were taken for water and may be ships.
//!
//! Such a mark has too few pixels to show its shape. It looks like a dot, or near a line like ink
//! that has strayed in from next door.

use itertools::Itertools;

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
/// A typed x has six times the size of a typed dash or full stop, and more. The dots of one pen seldom
/// differ by this much.
const OUTSIZE: f32 = 5.0;
/// A disc that is twice as wide as the dots measures this much more at the least, as blur widens both.
/// The dots of one pen may differ as much, so this size alone raises no doubt.
const DISC: f32 = 2.2;
/// The least that the size of a speck is taken to be. One pixel more or less then makes no outsize dot.
const SPECK: f32 = LEAST_MARK / 2.0;
/// The quantile of the slight marks that stands for water, even if most of them are ships.
const WATER_QUANTILE: f32 = 0.25;
/// The same character measures this part of its usual size, if it falls badly on the pixels.
const ALIKE: f32 = 0.6;

/// What was made of a cell that is not printed.
pub(super) struct Seen {
    pub cell: Cell,
    pub sign: Sign,
    pub meaning: Meaning,
    /// The share of it that its dark strokes spread over.
    pub size: f32,
}

impl Seen {
    /// The share of the cell that its mark takes. An outline takes all, with however little ink inside.
    fn extent(&self) -> f32 {
        if self.sign == Sign::Outline { 1.0 } else { self.size }
    }
}

/// The cells whose ink has to be looked at.
pub(super) fn doubtful_strays(
    cells: &[Seen],
    lie_like_ships: impl Fn(&[Cell]) -> bool,
) -> Vec<Cell> {
    let mut doubtful = odd_marks_beside_tiny_ships(cells);
    // A few ships do not show how the rest of the fleet is drawn.
    if cells.iter().filter(|seen| seen.meaning == Meaning::Sure(Mark::Ship)).count() < MANY {
        doubtful.extend(strays_from_nowhere(cells));
        doubtful.extend(outsize_dots(cells));
        doubtful.extend(discs_among_dots(cells, lie_like_ships));
        doubtful.extend(dots_like_doubted_marks(cells, &doubtful));
    }
    doubtful.extend(discs_beside_lines(cells));
    doubtful.into_iter().sorted().dedup().collect()
}

fn marks(cells: &[Seen]) -> impl Iterator<Item = &Seen> {
    cells.iter().filter(|seen| seen.size >= LEAST_MARK)
}

/// All the ink that was passed over, if several bits of it have no big mark near to have strayed from.
fn strays_from_nowhere(cells: &[Seen]) -> Vec<Cell> {
    let has_source = |Cell { row, col }: Cell| {
        let is_near = |other: Cell| other.row.abs_diff(row) <= 1 && other.col.abs_diff(col) <= 1;
        let is_big = |seen: &Seen| seen.sign != Sign::Nothing && seen.extent() > TINY_MARK;
        cells.iter().any(|seen| is_big(seen) && is_near(seen.cell))
    };
    let strays: Vec<Cell> =
        marks(cells).filter(|seen| seen.sign == Sign::Nothing).map(|seen| seen.cell).collect();
    let unexplained = strays.iter().filter(|&&cell| !has_source(cell)).count();
    if unexplained >= HABIT { strays } else { Vec::new() }
}

/// Many dots that are far bigger than the other slight marks, and so may stand for something else.
fn outsize_dots(cells: &[Seen]) -> Vec<Cell> {
    let is_slight = |seen: &&Seen| {
        matches!(seen.sign, Sign::Dot | Sign::Line)
            || (seen.sign == Sign::Nothing && seen.size > 0.0)
    };
    let usual = quantile(cells.iter().filter(is_slight).map(|seen| seen.size), WATER_QUANTILE);
    let outsize = dots_from_size(cells, OUTSIZE * usual.max(SPECK));
    if outsize.len() >= MANY { outsize } else { Vec::new() }
}

/// The dots that are clearly wider than most.
fn discs(cells: &[Seen]) -> Vec<Cell> {
    let dots = cells.iter().filter(|seen| seen.sign == Sign::Dot);
    dots_from_size(cells, DISC * median(dots.map(|seen| seen.size)).max(SPECK))
}

/// Many discs that lie as ships do. An uneven hand spreads its big dots anywhere.
fn discs_among_dots(cells: &[Seen], lie_like_ships: impl Fn(&[Cell]) -> bool) -> Vec<Cell> {
    let discs = discs(cells);
    if discs.len() >= MANY && lie_like_ships(&discs) { discs } else { Vec::new() }
}

/// Where lines are ships, or may be, a ship of one cell is too short for a line and may be a disc.
fn discs_beside_lines(cells: &[Seen]) -> Vec<Cell> {
    let lines = cells.iter().filter(|seen| seen.sign == Sign::Line).collect_vec();
    let are_ships =
        lines.len() >= HABIT && lines.iter().all(|seen| seen.meaning != Meaning::Sure(Mark::Water));
    if are_ships { discs(cells) } else { Vec::new() }
}

/// Where several specks are in doubt, the dots that cannot be told from them.
fn dots_like_doubted_marks(cells: &[Seen], doubtful: &[Cell]) -> Vec<Cell> {
    let sizes: Vec<f32> = marks(cells)
        .filter(|seen| matches!(seen.sign, Sign::Dot | Sign::Nothing))
        .filter(|seen| seen.meaning.is_unsure() || doubtful.contains(&seen.cell))
        .map(|seen| seen.size)
        .collect();
    if sizes.len() >= HABIT { dots_from_size(cells, ALIKE * median(sizes)) } else { Vec::new() }
}

/// The dots of water that have at least this size.
fn dots_from_size(cells: &[Seen], least: f32) -> Vec<Cell> {
    marks(cells)
        .filter(|seen| seen.sign == Sign::Dot && seen.meaning.mark() == Mark::Water)
        .filter(|seen| seen.size >= least)
        .map(|seen| seen.cell)
        .collect()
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
    let sizes = ships.map(Seen::extent);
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

    /// The doubted cells, where no marks lie like ships.
    fn doubted_in_a_sea(cells: &[Seen]) -> Vec<Cell> {
        doubtful_strays(cells, |_| false)
    }

    /// The doubted ones of the `others`, beside ten ships of one sign.
    fn doubted(ships: (Sign, f32), others: &[(Sign, f32)]) -> Vec<usize> {
        let mut cells = row(0, Mark::Ship, &[ships; 10]);
        cells.extend(row(1, Mark::Water, others));
        doubted_in_a_sea(&cells).iter().map(|cell| cell.col).collect()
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
            doubted_in_a_sea(&cells.into_iter().flatten().collect::<Vec<_>>()).len()
        };
        assert_eq!(doubted_below((Sign::Dot, 0.01)), HABIT);
        assert_eq!(doubted_below((Sign::Cross, 0.9)), 0);
    }

    #[test]
    fn only_many_ships_lift_the_doubt_about_strays_far_from_them() {
        let doubted_beside = |ships: usize| {
            let mut cells = row(0, Mark::Ship, &vec![(Sign::Shading, 0.7); ships]);
            cells.extend(row(5, Mark::Water, &[(Sign::Nothing, 0.03); HABIT]));
            doubted_in_a_sea(&cells).len()
        };
        assert_eq!([1, MANY - 1, MANY].map(doubted_beside), [HABIT, HABIT, 0]);
    }

    #[test]
    fn many_dots_that_are_far_bigger_than_the_rest_are_doubted() {
        let doubted_of = |count: usize, size: f32| {
            let mut cells = row(0, Mark::Water, &[(Sign::Dot, 0.004); 10]);
            cells.extend(row(1, Mark::Water, &vec![(Sign::Dot, size); count]));
            doubted_in_a_sea(&cells).len()
        };
        assert_eq!(doubted_of(MANY, 0.03), MANY);
        assert_eq!(doubted_of(MANY - 1, 0.03), 0);
        assert_eq!(doubted_of(MANY, 0.012), 0);
    }

    #[test]
    fn discs_among_dots_are_doubted_only_if_they_lie_like_ships() {
        let mut cells = row(0, Mark::Water, &[(Sign::Dot, 0.02); 20]);
        cells.extend(row(1, Mark::Water, &[(Sign::Dot, 0.06); MANY]));
        assert_eq!(doubtful_strays(&cells, |_| true).len(), MANY);
        assert_eq!(doubtful_strays(&cells, |_| false), []);
    }

    #[test]
    fn one_disc_is_doubted_beside_ships_that_are_lines() {
        let doubted_beside = |lines: Mark| {
            let mut cells = row(0, lines, &[(Sign::Line, 0.3); 12]);
            cells.extend(row(1, Mark::Water, &[(Sign::Dot, 0.02); 20]));
            cells.extend(row(2, Mark::Water, &[(Sign::Dot, 0.06)]));
            doubted_in_a_sea(&cells)
        };
        assert_eq!(doubted_beside(Mark::Ship), [Cell::new(2, 0)]);
        assert_eq!(doubted_beside(Mark::Water), []);
    }

    #[test]
    fn a_dot_that_is_as_big_as_the_doubted_marks_is_doubted_too() {
        let mut cells = row(0, Mark::Water, &[(Sign::Nothing, 0.03); HABIT]);
        cells.extend(row(1, Mark::Water, &[(Sign::Dot, 0.03), (Sign::Dot, 0.01)]));
        let doubted = doubted_in_a_sea(&cells);
        assert!(doubted.contains(&Cell::new(1, 0)) && !doubted.contains(&Cell::new(1, 1)));
    }

    #[test]
    fn the_pupil_s_own_mark_for_water_is_not_doubted() {
        assert!(doubted((Sign::Letter, 0.08), &[(Sign::Dot, 0.05); MANY]).is_empty());
    }
}
