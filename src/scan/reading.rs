//! From a photo to what each of its grids shows.

use itertools::Itertools;

use super::codes::{self, Code};
use super::flatten::{CELL, Flat, flatten};
use super::ink::{CellInk, Look};
use super::outlines::{Enclosure, enclosures};
use super::photo::{Photo, Point};
use super::plane::{Plane, quantile};
use super::register::{View, register};
use crate::board::{Cell, Grid, Mark};
use crate::error::Result;
use crate::formats::{Content, Tag};
use crate::print::Picture;
use crate::rules::Touching;

/// With fewer pixels to the cell than this, a dot cannot be told from a ship.
const FEWEST_PIXELS: f32 = 14.0;
/// The size of a module as it is printed, in millimetres.
const MODULE: f32 = 0.6;

/// Why a grid could not be read at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    NoSheet,
    /// The page has a grid whose QR code does not read.
    NoCode,
    CutOff,
    Small,
    Blurred,
}

pub(crate) struct Cells {
    /// Ship, water or mine. An unsure cell has the likelier of them.
    pub marks: Grid<Mark>,
    pub unsure: Vec<Cell>,
    /// The straightened grid, and the name line.
    pub pictures: [Picture; 2],
}

pub(crate) struct Reading {
    pub tag: Option<Tag>,
    pub cells: std::result::Result<Cells, Trouble>,
}

/// A reading for each grid in the photo, in their printed order; there is always at least one.
pub(crate) fn read(photo: &Photo) -> Result<Vec<Reading>> {
    let mut waiting = codes::find(photo)?;
    let (mut readings, mut seen, mut missing) = (Vec::new(), Vec::<Point>::new(), 0);
    let is_among = |places: &[Point], [x, y]: Point, scale: f32| {
        places.iter().any(|place| (place[0] - x).hypot(place[1] - y) < 25.0 * scale)
    };
    while let Some(code) = waiting.pop() {
        let (corner, scale) = (code.near.at([0.0; 2]), code.near.scale());
        if is_among(&seen, corner, scale) {
            continue;
        }
        seen.push(corner);
        let view = register(photo, &code);
        // Each code says where the next one is, so one that did not read is looked for again.
        if let Some(view) = view.as_ref().filter(|_| code.tag.next != [0.0; 2]) {
            let place =
                |[x, y]: Point| view.at([x + code.tag.next[0] as f32, y + code.tag.next[1] as f32]);
            let known = seen
                .iter()
                .copied()
                .chain(waiting.iter().map(|code| code.near.at([0.0; 2])))
                .collect_vec();
            if !is_among(&known, place([0.0; 2]), scale) {
                match codes::find_near(photo, &place).filter(|next| next.text != code.text) {
                    Some(next) => waiting.push(next),
                    None => missing += usize::from(photo.holds(place([code.side / 2.0; 2]), 0.0)),
                }
            }
        }
        let cells = view
            .ok_or(if scale < 1.9 { Trouble::Small } else { Trouble::CutOff })
            .and_then(|view| cells(photo, &view, &code));
        readings.push((corner, Reading { tag: Some(code.tag), cells }));
    }
    let order = |(corner, reading): &(Point, Reading)| {
        (reading.tag.as_ref().map(|tag| tag.number), (corner[0] + corner[1]) as i64)
    };
    let found = readings.into_iter().sorted_by_key(order).map(|(_, reading)| reading);
    let lost =
        if seen.is_empty() { vec![Trouble::NoSheet] } else { vec![Trouble::NoCode; missing] };
    Ok(found
        .chain(lost.into_iter().map(|trouble| Reading { tag: None, cells: Err(trouble) }))
        .collect())
}

fn cells(photo: &Photo, view: &View, code: &Code) -> std::result::Result<Cells, Trouble> {
    let (tag, rules) = (&code.tag, code.tag.rules());
    let corners = itertools::iproduct!([0, rules.size.width()], [0, rules.size.height()]);
    if corners
        .map(|(x, y)| view.resolution([x as f32, y as f32]))
        .any(|pixels| pixels < FEWEST_PIXELS)
    {
        return Err(Trouble::Small);
    }
    let flat =
        flatten(photo, view, rules.size, if rules.touching == Touching::Freely { 5 } else { 2 })
            .ok_or(Trouble::Blurred)?;
    let (marks, unsure) = decide(&flat, tag);
    Ok(Cells { marks, unsure, pictures: [flat.cropped().picture(), name_line(photo, view, tag)] })
}

fn name_line(photo: &Photo, view: &View, tag: &Tag) -> Picture {
    const PIXELS: f32 = 3.0;
    let [x, y, width, height] = tag.name_line.map(|length| length as f32);
    // Handwriting strays above and below its line.
    let corner = [tag.origin[0] as f32 + x - 3.0, tag.origin[1] as f32 + y - 4.0];
    let [width, height] =
        [width, height].map(|side| ((side.clamp(0.0, 400.0) + 8.0) * PIXELS) as usize);
    Plane::sampled(width, height, 2, |[x, y]| {
        photo.at(view.at([corner[0] + x / PIXELS, corner[1] + y / PIXELS]))
    })
    .darkness(12)
    .picture()
}

fn decide(flat: &Flat, tag: &Tag) -> (Grid<Mark>, Vec<Cell>) {
    let rules = tag.rules();
    let given = |cell: Cell| {
        if let Content::Puzzle(clues) = &tag.content { clues.givens[cell] } else { Mark::Unknown }
    };
    let smooth = Flat { size: flat.size, dark: flat.dark.smoothed() };
    // Paper is never lighter than itself, so the spread below zero is pure noise.
    let noise = -quantile(smooth.dark.values.iter().step_by(5).copied(), 0.02);
    let inks = Grid::from_fn(flat.size, |cell| {
        CellInk::new(&smooth, cell, (0.055 + 2.2 * noise).max(0.07))
    });
    let looks = inks.map(|ink| ink.look(rules.mines > 0));
    let drawn =
        looks.iter().filter(|&(cell, look)| look.is_piece() && given(cell) == Mark::Unknown);
    let pen = quantile(drawn.map(|(cell, _)| inks[cell].strength), 0.7);
    let looks = Grid::from_fn(flat.size, |cell| match (looks[cell], inks[cell].strength) {
        _ if given(cell) != Mark::Unknown => {
            if given(cell).is_ship() {
                Look::Shaded
            } else {
                Look::Water
            }
        }
        (Look::Blank, _) if inks[cell].wash() > 0.06 + 0.08 * pen => Look::Unclear,
        (look @ (Look::Blank | Look::Water), _) => look,
        // A trace far fainter than the pen was rubbed out; one in between may have been.
        (_, strength) if strength < (0.38 * pen).min(0.2) => Look::Blank,
        (_, strength) if strength < (0.55 * pen).clamp(0.125, 0.32) => Look::Unclear,
        (look, _) => look,
    });
    let shaded = looks.map(|look| look.is_piece());
    let enclosed = enclosures(
        flat,
        &shaded,
        rules.kinds[0].size(),
        tag.pitch as f32 * MODULE / CELL as f32,
        (0.05 + noise).max(0.25 * pen),
    );
    let mut unsure = Vec::new();
    let marks = Grid::from_fn(flat.size, |cell| {
        let (mark, sure) = match (looks[cell], enclosed[cell]) {
            _ if given(cell) == Mark::Water => (Mark::Water, true),
            (Look::Circle, _) if rules.mines > 0 => (Mark::Mine, true),
            (Look::Shaded | Look::Box | Look::Circle, _) => (Mark::Ship, true),
            (Look::Unclear, Enclosure::Inside) => (Mark::Ship, rules.mines == 0),
            (_, Enclosure::Inside) => (Mark::Ship, true),
            (Look::Unclear | Look::Framed, _) | (_, Enclosure::Doubtful) => (Mark::Water, false),
            (Look::Blank | Look::Water, Enclosure::Open) => (Mark::Water, true),
        };
        unsure.extend((!sure).then_some(cell));
        mark
    });
    (marks, unsure)
}
