//! The parts of a spreadsheet's zip file, and the tags in them.

use std::io::{Cursor, Read};
use std::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::size::unreadable;
use crate::error::Result;

/// A zip file whose size has been checked.
pub struct Parts<'a>(zip::ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Parts<'a> {
    pub fn of(bytes: &'a [u8]) -> Result<Self> {
        zip::ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(unreadable)
    }

    /// Empty if there is no such part.
    pub fn read(&mut self, path: &str) -> Result<Vec<u8>> {
        let mut part = Vec::new();
        if let Ok(mut packed) = self.0.by_name(path) {
            packed.read_to_end(&mut part).map_err(unreadable)?;
        }
        Ok(part)
    }
}

/// An opening tag. Names are given without their prefixes, which differ between programs.
pub struct Tag<'a> {
    start: BytesStart<'a>,
    /// How many elements it lies in.
    pub depth: usize,
    /// The text that follows it at once.
    pub text: String,
}

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.start.attributes();
        let mut sound = attributes.with_checks(false).map_while(std::result::Result::ok);
        let found = sound.find(|attribute| attribute.key.local_name().into_inner() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.attribute(name)?.parse().ok()
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.attribute(name).as_deref(), Some("1" | "true"))
    }
}

/// The opening tags of a part, as far as it is well formed.
pub fn tags(part: &[u8]) -> impl Iterator<Item = Tag<'_>> {
    let mut reader = quick_xml::Reader::from_reader(part);
    reader.config_mut().expand_empty_elements = true;
    let mut events = std::iter::from_fn(move || reader.read_event().ok()).peekable();
    let mut depth = 0usize;
    std::iter::from_fn(move || {
        loop {
            match events.next()? {
                Event::Eof => return None,
                Event::End(_) => depth = depth.saturating_sub(1),
                Event::Start(start) => {
                    let text = text_ahead(&mut events);
                    depth += 1;
                    return Some(Tag { start, depth: depth - 1, text });
                }
                _ => {}
            }
        }
    })
}

fn text_ahead<'a>(events: &mut std::iter::Peekable<impl Iterator<Item = Event<'a>>>) -> String {
    let mut escaped = String::new();
    while let Some(event) =
        events.next_if(|event| matches!(event, Event::Text(_) | Event::GeneralRef(_)))
    {
        match event {
            Event::Text(text) => escaped += &text,
            Event::GeneralRef(name) => escaped += &format!("&{};", &*name),
            _ => {}
        }
    }
    quick_xml::escape::unescape(&escaped).map(String::from).unwrap_or_default()
}
