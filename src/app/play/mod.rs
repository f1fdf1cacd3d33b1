//! A game against the computer, as a state machine that is fed its input.
//!
//! Ask a [`Match`] what it waits for, submit that, and show the events that come back. One call
//! plays at most one move, so a front end can show and save each.
//!
//! ```
//! use seabattle::play::{Action, Ending, Event, Match, MatchOptions, Prompt};
//! use seabattle::{Rules, Settings};
//!
//! let mut settings = Settings::default();
//! settings.rules = Some(Rules::named("mini")?);
//! let mut game = Match::new(&MatchOptions::default(), 7, &settings)?;
//!
//! let mut told = Vec::new();
//! let ending = loop {
//!     let action = match game.prompt() {
//!         Prompt::Shots { open, .. } => Action::Shoot(vec![open[0]]),
//!         Prompt::Over(ending) => break ending,
//!         _ => Action::Continue,
//!     };
//!     for event in game.submit(action)? {
//!         if let Event::Moved(played) = event {
//!             told.push(played.text);
//!         }
//!     }
//! };
//! assert!(told[0].starts_with("You: A1"));
//! assert!(matches!(ending, Ending::Won(_)));
//! # Ok::<(), seabattle::Error>(())
//! ```

mod dialogue;
mod machine;
mod prompts;
mod start;
mod view;

pub use dialogue::{Action, Ending, Event, PlayedMove, Prompt, Refusal, ShotResult};
pub use machine::Match;
pub use start::{MatchOptions, OwnFleet};
pub use view::{PlayerView, Reveal};

/// The person is the first of a match's players, which are counted from 0.
pub const PERSON: usize = 0;
