//! Checks a game record: the fleets, the answers and the turns.
//!
//! ```
//! use seabattle::Settings;
//! use seabattle::referee::{ViolationKind, referee};
//!
//! let record = "rules: mini
//! fleet Blue: A1-A3 C1-D1 E3 C5
//! Red: A1 miss";
//! let report = referee(record.into(), &Settings::default())?;
//! let lie = &report.violations()[0];
//! assert_eq!((lie.player.as_str(), lie.kind, lie.line), ("Blue", ViolationKind::Answer, 3));
//! # Ok::<(), seabattle::Error>(())
//! ```

use serde::{Serialize, Serializer};

use super::read::Input;
use super::{Conclusion, Report, Settings};
use crate::error::{Note, Result};
use crate::formats::Recorded;
use crate::game::{self, Foul, Record};
use crate::screen::{BAD, GOOD, paint};
use crate::words::{Language, Voice, say};

/// What sort of rule was broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ViolationKind {
    /// The player's fleet is not legal.
    Fleet,
    /// An answer was false, or no ship was given up for a mine.
    Answer,
    /// A shot was out of turn, at the wrong player, or one of too many or too few.
    Turn,
}

/// A rule that a player broke.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BrokenRule {
    /// The player's name.
    pub player: String,
    /// What sort of rule it is.
    pub kind: ViolationKind,
    /// Where it stands in the record, from 1.
    pub line: usize,
    /// What happened.
    pub message: String,
}

/// How a game stands at the end of its record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It is not over.
    #[non_exhaustive]
    Running {
        /// The name of the player who shoots next, if by the answers given anyone does.
        next: Option<String>,
    },
    /// It is over. A player who broke a rule does not win.
    #[non_exhaustive]
    Won {
        /// The winner's name.
        winner: String,
    },
    /// It is over, as a draw or with no honest player.
    NobodyWon,
}

/// The ruling on a game. Its conclusion is whether no rule was broken.
#[derive(Clone, Debug)]
pub struct RefereeReport {
    violations: Vec<BrokenRule>,
    standing: Standing,
    notes: Vec<Note>,
    language: &'static Language,
}

/// Reads a game record, finished or not, and rules on it.
///
/// # Errors
/// If the input is no record, or time runs out.
pub fn referee(input: Input<'_>, settings: &Settings) -> Result<RefereeReport> {
    let name = input.name.clone();
    input.read_with(|bytes| {
        let Recorded { record, notes } = settings.reader().record(bytes)?;
        rule_on(&record, name.sign(notes), settings)
    })
}

fn rule_on(record: &Record, notes: Vec<Note>, settings: &Settings) -> Result<RefereeReport> {
    let ruling = game::referee(record, settings.deadline())?;
    let voice = Voice { language: settings.language, rules: &record.rules, labels: &record.labels };
    let name = |player: usize| record.players[player].name.clone();
    let violations = ruling.violations.iter().map(|violation| BrokenRule {
        player: name(violation.player),
        kind: kind_of(&violation.foul),
        line: violation.line,
        message: voice.violation(record, violation),
    });
    let standing = match ruling.winner {
        Some(winner) => Standing::Won { winner: name(winner) },
        None if ruling.finished => Standing::NobodyWon,
        None => Standing::Running { next: ruling.state.turns.due().map(|due| name(due.shooter)) },
    };
    Ok(RefereeReport {
        violations: violations.collect(),
        standing,
        notes,
        language: settings.language,
    })
}

fn kind_of(foul: &Foul) -> ViolationKind {
    match foul {
        Foul::Fleet(_) => ViolationKind::Fleet,
        Foul::FalseAnswer { .. } | Foul::ImpossibleAnswer { .. } | Foul::Forfeit => {
            ViolationKind::Answer
        }
        Foul::Turn(_) => ViolationKind::Turn,
    }
}

impl RefereeReport {
    /// Every rule that was broken, in the order of the record.
    pub fn violations(&self) -> &[BrokenRule] {
        &self.violations
    }

    /// Whether the game is over, and who has won.
    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// What was set aside when the record was read, although it could have been a move or a ship.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

#[derive(Serialize)]
struct RefereeJson<'a> {
    fair: bool,
    winner: Option<&'a str>,
    finished: bool,
    violations: &'a [BrokenRule],
}

impl Serialize for RefereeReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let json = RefereeJson {
            fair: self.violations.is_empty(),
            winner: match &self.standing {
                Standing::Won { winner } => Some(winner),
                Standing::Running { .. } | Standing::NobodyWon => None,
            },
            finished: !matches!(self.standing, Standing::Running { .. }),
            violations: &self.violations,
        };
        json.serialize(serializer)
    }
}

impl Report for RefereeReport {
    fn coloured_text(&self) -> String {
        let language = self.language;
        let mut lines = Vec::new();
        for BrokenRule { line, message, .. } in &self.violations {
            let sentence = say!(language, "referee-line", line = *line, message = message.as_str());
            lines.push(paint(BAD, sentence));
        }
        if self.violations.is_empty() {
            lines.push(paint(GOOD, say!(language, "referee-fair")));
        }
        lines.push(match &self.standing {
            Standing::Won { winner } => {
                say!(language, "referee-winner", player = language.player(winner))
            }
            Standing::Running { next: Some(next) } => {
                say!(language, "referee-running", player = language.player(next))
            }
            Standing::Running { next: None } | Standing::NobodyWon => {
                say!(language, "referee-nobody")
            }
        });
        lines.join("\n")
    }

    fn conclusion(&self) -> Conclusion {
        Conclusion::of(self.violations.is_empty())
    }
}
