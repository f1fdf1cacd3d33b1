//! Whether a row is a pupil. One that is not must differ from the pupils in more than a word.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use super::cells::{
    Field, Heading, exact_level, has_address, has_several_words, is_capitalised, is_data,
    is_formula_error, is_formula_or_markup, is_lone, is_only_signs, is_plain_name, is_sentence,
    mostly, text_at,
};
use super::columns::Columns;
use super::section::{GRADEBOOK_ROWS, Section};
use crate::error::{Error, Result, message};
use crate::formats::table::Row;
use crate::words::{ListWord, Namesake, list_word, list_words, namesake};

/// A gradebook's row of points leaves blank at least this many columns that pupils fill: Canvas has four for ids.
const GRADEBOOK_GAPS: usize = 3;
/// A class such as `5B` or `7AB` has no more letters; `2Pac` is a nickname.
const CLASS_CODE_LETTERS: usize = 2;

/// Why a row is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Title,
    Comment,
    Summary,
    TestPupil,
    Adult,
    Hidden,
    Nameless,
    Repeat,
}

/// For each row, why it is left out; `None` for a pupil.
pub fn sort_out(section: Section, columns: &Columns) -> Result<Vec<Option<Reason>>> {
    let entries = section.rows.iter().map(|row| Entry::of(row, columns)).collect_vec();
    let usual = Usual::among(&entries, section);
    let mut reasons = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let is_hidden =
            section.sheet.is_some_and(|sheet| sheet.hides_row(entry.row.line.number - 1));
        reasons.push(if is_hidden {
            Some(Reason::Hidden)
        } else if entry.name.is_empty() {
            check_nameless(entry.row, columns)?;
            Some(Reason::Nameless)
        } else {
            let is_on_top = index < GRADEBOOK_ROWS && reasons.iter().all(Option::is_some);
            entry.reason(&usual, usual.place_of(index), is_on_top)
        });
    }
    for index in titles_of_groups(&entries) {
        reasons[index].get_or_insert(Reason::Title);
    }
    for index in footer(&entries, &reasons, &usual) {
        reasons[index].get_or_insert(Reason::Summary);
    }
    Ok(reasons)
}

/// The rows such as `Station 1` and `Station 2`, each of which opens a paragraph of names. `Ann 1`
/// and `Ann 2` stand anywhere.
fn titles_of_groups(entries: &[Entry]) -> Vec<usize> {
    let first_pupil = entries.iter().position(Entry::is_plainly_pupil).unwrap_or(0);
    let opens_paragraph = |&index: &usize| {
        let next = entries.get(index + 1);
        is_lone(entries[index].row)
            && (index < first_pupil || follows_gap(entries, index))
            && next.is_some_and(|next| next.is_plainly_pupil() && !follows_gap(entries, index + 1))
    };
    let numbered = entries.iter().positions(Entry::is_word_and_number);
    let alike = numbered.into_group_map_by(|&index| entries[index].first_word());
    let titles =
        alike.into_values().filter(|rows| rows.len() > 1 && rows.iter().all(opens_paragraph));
    titles.flatten().collect()
}

/// The rows of figures that end a list, whatever they are called: those that are unlike its pupils,
/// from a total on, or from a count such as `Boys 12` after a blank line.
fn footer(entries: &[Entry], reasons: &[Option<Reason>], usual: &Usual) -> Range<usize> {
    let is_unlike_pupils = |index: usize| {
        let entry = &entries[index];
        let is_counted =
            entry.is_word_and_number() && !usual.has_digits && !entry.shares_first_word(usual);
        let is_whole_name = has_several_words(&entry.name) && entry.ends_with_capital();
        let is_measure = usual.has_several_words && usual.has_capitals && !is_whole_name;
        reasons[index].is_some()
            || (entry.has_figure() && !entry.is_identified() && (is_counted || is_measure))
    };
    let Some(last_pupil) = (0..entries.len()).rfind(|&index| !is_unlike_pupils(index)) else {
        return 0..0;
    };
    // In a list with a blank line after each pupil, one more sets nothing apart.
    let is_spaced = last_pupil == 0 || follows_gap(entries, last_pupil);
    let opens_footer = |&index: &usize| {
        let is_count = entries[index].is_word_and_number();
        reasons[index] == Some(Reason::Summary)
            || (is_count && follows_gap(entries, index) && !is_spaced)
    };
    (last_pupil + 1..entries.len()).find(opens_footer).unwrap_or(entries.len())..entries.len()
}

fn follows_gap(entries: &[Entry], index: usize) -> bool {
    index > 0 && entries[index].row.line.number > entries[index - 1].row.line.number + 1
}

/// Fails if a row without a name is plainly a pupil's.
fn check_nameless(row: &Row, columns: &Columns) -> Result<()> {
    let is_misplaced = is_lone(row)
        && row.tokens.len() <= columns.names[0]
        && row.filled().all(|token| is_plain_name(&token.text));
    let level = columns.cell(Field::Level, row).and_then(|token| exact_level(&token.text));
    let mut parts = columns.names.iter().map(|&col| text_at(row, col));
    let has_half = parts.any(|text| is_plain_name(text) && !is_formula_error(text));
    if has_address(row) || is_misplaced || has_half || level.is_some() {
        return Err(row.line.blame(None, Error::input(message!("error-row-without-name"))));
    }
    Ok(())
}

/// Where a row stands among those that are plainly pupils.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Above,
    Among,
    Below,
}

/// What most of a table's rows are like.
struct Usual {
    has_header: bool,
    /// Whether the header is in a language whose words for points and totals we know.
    has_known_header: bool,
    has_several_words: bool,
    has_capitals: bool,
    has_addresses: bool,
    /// Whether names are such as `Pupil 7`.
    has_digits: bool,
    /// Whether names are such as `Team Red`.
    has_title_words: bool,
    /// Whether any row's role is not an adult's.
    has_children: bool,
    /// The columns that most pupils fill, but for those such as the level, which any may leave blank.
    filled: Vec<usize>,
    /// The first and the last row that is plainly a pupil.
    plain: Option<(usize, usize)>,
    /// How many names start with each word.
    first_words: HashMap<String, usize>,
}

impl Usual {
    fn among(entries: &[Entry], section: Section) -> Self {
        let named = entries.iter().filter(|entry| !entry.name.is_empty()).collect_vec();
        let mut plain = entries.iter().positions(Entry::is_plainly_pupil).collect_vec();
        if plain.is_empty() {
            plain = entries.iter().positions(Entry::is_spelt_as_name).collect();
        }
        let mut typical = plain.iter().map(|&index| &entries[index]).collect_vec();
        if typical.is_empty() {
            typical.clone_from(&named);
        }
        Self {
            has_header: section.header.is_some(),
            has_known_header: entries.first().is_some_and(|entry| {
                Heading::of(section.heading(entry.columns.names[0])).is_name()
            }),
            has_several_words: mostly(&typical, |entry| has_several_words(&entry.name)),
            has_capitals: mostly(&typical, |entry| !entry.name.starts_with(char::is_lowercase)),
            has_addresses: !mostly(&typical, |entry| !has_address(entry.row)),
            has_digits: plain.len() < 2 && mostly(&named, |entry| is_data(&entry.name)),
            has_title_words: plain.is_empty() && mostly(&named, |entry| entry.has(ListWord::Title)),
            has_children: named.iter().any(|entry| !entry.has_adults_role()),
            filled: columns_filled_by_most(&typical),
            plain: plain.into_iter().minmax().into_option(),
            first_words: named.iter().map(|entry| entry.first_word().to_owned()).counts(),
        }
    }

    fn place_of(&self, index: usize) -> Place {
        match self.plain {
            Some((first, _)) if index < first => Place::Above,
            Some((_, last)) if index > last => Place::Below,
            _ => Place::Among,
        }
    }
}

fn columns_filled_by_most(entries: &[&Entry]) -> Vec<usize> {
    let optional = [Field::Level, Field::Size, Field::LargePrint]
        .map(|field| entries.first().and_then(|entry| entry.columns.index_of(field)));
    let filled = entries
        .iter()
        .flat_map(|entry| entry.row.tokens.iter().positions(|token| !token.is_empty()));
    let counted = filled.filter(|&col| !optional.contains(&Some(col))).sorted().dedup_with_count();
    counted.filter(|&(count, _)| 2 * count > entries.len()).map(|(_, col)| col).collect()
}

/// A row, and what stands in its place for a name.
struct Entry<'a> {
    row: &'a Row,
    columns: &'a Columns,
    name: String,
    /// The words of the name, but for such as `of` and `the`.
    words: Vec<ListWord>,
}

impl<'a> Entry<'a> {
    fn of(row: &'a Row, columns: &'a Columns) -> Self {
        let is_broken = columns.names.iter().any(|&col| is_formula_error(text_at(row, col)));
        let name = if is_broken { String::new() } else { columns.name(row) };
        let mut words = list_words(&name);
        words.retain(|&word| word != ListWord::Filler);
        Self { row, columns, name, words }
    }

    fn has(&self, word: ListWord) -> bool {
        self.words.contains(&word)
    }

    fn is_word_and_number(&self) -> bool {
        matches!(self.words[..], [_, ListWord::Number])
    }

    fn first_word(&self) -> &str {
        self.name.split(' ').next().unwrap_or_default()
    }

    fn has_adults_role(&self) -> bool {
        let role = self.columns.cell(Field::Role, self.row);
        role.is_some_and(|role| list_words(&role.text).contains(&ListWord::Adult))
    }

    fn is_plainly_pupil(&self) -> bool {
        !self.name.is_empty() && (is_plain_name(&self.name) || self.is_identified())
    }

    /// As `Julia Parent` is, though one of its words is in our lists.
    fn is_spelt_as_name(&self) -> bool {
        self.has(ListWord::Unknown)
            && !is_data(&self.name)
            && self.name.split(' ').all(is_capitalised)
    }

    /// Whether it leaves blank at least so many of the columns that pupils fill.
    fn has_gaps(&self, count: usize, usual: &Usual) -> bool {
        let gaps = usual.filled.iter().filter(|&&col| text_at(self.row, col).is_empty());
        gaps.take(count).count() == count
    }

    fn has_figure(&self) -> bool {
        self.row.filled().any(|token| is_data(&token.text))
    }

    /// Whether it has an address, or an id before its name, as no title or total has.
    fn is_identified(&self) -> bool {
        let mut before_name = self.row.tokens.iter().take(self.columns.names[0]);
        // A remark may have an address among its words.
        let is_remark = is_lone(self.row) && !self.name.contains('@');
        (has_address(self.row) && !is_remark) || before_name.any(|token| token.number().is_some())
    }

    /// How many of its words are from our lists, and are nobody's name.
    fn known_words(&self) -> usize {
        let is_known = |word: &&ListWord| !matches!(word, ListWord::Unknown | ListWord::Number);
        let namesakes = self.name.split(' ').filter(|word| namesake(word) != Namesake::No).count();
        self.words.iter().filter(is_known).count().saturating_sub(namesakes)
    }

    /// As `Ann 1` and `Ann 2` do.
    fn shares_first_word(&self, usual: &Usual) -> bool {
        usual.first_words.get(self.first_word()).is_some_and(|&count| count > 1)
    }

    /// `is_on_top` says that it is just under the header, before any pupil.
    fn reason(&self, usual: &Usual, place: Place, is_on_top: bool) -> Option<Reason> {
        if self.is_test_pupil() {
            Some(Reason::TestPupil)
        } else if self.has_adults_role() && usual.has_children {
            Some(Reason::Adult)
        } else if self.is_identified() || is_formula_or_markup(&self.name) {
            None
        } else if self.is_the_teacher(usual, place) {
            Some(Reason::Adult)
        } else if self.is_summary(usual, place) || (is_on_top && self.heads_marks(usual)) {
            Some(Reason::Summary)
        } else {
            self.is_title(usual, place).then_some(Reason::Title)
        }
    }

    /// Whether it is the one such as `Mrs Smith`, on a line of its own above or below the class.
    fn is_the_teacher(&self, usual: &Usual, place: Place) -> bool {
        self.words.first() == Some(&ListWord::Honorific)
            && place != Place::Among
            && is_lone(self.row)
            && !self.shares_first_word(usual)
    }

    fn is_test_pupil(&self) -> bool {
        let in_other_order = self.name.rsplit(' ').join(" ");
        [&self.name, &in_other_order]
            .iter()
            .any(|name| list_word(name) == Some(ListWord::TestPupil))
    }

    /// Whether it has the shape of a gradebook's row of dates or points, in whatever language:
    /// figures, but no ids, or no address and half a name.
    fn heads_marks(&self, usual: &Usual) -> bool {
        let has_half_a_name =
            self.columns.names.iter().any(|&col| text_at(self.row, col).is_empty());
        usual.has_header
            && !self.may_be_new_pupil(usual)
            && self.has_figure()
            && !is_lone(self.row)
            && (self.has_gaps(GRADEBOOK_GAPS, usual) || (usual.has_addresses && has_half_a_name))
    }

    /// Whether its name is a pupil's, however little else is filled in. One word may be "Points" in
    /// a language that we do not know.
    fn may_be_new_pupil(&self, usual: &Usual) -> bool {
        let has_no_heading_word =
            self.known_words() == 0 || (self.is_spelt_as_name() && !self.has(ListWord::Summary));
        has_no_heading_word
            && (usual.has_digits || !self.has(ListWord::Number) || self.shares_first_word(usual))
            && (self.ends_with_capital() || !usual.has_capitals)
            && (has_several_words(&self.name) || usual.has_known_header)
    }

    /// As a name does, and a phrase does not. Letters that have no case pass too.
    fn ends_with_capital(&self) -> bool {
        !self.name.rsplit(' ').next().unwrap_or_default().starts_with(char::is_lowercase)
    }

    fn is_summary(&self, usual: &Usual, place: Place) -> bool {
        if !self.has(ListWord::Summary) {
            return false;
        }
        let has_gap = self.has_gaps(1, usual);
        let known = self.known_words();
        if known > 0 && self.name.contains(':') {
            true
        } else if self.has(ListWord::Unknown) {
            // "Class average so far", but not "Max Weber".
            known > 1 && has_gap
        } else if self.has(ListWord::Number) {
            // Pupils who have surnames need no number to tell them apart.
            let ends_whole_names = usual.has_several_words && place == Place::Below;
            known > 0 && (ends_whole_names || !self.shares_first_word(usual))
        } else if self.words.len() > 1 {
            // "Points Possible" and "Max points", but not "Max Page".
            let is_in_one_cell = self.columns.names.len() == 1 || has_gap;
            is_in_one_cell
                && (known > 1 || self.words.iter().all(|&word| word == ListWord::Summary))
        } else if has_several_words(&self.name) {
            // "Std dev", but not "Me An", whose letters spell a word by chance.
            usual.has_capitals && !self.ends_with_capital()
        } else if known == 0 || place == Place::Among {
            // Max is more often a boy than a row of full marks.
            self.has_figure() && usual.has_several_words && (has_gap || place != Place::Among)
        } else {
            usual.has_several_words || has_gap || (self.has_figure() && place == Place::Below)
        }
    }

    fn is_title(&self, usual: &Usual, place: Place) -> bool {
        if is_only_signs(&self.name) || (is_sentence(&self.name) && usual.plain.is_some()) {
            return true;
        }
        let is_unlike_table = is_lone(self.row) && self.has_gaps(1, usual);
        if is_data(&self.name) {
            return self.is_title_with_number(usual, place)
                || (is_unlike_table && place != Place::Among);
        }
        let names_a_group =
            [ListWord::Title, ListWord::Pupil, ListWord::Adult].iter().any(|&word| self.has(word));
        match self.known_words() {
            0 => false,
            _ if usual.has_title_words => false,
            _ if names_a_group && usual.has_capitals && self.is_spelt_as_phrase() => true,
            _ if !is_lone(self.row) => {
                place == Place::Above && !usual.has_header && self.is_key_and_value()
            }
            // "Boys" or "Register" among whole names.
            _ if !has_several_words(&self.name) => {
                (names_a_group || self.has(ListWord::Value))
                    && (is_unlike_table || usual.has_several_words)
            }
            1 => is_unlike_table && self.has(ListWord::Title),
            _ => names_a_group,
        }
    }

    /// As "Blue class" and "Mrs Smith's Class" are, and "Ann Lee new pupil" is not.
    fn is_spelt_as_phrase(&self) -> bool {
        let is_small_and_known = |word: &str| {
            word.starts_with(char::is_lowercase)
                && !matches!(list_word(word), None | Some(ListWord::Filler))
        };
        let unknown = self.words.iter().filter(|&&word| word == ListWord::Unknown).count();
        let has_owner = self.name.contains("'s ") || self.name.contains("’s ");
        has_owner || (unknown < 2 && self.name.split(' ').skip(1).any(is_small_and_known))
    }

    /// As `Teacher,Mrs Smith` is.
    fn is_key_and_value(&self) -> bool {
        self.row.filled().collect_tuple().is_some_and(|(key, value)| {
            matches!(list_word(&key.text), Some(ListWord::Adult | ListWord::Title))
                && has_several_words(&value.text)
        })
    }

    fn is_title_with_number(&self, usual: &Usual, place: Place) -> bool {
        if self.has(ListWord::Title) && self.known_words() > 0 {
            return !usual.has_title_words;
        }
        if usual.has_digits {
            return false;
        }
        let starts_with_digit = self.name.starts_with(char::is_numeric);
        let letters = self.name.chars().filter(|c| c.is_alphabetic()).count();
        let is_class_code =
            starts_with_digit && !has_several_words(&self.name) && letters <= CLASS_CODE_LETTERS;
        let figures = self.words.iter().filter(|&&word| word == ListWord::Number).count();
        // "12 March 2026" and "12-Mar-2026", but not "R2D2".
        let is_date = figures > 1 && (starts_with_digit || has_several_words(&self.name));
        let is_date_or_number = is_date || letters == 0;
        let heads_list = place == Place::Above && !usual.has_header;
        let counts_pupils = self.known_words() > 0 && place != Place::Among;
        is_class_code
            || is_date_or_number
            || ((heads_list || counts_pupils) && !self.shares_first_word(usual))
    }
}
