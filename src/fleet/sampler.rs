//! Random legal fleets. A pilot with a fixed seed measures how crowded the board is, and picks the
//! fairest way to draw that it can afford.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::compact;
use super::count::upright;
use super::exact::Urn;
use super::sequential::{Draws, Weights};
use super::skyline::{Effort, Skyline};
use super::space::{Space, Spot};
use super::walk::Walk;
use crate::board::{Bits, Cell, Fleet, Mark, Ship, Size, with_width};
use crate::error::{Error, Remedy, Result, message};
use crate::limits::{Deadline, out_of_time};
use crate::rules::{Masks, Placement, Placements, Rules, check_room, passed_by_judge};
use crate::sat::Sat;

/// Blind draws are used while at least this share of them is legal.
const BLIND: f64 = 1.0 / 1000.0;
/// A board is crowded if a ship laid blindly finds room less often than this, on average.
const CROWDED: f64 = 0.3;
/// The work that SAT gets for a walk's start before plain packing is tried, in bytes of proof.
const SAT_WORK: usize = 1 << 20;

/// The random numbers of one item of a batch, the same on every machine.
pub(crate) fn stream(seed: u64, item: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(item);
    rng
}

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

enum Method<const N: usize> {
    Blind,
    Exact(Box<Urn<N>>),
    Walk {
        start: Vec<Spot>,
        sweeps: usize,
    },
    /// One of these fleets, with all but its first `big` ships mixed.
    Compact {
        layouts: Vec<Vec<Spot>>,
        big: usize,
    },
}

impl<const N: usize> Method<N> {
    fn choose(rules: &Rules, walk: &Walk<N>, deadline: Deadline) -> Result<Option<Self>> {
        let masks = &walk.masks;
        let space = Space::new(masks.clone());
        let (mut draws, mut pilot, rng) =
            (Draws::new(&space), Weights::default(), &mut stream(0, 0));
        (0..(4000 / rules.ship_count()).clamp(8, 200)).for_each(|_| pilot.add(draws.draw(rng)));
        if pilot.mean() >= BLIND {
            return Ok(Some(Self::Blind));
        }
        let room_per_ship = pilot.mean().powf(1.0 / rules.ship_count() as f64);
        if room_per_ship < CROWDED {
            let effort = Effort { layer_bytes: 16 << 20, work: 400 << 20, deadline };
            if let Ok(urn) = Skyline::new(masks.clone(), Bits::EMPTY, effort).and_then(Urn::new) {
                return Ok((urn.total() > 0).then(|| Self::Exact(Box::new(urn))));
            }
            deadline.check()?;
        }
        let sat = || {
            let allowed =
                |Placement { form, at }| masks.forms[form].anchors.has(masks.frame.index(at));
            Sat::with_placements(Placements::new(rules), &[], &allowed, deadline)
        };
        let spots = |fleet: Fleet| {
            let places = fleet
                .ships()
                .iter()
                .filter_map(|ship| masks.place_of(masks.frame.bits(ship.cells().iter().copied())));
            places.map(|(form, anchor)| Spot::new(form, anchor)).collect()
        };
        let start = match sat().with_work_limit(SAT_WORK).fleet() {
            Ok(answer) => answer.map(spots),
            Err(_) => match deadline.check().map(|()| walk.pack())? {
                None => sat().fleet()?.map(spots),
                packed => packed,
            },
        };
        Ok(start
            .map(|start| Self::Walk { start, sweeps: if room_per_ship >= 0.4 { 40 } else { 400 } }))
    }

    fn draw(&self, walk: &Walk<N>, rng: &mut ChaCha8Rng) -> Vec<Spot> {
        let (mut ships, fixed, sweeps) = match self {
            Self::Blind => return walk.blind(rng),
            Self::Exact(urn) => return urn.draw(rng),
            Self::Walk { start, sweeps } => (start.clone(), 0, *sweeps),
            Self::Compact { layouts, big } => {
                (layouts.choose(rng).cloned().unwrap_or_default(), *big, 20)
            }
        };
        let (fixed, moving) = ships.split_at_mut(fixed);
        walk.mix(moving, walk.room_beside(fixed), sweeps, rng);
        ships
    }
}

type DrawShips = Box<dyn Fn(&mut ChaCha8Rng) -> Vec<Ship> + Send + Sync>;

/// Draws fleets for one rule set. It is set up once, and shared between threads.
pub(crate) struct Sampler {
    rules: Rules,
    /// Draws on the board turned upright.
    ships: DrawShips,
}

impl Sampler {
    pub fn new(rules: &Rules, style: Placing, deadline: Deadline) -> Result<Self> {
        check_room(rules)?;
        let turned = upright(rules);
        let ships = with_width!(turned.size.bits(), N => drawer::<N>(&turned, style, deadline)?);
        let ships = ships.ok_or_else(|| match style {
            Placing::Edges => {
                Error::impossible(message!("error-border-too-short", size = rules.size.to_string()))
                    .with_remedies([
                        Remedy::BiggerBoard,
                        Remedy::SmallerFleet,
                        Remedy::OtherPlacing,
                    ])
            }
            _ => rules.no_room(message!("error-room-ruled-out")),
        })?;
        Ok(Self { rules: rules.clone(), ships })
    }

    /// A fleet with its mines, checked by the judge.
    pub fn draw(&self, rng: &mut ChaCha8Rng) -> Result<Fleet> {
        let size = self.rules.size;
        let turn = symmetry(size, rng);
        let ships = (self.ships)(rng)
            .iter()
            .map(|ship| Ship::new(ship.cells().iter().map(|&cell| turn(cell))))
            .collect();
        let mut fleet = Fleet::new(size, ships, Vec::new());
        if self.rules.mines > 0 {
            let water = fleet.marks().cells_where(|&mark| mark == Mark::Water);
            fleet = Fleet::new(
                size,
                fleet.ships().to_vec(),
                water.sample(rng, self.rules.mines).copied().collect(),
            );
        }
        passed_by_judge(&self.rules, None, fleet)
    }
}

/// A random turn or mirror image that takes the upright board to one of `size`. It leaves a uniform
/// draw uniform, and spreads one that is not.
fn symmetry(size: Size, rng: &mut ChaCha8Rng) -> impl Fn(Cell) -> Cell + use<> {
    let [flip, mirror, swap] = rng.random::<[bool; 3]>();
    let swap = size.width() > size.height() || (swap && size.width() == size.height());
    move |cell| {
        let Cell { row, col } = if swap { Cell::new(cell.col, cell.row) } else { cell };
        Cell::new(
            if flip { size.height() - 1 - row } else { row },
            if mirror { size.width() - 1 - col } else { col },
        )
    }
}

fn drawer<const N: usize>(
    rules: &Rules,
    style: Placing,
    deadline: Deadline,
) -> Result<Option<DrawShips>> {
    let mut masks = Masks::<N>::new(&Placements::new(rules));
    if style == Placing::Edges {
        let (frame, size) = (masks.frame, rules.size);
        let on_border = |cell: &Cell| {
            [0, size.height() - 1].contains(&cell.row) || [0, size.width() - 1].contains(&cell.col)
        };
        let border = frame.bits(size.cells().filter(on_border));
        let long: usize = rules
            .lengths()
            .into_iter()
            .filter(|&length| length > 1)
            .map(|length| length + masks.gap())
            .sum();
        if size.width() > 2 && long > border.len() {
            return Ok(None);
        }
        masks
            .forms
            .iter_mut()
            .filter(|form| form.offsets.len() > 1)
            .for_each(|form| form.anchors = form.fits(border));
    }
    let walk = Walk::new(masks);
    let Some(mut method) = Method::choose(rules, &walk, deadline)? else { return Ok(None) };
    let lengths = rules.lengths();
    let big = lengths.partition_point(|length| Some(length) > lengths.last());
    if style == Placing::Compact && big > 0 {
        let layouts = compact::layouts(&walk, big, |rng| method.draw(&walk, rng), deadline)
            .ok_or_else(out_of_time)?;
        method = Method::Compact { layouts, big };
    }
    Ok(Some(Box::new(move |rng| {
        method
            .draw(&walk, rng)
            .into_iter()
            .map(|spot| walk.masks.ship(walk.masks.body_at(spot)))
            .collect()
    })))
}

/// Fails, saying why, unless some legal fleet exists.
pub(crate) fn check_fit(rules: &Rules, deadline: Deadline) -> Result<()> {
    check_room(rules)?;
    let packs = with_width!(rules.size.bits(), N => Walk::new(Masks::<N>::new(&Placements::new(rules))).pack().is_some());
    if packs { Ok(()) } else { Sampler::new(rules, Placing::Uniform, deadline).map(drop) }
}
