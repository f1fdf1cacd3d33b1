//! Arithmetic that shows a fleet cannot fit. Overfull boards are pigeonhole problems, on which a
//! SAT solver would never end, so these sums come first.

use itertools::{Itertools, iproduct};

use super::{Rules, Touching};
use crate::board::Shape;
use crate::error::{Error, Message, Remedy, Result, message};

/// Fails, saying why, if a sum shows that no legal fleet exists. Passing proves nothing.
pub(crate) fn check_room(rules: &Rules) -> Result<()> {
    let (width, height) = (rules.size.width(), rules.size.height());
    let no = |why: Message| Err(rules.no_room(why));
    let fits = |turn: &Shape| turn.width() <= width && turn.height() <= height;
    if let Some(kind) = rules
        .kinds
        .iter()
        .find(|kind| !kind.shapes.iter().flat_map(Shape::turns).any(|turn| fits(&turn)))
    {
        return no(message!("error-room-ship", cells = kind.size()));
    }
    let cells = rules.cell_count() + rules.mines;
    if cells > rules.size.area() {
        return no(message!("error-room-cells", needed = cells, cells = rules.size.area()));
    }
    if rules.touching != Touching::Never {
        return Ok(());
    }
    let claimed = |claim: fn(&Shape) -> usize| -> usize {
        rules
            .kinds
            .iter()
            .map(|kind| kind.count * kind.shapes.iter().map(claim).min().unwrap_or(0))
            .sum()
    };
    let (needed, corners) = (claimed(corners_of), (width + 1) * (height + 1));
    if needed > corners {
        return no(message!("error-room-corners", needed = needed, corners = corners));
    }
    let needed = claimed(|shape| shape.width().div_ceil(2).max(shape.height().div_ceil(2)));
    let blocks = width.div_ceil(2) * height.div_ceil(2);
    if needed > blocks {
        return no(message!("error-room-blocks", needed = needed, blocks = blocks));
    }
    Ok(())
}

/// The number of grid corners that a shape's cells have between them.
fn corners_of(shape: &Shape) -> usize {
    iproduct!(shape.cells(), 0..2, 0..2)
        .map(|(cell, down, right)| (cell.row + down, cell.col + right))
        .unique()
        .count()
}

impl Rules {
    /// The error for a fleet that has no legal placing.
    pub(crate) fn no_room(&self, why: Message) -> Error {
        let cause = message!("error-fleet-does-not-fit", size = self.size.to_string(), why = why);
        Error::impossible(cause).with_remedies([Remedy::BiggerBoard, Remedy::SmallerFleet])
    }
}
