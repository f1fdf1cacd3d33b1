//! A pupil's grid: as it was read, with signs in its cells, and as it was photographed.

use std::collections::BTreeSet;

use crate::board::{Cell, Grid, Labels, Mark};
use crate::print::backdrop::PuzzleCell;
use crate::print::board::Board;
use crate::print::canvas::Canvas;
use crate::print::lettering::Lettering;
use crate::print::page::{BLACK, Ink, Picture, THIN, TINT, WHITE};
use crate::print::placed_grid::PlacedGrid;
use crate::print::style::Style;
use crate::rules::{Backdrop, Clues, Variant};
use crate::words::{Language, Sign, say};

/// A grid with smaller cells gets no labels or tallies.
const SMALLEST_LABELLED_CELL: f64 = 2.4;
/// The size of a sign, as a share of its cell.
const SIGN_SHARE: f64 = 0.8;
/// The width of a frame's line, and of the white that sets it off from the pupil's ink, as shares of
/// a cell. Both lie on the lines of the grid, and leave the inside of the cell bare.
const FRAME_SHARE: f64 = 0.17;
const HALO_SHARE: f64 = 0.27;
/// A piece on grey is this share of a cell smaller on each side, so that the grey shows around it.
const TINTED_INSET_SHARE: f64 = 0.14;

#[derive(Clone)]
pub(crate) struct ShownGrid {
    /// What the pupil put in each cell; `Unknown` where it is empty.
    pub marks: Grid<Mark>,
    pub labels: Labels,
    /// The puzzle that it answers, which has the same size.
    pub clues: Option<Clues>,
    pub signs: Grid<Option<Sign>>,
    /// The cells that a slip's words are about.
    pub tinted: Vec<Cell>,
}

/// Something in a grid that needs explaining, in the order of a legend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol {
    Photo,
    Digits,
    Numbers,
    Pieces,
    Ship,
    Waves,
    Dot,
    Mine,
    Tint,
    Sign(Sign),
    Frame,
}

impl Symbol {
    pub fn explanation(self, language: &Language) -> String {
        let clues_of = |variant| {
            format!("{}: {}", language.variant_title(variant), language.clue_rule(variant))
        };
        match self {
            Self::Photo => say!(language, "key-photo"),
            Self::Digits => clues_of(Variant::Digital),
            Self::Numbers => clues_of(Variant::Minesweeper),
            Self::Pieces => clues_of(Variant::Retrograde),
            Self::Ship => say!(language, "key-ship"),
            Self::Waves => say!(language, "key-waves"),
            Self::Dot => say!(language, "key-dot"),
            Self::Mine => say!(language, "key-mine"),
            Self::Tint => say!(language, "key-tint"),
            Self::Sign(sign) => sign.explanation(language),
            Self::Frame => say!(language, "key-frame"),
        }
    }
}

impl ShownGrid {
    pub(super) fn board(&self, style: &Style) -> Board {
        match &self.clues {
            Some(clues) => Board::of_puzzle(style, clues, &self.labels),
            None => Board::new(style, self.marks.size(), &self.labels),
        }
    }

    /// The symbols that it has, beside a photo or alone.
    pub(super) fn symbols(&self, has_photo: bool) -> BTreeSet<Symbol> {
        let cells = self.marks.size().cells();
        let mut symbols: BTreeSet<Symbol> = cells.filter_map(|cell| self.symbol(cell)).collect();
        symbols.extend(match self.backdrop() {
            Backdrop::Blank => None,
            Backdrop::Digits(_) => Some(Symbol::Digits),
            Backdrop::Numbers(_) => Some(Symbol::Numbers),
            Backdrop::Pieces(_) => Some(Symbol::Pieces),
        });
        if !self.tinted.is_empty() {
            symbols.insert(Symbol::Tint);
        }
        if has_photo {
            symbols.insert(Symbol::Photo);
            if self.signs.iter().any(|(_, sign)| sign.is_some()) {
                symbols.insert(Symbol::Frame);
            }
        }
        symbols
    }

    fn backdrop(&self) -> &Backdrop {
        self.clues.as_ref().map_or(&Backdrop::Blank, Clues::backdrop)
    }

    fn given(&self, cell: Cell) -> Mark {
        self.clues.as_ref().map_or(Mark::Unknown, |clues| clues.givens[cell])
    }

    fn symbol(&self, cell: Cell) -> Option<Symbol> {
        match (self.signs[cell], self.marks[cell], self.given(cell)) {
            (Some(sign), ..) => Some(Symbol::Sign(sign)),
            (_, Mark::Mine, _) => Some(Symbol::Mine),
            (_, mark, given) if mark.is_ship() || given.is_ship() => Some(Symbol::Ship),
            _ if self.backdrop().number(cell).is_some() => None,
            (_, _, Mark::Water) => Some(Symbol::Waves),
            (_, Mark::Water, _) => Some(Symbol::Dot),
            _ => None,
        }
    }

    /// The grid as it was read.
    pub(super) fn draw(&self, canvas: &mut Canvas, board: &Board, grid: PlacedGrid) {
        let size = self.marks.size();
        for cell in size.cells() {
            let is_blamed_ship = matches!(self.signs[cell], Some(Sign::AtFault | Sign::Wrong));
            if is_blamed_ship || self.tinted.contains(&cell) {
                canvas.rect(Ink::Fill(TINT), grid.cell(cell));
            }
        }
        match &self.clues {
            Some(clues) if grid.pitch >= SMALLEST_LABELLED_CELL => {
                board.draw_with_tallies(canvas, grid, clues);
            }
            _ => self.draw_lines(canvas, board, grid),
        }
        let lettering = Lettering::bold(SIGN_SHARE * grid.pitch).centred();
        for cell in size.cells() {
            let in_grid = PuzzleCell::hollow(self.backdrop(), grid, cell);
            let mark = match self.symbol(cell) {
                Some(Symbol::Sign(sign)) => {
                    in_grid.draw_note(canvas, sign.glyph(), lettering);
                    continue;
                }
                Some(Symbol::Dot) => {
                    in_grid.draw_dotted(canvas);
                    continue;
                }
                Some(Symbol::Ship) if self.given(cell).is_ship() => self.given(cell),
                Some(Symbol::Waves) => Mark::Water,
                _ => self.marks[cell],
            };
            let inset = if self.tinted.contains(&cell) { TINTED_INSET_SHARE } else { 0.0 };
            in_grid.draw(canvas, mark, inset);
        }
    }

    /// The photo, with a frame round each cell that has a sign.
    pub(super) fn draw_photo(
        &self,
        canvas: &mut Canvas,
        board: &Board,
        grid: PlacedGrid,
        photo: &Picture,
    ) {
        canvas.picture(grid.area, photo);
        self.draw_lines(canvas, board, grid);
        let framed = self.signs.cells_where(Option::is_some);
        for (grey, share) in [(WHITE, HALO_SHARE), (BLACK, FRAME_SHARE)] {
            for &cell in &framed {
                canvas.rect(Ink::Stroke(grey, share * grid.pitch), grid.cell(cell));
            }
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas, board: &Board, grid: PlacedGrid) {
        if grid.pitch >= SMALLEST_LABELLED_CELL {
            board.draw(canvas, grid);
        } else {
            let size = self.marks.size();
            canvas.lattice(grid.area, size.width(), size.height(), THIN, THIN);
        }
    }
}
