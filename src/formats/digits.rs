//! Packs a series of choices into the fewest characters that are easy to type.
//!
//! The choices become one big number, in which each takes as many bits as it is unlikely. The
//! number is written in base 32 after a version character, and three check characters follow.

use crc::{CRC_15_CAN, Crc};
use num_bigint::BigUint;

use super::axis::latinised;

/// Crockford's alphabet: no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Catches any one wrong character, and any two or three wrong ones side by side.
const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_15_CAN);

fn check_digits(digits: &[u8]) -> [u8; 3] {
    // The check is over the bits as they are typed, five to a character.
    let mut padded = vec![1];
    padded.extend(digits);
    let sum =
        CHECK.checksum(&BigUint::from_radix_be(&padded, 32).unwrap_or_default().to_bytes_be());
    [10, 5, 0].map(|shift| (sum >> shift & 31) as u8)
}

/// The value of each character, if all are of the alphabet or look like one that is.
pub(super) fn digits_of(text: &str) -> Option<Vec<u8>> {
    let text = latinised(text).replace('O', "0").replace(['I', 'L'], "1");
    let characters = text.chars().filter(|c| !" -–—".contains(*c));
    characters
        .map(|c| ALPHABET.iter().position(|&known| char::from(known) == c).map(|digit| digit as u8))
        .collect()
}

/// Choices, each a share of a total, as start, share and total.
#[derive(Default)]
pub(super) struct Packer(Vec<(usize, usize, usize)>);

impl Packer {
    /// One of `options` values that are equally likely.
    pub fn choice(&mut self, value: usize, options: usize) {
        debug_assert!(value < options);
        self.0.push((value, 1, options));
    }

    /// A flag that is set about once in eight times.
    pub fn rare(&mut self, set: bool) {
        self.0.push(if set { (7, 1, 8) } else { (0, 7, 8) });
    }

    /// A number with no upper limit, which is cheap while it is small.
    pub fn number(&mut self, value: usize) {
        self.choice(value % 16, 16);
        self.rare(value >= 16);
        if value >= 16 {
            self.number(value / 16 - 1);
        }
    }

    /// Which flags are set, where the reader knows how many there are and how many are set.
    pub fn subset(&mut self, flags: &[bool]) {
        let mut set = flags.iter().filter(|&&flag| flag).count();
        for (index, &flag) in flags.iter().enumerate() {
            let left = flags.len() - index;
            self.0.push(if flag { (0, set, left) } else { (set, left - set, left) });
            set -= usize::from(flag);
        }
    }

    pub fn finish(self, version: char) -> String {
        let mut number = BigUint::ZERO;
        for &(start, share, total) in self.0.iter().rev() {
            number = &number / share * total + start + &number % share;
        }
        let mut digits = digits_of(&version.to_string()).unwrap_or_default();
        digits.extend(number.to_radix_be(32));
        digits.extend(check_digits(&digits));
        digits.into_iter().map(|digit| char::from(ALPHABET[usize::from(digit)])).collect()
    }
}

/// Gives the choices back in the order in which they were packed.
pub(super) struct Unpacker(BigUint);

impl Unpacker {
    /// The version and the choices, if the check characters agree.
    pub fn open(text: &str) -> Option<(char, Self)> {
        let digits = digits_of(text).filter(|digits| (5..5000).contains(&digits.len()))?;
        let (body, check) = digits.split_at(digits.len() - 3);
        let number =
            BigUint::from_radix_be(&body[1..], 32).filter(|_| check == check_digits(body))?;
        Some((char::from(ALPHABET[usize::from(body[0])]), Self(number)))
    }

    /// Takes a choice out of `total`; `share_of` gives the start and share that hold a value.
    fn take(&mut self, total: usize, share_of: impl Fn(usize) -> (usize, usize)) -> usize {
        let value = usize::try_from(&self.0 % total).unwrap_or(0);
        let (start, share) = share_of(value);
        self.0 = &self.0 / total * share + (value - start);
        value
    }

    pub fn choice(&mut self, options: usize) -> usize {
        self.take(options, |value| (value, 1))
    }

    pub fn rare(&mut self) -> bool {
        self.take(8, |value| if value == 7 { (7, 1) } else { (0, 7) }) == 7
    }

    pub fn number(&mut self) -> usize {
        let low = self.choice(16);
        if self.rare() {
            self.number().saturating_add(1).saturating_mul(16).saturating_add(low)
        } else {
            low
        }
    }

    pub fn subset(&mut self, length: usize, mut set: usize) -> Vec<bool> {
        set = set.min(length);
        let flag = |left: usize| {
            let flag = self
                .take(left, |value| if value < set { (0, set) } else { (set, left - set) })
                < set;
            set -= usize::from(flag);
            flag
        };
        (1..=length).rev().map(flag).collect()
    }

    /// Whether every choice has been taken.
    pub fn is_spent(&self) -> bool {
        self.0 == BigUint::ZERO
    }
}

/// Any bytes as a text whose check characters agree, so that a fuzzer gets past them.
#[cfg(fuzzing)]
pub(crate) fn sealed(version: char, bytes: &[u8]) -> String {
    Packer(bytes.iter().map(|&byte| (byte.into(), 1, 256)).collect()).finish(version)
}
