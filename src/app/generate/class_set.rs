//! Puzzles for the pupils of a class list: one each, a pack each, or the same for all.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use itertools::Itertools;

use super::distinct::distinct_puzzles;
use super::series::{Series, SeriesOptions};
use crate::app::proper_puzzle::Owner;
use crate::app::read::Roster;
use crate::app::{ProperPuzzle, Settings, Workers};
use crate::board::Size;
use crate::error::{Error, Note, Remedy, Result, message, refuse};
use crate::formats::Pupil;
use crate::logic::Level;

/// All the puzzles of a class are held at once. No document could have more: 5,000 pages of 12.
const MOST_PUZZLES: usize = 60_000;

/// What each pupil gets. The default is one puzzle that nobody else has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ClassOptions {
    /// How many puzzles are in each pupil's pack.
    pub per_pupil: usize,
    /// Whether all get the same puzzles. Where the class list gives levels or sizes, those who have
    /// the same level and size do.
    pub same: bool,
}

impl Default for ClassOptions {
    fn default() -> Self {
        Self { per_pupil: 1, same: false }
    }
}

impl ClassOptions {
    /// How many puzzles a class gets in all.
    ///
    /// # Errors
    /// If a pack has none, or there are over 60,000.
    pub fn count(&self, roster: &Roster) -> Result<usize> {
        if self.per_pupil == 0 {
            refuse!("error-no-puzzle-to-print");
        }
        let count = self.per_pupil.saturating_mul(roster.pupils().len());
        if count > MOST_PUZZLES {
            let cause = message!("error-class-set-too-big", limit = MOST_PUZZLES);
            return Err(Error::input(cause).with_remedy(self.fewer()));
        }
        Ok(count)
    }

    /// How a caller could ask for fewer puzzles.
    fn fewer(&self) -> Remedy {
        if self.per_pupil > 1 { Remedy::FewerItems } else { Remedy::ShorterRoster }
    }
}

/// The puzzles of a class, ready to be made. Each pupil's are at their own level and size, where
/// the list gives those.
///
/// ```
/// use seabattle::generate::{ClassOptions, ClassSet, SeriesOptions};
/// use seabattle::read::Roster;
/// use seabattle::{OneThread, Settings};
///
/// let roster = Roster::read("Name,Size\nAnn,6\nBo,7\n".into())?;
/// let mut class = ClassOptions::default();
/// class.per_pupil = 3;
///
/// let set = ClassSet::new(&roster, &class, &SeriesOptions::default(), &Settings::default())?;
/// let puzzles = set.puzzles(&OneThread)?;
/// assert_eq!(puzzles[3].pupil(), Some("Bo"));
/// assert_eq!(puzzles[3].puzzle().rules().size().width(), 7);
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Debug)]
pub struct ClassSet {
    roster: Roster,
    options: ClassOptions,
    /// One for each size that a pupil has; `None` is for those who have no size of their own.
    series: HashMap<Option<Size>, Series>,
    first_item: u64,
}

/// What makes two pupils' packs alike.
#[derive(PartialEq, Eq, Hash)]
struct PackKind {
    size: Size,
    levels: Vec<Level>,
}

impl ClassSet {
    /// Prepares the puzzles of a class.
    ///
    /// # Errors
    /// As [`ClassOptions::count`], and as [`Series::new`] for each size of board. If that size is a
    /// pupil's own, the error names them.
    pub fn new(
        roster: &Roster,
        class: &ClassOptions,
        options: &SeriesOptions,
        settings: &Settings,
    ) -> Result<Self> {
        class.count(roster)?;
        let mut series = HashMap::new();
        for pupil in roster.pupils() {
            if let Entry::Vacant(entry) = series.entry(pupil.size) {
                let own = options.settings_for(pupil, settings)?;
                entry.insert(Series::new(options, &own).map_err(|error| blame(pupil, error))?);
            }
        }
        let first_item = options.first_item;
        Ok(Self { roster: roster.clone(), options: class.clone(), series, first_item })
    }

    /// What the user should know, such as that not everyone can have the same puzzle.
    pub fn notes(&self) -> Vec<Note> {
        let groups = self.first_with_same_pack().into_iter().unique().count();
        let mut notes = Vec::new();
        if self.options.same && groups > 1 {
            notes.push(Note::new(message!("note-same-in-groups", count = groups)));
        }
        notes
    }

    /// The puzzles, pupil by pupil in the order of the list. A pack rises in level, and within a
    /// level in effort.
    ///
    /// Under [`Difficulty::Mixed`](super::Difficulty::Mixed) each pack has the levels in turn. If
    /// each pupil gets one puzzle of their own, it is the pupils who have them in turn.
    ///
    /// # Errors
    /// As [`Series::distinct`].
    pub fn puzzles(&self, workers: &impl Workers) -> Result<Vec<ProperPuzzle>> {
        let pupils = self.roster.pupils();
        let per_pupil = self.options.per_pupil;
        let sources = self.first_with_same_pack();
        let firsts = sources.iter().copied().unique().collect_vec();
        let item = |number, place: usize| {
            self.item(number, &pupils[firsts[place / per_pupil]], place % per_pupil)
        };
        let count = firsts.len() * per_pupil;
        let mut made =
            distinct_puzzles(count, self.first_item, item, self.options.fewer(), workers)?;

        let mut packs = HashMap::new();
        for (first, pack) in firsts.iter().zip(made.chunks_mut(per_pupil)) {
            pack.sort_by_key(|made| (made.puzzle.level, made.effort));
            packs.insert(first, &*pack);
        }
        let mut puzzles = Vec::new();
        for (index, (pupil, source)) in pupils.iter().zip(&sources).enumerate() {
            for puzzle in packs[source] {
                let owner = Some(Owner::of(pupil, index));
                puzzles.push(ProperPuzzle { owner, ..puzzle.clone() });
            }
        }
        Ok(puzzles)
    }

    /// For each pupil, the index of the first who gets the same pack, which may be their own.
    fn first_with_same_pack(&self) -> Vec<usize> {
        let pupils = self.roster.pupils();
        if !self.options.same {
            return (0..pupils.len()).collect();
        }
        let mut firsts = HashMap::new();
        let first = |(index, pupil)| *firsts.entry(self.pack_kind(pupil)).or_insert(index);
        pupils.iter().enumerate().map(first).collect()
    }

    fn pack_kind(&self, pupil: &Pupil) -> PackKind {
        let levels = (0..self.options.per_pupil).map(|turn| self.level(pupil, turn as u64));
        PackKind { size: self.series[&pupil.size].size(), levels: levels.collect() }
    }

    fn level(&self, pupil: &Pupil, turn: u64) -> Level {
        pupil.level.unwrap_or_else(|| self.series[&pupil.size].level_of(turn))
    }

    /// The item of this number, for a place in a pupil's pack.
    fn item(&self, number: u64, pupil: &Pupil, place_in_pack: usize) -> Result<ProperPuzzle> {
        let is_one_each = self.options.per_pupil == 1 && !self.options.same;
        let turn = if is_one_each { number } else { place_in_pack as u64 };
        let made = self.series[&pupil.size].item_at(number, self.level(pupil, turn));
        made.map_err(|error| blame(pupil, error))
    }
}

impl Series {
    /// A different puzzle for each pupil, in the order of the list, and at the pupil's own level and
    /// size where the list gives those. A [`ClassSet`] has more choices.
    ///
    /// # Errors
    /// As [`ClassSet::new`] and [`ClassSet::puzzles`].
    pub fn for_roster(&self, roster: &Roster, workers: &impl Workers) -> Result<Vec<ProperPuzzle>> {
        ClassSet::new(roster, &ClassOptions::default(), &self.options, &self.settings)?
            .puzzles(workers)
    }
}

impl SeriesOptions {
    /// The settings with a pupil's own size, which brings its fleet and its labels.
    pub(in crate::app) fn settings_for(&self, pupil: &Pupil, all: &Settings) -> Result<Settings> {
        if let (Some(own), Some(solution)) = (pupil.size, &self.solution)
            && own != solution.board.rules.size
        {
            let fleets = solution.board.rules.size.to_string();
            let cause = message!("error-size-unlike-solution", size = fleets);
            return Err(blame(pupil, Error::input(cause)));
        }
        Ok(Settings { size: pupil.size.or(all.size), ..all.clone() })
    }
}

/// Names the pupil in an error that may come of their own size of board.
pub(in crate::app) fn blame(pupil: &Pupil, error: Error) -> Error {
    match pupil.size {
        Some(size) => error.in_input(format!("{} ({size})", pupil.name)),
        None => error,
    }
}
