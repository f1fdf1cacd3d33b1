//! The game as a state machine.

use seabattle::advise::advise;
use seabattle::play::{
    Action, Ending, Event, Match, MatchOptions, OwnFleet, PERSON, Prompt, Refusal, Reveal,
    ShotResult,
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
        let ending = play_to_the_end(&mut game);
        let ruling = referee(game.record().as_str().into(), &Settings::default()).unwrap();
        assert_eq!(ruling.violations(), [], "{name}");
        match (ending, ruling.standing()) {
            (Ending::Won(player), Standing::Won { winner, .. }) => {
                assert_eq!(winner, game.players(Reveal::OwnFleet)[player].name, "{name}");
            }
            (Ending::Draw, Standing::NobodyWon) => {}
            other => panic!("{name}: {other:?}"),
        }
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
    assert_eq!((played.target, played.result, &played.cells), (PERSON, ShotResult::Hit, &cells));
}

#[test]
fn an_answer_by_a_button_is_as_good_as_a_typed_one() {
    use ShotResult::{Hit, Mine, Miss, Sunk};
    for rule_set in ["mini", "mines", "salvo", "five-ships"] {
        for (result, word) in [(Miss, "miss"), (Hit, "hit"), (Sunk, "sunk"), (Mine, "mine")] {
            let after = |action| {
                let mut options = MatchOptions::default();
                options.own_fleet = OwnFleet::OnPaper;
                options.strategy = Strategy::Diagonal;
                let mut game = Match::new(&options, 7, &under(rule_set)).unwrap();
                while let Prompt::Shots { open, count, .. } = wait(&mut game) {
                    game.submit(Action::Shoot(open[..count].to_vec())).unwrap();
                }
                (game.submit(action).unwrap(), game.record())
            };
            let typed = after(Action::Type(word.to_owned()));
            assert_eq!(after(Action::Answer(result)), typed, "{rule_set}: {word}");
        }
    }
}

#[test]
fn a_move_says_what_sank_and_what_was_given_up() {
    let mut game = Match::new(&MatchOptions::default(), 7, &under("mines")).unwrap();
    let enemy = game.players(Reveal::AllFleets)[PERSON + 1].fleet.unwrap().clone();
    let single = enemy.ships().iter().find(|ship| ship.cells().len() == 1).unwrap();
    wait(&mut game);
    let events = game.submit(Action::Shoot(single.cells().to_vec())).unwrap();
    assert!(matches!(&events[..], [Event::Moved(played)] if played.result == ShotResult::Sunk));

    wait(&mut game);
    game.submit(Action::Shoot(vec![enemy.mines()[0]])).unwrap();
    let own = own_ship_afloat(&game);
    let events = game.submit(Action::GiveUp(vec![own])).unwrap();
    let [Event::Moved(played)] = &events[..] else { panic!("{events:?}") };
    assert_eq!(played.result, ShotResult::Mine);
    assert!(played.given_up.as_ref().unwrap().cells().contains(&own));
}

#[test]
fn a_resumed_game_tells_the_same_moves() {
    for name in ["mines", "salvo", "three-player"] {
        let settings = under(name);
        let mut options = MatchOptions::default();
        options.strategy = Strategy::Random;
        let mut game = Match::new(&options, 7, &settings).unwrap();
        let mut told = Vec::new();
        while told.len() < 20 {
            let action = match game.prompt() {
                Prompt::Shots { open, count, .. } => Action::Shoot(open[..count].to_vec()),
                Prompt::GiveUp { .. } => Action::GiveUp(vec![own_ship_afloat(&game)]),
                _ => Action::Continue,
            };
            for event in game.submit(action).unwrap() {
                if let Event::Moved(played) = event {
                    told.push(played);
                }
            }
        }
        let resumed = Match::resume(game.record().as_str().into(), &options, None, &settings);
        assert_eq!(resumed.unwrap().moves(), told, "{name}");
    }
}

#[test]
fn a_checklist_ticks_off_the_ships_that_have_sunk() {
    let mut game = mini_match(OwnFleet::Random);
    let found = |game: &Match| -> Vec<usize> {
        game.checklist(1).unwrap().iter().map(|entry| entry.found).collect()
    };
    let fleet = game.players(Reveal::AllFleets)[1].fleet.unwrap().clone();
    for &cell in fleet.ships()[0].cells() {
        assert_eq!(found(&game), [0, 0, 0]);
        wait(&mut game);
        game.submit(Action::Shoot(vec![cell])).unwrap();
    }
    assert_eq!(found(&game), [1, 0, 0]);
    assert!(game.checklist(2).is_none());
}

#[test]
fn a_call_for_help_says_what_can_be_typed_at_each_question() {
    let mut options = MatchOptions::default();
    options.own_fleet = OwnFleet::OnPaper;
    options.strategy = Strategy::Random;
    let mut game = Match::new(&options, 7, &under("mines")).unwrap();
    let mines = game.players(Reveal::AllFleets)[PERSON + 1].fleet.unwrap().mines().to_vec();
    let expect_help = |game: &mut Match, wanted: &str| {
        let prompt = wait(game);
        for word in ["help", " ? ", "Hilfe!", "помощь"] {
            let events = game.submit(Action::Type(word.into())).unwrap();
            let is_told =
                matches!(&events[..], [Event::Refused { text, .. }] if text.contains(wanted));
            assert!(is_told, "{word}: {events:?}");
            assert_eq!(game.prompt(), prompt);
        }
    };
    expect_help(&mut game, "Type a shot such as");
    game.submit(Action::Shoot(vec![mines[0]])).unwrap();
    expect_help(&mut game, "Type a ship of yours");
    game.submit(Action::Type("A1".into())).unwrap();
    expect_help(&mut game, "(miss / hit / sunk / mine), or quit");
}
