//! Tells a list from a grid, and says about how many ships it has, before its rules are known.

use itertools::Itertools;

use super::cells::{join_glued, join_the_rest};
use super::columns::Header;
use super::remarks::{comment_start, drop_numbering, is_foreign};
use super::tokens::{Call, Kind, Lexed, Lexicon, Token, count_cells, count_chains, has_date};
use crate::formats::table::is_prose;
use crate::formats::text::{TextLine, latinised};
use crate::words::Sense;

/// So much of a line is looked at. It holds hundreds of ships, and a row of the widest grid.
const LOOKED_AT_BYTES: usize = 4096;
/// So many lines that are neither words nor ships may stand around a list: a date, a rule, a score.
const MOST_SCRAPS: usize = 3;
/// A line with so many ships is a fleet, whatever the rules. The smallest usual fleet has four.
const FEWEST_IN_FLEET: usize = 4;
/// So many labels in order make a grid's header, or its first column.
const FEWEST_LABELS: usize = 3;
/// Signs that grids are drawn with.
const GRID_SIGNS: &str = "#~.·_";

/// What one line looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    /// Blank, or a title.
    Neither,
    Marks,
    /// Ships, with a cell such as `B8` or a range.
    Ships,
    /// Ships, or else a grid's row with blank water: `B 8`, `1K`.
    ShipsOrRow,
}

struct Glance {
    look: Look,
    ships: usize,
    /// Whether it has a range or a direction.
    has_long_ship: bool,
}

/// Whether the lines are a list rather than a grid.
pub fn is_list(lines: &[TextLine]) -> bool {
    let glances = glances(lines);
    let count = |look: Look| glances.iter().filter(|glance| glance.look == look).count();
    let mut doubtful = count(Look::ShipsOrRow);
    let mut marks = count(Look::Marks);
    if doubtful > 0 && has_grid_labels(lines) {
        marks += std::mem::take(&mut doubtful);
    }
    let entries = count(Look::Ships) + doubtful;
    let ships: usize = glances.iter().map(|glance| glance.ships).sum();
    let is_clear =
        count(Look::Ships) > 0 || doubtful > 1 || glances.iter().any(|glance| glance.has_long_ship);
    let has_fleet = marks <= MOST_SCRAPS && ships >= FEWEST_IN_FLEET && count(Look::Ships) > 0;
    entries > 0 && is_clear && (entries >= marks || has_fleet)
}

/// About how many ships some lines list.
pub fn count_ships(lines: &[TextLine]) -> usize {
    glances(lines).iter().map(|glance| glance.ships).sum()
}

/// Whether one line lists at least `ships` ships, or lacks only one of them.
pub fn holds_fleet(text: &str, ships: usize) -> bool {
    if ships <= 2 || !text.contains(char::is_alphabetic) {
        return false;
    }
    let glance = glance_at(&start_of(text));
    glance.look == Look::Ships
        && glance.has_long_ship
        && glance.ships >= FEWEST_IN_FLEET.max(ships - 1)
}

fn start_of(text: &str) -> TextLine {
    TextLine { number: 0, text: text[..text.floor_char_boundary(LOOKED_AT_BYTES)].to_owned() }
}

fn glances(lines: &[TextLine]) -> Vec<Glance> {
    let starts = lines.iter().map(|line| start_of(&line.text)).collect_vec();
    let mut header: Option<Header> = None;
    let mut glances = Vec::new();
    for line in &starts {
        if header.as_ref().is_some_and(|header| header.has_row(&Lexicon::classic().lex(line))) {
            glances.push(Glance { look: Look::Ships, ships: 1, has_long_ship: true });
            continue;
        }
        let glance = glance_at(line);
        // A header may look like anything, as `x1,y1,x2,y2` does.
        let may_be_header = glance.look != Look::Ships || line.text.contains(['y', 'Y']);
        if header.is_none() && may_be_header && line.text.contains(char::is_alphabetic) {
            header = Header::of(&Lexicon::classic().lex(line))
                .filter(Header::has_halves)
                .filter(|_| is_worded(line));
            if header.is_some() {
                continue;
            }
        }
        glances.push(glance);
    }
    glances
}

/// Whether a line is more than the labels of a wide grid, which have an X and a Y among them.
fn is_worded(line: &TextLine) -> bool {
    let mut words = line.text.split(|c: char| !c.is_alphabetic());
    words.all(|word| word.chars().count() != 1 || "xyXY".contains(word))
}

fn glance_at(line: &TextLine) -> Glance {
    let text = &line.text;
    let no_ships = || {
        let look = if line.is_blank() || is_prose(text) { Look::Neither } else { Look::Marks };
        Glance { look, ships: 0, has_long_ship: false }
    };
    if !text.contains(|c: char| c.is_ascii_digit()) || !text.contains(char::is_alphabetic) {
        return no_ships();
    }
    if has_blank_cells(text) {
        return no_ships();
    }
    let lexicon = Lexicon::classic();
    let mut lexed = lexicon.lex(line);
    join_glued(&mut lexed, lexicon);
    if let Some(start) = comment_start(&lexed.tokens)
        && is_prose(lexed.text_of(&lexed.tokens[start..]))
    {
        lexed.tokens.truncate(start);
    }
    let signs = lexed.text_of(&lexed.tokens).chars().filter(|&c| GRID_SIGNS.contains(c)).count();
    let is_dated = has_date(&lexed.tokens);
    drop_numbering(&mut lexed);
    join_the_rest(std::slice::from_mut(&mut lexed), lexicon);
    let has_long_ship = has_long_ship(&lexed.tokens);
    let look = match look_of(&lexed, signs, has_long_ship) {
        None if lexed.tokens.is_empty() || is_dated => Look::Neither,
        None => return no_ships(),
        Some(look) => look,
    };
    let ships = if look == Look::Neither { 0 } else { ships_in(&lexed.tokens) };
    Glance { look, ships, has_long_ship: has_long_ship && ships > 0 }
}

/// Whether a line is single marks with several empty fields between them, as a grid's row is.
fn has_blank_cells(text: &str) -> bool {
    let inside = text.trim_matches([' ', '\t', ',', ';']);
    let is_mark =
        |field: &str| field.trim().chars().count() <= 1 || field.trim().parse::<u8>().is_ok();
    ["\t\t\t", ",,,", ";;;"].iter().any(|run| inside.contains(run))
        && inside.split(['\t', ',', ';']).all(is_mark)
}

/// `None` if the line has no cells, or too much else.
fn look_of(lexed: &Lexed, grid_signs: usize, has_long_ship: bool) -> Option<Look> {
    let tokens = &lexed.tokens;
    let count = |test: &dyn Fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
    // A row of digits after its label is no cell.
    let cells = count(&|token| {
        token.is_cell() && token.text.matches(|c: char| c.is_ascii_digit()).count() <= 3
    });
    let words = count(&|token| token.is_word() && is_prose(token.text));
    let letters = count(&|token| token.is_word() && token.text.chars().count() == 1);
    if cells == 0 || letters > cells + words || grid_signs > 2 * cells + 1 + words {
        return None;
    }
    let is_named =
        count(&|token| matches!(token.kind, Kind::Name(_)) || token.means(Sense::Mine)) > 0;
    if cells > count(&|token| token.is_spaced_cell() || token.is_number_first()) {
        return Some(Look::Ships);
    }
    let has_foreign_word = count(&|token| is_foreign(token) && !token.is_letter()) > 0;
    if cells == 1 && !has_long_ship && has_foreign_word {
        return (words > 0).then_some(Look::Neither);
    }
    let strays = count(&|token| {
        token.kind == Kind::Unknown || (token.is_letter() && token.heading().is_none())
    });
    let most_numbers = if has_long_ship || is_named { 2 * cells } else { cells };
    let has_zero = count(&|token| token.kind == Kind::Number(0)) > 0;
    if strays > words || count(&|token| token.is_number()) > most_numbers || has_zero {
        return None;
    }
    let is_sure = is_named
        || count_chains(tokens) < cells
        || cells > FEWEST_IN_FLEET
        || (cells > 2 && count(&|token| token.is_spaced_cell()) == 0);
    Some(if is_sure { Look::Ships } else { Look::ShipsOrRow })
}

fn has_long_ship(tokens: &[Token]) -> bool {
    count_chains(tokens) < count_cells(tokens)
        || tokens.iter().any(|token| token.heading().is_some())
}

/// In a line with no range or direction, loose cells in one row or column are one ship.
fn ships_in(tokens: &[Token]) -> usize {
    if has_long_ship(tokens) {
        return count_chains(tokens);
    }
    let calls = tokens.iter().filter_map(|token| match token.kind {
        Kind::Cell(Call::Lettered { letters, number, .. }) => Some((letters, number)),
        _ => None,
    });
    let are_in_line = |a: &(&str, usize), b: &(&str, usize)| a.0 == b.0 || a.1 == b.1;
    calls.dedup_by(are_in_line).count()
}

/// Whether labels run in order along a line, or down the starts of the lines.
fn has_grid_labels(lines: &[TextLine]) -> bool {
    let starts = lines.iter().map(|line| start_of(&line.text)).collect_vec();
    let lexed = starts.iter().map(|line| Lexicon::classic().lex(line)).collect_vec();
    let is_header = |lexed: &Lexed| {
        let written = lexed.tokens.iter().filter(|token| !token.is_sign()).collect_vec();
        let letters =
            written.iter().flat_map(|token| token.text.chars()).map(String::from).collect_vec();
        are_in_order(&written.iter().map(|token| token.text).collect_vec())
            || (written.len() == 1 && are_in_order(&letters))
    };
    // The numbers of a numbered list are followed by a whole cell.
    let mut firsts = Vec::new();
    for lexed in &lexed {
        let mut written = lexed.tokens.iter().filter(|token| !token.is_sign());
        let is_numbered = written.clone().filter(|token| token.is_number()).count() > 1;
        if let Some(first) =
            written.next().filter(|first| first.is_letter() || (first.is_number() && !is_numbered))
        {
            firsts.push(first.text);
        }
    }
    // Beside long ships such as `3b 4b`, the submarines `1a`, `3h` and `5d` are no labelled rows.
    lexed.iter().any(is_header)
        || (are_in_order(&firsts) && !lexed.iter().any(is_numbers_with_letters))
}

/// Whether a line is several cells with the number first, and nothing else: `3b 4b`.
fn is_numbers_with_letters(lexed: &Lexed) -> bool {
    let written = lexed.tokens.iter().filter(|token| !token.is_sign()).collect_vec();
    let is_cell = |pair: &[&Token]| matches!(pair, [number, letter] if number.is_number() && letter.is_letter());
    written.len() > 2 && written.chunks(2).all(is_cell)
}

/// Whether some labels start at the first of their sort, and each is the next or skips one.
fn are_in_order(labels: &[impl AsRef<str>]) -> bool {
    let rank = |label: &str| {
        label
            .parse::<u32>()
            .ok()
            .or_else(|| label.to_uppercase().chars().exactly_one().ok().map(u32::from))
    };
    let Some(ranks) = labels.iter().map(|label| rank(label.as_ref())).collect::<Option<Vec<u32>>>()
    else {
        return false;
    };
    ranks.len() >= FEWEST_LABELS
        && matches!(latinised(labels[0].as_ref()).as_str(), "A" | "0" | "1")
        && ranks.iter().tuple_windows().all(|(a, b)| matches!(b.checked_sub(*a), Some(1 | 2)))
}
