//! Finds ships that are drawn as an outline, on or near the printed lines.
//!
//! A side with more ink than its printed line is a wall, and a small region that walls part from
//! the sea is a ship. The thresholds were tuned on the simulator.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::flat::Flat;
use super::quantile::quantile;
use super::side::Side;
use crate::board::{Axis, Cell, Grid, Size};

/// What the drawn lines say about a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Enclosure {
    Open,
    Inside,
    /// Beside a line that closes round nothing, or shut in by other ships.
    Doubtful,
}

/// How the ink along a side is measured.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    pub millimetres_per_pixel: f32,
    /// Only darkness above this counts, so noise and a rubbed-out trace do not.
    pub floor: f32,
}

/// The ink that a side has beyond its printed line, in millimetres of black, above which it may be
/// drawn over, and above which it surely is.
const MAYBE_DRAWN: f32 = 0.04;
const SURELY_DRAWN: f32 = 0.075;

/// `shaded` are the cells with a ship's ink inside, and `biggest_ship` is the most cells in one.
pub(super) fn enclosures(
    flat: &Flat,
    shaded: &Grid<bool>,
    biggest_ship: usize,
    gauge: Gauge,
) -> Grid<Enclosure> {
    let inks = extra_inks(flat, gauge);
    let walls = walls_above(MAYBE_DRAWN, &inks, flat.size);
    let sure_walls = walls_above(SURELY_DRAWN, &inks, flat.size);
    let regions = regions(flat.size, &walls);
    let sea = sea(&regions, shaded, biggest_ship);
    let wall_map = WallMap { walls, sure_walls, shaded, sea, biggest_ship };
    let mut found = Grid::filled(flat.size, Enclosure::Open);
    for region in &regions {
        let enclosure = wall_map.enclosure(region);
        for &cell in region {
            found[cell] = enclosure;
        }
    }
    for cell in wall_map.beside_loose_walls() {
        found[cell] = Enclosure::Doubtful;
    }
    found
}

/// An amount of ink along one side, in millimetres of black.
struct SideInk {
    side: Side,
    ink: f32,
}

/// The ink that each side has beyond its printed line.
fn extra_inks(flat: &Flat, gauge: Gauge) -> Vec<SideInk> {
    let mut extra = Vec::new();
    // A side is compared with its like: the border is printed thicker than the other lines.
    for (axis, is_border) in iproduct!(Axis::BOTH, [false, true]) {
        let alike = Side::all(flat.size)
            .filter(|side| side.axis == axis && side.is_on_border(flat.size) == is_border)
            .map(|side| SideInk { side, ink: ink_along(flat, side, gauge) })
            .collect_vec();
        let printed = printed_ink(&alike);
        for SideInk { side, ink } in alike {
            extra.push(SideInk { side, ink: ink - printed });
        }
    }
    extra
}

/// How far to either side of a line its ink is gathered, in pixels.
const BAND: isize = 10;
/// The same outside the border, where labels and tallies stand.
const OUTER_BAND: isize = 4;
/// The pixels along a side at which it is measured, clear of the crossings.
const MEASURED: Range<isize> = 8..32;
/// Most of a side's length must have the ink, so that a stroke across it counts for nothing.
const LENGTH_QUANTILE: f32 = 0.25;

fn ink_along(flat: &Flat, side: Side, gauge: Gauge) -> f32 {
    let before = if side.line == 0 { OUTER_BAND } else { BAND };
    let after = if side.line == flat.size.count(side.axis) { OUTER_BAND } else { BAND };
    let ink_at = |along: isize| {
        let darkness = (-before..after).map(|across| flat.on_side(side, along, across));
        let pixels: f32 = darkness.map(|dark| (dark - gauge.floor).max(0.0)).sum();
        pixels * gauge.millimetres_per_pixel
    };
    quantile(MEASURED.map(ink_at), LENGTH_QUANTILE)
}

/// The quantiles that stand for a thin and a thick printed line. A fleet's outlines cover under two
/// fifths of the sides, so neither is drawn over.
const THIN_QUANTILE: f32 = 0.2;
const THICK_QUANTILE: f32 = 0.55;

/// The ink that is put down to the printed lines: the more, the more uneven they come out.
fn printed_ink(alike: &[SideInk]) -> f32 {
    let inks = alike.iter().map(|side| side.ink);
    let thin = quantile(inks.clone(), THIN_QUANTILE);
    let thick = quantile(inks, THICK_QUANTILE);
    thick + 0.5 * (thick - thin)
}

/// A drawn line between two cells, which are in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wall {
    first: Cell,
    second: Cell,
}

impl Wall {
    fn between(a: Cell, b: Cell) -> Self {
        Self { first: a.min(b), second: a.max(b) }
    }

    fn cells(&self) -> [Cell; 2] {
        [self.first, self.second]
    }

    /// Whether it is among the sorted `walls`.
    fn is_among(&self, walls: &[Self]) -> bool {
        walls.binary_search(self).is_ok()
    }
}

/// The sides inside the grid that have more extra ink than `least`, sorted.
fn walls_above(least: f32, inks: &[SideInk], size: Size) -> Vec<Wall> {
    let mut walls = Vec::new();
    for &SideInk { side, ink } in inks {
        if ink > least && !side.is_on_border(size) {
            walls.push(Wall::between(side.cell_before(), side.cell_after()));
        }
    }
    walls.sort_unstable();
    walls
}

/// The regions that the walls divide the grid into, each with its cells sorted.
fn regions(size: Size, walls: &[Wall]) -> Vec<Vec<Cell>> {
    let mut taken = Grid::filled(size, false);
    let mut regions = Vec::new();
    for start in size.cells() {
        if !taken[start] {
            regions.push(take_region(start, walls, &mut taken));
        }
    }
    regions
}

/// The region that holds `start`, whose cells are marked in `taken`.
fn take_region(start: Cell, walls: &[Wall], taken: &mut Grid<bool>) -> Vec<Cell> {
    let mut region = Vec::new();
    let mut waiting = vec![start];
    while let Some(cell) = waiting.pop() {
        if taken[cell] {
            continue;
        }
        taken[cell] = true;
        region.push(cell);
        for next in cell.around() {
            let is_neighbour = taken.size().contains(next) && cell.shares_side(next);
            if is_neighbour && !Wall::between(cell, next).is_among(walls) {
                waiting.push(next);
            }
        }
    }
    region.sort_unstable();
    region
}

/// An outline may take in this many cells more than the biggest ship has.
const SPARE_CELLS: usize = 2;
/// An outline needs this many sure walls, if it has so many walls at all.
const FEWEST_SURE_WALLS: usize = 2;

/// The cells of the region with the most blanks, and of any with blanks enough for two outlines.
fn sea(regions: &[Vec<Cell>], shaded: &Grid<bool>, biggest_ship: usize) -> Grid<bool> {
    let blanks = |region: &[Cell]| region.iter().filter(|&&cell| !shaded[cell]).count();
    let most_blanks = regions.iter().map(|region| blanks(region)).max().unwrap_or(0);
    let enough = most_blanks.min(2 * (biggest_ship + SPARE_CELLS));
    let mut sea = Grid::filled(shaded.size(), false);
    for region in regions.iter().filter(|region| blanks(region) >= enough) {
        for &cell in region {
            sea[cell] = true;
        }
    }
    sea
}

/// What is known of a grid's walls and cells.
struct WallMap<'a> {
    /// Sorted, and with the sure ones among them.
    walls: Vec<Wall>,
    /// Sorted.
    sure_walls: Vec<Wall>,
    shaded: &'a Grid<bool>,
    sea: Grid<bool>,
    biggest_ship: usize,
}

impl WallMap<'_> {
    fn is_blank_sea(&self, cell: Cell) -> bool {
        self.sea[cell] && !self.shaded[cell]
    }

    /// What the walls around a region say of it. Its cells are sorted.
    fn enclosure(&self, region: &[Cell]) -> Enclosure {
        if self.sea[region[0]] || region.iter().all(|&cell| self.shaded[cell]) {
            return Enclosure::Open;
        }
        let is_within = |cell: Cell| region.binary_search(&cell).is_ok();
        let mut outline = Vec::new();
        let mut beyond = Vec::new();
        for &wall in &self.walls {
            if is_within(wall.first) != is_within(wall.second) {
                outline.push(wall);
                beyond.push(if is_within(wall.first) { wall.second } else { wall.first });
            }
        }
        let faces_sea = beyond.iter().any(|&cell| self.is_blank_sea(cell));
        let may_be_one_ship = region.len() <= self.biggest_ship + SPARE_CELLS;
        if faces_sea && may_be_one_ship && self.is_sure(&outline) {
            Enclosure::Inside
        } else if beyond.iter().all(|&cell| self.shaded[cell]) {
            Enclosure::Open
        } else {
            Enclosure::Doubtful
        }
    }

    /// At least half of an outline's walls must be sure.
    fn is_sure(&self, outline: &[Wall]) -> bool {
        let needed = outline.len().div_ceil(2).max(FEWEST_SURE_WALLS).min(outline.len());
        outline.iter().filter(|wall| wall.is_among(&self.sure_walls)).count() >= needed
    }

    /// The cells beside walls that stand in the blank sea, and so close round nothing.
    fn beside_loose_walls(&self) -> Vec<Cell> {
        let is_loose =
            |wall: &&Wall| self.is_blank_sea(wall.first) && self.is_blank_sea(wall.second);
        let beside_sure = self.sure_walls.iter().filter(is_loose).flat_map(Wall::cells);
        // A line too faint to be sure of alone still means something when a cell has several.
        let beside_several = self.walls.iter().filter(is_loose).flat_map(Wall::cells).duplicates();
        beside_sure.chain(beside_several).collect()
    }
}
