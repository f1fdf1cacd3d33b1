//! Tells a pupil's marks from what a variant prints, where they were typed into a copy of it.

use super::backdrop_marks::is_named;
use super::company::OwnMarks;
use super::drawing_marks::{Occasion, marks_of_drawing};
use super::puzzle_marks::BLANKS;
use super::rectangle::exact_rectangle;
use crate::board::{Cell, Grid, Mark};
use crate::error::{Error, Note, Result, excerpt, message};
use crate::formats::table::{CROSS, Row, Token, key, piece_of};
use crate::rules::{Backdrop, Clues, Variant};

/// What stands in a cell, beside what the puzzle prints there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seen {
    Print,
    /// A digit or a piece, but not the cell's own.
    Misprint,
    Other,
}

/// The marks in a copy of the puzzle; a cell that still has its print is as the puzzle gives it.
/// `None` if the rows are no copy, but a drawing like any other.
///
/// A pupil may also mark no ship, and replace the digits of all the water. Once no more are left than
/// the fleet has cells, they are its ships.
pub fn marks_in_copy(
    rows: &[Row],
    clues: &Clues,
    own: &OwnMarks,
    notes: &mut Vec<Note>,
) -> Result<Option<Grid<Mark>>> {
    let copy = Copied { rows, clues, own };
    if !copy.is_copy() {
        return Ok(None);
    }
    let mut rest = rows.to_vec();
    for (cell, _) in copy.tokens().filter(|&(cell, _)| copy.seen(cell) == Seen::Print) {
        let token = &mut rest[cell.row].tokens[cell.col];
        *token = Token::new(".", token.column);
    }
    copy.check()?;
    let occasion = Occasion { has_mines: false, is_answer: true };
    let drawn = marks_of_drawing(&rest, own, occasion)?;
    let left = copy.count(Seen::Print);
    let fleet = clues.rules.cell_count();
    let is_only_water = !drawn.iter().flatten().any(|mark| mark.is_ship())
        && clues.variant() != Variant::Minesweeper
        && 2 * left < clues.size().area();
    if is_only_water && left > fleet {
        let cause = message!("note-print-left-open", left = left, fleet = fleet);
        notes.push(Note::new(cause).at_line(rows[0].line.number));
    }
    let is_print_ship = is_only_water && left <= fleet;
    Ok(Some(Grid::from_fn(clues.size(), |cell| match drawn[cell.row][cell.col] {
        Mark::Water if is_print_ship && copy.seen(cell) == Seen::Print => Mark::Ship,
        Mark::Water if copy.is_untouched(cell) => clues.givens[cell],
        mark => mark,
    })))
}

struct Copied<'a> {
    rows: &'a [Row],
    clues: &'a Clues,
    own: &'a OwnMarks,
}

impl Copied<'_> {
    fn tokens(&self) -> impl Iterator<Item = (Cell, &Token)> {
        self.rows.iter().enumerate().flat_map(|(row, cells)| {
            cells.tokens.iter().enumerate().map(move |(col, token)| (Cell::new(row, col), token))
        })
    }

    fn token(&self, cell: Cell) -> &Token {
        self.rows[cell.row].at(cell.col)
    }

    /// The digit or the number that the puzzle prints in a cell.
    fn number(&self, cell: Cell) -> Option<usize> {
        if !self.clues.size().contains(cell) {
            return None;
        }
        let backdrop = self.clues.backdrop();
        backdrop.digit(cell).map(usize::from).or(backdrop.number(cell))
    }

    fn piece(&self, cell: Cell) -> Option<Mark> {
        if !self.clues.size().contains(cell) {
            return None;
        }
        self.clues.backdrop().piece(cell)
    }

    fn has_print(&self, cell: Cell) -> bool {
        self.number(cell).is_some() || self.piece(cell).is_some()
    }

    /// What a token is as a piece; [`Mark::Ship`] for one of no shape.
    fn piece_typed(&self, token: &Token) -> Option<Mark> {
        let key = key(&token.text);
        self.own.meaning(&key).or_else(|| piece_of(&key)).filter(|mark| mark.is_ship())
    }

    fn seen(&self, cell: Cell) -> Seen {
        let token = self.token(cell);
        let is_own_print = match self.clues.backdrop() {
            Backdrop::Pieces(_) => {
                let piece = self.piece_typed(token).filter(|&piece| piece != Mark::Ship);
                piece.map(|piece| Some(piece) == self.piece(cell))
            }
            _ if is_named(token, self.own) => None,
            _ => token.number().map(|number| Some(number) == self.number(cell)),
        };
        match is_own_print {
            Some(true) => Seen::Print,
            Some(false) => Seen::Misprint,
            None => Seen::Other,
        }
    }

    fn count(&self, seen: Seen) -> usize {
        self.tokens().filter(|&(cell, _)| self.seen(cell) == seen).count()
    }

    /// A dot in place of a digit or a piece is water, but where nothing is printed it is no mark.
    fn is_untouched(&self, cell: Cell) -> bool {
        let text = &self.token(cell).text;
        let is_blank = BLANKS.contains(&key(text).as_str()) && text != "•";
        self.seen(cell) == Seen::Print || text == "?" || (is_blank && !self.has_print(cell))
    }

    fn is_copy(&self) -> bool {
        let prints = self.count(Seen::Print);
        let misprints = self.count(Seen::Misprint);
        match self.clues.backdrop() {
            Backdrop::Blank => false,
            _ if prints == 0 => false,
            Backdrop::Pieces(_) => prints > misprints && !self.are_pieces_ships(prints + misprints),
            // Ships that are drawn by their lengths, or as ones among zeros, seldom agree with the
            // print. They never do so for most of the board.
            Backdrop::Digits(_) => {
                misprints == 0 || (prints > 3 * misprints && 2 * prints > self.clues.size().area())
            }
            Backdrop::Numbers(_) => misprints == 0 || self.has_most_numbers(),
        }
    }

    /// Whether over half of the numbers are still there. A 0 may be anybody's water.
    fn has_most_numbers(&self) -> bool {
        let numbered = || self.tokens().filter(|&(cell, _)| self.number(cell) > Some(0));
        2 * numbered().filter(|&(cell, _)| self.seen(cell) == Seen::Print).count()
            > numbered().count()
    }

    /// Whether so many pieces are ships among water, and not print among ships.
    fn are_pieces_ships(&self, pieces: usize) -> bool {
        // Who draws in pieces may have `#` for a middle, but for no other piece.
        let is_ink = |(cell, token): (Cell, &Token)| {
            self.piece_typed(token) == Some(Mark::Ship) && self.piece(cell) != Some(Mark::Middle)
        };
        let printed = self.clues.size().cells().filter(|&cell| self.piece(cell).is_some()).count();
        let is_whole_print = printed == self.count(Seen::Print);
        // A wrong answer may have more cells than the fleet, but not half as many again.
        let fleet = self.clues.rules.cell_count();
        let are_few = |cells: usize| 2 * cells <= 3 * fleet;
        let is_cross = |token: &Token| CROSS.contains(&key(&token.text).as_str());
        let crosses = self.tokens().filter(|(_, token)| is_cross(token)).count();
        let are_crosses_ships = crosses > 0 && are_few(crosses);
        // Too many pieces that are all as printed are those that have yet to be crossed out.
        let are_ships =
            if self.count(Seen::Misprint) == 0 { pieces <= fleet } else { are_few(pieces) };
        are_ships && !is_whole_print && !are_crosses_ships && !self.tokens().any(is_ink)
    }

    /// Fails if the copy has another shape than the puzzle, or other print.
    fn check(&self) -> Result<()> {
        let places: Vec<_> = self.rows.iter().map(|row| vec![(); row.tokens.len()]).collect();
        let size = self.clues.size();
        size.check_marks(exact_rectangle(&places, self.rows, ())?.size())?;
        // Beside Minesweeper's numbers there is room for ships that are drawn by their lengths.
        let is_wrong =
            |&(cell, _): &(Cell, &Token)| self.seen(cell) == Seen::Misprint && self.has_print(cell);
        let Some((cell, token)) = self.tokens().find(is_wrong) else { return Ok(()) };
        let printed = match self.piece(cell) {
            Some(piece) => piece.glyph().to_string(),
            None => self.number(cell).unwrap_or_default().to_string(),
        };
        let cause = message!(
            "error-not-as-printed",
            text = excerpt(&token.text),
            printed = excerpt(&printed)
        );
        Err(self.rows[cell.row].blame(token, Error::input(cause)))
    }
}
