//! A puzzle's model in the DIMACS format, for other SAT solvers.

use itertools::Itertools;

use super::cnf::{STEPS_PER_CLOCK, is_constant};
use super::encode::Encoding;
use crate::board::Labels;
use crate::error::Result;
use crate::limits::{Deadline, out_of_time};
use crate::rules::{Clues, Placements, Variant};

/// The clauses, after comments that say what each cell's and each ship's variable means.
pub(crate) fn dimacs(clues: &Clues, labels: &Labels, deadline: Deadline) -> Result<String> {
    let mut encoding =
        Encoding::new(Placements::new(&clues.rules), &clues.facts(), &|_| true, deadline);
    let variant = match clues.variant() {
        Variant::Classic => String::new(),
        variant => format!(", variant {variant}"),
    };
    let mut lines = vec![
        format!(
            "c Sea Battle puzzle, {}x{}, fleet {}{variant}",
            clues.size().width(),
            clues.size().height(),
            clues.rules.lengths().iter().join(",")
        ),
        "c 'cell NAME V': variable V is true if the cell holds a ship".to_owned(),
        "c 'ship CELLS V': variable V is true if a ship lies exactly there".to_owned(),
        "c variable 1 is always true, and the others belong to counters".to_owned(),
    ];
    for (cell, &lit) in encoding.cells.iter() {
        // A cell that one clue settles is a constant in the model, but needs a variable in the key.
        let variable = if is_constant(lit) { encoding.cnf.any(&[lit, lit]) } else { lit };
        lines.push(format!("c cell {} {}", labels.cell(cell), variable.to_dimacs()));
    }
    if encoding.cnf.is_cut_short {
        return Err(out_of_time());
    }
    for candidate in &encoding.candidates {
        let ship = labels.ship(&candidate.ship).replace('–', "-");
        lines.push(format!("c ship {ship} {}", candidate.lit.to_dimacs()));
    }
    let formula = &encoding.cnf.formula;
    lines.push(format!("p cnf {} {}", encoding.cnf.variables, formula.len()));
    for clause in formula.iter() {
        if lines.len().is_multiple_of(STEPS_PER_CLOCK) {
            deadline.check()?;
        }
        // A clause ends in 0.
        lines.push(clause.iter().map(|lit| lit.to_dimacs()).chain([0]).join(" "));
    }
    Ok(lines.join("\n") + "\n")
}
