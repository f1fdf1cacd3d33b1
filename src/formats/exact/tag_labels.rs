//! The labels of a printed grid, as its QR code holds them. No number here may change.

use super::digits::{Packer, Unpacker};
use crate::board::{Labelling, Scheme};

/// The schemes that are stored as their place in this list.
const LISTED: [Scheme; 8] = [
    Scheme::Latin,
    Scheme::LatinJ,
    Scheme::Cyrillic,
    Scheme::CyrillicYo,
    Scheme::CyrillicJ,
    Scheme::CyrillicYoJ,
    Scheme::Numbers,
    Scheme::NumbersFromZero,
];
/// The two further choices: words that follow, and words that are left out.
const SPELT: usize = LISTED.len();
const LEFT_OUT: usize = SPELT + 1;
const CHOICES: usize = LEFT_OUT + 1;
/// Words with more characters than this, on one axis, would make the code crowd out its grid.
const MOST_CHARACTERS: usize = 80;
/// An alphabet lies in one or two blocks of this many code points, so a block is stated only when
/// it changes.
const BLOCK: usize = 128;

fn usual() -> Labelling {
    Labelling { cols: Some(Scheme::Latin), rows: Some(Scheme::Numbers) }
}

pub(super) fn pack_labels(packer: &mut Packer, labels: &Labelling) {
    let is_unusual = *labels != usual();
    packer.rare(is_unusual);
    if is_unusual {
        pack_scheme(packer, labels.cols.as_ref());
        pack_scheme(packer, labels.rows.as_ref());
    }
}

/// An axis whose words were left out, or are no labels, has none.
pub(super) fn unpack_labels(unpacker: &mut Unpacker) -> Labelling {
    if !unpacker.rare() {
        return usual();
    }
    let cols = unpack_scheme(unpacker);
    let rows = unpack_scheme(unpacker);
    Labelling { cols, rows }
}

fn pack_scheme(packer: &mut Packer, scheme: Option<&Scheme>) {
    if let Some(words @ Scheme::Words(list)) = scheme
        && list.concat().chars().count() <= MOST_CHARACTERS
    {
        packer.choice(SPELT, CHOICES);
        return pack_text(packer, &words.to_string());
    }
    let place = LISTED.iter().position(|listed| Some(listed) == scheme);
    packer.choice(place.unwrap_or(LEFT_OUT), CHOICES);
}

fn unpack_scheme(unpacker: &mut Unpacker) -> Option<Scheme> {
    match unpacker.choice(CHOICES) {
        SPELT => unpack_text(unpacker)?.parse().ok(),
        place => LISTED.get(place).cloned(),
    }
}

fn pack_text(packer: &mut Packer, text: &str) {
    packer.number(text.chars().count());
    let mut block = 0;
    for point in text.chars().map(|character| character as usize) {
        packer.rare(point / BLOCK != block);
        if point / BLOCK != block {
            block = point / BLOCK;
            packer.number(block);
        }
        packer.choice(point % BLOCK, BLOCK);
    }
}

fn unpack_text(unpacker: &mut Unpacker) -> Option<String> {
    // Each character may be a word, with its comma.
    let length = Some(unpacker.number()).filter(|&length| length <= 2 * MOST_CHARACTERS)?;
    let mut text = String::new();
    let mut block = 0;
    for _ in 0..length {
        if unpacker.rare() {
            block = unpacker.number();
        }
        let point = block.checked_mul(BLOCK)?.checked_add(unpacker.choice(BLOCK))?;
        text.push(char::from_u32(point.try_into().ok()?)?);
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(cols: &str, rows: &str) -> (Labelling, Labelling) {
        let labels = Labelling { cols: cols.parse().ok(), rows: rows.parse().ok() };
        let mut packer = Packer::default();
        pack_labels(&mut packer, &labels);
        let (_, mut unpacker) = Unpacker::open(&packer.finish('2')).unwrap();
        (labels, unpack_labels(&mut unpacker))
    }

    #[test]
    fn labels_come_back_as_they_were_printed() {
        let words = ["РЕСПУБЛИКА", "kôň,žaba,ťava", "🐟🐙🦀", "10,20,30", "one,"];
        let names = Scheme::endless().map(|scheme| scheme.to_string());
        for labels in names.chain(words.map(str::to_owned)) {
            for (printed, read) in [stored(&labels, "numbers"), stored("latin", &labels)] {
                assert!(printed.cols.is_some() && printed.rows.is_some());
                assert_eq!(read, printed);
            }
        }
    }

    #[test]
    fn a_long_list_is_left_out_and_spares_the_other_axis() {
        let long: String = (0..10).map(|number| format!("crocodile{number},")).collect();
        let (printed, read) = stored(&long, "cyrillic");
        assert_eq!(read, Labelling { cols: None, rows: printed.rows });
    }
}
