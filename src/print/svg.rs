//! One page of the drawing list as SVG, with real text and subsets of its fonts embedded.
//!
//! Many programs ignore an embedded font and set another. So that a line still keeps its width, each
//! word has its own place and its own `textLength`, and the fonts that stand in are no wider than
//! ours, for the programs that ignore that length too.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use quick_xml::escape::escape;

use super::fonts::{Face, Fonts};
use super::geometry::Point;
use super::page::{DASH, DASH_GAP, Ink, Page, Path, Segment, Text, Turn};
use crate::error::Result;

/// A text of up to so many characters is anchored at its middle. A program that ignores embedded
/// fonts sets another, and short labels then stay centred.
const SHORT_LABEL: usize = 2;
/// Every common system has one of these. The plain `sans-serif` of Linux is a tenth wider.
const STAND_IN_FONTS: &str =
    "'Noto Sans',Arial,Helvetica,'Liberation Sans','DejaVu Sans Condensed',sans-serif";

/// Pictures are left out: only the report has them, and it is never an SVG.
pub(crate) fn svg(page: &Page, fonts: &Fonts) -> Result<String> {
    let Page { width, height, .. } = page;
    let mut lines = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.1}mm" height="{height:.1}mm" viewBox="0 0 {width:.1} {height:.1}" stroke-linejoin="round">"#
    )];
    lines.push("<style>".to_owned());
    for (face, characters) in characters_by_face(page) {
        lines.push(font_rules(face, &fonts.subset(face, &characters)?));
    }
    lines.push(format!(r##"</style><rect width="{width:.1}" height="{height:.1}" fill="#fff"/>"##));
    lines.extend(page.paths.iter().map(path_element));
    lines.extend(page.texts.iter().map(|text| text_element(text, fonts)));
    Ok(lines.join("\n") + "\n</svg>\n")
}

fn characters_by_face(page: &Page) -> BTreeMap<Face, BTreeSet<char>> {
    let mut characters: BTreeMap<Face, BTreeSet<char>> = BTreeMap::new();
    for text in &page.texts {
        characters.entry(text.face).or_default().extend(text.text.chars());
    }
    characters
}

/// The CSS that embeds a font file, and the class that sets a text in it.
fn font_rules(face: Face, file: &[u8]) -> String {
    let name = face.name();
    let data = BASE64.encode(file);
    let weight = if face == Face::Bold { "bold" } else { "normal" };
    let embedding = format!(
        "@font-face{{font-family:seabattle{name};font-weight:{weight};\
         src:url(data:font/ttf;base64,{data})}}"
    );
    let class = format!(
        ".{name}{{font-family:seabattle{name},{STAND_IN_FONTS};font-weight:{weight};\
         font-kerning:none}}"
    );
    format!("{embedding}\n{class}")
}

fn path_element(path: &Path) -> String {
    let data: String = path.segments.iter().map(path_command).collect();
    format!(r#"<path {} d="{data}"/>"#, paint_attributes(path.ink))
}

fn path_command(segment: &Segment) -> String {
    match *segment {
        Segment::Move(to) => format!("M{}", point(to)),
        Segment::Line(to) => format!("L{}", point(to)),
        Segment::Curve(first, second, to) => {
            format!("C{} {} {}", point(first), point(second), point(to))
        }
        Segment::Rect(rect) => {
            let corner = point(rect.top_left());
            format!("M{corner}H{:.2}V{:.2}H{:.2}Z", rect.right(), rect.bottom(), rect.x)
        }
        Segment::Close => "Z".to_owned(),
    }
}

fn point([x, y]: Point) -> String {
    format!("{x:.2} {y:.2}")
}

fn paint_attributes(ink: Ink) -> String {
    match ink {
        Ink::Fill(grey) => format!(r#"fill="{}""#, colour(grey)),
        Ink::Stroke(grey, width) => {
            format!(r#"fill="none" stroke="{}" stroke-width="{width:.2}""#, colour(grey))
        }
        Ink::Dashed(width) => format!(
            r##"fill="none" stroke="#000" stroke-width="{width:.2}" stroke-dasharray="{DASH} {DASH_GAP}""##
        ),
    }
}

fn colour(grey: f64) -> String {
    let level = (f64::from(u8::MAX) * grey).round() as u8;
    format!("#{level:02x}{level:02x}{level:02x}")
}

fn text_element(text: &Text, fonts: &Fonts) -> String {
    let [start, y] = text.at;
    let is_short = text.text.chars().count() <= SHORT_LABEL;
    let x = if is_short { start + text.width / 2.0 } else { start };
    let anchor = if is_short { r#" text-anchor="middle""# } else { "" };
    let turn = match text.turn {
        Turn::Level => String::new(),
        Turn::Upward => format!(r#" transform="rotate(-90 {})""#, point(text.at)),
        Turn::UpsideDown => format!(r#" transform="rotate(180 {})""#, point(text.at)),
    };
    let fill = if text.white { r##" fill="#fff""## } else { "" };
    let class = text.face.name();
    let size = text.size;
    let start_tag = format!(
        r#"<text class="{class}" x="{x:.2}" y="{y:.2}" font-size="{size:.2}"{anchor}{turn}{fill}"#
    );
    let content = escape(&text.text);
    if is_short {
        format!("{start_tag}>{content}</text>")
    } else if text.text.contains(' ') {
        format!("{start_tag}>{}</text>", placed_words(text, fonts))
    } else {
        format!("{start_tag} {}>{content}</text>", length_attributes(text.width))
    }
}

/// A span for each word, with the spaces between them.
fn placed_words(text: &Text, fonts: &Fonts) -> String {
    let width_of = |part: &str| text.size * fonts.width_in(part, text.face);
    let [mut x, _] = text.at;
    let mut spans = Vec::new();
    for word in text.text.split(' ') {
        if !word.is_empty() {
            let length = length_attributes(width_of(word));
            spans.push(format!(r#"<tspan x="{x:.2}" {length}>{}</tspan>"#, escape(word)));
        }
        x += width_of(word) + width_of(" ");
    }
    spans.join(" ")
}

fn length_attributes(width: f64) -> String {
    format!(r#"textLength="{width:.2}" lengthAdjust="spacingAndGlyphs""#)
}
