//! Reads the program's workbooks back.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

/// The rows of the only sheet, which must have no formula.
pub fn rows(file: &[u8]) -> Vec<Vec<Data>> {
    let mut workbook = Xlsx::new(Cursor::new(file)).unwrap();
    let [name] = &workbook.sheet_names()[..] else { panic!("there is not exactly one sheet") };
    assert!(workbook.worksheet_formula(name).unwrap().is_empty());
    workbook.worksheet_range(name).unwrap().rows().map(<[Data]>::to_vec).collect()
}
