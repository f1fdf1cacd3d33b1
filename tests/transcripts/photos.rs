//! `verify` on photos and scans.

use crate::common::pictures;
use crate::transcript::Transcript;

#[test]
fn pages_that_read() {
    let mut transcript = Transcript::new();
    transcript.frozen("sheet.png");
    transcript.text_and_json("verify sheet.png");
    transcript.file("class.txt", "Ann\nBo\n");
    transcript.run("generate --size 4 --seed 1 --roster class.txt --per-page 2 --no-key -o in.pdf");
    transcript.run("verify in.pdf");
    transcript.run("verify in.pdf --roster class.txt -o report.csv --boards");
    transcript.run("verify in.pdf --roster class.txt -o report.pdf --json");
    transcript.check("verify_photos");
}

#[test]
fn pages_that_leave_doubt() {
    let mut transcript = Transcript::new();
    transcript.desk().write("photos/blank.png", pictures::blank_paper());
    transcript.desk().write("photos/cut-off.png", pictures::cut_off());
    transcript.desk().write("photos/stroke.png", pictures::stray_stroke());
    transcript.run("verify photos/blank.png");
    transcript.run("verify photos/stroke.png");
    transcript.run("verify photos -o report.csv");
    transcript.run("verify photos -o report.pdf --json");
    transcript.check("verify_photos_undecided");
}

#[test]
fn refusals() {
    let mut transcript = Transcript::new();
    transcript.desk().write("cut.jpg", pictures::cut_short(image::ImageFormat::Jpeg));
    transcript.desk().write("huge.png", pictures::too_many_pixels());
    transcript.desk().write("damaged.pdf", pictures::DAMAGED_PDF);
    transcript.desk().write("phone.heic", pictures::HEIC);
    transcript.run("verify cut.jpg huge.png damaged.pdf phone.heic");
    transcript.frozen("sheet.png");
    transcript.run("verify sheet.png --size 8");
    transcript.run("verify sheet.png --rules bent");
    transcript.frozen("puzzle-page.pdf");
    transcript.run("verify puzzle-page.pdf --puzzle B87W3-50X2Y-HVN1A-D2K1M-W4WN");
    transcript.check("refusals_photos");
}
