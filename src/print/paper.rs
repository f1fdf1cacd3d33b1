//! Paper sizes, and their names.

use std::str::FromStr;

use itertools::Itertools;

use crate::error::{Error, Result, excerpt, refuse};

/// A size of paper. Parse one from its name: `a5`, `a4`, `a3`, `a2`, `letter` or `legal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) name: &'static str,
    pub(super) short: f64,
    pub(super) long: f64,
}

impl Paper {
    /// The default paper.
    pub const A4: Self = Self { name: "a4", short: 210.0, long: 297.0 };
    const A5: Self = Self { name: "a5", short: 148.0, long: 210.0 };
    /// From the smallest to the biggest.
    pub(crate) const ALL: [Self; 6] = [
        Self::A5,
        Self { name: "letter", short: 215.9, long: 279.4 },
        Self::A4,
        Self { name: "legal", short: 215.9, long: 355.6 },
        Self { name: "a3", short: 297.0, long: 420.0 },
        Self { name: "a2", short: 420.0, long: 594.0 },
    ];

    /// Every paper, from the smallest to the biggest.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// The name that it is parsed from.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Whether it is small enough to get smaller text.
    pub(super) fn is_small(self) -> bool {
        self == Self::A5
    }

    /// Every paper that is bigger, from the smallest up.
    pub(super) fn bigger(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |other| other.area() > self.area())
    }

    fn area(self) -> f64 {
        self.short * self.long
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        for paper in Self::ALL {
            if paper.name.eq_ignore_ascii_case(name.trim()) {
                return Ok(paper);
            }
        }
        let papers = Self::ALL.iter().map(|paper| paper.name).join(", ");
        refuse!("error-unknown-paper", name = excerpt(name), papers = papers)
    }
}
