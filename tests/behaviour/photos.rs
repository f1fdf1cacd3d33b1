//! Each way in which a photo can be unreadable. None may end in a verdict.

use image::ImageFormat;
use serde_json::{Value, json};

use crate::common::{Desk, Run, assert_contains, column, pictures};

/// What a file holds is told from its bytes, so it needs no extension.
fn verify(file: &[u8]) -> Run {
    let desk = Desk::new();
    desk.write("photo", file);
    desk.run("verify photo --json")
}

#[track_caller]
fn assert_unread(verdict: &Value, advice: &str) {
    assert_contains(verdict["message"].as_str().unwrap(), advice);
    assert_eq!(verdict["legal"], Value::Null);
    assert_eq!(verdict["grid"], Value::Null);
    assert_eq!(verdict["faults"], json!([]));
    assert_eq!(verdict["unsure"], json!([]));
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let run = verify(file).expect(2);
    assert_contains(&run.err, cause);
    assert_contains(run.item()["error"].as_str().unwrap(), cause);
}

#[test]
fn the_unspoilt_sheet_is_legal_in_every_format() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Tiff] {
        let verdict = verify(&pictures::encoded(&pictures::sheet(), format)).expect(0).item();
        assert_eq!(verdict["legal"], true, "{format:?}");
    }
}

#[test]
fn no_sheet() {
    assert_unread(&verify(&pictures::blank_paper()).expect(3).item(), "No sheet was found");
}

#[test]
fn a_grid_without_its_code_is_reported_after_the_others() {
    let verdicts = verify(&pictures::one_code_covered()).expect(3).items();
    assert_eq!(column(&verdicts, "number"), [json!(2), json!(3), json!(4), Value::Null]);
    assert_unread(&verdicts[3], "QR code of one grid");
}

#[test]
fn cut_off() {
    assert_unread(&verify(&pictures::cut_off()).expect(3).item(), "cut off");
}

#[test]
fn too_small() {
    assert_unread(&verify(&pictures::too_small()).expect(3).item(), "too small");
}

#[test]
fn blurred() {
    assert_unread(&verify(&pictures::blurred()).expect(3).item(), "blurred");
}

#[test]
fn an_unsure_cell_is_named_and_leaves_the_verdict_open() {
    let verdict = verify(&pictures::stray_stroke()).expect(3).item();
    assert_eq!(verdict["legal"], Value::Null);
    assert_eq!(verdict["unsure"], json!([[8, 4]]));
    assert_eq!(verdict["grid"][0], "~#~~###~~~");
    assert_contains(verdict["message"].as_str().unwrap(), "Not sure about E9");
}

#[test]
fn named_marks_settle_whether_crosses_or_rings_are_the_ships() {
    let fleet = verify(&pictures::encoded(&pictures::sheet(), ImageFormat::Png)).item();
    let rows = fleet["grid"].as_array().unwrap().iter();
    let rows: Vec<_> =
        rows.map(|row| row.as_str().unwrap().replace('#', "x").replacen('~', "o", 2)).collect();
    let desk = Desk::new();
    desk.write("photo", pictures::crosses_and_rings(&rows));
    let advice = desk.run("verify photo --json").expect(3).item()["message"].clone();
    assert_contains(advice.as_str().unwrap(), "--ship-marks x");
    // The guess is complete, however many cells it has.
    let (_, guess) = advice.as_str().unwrap().split_once("add:").unwrap();
    let settled = desk.run(&format!("verify photo --json {guess}")).item();
    assert_eq!(settled["unsure"], json!([]));
    for option in ["--ship-marks x", "--water-marks o"] {
        let verdict = desk.run(&format!("verify photo --json {option}")).expect(0).item();
        assert_eq!(verdict["grid"], fleet["grid"], "{option}");
    }
    let rings = desk.run("verify photo --json --ship-marks o").expect(1).item();
    assert_eq!(rings["grid"][0], "#~#~~~~~~~");
}

#[test]
fn a_grid_says_so_if_named_marks_overrule_it() {
    let desk = Desk::new();
    let mut rows = vec!["~".repeat(10); 10];
    rows[1] = "xxxx~xxx~x".to_owned();
    desk.write("photo", pictures::crosses_and_rings(&rows));
    for (option, is_overruled) in [
        ("--ship-marks x", false),
        ("--water-marks x", true),
        ("--water-marks x --settle A1=ship", true),
    ] {
        let text = desk.run(&format!("verify photo {option}")).expect(1).out;
        assert_eq!(text.contains("would be read differently"), is_overruled, "{text}");
    }
}

#[test]
fn a_grid_has_the_labels_that_are_printed_on_it() {
    let desk = Desk::new();
    for (command, labels) in [
        ("sheet --lang ru", "А Б В Г Д Е Ж З И К"),
        ("sheet --size 8 --swap-axes", "1 2 3 4 5 6 7 8"),
        ("generate --size 6 --seed 1 --no-key --col-labels ŽRALOK", "Ž R A L O K"),
    ] {
        desk.run(&format!("{command} -o page.pdf")).expect(0);
        assert_contains(&desk.run("verify page.pdf").expect(1).out, labels);
    }
}

#[test]
fn a_damaged_picture() {
    assert_refused(&pictures::cut_short(ImageFormat::Png), "the picture cannot be read");
    assert_refused(&pictures::cut_short(ImageFormat::Jpeg), "the file is cut short");
}

#[test]
fn a_damaged_pdf() {
    assert_refused(pictures::DAMAGED_PDF, "the PDF is damaged");
}

#[test]
fn heic() {
    assert_refused(pictures::HEIC, "HEIC and AVIF pictures cannot be read");
}

#[test]
fn too_many_pixels() {
    assert_refused(&pictures::too_many_pixels(), "9000×8000, past the limit of 64 megapixels");
}

#[test]
fn another_puzzle_than_the_one_named() {
    let desk = Desk::new();
    let made = desk.run("generate --size 6 --seed 1 -n 2 --json").expect(0).items();
    let printed = made[0]["code"].as_str().unwrap();
    let other = made[1]["code"].as_str().unwrap();
    desk.run(&format!("print {printed} --no-key -o page.pdf")).expect(0);
    let unsolved = desk.run(&format!("verify page.pdf --json --puzzle {printed}")).expect(1);
    assert_eq!(unsolved.item()["legal"], false);
    let refused = desk.run(&format!("verify page.pdf --puzzle {other}")).expect(2);
    assert_contains(&refused.err, "a different puzzle");
}

#[test]
fn another_digit_makes_another_puzzle() {
    let desk = Desk::new();
    let made = desk.run("generate --variant digital --size 6 --seed 1 --json").expect(0).item();
    desk.run(&format!("print {} --no-key -o page.pdf", made["code"].as_str().unwrap())).expect(0);
    let mut other = json!({});
    for key in ["variant", "width", "height", "fleet", "rows", "cols", "grid", "digits"] {
        other[key] = made[key].clone();
    }
    desk.write("same.json", other.to_string());
    other["digits"][0] = json!("000000");
    desk.write("other.json", other.to_string());
    assert_contains(&desk.run("verify page.pdf --puzzle same.json").expect(1).out, "no ship");
    assert_contains(
        &desk.run("verify page.pdf --puzzle other.json").expect(2).err,
        "a different puzzle",
    );
}

/// The picture has a solved grid of each variant, as it was first printed. It is never changed.
#[test]
fn the_first_pages_of_the_variants_still_read() {
    let desk = Desk::new();
    desk.copy("tests/frozen/variant-grids.png", "grids.png");
    let verdicts = desk.run("verify grids.png --json").expect(0).items();
    assert_eq!(column(&verdicts, "legal"), vec![json!(true); 3]);
}

#[test]
fn a_command_that_reads_no_pictures_calls_one_a_picture() {
    let desk = Desk::new();
    desk.write("page", pictures::blank_paper());
    for line in ["solve page", "convert page --to json", "referee page", "advise page"] {
        assert_contains(&desk.run(line).expect(2).err, "page: this is a picture");
    }
}
