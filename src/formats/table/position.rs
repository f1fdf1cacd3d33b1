//! Cuts rows whose empty cells are left blank, so that only its place says where a mark is.

use itertools::Itertools;

use super::glyphs::is_water;
use super::labels::has_bare_labels;
use super::lattice::{
    BOTH_MARGINS, Lattice, MARGIN, Placed, is_in_grid, lattice_of_marks, lattice_of_ruler, placed,
    placed_words,
};
use super::tokens::{Row, Sort, Table, Token, letters, mode};
use crate::error::{Error, Result, message};

/// Water is written out if it is this percentage of the tokens. At the lower one the rows must also
/// be alike, as a puzzle with blank cells may have many waves among its few givens.
const SURELY_WRITTEN: usize = 50;
const PERHAPS_WRITTEN: usize = 25;
/// So large a percentage of zeros is water; fewer are tallies.
const ZEROS_AS_WATER: usize = 40;

/// Whether empty cells are simply left out: water is hardly written, and the rows differ in length.
pub fn has_blank_cells(rows: &[Row]) -> bool {
    let is_row = |row: &&Row| {
        let mut after_label = row.tokens.iter().skip(usize::from(row.tokens.len() > 2));
        !row.is_blank() && !after_label.any(Token::is_wordy)
    };
    let lengths = rows.iter().filter(is_row).map(|row| row.tokens.len()).collect_vec();
    let widest = lengths.iter().copied().max().unwrap_or(0);
    let usual = mode(lengths.iter().copied()).unwrap_or(0);
    let of_usual_length = lengths.iter().filter(|&&length| length == usual).count();

    let tokens = rows.iter().filter(is_row).flat_map(|row| &row.tokens);
    let all: usize = lengths.iter().sum();
    let share_of = |test: fn(&str) -> bool| {
        100 * tokens.clone().filter(|token| test(&token.text)).count() / all.max(1)
    };
    let has_water = match share_of(|text| text == "?" || (is_water(text) && text != "0")) {
        SURELY_WRITTEN.. => true,
        PERHAPS_WRITTEN.. => 2 * of_usual_length >= lengths.len() && usual > MARGIN,
        _ => share_of(|text| text == "0") >= ZEROS_AS_WATER,
    };
    let are_uneven = widest > usual + MARGIN || 3 * of_usual_length < 2 * lengths.len();
    (are_uneven && !has_water) || has_bare_labels(rows)
}

/// Gives each mark the column of its place on the screen. `rows` hold the words of the lines.
pub fn by_position(mut rows: Vec<Row>, is_compact: bool) -> Result<Table> {
    let (ruler, mut lattice) = match lattice_of_ruler(&rows, is_compact) {
        Some((ruler, lattice)) => (Some(ruler), lattice),
        None => (None, lattice_of_marks(&rows, is_compact)),
    };
    let ruler = ruler.map(|index| rows[index].clone());
    // Labels and tallies may both run along a compact grid.
    let is_ruler = |row: &Row| {
        ruler.as_ref().is_some_and(|ruler| {
            let is_in_line = row.tokens.len() == 1 && row.at(0).column == ruler.at(0).column;
            row.line.text == ruler.line.text
                || (is_compact && is_in_line && row.at(0).length() == ruler.at(0).length())
        })
    };
    let is_placed = |row: &Row| is_in_grid(row) || is_ruler(row) || lattice.has_only_margin(row);
    let placed_rows = rows.iter().positions(is_placed).collect_vec();
    lattice.inner_margin =
        lattice.start_of_inner_margin(placed_rows.iter().map(|&index| &rows[index]));

    let is_flush = |row: &Row| row.at(0).column == 1 && row.at(0).length() == 1;
    lattice.are_labels_flush = placed_rows.iter().any(|&index| is_flush(&rows[index]));

    let mut next_label = 1;
    for index in placed_rows {
        let row = &mut rows[index];
        let starts_with_label = row.tokens[0].text.starts_with(&next_label.to_string())
            && placed_words(row)[0].place < lattice.origin
            && !is_ruler(row);
        let label = starts_with_label.then_some(next_label);
        next_label += usize::from(starts_with_label);
        if is_ruler(row) && row.tokens.iter().all(|token| token.sort == Sort::Word) && !is_compact {
            row.tokens.splice(..0, vec![Token::blank(); MARGIN]);
        } else {
            row.tokens = lattice.columns_of(row, label)?;
        }
    }
    Ok(Table { rows, aligned: true })
}

impl Lattice {
    /// Whether a row is a label, which may be a word, and perhaps numbers.
    fn has_only_margin(self, row: &Row) -> bool {
        let Some(first) = placed_words(row).into_iter().next() else { return false };
        first.place + first.token.length() < self.origin
            && row.tokens.iter().skip(1).all(Token::is_small_number)
    }

    fn start_of_inner_margin<'r>(self, rows: impl Iterator<Item = &'r Row>) -> Option<usize> {
        let seconds = rows.filter_map(|row| placed_words(row).into_iter().nth(1));
        seconds
            .filter(|word| word.place + word.token.length() < self.origin)
            .map(|word| word.place)
            .min()
    }

    /// A row's tokens by column, after a margin. `label` is its number, if it starts with that.
    fn columns_of(self, row: &Row, label: Option<usize>) -> Result<Vec<Token>> {
        let (margin, cells) = self.margin_and_cells(row, label);
        let pushed = self.push_by_label(row, &margin, &cells)?;
        let is_outer = |only: &Placed| {
            self.inner_margin.is_some_and(|inner| only.place + only.token.length() <= inner)
        };
        let blanks = if matches!(&margin[..], [only] if is_outer(only)) {
            0
        } else {
            MARGIN.saturating_sub(margin.len())
        };
        let mut columns = vec![Token::blank(); blanks];
        columns.extend(margin.into_iter().map(|word| word.token));
        for Placed { token, place } in cells {
            if let Some(end) = self.end.filter(|&end| place > end + pushed) {
                // What follows the cells simply stands in order.
                columns.resize(columns.len().max(MARGIN + end - self.origin), Token::blank());
                columns.push(token);
                continue;
            }
            let from_origin = place.saturating_sub(self.origin + pushed);
            if self.pitch == 2 && from_origin % 2 == 1 && !token.is_small_number() {
                let cause = message!("error-mark-between-columns");
                return Err(row.blame(&token, Error::input(cause)));
            }
            // A number of two digits stands in the column of either.
            let rounding = if token.length() > 1 { self.pitch - 1 } else { (self.pitch - 1) / 2 };
            let index = MARGIN + (from_origin + rounding.min(self.pitch / 2)) / self.pitch;
            columns.resize(index.max(columns.len()), Token::blank());
            columns.push(token);
        }
        Ok(columns)
    }

    fn margin_and_cells(self, row: &Row, label: Option<usize>) -> (Vec<Placed>, Vec<Placed>) {
        let mut margin = Vec::new();
        let mut cells = Vec::new();
        for (index, word) in placed_words(row).into_iter().enumerate() {
            let is_label = index == 0 && label.is_some();
            let room = self.origin.saturating_sub(word.place);
            let length = word.token.length();
            if !self.is_compact {
                // A tally of two digits may start just before its column.
                let is_before =
                    room >= length || (room > 0 && (is_label || row.tokens.len() < BOTH_MARGINS));
                if is_before || is_label {
                    margin.push(word)
                } else {
                    cells.push(word)
                }
                continue;
            }
            if self.end.is_some_and(|end| word.place > end) && word.token.is_small_number() {
                cells.push(word);
                continue;
            }
            let label_length = label.filter(|_| is_label).map(|label| label.to_string().len());
            let in_margin = label_length.unwrap_or(0).max(room).min(length);
            let mut characters = letters(&word.token);
            if in_margin > 0 {
                let text = characters.by_ref().take(in_margin).map(|letter| letter.text).join("");
                margin.push(Placed { token: Token::new(&text, word.token.column), ..word });
            }
            cells.extend(placed(row, characters.collect_vec().into_iter()));
        }
        (margin, cells)
    }

    /// How far a longer label, such as 10, has pushed its whole row to the right.
    fn push_by_label(self, row: &Row, margin: &[Placed], cells: &[Placed]) -> Result<usize> {
        let Some(label) = margin.last().filter(|label| label.token.length() > 1) else {
            return Ok(0);
        };
        let Some(first) = cells.first() else { return Ok(0) };
        let end = label.place + label.token.length();
        if self.pitch > 1 {
            let is_off =
                |cell: &Placed| !cell.place.saturating_sub(self.origin).is_multiple_of(self.pitch);
            // A number of two digits may start off the lattice in any row.
            let mut single = cells.iter().filter(|cell| cell.token.length() == 1).peekable();
            return Ok(usize::from(single.peek().is_some() && single.all(is_off)));
        }
        // The shorter labels have a space after them, which this one may have kept or filled.
        if end == self.origin && self.are_labels_flush && first.place > end && self.is_compact {
            let cause = message!("error-row-may-be-pushed");
            return Err(row.blame(&first.token, Error::input(cause)));
        }
        Ok(end.saturating_sub(self.origin))
    }
}
