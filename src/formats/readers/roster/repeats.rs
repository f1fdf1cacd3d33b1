//! Finds the rows of a table that list a pupil again. A name alone shows nothing, as a class may
//! have two Emmas.

use std::collections::{HashMap, HashSet};

use super::cells::{has_several_words, text_at};
use super::columns::Columns;
use crate::formats::table::Row;
use crate::words::{ListWord, list_word};

/// For each row, whether it is a pupil of an earlier one. `names` has the name in each.
pub fn repeats(rows: &[Row], names: &[String], columns: &Columns) -> Vec<bool> {
    let mut owners = HashMap::<&str, HashSet<&str>>::new();
    for (row, name) in rows.iter().zip(names) {
        if let Some(address) = address_in(row) {
            owners.entry(address).or_default().insert(name);
        }
    }
    let mut seen = HashSet::new();
    let mut repeats = Vec::new();
    for (index, (row, name)) in rows.iter().zip(names).enumerate() {
        // An address that others have too, such as the teacher's, tells nobody apart.
        let own_address = address_in(row).filter(|address| owners[address].len() == 1);
        let has_known_address = own_address.is_some_and(|address| !seen.insert(address));
        let continues_last = index > 0
            && names[index - 1] == *name
            && has_several_words(name)
            && differs_only_in_guardian(row, &rows[index - 1], columns);
        repeats.push(has_known_address || continues_last);
    }
    repeats
}

fn address_in(row: &Row) -> Option<&str> {
    row.filled().map(|token| token.text.as_str()).find(|text| text.contains('@'))
}

/// As the rows of an export do that has one for each parent.
fn differs_only_in_guardian(row: &Row, other: &Row, columns: &Columns) -> bool {
    let Some(&first_adult) = columns.adults.first() else { return false };
    let is_adults = |col: usize| columns.adults.binary_search(&col).is_ok();
    // After a parent's name, a plain "Email" or "Relation" is the parent's too.
    let is_about_guardian = |col: usize| {
        let text = text_at(row, col);
        is_adults(col)
            || (col > first_adult
                && (text.contains('@') || list_word(text) == Some(ListWord::Adult)))
    };
    let width = row.tokens.len().max(other.tokens.len());
    let mut differing = (0..width).filter(|&col| text_at(row, col) != text_at(other, col));
    differing.clone().any(is_adults) && differing.all(is_about_guardian)
}
