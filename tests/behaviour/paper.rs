//! Pages in the user's own font, and saved puzzles handed out to a class.

use crate::common::{Desk, assert_contains, pdf};

const BOLD: &str = "templates/font/NotoSans-Bold.ttf";
const REGULAR: &str = "templates/font/NotoSans-Regular.ttf";

/// The fonts that an SVG file embeds, in base 64.
fn embedded_fonts(svg: &str) -> Vec<&str> {
    let after_starts = svg.split("data:font/ttf;base64,").skip(1);
    after_starts.map(|rest| rest.split_once(')').unwrap().0).collect()
}

#[test]
fn the_users_font_takes_the_place_of_both_built_in_faces() {
    let desk = Desk::new();
    desk.copy(BOLD, "bold.ttf");
    desk.copy(REGULAR, "regular.ttf");
    desk.run("sheet -o usual.svg").expect(0);
    desk.run("sheet --font bold.ttf -o bold.svg").expect(0);
    desk.run("sheet --font regular.ttf -o regular.svg").expect(0);
    let bold = desk.read("bold.svg");
    assert_eq!(embedded_fonts(&desk.read("usual.svg")).len(), 2);
    assert_eq!(embedded_fonts(&bold).len(), 1);
    assert_ne!(embedded_fonts(&bold), embedded_fonts(&desk.read("regular.svg")));
}

#[test]
fn text_in_the_users_font_can_be_read_back() {
    let desk = Desk::new();
    desk.copy(BOLD, "own.ttf");
    desk.run("sheet --font own.ttf --title 'Ľubica и Юлия'").expect(0);
    assert_contains(&pdf::pages(&desk.path("sheet.pdf"))[0].text, "Ľubica и Юлия");
}

#[test]
fn a_font_that_will_not_do_is_refused() {
    let desk = Desk::new();
    desk.copy(BOLD, "own.ttf");
    desk.write("words.ttf", "no font at all");
    assert_contains(&desk.run("sheet --font absent.ttf").expect(2).err, "no such file");
    assert_contains(&desk.run("sheet --font words.ttf").expect(2).err, "not a font");
    assert_contains(&desk.run("sheet --font own.ttf --title 海").expect(2).err, "U+6D77");
    assert_eq!(desk.files(), ["own.ttf", "words.ttf"]);
}

/// Saves an easy, a medium, a hard and an expert puzzle, and gives their codes.
fn save_four_levels(desk: &Desk) -> Vec<String> {
    let made = desk.run("generate --size 6 --seed 1 -n 4 --level mixed --json").expect(0);
    desk.write("saved.jsonl", &made.out);
    made.items().iter().map(|puzzle| puzzle["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn pupils_with_a_level_choose_first_and_the_pages_keep_the_rosters_order() {
    let desk = Desk::new();
    let codes = save_four_levels(&desk);
    desk.write("class.csv", "Name,Level\nAnna,\nBoris,easy\nCyril,expert\n");
    let run = desk.run("print saved.jsonl --roster class.csv --no-key -o class.pdf").expect(0);
    assert_contains(&run.err, "left over");
    let pages = pdf::pages(&desk.path("class.pdf"));
    let expected = [("Anna", &codes[1]), ("Boris", &codes[0]), ("Cyril", &codes[3])];
    assert_eq!(pages.len(), expected.len());
    for (page, (name, code)) in pages.iter().zip(expected) {
        assert_contains(&page.text, name);
        assert_contains(&page.text, code);
    }
}

#[test]
fn no_two_pupils_get_the_same_saved_puzzle() {
    let desk = Desk::new();
    save_four_levels(&desk);
    let print = "print saved.jsonl saved.jsonl --roster class.csv -o class.pdf";
    desk.write("class.csv", "Anna\nBoris\nCyril\nDana\nEmil\n");
    assert_contains(&desk.run(print).expect(2).err, "only 4 different puzzles");
    desk.write("class.csv", "Name,Level\nAnna,hard\nBoris,hard\n");
    assert_contains(&desk.run(print).expect(2).err, "Boris");
    assert_eq!(desk.files(), ["class.csv", "saved.jsonl"]);
}
