//! Many small boards to a page: the answers of a booklet, or random fleets.

use super::board::{Board, Placed, THIN};
use super::canvas::{BLACK, Ink, RULE_GREY, Rect, Type};
use super::frame::NameLine;
use super::{PrintedPuzzle, Sink, Style};
use crate::board::{Fleet, Labels};
use crate::error::{Remedy, Result, message};
use crate::words::say;

const GAP: f64 = 5.0;

/// What goes on the pages.
struct Gallery<'a> {
    title: String,
    note: String,
    /// Each board with two lines above it.
    boards: Vec<([String; 2], &'a Fleet)>,
    /// Without labels the boards are small, and only for looking up.
    labels: Option<&'a Labels>,
    first_page: usize,
}

/// The answers, in the order of the puzzles, on pages numbered from `first_page`. With `fresh_sheet`
/// they start on the front of a sheet, so that none is on the back of a pupil's page.
pub(crate) fn key(
    style: &Style,
    entries: &[PrintedPuzzle],
    seed: Option<u64>,
    mut first_page: usize,
    fresh_sheet: bool,
    sink: Sink,
) -> Result<()> {
    let language = style.language;
    if fresh_sheet && first_page.is_multiple_of(2) {
        let (mut canvas, mut area) = style.page(style.landscape == Some(true));
        canvas.footing(style, &say!(language, "page-blank"), Some(first_page), &mut area);
        sink(canvas.finish()?)?;
        first_page += 1;
    }
    let captions = |entry: &PrintedPuzzle| {
        let level = entry
            .puzzle
            .level
            .map(|level| format!(" · {}", language.level(level)))
            .unwrap_or_default();
        [format!("{}{level}", entry.number), entry.pupil.clone().unwrap_or_default()]
    };
    let title = style.title.map_or_else(
        || say!(language, "page-answers"),
        |title| format!("{}: {title}", say!(language, "page-answers")),
    );
    let note =
        seed.map(|seed| say!(language, "page-seed", seed = seed.to_string())).unwrap_or_default();
    Gallery {
        title,
        note,
        boards: entries.iter().map(|entry| (captions(entry), &entry.solution)).collect(),
        labels: None,
        first_page,
    }
    .print(style, sink)
}

/// Fleets with their labels, each with its number in the batch.
pub(crate) fn fleets(
    style: &Style,
    fleets: &[(u64, Fleet)],
    labels: &Labels,
    seed: u64,
    sink: Sink,
) -> Result<()> {
    let boards = fleets
        .iter()
        .map(|(item, fleet)| ([(item + 1).to_string(), String::new()], fleet))
        .collect();
    let note = say!(style.language, "page-seed", seed = seed.to_string());
    Gallery {
        title: style.title_or("page-fleets"),
        note,
        boards,
        labels: Some(labels),
        first_page: 1,
    }
    .print(style, sink)
}

impl Gallery<'_> {
    fn print(&self, style: &Style, sink: Sink) -> Result<()> {
        let side = |side: fn(&Fleet) -> usize| {
            self.boards.iter().map(|(_, fleet)| side(fleet)).max().unwrap_or(1) as f64
        };
        let (width, height) =
            (side(|fleet| fleet.size().width()), side(|fleet| fleet.size().height()));
        let types = [Type::bold(style.text_size()), Type::regular(0.9 * style.text_size())];
        let caption_lines =
            if self.boards.iter().any(|([_, second], _)| !second.is_empty()) { 3 } else { 1 };
        let board = self
            .labels
            .zip(self.boards.first())
            .map(|(labels, (_, fleet))| Board::new(style, fleet.size(), labels, false, false));
        let wanted =
            if board.is_some() { 6.0 } else { 3.2 } * if style.large_print { 1.5 } else { 1.0 };
        let extent =
            board.as_ref().map_or([wanted * width, wanted * height], |board| board.extent(wanted));
        let (mut rest, mut page) = (&self.boards[..], self.first_page);
        while !rest.is_empty() {
            let (mut canvas, mut area) =
                style.page(style.landscape.unwrap_or(width > 1.5 * height && width > 30.0));
            canvas.heading(style, &self.title, NameLine::Absent, &mut area, 6.0);
            canvas.footing(style, &self.note, Some(page), &mut area);
            area.take_top(3.0);
            let above = types[0].height(caption_lines) + 0.5;
            let count = |room: f64, needed: f64| (((room + GAP) / (needed + GAP)) as usize).max(1);
            let (cols, rows) = (
                count(area.width, extent[0].max(10.0 * style.text_size())),
                count(area.height, extent[1] + above),
            );
            let (shown, later) = rest.split_at(rest.len().min(cols * rows));
            for ((captions, fleet), mut tile) in shown.iter().zip(area.tiles(cols, rows, GAP)) {
                let mut heading = tile.take_top(above);
                canvas.lines(
                    &captions[..1],
                    heading.take_top(types[0].height(1)),
                    types[0].within(style.fonts, &captions[0], tile.width),
                );
                let name = types[1].within(style.fonts, &captions[1], 1.4 * tile.width);
                canvas.paragraph(&captions[1], &mut heading, name);
                let placed = match &board {
                    Some(board) => {
                        board.place(tile, board.pitch(tile.width, tile.height, 1.5 * wanted))
                    }
                    None => {
                        let pitch =
                            (tile.width / width).min(tile.height / height).min(1.5 * wanted);
                        Placed {
                            grid: Rect::new(
                                tile.x,
                                tile.y,
                                pitch * fleet.size().width() as f64,
                                pitch * fleet.size().height() as f64,
                            ),
                            pitch,
                        }
                    }
                };
                if placed.pitch < 2.0 {
                    return Err(style.too_small(
                        message!(
                            "error-board-does-not-fit",
                            size = fleet.size().to_string(),
                            paper = style.paper.name
                        ),
                        &[Remedy::SmallerBoard],
                        |style| self.print(style, &mut |_| Ok(())).is_ok(),
                    ));
                }
                match &board {
                    Some(board) => board.draw(&mut canvas, placed),
                    None => canvas.lattice(
                        placed.grid,
                        fleet.size().width(),
                        fleet.size().height(),
                        Ink::Stroke(RULE_GREY, 0.12),
                        THIN,
                    ),
                }
                canvas.fleet(Ink::Fill(BLACK), placed, fleet);
            }
            canvas.page.bookmark = (page == self.first_page).then(|| self.title.clone());
            sink(canvas.finish()?)?;
            (rest, page) = (later, page + 1);
        }
        Ok(())
    }
}
