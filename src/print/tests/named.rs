//! The pages of a class: who shares one, and what each pupil gets.

use itertools::Itertools;

use super::cases::{FONTS, booklet, pages, words};
use super::flaws::grid_widths;
use crate::formats::PackPlace;
use crate::print::page::FOLD_LINE;
use crate::print::{AnswerKey, Page, PrintedPuzzle, Style};
use crate::rules::Rules;
use crate::testing::entries;

const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Dee"];
const A_RULE: &str = "Find the hidden fleet";

/// So many puzzles for each of so many pupils.
fn class(pupils: usize, each: usize) -> Vec<PrintedPuzzle> {
    let mut puzzles = entries(Rules::classic(), pupils * each);
    for (index, printed) in puzzles.iter_mut().enumerate() {
        printed.number = index / each + 1;
        printed.pack = (each > 1).then_some(PackPlace { place: index % each + 1, size: each });
        printed.pupil = Some(NAMES[index / each].to_owned());
    }
    puzzles
}

fn names_on(page: &Page) -> Vec<&'static str> {
    NAMES.into_iter().filter(|name| page.texts.iter().any(|text| text.text == *name)).collect()
}

#[test]
fn pupils_who_share_a_page_have_their_own_rules_and_a_line_to_cut_along() {
    for count in [2, 4] {
        let pages = booklet(&Style::usual(&FONTS), &class(4, 1), Some(count)).unwrap();
        assert_eq!(pages.len(), 4 / count);
        assert_eq!(names_on(&pages[0]), NAMES[..count]);
        assert_eq!(words(&pages[0]).matches(A_RULE).count(), count);
        assert!(pages[0].paths.iter().any(|path| path.ink == FOLD_LINE));
        assert!(grid_widths(&pages[0]).iter().all(|&width| width >= 60.0));
    }
}

#[test]
fn each_pack_starts_a_page() {
    let pages = booklet(&Style::usual(&FONTS), &class(2, 5), None).unwrap();
    assert_eq!(pages.iter().flat_map(names_on).collect_vec(), ["Ann", "Ann", "Bo", "Bo"]);
    assert!(words(&pages[3]).contains("2.5"));
}

#[test]
fn a_pupil_who_needs_large_print_gets_it_alone() {
    let mut puzzles = class(4, 1);
    puzzles[2].large_print = true;
    let pages = booklet(&Style::usual(&FONTS), &puzzles, Some(2)).unwrap();
    let with_names = pages.iter().filter(|page| !names_on(page).is_empty()).collect_vec();
    assert_eq!(
        with_names.iter().map(|page| names_on(page)).collect_vec(),
        [&NAMES[..2], &["Cy"], &["Dee"]]
    );
    assert!(grid_widths(with_names[1])[0] > grid_widths(with_names[0])[0]);
    let sizes =
        pages.iter().flat_map(|page| &page.texts).filter(|text| text.text.starts_with(A_RULE));
    assert_eq!(sizes.map(|text| text.size > 5.6).collect_vec(), [false, false, true, false]);
}

#[test]
fn a_puzzle_that_everyone_has_is_answered_once() {
    let answers = |puzzles: &[PrintedPuzzle]| {
        let key = AnswerKey { puzzles, seed: None };
        words(&pages(|sink| key.print(&Style::usual(&FONTS), 1, sink)).unwrap()[0])
    };
    let mut puzzles = class(3, 1);
    puzzles[1].puzzle = puzzles[0].puzzle.clone();
    assert_eq!(answers(&puzzles).matches("easy").count(), 3);
    puzzles[2].puzzle = puzzles[0].puzzle.clone();
    assert_eq!(answers(&puzzles), "Answers 1 easy everyone");
}
