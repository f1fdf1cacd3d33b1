//! A marking as text.

use itertools::Itertools;

use super::marking::Marking;
use crate::app::{Conclusion, Report};
use crate::screen::{self, BAD, DOUBT, GOOD, paint, without_colour};
use crate::words::say;

impl Report for Marking {
    /// The verdict, the board as it was read, and every fault.
    fn coloured_text(&self) -> String {
        let faulty = self.faulty();
        let mut text = self.coloured_headline() + "\n";
        if let Some(judged) = self.as_read() {
            let verdict = &judged.verdict;
            let division = verdict.divided.then_some(&verdict.fleet);
            text +=
                &screen::marked(&verdict.marks, &judged.labels, &faulty, self.unsure(), division);
        }
        if !faulty.is_empty() {
            text += &say!(self.language, "verdict-marked");
            text += "\n";
        }
        for fault in self.fault_messages() {
            text += &format!("- {fault}\n");
        }
        for remark in self.remarks() {
            text += &format!("{remark}\n");
        }
        text
    }

    fn conclusion(&self) -> Conclusion {
        match self.verdict() {
            Some(verdict) => Conclusion::of(verdict.is_legal()),
            None => Conclusion::Undecided,
        }
    }
}

impl Marking {
    /// The verdict and every fault on one line, for a list of many.
    pub fn line(&self) -> String {
        without_colour(&self.coloured_line())
    }

    /// As [`Marking::line`], with ANSI codes for colour.
    pub fn coloured_line(&self) -> String {
        let headline = self.coloured_headline();
        [headline.as_str()].into_iter().chain(self.details()).join(" ")
    }

    fn coloured_headline(&self) -> String {
        let colour = match self.conclusion() {
            Conclusion::Yes => GOOD,
            Conclusion::No => BAD,
            Conclusion::Undecided => DOUBT,
        };
        paint(colour, self.headline())
    }
}
