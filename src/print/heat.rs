//! Each cell's chance as a heat map in greys.

use super::board::Board;
use super::canvas::{BLACK, Ink, Type};
use super::frame::NameLine;
use super::paper::SMALLEST_CELL;
use super::{Page, Style};
use crate::board::{Cell, Grid, Labels, Mark};
use crate::error::{Remedy, Result, message};
use crate::game::Seen;

/// `caption` says what the numbers are; `seen` are the shots so far, and `best` gets a ring.
pub(crate) fn heat_map(
    style: &Style,
    chances: &Grid<f64>,
    seen: Option<&Grid<Seen>>,
    best: Option<Cell>,
    labels: &Labels,
    caption: &str,
) -> Result<Page> {
    let size = chances.size();
    let frame = |style: &Style| {
        let (mut canvas, mut area) =
            style.page(style.landscape.unwrap_or(size.width() > size.height()));
        canvas.heading(style, &style.title_or("chances-title"), NameLine::Absent, &mut area, 7.0);
        canvas.paragraph(caption, &mut area, Type::regular(style.text_size()));
        area.take_top(5.0);
        (
            canvas.finish(),
            area,
            Board::new(style, size, labels, false, false).pitch(area.width, area.height, 18.0),
        )
    };
    let (page, area, pitch) = frame(style);
    if pitch < 0.8 * SMALLEST_CELL {
        return Err(style.too_small(
            message!(
                "error-heat-map-does-not-fit",
                size = size.to_string(),
                paper = style.paper.name
            ),
            &[Remedy::NoPages],
            |style| frame(style).2 >= 0.8 * SMALLEST_CELL,
        ));
    }
    let (mut canvas, _) = style.page(false);
    canvas.page = page?;
    let (board, seen) = (Board::new(style, size, labels, false, false), |cell| {
        seen.map_or(Seen::Open, |seen| seen[cell])
    });
    let placed = board.place(area, pitch);
    let open = || {
        chances
            .iter()
            .filter(|&(cell, _)| matches!(seen(cell), Seen::Open | Seen::Dotted | Seen::Salvo))
    };
    let (least, most) = open().fold((1.0, 0.0), |(least, most): (f64, f64), (_, &chance)| {
        (least.min(chance), most.max(chance))
    });
    for (cell, chance) in open() {
        canvas.rect(
            Ink::Fill(1.0 - 0.42 * (chance - least) / (most - least).max(1e-9)),
            placed.cell(cell),
        );
        let decimals = usize::from(pitch > 9.0 && *chance < 0.9995);
        canvas.text(
            &format!("{:.decimals$}", 100.0 * chance),
            placed.cell(cell).centre(),
            Type::regular(pitch * if pitch > 9.0 { 0.28 } else { 0.45 }).centred(),
        );
    }
    for cell in size.cells() {
        match seen(cell) {
            Seen::Miss | Seen::Mine => canvas.dot(placed.cell(cell)),
            Seen::Hit => canvas.cross(placed.cell(cell)),
            Seen::Sunk => canvas.piece(Ink::Fill(BLACK), placed.cell(cell), Mark::Ship),
            _ => {}
        }
    }
    board.draw(&mut canvas, placed);
    best.into_iter().for_each(|cell| {
        canvas.circle(Ink::Stroke(BLACK, 0.05 * pitch), placed.cell(cell).centre(), 0.43 * pitch)
    });
    canvas.finish()
}
