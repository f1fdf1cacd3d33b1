//! The defaults that `SEABATTLE_LANG` and `SEABATTLE_PAPER` set.

use crate::common::{Desk, assert_contains, pdf};

const A4: [u32; 2] = [210, 297];
const A5: [u32; 2] = [148, 210];
const LETTER: [u32; 2] = [216, 279];

/// The size of the sheet that is printed with `SEABATTLE_PAPER` set to `value`.
fn sheet_size(value: &str, options: &str) -> [u32; 2] {
    let desk = Desk::new();
    let line = format!("sheet --rules mini --portrait {options}");
    desk.run_with("SEABATTLE_PAPER", value, &line).expect(0);
    pdf::pages(&desk.path("sheet.pdf"))[0].size
}

#[test]
fn the_language_comes_from_the_environment() {
    let desk = Desk::new();
    let slovak = desk.run_with("SEABATTLE_LANG", "sk", "rules mini").expect(0).out;
    assert_eq!(slovak, desk.run("rules mini --lang sk").out);
    assert_ne!(slovak, desk.run("rules mini").out);
}

#[test]
fn the_paper_comes_from_the_environment() {
    assert_eq!(sheet_size("letter", ""), LETTER);
}

#[test]
fn an_option_wins_even_over_a_bad_value() {
    let desk = Desk::new();
    let czech = desk.run("rules mini --lang cs").expect(0).out;
    for value in ["sk", "klingon"] {
        let run = desk.run_with("SEABATTLE_LANG", value, "rules mini --lang cs").expect(0);
        assert_eq!(run.out, czech, "{value}");
    }
    for value in ["letter", "papyrus"] {
        assert_eq!(sheet_size(value, "--paper a5"), A5, "{value}");
    }
}

#[test]
fn an_empty_value_is_as_good_as_none() {
    let desk = Desk::new();
    let run = desk.run_with("SEABATTLE_LANG", "", "rules mini").expect(0);
    assert_eq!(run.out, desk.run("rules mini --lang en").out);
    assert_eq!(sheet_size("", ""), A4);
}

#[test]
fn a_bad_value_is_refused_with_the_name_of_its_variable() {
    let desk = Desk::new();
    for (variable, value) in [("SEABATTLE_LANG", "klingon"), ("SEABATTLE_PAPER", "papyrus")] {
        let run = desk.run_with(variable, value, "sheet").expect(2);
        assert_contains(&run.err, variable);
        assert_contains(&run.err, value);
        assert!(desk.files().is_empty());
    }
}

#[test]
fn a_bad_paper_does_not_stop_what_makes_no_pages() {
    Desk::new().run_with("SEABATTLE_PAPER", "papyrus", "fleet --seed 1").expect(0);
}
