//! The grids of one player's sheet, as big as they can be. Each has a slot, with a caption above it
//! and the fleet below. The player's own grid may also have the marks for a photo.

use super::contents::{Sheet, SheetOwner};
use crate::formats::TagContent;
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::checklist::{Checklist, FleetLook, is_assortment};
use crate::print::geometry::{Point, Rect};
use crate::print::legibility::SMALLEST_CELL;
use crate::print::lettering::Lettering;
use crate::print::photo_marks::{PhotoMarks, QUIET_ZONE, draw_photo_marks};
use crate::print::placed_grid::PlacedGrid;
use crate::print::style::Style;
use crate::rules::Answers;
use crate::words::{Reader, say};

const BIGGEST_CELL: f64 = 24.0;
const BIGGEST_CELL_IN_LARGE_PRINT: f64 = 30.0;
pub(super) const SLOT_GAP: f64 = 4.0;
/// Grids with cells this big can spare a wider gap. Large print gives it up for its bigger labels.
const ROOMY_CELL: f64 = 10.0;
const ROOMY_SLOT_GAP: f64 = 12.0;
/// A slot's spare height is cut into so many parts, of which one goes above the caption.
const SPARE_HEIGHT_PARTS: f64 = 3.0;
/// How many times bigger a caption is than the sheet's text.
const CAPTION_SCALE: f64 = 1.15;

/// The sides that the cells of the fleet may have, the best first.
const FLEET_CELLS: [f64; 9] = [10.0, 8.0, 6.8, 5.8, 5.0, 4.3, 3.7, 3.2, 2.75];
/// They are no bigger than this share of the grid's cells, unless the smallest are.
const BIGGEST_FLEET_SHARE: f64 = 0.55;
/// Names that the game can do without are not worth a smaller fleet than this.
const SMALLEST_NAMED_FLEET_CELL: f64 = 4.3;
/// The gap between the grid and the fleet, as a share of a cell of the fleet.
const FLEET_GAP_SHARE: f64 = 0.6;
/// The panel under a grid is not narrowed below this, however narrow the grid is.
const NARROWEST_PANEL: f64 = 75.0;
/// How many times the grid and the panel are fitted to each other.
const FITTING_ROUNDS: usize = 3;

/// How the fleet is drawn under each grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct FleetSize {
    cell: f64,
    has_names: bool,
}

impl FleetSize {
    /// The sizes from this one up that suit a sheet whose grids could have cells of `pitch`, the best
    /// first.
    pub fn and_bigger(self, sheet: &Sheet, pitch: f64) -> Vec<Self> {
        let needs_names = sheet.rules.play.answers == Answers::Named;
        // An assortment has so many names that they would take the room of the grids.
        let can_use_names = sheet.reader() == Reader::Anyone && !is_assortment(sheet.rules);
        let biggest = (BIGGEST_FLEET_SHARE * pitch).max(self.cell);
        let cells = FLEET_CELLS.into_iter().filter(|cell| (self.cell..=biggest).contains(cell));
        let is_named =
            |&cell: &f64| needs_names || (can_use_names && cell >= SMALLEST_NAMED_FLEET_CELL);
        let named = cells.clone().filter(is_named).map(|cell| Self { cell, has_names: true });
        let unnamed = cells.filter(|_| !needs_names).map(|cell| Self { cell, has_names: false });
        named.chain(unnamed).collect()
    }

    /// The same cells, with names only if the game needs them.
    pub fn plain(self, sheet: &Sheet) -> Self {
        Self { cell: self.cell, ..Self::smallest(sheet) }
    }

    pub fn smallest(sheet: &Sheet) -> Self {
        let has_names = sheet.rules.play.answers == Answers::Named;
        Self { cell: FLEET_CELLS[FLEET_CELLS.len() - 1], has_names }
    }
}

/// Where the QR code is, on a sheet that has one.
#[derive(Clone, Copy)]
pub(super) enum QrPlace {
    /// At the right of the panel under the player's own grid.
    InPanel,
    /// At this top left corner, outside the slots.
    At(Point),
}

pub(super) struct Grids<'a> {
    pub style: &'a Style<'a>,
    pub sheet: &'a Sheet<'a>,
    pub owner: &'a SheetOwner,
    pub fleet_size: FleetSize,
    pub qr_place: QrPlace,
    /// `None` if there is no QR code.
    pub qr_side: Option<f64>,
}

/// The sizes that all the grids share.
struct Fit {
    pitch: f64,
    panel: Panel,
}

/// What stands under a grid.
struct Panel {
    checklist: Checklist,
    width: f64,
    /// From the bottom of the grid to the top of the panel, and to its end.
    start: f64,
    end: f64,
}

impl Grids<'_> {
    /// Draws the grids in `area`, with so many side by side, unless their cells would be too small.
    /// Returns the side of those cells.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, across: usize, name_line: Rect) -> f64 {
        let Self { style, sheet, owner, .. } = *self;
        let mut board = sheet.board(style);
        if self.qr_side.is_some() {
            board = board.with_mark_room();
        }
        let slots = self.slots(area, across);
        let fit = self.fit(&board, slots[0]);
        if fit.pitch < SMALLEST_CELL {
            return fit.pitch;
        }
        for (index, &slot) in slots.iter().enumerate() {
            let (grid, panel_area) = self.draw_slot(canvas, &board, &fit, index, slot);
            if index > 0 {
                continue;
            }
            let Some(side) = self.qr_side else { continue };
            let marks = PhotoMarks {
                content: TagContent::Sheet(sheet.rules.clone()),
                labels: sheet.labels.clone(),
                grid,
                far_marks: board.far_marks(fit.pitch),
                qr_corner: match self.qr_place {
                    QrPlace::InPanel => [panel_area.right() - side, panel_area.y],
                    QrPlace::At(corner) => corner,
                },
                number: owner.pupil.as_ref().map_or(0, |pupil| pupil.number),
                pack: None,
                name_line,
            };
            draw_photo_marks(canvas, &[marks]);
        }
        fit.pitch
    }

    /// One for each grid, and all of one size. The first is for the player's own fleet.
    fn slots(&self, area: Rect, across: usize) -> Vec<Rect> {
        let count = self.sheet.rules.play.players;
        let cols = across * self.sheet.rules.size.width();
        let is_roomy = area.width / cols as f64 > ROOMY_CELL && across == count;
        let gap = if is_roomy && !self.style.large_print { ROOMY_SLOT_GAP } else { SLOT_GAP };
        let mut slots = area.tiles(across, count.div_ceil(across), gap);
        slots.truncate(count);
        slots
    }

    /// The panel is as wide as the grid, unless the grid is narrow. A narrower panel may be taller,
    /// which leaves less for the grid, so the two are fitted in turn.
    fn fit(&self, board: &Board, slot: Rect) -> Fit {
        let most = if self.style.large_print { BIGGEST_CELL_IN_LARGE_PRINT } else { BIGGEST_CELL };
        let below_caption = slot.height - self.caption_lettering().height(1);
        let mut pitch = board.biggest_pitch(slot.width, below_caption, most);
        let mut panel = self.panel(board, slot, pitch);
        for round in 1..=FITTING_ROUNDS {
            let height = below_caption - (panel.end - board.insets(pitch).bottom).max(0.0);
            let fitted = board.biggest_pitch(slot.width, height, most);
            if fitted >= pitch {
                break;
            }
            pitch = fitted;
            if round < FITTING_ROUNDS {
                panel = self.panel(board, slot, pitch);
            }
        }
        // A panel that was set between the corner marks of a wider grid now has to clear them.
        if panel.start < board.insets(pitch).bottom && panel.width > self.grid_width(pitch) {
            panel = self.panel(board, slot, pitch);
            let height = below_caption - panel.end + board.insets(pitch).bottom;
            pitch = board.biggest_pitch(slot.width, height, pitch);
        }
        Fit { pitch, panel }
    }

    fn grid_width(&self, pitch: f64) -> f64 {
        pitch * self.sheet.rules.size.width() as f64
    }

    fn panel(&self, board: &Board, slot: Rect, pitch: f64) -> Panel {
        let Self { style, sheet, fleet_size, .. } = *self;
        let grid_width = self.grid_width(pitch);
        let width = grid_width.max(NARROWEST_PANEL.min(slot.width));
        let qr_side = match self.qr_place {
            QrPlace::InPanel => self.qr_side,
            QrPlace::At(_) => None,
        };
        let room = width - qr_side.map_or(0.0, |side| side + 2.0 * QUIET_ZONE);
        let names = fleet_size.has_names.then(|| (sheet.voice(style), style.text_size()));
        let look = FleetLook { ships: sheet.ship_look(), names };
        let checklist = Checklist::new(style.fonts, sheet.rules, look, fleet_size.cell, room);

        let below_marks = board.insets(pitch).bottom;
        let gap = FLEET_GAP_SHARE * fleet_size.cell;
        let is_between_marks = qr_side.is_none() && width <= grid_width;
        let start = match qr_side {
            Some(_) => below_marks + QUIET_ZONE,
            None if is_between_marks && sheet.quadrants.is_none() => gap,
            None => below_marks + gap / 2.0,
        };
        let height = checklist.height.max(qr_side.map_or(0.0, |side| side + QUIET_ZONE));
        Panel { checklist, width, start, end: start + height }
    }

    fn caption_lettering(&self) -> Lettering {
        Lettering::bold(CAPTION_SCALE * self.style.text_size()).centred()
    }

    fn caption(&self, index: usize) -> String {
        let language = self.style.language;
        if index == 0 {
            say!(language, "sheet-own")
        } else if self.sheet.rules.play.players == 2 {
            say!(language, "sheet-shots")
        } else {
            say!(language, "sheet-opponent", number = index)
        }
    }

    /// Returns the grid, and the area of the panel.
    fn draw_slot(
        &self,
        canvas: &mut Canvas,
        board: &Board,
        Fit { pitch, panel }: &Fit,
        index: usize,
        mut slot: Rect,
    ) -> (PlacedGrid, Rect) {
        let lettering = self.caption_lettering();
        let below_board = (panel.end - board.insets(*pitch).bottom).max(0.0);
        let spare = slot.height - lettering.height(1) - board.extent(*pitch).height - below_board;
        slot.take_top(spare / SPARE_HEIGHT_PARTS);

        let caption_area = slot.take_top(lettering.height(1));
        let grid = board.place(slot, *pitch);
        let centre = grid.area.centre_x();
        let caption = self.caption(index);
        let room = 2.0 * (slot.right() - centre);
        let lettering = lettering.within(self.style.fonts, &caption, room);
        canvas.text(&caption, [centre, caption_area.centre_y()], lettering);
        let fleet = self.owner.fleet.as_ref().filter(|_| index == 0);
        self.sheet.draw_grid(canvas, board, grid, fleet);

        let left = (centre - panel.width / 2.0).min(slot.right() - panel.width).max(slot.x);
        let top = grid.area.bottom() + panel.start;
        panel.checklist.draw(canvas, [left, top]);
        (grid, Rect::new(left, top, panel.width, panel.end - panel.start))
    }
}
