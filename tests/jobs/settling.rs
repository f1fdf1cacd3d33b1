//! Saying what the cells of a photo hold, and marking it again.

use seabattle::hint::Hint;
use seabattle::mark::{MarkOptions, Marker, Marking, Settlement, Sign};
use seabattle::read::{Input, Roster};
use seabattle::{Cell, Conclusion, Mark, Report, Settings};

use crate::common::{Desk, UNIQUE, assert_contains, pictures};

const E9: Cell = Cell::new(8, 4);

fn marked(file: &[u8], settings: &Settings) -> Vec<Marking> {
    let marker = Marker::new(&MarkOptions::default(), settings).unwrap();
    marker.mark_all(Input::from(file).named("photo")).map(Result::unwrap).collect()
}

/// The blank pages that a command prints.
fn printed(line: &str, input: &str) -> Vec<u8> {
    let desk = Desk::new();
    desk.feed(&format!("{line} -o pages.pdf"), input).expect(0);
    std::fs::read(desk.path("pages.pdf")).unwrap()
}

fn settle(batch: &mut [Marking], text: &str, settings: &Settings) -> seabattle::Result<()> {
    text.parse::<Settlement>()?.apply(batch, settings)
}

#[test]
fn a_grid_is_decided_once_its_unsure_cells_are_settled() {
    let settings = Settings::default();
    let unsure = marked(&pictures::stray_stroke(), &settings).remove(0);
    assert_eq!(unsure.unsure(), [E9]);
    let other_cell = unsure.settle(&[(Cell::new(9, 9), Mark::Water)], &settings).unwrap();
    assert_eq!(other_cell.conclusion(), Conclusion::Undecided);

    let as_water = unsure.settle(&[(E9, Mark::Water)], &settings).unwrap();
    assert_eq!((as_water.conclusion(), as_water.settled()), (Conclusion::Yes, &[E9][..]));
    assert_contains(&as_water.text(), "Settled by hand: E9.");
    let as_ship = as_water.settle(&[(E9, Mark::Ship)], &settings).unwrap();
    assert_eq!((as_ship.conclusion(), as_ship.remarks().len()), (Conclusion::No, 1));
    assert!(unsure.settle(&[(Cell::new(10, 0), Mark::Ship)], &settings).is_err());
}

#[test]
fn the_programs_advice_can_be_copied_whatever_the_file_is_called() {
    let desk = Desk::new();
    for name in ["class/a b.png", "class/it's $5=.png"] {
        desk.write(name, pictures::stray_stroke());
    }
    let mut again = "verify class --json".to_owned();
    for item in desk.run(&again).expect(3).items() {
        again += item["message"].as_str().unwrap().split_once("add:").unwrap().1;
    }
    for item in desk.run(&again).items() {
        assert_eq!(item["settled"], serde_json::json!([[8, 4]]));
        assert!(item["legal"].is_boolean());
    }
}

#[test]
fn settled_cells_count_in_the_score_and_the_hint() {
    let settings = Settings::default();
    let mut batch = marked(&printed("print - --no-key", UNIQUE), &settings);
    let hint =
        |batch: &[Marking]| batch[0].hint(&settings).unwrap().report().unwrap().hint().clone();
    assert!(matches!(hint(&batch), Hint::Next(_)));
    settle(&mut batch, "A1-B1=ship; a3=water", &settings).unwrap();
    assert_eq!(hint(&batch), Hint::Wrong(vec![Cell::new(2, 0)]));
    settle(&mut batch, "A3=empty", &settings).unwrap();
    assert!(batch[0].is_unfinished());
    settle(&mut batch, "photo p.1 [1]: A3 = Ship", &settings).unwrap();
    assert_eq!((batch[0].score(), hint(&batch)), (Some(1.0), Hint::Done));
}

#[test]
fn grids_with_no_number_are_named_by_their_place_on_the_page() {
    let settings = Settings::default();
    let mut batch = marked(&printed("sheet --rules mini --per-page 2", ""), &settings);
    let error = settle(&mut batch, "photo: A1=ship", &settings).unwrap_err();
    assert_contains(&error.to_string(), "'photo p.1 #1:', 'photo p.1 #2:'");
    settle(&mut batch, "photo p.1 #2: A1-C1, A3 A4, E2 D5=ship", &settings).unwrap();
    let conclusions: Vec<_> = batch.iter().map(Report::conclusion).collect();
    assert_eq!(conclusions, [Conclusion::No, Conclusion::Yes]);
}

#[test]
fn cells_are_called_by_the_grids_own_labels() {
    let desk = Desk::new();
    for (labels, cell) in [
        ("--lang ru", "б1"),
        ("--col-labels 'to be,to go,1:00'", "to go/1"),
        ("--col-labels x=0,x=1,x=2", "x=1/1"),
    ] {
        desk.run(&format!("sheet --size 3 --fleet 1 {labels}")).expect(0);
        let verify = format!("verify sheet.pdf --json {labels} --settle 'sheet.pdf: {cell}=ship'");
        assert_eq!(desk.run(&verify).expect(0).item()["grid"][0], "~#~");
    }
}

#[test]
fn a_photo_has_what_a_screen_needs_to_draw_it() {
    let settings = Settings::default();
    let unsure = marked(&pictures::stray_stroke(), &settings).remove(0);
    assert_eq!(unsure.signs().unwrap()[E9], Some(Sign::Unsure));
    assert_eq!(unsure.own_marks().unwrap()[Cell::new(9, 9)], Mark::Unknown);
    assert!(unsure.puzzle().is_none());

    // Each cell of the picture is dark where it was read as a ship, and only there.
    let picture = image::load_from_memory(&unsure.grid_png().unwrap()).unwrap().into_luma8();
    let pitch = picture.width() / 10;
    let marks = unsure.own_marks().unwrap();
    for (row, col) in (0..10).flat_map(|row| (0..10).map(move |col| (row, col))) {
        let cell = Cell::new(row as usize, col as usize);
        let [grey] = picture.get_pixel(col * pitch + pitch / 2, row * pitch + pitch / 2).0;
        assert!(cell == E9 || (grey < 230) == marks[cell].is_ship(), "{cell:?} is {grey}");
    }
    assert!(unsure.name_png().unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_class_list_names_a_photo_that_has_been_read() {
    let settings = Settings::default();
    let pages = printed("generate --size 6 --seed 1 --no-key --roster -", "Ann\nBo\n");
    let roster = Roster::read("Ann\nBo\n".into()).unwrap();
    let second = marked(&pages, &settings).remove(1);
    assert_eq!(second.pupil(), None);
    assert!(second.is_not_begun());
    assert_eq!(second.puzzle().unwrap().rules().size().width(), 6);
    assert_eq!(second.with_roster(&roster).pupil(), Some("Bo"));
}
