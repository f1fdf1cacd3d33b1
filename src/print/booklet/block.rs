//! Fits one puzzle to a slot of a page, with the biggest cells that leave room for the rest: a
//! caption above, the fleet, the QR code, and the puzzle's code as text.

use super::printed_puzzle::PrintedPuzzle;
use super::wishes::Wishes;
use crate::formats::{TagContent, to_code};
use crate::print::board::Board;
use crate::print::checklist::{Checklist, FleetLook, is_assortment};
use crate::print::geometry::{Extent, Point, Rect};
use crate::print::lettering::Lettering;
use crate::print::photo_marks::{QUIET_ZONE, qr_side};
use crate::print::placed_grid::PlacedGrid;
use crate::print::style::Style;
use crate::words::Reader;

/// Bigger cells than this only take longer to shade,
const BIGGEST_CELL: f64 = 15.5;
/// but a small board may grow to this side, so that it fills its page, or to these cells.
const SMALL_BOARD_SIDE: f64 = 125.0;
const BIGGEST_CELL_OF_SMALL_BOARD: f64 = 25.0;
/// How many times bigger all that is in large print.
const LARGE_PRINT_SCALE: f64 = 1.25;
/// The size of the caption, as a share of that of running text.
const CAPTION_SCALE: f64 = 1.1;
const GAP_BELOW_CAPTION: f64 = 0.8;
/// The printed code has 7 points, the least that print-on-demand services allow, and 10 in large print.
const CODE_SIZE: f64 = 2.5;
const CODE_SIZE_IN_LARGE_PRINT: f64 = 3.55;
const GAP_ABOVE_CODE: f64 = 1.0;
/// The gap between the board and the fleet, as a share of a cell of the fleet.
const FLEET_GAP_SHARE: f64 = 0.45;
/// A slot's spare height is cut into so many parts, of which one goes above the caption.
const SPARE_HEIGHT_PARTS: f64 = 3.0;

/// What stands below the grid has the width of the board, but no less than this if the slot allows.
const NARROWEST_BELOW: f64 = 84.0;
/// A slot that has less than this beside a QR code has no room for the fleet there.
const NARROWEST_FLEET: f64 = 14.0;
/// A fleet beside the grid has room for so many of its cells, which gives each classic kind a row,
const CELLS_BESIDE: f64 = 7.4;
/// or for three pentominoes in a row if it is an assortment.
const ASSORTED_CELLS_BESIDE: f64 = 15.0;

/// Where the fleet and the QR code are, seen from the grid. The printed code is always below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PanelPlace {
    BothBelow,
    BothBeside,
    /// The fleet is below, and the QR code beside the tallies, between two corner marks.
    Split,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Panel {
    pub place: PanelPlace,
    /// The side of a cell of the fleet.
    pub fleet_cell: f64,
}

/// Where the parts of a block go.
pub(super) struct Places {
    pub caption: Rect,
    pub grid: PlacedGrid,
    /// These are top left corners.
    pub fleet: Point,
    pub qr: Point,
    pub code: Point,
}

/// One puzzle, measured for its slot.
pub(super) struct Block {
    pub board: Board,
    pub fleet: Checklist,
    /// The puzzle's code, broken into lines. There are none if it is left out.
    pub code_lines: Vec<String>,
    /// The biggest side that the cells can have; 0 if the rest does not fit.
    pub pitch: f64,
    slot: Rect,
    panel: Panel,
    /// 0 if there is no QR code.
    qr_side: f64,
    /// The width of what stands below the grid.
    width_below: f64,
    caption_height: f64,
    code_lettering: Lettering,
}

pub(super) fn caption_lettering(style: &Style) -> Lettering {
    Lettering::bold(CAPTION_SCALE * style.text_size())
}

pub(super) fn code_lettering(style: &Style) -> Lettering {
    Lettering::regular(if style.large_print { CODE_SIZE_IN_LARGE_PRINT } else { CODE_SIZE })
}

/// What a block is made of, wherever it goes.
pub(super) struct Makings<'a> {
    pub printed: &'a PrintedPuzzle,
    has_labels: bool,
    code: String,
    qr_side: f64,
}

impl<'a> Makings<'a> {
    pub fn new(style: &Style, wishes: Wishes, printed: &'a PrintedPuzzle) -> Self {
        let clues = &printed.puzzle.clues;
        let side = || qr_side(&TagContent::Puzzle(clues.clone()), &printed.labels, printed.pack);
        Self {
            printed,
            has_labels: wishes.labels,
            code: if wishes.codes { to_code(clues) } else { String::new() },
            qr_side: if style.marks { side() } else { 0.0 },
        }
    }

    /// It is fitted twice, as what stands below the grid is narrowed to the board once that is known.
    pub fn fit(&self, style: &Style, slot: Rect, panel: Panel) -> Block {
        let wide = self.fit_with_width(style, slot, panel, slot.width, f64::MAX);
        let from_grid = wide.width(wide.pitch) - wide.board.insets(wide.pitch).left;
        let width_below = from_grid.max(NARROWEST_BELOW).min(slot.width);
        let narrowed = self.fit_with_width(style, slot, panel, width_below, wide.pitch);
        if narrowed.pitch < wide.pitch { wide } else { narrowed }
    }

    fn fit_with_width(
        &self,
        style: &Style,
        slot: Rect,
        panel: Panel,
        width_below: f64,
        most: f64,
    ) -> Block {
        let rules = self.printed.puzzle.rules();
        let beside_qr =
            width_below - if style.marks { self.qr_side + 2.0 * QUIET_ZONE } else { 0.0 };
        let cells_beside = if is_assortment(rules) { ASSORTED_CELLS_BESIDE } else { CELLS_BESIDE };
        let [fleet_room, code_room] = match panel.place {
            PanelPlace::BothBelow => [beside_qr.max(NARROWEST_FLEET); 2],
            PanelPlace::BothBeside => [cells_beside * panel.fleet_cell, width_below],
            PanelPlace::Split => [width_below; 2],
        };
        let look = FleetLook::IN_PUZZLE;
        let mut block = Block {
            board: self.board(style),
            fleet: Checklist::new(style.fonts, rules, look, panel.fleet_cell, fleet_room),
            code_lines: code_lettering(style).wrap(style.fonts, &self.code, code_room),
            pitch: 0.0,
            slot,
            panel,
            qr_side: self.qr_side,
            width_below,
            caption_height: caption_lettering(style).height(1),
            code_lettering: code_lettering(style),
        };
        if beside_qr >= NARROWEST_FLEET {
            block.pitch = block.biggest_pitch(self.biggest_cell(style).min(most));
        }
        block
    }

    fn biggest_cell(&self, style: &Style) -> f64 {
        let size = self.printed.puzzle.clues.size();
        let filling = SMALL_BOARD_SIDE / size.width().max(size.height()) as f64;
        let usual = filling.clamp(BIGGEST_CELL, BIGGEST_CELL_OF_SMALL_BOARD);
        if style.large_print { LARGE_PRINT_SCALE * usual } else { usual }
    }

    fn board(&self, style: &Style) -> Board {
        let PrintedPuzzle { puzzle, labels, .. } = self.printed;
        let mut board = if self.has_labels {
            Board::of_puzzle(style, &puzzle.clues, labels)
        } else {
            Board::unlabelled(style, &puzzle.clues)
        };
        if Reader::of(puzzle.rules()) == Reader::Beginner {
            board = board.with_large_labels();
        }
        if style.marks { board.with_mark_room() } else { board }
    }
}

impl Block {
    fn biggest_pitch(&self, most: f64) -> f64 {
        let Rect { width, height, .. } = self.slot;
        let fits = |pitch| self.width(pitch) <= width && self.height(pitch) <= height;
        let pitch = self.board.biggest_pitch_that(width, height, most, fits);
        // The corner marks must stay out of the quiet zone of a QR code between them.
        let grid_height = self.board.extent(pitch).height - self.board.insets(pitch).vertical();
        let is_crowded =
            self.panel.place == PanelPlace::Split && grid_height < self.qr_side + QUIET_ZONE;
        if is_crowded { 0.0 } else { pitch }
    }

    /// From the left of the board to what stands beside it.
    fn to_side(&self, pitch: f64) -> f64 {
        let board_width = self.board.extent(pitch).width;
        match self.panel.place {
            PanelPlace::BothBelow => board_width,
            PanelPlace::BothBeside => board_width + self.fleet_gap().max(QUIET_ZONE),
            PanelPlace::Split => {
                let unused = self.board.insets(pitch).right - self.board.tallies_end(pitch);
                board_width - unused + QUIET_ZONE
            }
        }
    }

    /// That of the board and what stands beside it.
    fn width(&self, pitch: f64) -> f64 {
        let beside = match self.panel.place {
            PanelPlace::BothBelow => 0.0,
            PanelPlace::BothBeside => self.fleet.width.max(self.qr_side),
            PanelPlace::Split => self.qr_side,
        };
        (self.to_side(pitch) + beside).max(self.board.extent(pitch).width)
    }

    /// From the top of the board to what stands below it.
    fn to_below(&self, pitch: f64) -> f64 {
        let board_height = self.board.extent(pitch).height;
        let has_qr = self.qr_side > 0.0;
        match self.panel.place {
            PanelPlace::BothBelow if has_qr => board_height + self.fleet_gap().max(QUIET_ZONE),
            PanelPlace::BothBelow | PanelPlace::Split => board_height + self.fleet_gap(),
            PanelPlace::BothBeside => {
                // The QR code has two quiet zones between it and the fleet, and one below it.
                let for_qr = if has_qr { self.qr_side + 3.0 * QUIET_ZONE } else { 0.0 };
                board_height.max(self.board.insets(pitch).top + self.fleet.height + for_qr)
            }
        }
    }

    /// With the gap above it.
    fn code_height(&self) -> f64 {
        match self.code_lines.len() {
            0 => 0.0,
            lines => GAP_ABOVE_CODE + self.code_lettering.height(lines),
        }
    }

    fn height(&self, pitch: f64) -> f64 {
        let below = match self.panel.place {
            PanelPlace::BothBelow => (self.fleet.height + self.code_height()).max(self.qr_side),
            PanelPlace::BothBeside => self.code_height(),
            PanelPlace::Split => self.fleet.height + self.code_height(),
        };
        self.caption_height + GAP_BELOW_CAPTION + self.to_below(pitch) + below
    }

    fn fleet_gap(&self) -> f64 {
        FLEET_GAP_SHARE * self.panel.fleet_cell
    }

    /// With cells of `pitch`, which is no more than its own.
    pub fn places(&self, pitch: f64) -> Places {
        let slot = self.slot;
        let top = slot.y + (slot.height - self.height(pitch)) / SPARE_HEIGHT_PARTS;
        let left = slot.centre_x() - self.width(pitch) / 2.0;
        let board_top = top + self.caption_height + GAP_BELOW_CAPTION;
        let Extent { width, height } = self.board.extent(pitch);
        let grid = self.board.place(Rect::new(left, board_top, width, height), pitch);

        // As far as it can, what stands below starts at the grid's left edge.
        let x = grid.area.x.min(slot.right() - self.width_below);
        let below = Rect::new(x, board_top + self.to_below(pitch), self.width_below, 0.0);
        let side = left + self.to_side(pitch);
        let level_with_grid = grid.area.bottom() - self.qr_side;
        let below_fleet = grid.area.y + self.fleet.height + 2.0 * QUIET_ZONE;
        let (fleet, qr) = match self.panel.place {
            PanelPlace::BothBelow => (below.top_left(), [below.right() - self.qr_side, below.y]),
            PanelPlace::BothBeside => {
                ([side, grid.area.y], [side, level_with_grid.max(below_fleet)])
            }
            PanelPlace::Split => (below.top_left(), [side, level_with_grid - QUIET_ZONE / 2.0]),
        };
        let code_top = top + self.height(pitch) - self.code_lettering.height(self.code_lines.len());
        let caption = Rect::new(grid.area.x, top, below.right() - grid.area.x, self.caption_height);
        Places { caption, grid, fleet, qr, code: [below.x, code_top] }
    }
}
