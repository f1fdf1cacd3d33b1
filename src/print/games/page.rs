//! The sheet of one of the other games: its title, its rules, and below them its field.

use super::alphabet_race::{Letters, draw_alphabet_race};
use super::five_in_a_row::draw_five_in_a_row;
use super::opening::{draw_rules, draw_title};
use super::tanks::draw_tanks;
use super::tic_tac_toe::draw_tic_tac_toe;
use crate::error::{Remedy, Result, message};
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::legibility::does_not_fit;
use crate::print::page::Page;
use crate::print::style::{Style, WayUp};
use crate::words::{Language, say};

#[derive(Clone, Copy, Debug)]
pub(crate) enum OtherGame {
    Tanks { tanks: usize, squared: bool },
    TicTacToe,
    FiveInARow,
    AlphabetRace { players: usize, letters: Letters },
}

impl OtherGame {
    fn title(self, style: &Style) -> String {
        match self {
            Self::Tanks { .. } => style.title_or("tanks-title"),
            Self::TicTacToe => style.title_or("three-title"),
            Self::FiveInARow => style.title_or("five-title"),
            Self::AlphabetRace { .. } => style.title_or("race-title"),
        }
    }

    /// One to a line.
    fn rules(self, language: &Language) -> String {
        match self {
            Self::Tanks { tanks, .. } => say!(language, "tanks-rule-list", count = tanks),
            Self::TicTacToe => say!(language, "three-rule-list"),
            Self::FiveInARow => say!(language, "five-rule-list"),
            Self::AlphabetRace { .. } => say!(language, "race-rule-list"),
        }
    }

    /// A page with the title, and the area that is left.
    fn titled_page<'s>(self, style: &Style<'s>) -> (Canvas<'s>, Rect) {
        let usual = match self {
            Self::Tanks { .. } => WayUp::Landscape,
            Self::TicTacToe | Self::FiveInARow | Self::AlphabetRace { .. } => WayUp::Portrait,
        };
        let (mut canvas, mut area) = style.empty_page(style.way_up_or(usual));
        draw_title(&mut canvas, style, &self.title(style), &mut area);
        (canvas, area)
    }

    /// The page to play on, with `rules` above its field. `None` if that does not fit.
    fn field_page<'s>(
        self,
        style: &Style<'s>,
        rules: &str,
        name: Option<&str>,
    ) -> Option<Canvas<'s>> {
        let (mut canvas, mut area) = self.titled_page(style);
        draw_rules(&mut canvas, style, rules, &mut area);
        let fits = match self {
            Self::Tanks { tanks, squared } => {
                draw_tanks(&mut canvas, style, area, name, tanks, squared)
            }
            Self::TicTacToe => draw_tic_tac_toe(&mut canvas, style, area, name),
            Self::FiveInARow => draw_five_in_a_row(&mut canvas, style, area, name),
            Self::AlphabetRace { players, letters } => {
                draw_alphabet_race(&mut canvas, style, area, name, players, letters)
            }
        };
        fits.then_some(canvas)
    }

    /// Neither the text nor the squares are made smaller: the rules go overleaf if they must.
    fn draw<'s>(self, style: &Style<'s>, name: Option<&str>) -> Option<Vec<Canvas<'s>>> {
        let rules = self.rules(style.language);
        if let Some(page) = self.field_page(style, &rules, name) {
            return Some(vec![page]);
        }
        let front = self.field_page(style, &say!(style.language, "game-rules-overleaf"), name)?;
        let (mut back, mut area) = self.titled_page(style);
        draw_rules(&mut back, style, &rules, &mut area);
        (area.height >= 0.0).then(|| vec![front, back])
    }
}

/// The one or two pages of a game's sheet, with `name` as its first player.
pub(crate) fn other_game(style: &Style, game: OtherGame, name: Option<&str>) -> Result<Vec<Page>> {
    if let Some(pages) = game.draw(style, name) {
        return pages.into_iter().map(Canvas::finish).collect();
    }
    let cause = message!("error-game-does-not-fit", paper = style.paper.to_string());
    let remedies: &[Remedy] = match game {
        OtherGame::AlphabetRace { .. } => {
            &[Remedy::FewerPlayers, Remedy::FewerLetters, Remedy::OtherWayUp]
        }
        _ => &[Remedy::OtherWayUp],
    };
    Err(does_not_fit(style, cause, remedies, |style| game.draw(style, name).is_some()))
}
