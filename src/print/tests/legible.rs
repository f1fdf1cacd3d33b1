//! What a child needs of a page: words that are big enough, signs that are explained, and large print
//! that is larger.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::sample::select;

use super::cases::{FONTS, any_board, any_puzzle_board, any_style, booklet, pages, words};
use super::flaws::grid_widths;
use super::{plain_sheet, usual_styles};
use crate::board::{Cell, Fleet, Labels, Mark, Size};
use crate::print::pieces::ShipLook;
use crate::print::placing::Placing;
use crate::print::{Page, Sheet, SheetLayout, SheetOwner, Style, picture_labels};
use crate::rules::{Kind, Rules, Touching, passed_by_judge};
use crate::testing::{entries, seeded};
use crate::words::{Language, Voice, say};

const POINTS_PER_MM: f64 = 72.0 / 25.4;

fn sheet_pages(style: &Style, sheet: &Sheet) -> crate::error::Result<Vec<Page>> {
    pages(|sink| sheet.print(style, &[SheetOwner::default()], sink))
}

/// The size of the line that starts this sentence, if one does.
fn points_of(pages: &[Page], sentence: &str) -> Option<f64> {
    let starts_it = |line: &str| line.contains(' ') && sentence.starts_with(line);
    let line = pages.iter().flat_map(|page| &page.texts).find(|text| starts_it(&text.text))?;
    Some(line.size * POINTS_PER_MM)
}

#[test]
fn each_rule_starts_a_line_in_type_that_is_big_enough() {
    let labels = Labels::default();
    let layouts =
        [(SheetLayout::Flat, 10.0), (SheetLayout::Halves, 9.0), (SheetLayout::Screen, 10.0)];
    let puzzles = entries(Rules::classic(), 4);
    for (usual, large_print) in iproduct!(usual_styles(), [false, true]) {
        let style = Style { large_print, ..usual };
        let voice = Voice { language: style.language, rules: Rules::classic(), labels: &labels };
        let mut documents = vec![(booklet(&style, &puzzles, None).unwrap(), 10.0)];
        for (layout, least) in layouts {
            let sheet = plain_sheet(Rules::classic(), &labels, layout);
            documents.push((sheet_pages(&style, &sheet).unwrap(), least));
        }
        for ((pages, least), rule) in iproduct!(&documents, voice.placing()) {
            let least = if large_print { 16.0 } else { *least };
            assert!(points_of(pages, &rule) >= Some(least), "{rule} {style:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn large_print_never_shrinks_the_cells_of_a_sheet(
        style in any_style(),
        board in any_board(),
        layout in select(vec![SheetLayout::Flat, SheetLayout::Halves, SheetLayout::Screen]),
    ) {
        let sheet = plain_sheet(&board.rules, &board.labels, layout);
        let width = |large_print| {
            let pages = sheet_pages(&Style { large_print, ..style }, &sheet).ok()?;
            Some(grid_widths(&pages[0])[0])
        };
        if let Some(large) = width(true) {
            prop_assert!(large >= width(false).unwrap());
        }
    }

    #[test]
    fn large_print_never_shrinks_the_cells_of_a_puzzle(
        style in any_style(),
        board in any_puzzle_board(),
        per_page in select(vec![None, Some(1), Some(2), Some(4)]),
    ) {
        let puzzles = vec![entries(&board.rules, 1).remove(0); 4];
        let width = |large_print| {
            let pages = booklet(&Style { large_print, ..style }, &puzzles, per_page).ok()?;
            Some(grid_widths(&pages[0])[0])
        };
        if let Some(large) = width(true) {
            prop_assert!(large >= width(false).unwrap());
        }
    }
}

#[test]
fn large_print_makes_the_usual_puzzles_bigger() {
    for (style, count) in iproduct!(usual_styles(), [1, 4]) {
        let puzzles = entries(Rules::classic(), count);
        let width = |large_print| {
            grid_widths(&booklet(&Style { large_print, ..style }, &puzzles, None).unwrap()[0])[0]
        };
        assert!(width(true) > width(false), "{count} {style:?}");
    }
}

#[test]
fn a_page_explains_the_signs_that_it_shows_and_no_others() {
    let signs = [
        (Mark::Bottom, "ship's end"),
        (Mark::Middle, "ship's middle"),
        (Mark::Single, "one-cell ship"),
        (Mark::Ship, "any part of a ship"),
    ];
    let mut puzzles = entries(Rules::classic(), 1);
    for (shown, _) in signs {
        let clues = &mut puzzles[0].puzzle.clues;
        clues.givens = clues.givens.map(|_| Mark::Unknown);
        clues.givens[Cell::new(4, 4)] = shown;
        let words = words(&booklet(&Style::usual(&FONTS), &puzzles, None).unwrap()[0]);
        for (mark, meaning) in signs {
            assert_eq!(words.contains(meaning), mark == shown, "{words}");
        }
    }
}

#[test]
fn a_missing_tally_is_said_not_to_be_zero() {
    let mut puzzles = entries(Rules::classic(), 2);
    let rule = say!(Language::english(), "solo-hidden-tally");
    let has_rule = |puzzles: &[_]| {
        words(&booklet(&Style::usual(&FONTS), puzzles, None).unwrap()[0]).contains(&rule)
    };
    assert!(!has_rule(&puzzles));
    let clues = &mut puzzles[1].puzzle.clues;
    clues.hide(clues.size().lines().next().unwrap());
    assert!(has_rule(&puzzles));
}

#[test]
fn the_judge_agrees_with_the_placings_that_a_sheet_shows() {
    let touching_at_corners = Rules { touching: Touching::Corners, ..Rules::classic().clone() };
    for rules in Rules::built_in().cloned().chain([touching_at_corners]) {
        let Placing { legal, illegal, .. } = Placing::of(&rules, ShipLook::Outlined).unwrap();
        for (ships, is_legal) in [(legal, true), (illegal, false)] {
            let own_kind =
                |ship| Kind { count: 1, ..rules.kinds[rules.kind_of(ship).unwrap()].clone() };
            let size = Size::new(12, 12).unwrap();
            let pair = Rules::new("pair", size, ships.iter().map(own_kind).collect()).unwrap();
            let pair = Rules { touching: rules.touching, ..pair };
            let fleet = Fleet::new(size, ships.to_vec(), Vec::new());
            assert_eq!(passed_by_judge(&pair, None, fleet).is_ok(), is_legal, "{}", rules.name);
        }
    }
}

#[test]
fn the_youngest_get_few_large_words_and_may_have_pictures() {
    let rules = Rules::named("mini").unwrap();
    for style in usual_styles() {
        let cols = picture_labels(style.language, rules.size.width()).unwrap();
        let labels = Labels { cols, ..Labels::default() };
        let sheet = Sheet { pictures: true, ..plain_sheet(&rules, &labels, SheetLayout::Flat) };
        let pages = sheet_pages(&style, &sheet).unwrap();
        let words = words(&pages[0]);
        assert!(words.split(' ').filter(|word| word.chars().any(char::is_alphabetic)).count() < 45);
        assert!(pages[0].texts.iter().all(|text| text.size * POINTS_PER_MM >= 16.0), "{style:?}");
        assert!(words.contains(&labels.col(1)) && !words.contains(&labels.col(2)), "{words}");
    }
}

#[test]
fn every_language_names_each_picture_differently() {
    for language in Language::all() {
        let labels = Labels { cols: picture_labels(language, 10).unwrap(), ..Labels::default() };
        let names = (0..10).map(|col| labels.col(col)).collect_vec();
        assert!(names.iter().all_unique() && names[9] != "10", "{names:?}");
    }
    assert!(picture_labels(Language::english(), 11).is_err());
}
