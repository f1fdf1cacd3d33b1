//! Writes a grid as somebody might: each choice of title, labels, tallies and separator at random.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::board::Scheme;

const TITLES: [&str; 16] = [
    "",
    "",
    "",
    "Friday's puzzle\n",
    "No. 12\n",
    "Bo\n",
    "5B\n",
    "Ann Lee\n",
    "Puzzle 3 of 10\n\n",
    "12.3.2026\n",
    "# Week 4\n",
    "1)\n",
    "BATTLESHIP\n",
    "Морской бой, 5 класс\n\n",
    "Name: Tom\nClass: 4A\n",
    "Bimaru\n======\n",
];
const FOOTERS: [&str; 8] =
    ["", "", "", "", "\nby Tom\n", "Good luck!\n", "\n# = ship, . = water\n", "(c) 2026\n"];

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Nothing,
    /// Spaces that keep the columns in line.
    Padding,
    Delimiter(&'static str),
    Markdown,
}

const SEPARATORS: [Separator; 8] = [
    Separator::Nothing,
    Separator::Padding,
    Separator::Padding,
    Separator::Delimiter(","),
    Separator::Delimiter(";"),
    Separator::Delimiter("\t"),
    Separator::Delimiter(" | "),
    Separator::Markdown,
];

/// A grid's texts. A cell may be empty.
pub struct Board {
    pub cells: Vec<Vec<String>>,
    /// Those of the rows, and those of the columns.
    pub tallies: Option<[Vec<String>; 2]>,
}

/// The lines before a grid's cells and after them, on one axis, from the outside in.
#[derive(Default)]
struct Margins {
    before: Vec<Vec<String>>,
    after: Vec<Vec<String>>,
}

impl Margins {
    fn new(
        labels: Option<Vec<String>>,
        tallies: Option<&Vec<String>>,
        rng: &mut ChaCha8Rng,
    ) -> Self {
        let mut margins = Self::default();
        if let Some(labels) = labels {
            let side = rng.random_range(0..10);
            margins.before.extend((side != 0).then(|| labels.clone()));
            margins.after.extend((side <= 1).then_some(labels));
        }
        if let Some(tallies) = tallies {
            let side = if rng.random_bool(0.5) { &mut margins.before } else { &mut margins.after };
            let index = if rng.random_bool(0.8) { side.len() } else { 0 };
            side.insert(index, tallies.clone());
        }
        margins
    }
}

impl Board {
    /// The same `rng` gives the same layout to any board of the same size.
    pub fn laid_out(&self, rng: &mut ChaCha8Rng) -> String {
        let (height, width) = (self.cells.len(), self.cells[0].len());
        let has_blanks = self.cells.iter().flatten().any(String::is_empty);
        let schemes = [
            Scheme::Latin,
            Scheme::LatinJ,
            Scheme::Cyrillic,
            Scheme::Numbers,
            Scheme::NumbersFromZero,
        ];
        let scheme = schemes.choose(rng).unwrap();
        // Without labels or tallies, nothing shows where a grid of blank cells starts.
        let is_labelled = rng.random_bool(0.6) || (has_blanks && self.tallies.is_none());
        let labels = |scheme: &Scheme, count| {
            is_labelled.then(|| (0..count).map(|index| scheme.label(index)).collect())
        };
        let numbers = if *scheme == Scheme::NumbersFromZero { scheme } else { &Scheme::Numbers };
        let are_apart = rng.random_ratio(1, 8) && !has_blanks;
        let beside = self.tallies.as_ref().filter(|_| !are_apart);
        let sides = Margins::new(labels(numbers, height), beside.map(|[rows, _]| rows), rng);
        let ends = Margins::new(labels(scheme, width), beside.map(|[_, cols]| cols), rng);

        let mut text = TITLES.choose(rng).unwrap().to_string();
        text += &self.lines(&sides, &ends, *SEPARATORS.choose(rng).unwrap()).join("\n");
        text.push('\n');
        if let Some([rows, cols]) = self.tallies.as_ref().filter(|_| are_apart) {
            text += &format!("rows: {}\ncolumns: {}\n", rows.join(" "), cols.join(" "));
        }
        text + FOOTERS.choose(rng).unwrap()
    }

    fn lines(&self, sides: &Margins, ends: &Margins, separator: Separator) -> Vec<String> {
        let corner = vec![String::new(); sides.before.len()];
        let margin_row = |texts: &Vec<String>| [&corner[..], texts].concat();
        let mut table = ends.before.iter().map(margin_row).collect_vec();
        for (index, cells) in self.cells.iter().enumerate() {
            let before = sides.before.iter().map(|texts| texts[index].clone());
            let after = sides.after.iter().rev().map(|texts| texts[index].clone());
            table.push(before.chain(cells.iter().cloned()).chain(after).collect());
        }
        table.extend(ends.after.iter().rev().map(margin_row));

        let grid = corner.len()..corner.len() + self.cells[0].len();
        let is_narrow =
            table.iter().all(|row| row[grid.clone()].iter().all(|text| text.chars().count() <= 1));
        let field = |(index, text): (usize, &String)| match separator {
            Separator::Nothing if is_narrow && grid.contains(&index) => format!("{text:1}"),
            Separator::Nothing if is_narrow && index >= grid.end => format!(" {text}"),
            _ => format!("{text:>2} "),
        };
        let line = |row: &Vec<String>| match separator {
            Separator::Delimiter(delimiter) => row.join(delimiter),
            Separator::Markdown => {
                format!("| {} |", row.iter().map(|text| format!("{text:>2}")).join(" | "))
            }
            Separator::Nothing | Separator::Padding => {
                row.iter().enumerate().map(field).join("").trim_end().to_owned()
            }
        };
        let mut lines = table.iter().map(line).collect_vec();
        if separator == Separator::Markdown {
            lines.insert(1, "|---".repeat(table[0].len()) + "|");
        }
        lines
    }
}
