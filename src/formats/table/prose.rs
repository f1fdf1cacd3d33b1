//! Tells a line of words, such as a title, from a line of marks.

use itertools::Itertools;

use super::glyphs::is_known;

/// A word has at least this many different letters; a run of ship and water marks has two.
const FEWEST_LETTERS: usize = 3;

/// Whether at least two fifths of a line is words, as opposed to runs of marks such as `XXOOX`.
pub fn is_prose(line: &str) -> bool {
    let runs = line.split(|c: char| !c.is_alphabetic());
    let in_words: usize = runs.filter(|run| is_word(run)).map(|word| word.chars().count()).sum();
    if in_words == 0 {
        return false;
    }
    let is_separator = |c: char| c.is_whitespace() || ",;\"".contains(c);
    let in_all = line.chars().filter(|&c| !is_separator(c)).count();
    5 * in_words >= 2 * in_all
}

/// Whether a run of letters has several different ones, none of which makes up half of it.
fn is_word(run: &str) -> bool {
    if run.len() < FEWEST_LETTERS {
        return false;
    }
    let counts = run.chars().flat_map(char::to_lowercase).counts();
    let total: usize = counts.values().sum();
    let commonest = counts.values().max().copied().unwrap_or(0);
    counts.len() >= FEWEST_LETTERS && 2 * commonest < total && !is_known(run)
}

/// Whether a line is nothing but a date or a time in figures, such as `2026-03-12` or `12. 3. 26`.
pub fn is_date(line: &str) -> bool {
    let line = line.trim_matches([' ', '\t', ',', ';']);
    let parts = line.trim_end_matches('.').split(['.', '-', '/', ':']).map(str::trim).collect_vec();
    let is_figure = |part: &&str| {
        matches!(part.len(), 1 | 2 | 4) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let has_year = parts.iter().any(|part| part.len() == 4 && part.starts_with("20"));
    // With dots for water, `1.22.1` is a row of ships; a whole year is not.
    parts.len() == 3 && parts.iter().all(is_figure) && (has_year || line.contains(['/', ':']))
}

/// Whether a line starts as a name or a sentence does: with a capital and then a small letter.
pub fn is_capitalised(line: &str) -> bool {
    let mut letters = line.trim_start_matches(['#', '*', ' ', '\t']).chars();
    letters.next().is_some_and(char::is_uppercase) && letters.next().is_some_and(char::is_lowercase)
}
