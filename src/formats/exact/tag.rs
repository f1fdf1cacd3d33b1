//! What the QR code beside a printed grid says: all that is needed to read a photo of it.
//!
//! Printed sheets must stay readable for ever, so no number here may change; a new layout of marks
//! needs a new version character. Lengths are in modules of the QR code itself, so that a page
//! may be printed at any scale.

use std::ops::RangeInclusive;

use qrcode::bits::Bits;
use qrcode::canvas::{Canvas, MaskPattern};
use qrcode::ec::construct_codewords;
use qrcode::{Color, EcLevel, Version};

use super::code::{pack_clues, pack_rules, unpack_clues, unpack_rules};
use super::digits::{Packer, Unpacker};
use super::tag_labels::{pack_labels, unpack_labels};
use crate::board::Labelling;
use crate::error::{Error, Result, message};
use crate::rules::{Clues, Rules, Variant};

const PREFIX: &str = "SB";
const VERSION: char = '2';
/// As `VERSION`, for a puzzle that is not classic.
const VARIANT_VERSION: char = '3';
/// As either, for a puzzle of a pack. It says which of the two follows.
const PACK_VERSION: char = '4';
/// The first version has no labels, and all its corner marks are equally far out.
const FIRST_VERSION: char = '1';
/// The grid's origin must be exact: it is stored in quarters of a module.
const FINE: StoredLength = StoredLength { unit: 0.25, reach: 4096 };
/// The name line and the next code only have to be found: they are stored in fours of modules.
const COARSE: StoredLength = StoredLength { unit: 4.0, reach: 256 };
/// The pitch is stored in this many steps to a module, and has fewer than `PITCHES` steps.
const PITCH_STEPS: f64 = 20.0;
const PITCHES: usize = 2048;
/// The far corner marks are one of so many whole modules further out than the near ones, from 0.
const FAR_MARK_STEPS: usize = 16;
/// The sizes that a QR code comes in.
const QR_VERSIONS: RangeInclusive<i16> = 1..=40;

/// How a length is stored: as a whole number of units, up to `reach` of them either way.
#[derive(Clone, Copy)]
struct StoredLength {
    unit: f64,
    reach: usize,
}

impl StoredLength {
    fn pack(self, packer: &mut Packer, lengths: &[f64]) {
        let reach = self.reach as f64;
        for length in lengths {
            let steps = ((length / self.unit).round() + reach).clamp(0.0, 2.0 * reach - 1.0);
            packer.choice(steps as usize, 2 * self.reach);
        }
    }

    fn unpack<const N: usize>(self, unpacker: &mut Unpacker) -> [f64; N] {
        std::array::from_fn(|_| {
            (unpacker.choice(2 * self.reach) as f64 - self.reach as f64) * self.unit
        })
    }
}

/// What is printed in a grid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TagContent {
    /// A grid for a player's own fleet.
    Sheet(Rules),
    Puzzle(Clues),
}

/// One of several puzzles that a pupil was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackPlace {
    /// From 1.
    pub place: usize,
    /// How many puzzles the pack has.
    pub size: usize,
}

impl PackPlace {
    /// As it is printed: `7.2` for the second puzzle of the seventh pupil.
    pub fn after(self, number: usize) -> String {
        format!("{number}.{}", self.place)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tag {
    pub content: TagContent,
    /// As far as the code holds them.
    pub labels: Labelling,
    /// How far the centres of the corner marks are right of the grid, and below it.
    pub far_marks: f64,
    /// From the QR code's top left corner to the grid's, right and down.
    pub origin: [f64; 2],
    /// The side of a cell.
    pub pitch: f64,
    /// The pupil's place in the roster, or the puzzle's in its booklet, from 1; 0 for none.
    pub number: usize,
    pub pack: Option<PackPlace>,
    /// From the grid's top left corner to that of the name line, and the line's width and height.
    pub name_line: [f64; 4],
    /// From this QR code to the next one of the page, right and down. The last
    /// points to the first, and one that is alone points to itself.
    pub next: [f64; 2],
}

impl Tag {
    /// How far the centres of the corner marks are left of the grid, and above it.
    pub const NEAR_MARKS: f64 = 5.0;
    /// The radii of a corner mark: its dot, and the inside and outside of its ring.
    pub const MARK_RADII: [f64; 3] = [0.9, 1.8, 2.6];

    #[cfg(feature = "photos")]
    pub fn rules(&self) -> &Rules {
        match &self.content {
            TagContent::Sheet(rules) => rules,
            TagContent::Puzzle(clues) => &clues.rules,
        }
    }

    /// The QR code for a tag's text: alphanumeric, at error level M, and no bigger than it must be.
    /// So the text alone says how many modules its code has.
    /// It is given as rows of modules, which are true where they are dark.
    pub fn qr_code(text: &str) -> Option<Vec<Vec<bool>>> {
        let bits = QR_VERSIONS.into_iter().find_map(|version| qr_bits(text.as_bytes(), version))?;
        let version = bits.version();
        let (data, checks) = construct_codewords(&bits.into_bytes(), version, EcLevel::M).ok()?;
        let mut canvas = Canvas::new(version, EcLevel::M);
        canvas.draw_all_functional_patterns();
        canvas.draw_data(&data, &checks);
        // A mask breaks up patterns in the data, and packed text has none. Choosing the best of the
        // eight would take twice as long as making a puzzle does.
        canvas.apply_mask(MaskPattern::Checkerboard);
        let colours = canvas.into_colors();
        let is_dark = |row: &[Color]| row.iter().map(|&colour| colour == Color::Dark).collect();
        Some(colours.chunks(version.width() as usize).map(is_dark).collect())
    }

    /// The modules along one side of the QR code for a text of this length.
    pub fn qr_side(length: usize) -> usize {
        let text = vec![b'A'; length];
        let version = QR_VERSIONS.into_iter().find(|&version| qr_bits(&text, version).is_some());
        Version::Normal(version.unwrap_or(*QR_VERSIONS.end())).width() as usize
    }

    pub fn text(&self) -> String {
        let mut packer = Packer::default();
        FINE.pack(&mut packer, &self.origin);
        COARSE.pack(&mut packer, &self.name_line);
        COARSE.pack(&mut packer, &self.next);
        packer.choice(((self.pitch * PITCH_STEPS).round() as usize).min(PITCHES - 1), PITCHES);
        packer.number(self.number);
        let further = (self.far_marks - Self::NEAR_MARKS).round() as usize;
        packer.choice(further.min(FAR_MARK_STEPS - 1), FAR_MARK_STEPS);
        pack_labels(&mut packer, &self.labels);
        let is_variant = matches!(&self.content, TagContent::Puzzle(clues) if clues.variant() != Variant::Classic);
        if let Some(PackPlace { place, size }) = self.pack {
            packer.number(place);
            packer.number(size);
            packer.choice(usize::from(is_variant), 2);
        }
        let is_puzzle = matches!(self.content, TagContent::Puzzle(_));
        packer.choice(usize::from(is_puzzle), 2);
        match &self.content {
            TagContent::Sheet(rules) => pack_rules(&mut packer, rules),
            TagContent::Puzzle(clues) => pack_clues(&mut packer, clues),
        }
        let version = match self.pack {
            Some(_) => PACK_VERSION,
            None if is_variant => VARIANT_VERSION,
            None => VERSION,
        };
        format!("{PREFIX}{}", packer.finish(version))
    }

    /// `None` for a QR code that is somebody else's.
    #[cfg_attr(not(feature = "photos"), allow(dead_code, reason = "this build reads no photo"))]
    pub fn parse(text: &str) -> Option<Result<Self>> {
        let (version, mut unpacker) = Unpacker::open(text.strip_prefix(PREFIX)?)?;
        if ![FIRST_VERSION, VERSION, VARIANT_VERSION, PACK_VERSION].contains(&version) {
            return Some(Err(Error::input(message!("error-sheet-too-new"))));
        }
        let origin = FINE.unpack(&mut unpacker);
        let name_line = COARSE.unpack(&mut unpacker);
        let next = COARSE.unpack(&mut unpacker);
        let pitch = unpacker.choice(PITCHES) as f64 / PITCH_STEPS;
        // No page of ours has cells smaller than a module.
        if pitch < 1.0 {
            return None;
        }
        let number = unpacker.number();
        let mut far_marks = Self::NEAR_MARKS;
        let mut labels = Labelling::default();
        if version != FIRST_VERSION {
            far_marks += unpacker.choice(FAR_MARK_STEPS) as f64;
            labels = unpack_labels(&mut unpacker);
        }
        let mut pack = None;
        let mut is_variant = version == VARIANT_VERSION;
        if version == PACK_VERSION {
            pack = Some(PackPlace { place: unpacker.number(), size: unpacker.number() });
            is_variant = unpacker.choice(2) == 1;
        }
        let is_puzzle = unpacker.choice(2) == 1;
        let content = if is_puzzle {
            unpack_clues(&mut unpacker, !is_variant).map(TagContent::Puzzle)
        } else {
            unpack_rules(&mut unpacker).map(TagContent::Sheet)
        };
        Some(content.map(|content| Self {
            content,
            labels,
            far_marks,
            origin,
            pitch,
            number,
            pack,
            name_line,
            next,
        }))
    }
}

/// The bits of a QR code of this version; `None` if the text does not fit in it.
fn qr_bits(text: &[u8], version: i16) -> Option<Bits> {
    let mut bits = Bits::new(Version::Normal(version));
    bits.push_alphanumeric_data(text).ok()?;
    bits.push_terminator(EcLevel::M).ok()?;
    Some(bits)
}
