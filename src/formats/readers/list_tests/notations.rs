//! Random fleets in the cross product of notations: each reads back exactly or is refused.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::read;
use crate::board::{Cell, Fleet, Scheme, Ship};
use crate::fleet::{Placing, Sampler, stream};
use crate::limits::Deadline;
use crate::rules::Rules;

const LISTS: u64 = 6000;

/// A cell, by its `L`etter in either case and its `N`umber.
const CELLS: [&str; 7] = ["LN", "LN", "lN", "L-N", "Nl", "L N", "(L, N)"];
/// A ship, by its first cell `@` and its last `$`, or all its cells `*`; its length `%`, its
/// direction `>` or `^` for short, and its name `!`. Each has the header that would suit it.
const SHIPS: [(&str, &str); 20] = [
    ("@-$", ""),
    ("$ – @", ""),
    ("from @ to $", ""),
    ("@ $", ""),
    ("@,$", "start,end"),
    ("@;$;%", "Od;Do;Dĺžka"),
    ("@\t$", "From\tTo"),
    ("*", ""),
    ("@ ^ %", ""),
    ("% @ ^", ""),
    ("@, %, >", "Start, Length, Direction"),
    ("@ >, length %", ""),
    ("!: @ >", ""),
    ("! @ ^", ""),
    ("! (%): @-$", ""),
    ("!,@,>", "Type,Position,Orientation"),
    ("!: *", ""),
    ("@-$ (!)", ""),
    ("%-cell ship at @ going >", ""),
    ("| ! | @ | $ |", "| Ship | Start | End |\n|---|---|---|"),
];
const NAMES: [[&str; 4]; 3] = [
    ["Submarine", "Destroyer", "Cruiser", "Battleship"],
    ["ponorka", "torpédoborec", "krížnik", "bojová loď"],
    ["Катер", "Эсминец", "Крейсер", "Линкор"],
];
const DIRECTIONS: [[&str; 2]; 4] =
    [["horizontal", "vertical"], ["across", "down"], ["vodorovne", "zvislo"], ["вправо", "вниз"]];
/// What stands before a ship; `N` is its number.
const NUMBERINGS: [&str; 9] = ["", "", "", "N. ", "N) ", "- ", "#N ", "Ship N: ", "N "];
const TITLES: [&str; 10] = [
    "",
    "",
    "",
    "My fleet\n",
    "BATTLESHIP\n==========\n",
    "Ann, 5B, 12.3.2026\n",
    "Морской бой, 5А класс\n\n",
    "Class 5 B\n",
    "# homework\n",
    "Ann Lee\n2026-03-12\n",
];
const FOOTERS: [&str; 6] = ["", "", "", "\nby Tom, 4B", "\nTotal: 10 ships", "\n12/3/2026"];

struct Notation {
    letters: Scheme,
    cell: &'static str,
    ship: &'static str,
    names: [&'static str; 4],
    directions: [&'static str; 2],
}

impl Notation {
    fn cell(&self, cell: Cell) -> String {
        let letter = self.letters.label(cell.col);
        let part = |c| match c {
            'L' => letter.clone(),
            'l' => letter.to_lowercase(),
            'N' => (cell.row + 1).to_string(),
            _ => c.to_string(),
        };
        self.cell.chars().map(part).collect()
    }

    fn ship(&self, ship: &Ship) -> String {
        let cells = ship.cells();
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let way = usize::from(first.row != last.row);
        let part = |c| match c {
            '@' => self.cell(first),
            '$' => self.cell(last),
            '*' => cells.iter().map(|&cell| self.cell(cell)).join(", "),
            '%' => cells.len().to_string(),
            '>' => self.directions[way].to_owned(),
            '^' => ["H", "V"][way].to_owned(),
            '!' => self.names[cells.len() - 1].to_owned(),
            _ => c.to_string(),
        };
        self.ship.chars().map(part).collect()
    }
}

fn random_list(fleet: &Fleet, rng: &mut ChaCha8Rng) -> String {
    let uses = |col| {
        fleet.ships().iter().any(|ship| {
            ship.cells()[0].col == col && ship.cells().iter().all(|cell| cell.col == col)
        })
    };
    let mut alphabets = vec![Scheme::Latin, Scheme::LatinJ, Scheme::Cyrillic, Scheme::CyrillicJ];
    // Only a list that shows its Ё can be known to have one.
    alphabets.extend(uses(6).then_some(Scheme::CyrillicYo));
    let &(ship, header) = SHIPS.choose(rng).unwrap();
    let notation = Notation {
        letters: alphabets.choose(rng).unwrap().clone(),
        cell: CELLS.choose(rng).unwrap(),
        ship,
        names: *NAMES.choose(rng).unwrap(),
        directions: *DIRECTIONS.choose(rng).unwrap(),
    };
    let has_header = !header.is_empty() && !notation.cell.contains(',') && rng.random_bool(0.5);
    let numbering = if has_header { "" } else { NUMBERINGS.choose(rng).unwrap() };
    let is_one_line =
        !has_header && !ship.contains([';', '|']) && numbering != "- " && rng.random_ratio(1, 4);
    let mut ships = fleet.ships().to_vec();
    if rng.random_bool(0.5) {
        ships.shuffle(rng);
    }
    let entry = |(ship, number): (&Ship, usize)| {
        numbering.replace('N', &number.to_string()) + &notation.ship(ship)
    };
    let body = ships.iter().zip(1..).map(entry).join(if is_one_line { "; " } else { "\n" });
    let header = if has_header { format!("{header}\n") } else { String::new() };
    format!("{}{header}{body}{}\n", TITLES.choose(rng).unwrap(), FOOTERS.choose(rng).unwrap())
}

fn fleets_and_lists() -> impl Iterator<Item = (Fleet, String)> {
    let sampler = Sampler::new(Rules::classic(), Placing::Uniform, Deadline::NEVER).unwrap();
    (0..LISTS).map(move |seed| {
        let rng = &mut stream(seed, 0);
        let fleet = sampler.draw(rng).unwrap();
        let text = random_list(&fleet, rng);
        (fleet, text)
    })
}

#[test]
fn a_list_reads_back_exactly_or_is_seldom_refused() {
    let mut refused = Vec::new();
    let mut misread = Vec::new();
    for (fleet, text) in fleets_and_lists() {
        match read(&text) {
            Ok(drawn) => {
                let ships = drawn.drawing.ships.into_iter().flatten().map(|drawn| drawn.ship);
                if !ships.sorted().eq(fleet.ships().iter().cloned().sorted()) {
                    misread.push(text);
                }
            }
            Err(error) => refused.push(format!("{error}\n{text}")),
        }
    }
    assert!(misread.is_empty(), "{} misread, such as\n{}", misread.len(), misread[0]);
    println!("{} refused", refused.len());
    let examples = refused.iter().take(3).join("\n");
    assert!(100 * refused.len() as u64 <= LISTS, "{} refused, such as\n{examples}", refused.len());
}

#[test]
fn a_strange_word_after_a_ship_in_the_middle_is_refused_or_noted() {
    for (_, text) in fleets_and_lists().take(1000).filter(|(_, text)| text.lines().count() >= 10) {
        let mut lines = text.lines().map(str::to_owned).collect_vec();
        lines[6] += " xyzzy";
        let told = match read(&lines.join("\n")) {
            Ok(drawn) => drawn.notes.iter().join("\n"),
            Err(error) => error.to_string(),
        };
        assert!(
            told.contains("xyzzy") || read(&text).is_err() || told.contains("line 7"),
            "{told}\n{text}"
        );
    }
}
