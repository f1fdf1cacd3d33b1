//! Trains the network on simulated grids, each of which it sees once.
//!
//! `cargo test --release --lib -- --ignored --nocapture train_the_network` writes its weights. All
//! is seeded, and the number of threads changes nothing.

mod descent;
mod gradient;

use std::ops::RangeInclusive;

use ndarray::Array2;
use rayon::prelude::*;

use super::ink::ink;
use super::network::{Network, Tensor, Turn};
use super::sign::Sign;
use super::simulator::close_up::close_up;
use super::simulator::dice::Dice;
use super::simulator::off_centre::OffCentre;
use super::simulator::pupil::{Style, fill_in};
use super::simulator::ships::Manner;
use super::simulator::task::Task;
use super::simulator::water::WaterMark;
use crate::board::{Cell, Grid, Size};
use crate::rules::Backdrop;
use descent::Descent;
use gradient::Gradient;

const WEIGHT_SEED: u64 = 1;
const GRID_SEED: u64 = 2;
const GRIDS_PER_STEP: u64 = 12;
const WARM_UP: u64 = 50;
const STEPS_PER_REPORT: u64 = 200;
/// The share of the grids that are scanned in black and white, and that of the nearly empty ones.
const COPIED: f32 = 0.13;
const COPIED_IF_EMPTY: f32 = 0.75;

/// The kind of grid that an example is.
#[derive(Clone, Copy, PartialEq)]
enum Lesson {
    Usual,
    NearlyEmpty,
    /// Small marks, mostly dots or typed ones, that are not in the middle of their cells.
    OffCentre,
}

struct Round {
    steps: RangeInclusive<u64>,
    /// The steps grow to this length over the first `WARM_UP`, and then shrink evenly to nothing.
    longest_step: f32,
    /// The first grids of each step. The rest are usual ones.
    lessons: &'static [Lesson],
}

const LEARNING: Round = Round { steps: 1..=14_000, longest_step: 0.012, lessons: &[] };
/// A network that has nearly always seen a fleet looks for one, and takes a copier's uneven lines for
/// traced ships. A short round with many empty grids cures that. Steps three times as long undo
/// some of the learning: 18 of 600 composed grids were then undecided, not 10.
const REVISION: Round =
    Round { steps: 14_001..=16_000, longest_step: 0.0006, lessons: &[Lesson::NearlyEmpty; 2] };
/// Ink near the side of a cell has so far nearly always strayed in from next door. This round shows
/// that it may be a mark of its own. With half the steps, 70 of 200 typed grids were read, not 85.
const OFF_CENTRE: Round = Round {
    steps: 16_001..=22_000,
    longest_step: 0.0008,
    lessons: &[
        Lesson::NearlyEmpty,
        Lesson::NearlyEmpty,
        Lesson::OffCentre,
        Lesson::OffCentre,
        Lesson::OffCentre,
    ],
};

fn random_network() -> Network {
    let mut dice = Dice::new(WEIGHT_SEED, 0);
    // Each output then varies about as much as an input does.
    Network::new(|rows, columns| {
        Array2::from_shape_simple_fn((rows, columns), || dice.bell((rows as f32).sqrt().recip()))
    })
}

/// Changes a usual task and style to suit the lesson.
fn adapt(task: &mut Task, style: &mut Style, lesson: Lesson, dice: &mut Dice) {
    let is_barely_begun = match lesson {
        Lesson::Usual => false,
        Lesson::NearlyEmpty => true,
        Lesson::OffCentre => dice.chance(0.3),
    };
    if is_barely_begun {
        task.ships.truncate(dice.pick(&[0, 0, 0, 1, 2]));
        task.mines.clear();
        *style = Style { water_share: style.water_share, ..Style::plain(style.manner) };
    }
    if lesson == Lesson::OffCentre {
        style.off_centre = Some(OffCentre::random(dice));
        if dice.chance(0.4) {
            style.manner = Manner::Typed;
            style.hits = 0.0;
        }
        if dice.chance(if is_barely_begun { 0.8 } else { 0.3 }) {
            style.water = vec![WaterMark::Dot];
        }
    }
}

/// The ink of a simulated grid, turned any way, and the sign in each cell but the printed ships.
fn example(number: u64, lesson: Lesson) -> (Tensor, Grid<Option<Sign>>) {
    let mut dice = Dice::new(GRID_SEED, number);
    let mut task = Task::random(&mut dice);
    let mut style = Style::random(&mut dice);
    adapt(&mut task, &mut style, lesson, &mut dice);
    let work = fill_in(&task, &style, &mut dice);
    let copier_share = if lesson == Lesson::NearlyEmpty { COPIED_IF_EMPTY } else { COPIED };
    let light = close_up(&task, &work, copier_share, &mut dice);
    let ink = ink(&light, &task.givens, &Backdrop::Blank, task.widest_ink).tensor;

    let mirrors_x = dice.chance(0.5);
    let mirrors_y = dice.chance(0.5);
    let transposes = dice.chance(0.5);
    let turn = Turn { mirrors_x, mirrors_y, transposes };
    let width = task.size().width();
    let height = task.size().height();
    let size = if transposes { Size::new(height, width).unwrap() } else { task.size() };
    let mut truth = Grid::filled(size, None);
    for cell in task.givens.cells_where(|given| !given.is_ship()) {
        let (col, row) = turn.place(cell.col, cell.row, width, height);
        truth[Cell::new(row, col)] = Some(work.signs[cell]);
    }
    (ink.turned(turn), truth)
}

fn train(mut network: Network, round: &Round) -> Network {
    let steps = round.steps.clone().count() as u64;
    let mut descent = Descent::new(&network);
    let mut loss = 0.0;
    for (step, number) in (1..).zip(round.steps.clone()) {
        let gradients: Vec<Gradient> = (0..GRIDS_PER_STEP)
            .into_par_iter()
            .map(|index| {
                let lesson = round.lessons.get(index as usize).unwrap_or(&Lesson::Usual);
                example(number * GRIDS_PER_STEP + index, *lesson)
            })
            .map(|(ink, truth)| Gradient::of(&network, ink, &truth))
            .collect();
        // They are added in order, as the last digits of a sum depend on it.
        let gradient = gradients.into_iter().reduce(Gradient::plus).unwrap();
        let share = (step as f32 / WARM_UP as f32).min(1.0 - step as f32 / steps as f32);
        descent.step(&mut network, &gradient.slopes, share * round.longest_step);
        loss += gradient.loss / (GRIDS_PER_STEP * STEPS_PER_REPORT) as f32;
        if step % STEPS_PER_REPORT == 0 {
            println!(
                "step {step} of {steps}: a loss of {:.2} for a grid",
                std::mem::take(&mut loss)
            );
        }
    }
    network
}

#[test]
#[ignore = "takes about an hour, and rewrites the weights"]
fn train_the_network() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/scan/network/weights.bin");
    let mut weights = train(random_network(), &LEARNING).to_bytes();
    for round in [REVISION, OFF_CENTRE] {
        weights = train(Network::from_bytes(&weights), &round).to_bytes();
    }
    std::fs::write(path, weights).unwrap();
}

#[test]
fn each_layer_s_slope_is_that_of_the_loss() {
    const NUDGE: f32 = 1e-3;
    let network = random_network();
    let (ink, truth) = example(0, Lesson::Usual);
    let slopes = Gradient::of(&network, ink.clone(), &truth).slopes;
    for (index, slope) in slopes.iter().enumerate() {
        let steepness = slope.fold(0.0, |sum, value| sum + value * value).sqrt();
        let loss_after = |nudge: f32| {
            let mut nudged = network.clone();
            nudged.layers[index].weights.scaled_add(nudge / steepness, slope);
            Gradient::of(&nudged, ink.clone(), &truth).loss
        };
        let measured = (loss_after(NUDGE) - loss_after(-NUDGE)) / (2.0 * NUDGE);
        assert!((measured / steepness - 1.0).abs() < 0.05, "layer {index}: {measured} {steepness}");
    }
}

#[test]
fn the_stored_weights_fit_the_layers() {
    assert!(Network::trained().to_bytes().len() == include_bytes!("../network/weights.bin").len());
}
