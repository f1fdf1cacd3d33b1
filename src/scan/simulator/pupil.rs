//! A simulated pupil, who fills a grid in after their own style.

use itertools::Itertools;

use super::dice::Dice;
use super::hand::{Habit, Hand, Pen};
pub use super::mistakes::Mistake;
use super::off_centre::OffCentre;
use super::path::Run;
use super::ships::Manner;
use super::task::Task;
use super::water::WaterMark;
use crate::board::{Axis, Cell, Grid, Line, Mark};
use crate::scan::plane::Plane;
use crate::scan::sign::Sign;

#[derive(Debug)]
pub struct Style {
    pub manner: Manner,
    /// The share of the ships that are drawn in some other manner, or with another pen.
    pub lapses: f32,
    /// One of these is in each cell of the sea that is marked.
    pub water: Vec<WaterMark>,
    pub water_share: f32,
    /// Whether empty stretches of rows and columns have a line through them.
    pub strikes: bool,
    /// The share of the ships' cells that have a cross for a hit.
    pub hits: f32,
    pub mistakes: Vec<Mistake>,
    /// Where small marks go, if not to the middle of the cell.
    pub off_centre: Option<OffCentre>,
}

impl Style {
    /// The ships, and nothing else.
    pub fn plain(manner: Manner) -> Self {
        Self {
            manner,
            lapses: 0.0,
            water: Vec::new(),
            water_share: 0.0,
            strikes: false,
            hits: 0.0,
            mistakes: Vec::new(),
            off_centre: None,
        }
    }

    pub fn random(dice: &mut Dice) -> Self {
        let manner = dice.weighted(&Manner::ALL);
        let water_marks = dice.weighted(&[(0, 7), (1, 11), (2, 2)]);
        let mistakes = dice.weighted(&[(0, 12), (1, 6), (2, 2)]);
        let is_played = !manner.is_writing() && water_marks > 0 && dice.chance(0.45);
        Self {
            manner,
            lapses: if dice.chance(0.12) { 0.25 } else { 0.0 },
            water: (0..water_marks).map(|_| dice.weighted(&WaterMark::ALL)).collect(),
            water_share: dice.between(0.05..1.15),
            strikes: dice.chance(0.1),
            hits: if is_played { dice.between(0.1..0.9) } else { 0.0 },
            mistakes: (0..mistakes).map(|_| dice.weighted(&Mistake::ALL)).collect(),
            off_centre: None,
        }
    }
}

/// A grid that is filled in.
pub struct Work {
    /// The share of the light that the ink takes, at each pixel of a flat grid.
    pub darkness: Plane,
    pub signs: Grid<Sign>,
    /// Whether its ink is too pale for a black-and-white scan.
    pub is_pale: bool,
    /// Whether it was filled in on a screen, so that there is most likely no photo of it.
    pub is_typed: bool,
}

pub fn fill_in(task: &Task, style: &Style, dice: &mut Dice) -> Work {
    let signs = Grid::filled(task.size(), Sign::Nothing);
    let mut pupil = Pupil { task, style, hand: Hand::new(task, dice), signs, sea: task.sea() };
    pupil.hand.off_centre = style.off_centre;
    let is_typed = style.manner == Manner::Typed;
    if is_typed {
        pupil.hand.pen = Pen::TYPE;
    }
    for ship in &task.ships {
        pupil.draw_ship(ship);
    }
    for &mine in &task.mines {
        pupil.hand.mine(Run::of_cell(mine));
        if pupil.hand.dice.chance(style.hits) {
            pupil.hand.cross(Run::of_cell(mine), Habit::Alphabet, 0.5..0.98);
        }
        pupil.signs[mine] = Sign::Circle;
    }
    for &mistake in &style.mistakes {
        pupil.make_mistake(mistake);
    }
    if style.strikes {
        pupil.strike_lines();
    }
    pupil.mark_water();
    let is_pale = pupil.hand.pen.is_pale();
    Work { signs: pupil.signs, is_pale, is_typed, darkness: pupil.hand.into_darkness() }
}

struct Pupil<'a> {
    task: &'a Task,
    style: &'a Style,
    hand: Hand<'a>,
    signs: Grid<Sign>,
    /// The cells of water with nothing in them yet.
    sea: Vec<Cell>,
}

impl Pupil<'_> {
    fn draw_ship(&mut self, ship: &[Cell]) {
        let is_open = |cell: &Cell| !self.task.givens[*cell].is_ship();
        let open = ship.iter().copied().filter(is_open).collect_vec();
        if open.is_empty() {
            return;
        }
        let hand = &mut self.hand;
        let pen = hand.pen;
        let manner = self.style.manner;
        let is_lapse = !manner.is_writing() && hand.dice.chance(self.style.lapses);
        // A tiring hand shades some ships much more lightly than others.
        let tires = manner.is_filled() && hand.always(Habit::Pressure, 0.5);
        hand.pen.flow *= hand.dice.between(if tires { 0.5..1.2 } else { 0.85..1.15 });
        let mut sign = if is_lapse {
            hand.ship_with_another_pen(ship, &open)
        } else {
            hand.ship(manner, ship, &open)
        };
        hand.pen = pen;
        let is_sunk = self.style.hits > 0.0 && hand.dice.chance(self.style.hits / 2.0);
        if is_sunk && manner.is_outline() && hand.always(Habit::Thoroughness, 0.2) {
            sign = hand.ship(Manner::Scribbled, ship, &open);
        }
        for cell in open {
            self.signs[cell] = sign;
            if is_sunk || hand.dice.chance(self.style.hits / 2.0) {
                hand.cross(Run::of_cell(cell), Habit::Alphabet, 0.5..0.98);
            }
        }
    }

    /// Most are made clear of the ships, as they were meant for a ship themselves.
    fn make_mistake(&mut self, mistake: Mistake) {
        const TRIES: usize = 30;
        let dice = &mut *self.hand.dice;
        let length = dice.weighted(&[(1, 3), (2, 5), (3, 2), (4, 1)]);
        let ships = self.task.ships.concat();
        let beside_ships = |cell: &&Cell| ships.iter().any(|ship| ship.is_near(**cell));
        let mut places = Vec::new();
        for _ in 0..if self.sea.is_empty() { 0 } else { TRIES } {
            let Cell { row, col } = dice.pick(&self.sea);
            let down = dice.count(0..=1);
            let cells =
                (0..length).map(|step| Cell::new(row + step * down, col + step * (1 - down)));
            places.push(cells.collect_vec());
        }
        places.retain(|cells| cells.iter().all(|cell| self.sea.contains(cell)));
        places.truncate(dice.pick(&[1, TRIES, TRIES]));
        let Some(cells) =
            places.into_iter().min_by_key(|cells| cells.iter().filter(beside_ships).count())
        else {
            return;
        };
        let sign = self.hand.mistake(mistake, self.style.manner, &cells);
        if sign != Sign::Nothing || self.hand.dice.chance(0.5) {
            self.take(&cells, sign);
        }
    }

    fn strike_lines(&mut self) {
        let size = self.task.size();
        let share = self.hand.dice.between(0.15..0.7);
        let is_water = |cell: &Cell| {
            self.sea.contains(cell)
                || (self.task.givens[*cell] == Mark::Water && self.signs[*cell] == Sign::Nothing)
        };
        let mut stretches = Vec::new();
        for axis in Axis::BOTH {
            for index in 0..size.count(axis) {
                let cells = Line { axis, index }.cells(size).collect_vec();
                stretches.extend(
                    cells
                        .split(|cell| !is_water(cell))
                        .filter(|run| run.len() > 2)
                        .map(<[_]>::to_vec),
                );
            }
        }
        for cells in stretches {
            if self
                .hand
                .dice
                .chance(share * cells.len() as f32 / size.width().max(size.height()) as f32)
            {
                self.hand.strike(Run::through(&cells).unwrap());
                self.take(&cells, Sign::Line);
            }
        }
    }

    fn mark_water(&mut self) {
        let Style { manner, ref water, water_share, .. } = *self.style;
        let has_circles =
            matches!(manner, Manner::Capsule | Manner::Circles) || !self.task.mines.is_empty();
        let biggest_ring = if has_circles { 0.42 } else { 0.75 };
        let mut cells = self.sea.clone();
        // Some mark the printed water too.
        if self.hand.dice.chance(0.2) {
            let waves = self.task.givens.cells_where(|&given| given == Mark::Water);
            cells.extend(waves.into_iter().filter(|&cell| self.signs[cell] == Sign::Nothing));
        }
        for cell in cells {
            let run = Run::of_cell(cell);
            if !water.is_empty() && self.hand.dice.chance(water_share) {
                let mark = self.hand.dice.pick(water);
                self.signs[cell] = match manner {
                    Manner::Typed => self.hand.typed_water(mark, run),
                    _ => self.hand.water(mark, run, biggest_ring),
                };
            } else if self.hand.dice.chance(0.004) {
                self.hand.slip(cell);
            }
        }
    }

    fn take(&mut self, cells: &[Cell], sign: Sign) {
        self.sea.retain(|cell| !cells.contains(cell));
        for &cell in cells {
            self.signs[cell] = sign;
        }
    }
}
