//! The report on a class that had packs, or one puzzle for all.

use image::{GrayImage, imageops};

use crate::common::{Desk, assert_contains, pdf};

/// Ann's, Bo's and Cy's blank pages for each of two weeks, as `1-1.png` to `2-3.png`. Two weeks'
/// pages are like a pack: different puzzles with one number.
fn desk_with_pages(flags: &str) -> Desk {
    let desk = Desk::new();
    desk.write("class.txt", "Ann\nBo\nCy\n");
    for week in [1, 2] {
        let generate = "generate --roster class.txt --size 6 --no-key --paper a5 --dpi 130";
        desk.run(&format!("{generate} {flags} --seed {week} -o {week}.png")).expect(0);
    }
    desk
}

fn report(desk: &Desk, files: &str) -> String {
    desk.run(&format!("verify {files} --roster class.txt -o report.pdf")).expect(1);
    let pages = pdf::pages(&desk.path("report.pdf"));
    pages.into_iter().map(|page| page.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pack_is_not_taken_for_a_page_that_was_handed_in_twice() {
    let desk = desk_with_pages("");
    let text = report(&desk, "1-1.png 2-1.png 1-2.png 2-2.png 1-3.png");
    assert!(!text.contains("More than one") && !text.contains("twice"), "{text}");
    assert_contains(&text, "Only part of a pack of 2 from: Cy.");
    assert_eq!(text.matches("whole pack: 0 of 2 right").count(), 3);

    desk.write("again.png", std::fs::read(desk.path("1-1.png")).unwrap());
    assert_contains(&report(&desk, "1-1.png 2-1.png again.png"), "an extra grid, from: Ann.");
}

#[test]
fn one_puzzle_for_all_is_each_pupils_own_and_a_stray_page_makes_no_pack() {
    let text = report(&desk_with_pages("--same"), "1-1.png 1-2.png 1-3.png 2-2.png");
    assert_contains(&text, "Everyone has handed something in.");
    assert_contains(&text, "More than one grid from: Bo.");
    assert!(!text.contains("pack"), "{text}");
}

#[test]
fn two_grids_of_a_pack_in_one_photo_can_be_settled_apart() {
    let desk = desk_with_pages("");
    let [left, right] =
        ["1-1.png", "2-1.png"].map(|name| image::open(desk.path(name)).unwrap().into_luma8());
    let mut both = GrayImage::new(2 * left.width(), left.height());
    imageops::replace(&mut both, &left, 0, 0);
    imageops::replace(&mut both, &right, left.width().into(), 0);
    both.save(desk.path("both.png")).unwrap();

    let verify = "verify both.png --roster class.txt --settle";
    let which = desk.run(&format!("{verify} 'Ann: A1=ship'")).expect(2).err;
    assert_contains(&which, "'both.png [1] #2:'");
    let run = desk.run(&format!("{verify} 'both.png [1] #2: A1=ship'")).expect(1);
    assert_contains(&run.out, "Ann (both.png #2)");
}
