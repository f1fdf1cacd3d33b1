//! Spreadsheets, as boards and as class lists. A fuzzer cannot make a zip file whose checksums are
//! right, so its bytes become the XML inside one: the sheet, and after a zero byte the styles.

#![no_main]

use std::io::{Cursor, Write};

use seabattle::Settings;
use seabattle::read::{self, Roster};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (path, text) in parts {
        zip.start_file(path, stored).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn link(kind: &str, target: &str) -> String {
    let link = format!(r#"<Relationship Id="a" Type="{RELATIONS}/{kind}" Target="{target}"/>"#);
    format!("<Relationships>{link}</Relationships>")
}

fn xlsx(sheet: &str, styles: &str) -> Vec<u8> {
    let tabs = r#"<sheets><sheet name="S" sheetId="1" r:id="a"/></sheets>"#;
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{RELATIONS}">{tabs}</workbook>"#)),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "sheet.xml")),
        ("xl/sheet.xml", &format!("<worksheet>{sheet}</worksheet>")),
        ("xl/styles.xml", &format!("<styleSheet>{styles}</styleSheet>")),
    ])
}

fn ods(sheet: &str, styles: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="S">{sheet}</table:table>"#);
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<content>{styles}<office:body>{table}</office:body></content>")),
    ])
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (sheet, styles) = text.split_once('\0').unwrap_or((text, ""));
    let settings = Settings::default();
    for file in [xlsx(sheet, styles), ods(sheet, styles)] {
        let as_puzzles = read::puzzles(file[..].into()).map(|board| board.puzzle(&settings).err());
        for error in as_puzzles.chain([Roster::read(file[..].into()).err()]).flatten() {
            assert!(!error.to_string().is_empty());
        }
    }
});
