//! Packs the digits, numbers or pieces of a variant, for codes and QR tags.
//!
//! Printed codes must open for ever, so nothing that is packed here may change.

use itertools::Itertools;

use super::digits::{Packer, Unpacker};
use crate::board::{Grid, Mark, Size};
use crate::rules::{Backdrop, Variant};

const DIGITS: usize = 10;
/// A number is one of 0 to 8.
const NUMBERS: usize = 9;
/// The last is for a cell with no piece, which most puzzles do not have.
const PIECES: [Mark; 7] = {
    use Mark::*;
    [Single, Left, Right, Top, Bottom, Middle, Unknown]
};

/// Which variant it is must be packed before it.
pub fn pack_backdrop(packer: &mut Packer, backdrop: &Backdrop) {
    match backdrop {
        Backdrop::Blank => {}
        Backdrop::Digits(digits) => {
            pack_within_range(packer, &digits.rows().flatten().copied().collect_vec(), DIGITS);
        }
        Backdrop::Numbers(numbers) => {
            let cells = numbers.rows().flatten().copied();
            packer.counted_subset(&cells.map(|number| number.is_some()).collect_vec());
            let shown = numbers.rows().flatten().flatten().copied().collect_vec();
            pack_within_range(packer, &shown, NUMBERS);
        }
        Backdrop::Pieces(pieces) => {
            let has_gaps = pieces.rows().flatten().contains(&Mark::Unknown);
            packer.rare(has_gaps);
            for piece in pieces.rows().flatten() {
                packer.one_of(piece, possible_pieces(has_gaps));
            }
        }
    }
}

pub fn unpack_backdrop(unpacker: &mut Unpacker, variant: Variant, size: Size) -> Backdrop {
    match variant {
        Variant::Classic => Backdrop::Blank,
        Variant::Digital => {
            let digits = unpack_within_range(unpacker, size.area(), DIGITS);
            Backdrop::Digits(Grid::from_fn(size, |cell| digits[size.index(cell)]))
        }
        Variant::Minesweeper => {
            let has_number = unpacker.counted_subset(size.area());
            let count = has_number.iter().filter(|&&has| has).count();
            let mut shown = unpack_within_range(unpacker, count, NUMBERS).into_iter();
            Backdrop::Numbers(Grid::from_fn(size, |cell| {
                if has_number[size.index(cell)] { shown.next() } else { None }
            }))
        }
        Variant::Retrograde => {
            let possible = possible_pieces(unpacker.rare());
            Backdrop::Pieces(Grid::from_fn(size, |_| unpacker.one_of(possible)))
        }
    }
}

fn possible_pieces(has_gaps: bool) -> &'static [Mark] {
    if has_gaps { &PIECES } else { &PIECES[..PIECES.len() - 1] }
}

/// Values below `limit`: the greatest and the least, and then each as one of those between them.
fn pack_within_range(packer: &mut Packer, values: &[u8], limit: usize) {
    let values = values.iter().map(|&value| usize::from(value));
    let (least, greatest) = values.clone().minmax().into_option().unwrap_or_default();
    packer.choice(greatest, limit);
    packer.choice(least, greatest + 1);
    for value in values {
        packer.choice(value - least, greatest - least + 1);
    }
}

fn unpack_within_range(unpacker: &mut Unpacker, count: usize, limit: usize) -> Vec<u8> {
    let greatest = unpacker.choice(limit);
    let least = unpacker.choice(greatest + 1);
    (0..count).map(|_| (least + unpacker.choice(greatest - least + 1)) as u8).collect()
}
