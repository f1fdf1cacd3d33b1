//! Capacity: each long ship lies along one line, and a line can hold only so many of them within
//! its tally. Too few in all is a clash. If there are just enough, each line holds its most.
//!
//! Every ship must be straight.

use crate::board::{Axis, Bits, Line, PerAxis};
use crate::logic::finding::{Finding, Found, LongShips};
use crate::logic::{Clash, Engine, State};

/// The most ships that are counted together. A person loses track of more, and with more it is
/// rare that the lines have only just enough room.
const MOST_SHIPS: usize = 8;
/// A line in which ships can be laid in more ways than this is taken to have room to spare. This
/// bounds the work on a long line; one of 10 cells never comes near it.
const MOST_WAYS: usize = 500;

/// A line seldom has more places for long ships, so a list of this many need not grow.
const USUAL_BERTHS: usize = 16;

impl LongShips {
    /// How many they are.
    pub(in crate::logic) fn count<const N: usize>(self, state: &State<N>) -> usize {
        state.left[..=self.shortest_kind].iter().map(|&left| usize::from(left)).sum()
    }
}

/// The most long ships that a line can hold, and the cells of each way to hold that many.
pub struct LineLoad<const N: usize> {
    pub line: Line,
    pub ships: usize,
    pub ways: Vec<Bits<N>>,
}

impl<const N: usize> LineLoad<N> {
    /// Whether one of the ways uses up the line's tally.
    pub fn is_filled_by(&self, state: &State<N>, way: Bits<N>) -> bool {
        (way & state.open).len() == state.need(self.line) as usize
    }

    /// What holds in every way. Ships that use up the line's tally leave the rest of it water.
    pub fn agreement(&self, engine: &Engine<N>, state: &State<N>) -> Finding<N> {
        let frame = engine.frame();
        let mut agreed = Finding { ship: frame.all, water: frame.all };
        for &way in &self.ways {
            let mut ruled_out = frame.grow(way);
            if self.is_filled_by(state, way) {
                ruled_out |= engine.line(self.line) & state.open;
            }
            agreed.ship &= way;
            agreed.water &= ruled_out - way;
        }
        agreed
    }
}

/// The ships of each length from 2 up, with all that are longer.
pub fn groups<const N: usize>(engine: &Engine<N>) -> impl Iterator<Item = LongShips> {
    let kinds = (0..engine.masks.counts.len()).filter(|&kind| engine.ship_size(kind) > 1);
    kinds.map(|shortest_kind| LongShips { shortest_kind })
}

/// What the first group of ships shows that has something to add.
pub fn anywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Found<N> {
    for ships in groups(engine) {
        let finding = of(engine, state, ships, state.open)?;
        if finding.decides_any_of(state.open) {
            return Ok(finding);
        }
    }
    Ok(Finding::NOTHING)
}

/// If the lines have only just room for these ships, what that shows in a line where it decides
/// some of the `wanted` cells.
pub fn of<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    ships: LongShips,
    wanted: Bits<N>,
) -> Found<N> {
    let Some(loads) = loads(engine, state, ships) else { return Ok(Finding::NOTHING) };
    if loads.is_empty() {
        return Err(Clash::NoPlace(ships.shortest_kind));
    }
    if loads.iter().map(|load| load.ships).sum::<usize>() < ships.count(state) {
        return Err(Clash::Capacity(ships));
    }
    let mut findings = loads.iter().map(|load| load.agreement(engine, state));
    Ok(findings.find(|finding| finding.decides_any_of(wanted)).unwrap_or(Finding::NOTHING))
}

/// What each line can hold that can hold any of these ships; `None` if there is room to spare, or
/// the group is not worth counting.
pub fn loads<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    ships: LongShips,
) -> Option<Vec<LineLoad<N>>> {
    let count = ships.count(state);
    // With none of its shortest ships left, the group is the same as the one before it.
    if state.left[ships.shortest_kind] == 0 || count > MOST_SHIPS {
        return None;
    }
    let lines = lines_with_a_place(engine, ships);
    let mut spare_room = count.checked_sub(lines.clone().take(count + 1).count())?;
    let mut loads = Vec::new();
    for line in lines {
        let load = Loader::new(engine, state, ships, line).fullest()?;
        spare_room = spare_room.checked_sub(load.ships - 1)?;
        loads.push(load);
    }
    Some(loads)
}

/// The forms of these ships that lie along lines of this axis.
fn forms_along<const N: usize>(
    engine: &Engine<N>,
    ships: LongShips,
    axis: Axis,
) -> impl Iterator<Item = usize> {
    let forms = 0..engine.masks.forms_of[ships.shortest_kind].end;
    forms.filter(move |&form| (engine.masks.forms[form].offsets[1] == 1) == (axis == Axis::Row))
}

fn lines_with_a_place<const N: usize>(
    engine: &Engine<N>,
    ships: LongShips,
) -> impl Iterator<Item = Line> + Clone {
    let mut anchors = PerAxis::from_fn(|_| Bits::EMPTY);
    for axis in Axis::BOTH {
        for form in forms_along(engine, ships, axis) {
            anchors[axis] |= engine.fits.anchors[form];
        }
    }
    engine.frame().size.lines().filter(move |&line| anchors[line.axis].meets(engine.line(line)))
}

/// A place for a ship along the line that is being loaded.
#[derive(Clone, Copy)]
struct Berth<const N: usize> {
    kind: usize,
    body: Bits<N>,
}

/// Tries every way to lay long ships along one line.
struct Loader<'a, const N: usize> {
    engine: &'a Engine<N>,
    state: &'a State<N>,
    berths: Vec<Berth<N>>,
    /// The kinds of the ships that are laid so far.
    laid: Vec<usize>,
    tried: usize,
    best: LineLoad<N>,
}

impl<'a, const N: usize> Loader<'a, N> {
    fn new(engine: &'a Engine<N>, state: &'a State<N>, ships: LongShips, line: Line) -> Self {
        let mut berths = Vec::with_capacity(USUAL_BERTHS);
        for index in forms_along(engine, ships, line.axis) {
            let form = &engine.masks.forms[index];
            for anchor in (engine.fits.anchors[index] & engine.line(line)).ones() {
                berths.push(Berth { kind: form.kind, body: form.body << anchor });
            }
        }
        let best = LineLoad { line, ships: 0, ways: Vec::new() };
        Self { engine, state, berths, laid: Vec::new(), tried: 0, best }
    }

    /// `None` if there are too many ways to try.
    fn fullest(mut self) -> Option<LineLoad<N>> {
        self.add_ships(0, Bits::EMPTY);
        (self.tried <= MOST_WAYS).then_some(self.best)
    }

    /// Goes on from ships that cover `cells`, with the berths from `first` on.
    fn add_ships(&mut self, first: usize, cells: Bits<N>) {
        let taken = self.engine.frame().grow(cells);
        let need = self.state.need(self.best.line) as usize;
        for index in first..self.berths.len() {
            let Berth { kind, body } = self.berths[index];
            let laid_of_kind = self.laid.iter().filter(|&&laid| laid == kind).count();
            let can_be_added = !body.meets(taken)
                && laid_of_kind < usize::from(self.state.left[kind])
                && ((cells | body) & self.state.open).len() <= need;
            if can_be_added && self.tried <= MOST_WAYS {
                self.laid.push(kind);
                self.note_way(cells | body);
                self.add_ships(index + 1, cells | body);
                self.laid.pop();
            }
        }
    }

    fn note_way(&mut self, cells: Bits<N>) {
        self.tried += 1;
        if self.laid.len() > self.best.ships {
            self.best.ships = self.laid.len();
            self.best.ways.clear();
        }
        if self.laid.len() == self.best.ships {
            self.best.ways.push(cells);
        }
    }
}
