//! How the sheets of an xlsx file look.

use std::collections::{HashMap, HashSet};

use super::colour::Colour;
use super::sheet::{Area, Looks, Spot, column_index};
use super::size::{Room, unreadable};
use super::xml::{Parts, Tag, tags};
use crate::error::Result;

/// The colours of a theme, in the order in which cells count them, each with Office's usual value.
const THEME: [(&str, &str); 10] = [
    ("lt1", "FFFFFF"),
    ("dk1", "000000"),
    ("lt2", "E7E6E6"),
    ("dk2", "44546A"),
    ("accent1", "4472C4"),
    ("accent2", "ED7D31"),
    ("accent3", "A5A5A5"),
    ("accent4", "FFC000"),
    ("accent5", "5B9BD5"),
    ("accent6", "70AD47"),
];
/// The numbered colours of old files. The last two are the system's ink and paper.
const PALETTE: &str = "\
    000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 000000 FFFFFF FF0000 00FF00 0000FF \
    FFFF00 FF00FF 00FFFF 800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 \
    FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF 000080 FF00FF FFFF00 00FFFF 800080 800000 008080 \
    0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99 3366FF 33CCCC 99CC00 FFCC00 \
    FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333 000000 \
    FFFFFF";

/// The looks of each sheet, by its name.
pub fn looks(parts: &mut Parts, room: &mut Room) -> Result<HashMap<String, Looks>> {
    let mut paths = HashMap::new();
    for tag in tags(&parts.read("xl/_rels/workbook.xml.rels")?) {
        if let (Some(id), Some(target)) = (tag.attribute("Id"), tag.attribute("Target")) {
            let from_root = target.strip_prefix('/').map(str::to_owned);
            paths.insert(id, from_root.unwrap_or_else(|| format!("xl/{target}")));
        }
    }
    let fills = fills_of_styles(parts)?;
    let workbook = parts.read("xl/workbook.xml")?;
    let view = tags(&workbook).find(|tag| tag.name() == "workbookView");
    let open_tab = view.and_then(|view| view.number("activeTab")).unwrap_or(0);
    let mut all = HashMap::new();
    let mut seen = HashSet::new();
    for (index, tab) in tags(&workbook).filter(|tag| tag.name() == "sheet").enumerate() {
        let Some(path) = tab.attribute("id").and_then(|id| paths.get(&id)) else { continue };
        // One part would be read again for every tab that names it.
        if !seen.insert(path.to_lowercase()) {
            return Err(unreadable(path));
        }
        let looks = looks_of_sheet(&parts.read(path)?, &fills, room)?;
        let name = tab.attribute("name").unwrap_or_default();
        all.insert(name, Looks { is_open: index == open_tab, ..looks });
    }
    Ok(all)
}

fn looks_of_sheet(part: &[u8], fills: &[Option<Colour>], room: &mut Room) -> Result<Looks> {
    let mut looks = Looks::default();
    // A row or a cell that does not say where it is follows the one before.
    let mut rows_so_far = 0usize;
    let mut cols_so_far = 0usize;
    for tag in tags(part) {
        match tag.name() {
            "col" if tag.is_set("hidden") => {
                let first = tag.number::<usize>("min").unwrap_or(1).saturating_sub(1);
                looks.hidden_cols.push(first..tag.number("max").unwrap_or(0));
            }
            "row" => {
                rows_so_far = tag.number("r").unwrap_or(rows_so_far.saturating_add(1)).max(1);
                cols_so_far = 0;
                if tag.is_set("hidden") {
                    looks.hidden_rows.push(rows_so_far - 1..rows_so_far);
                }
            }
            "c" => {
                let stated = tag.attribute("r").and_then(|address| spot_at(&address));
                let spot = stated.unwrap_or((rows_so_far.saturating_sub(1), cols_so_far));
                cols_so_far = spot.1 + 1;
                if let Some(&Some(colour)) = fills.get(tag.number("s").unwrap_or(0)) {
                    room.take_cells(1)?;
                    looks.fills.insert(spot, colour);
                }
            }
            "mergeCell" => looks.merged.extend(tag.attribute("ref").and_then(|at| area_at(&at))),
            _ => {}
        }
    }
    looks.hidden_rows.sort_by_key(|rows| rows.start);
    looks.hidden_cols.sort_by_key(|cols| cols.start);
    Ok(looks)
}

/// From an address such as `B4`.
fn spot_at(address: &str) -> Option<Spot> {
    let (letters, digits) = address.split_at(address.find(|c: char| c.is_ascii_digit())?);
    Some((digits.parse::<usize>().ok()?.checked_sub(1)?, column_index(letters)?))
}

/// From an address such as `B4:D4`.
fn area_at(address: &str) -> Option<Area> {
    let (first, last) = address.split_once(':')?;
    Area::around([spot_at(first)?, spot_at(last)?].into_iter())
}

/// The fill of each cell style, by its number.
fn fills_of_styles(parts: &mut Parts) -> Result<Vec<Option<Colour>>> {
    let styles = parts.read("xl/styles.xml")?;
    let palettes = Palettes::of(&parts.read("xl/theme/theme1.xml")?, &styles);
    let mut fills: Vec<Option<Colour>> = Vec::new();
    let mut of_styles = Vec::new();
    let mut section = String::new();
    for tag in tags(&styles) {
        if tag.depth == 1 {
            section = tag.name().to_owned();
        }
        match (section.as_str(), tag.name(), fills.last_mut()) {
            ("fills", "fill", _) => fills.push(None),
            // A pattern is black unless it says otherwise.
            ("fills", "patternFill", Some(fill)) => {
                let has_pattern = tag.attribute("patternType").is_some_and(|kind| kind != "none");
                *fill = has_pattern.then_some(Colour::BLACK);
            }
            ("fills", "fgColor", Some(Some(colour))) => {
                *colour = palettes.colour(&tag).unwrap_or(*colour);
            }
            // A stop of a gradient.
            ("fills", "color", Some(fill)) => {
                *fill = palettes.colour(&tag).filter(|colour| !colour.is_white()).or(*fill);
            }
            ("cellXfs", "xf", _) => {
                let fill = fills.get(tag.number("fillId").unwrap_or(0)).copied().flatten();
                of_styles.push(fill.filter(|colour| !colour.is_white()));
            }
            _ => {}
        }
    }
    Ok(of_styles)
}

/// The colours that a file may name by a number.
struct Palettes {
    theme: [Option<Colour>; THEME.len()],
    indexed: Vec<Option<Colour>>,
}

impl Palettes {
    fn of(theme_part: &[u8], styles: &[u8]) -> Self {
        let mut theme = THEME.map(|(_, usual)| Colour::from_hex(usual));
        // Each colour is the tag right after its name. Later schemes are spares.
        let mut named: Option<usize> = None;
        for tag in tags(theme_part).take_while(|tag| tag.name() != "fontScheme") {
            if let Some(index) = named {
                let hex = tag.attribute("lastClr").or_else(|| tag.attribute("val"));
                theme[index] = hex.and_then(|hex| Colour::from_hex(&hex)).or(theme[index]);
            }
            named = THEME.iter().position(|(name, _)| *name == tag.name());
        }
        let mut indexed: Vec<_> = PALETTE.split(' ').map(Colour::from_hex).collect();
        let own = tags(styles).filter(|tag| tag.name() == "rgbColor");
        for (colour, tag) in indexed.iter_mut().zip(own) {
            *colour = tag.attribute("rgb").and_then(|hex| Colour::from_hex(&hex));
        }
        Self { theme, indexed }
    }

    fn colour(&self, tag: &Tag) -> Option<Colour> {
        let colour = if let Some(hex) = tag.attribute("rgb") {
            Colour::from_hex(&hex)?
        } else if let Some(index) = tag.number::<usize>("theme") {
            (*self.theme.get(index)?)?
        } else {
            (*self.indexed.get(tag.number::<usize>("indexed")?)?)?
        };
        Some(colour.tinted(tag.number("tint").unwrap_or(0.0)))
    }
}
