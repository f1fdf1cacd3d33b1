//! What the marks of a shot chart mean.

use crate::formats::table::{CROSS, DOT, MINE, Row, Token, key};
use crate::game::Seen;

const WAVES: [&str; 4] = ["~", "≈", "W", "🌊"];

/// Waves are misses, unless something else is and nothing else is the open sea.
pub fn meaning_of_waves(rows: &[Row]) -> Seen {
    let others = rows
        .iter()
        .flat_map(|row| &row.tokens)
        .filter(|token| !WAVES.contains(&key(&token.text).as_str()));
    let seen: Vec<Seen> = others.filter_map(|token| seen_in_chart(token, Seen::Miss)).collect();
    if seen.contains(&Seen::Miss) && !seen.contains(&Seen::Open) { Seen::Open } else { Seen::Miss }
}

/// The mark of one cell of a shot chart.
pub fn seen_in_chart(token: &Token, waves: Seen) -> Option<Seen> {
    match key(&token.text).as_str() {
        "" | "." | "·" | "_" | "?" | "-" => Some(Seen::Open),
        mark if WAVES.contains(&mark) => Some(waves),
        "O" | "M" => Some(Seen::Miss),
        mark if DOT.contains(&mark) => Some(Seen::Miss),
        mark if MINE.contains(&mark) => Some(Seen::Mine),
        mark if CROSS.contains(&mark) || mark == "H" => Some(Seen::Hit),
        "#" | "█" | "■" | "S" => Some(Seen::Sunk),
        _ => None,
    }
}
