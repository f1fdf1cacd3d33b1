//! Two tiny boards for a game sheet: two of its ships as they may lie, and as they may not.

use itertools::{Itertools, iproduct};

use super::canvas::Canvas;
use super::geometry::{Extent, Point, Rect};
use super::lettering::Lettering;
use super::page::{BLACK, Ink, Segment, THIN};
use super::pieces::{SHIP_INK, ShipLook, draw_hull};
use super::placed_grid::PlacedGrid;
use super::points::{draw_crossing, draw_ship_of_points};
use super::style::Style;
use crate::board::{Cell, Shape, Ship, Size};
use crate::rules::{Rules, Touching};
use crate::words::say;

/// The boards are no smaller than this, so that there is some water round the ships.
const FEWEST_COLS: usize = 4;
const FEWEST_ROWS: usize = 3;
/// Ships with a longer side than this would make the boards crowd out the rules.
const LONGEST_SIDE: usize = 5;

/// These lengths are in ems of running text. Bigger boards get smaller cells, to keep their height.
const BOARD_HEIGHT_EMS: f64 = 2.85;
const BOARD_GAP_EMS: f64 = 0.5;
const VERDICT_GAP_EMS: f64 = 0.45;
const SIGN_EMS: f64 = 1.1;
/// The line of the tick and of the barred ring, as a share of their side.
const SIGN_LINE: f64 = 0.14;
/// The three points of the tick, likewise.
const TICK: [Point; 3] = [[0.08, 0.55], [0.38, 0.85], [0.92, 0.15]];
const HULL_INK: Ink = Ink::Stroke(BLACK, 0.2);

/// How close two ships lie, from the farthest to the closest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Contact {
    Apart,
    Corner,
    Side,
    Overlap,
}

impl Contact {
    fn of([first, second]: &[Ship; 2]) -> Self {
        let of_cells = |(&a, &b): (&Cell, &Cell)| match () {
            () if a == b => Self::Overlap,
            () if a.shares_side(b) => Self::Side,
            () if a.is_near(b) => Self::Corner,
            () => Self::Apart,
        };
        iproduct!(first.cells(), second.cells()).map(of_cells).max().unwrap_or(Self::Apart)
    }
}

pub(super) struct Placing {
    /// As close as the rules allow,
    pub legal: [Ship; 2],
    /// and one step closer.
    pub illegal: [Ship; 2],
    size: Size,
    look: ShipLook,
}

impl Placing {
    /// `None` if the fleet has no two ships that are small enough to show.
    pub fn of(rules: &Rules, look: ShipLook) -> Option<Self> {
        let [allowed, forbidden] = match rules.touching {
            Touching::Never => [Contact::Apart, Contact::Corner],
            Touching::Corners => [Contact::Corner, Contact::Side],
            Touching::Freely => [Contact::Side, Contact::Overlap],
        };
        let shapes = two_small_ships(rules)?;
        let legal = tightest(shapes, allowed)?;
        let illegal = tightest(shapes, forbidden)?;
        let (rows, cols) = span(legal.iter().chain(&illegal));
        Some(Self { legal, illegal, size: Size::new(cols, rows).ok()?, look })
    }

    pub fn extent(&self, style: &Style) -> Extent {
        let em = style.text_size();
        let words = verdicts(style).map(|word| Lettering::bold(em).width(style.fonts, &word));
        let verdict_width = words.into_iter().fold(SIGN_EMS * em, f64::max);
        let board_width = self.pitch(style) * self.size.width() as f64;
        Extent {
            width: board_width + VERDICT_GAP_EMS * em + verdict_width,
            height: (2.0 * BOARD_HEIGHT_EMS + BOARD_GAP_EMS) * em,
        }
    }

    /// One board above the other, from this top left corner.
    pub fn draw(&self, canvas: &mut Canvas, style: &Style, [left, top]: Point) {
        let em = style.text_size();
        let lettering = Lettering::bold(em);
        let rows = [(&self.legal, true), (&self.illegal, false)].into_iter().zip(verdicts(style));
        let mut y = top;
        for ((ships, is_legal), word) in rows {
            let grid = PlacedGrid::new([left, y], self.size, self.pitch(style));
            self.draw_board(canvas, grid, ships);
            let x = grid.area.right() + VERDICT_GAP_EMS * em;
            let spare = grid.area.height - SIGN_EMS * em - lettering.height(1);
            let sign = Rect::square([x, y + spare / 2.0], SIGN_EMS * em);
            if is_legal {
                draw_tick(canvas, sign);
            } else {
                draw_barred_ring(canvas, sign);
            }
            canvas.lines(&[word], [x, sign.bottom()], lettering);
            y += (BOARD_HEIGHT_EMS + BOARD_GAP_EMS) * em;
        }
    }

    fn pitch(&self, style: &Style) -> f64 {
        BOARD_HEIGHT_EMS * style.text_size() / self.size.height() as f64
    }

    fn draw_board(&self, canvas: &mut Canvas, grid: PlacedGrid, ships: &[Ship; 2]) {
        let origin = grid.area.top_left();
        if self.look == ShipLook::Points {
            for cell in self.size.cells() {
                draw_crossing(canvas, grid.cell(cell));
            }
            for ship in ships {
                draw_ship_of_points(canvas, origin, grid.pitch, ship);
            }
            return;
        }
        canvas.lattice(grid.area, self.size.width(), self.size.height(), THIN, THIN);
        for (ink, ship) in iproduct!([SHIP_INK, HULL_INK], ships) {
            draw_hull(canvas, ink, origin, grid.pitch, ship);
        }
    }
}

fn verdicts(style: &Style) -> [String; 2] {
    [say!(style.language, "placing-legal"), say!(style.language, "placing-illegal")]
}

/// The two smallest ships of the fleet. One of a single cell comes last, as it has no direction.
fn two_small_ships(rules: &Rules) -> Option<[&Shape; 2]> {
    let kinds = rules.kinds.iter().sorted_by_key(|kind| (kind.size() == 1, kind.size()));
    let ships = kinds.flat_map(|kind| std::iter::repeat_n(&kind.shapes[0], kind.count));
    ships.filter(|shape| shape.width().max(shape.height()) <= LONGEST_SIDE).next_array()
}

/// Two ships of these shapes that have this contact, on the smallest board. Of equal placings the
/// one with the taller second ship wins, so that ships are seen to lie both ways.
fn tightest([first, second]: [&Shape; 2], contact: Contact) -> Option<[Ship; 2]> {
    let fixed = Ship::new(first.cells().iter().copied());
    let mut placings = Vec::new();
    let turns = second.turns().into_iter().sorted_by_key(Shape::width).collect_vec();
    for (turn, down, right) in iproduct!(&turns, 0..=first.height() + 1, 0..=first.width() + 1) {
        let moved = turn.cells().iter().map(|cell| Cell::new(cell.row + down, cell.col + right));
        placings.push([fixed.clone(), Ship::new(moved)]);
    }
    let area = |ships: &[Ship; 2]| {
        let (rows, cols) = span(ships);
        (rows * cols, rows)
    };
    placings.into_iter().filter(|ships| Contact::of(ships) == contact).min_by_key(area)
}

/// The rows and the columns of a board that holds these ships.
fn span<'a>(ships: impl IntoIterator<Item = &'a Ship>) -> (usize, usize) {
    let mut rows = FEWEST_ROWS;
    let mut cols = FEWEST_COLS;
    for cell in ships.into_iter().flat_map(Ship::cells) {
        rows = rows.max(cell.row + 1);
        cols = cols.max(cell.col + 1);
    }
    (rows, cols)
}

fn draw_tick(canvas: &mut Canvas, square: Rect) {
    let [start, corner, end] = TICK.map(|shares| square.at(shares));
    let ink = Ink::Stroke(BLACK, SIGN_LINE * square.width);
    canvas.path(ink, [Segment::Move(start), Segment::Line(corner), Segment::Line(end)]);
}

/// Not a cross, which on this page is a hit.
fn draw_barred_ring(canvas: &mut Canvas, square: Rect) {
    let ink = Ink::Stroke(BLACK, SIGN_LINE * square.width);
    let radius = (1.0 - SIGN_LINE) * square.width / 2.0;
    let reach = radius * std::f64::consts::FRAC_1_SQRT_2;
    let [x, y] = square.centre();
    canvas.circle(ink, [x, y], radius);
    canvas.line(ink, [x - reach, y - reach], [x + reach, y + reach]);
}
