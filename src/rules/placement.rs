//! Every way in which one ship can lie. All the engines work from this list, so that a bent ship
//! is no special case; only the judge does without it.

use itertools::iproduct;

use super::{Rules, Touching};
use crate::board::{Cell, Offset, PerAxis, Shape, Ship};

/// One turn of one shape of one kind of ship.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub kind: usize,
    pub shape: Shape,
    /// The ways from the top left of the shape to cells that no other ship may take.
    /// Where [`Placements::diagonals_are_water`], those diagonal to the ship are left out.
    pub surround: Vec<Offset>,
}

/// A form with the top left corner of its bounding box at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub form: usize,
    pub at: Cell,
}

/// Every placement that a rule set allows on its empty board.
#[derive(Clone, Debug)]
pub(crate) struct Placements<'r> {
    pub rules: &'r Rules,
    /// The forms that fit on the board, in the order of their kinds.
    pub forms: Vec<Form>,
    /// Whether no two ship cells can ever lie diagonally next to each other.
    pub diagonals_are_water: bool,
}

impl<'r> Placements<'r> {
    pub fn new(rules: &'r Rules) -> Self {
        let diagonals_are_water = rules.touching == Touching::Never && rules.all_straight();
        let mut forms = Vec::new();
        for (index, kind) in rules.kinds.iter().enumerate() {
            for shape in kind.shapes.iter().flat_map(Shape::turns) {
                if shape.width() <= rules.size.width() && shape.height() <= rules.size.height() {
                    let surround = if diagonals_are_water {
                        ends(&shape)
                    } else {
                        surround(&shape, rules.touching)
                    };
                    forms.push(Form { kind: index, shape, surround });
                }
            }
        }
        Self { rules, forms, diagonals_are_water }
    }

    /// How many rows and columns the top left corner of a form can be in.
    pub fn corner_positions(&self, form: &Form) -> PerAxis<usize> {
        let size = self.rules.size;
        PerAxis {
            rows: size.height() + 1 - form.shape.height(),
            cols: size.width() + 1 - form.shape.width(),
        }
    }

    /// Every placement, form by form.
    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        (0..self.rules.kinds.len()).flat_map(|kind| self.of_kind(kind))
    }

    /// The placements of one kind.
    pub fn of_kind(&self, kind: usize) -> impl Iterator<Item = Placement> {
        let forms = self.forms.iter().enumerate().filter(move |(_, form)| form.kind == kind);
        forms.flat_map(|(index, form)| {
            let positions = self.corner_positions(form);
            iproduct!(0..positions.rows, 0..positions.cols)
                .map(move |(row, col)| Placement { form: index, at: Cell::new(row, col) })
        })
    }

    pub fn kind(&self, placement: Placement) -> usize {
        self.forms[placement.form].kind
    }

    /// The cells of a placement, in reading order.
    pub fn cells(&self, Placement { form, at }: Placement) -> impl Iterator<Item = Cell> + Clone {
        self.forms[form]
            .shape
            .cells()
            .iter()
            .map(move |cell| Cell::new(at.row + cell.row, at.col + cell.col))
    }

    pub fn ship(&self, placement: Placement) -> Ship {
        Ship::new(self.cells(placement))
    }

    /// The cells of [`Form::surround`] that are on the board.
    pub fn surround(&self, Placement { form, at }: Placement) -> impl Iterator<Item = Cell> {
        let cells = self.forms[form]
            .surround
            .iter()
            .filter_map(move |offset| at.moved(offset.down, offset.right));
        cells.filter(|&cell| self.rules.size.contains(cell))
    }
}

/// The cells just past the ends of a straight ship; a one-cell ship has four.
fn ends(shape: &Shape) -> Vec<Offset> {
    let mut ends = Vec::new();
    if shape.height() == 1 {
        ends.push(Offset { down: 0, right: -1 });
        ends.push(Offset { down: 0, right: shape.width() as isize });
    }
    if shape.width() == 1 {
        ends.push(Offset { down: -1, right: 0 });
        ends.push(Offset { down: shape.height() as isize, right: 0 });
    }
    ends
}

/// The cells next to a shape that no other ship may take, in reading order.
fn surround(shape: &Shape, touching: Touching) -> Vec<Offset> {
    let mut surround = Vec::new();
    for (cell, down, right) in iproduct!(shape.cells(), -1..=1, -1..=1) {
        let is_forbidden = match touching {
            Touching::Never => true,
            Touching::Corners => down == 0 || right == 0,
            Touching::Freely => false,
        };
        let is_own = cell.moved(down, right).is_some_and(|near| shape.contains(near));
        if is_forbidden && !is_own {
            surround
                .push(Offset { down: cell.row as isize + down, right: cell.col as isize + right });
        }
    }
    surround.sort_unstable();
    surround.dedup();
    surround
}
