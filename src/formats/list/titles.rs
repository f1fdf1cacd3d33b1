//! Sets aside the lines above and below a list. They may hold something like a cell, as "Ann, 5B"
//! does, so each is held against the way in which the rest of the list is written.

use super::remarks::{SHOTS, are_labels_usual, is_foreign, is_slip};
use super::set_aside::SetAside;
use super::tokens::{Kind, Lexed, Lexicon, Token, count_cells, count_chains, has_date};
use crate::words::Sense;

/// A way to write cells is odd in a list if at most one cell in so many has it. The smallest usual
/// fleet has six cells, and a title and a footer may add one each.
const ODD_SHARE: usize = 3;

/// How the list as a whole is written.
struct Habits {
    is_number_first_odd: bool,
    are_spaces_odd: bool,
    /// Whether most lines start with a label, as in a list of ships with names of their own.
    has_labels: bool,
    /// Whether there are lines such as `Cruisers:`, after the first ship.
    has_sections: bool,
}

impl Habits {
    fn of(lines: &[Lexed]) -> Self {
        let cells = lines.iter().flat_map(|lexed| &lexed.tokens).filter(|token| token.is_cell());
        let is_odd = |has_it: fn(&Token) -> bool| {
            ODD_SHARE * cells.clone().filter(|cell| has_it(cell)).count() <= cells.clone().count()
        };
        let rows = lines.iter().filter(|lexed| lexed.has_cell());
        let last_row = lines.iter().rposition(Lexed::has_cell).unwrap_or(0);
        let is_sure = |lexed: &&Lexed| lexed.has_cell() && !lexed.tokens.iter().any(is_foreign);
        let longer_rows =
            rows.filter(|lexed| count_cells(&lexed.tokens) > 1 || has_direction(lexed));
        Self {
            is_number_first_odd: is_odd(|cell| cell.is_number_first()),
            are_spaces_odd: is_odd(|cell| cell.is_spaced_cell()),
            has_labels: longer_rows.clone().count() > 1 && are_labels_usual(longer_rows),
            has_sections: lines[..last_row]
                .iter()
                .skip_while(|lexed| !is_sure(lexed))
                .any(is_section),
        }
    }

    /// Whether a line at the top or the bottom lies outside the list.
    fn is_outside(&self, lexed: &Lexed, is_at_top: bool, lexicon: &Lexicon) -> bool {
        let tokens = &lexed.tokens;
        let cells = count_cells(tokens);
        let is_named = tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Name(_)) || token.means(Sense::Mine));
        if cells == 0 {
            let heads_ships = is_section(lexed)
                && (self.has_sections || tokens.iter().any(|token| token.means(Sense::Mine)));
            let is_broken_ship = (is_named
                && (has_direction(lexed) || tokens.iter().any(is_slip))
                && is_terse(tokens))
                || tokens.windows(3).any(|three| {
                    is_slip(&three[0]) && three[1].kind == Kind::Dash && is_slip(&three[2])
                });
            let is_inside = is_broken_ship || (is_at_top && heads_ships);
            return !is_inside;
        }
        let has_foreign_word = tokens.iter().any(|token| is_foreign(token) && !is_slip(token));
        let has_word = tokens.iter().any(|token| token.is_word() && !token.is_letter());
        let is_odd = |cell: &Token| {
            (cell.is_number_first() && self.is_number_first_odd)
                || (cell.is_spaced_cell() && self.are_spaces_odd && has_foreign_word)
        };
        if count_chains(tokens) < cells {
            return false;
        }
        if tokens.iter().filter(|token| token.is_cell()).all(is_odd) {
            return !has_direction(lexed) || has_foreign_word;
        }
        if tokens.iter().any(|token| token.means_any(&SHOTS)) {
            return false;
        }
        let may_be_named = is_named
            || tokens
                .iter()
                .any(|token| is_foreign(token) && lexicon.ship_names.resembles(token.text));
        let is_class = tokens.iter().any(Token::is_number_first) && has_date(tokens);
        let is_worded =
            (has_foreign_word && !tokens[0].is_cell()) || (has_word && starts_with_class(tokens));
        let usual_cells = tokens.iter().filter(|token| token.is_cell() && !is_odd(token)).count();
        usual_cells == 1
            && (is_class
                || (is_worded && !may_be_named && !self.has_labels && !has_direction(lexed)))
    }
}

/// "Class" is also a word for a ship's kind, but not right before a cell such as `5B`.
fn starts_with_class(tokens: &[Token]) -> bool {
    matches!(tokens, [word, cell, ..] if word.text.eq_ignore_ascii_case("class") && cell.is_cell())
}

fn has_direction(lexed: &Lexed) -> bool {
    lexed.tokens.iter().any(|token| token.heading().is_some())
}

/// Whether a line has no words but those of a list, and slips.
fn is_terse(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| !is_foreign(token) || is_slip(token))
}

/// Whether a line only says what the ships below it are.
fn is_section(lexed: &Lexed) -> bool {
    let names_ships = |token: &Token| {
        matches!(token.kind, Kind::Name(_) | Kind::Length(_))
            || token.means_any(&[Sense::Mine, Sense::Unit, Sense::Length])
    };
    !lexed.has_cell()
        && !lexed.tokens.iter().any(is_foreign)
        && lexed.tokens.iter().any(names_ships)
}

/// Leaves the lines from the first of the list to its last.
pub fn drop_titles(lines: &mut Vec<Lexed>, lexicon: &Lexicon, set_aside: &mut SetAside) {
    let habits = Habits::of(lines);
    let top = lines.iter().take_while(|lexed| habits.is_outside(lexed, true, lexicon)).count();
    let from_bottom = lines[top..].iter().rev();
    let bottom = from_bottom.take_while(|lexed| habits.is_outside(lexed, false, lexicon)).count();
    let footers = lines.split_off(lines.len() - bottom);
    for lexed in lines.drain(..top).chain(footers) {
        if could_be_data(&lexed) {
            set_aside.add(lexed.line.number, &lexed.line.text);
        }
    }
}

/// Whether a title holds a cell, or is only numbers and letters that may have been meant as one.
fn could_be_data(lexed: &Lexed) -> bool {
    let mut written = lexed.tokens.iter().filter(|token| !token.is_sign()).peekable();
    let is_scrap = written.peek().is_some()
        && written.all(|token| token.is_number() || token.is_letter() || is_slip(token));
    lexed.has_cell() || (is_scrap && !has_date(&lexed.tokens))
}
