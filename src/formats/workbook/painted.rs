//! Decides what the colours of a sheet mean, from the whole sheet.
//!
//! Typed ships win over colours. Otherwise the commonest look is the sea, blue is water unless
//! nothing else could be a ship, and any other colour is a ship.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::colour::Colour;
use super::frame::Frame;
use super::sheet::{Area, Sheet, Spot};
use crate::error::{Error, Note, Result, excerpt, message};
use crate::formats::table::{DOT, MINE, Sort, Token, is_water, key};
use crate::limits::MAX_SIDE;

const SHIP: &str = "#";
const WATER: &str = "~";
/// A look that has this share of a board is sea, even beside another, as in stripes or a
/// chessboard. Ships that do not touch cover less.
const SEA_PERCENT: u64 = 40;
/// Colours over more cells than this many of the biggest boards are not a board.
const MOST_BOARDS: u64 = 4;

/// A cell's fill, or `None` for paper.
type Look = Option<Colour>;

/// Writes a mark in each cell whose colour stands for one. The note says what was made of them.
pub fn write_colours(sheet: &mut Sheet, frame: &Frame) -> Result<Option<Note>> {
    remove_legend(sheet);
    let Some(board) = Board::find(sheet, frame) else { return Ok(None) };
    let sea = board.sea();
    let others: BTreeSet<Look> =
        board.looks.values().copied().filter(|look| !sea.contains(look)).collect();
    let is_typed_ship = |spot: &Spot| sheet.texts.get(spot).is_some_and(|text| may_be_ship(text));
    let stand_out = board.looks.iter().filter(|(_, look)| others.contains(look));
    let unmarked = stand_out.filter(|(spot, _)| !is_typed_ship(spot)).collect_vec();
    if unmarked.is_empty() {
        return Ok(None);
    }
    let name = excerpt(&sheet.name);
    let is_on_sea = |(spot, look): (&Spot, &Look)| sea.contains(look) && is_typed_ship(spot);
    if !frame.has_tallies && board.looks.iter().any(is_on_sea) {
        let has_bare_colour =
            unmarked.iter().any(|(spot, look)| look.is_some() && !sheet.texts.contains_key(spot));
        return Ok(
            has_bare_colour.then(|| Note::new(message!("note-colours-unused", sheet = name)))
        );
    }
    let Some(ships) = ship_looks(&others, frame) else {
        let colours = others.iter().flatten().join(", ");
        return Err(Error::input(message!(
            "error-colours-unclear",
            sheet = name,
            colours = colours
        )));
    };
    let typed_before = sheet.texts.len();
    let mut written = 0;
    for (&spot, look) in &board.looks {
        let typed = sheet.texts.get(&spot);
        if ships.contains(look) && typed.is_none_or(|text| is_water(text)) {
            sheet.texts.insert(spot, SHIP.to_owned());
            written += 1;
        // In a puzzle a blank cell is unknown. In a fleet, coloured sea shows how far the board goes.
        } else if typed.is_none() && look.is_some() && !(frame.has_tallies && sea.contains(look)) {
            sheet.texts.insert(spot, WATER.to_owned());
        }
    }
    if written == 0 && sheet.texts.len() == typed_before {
        return Ok(None);
    }
    Ok(Some(Note::new(message!("note-colours-read", sheet = name, count = written))))
}

fn may_be_ship(text: &str) -> bool {
    let key = key(text);
    !is_water(text) && key != "O" && !DOT.contains(&&*key) && !MINE.contains(&&*key)
}

/// Those of the looks other than the sea's that are ships. `None` if that is not clear.
fn ship_looks(others: &BTreeSet<Look>, frame: &Frame) -> Option<Vec<Look>> {
    let (blue, not_blue): (Vec<Colour>, Vec<Colour>) =
        others.iter().flatten().partition(|colour| colour.is_blue());
    let ships = match (blue.len(), not_blue.len()) {
        // Ships left white in a coloured sea.
        (0, 0) if !frame.has_tallies => return Some(vec![None]),
        (0, _) => not_blue,
        (1, 0) if !frame.has_tallies => blue,
        (1, 0 | 1) => not_blue,
        // Blue may be the misses, or one more kind of ship.
        _ => return None,
    };
    Some(ships.into_iter().map(Some).collect())
}

/// A legend is samples of different colours, one under another, with paper before each and a word
/// after it.
fn remove_legend(sheet: &mut Sheet) {
    let fills = &sheet.looks.fills;
    let is_word =
        |spot| sheet.texts.get(&spot).is_some_and(|text| Token::new(text, 0).sort == Sort::Word);
    let is_sample = |(row, col): Spot| {
        let is_apart = col == 0 || !fills.contains_key(&(row, col - 1));
        is_apart && !is_word((row, col)) && is_word((row, col + 1))
    };
    let pairs = fills.iter().filter_map(|(&(row, col), colour)| {
        let pair = [(row, col), (row + 1, col)];
        (fills.get(&pair[1])? != colour && pair.into_iter().all(is_sample)).then_some(pair)
    });
    for (row, col) in pairs.flatten().collect_vec() {
        for spot in [(row, col), (row, col + 1)] {
            sheet.looks.fills.remove(&spot);
            sheet.texts.remove(&spot);
        }
    }
}

/// The cells of a sheet that may be a board's, and how each looks.
struct Board {
    looks: BTreeMap<Spot, Look>,
    /// Whether labels or tallies show where it ends on all sides.
    is_framed: bool,
}

impl Board {
    /// `None` if no colour can be part of a board.
    fn find(sheet: &Sheet, frame: &Frame) -> Option<Self> {
        let fills = &sheet.looks.fills;
        let decoration: BTreeSet<&Colour> =
            frame.spots.iter().filter_map(|spot| fills.get(spot)).collect();
        let is_inside = |spot: &Spot| frame.encloses(*spot) && !frame.spots.contains(spot);
        let mut painted: BTreeMap<Spot, Colour> = fills.clone();
        painted.retain(|spot, _| is_inside(spot));
        // Between labels, the labels' own colour may be that of the sea or of the ships.
        if !frame.is_whole() {
            painted.retain(|_, colour| !decoration.contains(colour));
        }
        if painted.is_empty() {
            return None;
        }
        let typed = sheet.texts.keys().filter(|spot| is_inside(spot));
        let used = Area::around(painted.keys().chain(typed).copied())?;
        let area = Area {
            rows: frame.rows.clone().unwrap_or(used.rows),
            cols: frame.cols.clone().unwrap_or(used.cols),
        };
        if area.size() > MOST_BOARDS * (MAX_SIDE * MAX_SIDE) as u64 {
            return None;
        }
        let spots = area.spots().filter(is_inside);
        let looks = spots.map(|spot| (spot, painted.get(&spot).copied())).collect();
        Some(Self { looks, is_framed: frame.is_whole() })
    }

    fn sea(&self) -> BTreeSet<Look> {
        let counts = self.looks.values().copied().sorted().dedup_with_count().collect_vec();
        let total = self.looks.len() as u64;
        let wide = counts.iter().filter(|(count, _)| 100 * *count as u64 >= SEA_PERCENT * total);
        let commonest = counts.iter().max();
        let mut sea: BTreeSet<Look> = wide.chain(commonest).map(|&(_, look)| look).collect();
        // Paper is where the board is not, unless a frame says otherwise.
        if !self.is_framed {
            sea.insert(None);
        }
        sea
    }
}
