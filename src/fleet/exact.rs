//! What else the skyline's counts give: each cell's exact chance, and exactly uniform draws.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::skyline::{BeyondReach, Layer, Move, Reach, Skyline};
use super::space::Spot;
use crate::board::Grid;

/// The number of fleets, and for each cell the number of them that cover it.
pub(super) struct Coverage {
    pub total: f64,
    pub cells: Grid<f64>,
}

impl<const N: usize> Skyline<N> {
    /// With `keep_layers`, takes the time of two counts and the memory of every layer. Without, it
    /// keeps a few layers and works the others out again, in about three times as long.
    pub fn coverage(&self, keep_layers: bool) -> Reach<Coverage> {
        let mut coverage = Coverage { total: 0.0, cells: Grid::filled(self.masks.frame.size, 0.0) };
        self.back(&self.first_layer(), 0..self.cells.len(), None, keep_layers, &mut coverage)?;
        Ok(coverage)
    }

    /// For each entry of `layer`, which stands before the cells of `span`, the ways to finish the
    /// fleet. `beyond` gives the same for the layer after the span.
    fn back(
        &self,
        layer: &Layer<N>,
        span: std::ops::Range<usize>,
        beyond: Option<Vec<f64>>,
        keep_layers: bool,
        coverage: &mut Coverage,
    ) -> Reach<Vec<f64>> {
        if span.len() > 1 && !keep_layers {
            let middle = span.start + span.len() / 2;
            let first = self.cross(layer, span.start)?.next;
            let halfway = (span.start + 1..middle)
                .try_fold(first, |layer, position| Ok(self.cross(&layer, position)?.next))?;
            let beyond = self.back(&halfway, middle..span.end, beyond, keep_layers, coverage)?;
            drop(halfway);
            return self.back(layer, span.start..middle, Some(beyond), keep_layers, coverage);
        }
        let crossing = self.cross(layer, span.start)?;
        let beyond = match span.len() {
            1 => beyond.unwrap_or_else(|| vec![0.0; crossing.next.ways.len()]),
            _ => {
                self.back(&crossing.next, span.start + 1..span.end, beyond, keep_layers, coverage)?
            }
        };
        let mut to_finish = vec![0.0; layer.ways.len()];
        let mut laid = vec![(None, 0.0); self.masks.forms.len()];
        let mut lay = |spot: Spot, fleets: f64| {
            laid[usize::from(spot.form)] = (Some(spot), laid[usize::from(spot.form)].1 + fleets)
        };
        for &(_, entry, spot) in &crossing.finishes {
            to_finish[entry] += 1.0;
            coverage.total += layer.ways[entry] as f64;
            lay(spot, layer.ways[entry] as f64);
        }
        let mut by_stock = vec![0.0; self.stock_count()];
        for arriving in crossing.moves.chunk_by(|a, b| a.to == b.to) {
            let entries = crossing.next.entries(arriving[0].to);
            entries.clone().for_each(|entry| {
                by_stock[usize::from(crossing.next.stocks[entry])] = beyond[entry]
            });
            for step in arriving {
                for entry in layer.entries(step.from) {
                    let onward = self
                        .after(layer.stocks[entry], step.lays)
                        .map_or(0.0, |stock| by_stock[usize::from(stock)]);
                    to_finish[entry] += onward;
                    if let Some(spot) = step.lays.filter(|_| onward > 0.0) {
                        lay(spot, layer.ways[entry] as f64 * onward);
                    }
                }
            }
            entries.for_each(|entry| by_stock[usize::from(crossing.next.stocks[entry])] = 0.0);
        }
        for (spot, fleets) in laid.into_iter().filter_map(|(spot, fleets)| Some((spot?, fleets))) {
            self.masks
                .frame
                .cells(self.masks.body_at(spot))
                .into_iter()
                .for_each(|cell| coverage.cells[cell] += fleets);
        }
        Ok(to_finish)
    }
}

/// Every layer of a count, from which a fleet is drawn backwards from its last ship.
pub(super) struct Urn<const N: usize> {
    skyline: Skyline<N>,
    /// For each cell: the layer before it, and the moves out of that layer.
    layers: Vec<(Layer<N>, Vec<Move>)>,
    /// Each way to lay the last ship, with the number of fleets that end in it or an earlier one.
    finishes: Vec<(u128, usize, (u32, usize, Spot))>,
}

impl<const N: usize> Urn<N> {
    pub fn new(skyline: Skyline<N>) -> Reach<Self> {
        let (mut layers, mut finishes, mut total) = (Vec::new(), Vec::new(), 0u128);
        let mut layer = skyline.first_layer();
        for position in 0..skyline.cells.len() {
            let crossing = skyline.cross(&layer, position)?;
            for finish in crossing.finishes {
                total = total.checked_add(layer.ways[finish.1]).ok_or(BeyondReach)?;
                finishes.push((total, position, finish));
            }
            layers.push((std::mem::replace(&mut layer, crossing.next), crossing.moves));
        }
        Ok(Self { skyline, layers, finishes })
    }

    pub fn total(&self) -> u128 {
        self.finishes.last().map_or(0, |finish| finish.0)
    }

    /// One of the fleets, each with the same chance. There must be at least one.
    pub fn draw(&self, rng: &mut ChaCha8Rng) -> Vec<Spot> {
        let lot = rng.random_range(0..self.total());
        let (up_to, last, (mut skyline, entry, spot)) =
            self.finishes[self.finishes.partition_point(|finish| finish.0 <= lot)];
        // `rank` picks one of the ways to reach the current state.
        let (mut ships, mut stock, mut rank) =
            (vec![spot], self.layers[last].0.stocks[entry], up_to - 1 - lot);
        for (layer, moves) in self.layers[..last].iter().rev() {
            let arriving = moves[moves.partition_point(|step| step.to < skyline)..].iter();
            for step in arriving {
                let source = layer.entries(step.from).find(|&entry| {
                    self.skyline.after(layer.stocks[entry], step.lays) == Some(stock)
                });
                match source {
                    Some(entry) if rank < layer.ways[entry] => {
                        (skyline, stock) = (step.from, layer.stocks[entry]);
                        ships.extend(step.lays);
                        break;
                    }
                    Some(entry) => rank -= layer.ways[entry],
                    None => {}
                }
            }
        }
        ships
    }
}
