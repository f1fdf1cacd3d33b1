//! The title page of a book with its back, and the page that opens each chapter. An opening is one
//! centred column, with a ship on the waves.

use itertools::Itertools;

use super::plan::{Book, Chapter};
use crate::board::{Mark, Shape, Ship};
use crate::error::{Result, refuse};
use crate::logic::Level;
use crate::print::canvas::Canvas;
use crate::print::geometry::Rect;
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, Ink, Page};
use crate::print::pieces::{draw_hull, draw_mark};
use crate::print::style::{Style, WayUp};
use crate::words::say;

/// These are shares of the shorter side of the page within its margins: the size of the book's
/// title, that of a chapter's, and the cells of the ship.
const BOOK_TITLE_SHARE: f64 = 0.115;
const CHAPTER_TITLE_SHARE: f64 = 0.09;
const SHIP_CELL_SHARE: f64 = 0.085;
/// The share of the spare height that is above the column, which puts it at the optical centre.
const ABOVE_SHARE: f64 = 0.36;
/// The size of the lines below the ship, as a share of that of running text.
const SUBTITLE_SCALE: f64 = 1.35;
/// The same for the imprint.
const IMPRINT_SCALE: f64 = 0.9;
/// A column that is too tall shrinks by this factor until it fits.
const SHRINK_FACTOR: f64 = 0.9;
/// The ship of the title page is the longest of the classic fleet.
const TITLE_SHIP: usize = 4;
/// The cells of water on each side of a ship.
const WAVES: usize = 2;

/// One thing in the column.
enum Part {
    Words(String, Lettering),
    Ship { length: usize, cell: f64 },
}

pub(super) fn title_page(style: &Style, book: &Book) -> Result<Page> {
    let (mut canvas, area) = style.numbered_page(style.way_up_or(WayUp::Portrait), 1);
    let language = style.language;
    let side = area.width.min(area.height);
    let title = style.title_or("page-title");
    let levels = book.puzzles.iter().filter_map(|printed| printed.puzzle.level).sorted().dedup();
    let subtitle = Lettering::regular(SUBTITLE_SCALE * style.text_size());
    let mut parts = vec![
        Part::Words(title.clone(), Lettering::bold(BOOK_TITLE_SHARE * side)),
        Part::Ship { length: TITLE_SHIP, cell: SHIP_CELL_SHARE * side },
        Part::Words(say!(language, "book-subtitle", count = book.puzzles.len()), subtitle),
        Part::Words(
            levels.map(|level| language.level(level)).join(" · "),
            Lettering::regular(style.text_size()),
        ),
    ];
    if let Some(author) = book.author {
        parts.insert(0, Part::Words(author.to_owned(), subtitle));
    }
    draw_column(&mut canvas, &parts, area);
    canvas.page.bookmark = Some(title);
    canvas.finish()
}

/// The back of the title page, with these lines at its foot.
pub(super) fn imprint_page(style: &Style, imprint: &[&str]) -> Result<Page> {
    let (mut canvas, mut area) = style.numbered_page(style.way_up_or(WayUp::Portrait), 2);
    let lettering = Lettering::regular(IMPRINT_SCALE * style.text_size());
    let wrap = |line: &&str| lettering.wrap(style.fonts, line, area.width);
    let lines = imprint.iter().flat_map(wrap).collect_vec();
    let strip = area.take_bottom(lettering.height(lines.len()));
    if area.height < 0.0 {
        refuse!("error-imprint-too-long");
    }
    canvas.lines(&lines, strip.top_left(), lettering);
    canvas.finish()
}

/// Its ship has a cell for each level up to its own.
pub(super) fn chapter_page(style: &Style, chapter: &Chapter) -> Result<Page> {
    let way_up = style.way_up_or(WayUp::Portrait);
    let (mut canvas, area) = style.numbered_page(way_up, chapter.first_page);
    let side = area.width.min(area.height);
    let length = Level::ALL.iter().filter(|&&level| Some(level) <= chapter.level).count().max(1);
    let mut parts = vec![
        Part::Words(chapter.title.clone(), Lettering::bold(CHAPTER_TITLE_SHARE * side)),
        Part::Ship { length, cell: SHIP_CELL_SHARE * side },
        Part::Words(chapter.range(style), Lettering::regular(SUBTITLE_SCALE * style.text_size())),
    ];
    if let Some(page) = chapter.rules_page {
        let words = say!(style.language, "page-rules-on", page = page);
        parts.push(Part::Words(words, Lettering::regular(style.text_size())));
    }
    if let Some(page) = chapter.techniques_page {
        let words = say!(style.language, "book-techniques-page", page = page);
        parts.push(Part::Words(words, Lettering::regular(style.text_size())));
    }
    draw_column(&mut canvas, &parts, area);
    canvas.page.bookmark = Some(chapter.title.clone());
    canvas.finish()
}

fn draw_column(canvas: &mut Canvas, parts: &[Part], mut area: Rect) {
    let height_at = |scale| {
        let mut left = area;
        draw_parts(&mut Canvas::new(canvas.fonts, 0.0, 0.0), parts, &mut left, scale);
        left.y - area.y
    };
    let mut scale = 1.0;
    while height_at(scale) > area.height {
        scale *= SHRINK_FACTOR;
    }
    let spare = area.height - height_at(scale);
    area.take_top(ABOVE_SHARE * spare);
    draw_parts(canvas, parts, &mut area, scale);
}

/// Cuts the parts off the top of `area`, with half a line after words and a cell round the ship.
fn draw_parts(canvas: &mut Canvas, parts: &[Part], area: &mut Rect, scale: f64) {
    for part in parts {
        match *part {
            Part::Words(ref text, lettering) => {
                let mut lettering =
                    Lettering { size: scale * lettering.size, ..lettering.centred() };
                for word in text.split(' ') {
                    lettering = lettering.within(canvas.fonts, word, area.width * SHRINK_FACTOR);
                }
                let lines = lettering.wrap(canvas.fonts, text, area.width);
                let strip =
                    area.take_top(lettering.height(lines.len()) + lettering.height(1) / 2.0);
                canvas.lines(&lines, [strip.centre_x(), strip.y], lettering);
            }
            Part::Ship { length, cell } => {
                let cell = scale * cell;
                draw_ship_on_waves(canvas, length, area.take_top(cell));
                area.take_top(cell);
            }
        }
    }
}

fn draw_ship_on_waves(canvas: &mut Canvas, length: usize, strip: Rect) {
    let cell = strip.height;
    let cells = length + 2 * WAVES;
    let left = strip.centre_x() - cell * cells as f64 / 2.0;
    let corner = |index: usize| [left + cell * index as f64, strip.y];
    for index in (0..WAVES).chain(WAVES + length..cells) {
        draw_mark(canvas, Ink::Fill(BLACK), Rect::square(corner(index), cell), Mark::Water);
    }
    let ship = Ship::new(Shape::straight(length).cells().iter().copied());
    draw_hull(canvas, Ink::Fill(BLACK), corner(WAVES), cell, &ship);
}
