//! What passes between a match and its front end.

use crate::board::{Cell, Ship};

/// What a match is waiting for. Each `text` asks the person for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    /// Nothing from the person: submit [`Action::Continue`].
    Continue,
    /// The person's shots, all at once or a few at a time.
    #[non_exhaustive]
    Shots {
        /// The player who is shot at.
        target: usize,
        /// How many are still to be called.
        count: usize,
        /// The cells that may be called, in reading order.
        open: Vec<Cell>,
        /// The question.
        text: String,
    },
    /// The answer to the computer's shots at a fleet that is kept on paper.
    #[non_exhaustive]
    Answer {
        /// The cells that were shot.
        cells: Vec<Cell>,
        /// The question, with examples of answers.
        text: String,
    },
    /// The ship that the person gives up for hitting a mine.
    #[non_exhaustive]
    GiveUp {
        /// The question.
        text: String,
    },
    /// Nothing more.
    Over(Ending),
}

impl Prompt {
    /// The question for the person, if there is one.
    pub fn question(&self) -> Option<&str> {
        match self {
            Self::Shots { text, .. } | Self::Answer { text, .. } | Self::GiveUp { text } => {
                Some(text)
            }
            Self::Continue | Self::Over(_) => None,
        }
    }
}

/// What is fed to a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// For [`Prompt::Continue`].
    Continue,
    /// What the person typed in reply to any question, in any of the languages. It may be a word
    /// for quitting. `?` or a word for help gets an [`Event::Refused`] that says what can be typed.
    Type(String),
    /// For [`Prompt::Shots`].
    Shoot(Vec<Cell>),
    /// For [`Prompt::Answer`]. Where the rules have a hit tell more, such as the sizes of the ships
    /// under a salvo, that must be typed.
    Answer(ShotResult),
    /// For [`Prompt::GiveUp`]: the cells of the ship. One is enough, unless the fleet is on paper.
    GiveUp(Vec<Cell>),
    /// Stops the game. Its record can be resumed.
    Quit,
}

/// Something that happened in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The person is about to be asked for shots, so this is the time to show the boards.
    YourTurn,
    /// A move was played, and is now in the record.
    Moved(PlayedMove),
    /// The person's reply was not accepted. It cost nothing, and the same is asked again.
    #[non_exhaustive]
    Refused {
        /// Why not.
        reason: Refusal,
        /// The reason in words.
        text: String,
    },
}

/// One shot with its answer, or one salvo where a whole salvo gets one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedMove {
    /// The player who shot.
    pub shooter: usize,
    /// The player who was shot at.
    pub target: usize,
    /// The cells that were shot.
    pub cells: Vec<Cell>,
    /// What they did.
    pub result: ShotResult,
    /// The ship that the shooter gave up for hitting a mine.
    pub given_up: Option<Ship>,
    /// The move and its answer in one line.
    pub text: String,
}

/// What a shot did; or the most that any shot of a salvo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShotResult {
    /// It fell in the water.
    Miss,
    /// It hit a ship, which is still afloat.
    Hit,
    /// It sank a ship.
    Sunk,
    /// It hit a mine.
    Mine,
}

/// Why a reply was not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It names no cell of the board.
    NoSuchCell,
    /// It has more shots than are due.
    TooManyShots,
    /// The person already knows what is in this cell, or has just called it.
    KnownCell(Cell),
    /// It is no answer, or names no ship.
    Unclear,
    /// No legal fleet fits it and the earlier answers.
    Impossible,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This player has the last fleet afloat.
    Won(usize),
    /// The last fleets sank together.
    Draw,
    /// The person stopped first.
    Stopped,
}
