//! Takes away the ruled lines of a typed table.

use std::collections::HashSet;

use itertools::Itertools;

use super::prose::is_prose;
use crate::formats::text::TextLine;

const BARS: [char; 8] = ['|', '│', '┃', '║', '¦', '｜', '┆', '┊'];
/// A line of dashes, corners and bars is ruled if it has one of these runs.
const RULES: [&str; 4] = ["--", "==", "__", "+-+"];

/// Drops ruled lines and code fences, and makes every upright bar a `|`.
pub fn without_borders(lines: Vec<TextLine>) -> Vec<TextLine> {
    // Where dashes are water, a row of them looks like the other rows, and a border does not.
    let is_row_with_dashes = |line: &&TextLine| {
        line.text.matches(['-', '_', '=']).count() > 1
            && !is_ruled(&line.text)
            && !is_prose(&line.text)
    };
    let dashed = lines.iter().filter(is_row_with_dashes).collect_vec();
    let outlines: HashSet<_> = dashed.iter().map(|line| outline(&line.text, false)).collect();
    let without_margins: HashSet<_> = dashed.iter().map(|line| outline(&line.text, true)).collect();
    let among_them =
        dashed.first().map_or(0, |first| first.number)..dashed.last().map_or(0, |last| last.number);
    let is_row = |line: &TextLine| {
        outlines.contains(&outline(&line.text, false))
            || (among_them.contains(&line.number)
                && without_margins.contains(&outline(&line.text, true)))
    };
    let is_border = |line: &TextLine| {
        line.text.trim_start().starts_with("```")
            || is_drawn_rule(&line.text)
            || (is_ruled(&line.text) && !is_row(line))
    };
    let tidied = |mut line: TextLine| {
        if !line.text.is_ascii() {
            line.text = line.text.replace(BARS, "|").replace('…', "...");
        }
        line
    };
    lines.into_iter().filter(|line| !is_border(line)).map(tidied).collect()
}

/// Whether a line may be a border, of ASCII or of box-drawing characters.
pub fn may_be_border(text: &str) -> bool {
    is_ruled(text) || is_drawn_rule(text)
}

fn is_ruled(text: &str) -> bool {
    if !text.chars().all(|c| "-+=_|: \t".contains(c)) {
        return false;
    }
    // Markdown's rule may have one dash to a column, but then it has one in each.
    let text = text.trim();
    let inside = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text);
    let is_markdown = inside.contains('|') && inside.split('|').all(|field| field.contains('-'));
    is_markdown || RULES.iter().any(|run| text.contains(run))
}

/// Whether a line has box-drawing characters other than bars and the cross, which is a mark.
fn is_drawn_rule(text: &str) -> bool {
    text.contains(|c| ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c) && c != '╳')
}

/// Where a line has its spaces and bars. Its digits may count as spaces, as a tally may be hidden.
fn outline(text: &str, without_digits: bool) -> Vec<bool> {
    let is_gap = |c: char| " |".contains(c) || (without_digits && c.is_ascii_digit());
    text.trim_end_matches(is_gap).chars().map(is_gap).collect()
}
