//! The verdict on a drawing. Where ships may touch, SAT first divides bare marks into ships.

use crate::board::{Fleet, Grid, Joined, Mark, clumps};
use crate::error::Result;
use crate::limits::Deadline;
use crate::rules::{
    Clues, Drawing, Fact, Fault, FaultKind, Judgement, Problem, Rules, Touching, judge,
};
use crate::sat::Sat;

/// Whether a drawn fleet is legal, and if not, why.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) rules: Rules,
    pub(crate) marks: Grid<Mark>,
    pub(crate) fleet: Fleet,
    pub(crate) faults: Vec<Fault>,
    /// Whether the marks touched, and had to be divided into the ships of `fleet`.
    pub(crate) divided: bool,
}

impl Verdict {
    /// Whether there is no fault.
    pub fn is_legal(&self) -> bool {
        self.faults.is_empty()
    }

    /// Every fault, not only the first.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The fleet as it was read, legal or not.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }
}

/// Judges a drawing under the rules, and against a puzzle's clues if it is meant as an answer.
pub(crate) fn verify(
    rules: &Rules,
    clues: Option<&Clues>,
    drawing: &Drawing,
    deadline: Deadline,
) -> Result<Verdict> {
    let mut judgement = judge(rules, drawing);
    let mut divided = false;
    if drawing.ships.is_none()
        && gaps_say_nothing(rules)
        && judgement.faults.iter().any(is_about_ships)
    {
        if let Some(as_divided) = divide(rules, drawing, deadline)? {
            judgement = as_divided;
            divided = true;
        } else {
            judgement.faults.retain(|fault| !is_about_ships(fault));
            judgement.faults.push(why_indivisible(rules, drawing));
        }
    }
    let Judgement { fleet, mut faults } = judgement;
    if let Some(clues) = clues
        && clues.size() == drawing.marks.size()
    {
        faults.extend(clues.faults(&fleet));
    }
    Ok(Verdict { rules: rules.clone(), marks: drawing.marks.clone(), fleet, faults, divided })
}

/// Judges the drawing with its marks divided into the ships of the fleet, if they can be.
fn divide(rules: &Rules, drawing: &Drawing, deadline: Deadline) -> Result<Option<Judgement>> {
    let marks = &drawing.marks;
    if marks.ship_cells().len() != rules.cell_count() {
        return Ok(None);
    }
    let facts: Vec<Fact> =
        marks.iter().map(|(cell, mark)| Fact::cell(cell, mark.is_ship())).collect();
    let as_drawn = Rules { size: marks.size(), ..rules.clone() };
    let Some(fleet) = Sat::new(&as_drawn, &facts, deadline).fleet()? else { return Ok(None) };
    let with_ships = Drawing { ships: Drawing::of_fleet(&fleet).ships, ..drawing.clone() };
    Ok(Some(judge(rules, &with_ships)))
}

/// The one fault of marks that cannot be divided into the fleet.
fn why_indivisible(rules: &Rules, drawing: &Drawing) -> Fault {
    let cells = drawing.marks.ship_cells();
    let found = cells.len();
    let wanted = rules.cell_count();
    if found == wanted {
        Fault::new(Problem::Indivisible, cells)
    } else {
        Fault::new(Problem::CellCount { found, wanted }, Vec::new())
    }
}

/// Whether a fault might go away if the marks were divided into other ships.
fn is_about_ships(fault: &Fault) -> bool {
    !matches!(fault.kind(), FaultKind::Size | FaultKind::Mine)
}

/// Whether cells that are joined may belong to different ships, in a way that the judge cannot see.
fn gaps_say_nothing(rules: &Rules) -> bool {
    let mut shapes = rules.kinds.iter().flat_map(|kind| &kind.shapes);
    match rules.touching {
        Touching::Never => false,
        Touching::Corners => shapes.any(|shape| clumps(shape.cells(), Joined::BySide).len() > 1),
        Touching::Freely => true,
    }
}
