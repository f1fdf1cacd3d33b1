//! A worked solution: a small diagram for each step, with the new cells on grey.

use itertools::Itertools;

use super::board::Board;
use super::canvas::{BLACK, Ink, TINT, Type};
use super::fleet_list::FleetList;
use super::frame::NameLine;
use super::{Sink, Style};
use crate::board::{Fleet, Labels, Mark};
use crate::error::{Remedy, Result, message};
use crate::logic::Step;
use crate::rules::Clues;
use crate::words::{Voice, say};

const GAP: f64 = 5.0;

pub(crate) struct Worked {
    pub clues: Clues,
    pub solution: Fleet,
    pub labels: Labels,
    pub steps: Vec<Step>,
}

/// Lays out the steps on pages numbered from `first_page`. As a `lesson`, it opens with the rules.
pub(crate) fn walk(
    style: &Style,
    worked: &Worked,
    lesson: bool,
    first_page: usize,
    sink: Sink,
) -> Result<()> {
    let Worked { clues, solution, labels, steps } = worked;
    let voice = Voice { language: style.language, rules: &clues.rules, labels };
    let (board, text) = (
        Board::new(style, clues.size(), labels, true, false),
        Type::regular(if lesson { 1.0 } else { 0.85 } * style.text_size()),
    );
    let title = if lesson { say!(style.language, "page-how") } else { style.title_or("page-walk") };
    let (truth, mut marks) = (clues.pieces_of(solution), clues.givens.clone());
    let (mut rest, mut page) = (steps.iter().zip(1..).collect_vec(), first_page);
    while page == first_page || !rest.is_empty() {
        let (mut canvas, mut area) = style.page(style.landscape == Some(true));
        canvas.heading(style, &title, NameLine::Absent, &mut area, 6.5);
        canvas.footing(style, &say!(style.language, "page-new-cells"), Some(page), &mut area);
        if page == first_page {
            canvas.page.bookmark = Some(title.clone());
            if lesson {
                canvas.paragraph(
                    &voice.solo().join(" "),
                    &mut area,
                    Type::regular(1.1 * style.text_size()),
                );
            }
            let list = FleetList::new(style.fonts, &clues.rules, None, 4.0, area.width);
            area.take_top(2.0);
            list.draw(&mut canvas, Ink::Fill(BLACK), area.take_top(list.height));
        }
        area.take_top(GAP);
        let cols = (((area.width + GAP)
            / (board.extent(if lesson { 8.0 } else { 4.2 })[0].max(16.0 * text.size) + GAP))
            as usize)
            .max(1);
        let (width, whole) = ((area.width + GAP) / cols as f64 - GAP, area.height);
        let pitch = board.pitch(width, 0.75 * whole, if lesson { 8.0 } else { 6.5 });
        if pitch < 2.0 {
            return Err(style.too_small(
                message!(
                    "error-walk-does-not-fit",
                    size = clues.size().to_string(),
                    paper = style.paper.name
                ),
                &[Remedy::NoPages],
                |style| walk(style, worked, lesson, first_page, &mut |_| Ok(())).is_ok(),
            ));
        }
        let diagram = board.extent(pitch)[1] + 1.0;
        while !rest.is_empty() {
            let row = rest
                .iter()
                .take(cols)
                .map(|(step, number)| format!("{number}. {}", voice.step(clues, step)))
                .collect_vec();
            let height = |type_: Type| {
                diagram
                    + type_.height(
                        row.iter()
                            .map(|words| type_.wrap(style.fonts, words, width).len())
                            .max()
                            .unwrap_or(0),
                    )
            };
            // A chain too long for a whole page is set smaller.
            let type_ = (0..)
                .map(|smaller| Type { size: text.size * 0.9f64.powi(smaller), ..text })
                .find(|&type_| height(type_) <= whole)
                .unwrap_or(text);
            if height(type_) > area.height {
                break;
            }
            let strip = area.take_top(height(type_) + GAP);
            for ((words, (step, _)), mut tile) in
                row.iter().zip(rest.drain(..row.len())).zip(strip.tiles(cols, 1, GAP))
            {
                let placed = board.place(tile.take_top(diagram), pitch);
                step.ship
                    .iter()
                    .chain(&step.water)
                    .for_each(|&cell| canvas.rect(Ink::Fill(TINT), placed.cell(cell)));
                step.ship.iter().for_each(|&cell| marks[cell] = Mark::Ship);
                step.water.iter().for_each(|&cell| marks[cell] = Mark::Water);
                // A piece shows its shape once the cells beside it are known.
                let settled = |cell: crate::board::Cell| {
                    cell.around()
                        .filter(|&near| cell.shares_side(near))
                        .all(|near| marks.get(near) != Some(&Mark::Unknown))
                };
                let shown = crate::board::Grid::from_fn(clues.size(), |cell| match marks[cell] {
                    Mark::Ship if settled(cell) => truth[cell],
                    Mark::Water if clues.givens[cell] != Mark::Water => Mark::Unknown,
                    mark => mark,
                });
                // The pieces are a little small, so that the grey shows around them.
                board.draw_puzzle(&mut canvas, placed, clues, &clues.givens.map(|_| Mark::Unknown));
                shown.iter().for_each(|(cell, &mark)| {
                    canvas.piece(Ink::Fill(BLACK), placed.cell(cell).inset(0.1 * pitch), mark)
                });
                marks
                    .iter()
                    .filter(|&(cell, &mark)| mark != shown[cell] && mark == Mark::Water)
                    .for_each(|(cell, _)| canvas.dot(placed.cell(cell)));
                canvas.paragraph(words, &mut tile, type_);
            }
        }
        sink(canvas.finish()?)?;
        page += 1;
    }
    Ok(())
}
