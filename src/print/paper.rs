//! Paper sizes: those with names, and any that is given by its sides.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;

use crate::error::{Error, Result, excerpt, refuse};

/// In millimetres. Nothing fits between the margins of a shorter side, and A0 is within the longer.
const SIDES: RangeInclusive<f64> = 50.0..=1200.0;
/// What [`Paper::name`] gives for a paper that is known only by its sides.
const UNNAMED: &str = "custom";

/// A size of paper. Parse one from its name (`a5`, `a4`, `a3`, `a2`, `letter` or `legal`), or from
/// its width and its height: `6x9in`, `152x229mm` or `15.2x22.9cm`. It is displayed as it is parsed.
///
/// ```
/// let trim: seabattle::Paper = "6 x 9 in".parse()?;
/// assert_eq!(trim.to_string(), "6x9in");
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    name: &'static str,
    pub(super) short: f64,
    pub(super) long: f64,
    /// How its sides were given, if it has no name.
    stated: Option<StatedSides>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct StatedSides {
    width: f64,
    height: f64,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Unit {
    symbol: &'static str,
    millimetres: f64,
}

const UNITS: [Unit; 3] = [
    Unit { symbol: "mm", millimetres: 1.0 },
    Unit { symbol: "cm", millimetres: 10.0 },
    Unit { symbol: "in", millimetres: 25.4 },
];

impl StatedSides {
    /// A comma may be the decimal mark, and the unit may follow both sides.
    fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase().split_whitespace().join("").replace(',', ".");
        let (width, height) = text.split_once(['x', '×', 'х'])?;
        let unit = UNITS.into_iter().find(|unit| height.ends_with(unit.symbol))?;
        let number = |side: &str| side.strip_suffix(unit.symbol).unwrap_or(side).parse().ok();
        Some(Self { width: number(width)?, height: number(height)?, unit })
    }
}

impl Paper {
    /// The default paper.
    pub const A4: Self = Self::named("a4", 210.0, 297.0);
    /// From the smallest to the biggest.
    pub(crate) const ALL: [Self; 6] = [
        Self::named("a5", 148.0, 210.0),
        Self::named("letter", 215.9, 279.4),
        Self::A4,
        Self::named("legal", 215.9, 355.6),
        Self::named("a3", 297.0, 420.0),
        Self::named("a2", 420.0, 594.0),
    ];

    const fn named(name: &'static str, short: f64, long: f64) -> Self {
        Self { name, short, long, stated: None }
    }

    /// Every paper that has a name, from the smallest to the biggest.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// The name that it is parsed from, or `custom` if it was given by its sides.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Whether it was given as wider than tall. `None` for a named paper, which has no way up.
    pub(super) fn is_stated_wide(self) -> Option<bool> {
        self.stated.map(|sides| sides.width > sides.height)
    }

    /// Every named paper that is bigger, from the smallest up.
    pub(super) fn bigger(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |other| other.area() > self.area())
    }

    fn area(self) -> f64 {
        self.short * self.long
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(paper) = Self::all().find(|paper| paper.name.eq_ignore_ascii_case(text.trim()))
        {
            return Ok(paper);
        }
        let Some(stated) = StatedSides::parse(text) else {
            let papers = Self::all().map(Self::name).join(", ");
            refuse!("error-not-a-paper", name = excerpt(text), papers = papers);
        };
        let width = stated.width * stated.unit.millimetres;
        let height = stated.height * stated.unit.millimetres;
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            let [least, most] = [*SIDES.start() as usize, *SIDES.end() as usize];
            refuse!("error-paper-past-limit", name = excerpt(text), least = least, most = most);
        }
        let named = Self::named(UNNAMED, width.min(height), width.max(height));
        Ok(Self { stated: Some(stated), ..named })
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stated {
            Some(StatedSides { width, height, unit }) => {
                write!(f, "{width}x{height}{}", unit.symbol)
            }
            None => f.write_str(self.name),
        }
    }
}
