//! A marking as text.

use itertools::Itertools;

use super::marking::Marking;
use crate::app::{Conclusion, Report};
use crate::screen::{self, BAD, DOUBT, GOOD, paint, without_colour};

impl Report for Marking {
    /// The verdict, the board as it was read, what its signs mean, and all that is amiss.
    fn coloured_text(&self) -> String {
        let mut text = self.coloured_headline() + "\n";
        if let Some((judged, signs)) = self.as_read().zip(self.signs()) {
            let verdict = &judged.verdict;
            let division = verdict.divided.then_some(&verdict.fleet);
            text += &screen::marked(&verdict.marks, &judged.labels, &signs, division);
            for sign in signs.iter().filter_map(|(_, &sign)| sign).sorted().dedup() {
                text += &format!("{}\n", sign.explanation(self.language));
            }
        }
        for finding in self.findings() {
            text += &format!("- {finding}\n");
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
    /// The verdict and all that is amiss on one line, for a list of many.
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
            Conclusion::No if self.is_unfinished() => DOUBT,
            Conclusion::No => BAD,
            Conclusion::Undecided => DOUBT,
        };
        paint(colour, self.headline())
    }
}
