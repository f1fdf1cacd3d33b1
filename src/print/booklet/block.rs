//! Fits one puzzle to a slot of a page, with the biggest cells that leave room for the rest: a
//! caption above, a panel with the fleet's checklist and the QR code, and the puzzle's code as
//! text.

use super::printed_puzzle::PrintedPuzzle;
use crate::formats::{TagContent, to_code};
use crate::print::board::Board;
use crate::print::checklist::{Checklist, is_assortment};
use crate::print::geometry::{Extent, Rect};
use crate::print::lettering::Lettering;
use crate::print::photo_marks::{QUIET_ZONE, qr_side};
use crate::print::style::Style;

const BIGGEST_CELL: f64 = 16.0;
/// The sizes of the caption and of the printed code, as shares of that of running text.
const CAPTION_SCALE: f64 = 1.15;
const CODE_SCALE: f64 = 0.78;
pub(super) const GAP_BELOW_CAPTION: f64 = 1.0;
/// The usual QR code gets the room of one with 29 modules, so that the puzzles of a booklet are
/// alike.
const LEAST_QR_SIDE: f64 = 17.4;

/// So many cells of the checklist would span the shorter side of the slot.
const CHECKLIST_CELLS_IN_SLOT: f64 = 27.0;
/// The smallest of those cells, in ems of running text.
const SMALLEST_CHECKLIST_CELL_EMS: f64 = 0.85;
const BIGGEST_CHECKLIST_CELL: f64 = 6.0;
/// An assortment's cells are this share of that size, which puts the tetrominoes in one row.
const ASSORTMENT_SCALE: f64 = 0.8;
/// A slot that has less than this beside a QR code holds no puzzle.
const NARROWEST_CHECKLIST: f64 = 14.0;

/// A panel below the grid is this much narrower than the slot,
const PANEL_INDENTS: f64 = 10.0;
/// but no narrower than this, if the slot allows.
const NARROWEST_PANEL_BELOW: f64 = 70.0;
/// The gap between the checklist and the printed code in such a panel.
const GAP_BELOW_CHECKLIST: f64 = 1.5;

/// A panel beside the grid has room for so many cells of the checklist,
const CELLS_IN_PANEL_BESIDE: f64 = 8.0;
/// or for three pentominoes in a row if the fleet is an assortment,
const ASSORTED_CELLS_IN_PANEL_BESIDE: f64 = 15.0;
/// but takes no more than this share of the slot's width, unless the QR code does.
const PANEL_BESIDE_SHARE: f64 = 0.3;
/// The gap between the board and such a panel.
pub(super) const GAP_BESIDE_BOARD: f64 = QUIET_ZONE;
/// The gap between the QR code of such a panel and the printed code.
pub(super) const GAP_BELOW_QR: f64 = QUIET_ZONE;

/// Where the panel is, seen from the grid.
#[derive(Clone, Copy)]
pub(super) enum PanelPlace {
    Below,
    Beside,
}

/// One way to set the panel, and the cells that it leaves room for.
pub(super) struct Panel {
    pub side: PanelPlace,
    /// Nothing if it does not fit. Beside the grid, only its width counts.
    pub extent: Extent,
    pub checklist: Checklist,
    /// The puzzle's code, broken into lines.
    pub code_lines: Vec<String>,
    /// The biggest side that the grid's cells can have; 0 if the panel does not fit.
    pub pitch: f64,
}

/// One puzzle, measured for its slot.
pub(super) struct Block {
    pub board: Board,
    pub panel: Panel,
    /// 0 if there is no QR code.
    pub qr_side: f64,
}

impl Block {
    pub fn fit(style: &Style, printed: &PrintedPuzzle, slot: Rect) -> Self {
        let clues = &printed.puzzle.clues;
        let mut board = Board::of_puzzle(style, clues, &printed.labels);
        let mut qr = 0.0;
        if style.marks {
            board = board.with_mark_room();
            qr = qr_side(&TagContent::Puzzle(clues.clone()), &printed.labels).max(LEAST_QR_SIDE);
        }
        let code = to_code(clues);
        let fitting = Fitting { style, printed, slot, board: &board, code, qr_side: qr };
        let below = fitting.panel_below();
        let beside = fitting.panel_beside();
        let panel = if beside.pitch > below.pitch { beside } else { below };
        Self { board, panel, qr_side: qr }
    }
}

pub(super) fn caption_lettering(style: &Style) -> Lettering {
    Lettering::bold(CAPTION_SCALE * style.text_size())
}

pub(super) fn code_lettering(style: &Style) -> Lettering {
    Lettering::regular(CODE_SCALE * style.text_size())
}

/// What both ways to set the panel start from.
struct Fitting<'a> {
    style: &'a Style<'a>,
    printed: &'a PrintedPuzzle,
    slot: Rect,
    board: &'a Board,
    code: String,
    qr_side: f64,
}

impl Fitting<'_> {
    /// The checklist and under it the printed code, with the QR code to their right.
    fn panel_below(&self) -> Panel {
        let room = self.room_beside_qr();
        let mut panel = self.unfitted_panel(PanelPlace::Below, room, room);
        if self.is_cramped() {
            return panel;
        }
        let code_height = code_lettering(self.style).height(panel.code_lines.len());
        let height = (panel.checklist.height + GAP_BELOW_CHECKLIST + code_height).max(self.qr_side);
        panel.extent = Extent { width: self.width_below(), height };
        let board_height = self.height_below_caption() - height - QUIET_ZONE;
        panel.pitch = self.board.biggest_pitch(self.slot.width, board_height, BIGGEST_CELL);
        panel
    }

    /// The checklist and under it the QR code. The printed code goes under both board and panel.
    fn panel_beside(&self) -> Panel {
        let cells = if self.is_assortment() {
            ASSORTED_CELLS_IN_PANEL_BESIDE
        } else {
            CELLS_IN_PANEL_BESIDE
        };
        let wanted = cells * self.checklist_pitch();
        let room = wanted.min(PANEL_BESIDE_SHARE * self.slot.width).max(self.qr_side);
        let mut panel = self.unfitted_panel(PanelPlace::Beside, room, self.slot.width);
        let code_height = code_lettering(self.style).height(panel.code_lines.len());
        let height = self.height_below_caption() - code_height;
        // The panel starts level with the grid, which is below the labels of the columns.
        let labels = self.board.insets(BIGGEST_CELL).top;
        let needed =
            panel.checklist.height + 2.0 * QUIET_ZONE + self.qr_side + labels + GAP_BELOW_QR;
        if self.is_cramped() || needed > height {
            return panel;
        }
        panel.extent.width = panel.checklist.width.max(self.qr_side);
        let board_width = self.slot.width - panel.extent.width - GAP_BESIDE_BOARD;
        panel.pitch = self.board.biggest_pitch(board_width, height, BIGGEST_CELL);
        panel
    }

    /// A panel whose checklist and code are set in these widths, and that has been given no room
    /// yet.
    fn unfitted_panel(&self, side: PanelPlace, checklist_room: f64, code_room: f64) -> Panel {
        let fonts = self.style.fonts;
        let rules = self.printed.puzzle.rules();
        Panel {
            side,
            extent: Extent::default(),
            checklist: Checklist::new(fonts, rules, None, self.checklist_pitch(), checklist_room),
            code_lines: code_lettering(self.style).wrap(fonts, &self.code, code_room),
            pitch: 0.0,
        }
    }

    fn is_assortment(&self) -> bool {
        is_assortment(self.printed.puzzle.rules())
    }

    fn checklist_pitch(&self) -> f64 {
        let scale = if self.is_assortment() { ASSORTMENT_SCALE } else { 1.0 };
        let wanted = self.slot.width.min(self.slot.height) / CHECKLIST_CELLS_IN_SLOT;
        let smallest = self.style.text_size() * SMALLEST_CHECKLIST_CELL_EMS;
        scale * wanted.clamp(smallest, BIGGEST_CHECKLIST_CELL)
    }

    fn height_below_caption(&self) -> f64 {
        self.slot.height - caption_lettering(self.style).height(1) - GAP_BELOW_CAPTION
    }

    /// The width of a panel below the grid.
    fn width_below(&self) -> f64 {
        let widest_grid = BIGGEST_CELL * self.printed.puzzle.clues.size().width() as f64;
        let narrowest = self.slot.width.min(NARROWEST_PANEL_BELOW);
        (self.slot.width - PANEL_INDENTS).min(widest_grid).max(narrowest)
    }

    /// How much of that width the QR code leaves.
    fn room_beside_qr(&self) -> f64 {
        self.width_below() - self.qr_side - 2.0 * QUIET_ZONE
    }

    fn is_cramped(&self) -> bool {
        self.room_beside_qr() < NARROWEST_CHECKLIST
    }
}
