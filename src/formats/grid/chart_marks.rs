//! What the marks of a shot chart mean.

use crate::formats::table::{CROSS, DOT, MINE, Token, key};
use crate::game::Seen;

/// The mark of one cell of a shot chart.
pub fn seen_in_chart(token: &Token) -> Option<Seen> {
    match key(&token.text).as_str() {
        "" | "." | "·" | "_" | "?" | "-" => Some(Seen::Open),
        "~" | "≈" | "O" | "M" | "W" | "🌊" => Some(Seen::Miss),
        mark if DOT.contains(&mark) => Some(Seen::Miss),
        mark if MINE.contains(&mark) => Some(Seen::Mine),
        mark if CROSS.contains(&mark) || mark == "H" => Some(Seen::Hit),
        "#" | "█" | "■" | "S" => Some(Seen::Sunk),
        _ => None,
    }
}
