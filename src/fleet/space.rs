//! The fleets that fit some facts, as placements sorted into three groups: ships whose place is
//! certain, *bound* placements that weigh in a fact not yet met, and *free* ones that weigh in
//! none.
//!
//! A *demand* is the weight that a fact still asks of the ships that are not certain.

use crate::board::Bits;
use crate::rules::{Fact, Masks, Placements, Rules, Spot};

/// What a placement gives to one demand.
#[derive(Clone, Copy)]
struct Contribution {
    demand: usize,
    weight: usize,
}

/// A placement that weighs in some demand.
#[derive(Clone)]
pub(super) struct BoundSpot<const N: usize> {
    pub spot: Spot,
    pub body: Bits<N>,
    contributions: Vec<Contribution>,
}

impl<const N: usize> BoundSpot<N> {
    #[inline]
    pub fn serves(&self, demand: usize) -> bool {
        self.contributions.iter().any(|given| given.demand == demand)
    }

    /// Whether it gives no demand more than that asks for.
    #[inline]
    pub fn is_within(&self, demands: &[usize]) -> bool {
        self.contributions.iter().all(|given| given.weight <= demands[given.demand])
    }

    /// Lessens each demand by what this placement gives it.
    #[inline]
    pub fn take_from(&self, demands: &mut [usize]) {
        for given in &self.contributions {
            demands[given.demand] -= given.weight;
        }
    }
}

/// A placement, and its weight in one fact.
pub(super) struct Weighed {
    pub spot: Spot,
    pub weight: usize,
}

/// The placements that the facts so far leave.
#[derive(Clone)]
pub(super) struct FleetSpace<const N: usize> {
    /// Its anchors are the free placements, and its counts leave out the certain ships.
    pub masks: Masks<N>,
    pub certain: Vec<Spot>,
    pub bound: Vec<BoundSpot<N>>,
    /// One for each fact.
    pub demands: Vec<usize>,
    /// The cells known to hold a ship.
    pub hits: Bits<N>,
    /// Whether every demand is no more than that a cell of `hits` be covered.
    pub only_hits: bool,
    /// Whether the facts have plainly contradicted each other.
    pub contradicted: bool,
}

impl<const N: usize> FleetSpace<N> {
    /// Every fleet that these masks allow.
    pub fn new(masks: Masks<N>) -> Self {
        Self {
            masks,
            certain: Vec::new(),
            bound: Vec::new(),
            demands: Vec::new(),
            hits: Bits::EMPTY,
            only_hits: true,
            contradicted: false,
        }
    }

    /// The legal fleets that fit `facts`.
    pub fn of(rules: &Rules, facts: &[Fact]) -> Self {
        let mut space = Self::new(Masks::new(&Placements::new(rules)));
        for fact in facts {
            space.learn(fact);
        }
        space
    }

    /// Keeps only the fleets that fit `fact`. Returns the placements that weigh in it.
    pub fn learn(&mut self, fact: &Fact) -> Vec<Weighed> {
        let cells = self.masks.frame.bits(fact.cells().iter().copied());
        self.bind_placements_over(cells);
        let masks = &self.masks;
        let weight_of = |spot| {
            let body = masks.body_at(spot);
            if body.meets(cells) { fact.weight(masks.kind_at(spot), &masks.ship(body)) } else { 0 }
        };
        let certain = self.certain.iter().map(|&spot| Weighed { spot, weight: weight_of(spot) });
        let mut weighed: Vec<Weighed> = certain.filter(|ship| ship.weight > 0).collect();
        let already_met: usize = weighed.iter().map(|ship| ship.weight).sum();
        self.contradicted |= already_met > fact.count();
        let demand = self.demands.len();
        self.demands.push(fact.count().saturating_sub(already_met));
        let fills = fact.fills_its_cells();
        self.bound.retain_mut(|bound| {
            let weight = weight_of(bound.spot);
            if weight == 0 {
                // It would take a cell that a ship with some weight must have.
                return !(fills && bound.body.meets(cells));
            }
            bound.contributions.push(Contribution { demand, weight });
            weighed.push(Weighed { spot: bound.spot, weight });
            true
        });
        if fills {
            self.hits |= cells;
        }
        self.only_hits &= fact.count() == 0 || (fills && fact.cells().len() == 1);
        self.settle();
        weighed
    }

    /// Makes every free placement that has one of these cells a bound one, with no weight yet.
    fn bind_placements_over(&mut self, cells: Bits<N>) {
        for (index, form) in self.masks.forms.iter_mut().enumerate() {
            let meeting = form.meeting(cells);
            form.anchors -= meeting;
            for anchor in meeting.ones() {
                let spot = Spot::new(index, anchor);
                let body = form.body << anchor;
                self.bound.push(BoundSpot { spot, body, contributions: Vec::new() });
            }
        }
    }

    /// Makes certain each placement that a demand cannot do without, until there is none.
    fn settle(&mut self) {
        loop {
            self.regroup();
            let offers = self.offers();
            let is_unmeetable = |(&demand, &offers): (&usize, &usize)| demand > 0 && offers == 0;
            self.contradicted |= self.demands.iter().zip(&offers).any(is_unmeetable);
            let is_only_offer = |bound: &BoundSpot<N>| {
                bound.contributions.iter().any(|given| offers[given.demand] == 1)
            };
            let Some(index) = self.bound.iter().position(is_only_offer) else { return };
            let needed = self.bound.remove(index);
            needed.take_from(&mut self.demands);
            let kind = self.masks.kind_at(needed.spot);
            self.masks.counts[kind] -= 1;
            self.certain.push(needed.spot);
        }
    }

    /// Drops the placements that cannot be, and frees those that weigh in nothing.
    fn regroup(&mut self) {
        let masks = &mut self.masks;
        let room = masks.room_beside(&self.certain);
        self.bound.retain(|bound| {
            let is_possible = (bound.body - room).is_empty()
                && masks.counts[masks.kind_at(bound.spot)] > 0
                && !(masks.zone(bound.body) - bound.body).meets(self.hits)
                && bound.is_within(&self.demands);
            if is_possible && bound.contributions.is_empty() {
                masks.allow(bound.spot);
                return false;
            }
            is_possible
        });
        let free_room = room - masks.zone(self.hits);
        for form in &mut masks.forms {
            form.anchors = form.fits(free_room);
        }
    }

    /// For each demand, how many placements serve it.
    fn offers(&self) -> Vec<usize> {
        let mut offers = vec![0; self.demands.len()];
        for bound in &self.bound {
            for given in &bound.contributions {
                offers[given.demand] += 1;
            }
        }
        offers
    }

    /// The masks with every placement that is free or bound.
    pub fn uncertain(&self) -> Masks<N> {
        let mut masks = self.masks.clone();
        for bound in &self.bound {
            masks.allow(bound.spot);
        }
        masks
    }

    pub fn certain_cells(&self) -> Bits<N> {
        self.masks.cells_of(&self.certain)
    }
}
