//! The program as it is built with `--no-default-features`.

use crate::common::{Desk, LEGAL, assert_contains};

#[test]
fn a_photo_is_refused_and_the_typed_fleet_beside_it_is_marked() {
    let desk = Desk::new();
    desk.copy("tests/frozen/sheet.png", "sheet.png");
    desk.write("fleet.txt", LEGAL);
    let run = desk.run("verify sheet.png fleet.txt --json").expect(2);
    assert_contains(&run.err, "sheet.png: this build cannot read photos");
    assert_contains(&run.err, "--no-default-features");
    assert_eq!(run.items()[1]["legal"], true);
}
