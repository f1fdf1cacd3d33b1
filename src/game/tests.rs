//! A whole game under every rule set, and the rule that sets each apart.

use itertools::Itertools;

use super::referee::Ruling;
use super::*;
use crate::board::{Fleet, Labels};
use crate::fleet::{Placing, Sampler, stream};
use crate::formats::{Reader, write_record};
use crate::limits::Deadline;
use crate::rules::{Drawing, Rules};

const NEVER: Deadline = Deadline::NEVER;

/// A game that computers have played to its end.
struct WholeGame {
    record: Record,
    /// For each move, the sizes of the shooter's ships that were afloat before it.
    afloat: Vec<Vec<usize>>,
}

fn whole_game(name: &str, seed: u64) -> WholeGame {
    let rules = Rules::named(name).unwrap();
    let sampler = Sampler::new(&rules, Placing::Uniform, NEVER).unwrap();
    let players = 0..rules.play.players as u64;
    let fleets = players
        .clone()
        .map(|player| sampler.draw(&mut stream(seed, player)).unwrap())
        .collect_vec();
    // One for each target, as a shooter follows one chart.
    let mut shooters = players
        .map(|target| Shooter::new(&rules, Strategy::Density, stream(seed, target)))
        .collect_vec();
    let mut state = GameState::new(&rules, fleets.iter().cloned().map(Some).collect(), 0);
    let mut moves = Vec::new();
    let mut afloat = Vec::new();
    while let Some(due) = state.turns.due() {
        let own = state.waters[due.shooter].as_ref().unwrap();
        afloat.push(own.afloat().map(|ship| ship.len()).collect());
        let count = if rules.play.answers.pooled() { due.shots } else { 1 };
        let cells = shooters[due.target].aim(&state.charts[due.target], count, NEVER);
        let answer = state.answer(due.target, &cells).unwrap();
        let forfeit = if answer == Answer::Mine { own.cheapest().cloned() } else { None };
        let target = Some(due.target);
        let played = Move { shooter: due.shooter, target, cells, answer, forfeit, line: 0 };
        assert_eq!(state.play(&played).turn, None);
        moves.push(played);
    }
    let players = players_with(&fleets);
    WholeGame {
        record: Record { rules, labels: Labels::default(), players, moves, seed: None },
        afloat,
    }
}

fn players_with(fleets: &[Fleet]) -> Vec<Player> {
    let named = fleets.iter().zip(["Red", "Blue", "Green"]);
    named
        .map(|(fleet, name)| Player {
            name: name.into(),
            fleet: Some(Drawing::of_fleet(fleet)),
            line: 0,
        })
        .collect()
}

/// The moves, cut wherever the shooter changes.
fn turns(record: &Record) -> Vec<&[Move]> {
    record.moves.chunk_by(|a, b| a.shooter == b.shooter).collect()
}

/// The referee's ruling on a written game.
fn ruling(text: &str) -> Ruling {
    referee(&Reader::default().record(text.as_bytes()).unwrap().record, NEVER).unwrap()
}

/// Each violation in a few words, such as "turn by 1 in line 11".
fn fouls(ruling: &Ruling) -> Vec<String> {
    let describe = |found: &Violation| {
        let kind = match found.foul {
            Foul::Fleet(_) => "fleet",
            Foul::FalseAnswer { .. } | Foul::ImpossibleAnswer { .. } | Foul::Forfeit => "answer",
            Foul::Turn(_) => "turn",
        };
        format!("{kind} by {} in line {}", found.player, found.line)
    };
    ruling.violations.iter().map(describe).collect()
}

#[test]
fn every_rule_set_plays_to_a_fair_end_that_survives_being_written_down() {
    for rules in Rules::built_in() {
        let mut record = whole_game(&rules.name, 5).record;
        let as_played = referee(&record, NEVER).unwrap();
        assert!(as_played.finished, "{}", rules.name);
        assert_eq!(as_played.violations, [], "{}", rules.name);
        for player in &mut record.players[1..] {
            player.fleet = None;
        }
        let as_written = ruling(&write_record(&record));
        assert_eq!(as_written.violations, [], "{}", rules.name);
        assert_eq!(as_written.winner, as_played.winner, "{}", rules.name);
    }
}

#[test]
fn a_hit_shoots_again() {
    for name in ["classic", "mini", "bent", "carrier", "diagonal", "space"] {
        let moves = whole_game(name, 1).record.moves;
        for (played, next) in moves.iter().tuple_windows() {
            assert_eq!(played.answer.is_hit(), played.shooter == next.shooter, "{name}");
        }
        let names_ship = |played: &Move| matches!(played.answer, Answer::Hit { kind: Some(_), .. });
        assert_eq!(moves.iter().any(names_ship), name == "carrier");
    }
}

#[test]
fn fixed_turns_alternate_and_name_the_ship() {
    for (name, shots) in [("five-ships", 1), ("three-shot", 3)] {
        let record = whole_game(name, 1).record;
        // The last turn may end early, with the game.
        assert!(turns(&record).iter().rev().skip(1).all(|turn| turn.len() == shots), "{name}");
        let hides_ship = |played: &Move| matches!(played.answer, Answer::Hit { kind: None, .. });
        assert!(!record.moves.iter().any(hides_ship));
    }
}

#[test]
fn a_mine_costs_a_ship_and_the_turn() {
    let WholeGame { record, afloat } = whole_game("mines", 1);
    let index = record.moves.iter().position(|played| played.answer == Answer::Mine).unwrap();
    let shooter = record.moves[index].shooter;
    assert_ne!(record.moves[index + 1].shooter, shooter);
    let next = (index + 1..).find(|&later| record.moves[later].shooter == shooter).unwrap();
    assert!(afloat[next].len() < afloat[index].len());
    let end = referee(&record, NEVER).unwrap().state;
    assert_eq!(end.charts[0].seen.cells_where(|&seen| seen == Seen::Dotted), []);
}

#[test]
fn salvos_are_answered_together() {
    for played in whole_game("salvo", 1).record.moves {
        assert_eq!(played.cells.len(), 3);
        assert!(matches!(played.answer, Answer::Miss | Answer::Sizes { .. }));
    }
    let WholeGame { record, afloat } = whole_game("volley", 1);
    for (played, sizes) in record.moves.iter().zip(&afloat) {
        let firepower: usize = sizes.iter().map(|size| size.div_ceil(2)).sum();
        assert_eq!(played.cells.len(), firepower);
    }
    assert!(record.moves.iter().any(|played| played.cells.len() < 7));
}

#[test]
fn two_hits_on_one_ship_differ_from_one_on_each() {
    let game = "rules: volley\nfleet Blue: A1-E1 A3-C3 A5-B5 A7-B7\nRed: A5 A7 K1 K2 K3 K4 K5 hit ";
    assert_eq!(ruling(&format!("{game}2 2")).violations, []);
    assert_eq!(fouls(&ruling(&format!("{game}2x2"))), ["answer by 0 in line 3"]);
}

#[test]
fn simultaneous_fire_keeps_the_rounds_shots_and_can_draw() {
    let fleets = "rules: salvo-fleet\nsize: 3\nfleet: 1 1\nfleet Red: A1 C3\nfleet Blue: A1 C3\n";
    let game = |moves: &str| ruling(&format!("{fleets}{moves}"));
    let draw = game("Red: A1 sunk\nRed: C3 sunk\nBlue: A1 sunk\nBlue: C3 sunk\n");
    assert!(draw.finished);
    assert_eq!(draw.winner, None);
    assert_eq!(draw.violations, []);
    let too_many =
        "Red: A1 sunk\nRed: B1 miss\nBlue: B1 miss\nBlue: B2 miss\nBlue: B3 miss\nBlue: C1 miss\n";
    assert_eq!(fouls(&game(too_many)), ["turn by 1 in line 11"]);
}

#[test]
fn three_players_shoot_at_each_opponent_until_a_miss() {
    let record = whole_game("three-player", 1).record;
    for turn in &turns(&record)[..6] {
        let misses = turn.iter().filter(|played| !played.answer.is_hit());
        assert_eq!(misses.map(|played| played.target).unique().count(), 2);
    }
}

#[test]
fn a_winner_who_broke_a_rule_loses_and_the_honest_player_is_not_blamed() {
    let fleets = "rules: mini\nfleet Red: A1-C1 A3-A4 E2 D5\nfleet Blue: A1-A3 C1-D1 E3 C5\n";
    let end = "Red: A2 hit\nRed: A3 sunk\nRed: C1 hit\nRed: D1 sunk\nRed: E3 sunk\nRed: C5 sunk\n";
    let game = |middle: &str| ruling(&format!("{fleets}Red: A1 hit\nRed: B2 miss\n{middle}{end}"));

    let fair = game("Blue: E5 miss\n");
    assert_eq!(fair.violations, []);
    assert_eq!(fair.winner, Some(0));

    let lied = game("Blue: D5 miss\n");
    assert_eq!(fouls(&lied), ["answer by 0 in line 6"]);
    assert_eq!(lied.winner, Some(1));

    let out_of_turn = game("Red: B4 miss\nBlue: E5 miss\n");
    assert_eq!(fouls(&out_of_turn), ["turn by 0 in line 6"]);
    assert_eq!(out_of_turn.winner, Some(1));

    let both_cheated = game("Blue: D5 miss\nRed: B4 miss\nBlue: B5 miss\nBlue: B4 miss\n");
    assert_eq!(both_cheated.winner, None);

    let hidden = ruling("rules: mini\nRed: A1 sunk\nRed: E5 sunk\nRed: B2 hit\nRed: C2 miss\n");
    assert_eq!(fouls(&hidden), ["answer by 1 in line 4"]);
}

/// The mean number of shots that a strategy needs to sink a classic fleet.
fn mean_shots(strategy: Strategy, games: u64) -> f64 {
    let rules = Rules::classic();
    let sampler = Sampler::new(rules, Placing::Uniform, NEVER).unwrap();
    let mut lengths = Histogram::default();
    for game in 0..games {
        let fleet = sampler.draw(&mut stream(1, game)).unwrap();
        let shooter = Shooter::new(rules, strategy, stream(2, game));
        let shots = sink(rules, fleet, shooter, NEVER).unwrap();
        assert!(shots.iter().all_unique());
        lengths.add(shots.len());
    }
    lengths.mean()
}

#[test]
fn better_shooters_need_fewer_shots() {
    // Games vary by 7 shots, and the true gap is about 4. With these counts the margin of 1.5 is
    // four standard errors from it.
    let random = mean_shots(Strategy::Random, 1000);
    let best = mean_shots(Strategy::Best, 160);
    assert!(best + 1.5 < random, "{best} {random}");
    assert!((52.0..58.0).contains(&best), "{best}");
}
