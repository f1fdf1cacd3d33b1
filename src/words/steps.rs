//! Deductions in words.

use super::voice::sentence;
use super::{Voice, say};
use crate::board::{Line, Mark, Ship};
use crate::logic::{Clash, Reason, Step};
use crate::rules::Clues;

impl Voice<'_> {
    /// Why the step holds, and what it decides.
    pub fn step(&self, clues: &Clues, step: &Step) -> String {
        let reason = sentence(&self.reason(clues, step));
        if matches!(step.reason, Reason::Suppose { .. } | Reason::Trial) {
            reason
        } else {
            format!("{reason} {}.", sentence(&self.decided(step)))
        }
    }

    /// "A1 is a ship cell; B2 and C3 are water".
    fn decided(&self, step: &Step) -> String {
        let Step { ship, water, .. } = step;
        let language = self.language;
        let mut parts = Vec::new();
        if !ship.is_empty() {
            parts.push(say!(
                language,
                "decided-ship",
                cells = self.cells(ship),
                count = ship.len()
            ));
        }
        if !water.is_empty() {
            parts.push(say!(
                language,
                "decided-water",
                cells = self.cells(water),
                count = water.len()
            ));
        }
        parts.join("; ")
    }

    /// A line and the one after it.
    fn pair(&self, line: Line) -> [String; 2] {
        [line, Line { index: line.index + 1, ..line }].map(|line| self.line(line))
    }

    fn reason(&self, clues: &Clues, step: &Step) -> String {
        let language = self.language;
        let at = || self.labels.ship(&Ship::new(step.focus.iter().copied()));
        let tally = |line| clues.tally(line).unwrap_or(0);
        match step.reason {
            Reason::Piece(Mark::Single) => say!(language, "step-single", at = at()),
            Reason::Piece(Mark::Middle) => say!(language, "step-middle", at = at()),
            Reason::Piece(mark) => say!(language, "step-end", at = at(), piece = self.piece(mark)),
            Reason::FullLine(line) => {
                say!(language, "step-full-line", line = self.line(line), count = tally(line))
            }
            Reason::TightLine(line) => {
                say!(language, "step-tight-line", line = self.line(line), count = tally(line))
            }
            Reason::Diagonal => say!(language, "step-diagonal", at = at()),
            Reason::Longest => say!(language, "step-longest", at = at()),
            Reason::NoRoom => say!(language, "step-no-room"),
            Reason::Growth => say!(language, "step-growth", at = at()),
            Reason::OnlyPlace { kind, left } => {
                say!(language, "step-only-place", kind = self.kind(kind), left = left)
            }
            Reason::Pair(line) => {
                let [first, second] = self.pair(line);
                say!(language, "step-line-pair", first = first, second = second)
            }
            Reason::Cases { kind, places, possible } => say!(
                language,
                "step-cases",
                kind = self.kind(kind),
                places = places,
                possible = possible
            ),
            Reason::Trial => say!(language, "step-search", outcome = self.decided(step)),
            Reason::Suppose { is_ship, .. } => self.supposition(step, is_ship, at()),
        }
    }

    /// What is supposed at `at`, what follows from it up to a clash, and the conclusion.
    fn supposition(&self, step: &Step, is_ship: bool, at: String) -> String {
        let language = self.language;
        let opening =
            say!(language, if is_ship { "suppose-ship" } else { "suppose-water" }, at = at);
        let mut sentences = vec![opening];
        if let Some((chain, clash)) = &step.refutation {
            for link in chain {
                let outcome = self.decided(link);
                let because = self.because(link);
                sentences.push(say!(
                    language,
                    "suppose-then",
                    outcome = outcome,
                    because = because
                ));
            }
            sentences.push(say!(language, "suppose-but", clash = self.clash(*clash)));
        }
        sentences.push(say!(language, "suppose-so", outcome = self.decided(step)));
        sentences.join(" ")
    }

    /// A reason in a few words, for a link in a chain.
    fn because(&self, step: &Step) -> String {
        match step.reason {
            Reason::FullLine(line) => {
                say!(self.language, "because-full-line", line = self.line(line))
            }
            Reason::TightLine(line) => {
                say!(self.language, "because-tight-line", line = self.line(line))
            }
            Reason::OnlyPlace { kind, .. } => {
                say!(self.language, "because-only-place", kind = self.kind(kind))
            }
            Reason::Pair(line) => self.language.list(self.pair(line)),
            reason => say!(self.language, &format!("because-{}", reason.technique())),
        }
    }

    fn clash(&self, clash: Clash) -> String {
        let name = |cell| self.labels.cell(cell);
        match clash {
            Clash::Overfull(line) => say!(self.language, "clash-overfull", line = self.line(line)),
            Clash::Starved(line) => say!(self.language, "clash-starved", line = self.line(line)),
            Clash::Touching(cell) => say!(self.language, "clash-touching", at = name(cell)),
            Clash::Piece(cell) => say!(self.language, "clash-piece", at = name(cell)),
            Clash::TooLong(cell) => say!(self.language, "clash-too-long", at = name(cell)),
            Clash::Surplus(cell) => say!(self.language, "clash-surplus", at = name(cell)),
            Clash::Stranded(cell) => say!(self.language, "clash-stranded", at = name(cell)),
            Clash::NoPlace(kind) => say!(self.language, "clash-no-place", kind = self.kind(kind)),
            Clash::Pair(line) => {
                say!(self.language, "clash-pair", lines = self.language.list(self.pair(line)))
            }
        }
    }
}
