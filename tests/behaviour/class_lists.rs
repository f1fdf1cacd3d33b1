//! The options that say how a class list and its encoding are read.

use crate::common::Desk;

#[test]
fn every_command_with_a_roster_says_what_it_read_from_the_named_column() {
    let desk = Desk::new();
    desk.write("class.csv", "Name,Nickname\nAnn Lee,Annie\n");
    desk.run("generate --size 6 --seed 1 -o saved.jsonl").expect(0);
    desk.run("fleet --seed 1 -o fleet.txt").expect(0);
    for command in ["generate", "sheet", "print saved.jsonl -o out.pdf", "verify fleet.txt"] {
        let run = desk.run(&format!("{command} --roster class.csv --name-column B")).expect(0);
        assert!(run.err.contains("class.csv: 1 pupil from 'Nickname'"), "{}", run.err);
    }
    desk.run("sheet --name-column B").expect(2);
}

#[test]
fn a_code_page_is_chosen_by_the_language_or_by_name() {
    let desk = Desk::new();
    desk.write("class.txt", b"Jan Kr\xe8\n");
    let name = |flags: &str| {
        let run = desk.run(&format!("generate --size 6 --json --roster class.txt {flags}"));
        let run = run.expect(0);
        (run.err.contains("--encoding"), run.items()[0]["name"].as_str().unwrap().to_owned())
    };
    assert_eq!(name("--lang cs"), (true, "Jan Krč".into()));
    assert_eq!(name("--encoding windows-1250"), (false, "Jan Krč".into()));
    assert_eq!(name("--lang cs --encoding latin1"), (false, "Jan Krè".into()));
}

#[test]
fn a_guess_is_told_for_a_record_too() {
    let desk = Desk::new();
    desk.write("game.txt", b"Kov\xe1\xe8: A1 miss\nBo: A1 miss\n");
    let run = desk.run("referee game.txt").expect(0);
    assert!(run.err.contains("game.txt: read as windows-1250, which gives 'Kováč'"), "{}", run.err);
}

#[test]
fn a_column_that_is_the_schools_own_can_be_set_aside() {
    let desk = Desk::new();
    desk.write("class.csv", "Name,Level\nAnn,4\nBo,5\n");
    let command = "generate --size 6 --level easy --json --roster class.csv";
    let refused = desk.run(command).expect(2);
    assert!(refused.err.contains("try --level-column none"), "{}", refused.err);
    let run = desk.run(&format!("{command} --level-column none")).expect(0);
    assert_eq!(run.items()[0]["level"], "easy");
}

#[test]
fn a_list_that_is_too_long_for_a_document_is_to_be_divided() {
    let desk = Desk::new();
    desk.write("school.txt", "Ann Lee\n".repeat(5001));
    for command in ["sheet", "generate"] {
        let run = desk.run(&format!("{command} --roster school.txt -o all.pdf")).expect(2);
        assert!(run.err.contains("try dividing the class list"), "{}", run.err);
    }
}

/// util-linux's `script` gives the program a terminal.
#[cfg(target_os = "linux")]
#[test]
fn named_puzzles_on_a_terminal_come_with_a_tip_about_pages() {
    let desk = Desk::new();
    desk.write("class.txt", "Ann\nBo\n");
    let has_tip = |flags: &str| {
        let program = shlex::try_quote(env!("CARGO_BIN_EXE_seabattle")).unwrap();
        let line = format!("{program} generate --size 6 --lang en {flags}");
        let mut script = std::process::Command::new("script");
        script.args(["--quiet", "--return", "--command", &line, "/dev/null"]);
        let output = script.current_dir(desk.path("")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).contains("add -o class.pdf")
    };
    assert!(has_tip("--roster class.txt"));
    for flags in ["--json", "-o class.pdf", "-o -", "> saved.txt"] {
        assert!(!has_tip(&format!("--roster class.txt {flags}")), "{flags}");
    }
    assert!(!has_tip(""));
}

#[test]
fn print_says_when_it_leaves_saved_names_off() {
    let desk = Desk::new();
    desk.write("class.txt", "Ann\nBo\n");
    desk.write("titled.json", r#"{"name":"Monday","fleet":[2,1],"rows":[2,0,1],"cols":[2,1,0]}"#);
    for flags in
        ["--roster class.txt -o named.jsonl", "--roster class.txt -o named.json", "-o plain.jsonl"]
    {
        desk.run(&format!("generate --size 6 --seed 1 {flags}")).expect(0);
    }
    let notes = |files: &str| {
        let run = desk.run(&format!("print {files} -o a.pdf")).expect(0);
        run.err.matches("are not printed").count()
    };
    assert_eq!(["named.jsonl", "plain.jsonl named.json"].map(notes), [1, 1]);
    assert_eq!(["named.jsonl --roster class.txt", "plain.jsonl", "titled.json"].map(notes), [0; 3]);
}
