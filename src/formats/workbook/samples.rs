//! Small spreadsheets, made for tests.

use std::io::{Cursor, Write};

use itertools::Itertools;

use super::sheet::column_letters;

/// The fills that a cell may ask for, in the order of their styles.
const FILLS: [(&str, &str); 5] = [
    ("grey", r#"rgb="FF404040""#),
    ("sky", r#"theme="4" tint="0.8""#),
    ("navy", r#"indexed="18""#),
    ("red", r#"indexed="10""#),
    ("white", r#"theme="0""#),
];

pub fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in parts {
        zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An xlsx file with these named sheets, and the one at `open` in front.
///
/// A sheet has a row to a line and commas between its cells. `x@grey` is a coloured cell, a row
/// that starts with `!` is hidden, and a line such as `=B2:D2` merges a range.
pub fn xlsx(sheets: &[(&str, &str)], open: usize) -> Vec<u8> {
    let mut parts = Vec::new();
    let mut tabs = String::new();
    let mut links = String::new();
    for (index, (name, rows)) in sheets.iter().enumerate() {
        tabs += &format!(r#"<sheet name="{name}" sheetId="{index}" r:id="s{index}"/>"#);
        links += &link(&format!("s{index}"), "worksheet", &format!("worksheets/{index}.xml"));
        parts.push((format!("xl/worksheets/{index}.xml"), worksheet(rows)));
    }
    let workbook = format!(
        r#"<workbook xmlns:r="{RELATIONS}"><bookViews><workbookView activeTab="{open}"/></bookViews>
        <sheets>{tabs}</sheets></workbook>"#
    );
    let root = link("w", "officeDocument", "xl/workbook.xml");
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), workbook),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), styles()),
    ]);
    zipped(&parts)
}

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn link(id: &str, kind: &str, target: &str) -> String {
    format!(r#"<Relationship Id="{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
}

fn styles() -> String {
    let fill = |(_, colour)| {
        format!(
            r#"<fill><patternFill patternType="solid"><fgColor {colour}/></patternFill></fill>"#
        )
    };
    let fills = FILLS.map(fill).concat();
    let styles = (0..=FILLS.len()).map(|fill| format!(r#"<xf fillId="{fill}"/>"#)).join("");
    format!(
        "<styleSheet><fills><fill><patternFill/></fill>{fills}</fills>\
         <cellXfs>{styles}</cellXfs></styleSheet>"
    )
}

fn worksheet(lines: &str) -> String {
    let mut rows = String::new();
    let mut merged = String::new();
    for (line, number) in lines.lines().zip(1..) {
        if let Some(range) = line.strip_prefix('=') {
            merged += &format!(r#"<mergeCell ref="{range}"/>"#);
            continue;
        }
        rows += &format!(r#"<row r="{number}" hidden="{}">"#, line.starts_with('!'));
        for (col, cell) in line.trim_start_matches('!').split(',').enumerate() {
            let (text, fill) = cell.split_once('@').unwrap_or((cell, ""));
            let style = FILLS.iter().position(|(name, _)| *name == fill).map_or(0, |at| at + 1);
            let address = format!("{}{number}", column_letters(col));
            rows += &format!(
                r#"<c r="{address}" s="{style}" t="inlineStr"><is><t>{text}</t></is></c>"#
            );
        }
        rows += "</row>";
    }
    format!("<worksheet><sheetData>{rows}</sheetData><mergeCells>{merged}</mergeCells></worksheet>")
}

/// An ods file with these tables, a cell style `grey`, and the sheet named `open` in front.
pub fn ods(tables: &str, open: &str) -> Vec<u8> {
    let content = format!(
        r##"<office:document-content><office:automatic-styles>
        <style:style style:name="grey" style:family="table-cell">
        <style:table-cell-properties fo:background-color="#404040"/></style:style>
        </office:automatic-styles><office:body><office:spreadsheet>{tables}</office:spreadsheet>
        </office:body></office:document-content>"##
    );
    zipped(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        ("content.xml".into(), content),
        ("settings.xml".into(), format!(r#"<a><item config:name="ActiveTable">{open}</item></a>"#)),
    ])
}
