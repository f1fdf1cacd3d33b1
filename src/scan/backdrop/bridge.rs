//! Carries a pupil's strokes and shading across the print that hides them.

use crate::scan::plane::Plane;

/// Across, down and both diagonals.
const DIRECTIONS: [[isize; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];
/// How far ink is looked for, in pixels: across a blurred outline. From further away, the ragged
/// lines of a black-and-white scan would be joined across the digit in their corner.
const REACH: isize = 3;

/// A hidden pixel has as much ink as lies on both sides of it in some direction, but no more than
/// the darkness that was `seen` there.
pub(super) fn bridged(ink: &Plane, is_hidden: &[bool], seen: &Plane) -> Plane {
    let ink_beyond = |from: usize, step: isize| {
        let mut way = (1..=REACH).filter_map(|steps| from.checked_add_signed(steps * step));
        let shown = way.find(|&index| is_hidden.get(index) == Some(&false));
        shown.map_or(0.0, |index| ink.values[index])
    };
    let mut whole = ink.clone();
    for index in (0..is_hidden.len()).filter(|&index| is_hidden[index]) {
        for [right, down] in DIRECTIONS {
            let step = down * ink.width as isize + right;
            let on_both_sides = ink_beyond(index, step).min(ink_beyond(index, -step));
            whole.values[index] = whole.values[index].max(on_both_sides.min(seen.values[index]));
        }
    }
    whole
}
