//! A pipe that closes ends a run with the status of what was found until then.

use crate::common::{AMBIGUOUS, Desk, LEGAL, NO_TIME};

/// The status of a run whose results nobody reads.
fn status_unread(desk: &Desk, line: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    desk.command(line).stdout(writer).output().unwrap().status.code()
}

#[test]
fn what_was_found_stands() {
    let desk = Desk::new();
    desk.write("legal.txt", LEGAL);
    desk.write("illegal.txt", "A1-A4 B1-B3");
    desk.write("two.txt", AMBIGUOUS);
    // More results than a buffer holds, so that the pipe is found closed in the middle.
    desk.write("many.txt", vec![AMBIGUOUS; 1000].join("\n"));
    for (line, status) in [
        ("verify legal.txt", 0),
        ("verify illegal.txt", 1),
        ("verify legal.txt absent.txt", 2),
        ("verify absent.txt --json", 2),
        ("solve two.txt", 1),
        ("solve many.txt --json", 1),
        ("hint two.txt --json", 1),
        ("convert two.txt absent.txt --to code", 2),
        ("referee absent.txt --json", 2),
        ("count --size 3 --fleet 3,3,3", 1),
        (&format!("count --size 7 {NO_TIME}"), 3),
        (&format!("simulate -n 1 {NO_TIME}"), 3),
    ] {
        assert_eq!(status_unread(&desk, line), Some(status), "{line}");
    }
}
