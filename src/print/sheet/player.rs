//! One player's part of a page: the heading at the top, the guide and the shot log at the bottom,
//! and the grids in what is left.

use super::contents::{Sheet, SheetOwner};
use super::grids::{FleetSize, Grids, QrPlace, SLOT_GAP};
use super::shot_log::draw_shot_log;
use crate::print::canvas::Canvas;
use crate::print::frame::{NameLine, PageHeading};
use crate::print::geometry::Rect;
use crate::print::guide::Guide;
use crate::print::photo_marks::QUIET_ZONE;
use crate::print::style::Style;

/// An area lower than this is tight: half a page of A4 is, and so is a whole A5 on its side.
const TIGHT_HEIGHT: f64 = 150.0;

/// The sizes that are smaller in a tight area.
struct Spacing {
    title_size: f64,
    /// Where the text is large, the title grows to stay bigger than a caption.
    least_title_ems: f64,
    below_title: f64,
    /// It is at least the quiet zone of a QR code beside the guide.
    above_guide: f64,
}

const ROOMY: Spacing =
    Spacing { title_size: 7.0, least_title_ems: 1.5, below_title: 2.5, above_guide: 5.0 };
const TIGHT: Spacing = Spacing {
    title_size: 4.6,
    least_title_ems: 1.2,
    below_title: 0.0,
    above_guide: QUIET_ZONE + 0.2,
};

/// The gap between the QR code and the guide.
const GAP_BESIDE_QR: f64 = QUIET_ZONE + 1.0;

pub(super) struct Player<'a> {
    pub style: &'a Style<'a>,
    pub sheet: &'a Sheet<'a>,
    pub owner: &'a SheetOwner,
    /// `None` if it is elsewhere.
    pub guide: Option<&'a Guide>,
    /// How many grids stand side by side.
    pub grids_across: usize,
    pub fleet_size: FleetSize,
    /// `None` if there is no QR code.
    pub qr_side: Option<f64>,
}

impl Player<'_> {
    /// Draws the sheet in `area`. Returns the side of its cells, or 0 if the guide does not fit.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) -> f64 {
        let Self { style, sheet, owner, fleet_size, qr_side, .. } = *self;
        let spacing = spacing(area);
        let heading = PageHeading {
            title: &style.title_or("page-title"),
            size: spacing.title_size.max(spacing.least_title_ems * style.text_size()),
            name: NameLine::filled_or_blank(owner.name()),
        };
        let name_line = heading.draw(canvas, style, &mut area);
        area.take_top(spacing.below_title);
        if sheet.log || sheet.rules.play.answers.pooled() {
            draw_shot_log(canvas, style, sheet.rules, &mut area);
        }
        let mut qr_place = QrPlace::InPanel;
        match (self.guide, self.spare_slot(area)) {
            (Some(guide), Some(mut slot)) => {
                slot.take_top(spacing.above_guide);
                slot.take_left(SLOT_GAP);
                let Some(set) = guide.set_within(style, slot, &[1.0]) else { return 0.0 };
                set.draw(canvas, slot.top_left());
            }
            (Some(guide), None) => {
                qr_place = self.draw_guide(canvas, guide, &mut area);
                area.take_bottom(spacing.above_guide);
            }
            (None, _) => {}
        }
        let grids = Grids { style, sheet, owner, fleet_size, qr_place, qr_side };
        grids.draw(canvas, area, self.grids_across, name_line)
    }

    /// The place that is left empty where three grids stand in two rows.
    fn spare_slot(&self, area: Rect) -> Option<Rect> {
        let grids = self.sheet.rules.play.players;
        let rows = grids.div_ceil(self.grids_across);
        area.tiles(self.grids_across, rows, SLOT_GAP).get(grids).copied()
    }

    /// Cuts the guide off the bottom of `area`. The QR code stands to its left if the player's own
    /// grid is right above that, so that a photo of the grid has it.
    fn draw_guide(&self, canvas: &mut Canvas, guide: &Guide, area: &mut Rect) -> QrPlace {
        let is_one_row = self.grids_across == self.sheet.rules.play.players;
        let qr_side = self.qr_side.filter(|_| is_one_row);
        let indent = qr_side.map_or(0.0, |side| side + GAP_BESIDE_QR);
        let set = guide.set(self.style, area.width - indent);
        let strip = area.take_bottom(set.height.max(qr_side.map_or(0.0, |side| side + QUIET_ZONE)));
        set.draw(canvas, [strip.x + indent, strip.y]);
        if qr_side.is_some() { QrPlace::At(strip.top_left()) } else { QrPlace::InPanel }
    }
}

fn spacing(area: Rect) -> Spacing {
    if area.height < TIGHT_HEIGHT { TIGHT } else { ROOMY }
}
