//! Checks a record: the fleets, each answer and whose turn it was, and names the winner.

use super::{Answer, Chart, GameState, Record, Seen, TurnFault};
use crate::error::Result;
use crate::fleet::verify;
use crate::limits::Deadline;
use crate::rules::{Fault, Rules, check_room};
use crate::sat::Sat;

/// A rule that was broken. Moves are given by their index in the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    Fleet(Fault),
    FalseAnswer {
        step: usize,
        truth: Answer,
    },
    /// From this move on, no legal fleet fits the player's answers.
    ImpossibleAnswer {
        step: usize,
    },
    /// After a mine, no ship was given up, or one that was not afloat.
    Forfeit,
    Turn(TurnFault),
}

impl Foul {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Fleet(_) => "fleet",
            Self::FalseAnswer { .. } | Self::ImpossibleAnswer { .. } | Self::Forfeit => "answer",
            Self::Turn(_) => "turn",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    pub player: usize,
    pub line: usize,
    pub foul: Foul,
}

pub(crate) struct Ruling {
    pub violations: Vec<Violation>,
    pub finished: bool,
    pub winner: Option<usize>,
    /// The game as the record leaves it.
    pub state: GameState,
}

impl Chart {
    /// Whether some legal fleet, with its mines, fits every answer so far.
    pub fn is_possible(&self, rules: &Rules, deadline: Deadline) -> Result<bool> {
        let count = |wanted: Seen| self.seen.cells_where(|&seen| seen == wanted).len();
        Ok(check_room(rules).is_ok()
            && count(Seen::Mine) <= rules.mines
            && count(Seen::Miss) + rules.cell_count() + rules.mines <= rules.size.area()
            && Sat::new(rules, &self.facts, deadline).fleet()?.is_some())
    }
}

pub(crate) fn referee(record: &Record, deadline: Deadline) -> Result<Ruling> {
    let Record { rules, players, moves, .. } = record;
    let (mut violations, mut fleets) = (Vec::new(), Vec::new());
    for (player, entry) in players.iter().enumerate() {
        let verdict = entry
            .fleet
            .as_ref()
            .map(|drawing| verify(rules, None, drawing, deadline))
            .transpose()?;
        let faults = verdict.iter().flat_map(|verdict| verdict.faults.clone());
        violations.extend(faults.map(|fault| Violation {
            player,
            line: entry.line,
            foul: Foul::Fleet(fault),
        }));
        // Touching marks can often be divided in several ways, and only the owner knows which.
        fleets.push(verdict.filter(|verdict| !verdict.divided).map(|verdict| verdict.fleet));
    }
    let mut start = GameState::new(rules, fleets, moves.first().map_or(0, |first| first.shooter));
    for ((chart, waters), entry) in start.charts.iter_mut().zip(&start.waters).zip(players) {
        let marks = entry
            .fleet
            .iter()
            .filter(|_| waters.is_none())
            .flat_map(|drawing| drawing.marks.iter());
        chart.facts.extend(
            marks
                .filter(|&(cell, _)| rules.size.contains(cell))
                .map(|(cell, mark)| crate::rules::Fact::cell(cell, mark.is_ship())),
        );
    }
    let mut state = start.clone();
    for (index, step) in moves.iter().enumerate() {
        deadline.check()?;
        let mut blame = |player, foul| violations.push(Violation { player, line: step.line, foul });
        let repeated = step.target.is_some_and(|target| state.charts[target].shot()[step.cells[0]]);
        let checked = state.play(step);
        checked.turn.into_iter().for_each(|fault| blame(step.shooter, Foul::Turn(fault)));
        let truth =
            checked.truth.or((repeated && step.answer == Answer::Mine).then_some(Answer::Miss));
        truth
            .into_iter()
            .for_each(|truth| blame(checked.target, Foul::FalseAnswer { step: index, truth }));
        if checked.bad_forfeit
            || (step.answer == Answer::Mine && step.forfeit.is_none() && index + 1 < moves.len())
        {
            blame(step.shooter, Foul::Forfeit);
        }
    }
    for player in (0..players.len()).filter(|&player| state.waters[player].is_none()) {
        if let Some(step) = first_impossible(&start, record, player, deadline)? {
            let foul = if moves[step].shooter == player {
                Foul::Forfeit
            } else {
                Foul::ImpossibleAnswer { step }
            };
            violations.push(Violation { player, line: moves[step].line, foul });
        }
    }
    violations.sort_by_key(|violation| violation.line);
    let (finished, winner) = outcome(&state, &violations);
    Ok(Ruling { violations, finished, winner, state })
}

/// The first move after which no fleet fits this player's answers, found by halving.
fn first_impossible(
    start: &GameState,
    record: &Record,
    player: usize,
    deadline: Deadline,
) -> Result<Option<usize>> {
    let possible_after = |moves: usize| {
        let mut state = start.clone();
        record.moves[..moves].iter().for_each(|step| drop(state.play(step)));
        state.charts[player].is_possible(&record.rules, deadline)
    };
    let (mut possible, mut impossible) = (0, record.moves.len());
    if impossible == 0 || possible_after(impossible)? {
        return Ok(None);
    }
    while impossible - possible > 1 {
        let middle = possible.midpoint(impossible);
        *(if possible_after(middle)? { &mut possible } else { &mut impossible }) = middle;
    }
    Ok(Some(possible))
}

/// Whether the game is over, and who has won. A winner who broke a rule loses to the honest player
/// who stayed afloat longest.
fn outcome(state: &GameState, violations: &[Violation]) -> (bool, Option<usize>) {
    let players = 0..state.charts.len();
    let afloat = |&player: &usize| {
        state.turns.is_afloat(player)
            && state.waters[player].as_ref().is_none_or(|waters| waters.afloat().next().is_some())
    };
    let last_round_on = state.rules.play.simultaneous && state.turns.due().is_some();
    let survivors: Vec<usize> = players.clone().filter(afloat).collect();
    if survivors.len() > 1 || last_round_on {
        return (false, None);
    }
    let honest: Vec<usize> = players
        .filter(|&player| violations.iter().all(|violation| violation.player != player))
        .collect();
    let winner = match (&survivors[..], &honest[..]) {
        (&[survivor], _) if honest.contains(&survivor) => Some(survivor),
        (_, &[only]) => Some(only),
        (&[_], _) => honest.iter().copied().max_by_key(|&player| state.turns.went_out(player)),
        _ => None,
    };
    (true, winner)
}
