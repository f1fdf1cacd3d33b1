//! A small convolutional network that says which sign each cell of a grid shows.
//!
//! Its first layers find strokes, the next gathers those of a cell, and the last ones follow them
//! from cell to cell. `training` makes its weights from the simulator alone.

mod layer;
mod tensor;

use std::sync::LazyLock;

use ndarray::Array2;

use super::ink::CHANNELS;
use super::sign::{Chances, Sign};
use crate::board::{Cell, Grid, Size};
#[cfg(test)]
pub(super) use layer::COMPARED_PARTS;
pub(super) use layer::{Design, Layer, Role};
pub(super) use tensor::{Tensor, Turn};

/// The channels that describe one cell.
const CELL_CHANNELS: usize = 64;

/// From 24 pixels to the cell and a margin of 8, to one pixel for each cell.
const DESIGNS: [Design; 11] = [
    Design { role: Role::First, side: 4, stride: 2, padding: 1, outputs: 16 },
    Design { role: Role::Replacing, side: 4, stride: 2, padding: 1, outputs: 24 },
    Design { role: Role::Replacing, side: 4, stride: 2, padding: 1, outputs: 48 },
    Design { role: Role::Refining, side: 3, stride: 1, padding: 1, outputs: 48 },
    Design { role: Role::Replacing, side: 5, stride: 3, padding: 0, outputs: CELL_CHANNELS },
    NEIGHBOURS,
    WHOLE_GRID,
    NEIGHBOURS,
    WHOLE_GRID,
    NEIGHBOURS,
    Design { role: Role::Replacing, side: 1, stride: 1, padding: 0, outputs: Sign::ALL.len() },
];
const NEIGHBOURS: Design =
    Design { role: Role::Refining, side: 3, stride: 1, padding: 1, outputs: CELL_CHANNELS };
const WHOLE_GRID: Design =
    Design { role: Role::Comparing, side: 1, stride: 1, padding: 0, outputs: CELL_CHANNELS };

/// A grid is looked at in these ways, and the chances are averaged. Where the network only guesses,
/// its guesses differ, so a doubt shows.
const TURNS: [Turn; 4] = [
    Turn { mirrors_x: false, mirrors_y: false, transposes: false },
    Turn { mirrors_x: true, mirrors_y: true, transposes: false },
    Turn { mirrors_x: true, mirrors_y: false, transposes: true },
    Turn { mirrors_x: false, mirrors_y: true, transposes: true },
];

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

#[derive(Clone)]
pub(super) struct Network {
    pub layers: Vec<Layer>,
}

impl Network {
    pub fn trained() -> &'static Self {
        &TRAINED
    }

    /// `weights` gives those of each layer in turn, with so many rows and columns.
    pub fn new(mut weights: impl FnMut(usize, usize) -> Array2<f32>) -> Self {
        let mut channels = CHANNELS;
        let mut layers = Vec::new();
        for design in DESIGNS {
            let weights = weights(design.weight_rows(channels), design.outputs);
            layers.push(Layer { design, weights });
            channels = design.outputs;
        }
        Self { layers }
    }

    /// Each column of each layer is a little-endian `f32`, and a signed byte for each weight, which
    /// counts in that unit.
    pub fn from_bytes(mut bytes: &[u8]) -> Self {
        Self::new(|rows, columns| {
            let mut weights = Array2::zeros((rows, columns));
            for mut column in weights.columns_mut() {
                let (unit, rest) = bytes.split_first_chunk().expect("the weights are whole");
                for (weight, steps) in column.iter_mut().zip(rest) {
                    *weight = f32::from(steps.cast_signed()) * f32::from_le_bytes(*unit);
                }
                bytes = &rest[rows..];
            }
            weights
        })
    }

    #[cfg(test)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for column in self.layers.iter().flat_map(|layer| layer.weights.columns()) {
            let greatest = column.fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs()));
            let unit = greatest / f32::from(i8::MAX);
            bytes.extend(unit.to_le_bytes());
            bytes.extend(
                column.iter().map(|weight| ((weight / unit).round() as i8).cast_unsigned()),
            );
        }
        bytes
    }

    /// The chances of the signs in each cell, from the `ink` of a grid of this size.
    pub fn look_at(&self, ink: &Tensor, size: Size) -> Grid<Chances> {
        let views = TURNS.map(|turn| (turn, self.scores(ink.turned(turn))));
        Grid::from_fn(size, |Cell { row, col }| {
            let mut mean = [0.0; _];
            for (turn, scores) in &views {
                let (x, y) = turn.place(col, row, size.width(), size.height());
                for (mean, chance) in
                    mean.iter_mut().zip(Chances::from_scores(scores.pixel(x, y)).0)
                {
                    *mean += chance / TURNS.len() as f32;
                }
            }
            Chances(mean)
        })
    }

    fn scores(&self, ink: Tensor) -> Tensor {
        self.layers.iter().fold(ink, |input, layer| layer.output(&input, &layer.view(&input)))
    }
}
