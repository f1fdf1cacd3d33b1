//! The other games and the tournaments, on every paper and in both sizes of print.

use itertools::{Itertools, iproduct};

use super::cases::FONTS;
use super::flaws::flaw;
use crate::print::{
    Draw, Letters, Orientation, OtherGame, Page, Round, Style, Tournament, other_game,
};
use crate::words::Language;

const LONG_NAME: &str = "Maximiliána Alexandra Kráľovičová-Podhradská";
const GAMES: [OtherGame; 4] = [
    OtherGame::Tanks { tanks: 10, squared: true },
    OtherGame::TicTacToe,
    OtherGame::FiveInARow,
    OtherGame::AlphabetRace { players: 2, letters: Letters::Single },
];

fn styles(papers: &[&str]) -> Vec<Style<'static>> {
    let ways_up = [Orientation::Automatic, Orientation::Landscape];
    let choices = iproduct!(papers, ways_up, Language::all(), [false, true]);
    let style = |(paper, orientation, language, large_print): (&&str, _, _, _)| {
        let paper = paper.parse().unwrap();
        Style { paper, orientation, language, large_print, ..Style::usual(&FONTS) }
    };
    choices.map(style).collect()
}

/// No text but the page number may be smaller than running text.
#[track_caller]
fn assert_legible(pages: &[Page], style: &Style) {
    for (page, number) in pages.iter().zip(1..) {
        assert_eq!(flaw(page), None, "{style:?}");
        for text in page.texts.iter().filter(|text| text.text != number.to_string()) {
            assert!(text.size >= style.text_size(), "{} is small: {style:?}", text.text);
        }
    }
}

#[test]
fn every_game_is_legible_on_the_usual_papers() {
    for (style, game) in iproduct!(styles(&["a4", "letter"]), GAMES) {
        match other_game(&style, game, None) {
            Ok(pages) => assert_legible(&pages, &style),
            Err(error) => {
                let is_turned = style.orientation == Orientation::Landscape;
                assert!(style.large_print && is_turned, "{game:?} {style:?}: {error}");
            }
        }
    }
}

#[test]
fn rules_that_leave_no_room_go_overleaf() {
    let style = Style { large_print: true, ..Style::usual(&FONTS) };
    let game = OtherGame::AlphabetRace { players: 5, letters: Letters::Single };
    let pages = other_game(&style, game, None).unwrap();
    let has = |page: &Page, words| page.texts.iter().any(|text| text.text.contains(words));
    assert!(has(&pages[0], "on the next page") && !has(&pages[0], "You may pass"));
    assert!(has(&pages[1], "You may pass"));
}

/// Both formats for so many players, in no true order.
fn tournaments(players: usize, is_named: bool) -> [Tournament; 2] {
    let name =
        |player| is_named.then(|| if player == 1 { LONG_NAME } else { "Ann Lee" }.to_owned());
    let names = (0..players).map(name).collect_vec();
    let games = (0..players).tuples().map(|(a, b)| [a, b]).collect();
    let round = Round { games, bye: (players % 2 == 1).then_some(players - 1) };
    let lines = (0..players.next_power_of_two()).map(|line| (line < players).then_some(line));
    [Draw::RoundRobin(vec![round; players - 1]), Draw::KnockOut(lines.collect())]
        .map(|draw| Tournament { names: names.clone(), draw })
}

#[test]
fn tournaments_are_legible_on_the_usual_papers() {
    for (style, players, is_named) in iproduct!(styles(&["a4"]), [2, 7, 18], [false, true]) {
        for tournament in tournaments(players, is_named) {
            let pages =
                tournament.pages(&style).unwrap_or_else(|error| panic!("{style:?}: {error}"));
            assert_legible(&pages, &style);
        }
    }
}

#[test]
fn a_tournament_on_small_paper_is_tidy_or_refused() {
    for style in styles(&["a5", "100x150mm", "50x50mm"]) {
        for tournament in tournaments(11, true) {
            match tournament.pages(&style) {
                Ok(pages) => assert_legible(&pages, &style),
                Err(error) => assert!(style.large_print || style.paper.name() != "a5", "{error}"),
            }
        }
    }
}
