//! Reads one grid whose place in the photo is known, or says why it cannot be read.

use itertools::iproduct;

use super::decide::{Decision, decide};
use super::flatten::flatten;
use super::ink::{Ink, ink, mark_sizes};
use super::key::{NamedMarks, Setting};
use super::network::Network;
use super::photo::Photo;
use super::pictures::{grid_picture, name_picture};
use super::point::Point;
use super::view::View;
use crate::board::{Cell, Grid, Mark, Size};
use crate::formats::{Tag, TagContent};
use crate::print::Picture;
use crate::rules::{Backdrop, Touching};

/// With fewer pixels to the cell than this, a dot cannot be told from a ship.
const FEWEST_PIXELS_PER_CELL: f32 = 14.0;
/// The most cells across that a block of ink is taken to be, and the same where ships may lie side
/// by side.
const WIDEST_INK: usize = 2;
const WIDEST_INK_OF_TOUCHING_SHIPS: usize = 5;

/// What came of one grid of a photo.
pub(crate) struct Reading {
    /// What its QR code says, if that was read.
    pub tag: Option<Tag>,
    pub cells: Result<Cells, Trouble>,
}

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

/// What a grid shows.
pub(crate) struct Cells {
    /// Ship, water or mine. An unsure cell has the likelier of them.
    pub marks: Grid<Mark>,
    pub unsure: Vec<Cell>,
    /// The cells of water that have a mark for it, such as a dot. The others are left empty.
    pub marked_water: Vec<Cell>,
    /// A character like the marks whose meaning the grid leaves open, if it has such.
    pub open_mark: Option<char>,
    /// Whether it would be read in another way without the marks that the user named.
    pub is_overruled: bool,
    /// The grid, straightened.
    pub grid_picture: Picture,
    /// The line on which the pupil's name is written.
    pub name_picture: Picture,
}

pub(super) fn read_cells(
    photo: &Photo,
    view: &View,
    tag: &Tag,
    named: NamedMarks,
) -> Result<Cells, Trouble> {
    let rules = tag.rules();
    if is_too_small(view, rules.size) {
        return Err(Trouble::Small);
    }
    let widest_ink = match rules.touching {
        Touching::Never | Touching::Corners => WIDEST_INK,
        Touching::Freely => WIDEST_INK_OF_TOUCHING_SHIPS,
    };
    let (givens, backdrop, is_puzzle) = match &tag.content {
        TagContent::Puzzle(clues) => (clues.givens.clone(), clues.backdrop(), true),
        TagContent::Sheet(_) => (Grid::filled(rules.size, Mark::Unknown), &Backdrop::Blank, false),
    };
    let flat =
        flatten(photo, view, rules.size, widest_ink, backdrop.variant()).ok_or(Trouble::Blurred)?;
    let Ink { tensor, gone_over } = ink(&flat.light, &givens, backdrop, widest_ink);
    let chances = Network::trained().look_at(&tensor, rules.size);
    let setting = Setting {
        fleet_cells: rules.cell_count(),
        longest_ship: rules.lengths().into_iter().max().unwrap_or(0),
        mines: rules.mines,
        is_puzzle,
        named,
    };
    let Decision { meanings, marked_water, open_mark, is_overruled } =
        decide(&chances, &mark_sizes(&tensor, rules.size), &givens, &gone_over, setting);
    Ok(Cells {
        marks: meanings.map(|meaning| meaning.mark()),
        unsure: meanings.cells_where(|meaning| meaning.is_unsure()),
        marked_water,
        open_mark,
        is_overruled,
        grid_picture: grid_picture(&flat),
        name_picture: name_picture(photo, view, tag),
    })
}

/// Whether the cells have too few pixels at any corner of the grid.
fn is_too_small(view: &View, size: Size) -> bool {
    iproduct!([0, size.width()], [0, size.height()])
        .any(|(x, y)| view.pixels_per_cell(Point::new(x as f32, y as f32)) < FEWEST_PIXELS_PER_CELL)
}
