//! The placements as bitboards. A placement is a form and an *anchor*: the bit of the top left
//! corner of its bounding box. Its *body* is the set of its cells.

use std::ops::Range;

use super::{Form, Placements, Touching};
use crate::board::{Bits, Frame, Ship};

/// A placement in four bytes: a form, and the bit at which it is anchored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot {
    form: u16,
    anchor: u16,
}

impl Spot {
    /// Both fit, by the limits on the board, on kinds and on shapes.
    #[inline]
    pub fn new(form: usize, anchor: usize) -> Self {
        Self { form: form as u16, anchor: anchor as u16 }
    }

    /// The index in [`Masks::forms`].
    #[inline]
    pub fn form(self) -> usize {
        self.form.into()
    }

    #[inline]
    pub fn anchor(self) -> usize {
        self.anchor.into()
    }
}

/// A [`Form`] as bits.
#[derive(Clone, Debug)]
pub(crate) struct FormMask<const N: usize> {
    pub kind: usize,
    /// The distance in bits from the anchor to each cell.
    pub offsets: Vec<usize>,
    /// The longer side of the bounding box.
    span: usize,
    /// The cells when the anchor is bit 0.
    pub body: Bits<N>,
    /// The cells when the first of them is bit 0.
    outline: Bits<N>,
    /// Where the form may be anchored.
    pub anchors: Bits<N>,
}

impl<const N: usize> FormMask<N> {
    fn new(form: &Form, placements: &Placements, frame: &Frame<N>) -> Self {
        let offsets: Vec<usize> =
            form.shape.cells().iter().map(|&cell| frame.index(cell)).collect();
        let positions = placements.corner_positions(form);
        Self {
            kind: form.kind,
            span: form.shape.width().max(form.shape.height()),
            body: offsets.iter().copied().collect(),
            outline: offsets.iter().map(|offset| offset - offsets[0]).collect(),
            offsets,
            anchors: frame.block(positions.rows, positions.cols),
        }
    }

    /// The anchors at which the form has some cell in `cells`.
    #[inline]
    pub fn meeting(&self, cells: Bits<N>) -> Bits<N> {
        let near = self.offsets.iter().fold(Bits::EMPTY, |near, &offset| near | cells >> offset);
        self.anchors & near
    }

    /// The anchors at which every cell of the form is in `room`.
    #[inline]
    pub fn fits(&self, room: Bits<N>) -> Bits<N> {
        self.offsets.iter().fold(self.anchors, |anchors, &offset| anchors & room >> offset)
    }

    /// The cells that the form covers from any of `anchors`.
    #[inline]
    pub fn spread(&self, anchors: Bits<N>) -> Bits<N> {
        self.offsets.iter().fold(Bits::EMPTY, |cells, &offset| cells | anchors << offset)
    }
}

/// [`Placements`] as bits, with the number of ships to lay.
#[derive(Clone, Debug)]
pub(crate) struct Masks<const N: usize> {
    pub frame: Frame<N>,
    pub forms: Vec<FormMask<N>>,
    /// For each kind, which of `forms` are its own.
    pub forms_of: Vec<Range<usize>>,
    /// For each kind, how many ships the fleet has.
    pub counts: Vec<usize>,
    touching: Touching,
}

impl<const N: usize> Masks<N> {
    pub fn new(placements: &Placements) -> Self {
        let rules = placements.rules;
        let frame = Frame::new(rules.size);
        let forms = placements.forms.iter().map(|form| FormMask::new(form, placements, &frame));
        let start = |kind| placements.forms.partition_point(|form| form.kind < kind);
        Self {
            frame,
            forms: forms.collect(),
            forms_of: (0..rules.kinds.len()).map(|kind| start(kind)..start(kind + 1)).collect(),
            counts: rules.kinds.iter().map(|kind| kind.count).collect(),
            touching: rules.touching,
        }
    }

    /// The cells that must stay empty between two ships in a line.
    pub fn gap(&self) -> usize {
        usize::from(self.touching != Touching::Freely)
    }

    /// A lower bound on the cells that a ship of this kind keeps to itself, with those that it
    /// rules out to its right and below, on a board one cell wider and taller.
    pub fn footprint(&self, kind: usize) -> usize {
        let footprint = |form: &FormMask<N>| match self.touching {
            Touching::Never => 2 * (form.span + 1),
            Touching::Corners | Touching::Freely => form.offsets.len(),
        };
        self.forms[self.forms_of[kind].clone()].iter().map(footprint).min().unwrap_or(0)
    }

    #[inline]
    pub fn form_at(&self, spot: Spot) -> &FormMask<N> {
        &self.forms[spot.form()]
    }

    #[inline]
    pub fn kind_at(&self, spot: Spot) -> usize {
        self.form_at(spot).kind
    }

    #[inline]
    pub fn body_at(&self, spot: Spot) -> Bits<N> {
        self.form_at(spot).body << spot.anchor()
    }

    /// The [`Masks::zone`] of the ship at a spot.
    #[inline]
    pub fn zone_at(&self, spot: Spot) -> Bits<N> {
        self.zone(self.body_at(spot))
    }

    /// The cells of all these ships.
    pub fn cells_of(&self, ships: &[Spot]) -> Bits<N> {
        ships.iter().fold(Bits::EMPTY, |cells, &spot| cells | self.body_at(spot))
    }

    /// The cells that these ships leave to others.
    pub fn room_beside(&self, ships: &[Spot]) -> Bits<N> {
        ships.iter().fold(self.frame.all, |room, &spot| room - self.zone_at(spot))
    }

    /// The placements of a kind that lie wholly in `room`.
    pub fn spots(&self, kind: usize, room: Bits<N>) -> impl Iterator<Item = Spot> {
        self.forms_of[kind].clone().flat_map(move |form| {
            self.forms[form].fits(room).ones().map(move |anchor| Spot::new(form, anchor))
        })
    }

    /// Makes a spot one of the placements.
    pub fn allow(&mut self, spot: Spot) {
        self.forms[spot.form()].anchors |= Bits::one(spot.anchor());
    }

    /// The cells that no other ship may take once `body` is a ship; `body` is among them.
    #[inline]
    pub fn zone(&self, body: Bits<N>) -> Bits<N> {
        match self.touching {
            Touching::Never => self.frame.grow(body),
            Touching::Corners => self.frame.grow_sideways(body),
            Touching::Freely => body,
        }
    }

    pub fn ship(&self, body: Bits<N>) -> Ship {
        Ship::new(self.frame.cells(body))
    }

    /// The placement that has exactly these cells.
    pub fn spot_of(&self, body: Bits<N>) -> Option<Spot> {
        let first = body.first()?;
        let outline = body >> first;
        for (index, form) in self.forms.iter().enumerate() {
            if form.outline == outline
                && let Some(anchor) = first.checked_sub(form.offsets[0])
                && form.anchors.has(anchor)
            {
                return Some(Spot::new(index, anchor));
            }
        }
        None
    }
}
