//! The flags that pick a seed, and the items of its series.

use std::ops::Range;

use clap::Args;

use crate::cli::bad_value::number_in;
use crate::cli::speech::text;
use crate::cli::terminal::remark;

/// A new seed has at most nine digits, so that it is easy to type again.
const NEW_SEEDS: Range<u64> = 0..1_000_000_000;
/// Far enough below the last number of a series that no batch runs past it.
const FIRST_ITEM_LIMIT: u64 = 1 << 60;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Randomness")]
pub struct SeedFlags {
    /// The same seed gives the same items [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start at item K of the seed's series, to make a batch in parts
    #[arg(long, value_name = "K", default_value_t = 0)]
    #[arg(value_parser = number_in(0..=FIRST_ITEM_LIMIT - 1))]
    pub from: u64,
}

impl SeedFlags {
    pub fn seed(self) -> Seed {
        Seed::given_or_new(self.seed)
    }

    /// The numbers of `count` items.
    pub fn items(self, count: usize) -> Range<u64> {
        self.from..self.from + count as u64
    }
}

/// The user's seed, or a new one.
#[derive(Clone, Copy)]
pub struct Seed {
    pub value: u64,
    is_new: bool,
}

impl Seed {
    pub fn given_or_new(given: Option<u64>) -> Self {
        let value = given.unwrap_or_else(|| rand::random_range(NEW_SEEDS));
        Self { value, is_new: given.is_none() }
    }

    /// Tells the user a new seed. Call it once the job is known to start.
    pub fn announce(self) {
        if self.is_new {
            remark(&text!("cli-seed", seed = self.value, flag = "--seed"));
        }
    }
}
