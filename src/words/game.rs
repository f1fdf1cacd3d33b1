//! Answers and the referee's findings in words.

use itertools::Itertools;

use super::{Voice, say};
use crate::game::{Answer, Foul, Record, TurnFault, Violation};

impl Voice<'_> {
    pub fn answer(&self, answer: &Answer) -> String {
        let language = self.language;
        let with_sunk = |hits: String, sunk: String| {
            let hits = format!("{}: {hits}", say!(language, "answer-hit"));
            if sunk.is_empty() {
                hits
            } else {
                format!("{hits}; {}: {sunk}", say!(language, "answer-sunk"))
            }
        };
        match answer {
            Answer::Miss => {
                say!(language, if self.rules.mines > 0 { "answer-water" } else { "answer-miss" })
            }
            Answer::Mine => say!(language, "answer-mine"),
            Answer::Hit { sunk, kind } => {
                std::iter::once(say!(language, if *sunk { "answer-sunk" } else { "answer-hit" }))
                    .chain(kind.map(|kind| self.kind(kind)))
                    .join(": ")
            }
            Answer::Sizes { hits, sunk } => with_sunk(
                hits.iter().join(", "),
                sunk.iter().map(|ship| self.labels.ship(ship)).join(", "),
            ),
            Answer::Ships { hits, sunk } => with_sunk(
                hits.iter().map(|&(kind, hits)| format!("{} ×{hits}", self.kind(kind))).join(", "),
                sunk.iter().map(|&kind| self.kind(kind)).join(", "),
            ),
        }
    }

    pub fn violation(&self, record: &Record, violation: &Violation) -> String {
        let (language, name) =
            (self.language, |player: usize| record.players[player].name.as_str());
        let player = name(violation.player);
        let said = |step: usize| {
            (self.cells(&record.moves[step].cells), self.answer(&record.moves[step].answer))
        };
        match &violation.foul {
            Foul::Fleet(fault) => {
                say!(language, "foul-fleet", player = player, fault = self.fault(fault))
            }
            Foul::FalseAnswer { step, truth } => {
                let (cells, answer) = said(*step);
                say!(
                    language,
                    "foul-answer",
                    player = player,
                    cells = cells,
                    answer = answer,
                    truth = self.answer(&truth.clone().told_under(self.rules))
                )
            }
            Foul::ImpossibleAnswer { step } => {
                let (cells, answer) = said(*step);
                say!(language, "foul-impossible", player = player, cells = cells, answer = answer)
            }
            Foul::Forfeit => say!(language, "foul-forfeit", player = player),
            Foul::Turn(TurnFault::OutOfTurn { due }) => {
                say!(language, "foul-turn", player = player, due = name(*due))
            }
            Foul::Turn(TurnFault::WrongTarget { due }) => {
                say!(language, "foul-target", player = player, due = name(*due))
            }
            Foul::Turn(TurnFault::WrongNumber { fired, due }) => {
                say!(language, "foul-number", player = player, fired = *fired, due = *due)
            }
            Foul::Turn(TurnFault::GameOver) => say!(language, "foul-over", player = player),
        }
    }
}
