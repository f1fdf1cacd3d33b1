//! Each job of the library, driven as a front end of one's own would drive it, and held against the
//! program where that has the same job.

#[path = "../common/mod.rs"]
mod common;

mod class_reports;
mod documents;
mod errors;
mod games;
mod marking;
mod play;
mod progress;
mod puzzles;
mod scores;
#[cfg(feature = "photos")]
mod settling;
mod threads;

use common::{AMBIGUOUS, CONTRADICTORY, UNIQUE};
use seabattle::{Report, Rules, Settings};

/// A legal fleet under the rule set `mini`.
const MINI_FLEET: &str = "A1-C1 A3-A4 E2 D5";

fn under(rule_set: &str) -> Settings {
    let mut settings = Settings::default();
    settings.rules = Some(Rules::named(rule_set).unwrap());
    settings
}

/// The program prints this report, as text and as JSON.
#[track_caller]
fn assert_program_prints(report: &impl Report, line: &str, input: &str) {
    let desk = common::Desk::new();
    assert_eq!(desk.feed(line, input).out.trim_end(), report.text().trim_end());
    assert_eq!(desk.feed(&format!("{line} --json"), input).out.trim_end(), report.to_json());
}
