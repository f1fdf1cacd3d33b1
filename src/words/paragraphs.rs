//! A whole step in words. A supposition has a paragraph for what is supposed, one for each of its
//! numbered steps, and one for the clash and the conclusion.

use super::voice::sentence;
use super::{Voice, say};
use crate::logic::{Reason, Refutation, Step, Supposed};
use crate::rules::Clues;

/// A part of a step that starts on a line of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paragraph {
    /// How many suppositions it stands within.
    pub depth: usize,
    /// Its sentences.
    pub text: String,
}

impl Paragraph {
    /// For the terminal, with two spaces for each supposition that it stands within.
    pub(crate) fn indented(&self) -> String {
        "  ".repeat(self.depth) + &self.text
    }
}

impl Voice<'_> {
    /// Why the step holds, and what it decides. There is at least one paragraph.
    pub fn paragraphs(&self, clues: &Clues, step: &Step) -> Vec<Paragraph> {
        match step.refutation() {
            Some(refutation) => self.supposition(clues, step, refutation, ""),
            None => vec![Paragraph { depth: 0, text: self.direct_step(clues, step) }],
        }
    }

    /// The numbers of its steps start with `prefix`, which is empty unless it is nested.
    fn supposition(
        &self,
        clues: &Clues,
        step: &Step,
        refutation: &Refutation,
        prefix: &str,
    ) -> Vec<Paragraph> {
        let mut paragraphs = vec![Paragraph { depth: 0, text: self.supposed(step, refutation) }];
        for (link, number) in refutation.chain.iter().zip(1..) {
            let mut told = match link.refutation() {
                Some(inner) => self.supposition(clues, link, inner, &format!("{prefix}{number}.")),
                None => vec![Paragraph { depth: 0, text: self.link(clues, link) }],
            };
            told[0].text.insert_str(0, &format!("({prefix}{number}) "));
            for Paragraph { depth, text } in told {
                paragraphs.push(Paragraph { depth: depth + 1, text });
            }
        }
        paragraphs.push(Paragraph { depth: 1, text: self.conclusion(clues, step, refutation) });
        paragraphs
    }

    fn supposed(&self, step: &Step, refutation: &Refutation) -> String {
        let language = self.language;
        let at = self.focus(step);
        match &refutation.supposed {
            Supposed::Ship(_) => say!(language, "suppose-ship", at = at),
            Supposed::Water(_) => say!(language, "suppose-water", at = at),
            Supposed::Place(place) if place.len() == 1 => say!(language, "suppose-single", at = at),
            Supposed::Place(_) => say!(language, "suppose-place", at = at),
        }
    }

    /// A direct step of a chain. An easy one is told in short.
    fn link(&self, clues: &Clues, link: &Step) -> String {
        let language = self.language;
        let outcome = self.decided(link);
        let at = || self.focus(link);
        sentence(&match link.reason {
            // The given ends are done before anything is supposed.
            Reason::Piece(_) => say!(language, "link-middle", at = at(), outcome = outcome),
            Reason::FullLine(line) => {
                say!(language, "link-full-line", line = self.line(line), outcome = outcome)
            }
            Reason::TightLine(line) => {
                say!(language, "link-tight-line", line = self.line(line), outcome = outcome)
            }
            Reason::Diagonal => say!(language, "link-diagonal", at = at(), outcome = outcome),
            Reason::Longest => say!(language, "link-longest", at = at(), outcome = outcome),
            Reason::Variant(ref reason) => self.variant_link(clues, reason, link),
            _ => self.direct_step(clues, link),
        })
    }

    /// The clash, and what follows from it.
    fn conclusion(&self, clues: &Clues, step: &Step, refutation: &Refutation) -> String {
        let language = self.language;
        let mut sentences =
            vec![say!(language, "suppose-but", clash = self.clash(clues, refutation))];
        if let Some(room) = refutation.lost_room() {
            sentences.push(say!(language, "clash-lost-room", room = self.all_of(&room)));
        }
        sentences.extend(self.discounted(&refutation.discounted));
        sentences.push(match step.struck() {
            Some(_) => say!(language, "suppose-strike"),
            None => say!(language, "suppose-so", outcome = self.decided(step)),
        });
        sentences.join(" ")
    }
}
