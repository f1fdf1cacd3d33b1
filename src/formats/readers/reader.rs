//! The user's settings as far as they bear on reading, and the steps that all readers share.

use crate::board::{Labelling, Labels, Scheme, Size};
use crate::error::{Result, refuse};
use crate::formats::exact::JsonBoard;
use crate::formats::grid::OwnMarks;
use crate::formats::items::{Heading, Item, Wanted};
use crate::formats::table::{Table, table_of_lines};
use crate::formats::text::TextLine;
use crate::rules::{Choice, Rules};

#[derive(Clone, Debug, Default)]
pub(crate) struct Reader {
    pub choice: Choice,
    /// The labels that the user asks for.
    pub labels: Labelling,
    /// The labels of the user's language.
    pub usual_labels: Labelling,
    pub marks: OwnMarks,
    /// Whether its drawings are answers to a puzzle.
    pub reads_answers: bool,
}

impl Reader {
    /// The labels of a board: its header wins, then the user, the rule file and the language.
    pub fn labels(&self, header: &Labelling, rules: &Rules) -> Result<Labels> {
        let wished = header.or(&self.labels).or(&rules.labels).or(&self.usual_labels);
        let cols = wished.cols.map(|cols| self.fitted(cols, rules.size.width()));
        let rows = wished.rows.map(|rows| self.fitted(rows, rules.size.height()));
        Labelling { cols, rows }.on(rules.size)
    }

    /// A language's own list of labels serves a board of any size, where a user's must fit it.
    fn fitted(&self, scheme: Scheme, lines: usize) -> Scheme {
        let usual = self.usual_labels.unchecked();
        if matches!(scheme, Scheme::Words(_)) && (scheme == usual.cols || scheme == usual.rows) {
            return Scheme::Words((0..lines).map(|index| scheme.label(index)).collect());
        }
        scheme
    }

    /// As [`Reader::labels`], for a grid of `size`, which may not be the size that the rules ask
    /// for. A header with the wrong number of labels is passed over.
    pub(super) fn labels_as_drawn(
        &self,
        header: Labelling,
        rules: &Rules,
        size: Size,
    ) -> Result<Labels> {
        let fits = |scheme: &Scheme, lines: usize| match scheme {
            Scheme::Words(words) => words.len() == lines,
            _ => true,
        };
        let header = Labelling {
            cols: header.cols.filter(|cols| fits(cols, size.width())),
            rows: header.rows.filter(|rows| fits(rows, size.height())),
        };
        let otherwise = self.labels(&Labelling::default(), rules)?;
        Ok(header.or(&otherwise.wishes()).unchecked())
    }

    /// How drawings under the user's rules are told apart.
    pub fn drawings(&self) -> Result<Wanted> {
        Ok(Wanted::drawings(&self.choice.rules()?))
    }

    /// The heading of some lines, and the lines that are not part of it.
    pub(super) fn heading<'a>(
        &self,
        lines: impl IntoIterator<Item = &'a TextLine>,
    ) -> Result<(Heading, Vec<TextLine>)> {
        let mut heading = Heading::default();
        let mut rest = Vec::new();
        for line in lines {
            if !heading.take(line, self.choice.0.rules.as_ref())? {
                rest.push(line.clone());
            }
        }
        Ok((heading, rest))
    }

    /// An item's heading, and the table that the rest of it is.
    pub(super) fn table(&self, item: &Item) -> Result<(Heading, Table)> {
        match item {
            Item::Json(lines) => JsonBoard::read(lines, |board, stated| {
                Ok((Heading::stating(stated), board.table()?))
            }),
            Item::Sheet(sheet) => {
                let (heading, rest) = self.heading(sheet.lines())?;
                let is_left =
                    |number| rest.binary_search_by_key(&number, |line| line.number).is_ok();
                let rows = sheet.rows.iter().filter(|row| is_left(row.line.number));
                Ok((heading, Table { rows: rows.cloned().collect(), aligned: true }))
            }
            Item::Text(lines) => {
                let (heading, rest) = self.heading(lines)?;
                Ok((heading, table_of_lines(&rest)?))
            }
            Item::Word(_) | Item::Foreign(..) => refuse!("error-code-is-no-grid"),
        }
    }
}
