//! A table of text and numbers, as CSV or as a workbook.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use crate::error::{Error, Result, message};

/// Without it, spreadsheets do not read a CSV file as UTF-8.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A cell holds 32,767 units of UTF-16, and a character may take two.
const MOST_CHARACTERS_IN_A_CELL: usize = 16_000;
/// Every workbook says that it was made in this year, the first that a ZIP file can state, so that
/// the same table gives the same bytes.
const YEAR_OF_MAKING: u16 = 1980;

/// What stands in one cell.
pub(crate) enum Field {
    Empty,
    Text(String),
    Count(usize),
    /// From 0 to 1.
    Share(f64),
}

pub(crate) struct Column {
    pub heading: String,
    /// In characters.
    pub width: u8,
}

pub(crate) struct DataTable {
    /// The name of a workbook's sheet.
    pub name: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Field>>,
}

impl DataTable {
    pub fn csv(&self, separator: u8, decimal_point: &str) -> String {
        let headings = self.columns.iter().map(|column| &column.heading);
        let mut text = BYTE_ORDER_MARK.to_owned() + &csv_line(headings, separator);
        for row in &self.rows {
            let fields = row.iter().map(|field| match field {
                Field::Empty => String::new(),
                Field::Text(text) => text.clone(),
                Field::Count(count) => count.to_string(),
                Field::Share(share) => share.to_string().replace('.', decimal_point),
            });
            text += &csv_line(fields, separator);
        }
        text
    }

    /// An xlsx file. No text in it is a formula, whatever it looks like.
    pub fn workbook(&self) -> Result<Vec<u8>> {
        self.write_workbook().map_err(|error| {
            Error::input(message!("error-workbook-not-written", reason = error.to_string()))
        })
    }

    fn write_workbook(&self) -> std::result::Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let made = ExcelDateTime::from_ymd(YEAR_OF_MAKING, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&made));
        let sheet = workbook.add_worksheet().set_name(&self.name)?;
        let bold = Format::new().set_bold();
        // This format keeps a text from becoming a formula or a date when it is edited.
        let as_text = Format::new().set_quote_prefix();
        let as_percent = Format::new().set_num_format("0%");

        let mut last_col = 0;
        for (col, column) in (0..).zip(&self.columns) {
            sheet.write_string_with_format(0, col, &column.heading, &bold)?;
            sheet.set_column_width(col, column.width)?;
            last_col = col;
        }
        let mut last_row = 0;
        for (row, fields) in (1..).zip(&self.rows) {
            for (col, field) in (0..).zip(fields) {
                match field {
                    Field::Empty => continue,
                    Field::Text(text) => {
                        let text: String = text.chars().take(MOST_CHARACTERS_IN_A_CELL).collect();
                        sheet.write_string_with_format(row, col, text, &as_text)?
                    }
                    Field::Count(count) => sheet.write_number(row, col, *count as f64)?,
                    Field::Share(share) => {
                        sheet.write_number_with_format(row, col, *share, &as_percent)?
                    }
                };
            }
            last_row = row;
        }
        sheet.set_freeze_panes(1, 0)?.autofilter(0, 0, last_row, last_col)?;
        workbook.save_to_buffer()
    }
}

/// One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe.
pub(crate) fn csv_line(fields: impl IntoIterator<Item: AsRef<str>>, separator: u8) -> String {
    /// A writer is made for each line, so it gets a buffer the size of a line.
    const BUFFER_BYTES: usize = 512;
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(BUFFER_BYTES)
        .from_writer(Vec::new());
    let fields = fields.into_iter().map(|field| without_formula(field.as_ref()));
    writer.write_record(fields).expect("writing to memory cannot fail");
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn without_formula(field: &str) -> String {
    if field.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{field}")
    } else {
        field.to_owned()
    }
}
