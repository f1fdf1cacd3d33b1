//! Counts fleets cell by cell. A state is the *skyline* (the cells ahead that earlier ships rule
//! out) and the ships still to lay; each ship is laid when its first cell is reached.

use rustc_hash::FxHashMap;

use super::space::Spot;
use crate::board::Bits;
use crate::limits::Deadline;
use crate::rules::Masks;

/// The count needs more memory, work or time than it may have, or does not fit in 128 bits.
#[derive(Clone, Copy, Debug)]
pub(super) struct BeyondReach;

pub(super) type Reach<T> = Result<T, BeyondReach>;

/// How far a count may go.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most bytes in one layer.
    pub layer_bytes: usize,
    /// The most bytes in one layer, times the cells still to go.
    pub work: usize,
    pub deadline: Deadline,
}

/// The states before one cell. A *stock* numbers the ships still to lay, one digit for each kind.
#[derive(Clone)]
pub(super) struct Layer<const N: usize> {
    skylines: Vec<Bits<N>>,
    /// Where each skyline's entries start in `stocks` and `ways`, and where the last one's end.
    starts: Vec<u32>,
    pub stocks: Vec<u16>,
    pub ways: Vec<u128>,
}

impl<const N: usize> Layer<N> {
    pub fn entries(&self, skyline: u32) -> std::ops::Range<usize> {
        self.starts[skyline as usize] as usize..self.starts[skyline as usize + 1] as usize
    }

    /// The memory that the layer takes, with the moves and the index that it needs to be built.
    fn bytes(&self) -> usize {
        self.skylines.len() * (24 * N + 48) + self.ways.len() * 18
    }
}

/// A step from a skyline of one layer to a skyline of the next, perhaps laying a ship.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub from: u32,
    pub to: u32,
    pub lays: Option<Spot>,
}

/// What happens at one cell.
pub(super) struct Crossing<const N: usize> {
    /// In the order of the skyline that they lead to.
    pub moves: Vec<Move>,
    /// The ways to lay the last ship here: a skyline, one of its entries, and the ship.
    pub finishes: Vec<(u32, usize, Spot)>,
    pub next: Layer<N>,
}

pub(super) struct Skyline<const N: usize> {
    pub masks: Masks<N>,
    /// The cells that some ship must cover. No placement has one of them in its surround.
    hits: Bits<N>,
    pub cells: Vec<usize>,
    /// For each kind, the value of its digit in a stock.
    units: Vec<u16>,
    /// For each stock, a bit for each kind that it has.
    kinds_in: Vec<u64>,
    /// For each stock, the fewest cells that its ships take up with the cells that they rule out
    /// to their right and below, on a board one cell wider and taller.
    claims: Vec<usize>,
    effort: Effort,
}

impl<const N: usize> Skyline<N> {
    pub fn new(masks: Masks<N>, hits: Bits<N>, effort: Effort) -> Reach<Self> {
        let (mut units, mut stocks) = (Vec::new(), 1u16);
        for &count in &masks.counts {
            units.push(stocks);
            stocks = stocks.checked_mul(count as u16 + 1).ok_or(BeyondReach)?;
        }
        let digit =
            |stock: u16, kind: usize| usize::from(stock / units[kind]) % (masks.counts[kind] + 1);
        let claim = |kind: usize| {
            masks.forms_of[kind].clone().map(|form| masks.claim(form)).min().unwrap_or(0)
        };
        let claim: Vec<usize> = (0..units.len()).map(claim).collect();
        let kinds = || 0..units.len();
        let kinds_in = (0..stocks)
            .map(|stock| kinds().map(|kind| u64::from(digit(stock, kind) > 0) << kind).sum())
            .collect();
        let claims = (0..stocks)
            .map(|stock| kinds().map(|kind| digit(stock, kind) * claim[kind]).sum())
            .collect();
        Ok(Self {
            cells: masks.frame.all.ones().collect(),
            masks,
            hits,
            units,
            kinds_in,
            claims,
            effort,
        })
    }

    pub fn stock_count(&self) -> usize {
        self.kinds_in.len()
    }

    pub fn first_layer(&self) -> Layer<N> {
        Layer {
            skylines: vec![Bits::EMPTY],
            starts: vec![0, 1],
            stocks: vec![self.stock_count() as u16 - 1],
            ways: vec![1],
        }
    }

    /// The stock after a move, if the move can be made and leaves a ship to lay.
    #[inline]
    pub fn after(&self, stock: u16, lays: Option<Spot>) -> Option<u16> {
        let Some(spot) = lays else { return Some(stock) };
        let kind = self.masks.kind_at(spot);
        (self.kinds_in[usize::from(stock)] >> kind & 1 == 1 && stock != self.units[kind])
            .then(|| stock - self.units[kind])
    }

    /// Goes past the cell at `position` in reading order.
    pub fn cross(&self, layer: &Layer<N>, position: usize) -> Reach<Crossing<N>> {
        let Effort { layer_bytes, work, deadline } = self.effort;
        if layer.bytes() > layer_bytes
            || layer.bytes() * (self.cells.len() - position) > work
            || deadline.passed()
        {
            return Err(BeyondReach);
        }
        let cell = self.cells[position];
        let ahead = self.masks.frame.all >> (cell + 1) << (cell + 1);
        let options: Vec<(Spot, Bits<N>, Bits<N>)> = (self.masks.forms.iter().enumerate())
            .filter_map(|(index, form)| {
                Some(Spot::new(
                    index,
                    cell.checked_sub(form.offsets[0]).filter(|&anchor| form.anchors.has(anchor))?,
                ))
            })
            .map(|spot| (spot, self.masks.body_at(spot), self.masks.zone(self.masks.body_at(spot))))
            .collect();
        let mut index =
            FxHashMap::with_capacity_and_hasher(layer.skylines.len(), Default::default());
        let (mut skylines, mut moves, mut finishes) = (Vec::new(), Vec::new(), Vec::new());
        for (from, &skyline) in (0..).zip(&layer.skylines) {
            let stocks = &layer.stocks[layer.entries(from)];
            let mut go = |next: Bits<N>, lays| {
                if stocks.iter().any(|&stock| self.after(stock, lays).is_some()) {
                    let to = *index.entry(next & ahead).or_insert_with(|| {
                        skylines.push(next & ahead);
                        skylines.len() as u32 - 1
                    });
                    moves.push(Move { from, to, lays });
                }
            };
            if skyline.has(cell) || !self.hits.has(cell) {
                go(skyline, None);
            }
            for &(spot, _, zone) in options.iter().filter(|(_, body, _)| !body.meets(skyline)) {
                go(skyline | zone, Some(spot));
                let kind = self.masks.kind_at(spot);
                let last = stocks
                    .iter()
                    .position(|&stock| stock == self.units[kind] && self.masks.counts[kind] > 0);
                if let Some(last) =
                    last.filter(|_| (self.hits & (ahead - skyline - zone)).is_empty())
                {
                    finishes.push((from, layer.entries(from).start + last, spot));
                }
            }
            if skylines.len() * (24 * N + 48) > layer_bytes {
                return Err(BeyondReach);
            }
        }
        drop(index);
        moves.sort_unstable_by_key(|step| (step.to, step.from));
        let next = self.gather(layer, skylines, &moves, cell)?;
        Ok(Crossing { moves, finishes, next })
    }

    /// Adds up the ways that the moves bring to each state, and drops those with too much to lay.
    fn gather(
        &self,
        layer: &Layer<N>,
        skylines: Vec<Bits<N>>,
        moves: &[Move],
        cell: usize,
    ) -> Reach<Layer<N>> {
        let size = self.masks.frame.size;
        let room = (size.height() + 1 - self.masks.frame.cell(cell).row) * (size.width() + 1);
        let mut next = Layer { skylines, starts: vec![0], stocks: Vec::new(), ways: Vec::new() };
        let mut places = vec![usize::MAX; self.stock_count()];
        for arriving in moves.chunk_by(|a, b| a.to == b.to) {
            let start = next.ways.len();
            for step in arriving {
                for entry in layer.entries(step.from) {
                    let Some(stock) = self.after(layer.stocks[entry], step.lays) else { continue };
                    let place = &mut places[usize::from(stock)];
                    if (start..next.ways.len()).contains(place) {
                        next.ways[*place] =
                            next.ways[*place].checked_add(layer.ways[entry]).ok_or(BeyondReach)?;
                    } else if self.claims[usize::from(stock)] <= room {
                        *place = next.ways.len();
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

    pub fn count(&self) -> Reach<u128> {
        let (mut layer, mut total) = (self.first_layer(), 0u128);
        for position in 0..self.cells.len() {
            let crossing = self.cross(&layer, position)?;
            total = crossing
                .finishes
                .iter()
                .try_fold(total, |total, &(_, entry, _)| total.checked_add(layer.ways[entry]))
                .ok_or(BeyondReach)?;
            layer = crossing.next;
        }
        Ok(total)
    }
}
