//! Checks a record: the fleets, each answer and whose turn it was, and names the winner.

use super::{Answer, GameState, Record, TurnFault};
use crate::error::Result;
use crate::fleet::verify;
use crate::limits::Deadline;
use crate::rules::{Fact, Fault};

/// A rule that was broken. Moves are given by their index in the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    /// The player's fleet is not legal.
    Fleet(Fault),
    /// The player's own fleet shows that the answer to this move was another.
    FalseAnswer { step: usize, truth: Answer },
    /// From this move on, no legal fleet fits the player's answers.
    ImpossibleAnswer { step: usize },
    /// After a mine, no ship was given up, or one that was not afloat.
    Forfeit,
    /// The move was not the player's to make.
    Turn(TurnFault),
}

/// A foul, who committed it, and the line of the record that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    pub player: usize,
    pub line: usize,
    pub foul: Foul,
}

/// What the referee makes of a record.
pub(crate) struct Ruling {
    /// In the order of their lines.
    pub violations: Vec<Violation>,
    pub finished: bool,
    /// `None` while the game goes on, in a draw, and where no honest player can be named.
    pub winner: Option<usize>,
    /// The game as the record leaves it.
    pub state: GameState,
}

pub(crate) fn referee(record: &Record, deadline: Deadline) -> Result<Ruling> {
    let mut violations = Vec::new();
    let start = check_fleets(record, &mut violations, deadline)?;
    let mut state = start.clone();
    for index in 0..record.moves.len() {
        deadline.check()?;
        check_move(record, index, &mut state, &mut violations);
    }
    for player in 0..record.players.len() {
        if state.waters[player].is_none()
            && let Some(index) = first_impossible(&start, record, player, deadline)?
        {
            violations.push(impossible_move(record, player, index));
        }
    }
    violations.sort_by_key(|violation| violation.line);
    let survivors = survivors(&state);
    let is_last_round_on = record.rules.play.simultaneous && state.turns.due().is_some();
    let finished = survivors.len() <= 1 && !is_last_round_on;
    let winner =
        if finished { winner(&state, survivors.first().copied(), &violations) } else { None };
    Ok(Ruling { violations, finished, winner, state })
}

/// Notes the faults of each fleet that the record shows, and returns the game before its first
/// move.
fn check_fleets(
    record: &Record,
    violations: &mut Vec<Violation>,
    deadline: Deadline,
) -> Result<GameState> {
    let rules = &record.rules;
    let mut fleets = Vec::new();
    for (player, entry) in record.players.iter().enumerate() {
        let Some(drawing) = &entry.fleet else {
            fleets.push(None);
            continue;
        };
        let verdict = verify(rules, None, drawing, deadline)?;
        for fault in verdict.faults {
            violations.push(Violation { player, line: entry.line, foul: Foul::Fleet(fault) });
        }
        // Touching marks can often be divided in several ways, and only the owner knows which.
        fleets.push(if verdict.divided { None } else { Some(verdict.fleet) });
    }
    let mut start = GameState::new(rules, fleets, record.first_shooter());
    // Where the ships are unknown for that reason, the marks are still facts.
    for (player, entry) in record.players.iter().enumerate() {
        if let Some(drawing) = &entry.fleet
            && start.waters[player].is_none()
        {
            let on_board = drawing.marks.iter().filter(|&(cell, _)| rules.size.contains(cell));
            let facts = on_board.map(|(cell, mark)| Fact::cell(cell, mark.is_ship()));
            start.charts[player].facts.extend(facts);
        }
    }
    Ok(start)
}

/// Plays the move at `index`, and notes the fouls that show at once.
fn check_move(
    record: &Record,
    index: usize,
    state: &mut GameState,
    violations: &mut Vec<Violation>,
) {
    let played = &record.moves[index];
    let mut blame = |player, foul| violations.push(Violation { player, line: played.line, foul });
    let is_repeat =
        played.target.is_some_and(|target| state.charts[target].shot()[played.cells[0]]);
    let is_mine = played.answer == Answer::Mine;
    let checked = state.play(played);
    if let Some(fault) = checked.turn {
        blame(played.shooter, Foul::Turn(fault));
    }
    if let Some(truth) = checked.truth {
        blame(checked.target, Foul::FalseAnswer { step: index, truth });
    } else if is_repeat && is_mine {
        // A cell shot twice is a miss, whatever the fleet is.
        blame(checked.target, Foul::FalseAnswer { step: index, truth: Answer::Miss });
    }
    // A record may end before the ship that a mine costs has been chosen.
    let is_last = index + 1 == record.moves.len();
    if checked.bad_forfeit || (is_mine && played.forfeit.is_none() && !is_last) {
        blame(played.shooter, Foul::Forfeit);
    }
}

/// The index of the first move after which no fleet fits this player's answers, found by halving.
fn first_impossible(
    start: &GameState,
    record: &Record,
    player: usize,
    deadline: Deadline,
) -> Result<Option<usize>> {
    let is_possible_after = |moves: usize| {
        let mut state = start.clone();
        for played in &record.moves[..moves] {
            state.play(played);
        }
        state.charts[player].is_possible(&record.rules, deadline)
    };
    let mut possible = 0;
    let mut impossible = record.moves.len();
    if impossible == 0 || is_possible_after(impossible)? {
        return Ok(None);
    }
    while impossible - possible > 1 {
        let middle = possible.midpoint(impossible);
        if is_possible_after(middle)? {
            possible = middle;
        } else {
            impossible = middle;
        }
    }
    Ok(Some(possible))
}

/// The violation of a player whom no fleet fits from the move at `index` on.
fn impossible_move(record: &Record, player: usize, index: usize) -> Violation {
    let played = &record.moves[index];
    // All that a player's own move tells of their fleet is the ship that they gave up.
    let foul = if played.shooter == player {
        Foul::Forfeit
    } else {
        Foul::ImpossibleAnswer { step: index }
    };
    Violation { player, line: played.line, foul }
}

/// The players who are afloat, both by their answers and by their fleet, if that is known.
fn survivors(state: &GameState) -> Vec<usize> {
    let is_afloat = |&player: &usize| {
        state.turns.is_afloat(player)
            && state.waters[player].as_ref().is_none_or(|waters| waters.afloat().next().is_some())
    };
    (0..state.charts.len()).filter(is_afloat).collect()
}

/// Who has won a game that is over. A survivor who broke a rule loses to the honest player who
/// stayed afloat longest. With no survivor it is a draw, unless only one player was honest.
fn winner(state: &GameState, survivor: Option<usize>, violations: &[Violation]) -> Option<usize> {
    let is_honest = |&player: &usize| violations.iter().all(|violation| violation.player != player);
    let honest: Vec<usize> = (0..state.charts.len()).filter(is_honest).collect();
    match survivor {
        Some(survivor) if honest.contains(&survivor) => Some(survivor),
        Some(_) => honest.into_iter().max_by_key(|&player| state.turns.went_out(player)),
        None if honest.len() == 1 => Some(honest[0]),
        None => None,
    }
}
