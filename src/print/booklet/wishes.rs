//! What the user wants of the pages of puzzles.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wishes {
    /// `None` leaves it to the layout.
    pub per_page: Option<usize>,
    /// Whether the rows and columns have labels.
    pub labels: bool,
    /// Whether each puzzle has its code under it.
    pub codes: bool,
    /// Whether each puzzle shows its level.
    pub levels: bool,
}

impl Default for Wishes {
    fn default() -> Self {
        Self { per_page: None, labels: true, codes: true, levels: true }
    }
}
