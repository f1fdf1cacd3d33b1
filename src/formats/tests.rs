//! Random fleets and puzzles written in random notations, and read back.

use itertools::Itertools;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::board::{Axis, Cell, Fleet, Labels, Scheme};
use crate::error::Result;
use crate::fleet::{Placing, Sampler, stream};
use crate::limits::Deadline;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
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

fn random_labels(rng: &mut rand_chacha::ChaCha8Rng) -> Labels {
    let letters = [
        Scheme::Latin,
        Scheme::LatinJ,
        Scheme::Cyrillic,
        Scheme::NumbersFromZero,
        Scheme::Numbers,
        "РЕСПУБЛИКА".parse().unwrap(),
    ]
    .choose(rng)
    .unwrap()
    .clone();
    let numbers =
        if letters == Scheme::NumbersFromZero { letters.clone() } else { Scheme::Numbers };
    if rng.random_ratio(1, 4) {
        Labels { cols: numbers, rows: letters }
    } else {
        Labels { cols: letters, rows: numbers }
    }
}

fn random_grid(fleet: &Fleet, seed: u64) -> String {
    let rng = &mut stream(seed, 1);
    let marks = [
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
    let (ship, water) = *marks.choose(rng).unwrap();
    let separator = *["", " ", "  ", ",", ";", "\t", "|", " | "].choose(rng).unwrap();
    let (labels, wide) = (random_labels(rng), !ship.is_ascii() && ship.len() > 2 && ship != "■");
    let labelled = water == " " || rng.random_bool(0.6);
    let separator = if labelled && separator.is_empty() && (labels.cols == Scheme::Numbers || wide)
    {
        " "
    } else {
        separator
    };
    let line = |label: &str, cells: Vec<String>| match (labelled, separator.trim_matches(' ')) {
        (false, _) => cells.join(separator),
        (true, "") => format!("{label:>2} {}", cells.join(separator)),
        (true, _) => format!("{label:>2}{separator}{}", cells.join(separator)),
    };
    let (marks, title) = (
        fleet.marks(),
        ["", "", "My fleet\n", "Морской бой, 5 класс\n\n", "Anna, class 5B\n"].choose(rng).unwrap(),
    );
    let header = labelled.then(|| line("", labels.all(Axis::Col, fleet.size())));
    let rows = marks.rows().enumerate().map(|(index, row)| {
        line(
            &labels.rows.label(index),
            row.iter().map(|mark| if mark.is_ship() { ship } else { water }.to_owned()).collect(),
        )
    });
    let trim = rng.random_bool(0.5);
    title.to_string()
        + &header
            .into_iter()
            .chain(rows)
            .map(|line| if trim { line.trim_end_matches(' ').to_owned() } else { line })
            .join("\n")
}

fn random_list(fleet: &Fleet, seed: u64) -> String {
    let rng = &mut stream(seed, 2);
    let (letters, calling, form) = (
        [Scheme::Latin, Scheme::LatinJ, Scheme::Cyrillic].choose(rng).unwrap(),
        rng.random_range(0..4),
        rng.random_range(0..6),
    );
    let name = |cell: &Cell| match (letters.label(cell.col), cell.row + 1) {
        (letter, number) if calling == 0 => format!("{letter}{number}"),
        (letter, number) if calling == 1 => format!("{}{number}", letter.to_lowercase()),
        (letter, number) if calling == 2 => format!("{letter}-{number}"),
        (letter, number) => format!("{number}{}", letter.to_lowercase()),
    };
    let between = if [1, 2, 4].contains(&form) {
        ["\n", "; "].choose(rng)
    } else {
        ["\n", "; ", ", ", "\n- "].choose(rng)
    }
    .unwrap();
    let ship = |cells: &[Cell]| {
        let (first, last) = (name(&cells[0]), name(&cells[cells.len() - 1]));
        let way = if cells[0].row == cells[cells.len() - 1].row {
            ["h", "horizontal"]
        } else {
            ["v", "down"]
        };
        match form {
            0 | 1 | 5 if cells.len() == 1 => first,
            0 => format!("{last}–{first}"),
            1 => format!("{first} {last}"),
            2 => cells.iter().map(name).join(" "),
            3 => format!("{first} {} {}", way[0], cells.len()),
            4 => format!(
                "{}: {first}, {}",
                ["submarine", "Destroyer", "Cruiser", "Линкор"][cells.len() - 1],
                way[1]
            ),
            _ => format!("{first} to {last}"),
        }
    };
    fleet.ships().iter().map(|each| ship(each.cells())).join(between)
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

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(1500) })]

    #[test]
    fn a_fleet_reads_back_from_any_notation(seed: u64) {
        let fleet = fleet(seed);
        for text in [random_grid(&fleet, seed), random_list(&fleet, seed)] {
            prop_assert_eq!(grids(&random_bytes(&text, seed)), Ok(vec![fleet.marks().glyph_rows()]), "\n{}", text);
        }
    }

    #[test]
    fn puzzles_read_back_from_every_format(clues in any_clues(), seed: u64) {
        let (puzzle, labels) = (Puzzle::new(clues.clone()), Some(random_labels(&mut stream(seed, 0))).filter(|labels| labels.wishes().on(clues.size()).is_ok()));
        let texts = [puzzle_text(&puzzle, &labels.unwrap_or_default()), puzzle.to_json(), to_code(&clues).to_lowercase()];
        for text in texts.into_iter().chain(to_link(&clues).ok()) {
            let back = puzzles(&format!("{text}\n{text}")).map(|back| back.iter().map(|back| (back.clues.list(), back.rules().places_like(&clues.rules))).collect());
            prop_assert_eq!(back, Ok(vec![(clues.list(), true); 2]), "\n{}", text);
        }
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
        let entry = entries(&rules, 1).remove(0);
        let text = puzzle_text(&entry.puzzle, &entry.labels);
        assert_eq!(
            puzzles(&text).map(|back| back[0].clues.list()),
            Ok(entry.puzzle.clues.list()),
            "\n{text}"
        );
        let text = fleet_text(&entry.solution, &rules, &entry.labels);
        assert_eq!(
            grids(format!("{text}\n{text}").as_bytes()),
            Ok(vec![entry.solution.marks().glyph_rows(); 2]),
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
            [[water, miss], [ship, hit]][usize::from(marks[cell].is_ship())]
                [usize::from((cell.row * 3 + cell.col).is_multiple_of(4))]
            .to_string()
        };
        let text = grid_text(fleet.size(), &Labels::default(), None, 1, glyph);
        assert_eq!(grids(text.as_bytes()), Ok(vec![marks.glyph_rows()]), "\n{text}");
    }
}

#[test]
fn doubt_is_an_error_that_points_at_the_place_and_names_the_option() {
    let text = fleet_text(&fleet(1), Rules::classic(), &Labels::default());
    let error = drawings(text.replacen(" .", " ?", 1).as_bytes()).unwrap_err();
    assert!(
        error.to_string().contains("--water-marks")
            && error.place().is_some_and(|place| place.line == 3 && place.column.is_some()),
        "{error}"
    );
    let wide = Reader {
        choice: crate::rules::Choice::exactly(&rules("classic", 12, 12, &[2])),
        ..Reader::default()
    };
    let error = wide
        .drawing(&Items::new(&b"J1-J2"[..], wide.drawings().unwrap()).only().unwrap())
        .unwrap_err();
    assert!(error.to_string().contains("latin-j"), "{error}");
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
    for entry in entries(Rules::classic(), 20) {
        let code = to_code(&entry.puzzle.clues);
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

#[test]
fn rosters_come_in_many_shapes() {
    let names = |text: &str| {
        read_roster(text.as_bytes()).map(|pupils| {
            pupils.into_iter().map(|pupil| format!("{} {:?}", pupil.name, pupil.level)).join("; ")
        })
    };
    assert_eq!(names("Ann Lee\n\nBo Wu\n").unwrap(), "Ann Lee None; Bo Wu None");
    assert_eq!(
        names("No.;Surname;First name;Level\n1;Lee;Ann;hard\n2;Wu;Bo;\n").unwrap(),
        "Ann Lee Some(Hard); Bo Wu None"
    );
    assert_eq!(
        names("Ann,Lee,ľahká\nBo,Wu,expert\n").unwrap(),
        "Ann Lee Some(Easy); Bo Wu Some(Expert)"
    );
    assert_eq!(names("Name,Email\n\"Lee, Ann\",a@b.c\n").unwrap(), "Lee, Ann None");
    for text in [
        "Ann, Bo, Cy\n",
        "Pupils of 4B\n1. Ann\n2. Bo\n3. Cy\n",
        "No,Name of Student,Sex\n1,Ann,F\n2,Bo,M\n3,Cy,M\n",
    ] {
        assert_eq!(names(text).unwrap(), "Ann None; Bo None; Cy None");
    }
    assert!(
        names("Name,Level\nAnn,tricky\n").unwrap_err().to_string().starts_with("line 2, column 5")
    );
}
