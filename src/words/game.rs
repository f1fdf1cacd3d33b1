//! Answers and the referee's findings in words.

use itertools::Itertools;

use super::language::noun;
use super::noun::Noun;
use super::{Language, Voice, say};
use crate::game::{Answer, Foul, Record, TurnFault, Violation};

impl Language {
    /// A player's name. In the record of a game against the computer one is "You", and a sentence
    /// about that player is in the second person.
    pub(crate) fn player(&self, name: &str) -> Noun {
        let you = noun!(self, "play-you");
        if you.text == name { you } else { Noun::plain(name) }
    }
}

impl Voice<'_> {
    pub fn answer(&self, answer: &Answer) -> String {
        let language = self.language;
        match answer {
            Answer::Miss if self.rules.mines > 0 => say!(language, "answer-water"),
            Answer::Miss => say!(language, "answer-miss"),
            Answer::Mine => say!(language, "answer-mine"),
            Answer::Hit { sunk, kind } => {
                let word = say!(language, if *sunk { "answer-sunk" } else { "answer-hit" });
                match kind {
                    Some(kind) => format!("{word}: {}", self.kind(*kind)),
                    None => word,
                }
            }
            Answer::Sizes { hits, sunk } => {
                let sunk = sunk.iter().map(|ship| self.labels.ship(ship)).join(", ");
                self.salvo_answer(&hits.iter().join(", "), &sunk)
            }
            Answer::Ships { hits, sunk } => {
                let hits_on_ship = |&(kind, times): &_| format!("{} ×{times}", self.kind(kind));
                let sunk = sunk.iter().map(|&kind| self.kind(kind)).join(", ");
                self.salvo_answer(&hits.iter().map(hits_on_ship).join(", "), &sunk)
            }
        }
    }

    fn salvo_answer(&self, hits: &str, sunk: &str) -> String {
        let mut text = format!("{}: {hits}", say!(self.language, "answer-hit"));
        if !sunk.is_empty() {
            text += &format!("; {}: {sunk}", say!(self.language, "answer-sunk"));
        }
        text
    }

    pub fn violation(&self, record: &Record, violation: &Violation) -> String {
        let language = self.language;
        let name = |player: usize| language.player(&record.players[player].name);
        let player = name(violation.player);
        let cells_and_answer = |index: usize| {
            let played = &record.moves[index];
            (self.cells(&played.cells), self.answer(&played.answer))
        };
        match &violation.foul {
            Foul::Fleet(fault) => {
                say!(language, "foul-fleet", player = player, fault = self.fault(fault))
            }
            Foul::FalseAnswer { step, truth } => {
                let (cells, answer) = cells_and_answer(*step);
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
                let (cells, answer) = cells_and_answer(*step);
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
