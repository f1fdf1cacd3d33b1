//! Cuts rows whose empty cells are left blank, so that only its place says where a mark is.

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::compact::ruler_in;
use super::glyphs::is_water;
use super::labels::{Header, headers_in};
use super::prose::{is_capitalised, is_prose};
use super::tokens::{Row, Sort, Table, Token, letters, mode};
use crate::error::{Error, Result, message};

/// The most screen columns from one cell to the next.
const WIDEST_PITCH: usize = 4;
/// The tokens that a row may have before its first cell: a label and a tally.
const MARGIN: usize = 2;

/// Whether a row may be one of the grid's, or its tallies. Its label may be a word.
fn is_in_grid(row: &Row) -> bool {
    let text = &row.line.text;
    let has_marks =
        row.tokens.iter().skip(1).any(|token| token.sort != Sort::Word && !token.is_small_number());
    let has_words = row.tokens.iter().skip(usize::from(has_marks)).any(Token::is_wordy);
    !row.is_blank() && !(has_words && (is_prose(text) || is_capitalised(text)))
}

/// Whether empty cells are simply left out: water is hardly written, and the rows differ in length.
pub fn has_blank_cells(rows: &[Row]) -> bool {
    let is_row = |row: &&Row| {
        let words = row.tokens.iter().skip(usize::from(row.tokens.len() > 2));
        !row.is_blank() && !words.into_iter().any(Token::is_wordy)
    };
    let lengths = rows.iter().filter(is_row).map(|row| row.tokens.len()).collect_vec();
    let tokens = rows.iter().filter(is_row).flat_map(|row| &row.tokens);
    let count_of =
        |test: fn(&str) -> bool| tokens.clone().filter(|token| test(&token.text)).count();
    let all: usize = lengths.iter().sum();
    // A few zeros are tallies, and many are water.
    let has_water = 4 * count_of(|text| text == "?" || (is_water(text) && text != "0")) >= all;
    if has_water || 5 * count_of(|text| text == "0") >= 2 * all {
        return false;
    }
    let widest = lengths.iter().copied().max().unwrap_or(0);
    let usual = mode(lengths.iter().copied()).unwrap_or(0);
    let of_usual_length = lengths.iter().filter(|&&length| length == usual).count();
    widest > usual + 2 || 3 * of_usual_length < 2 * lengths.len()
}

/// A token, and the screen column at which it starts.
struct Placed {
    token: Token,
    place: usize,
}

fn placed(row: &Row, tokens: impl Iterator<Item = Token>) -> Vec<Placed> {
    let mut places = vec![0];
    for c in row.line.text.chars() {
        places.push(places[places.len() - 1] + c.width().unwrap_or(1));
    }
    tokens.map(|token| Placed { place: places[token.column - 1], token }).collect()
}

fn placed_words(row: &Row) -> Vec<Placed> {
    placed(row, row.tokens.iter().cloned())
}

/// Where the columns of the grid are on the screen.
#[derive(Clone, Copy)]
struct Lattice {
    origin: usize,
    pitch: usize,
    /// Whether cells may touch, so that each character of a word is one.
    is_compact: bool,
    /// Where the second of two things before the cells starts, if the rows have two.
    inner_margin: Option<usize>,
    /// Where the cells of a compact grid end, if that is known. Numbers past it stay whole.
    end: Option<usize>,
}

/// Gives each mark the column of its place on the screen. `rows` hold the words of the lines.
pub fn by_position(mut rows: Vec<Row>, is_compact: bool) -> Result<Table> {
    let (ruler, mut lattice) = match lattice_of_ruler(&rows, is_compact) {
        Some((ruler, lattice)) => (Some(ruler), lattice),
        None => (None, lattice_of_marks(&rows, is_compact)),
    };
    let ruler_text = ruler.map(|ruler| rows[ruler].line.text.clone());
    let is_ruler = |row: &Row| Some(&row.line.text) == ruler_text.as_ref();
    let is_placed = |row: &Row| is_in_grid(row) || is_ruler(row) || lattice.has_only_margin(row);
    let placed_rows = rows.iter().positions(is_placed).collect_vec();
    lattice.inner_margin =
        lattice.start_of_inner_margin(placed_rows.iter().map(|&index| &rows[index]));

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

/// The index of a line of labels, or else of tallies, and the lattice that it shows.
fn lattice_of_ruler(rows: &[Row], is_compact: bool) -> Option<(usize, Lattice)> {
    let at = |origin: usize, pitch: usize| Lattice {
        origin,
        pitch,
        is_compact,
        inner_margin: None,
        end: None,
    };
    if is_compact {
        let ruler = ruler_in(rows)?;
        let index = rows.iter().position(|row| std::ptr::eq(row.at(0), ruler))?;
        return Some((
            index,
            Lattice { end: Some(ruler.column - 1 + ruler.length()), ..at(ruler.column - 1, 1) },
        ));
    }
    let of_labels = |(index, row): (usize, &Row)| {
        let is_long = |header: &Header| header.len > 2 && (header.is_named() || header.len > 4);
        let header = headers_in(row).into_iter().find(is_long)?;
        let (origin, pitch) =
            even_steps(&placed_words(row)[header.start..header.start + header.len])?;
        Some((index, at(origin, pitch)))
    };
    rows.iter().enumerate().find_map(of_labels).or_else(|| {
        let is_tallies =
            |row: &Row| row.tokens.iter().all(|token| token.is_small_number() || token.text == "?");
        let has_marks =
            rows.iter().flat_map(|row| &row.tokens).any(|token| token.sort == Sort::Mark);
        let (index, fullest) = rows
            .iter()
            .enumerate()
            .filter(|(_, row)| is_tallies(row))
            .max_by_key(|(_, row)| row.tokens.len())?;
        let (origin, pitch) = even_steps(&placed_words(fullest))
            .filter(|_| has_marks && fullest.tokens.len() > MARGIN * 2)?;
        // The first tallies may be hidden.
        let marks = rows.iter().filter(|row| is_in_grid(row)).flat_map(placed_words);
        let first = marks
            .filter(|word| word.token.sort == Sort::Mark && word.token.text != "-")
            .map(|word| word.place)
            .min();
        let before = origin.saturating_sub(first.unwrap_or(origin)) / pitch;
        Some((index, at(origin - before * pitch, pitch)))
    })
}

/// The place of the first word and the step between the words, by their starts or else by their
/// ends. A few may be missing.
fn even_steps(words: &[Placed]) -> Option<(usize, usize)> {
    let starts = words.iter().map(|word| word.place).collect_vec();
    let ends =
        words.iter().map(|word| word.place + word.token.text.width().max(1) - 1).collect_vec();
    let steps_of = |places: &[usize]| {
        places.iter().tuple_windows().map(|(one, next)| next - one).collect_vec()
    };
    let evenly = |places: &[usize]| {
        let steps = steps_of(places);
        let pitch = steps.iter().copied().min().filter(|&pitch| pitch > 1)?;
        steps.iter().all(|step| step % pitch == 0).then(|| (places[0], pitch))
    };
    // Labels of two digits may crowd those after them.
    let by_first = || {
        (words.iter().all(|word| word.token.length() <= 2))
            .then(|| Some((*starts.first()?, *steps_of(&starts).first()?)))?
    };
    evenly(&starts).or_else(|| evenly(&ends)).or_else(by_first)
}

/// The widest lattice that all the marks lie on. It starts at the left edge, or after the labels.
fn lattice_of_marks(rows: &[Row], is_compact: bool) -> Lattice {
    let body = rows.iter().filter(|row| is_in_grid(row)).collect_vec();
    let firsts = body.iter().map(|row| &row.tokens[0]).collect_vec();
    let labels = firsts.iter().filter(|first| first.text.starts_with(char::is_alphanumeric));
    let is_labelled = 3 * labels.unique_by(|first| &first.text).count() > 2 * firsts.len().max(3);
    let mut marks = Vec::new();
    let mut edge = 0;
    for row in &body {
        let mut words = placed_words(row);
        let bar = row.line.text.chars().position(|c| c == '|').filter(|&bar| bar <= 3 * MARGIN);
        match bar {
            Some(bar) => {
                words.retain(|word| word.place > bar);
                edge = edge.max(bar + 1);
            }
            None if is_labelled => {
                let label = words.remove(0);
                edge = edge.max(label.place + label.token.length() + 1);
            }
            None => {}
        }
        // Numbers may be tallies, which need not keep to the lattice.
        marks.extend(words.into_iter().map(|word| (word.token.is_small_number(), word.place)));
    }
    let has_others = marks.iter().any(|&(is_number, _)| !is_number);
    marks.retain(|&(is_number, _)| !is_number || !has_others);
    let first = marks.iter().map(|&(_, place)| place).min().unwrap_or(0);
    let fits = |pitch: &usize| marks.iter().all(|&(_, place)| (place - first) % pitch == 0);
    let pitch = (1..=WIDEST_PITCH).rfind(fits).unwrap_or(1);
    let edge = edge.min(first);
    Lattice {
        origin: edge + (first - edge) % pitch,
        pitch,
        is_compact,
        inner_margin: None,
        end: None,
    }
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
                let is_before = room >= length || (room > 0 && (is_label || row.tokens.len() < 4));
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
            let is_off = |cell: &Placed| cell.place.saturating_sub(self.origin) % self.pitch != 0;
            // A number of two digits may start off the lattice in any row.
            let mut single = cells.iter().filter(|cell| cell.token.length() == 1).peekable();
            return Ok(usize::from(single.peek().is_some() && single.all(is_off)));
        }
        // The shorter labels have a space after them, which this one may have kept or filled.
        if end == self.origin && label.place == 0 && first.place > end && self.is_compact {
            let cause = message!("error-row-may-be-pushed");
            return Err(row.blame(&first.token, Error::input(cause)));
        }
        Ok(end.saturating_sub(self.origin))
    }
}
