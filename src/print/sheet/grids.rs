//! The grids of one player's sheet, as big as they can be. Each has a slot, with a caption above it
//! and the fleet's checklist below. The player's own grid may also have the marks for a photo.

use super::contents::{Sheet, SheetOwner};
use crate::formats::TagContent;
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::checklist::{Checklist, is_assortment};
use crate::print::geometry::Rect;
use crate::print::legibility::SMALLEST_CELL;
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, Ink};
use crate::print::photo_marks::{PhotoMarks, QUIET_ZONE, draw_photo_marks, qr_side};
use crate::print::style::Style;
use crate::rules::Answers;
use crate::words::say;

const BIGGEST_CELL: f64 = 20.0;
const SLOT_GAP: f64 = 4.0;
/// A slot's spare height is cut into so many parts, of which one goes above the caption.
const SPARE_HEIGHT_PARTS: f64 = 3.0;
/// How many times bigger a caption is than the sheet's text.
const CAPTION_SCALE: f64 = 1.2;

/// The ships of a checklist are outlines, which the player fills in.
const CHECKLIST_INK: Ink = Ink::Stroke(BLACK, 0.25);
/// The side of their cells, in ems of the sheet's text.
const CHECKLIST_CELL_EMS: f64 = 1.2;
/// A slot wider than this has room for the ships' names, even where the game can do without.
const WIDTH_FOR_NAMES: f64 = 110.0;
/// The panel under a grid is not narrowed below this, however narrow the grid is.
const NARROWEST_PANEL: f64 = 75.0;
const GAP_ABOVE_PANEL: f64 = 0.9;
/// The gap below the panel is the QR code's quiet zone.
const PANEL_GAPS: f64 = GAP_ABOVE_PANEL + QUIET_ZONE;
/// A QR code between the corner marks ends this far short of the grid's right side, and starts this
/// far above the panel. Its quiet zone is then just clear of the mark and of the border.
const QR_INSET: f64 = 1.0;
const QR_RISE: f64 = 2.8;
/// Cells bigger than this can spare the height that a narrower panel takes.
const ROOMY_CELL: f64 = SMALLEST_CELL * 1.5;
/// How many times the grid and the panel are fitted to each other.
const FITTING_ROUNDS: usize = 3;
/// Keeps rounding from making a panel that is as wide as its slot seem wider.
const ROUNDING_SLACK: f64 = 1e-9;

pub(super) struct Grids<'a> {
    style: &'a Style<'a>,
    sheet: &'a Sheet<'a>,
    owner: &'a SheetOwner,
    /// One for each grid, and all of one size. The first is for the player's own fleet.
    slots: Vec<Rect>,
    board: Board,
    text_size: f64,
    /// What the QR code says is in the first grid, if a photo of that can be read.
    photo_content: Option<TagContent>,
    /// 0 if there is no QR code.
    qr_side: f64,
}

/// Where the QR code is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum QrPlace {
    /// This leaves more height for the grid, but needs a grid as wide as the panel.
    BetweenMarks,
    BelowMarks,
}

impl QrPlace {
    /// How far below the top of the panel the code starts.
    fn drop(self) -> f64 {
        match self {
            Self::BetweenMarks => -QR_RISE,
            Self::BelowMarks => QUIET_ZONE - GAP_ABOVE_PANEL,
        }
    }
}

/// The sizes that all the grids share.
struct Fit {
    qr_place: QrPlace,
    pitch: f64,
    /// The width of the panel under a grid, which holds the checklist and the QR code.
    panel_width: f64,
    checklist: Checklist,
}

impl<'a> Grids<'a> {
    /// The grids in `area`, with so many side by side.
    pub fn new(
        style: &'a Style,
        sheet: &'a Sheet,
        owner: &'a SheetOwner,
        area: Rect,
        across: usize,
        text_size: f64,
    ) -> Self {
        let count = sheet.rules.play.players;
        let mut slots = area.tiles(across, count.div_ceil(across), SLOT_GAP);
        slots.truncate(count);
        let mut board = sheet.board(style);
        let mut photo_content = None;
        if sheet.is_for_photos(style, owner) {
            board = board.with_mark_room();
            photo_content = Some(TagContent::Sheet(sheet.rules.clone()));
        }
        let qr_side = photo_content.as_ref().map_or(0.0, |content| qr_side(content, sheet.labels));
        Self { style, sheet, owner, slots, board, text_size, photo_content, qr_side }
    }

    /// Draws the grids, unless their cells would be too small. Returns the side of those cells.
    pub fn draw(&self, canvas: &mut Canvas, name_line: Rect) -> f64 {
        let mut fit = self.fit(QrPlace::BetweenMarks);
        // The checklist leaves one quiet zone to spare, by which the code can move left.
        let overhang = (fit.panel_width - fit.pitch * self.sheet.rules.size.width() as f64) / 2.0;
        if overhang + QR_INSET > QUIET_ZONE {
            fit = self.fit(QrPlace::BelowMarks);
        }
        if fit.pitch >= SMALLEST_CELL {
            for index in 0..self.slots.len() {
                self.draw_slot(canvas, &fit, index, name_line);
            }
        }
        fit.pitch
    }

    /// The panel is as wide as the grid, unless the grid is narrow. A narrower panel may be taller,
    /// which leaves less for the grid, so the two are fitted in turn.
    fn fit(&self, qr_place: QrPlace) -> Fit {
        let slot = self.slots[0];
        let below_caption = slot.height - self.caption_lettering().height(1);
        let pitch_within = |height| self.board.biggest_pitch(slot.width, height, BIGGEST_CELL);
        let room_for_panel =
            |width| self.panel_height(&self.checklist(width), qr_place) + PANEL_GAPS;
        let mut panel_width = slot.width;
        let mut pitch = 0.0;
        for _ in 0..FITTING_ROUNDS {
            let taken = room_for_panel(panel_width);
            pitch = pitch_within(below_caption - taken);
            let grid_width = pitch * self.sheet.rules.size.width() as f64;
            let narrower = grid_width.max(NARROWEST_PANEL).min(panel_width);
            if room_for_panel(narrower) <= taken || pitch > ROOMY_CELL {
                panel_width = narrower;
            }
        }
        let checklist = self.checklist(panel_width);
        let height_left = below_caption - self.panel_height(&checklist, qr_place) - PANEL_GAPS;
        Fit { qr_place, pitch: pitch.min(pitch_within(height_left)), panel_width, checklist }
    }

    /// The checklist that leaves room for the QR code in a panel of this width.
    fn checklist(&self, panel_width: f64) -> Checklist {
        let rules = self.sheet.rules;
        let names_help = self.slots[0].width > WIDTH_FOR_NAMES || !rules.all_straight();
        // An assortment has so many names that they would take the room of the grids.
        let has_names =
            (names_help && !is_assortment(rules)) || rules.play.answers == Answers::Named;
        let voice = has_names.then(|| self.sheet.voice(self.style));
        let room = panel_width - self.qr_side - 2.0 * QUIET_ZONE;
        Checklist::new(self.style.fonts, rules, voice, CHECKLIST_CELL_EMS * self.text_size, room)
    }

    fn panel_height(&self, checklist: &Checklist, qr_place: QrPlace) -> f64 {
        checklist.height.max(qr_place.drop() + self.qr_side)
    }

    fn caption_lettering(&self) -> Lettering {
        Lettering::bold(CAPTION_SCALE * self.text_size).centred()
    }

    fn caption(&self, index: usize) -> String {
        let language = self.style.language;
        if index == 0 {
            say!(language, "sheet-own")
        } else if self.slots.len() == 2 {
            say!(language, "sheet-shots")
        } else {
            say!(language, "sheet-opponent", number = index)
        }
    }

    fn draw_slot(&self, canvas: &mut Canvas, fit: &Fit, index: usize, name_line: Rect) {
        let is_own = index == 0;
        let mut slot = self.slots[index];
        let lettering = self.caption_lettering();
        let board_height = self.board.extent(fit.pitch).height;
        let panel_height = self.panel_height(&fit.checklist, fit.qr_place);
        let spare = slot.height - lettering.height(1) - board_height - panel_height - PANEL_GAPS;
        slot.take_top(spare / SPARE_HEIGHT_PARTS);

        let caption_area = slot.take_top(lettering.height(1));
        let grid = self.board.place(slot, fit.pitch);
        let centre = grid.area.centre_x();
        canvas.text(&self.caption(index), [centre, caption_area.centre_y()], lettering);
        let fleet = if is_own { self.owner.fleet.as_ref() } else { None };
        self.sheet.draw_grid(canvas, &self.board, grid, fleet);

        let rightmost = slot.right() - fit.panel_width + ROUNDING_SLACK;
        let left = (centre - fit.panel_width / 2.0).clamp(slot.x, rightmost);
        let top = slot.y + board_height + GAP_ABOVE_PANEL;
        let qr_right = match fit.qr_place {
            QrPlace::BetweenMarks => (left + fit.panel_width).min(grid.area.right() - QR_INSET),
            QrPlace::BelowMarks => left + fit.panel_width,
        };
        let qr_corner = [qr_right - self.qr_side, top + fit.qr_place.drop()];
        fit.checklist.draw(canvas, CHECKLIST_INK, [left, top]);
        if is_own && let Some(content) = self.photo_content.clone() {
            let number = self.owner.pupil.as_ref().map_or(0, |pupil| pupil.number);
            let labels = self.sheet.labels.clone();
            let far_marks = self.board.far_marks(fit.pitch);
            let marks =
                PhotoMarks { content, labels, grid, far_marks, qr_corner, number, name_line };
            draw_photo_marks(canvas, &[marks]);
        }
    }
}
