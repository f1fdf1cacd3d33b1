//! One page of the drawing list as SVG, with real text and subsets of its fonts embedded.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use itertools::Itertools;
use quick_xml::escape::escape;

use super::canvas::{Ink, Point, Segment, Text, Turn};
use super::fonts::Face;
use super::{Fonts, Page};
use crate::error::Result;

fn colour(grey: f64) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", (255.0 * grey).round() as u8)
}

fn path((ink, segments): &(Ink, Vec<Segment>)) -> String {
    let point = |[x, y]: Point| format!("{x:.2} {y:.2}");
    let mut data = segments.iter().map(|segment| match *segment {
        Segment::Move(to) => format!("M{}", point(to)),
        Segment::Line(to) => format!("L{}", point(to)),
        Segment::Curve(first, second, to) => {
            format!("C{} {} {}", point(first), point(second), point(to))
        }
        Segment::Rect(rect) => format!(
            "M{}H{:.2}V{:.2}H{:.2}Z",
            point([rect.x, rect.y]),
            rect.right(),
            rect.bottom(),
            rect.x
        ),
        Segment::Close => "Z".to_owned(),
    });
    let paint = match *ink {
        Ink::Fill(grey) => format!(r#"fill="{}""#, colour(grey)),
        Ink::Stroke(grey, width) => {
            format!(r#"fill="none" stroke="{}" stroke-width="{width:.2}""#, colour(grey))
        }
        Ink::Dashed(width) => format!(
            r##"fill="none" stroke="#000" stroke-width="{width:.2}" stroke-dasharray="2 1.5""##
        ),
    };
    format!(r#"<path {paint} d="{}"/>"#, data.join(""))
}

fn text(text: &Text) -> String {
    let Text { at: [x, y], size, width, face, .. } = text;
    let turn = match text.turn {
        Turn::Level => String::new(),
        Turn::Upward => format!(r#" transform="rotate(-90 {x:.2} {y:.2})""#),
        Turn::UpsideDown => format!(r#" transform="rotate(180 {x:.2} {y:.2})""#),
    };
    // A program that ignores embedded fonts sets another; short labels then stay centred.
    let (x, anchor) = if text.text.chars().count() <= 2 {
        (x + width / 2.0, r#" text-anchor="middle""#)
    } else {
        (*x, "")
    };
    let fill = if text.white { r##" fill="#fff""## } else { "" };
    format!(
        r#"<text class="{face:?}" x="{x:.2}" y="{y:.2}" font-size="{size:.2}"{anchor}{turn}{fill}>{}</text>"#,
        escape(&text.text)
    )
}

/// Pictures are left out: only the report has them, and it is always a PDF.
pub(crate) fn svg(page: &Page, fonts: &Fonts) -> Result<String> {
    let mut characters: BTreeMap<Face, BTreeSet<char>> = BTreeMap::new();
    page.texts
        .iter()
        .for_each(|text| characters.entry(text.face).or_default().extend(text.text.chars()));
    let (width, height) = (page.width, page.height);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.1}mm" height="{height:.1}mm" viewBox="0 0 {width:.1} {height:.1}" stroke-linejoin="round">"#
        ),
        "<style>".to_owned(),
    ];
    for (face, characters) in &characters {
        let data =
            base64::engine::general_purpose::STANDARD.encode(fonts.subset(*face, characters)?);
        let weight = if *face == Face::Bold { "bold" } else { "normal" };
        lines.push(format!("@font-face{{font-family:seabattle{face:?};font-weight:{weight};src:url(data:font/ttf;base64,{data})}}"));
        lines.push(format!(".{face:?}{{font-family:seabattle{face:?},'Noto Sans',sans-serif;font-weight:{weight};font-kerning:none}}"));
    }
    lines.push(format!(r##"</style><rect width="{width:.1}" height="{height:.1}" fill="#fff"/>"##));
    lines.extend(page.paths.iter().map(path).chain(page.texts.iter().map(text)));
    Ok(lines.join("\n") + "\n</svg>\n")
}
