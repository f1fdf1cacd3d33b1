//! Takes a list of ships through its stages, and makes a drawing of it.

use std::cmp::Ordering;

use itertools::Itertools;

use super::alphabet::CellNames;
use super::cells::{join_glued, join_the_rest, part_directions_from_lengths};
use super::columns::Header;
use super::phrases::phrases_of;
use super::set_aside::SetAside;
use super::ships::{Laid, lay_out};
use super::tokens::{Call, Kind, Lexed, Lexicon, Point, Token, has_date};
use super::{punctuation, remarks, titles};
use crate::board::{Cell, Grid, Labels, Mark, Scheme, Ship};
use crate::error::{Note, Result, message, refuse};
use crate::formats::text::TextLine;
use crate::rules::{Drawing, DrawnShip, Problem, Rules};
use crate::words::Vocabulary;

/// A list as it was read.
pub struct Listed {
    pub drawing: Drawing,
    /// The labels, in the alphabet that the list uses.
    pub labels: Labels,
    pub notes: Vec<Note>,
}

/// Reads a list with the words of the foremost languages. Those of the others count where it cannot
/// be read without them, or where they explain what was set aside.
pub fn read_list(lines: &[TextLine], rules: &Rules, labels: &Labels) -> Result<Listed> {
    let Ok(foremost) = read_within(Vocabulary::Foremost, lines, rules, labels) else {
        return read_within(Vocabulary::All, lines, rules, labels);
    };
    if foremost.notes.is_empty() && ships_amiss(&foremost.drawing, rules) == 0 {
        return Ok(foremost);
    }
    match read_within(Vocabulary::All, lines, rules, labels) {
        Ok(all) if is_as_good(&all.drawing, &foremost.drawing, rules) => Ok(all),
        _ => Ok(foremost),
    }
}

/// Whether a drawing is nearer to the rules' fleet than another, or as near with the same marks.
fn is_as_good(drawing: &Drawing, other: &Drawing, rules: &Rules) -> bool {
    match ships_amiss(drawing, rules).cmp(&ships_amiss(other, rules)) {
        Ordering::Less => true,
        Ordering::Equal => drawing.marks == other.marks,
        Ordering::Greater => false,
    }
}

/// How many ships a drawing has too many or too few; or cells, if it has only those.
fn ships_amiss(drawing: &Drawing, rules: &Rules) -> usize {
    match &drawing.ships {
        Some(ships) => ships.len().abs_diff(rules.ship_count()),
        None => drawing.marks.ship_cells().len().abs_diff(rules.cell_count()),
    }
}

fn read_within(
    vocabulary: Vocabulary,
    lines: &[TextLine],
    rules: &Rules,
    labels: &Labels,
) -> Result<Listed> {
    let lexicon = Lexicon::within(vocabulary, rules, labels);
    let mut labels = labels.clone();
    let mut set_aside = SetAside::default();
    let mut lines = lines.iter().map(|line| lexicon.lex(line)).collect_vec();
    read_columns(&mut lines, &mut labels, rules, &lexicon, &mut set_aside)?;
    find_cells(&mut lines, &lexicon, &mut set_aside);
    titles::drop_titles(&mut lines, &lexicon, &mut set_aside);
    if !lines.iter().any(Lexed::has_cell) {
        refuse!("error-no-grid");
    }
    part_directions_from_lengths(&mut lines);
    remarks::drop_labels(&mut lines, &mut set_aside);
    punctuation::settle(&mut lines)?;

    let tokens = lines.iter().flat_map(|lexed| &lexed.tokens);
    let names = CellNames::new(&labels, rules.size, tokens.clone())?;
    let phrases = phrases_of(&lines, &names)?;
    let layout = lay_out(&phrases, rules)?;

    let mut notes = set_aside.notes_on_list();
    notes.extend(layout.note);
    let is_numbered = |token: &Token| matches!(token.kind, Kind::Cell(Call::Numbered { .. }));
    if labels.letter_axis().is_some()
        && labels.rows != Scheme::NumbersFromZero
        && tokens.clone().any(is_numbered)
    {
        notes.push(Note::new(message!("note-counted-from-one")));
    }
    Ok(Listed {
        drawing: drawing_of(&layout.ships, rules, &names.labels),
        labels: names.labels,
        notes,
    })
}

/// Reads the rows under a header, if there is one. Like a grid's, it says which axis has letters.
fn read_columns(
    lines: &mut Vec<Lexed>,
    labels: &mut Labels,
    rules: &Rules,
    lexicon: &Lexicon,
    set_aside: &mut SetAside,
) -> Result<()> {
    let found =
        lines.iter().enumerate().find_map(|(index, lexed)| Some((index, Header::of(lexed)?)));
    let Some((index, header)) = found else { return Ok(()) };
    let line = lines.remove(index).line;
    let letter_axis = header.read_rows(line.number, &mut lines[index..], lexicon, set_aside)?;
    if letter_axis.is_some()
        && labels.letter_axis().is_some()
        && letter_axis != labels.letter_axis()
    {
        let swapped = Labels { cols: labels.rows.clone(), rows: labels.cols.clone() };
        *labels = swapped.wishes().on(rules.size)?;
    }
    Ok(())
}

/// Joins the cells of each line, and drops what cannot be part of one.
fn find_cells(lines: &mut [Lexed], lexicon: &Lexicon, set_aside: &mut SetAside) {
    for lexed in lines.iter_mut() {
        join_glued(lexed, lexicon);
        remarks::drop_comment(lexed, set_aside);
        if !has_date(&lexed.tokens) {
            remarks::drop_numbering(lexed);
        }
    }
    join_the_rest(lines, lexicon);
    for lexed in lines.iter_mut().filter(|lexed| lexed.has_cell()) {
        remarks::drop_bracketed(lexed, set_aside);
    }
}

fn drawing_of(laid: &[Laid], rules: &Rules, labels: &Labels) -> Drawing {
    let mut drawing = Drawing::of_marks(&Grid::filled(rules.size, Mark::Water));
    let mut ships = Vec::new();
    for one in laid {
        let cells = on_board(&one.points, rules);
        let outside = (cells.len() < one.points.len()).then(|| as_written(one, labels));
        if one.phrase.is_mines() {
            drawing.flaws.extend(outside.map(Problem::Outside));
            drawing.mines.extend(cells);
        } else {
            let outside = outside.map(|written| (written, one.points.len()));
            ships.push(DrawnShip { outside, ship: Ship::new(cells) });
        }
    }
    for &mine in &drawing.mines {
        drawing.marks[mine] = Mark::Mine;
    }
    for &cell in ships.iter().flat_map(|drawn| drawn.ship.cells()) {
        drawing.marks[cell] = Mark::Ship;
    }
    // A list of single cells says no more than a grid does about which belong together.
    let are_single_cells = ships.len() > rules.ship_count()
        && ships.iter().all(|drawn| drawn.ship.len() == 1)
        && ships.iter().map(|drawn| &drawn.ship).all_unique();
    drawing.ships = (!are_single_cells).then_some(ships);
    drawing
}

pub fn on_board(points: &[Point], rules: &Rules) -> Vec<Cell> {
    points.iter().filter_map(cell_at).filter(|&cell| rules.size.contains(cell)).collect()
}

fn cell_at(point: &Point) -> Option<Cell> {
    Cell::new(0, 0).moved(point.row, point.col)
}

/// A ship that leaves the board: its phrase if it is alone there, or else its ends.
fn as_written(laid: &Laid, labels: &Labels) -> String {
    let phrase = laid.phrase;
    let Some(first_cell) = phrase.first_cell.filter(|_| phrase.chains.len() <= 2) else {
        return by_its_ends(&laid.points, labels);
    };
    let start = phrase.described().map(|token| token.start).fold(first_cell.start, usize::min);
    let end = phrase.described().map(Token::end).fold(phrase.end, usize::max);
    phrase.line.text[start..end].to_owned()
}

pub fn by_its_ends(points: &[Point], labels: &Labels) -> String {
    let name = |point: &Point| cell_at(point).map_or("0".to_owned(), |cell| labels.cell(cell));
    points.first().into_iter().chain(points.last()).dedup().map(name).join("–")
}
