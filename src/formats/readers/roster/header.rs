//! Finds the rows that head the tables of a class list.

use itertools::Itertools;

use super::cells::{
    Claim, Heading, Part, exact_level, has_address, has_several_words, is_capitalised, is_data,
    is_lone, is_plain_name, may_be_name, may_replace_score, mostly, text_at,
};
use super::levels::level_by_name;
use crate::error::{Error, Remedy, Result, excerpt, message};
use crate::formats::table::{Row, Token};
use crate::logic::Level;
use crate::words::{Namesake, is_misspelling_of, namesake};

/// The first header is looked for among this many rows. Teams has a summary of eight above it.
pub const HEADER_ROWS: usize = 30;
/// So many rows below a header show what its columns hold.
const SAMPLE_ROWS: usize = 40;
/// A title that looks like names, such as a school's and a teacher's, has at most this many rows.
const NAME_LIKE_TITLE_ROWS: usize = 2;

enum Verdict {
    Header,
    NoHeader,
    /// The cell in this column may be a heading or a pupil.
    Either(usize),
}

/// The index of the first header, if the list has one. With `asks`, a row that may as well be a
/// pupil is an error; without, it is a pupil.
pub fn first(rows: &[Row], asks: bool) -> Result<Option<usize>> {
    let candidates =
        (0..rows.len().min(HEADER_ROWS)).map(|index| Candidate::at(rows, index)).collect_vec();
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.is_outranked(&candidates[index + 1..]) {
            continue;
        }
        match candidate.verdict() {
            Verdict::Header => return Ok(Some(index)),
            Verdict::Either(col) if asks => {
                let token = &candidate.row.tokens[col];
                let cause = message!("error-roster-heading-or-pupil", word = excerpt(&token.text));
                let error = Error::input(cause).with_remedy(Remedy::NameColumn);
                return Err(candidate.row.blame(token, error));
            }
            Verdict::Either(_) | Verdict::NoHeader => {}
        }
    }
    Ok(None)
}

/// The index of the first header, and of each row further down that repeats it or is plainly one.
pub fn all_from(rows: &[Row], first: usize) -> Vec<usize> {
    let texts = |index: usize| rows[index].filled().map(|token| token.text.as_str()).collect_vec();
    let header = texts(first);
    let may_be_pupil = header.iter().all(|text| namesake(text) != Namesake::No);
    let starts_table = |&index: &usize| {
        if texts(index) == header {
            return !may_be_pupil;
        }
        let row = &rows[index];
        let has_data = has_address(row) || row.filled().any(|token| token.number().is_some());
        !has_data && !is_lone(row) && Candidate::at(rows, index).is_plainly_header()
    };
    std::iter::once(first).chain((first + 1..rows.len()).filter(starts_table)).collect()
}

/// A row that may be a header, and what stands around it.
struct Candidate<'a> {
    row: &'a Row,
    headings: Vec<Heading>,
    /// The columns whose headings could hardly be names or values.
    sure: Vec<usize>,
    above: &'a [Row],
    below: &'a [Row],
}

impl<'a> Candidate<'a> {
    fn at(rows: &'a [Row], index: usize) -> Self {
        let row = &rows[index];
        let (above, below) = (&rows[..index], &rows[index + 1..]);
        let first_name = row.tokens.iter().position(|token| is_plain_name(&token.text));
        let is_wide = !is_lone(row);
        let mut headings = Vec::new();
        let mut sure = Vec::new();
        for (col, Token { text, .. }) in row.tokens.iter().enumerate() {
            // `Student` and `Maths` are values where the next row has them too, or after a name.
            let recurs = below.first().is_some_and(|next| text_at(next, col) == text);
            let heading = match Heading::of(text) {
                _ if recurs && is_wide => Heading::Unknown,
                Heading::Name(Part::Person, _)
                    if first_name.is_some_and(|name| name < col)
                        && above.last().is_some_and(|row| !text_at(row, col).is_empty()) =>
                {
                    Heading::Unknown
                }
                heading => heading,
            };
            let is_vague = matches!(heading, Heading::Unknown | Heading::Name(_, Claim::Loose));
            if !is_vague && namesake(text) == Namesake::No && !is_data(text) {
                sure.push(col);
            }
            headings.push(heading);
        }
        Self { row, headings, sure, above, below: &below[..below.len().min(SAMPLE_ROWS)] }
    }

    fn is_sure(&self, col: usize) -> bool {
        self.sure.binary_search(&col).is_ok()
    }

    /// Whether it has a name's heading and another, both sure.
    fn is_plainly_header(&self) -> bool {
        self.sure.len() > 1 && self.name_column().is_some_and(|col| self.is_sure(col))
    }

    /// The column whose heading most surely says that it has names.
    fn name_column(&self) -> Option<usize> {
        let names = self.headings.iter().positions(|heading| heading.is_name());
        names.min_by_key(|&col| !self.is_sure(col))
    }

    fn values(&self, col: usize) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.below.iter().map(move |row| text_at(row, col)).filter(|text| !text.is_empty())
    }

    /// The greater, the more it is like a header.
    fn rank(&self) -> (bool, usize, usize) {
        let names = self.headings.iter().filter(|heading| heading.is_name()).count();
        (names > 0, names.max(self.sure.len()), self.row.filled().count())
    }

    /// Whether a better header follows before any pupil does, as after `Students,26`.
    fn is_outranked(&self, later: &[Self]) -> bool {
        let rank = self.rank();
        let Some(col) = self.name_column() else {
            return later.iter().any(|next| next.is_plainly_header() || next.heads_whole_names());
        };
        let mut before_pupils =
            later.iter().take_while(|next| !is_plain_name(text_at(next.row, col)));
        before_pupils.any(|next| next.is_plainly_header() && next.rank() > rank)
    }

    /// Whether it is a sure heading, over names of several words that it cannot be one of.
    fn heads_whole_names(&self) -> bool {
        self.name_column()
            .is_some_and(|col| self.is_sure(col) && mostly(self.values(col), has_several_words))
    }

    fn heads_data(&self) -> bool {
        !self.words_over_data().is_empty()
    }

    /// Its cells that are words over a column of numbers, addresses or levels. A word that another
    /// row has there too, as two pupils may both have `ill`, is a value itself.
    fn words_over_data(&self) -> Vec<&'a str> {
        let is_value =
            |text: &str| (is_data(text) && !may_be_name(text)) || exact_level(text).is_some();
        let is_repeat = |row: &Row| row.line.text == self.row.line.text;
        let table = self.below.iter().filter(|row| !is_lone(row)).collect_vec();
        let is_over_data = |&(col, token): &(usize, &Token)| {
            let values = table.iter().map(|row| text_at(row, col)).filter(|text| !text.is_empty());
            let recurs =
                || table.iter().any(|row| text_at(row, col) == token.text && !is_repeat(row));
            !token.is_empty() && !is_value(&token.text) && mostly(values, is_value) && !recurs()
        };
        let tokens = self.row.tokens.iter().enumerate().filter(is_over_data);
        tokens.map(|(_, token)| token.text.as_str()).collect()
    }

    /// Whether a cell is a level. In `Name,Medium` over `Ann,English`, it is a heading.
    fn has_exact_level(&self) -> bool {
        let heads_names = self.name_column().is_some_and(|col| self.is_sure(col));
        let is_over_other_words = |col: usize| {
            let mut values = self.values(col).peekable();
            values.peek().is_some() && values.all(|text| level_by_name(text).is_none())
        };
        let mut levels = self.row.tokens.iter().positions(|cell| exact_level(&cell.text).is_some());
        levels.any(|col| !(heads_names && is_over_other_words(col)))
    }

    /// Whether a cell over a column of levels is one of them, or one of ours, with a slip in it; or in a
    /// row with no sure heading, a rarer word for a level, such as `simple`.
    fn has_loose_level(&self) -> bool {
        let is_level = |text: &str| exact_level(text).is_some();
        self.row.tokens.iter().enumerate().any(|(col, token)| {
            let levels = self.values(col).chain(Level::MADE.map(Level::name));
            let is_rare_word = || self.sure.is_empty() && level_by_name(&token.text).is_some();
            !self.is_sure(col)
                && mostly(self.values(col), is_level)
                && (is_misspelling_of(&token.text, levels) || is_rare_word())
        })
    }

    fn verdict(&self) -> Verdict {
        let has_level = self.has_exact_level() || self.has_loose_level();
        // A header may have numbers for its tasks, but not before its names.
        let is_numbered = self.row.filled().next().is_some_and(|token| token.number().is_some());
        if has_address(self.row) || ((has_level || is_numbered) && !self.is_plainly_header()) {
            return Verdict::NoHeader;
        }
        match self.name_column() {
            Some(col) if is_lone(self.row) => self.of_lone_cell(col),
            Some(col) => self.of_wide_row(col),
            None if self.heads_unnamed_columns() => self.of_unknown_headings(),
            None => Verdict::NoHeader,
        }
    }

    /// Whether it has headings, though none that we know for the names.
    fn heads_unnamed_columns(&self) -> bool {
        if is_lone(self.row)
            || !self.is_as_wide_as_table()
            || self.pupils_above(|row| !is_lone(row)) > 0
        {
            return false;
        }
        let has_data = self.row.filled().any(|token| is_data(&token.text));
        let is_all_headings = self.sure.len() == self.row.filled().count();
        is_all_headings || (self.heads_data() && (!self.sure.is_empty() || !has_data))
    }

    /// `Ann,absent` over `Bob,12` has a word over numbers, as `Nome,Voto` has.
    fn of_unknown_headings(&self) -> Verdict {
        let sure = self.sure.iter().map(|&col| text_at(self.row, col));
        let may_be_pupil = sure.chain(self.words_over_data()).all(may_replace_score);
        let name = self.row.tokens.iter().position(|token| is_plain_name(&token.text));
        name.filter(|_| may_be_pupil).map_or(Verdict::Header, Verdict::Either)
    }

    fn is_as_wide_as_table(&self) -> bool {
        let width = self.row.filled().count();
        mostly(self.below, |row| (2..=width).contains(&row.filled().count()))
    }

    /// How many of the rows just above have a name, and the shape of a pupil's row.
    fn pupils_above(&self, has_shape: impl Fn(&Row) -> bool) -> usize {
        let mut count = 0;
        let mut next_line = self.row.line.number;
        for row in self.above.iter().rev() {
            if row.line.number + 1 < next_line {
                break;
            }
            next_line = row.line.number;
            if has_shape(row) && row.filled().any(|token| is_plain_name(&token.text)) {
                count += 1;
            }
        }
        count
    }

    fn of_wide_row(&self, col: usize) -> Verdict {
        let names = self.headings.iter().filter(|heading| heading.is_name()).count();
        if self.heads_data() || self.is_plainly_header() || (names > 1 && self.is_sure(col)) {
            return Verdict::Header;
        }
        let is_like_this = |row: &Row| !is_lone(row) && may_be_name(text_at(row, col));
        let follows_pupils = self.pupils_above(is_like_this) > 0 && !self.heads_whole_names();
        if follows_pupils || self.sure.is_empty() {
            return Verdict::NoHeader;
        }
        // `Student,Lee` over `Ann,Smith`: the other column may be the rest of each name.
        let halves_a_name = |other: usize| {
            self.headings.get(other) == Some(&Heading::Unknown)
                && may_be_name(text_at(self.row, other))
                && mostly(self.values(other), |text| may_be_name(text) && is_capitalised(text))
        };
        // Nobody's first name is Name, and `Name,Hobby` is a common header.
        let is_nobodys = col == 0
            && self.is_sure(col)
            && !matches!(self.headings[col], Heading::Name(Part::Person, _));
        let has_other_half =
            halves_a_name(col + 1) || col.checked_sub(1).is_some_and(halves_a_name);
        if !is_nobodys && has_other_half && !mostly(self.values(col), has_several_words) {
            return Verdict::Either(col);
        }
        Verdict::Header
    }

    fn of_lone_cell(&self, col: usize) -> Verdict {
        let text = text_at(self.row, col);
        let Heading::Name(part, claim) = self.headings[col] else { return Verdict::NoHeader };
        let is_spelt_as_name =
            text.split_whitespace().all(is_capitalised) || !text.contains(char::is_uppercase);
        let is_last = self.values(col).next().is_none();
        if (claim == Claim::Loose && is_spelt_as_name) || (is_last && !self.above.is_empty()) {
            return Verdict::NoHeader;
        }
        let stands_out = if has_several_words(text) {
            namesake(text) == Namesake::No
        } else {
            text.ends_with(':') || mostly(self.values(col), has_several_words)
        };
        match (namesake(text), self.pupils_above(|row| may_be_name(text_at(row, col)))) {
            (Namesake::No, 0) => Verdict::Header,
            (Namesake::No, 1..=NAME_LIKE_TITLE_ROWS) | (Namesake::Exactly, 0) if stands_out => {
                Verdict::Header
            }
            (Namesake::No, 1) if part != Part::Person => Verdict::Either(col),
            (Namesake::Exactly, 0) if !is_last => Verdict::Either(col),
            _ => Verdict::NoHeader,
        }
    }
}
