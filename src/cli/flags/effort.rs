//! The flags for how much work is done: how many items, on how many threads, in what time.

use std::time::Duration;

use clap::Args;

use crate::cli::bad_value::{BadValue, number_in};
use crate::cli::speech::text;
use crate::cli::threads::Threads;

/// The most items that one run makes.
const MAX_ITEMS: usize = 1_000_000;

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Effort")]
pub struct TimeFlags {
    /// The time for each item [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) timeout: Option<Duration>,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Effort")]
pub struct BatchFlags {
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, value_name = "J", value_parser = number_in::<u16>(1..=1024))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub time: TimeFlags,
}

impl BatchFlags {
    pub fn threads(self) -> Threads {
        Threads::new(self.jobs.map(usize::from))
    }
}

fn seconds(text: &str) -> Result<Duration, BadValue> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err(BadValue(text!("cli-bad-seconds"))),
    }
}

/// Reads `-n`.
pub fn how_many(text: &str) -> Result<usize, BadValue> {
    match text.parse() {
        Ok(count @ 1..=MAX_ITEMS) => Ok(count),
        _ => Err(BadValue(text!("cli-bad-count"))),
    }
}
