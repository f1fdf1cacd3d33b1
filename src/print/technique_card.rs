//! One technique on a page: a diagram, and beside it the technique's name, its idea, and the step that
//! the diagram shows.

use super::board::Board;
use super::canvas::Canvas;
use super::diagram::Diagram;
use super::geometry::Rect;
use super::lettering::Lettering;
use super::page::THIN;
use super::style::Style;
use super::worded_step::INDENT_EMS;
use super::worked::Worked;
use crate::logic::{Level, Step};
use crate::words::say;

/// These lengths are in ems of running text.
const GAP_EMS: f64 = 1.2;
const PARAGRAPH_GAP_EMS: f64 = 0.45;
const LEVEL_HEADING_EMS: f64 = 1.3;
/// The words go below the diagram if they would have less than this to a line beside it,
const NARROWEST_WORDS_EMS: f64 = 13.0;
/// and they never have more than this, which is about 65 letters.
const WIDEST_WORDS_EMS: f64 = 33.0;
/// On a page so small that a diagram or one paragraph overfills it, a card shrinks by this factor,
const SHRINK_FACTOR: f64 = 0.9;
/// but no more often than this.
const MOST_SHRINKS: usize = 16;

/// One technique, and where it is used.
pub(crate) struct Technique {
    pub level: Level,
    /// The end of the ids of its messages.
    pub topic: &'static str,
    /// Its last step is the example.
    pub example: Worked,
}

impl Technique {
    fn step(&self) -> &Step {
        self.example.steps.last().expect("an example has a step")
    }

    pub(super) fn is_supposition(&self) -> bool {
        self.step().refutation().is_some()
    }
}

#[derive(Clone)]
struct Paragraph {
    text: String,
    is_bold: bool,
    /// In ems: the gap above it, and how far it is set in.
    gap: f64,
    indent: f64,
}

impl Paragraph {
    fn plain(text: String) -> Self {
        Self { text, is_bold: false, gap: 0.0, indent: 0.0 }
    }
}

#[derive(Clone)]
pub(super) struct Card<'a> {
    style: Style<'a>,
    /// The level whose name stands above it.
    pub opened_level: Option<Level>,
    /// `None` where the words of an earlier card go on.
    shown: Option<&'a Technique>,
    /// The side of the diagram's cells.
    cell: f64,
    paragraphs: Vec<Paragraph>,
}

impl<'a> Card<'a> {
    pub fn new(style: &Style<'a>, technique: &'a Technique, cell: f64) -> Self {
        let Technique { topic, example, .. } = technique;
        let language = style.language;
        let name = Paragraph::plain(say!(language, &format!("technique-{topic}")));
        let idea = Paragraph::plain(say!(language, &format!("idea-{topic}")));
        let paragraphs = vec![Paragraph { is_bold: true, ..name }, idea];
        let mut card =
            Self { style: *style, opened_level: None, shown: Some(technique), cell, paragraphs };
        let mut told =
            example.voice(style).paragraphs(&example.clues, technique.step()).into_iter();
        let opening = told.next().map(|first| first.text).unwrap_or_default();
        card.add_paragraph(say!(language, "technique-example", step = opening));
        for part in told {
            let indent = INDENT_EMS * part.depth as f64;
            card.paragraphs.push(Paragraph { indent, ..Paragraph::plain(part.text) });
        }
        card
    }

    pub fn add_paragraph(&mut self, text: String) {
        self.paragraphs.push(Paragraph { gap: PARAGRAPH_GAP_EMS, ..Paragraph::plain(text) });
    }

    /// The card in as few parts as each fit `area`, cut between paragraphs.
    pub fn into_parts(self, area: Rect) -> Vec<Self> {
        let rest = Self { opened_level: None, shown: None, paragraphs: Vec::new(), ..self };
        let mut parts = vec![Self { paragraphs: Vec::new(), ..self }];
        for paragraph in self.paragraphs {
            let part = parts.last_mut().expect("there is a part");
            part.paragraphs.push(paragraph);
            if part.paragraphs.len() > 1 && part.height(area.width) > area.height {
                let paragraphs = part.paragraphs.split_off(part.paragraphs.len() - 1);
                parts.push(Self { paragraphs, ..rest });
            }
        }
        parts.into_iter().map(|part| part.shrunk_to(area)).collect()
    }

    fn shrunk_to(mut self, area: Rect) -> Self {
        for _ in 0..MOST_SHRINKS {
            if self.height(area.width) <= area.height {
                break;
            }
            self.style = self.style.scaled(SHRINK_FACTOR);
            self.cell *= SHRINK_FACTOR;
        }
        self
    }

    /// With the gap above it.
    pub fn height(&self, width: f64) -> f64 {
        let mut left = Rect::new(0.0, 0.0, width, 0.0);
        self.draw(&mut Canvas::new(self.style.fonts, 0.0, 0.0), &mut left);
        left.y
    }

    /// Cuts the card, with a gap above it, off the top of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        let em = self.style.text_size();
        area.take_top(GAP_EMS * em);
        if let Some(level) = self.opened_level {
            let heading = self.style.language.level_title(level);
            canvas.single_line(&heading, area, Lettering::bold(LEVEL_HEADING_EMS * em));
            canvas.line_across(THIN, *area, area.y);
            area.take_top(2.0 * PARAGRAPH_GAP_EMS * em);
        }
        let mut words = *area;
        let mut bottom = area.y;
        if let Some(technique) = self.shown {
            let diagram = self.draw_diagram(canvas, technique, *area);
            bottom = diagram.bottom();
            if area.width - diagram.width - GAP_EMS * em >= NARROWEST_WORDS_EMS * em {
                words.take_left(diagram.width + GAP_EMS * em);
            } else {
                words.take_top(diagram.height + PARAGRAPH_GAP_EMS * em);
            }
        }
        words.width = words.width.min(WIDEST_WORDS_EMS * em);
        for Paragraph { text, is_bold, gap, indent } in &self.paragraphs {
            words.take_top(gap * em);
            let mut column = words;
            column.take_left(indent * em);
            let lettering = if *is_bold { Lettering::bold(em) } else { Lettering::regular(em) };
            canvas.paragraph(text, &mut column, lettering);
            words.take_top(column.y - words.y);
        }
        area.take_top(bottom.max(words.y) - area.y);
    }

    /// Draws it at the top left of `area`, and returns the room that it takes.
    fn draw_diagram(&self, canvas: &mut Canvas, technique: &Technique, area: Rect) -> Rect {
        let Worked { clues, solution, labels, steps } = &technique.example;
        let board = Board::of_puzzle(&self.style, clues, labels);
        let pitch = board.biggest_pitch(area.width, f64::MAX, self.cell);
        let extent = board.extent(pitch);
        let taken = Rect { width: extent.width, height: extent.height, ..area };
        let mut diagram = Diagram::new(clues, solution).keeping_shapes();
        for step in &steps[..steps.len() - 1] {
            diagram.take(step);
        }
        diagram.draw_step(canvas, &board, board.place(taken, pitch), technique.step());
        taken
    }
}
