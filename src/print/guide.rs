//! All that tells a reader what to do on a page: its rules, a figure, and a legend of its signs.

use super::canvas::Canvas;
use super::example::Example;
use super::geometry::{Extent, Point, Rect};
use super::legend::{Entry, Legend};
use super::lettering::Lettering;
use super::placing::Placing;
use super::rule_list::RuleList;
use super::style::Style;

/// The size of the heading, as a share of that of the rules.
const HEADING_SCALE: f64 = 1.15;
/// Between the words and the figure: beside them, and below them.
const GAP_BESIDE_EMS: f64 = 1.0;
const GAP_BELOW_EMS: f64 = 0.7;
/// The figure goes below the words if it would leave them less than this to a line.
const NARROWEST_WORDS_EMS: f64 = 18.0;

pub(super) enum Figure {
    Placing(Placing),
    Example(Box<Example>),
}

impl Figure {
    fn extent(&self, style: &Style) -> Extent {
        match self {
            Self::Placing(placing) => placing.extent(style),
            Self::Example(example) => example.extent(style),
        }
    }

    fn draw(&self, canvas: &mut Canvas, style: &Style, corner: Point) {
        match self {
            Self::Placing(placing) => placing.draw(canvas, style, corner),
            Self::Example(example) => example.draw(canvas, style, corner),
        }
    }
}

pub(super) struct Guide {
    pub heading: Option<String>,
    pub rules: Vec<String>,
    pub legend: Vec<Entry>,
    pub figure: Option<Figure>,
}

/// A guide that has been set in some width. Its parts lie from its own top left corner.
pub(super) struct SetGuide<'a> {
    guide: &'a Guide,
    style: Style<'a>,
    words_width: f64,
    rules: RuleList,
    rules_top: f64,
    legend: Legend,
    /// Its top left corner, and the style in which it is narrow enough.
    figure: Option<(Point, Style<'a>)>,
    pub height: f64,
}

impl Guide {
    pub fn without_figure(&self) -> Self {
        let Self { heading, rules, legend, figure: _ } = self;
        Self {
            heading: heading.clone(),
            rules: rules.clone(),
            legend: legend.clone(),
            figure: None,
        }
    }

    pub fn set<'a>(&'a self, style: &Style<'a>, width: f64) -> SetGuide<'a> {
        let em = style.text_size();
        let lettering = Lettering::regular(em);
        let wanted = self.figure.as_ref().map(|figure| figure.extent(style));
        let beside_figure = wanted.map(|extent| width - extent.width - GAP_BESIDE_EMS * em);
        let beside_figure = beside_figure.filter(|&room| room >= NARROWEST_WORDS_EMS * em);
        let words_width = beside_figure.unwrap_or(width);

        let rules_top =
            if self.heading.is_some() { heading_lettering(style).height(1) } else { 0.0 };
        let rules = RuleList::new(style.fonts, &self.rules, lettering, words_width);
        let legend = Legend::new(style.fonts, &self.legend, lettering, words_width);
        let mut height = rules_top + rules.height + legend.height;
        let mut placed_figure = None;
        if let Some(figure) = &self.figure {
            let narrowed = narrowed_for(figure, style, width);
            let extent = figure.extent(&narrowed);
            let [x, y] = match beside_figure {
                Some(_) => [width - extent.width, (height - extent.height).max(0.0) / 2.0],
                None => [0.0, height + GAP_BELOW_EMS * em],
            };
            height = height.max(y + extent.height);
            placed_figure = Some(([x, y], narrowed));
        }
        let figure = placed_figure;
        SetGuide {
            guide: self,
            style: *style,
            words_width,
            rules,
            rules_top,
            legend,
            figure,
            height,
        }
    }

    /// The guide in the first of these sizes, as shares of running text, in which it fits `area`.
    pub fn set_within<'a>(
        &'a self,
        style: &Style<'a>,
        area: Rect,
        scales: &[f64],
    ) -> Option<SetGuide<'a>> {
        let mut settings = scales.iter().map(|&scale| self.set(&style.scaled(scale), area.width));
        settings.find(|set| set.height <= area.height)
    }
}

impl SetGuide<'_> {
    pub fn draw(&self, canvas: &mut Canvas, [left, top]: Point) {
        if let Some(heading) = &self.guide.heading {
            let mut strip = Rect::new(left, top, self.words_width, self.rules_top);
            canvas.single_line(heading, &mut strip, heading_lettering(&self.style));
        }
        self.rules.draw(canvas, [left, top + self.rules_top]);
        self.legend.draw(canvas, [left, top + self.rules_top + self.rules.height]);
        if let (Some(figure), Some(([x, y], style))) = (&self.guide.figure, &self.figure) {
            figure.draw(canvas, style, [left + x, top + y]);
        }
    }
}

fn heading_lettering(style: &Style) -> Lettering {
    Lettering::bold(HEADING_SCALE * style.text_size())
}

/// The style in which a figure is no wider than `room`.
fn narrowed_for<'a>(figure: &Figure, style: &Style<'a>, room: f64) -> Style<'a> {
    /// Some of a figure's gaps do not shrink with its text, so it is tried at several sizes.
    const SCALES: [f64; 6] = [1.0, 0.9, 0.8, 0.65, 0.5, 0.35];
    let mut styles = SCALES.into_iter().map(|scale| style.scaled(scale));
    styles.find(|smaller| figure.extent(smaller).width <= room).unwrap_or(*style)
}
