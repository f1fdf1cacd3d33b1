//! The shot that leaves the fewest misses to expect, once few fleets remain. Every shot is tried
//! against every answer, to the end of the game.
//!
//! Misses are summed over the fleets by weight and never divided, so those of the answers add up.

use rustc_hash::FxHashMap;

use crate::board::{Bits, Cell};
use crate::fleet::PossibleFleet;
use crate::rules::Answers;

/// The most fleets, and the most cells, that a [`Set`] can number.
const SET_CAPACITY: usize = 64;
pub(super) const MOST_FLEETS: usize = SET_CAPACITY;
/// The most work for one shot, in fleets whose answer is looked up. More buys little, as each
/// further open cell about doubles the search.
const MOST_WORK: usize = 100_000;

/// Fleets or cells, by their numbers.
type Set = Bits<1>;

/// The best of `unshot`, and the first of them if several are as good. `None` if the search is too
/// big, or no cell can hold a ship. Each shot must be answered before the next is called.
pub(super) fn best_shot(
    fleets: &[PossibleFleet],
    unshot: &[Cell],
    answers: Answers,
) -> Option<Cell> {
    let mut cells = unshot.to_vec();
    cells.retain(|&cell| fleets.iter().any(|fleet| fleet.covers(cell)));
    if fleets.len().max(cells.len()) > SET_CAPACITY {
        return None;
    }
    let targets = fleets.iter().map(|fleet| Target::new(fleet, &cells, answers)).collect();
    let mut search = Search { targets, solved: FxHashMap::default(), work: 0 };
    let start =
        Position { fleets: (0..fleets.len()).collect(), unshot: (0..cells.len()).collect() };
    Some(cells[search.best_choice(start)?.cell])
}

/// A fleet, by the cells of it that were not shot when the search began.
struct Target {
    cells: Set,
    ships: Vec<TargetShip>,
    weight: f64,
}

struct TargetShip {
    cells: Set,
    /// Its kind, where a hit tells it.
    told_kind: Option<usize>,
}

/// What a shot is told.
#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Miss,
    Hit { sunk: bool, kind: Option<usize> },
}

impl Target {
    fn new(fleet: &PossibleFleet, numbered: &[Cell], answers: Answers) -> Self {
        let mut target = Self { cells: Set::EMPTY, ships: Vec::new(), weight: fleet.weight };
        for (kind, ship) in &fleet.ships {
            let cells: Set = (0..numbered.len()).filter(|&n| ship.contains(numbered[n])).collect();
            if cells.any() {
                let told_kind = (answers == Answers::Named).then_some(*kind);
                target.cells |= cells;
                target.ships.push(TargetShip { cells, told_kind });
            }
        }
        target
    }

    /// The reply to a shot at `cell`, after which `unshot` are left.
    fn reply(&self, cell: usize, unshot: Set) -> Reply {
        match self.ships.iter().find(|ship| ship.cells.has(cell)) {
            Some(ship) => Reply::Hit { sunk: !ship.cells.meets(unshot), kind: ship.told_kind },
            None => Reply::Miss,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// Those that fit the replies so far.
    fleets: Set,
    /// The cells that are not shot, and that one of those fleets covers.
    unshot: Set,
}

/// A shot, and the misses from it on under the best play.
#[derive(Clone, Copy)]
struct Choice {
    cell: usize,
    misses: f64,
}

/// Its methods return `None` once the work has run out.
struct Search {
    targets: Vec<Target>,
    /// The misses from each position on.
    solved: FxHashMap<Position, f64>,
    work: usize,
}

impl Search {
    fn best_choice(&mut self, position: Position) -> Option<Choice> {
        let mut sure_hits = position.unshot;
        for fleet in position.fleets.ones() {
            sure_hits &= self.targets[fleet].cells;
        }
        // A sure hit must be shot some time, and its reply can only help the sooner it comes.
        let worth_trying = if sure_hits.any() { sure_hits.first_only() } else { position.unshot };
        let mut best: Option<Choice> = None;
        for cell in worth_trying.ones() {
            let misses = self.misses_by_shooting(cell, position)?;
            if best.is_none_or(|best| misses < best.misses) {
                best = Some(Choice { cell, misses });
            }
        }
        best
    }

    fn misses_by_shooting(&mut self, cell: usize, position: Position) -> Option<f64> {
        let unshot = position.unshot - Set::one(cell);
        let mut misses = 0.0;
        let mut unanswered = position.fleets;
        while let Some(first) = unanswered.first() {
            self.work += unanswered.len();
            if self.work > MOST_WORK {
                return None;
            }
            let reply = self.targets[first].reply(cell, unshot);
            let mut next = Position { fleets: Set::EMPTY, unshot: Set::EMPTY };
            for fleet in unanswered.ones() {
                let target = &self.targets[fleet];
                if target.reply(cell, unshot) == reply {
                    next.fleets |= Set::one(fleet);
                    next.unshot |= target.cells & unshot;
                    if reply == Reply::Miss {
                        misses += target.weight;
                    }
                }
            }
            misses += self.misses_from(next)?;
            unanswered -= next.fleets;
        }
        Some(misses)
    }

    fn misses_from(&mut self, position: Position) -> Option<f64> {
        if position.fleets.len() == 1 || position.unshot.is_empty() {
            return Some(0.0);
        }
        if let Some(&misses) = self.solved.get(&position) {
            return Some(misses);
        }
        let misses = match self.misses_for_last_cell(position) {
            Some(misses) => misses,
            None => self.best_choice(position)?.misses,
        };
        self.solved.insert(position, misses);
        Some(misses)
    }

    /// The misses if each fleet has one cell left, and a different one. No search is needed then:
    /// the likeliest is tried first. `None` for any other position.
    fn misses_for_last_cell(&self, position: Position) -> Option<f64> {
        let targets = || position.fleets.ones().map(|fleet| &self.targets[fleet]);
        let has_one_left = |target: &Target| (target.cells & position.unshot).len() == 1;
        if position.fleets.len() != position.unshot.len() || !targets().all(has_one_left) {
            return None;
        }
        let mut weights: Vec<f64> = targets().map(|target| target.weight).collect();
        weights.sort_by(|a, b| b.total_cmp(a));
        Some(weights.iter().enumerate().map(|(misses, weight)| misses as f64 * weight).sum())
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::fleet::stream;
    use crate::game::{Answer, Waters};
    use crate::rules::{Rules, Touching};
    use crate::testing::{all_fleets, rules};

    /// A fleet that may be the hidden one, and its weight.
    type Suspect = (Waters, f64);

    /// The weighted misses from a shot at `cell` on, by playing every game out.
    fn brute_force(rules: &Rules, suspects: &[Suspect], unshot: &[Cell], cell: Cell) -> f64 {
        let unshot = unshot.iter().copied().filter(|&other| other != cell).collect_vec();
        let mut by_answer: Vec<(Answer, Vec<Suspect>)> = Vec::new();
        let mut misses = 0.0;
        for (mut waters, weight) in suspects.iter().cloned() {
            let answer = waters.fire(rules, &[cell]).told_under(rules);
            misses += if answer.is_hit() { 0.0 } else { weight };
            match by_answer.iter_mut().find(|(known, _)| *known == answer) {
                Some((_, alike)) => alike.push((waters, weight)),
                None => by_answer.push((answer, vec![(waters, weight)])),
            }
        }
        for (_, alike) in by_answer.iter().filter(|(_, alike)| alike.len() > 1) {
            misses += fewest_misses(rules, alike, &unshot);
        }
        misses
    }

    fn fewest_misses(rules: &Rules, suspects: &[Suspect], unshot: &[Cell]) -> f64 {
        let may_hit =
            |cell: Cell| suspects.iter().any(|(waters, _)| waters.fleet.ship_at(cell).is_some());
        let shots = unshot.iter().copied().filter(|&cell| may_hit(cell));
        shots.map(|cell| brute_force(rules, suspects, unshot, cell)).reduce(f64::min).unwrap_or(0.0)
    }

    fn possible(rules: &Rules, (waters, weight): &Suspect) -> PossibleFleet {
        let ships = waters.fleet.ships().iter();
        let ships = ships.map(|ship| (rules.kind_of(ship).unwrap(), ship.clone())).collect();
        PossibleFleet { ships, weight: *weight }
    }

    #[test]
    fn no_shot_leaves_fewer_misses() {
        let mut rng = stream(1, 0);
        let fleets: [&[usize]; 3] = [&[1, 1], &[2, 1], &[3]];
        let touching = [Touching::Never, Touching::Freely];
        let answers = [Answers::Plain, Answers::Named];
        for (lengths, touching, answers, _) in iproduct!(fleets, touching, answers, 0..4) {
            let mut rules = Rules { touching, ..rules("classic", 3, 3, lengths) };
            rules.play.answers = answers;
            let mut suspects = Vec::new();
            for fleet in all_fleets(&rules).sample(&mut rng, 6) {
                // Whole weights add up exactly.
                let weight = f64::from(rng.random_range(1..5));
                suspects.push((Waters::new(fleet.clone(), &rules), weight));
            }
            let cells = rules.size.cells().collect_vec();
            let fleets = suspects.iter().map(|suspect| possible(&rules, suspect)).collect_vec();
            let shot = best_shot(&fleets, &cells, answers).unwrap();
            let misses = brute_force(&rules, &suspects, &cells, shot);
            assert_eq!(misses, fewest_misses(&rules, &suspects, &cells), "{lengths:?}");
        }
    }

    /// The endgame before the first shot, with the cells in the opposite of reading order.
    fn opening_shot(rules: &Rules) -> Option<Cell> {
        let suspects = all_fleets(rules).into_iter().map(|fleet| (Waters::new(fleet, rules), 1.0));
        let fleets = suspects.map(|suspect| possible(rules, &suspect)).collect_vec();
        let mut cells = rules.size.cells().collect_vec();
        cells.reverse();
        best_shot(&fleets, &cells, Answers::Plain)
    }

    #[test]
    fn a_last_submarine_needs_no_search_and_ties_go_by_the_given_order() {
        assert_eq!(opening_shot(&rules("classic", 8, 8, &[1])), Some(Cell::new(7, 7)));
    }

    #[test]
    fn too_big_a_search_is_given_up() {
        assert_eq!(opening_shot(&rules("classic", 9, 8, &[1])), None);
        assert_eq!(opening_shot(&rules("classic", 6, 6, &[2])), None);
    }
}
