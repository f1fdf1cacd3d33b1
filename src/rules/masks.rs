//! The placements as bitboards. A placement is a form and an anchor: the bit of its top left corner.

use std::ops::Range;

use super::{Placements, Touching};
use crate::board::{Bits, Frame, Ship};

#[derive(Clone, Debug)]
pub(crate) struct FormMask<const N: usize> {
    pub kind: usize,
    /// The distance in bits from the anchor to each cell.
    pub offsets: Vec<usize>,
    /// The longer side of the bounding box.
    span: usize,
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
                span: form.shape.width().max(form.shape.height()),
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

    /// The cells that must stay empty between two ships in a line.
    pub fn gap(&self) -> usize {
        usize::from(self.touching != Touching::Freely)
    }

    /// A lower bound on the cells that a form keeps to itself on a board one cell wider and taller.
    pub fn claim(&self, form: usize) -> usize {
        let cells = self.forms[form].offsets.len();
        if self.touching == Touching::Never { 2 * (self.forms[form].span + 1) } else { cells }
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

    /// The form and the anchor of the placement that has exactly these cells.
    pub fn place_of(&self, body: Bits<N>) -> Option<(usize, usize)> {
        let first = body.first()?;
        self.forms.iter().enumerate().find_map(|(index, form)| {
            let anchor = first.checked_sub(form.offsets[0])?;
            (form.anchors.has(anchor) && form.body << anchor == body).then_some((index, anchor))
        })
    }
}
