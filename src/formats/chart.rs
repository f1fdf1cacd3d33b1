//! Reads a shot chart.

use super::drawing::exact_rectangle;
use super::locate::locate;
use super::{Item, Reader, marks};
use crate::board::Labels;
use crate::error::{Error, Result, excerpt, refuse_verbatim};
use crate::game::{Chart, Seen};
use crate::rules::Rules;

impl Reader {
    pub fn chart(&self, item: &Item) -> Result<(Chart, Rules, Labels)> {
        let (stated, table) = self.table(item)?;
        let rules = self.choice.with(&stated)?;
        let located = locate(table, Some(rules.size))?;
        let mut seen = Vec::new();
        for row in &located.rows {
            let unknown = |token: &super::table::Token| {
                let message = format!(
                    "{} is no mark of a shot chart; write . not shot, ~ a miss, x a hit, # a sunk ship",
                    excerpt(&token.text)
                );
                row.blame(token, Error::input(message))
            };
            seen.push(
                row.tokens
                    .iter()
                    .map(|token| marks::of_chart(token).ok_or_else(|| unknown(token)))
                    .collect::<Result<_>>()?,
            );
        }
        let seen = exact_rectangle(&seen, &located.rows, Seen::Open)?;
        if seen.size() != rules.size {
            refuse_verbatim!(
                "the chart is {}, but the board is {}; mend it, or give --size or --rules",
                seen.size(),
                rules.size
            );
        }
        let labels = self.labels_as_drawn(located.labels, &rules, rules.size)?;
        Ok((Chart::of_marks(seen), rules, labels))
    }
}
