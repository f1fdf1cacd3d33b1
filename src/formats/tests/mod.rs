//! Random fleets and puzzles written in random notations, and read back.

mod batches;
mod company;
mod copies;
mod foreign;
mod glyphs;
mod layout;
mod layouts;
mod variants;

use itertools::Itertools;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::board::{Axis, Cell, Fleet, Labels, Scheme};
use crate::error::{Remedy, Result};
use crate::fleet::{Placing, Sampler, stream};
use crate::limits::Deadline;
use crate::puzzle::Puzzle;
use crate::rules::{Choice, Clues, Rules};
use crate::testing::{any_clues, entries, rules, seeded};

fn fleet(seed: u64) -> Fleet {
    static SAMPLER: std::sync::LazyLock<Sampler> = std::sync::LazyLock::new(|| {
        Sampler::new(Rules::classic(), Placing::Uniform, Deadline::NEVER).unwrap()
    });
    SAMPLER.draw(&mut stream(seed, 0)).unwrap()
}

fn drawings(bytes: &[u8]) -> Result<Vec<Drawn>> {
    Items::new(bytes, Wanted::drawings(Rules::classic()))
        .map(|item| Reader::default().drawing(&item?))
        .collect()
}

fn puzzles(text: &str) -> Result<Vec<Puzzle>> {
    Items::new(text.as_bytes(), Wanted::Puzzles)
        .map(|item| Reader::default().puzzle(&item?))
        .collect()
}

fn grids(bytes: &[u8]) -> Result<Vec<Vec<String>>> {
    Ok(drawings(bytes)?.iter().map(|drawn| drawn.drawing.marks.glyph_rows()).collect())
}

fn random_labels(rng: &mut ChaCha8Rng) -> Labels {
    let schemes = [
        Scheme::Latin,
        Scheme::LatinJ,
        Scheme::Cyrillic,
        Scheme::NumbersFromZero,
        Scheme::Numbers,
        "РЕСПУБЛИКА".parse().unwrap(),
    ];
    let letters = schemes.choose(rng).unwrap().clone();
    let numbers =
        if letters == Scheme::NumbersFromZero { letters.clone() } else { Scheme::Numbers };
    if rng.random_ratio(1, 4) {
        Labels { cols: numbers, rows: letters }
    } else {
        Labels { cols: letters, rows: numbers }
    }
}

/// Marks for a ship, and for water.
const MARKS: [(&str, &str); 13] = [
    ("#", "."),
    ("X", "O"),
    ("x", "-"),
    ("O", "~"),
    ("1", "0"),
    ("■", "□"),
    ("S", "_"),
    ("🚢", "🌊"),
    ("*", "."),
    ("х", "·"),
    ("⬛", "⬜"),
    ("x", " "),
    ("B", "W"),
];
const SEPARATORS: [&str; 8] = ["", " ", "  ", ",", ";", "\t", "|", " | "];
const TITLES: [&str; 5] = ["", "", "My fleet\n", "Морской бой, 5 класс\n\n", "Anna, class 5B\n"];

fn random_grid(fleet: &Fleet, seed: u64) -> String {
    let rng = &mut stream(seed, 1);
    let (ship, water) = *MARKS.choose(rng).unwrap();
    let mut separator = *SEPARATORS.choose(rng).unwrap();
    let labels = random_labels(rng);
    let is_labelled = water == " " || rng.random_bool(0.6);
    let title = TITLES.choose(rng).unwrap();
    let is_trimmed = rng.random_bool(0.5);

    // Nobody could line these labels up with their columns unless there are spaces.
    let is_wide = ship.width() > 1;
    if is_labelled && separator.is_empty() && (labels.cols == Scheme::Numbers || is_wide) {
        separator = " ";
    }
    let after_label = if separator.trim_matches(' ').is_empty() { " " } else { separator };
    let line = |label: &str, cells: String| {
        let line = if is_labelled { format!("{label:>2}{after_label}{cells}") } else { cells };
        if is_trimmed { line.trim_end_matches(' ').to_owned() } else { line }
    };

    let mut lines = Vec::new();
    if is_labelled {
        lines.push(line("", labels.all(Axis::Col, fleet.size()).join(separator)));
    }
    for (index, row) in fleet.marks().rows().enumerate() {
        let cells =
            row.iter().map(|mark| if mark.is_ship() { ship } else { water }).join(separator);
        lines.push(line(&labels.rows.label(index), cells));
    }
    format!("{title}{}", lines.join("\n"))
}

/// The ways to write a ship in a list.
#[derive(Clone, Copy)]
enum ShipForm {
    BackwardRange,
    TwoEnds,
    EveryCell,
    StartAndLength,
    NameAndStart,
    FromTo,
}

impl ShipForm {
    const ALL: [Self; 6] = [
        Self::BackwardRange,
        Self::TwoEnds,
        Self::EveryCell,
        Self::StartAndLength,
        Self::NameAndStart,
        Self::FromTo,
    ];

    /// What may stand between two ships, so that they stay apart.
    fn separators(self) -> &'static [&'static str] {
        match self {
            Self::TwoEnds | Self::EveryCell | Self::NameAndStart => &["\n", "; "],
            _ => &["\n", "; ", ", ", "\n- "],
        }
    }

    fn write(self, cells: &[Cell], name: impl Fn(&Cell) -> String) -> String {
        let first = name(&cells[0]);
        let last = name(&cells[cells.len() - 1]);
        let is_across = cells[0].row == cells[cells.len() - 1].row;
        match self {
            Self::BackwardRange | Self::TwoEnds | Self::FromTo if cells.len() == 1 => first,
            Self::BackwardRange => format!("{last}–{first}"),
            Self::TwoEnds => format!("{first} {last}"),
            Self::FromTo => format!("{first} to {last}"),
            Self::EveryCell => cells.iter().map(name).join(" "),
            Self::StartAndLength => {
                format!("{first} {} {}", if is_across { "h" } else { "v" }, cells.len())
            }
            Self::NameAndStart => {
                let kind = ["submarine", "Destroyer", "Cruiser", "Линкор"][cells.len() - 1];
                format!("{kind}: {first}, {}", if is_across { "horizontal" } else { "down" })
            }
        }
    }
}

/// The ways to call a cell by its letter and its number.
const CELL_FORMS: [fn(String, usize) -> String; 4] = [
    |letter, number| format!("{letter}{number}"),
    |letter, number| format!("{}{number}", letter.to_lowercase()),
    |letter, number| format!("{letter}-{number}"),
    |letter, number| format!("{number}{}", letter.to_lowercase()),
];

fn random_list(fleet: &Fleet, seed: u64) -> String {
    let rng = &mut stream(seed, 2);
    let letters = [Scheme::Latin, Scheme::LatinJ, Scheme::Cyrillic].choose(rng).unwrap();
    let call = CELL_FORMS.choose(rng).unwrap();
    let form = ShipForm::ALL.choose(rng).unwrap();
    let separator = form.separators().choose(rng).unwrap();
    let name = |cell: &Cell| call(letters.label(cell.col), cell.row + 1);
    fleet.ships().iter().map(|ship| form.write(ship.cells(), name)).join(separator)
}

fn random_bytes(text: &str, seed: u64) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"][seed as usize % 3]);
    match (seed / 3 % 4, encoding_rs::WINDOWS_1251.encode(&text)) {
        (0, _) => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        (1, (bytes, _, false)) => bytes.into_owned(),
        (2, _) => format!("\u{feff}{}", text.replace(' ', "\u{a0}")).into_bytes(),
        _ => text.into_bytes(),
    }
}

fn check_fleet_reads_back(seed: u64) {
    let fleet = fleet(seed);
    let wanted = Ok(vec![fleet.marks().glyph_rows()]);
    for text in [random_grid(&fleet, seed), random_list(&fleet, seed)] {
        assert_eq!(grids(&random_bytes(&text, seed)), wanted, "\n{text}");
    }
}

fn check_puzzle_reads_back(clues: &Clues, seed: u64) {
    let puzzle = Puzzle::new(clues.clone());
    // A word of ten letters labels only a side of ten.
    let labels = random_labels(&mut stream(seed, 0)).wishes().on(clues.size()).unwrap_or_default();
    let mut texts =
        vec![puzzle_text(&puzzle, &labels), puzzle.to_json(), to_code(clues).to_lowercase()];
    texts.extend(to_link(clues).ok());
    for text in texts {
        let twice =
            puzzles(&format!("{text}\n{text}")).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(twice.len(), 2, "\n{text}");
        for back in twice {
            assert_eq!(back.clues.list(), clues.list(), "\n{text}");
            assert!(back.rules().places_like(&clues.rules), "\n{text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(1500) })]

    #[test]
    fn a_fleet_reads_back_from_any_notation(seed: u64) {
        check_fleet_reads_back(seed);
    }

    #[test]
    fn puzzles_read_back_from_every_format(clues in any_clues(), seed: u64) {
        check_puzzle_reads_back(&clues, seed);
    }
}

#[test]
fn boards_at_the_edges_read_back() {
    for (width, height, lengths) in [
        (1, 1, &[1][..]),
        (1, 50, &[3, 1]),
        (50, 1, &[3, 1]),
        (2, 2, &[2]),
        (3, 3, &[2, 1]),
        (30, 12, &[20, 4]),
    ] {
        let rules = rules("classic", width, height, lengths);
        let made = entries(&rules, 1).remove(0);
        let text = puzzle_text(&made.puzzle, &made.labels);
        assert_eq!(
            puzzles(&text).map(|back| back[0].clues.list()),
            Ok(made.puzzle.clues.list()),
            "\n{text}"
        );
        let text = fleet_text(&made.solution, &rules, &made.labels);
        assert_eq!(
            grids(format!("{text}\n{text}").as_bytes()),
            Ok(vec![made.solution.marks().glyph_rows(); 2]),
            "\n{text}"
        );
    }
}

#[test]
fn tallies_may_stand_on_any_side() {
    let wanted =
        puzzles("<.... 3\n..... 1\n..... 1\n....o 1\n..... 1\n311?1").unwrap()[0].clues.list();
    for text in [
        "  3 1 1 ? 1\n3 l . . . .\n1 . . . . .\n1 . . . . .\n1 . . . . c\n1 . . . . .",
        ",3,1,1,,1\n3,<,,,,\n1,,,,,\n1,,,,,\n1,,,,,o\n1,,,,,",
        "```\n<.... 3\n..... 1\n\n..... 1\n....o 1\n..... 1\n311?1\n```",
        "Puzzle of the day\n\n;A;B;C;D;E;\n1;<;;;;;3\n2;;;;;;1\n3;;;;;;1\n4;;;;;S;1\n5;;;;;;1\n;3;1;1;?;1;",
        "3 1 1 ? 1\n< - - - - 3\n- - - - - 1\n- - - - - 1\n- - - - o 1\n- - - - - 1",
        "fleet: 3,2,1,1\n\n3 | ◀ . . . .\n1 | . . . . .\n1 | . . . . .\n1 | . . . . ●\n1 | . . . . .\n--+----------\n  | 3 1 1 ? 1",
        "< . . . . 3\n\n. . . . . 1\n\n. . . . . 1\n\n. . . . o 1\n\n. . . . . 1\n\n3 1 1 ? 1\n",
    ] {
        assert_eq!(
            puzzles(text).map(|back| back.iter().map(|back| back.clues.list()).collect_vec()),
            Ok(vec![wanted.clone()]),
            "\n{text}"
        );
    }
}

#[test]
fn a_played_sheet_counts_hits_as_ships_and_misses_as_water() {
    let fleet = fleet(1);
    for (ship, hit, miss, water) in [
        ('#', 'x', 'o', '.'),
        ('S', 'X', '*', '~'),
        ('■', 'X', 'T', 'O'),
        ('#', 'X', '•', ' '),
        ('S', 'H', 'M', '.'),
    ] {
        let marks = fleet.marks();
        let glyph = |cell: Cell| {
            let is_shot = (cell.row * 3 + cell.col).is_multiple_of(4);
            let (unshot, shot) = if marks[cell].is_ship() { (ship, hit) } else { (water, miss) };
            String::from(if is_shot { shot } else { unshot })
        };
        let text = grid_text(fleet.size(), &Labels::default(), None, 1, glyph);
        assert_eq!(grids(text.as_bytes()), Ok(vec![marks.glyph_rows()]), "\n{text}");
    }
}

#[test]
fn doubt_is_an_error_that_points_at_the_place_and_has_a_remedy() {
    let text = fleet_text(&fleet(1), Rules::classic(), &Labels::default());
    let error = drawings(text.replacen(" .", " ?", 1).as_bytes()).unwrap_err();
    assert!(error.remedies().contains(&Remedy::WaterMark("?".to_owned())), "{error}");
    assert!(
        error.place().is_some_and(|place| place.line == 3 && place.column.is_some()),
        "{error}"
    );
    let wide =
        Reader { choice: Choice::exactly(&rules("classic", 12, 12, &[2])), ..Reader::default() };
    let item = Items::new(&b"J1-J2"[..], wide.drawings().unwrap()).next().unwrap().unwrap();
    let error = wide.drawing(&item).unwrap_err();
    assert_eq!(error.remedies(), [Remedy::ColLabels("latin-j".to_owned())]);
    assert!(drawings(b"Dear parents,\nthe trip is on Friday.\n").is_err());
}

#[test]
fn a_slip_in_a_list_is_an_error_and_a_signature_is_no_ship() {
    let list = "B1-E1 K1-K3 A8-A10 C4-C5 F6-G6 H10-I10 A4 G3 K8 D9";
    for slip in [
        format!("{list} F 8"),
        format!("{list} FlO"),
        list.replace("H10", "H1O"),
        list.replace("B1-E1", "B-E1"),
        format!("{list}\nShots: E5 F8"),
    ] {
        assert!(grids(slip.as_bytes()).is_err(), "{slip}");
    }
    let wanted = grids(list.as_bytes()).unwrap();
    let grid = wanted[0].iter().map(|row| row.chars().join(" ")).join("\n");
    for same in [
        format!("Class 5B\n{list}\nby Tom, 4B"),
        format!("# my fleet\n{grid}\n# = ship, ~ = water"),
        grid.replace('#', "O").replace('~', "x"),
        format!("BATTLESHIP\n{}", wanted[0].join("\n").replace('~', ".").replace("...", "…")),
    ] {
        assert_eq!(grids(same.as_bytes()).as_ref(), Ok(&wanted), "\n{same}");
    }
}

#[test]
fn any_one_wrong_character_of_a_code_is_caught() {
    for made in entries(Rules::classic(), 20) {
        let code = to_code(&made.puzzle.clues);
        assert!(code.len() <= 38, "{code}");
        for (index, wrong) in itertools::iproduct!(0..code.len(), ['2', 'K', 'Z'])
            .filter(|&(index, wrong)| !code[index..].starts_with(['-', wrong]))
        {
            assert!(
                puzzles(&format!("{}{wrong}{}", &code[..index], &code[index + 1..])).is_err(),
                "{code} {index}"
            );
        }
    }
}

#[test]
fn a_link_refuses_what_it_cannot_hold() {
    assert!(to_link(&entries(&Rules::named("bent").unwrap(), 1)[0].puzzle.clues).is_err());
    let link = "https://puzz.link/p?battleship/6/6/g12h2g30g3gk0r3w//c";
    assert_eq!(to_link(&puzzles(link).unwrap()[0].clues).as_deref(), Ok(link));
}
