//! A whole game under every rule set, and the rule that sets each apart.

use itertools::Itertools;

use super::*;
use crate::board::Labels;
use crate::fleet::{Placing, Sampler, stream};
use crate::formats::{Reader, write_record};
use crate::limits::Deadline;
use crate::rules::{Drawing, Rules};

const NEVER: Deadline = Deadline::NEVER;

/// Computers play each other to the end. Returns the record, and each move's shooter's ships afloat.
fn whole_game(name: &str, seed: u64) -> (Record, Vec<Vec<usize>>) {
    let rules = Rules::named(name).unwrap();
    let sampler = Sampler::new(&rules, Placing::Uniform, NEVER).unwrap();
    let fleets = (0..rules.play.players)
        .map(|player| sampler.draw(&mut stream(seed, player as u64)).unwrap())
        .collect_vec();
    let mut shooters = (0..3)
        .map(|player| Shooter::new(&rules, Strategy::Density, stream(seed, player)))
        .collect_vec();
    let mut state = GameState::new(&rules, fleets.iter().cloned().map(Some).collect(), 0);
    let (mut moves, mut afloat) = (Vec::new(), Vec::new());
    while let Some(bout) = state.turns.due() {
        let own = state.waters[bout.shooter].as_ref().unwrap();
        let cells = shooters[bout.target].aim(
            &state.charts[bout.target],
            if rules.play.answers.pooled() { bout.shots } else { 1 },
        );
        let answer = state.answer(bout.target, &cells).unwrap();
        let forfeit = own.cheapest().filter(|_| answer == Answer::Mine).cloned();
        afloat.push(own.afloat().map(|ship| ship.len()).collect());
        moves.push(Move {
            shooter: bout.shooter,
            target: Some(bout.target),
            cells,
            answer,
            forfeit,
            line: 0,
        });
        assert_eq!(state.play(moves.last().unwrap()).turn, None);
    }
    let players = fleets.iter().zip(["Red", "Blue", "Green"]).map(|(fleet, name)| Player {
        name: name.into(),
        fleet: Some(Drawing::of_fleet(fleet)),
        line: 0,
    });
    (
        Record { rules, labels: Labels::default(), players: players.collect(), moves, seed: None },
        afloat,
    )
}

/// The moves, cut wherever the shooter changes.
fn turns(record: &Record) -> Vec<&[Move]> {
    record.moves.chunk_by(|a, b| a.shooter == b.shooter).collect()
}

fn rule(text: &str) -> (Vec<(usize, &'static str, usize)>, Option<usize>) {
    let ruling = referee(&Reader::default().record_from(text).unwrap(), NEVER).unwrap();
    (
        ruling
            .violations
            .iter()
            .map(|found| (found.player, found.foul.kind(), found.line))
            .collect(),
        ruling.winner,
    )
}

#[test]
fn every_rule_set_plays_to_a_fair_end_that_survives_being_written_down() {
    for rules in Rules::built_in() {
        let (mut record, _) = whole_game(&rules.name, 5);
        let ruling = referee(&record, NEVER).unwrap();
        assert!(ruling.finished && ruling.violations.is_empty(), "{}", rules.name);
        record.players.iter_mut().skip(1).for_each(|player| player.fleet = None);
        assert_eq!(rule(&write_record(&record)), (vec![], ruling.winner), "{}", rules.name);
    }
}

#[test]
fn a_hit_shoots_again() {
    for name in ["classic", "mini", "bent", "carrier", "diagonal", "space"] {
        let (record, _) = whole_game(name, 1);
        assert!(
            record
                .moves
                .iter()
                .tuple_windows()
                .all(|(a, b)| a.answer.is_hit() == (a.shooter == b.shooter)),
            "{name}"
        );
        let named = record
            .moves
            .iter()
            .any(|step| matches!(step.answer, Answer::Hit { kind: Some(_), .. }));
        assert_eq!(named, name == "carrier");
    }
}

#[test]
fn fixed_turns_alternate_and_name_the_ship() {
    for (name, shots) in [("five-ships", 1), ("three-shot", 3)] {
        let (record, _) = whole_game(name, 1);
        assert!(turns(&record).iter().rev().skip(1).all(|turn| turn.len() == shots), "{name}");
        assert!(
            !record.moves.iter().any(|step| matches!(step.answer, Answer::Hit { kind: None, .. }))
        );
    }
}

#[test]
fn a_mine_costs_a_ship_and_the_turn() {
    let (record, afloat) = whole_game("mines", 1);
    let index = record.moves.iter().position(|step| step.answer == Answer::Mine).unwrap();
    let shooter = record.moves[index].shooter;
    assert_ne!(record.moves[index + 1].shooter, shooter);
    let next = (index + 1..).find(|&later| record.moves[later].shooter == shooter).unwrap();
    assert!(afloat[next].len() < afloat[index].len());
    assert!(
        referee(&record, NEVER).unwrap().state.charts[0]
            .seen
            .cells_where(|&seen| seen == Seen::Dotted)
            .is_empty()
    );
}

#[test]
fn salvos_are_answered_together() {
    let (record, _) = whole_game("salvo", 1);
    assert!(
        record.moves.iter().all(|step| step.cells.len() == 3
            && matches!(step.answer, Answer::Miss | Answer::Sizes { .. }))
    );
    let (record, afloat) = whole_game("volley", 1);
    let guns = |ships: &Vec<usize>| ships.iter().map(|size| size.div_ceil(2)).sum::<usize>();
    assert!(record.moves.iter().zip(&afloat).all(|(step, ships)| step.cells.len() == guns(ships)));
    assert!(record.moves.iter().any(|step| step.cells.len() < 7));
}

#[test]
fn two_hits_on_one_ship_differ_from_one_on_each() {
    let game = "rules: volley\nfleet Blue: A1-E1 A3-C3 A5-B5 A7-B7\nRed: A5 A7 K1 K2 K3 K4 K5 hit ";
    assert_eq!(rule(&format!("{game}2 2")).0, []);
    assert_eq!(rule(&format!("{game}2x2")).0, [(0, "answer", 3)]);
}

#[test]
fn simultaneous_fire_keeps_the_rounds_shots_and_can_draw() {
    let fleets = "rules: salvo-fleet\nsize: 3\nfleet: 1 1\nfleet Red: A1 C3\nfleet Blue: A1 C3\n";
    let draw = format!("{fleets}Red: A1 sunk\nRed: C3 sunk\nBlue: A1 sunk\nBlue: C3 sunk\n");
    let ruling = referee(&Reader::default().record_from(&draw).unwrap(), NEVER).unwrap();
    assert!(ruling.finished && ruling.winner.is_none() && ruling.violations.is_empty());
    let lost =
        "Red: A1 sunk\nRed: B1 miss\nBlue: B1 miss\nBlue: B2 miss\nBlue: B3 miss\nBlue: C1 miss\n";
    assert_eq!(rule(&format!("{fleets}{lost}")).0, [(1, "turn", 11)]);
}

#[test]
fn three_players_shoot_at_each_opponent_until_a_miss() {
    let (record, _) = whole_game("three-player", 1);
    for turn in &turns(&record)[..6] {
        let misses = turn.iter().filter(|step| !step.answer.is_hit()).map(|step| step.target);
        assert_eq!(misses.unique().count(), 2);
    }
}

#[test]
fn a_winner_who_broke_a_rule_loses_and_the_honest_player_is_not_blamed() {
    let fleets = "rules: mini\nfleet Red: A1-C1 A3-A4 E2 D5\nfleet Blue: A1-A3 C1-D1 E3 C5\n";
    let end = "Red: A2 hit\nRed: A3 sunk\nRed: C1 hit\nRed: D1 sunk\nRed: E3 sunk\nRed: C5 sunk\n";
    let game = |middle: &str| rule(&format!("{fleets}Red: A1 hit\nRed: B2 miss\n{middle}{end}"));
    assert_eq!(game("Blue: E5 miss\n"), (vec![], Some(0)));
    assert_eq!(game("Blue: D5 miss\n"), (vec![(0, "answer", 6)], Some(1)));
    assert_eq!(game("Red: B4 miss\nBlue: E5 miss\n"), (vec![(0, "turn", 6)], Some(1)));
    assert_eq!(game("Blue: D5 miss\nRed: B4 miss\nBlue: B5 miss\nBlue: B4 miss\n").1, None);
    assert_eq!(
        rule("rules: mini\nRed: A1 sunk\nRed: E5 sunk\nRed: B2 hit\nRed: C2 miss\n").0,
        [(1, "answer", 4)]
    );
}

#[test]
fn better_shooters_need_fewer_shots() {
    let rules = Rules::classic();
    let sampler = Sampler::new(rules, Placing::Uniform, NEVER).unwrap();
    // Games vary by 7 shots, and the true gap is about 4. With these counts the margin of 1.5 is
    // four standard errors from it.
    let [random, best] =
        [(Strategy::Random, 1000), (Strategy::Best, 160)].map(|(strategy, games)| {
            let mut lengths = Histogram::default();
            for game in 0..games {
                let shooter = Shooter::new(rules, strategy, stream(2, game));
                let shots =
                    sink(rules, sampler.draw(&mut stream(1, game)).unwrap(), shooter, NEVER)
                        .unwrap();
                assert!(shots.iter().all_unique());
                lengths.add(shots.len());
            }
            lengths.mean()
        });
    assert!(best + 1.5 < random && (52.0..58.0).contains(&best), "{best} {random}");
}
