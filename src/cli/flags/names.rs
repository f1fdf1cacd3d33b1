//! The names that flags give to the library's styles of placing and of shooting.

use clap::ValueEnum;
use seabattle::{Placing, Strategy};

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum StyleName {
    /// Every legal fleet alike
    #[default]
    Uniform,
    /// The big ships packed, to leave the smallest the most room
    Compact,
    /// Every ship longer than one cell on the border
    Edges,
}

impl From<StyleName> for Placing {
    fn from(name: StyleName) -> Self {
        match name {
            StyleName::Uniform => Self::Uniform,
            StyleName::Compact => Self::Compact,
            StyleName::Edges => Self::Edges,
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ShooterName {
    /// At random, finishing each wounded ship
    Random,
    /// Along diagonals four cells apart, then between them
    Diagonal,
    /// Where the most single ships fit
    Density,
    /// By the odds over whole fleets, and what a shot reveals
    #[default]
    Best,
}

impl From<ShooterName> for Strategy {
    fn from(name: ShooterName) -> Self {
        match name {
            ShooterName::Random => Self::Random,
            ShooterName::Diagonal => Self::Diagonal,
            ShooterName::Density => Self::Density,
            ShooterName::Best => Self::Best,
        }
    }
}
