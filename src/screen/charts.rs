//! Chances as a heat map, and a histogram of games.

use anstyle::{Ansi256Color, Style};
use itertools::Itertools;

use super::colours::{FAINT, paint};
use crate::board::{Cell, Grid, Labels};
use crate::formats::grid_text;
use crate::game::{Histogram, Seen};
use crate::words::Language;

/// From white through yellow to red, in the 256-colour palette.
const HEAT: [u8; 7] = [231, 230, 229, 227, 220, 214, 208];
/// Black in that palette, which reads on all of those whatever the terminal's own colours are.
const BLACK: u8 = 16;
/// The columns for two digits and a pair of brackets.
const CHANCE_WIDTH: usize = 4;
/// Above this a chance rounds to 100, and needs one more column.
const NEARLY_CERTAIN: f64 = 0.995;

/// A histogram has at most this many bars, so that it fits on one screen.
const MOST_BARS: usize = 20;
/// The longest bar, which leaves room for its range and its count in 80 columns.
const LONGEST_BAR: usize = 50;

/// Each open cell's chance in per cent, with this many decimals, and `best` in brackets.
pub(crate) fn heat_map(
    chances: &Grid<f64>,
    seen: Option<&Grid<Seen>>,
    best: Option<Cell>,
    labels: &Labels,
    decimals: usize,
    language: &Language,
) -> String {
    let seen = |cell| seen.map_or(Seen::Open, |seen| seen[cell]);
    let open = chances.iter().filter(|&(cell, _)| seen(cell) == Seen::Open);
    // Never 0, as each chance is divided by it.
    let highest = open.map(|(_, &chance)| chance).fold(1e-9, f64::max);
    let width = CHANCE_WIDTH + decimals + usize::from(highest > NEARLY_CERTAIN);
    grid_text(chances.size(), labels, None, width, |cell| {
        let percent = 100.0 * chances[cell];
        let text = match seen(cell) {
            Seen::Hit => "x".to_owned(),
            Seen::Sunk => "#".to_owned(),
            Seen::Miss | Seen::Mine => "~".to_owned(),
            _ if best == Some(cell) => format!("[{}]", language.decimal(percent, decimals)),
            _ => language.decimal(percent, decimals),
        };
        let style = if seen(cell) == Seen::Open { heat(chances[cell] / highest) } else { FAINT };
        paint(style, format!("{text:>width$}"))
    })
}

/// The colours for a share from 0 to 1.
fn heat(share: f64) -> Style {
    let step = (share.min(1.0) * (HEAT.len() - 1) as f64).round() as usize;
    let background = Ansi256Color(HEAT[step]);
    Style::new().bg_color(Some(background.into())).fg_color(Some(Ansi256Color(BLACK).into()))
}

/// A bar for each range of numbers of shots.
pub(crate) fn histogram(lengths: &Histogram) -> String {
    let Some((&least, &most)) = lengths.0.keys().minmax().into_option() else {
        return String::new();
    };
    let step = (most - least) / MOST_BARS + 1;
    let games_from = |from: usize| lengths.0.range(from..from + step).map(|(_, games)| games).sum();
    let starts = (least..=most).step_by(step);
    let tallest: usize = starts.clone().map(games_from).max().unwrap_or(1);
    let mut text = String::new();
    for from in starts {
        let games = games_from(from);
        let range =
            if step == 1 { from.to_string() } else { format!("{from}–{}", from + step - 1) };
        let bar = "█".repeat((LONGEST_BAR * games).div_ceil(tallest));
        text += &format!("{range:>9} {bar} {games}\n");
    }
    text
}
