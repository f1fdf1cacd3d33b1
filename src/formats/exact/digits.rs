//! Packs a series of choices into the fewest characters that are easy to type.
//!
//! The choices become one big number, in which each takes as many bits as it is unlikely. The
//! number is written in base 32 after a version character, and three check characters follow.
//! Printed codes depend on every number in this file, so none may change.

use std::ops::Range;

use crc::{CRC_15_CAN, Crc};
use num_bigint::BigUint;

use crate::formats::text::latinised;

/// Crockford's alphabet: no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BASE: u32 = 32;
const BITS_PER_DIGIT: u16 = 5;

/// Catches any one wrong character, and any two or three wrong ones side by side.
const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_15_CAN);
const CHECK_DIGITS: usize = 3;
/// A text has a version, a digit and the check. The upper limit bounds the work on a hostile one.
const LENGTHS: Range<usize> = 2 + CHECK_DIGITS..5000;

/// A rare flag is set in one of this many parts.
const RARE_PARTS: usize = 8;
/// A number is packed digit by digit in this base, with a rare flag for whether more follow.
const NUMBER_BASE: usize = 16;

fn check_digits(digits: &[u8]) -> [u8; CHECK_DIGITS] {
    // The check is over the bits as they are typed. The leading 1 makes leading zeros count.
    let mut padded = vec![1];
    padded.extend(digits);
    let bits = BigUint::from_radix_be(&padded, BASE).unwrap_or_default();
    let sum = CHECK.checksum(&bits.to_bytes_be());
    [2, 1, 0].map(|place| (u32::from(sum >> (place * BITS_PER_DIGIT)) % BASE) as u8)
}

/// The value of each character, if all are of the alphabet or look like one that is.
pub fn digits_of(text: &str) -> Option<Vec<u8>> {
    let text = latinised(text).replace('O', "0").replace(['I', 'L'], "1");
    text.chars().filter(|&c| !" -–—".contains(c)).map(digit_of).collect()
}

pub fn digit_of(character: char) -> Option<u8> {
    let digit = ALPHABET.iter().position(|&known| char::from(known) == character)?;
    Some(digit as u8)
}

fn character_of(digit: u8) -> char {
    char::from(ALPHABET[usize::from(digit)])
}

/// One outcome of a choice: `parts` out of `total`, from `start` on. The more parts, the cheaper.
#[derive(Clone, Copy)]
struct Share {
    start: usize,
    parts: usize,
    total: usize,
}

impl Share {
    fn one_of(options: usize, value: usize) -> Self {
        Self { start: value, parts: 1, total: options }
    }

    fn of_rare_flag(is_set: bool) -> Self {
        if is_set {
            Self::one_of(RARE_PARTS, RARE_PARTS - 1)
        } else {
            Self { start: 0, parts: RARE_PARTS - 1, total: RARE_PARTS }
        }
    }

    /// The number that holds this outcome, and after it those that `number` holds.
    fn added_to(self, number: BigUint) -> BigUint {
        let Self { start, parts, total } = self;
        // Most choices have one part or all of them, and division is slow.
        if parts == 1 {
            number * total + start
        } else if parts < total {
            let rest = &number % parts as u32;
            number / parts as u32 * total + start + rest
        } else {
            number
        }
    }

    /// The same, unless it overflows.
    fn added_to_small(self, number: u128) -> Option<u128> {
        let [start, parts, total] = [self.start, self.parts, self.total].map(|it| it as u128);
        let whole = number / parts;
        whole.checked_mul(total)?.checked_add(start + (number - whole * parts))
    }

    /// The next of `left` flags, of which `set` are set.
    fn of_flag_in_subset(is_set: bool, set: usize, left: usize) -> Self {
        if is_set {
            Self { start: 0, parts: set, total: left }
        } else {
            Self { start: set, parts: left - set, total: left }
        }
    }
}

/// Collects choices.
#[derive(Default)]
pub struct Packer(Vec<Share>);

impl Packer {
    /// One of `options` values that are equally likely.
    pub fn choice(&mut self, value: usize, options: usize) {
        debug_assert!(value < options);
        self.0.push(Share::one_of(options, value));
    }

    /// A value by its place in a list of all that it may be.
    pub fn one_of<T: PartialEq>(&mut self, value: &T, options: &[T]) {
        self.choice(options.iter().position(|option| option == value).unwrap_or(0), options.len());
    }

    /// A flag that is seldom set.
    pub fn rare(&mut self, is_set: bool) {
        self.0.push(Share::of_rare_flag(is_set));
    }

    /// A number with no upper limit, which is cheap while it is small.
    pub fn number(&mut self, value: usize) {
        self.choice(value % NUMBER_BASE, NUMBER_BASE);
        self.rare(value >= NUMBER_BASE);
        if value >= NUMBER_BASE {
            self.number(value / NUMBER_BASE - 1);
        }
    }

    /// Which flags are set, where the reader knows how many there are and how many are set.
    pub fn subset(&mut self, flags: &[bool]) {
        let mut set = flags.iter().filter(|&&flag| flag).count();
        self.0.reserve(flags.len());
        for (index, &flag) in flags.iter().enumerate() {
            // The rest are certain, and take no room.
            if set == 0 {
                break;
            }
            self.0.push(Share::of_flag_in_subset(flag, set, flags.len() - index));
            set -= usize::from(flag);
        }
    }

    /// Which flags are set, where the reader knows only how many there are.
    pub fn counted_subset(&mut self, flags: &[bool]) {
        self.number(flags.iter().filter(|&&flag| flag).count());
        self.subset(flags);
    }

    pub fn finish(self, version: char) -> String {
        // The last choice goes in first, so that the first comes out first.
        let mut shares = self.0.iter().rev().peekable();
        // The number of most codes fits a `u128`, which is several times as fast.
        let mut small = 0;
        while let Some(next) = shares.peek().and_then(|share| share.added_to_small(small)) {
            small = next;
            shares.next();
        }
        let number = shares.fold(BigUint::from(small), |number, share| share.added_to(number));
        let mut digits = Vec::from_iter(digit_of(version));
        digits.extend(number.to_radix_be(BASE));
        digits.extend(check_digits(&digits));
        digits.into_iter().map(character_of).collect()
    }
}

/// Gives the choices back in the order in which they were packed.
pub struct Unpacker(BigUint);

impl Unpacker {
    /// The version and the choices, if the check characters agree.
    pub fn open(text: &str) -> Option<(char, Self)> {
        let digits = digits_of(text).filter(|digits| LENGTHS.contains(&digits.len()))?;
        let (body, check) = digits.split_at(digits.len() - CHECK_DIGITS);
        if check != check_digits(body) {
            return None;
        }
        let number = BigUint::from_radix_be(&body[1..], BASE)?;
        Some((character_of(body[0]), Self(number)))
    }

    /// Which of `total` parts the next choice lies in.
    fn part(&self, total: usize) -> usize {
        usize::try_from(&self.0 % total).unwrap_or(0)
    }

    /// Takes out the choice that `share` stands for, and in whose `part` it lies.
    fn take(&mut self, part: usize, share: Share) {
        self.0 = &self.0 / share.total * share.parts + (part - share.start);
    }

    pub fn choice(&mut self, options: usize) -> usize {
        let value = self.part(options);
        self.take(value, Share::one_of(options, value));
        value
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.choice(options.len())]
    }

    pub fn rare(&mut self) -> bool {
        let part = self.part(RARE_PARTS);
        let is_set = part == RARE_PARTS - 1;
        self.take(part, Share::of_rare_flag(is_set));
        is_set
    }

    pub fn number(&mut self) -> usize {
        let low = self.choice(NUMBER_BASE);
        if !self.rare() {
            return low;
        }
        self.number().saturating_add(1).saturating_mul(NUMBER_BASE).saturating_add(low)
    }

    pub fn subset(&mut self, length: usize, set: usize) -> Vec<bool> {
        let mut set = set.min(length);
        let mut flags = Vec::with_capacity(length);
        for left in (1..=length).rev() {
            let part = self.part(left);
            let is_set = part < set;
            self.take(part, Share::of_flag_in_subset(is_set, set, left));
            set -= usize::from(is_set);
            flags.push(is_set);
        }
        flags
    }

    pub fn counted_subset(&mut self, length: usize) -> Vec<bool> {
        let set = self.number();
        self.subset(length, set)
    }

    /// Whether every choice has been taken.
    pub fn is_spent(&self) -> bool {
        self.0 == BigUint::ZERO
    }
}

/// Any bytes as a text whose check characters agree, so that a fuzzer gets past them.
#[cfg(fuzzing)]
pub fn sealed(version: char, bytes: &[u8]) -> String {
    Packer(bytes.iter().map(|&byte| Share::one_of(256, byte.into())).collect()).finish(version)
}
