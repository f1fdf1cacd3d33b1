//! The teacher's report: each grid as it was photographed, with its reading and faults over it.

use super::board::{Board, THIN};
use super::canvas::{BLACK, Ink, Picture, Rect, Type, WHITE};
use super::frame::NameLine;
use super::{Sink, Style};
use crate::board::{Cell, Grid, Labels, Mark};
use crate::error::Result;

/// One grid of the report.
#[derive(Clone, Default)]
pub(crate) struct MarkedGrid {
    pub heading: String,
    /// The verdict, then each fault.
    pub remarks: Vec<String>,
    pub reading: Option<(Grid<Mark>, Labels)>,
    pub faulty: Vec<Cell>,
    pub unsure: Vec<Cell>,
    /// From a photo: the straightened grid, and the name line.
    pub pictures: Option<[Picture; 2]>,
}

pub(crate) fn report(style: &Style, grids: &[MarkedGrid], sink: Sink) -> Result<()> {
    let (text, landscape) = (Type::regular(0.9 * style.text_size()), style.landscape == Some(true));
    let rows = ((style.page(landscape).1.height / 64.0) as usize).max(1);
    // A file's name is no reason to refuse a report.
    let settable = |text: &str| {
        text.replace(
            |c: char| {
                style.fonts.face(c.encode_utf8(&mut [0; 4]), super::fonts::Face::Regular).is_err()
            },
            "?",
        )
    };
    for (page, grids) in (1..).zip(grids.chunks(rows)) {
        let (mut canvas, mut area) = style.page(landscape);
        canvas.heading(style, &style.title_or("page-report"), NameLine::Absent, &mut area, 6.0);
        canvas.footing(style, "", Some(page), &mut area);
        area.take_top(2.0);
        for (marked, mut tile) in grids.iter().zip(area.tiles(1, rows, 3.0)) {
            canvas.line(THIN, [tile.x, tile.y], [tile.right(), tile.y]);
            tile.take_top(1.5);
            let mut words = tile.take_right(0.58 * tile.width);
            let (heading, bold) = (settable(&marked.heading), Type::bold(1.1 * style.text_size()));
            canvas.lines(
                std::slice::from_ref(&heading),
                words.take_top(bold.height(1)),
                bold.within(style.fonts, &heading, words.width),
            );
            if let Some([_, name]) = &marked.pictures {
                let aspect = (name.pixels.len() / name.width) as f64 / name.width as f64;
                let width = words.width.min(12.0 / aspect);
                canvas
                    .page
                    .pictures
                    .push((Rect { width, ..words.take_top(width * aspect) }, name.clone()));
            }
            let mut lines: Vec<String> = marked
                .remarks
                .iter()
                .flat_map(|remark| text.wrap(style.fonts, &settable(remark), words.width))
                .collect();
            let room = (words.height / text.height(1)) as usize;
            if lines.len() > room {
                lines.splice(room.saturating_sub(1).., ["…".to_owned()]);
            }
            canvas.lines(&lines, words, text);
            let Some((marks, labels)) = &marked.reading else { continue };
            let board = Board::new(style, marks.size(), labels, false, false);
            let placed = board.place(tile, board.pitch(tile.width - 4.0, tile.height, 9.0));
            canvas
                .page
                .pictures
                .extend(marked.pictures.iter().map(|[grid, _]| (placed.grid, grid.clone())));
            if placed.pitch >= 2.4 {
                board.draw(&mut canvas, placed);
            }
            for (cell, &mark) in marks.iter() {
                // A white disc under each sign keeps it clear of the pupil's ink.
                let (square, unit) = (placed.cell(cell), placed.pitch);
                if marked.unsure.contains(&cell)
                    || (marked.faulty.contains(&cell) && mark.is_ship())
                {
                    canvas.circle(Ink::Fill(WHITE), square.centre(), 0.4 * unit);
                    canvas.circle(Ink::Stroke(BLACK, 0.08 * unit), square.centre(), 0.4 * unit);
                    canvas.text(
                        if marked.unsure.contains(&cell) { "?" } else { "!" },
                        square.centre(),
                        Type::bold(0.62 * unit).centred(),
                    );
                } else if mark != Mark::Water && marked.pictures.is_some() {
                    canvas.circle(Ink::Fill(WHITE), square.centre(), 0.2 * unit);
                    canvas.piece(Ink::Fill(BLACK), square.inset(0.34 * unit), mark);
                } else if mark != Mark::Water {
                    canvas.piece(Ink::Fill(BLACK), square, mark);
                }
            }
        }
        sink(canvas.finish()?)?;
    }
    Ok(())
}
