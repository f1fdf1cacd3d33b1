//! The simplest single step that supposes nothing.

use super::finding::{Found, Grain};
use super::techniques::{diagonal, growth, line_pair, lines, longest, no_room, only_place, piece};
use super::{Engine, Level, State};

/// The `find` function of a technique that supposes nothing.
type Technique<const N: usize> = fn(&Engine<N>, &State<N>, Grain) -> Found<N>;

impl<const N: usize> Engine<N> {
    /// The easy techniques, in the order in which an explanation prefers them.
    const EASY: [Technique<N>; 5] =
        [piece::find_ends, lines::find, diagonal::find, piece::find_middles, longest::find];
    /// The same for the medium ones, which need a refit first.
    const MEDIUM: [Technique<N>; 3] = [only_place::find, growth::find, no_room::find];

    /// The simplest step up to `level` that supposes nothing.
    pub(super) fn direct_step(&mut self, state: &mut State<N>, level: Level) -> Found<N> {
        let easy = self.first_step_by(&Self::EASY, state)?;
        if easy.is_some() || level == Level::Easy {
            return Ok(easy);
        }
        self.refit(state)?;
        let medium = self.first_step_by(&Self::MEDIUM, state)?;
        if medium.is_some() || level < Level::Master {
            return Ok(medium);
        }
        line_pair::find(self, state, Grain::Step)
    }

    /// The step of the first technique that has one. Every technique is asked, so that a clash
    /// shows as soon as it can.
    fn first_step_by(&self, techniques: &[Technique<N>], state: &State<N>) -> Found<N> {
        let mut first = None;
        for technique in techniques {
            let found = technique(self, state, Grain::Step)?;
            first = first.or(found);
        }
        Ok(first)
    }
}
