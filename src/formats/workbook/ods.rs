//! How the sheets of an ods file look.

use std::collections::HashMap;
use std::ops::Range;

use super::colour::Colour;
use super::sheet::{Area, BLANK_MARGIN, Looks};
use super::size::Room;
use super::xml::{Parts, Tag, tags};
use crate::error::Result;

/// The fills of the columns past this one are not read. A row may have thousands of blank cells,
/// and each would have to be looked up.
const MOST_PAINTED_COLUMNS: usize = 256;

/// The fill of each cell style, by its name.
type Fills = HashMap<String, Option<Colour>>;

/// The looks of each sheet, by its name.
pub fn looks(parts: &mut Parts, room: &mut Room) -> Result<HashMap<String, Looks>> {
    let content = parts.read("content.xml")?;
    let mut fills = Fills::new();
    add_styles(&parts.read("styles.xml")?, &mut fills);
    add_styles(&content, &mut fills);
    let mut sheets: Vec<Walk> = Vec::new();
    for tag in tags(&content) {
        match (tag.name(), sheets.last_mut()) {
            ("table", _) => {
                let name = tag.attribute("name").unwrap_or_default();
                sheets.push(Walk { name, ..Walk::default() });
            }
            ("table-column", Some(walk)) => walk.add_columns(&tag, &fills),
            ("table-row", Some(walk)) => walk.add_rows(&tag, &fills),
            ("table-cell" | "covered-table-cell", Some(walk)) => {
                walk.add_cells(&tag, &fills, room)?;
            }
            _ => {}
        }
    }
    let settings = parts.read("settings.xml")?;
    let stated =
        tags(&settings).find(|tag| tag.attribute("name").as_deref() == Some("ActiveTable"));
    let open = stated.map(|tag| tag.text).or_else(|| Some(sheets.first()?.name.clone()));
    let named = |Walk { name, looks, .. }| {
        let is_open = open.as_ref() == Some(&name);
        (name, Looks { is_open, ..looks })
    };
    Ok(sheets.into_iter().map(named).collect())
}

fn add_styles(part: &[u8], fills: &mut Fills) {
    let mut style = String::new();
    for tag in tags(part).take_while(|tag| tag.name() != "body") {
        if tag.name() == "style" {
            style = tag.attribute("name").unwrap_or_default();
            if let Some(inherited) = fill_named(&tag, "parent-style-name", fills) {
                fills.insert(style.clone(), inherited);
            }
        } else if tag.name() == "table-cell-properties"
            && let Some(hex) = tag.attribute("background-color")
        {
            fills.insert(style.clone(), Colour::from_hex(&hex).filter(|fill| !fill.is_white()));
        }
    }
}

/// The fill, if any, of the style that an attribute names. `None` if there is no such attribute.
fn fill_named(tag: &Tag, attribute: &str, fills: &Fills) -> Option<Option<Colour>> {
    Some(fills.get(&tag.attribute(attribute)?).copied().flatten())
}

/// The rows or columns from `start` that a tag stands for.
fn span(start: usize, tag: &Tag, attribute: &str) -> Range<usize> {
    start..start.saturating_add(tag.number(attribute).unwrap_or(1))
}

fn is_hidden(tag: &Tag) -> bool {
    matches!(tag.attribute("visibility").as_deref(), Some("collapse" | "filter"))
}

/// One sheet, as far as its tags have been read.
#[derive(Default)]
struct Walk {
    name: String,
    looks: Looks,
    columns_so_far: usize,
    /// The fill of a cell that names no style, in each column.
    column_fills: Vec<Option<Colour>>,
    /// The rows that the last row tag stands for, and the fill that it names.
    rows: Range<usize>,
    row_fill: Option<Option<Colour>>,
    next_col: usize,
}

impl Walk {
    fn add_columns(&mut self, tag: &Tag, fills: &Fills) {
        let cols = span(self.columns_so_far, tag, "number-columns-repeated");
        self.columns_so_far = cols.end;
        // A fill of more columns than a board has is the sheet's background.
        let fill = fill_named(tag, "default-cell-style-name", fills).flatten();
        if fill.is_some() && cols.len() <= BLANK_MARGIN && cols.end <= MOST_PAINTED_COLUMNS {
            self.column_fills.resize(cols.start, None);
            self.column_fills.resize(cols.end, fill);
        }
        if is_hidden(tag) {
            self.looks.hidden_cols.push(cols);
        }
    }

    fn add_rows(&mut self, tag: &Tag, fills: &Fills) {
        self.rows = span(self.rows.end, tag, "number-rows-repeated");
        self.row_fill = fill_named(tag, "default-cell-style-name", fills);
        self.next_col = 0;
        if is_hidden(tag) {
            self.looks.hidden_rows.push(self.rows.clone());
        }
    }

    fn add_cells(&mut self, tag: &Tag, fills: &Fills, room: &mut Room) -> Result<()> {
        let cols = span(self.next_col, tag, "number-columns-repeated");
        self.next_col = cols.end;
        let merged = Area {
            rows: span(self.rows.start, tag, "number-rows-spanned"),
            cols: span(cols.start, tag, "number-columns-spanned"),
        };
        if merged.size() > 1 {
            self.looks.merged.push(merged);
        }
        let own = fill_named(tag, "style-name", fills).or(self.row_fill);
        let painted = match own {
            _ if self.rows.len() > BLANK_MARGIN => return Ok(()),
            Some(Some(_)) if cols.len() <= BLANK_MARGIN => cols,
            Some(_) => return Ok(()),
            None => cols.start..cols.end.min(self.column_fills.len()),
        };
        for col in painted {
            if let Some(colour) = own.unwrap_or_else(|| self.column_fills[col]) {
                room.take_cells(self.rows.len() as u64)?;
                self.looks.fills.extend(self.rows.clone().map(|row| ((row, col), colour)));
            }
        }
        Ok(())
    }
}
