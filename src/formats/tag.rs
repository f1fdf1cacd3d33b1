//! What the QR code beside a printed grid says: all that is needed to read a photo of it.
//!
//! Printed sheets must stay readable for ever, so nothing here may change; a new layout of marks
//! needs a new version character. Lengths are in modules of the QR code itself, so that a page
//! may be printed at any scale.

use qrcode::{EcLevel, QrCode};

use super::code::{pack_clues, pack_rules, unpack_clues, unpack_rules};
use super::digits::{Packer, Unpacker};
use crate::error::{Error, Result};
use crate::rules::{Clues, Rules};

const PREFIX: &str = "SB";
const VERSION: char = '1';
/// Places are stored in quarters of a module, up to this far either way.
const REACH: usize = 4096;
/// The pitch is stored in twentieths of a module, below this.
const PITCHES: usize = 2048;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    /// A grid for a player's own fleet.
    Sheet(Rules),
    Puzzle(Clues),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tag {
    pub content: Content,
    /// From the QR code's top left corner to the grid's, right and down.
    pub origin: [f64; 2],
    /// The side of a cell.
    pub pitch: f64,
    /// The pupil's place in the roster, or the puzzle's in its booklet, from 1; 0 for none.
    pub number: usize,
    /// From the grid's top left corner to that of the name line, and the line's width and height.
    pub name_line: [f64; 4],
    /// From this QR code to the next one of the page, right and down. The last
    /// points to the first, and one that is alone points to itself.
    pub next: [f64; 2],
}

impl Tag {
    /// How far a registration mark's centre is outside its corner of the grid, both ways.
    pub const MARK_OFFSET: f64 = 5.0;
    /// The radii of a registration mark: its dot, and the inside and outside of its ring.
    pub const MARK_RADII: [f64; 3] = [0.9, 1.8, 2.6];

    #[cfg(feature = "photos")]
    pub fn rules(&self) -> &Rules {
        match &self.content {
            Content::Sheet(rules) => rules,
            Content::Puzzle(clues) => &clues.rules,
        }
    }

    /// The QR code for a tag's text: alphanumeric, at error level M, and no bigger than it must be.
    /// So the text alone says how many modules its code has.
    pub fn qr_code(text: &str) -> Option<QrCode> {
        (1..=40).find_map(|version| {
            let mut bits = qrcode::bits::Bits::new(qrcode::Version::Normal(version));
            bits.push_alphanumeric_data(text.as_bytes())
                .and_then(|()| bits.push_terminator(EcLevel::M))
                .ok()?;
            QrCode::with_bits(bits, EcLevel::M).ok()
        })
    }

    /// The modules along one side of the QR code for a text of this length.
    pub fn qr_side(length: usize) -> usize {
        let holds = |&version: &i16| {
            let mut bits = qrcode::bits::Bits::new(qrcode::Version::Normal(version));
            bits.push_alphanumeric_data(&vec![b'A'; length])
                .and_then(|()| bits.push_terminator(EcLevel::M))
                .is_ok()
        };
        17 + 4 * (1..=40).find(holds).unwrap_or(40) as usize
    }

    pub fn text(&self) -> String {
        let mut packer = Packer::default();
        let mut place = |length: f64, unit: f64, reach: usize| {
            packer.choice(
                ((length / unit).round() + reach as f64).clamp(0.0, 2.0 * reach as f64 - 1.0)
                    as usize,
                2 * reach,
            )
        };
        self.origin.iter().for_each(|&length| place(length, 0.25, REACH));
        self.name_line.iter().chain(&self.next).for_each(|&length| place(length, 4.0, REACH / 16));
        packer.choice(((self.pitch * 20.0).round() as usize).min(PITCHES - 1), PITCHES);
        packer.number(self.number);
        packer.choice(usize::from(matches!(self.content, Content::Puzzle(_))), 2);
        match &self.content {
            Content::Sheet(rules) => pack_rules(&mut packer, rules),
            Content::Puzzle(clues) => pack_clues(&mut packer, clues),
        }
        format!("{PREFIX}{}", packer.finish(VERSION))
    }

    /// `None` for a QR code that is somebody else's.
    #[cfg_attr(not(feature = "photos"), allow(dead_code))]
    pub fn parse(text: &str) -> Option<Result<Self>> {
        let (version, mut unpacker) = Unpacker::open(text.strip_prefix(PREFIX)?)?;
        if version != VERSION {
            return Some(Err(Error::input(
                "this sheet was printed by a newer release; update seabattle",
            )));
        }
        let mut place =
            |unit: f64, reach: usize| (unpacker.choice(2 * reach) as f64 - reach as f64) * unit;
        let origin = [(); 2].map(|()| place(0.25, REACH));
        let name_line = [(); 4].map(|()| place(4.0, REACH / 16));
        let next = [(); 2].map(|()| place(4.0, REACH / 16));
        let (pitch, number) = (unpacker.choice(PITCHES) as f64 / 20.0, unpacker.number());
        let content = match unpacker.choice(2) {
            0 => unpack_rules(&mut unpacker).map(Content::Sheet),
            _ => unpack_clues(&mut unpacker).map(Content::Puzzle),
        };
        (pitch >= 1.0).then(|| {
            content.map(|content| Self { content, origin, pitch, number, name_line, next })
        })
    }
}
