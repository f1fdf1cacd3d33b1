//! Digital, Minesweeper and Retrograde puzzles in each of their forms.

use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::layouts::clues_in;
use super::random_labels;
use crate::board::{Grid, Labelling, Labels, Mark, PerAxis, Size};
use crate::fleet::stream;
use crate::formats::{
    Items, OwnMarks, PackPlace, Reader, Tag, TagContent, Wanted, puzzle_text, to_boats_id, to_code,
    to_link,
};
use crate::puzzle::Puzzle;
use crate::rules::{Backdrop, Clues, PIECES, Variant};
use crate::testing::{rules, seeded};

/// None is square, so a swap of axes shows.
pub const DIGITAL: &str =
    "variant: digital\nfleet: 2 1 1\n  A B C D E\n1 3 1 4 1 5 4\n2 9 2 6 5 3 ?
3 5 8 9 7 9 9\n4 3 2 3 8 4 3\n  6 1 0 ? 9\n";
pub const MINESWEEPER: &str = "variant: minesweeper\nfleet: 2 1 1\n  A B C D E\n1 . . 1 . .\n2 2 . . 1 .\n3 . 1 0 . .\n4 . . ~ . 1\n";
pub const RETROGRADE: &str = "variant: retrograde\nfleet: 2 1 1\n  A B C D E\n1 < > ^ + v\n2 v + > < ^\n3 + ^ v > o\n4 o < + . >\n";

pub fn only(text: &str) -> Clues {
    let read = clues_in(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    read.into_iter().exactly_one().unwrap_or_else(|_| panic!("several boards in\n{text}"))
}

/// Any clues at all, whether or not a fleet meets them.
fn random_clues(size: Size, seed: u64) -> Clues {
    let rng = &mut stream(seed, 3);
    let greatest = rng.random_range(1..=8);
    let share = rng.random_range(0.0..0.6);
    let backdrop = match seed % 3 {
        0 => Backdrop::Digits(Grid::from_fn(size, |_| rng.random_range(0..=greatest + 1))),
        1 => Backdrop::Numbers(Grid::from_fn(size, |_| {
            rng.random_bool(share).then(|| rng.random_range(0..=greatest))
        })),
        _ => Backdrop::Pieces(Grid::from_fn(size, |_| {
            if share < 0.1 && rng.random_bool(0.2) {
                Mark::Unknown
            } else {
                *PIECES.choose(rng).unwrap()
            }
        })),
    };
    let has_sums = backdrop.variant().has_tallies();
    let greatest_sum = *[3, 9, 9 * size.width()].choose(rng).unwrap();
    let mut sum =
        || (has_sums && !rng.random_bool(share)).then(|| rng.random_range(0..=greatest_sum));
    let tallies = PerAxis {
        rows: (0..size.height()).map(|_| sum()).collect(),
        cols: (0..size.width()).map(|_| sum()).collect(),
    };
    let marks = [Mark::Water, Mark::Water, Mark::Ship, Mark::Single, Mark::Top, Mark::Middle];
    let givens = Grid::from_fn(size, |_| {
        if rng.random_bool(0.03) { *marks.choose(rng).unwrap() } else { Mark::Unknown }
    });
    let rules = rules("classic", size.width(), size.height(), &[2, 1, 1]);
    Clues::of_variant(Arc::new(rules), tallies, givens, backdrop).unwrap()
}

fn tag_of(clues: &Clues) -> Tag {
    Tag {
        content: TagContent::Puzzle(clues.clone()),
        labels: Labelling::default(),
        far_marks: Tag::NEAR_MARKS,
        origin: [1.0, 2.0],
        pitch: 10.0,
        number: 3,
        pack: None,
        name_line: [0.0; 4],
        next: [0.0; 2],
    }
}

fn check_reads_back(clues: &Clues, labels: &Labels) {
    let puzzle = Puzzle::new(clues.clone());
    let typed = puzzle_text(&puzzle, labels);
    for text in
        [typed.replace('\n', "\r\n"), typed, puzzle.to_json(), to_code(clues).to_lowercase()]
    {
        for gap in ["\n", "\n\n"] {
            let twice = format!("{}{gap}{text}", text.trim_end());
            let back = clues_in(&twice).unwrap_or_else(|error| panic!("{error}\n{twice}"));
            assert_eq!(back.len(), 2, "\n{twice}");
            for back in back {
                assert!(
                    back.list() == clues.list() && back.backdrop() == clues.backdrop(),
                    "\n{twice}"
                );
            }
        }
    }
    let tag = tag_of(clues);
    assert_eq!(Tag::parse(&tag.text()).unwrap().unwrap().content, tag.content);
    if let Ok(link) = to_link(clues) {
        assert_eq!(to_link(&only(&link)), Ok(link));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(900) })]

    #[test]
    fn a_variant_reads_back_from_every_form(width in 1..13_usize, height in 1..13_usize, seed: u64) {
        let size = Size::new(width, height).unwrap();
        // A word of ten letters labels only a side of ten.
        let labels = random_labels(&mut stream(seed, 0)).wishes().on(size).unwrap_or_default();
        check_reads_back(&random_clues(size, seed), &labels);
    }

    #[test]
    fn a_variant_with_no_line_for_it_is_never_a_classic_puzzle(side in 4..11_usize, seed: u64) {
        let clues = random_clues(Size::new(side, side).unwrap(), seed);
        let text = puzzle_text(&Puzzle::new(clues), &Labels::default());
        let (_, rest) = text.split_once('\n').unwrap();
        prop_assert!(clues_in(rest).is_err(), "\n{}", rest);
    }
}

#[test]
fn the_biggest_boards_read_back() {
    for seed in 0..3 {
        let mut clues = random_clues(Size::new(50, 50).unwrap(), seed);
        check_reads_back(&clues, &Labels::default());
        for cell in clues.size().cells().step_by(2) {
            if clues.givens[cell] == Mark::Unknown {
                clues.givens[cell] = Mark::Left;
            }
        }
        assert_eq!(only(&to_code(&clues)), clues);
    }
}

#[test]
fn a_variant_has_versions_of_its_own() {
    let clues = only(DIGITAL);
    assert!(to_code(&clues).starts_with('C'));
    assert!(tag_of(&clues).text().starts_with("SB3"));
    assert_eq!(only(&to_code(&clues).replace('-', "")), clues);
}

#[test]
fn a_fleet_of_shapes_may_be_called_a_variant_or_a_fleet() {
    let grid = format!("{}4 4 4 4 4 0 0 0 0 0\n", ". . . . . . . . . . 2\n".repeat(10));
    for key in ["variant", "Fleet"] {
        assert_eq!(only(&format!("{key}: Tetrominoes\n{grid}")).rules.name, "tetrominoes");
    }
}

#[test]
fn frozen_tags_open() {
    let tags = include_str!("../../../tests/frozen/variant-tags.txt").lines();
    let codes = include_str!("../../../tests/frozen/variant-codes.txt").lines();
    for (tag, code) in tags.zip_eq(codes) {
        assert_eq!(Tag::parse(tag).unwrap().unwrap().content, TagContent::Puzzle(only(code)));
    }
}

#[test]
fn frozen_tags_of_packs_open() {
    let tags = include_str!("../../../tests/frozen/pack-tags.txt").lines();
    let classic = include_str!("../../../tests/frozen/codes.txt").lines().take(1);
    let variant = include_str!("../../../tests/frozen/variant-codes.txt").lines().take(1);
    for (text, code) in tags.zip_eq(classic.chain(variant)) {
        let pack = Some(PackPlace { place: 2, size: 5 });
        let made = Tag { pack, ..tag_of(&only(code)) };
        for text in [text, &made.text()] {
            let tag = Tag::parse(text).unwrap().unwrap();
            assert_eq!((tag.number, tag.pack, &tag.content), (3, pack, &made.content));
        }
    }
}

#[test]
fn a_variant_may_be_typed_in_many_ways() {
    let digital = [
        "3 1 4 1 5 4\n9 2 6 5 3 ?\n5 8 9 7 9 9\n3 2 3 8 4 3\n6 1 0 ? 9",
        "  6 1 0 - 9\n4 3 1 4 1 5\n- 9 2 6 5 3\n9 5 8 9 7 9\n3 3 2 3 8 4",
        "31415 4\n92653 ?\n58979 9\n32384 3\n6 1 0 ? 9",
        "3,1,4,1,5,4\n9,2,6,5,3,\n5,8,9,7,9,9\n3,2,3,8,4,3\n6,1,0,,9,",
        "\tA\tB\tC\tD\tE\n1\t3\t1\t4\t1\t5\t4\n2\t9\t2\t6\t5\t3\t?\n\n3\t5\t8\t9\t7\t9\t9\n4\t3\t2\t3\t8\t4\t3\nSum\t6\t1\t0\t?\t9",
        "Puzzle 12\nrows: 4 ? 9 3\ncolumns: 6 1 0 ? 9\n31415\n92653\n58979\n32384",
        "3 1 4 1 5 | 4\n9 2 6 5 3 | ?\n5 8 9 7 9 | 9\n3 2 3 8 4 | 3\n----------+--\n6 1 0 ? 9 |",
    ];
    let minesweeper = [
        "..1..\n2..1.\n.10..\n..~.1",
        "- - 1 - -\n2 - - 1 -\n- 1 0 - -\n- - w - 1",
        ";A;B;C;D;E\n1;;;1;;\n2;2;;;1;\n3;;1;0;;\n4;;;~;;1",
        "  A B C D E\n1     1\n2 2     1\n3   1 0\n4     ~   1",
        ". . 1 . . ?\n2 . . 1 . ?\n. 1 0 . . ?\n. . ~ . 1 ?\n? ? ? ? ?",
    ];
    let retrograde = [
        "<>^+v\nv+><^\n+^v>o\no<+.>",
        "◀ ▶ ▲ □ ▼\n▼ □ ▶ ◀ ▲\n□ ▲ ▼ ▶ ●\n● ◀ □ . ▶",
        "w e n m s\ns m e w n\nm n s e o\no w m - e",
        "l,r,t,m,b\nb,m,r,l,t\nm,t,b,r,c\nc,l,m,.,r",
    ];
    for (wanted, grids) in
        [(DIGITAL, &digital[..]), (MINESWEEPER, &minesweeper), (RETROGRADE, &retrograde)]
    {
        let wanted = only(wanted);
        for grid in grids {
            let text = format!("Variant: {} Battleships\nfleet: 2 1 1\n{grid}", wanted.variant());
            assert_eq!(only(&text), wanted, "\n{text}");
        }
    }
}

#[test]
fn the_fleet_may_follow_the_sums_or_the_grid() {
    let digits = "31415\n92653\n58979\n32384\n";
    let fleet = "fleet: 2 1 1\n";
    let opening = "variant: digital\nrows: 4 ? 9 3\ncolumns: 6 1 0 ? 9\n";
    for text in [[opening, fleet, digits].concat(), [opening, digits, fleet].concat()] {
        assert_eq!(clues_in(&text.repeat(2)), Ok(vec![only(DIGITAL); 2]), "\n{text}");
    }
}

#[test]
fn a_users_glyphs_are_pieces_and_never_labels() {
    let text = "variant: retrograde\nfleet: 2 1 1\ng h j k q\nq k h g j\nk j q h f\nf g k . h";
    let marks = OwnMarks { glyphs: ".~fghjqk".parse().ok(), ..OwnMarks::default() };
    let item = Items::new(text.as_bytes(), Wanted::Puzzles).next().unwrap().unwrap();
    let puzzle = Reader { marks, ..Reader::default() }.puzzle(&item).unwrap();
    assert_eq!(puzzle.clues, only(RETROGRADE));
}

#[test]
fn kinds_of_puzzle_may_be_mixed_in_a_batch() {
    let classic = "fleet: 3 2 1 1\n<.... 3\n..... 1\n..... 1\n....o 1\n..... 1\n311?1\n";
    for texts in [classic, DIGITAL, MINESWEEPER, RETROGRADE].into_iter().permutations(3) {
        let wanted = texts.iter().map(|text| only(text)).collect_vec();
        for gap in ["", "\n", "\nNext one\n\n"] {
            assert_eq!(clues_in(&texts.join(gap)).as_ref(), Ok(&wanted), "\n{}", texts.join(gap));
        }
    }
}

#[test]
fn a_slip_is_an_error_at_its_line() {
    let given = |line: &str| format!("givens: {line}\nfleet");
    for (text, right, wrong, line, cause) in [
        (DIGITAL, "variant: digital", "", 4, "`variant: digital`"),
        (MINESWEEPER, "minesweeper", "minesweper", 4, "`variant: minesweeper`"),
        (RETROGRADE, "retrograde", "classic", 4, "`variant: retrograde`"),
        (DIGITAL, "5 8 9", "5 x 9", 6, "one digit from 0 to 9"),
        (DIGITAL, "5 8 9", "5 18 9", 6, "one digit from 0 to 9"),
        (DIGITAL, "5 8 9", "5 9", 6, "shorter than another"),
        (DIGITAL, "  6 1 0 ? 9\n", "", 4, "needs a sum"),
        (MINESWEEPER, ". 1 0", ". 9 0", 6, "from 0 to 8"),
        (MINESWEEPER, ". 1 0", ". 1", 6, "has 4 cells"),
        (RETROGRADE, "+ ^ v", "+ # v", 6, "not a piece"),
        (DIGITAL, "fleet", &given("B2"), 2, "then its mark"),
        (DIGITAL, "fleet", &given("F2 ~"), 2, "not on the board"),
        (DIGITAL, "fleet", &given("B2 ~, B2 o"), 2, "already been given"),
        (RETROGRADE, "fleet", "rows: 1 1 1 1\nfleet", 5, "has no tallies"),
    ] {
        let text = text.replace(right, wrong);
        let error = clues_in(&text).expect_err(&text);
        assert!(error.to_string().contains(cause), "{error}\n{text}");
        assert_eq!(error.place().map(|place| place.line), Some(line), "{error}\n{text}");
    }
}

#[test]
fn json_may_leave_out_what_is_plain() {
    let digits =
        r#""rows":[4,null,9,3],"cols":[6,1,0,null,9],"digits":["31415","92653","58979","32384"]"#;
    let numbers = r#""grid":["..1..","2..1.",".10..","..~.1"]"#;
    let pieces = r#""pieces":["<>^+v","v+><^","+^v>o","o<+.>"]"#;
    let object = |keys: &[&str]| format!(r#"{{"fleet":[2,1,1],{}}}"#, keys.join(","));
    for (keys, text) in [(digits, DIGITAL), (numbers, MINESWEEPER), (pieces, RETROGRADE)] {
        assert_eq!(only(&object(&[keys])), only(text));
        assert_eq!(only(&object(&[keys, r#""variant":"week 3""#])), only(text));
    }
    let tallies = r#""rows":[2,0,1,1],"cols":[2,1,0,0,1]"#;
    for other in [r#""variant":"my own label""#, r#""variant":7"#, r#""digits":2"#, pieces] {
        assert_eq!(only(&object(&[tallies, other])).variant(), Variant::Classic);
    }
    for (keys, cause) in [
        (&[tallies, r#""variant":"digital""#][..], "needs `digits`"),
        (&[digits, pieces], "`pieces` belongs to a retrograde"),
        (&[numbers, tallies, r#""variant":"minesweeper""#], "has no tallies"),
        (&[&digits.replace("926", "9x6")], "one digit from 0 to 9"),
        (&[&digits.replace("926", "96")], "has 4 cells"),
    ] {
        let error = clues_in(&object(keys)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn other_programs_variants_are_read() {
    let janko = "4 5 2 1\n6 1 0 - 9\n4 - 9 3\n3 1 4 1 5\n9 2 6 5 3\n5 8 9 7 9\n3 2 3 8 4\n";
    assert_eq!(clues_in(&janko.repeat(2)), Ok(vec![only(DIGITAL); 2]));
    let link = "https://puzz.link/p?retroships/5/4/341522543151246635g4/3/21o/11g/11g";
    let file =
        "pzprv3\nretroships\n4\n5\n3\n21o\n11g\n11g\n3 4 1 5 2\n2 5 4 3 1\n5 1 2 4 6\n6 3 5 . 4
# # . . .\n. . . . .\n. . . . .\n. . . . .\n0 0 0\n";
    let wanted = only(RETROGRADE);
    assert_eq!(to_link(&wanted).as_deref(), Ok(link));
    assert_eq!([only(link), only(file)], [wanted.clone(), wanted]);
    assert_eq!(only(&link.replace("g4", "04")).given_cells().count(), 1);
    assert_eq!(only("puzz.link/p?retroships/6/6///c").variant(), Variant::Retrograde);
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    let with_ship = RETROGRADE.replace("fleet", "givens: A1 <\nfleet");
    for text in [DIGITAL, MINESWEEPER, &with_ship] {
        assert!(to_link(&only(text)).is_err() && to_boats_id(&only(text)).is_err(), "{text}");
    }
}

#[test]
fn fleets_of_shapes_are_known_by_name_in_every_form() {
    for (letter, name, end) in [("t", "tetrominoes", "/32pg"), ("p", "pentominoes", "//p")] {
        let clues = only(&format!("https://puzz.link/p?battleship/11/11/1//{letter}"));
        let link = to_link(&clues).unwrap();
        assert!(link.ends_with(end), "{link}");
        let puzzle = Puzzle::new(clues);
        for text in
            [link, puzzle.code(), puzzle.to_json(), puzzle_text(&puzzle, &Labels::default())]
        {
            let rules = only(&text).rules;
            assert_eq!(rules.name(), name);
            assert_eq!(rules.with_size(Size::new(14, 9).unwrap()).unwrap().kinds, rules.kinds);
        }
    }
}
