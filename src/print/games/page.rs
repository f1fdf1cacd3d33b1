//! The page of one of the other games: its heading, its rules, and below them its field.

use super::alphabet_race::{Letters, draw_alphabet_race};
use super::tanks::draw_tanks;
use super::tic_tac_toe::draw_tic_tac_toe;
use crate::error::{Remedy, Result, message};
use crate::print::canvas::Canvas;
use crate::print::frame::{NameLine, PageHeading};
use crate::print::legibility::does_not_fit;
use crate::print::lettering::Lettering;
use crate::print::page::Page;
use crate::print::style::{Style, WayUp};
use crate::words::{Language, say};

const TITLE_SIZE: f64 = 7.0;
const GAP_ABOVE_RULES: f64 = 1.0;
const GAP_BELOW_RULES: f64 = 3.0;
/// Every game needs more height than this below its rules.
const LEAST_FIELD_HEIGHT: f64 = 50.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum OtherGame {
    Tanks { tanks: usize, squared: bool },
    TicTacToe,
    AlphabetRace { players: usize, letters: Letters },
}

impl OtherGame {
    fn title(self, style: &Style) -> String {
        match self {
            Self::Tanks { .. } => style.title_or("tanks-title"),
            Self::TicTacToe => style.title_or("noughts-title"),
            Self::AlphabetRace { .. } => style.title_or("race-title"),
        }
    }

    fn rules(self, language: &Language) -> String {
        match self {
            Self::Tanks { tanks, .. } => say!(language, "tanks-rules", count = tanks),
            Self::TicTacToe => say!(language, "noughts-rules"),
            Self::AlphabetRace { .. } => say!(language, "race-rules"),
        }
    }

    fn usual_way_up(self) -> WayUp {
        match self {
            Self::Tanks { .. } => WayUp::Landscape,
            Self::TicTacToe | Self::AlphabetRace { .. } => WayUp::Portrait,
        }
    }
}

/// The page for a game, with `name` on its name line.
pub(crate) fn other_game(style: &Style, game: OtherGame, name: Option<&str>) -> Result<Page> {
    if let Some(canvas) = draw_page(style, game, name) {
        return canvas.finish();
    }
    let cause = message!("error-game-does-not-fit", paper = style.paper.to_string());
    let remedies = [Remedy::FewerPlayers, Remedy::FewerLetters, Remedy::OtherWayUp];
    Err(does_not_fit(style, cause, &remedies, |style| draw_page(style, game, name).is_some()))
}

/// `None` if the game does not fit.
fn draw_page<'s>(style: &Style<'s>, game: OtherGame, name: Option<&str>) -> Option<Canvas<'s>> {
    let (mut canvas, mut area) = style.empty_page(style.way_up_or(game.usual_way_up()));
    let heading = PageHeading {
        title: &game.title(style),
        size: TITLE_SIZE,
        name: NameLine::filled_or_blank(name),
    };
    heading.draw(&mut canvas, style, &mut area);
    area.take_top(GAP_ABOVE_RULES);
    canvas.paragraph(&game.rules(style.language), &mut area, Lettering::regular(style.text_size()));
    area.take_top(GAP_BELOW_RULES);
    if area.height <= LEAST_FIELD_HEIGHT {
        return None;
    }
    let fits = match game {
        OtherGame::Tanks { squared, .. } => {
            draw_tanks(&mut canvas, area, squared);
            true
        }
        OtherGame::TicTacToe => draw_tic_tac_toe(&mut canvas, style, area),
        OtherGame::AlphabetRace { players, letters } => {
            draw_alphabet_race(&mut canvas, style, area, players, letters)
        }
    };
    fits.then_some(canvas)
}
