//! The drawing list: snapshots, and that nothing overlaps or leaves the margins.

use itertools::Itertools;
use proptest::prelude::*;

use super::canvas::{Rect, Segment, Text, Turn};
use super::*;
use crate::board::{Labels, Scheme, Size};
use crate::error::{Remedy, Result};
use crate::limits::Deadline;
use crate::rules::Rules;
use crate::testing::{entries, seeded};
use crate::words::Language;

static FONTS: std::sync::LazyLock<Fonts> = std::sync::LazyLock::new(Fonts::built_in);

fn pages(lay_out: impl FnOnce(Sink) -> Result<()>) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    lay_out(&mut |page| {
        pages.push(page);
        Ok(())
    })?;
    Ok(pages)
}

/// The box of a text's capitals.
fn bounds(text: &Text) -> Rect {
    let ([x, y], height) = (text.at, 0.72 * text.size);
    match text.turn {
        Turn::Level => Rect::new(x, y - height, text.width, height),
        Turn::Upward => Rect::new(x - height, y - text.width, height, text.width),
        Turn::UpsideDown => Rect::new(x - text.width, y, text.width, height),
    }
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() - 0.01
        && b.x < a.right() - 0.01
        && a.y < b.bottom() - 0.01
        && b.y < a.bottom() - 0.01
}

/// What is wrong with a page, if anything.
fn flaw(page: &Page) -> Option<String> {
    let inside = |[x, y]: [f64; 2]| {
        x >= 10.0 && y >= 10.0 && x <= page.width - 10.0 && y <= page.height - 10.0
    };
    let segments = page.paths.iter().flat_map(|(_, segments)| segments);
    let points = segments.clone().flat_map(|segment| match *segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Curve(.., to) => vec![to],
        Segment::Rect(rect) => vec![[rect.x, rect.y], [rect.right(), rect.bottom()]],
        Segment::Close => Vec::new(),
    });
    let boxes = page.texts.iter().map(|text| (&text.text, bounds(text))).collect_vec();
    let modules = segments
        .filter_map(|segment| if let Segment::Rect(rect) = segment { Some(*rect) } else { None })
        .filter(|rect| rect.height == 0.6)
        .collect_vec();
    let curves = page
        .paths
        .iter()
        .flat_map(|(_, segments)| segments)
        .filter_map(|segment| {
            if let Segment::Curve(.., to) = segment { Some(Rect::around(*to, 0.1)) } else { None }
        })
        .collect_vec();
    let clashes = [
        points
            .into_iter()
            .find(|&point| !inside(point))
            .map(|point| format!("a path at {point:?} is in the margin")),
        boxes
            .iter()
            .find(|(_, rect)| !inside([rect.x, rect.y]) || !inside([rect.right(), rect.bottom()]))
            .map(|(text, _)| format!("{text} is in the margin")),
        boxes
            .iter()
            .array_combinations()
            .find(|[a, b]| overlap(a.1, b.1))
            .map(|[a, b]| format!("{} overlaps {}", a.0, b.0)),
        boxes
            .iter()
            .find(|(_, rect)| modules.iter().chain(&curves).any(|&other| overlap(*rect, other)))
            .map(|(text, _)| format!("{text} overlaps a drawing")),
        modules
            .iter()
            .find(|&&module| curves.iter().any(|&curve| overlap(module, curve)))
            .map(|module| format!("a QR code overlaps a drawing at {module:?}")),
    ];
    clashes.into_iter().flatten().next()
}

fn any_style() -> impl Strategy<Value = Style<'static>> {
    let titles = [
        None,
        Some("5.B"),
        Some("Большое морское сражение четвёртого класса, финал зимнего турнира"),
    ];
    (0..5usize, 0..4usize, 0..3usize, 0..3usize, 0..4u8, 0..4u8).prop_map(
        move |(paper, language, way, title, large, marks)| Style {
            paper: Paper::ALL[paper],
            landscape: [None, Some(true), Some(false)][way],
            language: &Language::all()[language],
            fonts: &FONTS,
            title: titles[title],
            large_print: large == 0,
            marks: marks > 0,
        },
    )
}

/// A built-in rule set or the classic one on another board, and whether its labels are words.
fn any_board() -> impl Strategy<Value = (usize, usize, usize, bool)> {
    (0..26usize, 1..22usize, 1..22usize, prop::bool::weighted(0.25))
}

fn board((name, width, height, words): (usize, usize, usize, bool)) -> (Rules, Labels) {
    let rules = Rules::built_in()
        .nth(name)
        .cloned()
        .unwrap_or_else(|| Rules::classic().with_size(Size::new(width, height).unwrap()).unwrap());
    let verbs = |count: usize| {
        Scheme::Words((0..count).map(|index| format!("se souvenir {index}")).collect())
    };
    let labels = if words {
        Labels { cols: verbs(rules.size.width()), rows: verbs(rules.size.height()) }
    } else {
        Labels::default()
    };
    (rules, labels)
}

/// A layout may be refused, but only with advice.
fn check(pages: Result<Vec<Page>>) -> std::result::Result<(), TestCaseError> {
    match pages {
        Ok(pages) => prop_assert_eq!(pages.iter().find_map(flaw), None),
        Err(error) => prop_assert!(error.to_string().contains("does not fit legibly"), "{}", error),
    }
    Ok(())
}

impl std::fmt::Debug for Style<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{} {} {:?} {:?} large {} marks {}",
            self.paper.name,
            self.language.code(),
            self.landscape,
            self.title,
            self.large_print,
            self.marks
        )
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(400) })]

    #[test]
    fn sheets_are_tidy(style in any_style(), choice in any_board(), folding in 0..3usize, log: bool, axes in 0..8usize) {
        let (rules, labels) = board(choice);
        let (folding, quadrants) = ([Folding::Flat, Folding::Halves, Folding::Screen][folding], [Quadrants::One, Quadrants::Four].get(axes).copied());
        let players = vec![SheetOwner { name: Some(("Maximiliána Alexandra Kráľovičová-Podhradská".into(), 1)), fleet: None }; 2];
        check(pages(|sink| Sheet { rules: &rules, labels: &labels, folding, log, quadrants }.print(&style, &players, sink).map(drop)))?;
    }

    #[test]
    fn booklets_are_tidy(style in any_style(), choice in any_board(), per_page in 0..5usize, named: bool) {
        let (rules, labels) = board(choice);
        prop_assume!(rules.check_for_puzzles().is_ok());
        let pupil = named.then(|| "Maximiliána Alexandra Kráľovičová-Podhradská".to_owned());
        let entries = entries(&rules, 2).into_iter().map(|entry| PrintedPuzzle { labels: labels.clone(), pupil: pupil.clone(), ..entry }).cycle().take(6).collect_vec();
        check(pages(|sink| BookletLayout::plan(&style, &entries, [1, 2, 4, 6].get(per_page).copied())?.print(&style, &entries, 1, sink)))?;
        check(pages(|sink| key(&style, &entries, Some(1), 2, named, sink)))?;
        let PrintedPuzzle { puzzle, solution, .. } = entries[0].clone();
        let steps = crate::logic::explain(&puzzle.clues, &solution, Deadline::NEVER).unwrap().into_iter().take(4).collect();
        check(pages(|sink| walk(&style, &Worked { clues: puzzle.clues, solution, labels, steps }, false, 1, sink)))?;
    }

    #[test]
    fn other_games_are_tidy(style in any_style(), game in 0..3usize, players in 2..5usize, twice: bool) {
        let letters = if twice { Letters::TwoAlphabets } else { Letters::TripleVowels };
        let game = [OtherGame::Tanks { tanks: 7, squared: twice }, OtherGame::TicTacToe, OtherGame::AlphabetRace { players, letters }][game];
        check(other_game(&style, game, None).map(|page| vec![page]))?;
    }
}

#[test]
fn usual_pages_have_comfortable_cells() {
    for (paper, language) in itertools::iproduct!(["a4", "letter"], Language::all()) {
        let style = Style { paper: paper.parse().unwrap(), language, ..Style::usual(&FONTS) };
        for (rules, folding) in Rules::built_in()
            .map(|rules| (rules, Folding::Flat))
            .chain([Folding::Halves, Folding::Screen].map(|folding| (Rules::classic(), folding)))
        {
            let sheet =
                Sheet { rules, labels: &Labels::default(), folding, log: false, quadrants: None };
            assert_eq!(
                sheet.print(&style, &[SheetOwner::default()], &mut |_| Ok(())),
                Ok(None),
                "{} {folding:?} {style:?}",
                rules.name
            );
        }
        let booklet = BookletLayout::plan(&style, &entries(Rules::classic(), 4), None).unwrap();
        assert_eq!((booklet.per_page(), booklet.note(&style)), (4, None));
    }
}

#[test]
fn a_missing_character_is_named() {
    let style = Style { title: Some("海戦"), ..Style::usual(&FONTS) };
    let error = other_game(&style, OtherGame::TicTacToe, None).unwrap_err();
    assert!(error.to_string().contains("U+6D77"), "{error}");
    assert_eq!(error.remedies(), [Remedy::OtherFont]);
}

#[test]
fn the_drawing_list_of_a_small_sheet() {
    let sheet = Sheet {
        rules: &Rules::named("mini").unwrap(),
        labels: &Labels::default(),
        folding: Folding::Flat,
        log: false,
        quadrants: None,
    };
    let page =
        pages(|sink| sheet.print(&Style::usual(&FONTS), &[SheetOwner::default()], sink).map(drop))
            .unwrap()
            .remove(0);
    let texts = page.texts.iter().map(|text| {
        format!(
            "{:6.1} {:6.1} {:.1} {:?} {}",
            text.at[0], text.at[1], text.size, text.face, text.text
        )
    });
    insta::assert_snapshot!(
        texts
            .chain(
                page.paths
                    .iter()
                    .map(|(ink, segments)| format!("{ink:.2?}: {} segments", segments.len()))
            )
            .join("\n")
    );
}
