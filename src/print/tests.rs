//! Particular pages and refusals. The properties of all pages are in `tidy`.

mod books;
mod cases;
mod flaws;
mod games;
mod legible;
mod named;
mod tidy;
mod variants;

use itertools::iproduct;

use self::cases::{FONTS, pages};
use super::{
    BookletLayout, OtherGame, Sheet, SheetLayout, SheetOwner, Style, Wishes, Worked, other_game,
};
use crate::board::{Fleet, Labels, Scheme, Size};
use crate::error::Remedy;
use crate::rules::{Clues, Rules};
use crate::testing::entries;
use crate::words::Language;

/// A title that the built-in font cannot set.
const JAPANESE_TITLE: &str = "海戦";

/// A4 and Letter, in every language.
fn usual_styles() -> Vec<Style<'static>> {
    let mut styles = Vec::new();
    for (paper, language) in iproduct!(["a4", "letter"], Language::all()) {
        styles.push(Style { paper: paper.parse().unwrap(), language, ..Style::usual(&FONTS) });
    }
    styles
}

fn plain_sheet<'a>(rules: &'a Rules, labels: &'a Labels, layout: SheetLayout) -> Sheet<'a> {
    Sheet { rules, labels, layout, log: false, quadrants: None, pictures: false }
}

#[test]
fn usual_sheets_have_comfortable_cells() {
    let labels = Labels::default();
    let mut sheets = Vec::new();
    // Cells of 8 mm are promised up to 10×10, and the pentominoes have a bigger board.
    for rules in Rules::built_in().filter(|rules| rules.size.width() <= 10) {
        sheets.push(plain_sheet(rules, &labels, SheetLayout::Flat));
    }
    sheets.push(plain_sheet(Rules::classic(), &labels, SheetLayout::Halves));
    sheets.push(plain_sheet(Rules::classic(), &labels, SheetLayout::Screen));
    let mut faults = Vec::new();
    for (style, sheet) in iproduct!(usual_styles(), &sheets) {
        let notes = sheet.print(&style, &[SheetOwner::default()], &mut |_| Ok(())).unwrap();
        let name = &sheet.rules.name;
        faults.extend(
            notes.iter().map(|note| format!("{name} {:?} {style:?}: {note}", sheet.layout)),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_usual_booklet_has_four_comfortable_puzzles_to_a_page() {
    let puzzles = entries(Rules::classic(), 4);
    for style in usual_styles() {
        let layout = BookletLayout::plan(&style, &puzzles, Wishes::default()).unwrap();
        assert_eq!(layout.per_page(), 4, "{style:?}");
        assert_eq!(layout.notes(&puzzles, 1), [], "{style:?}");
    }
}

#[test]
fn a_missing_character_is_named() {
    let style = Style { title: Some(JAPANESE_TITLE), ..Style::usual(&FONTS) };
    let error = other_game(&style, OtherGame::TicTacToe, None).unwrap_err();
    assert!(error.to_string().contains("U+6D77"), "{error}");
    assert_eq!(error.remedies(), [Remedy::OtherFont]);
}

#[test]
fn a_worked_solution_that_is_refused_names_the_smallest_paper_that_fits() {
    let size = Size::new(50, 50).unwrap();
    let words = Scheme::Words((0..50).map(|index| format!("se souvenir {index}")).collect());
    let worked = Worked {
        clues: Clues::blank(Rules::classic().with_size(size).unwrap().into()),
        solution: Fleet::new(size, Vec::new(), Vec::new()),
        labels: Labels { cols: words.clone(), rows: words },
        steps: Vec::new(),
    };
    let print_on = |paper: &str, title| {
        let paper = paper.parse().unwrap();
        let style = Style {
            paper,
            title,
            orientation: super::Orientation::Landscape,
            ..Style::usual(&FONTS)
        };
        pages(|sink| worked.print(&style, 1, sink))
    };
    assert!(print_on("letter", None).is_ok());
    // A character that the font lacks has no bearing on which paper is big enough.
    for title in [None, Some(JAPANESE_TITLE)] {
        let error = print_on("a5", title).unwrap_err();
        assert_eq!(error.remedies(), [Remedy::Paper("letter".to_owned()), Remedy::NoPages]);
    }
}

#[test]
fn the_drawing_list_of_a_small_sheet() {
    let rules = Rules::named("mini").unwrap();
    let labels = Labels::default();
    let sheet = plain_sheet(&rules, &labels, SheetLayout::Flat);
    let style = Style::usual(&FONTS);
    let page = &pages(|sink| sheet.print(&style, &[SheetOwner::default()], sink)).unwrap()[0];
    let mut lines = Vec::new();
    for text in &page.texts {
        let [x, y] = text.at;
        lines.push(format!("{x:6.1} {y:6.1} {:.1} {} {}", text.size, text.face.name(), text.text));
    }
    for path in &page.paths {
        lines.push(format!("{:.2?}: {} segments", path.ink, path.segments.len()));
    }
    insta::assert_snapshot!(lines.join("\n"));
}
