//! Reads a drawn fleet: a list of ships, a grid, or JSON.

use itertools::Itertools;

use super::reader::Reader;
use crate::board::{Cell, Grid, Labelling, Labels, Mark, Ship, Size};
use crate::error::{Error, Note, Result, message, refuse};
use crate::formats::exact::JsonBoard;
use crate::formats::foreign::read_janko_answer;
use crate::formats::grid::{Occasion, Sought, locate, marks_of_drawing, rectangle};
use crate::formats::items::Item;
use crate::formats::list::{is_list, read_list};
use crate::formats::table::{Table, size_in};
use crate::formats::text::TextLine;
use crate::formats::workbook::only_coloured;
use crate::rules::{Drawing, DrawnShip, Rules, Stated};

/// A grid is a scrap of text, and no drawing of the wrong size, if the board has more than this
/// many times its cells and it is also thinner than `SCRAP_SIDE`.
const SCRAP_RATIO: usize = 4;
const SCRAP_SIDE: usize = 3;
/// The causes which say that no grid was found at all.
const NO_GRID: [&str; 2] = ["error-no-grid", "error-no-grid-of-size"];
/// A line that states the size is among the first so many, which leaves room for titles.
const SIZE_LINE_WITHIN: usize = 4;

/// A drawing with the rules that apply to it, and the labels that it has.
#[derive(Clone, Debug)]
pub(crate) struct Drawn {
    pub drawing: Drawing,
    pub rules: Rules,
    pub labels: Labels,
    /// What was set aside, although it could have been part of the drawing.
    pub notes: Vec<Note>,
}

impl Drawn {
    pub fn new(drawing: Drawing, rules: Rules, labels: Labels) -> Self {
        Self { drawing, rules, labels, notes: Vec::new() }
    }
}

impl Reader {
    pub fn drawing(&self, item: &Item) -> Result<Drawn> {
        let listed = match item {
            Item::Json(lines) => {
                return JsonBoard::read(lines, |board, stated| {
                    self.drawing_from_json(board, &stated)
                });
            }
            Item::Text(lines) => self.drawing_from_list(lines)?,
            Item::Sheet(sheet) => self.drawing_from_list(sheet.lines())?,
            Item::Foreign(_, lines) => return self.drawing_from_janko(lines),
            Item::Word(_) => None,
        };
        if let Some(drawn) = listed {
            return Ok(drawn);
        }
        let (heading, table) = self.table(item)?;
        let drawn = match self.drawing_of_stated_size(&table, &heading.stated) {
            Some(drawn) => Ok(drawn),
            None => self.drawing_from_table(table, self.choice.with(&heading.stated)?),
        };
        let has_no_ship = match &drawn {
            Ok(drawn) => drawn.drawing.marks.ship_cells().is_empty(),
            Err(error) => NO_GRID.contains(&error.cause().id),
        };
        if has_no_ship && matches!(item, Item::Sheet(_)) {
            return Err(only_coloured());
        }
        drawn
    }

    /// `None` if the lines are no list.
    fn drawing_from_list<'a>(
        &self,
        lines: impl IntoIterator<Item = &'a TextLine>,
    ) -> Result<Option<Drawn>> {
        let (heading, lines) = self.heading(lines)?;
        let rules = self.choice.with(&heading.stated)?;
        let labels = self.labels(&Labelling::default(), &rules)?;
        // Under labels that are not a letter and a number, a cell is called `column/row`.
        let calls_pairs = labels.letter_axis().is_none()
            && lines.iter().all(|line| line.is_blank() || line.text.contains('/'));
        if !calls_pairs && !is_list(&lines) {
            return Ok(None);
        }
        let listed = read_list(&lines, &rules, &labels)?;
        Ok(Some(Drawn { notes: listed.notes, ..Drawn::new(listed.drawing, rules, listed.labels) }))
    }

    fn drawing_from_janko(&self, lines: &[TextLine]) -> Result<Drawn> {
        let (own, marks) = read_janko_answer(lines)?;
        let stated = Stated { rules: None, ..Stated::all_of(&own) };
        let rules = self.choice.with(&stated).map_err(|error| lines[0].blame(None, error))?;
        let labels = self.labels(&Labelling::default(), &rules)?;
        Ok(Drawn::new(Drawing::of_marks(&marks), rules, labels))
    }

    /// The drawing under a line such as `8 8`, if it has that size and nothing else says how big
    /// the board is.
    fn drawing_of_stated_size(&self, table: &Table, stated: &Stated) -> Option<Drawn> {
        let asked = &self.choice.0;
        if [stated, asked].iter().any(|source| source.size.is_some() || source.rules.is_some()) {
            return None;
        }
        let mut firsts = table.lines().filter(|line| !line.is_blank()).take(SIZE_LINE_WITHIN);
        let (one, other) = firsts.find_map(size_in)?;
        [(other, one), (one, other)].into_iter().find_map(|(width, height)| {
            let size =
                Size::new(width, height).ok().filter(|&size| size != Rules::classic().size)?;
            let rules = self.choice.with(&Stated { size: Some(size), ..stated.clone() }).ok()?;
            let drawn = self.drawing_from_table(table.clone(), rules).ok()?;
            (drawn.drawing.marks.size() == size && drawn.drawing.flaws.is_empty()).then_some(drawn)
        })
    }

    fn drawing_from_table(&self, table: Table, rules: Rules) -> Result<Drawn> {
        let located = locate(table, Sought::Drawing(rules.size))?;
        let occasion = Occasion { has_mines: rules.mines > 0, is_answer: self.reads_answers };
        let marks = marks_of_drawing(&located.rows, &self.marks, occasion)?;
        let (grid, flaws) = rectangle(&marks, Mark::Water)?;
        let is_mostly_ragged = 2 * flaws.len() > marks.len();
        if is_mostly_ragged || is_scrap(grid.size(), rules.size) {
            let cause = message!("error-no-grid-of-size", size = rules.size.to_string());
            return Err(located.rows[0].line.blame(None, Error::input(cause)));
        }
        let labels = self.labels_as_drawn(located.labels, &rules, grid.size())?;
        let drawing = Drawing { flaws, ..Drawing::of_marks(&grid) };
        Ok(Drawn { drawing, rules, labels, notes: located.notes })
    }

    fn drawing_from_json(&self, board: &JsonBoard, stated: &Stated) -> Result<Drawn> {
        let rules = self.choice.with(stated)?;
        let labels = self.labels(&Labelling::default(), &rules)?;
        let ships = board.ships();
        // Outside a puzzle an `o` may be water or a miss, which only its company can tell.
        let is_unambiguous = |grid: &Grid<Mark>| {
            board.row_tallies().is_some() || grid.iter().all(|(_, &mark)| mark != Mark::Single)
        };
        let mut drawn = match board.plain_grid().filter(is_unambiguous) {
            Some(grid) => Drawn::new(Drawing::of_marks(&grid), rules, labels),
            None if ships.is_some() && !board.has_grid() => {
                let water = Grid::filled(rules.size, Mark::Water);
                Drawn::new(Drawing::of_marks(&water), rules, labels)
            }
            None => self.drawing_from_table(board.table()?, rules)?,
        };
        if let Some(ships) = ships {
            add_listed_ships(&mut drawn.drawing, &ships, board.has_grid())?;
        }
        Ok(drawn)
    }
}

fn is_scrap(found: Size, board: Size) -> bool {
    SCRAP_RATIO * found.area() < board.area() && found.width().min(found.height()) < SCRAP_SIDE
}

/// Says which cells belong together. If there was a grid too, it must show the same cells.
fn add_listed_ships(drawing: &mut Drawing, listed: &[Vec<[u64; 2]>], had_grid: bool) -> Result<()> {
    let size = drawing.marks.size();
    let listed = listed.iter().filter(|cells| !cells.is_empty());
    let ships = listed.map(|cells| listed_ship(cells, size)).collect_vec();
    let cells = ships.iter().flat_map(|drawn| drawn.ship.cells()).copied().sorted().dedup();
    if !had_grid {
        for cell in cells {
            drawing.marks[cell] = Mark::Ship;
        }
    } else if !cells.eq(drawing.marks.ship_cells()) {
        refuse!("error-json-grid-and-ships");
    }
    drawing.ships = Some(ships);
    Ok(())
}

fn listed_ship(listed: &[[u64; 2]], size: Size) -> DrawnShip {
    let on_board = |&[row, col]: &[u64; 2]| {
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        size.contains(cell).then_some(cell)
    };
    let cells = listed.iter().filter_map(on_board).collect_vec();
    let outside = (cells.len() < listed.len()).then(|| (format!("{listed:?}"), listed.len()));
    DrawnShip { ship: Ship::new(cells), outside }
}
