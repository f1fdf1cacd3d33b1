//! The fleet that a board has when nobody names one.

use crate::board::Size;

/// A board has one ship cell to this many cells, as the classic one has 20 in 100.
const CELLS_PER_SHIP_CELL: usize = 5;
/// The longest ship in a usual fleet. A big board gets more ships rather than longer ones.
const LONGEST: usize = 10;

/// The lengths of the ships. Common sizes have fleets of their own; any other is filled as densely
/// as the classic board.
pub(super) fn usual_lengths(size: Size) -> Vec<usize> {
    match (size.width(), size.height()) {
        (5, 5) => vec![3, 2, 1, 1],
        (6, 6) => pyramid(3),
        (7, 7) | (8, 8) => vec![4, 3, 2, 2, 1, 1, 1],
        (9..=11, 9..=11) => pyramid(4),
        (15, 15) => pyramid(5),
        _ => {
            let rounded = (size.area() + CELLS_PER_SHIP_CELL / 2) / CELLS_PER_SHIP_CELL;
            fleet_of_about(rounded.max(1))
        }
    }
}

/// The biggest pyramid with at most one cell more than `cells`, topped up from long to short.
fn fleet_of_about(cells: usize) -> Vec<usize> {
    let total = |lengths: &[usize]| lengths.iter().sum::<usize>();
    let longest =
        (1..=LONGEST).rfind(|&longest| total(&pyramid(longest)) <= cells + 1).unwrap_or(1);
    let mut lengths = pyramid(longest);
    let mut missing = cells.saturating_sub(total(&lengths));
    while missing > 0 {
        for length in (1..=longest).rev() {
            if length <= missing {
                lengths.push(length);
                missing -= length;
            }
        }
    }
    lengths
}

/// One ship of length `longest`, two that are one shorter, and so on.
fn pyramid(longest: usize) -> Vec<usize> {
    (0..longest).flat_map(|step| std::iter::repeat_n(longest - step, step + 1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rules, check_room};

    #[test]
    fn every_board_gets_about_a_fifth_of_its_cells() {
        for (width, height) in itertools::iproduct!(1..=50, 1..=50) {
            let rules = Rules::classic().with_size(Size::new(width, height).unwrap()).unwrap();
            let share = rules.cell_count() as f64 / rules.size.area() as f64;
            assert!(
                rules.size.area() < 15 || (0.15..=0.29).contains(&share),
                "{width}x{height}: {share}"
            );
            assert_eq!(check_room(&rules), Ok(()), "{width}x{height}");
        }
    }
}
