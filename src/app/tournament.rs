//! Pairs the players of a tournament.

use std::ops::RangeInclusive;

use super::read::Roster;
use crate::error::{Note, Result, message, refuse};
use crate::print::{Draw, Round, Tournament};

/// A round robin of the most is over 8,000 games, on some 160 pages.
const PLAYERS: RangeInclusive<usize> = 2..=128;
/// More rounds than this take more than a term, at one a week.
const MOST_USUAL_ROUNDS: usize = 15;

/// How a tournament finds its winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TournamentFormat {
    /// Everyone plays everyone once. If they are an odd number, each sits out one round.
    #[default]
    RoundRobin,
    /// Whoever loses is out. Any byes are in the first round, and go to the first in the list.
    KnockOut,
}

/// What the pages of a tournament have on them. The default is a round robin of eight.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TournamentOptions {
    /// How it finds its winner.
    pub format: TournamentFormat,
    /// How many play, from 2 to 128, unless a class list names them.
    pub players: usize,
}

impl Default for TournamentOptions {
    fn default() -> Self {
        Self { format: TournamentFormat::RoundRobin, players: 8 }
    }
}

impl TournamentOptions {
    pub(super) fn pair(&self, roster: Option<&Roster>) -> Result<Tournament> {
        let players = roster.map_or(self.players, |roster| roster.pupils().len());
        if !PLAYERS.contains(&players) {
            let (least, most) = PLAYERS.into_inner();
            refuse!("error-tournament-players", asked = players, least = least, most = most);
        }
        let names = match roster {
            Some(roster) => roster.pupils().iter().map(|pupil| Some(pupil.name.clone())).collect(),
            None => vec![None; players],
        };
        let draw = match self.format {
            TournamentFormat::RoundRobin => Draw::RoundRobin(round_robin(players)),
            TournamentFormat::KnockOut => Draw::KnockOut(knock_out(players)),
        };
        Ok(Tournament { names, draw })
    }
}

/// What to tell the user if a round robin is too long for a class to finish.
pub(super) fn note_on_length(tournament: &Tournament) -> Option<Note> {
    let Draw::RoundRobin(rounds) = &tournament.draw else { return None };
    let note = || Note::new(message!("note-many-rounds", count = rounds.len()));
    (rounds.len() > MOST_USUAL_ROUNDS).then(note)
}

/// An odd number of players sit in a circle, and each in turn is left over while the others meet in
/// pairs across it. If there is one more player, they meet whoever is left over.
fn round_robin(players: usize) -> Vec<Round> {
    let circle = if players.is_multiple_of(2) { players - 1 } else { players };
    // Taking turns in this way, everyone starts half of their games.
    let in_turn =
        |[a, b]: [usize; 2], turn: usize| if turn.is_multiple_of(2) { [a, b] } else { [b, a] };
    let mut rounds = Vec::new();
    for left_over in 0..circle {
        let mut round = Round { games: Vec::new(), bye: None };
        if circle < players {
            round.games.push(in_turn([left_over, circle], left_over));
        } else {
            round.bye = Some(left_over);
        }
        for seats in 1..=circle / 2 {
            let pair = [(left_over + seats) % circle, (left_over + circle - seats) % circle];
            round.games.push(in_turn(pair, seats));
        }
        rounds.push(round);
    }
    rounds
}

/// Seeds the players in their order: the first meets the last, the second the last but one, and so
/// on. The places past the last player are byes, which are so spread evenly over the tree.
fn knock_out(players: usize) -> Vec<Option<usize>> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| (seed < players).then_some(seed)).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn in_a_round_robin_everyone_meets_everyone_once() {
        for players in PLAYERS {
            let games = round_robin(players).into_iter().flat_map(|round| round.games);
            let met = games.map(|[a, b]| [a.min(b), a.max(b)]).sorted().collect_vec();
            assert_eq!(met, (0..players).array_combinations().collect_vec(), "{players}");
        }
    }

    #[test]
    fn each_round_has_everyone_once_and_each_of_an_odd_number_sits_out_once() {
        for players in PLAYERS {
            let everyone = (0..players).collect_vec();
            let rounds = round_robin(players);
            for round in &rounds {
                let present = round.games.iter().flatten().copied().chain(round.bye);
                assert_eq!(present.sorted().collect_vec(), everyone);
            }
            let byes = rounds.iter().filter_map(|round| round.bye).sorted().collect_vec();
            assert_eq!(byes, if players % 2 == 1 { everyone } else { Vec::new() });
        }
    }

    #[test]
    fn everyone_starts_half_of_their_games() {
        for players in PLAYERS {
            let games = round_robin(players).into_iter().flat_map(|round| round.games);
            let starts = games.counts_by(|[first, _]| first);
            for player in 0..players {
                let twice = 2 * starts.get(&player).unwrap_or(&0);
                assert!(twice.abs_diff(players - 1) <= 1, "{player} of {players}");
            }
        }
    }

    #[test]
    fn a_knock_out_has_everyone_once_and_its_byes_spread_evenly() {
        for players in PLAYERS {
            let lines = knock_out(players);
            assert_eq!(lines.len(), players.next_power_of_two());
            assert!(lines.iter().flatten().copied().sorted().eq(0..players));
            assert!(lines.chunks(2).all(|game| game[0].is_some()), "two byes meet: {players}");
            for depth in 1..lines.len().ilog2() {
                let byes = lines
                    .chunks(1 << depth)
                    .map(|part| part.iter().filter(|line| line.is_none()).count());
                let (fewest, most) = byes.minmax().into_option().unwrap();
                assert!(most - fewest <= 1, "{players}");
            }
        }
    }
}
