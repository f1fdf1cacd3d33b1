//! What each kind of work says when its time has run out. Nothing is timed.

use serde_json::json;

use crate::common::{Desk, NO_TIME, assert_contains};

#[test]
fn slow_work_is_undecided_and_asks_for_more_time() {
    let desk = Desk::new();
    desk.write("chart.txt", format!("{}\n", ". ".repeat(50)).repeat(50));
    desk.write("puzzle.txt", format!("{}?\n", ". ".repeat(50)).repeat(50) + &"? ".repeat(50));
    for command in
        ["fleet --style compact", "advise chart.txt", "convert puzzle.txt --to dimacs", "count"]
    {
        let run = desk.run(&format!("{command} --size 50 {NO_TIME}")).expect(3);
        assert_contains(&run.err, "time ran out; try a longer --timeout");
    }
}

#[test]
fn a_count_blames_the_clock_and_not_the_board() {
    for flags in ["", "--chances"] {
        let run = Desk::new().run(&format!("count --size 7 {flags} {NO_TIME}")).expect(3);
        assert_contains(&run.out, "Time ran out before an exact count. An estimate: ");
        assert_contains(&run.err, "--timeout");
    }
}

#[test]
fn no_finished_game_has_no_mean() {
    let desk = Desk::new();
    // On the classic board time runs out before the games, and on the small one in them.
    for rules in ["classic", "mini"] {
        let simulate = format!("simulate -n 2 --rules {rules} {NO_TIME}");
        let summary = desk.run(&format!("{simulate} --json")).expect(3).item();
        assert_eq!(summary, json!({"games": 0, "mean": null, "stderr": null}));
        assert_eq!(
            desk.run(&simulate).expect(3).out,
            "No game was finished, so there is no mean.\n"
        );
    }
}

#[cfg(feature = "photos")]
#[test]
fn every_page_of_a_scan_is_undecided() {
    let desk = Desk::new();
    desk.run("sheet -n 6").expect(0);
    let run = desk.run(&format!("verify sheet.pdf {NO_TIME}")).expect(3);
    assert_contains(&run.out, "Undecided: 6.");
    assert_contains(&run.err, "p.6: time ran out; try a longer --timeout");
}
