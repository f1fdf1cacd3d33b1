//! Random styles and boards for the layouts, and a way to collect their pages.

use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use crate::board::{Labels, Scheme, Size};
use crate::error::Result;
use crate::print::fonts::Fonts;
use crate::print::page::{Page, Sink};
use crate::print::paper::Paper;
use crate::print::style::{Orientation, Style};
use crate::print::{BookletLayout, PrintedPuzzle, Wishes};
use crate::rules::Rules;
use crate::words::Language;

pub static FONTS: LazyLock<Fonts> = LazyLock::new(Fonts::built_in);

const LONG_TITLE: &str = "Большое морское сражение четвёртого класса, финал зимнего турнира";
const ORIENTATIONS: [Orientation; 3] =
    [Orientation::Automatic, Orientation::Landscape, Orientation::Portrait];
/// The longest side of a random board.
const LONGEST_SIDE: usize = 21;
/// How often a style or a board has each unusual choice.
const UNUSUAL_SHARE: f64 = 0.25;

/// Every page of a layout.
pub fn pages<T>(lay_out: impl FnOnce(Sink) -> Result<T>) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    lay_out(&mut |page| {
        pages.push(page);
        Ok(())
    })?;
    Ok(pages)
}

/// The pages of some puzzles, with this many to a page if that is given.
pub fn booklet(
    style: &Style,
    puzzles: &[PrintedPuzzle],
    per_page: Option<usize>,
) -> Result<Vec<Page>> {
    let layout = BookletLayout::plan(style, puzzles, Wishes { per_page, ..Wishes::default() })?;
    pages(|sink| layout.print(puzzles, 1, sink))
}

/// All the texts of a page, in the order in which they were set.
pub fn words(page: &Page) -> String {
    page.texts.iter().map(|text| &text.text).join(" ")
}

prop_compose! {
    /// On any paper but the biggest, where little is tight.
    pub fn any_style()(
        paper in select(Paper::ALL[..Paper::ALL.len() - 1].to_vec()),
        orientation in select(ORIENTATIONS.to_vec()),
        language in select(Language::all().iter().collect_vec()),
        title in select(vec![None, Some("5.B"), Some(LONG_TITLE)]),
        large_print in prop::bool::weighted(UNUSUAL_SHARE),
        no_marks in prop::bool::weighted(UNUSUAL_SHARE),
    ) -> Style<'static> {
        let usual = Style::usual(&FONTS);
        Style { paper, orientation, language, title, large_print, marks: !no_marks, ..usual }
    }
}

impl fmt::Debug for Style<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Style")
            .field("paper", &self.paper.to_string())
            .field("orientation", &self.orientation)
            .field("language", &self.language.code())
            .field("title", &self.title)
            .field("large_print", &self.large_print)
            .field("marks", &self.marks)
            .finish_non_exhaustive()
    }
}

#[derive(Debug)]
pub struct LabelledRules {
    pub rules: Rules,
    pub labels: Labels,
}

/// A built-in rule set, or the classic one on another board.
fn any_rules() -> impl Strategy<Value = Rules> {
    let built_in = select(Rules::built_in().cloned().collect_vec());
    let resized = (1..=LONGEST_SIDE, 1..=LONGEST_SIDE).prop_map(|(width, height)| {
        Rules::classic().with_size(Size::new(width, height).unwrap()).unwrap()
    });
    prop_oneof![built_in, resized]
}

prop_compose! {
    /// Some have long words for labels.
    pub fn any_board()(
        rules in any_rules(),
        has_words in prop::bool::weighted(UNUSUAL_SHARE),
    ) -> LabelledRules {
        let labels = if has_words {
            Labels { cols: verbs(rules.size.width()), rows: verbs(rules.size.height()) }
        } else {
            Labels::default()
        };
        LabelledRules { rules, labels }
    }
}

pub fn any_puzzle_board() -> impl Strategy<Value = LabelledRules> {
    any_board().prop_filter("it has no puzzles", |board| board.rules.check_for_puzzles().is_ok())
}

fn verbs(count: usize) -> Scheme {
    Scheme::Words((0..count).map(|index| format!("se souvenir {index}")).collect())
}
