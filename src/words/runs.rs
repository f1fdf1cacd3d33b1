//! Sets of cells in few words: "A1–D1 and F1".

use itertools::Itertools;

use super::Voice;
use crate::board::{Cell, Ship, straight_runs};

/// Fewer cells in a line than this are named one by one, as "A1–B1" would look like a ship.
const SHORTEST_RUN: usize = 3;

impl Voice<'_> {
    /// Every one of these cells, with those in a line named by the ends of their run.
    pub(super) fn runs(&self, cells: &[Cell]) -> String {
        self.language.list(self.run_names(cells))
    }

    pub(super) fn run_names(&self, cells: &[Cell]) -> Vec<String> {
        straight_runs(cells, SHORTEST_RUN).iter().map(|run| self.labels.ship(run)).collect()
    }

    /// One place for a ship, or one way to fill a line: "A1–B1+D1".
    pub(super) fn place(&self, place: &Ship) -> String {
        place.runs().iter().map(|run| self.labels.ship(run)).join("+")
    }

    /// "A1–C1 or B1–D1".
    pub(super) fn any_of(&self, places: &[Ship]) -> String {
        self.language.alternatives(places.iter().map(|place| self.place(place)))
    }

    /// "A1–C1 and F3–F5".
    pub(super) fn all_of(&self, places: &[Ship]) -> String {
        self.language.list(places.iter().map(|place| self.place(place)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Labels;
    use crate::rules::Rules;
    use crate::testing::marks;
    use crate::words::Language;

    #[test]
    fn cells_in_a_line_are_named_by_their_ends() {
        let labels = Labels::default();
        let voice =
            Voice { language: Language::english(), rules: Rules::classic(), labels: &labels };
        let cells = marks("###.#/....#/##..#").cells_where(|mark| mark.is_ship());
        assert_eq!(voice.runs(&cells), "A1–C1, E1–E3, A3 and B3");
        assert_eq!(voice.place(&Ship::new(cells)), "A1–C1+E1–E3+A3–B3");
    }
}
