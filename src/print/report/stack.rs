//! Stacks the parts of a report down its pages.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::card::Card;
use super::flow::{Flow, wrapped};
use super::glance::Glance;
use super::shown_grid::Symbol;
use crate::error::Result;
use crate::print::geometry::Extent;
use crate::print::lettering::Lettering;
use crate::print::page::{Ink, Sink, THIN};
use crate::print::style::Style;
use crate::words::say;

/// Between the table and the first grid.
const GAP_BELOW_GLANCE: f64 = 6.0;
/// Between a grid's card and the lines above and below it.
const CARD_PADDING: f64 = 1.8;
/// Between a slip and the lines that are cut along, as scissors stray.
const SLIP_PADDING: f64 = 4.0;
const CUTTING_LINE: Ink = Ink::Dashed(0.2);

/// `grids` are for the teacher. `slips` are for the pupils, and start on a page of their own.
pub(crate) fn report(
    style: &Style,
    glance: &Glance,
    grids: impl Iterator<Item = Card>,
    slips: impl Iterator<Item = Card>,
    sink: Sink,
) -> Result<()> {
    let mut flow = Flow::new(style, sink);
    glance.draw(&mut flow)?;
    flow.area.take_top(GAP_BELOW_GLANCE);
    draw_grids(&mut flow, grids)?;
    draw_slips(&mut flow, slips)?;
    flow.finish()
}

/// Each page explains, at its foot, the symbols that are on it.
fn draw_grids(flow: &mut Flow, cards: impl Iterator<Item = Card>) -> Result<()> {
    let mut on_page = BTreeSet::new();
    for card in cards {
        let own = card.symbols();
        let height = flow.page_height - Legend::new(flow, &own).height - 2.0 * CARD_PADDING;
        let set = card.set(flow.style, Extent { width: flow.area.width, height });
        let needed = set.height + 2.0 * CARD_PADDING;
        if needed + Legend::new(flow, &(&on_page | &own)).height > flow.area.height {
            Legend::new(flow, &on_page).draw(flow);
            on_page.clear();
            flow.turn_page()?;
        }
        on_page.extend(own);
        let mut strip = flow.area.take_top(needed);
        flow.canvas.line_across(THIN, strip, strip.y);
        strip.take_top(CARD_PADDING);
        set.draw(&mut flow.canvas, flow.style, strip);
    }
    Legend::new(flow, &on_page).draw(flow);
    Ok(())
}

/// Each slip explains its own symbols, as it leaves its page.
fn draw_slips(flow: &mut Flow, slips: impl Iterator<Item = Card>) -> Result<()> {
    let language = flow.style.language;
    for (index, mut slip) in slips.enumerate() {
        if index == 0 {
            flow.turn_page()?;
            flow.begin_part(say!(language, "report-slips"));
        }
        let symbols = slip.symbols();
        if !symbols.is_empty() {
            slip.paragraphs.push(String::new());
            slip.paragraphs.extend(explanations(flow, &symbols));
        }
        let free = if index == 0 { flow.area.height } else { flow.page_height };
        let room = Extent { width: flow.area.width, height: free - 2.0 * SLIP_PADDING };
        let set = slip.set(flow.style, room);
        let mut strip = flow.strip(set.height + 2.0 * SLIP_PADDING)?;
        // Dashes that are drawn twice fall on each other.
        flow.canvas.line_across(CUTTING_LINE, strip, strip.y);
        flow.canvas.line_across(CUTTING_LINE, strip, strip.bottom());
        strip.take_top(SLIP_PADDING);
        set.draw(&mut flow.canvas, flow.style, strip);
    }
    Ok(())
}

/// One paragraph for the shapes, and one for each sign, which would be lost among other sentences.
fn explanations(flow: &Flow, symbols: &BTreeSet<Symbol>) -> Vec<String> {
    let explain = |symbol: &Symbol| symbol.explanation(flow.style.language);
    let is_sign = |symbol: &&Symbol| matches!(symbol, Symbol::Sign(_));
    let mut paragraphs =
        vec![symbols.iter().filter(|symbol| !is_sign(symbol)).map(explain).join(" ")];
    paragraphs.extend(symbols.iter().filter(is_sign).map(explain));
    paragraphs
}

/// What the symbols of a page mean.
struct Legend {
    lines: Vec<String>,
    lettering: Lettering,
    height: f64,
}

impl Legend {
    fn new(flow: &Flow, symbols: &BTreeSet<Symbol>) -> Self {
        let lettering = Lettering::regular(flow.style.text_size());
        let mut lines = Vec::new();
        for paragraph in explanations(flow, symbols) {
            lines.extend(wrapped(flow.style, &paragraph, lettering, flow.area.width));
        }
        let gap = if lines.is_empty() { 0.0 } else { CARD_PADDING };
        Self { height: lettering.height(lines.len()) + gap, lines, lettering }
    }

    fn draw(&self, flow: &mut Flow) {
        if self.lines.is_empty() {
            return;
        }
        let strip = flow.area.take_bottom(self.height);
        flow.canvas.line_across(THIN, strip, strip.y);
        flow.canvas.lines(&self.lines, [strip.x, strip.y + CARD_PADDING], self.lettering);
    }
}
