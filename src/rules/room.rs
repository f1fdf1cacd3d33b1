//! Arithmetic that shows a fleet cannot fit. Overfull boards are pigeonhole problems, on which a
//! SAT solver would never end, so these sums come first.

use itertools::{Itertools, iproduct};

use super::{Kind, Rules, Touching};
use crate::board::Shape;
use crate::error::{Error, Message, Remedy, Result, message};

/// Fails, saying why, if a sum shows that no legal fleet exists. Passing proves nothing.
pub(crate) fn check_room(rules: &Rules) -> Result<()> {
    check_each_ship(rules)?;
    check_cells(rules)?;
    if rules.touching == Touching::Never {
        check_corners(rules)?;
        check_blocks(rules)?;
    }
    Ok(())
}

/// Each ship must fit on the board when it is alone.
fn check_each_ship(rules: &Rules) -> Result<()> {
    let fits =
        |turn: Shape| turn.width() <= rules.size.width() && turn.height() <= rules.size.height();
    for kind in &rules.kinds {
        if !kind.shapes.iter().flat_map(Shape::turns).any(fits) {
            return Err(rules.no_room(message!("error-room-ship", cells = kind.size())));
        }
    }
    Ok(())
}

/// No two ships or mines share a cell.
fn check_cells(rules: &Rules) -> Result<()> {
    let needed = rules.cell_count() + rules.mines;
    let cells = rules.size.area();
    if needed > cells {
        return Err(rules.no_room(message!("error-room-cells", needed = needed, cells = cells)));
    }
    Ok(())
}

/// Ships that do not touch share no grid corner.
fn check_corners(rules: &Rules) -> Result<()> {
    let needed = least_needed(rules, corners_of);
    let corners = (rules.size.width() + 1) * (rules.size.height() + 1);
    if needed > corners {
        let why = message!("error-room-corners", needed = needed, corners = corners);
        return Err(rules.no_room(why));
    }
    Ok(())
}

/// With the board cut into blocks of 2×2 cells, ships that do not touch share no block.
fn check_blocks(rules: &Rules) -> Result<()> {
    let needed = least_needed(rules, |shape| shape.width().max(shape.height()).div_ceil(2));
    let blocks = rules.size.width().div_ceil(2) * rules.size.height().div_ceil(2);
    if needed > blocks {
        return Err(rules.no_room(message!("error-room-blocks", needed = needed, blocks = blocks)));
    }
    Ok(())
}

/// The sum of `need` over the fleet, where each ship has the shape that needs the least.
fn least_needed(rules: &Rules, need: fn(&Shape) -> usize) -> usize {
    let least = |kind: &Kind| kind.shapes.iter().map(need).min().unwrap_or(0);
    rules.kinds.iter().map(|kind| kind.count * least(kind)).sum()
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
