//! The fleets that fit some facts, as placements sorted into three groups: ships whose place is
//! certain, *bound* placements that weigh in a fact not yet met, and *free* ones that weigh in none.

use crate::board::Bits;
use crate::rules::{Fact, Masks, Placements, Rules};

/// A form, and the bit at which it is anchored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot {
    pub form: u16,
    pub anchor: u16,
}

impl Spot {
    pub fn new(form: usize, anchor: usize) -> Self {
        Self { form: form as u16, anchor: anchor as u16 }
    }
}

impl<const N: usize> Masks<N> {
    #[inline]
    pub(super) fn body_at(&self, spot: Spot) -> Bits<N> {
        self.forms[usize::from(spot.form)].body << usize::from(spot.anchor)
    }

    #[inline]
    pub(super) fn kind_at(&self, spot: Spot) -> usize {
        self.forms[usize::from(spot.form)].kind
    }

    /// The placements of a kind that lie wholly in `room`.
    pub(super) fn spots(&self, kind: usize, room: Bits<N>) -> impl Iterator<Item = Spot> {
        self.forms_of[kind].clone().flat_map(move |form| {
            self.forms[form].fits(room).ones().map(move |anchor| Spot::new(form, anchor))
        })
    }
}

#[derive(Clone)]
pub(super) struct Bound<const N: usize> {
    pub spot: Spot,
    pub body: Bits<N>,
    /// The demands in which it weighs, and how much.
    pub weights: Vec<(usize, usize)>,
}

#[derive(Clone)]
pub(super) struct Space<const N: usize> {
    /// Its anchors are the free placements, and its counts leave out the certain ships.
    pub masks: Masks<N>,
    pub certain: Vec<Spot>,
    pub bound: Vec<Bound<N>>,
    /// For each fact that asks for something, the weight that the certain ships do not give it.
    pub demands: Vec<usize>,
    /// The cells known to hold a ship.
    pub hits: Bits<N>,
    /// Whether every demand is no more than that a cell of `hits` be covered.
    pub only_hits: bool,
    /// Whether the facts have plainly contradicted each other.
    pub broken: bool,
}

impl<const N: usize> Space<N> {
    pub fn new(masks: Masks<N>) -> Self {
        Self {
            masks,
            certain: Vec::new(),
            bound: Vec::new(),
            demands: Vec::new(),
            hits: Bits::EMPTY,
            only_hits: true,
            broken: false,
        }
    }

    pub fn of(rules: &Rules, facts: &[Fact]) -> Self {
        let mut space = Self::new(Masks::new(&Placements::new(rules)));
        for fact in facts {
            space.learn(fact);
        }
        space
    }

    /// Keeps only the fleets that fit `fact`. Returns the placements that weigh in it.
    pub fn learn(&mut self, fact: &Fact) -> Vec<(Spot, usize)> {
        let cells = self.masks.frame.bits(fact.cells().iter().copied());
        for (index, form) in self.masks.forms.iter_mut().enumerate() {
            let meeting = form.anchors
                & form
                    .offsets
                    .iter()
                    .fold(Bits::EMPTY, |anchors, &offset| anchors | cells >> offset);
            form.anchors -= meeting;
            let bound = |anchor| Bound {
                spot: Spot::new(index, anchor),
                body: form.body << anchor,
                weights: Vec::new(),
            };
            self.bound.extend(meeting.ones().map(bound));
        }
        let masks = &self.masks;
        let weight = |spot| match masks.body_at(spot) {
            body if body.meets(cells) => fact.weight(masks.kind_at(spot), &masks.ship(body)),
            _ => 0,
        };
        let mut weighty: Vec<(Spot, usize)> =
            self.certain.iter().map(|&spot| (spot, weight(spot))).collect();
        let demand = fact.count().checked_sub(weighty.iter().map(|(_, weight)| weight).sum());
        self.broken |= demand.is_none();
        self.demands.push(demand.unwrap_or(0));
        let fills = fact.fills_its_cells();
        self.bound.retain_mut(|bound| match weight(bound.spot) {
            0 => !(fills && bound.body.meets(cells)),
            weight => {
                bound.weights.push((self.demands.len() - 1, weight));
                weighty.push((bound.spot, weight));
                true
            }
        });
        if fills {
            self.hits |= cells;
        }
        self.only_hits &= fact.count() == 0 || (fills && fact.cells().len() == 1);
        self.tidy();
        weighty.retain(|&(_, weight)| weight > 0);
        weighty
    }

    /// Drops the placements that cannot be, frees those that weigh in nothing, and makes certain
    /// any that a demand cannot do without.
    fn tidy(&mut self) {
        loop {
            let masks = &mut self.masks;
            let room = self
                .certain
                .iter()
                .fold(masks.frame.all, |room, &spot| room - masks.zone(masks.body_at(spot)));
            self.bound.retain(|bound| {
                let possible = (bound.body - room).is_empty()
                    && masks.counts[masks.kind_at(bound.spot)] > 0
                    && !(masks.zone(bound.body) - bound.body).meets(self.hits)
                    && bound.weights.iter().all(|&(demand, weight)| weight <= self.demands[demand]);
                if possible && bound.weights.is_empty() {
                    masks.forms[usize::from(bound.spot.form)].anchors |=
                        Bits::one(bound.spot.anchor.into());
                }
                possible && !bound.weights.is_empty()
            });
            let free_room = room - masks.zone(self.hits);
            masks.forms.iter_mut().for_each(|form| form.anchors = form.fits(free_room));
            let mut offers = vec![0; self.demands.len()];
            self.bound
                .iter()
                .flat_map(|bound| &bound.weights)
                .for_each(|&(demand, _)| offers[demand] += 1);
            self.broken |= self
                .demands
                .iter()
                .zip(&offers)
                .any(|(&demand, &offers)| demand > 0 && offers == 0);
            let needed = self
                .bound
                .iter()
                .position(|bound| bound.weights.iter().any(|&(demand, _)| offers[demand] == 1));
            let Some(bound) = needed.map(|index| self.bound.remove(index)) else { return };
            bound.weights.iter().for_each(|&(demand, weight)| self.demands[demand] -= weight);
            let kind = masks.kind_at(bound.spot);
            masks.counts[kind] -= 1;
            self.certain.push(bound.spot);
        }
    }

    /// The masks with every placement that is free or bound.
    pub fn uncertain(&self) -> Masks<N> {
        let mut masks = self.masks.clone();
        for Bound { spot, .. } in &self.bound {
            masks.forms[usize::from(spot.form)].anchors |= Bits::one(spot.anchor.into());
        }
        masks
    }

    pub fn certain_cells(&self) -> Bits<N> {
        self.certain.iter().fold(Bits::EMPTY, |cells, &spot| cells | self.masks.body_at(spot))
    }
}
