//! Turns a clash into a contradiction that a reader can check.

use itertools::Itertools;

use super::Contradiction;
use super::describe::{cells_of_loads, crowding, union};
use super::moves::Position;
use crate::board::{Bits, Cell, Line, Ship};
use crate::logic::finding::VariantClash;
use crate::logic::techniques::capacity;
use crate::logic::{Clash, Engine, State};

impl<const N: usize> Engine<N> {
    /// The contradiction in a state that has just clashed, and the cells in which it shows.
    pub(super) fn contradiction(&self, state: &State<N>, clash: Clash) -> (Contradiction, Bits<N>) {
        let frame = self.frame();
        let one = |cell: Cell| frame.bits([cell]);
        let ship_at = |cell: Cell| self.ship_at(state, frame.index(cell));
        match clash {
            Clash::Overfull(line) => {
                let ship_cells = (self.line(line) & state.ship).len();
                (Contradiction::Overfull { line, ship_cells }, self.line(line))
            }
            Clash::Starved(line) => {
                let room = (self.line(line) & (state.ship | state.open)).len();
                (Contradiction::Starved { line, room }, self.line(line))
            }
            Clash::Touching(cell) => {
                let other = (frame.diagonals(one(cell)) & state.ship).first_only();
                (Contradiction::Touching, one(cell) | other)
            }
            Clash::Piece(cell) => (Contradiction::Piece, one(cell)),
            Clash::TooLong(cell) => self.too_many_cells(state, ship_at(cell)),
            Clash::Surplus(cell) => self.surplus(state, ship_at(cell)),
            Clash::Struck(cell) => (Contradiction::Struck, ship_at(cell)),
            Clash::Stranded(cell) => {
                let missing = self.missing_kinds(state);
                let sizes = missing.map(|kind| self.ship_size(kind)).dedup().collect();
                (Contradiction::Stranded { sizes }, ship_at(cell))
            }
            Clash::NoPlace(kind) => {
                let missing = state.left[kind].into();
                let stretches = self.stretches(kind);
                (Contradiction::NoPlace { kind, missing, stretches }, union(self.bodies(kind)))
            }
            Clash::Pair(first) => self.crowded_pair(state, first),
            Clash::Capacity(ships) => {
                let loads = capacity::loads(self, state, ships).unwrap_or_default();
                let room = self.line_room(state, ships, &loads);
                (Contradiction::Capacity(room), cells_of_loads(&loads))
            }
            Clash::Variant(clash) => {
                let (contradiction, cells) = self.variant_contradiction(state, clash);
                (Contradiction::Variant(contradiction), cells)
            }
        }
    }

    /// The contradiction of a clump that is bigger than any ship. Where all ships are straight, one
    /// that turns a corner is two ships that touch.
    fn too_many_cells(&self, state: &State<N>, clump: Bits<N>) -> (Contradiction, Bits<N>) {
        let touching = self.frame().diagonals(clump) & clump;
        if self.straight && touching.any() {
            return self.contradiction(state, Clash::Touching(self.first_cell(touching)));
        }
        (Contradiction::TooLong, clump)
    }

    /// The contradiction of a line and the next, which cannot both reach their tallies.
    fn crowded_pair(&self, state: &State<N>, first: Line) -> (Contradiction, Bits<N>) {
        // The line that needs fewer cells has fewer choices for the reader to go through.
        let mut lines = [first, first.next()];
        lines.sort_by_key(|&line| state.need(line));
        let [line, beside] = lines;
        (Contradiction::Pair(crowding(state, line, beside)), self.line(line) | self.line(beside))
    }

    /// The contradiction of a finished ship that is not among those still to find.
    fn surplus(&self, state: &State<N>, extra: Bits<N>) -> (Contradiction, Bits<N>) {
        let kind_of = |body| self.masks.spot_of(body).map(|spot| self.masks.kind_at(spot));
        let Some(kind) = kind_of(extra) else { return (Contradiction::NotInFleet, extra) };
        let finished = self.frame().clumps(state.crossed_off | extra);
        let cells = union(finished.filter(|&body| kind_of(body) == Some(kind)));
        let ships = self.frame().clumps(cells).map(|body| self.masks.ship(body)).collect();
        (Contradiction::Surplus { kind, ships }, cells)
    }

    /// For a clash over a ship that has no place left, the cells where it had one `before`.
    pub(super) fn lost_room(&mut self, before: &Position<N>, clash: Clash) -> Bits<N> {
        let (Clash::NoPlace(kind) | Clash::Variant(VariantClash::FewWholeShips(kind))) = clash
        else {
            return Bits::EMPTY;
        };
        self.heed_strikes(before);
        if self.refit_unfinished(&mut before.state.clone()).is_err() {
            return Bits::EMPTY;
        }
        union(self.bodies(kind))
    }

    /// The places that a clash leaves out of account, as they are struck out.
    pub(super) fn discounted_by_clash(&mut self, at: &Position<N>, clash: Clash) -> Vec<Ship> {
        match clash {
            Clash::Stranded(cell) => {
                let cell = self.frame().index(cell);
                self.discounted(at, |_, body| body.has(cell))
            }
            Clash::NoPlace(own) => self.discounted(at, |kind, _| kind == own),
            Clash::Capacity(ships) => self.discounted(at, |kind, _| kind <= ships.shortest_kind),
            _ => Vec::new(),
        }
    }
}
