//! Books, and the order of saved puzzles, through the real program.

mod common;

use common::{Desk, assert_contains, pdf};
use itertools::Itertools;

/// A desk with `stock.jsonl`, in which the levels take turns, and its puzzles' codes from the easiest
/// to the hardest.
fn stocked() -> (Desk, Vec<String>) {
    let desk = Desk::new();
    let made = desk.run("generate -n 8 --size 7 --level mixed --seed 4 --json").expect(0);
    desk.write("stock.jsonl", &made.out);
    let rank = |item: &serde_json::Value| {
        let level = ["easy", "medium", "hard", "expert"].iter().position(|it| item["level"] == *it);
        (level.unwrap(), item["effort"].as_u64().unwrap())
    };
    let sorted = made.items().into_iter().sorted_by_key(rank);
    let codes = sorted.map(|item| item["code"].as_str().unwrap().to_owned()).collect();
    (desk, codes)
}

fn text(desk: &Desk, name: &str) -> String {
    pdf::pages(&desk.path(name)).iter().map(|page| page.text.replace(' ', "")).collect()
}

#[test]
fn saved_puzzles_rise_in_effort_only_when_sorted_or_in_a_book() {
    let (desk, codes) = stocked();
    for (option, is_sorted) in [("", false), ("--sort", true), ("--book --codes", true)] {
        desk.run(&format!("print stock.jsonl {option} -o out.pdf")).expect(0);
        let text = text(&desk, "out.pdf");
        let places = codes.iter().map(|code| text.find(code).unwrap());
        assert_eq!(places.is_sorted(), is_sorted, "{option}");
    }
}

#[test]
fn a_book_has_its_trim_size_and_leaves_out_what_is_for_a_class() {
    let (desk, codes) = stocked();
    let command = "print stock.jsonl --book --paper 152x229mm --title Fleets --author 'Zoë Ek'";
    desk.run(&format!("{command} -o book.pdf")).expect(0);
    let pages = pdf::pages(&desk.path("book.pdf"));
    assert!(pages.len().is_multiple_of(2) && pages.iter().all(|page| page.size == [152, 229]));
    assert_contains(&pages[0].text, "Zoë EkFleets8 puzzles");
    let plain = text(&desk, "book.pdf");
    assert!(!plain.contains("Name") && !plain.contains(&codes[0]) && !plain.contains("ABCDEFG"));

    desk.run(&format!("{command} --labels -o labelled.pdf")).expect(0);
    assert_eq!(text(&desk, "labelled.pdf").matches("ABCDEFG").count(), codes.len());
}

#[test]
fn a_thin_book_gets_a_note_and_a_wild_gutter_is_refused() {
    let desk = Desk::new();
    let thin = desk.run("generate --level easy --book -o book.pdf").expect(0);
    assert_contains(&thin.err, "ask for 24 or more");
    for gutter in ["-1", "51", "NaN"] {
        let refused = desk.run(&format!("generate --book --gutter={gutter} -o wide.pdf")).expect(2);
        assert_contains(&refused.err, "a gutter is from 0 to 50 mm");
    }
    assert!(!desk.path("wide.pdf").exists());
}

#[test]
fn a_paper_of_any_size_lies_as_it_is_written() {
    let desk = Desk::new();
    for (paper, size) in
        [("8x10in", [203, 254]), ("250X180MM", [250, 180]), ("20,5x30cm", [205, 300])]
    {
        desk.run(&format!("sheet --paper {paper}")).expect(0);
        assert_eq!(pdf::pages(&desk.path("sheet.pdf"))[0].size, size);
    }
    assert_contains(&desk.run("sheet --paper 6x9").expect(2).err, "such as 6x9in");
    assert_contains(&desk.run("sheet --paper 6x9mm").expect(2).err, "50 to 1200 mm");
}

#[test]
fn a_pupil_sees_their_level_only_if_that_is_asked_for() {
    let desk = Desk::new();
    desk.write("class.csv", "Name,Level\nAnn,easy\n");
    for (option, is_shown) in [("", false), ("--show-level", true)] {
        desk.run(&format!("generate --roster class.csv --key key.pdf {option} -o class.pdf"))
            .expect(0);
        assert_eq!(text(&desk, "class.pdf").contains("easy"), is_shown);
        assert_contains(&text(&desk, "key.pdf"), "easy");
    }
}

#[test]
fn the_imprint_is_on_the_back_of_the_title_page_and_must_fit_there() {
    let desk = Desk::new();
    let command = "generate --level easy --book --paper 6x9in";
    desk.run(&format!("{command} --imprint '© Zoë Ek' --imprint 'ISBN 1' -o book.pdf")).expect(0);
    assert_contains(&pdf::pages(&desk.path("book.pdf"))[1].text, "© Zoë EkISBN 1");

    let lines = "--imprint line ".repeat(100);
    let refused = desk.run(&format!("{command} {lines} -o long.pdf")).expect(2);
    assert_contains(&refused.err, "the imprint does not fit");
    assert!(!desk.path("long.pdf").exists());
}

#[test]
fn each_variant_in_a_book_has_its_own_parts_and_refers_to_techniques_that_bear_on_it() {
    let desk = Desk::new();
    let made = ["classic", "minesweeper", "retrograde"].map(|variant| {
        desk.run(&format!("generate --variant {variant} --size 6 --seed 1 --json")).expect(0).out
    });
    desk.write("stock.jsonl", made.concat());
    desk.run("print stock.jsonl --book -o book.pdf").expect(0);
    let bookmarks = lopdf::Document::load(desk.path("book.pdf")).unwrap().get_toc().unwrap().toc;
    let pages = pdf::pages(&desk.path("book.pdf"));
    let first_page = |title: &str| {
        let entry = bookmarks.iter().find(|entry| entry.title == title);
        &pages[entry.unwrap_or_else(|| panic!("no {title} in {bookmarks:?}")).page - 1].text
    };
    for part in ["How to solve", "Techniques", "Answers"] {
        assert_contains(first_page(&format!("Retrograde · {part}")), part);
    }
    let techniques_page = |chapter| {
        let (_, rest) = first_page(chapter).split_once("start on page ").unwrap();
        rest.split('.').next().unwrap()
    };
    assert_eq!(techniques_page("Retrograde · Medium"), techniques_page("Medium"));
    assert_ne!(techniques_page("Minesweeper · Medium"), techniques_page("Medium"));
}
