//! Every way in which one ship can lie. All the engines work from this list, so that a bent ship
//! is no special case; only the judge does without it.

use itertools::{Itertools, iproduct};

use super::{Rules, Touching};
use crate::board::{Cell, Shape, Ship};

/// One turn of one shape of one kind of ship.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub kind: usize,
    pub shape: Shape,
    /// Steps down and right from the top left of the shape to cells that no other ship may take.
    /// Where [`Placements::diagonals_are_water`], those diagonal to the ship are left out.
    pub surround: Vec<(isize, isize)>,
}

/// A form with the top left corner of its bounding box at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub form: usize,
    pub at: Cell,
}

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
    pub fn range(&self, form: &Form) -> (usize, usize) {
        let size = self.rules.size;
        (size.height() + 1 - form.shape.height(), size.width() + 1 - form.shape.width())
    }

    /// Every placement, form by form.
    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        self.forms.iter().enumerate().flat_map(|(index, form)| {
            let (rows, cols) = self.range(form);
            iproduct!(0..rows, 0..cols)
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
            .filter_map(move |&(down, right)| at.moved(down, right));
        cells.filter(|&cell| self.rules.size.contains(cell))
    }
}

/// The cells just past the ends of a straight ship; a one-cell ship has four.
fn ends(shape: &Shape) -> Vec<(isize, isize)> {
    let across = (shape.height() == 1).then_some([(0, -1), (0, shape.width() as isize)]);
    let down = (shape.width() == 1).then_some([(-1, 0), (shape.height() as isize, 0)]);
    across.into_iter().chain(down).flatten().collect()
}

fn surround(shape: &Shape, touching: Touching) -> Vec<(isize, isize)> {
    let forbidden = |down: isize, right: isize| match touching {
        Touching::Never => true,
        Touching::Corners => down == 0 || right == 0,
        Touching::Freely => false,
    };
    iproduct!(shape.cells(), -1..=1, -1..=1)
        .filter(|&(cell, down, right)| {
            forbidden(down, right) && !cell.moved(down, right).is_some_and(|to| shape.contains(to))
        })
        .map(|(cell, down, right)| (cell.row as isize + down, cell.col as isize + right))
        .sorted()
        .dedup()
        .collect()
}
