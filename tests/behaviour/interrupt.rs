//! Ctrl-C in the middle of writing a file.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::Desk;

/// The status of a program that Ctrl-C ended: 128 and the signal's number.
const INTERRUPTED: i32 = 130;
/// How long to wait for the program, so that a broken one fails the test and does not hang it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Waits until `is_done`. If that takes too long, ends the program and fails.
fn wait_until(child: &mut Child, mut is_done: impl FnMut(&mut Child) -> bool) {
    let start = Instant::now();
    while !is_done(child) {
        if start.elapsed() > PATIENCE {
            child.kill().unwrap();
            panic!("the program did not get there in time");
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Starts to write `solved.txt`, sends the signal, and gives the status.
fn interrupt(desk: &Desk, signal: &str) -> Option<i32> {
    // Its input stays open, so the program cannot finish before the signal.
    let mut child = desk.command("solve -o solved.txt").stdin(Stdio::piped()).spawn().unwrap();
    wait_until(&mut child, |_| desk.files().iter().any(|name| name.starts_with(".seabattle-")));
    let kill = format!("kill -s {signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    wait_until(&mut child, |child| child.try_wait().unwrap().is_some());
    child.wait().unwrap().code()
}

#[test]
fn no_file_is_left() {
    for signal in ["INT", "TERM"] {
        let desk = Desk::new();
        assert_eq!(interrupt(&desk, signal), Some(INTERRUPTED), "{signal}");
        assert!(desk.files().is_empty(), "{signal}: {:?}", desk.files());
    }
}

#[test]
fn the_old_file_stays_as_it_was() {
    let desk = Desk::new();
    desk.write("solved.txt", "last week's");
    assert_eq!(interrupt(&desk, "INT"), Some(INTERRUPTED));
    assert_eq!(desk.files(), ["solved.txt"]);
    assert_eq!(desk.read("solved.txt"), "last week's");
}
