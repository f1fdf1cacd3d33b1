//! A whole tournament on its pages.

use super::bracket::draw_bracket;
use super::draw::Draw;
use super::flow::Flow;
use super::pairings::draw_pairings;
use super::players::Players;
use super::score_table::draw_score_table;
use crate::error::{Remedy, Result, message};
use crate::print::canvas::Canvas;
use crate::print::legibility::does_not_fit;
use crate::print::page::Page;
use crate::print::style::Style;
use crate::words::{Language, say};

#[derive(Clone, Debug)]
pub(crate) struct Tournament {
    /// `None` for one that is to be written in.
    pub names: Vec<Option<String>>,
    pub draw: Draw,
}

impl Tournament {
    pub fn pages(&self, style: &Style) -> Result<Vec<Page>> {
        if let Some(pages) = self.lay_out(style) {
            return pages.into_iter().map(Canvas::finish).collect();
        }
        let cause = message!("error-game-does-not-fit", paper = style.paper.to_string());
        Err(does_not_fit(style, cause, &[Remedy::OtherWayUp], |style| {
            self.lay_out(style).is_some()
        }))
    }

    /// `None` if it does not fit.
    fn lay_out<'s>(&self, style: &Style<'s>) -> Option<Vec<Canvas<'s>>> {
        let mut flow = Flow::open(style, &self.rules(style.language))?;
        let players = Players::new(style, &self.names);
        match &self.draw {
            Draw::RoundRobin(rounds) => {
                draw_score_table(&mut flow, &players, rounds)?;
                draw_pairings(&mut flow, &players, rounds)?;
            }
            Draw::KnockOut(lines) => draw_bracket(&mut flow, &players, lines)?,
        }
        Some(flow.finish())
    }

    /// One to a line.
    fn rules(&self, language: &Language) -> String {
        let mut rules = Vec::new();
        match &self.draw {
            Draw::RoundRobin(rounds) => {
                rules.push(say!(language, "league-rule-list"));
                if rounds.iter().any(|round| round.bye.is_some()) {
                    rules.push(say!(language, "league-rule-bye"));
                }
            }
            Draw::KnockOut(lines) => {
                rules.push(say!(language, "cup-rule-list"));
                if lines.contains(&None) {
                    rules.push(say!(language, "cup-rule-bye"));
                }
            }
        }
        rules.join("\n")
    }
}
