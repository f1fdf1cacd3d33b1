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
    let bookmarks = lopdf::Document::load(desk.path("book.pdf")).unwrap().get_toc().unwrap().toc;
    let headings = ["Howtosolve", "Techniques", "easy", "medium", "hard", "expert", "Answers"];
    assert_eq!(pages.len(), 9);
    let first_pages: Vec<usize> = bookmarks.iter().map(|bookmark| bookmark.page).collect();
    assert_eq!(first_pages, [1, 2, 5, 6, 7, 8, 9]);
    for (bookmark, heading) in bookmarks.iter().zip(headings) {
        assert_contains(&pages[bookmark.page - 1], heading);
    }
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

#[test]
fn printing_on_both_sides_is_advised_only_if_it_puts_the_rules_on_every_back() {
    let desk = Desk::new();
    for (second, is_advised) in [("yes", true), ("no", false)] {
        desk.write("class.csv", format!("Name,Large print\nAnn,yes\nBo,{second}\n"));
        let made = desk.run("sheet --roster class.csv").expect(0);
        assert_contains(&made.err, "the rules have a page of their own");
        assert_eq!(made.err.contains("both sides"), is_advised, "{}", made.err);
    }
}

#[test]
fn a_variant_is_taught_in_large_print_on_a_small_wide_page() {
    let desk = Desk::new();
    let page = "--paper a5 --landscape --large-print";
    desk.run(&format!("generate --variant digital --size 6 --intro {page} -o out.pdf")).expect(0);
    assert_contains(&pages(&desk, "out.pdf")[0], "Howtosolve");
}

#[test]
fn numbers_and_points_are_written_as_the_language_writes_them() {
    let desk = Desk::new();
    for (language, chance, point) in [("en", "38.87", "(2,1)"), ("de", "38,87", "(2|1)")] {
        let counted = desk.run(&format!("count --rules mini --chances --lang {language}"));
        assert_contains(&counted.expect(0).out, chance);
        desk.run(&format!("sheet --game coordinates --lang {language}")).expect(0);
        assert_contains(&pages(&desk, "sheet.pdf")[0], point);
    }
}
