//! Ships that are drawn as an outline, on or near the printed lines.

use std::collections::HashMap;

use itertools::Itertools;

use super::flatten::{Flat, Side};
use super::plane::quantile;
use crate::board::{Cell, Grid};

/// How far to either side of a line its ink is gathered, in pixels.
const BAND: isize = 10;
/// The ink that a side has beyond its printed line, in millimetres of black, from which it may be
/// drawn over, and from which it surely is.
const MAYBE: f32 = 0.04;
const SURELY: f32 = 0.075;

/// What the drawn lines say about a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Enclosure {
    Open,
    Inside,
    /// Beside a line that closes round nothing, or shut in by other ships.
    Doubtful,
}

/// The extra ink along each side. Most of a side's length must have it, so a stroke across counts
/// for nothing, and only darkness above `floor` counts, so nor does noise or a rubbed-out trace.
fn extra_ink(flat: &Flat, millimetres: f32, floor: f32) -> HashMap<Side, f32> {
    let is_border = |side: &Side| side.cells(flat.size).count() == 1;
    let ink = |side: Side| {
        // Labels and tallies stand just outside the border.
        let across = if side.line == 0 { -4 } else { -BAND }
            ..if side.line == flat.size.count(side.axis) { 4 } else { BAND };
        quantile(
            (8..32).map(|along| {
                across
                    .clone()
                    .map(|across| (flat.on_side(side, along, across) - floor).max(0.0))
                    .sum::<f32>()
                    * millimetres
            }),
            0.25,
        )
    };
    let inks = Side::all(flat.size).map(|side| (side, ink(side))).collect_vec();
    let printed = |like: &Side| {
        let alike = inks
            .iter()
            .filter(|(side, _)| side.axis == like.axis && is_border(side) == is_border(like));
        // A fleet's outlines cover under two fifths of the sides. Where the printed lines
        // themselves come out uneven, more ink is put down to them.
        let [thin, thick] =
            [0.2, 0.55].map(|share| quantile(alike.clone().map(|&(_, ink)| ink), share));
        thick + 0.5 * (thick - thin)
    };
    let mut known = HashMap::new();
    inks.iter()
        .map(|(side, ink)| {
            (
                *side,
                ink - *known.entry((side.axis, is_border(side))).or_insert_with(|| printed(side)),
            )
        })
        .collect()
}

/// Numbers the regions that the `walls` divide the grid into, and gives each region's cells.
fn regions(flat: &Flat, walls: &[(Cell, Cell)]) -> (Grid<usize>, Vec<Vec<Cell>>) {
    let (mut numbers, mut regions) = (Grid::filled(flat.size, usize::MAX), Vec::new());
    for start in flat.size.cells() {
        let (mut region, mut edge) = (Vec::new(), vec![start]);
        while let Some(cell) = edge.pop() {
            if numbers[cell] == usize::MAX {
                numbers[cell] = regions.len();
                region.push(cell);
                let open = |&next: &Cell| {
                    flat.size.contains(next)
                        && cell.shares_side(next)
                        && walls.binary_search(&(cell.min(next), cell.max(next))).is_err()
                };
                edge.extend(cell.around().filter(open));
            }
        }
        regions.extend((!region.is_empty()).then_some(region));
    }
    (numbers, regions)
}

/// `shaded` are the cells with a ship's ink inside, and `biggest` is the most cells in one ship.
/// `millimetres` is the size of a pixel, and what is no darker than `floor` is not ink.
pub(super) fn enclosures(
    flat: &Flat,
    shaded: &Grid<bool>,
    biggest: usize,
    millimetres: f32,
    floor: f32,
) -> Grid<Enclosure> {
    let inks = extra_ink(flat, millimetres, floor);
    let between = |least: f32| {
        inks.iter()
            .filter(|&(_, &ink)| ink > least)
            .filter_map(|(side, _)| side.cells(flat.size).collect_tuple())
            .sorted()
            .collect_vec()
    };
    let [walls, sure_walls]: [Vec<(Cell, Cell)>; 2] = [MAYBE, SURELY].map(between);
    let (numbers, regions) = regions(flat, &walls);
    let blanks = |region: &[Cell]| region.iter().filter(|&&cell| !shaded[cell]).count();
    let widest = regions.iter().map(|region| blanks(region)).max().unwrap_or(0);
    let is_sea = |cell: Cell| blanks(&regions[numbers[cell]]) >= widest.min(2 * biggest + 4);
    let mut found = Grid::filled(flat.size, Enclosure::Open);
    for region in regions.iter().filter(|region| !is_sea(region[0]) && blanks(region) > 0) {
        let within = |cell: Cell| numbers[cell] == numbers[region[0]];
        let own_walls = walls.iter().filter(|&&(a, b)| within(a) != within(b)).collect_vec();
        let beyond = own_walls.iter().map(|&&(a, b)| if within(a) { b } else { a }).collect_vec();
        let faces_sea = beyond.iter().any(|&cell| is_sea(cell) && !shaded[cell]);
        let is_sure =
            2 * own_walls.iter().filter(|wall| sure_walls.binary_search(wall).is_ok()).count()
                >= own_walls.len().max(4).min(2 * own_walls.len());
        let verdict = match () {
            () if faces_sea && is_sure && region.len() <= biggest + 2 => Enclosure::Inside,
            () if beyond.iter().all(|&cell| shaded[cell]) => Enclosure::Open,
            () => Enclosure::Doubtful,
        };
        region.iter().for_each(|&cell| found[cell] = verdict);
    }
    for (a, b) in sure_walls {
        if [a, b].iter().all(|&cell| !shaded[cell] && is_sea(cell)) {
            (found[a], found[b]) = (Enclosure::Doubtful, Enclosure::Doubtful);
        }
    }
    // A line too faint to be sure of alone still means something when a cell has several.
    let loose = walls
        .iter()
        .filter(|&&(a, b)| [a, b].iter().all(|&cell| !shaded[cell] && is_sea(cell)))
        .flat_map(|&(a, b)| [a, b]);
    loose.duplicates().for_each(|cell| found[cell] = Enclosure::Doubtful);
    found
}
