//! Finds the grid in a table, and peels off its titles, labels and tallies.

use itertools::Itertools;

use crate::board::{Axis, Labelling, Size};
use crate::error::{Error, Result, excerpt, message, refuse};
use crate::formats::table::{
    Header, Row, Table, Token, header_in, is_prose, is_water, labels_in, mode,
};
use crate::limits::MAX_SIDE;

/// A grid with nothing around it.
pub struct Located {
    /// Rows may differ in length, unless cells may be blank.
    pub rows: Vec<Row>,
    pub labels: Labelling,
    pub row_tallies: Option<Vec<Token>>,
    /// The row of the columns' tallies, with a token for each column.
    pub col_tallies: Option<Row>,
}

/// Whether a token may be a tally: a number, or what people write for a hidden one.
fn is_tally(token: &Token) -> bool {
    token.number().is_some() || ["", "?", "-", "_", "."].contains(&token.text.as_str())
}

fn is_title(row: &Row) -> bool {
    let words = row.filled().filter(|token| token.is_wordy()).count();
    let tokens = row.filled().count();
    let is_legend = row.line.text.contains('=')
        && row
            .filled()
            .any(|token| token.text.len() > 3 && token.text.chars().all(char::is_alphabetic));
    is_legend
        || 3 * words > tokens
        || (words > 0
            && tokens <= 6
            && is_prose(&row.line.text)
            && row.filled().map(|token| &token.text).all_unique()
            && !row.filled().skip(1).all(|token| token.text.chars().count() == 1))
}

/// `expected` is the size of a drawing. A puzzle has none: its tallies give it.
pub fn locate(table: Table, expected: Option<Size>) -> Result<Located> {
    let Table { mut rows, aligned } = table;
    if rows.iter().any(|row| row.filled().count() > 5 * MAX_SIDE)
        || rows.iter().filter(|row| !row.is_blank()).count() > 5 * MAX_SIDE
    {
        refuse!("error-grid-far-too-big", limit = MAX_SIDE);
    }
    rows.retain(|row| aligned || !row.is_blank());
    let header = take_header(&mut rows, aligned, expected.is_none());
    let mut peeler = Peeler { rows, aligned, header, expected, left: 0 };
    peeler.drop_titles()?;
    let mut col_tallies = peeler.take_tally_row();
    peeler.drop_titles()?;
    peeler.close_gaps();
    let cols = peeler.header.as_ref().map(|header| header.scheme.clone());
    let mut labels = Labelling { cols, rows: None };
    let mut row_tallies = None;
    let has_tallies = col_tallies.is_some();
    peeler.peel_left(&mut labels, &mut row_tallies, col_tallies.as_ref());
    peeler.cut_off_neighbours();
    peeler.peel_right(&mut labels, &mut row_tallies, has_tallies, col_tallies.as_ref());
    if aligned {
        peeler.square_up(labels.rows.is_some(), col_tallies.as_mut())?;
    }
    Ok(Located { rows: peeler.rows, labels, row_tallies, col_tallies })
}

/// Removes the header, its copy below the grid, and all that is beyond them but a row of tallies.
#[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
fn take_header(rows: &mut Vec<Row>, aligned: bool, is_puzzle: bool) -> Option<Header> {
    let usual = mode(
        rows.iter().filter(|row| !row.is_blank() && !is_title(row)).map(|row| row.tokens.len()),
    )
    .unwrap_or(0);
    let filled = rows.iter().positions(|row| !row.is_blank()).collect_vec();
    let plausible = |position: usize, header: &Header| {
        // Under a header, the rows start with labels, which all differ.
        let firsts =
            filled[position + 1..].iter().take(4).filter_map(|&index| rows[index].filled().next());
        let labelled = firsts.clone().count() > 0
            && firsts.clone().map(|token| &token.text).all_unique()
            && firsts.clone().all(|token| token.text.contains(char::is_alphanumeric));
        let letters = rows[filled[position]].filled().all(|token| token.text.chars().count() == 1);
        let spans = if aligned {
            header.len > 2
        } else {
            (header.len..=header.len + 2).contains(&usual) || header.repeats
        };
        match header.named {
            true if header.scheme.is_numeric() => {
                header.len > 4 || (labelled && (position == 0 || !is_puzzle))
            }
            true => {
                header.len > 2
                    || (position == 0
                        && (labelled
                            || firsts.clone().next().is_some_and(|first| first.text == "1")))
            }
            false => {
                spans
                    && position < 8
                    && 2 * position < filled.len()
                    && (header.len > 4 || !header.repeats)
                    && ((labelled && (letters || !aligned || header.start > 0))
                        || (letters && header.len > 5))
            }
        }
    };
    let candidates = filled.iter().enumerate().filter_map(|(position, &index)| {
        Some((position, header_in(&rows[index]).filter(|header| plausible(position, header))?))
    });
    let (position, header) = candidates.min_by_key(|(position, header)| {
        (std::cmp::Reverse(header.len), !header.named, *position)
    })?;
    let index = filled[position];
    let own = rows[index].filled().map(|token| token.text.clone()).collect_vec();
    let is_tallies = |row: &&Row| {
        !row.is_blank()
            && row.filled().all(is_tally)
            && row.filled().any(|token| token.number().is_some())
            && row.filled().count() + 2 > header.len.min(4)
    };
    let copy = rows
        .iter()
        .skip(index + 1)
        .position(|row| row.filled().map(|token| &token.text).eq(&own))
        .map(|offset| index + 1 + offset);
    let body = |rows: &[Row]| rows.iter().filter(|row| !row.is_blank() && !is_title(row)).count();
    let (start, end) = match copy {
        None if body(&rows[..index]) > body(&rows[index..]) + 1 => (0, index),
        _ => (index + 1, copy.unwrap_or(rows.len())),
    };
    let above = start.checked_sub(2).and_then(|above| rows.get(above)).filter(is_tallies).cloned();
    let below = rows.get(end + 1).filter(is_tallies).cloned();
    *rows = above.into_iter().chain(rows.drain(start..end)).chain(below).collect();
    Some(header)
}

/// A table from which all that is not the grid is being peeled.
struct Peeler {
    rows: Vec<Row>,
    aligned: bool,
    header: Option<Header>,
    expected: Option<Size>,
    /// How many columns have been peeled from the left.
    left: usize,
}

impl Peeler {
    fn width(&self) -> usize {
        self.rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0)
    }

    fn column(&self, index: impl Fn(&Row) -> Option<usize>) -> Vec<&Token> {
        static BLANK: Token = Token { text: String::new(), column: 0 };
        self.rows
            .iter()
            .map(|row| index(row).and_then(|index| row.tokens.get(index)).unwrap_or(&BLANK))
            .collect()
    }

    fn is_blank_column(&self, index: usize) -> bool {
        self.column(|_| Some(index)).iter().all(|token| token.is_empty())
    }

    fn drop_titles(&mut self) -> Result<()> {
        // A word in the column of labels is a label; beside the header's span, it is a note.
        let span = self
            .header
            .as_ref()
            .filter(|_| self.aligned)
            .map(|header| header.start..header.start + header.len);
        let own_words = self
            .header
            .as_ref()
            .is_some_and(|header| !header.named && header.scheme.label(0).chars().count() > 1);
        let is_title = |row: &Row| match &span {
            Some(span) if row.filled().next().is_some_and(|first| !first.is_wordy()) => {
                row.tokens.iter().take(span.end).skip(span.start).any(Token::is_wordy)
                    && is_title(row)
            }
            Some(_) if own_words => false,
            _ => is_title(row) && !(row.filled().count() > 3 && row.filled().skip(1).all(is_tally)),
        };
        let is_body = |row: &Row| !row.is_blank() && !is_title(row);
        let Some((first, last)) =
            self.rows.iter().position(is_body).zip(self.rows.iter().rposition(is_body))
        else {
            let error = Error::input(message!("error-no-grid"));
            return Err(self
                .rows
                .iter()
                .find(|row| !row.is_blank())
                .map_or(error.clone(), |row| row.line.blame(None, error)));
        };
        if let Some(row) = self.rows[first..last].iter().find(|row| is_title(row)) {
            let word = row.filled().find(|token| token.is_wordy()).cloned().unwrap_or_default();
            return Err(row.blame(
                &word,
                Error::input(message!("error-word-in-grid", word = excerpt(&word.text))),
            ));
        }
        // Blank rows at the top may be water; `square_up` decides.
        let top =
            self.rows[..first].iter().rposition(|row| !row.is_blank()).map_or(0, |title| title + 1);
        self.rows.truncate(last + 1);
        self.rows.drain(..top);
        Ok(())
    }

    /// Takes the first or the last row if it holds the columns' tallies.
    fn take_tally_row(&mut self) -> Option<Row> {
        let first = self.rows.iter().position(|row| !row.is_blank())?;
        let numbers = |row: &Row| {
            row.filled().filter(|token| token.number().is_some() || token.text == "?").count()
        };
        let tokens = self.rows.iter().flat_map(Row::filled);
        let is_numeric = 3 * tokens.clone().filter(|token| token.number().is_some()).count()
            > 2 * tokens.count();
        let usual = mode(self.rows.iter().map(|row| row.filled().count())).unwrap_or(0);
        let possible = |row: &Row| {
            let tallies = row.filled().skip_while(|token| token.is_wordy() || token.text == "Σ");
            tallies.clone().all(is_tally)
                && match self.expected {
                    None => numbers(row) > 0,
                    Some(size) if is_numeric && usual >= size.width() => {
                        (size.width()..usual).contains(&numbers(row))
                            && usual > size.width() + usize::from(self.header.is_some())
                    }
                    Some(size) => {
                        numbers(row) >= size.width().max(3) && numbers(row) == tallies.count()
                    }
                }
        };
        let candidates = [first, self.rows.len() - 1]
            .into_iter()
            .filter(|&index| self.rows.len() > 1 && possible(&self.rows[index]));
        let index = candidates.max_by_key(|&index| {
            (
                self.rows[index].filled().filter(|token| !token.is_wordy()).count()
                    == numbers(&self.rows[index]),
                numbers(&self.rows[index]),
            )
        })?;
        let mut row = self.rows.remove(index);
        row.tokens.retain(|token| self.aligned || is_tally(token));
        Some(row)
    }

    /// Drops blank rows where they cannot be water: among labelled rows, or where water is written.
    fn close_gaps(&mut self) {
        let firsts = self.rows.iter().filter_map(|row| row.filled().next()).collect_vec();
        let tokens = self.rows.iter().flat_map(Row::filled);
        let has_water =
            3 * tokens.clone().filter(|token| is_water(&token.text)).count() > tokens.count();
        if has_water
            || self.expected.is_none()
            || labels_in(&firsts, self.header.is_some()).is_some()
        {
            self.rows.retain(|row| !row.is_blank());
        }
    }

    fn peel_left(
        &mut self,
        labels: &mut Labelling,
        tallies: &mut Option<Vec<Token>>,
        tally_row: Option<&Row>,
    ) {
        let limit = self.header.as_ref().filter(|_| self.aligned).map(|header| header.start);
        while limit.is_none_or(|limit| self.left < limit) && self.width() > 1 {
            let gap = (0..self.width()).take_while(|&index| self.is_blank_column(index)).count();
            let gap = gap.min(limit.map_or(usize::MAX, |limit| limit - self.left));
            let column = self.column(|_| Some(gap));
            let in_grid = limit.is_some_and(|limit| self.left + gap >= limit);
            // Where the columns' tallies start, so does the grid.
            let under_tally = self.aligned
                && tally_row
                    .and_then(|row| row.tokens.get(self.left + gap))
                    .is_some_and(|token| token.number().is_some());
            let has_room =
                self.aligned || self.header.as_ref().is_none_or(|header| self.width() > header.len);
            let scheme = labels_in(&column, self.header.is_some())
                .filter(|_| labels.rows.is_none() && has_room && !in_grid);
            let numbers = column.iter().all(|token| is_tally(token))
                && column.iter().any(|token| token.number().is_some());
            let only_numbers = tally_row.is_some()
                && numbers
                && !self.rows.iter().any(|row| {
                    row.filled()
                        .skip(1)
                        .last()
                        .is_some_and(|last| last.number().is_some() || last.text == "?")
                })
                && !self.column(|_| Some(gap + 1)).iter().all(|token| token.number().is_some());
            if scheme.is_some() && !only_numbers {
                labels.rows = scheme;
            } else if tally_row.is_some()
                && tallies.is_none()
                && numbers
                && !in_grid
                && !under_tally
                && (self.expected.is_none() || only_numbers)
            {
                *tallies = Some(column.into_iter().cloned().collect());
            } else if limit.is_none() || in_grid {
                return self.drain_left(if limit.is_some() { gap } else { 0 });
            }
            self.drain_left(gap + 1);
        }
    }

    fn drain_left(&mut self, columns: usize) {
        for row in &mut self.rows {
            row.tokens.drain(..columns.min(row.tokens.len()));
        }
        self.left += columns;
    }

    /// Cuts off a second grid, or notes, to the right. A sheet has its own fleet on the left.
    fn cut_off_neighbours(&mut self) {
        let width = match (&self.header, self.expected) {
            (Some(header), _) if header.repeats => Some(header.len),
            (Some(header), _) if self.aligned => (header.len..self.width()).find(|&index| {
                self.is_blank_column(index)
                    || self.column(|_| Some(index)).iter().any(|token| token.is_wordy())
            }),
            (None, Some(size))
                if (2 * size.width()..2 * size.width() + 4).contains(&self.width())
                    && size.width() > 2 =>
            {
                let width = size.width();
                let step = |row: &Row, index: usize| {
                    row.tokens[index].column.saturating_sub(row.tokens[index - 1].column)
                };
                let apart =
                    |row: &Row| row.tokens.len() > width && step(row, width) > step(row, width - 1);
                let labelled = labels_in(&self.column(|_| Some(width)), false).is_some();
                (labelled
                    || if self.aligned {
                        self.is_blank_column(width)
                    } else {
                        self.rows.iter().all(apart)
                    })
                .then_some(width)
            }
            _ => None,
        };
        let Some(width) = width else { return };
        for row in &mut self.rows {
            row.tokens.truncate(width);
        }
    }

    fn peel_right(
        &mut self,
        labels: &mut Labelling,
        tallies: &mut Option<Vec<Token>>,
        has_tallies: bool,
        tally_row: Option<&Row>,
    ) {
        let fixed = self.header.as_ref().map(|header| header.len).filter(|_| self.aligned);
        let spanned = tally_row
            .filter(|_| self.aligned && self.expected.is_none())
            .and_then(|row| row.tokens.iter().rposition(|token| !token.is_empty()));
        for _ in 0..2 {
            let last = (0..self.width()).rfind(|&index| !self.is_blank_column(index)).unwrap_or(0);
            if last < fixed.unwrap_or(1) {
                return;
            }
            let column = self.column(|row| {
                if self.aligned { Some(last) } else { row.tokens.len().checked_sub(1) }
            });
            let numbers = column.iter().all(|token| is_tally(token))
                && column.iter().any(|token| token.number().is_some() || token.text == "?");
            let counts = column.iter().all(|token| token.number().is_some())
                && self.rows.iter().flat_map(Row::filled).any(|token| token.number().is_none())
                && self.expected.is_some_and(|size| last == size.width());
            let scheme = labels_in(&column, false)
                .filter(|scheme| labels.rows.as_ref().is_none_or(|left| left == scheme));
            let wants_tallies = tallies.is_none() && ((numbers && has_tallies) || counts);
            if scheme.is_some() && (!wants_tallies || column.len() > 5) {
                labels.rows = scheme;
            } else if wants_tallies && spanned.is_none_or(|end| end <= last + self.left) {
                *tallies = Some(column.into_iter().cloned().collect());
            } else {
                return;
            }
            for row in &mut self.rows {
                let kept = if self.aligned { last } else { row.tokens.len().saturating_sub(1) };
                row.tokens.truncate(kept);
            }
        }
    }

    /// Makes every row of an aligned table as long as the grid is wide.
    fn square_up(&mut self, labelled: bool, mut tally_row: Option<&mut Row>) -> Result<()> {
        let filled =
            |row: &Row| row.tokens.iter().positions(|token| !token.is_empty()).collect_vec();
        if let Some(row) = &mut tally_row {
            row.tokens.drain(..self.left.min(row.tokens.len()));
        }
        let used =
            self.rows.iter().chain(tally_row.as_deref()).flat_map(filled).minmax().into_option();
        let (first, end) = used.map_or((0, 0), |(first, last)| (first, last + 1));
        let tokens = self.rows.iter().flat_map(Row::filled);
        let written =
            3 * tokens.clone().filter(|token| is_water(&token.text)).count() > tokens.count();
        let uniform = self
            .rows
            .iter()
            .map(|row| row.tokens.len())
            .all_equal_value()
            .ok()
            .filter(|_| self.rows.iter().all(|row| row.line.text.contains([',', ';', '|'])));
        let columns = match (&self.header, self.expected) {
            (Some(header), _) => {
                0..header
                    .len
                    .max(self.rows.iter().flat_map(filled).max().map_or(0, |last| last + 1))
            }
            (None, None) => {
                first..self.width().max(first + 1).min(end).max(if self.left > 0 { end } else { 0 })
            }
            (None, Some(_)) if written => first..end,
            (None, Some(size)) => {
                window(first, end, uniform.unwrap_or(usize::MAX).min(size.width()), Axis::Col)?
            }
        };
        for row in self.rows.iter_mut().chain(tally_row) {
            row.tokens.resize(columns.end, Token::default());
            row.tokens.drain(..columns.start);
        }
        if let Some(size) = self.expected.filter(|_| !labelled && !written) {
            let first = self.rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
            let rows = window(first, self.rows.len(), size.height(), Axis::Row)?;
            let blank = Row {
                tokens: vec![Token::default(); columns.len()],
                line: self.rows[0].line.clone(),
            };
            self.rows.resize(rows.end, blank);
            self.rows.drain(..rows.start);
        }
        Ok(())
    }
}

/// The lines of a grid with blank water and no labels, whose marks lie in `first..end`.
fn window(first: usize, end: usize, wanted: usize, axis: Axis) -> Result<std::ops::Range<usize>> {
    match end - first {
        _ if end <= wanted => Ok(0..wanted),
        span if span >= wanted => Ok(first..end),
        _ if axis == Axis::Row => refuse!("error-unclear-first-row"),
        _ => refuse!("error-unclear-first-column"),
    }
}
