//! Sets blocks of text next to each other, whatever colour codes and wide letters they have.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::colours::without_colour;

/// Wider than the gaps inside a grid, so that two boards stand apart.
const GAP: &str = "    ";

fn screen_width(line: &str) -> usize {
    without_colour(line).width()
}

/// A line with spaces after it, up to `width` columns of the screen.
pub(super) fn padded(line: &str, width: usize) -> String {
    format!("{line}{}", " ".repeat(width.saturating_sub(screen_width(line))))
}

pub(crate) fn side_by_side(blocks: &[String]) -> String {
    let widths = blocks.iter().map(|block| block.lines().map(screen_width).max().unwrap_or(0));
    let columns = blocks.iter().map(|block| block.lines().collect_vec()).zip(widths).collect_vec();
    let height = columns.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0);
    let mut text = String::new();
    for row in 0..height {
        let part =
            |(lines, width): &(Vec<&str>, usize)| padded(lines.get(row).unwrap_or(&""), *width);
        text += columns.iter().map(part).join(GAP).trim_end();
        text.push('\n');
    }
    text
}
