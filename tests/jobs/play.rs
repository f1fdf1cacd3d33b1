//! The game as a state machine.

use seabattle::advise::advise;
use seabattle::play::{
    Action, Ending, Event, Match, MatchOptions, OwnFleet, PERSON, Prompt, Refusal, Reveal,
};
use seabattle::referee::{Standing, referee};
use seabattle::{Cell, Remedy, Settings, Strategy, read, rule_sets};

use crate::{MINI_FLEET, under};

/// No game on a built-in board takes so many actions.
const MOST_ACTIONS: usize = 5_000;

fn mini_match(own_fleet: OwnFleet) -> Match {
    let mut options = MatchOptions::default();
    options.own_fleet = own_fleet;
    Match::new(&options, 7, &under("mini")).unwrap()
}

/// Lets the computer play until the person is asked something, or the game is over.
fn wait(game: &mut Match) -> Prompt {
    while game.prompt() == Prompt::Continue {
        game.submit(Action::Continue).unwrap();
    }
    game.prompt()
}

/// A cell of one of the person's ships that is still afloat.
fn own_ship_afloat(game: &Match) -> Cell {
    let own = game.players(Reveal::OwnFleet)[PERSON];
    let mut cells = own.fleet.unwrap().ships().iter().flat_map(|ship| ship.cells());
    *cells.find(|&&cell| own.seen[cell] == seabattle::Seen::Open).unwrap()
}

fn play_to_the_end(game: &mut Match) -> Ending {
    for _ in 0..MOST_ACTIONS {
        let action = match wait(game) {
            Prompt::Shots { open, count, .. } => Action::Shoot(open[..count].to_vec()),
            Prompt::GiveUp { .. } => Action::GiveUp(vec![own_ship_afloat(game)]),
            Prompt::Over(ending) => return ending,
            other => panic!("{other:?}"),
        };
        let events = game.submit(action).unwrap();
        assert!(!matches!(events[..], [Event::Refused { .. }]), "{events:?}");
    }
    panic!("the game does not end");
}

#[track_caller]
fn refusal(game: &mut Match, action: Action) -> Refusal {
    let before = game.prompt();
    let events = game.submit(action).unwrap();
    assert_eq!(game.prompt(), before);
    match events[..] {
        [Event::Refused { reason, .. }] => reason,
        _ => panic!("{events:?}"),
    }
}

#[test]
fn every_rule_set_plays_to_an_end_that_the_referee_confirms() {
    let mut options = MatchOptions::default();
    options.strategy = Strategy::Diagonal;
    for set in rule_sets::built_in() {
        let name = set.rules().name();
        let mut game = Match::new(&options, 3, &under(name)).unwrap();
        let expected = match play_to_the_end(&mut game) {
            Ending::Won(player) => {
                Standing::Won { winner: game.players(Reveal::OwnFleet)[player].name.to_owned() }
            }
            Ending::Draw => Standing::NobodyWon,
            other => panic!("{name}: {other:?}"),
        };
        let ruling = referee(game.record().as_str().into(), &Settings::default()).unwrap();
        assert_eq!(ruling.violations(), [], "{name}");
        assert_eq!(ruling.standing(), &expected, "{name}");
        assert!(game.submit(Action::Continue).is_err(), "{name}");
    }
}

#[test]
fn a_bad_shot_costs_nothing() {
    let mut game = mini_match(OwnFleet::Random);
    wait(&mut game);
    let corner = Cell::new(0, 0);
    assert_eq!(refusal(&mut game, Action::Type("Z9".to_owned())), Refusal::NoSuchCell);
    assert_eq!(refusal(&mut game, Action::Shoot(vec![Cell::new(5, 0)])), Refusal::NoSuchCell);
    assert_eq!(refusal(&mut game, Action::Shoot(Vec::new())), Refusal::NoSuchCell);
    let two = vec![corner, Cell::new(2, 2)];
    assert_eq!(refusal(&mut game, Action::Shoot(two)), Refusal::TooManyShots);

    let events = game.submit(Action::Type("a1".to_owned())).unwrap();
    let [Event::Moved(played)] = &events[..] else { panic!("{events:?}") };
    assert_eq!((played.shooter, &played.cells[..]), (PERSON, &[corner][..]));
    wait(&mut game);
    assert_eq!(refusal(&mut game, Action::Shoot(vec![corner])), Refusal::KnownCell(corner));
}

#[test]
fn an_action_that_was_not_asked_for_is_an_error_and_changes_nothing() {
    let mut game = mini_match(OwnFleet::Random);
    let asked = wait(&mut game);
    assert!(game.submit(Action::Continue).is_err());
    assert!(game.submit(Action::GiveUp(vec![Cell::new(0, 0)])).is_err());
    assert_eq!(game.prompt(), asked);
}

#[test]
fn the_computers_fleet_is_shown_only_when_asked_for() {
    let own = read::legal_fleet(MINI_FLEET.into(), &under("mini")).unwrap();
    let game = mini_match(OwnFleet::Given(own.clone()));
    let fleets = |reveal| game.players(reveal).iter().map(|view| view.fleet).collect::<Vec<_>>();
    assert_eq!(fleets(Reveal::OwnFleet), [Some(own.fleet()), None]);
    assert!(fleets(Reveal::AllFleets)[1].is_some());
    assert_ne!(game.boards(Reveal::OwnFleet), game.boards(Reveal::AllFleets));
}

#[test]
fn a_stopped_game_goes_on_from_its_record() {
    let settings = under("mini");
    let mut game = mini_match(OwnFleet::Random);
    wait(&mut game);
    let advice = advise(&game.chart(PERSON + 1).unwrap(), Strategy::Best, &settings).unwrap();
    game.submit(Action::Shoot(vec![advice.best().unwrap()])).unwrap();
    let asked = wait(&mut game);
    game.submit(Action::Quit).unwrap();
    assert_eq!(game.prompt(), Prompt::Over(Ending::Stopped));

    let record = game.record();
    let options = MatchOptions::default();
    let mut resumed = Match::resume(record.as_str().into(), &options, None, &settings).unwrap();
    assert_eq!(wait(&mut resumed), asked);
    let error = Match::resume(record.as_str().into(), &options, Some(8), &settings).unwrap_err();
    assert_eq!(error.remedies()[0], Remedy::NewRecord);
}

#[test]
fn on_paper_the_person_answers_in_words() {
    let mut game = mini_match(OwnFleet::OnPaper);
    while let Prompt::Shots { open, .. } = wait(&mut game) {
        game.submit(Action::Shoot(vec![open[0]])).unwrap();
    }
    let Prompt::Answer { cells, .. } = game.prompt() else { panic!("{game:?}") };
    assert_eq!(refusal(&mut game, Action::Type("perhaps".to_owned())), Refusal::Unclear);
    let events = game.submit(Action::Type("hit".to_owned())).unwrap();
    let [Event::Moved(played)] = &events[..] else { panic!("{events:?}") };
    assert_eq!((played.target, played.hit, &played.cells), (PERSON, true, &cells));
}
