//! The placements as bitboards. A placement is a form and an anchor: the bit of its top left corner.

use std::ops::Range;

use super::{Placement, Placements, Touching};
use crate::board::{Bits, Frame, Ship};

#[derive(Clone, Debug)]
pub(crate) struct FormMask<const N: usize> {
    pub kind: usize,
    /// The distance in bits from the anchor to each cell.
    pub offsets: Vec<usize>,
    /// The cells when the anchor is bit 0.
    pub body: Bits<N>,
    /// Where the form may be anchored.
    pub anchors: Bits<N>,
}

impl<const N: usize> FormMask<N> {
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
        let forms = placements.forms.iter().map(|form| {
            let offsets: Vec<usize> =
                form.shape.cells().iter().map(|&cell| frame.index(cell)).collect();
            let (rows, cols) = placements.range(form);
            FormMask {
                kind: form.kind,
                body: offsets.iter().copied().collect(),
                offsets,
                anchors: frame.block(rows, cols),
            }
        });
        let start = |kind| placements.forms.partition_point(|form| form.kind < kind);
        Self {
            frame,
            forms: forms.collect(),
            forms_of: (0..rules.kinds.len()).map(|kind| start(kind)..start(kind + 1)).collect(),
            counts: rules.kinds.iter().map(|kind| kind.count).collect(),
            touching: rules.touching,
        }
    }

    #[inline]
    pub fn body(&self, placement: Placement) -> Bits<N> {
        self.forms[placement.form].body << self.frame.index(placement.at)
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

    /// The kind of ship that has exactly these cells.
    pub fn kind_of(&self, body: Bits<N>) -> Option<usize> {
        let first = body.first()?;
        let matches = |form: &&FormMask<N>| {
            let anchor = first.checked_sub(form.offsets[0]);
            anchor.is_some_and(|anchor| form.anchors.has(anchor) && form.body << anchor == body)
        };
        self.forms.iter().find(matches).map(|form| form.kind)
    }
}
