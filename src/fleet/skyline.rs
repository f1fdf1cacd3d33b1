//! Counts fleets cell by cell, in reading order; each ship is laid when its first cell is reached.
//!
//! A state is a *skyline* and a *stock*. The skyline is the set of cells ahead that earlier ships
//! rule out. The stock is the ships still to lay, as one number with a digit for each kind. A
//! *layer* holds every state before one cell, each in an *entry* with the number of ways to it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::board::Bits;
use crate::limits::Deadline;
use crate::rules::{Masks, Spot};

/// Bytes in a mebibyte. Budgets are `u64`, as some would not fit a 32-bit `usize`.
pub(super) const MIB: u64 = 1 << 20;
/// Bytes in a gibibyte.
pub(super) const GIB: u64 = 1 << 30;

// Memory is reckoned by these figures and not by `size_of`, so that a count is within reach on
// every machine or on none.

/// The bytes for each word of a skyline: in its layer, and in the index that finds it, which may be
/// half empty.
const BYTES_PER_SKYLINE_WORD: u64 = 24;
/// The other bytes of a skyline: its start, its number in the index, and the transitions into it.
const BYTES_PER_SKYLINE: u64 = 48;
/// The bytes of an entry: a stock and its ways.
const BYTES_PER_ENTRY: u64 = 18;

/// The count needs more memory, work or time than it may have, or does not fit in 128 bits.
#[derive(Clone, Copy, Debug)]
pub(super) struct BeyondReach;

/// How far a count may go.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most bytes in one layer.
    pub layer_bytes: u64,
    /// The most bytes in one layer, times the cells still to go.
    pub work: u64,
    pub deadline: Deadline,
}

/// The states before one cell, with the entries of each skyline together.
#[derive(Clone)]
pub(super) struct Layer<const N: usize> {
    skylines: Vec<Bits<N>>,
    /// Where each skyline's entries start, and where the last one's end.
    starts: Vec<u32>,
    /// The stock of each entry.
    pub stocks: Vec<u16>,
    /// The number of ways to reach each entry.
    pub ways: Vec<u128>,
}

impl<const N: usize> Layer<N> {
    /// All the bytes of one skyline, less its entries.
    const SKYLINE_BYTES: u64 = BYTES_PER_SKYLINE_WORD * N as u64 + BYTES_PER_SKYLINE;

    /// The entries of the skyline with this number.
    pub fn entries(&self, skyline: u32) -> Range<usize> {
        self.starts[skyline as usize] as usize..self.starts[skyline as usize + 1] as usize
    }

    /// The memory that the layer takes, with what it needs while it is built.
    fn bytes(&self) -> u64 {
        self.skylines.len() as u64 * Self::SKYLINE_BYTES + self.ways.len() as u64 * BYTES_PER_ENTRY
    }
}

/// The way from a skyline of one layer to a skyline of the next, perhaps by laying a ship.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub from: u32,
    pub to: u32,
    pub lays: Option<Spot>,
}

/// A way to lay the last ship of a fleet.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub skyline: u32,
    /// The entry of that skyline whose stock is this one ship.
    pub entry: usize,
    pub spot: Spot,
}

/// What happens at one cell.
pub(super) struct Crossing<const N: usize> {
    /// In the order of the skyline that they lead to.
    pub transitions: Vec<Transition>,
    pub finishes: Vec<Finish>,
    pub next: Layer<N>,
}

/// A placement whose first cell is the one being crossed.
struct Starting<const N: usize> {
    spot: Spot,
    body: Bits<N>,
    zone: Bits<N>,
}

/// The different skylines of a layer that is being built, numbered as they turn up.
struct Numbering<const N: usize> {
    skylines: Vec<Bits<N>>,
    numbers: FxHashMap<Bits<N>, u32>,
}

impl<const N: usize> Numbering<N> {
    fn with_capacity(capacity: usize) -> Self {
        let numbers = FxHashMap::with_capacity_and_hasher(capacity, Default::default());
        Self { skylines: Vec::new(), numbers }
    }

    #[inline]
    fn number(&mut self, skyline: Bits<N>) -> u32 {
        *self.numbers.entry(skyline).or_insert_with(|| {
            self.skylines.push(skyline);
            self.skylines.len() as u32 - 1
        })
    }

    /// The skylines in the order of their numbers. The index is freed.
    fn into_skylines(self) -> Vec<Bits<N>> {
        self.skylines
    }
}

/// What stays the same through one count.
pub(super) struct Skyline<const N: usize> {
    pub masks: Masks<N>,
    /// The cells that some ship must cover. No placement has one of them in its surround.
    hits: Bits<N>,
    /// The bit of each cell, in reading order. A cell's *position* is its index here.
    pub cells: Vec<usize>,
    /// For each kind, the value of its digit in a stock.
    units: Vec<u16>,
    /// For each stock, a bit for each kind that it has.
    kinds_in: Vec<u64>,
    /// For each stock, the sum of the [`Masks::footprint`]s of its ships.
    footprints: Vec<usize>,
    effort: Effort,
}

impl<const N: usize> Skyline<N> {
    /// Fails if there are too many stocks to number in 16 bits.
    pub fn new(masks: Masks<N>, hits: Bits<N>, effort: Effort) -> Result<Self, BeyondReach> {
        let mut units = Vec::new();
        let mut stock_count: u16 = 1;
        for &count in &masks.counts {
            units.push(stock_count);
            stock_count = stock_count.checked_mul(count as u16 + 1).ok_or(BeyondReach)?;
        }
        let mut kinds_in = vec![0; stock_count.into()];
        let mut footprints = vec![0; stock_count.into()];
        for (kind, &unit) in units.iter().enumerate() {
            let footprint = masks.footprint(kind);
            for stock in 0..usize::from(stock_count) {
                let ships = stock / usize::from(unit) % (masks.counts[kind] + 1);
                kinds_in[stock] |= u64::from(ships > 0) << kind;
                footprints[stock] += ships * footprint;
            }
        }
        let cells = masks.frame.all.ones().collect();
        Ok(Self { masks, hits, cells, units, kinds_in, footprints, effort })
    }

    pub fn stock_count(&self) -> usize {
        self.kinds_in.len()
    }

    /// The layer before the first cell: nothing ruled out, and the whole fleet to lay.
    pub fn first_layer(&self) -> Layer<N> {
        Layer {
            skylines: vec![Bits::EMPTY],
            starts: vec![0, 1],
            stocks: vec![self.stock_count() as u16 - 1],
            ways: vec![1],
        }
    }

    /// The stock after a transition, if the stock has the ship that it lays, and one more.
    #[inline]
    pub fn after(&self, stock: u16, lays: Option<Spot>) -> Option<u16> {
        let Some(spot) = lays else { return Some(stock) };
        let kind = self.masks.kind_at(spot);
        let has_kind = self.kinds_in[usize::from(stock)] >> kind & 1 == 1;
        if has_kind && stock != self.units[kind] { Some(stock - self.units[kind]) } else { None }
    }

    /// The number of fleets.
    pub fn count(&self) -> Result<u128, BeyondReach> {
        let mut layer = self.first_layer();
        let mut total: u128 = 0;
        for position in 0..self.cells.len() {
            let crossing = self.cross(&layer, position)?;
            for finish in &crossing.finishes {
                total = total.checked_add(layer.ways[finish.entry]).ok_or(BeyondReach)?;
            }
            layer = crossing.next;
        }
        Ok(total)
    }

    /// Goes past the cell at `position`, from the layer before it.
    pub fn cross(&self, layer: &Layer<N>, position: usize) -> Result<Crossing<N>, BeyondReach> {
        self.check_effort(layer, position)?;
        let cell = self.cells[position];
        let ahead = self.masks.frame.all >> (cell + 1) << (cell + 1);
        let starting = self.starting_at(cell);
        let mut numbering = Numbering::with_capacity(layer.skylines.len());
        let mut transitions = Vec::new();
        let mut finishes = Vec::new();
        for (from, &skyline) in (0..).zip(&layer.skylines) {
            let entries = layer.entries(from);
            let stocks = &layer.stocks[entries.clone()];
            // A hit that no earlier ship covers must start a ship.
            let may_pass = skyline.has(cell) || !self.hits.has(cell);
            if may_pass && !stocks.is_empty() {
                let to = numbering.number(skyline & ahead);
                transitions.push(Transition { from, to, lays: None });
            }
            for &Starting { spot, body, zone } in &starting {
                if body.meets(skyline) {
                    continue;
                }
                if stocks.iter().any(|&stock| self.after(stock, Some(spot)).is_some()) {
                    let to = numbering.number((skyline | zone) & ahead);
                    transitions.push(Transition { from, to, lays: Some(spot) });
                }
                if let Some(index) = self.stock_of_only(spot, stocks)
                    && !self.hits.meets(ahead - skyline - zone)
                {
                    finishes.push(Finish { skyline: from, entry: entries.start + index, spot });
                }
            }
            if numbering.skylines.len() as u64 * Layer::<N>::SKYLINE_BYTES > self.effort.layer_bytes
            {
                return Err(BeyondReach);
            }
        }
        let skylines = numbering.into_skylines();
        transitions.sort_unstable_by_key(|transition| (transition.to, transition.from));
        let next = self.gather(layer, skylines, &transitions, cell)?;
        Ok(Crossing { transitions, finishes, next })
    }

    /// Fails if the layer is too big, or would take too long to carry over the remaining cells.
    fn check_effort(&self, layer: &Layer<N>, position: usize) -> Result<(), BeyondReach> {
        let Effort { layer_bytes, work, deadline } = self.effort;
        let cells_to_go = (self.cells.len() - position) as u64;
        if layer.bytes() > layer_bytes || layer.bytes() * cells_to_go > work || deadline.passed() {
            return Err(BeyondReach);
        }
        Ok(())
    }

    fn starting_at(&self, cell: usize) -> Vec<Starting<N>> {
        let mut starting = Vec::new();
        for (index, form) in self.masks.forms.iter().enumerate() {
            if let Some(anchor) = cell.checked_sub(form.offsets[0])
                && form.anchors.has(anchor)
            {
                let body = form.body << anchor;
                starting.push(Starting {
                    spot: Spot::new(index, anchor),
                    body,
                    zone: self.masks.zone(body),
                });
            }
        }
        starting
    }

    /// Which of `stocks` is just one ship, of the kind that lies at `spot`.
    #[inline]
    fn stock_of_only(&self, spot: Spot, stocks: &[u16]) -> Option<usize> {
        let kind = self.masks.kind_at(spot);
        // A kind with no ships shares its unit with the next kind.
        if self.masks.counts[kind] == 0 {
            return None;
        }
        stocks.iter().position(|&stock| stock == self.units[kind])
    }

    /// The next layer: adds up the ways that the transitions bring to each state, and drops the
    /// states that have too much to lay in the rows from `cell` on.
    fn gather(
        &self,
        layer: &Layer<N>,
        skylines: Vec<Bits<N>>,
        transitions: &[Transition],
        cell: usize,
    ) -> Result<Layer<N>, BeyondReach> {
        let size = self.masks.frame.size;
        let room = (size.height() + 1 - self.masks.frame.cell(cell).row) * (size.width() + 1);
        let mut next = Layer { skylines, starts: vec![0], stocks: Vec::new(), ways: Vec::new() };
        // For each stock, its latest entry in `next`, which may be that of an earlier skyline.
        let mut latest = vec![usize::MAX; self.stock_count()];
        for arriving in transitions.chunk_by(|a, b| a.to == b.to) {
            let start = next.ways.len();
            for transition in arriving {
                for entry in layer.entries(transition.from) {
                    let Some(stock) = self.after(layer.stocks[entry], transition.lays) else {
                        continue;
                    };
                    let target = &mut latest[usize::from(stock)];
                    if (start..next.ways.len()).contains(target) {
                        let sum = next.ways[*target].checked_add(layer.ways[entry]);
                        next.ways[*target] = sum.ok_or(BeyondReach)?;
                    } else if self.footprints[usize::from(stock)] <= room {
                        *target = next.ways.len();
                        next.stocks.push(stock);
                        next.ways.push(layer.ways[entry]);
                    }
                }
            }
            next.starts.push(next.ways.len() as u32);
            if next.bytes() > self.effort.layer_bytes {
                return Err(BeyondReach);
            }
        }
        Ok(next)
    }
}
