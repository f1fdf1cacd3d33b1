//! How much a row of a table looks like a row of the grid.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Blank,
    /// A title, a footer, or too little to be a row. Beside the grid it may still be labels.
    Text,
    /// It may be a row, labels or tallies; or it may be a count or a list of shots.
    Doubtful,
    /// A reading must use it.
    Sure,
}

/// The fit of each row.
pub struct Fits {
    pub of_rows: Vec<Fit>,
    /// Whether cells are left blank, so that a row's length says nothing.
    pub is_sparse: bool,
}
