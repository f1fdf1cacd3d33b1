//! Random legal fleets in each style of placing, with their mines.

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::compact;
use super::method::Method;
use super::upright::{Symmetry, upright};
use super::walk::Walk;
use crate::board::{Cell, Fleet, Mark, Ship, with_width};
use crate::error::{Error, Remedy, Result, message};
use crate::limits::{Deadline, out_of_time};
use crate::rules::{Masks, Placements, Rules, check_room, passed_by_judge};

/// How the ships of a random fleet are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placing {
    /// Every legal fleet alike.
    #[default]
    Uniform,
    /// The big ships packed, to leave the smallest the most room.
    Compact,
    /// Every cell of each ship longer than one on the border.
    Edges,
}

/// Draws the ships of one fleet. The width of its bitboards is hidden inside it.
type DrawShips = Box<dyn Fn(&mut ChaCha8Rng) -> Vec<Ship> + Send + Sync>;

/// Draws fleets for one rule set. It is set up once, and shared between threads.
pub(crate) struct Sampler {
    rules: Rules,
    /// Draws on the board turned upright.
    draw_ships: DrawShips,
}

impl Sampler {
    /// Fails, saying why, if no fleet can be placed in this way.
    pub fn new(rules: &Rules, placing: Placing, deadline: Deadline) -> Result<Self> {
        check_room(rules)?;
        let turned = upright(rules);
        let found = with_width!(turned.size.bits(), N => set_up::<N>(&turned, placing, deadline)?);
        match found {
            Some(draw_ships) => Ok(Self { rules: rules.clone(), draw_ships }),
            None if placing == Placing::Edges => Err(border_too_short(rules)),
            None => Err(rules.no_room(message!("error-room-ruled-out"))),
        }
    }

    /// A fleet with its mines, checked by the judge.
    pub fn draw(&self, rng: &mut ChaCha8Rng) -> Result<Fleet> {
        let size = self.rules.size;
        let symmetry = Symmetry::random(size, rng);
        let ships = (self.draw_ships)(rng).iter().map(|ship| symmetry.ship(ship)).collect();
        let mut fleet = Fleet::new(size, ships, Vec::new());
        if self.rules.mines > 0 {
            let water = fleet.marks().cells_where(|&mark| mark == Mark::Water);
            let mines = water.sample(rng, self.rules.mines).copied().collect();
            fleet = Fleet::new(size, fleet.ships().to_vec(), mines);
        }
        passed_by_judge(&self.rules, None, fleet)
    }
}

fn border_too_short(rules: &Rules) -> Error {
    let cause = message!("error-border-too-short", size = rules.size.to_string());
    let remedies = [Remedy::BiggerBoard, Remedy::SmallerFleet, Remedy::OtherPlacing];
    Error::impossible(cause).with_remedies(remedies)
}

/// `None` if no fleet can be placed in this way.
fn set_up<const N: usize>(
    rules: &Rules,
    placing: Placing,
    deadline: Deadline,
) -> Result<Option<DrawShips>> {
    let mut masks = Masks::<N>::new(&Placements::new(rules));
    if placing == Placing::Edges {
        let Some(on_border) = kept_to_border(masks, rules) else { return Ok(None) };
        masks = on_border;
    }
    let walk = Walk::new(masks);
    let Some(mut method) = Method::choose(rules, &walk, deadline)? else { return Ok(None) };
    let big = count_big_ships(rules);
    if placing == Placing::Compact && big > 0 {
        let layouts = compact::layouts(&walk, big, |rng| method.draw(&walk, rng), deadline);
        method = Method::Compact { layouts: layouts.ok_or_else(out_of_time)?, big };
    }
    Ok(Some(Box::new(move |rng| {
        let spots = method.draw(&walk, rng);
        spots.into_iter().map(|spot| walk.masks.ship(walk.masks.body_at(spot))).collect()
    })))
}

/// How many ships are bigger than the smallest.
fn count_big_ships(rules: &Rules) -> usize {
    let lengths = rules.lengths();
    let smallest = lengths.last().copied().unwrap_or(0);
    lengths.partition_point(|&length| length > smallest)
}

/// The masks with each ship longer than one cell kept to the border; `None` if a sum shows that the
/// border is too short for them.
fn kept_to_border<const N: usize>(mut masks: Masks<N>, rules: &Rules) -> Option<Masks<N>> {
    let size = rules.size;
    let is_on_border = |cell: &Cell| {
        [0, size.height() - 1].contains(&cell.row) || [0, size.width() - 1].contains(&cell.col)
    };
    let border = masks.frame.bits(size.cells().filter(is_on_border));
    let long_ships = rules.lengths().into_iter().filter(|&length| length > 1);
    let needed: usize = long_ships.map(|length| length + masks.gap()).sum();
    // The sum holds only where the border is a ring, with other cells inside it.
    if size.width() > 2 && needed > border.len() {
        return None;
    }
    for form in &mut masks.forms {
        if form.offsets.len() > 1 {
            form.anchors = form.fits(border);
        }
    }
    Some(masks)
}

/// Fails, saying why, unless some legal fleet exists.
pub(crate) fn check_fit(rules: &Rules, deadline: Deadline) -> Result<()> {
    check_room(rules)?;
    if !with_width!(rules.size.bits(), N => fits_when_packed::<N>(rules)) {
        Sampler::new(rules, Placing::Uniform, deadline)?;
    }
    Ok(())
}

fn fits_when_packed<const N: usize>(rules: &Rules) -> bool {
    Walk::new(Masks::<N>::new(&Placements::new(rules))).pack().is_some()
}
