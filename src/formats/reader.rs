//! The user's options, as far as they bear on reading.

use super::bytes::TextLine;
use super::heading::Heading;
use super::table::Table;
use super::{OwnMarks, Wanted};
use crate::board::{Labelling, Labels};
use crate::error::Result;
use crate::rules::{Choice, Rules};

#[derive(Clone, Debug, Default)]
pub(crate) struct Reader {
    pub choice: Choice,
    /// The labels that options ask for.
    pub labels: Labelling,
    /// The labels of the user's language.
    pub usual_labels: Labelling,
    pub marks: OwnMarks,
}

impl Reader {
    /// The labels of a board: its header wins, then the options, the rule file and the language.
    pub fn labels(&self, header: &Labelling, rules: &Rules) -> Result<Labels> {
        header.or(&self.labels).or(&rules.labels).or(&self.usual_labels).on(rules.size)
    }

    /// How drawings under the user's rules are told apart.
    pub fn drawings(&self) -> Result<Wanted> {
        Ok(Wanted::drawings(&self.choice.rules()?))
    }

    /// The heading of some lines, and the others.
    pub(super) fn heading(&self, lines: &[TextLine]) -> Result<(Heading, Vec<TextLine>)> {
        let (mut heading, mut rest) = (Heading::default(), Vec::new());
        for line in lines {
            if !heading.take(line, self.choice.0.rules.as_ref())? {
                rest.push(line.clone());
            }
        }
        Ok((heading, rest))
    }

    /// As [`Reader::heading`], for a spreadsheet.
    pub(super) fn sheet_heading(&self, table: &Table) -> Result<(Heading, Table)> {
        let (heading, rest) =
            self.heading(&table.rows.iter().map(|row| row.line.clone()).collect::<Vec<_>>())?;
        let rows = table
            .rows
            .iter()
            .filter(|row| rest.binary_search_by_key(&row.line.number, |line| line.number).is_ok());
        Ok((heading, Table { rows: rows.cloned().collect(), aligned: true }))
    }
}

impl Wanted {
    pub fn drawings(rules: &Rules) -> Self {
        Self::Drawings { height: rules.size.height(), ships: rules.ship_count() }
    }
}

#[cfg(test)]
impl super::Items<'_> {
    /// The only board of an input.
    pub fn only(mut self) -> Result<super::Item> {
        match (self.next().transpose()?, self.next()) {
            (Some(item), None) => Ok(item),
            _ => crate::error::refuse_verbatim!(
                "there must be exactly one board here, and there are several; keep the one that you mean"
            ),
        }
    }
}
