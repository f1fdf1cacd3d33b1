//! Puzzles and ships that are typed where a file's name belongs, and values that lack their flag.

use crate::common::{Desk, LEGAL, UNIQUE, assert_contains};

#[test]
fn a_puzzle_in_place_of_a_fleet_is_sent_to_its_commands() {
    let desk = Desk::new();
    desk.write("puzzle.txt", UNIQUE);
    let code = desk.run("generate --size 6 --seed 1 --json").expect(0).item()["code"].to_string();
    for puzzle in [&code, "'https://puzz.link/p?battleship/5/5/311g1311113zj/4/31s/21o/11g/11g'"] {
        for command in ["verify", "play", "generate --solution", "hint --puzzle puzzle.txt"] {
            let run = desk.run(&format!("{command} {puzzle}")).expect(2);
            assert_contains(&run.err, "`seabattle verify FILE --puzzle CODE`");
        }
    }
}

#[test]
fn so_is_a_mistyped_code() {
    for code in ["B49VQ-RYYQX-NQNDC-5VGHP-C7X", "B4RYFC-6E44WB-9MJRND-7EDFMW-Y6C9YE-DX"] {
        let run = Desk::new().run(&format!("verify {code}")).expect(2);
        assert_contains(&run.err, "`seabattle solve CODE`");
    }
}

#[test]
fn ships_on_the_command_line_are_refused_once_with_advice() {
    let desk = Desk::new();
    for line in [
        format!("verify {LEGAL}"),
        format!("verify '{LEGAL}'"),
        format!("play '{LEGAL}'"),
        "verify б1-д1, к1-к3".to_owned(),
        "verify B1–E1 K1–K3 A4 G3".to_owned(),
        "verify C4-5 D9 A4".to_owned(),
        "verify B1+C1+C2 A4".to_owned(),
    ] {
        let run = desk.run(&line).expect(2);
        assert_contains(&run.err, "if these are ships, put them in a file");
        assert_eq!((run.err.lines().count(), run.out.as_str()), (1, ""), "{line}");
    }
}

#[test]
fn a_file_may_be_named_like_a_puzzle_or_like_ships() {
    let desk = Desk::new();
    for names in ["battleship_1.png", "p1.png p2.png", "p1 p2 p3", "b1/p1", "5B"] {
        let run = desk.run(&format!("verify {names}")).expect(2);
        assert_eq!(run.err.matches("check its name and folder").count(), names.split(' ').count());
    }
    desk.write("A1", LEGAL);
    desk.write("B1-B2", LEGAL);
    desk.run("verify A1 B1-B2").expect(0);
}

#[test]
fn a_value_without_its_flag_is_shown_with_it() {
    let desk = Desk::new();
    for (line, meant) in [
        ("sheet 15", "-n 15"),
        ("generate --level hard class.CSV", "--roster class.CSV"),
        ("generate -n 4 out.pdf", "-o out.pdf"),
    ] {
        assert_contains(&desk.run(line).expect(2).err, &format!("Did you mean {meant}?"));
    }
    // The first has no such flag, and the others have it already or give no clue.
    for line in ["count class.csv", "sheet -n 2 15", "generate please"] {
        let run = desk.run(line).expect(2);
        assert!(!run.err.contains("Did you mean"), "{line}: {}", run.err);
    }
}
