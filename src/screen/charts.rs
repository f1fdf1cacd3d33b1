//! Chances as a heat map, and a histogram of games.

use anstyle::{Ansi256Color, Style};
use itertools::Itertools;

use super::{FAINT, paint};
use crate::board::{Cell, Grid, Labels};
use crate::formats::grid_text;
use crate::game::{Histogram, Seen};

/// From white through yellow to red, in the 256-colour palette.
const HEAT: [u8; 7] = [231, 230, 229, 227, 220, 214, 208];

/// Each open cell's chance in per cent, with this many decimals, and `best` in brackets.
pub(crate) fn heat_map(
    chances: &Grid<f64>,
    seen: Option<&Grid<Seen>>,
    best: Option<Cell>,
    labels: &Labels,
    decimals: usize,
) -> String {
    let seen = |cell| seen.map_or(Seen::Open, |seen| seen[cell]);
    let highest = chances
        .iter()
        .filter(|&(cell, _)| seen(cell) == Seen::Open)
        .map(|(_, &chance)| chance)
        .fold(1e-9, f64::max);
    let width = 4 + decimals + usize::from(highest > 0.995);
    grid_text(chances.size(), labels, None, width, |cell| {
        let text = match seen(cell) {
            Seen::Hit => "x".to_owned(),
            Seen::Sunk => "#".to_owned(),
            Seen::Miss | Seen::Mine => "~".to_owned(),
            _ if best == Some(cell) => format!("[{:.decimals$}]", 100.0 * chances[cell]),
            _ => format!("{:.decimals$}", 100.0 * chances[cell]),
        };
        let heat =
            HEAT[((chances[cell] / highest).min(1.0) * (HEAT.len() - 1) as f64).round() as usize];
        let style = Style::new()
            .bg_color(Some(Ansi256Color(heat).into()))
            .fg_color(Some(Ansi256Color(16).into()));
        paint(if seen(cell) == Seen::Open { style } else { FAINT }, format!("{text:>width$}"))
    })
}

/// A bar for each range of numbers of shots.
pub(crate) fn histogram(lengths: &Histogram) -> String {
    let Some((&least, &most)) = lengths.0.keys().minmax().into_option() else {
        return String::new();
    };
    let step = (most - least) / 20 + 1;
    let bins = (least..=most)
        .step_by(step)
        .map(|from| {
            (from, lengths.0.range(from..from + step).map(|(_, games)| games).sum::<usize>())
        })
        .collect_vec();
    let tallest = bins.iter().map(|&(_, games)| games).max().unwrap_or(1);
    let bar = |&(from, games): &(usize, usize)| {
        let range =
            if step == 1 { from.to_string() } else { format!("{from}–{}", from + step - 1) };
        format!("{range:>9} {} {games}\n", "█".repeat((50 * games).div_ceil(tallest)))
    };
    bins.iter().map(bar).collect()
}
