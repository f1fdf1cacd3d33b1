//! How many fleets cover each cell, by going back over the layers of a count.
//!
//! The fleets that have a ship at one place are the ways to reach the state before it, times the
//! ways to finish from the state after it.

use std::ops::Range;

use super::skyline::{BeyondReach, Crossing, Layer, Skyline};
use crate::board::Grid;
use crate::rules::Spot;

/// The number of fleets, and for each cell the number of them that cover it.
pub(super) struct Coverage {
    pub total: f64,
    pub cells: Grid<f64>,
}

/// Where the way back gets the layers of the way forward.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layers {
    /// Takes the time of two counts, and the memory of every layer.
    Keep,
    /// Keeps a few layers and works the others out again, in about three times as long.
    WorkOutAgain,
}

impl<const N: usize> Skyline<N> {
    pub fn coverage(&self, layers: Layers) -> Result<Coverage, BeyondReach> {
        let coverage = Coverage { total: 0.0, cells: Grid::filled(self.masks.frame.size, 0.0) };
        let mut way_back = WayBack { skyline: self, layers, coverage };
        way_back.over(&self.first_layer(), 0..self.cells.len(), None)?;
        Ok(way_back.coverage)
    }
}

/// For each entry of a layer, the ways to finish the fleet from it.
type WaysToFinish = Vec<f64>;

/// The fleets in which a ship of one form starts at the cell being crossed.
#[derive(Clone, Copy, Default)]
struct Laid {
    /// Where it then lies; `None` while there are no such fleets.
    spot: Option<Spot>,
    fleets: f64,
}

impl Laid {
    #[inline]
    fn add(&mut self, spot: Spot, fleets: f64) {
        self.spot = Some(spot);
        self.fleets += fleets;
    }
}

/// Goes from the last cell to the first, and adds up the coverage.
struct WayBack<'s, const N: usize> {
    skyline: &'s Skyline<N>,
    layers: Layers,
    coverage: Coverage,
}

impl<const N: usize> WayBack<'_, N> {
    /// Goes back over the cells at the positions of `span`, to `layer`, which stands before them.
    /// `beyond` is for the layer after them, and `None` at the end of the board.
    fn over(
        &mut self,
        layer: &Layer<N>,
        span: Range<usize>,
        beyond: Option<WaysToFinish>,
    ) -> Result<WaysToFinish, BeyondReach> {
        if span.len() > 1 && self.layers == Layers::WorkOutAgain {
            return self.over_each_half(layer, span, beyond);
        }
        let crossing = self.skyline.cross(layer, span.start)?;
        let beyond = if span.len() > 1 {
            self.over(&crossing.next, span.start + 1..span.end, beyond)?
        } else {
            beyond.unwrap_or_else(|| vec![0.0; crossing.next.ways.len()])
        };
        Ok(self.over_one_cell(layer, &crossing, &beyond))
    }

    /// As [`WayBack::over`], keeping only the layer in the middle of the span.
    fn over_each_half(
        &mut self,
        layer: &Layer<N>,
        span: Range<usize>,
        beyond: Option<WaysToFinish>,
    ) -> Result<WaysToFinish, BeyondReach> {
        let middle = span.start + span.len() / 2;
        let mut halfway = self.skyline.cross(layer, span.start)?.next;
        for position in span.start + 1..middle {
            halfway = self.skyline.cross(&halfway, position)?.next;
        }
        let from_halfway = self.over(&halfway, middle..span.end, beyond)?;
        drop(halfway);
        self.over(layer, span.start..middle, Some(from_halfway))
    }

    /// Adds the ships that start at one cell to the coverage. `beyond` is for `crossing.next`.
    fn over_one_cell(
        &mut self,
        layer: &Layer<N>,
        crossing: &Crossing<N>,
        beyond: &[f64],
    ) -> WaysToFinish {
        let skyline = self.skyline;
        let next = &crossing.next;
        let mut to_finish = vec![0.0; layer.ways.len()];
        let mut laid = vec![Laid::default(); skyline.masks.forms.len()];
        for finish in &crossing.finishes {
            let fleets = layer.ways[finish.entry] as f64;
            to_finish[finish.entry] += 1.0;
            self.coverage.total += fleets;
            laid[finish.spot.form()].add(finish.spot, fleets);
        }
        // `beyond` for one skyline at a time, where a stock can look it up.
        let mut by_stock = vec![0.0; skyline.stock_count()];
        for arriving in crossing.transitions.chunk_by(|a, b| a.to == b.to) {
            let targets = next.entries(arriving[0].to);
            for target in targets.clone() {
                by_stock[usize::from(next.stocks[target])] = beyond[target];
            }
            for transition in arriving {
                for entry in layer.entries(transition.from) {
                    let Some(stock) = skyline.after(layer.stocks[entry], transition.lays) else {
                        continue;
                    };
                    let onward = by_stock[usize::from(stock)];
                    to_finish[entry] += onward;
                    if let Some(spot) = transition.lays
                        && onward > 0.0
                    {
                        laid[spot.form()].add(spot, layer.ways[entry] as f64 * onward);
                    }
                }
            }
            for target in targets {
                by_stock[usize::from(next.stocks[target])] = 0.0;
            }
        }
        self.cover(&laid);
        to_finish
    }

    fn cover(&mut self, laid: &[Laid]) {
        let masks = &self.skyline.masks;
        for &Laid { spot, fleets } in laid {
            let Some(spot) = spot else { continue };
            for cell in masks.frame.cells(masks.body_at(spot)) {
                self.coverage.cells[cell] += fleets;
            }
        }
    }
}
