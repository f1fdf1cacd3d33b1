//! What a match says to the person: its questions, its complaints and its moves.

use super::PERSON;
use super::dialogue::{Ending, Event, PlayedMove, Prompt, Refusal, ShotResult};
use super::machine::{Aim, Match, Phase, Salvo};
use crate::game::{Answer, Move};
use crate::rules::Answers;
use crate::words::{Voice, say};

impl Match {
    /// What the match is waiting for.
    pub fn prompt(&self) -> Prompt {
        match &self.phase {
            Phase::BetweenTurns | Phase::Firing(_) => Prompt::Continue,
            Phase::Aiming(aim) => self.ask_for_shots(aim),
            Phase::AwaitingAnswer(salvo) => self.ask_for_answer(salvo),
            Phase::AwaitingForfeit(_) => self.ask_for_ship(),
            Phase::Over(ending) => Prompt::Over(*ending),
        }
    }

    /// How a game goes, a sentence to each rule.
    pub fn rules_of_play(&self) -> Vec<String> {
        let voice = self.voice();
        voice.playing(&voice.example())
    }

    /// The rules of play, and how to type a shot.
    pub fn introduction(&self) -> String {
        let voice = self.voice();
        let example = voice.example();
        let rules = self.rules_of_play().join(" ");
        let help = say!(voice.language, "play-help", example = example);
        if self.is_resumed {
            format!("{}\n{rules}\n{help}", say!(voice.language, "play-resumed"))
        } else {
            format!("{rules}\n{help}")
        }
    }

    /// How the match ended, in words; `None` while it goes on. Where the front end has saved its
    /// record, a stopped match also says how to go on.
    pub fn farewell(&self, is_saved: bool) -> Option<String> {
        let Phase::Over(ending) = self.phase else { return None };
        let language = self.settings.language;
        Some(match ending {
            Ending::Won(PERSON) => say!(language, "play-won"),
            Ending::Won(winner) => say!(language, "referee-winner", player = self.name(winner)),
            Ending::Draw => say!(language, "referee-nobody"),
            Ending::Stopped if is_saved => {
                format!("{} {}", say!(language, "play-stopped"), say!(language, "play-saved"))
            }
            Ending::Stopped => say!(language, "play-stopped"),
        })
    }

    fn voice(&self) -> Voice<'_> {
        let language = self.settings.language;
        Voice { language, rules: &self.record.rules, labels: &self.record.labels }
    }

    fn name(&self, player: usize) -> &str {
        &self.record.players[player].name
    }

    fn ask_for_shots(&self, aim: &Aim) -> Prompt {
        let count = aim.count - aim.called.len();
        let target = self.name(aim.target);
        let text = say!(self.settings.language, "play-prompt", count = count, target = target);
        Prompt::Shots { target: aim.target, count, open: self.open_cells(aim), text }
    }

    fn example_answers(&self, salvo: &Salvo) -> String {
        let voice = self.voice();
        let miss = say!(voice.language, "answer-miss");
        let hit = say!(voice.language, "answer-hit");
        let sunk = say!(voice.language, "answer-sunk");
        let mut examples = match voice.rules.play.answers {
            Answers::Plain | Answers::Named => format!("{miss} / {hit} / {sunk}"),
            Answers::Sizes => {
                let cell = voice.labels.cell(salvo.next[0]);
                format!("{miss} / {hit} 3 2 / {hit} 1 {sunk} {cell}")
            }
            Answers::Ships => format!("{miss} / {hit} 3 2 / {hit} 2x2 {sunk} 2"),
        };
        if voice.rules.mines > 0 {
            examples += &format!(" / {}", say!(voice.language, "answer-mine"));
        }
        examples
    }

    fn ask_for_answer(&self, salvo: &Salvo) -> Prompt {
        let voice = self.voice();
        let text = say!(
            voice.language,
            "play-ask",
            player = self.name(salvo.shooter),
            cells = voice.cells(&salvo.next),
            examples = self.example_answers(salvo)
        );
        Prompt::Answer { cells: salvo.next.clone(), text }
    }

    fn example_ship(&self) -> String {
        let voice = self.voice();
        match self.cheapest_ship(PERSON) {
            Some(ship) => voice.labels.ship(ship),
            None => voice.example(),
        }
    }

    fn ask_for_ship(&self) -> Prompt {
        let text = say!(self.settings.language, "play-give-up", example = self.example_ship());
        Prompt::GiveUp { text }
    }

    /// What can be typed in reply to the question, if there is one.
    pub(super) fn help(&self) -> Option<Event> {
        let language = self.settings.language;
        let (reason, text) = match &self.phase {
            Phase::Aiming(_) => {
                (Refusal::NoSuchCell, say!(language, "play-help", example = self.voice().example()))
            }
            Phase::AwaitingAnswer(salvo) => {
                let examples = self.example_answers(salvo);
                (Refusal::Unclear, say!(language, "play-help-answer", examples = examples))
            }
            Phase::AwaitingForfeit(_) => (
                Refusal::Unclear,
                say!(language, "play-help-give-up", example = self.example_ship()),
            ),
            Phase::BetweenTurns | Phase::Firing(_) | Phase::Over(_) => return None,
        };
        Some(Event::Refused { reason, text })
    }

    pub(super) fn complaint(&self, reason: Refusal) -> String {
        let voice = self.voice();
        let language = voice.language;
        match reason {
            Refusal::NoSuchCell => say!(language, "play-typo", example = voice.example()),
            Refusal::TooManyShots => say!(language, "play-too-many"),
            Refusal::KnownCell(cell) => {
                say!(language, "play-repeat", cell = voice.labels.cell(cell))
            }
            Refusal::Unclear => say!(language, "play-unclear"),
            Refusal::Impossible => say!(language, "play-impossible"),
        }
    }

    pub(super) fn tell(&self, played: &Move, target: usize) -> PlayedMove {
        let Move { shooter, cells, answer, forfeit, .. } = played;
        let voice = self.voice();
        let mut text = self.name(*shooter).to_owned();
        if self.record.players.len() > 2 {
            text += &format!(" > {}", self.name(target));
        }
        text += &format!(": {} — {}", voice.cells(cells), voice.answer(answer));
        if let Some(ship) = forfeit {
            let given_up = say!(voice.language, "play-gives-up", ship = voice.labels.ship(ship));
            text += &format!(", {given_up}");
        }
        let result = match answer {
            Answer::Miss => ShotResult::Miss,
            Answer::Mine => ShotResult::Mine,
            hit if hit.sunk(voice.rules).is_empty() => ShotResult::Hit,
            _ => ShotResult::Sunk,
        };
        let given_up = forfeit.clone();
        PlayedMove { shooter: *shooter, target, cells: cells.clone(), result, given_up, text }
    }
}
