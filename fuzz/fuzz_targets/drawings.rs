//! Grids, lists, spreadsheets, charts and pupils' marks.

#![no_main]

use std::sync::LazyLock;
use std::time::Duration;

use seabattle::advise::ShotInput;
use seabattle::mark::{MarkOptions, Marker};
use seabattle::{Level, Puzzle, Report, Rules, Settings, read};

static PUZZLE: LazyLock<Puzzle> =
    LazyLock::new(|| Rules::default().puzzles(Level::Easy, 1).unwrap().next().unwrap().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut settings = Settings::default();
    // The readers are what is tried here, so the engines get little time.
    settings.time_limit = Duration::from_millis(20);

    let marker = Marker::new(&MarkOptions::default(), &settings).unwrap();
    for marking in marker.mark_all(bytes.into()).flatten() {
        assert!(!marking.text().is_empty());
    }
    for grid in read::marked_grids(bytes.into(), &PUZZLE) {
        if let Ok(marks) = grid.marks(&PUZZLE, &settings) {
            assert_eq!(marks.size(), PUZZLE.rules().size());
        }
    }
    if let Ok(charts) = ShotInput::open(bytes.into()).unwrap().charts(None, &settings) {
        for error in charts.filter_map(Result::err) {
            assert!(!error.to_string().is_empty());
        }
    }
});
