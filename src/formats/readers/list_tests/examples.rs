//! Lists as people write them, and lists that must be refused.

use itertools::Itertools;

use super::{read, read_under, ships};
use crate::board::{Labelling, Scheme};
use crate::error::Remedy;
use crate::formats::list::{count_ships, holds_fleet, is_list};
use crate::formats::text::{TextLine, all_lines};
use crate::rules::Rules;
use crate::testing::rules;

const MINI: &str = "A1-C1 A3-A4 D5 E2";

fn mini(text: &str) -> crate::error::Result<super::Drawn> {
    read_under(&Rules::named("mini").unwrap(), text)
}

fn lines(text: &str) -> Vec<TextLine> {
    all_lines(text.as_bytes()).unwrap()
}

/// Each text that does not read as the ships of `MINI`, with what came of it.
fn not_read_as_mini(texts: &[&str]) -> Vec<String> {
    let outcome = |text: &&str| match mini(text) {
        Ok(drawn) if ships(&drawn) == MINI => None,
        Ok(drawn) => Some(format!("{text:?}: {}", ships(&drawn))),
        Err(error) => Some(format!("{text:?}: {error}")),
    };
    texts.iter().filter_map(outcome).collect()
}

#[test]
fn submarines_whose_numbers_count_up_are_not_the_labelled_rows_of_a_grid() {
    let list = "2f 3f 4f 5f\n5h 5i 5k\n7k 8k 9k\n3b 4b\n7b 7c\n10c 10d\n1a\n3h\n5d\n7e";
    assert!(is_list(&lines(list)));
    assert!(!is_list(&lines("1 x\n3 x\n5 x\n7 x")));
}

#[test]
fn ships_come_in_many_notations() {
    let wrong = not_read_as_mini(&[
        "A1:C1, A3-4, E2 and D5.",
        "A1..C1 / A3->A4 / E2 / D5",
        "A1 → C1\nA3 → A4\nE2\nD5",
        "A1+B1+C1 A3+A4 E2 D5",
        "A1 C1, A3 A4, E2, D5",
        "A1,C1 A3,A4 E2 D5",
        "A1;C1\nA3;A4\nE2\nD5",
        "A1C1\nA3A4\nE2\nD5",
        "A1/C1 A3/A4 E2 D5",
        "Cruiser 1: A1-C1\nDestroyer 2: A3-A4\nSub 3: E2\nSub 4: D5",
        "[[\"A1\", \"B1\", \"C1\"], [\"A3\", \"A4\"], [\"E2\"], [\"D5\"]]",
        "[('A', 1), ('B', 1), ('C', 1)]\n[('A', 3), ('A', 4)]\n[('E', 2)]\n[('D', 5)]",
        "3 a1 h 2 a3 v 1 e2 h 1 d5 h",
        "A1 → 3, A3 ↓ 2, E2, D5",
        "A1H3\nA3V2\nE2H1\nD5H1",
        "3a1h\n2a3v\n1e2h\n1d5h",
        "A 1 H 3\nA 3 V 2\nE 2\nD 5",
        "A,1,H,3\nA,3,V,2\nE,2,H,1\nD,5,H,1",
        "A1-C1 - 3\nA3-A4 - 2\nE2 - 1\nD5 - 1",
        "1. A1-C1 2. A3-A4 3. E2 4. D5",
        "a) A1-C1\nb) A3-A4\nc) E2\nd) D5",
        "(1) A1-C1\n(2) A3-A4\n(3) E2\n(4) D5",
        "1st ship: A1-C1\n2nd ship: A3-A4\n3rd ship: E2\n4th ship: D5",
        "No. 1 A1-C1\nNo. 2 A3-A4\nNo. 3 E2\nNo. 4 D5",
        "1,A1,C1\n2,A3,A4\n3,E2,E2\n4,D5,D5",
        "1,3,A1,h\n2,2,A3,v\n3,1,E2,h\n4,1,D5,h",
        "3: A1-C1\n2: A3-A4\n1: E2, D5",
        "1x3: A1-C1\n1x2: A3-A4\n1x1: E2 D5",
        "1 cruiser: A1-C1\n1 destroyer: A3-A4\n2 submarines: E2 D5",
        "1x Cruiser A1 h\n1x Destroyer A3 v\n2x Submarine E2, D5",
        "Cruiser 1: A1 h\nDestroyer 1: A3 v\nSub 1: E2\nSub 2: D5",
        "Cruiser A1-C1, destroyer A3-A4, submarines E2, D5",
        "Cruisers:\nA1 h\nDestroyers:\nA3 v\nSubmarines:\nE2 D5",
        "Трёхпалубный: A1 по горизонтали\n2-х палубный: с A3 по A4\nОднопалубные: E2 и D5",
        "A cruiser from A1 to C1\nA destroyer starts at A3 and ends at A4\nA sub at E2\nA sub at D5",
        "Titanic A1-C1\nBismarck A3-A4\nNemo E2\nNautilus D5",
        "Ann 5B: A1-C1 A3-A4 E2 D5",
        "Fleet 2: A1-C1 A3-A4 E2 D5",
        "A1-C1 # the big one\n// E5 was too near\nA3-A4 (on the edge)\nE2\nD5",
    ]);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_header_says_what_each_column_is() {
    let wrong = not_read_as_mini(&[
        "ship,start,end\n1,A1,C1\n2,A3,A4\n3,E2,E2\n4,D5,",
        "#;Name;Cells\n7;Titanic;\"A1,B1,C1\"\n3;Bo;\"A3,A4\"\n9;Cy;E2\n1;Di;D5",
        "row,col,length,direction\n1,A,3,H\n3,A,2,V\n2,E,1,H\n5,D,1,",
        "id,column,row,size,orientation\n1,1,1,3.0,across\n2,1,3,2.0,down\n3,5,2,1.0,down\n4,4,5,1.0,down",
        "x1,y1,x2,y2\n1,1,3,1\n1,3,1,4\n5,2,5,2\n4,5,4,5",
        "Ship Col Row Dir\nCruiser A 1 h\nDestroyer A 3 v\nTorpedo boat E 2 h\nSubmarine D 5 h",
        "Fleet of 5B,,,\n,,,\nstart_row,start_col,end_row,end_col\n1,A,1,C\n3,A,4,A\n2,E,2,E\n5,D,5,D\n,,,",
        "Корабль;Начало;Конец;Цвет\n1;A1;C1;синий\n2;A3;A4;белый\n3;E2;E2;белый\n4;D5;D5;белый",
    ]);
    assert!(wrong.is_empty(), "{wrong:#?}");
    let lettered_rows = mini("row,col,length,dir\nA,1,3,h\nC,1,2,v").unwrap();
    assert_eq!(lettered_rows.drawing.marks.glyph_rows()[..3], ["###~~", "~~~~~", "#~~~~"]);
    let from_zero = mini("row,col,length,dir\n0,0,3,h\n2,0,2,v").unwrap_err();
    assert!(from_zero.remedies().contains(&Remedy::ColLabels("numbers-0".to_owned())));
}

#[test]
fn a_title_that_could_be_a_ship_gets_a_note() {
    for (text, noted) in [
        (format!("Ann, 5B, 12.3.2026\n{MINI}"), Some(1)),
        (format!("Battleship, 3A\n{MINI}"), Some(1)),
        (format!("{MINI}\nRoom B2"), Some(2)),
        (format!("Ann, class 5b, room A12\n{MINI}"), Some(1)),
        (format!("{MINI} # E5"), Some(1)),
        (format!("Battleship\n12. 3. 2026\n{MINI}\nGood luck!"), None),
    ] {
        let drawn = mini(&text).unwrap();
        assert_eq!(ships(&drawn), MINI, "{text}");
        assert_eq!(
            drawn.notes.iter().map(|note| note.line()).collect_vec(),
            Vec::from_iter(noted.map(Some)),
            "{text}"
        );
    }
}

#[test]
fn what_has_no_use_or_disagrees_is_an_error_at_its_place() {
    for (text, id, line, column) in [
        ("A1-C1 A3-A4 maybe E2 D5", "error-unknown-in-list", 1, 13),
        ("A1-C1 A3-A4 E2? D5", "error-unknown-in-list", 1, 15),
        ("A1-C1\nnot A3-A4\nE2\nD5", "error-unknown-in-list", 2, 1),
        ("A1-C1\nsomewhere\nE2\nD5", "error-unknown-in-list", 2, 1),
        ("A1-C1 A3-A4 E2 Dl", "error-mistyped-cell", 1, 16),
        ("A1-C1\nA3-\nE2\nD5", "error-range-without-end", 2, 3),
        ("A1-C1 (3)\nA3-A4 (3)\nE2\nD5", "error-length-contradicts", 2, 8),
        ("Cruiser A1-C1\nCruiser A3-A4", "error-length-contradicts", 2, 1),
        ("Cruiser A1\nSubmarine E2", "error-length-contradicts", 1, 1),
        ("Cruiser A1 h 2\nDestroyer A3 v 2", "error-length-contradicts", 1, 14),
        ("A1-C1 down\nA3-A4 down", "error-direction-contradicts", 1, 7),
        ("1 A1 h\n2 A3 v\n3 E2 h\n4 D5 h", "error-direction-without-length", 1, 3),
        ("Cruiser A1 h\nDestroyer: vertical\nSub E2", "error-ship-without-cell", 2, 1),
        ("start,length,dir\nA1,3,1", "error-unfit-field", 2, 6),
        ("col,row,length,dir\nA,,3,h\nA,3,2,v", "error-mistyped-cell", 2, 1),
    ] {
        let error = mini(text).expect_err(text);
        let place = error.place().map(|place| (place.line, place.column));
        assert_eq!((error.cause().id, place), (id, Some((line, Some(column)))), "{text}");
    }
}

#[test]
fn yo_and_short_i_shift_the_letters_after_them() {
    let columns = |text: &str| {
        read(text).unwrap().drawing.marks.ship_cells().iter().map(|cell| cell.col).collect_vec()
    };
    assert_eq!(columns("Ж1 И3 К5"), [6, 8, 9]);
    assert_eq!(columns("Ё1 Ж3 И5"), [6, 7, 9]);
    assert_eq!(columns("Ж1 И3 й5"), [6, 8, 9]);
    let wide = rules("classic", 12, 12, &[1, 1, 1]);
    assert_eq!(read_under(&wide, "Ё1 Й3 К5").unwrap().labels.cols, Scheme::CyrillicYoJ);
    let error = read_under(&wide, "Ё1 Ж3 К5").unwrap_err();
    assert_eq!(error.remedies()[1], Remedy::ColLabels("cyrillic-yo".to_owned()));
}

#[test]
fn one_set_of_names_explains_the_whole_list() {
    let boxed = Rules::named("five-ships").unwrap();
    let lengths = |names: &[&str]| {
        let text = names
            .iter()
            .zip("ACEGI".chars())
            .map(|(name, row)| format!("{name}: {row}1 h"))
            .join("\n");
        let ships = read_under(&boxed, &text).map(|drawn| drawn.drawing.ships.unwrap());
        ships
            .map(|ships| ships.iter().map(|drawn| drawn.ship.len()).collect_vec())
            .map_err(|error| error.cause().id)
    };
    let older = ["Aircraft carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];
    assert_eq!(lengths(&older), Ok(vec![5, 4, 3, 3, 2]));
    assert_eq!(
        lengths(&["Carrier", "Battleship", "Destroyer", "Submarine", "Patrol Boat"]),
        Ok(vec![5, 4, 3, 3, 2])
    );
    assert_eq!(lengths(&["Cruiser", "Patrol boat"]), Ok(vec![3, 2]));
    // The newer names would make this fleet legal, but nothing in it says that it uses them.
    assert_eq!(
        lengths(&["Carrier", "Battleship", "Destroyer", "Destroyer", "Destroyer"]),
        Ok(vec![5, 4, 2, 2, 2])
    );
    assert_eq!(lengths(&["Cruiser", "Destroyer", "Patrol boat"]), Err("error-name-without-length"));
}

#[test]
fn mines_may_have_a_section() {
    let drawn =
        read_under(&Rules::named("mines").unwrap(), "A1-D1\nF1\nMines:\nB4 B5\nD4").unwrap();
    assert_eq!((ships(&drawn).as_str(), drawn.drawing.mines.len()), ("A1-D1 F1", 3));
}

#[test]
fn no_grid_is_a_list() {
    for text in [
        "5B",
        "5B\n1 . # . 1\n2 . . . 0\n3 # . # 2",
        "Room B12\n#..\n...\n#.#",
        " ABCDE\n1K\n2\n3L\n4L",
        "1 S\n2   S\n3 S\n4     S",
        "1X\n2  X\n3X\n4X",
        ",1,2,3\nA,1,,\nB,,,2\nC,,,2",
        "A 0 1 0\nB 0 0 0\nC 1 1 0",
        "A01000\nB00000\nC22001",
        "1wwo1\n2www0\n3lrw2",
        "2 l r w\n0 w w w\n1 w w c",
    ] {
        assert!(!is_list(&lines(text)), "{text}");
    }
}

#[test]
fn ships_are_counted_before_they_are_read() {
    for text in [
        MINI,
        "A1 C1\nA3 A4\nE2\nD5",
        "A-1, B-1, C-1\nA-3, A-4\nE-2 D-5",
        "Ann, 5B\nA1 h 3, A3 v 2, E2, D5",
    ] {
        assert_eq!(count_ships(&lines(text)), 4, "{text}");
    }
    assert!(holds_fleet(MINI, 4) && !holds_fleet(MINI, 10));
}

#[test]
fn a_line_of_a_megabyte_is_refused() {
    for piece in ["A1-A2 ", "A1 ", "A 1 ", "A1+", "(A1 h 2) ", "A1-K99 ", "mine A1 "] {
        assert!(
            read(&piece.repeat(900_000 / piece.len())).map_or(true, |drawn| ships(&drawn) == "A1"),
            "{piece}"
        );
    }
}

#[test]
fn ships_are_read_in_german_and_polish() {
    let wrong = not_read_as_mini(&[
        "Kreuzer A1 waagerecht\nZerstörer auf A3 senkrecht\nU-Boot E2\nU-Boot: D5",
        "Dreier C1 nach links, Zweier A4 nach oben, Einer E2, Einer D5",
        "von A1 bis C1\nvon A3 nach A4\nE2\nD5",
        "krążownik A1 poziomo\nniszczyciel na A3 pionowo\nokręt podwodny E2\nokręt podwodny D5",
        "trójmasztowiec A1 w prawo\ndwumasztowiec A3 w dół\njednomasztowce: E2, D5",
        "od A1 do C1\n2 A4 do góry\nE2\nD5",
    ]);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn german_and_polish_words_leave_english_lists_as_they_are() {
    let wrong = not_read_as_mini(&[
        "C1 w 3\nA3 s 2\nE2\nD5",
        "3 C1 w\n2 A4 u\n1 E2\n1 D5",
        "School room B2\nA1-C1\nA3-A4\nE2\nD5",
    ]);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_title_stays_one_though_its_word_is_german_or_polish() {
    let wrong = not_read_as_mini(&[
        "Statek B2\nA1-C1\nA3-A4\nE2\nD5",
        "Statek B1\nA1-C1\nA3-A4\nE2\nD5",
        "Kreuzer B2\nA1-C1\nA3-A4\nE2\nD5",
        "Stephanie B2\nA1-C1\nA3-A4\nE2\nD5",
        "A1-C1\nA3-A4\nE2\nD5\nPola B2",
        "A1-C1 (links)\nA3-A4\nE2\nD5",
        "Wasser: A1-C1, A3-A4, E2, D5",
    ]);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_lone_german_or_polish_word_is_read_where_the_fleet_needs_it() {
    let wrong = not_read_as_mini(&[
        "Statek E2\nA1-C1\nA3-A4\nD5",
        "A1-C1\nA3-A4\nE2\nU-Boot D5",
        "A1-C1\nA3 senkrecht 2\nE2\nD5",
    ]);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_letters_of_a_language_label_a_board_of_any_size() {
    let cols = Some("ΑΒΓΔΕΖΗΘΙΚΛΜ".parse().unwrap());
    let reader =
        super::Reader { usual_labels: Labelling { cols, rows: None }, ..Default::default() };
    let rules = Rules::named("mini").unwrap();
    let labels = reader.labels(&Labelling::default(), &rules).unwrap();
    assert_eq!(labels.cols, "ΑΒΓΔΕ".parse().unwrap());
}
