//! Reads a shot chart.

use super::reader::Reader;
use crate::board::Labels;
use crate::error::{Error, Note, Remedy, Result, excerpt, message};
use crate::formats::grid::{Sought, exact_rectangle, locate, meaning_of_waves, seen_in_chart};
use crate::formats::items::Item;
use crate::formats::table::Row;
use crate::game::{Chart, Seen};
use crate::rules::Rules;

/// A chart with the rules that apply to it, and the labels that it has.
pub(crate) struct ReadChart {
    pub chart: Chart,
    pub rules: Rules,
    pub labels: Labels,
    /// What was set aside, although it could have been part of the chart.
    pub notes: Vec<Note>,
}

impl Reader {
    pub fn chart(&self, item: &Item) -> Result<ReadChart> {
        let (heading, table) = self.table(item)?;
        let rules = self.choice.with(&heading.stated)?;
        let located = locate(table, Sought::Drawing(rules.size))?;
        let waves = meaning_of_waves(&located.rows);
        let rows: Vec<Vec<Seen>> =
            located.rows.iter().map(|row| seen_in_row(row, waves)).collect::<Result<_>>()?;
        let seen = exact_rectangle(&rows, &located.rows, Seen::Open)?;
        if seen.size() != rules.size {
            let found = seen.size().to_string();
            let cause = message!("error-chart-size", found = found, size = rules.size.to_string());
            return Err(Error::input(cause).with_remedies([Remedy::OtherBoard, Remedy::OtherRules]));
        }
        let labels = self.labels_as_drawn(located.labels, &rules, rules.size)?;
        Ok(ReadChart { chart: Chart::of_marks(seen), rules, labels, notes: located.notes })
    }
}

fn seen_in_row(row: &Row, waves: Seen) -> Result<Vec<Seen>> {
    let mut cells = Vec::new();
    for token in &row.tokens {
        let Some(seen) = seen_in_chart(token, waves) else {
            let cause = message!("error-chart-mark", mark = excerpt(&token.text));
            return Err(row.blame(token, Error::input(cause)));
        };
        cells.push(seen);
    }
    Ok(cells)
}
