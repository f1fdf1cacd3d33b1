//! The report on a class that had packs, or one puzzle for all.

use crate::common::{Desk, assert_contains, pdf};

/// Ann's, Bo's and Cy's blank pages in turn, as `NAME-1.png` and so on.
fn print_pages(desk: &Desk, name: &str, flags: &str) {
    desk.write("class.txt", "Ann\nBo\nCy\n");
    let generate = "generate --roster class.txt --size 6 --no-key --paper a5 --dpi 130";
    desk.run(&format!("{generate} {flags} -o {name}.png")).expect(0);
}

fn report(desk: &Desk, files: &str) -> String {
    desk.run(&format!("verify {files} --roster class.txt -o report.pdf")).expect(1);
    let pages = pdf::pages(&desk.path("report.pdf"));
    pages.into_iter().map(|page| page.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pack_has_its_printed_size_however_little_is_handed_in() {
    let desk = Desk::new();
    print_pages(&desk, "p", "-n 3 --per-page 1 --seed 1");
    let text = report(&desk, "p-2.png p-1.png p-4.png p-5.png");
    assert!(!text.contains("More than one") && !text.contains("twice"), "{text}");
    assert_contains(&text, "Only part of a pack of 3 from: Ann, Bo.");
    assert_eq!(text.matches("whole pack: 0 of 3 right").count(), 2);
    assert!(text.find("1.1: not begun").unwrap() < text.find("1.2: not begun").unwrap());
    assert_contains(&text, "Bo · 2.2");

    desk.write("again.png", std::fs::read(desk.path("p-1.png")).unwrap());
    assert_contains(&report(&desk, "p-1.png p-2.png again.png"), "an extra grid, from: Ann.");
}

#[test]
fn one_puzzle_for_all_is_each_pupils_own_and_another_week_makes_no_pack() {
    let desk = Desk::new();
    print_pages(&desk, "1", "--same --seed 1");
    print_pages(&desk, "2", "--same --seed 2");
    let text = report(&desk, "1-1.png 1-2.png 1-3.png 2-1.png 2-2.png");
    assert_contains(&text, "Everyone has handed something in.");
    assert_contains(&text, "More than one grid from: Ann, Bo.");
    assert!(!text.contains("pack"), "{text}");
}

#[test]
fn the_grids_of_a_pack_are_told_apart_by_their_printed_numbers() {
    let desk = Desk::new();
    print_pages(&desk, "p", "-n 2 --per-page 2 --seed 1");
    let verify = "verify p-2.png --roster class.txt";
    let which = desk.run(&format!("{verify} --settle 'Bo: A1=ship'")).expect(2).err;
    assert_contains(&which, "'p-2.png [2.2]:'");
    let marked = desk.run(&format!("{verify} --settle '2.2: A1=ship' --json")).expect(1).items();
    for (item, place) in marked.iter().zip([1, 2]) {
        assert_eq!((&item["number"], &item["place_in_pack"]), (&2.into(), &place.into()));
        assert_eq!(item["settled"].is_array(), place == 2);
    }
    assert_eq!(marked.len(), 2);
}

#[test]
fn a_lone_photo_is_named_and_keeps_its_board() {
    let desk = Desk::new();
    print_pages(&desk, "p", "--seed 1");
    let unnamed = desk.run("verify p-2.png").expect(1).out;
    let named = desk.run("verify p-2.png --roster class.txt").expect(1).out;
    assert_eq!(named, format!("Bo (p-2.png): {unnamed}"));
}
