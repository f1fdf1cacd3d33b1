//! What the pages of Digital, Minesweeper and Retrograde say.

use itertools::{Itertools, iproduct};

use super::cases::{FONTS, booklet, pages, words};
use super::usual_styles;
use crate::board::Mark;
use crate::print::example::Example;
use crate::print::fonts::Face;
use crate::print::{AnswerKey, BookletLayout, Fonts, PrintedPuzzle, Style, Wishes, bare_puzzles};
use crate::rules::{Rules, Variant};
use crate::testing::{VARIANTS, all_fleets, as_variant, entries};
use crate::words::Language;

fn puzzles(variants: &[Variant]) -> Vec<PrintedPuzzle> {
    let classic = entries(Rules::classic(), variants.len()).into_iter();
    classic.zip(variants).map(|(printed, &variant)| as_variant(printed, variant)).collect()
}

#[test]
fn each_example_is_a_proper_puzzle_with_the_solution_that_it_shows() {
    for variant in VARIANTS {
        let Example { clues, solution } = Example::of(variant).unwrap();
        assert_eq!(clues.variant(), variant);
        let mut fleets = all_fleets(&clues.rules);
        fleets.retain(|fleet| clues.faults(fleet).is_empty());
        assert_eq!(fleets, [solution], "{variant}");
    }
}

#[test]
fn several_to_a_page_have_comfortable_cells() {
    for variant in VARIANTS {
        let puzzles = puzzles(&[variant; 4]);
        for style in usual_styles() {
            let layout = BookletLayout::plan(&style, &puzzles, Wishes::default()).unwrap();
            assert!(layout.per_page() > 1, "{variant} {style:?}");
            assert_eq!(layout.notes(&puzzles, 1), [], "{variant} {style:?}");
        }
    }
}

#[test]
fn cells_that_are_all_printed_in_share_a_page_with_fewer() {
    let style = Style::usual(&FONTS);
    let per_page = |variant| {
        BookletLayout::plan(&style, &puzzles(&[variant; 4]), Wishes::default()).unwrap().per_page()
    };
    let variants = [Variant::Digital, Variant::Retrograde, Variant::Minesweeper];
    assert_eq!(variants.map(per_page), [2, 2, 4]);
}

#[test]
fn each_page_of_a_mixed_booklet_has_its_own_rules_and_no_others() {
    use Variant::{Classic, Digital, Minesweeper, Retrograde};
    let puzzles = puzzles(&[Digital, Digital, Classic, Retrograde, Minesweeper, Digital]);
    for language in Language::all() {
        let pages = booklet(&Style { language, ..Style::usual(&FONTS) }, &puzzles, None).unwrap();
        let expected = pages.iter().zip_eq([Digital, Classic, Retrograde, Minesweeper, Digital]);
        for ((page, own), variant) in iproduct!(expected, Variant::ALL) {
            let words = words(page);
            assert_eq!(words.contains(&language.clue_rule(variant)), variant == own, "{words}");
            assert!(own == Classic || words.contains(&language.variant_title(own)), "{words}");
        }
    }
}

#[test]
fn waves_are_explained_only_where_there_are_some() {
    let mut puzzles = puzzles(&[Variant::Minesweeper]);
    let speaks_of_waves = |puzzles: &[PrintedPuzzle]| {
        let pages = booklet(&Style::usual(&FONTS), puzzles, None).unwrap();
        pages[0].texts.iter().any(|text| text.text == "water")
    };
    let clues = &mut puzzles[0].puzzle.clues;
    let plain = clues.size().cells().filter(|&cell| clues.backdrop().number(cell).is_none());
    let plain = plain.collect_vec();
    for &cell in &plain {
        clues.givens[cell] = Mark::Unknown;
    }
    assert!(!speaks_of_waves(&puzzles));
    puzzles[0].puzzle.clues.givens[plain[0]] = Mark::Water;
    assert!(speaks_of_waves(&puzzles));
}

#[test]
fn an_answer_has_white_digits_on_its_ships() {
    let puzzles = puzzles(&[Variant::Digital]);
    let key = pages(|sink| {
        AnswerKey { puzzles: &puzzles, seed: None }.print(&Style::usual(&FONTS), 1, sink)
    });
    let key = key.unwrap();
    let white = key[0].texts.iter().filter(|text| text.white).map(|text| text.text.clone());
    let PrintedPuzzle { puzzle, solution, .. } = &puzzles[0];
    let digits = solution.cells().map(|cell| puzzle.clues.backdrop().weight(cell).to_string());
    assert_eq!(white.collect_vec(), digits.collect_vec());
}

/// The photo reader allows a digit only the room that it has in the built-in font.
#[test]
fn the_digits_in_the_cells_keep_to_the_built_in_font() {
    let own = include_bytes!("../../../templates/font/NotoSans-Bold.ttf");
    let fonts = Fonts::with_own(own.to_vec()).unwrap();
    let puzzles = puzzles(&[Variant::Digital]);
    let page =
        &pages(|sink| bare_puzzles(&Style::usual(&fonts), Wishes::default(), &puzzles, sink))
            .unwrap()[0];
    let built_in = page.texts.iter().filter(|text| text.face != Face::Own);
    let with_digit = puzzles[0].puzzle.clues.givens.cells_where(|&given| given != Mark::Water);
    assert_eq!(built_in.count(), with_digit.len());
}

#[test]
fn a_grid_without_tallies_has_no_room_for_them() {
    let puzzles = puzzles(&[Variant::Digital, Variant::Minesweeper, Variant::Retrograde]);
    let pages =
        pages(|sink| bare_puzzles(&Style::usual(&FONTS), Wishes::default(), &puzzles, sink))
            .unwrap();
    for page in &pages[1..] {
        assert!(page.width < pages[0].width - 5.0 && page.height < pages[0].height - 5.0);
    }
}
