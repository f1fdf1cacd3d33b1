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
