//! Reads what users bring: puzzles, fleets, a pupil's marks, class lists and rule files.
//!
//! A batch is read in two steps. [`puzzles`] cuts an input into [`RawBoard`]s as its bytes arrive,
//! and each of those is then read on its own, on any thread. A bad board stops nothing.
//!
//! ```
//! use seabattle::{Settings, read};
//!
//! let text = "https://puzz.link/p?battleship/5/5/311g1311113zj/4/31s/21o/11g/11g\n{\"rows\": [";
//! let settings = Settings::default();
//! let input = read::Input::from(text).named("week.txt");
//! let boards: Vec<_> = read::puzzles(input).map(|board| board.puzzle(&settings)).collect();
//! assert!(boards[0].is_ok());
//! assert!(boards[1].as_ref().unwrap_err().to_string().starts_with("week.txt: line 2"));
//! ```

mod board;
mod input;
mod roster;

use std::sync::Arc;

pub use board::RawBoard;
pub use input::Input;
pub(super) use input::InputName;
pub use roster::{Roster, RosterReading};

use super::settings::LabelledRules;
use super::{LegalFleet, Settings};
use crate::error::{Error, Result, message};
use crate::fleet::{Verdict, verify};
use crate::formats::{Drawn, Wanted, decode, is_word};
pub use crate::formats::{Encoding, LevelColumn, RosterOptions};
use crate::puzzle::Puzzle;
use crate::rules::{Rules, parse_lengths};
use crate::words::Voice;

/// Each puzzle of an input, to be read by [`RawBoard::puzzle`].
pub fn puzzles(input: Input<'_>) -> impl Iterator<Item = RawBoard> {
    input.boards(Wanted::Puzzles)
}

/// Each grid of an input that holds pupils' marks in `puzzle`, to be read by [`RawBoard::marks`].
pub fn marked_grids<'a>(
    input: Input<'a>,
    puzzle: &Puzzle,
) -> impl Iterator<Item = RawBoard> + use<'a> {
    input.boards(Wanted::drawings(puzzle.rules()))
}

/// The only board of an input that must hold exactly one puzzle.
///
/// # Errors
/// If there are several.
pub fn only_puzzle(input: Input<'_>) -> Result<RawBoard> {
    input.only_board(Wanted::Puzzles)
}

/// Whether a word looks like a puzzle's code, its Boats id or its address, and so may stand in for
/// a file.
pub fn is_code_or_link(word: &str) -> bool {
    is_word(word)
}

/// The one fleet in an input, as a grid or a list of ships.
///
/// # Errors
/// If the input is not exactly one drawing, or the fleet is not legal.
pub fn legal_fleet(input: Input<'_>, settings: &Settings) -> Result<LegalFleet> {
    let name = input.name.clone();
    let (verdict, Drawn { labels, notes, .. }) = judged_fleet(input, settings)?;
    let voice = Voice { language: settings.language, rules: &verdict.rules, labels: &labels };
    if !verdict.is_legal() {
        let faults: Vec<String> = verdict.faults.iter().map(|fault| voice.fault(fault)).collect();
        let cause =
            message!("error-illegal-fleet", count = faults.len(), faults = faults.join(" "));
        return Err(name.blame(Error::impossible(cause)));
    }
    let board = Arc::new(LabelledRules { rules: verdict.rules, labels });
    Ok(LegalFleet { fleet: verdict.fleet, board, notes })
}

/// The verdict on the one fleet in an input, and that fleet as it was read.
pub(super) fn judged_fleet(input: Input<'_>, settings: &Settings) -> Result<(Verdict, Drawn)> {
    let reader = settings.reader();
    let board = input.only_board(reader.drawings()?)?;
    let drawn = board.drawing(&reader)?;
    let verdict = verify(&drawn.rules, None, &drawn.drawing, settings.deadline());
    Ok((verdict.map_err(|error| board.input.blame(error))?, drawn))
}

/// The rules in a rule file.
///
/// # Errors
/// If it is not a valid rule file.
pub fn rule_file(input: Input<'_>) -> Result<Rules> {
    input.read_with(|bytes| Rules::from_toml(&decode(bytes)?))
}

/// The whole text of an input, decoded, with `\n` after each line.
///
/// # Errors
/// If it is not text, or is past the limit of 1 MiB.
pub fn text(input: Input<'_>) -> Result<String> {
    input.read_with(decode)
}

/// The lengths of a fleet's ships, from a text such as `4,3,3,2`.
///
/// # Errors
/// If it is no such list, or the fleet breaks a limit.
pub fn lengths(text: &str) -> Result<Vec<usize>> {
    let lengths = parse_lengths(text)?;
    Rules::classic().with_fleet(&lengths)?;
    Ok(lengths)
}
