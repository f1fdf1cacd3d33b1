//! One pupil's part of a page: a heading, their grid, and words beside it or below it.

use std::collections::BTreeSet;

use super::flow::{cut_short, wrapped};
use super::shown_grid::{ShownGrid, Symbol};
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::geometry::{Extent, Rect};
use crate::print::lettering::Lettering;
use crate::print::page::Picture;
use crate::print::style::Style;

/// The size of the heading, as a share of that of running text.
const HEADING_SCALE: f64 = 1.1;
const MOST_HEADING_LINES: usize = 3;
const GAP_BELOW_HEADING: f64 = 1.0;
/// The picture of a name line is no taller than this.
const TALLEST_NAME: f64 = 12.0;

/// Between two grids, and between the grids and the words.
const GAP: f64 = 3.0;
/// Cells are no bigger than this many ems of running text.
const BIGGEST_CELL_EMS: f64 = 1.5;
/// Words that stand beside the grids are at least this wide.
const NARROWEST_WORDS_EMS: f64 = 18.0;
/// If that leaves cells smaller than this, the words go below the grids,
const SMALLEST_CELL_BESIDE_WORDS: f64 = 4.0;
/// which then take the height that the words leave, but at least this share of it all.
const LEAST_GRID_SHARE: f64 = 0.35;

/// What the report shows of a photo.
#[derive(Clone, Debug)]
pub(crate) struct PhotoPictures {
    /// The grid, straightened.
    pub grid: Picture,
    pub name_line: Picture,
}

#[derive(Clone, Default)]
pub(crate) struct Card {
    pub heading: String,
    pub name_line: Option<Picture>,
    /// It is shown only beside `grid`.
    pub photo: Option<Picture>,
    pub grid: Option<ShownGrid>,
    /// An empty one leaves a blank line.
    pub paragraphs: Vec<String>,
}

/// A card, measured for its place.
pub(super) struct SetCard<'a> {
    card: &'a Card,
    heading: Vec<String>,
    grids: Option<Grids>,
    /// From the top left corner below the heading.
    words_at: [f64; 2],
    name_line: Extent,
    lines: Vec<String>,
    pub height: f64,
}

/// The grid as it was read, and the photo if there is one. They have the same size.
struct Grids {
    board: Board,
    pitch: f64,
    /// The room that each takes.
    each: Extent,
    are_beside_words: bool,
}

impl Card {
    pub(super) fn symbols(&self) -> BTreeSet<Symbol> {
        self.grid.as_ref().map(|grid| grid.symbols(self.photo.is_some())).unwrap_or_default()
    }

    /// Lays it out within `room`. Words that do not fit are cut short.
    pub(super) fn set(&self, style: &Style, room: Extent) -> SetCard<'_> {
        let heading = wrapped(style, &self.heading, heading_lettering(style), room.width);
        let heading = cut_short(heading, MOST_HEADING_LINES);
        let heading_height = heading_lettering(style).height(heading.len()) + GAP_BELOW_HEADING;
        let body = Extent { height: room.height - heading_height, ..room };

        let grids = self.grids(style, body);
        let [left, top] = match &grids {
            Some(grids) if grids.are_beside_words => {
                [self.grid_count() * (grids.each.width + GAP), 0.0]
            }
            Some(grids) => [0.0, grids.each.height + GAP_BELOW_HEADING],
            None => [0.0, 0.0],
        };
        let width = body.width - left;
        let lettering = Lettering::regular(style.text_size());
        let name_line = self.name_extent(width, body.height - top - lettering.height(1));
        let most_lines = (body.height - top - name_line.height) / lettering.height(1);
        let lines = cut_short(self.lines(style, width), most_lines as usize);

        let words_end = top + name_line.height + lettering.height(lines.len());
        let grids_end = grids.as_ref().map_or(0.0, |grids| grids.each.height);
        let height = heading_height + words_end.max(grids_end);
        SetCard { card: self, heading, grids, words_at: [left, top], name_line, lines, height }
    }

    fn lines(&self, style: &Style, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            if paragraph.is_empty() {
                lines.push(String::new());
            }
            lines.extend(wrapped(style, paragraph, Lettering::regular(style.text_size()), width));
        }
        lines
    }

    fn grid_count(&self) -> f64 {
        if self.photo.is_some() { 2.0 } else { 1.0 }
    }

    /// `None` if there is no grid, or no room for it.
    fn grids(&self, style: &Style, room: Extent) -> Option<Grids> {
        let board = self.grid.as_ref()?.board(style);
        let size = style.text_size();
        let pitch_within = |width: f64, height: f64| {
            board.biggest_pitch(width / self.grid_count() - GAP, height, BIGGEST_CELL_EMS * size)
        };
        let beside = pitch_within(room.width - NARROWEST_WORDS_EMS * size, room.height);
        let words = Lettering::regular(size).height(self.lines(style, room.width).len() + 1)
            + self.name_extent(room.width, room.height).height;
        let height = (room.height - words).max(LEAST_GRID_SHARE * room.height);
        let above = pitch_within(room.width + GAP, height);
        let are_beside_words = beside >= SMALLEST_CELL_BESIDE_WORDS.min(above);
        let pitch = if are_beside_words { beside } else { above };
        (pitch > 0.0).then(|| Grids { each: board.extent(pitch), board, pitch, are_beside_words })
    }

    /// The size of the picture of the name line, within this room.
    fn name_extent(&self, width: f64, height: f64) -> Extent {
        let Some(picture) = &self.name_line else { return Extent::default() };
        let aspect = picture.height() as f64 / picture.width as f64;
        let width = width.min(height.clamp(0.0, TALLEST_NAME) / aspect);
        Extent { width, height: width * aspect }
    }
}

fn heading_lettering(style: &Style) -> Lettering {
    Lettering::bold(HEADING_SCALE * style.text_size())
}

impl SetCard<'_> {
    pub fn draw(&self, canvas: &mut Canvas, style: &Style, mut area: Rect) {
        let bold = heading_lettering(style);
        let heading = area.take_top(bold.height(self.heading.len()) + GAP_BELOW_HEADING);
        canvas.lines(&self.heading, heading.top_left(), bold);

        if let Some((grids, shown)) = self.grids.as_ref().zip(self.card.grid.as_ref()) {
            let Grids { board, pitch, each, .. } = grids;
            let mut tile = Rect { width: each.width, ..area };
            if let Some(photo) = &self.card.photo {
                shown.draw_photo(canvas, board, board.place(tile, *pitch), photo);
                tile.x += each.width + GAP;
            }
            shown.draw(canvas, board, board.place(tile, *pitch));
        }

        let [left, top] = self.words_at;
        let Extent { width, height } = self.name_line;
        let name_line = Rect::new(area.x + left, area.y + top, width, height);
        if let Some(picture) = self.card.name_line.as_ref().filter(|_| width > 0.0) {
            canvas.picture(name_line, picture);
        }
        let lettering = Lettering::regular(style.text_size());
        canvas.lines(&self.lines, [name_line.x, name_line.bottom()], lettering);
    }
}
