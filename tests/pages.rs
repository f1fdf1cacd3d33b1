//! PDF and SVG files, read back.

mod common;

use common::{Desk, assert_contains, pdf};

/// The text of each page, without its spaces.
fn pages(desk: &Desk, name: &str) -> Vec<String> {
    pdf::pages(&desk.path(name)).iter().map(|page| page.text.replace(' ', "")).collect()
}

#[test]
fn a_sheet_has_two_lettered_grids_in_its_language() {
    let desk = Desk::new();
    for (language, letters, word) in [
        ("en", "ABCDEFGHIK", "sunk"),
        ("sk", "ABCDEFGHIK", "potopená"),
        ("ru", "АБВГДЕЖЗИК", "ранен"),
    ] {
        desk.run(&format!("sheet -n 2 --lang {language} --title '<Ľ&Я>'")).expect(0);
        let pages = pages(&desk, "sheet.pdf");
        assert_eq!(pages.len(), 2);
        assert_eq!(pages[1].matches(letters).count(), 2, "{}", pages[1]);
        assert_contains(&pages[1], word);
        assert_contains(&pages[1], "<Ľ&Я>");
    }
    assert!(std::fs::metadata(desk.path("sheet.pdf")).unwrap().len() < 100_000);
}

#[test]
fn each_pupil_has_their_own_puzzle_and_the_key_starts_a_new_sheet() {
    let desk = Desk::new();
    desk.write(
        "class.csv",
        "First name;Surname;Level\nZoë;O'Neil;easy\nЮлия;Щербакова;expert\nBo;Wu;\n",
    );
    let made =
        desk.run("generate --roster class.csv --seed 77 --json -o class.pdf").expect(0).items();
    let pages = pages(&desk, "class.pdf");
    assert_eq!(pages.len(), 5);
    let key = &pages[4];
    let pupils = [("ZoëO'Neil", "easy"), ("ЮлияЩербакова", "expert"), ("BoWu", "medium")];
    for (index, (name, level)) in pupils.into_iter().enumerate() {
        assert_contains(&pages[index], name);
        assert_contains(&pages[index], made[index]["code"].as_str().unwrap());
        assert_contains(key, &format!("{level}{name}"));
    }
    assert_contains(key, "Seed77");
}

#[test]
fn a_mixed_booklet_rises_in_level_and_has_bookmarks() {
    let desk = Desk::new();
    desk.run("generate -n 8 --level mixed --seed 1 --per-page 2 --intro -o book.pdf").expect(0);
    let pages = pages(&desk, "book.pdf");
    let headings = ["Howtosolve", "easy", "medium", "hard", "expert", "Answers"];
    assert_eq!(pages.len(), headings.len());
    for (page, heading) in pages.iter().zip(headings) {
        assert_contains(page, heading);
    }
    let bookmarks = lopdf::Document::load(desk.path("book.pdf")).unwrap().get_toc().unwrap().toc;
    assert_eq!(bookmarks.len(), 6);
}

#[test]
fn svg_pages_are_numbered_and_keep_text_as_text() {
    let desk = Desk::new();
    desk.run("sheet -n 2 --title '<b>&' -o page.svg").expect(0);
    desk.run("generate --bare --seed 1 -o grid.svg").expect(0);
    assert_eq!(desk.files(), ["grid.svg", "page-1.svg", "page-2.svg"]);
    assert_contains(&desk.read("page-2.svg"), ">&lt;b&gt;&amp;</text>");
}

#[cfg(feature = "photos")]
#[test]
fn printed_pages_are_found_again_and_named_by_the_roster() {
    let desk = Desk::new();
    desk.write("class.txt", "Ann\nBo\n");
    desk.run("sheet --roster class.txt --per-page 2 -o class.pdf").expect(0);
    let blank =
        desk.run("verify class.pdf --roster class.txt --json -o report.pdf").expect(1).items();
    assert_eq!(common::column(&blank, "name"), ["Ann", "Bo"]);
    for sheet in &blank {
        assert_eq!(sheet["faults"][0]["kind"], "missing");
    }
    assert_contains(&pages(&desk, "report.pdf")[0], "Bo(class.pdf");
    desk.write("photo.heic", b"\0\0\0\x18ftypheic");
    assert_contains(&desk.run("verify photo.heic").expect(2).err, "JPEG");
}
