//! PDFs as viewers and tablets leave them, on a page of 100 by 100 points.

use std::fmt::Write;

use super::{assert_refused, decoded};

const FONTS: &str = "/Helv << /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>
    /Ding << /Subtype /Type1 /BaseFont /ZapfDingbats >>
    /Other << /Subtype /TrueType /BaseFont /Calibri /Encoding /WinAnsiEncoding >>
    /Odd << /Subtype /Type1 /BaseFont /Helvetica /Encoding << /Differences [88 /uni2717] >> >>
    /Wide << /Subtype /Type0 /BaseFont /Emoji /Encoding /Identity-H
        /DescendantFonts [<< /Subtype /CIDFontType2 >>] >>
    /Kanji << /Subtype /Type0 /BaseFont /Mincho /Encoding /90ms-RKSJ-H
        /DescendantFonts [<< /Subtype /CIDFontType2 >>] >>";
/// The box in which every mark lies.
const BOX: &str = "/Rect [20 60 40 80]";
const GREY_PICTURE: &str = "/Subtype /Image /ColorSpace /DeviceGray /BitsPerComponent 8";

fn stream(entries: &str, data: &str) -> String {
    format!("<< {entries} /Length {} >>\nstream\n{data}\nendstream", data.len())
}

fn page(annotations: &str) -> String {
    format!(
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 100 100] /Contents 4 0 R
        /Resources << /Font << {FONTS} >> /XObject << /Extra 5 0 R >> >> /Annots [{annotations}] >>"
    )
}

/// Adds objects to a file, with their table and an end marker.
fn append(file: &mut String, objects: &[(usize, String)]) {
    let previous = file.rfind("\nxref").map(|place| format!("/Prev {}", place + 1));
    let mut table = String::from("xref\n");
    for (number, object) in objects {
        write!(table, "{number} 1\n{:010} 00000 n \n", file.len()).unwrap();
        write!(file, "{number} 0 obj\n{object}\nendobj\n").unwrap();
    }
    let trailer = format!("<< /Size 6 /Root 1 0 R {} >>", previous.unwrap_or_default());
    *file += &format!("{table}trailer\n{trailer}\nstartxref\n{}\n%%EOF\n", file.len());
}

/// `extra` is object 5.
fn pdf(contents: &str, annotations: &str, extra: &str) -> String {
    let mut file = String::from("%PDF-1.7\n");
    let objects = [
        (1, "<< /Type /Catalog /Pages 2 0 R >>".to_owned()),
        (2, "<< /Type /Pages /Count 1 /Kids [3 0 R] >>".to_owned()),
        (3, page(annotations)),
        (4, stream("", contents)),
        (5, extra.to_owned()),
    ];
    append(&mut file, &objects);
    file
}

/// A page with one annotation, whose appearance can be object 5.
fn annotated(entries: &str, appearance: &str) -> String {
    pdf("", &format!("<< {BOX} {entries} >>"), &stream("/BBox [0 0 20 20]", appearance))
}

fn typed(text: &str) -> String {
    pdf(&format!("BT 24 65 Td {text} Tj ET"), "", "null")
}

/// The share of the box that is dark. The rest of the page must be white.
#[track_caller]
fn ink(file: &str) -> f64 {
    let picture = decoded(file.as_bytes(), 0).unwrap_or_else(|error| panic!("{error}: {file}"));
    let mut dark = 0;
    for (x, y, _) in picture.enumerate_pixels().filter(|(.., pixel)| pixel[0] < 128) {
        assert!((60..120).contains(&x) && (60..120).contains(&y), "ink at {x}, {y}: {file}");
        dark += 1;
    }
    f64::from(dark) / 3600.0
}

#[test]
fn text_in_a_font_that_is_not_embedded_shows() {
    for text in ["/Helv 14 Tf (X\\r)", "/Ding 14 Tf (8)", "/Other 14 Tf (\\327)", "/No 14 Tf (X)"] {
        assert!(ink(&typed(text)) > 0.02, "{text}");
    }
}

#[test]
fn text_that_cannot_be_drawn_is_refused_unless_it_is_unseen() {
    for text in ["/Odd 9 Tf (X)", "/Wide 9 Tf <2717>", "/Kanji 9 Tf <817e>", "/No 9 Tf <d7>"] {
        assert_refused(typed(text).as_bytes(), "a font that is not in the file");
        assert_eq!(ink(&typed(&format!("3 Tr {text}"))), 0.0);
    }
    let white =
        stream(&format!("{GREY_PICTURE} /Width 1 /Height 1 /Filter /ASCIIHexDecode"), "ff>");
    let beneath = "BT 24 65 Td /Odd 9 Tf (X) Tj ET 100 0 0 100 0 0 cm /Extra Do";
    assert_eq!(ink(&pdf(beneath, "", &white)), 0.0);
}

#[test]
fn an_appearance_is_drawn() {
    for kind in ["Ink", "FreeText", "Square", "Circle", "Highlight", "Stamp", "Widget"] {
        let file = annotated(&format!("/Subtype /{kind} /AP << /N 5 0 R >>"), "0 0 20 10 re f");
        assert_eq!(ink(&file), 0.5, "{kind}");
    }
    let ticked = "/Subtype /Widget /AS /Yes /AP << /N << /Yes 5 0 R >> >>";
    assert_eq!(ink(&annotated(ticked, "0 0 20 10 re f")), 0.5);
}

#[test]
fn a_mark_without_an_appearance_is_drawn() {
    for (entries, share) in [
        ("/Subtype /Square /IC [0 0 1]", 1.0),
        ("/Subtype /Square /C [1 0 0] /BS << /W 2 >>", 0.36),
        ("/Subtype /Circle /IC [0] /Border [0 0 0]", 0.785),
        ("/Subtype /Ink /InkList [[25 65 35 65] [25 75 35 75]] /BS << /W 2 >>", 0.115),
        ("/Subtype /Line /L [25 65 35 65] /BS << /W 2 >>", 0.058),
        ("/Subtype /Polygon /Vertices [20 60 40 60 40 80] /IC [0] /C []", 0.5),
        ("/Subtype /Highlight /C [1 1 0] /QuadPoints [20 80 40 80 20 60 40 60]", 1.0),
        ("/Subtype /Highlight /C [1 1 0] /QuadPoints [20 60 40 60 40 80 20 80]", 1.0),
        ("/Subtype /FreeText /Contents <feff0058> /DA (/Helv 14 Tf)", 0.07),
        ("/Subtype /Widget /FT /Tx /V (X) /DA (/Helv 0 Tf)", 0.09),
        ("/Subtype /Widget /Parent << /FT /Tx /V (X) /Q 1 /DA (/Helv 14 Tf) >>", 0.07),
        ("/Subtype /Widget /FT /Tx /V (X) /DA (/Helv 14 Tf) /AP << /N 5 0 R >>", 0.07),
    ] {
        let drawn = ink(&annotated(entries, "/Tx BMC EMC"));
        assert!((drawn - share).abs() < 0.02, "{entries} covers {drawn}");
    }
}

#[test]
fn a_mark_that_cannot_be_drawn_is_refused() {
    for entries in [
        "/Subtype /Stamp /Name /Approved",
        "/Subtype /Stamp /AP << /N 9 0 R >>",
        "/Subtype /Ink",
        "/Subtype /FreeText /Contents (X\\nX)",
        "/Subtype /FreeText /Contents <feff2717>",
        "/Subtype /Widget /FT /Btn /V /Yes",
        "/Subtype /Widget /FT /Btn /AS /Yes /AP << /N << /Off 5 0 R >> >>",
    ] {
        assert_refused(annotated(entries, "").as_bytes(), "a comment or a form field");
    }
}

#[test]
fn what_leaves_no_mark_is_passed() {
    for entries in [
        "/Subtype /Link",
        "/Subtype /Popup",
        "/Subtype /Text /Contents (Well done)",
        "/Subtype /Stamp /F 2",
        "/Subtype /Ink /F 32 /AP << /N 5 0 R >>",
        "/Subtype /FreeText /Contents ()",
        "/Subtype /Widget /FT /Tx /V ( )",
        "/Subtype /Widget /FT /Sig",
        "/Subtype /Widget /FT /Btn /AS /Off /AP << /N << /Yes 5 0 R >> >>",
    ] {
        assert_eq!(ink(&annotated(entries, "0 0 20 10 re f")), 0.0, "{entries}");
    }
}

#[test]
fn a_mark_after_a_deleted_one_is_not_lost() {
    for gap in ["null", "9 0 R"] {
        let square = format!("{gap} << {BOX} /Subtype /Square /IC [0] /Border [0 0 0] >>");
        assert_eq!(ink(&pdf("", &square, "null")), 1.0);
        let stamp = format!("{gap} << {BOX} /Subtype /Stamp /AP << /N 5 0 R >> >>");
        let file = pdf("", &stamp, &stream("/BBox [0 0 20 20]", "0 0 20 10 re f"));
        assert_refused(file.as_bytes(), "a comment or a form field");
    }
}

#[test]
fn a_picture_or_a_part_that_cannot_be_drawn_is_refused() {
    let picture = |entries: &str, data| stream(&format!("{GREY_PICTURE} {entries}"), data);
    for (extra, cause) in [
        (picture("/Width 2 /Height 2 /Filter /DCTDecode", "none"), "cannot be decoded"),
        (picture("/Width 2 /Height 2 /Filter /JPXDecode", "none"), "cannot be decoded"),
        (picture("/Width 2 /Height 4", "half"), "cannot be decoded"),
        (picture("/Width 9000 /Height 8000", "none"), "past the limit of 64 megapixels"),
        (stream("/Subtype /Form", "0 0 20 10 re f"), "damaged or missing"),
        ("null".to_owned(), "damaged or missing"),
    ] {
        assert_refused(pdf("90 0 0 90 0 0 cm /Extra Do", "", &extra).as_bytes(), cause);
    }
    let blank = pdf("", "", "null");
    assert_refused(blank.replace("/Contents 4", "/Contents 9").as_bytes(), "damaged or missing");
    assert_refused(blank.replace("/Count 1", "/Count 2").as_bytes(), "the PDF is damaged");
}

#[test]
fn an_update_is_read_whole_or_not_at_all() {
    let blank = pdf("", "", "null");
    let mut file = blank.clone();
    append(
        &mut file,
        &[(3, page(&format!("<< {BOX} /Subtype /Square /IC [0] /Border [0 0 0] >>")))],
    );
    for trailing in ["", "\0\0\0\0", "\r\n<html>1 object sent</html>\n", "0\r\n\r\n"] {
        assert_eq!(ink(&format!("{file}{trailing}")), 1.0);
    }
    let first_object = blank.find("endobj").unwrap();
    for length in (first_object..blank.len() - 1).chain(blank.len() + 1..file.len() - 1) {
        assert_refused(&file.as_bytes()[..length], "cut short");
    }
}
