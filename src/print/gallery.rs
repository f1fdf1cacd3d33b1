//! Many small fleets to a page: the answers of a booklet, or random fleets.

use super::backdrop::draw_solved;
use super::board::Board;
use super::canvas::Canvas;
use super::geometry::{Extent, Rect, how_many_fit};
use super::legibility::{SMALLEST_DIAGRAM_CELL, does_not_fit};
use super::lettering::Lettering;
use super::page::{BLACK, FAINT, Ink, Sink, THIN};
use super::page_frame::{FramedPage, PageFrame};
use super::pieces::draw_fleet;
use super::placed_grid::PlacedGrid;
use super::style::{Style, WayUp};
use crate::board::{Fleet, Labels};
use crate::error::{Remedy, Result, message};
use crate::rules::Clues;
use crate::words::say;

const GAP_BELOW_TITLE: f64 = 3.0;
const TILE_GAP: f64 = 5.0;
/// A tile is at least so many ems of running text wide, for its caption.
const NARROWEST_TILE_EMS: f64 = 9.0;

/// The cells by which the tiles of a page are counted, for grids with labels and without.
const LABELLED_CELL: f64 = 6.0;
const UNLABELLED_CELL: f64 = 3.2;
/// The same for grids with clues in their cells, whose digits then have 7 points.
const CELL_WITH_CLUES: f64 = 5.2;
/// How many times bigger those cells are in large print.
const LARGE_PRINT_SCALE: f64 = 1.5;
/// Cells grow to fill their tile, up to so many times that size.
const MOST_GROWTH: f64 = 1.5;

/// The page is turned for a board of more columns than this,
const WIDE_BOARD_COLS: f64 = 30.0;
/// if it also has over so many columns to a row.
const WIDE_BOARD_RATIO: f64 = 1.5;

/// The size of a detail and of a pupil's name, as a share of that of running text.
const PUPIL_SCALE: f64 = 0.9;
/// The lines that are kept for a name.
const PUPIL_LINES: usize = 2;
/// A name is set smaller if it is longer than so many tiles, so that it breaks into those lines.
const LONGEST_PUPIL_IN_TILES: f64 = 1.4;
const GAP_AFTER_NUMBER: f64 = 2.0;
const GAP_ABOVE_GRID: f64 = 0.5;

/// Fleets with their labels, each with its number in the batch, which counts from 0.
pub(crate) fn fleets(
    style: &Style,
    numbered: &[(u64, Fleet)],
    labels: &Labels,
    seed: u64,
    sink: Sink,
) -> Result<()> {
    let mut fleets = Vec::new();
    for (item, fleet) in numbered {
        fleets.push(CaptionedFleet {
            number: (item + 1).to_string(),
            ..CaptionedFleet::plain(fleet)
        });
    }
    let title = style.title_or("page-fleets");
    let gallery = Gallery { title, seed: Some(seed), fleets, labels: Some(labels), first_page: 1 };
    gallery.print(style, sink)
}

/// How many fleets of this one's size go on a page of [`fleets`].
pub(crate) fn fleets_per_page(style: &Style, fleet: &Fleet, labels: &Labels) -> usize {
    let fleets = vec![CaptionedFleet::plain(fleet)];
    let title = style.title_or("page-fleets");
    Gallery { title, seed: Some(0), fleets, labels: Some(labels), first_page: 1 }.per_page(style)
}

/// One fleet, and what stands above it.
pub(super) struct CaptionedFleet<'a> {
    pub number: String,
    /// It follows the number.
    pub detail: String,
    /// Empty if it is nobody's.
    pub pupil: String,
    pub fleet: &'a Fleet,
    /// The clues to show with it, in a gallery without labels.
    pub clues: Option<&'a Clues>,
}

pub(super) struct Gallery<'a> {
    pub title: String,
    /// It is printed in the footing.
    pub seed: Option<u64>,
    pub fleets: Vec<CaptionedFleet<'a>>,
    /// Without labels the grids are small, and only for looking up. With them, all are of one size.
    pub labels: Option<&'a Labels>,
    pub first_page: usize,
}

/// What is the same on every page of a gallery.
struct GalleryPlan {
    way_up: WayUp,
    /// `None` for grids without labels.
    board: Option<Board>,
    cols: usize,
    rows: usize,
    /// The room above a grid.
    caption_height: f64,
    pitch: f64,
}

impl GalleryPlan {
    fn fits(&self) -> bool {
        self.pitch >= SMALLEST_DIAGRAM_CELL
    }
}

impl Gallery<'_> {
    pub fn print(&self, style: &Style, sink: Sink) -> Result<()> {
        let Some(first) = self.fleets.first() else { return Ok(()) };
        let plan = self.plan(style);
        if !plan.fits() {
            let size = first.fleet.size().to_string();
            let cause =
                message!("error-board-does-not-fit", size = size, paper = style.paper.to_string());
            let fits = |style: &Style| self.plan(style).fits();
            return Err(does_not_fit(style, cause, &[Remedy::SmallerBoard], fits));
        }
        let pages: Vec<&[CaptionedFleet]> = self.fleets.chunks(plan.cols * plan.rows).collect();
        sink.take_run(pages.len(), &|index| {
            let (mut canvas, area) = self.framed_page(style, plan.way_up, self.first_page + index);
            let tiles = area.tiles(plan.cols, plan.rows, TILE_GAP);
            for (captioned, tile) in pages[index].iter().zip(tiles) {
                captioned.draw(&mut canvas, style, &plan, tile);
            }
            if index == 0 {
                canvas.page.bookmark = Some(self.title.clone());
            }
            canvas.finish()
        })
    }

    /// There must be at least one fleet.
    pub fn per_page(&self, style: &Style) -> usize {
        let GalleryPlan { cols, rows, .. } = self.plan(style);
        cols * rows
    }

    /// The most columns and the most rows that any of the boards has.
    fn most_cells(&self) -> Extent {
        let mut most = Extent::default();
        for captioned in &self.fleets {
            let size = captioned.fleet.size();
            most.width = most.width.max(size.width() as f64);
            most.height = most.height.max(size.height() as f64);
        }
        most
    }

    /// A page with its heading and footing, and the area between them.
    fn framed_page<'s>(
        &self,
        style: &Style<'s>,
        way_up: WayUp,
        page_number: usize,
    ) -> (Canvas<'s>, Rect) {
        let note = match self.seed {
            Some(seed) => say!(style.language, "page-seed", seed = seed.to_string()),
            None => String::new(),
        };
        let opens_part = page_number == self.first_page;
        let opening = PageFrame::opening(style, page_number, &self.title);
        let frame = PageFrame { way_up, opens_part, note: &note, ..opening };
        let FramedPage { canvas, mut area, .. } = frame.draw(style);
        area.take_top(GAP_BELOW_TITLE);
        (canvas, area)
    }

    fn caption_height(&self, style: &Style) -> f64 {
        let has_pupils = self.fleets.iter().any(|captioned| !captioned.pupil.is_empty());
        let lines = if has_pupils { 1 + PUPIL_LINES } else { 1 };
        Lettering::bold(style.text_size()).height(lines) + GAP_ABOVE_GRID
    }

    /// The cell by which the tiles of a page are counted.
    fn wanted_pitch(&self, style: &Style) -> f64 {
        let usual = if self.labels.is_some() {
            LABELLED_CELL
        } else if self.fleets.iter().any(|captioned| captioned.clues.is_some()) {
            CELL_WITH_CLUES
        } else {
            UNLABELLED_CELL
        };
        if style.large_print { usual * LARGE_PRINT_SCALE } else { usual }
    }

    fn plan(&self, style: &Style) -> GalleryPlan {
        let cells = self.most_cells();
        let first_size = self.fleets[0].fleet.size();
        let board = self.labels.map(|labels| Board::new(style, first_size, labels));
        let clues = self.fleets.iter().filter_map(|captioned| captioned.clues);
        let with_clues: Vec<_> = clues.map(|clues| Board::unlabelled(style, clues)).collect();
        let boards = || board.iter().chain(&with_clues);
        let wanted = self.wanted_pitch(style);
        let mut extent = Extent { width: wanted * cells.width, height: wanted * cells.height };
        for Extent { width, height } in boards().map(|board| board.extent(wanted)) {
            extent = Extent { width: extent.width.max(width), height: extent.height.max(height) };
        }

        let is_wide =
            cells.width > WIDE_BOARD_RATIO * cells.height && cells.width > WIDE_BOARD_COLS;
        let way_up = style.way_up_or(if is_wide { WayUp::Landscape } else { WayUp::Portrait });
        let (_, area) = self.framed_page(style, way_up, self.first_page);
        let caption_height = self.caption_height(style);
        let least_width = extent.width.max(NARROWEST_TILE_EMS * style.text_size());
        let cols = how_many_fit(area.width, least_width, TILE_GAP);
        let rows = how_many_fit(area.height, extent.height + caption_height, TILE_GAP);
        let tiles = area.tiles(cols, rows, TILE_GAP);

        let width = tiles[0].width;
        let height = tiles[0].height - caption_height;
        let most = MOST_GROWTH * wanted;
        let for_cells = (width / cells.width).min(height / cells.height).min(most);
        let pitches = boards().map(|board| board.biggest_pitch(width, height, most));
        let pitch = pitches.fold(for_cells, f64::min);
        GalleryPlan { way_up, board, cols, rows, caption_height, pitch }
    }
}

impl<'a> CaptionedFleet<'a> {
    fn plain(fleet: &'a Fleet) -> Self {
        let empty = String::new;
        Self { number: empty(), detail: empty(), pupil: empty(), fleet, clues: None }
    }

    fn draw_caption(&self, canvas: &mut Canvas, style: &Style, mut area: Rect) {
        let bold = Lettering::bold(style.text_size());
        let regular = Lettering::regular(PUPIL_SCALE * style.text_size());
        let mut line = area.take_top(bold.height(1));
        if !self.number.is_empty() {
            canvas.text(&self.number, [line.x, line.centre_y()], bold);
            line.take_left(bold.width(style.fonts, &self.number) + GAP_AFTER_NUMBER);
        }
        let lettering = regular.within(style.fonts, &self.detail, line.width);
        canvas.text(&self.detail, [line.x, line.centre_y()], lettering);
        let longest = LONGEST_PUPIL_IN_TILES * area.width;
        canvas.paragraph(&self.pupil, &mut area, regular.within(style.fonts, &self.pupil, longest));
    }

    fn draw(&self, canvas: &mut Canvas, style: &Style, plan: &GalleryPlan, mut tile: Rect) {
        self.draw_caption(canvas, style, tile.take_top(plan.caption_height));
        let grid = match &plan.board {
            Some(board) => {
                let grid = board.place(tile, plan.pitch);
                board.draw(canvas, grid);
                grid
            }
            None => {
                let size = self.fleet.size();
                let grid = PlacedGrid::new(tile.top_left(), size, plan.pitch);
                canvas.lattice(grid.area, size.width(), size.height(), FAINT, THIN);
                grid
            }
        };
        match self.clues {
            Some(clues) => {
                Board::unlabelled(style, clues).draw_tallies(canvas, grid, clues);
                draw_solved(canvas, grid, clues, self.fleet);
            }
            None => draw_fleet(canvas, Ink::Fill(BLACK), grid, self.fleet),
        }
    }
}
