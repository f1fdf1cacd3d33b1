//! One marked grid: where it came from, how it was read, and the verdict.

use itertools::Itertools;

use super::cell_calls::write_calls;
use super::grade::{Grade, Progress};
use super::judged::Judged;
use crate::app::Settings;
use crate::board::{Cell, Grid, Labels, Mark};
use crate::error::{Error, Note, Remedy};
use crate::fleet::Verdict;
use crate::formats::PackPlace;
use crate::print::PhotoPictures;
use crate::words::{Language, Sign, say};

/// One marked grid. Its conclusion is whether the fleet is legal or the answer right, and is
/// undecided for a photo that is unclear.
#[derive(Clone, Debug)]
pub struct Marking {
    /// The input's name, and which of its boards or pages this is.
    pub(super) file: String,
    pub(super) source: Source,
    pub(super) language: &'static Language,
    /// What to do about the unsure cells, if there are any.
    advice: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Typed(Box<Judged>),
    Photo(PhotoGrid),
}

/// One grid of a photo.
#[derive(Clone, Debug)]
pub(super) struct PhotoGrid {
    /// The number that is printed on the page, and the pupil whom the class list gives it.
    pub number: Option<usize>,
    pub pupil: Option<String>,
    pub pack: Option<PackPlace>,
    /// Its place among the grids of its page, from 1, if another of them has the same number or none.
    pub place: Option<usize>,
    /// The code of the puzzle that is printed there, if it is one.
    pub puzzle_code: Option<String>,
    pub reading: PhotoReading,
}

#[cfg(feature = "photos")]
impl PhotoGrid {
    pub fn place_in_pack(&self) -> Option<usize> {
        self.pack.map(|pack| pack.place)
    }
}

/// How well a grid could be read.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "photos"), expect(dead_code, reason = "this build marks no photo"))]
pub(super) enum PhotoReading {
    Read(Box<ReadGrid>),
    Unreadable { advice: String },
}

/// A grid whose cells could be made out.
#[derive(Clone, Debug)]
pub(super) struct ReadGrid {
    /// It has the likelier mark in each unsure cell. While there is one, its faults are told to nobody.
    pub judged: Judged,
    pub unsure: Vec<Cell>,
    /// A character like the marks whose meaning the grid leaves open, if it has such.
    pub open_mark: Option<char>,
    /// Whether it would be read in another way without the marks that the user named.
    pub is_overruled: bool,
    /// The cells that a person has decided.
    pub settled: Vec<Cell>,
    pub pictures: PhotoPictures,
}

impl ReadGrid {
    /// Adds to its remarks how a person has had a hand in the reading.
    pub fn with_remarks(mut self, language: &'static Language) -> Self {
        if self.is_overruled {
            self.judged.remarks.push(say!(language, "photo-overruled"));
        }
        if !self.settled.is_empty() {
            let cells = self.judged.voice(language).cells(&self.settled);
            self.judged.remarks.push(say!(language, "photo-settled", cells = cells));
        }
        self
    }
}

impl Marking {
    pub(super) fn new(file: &str, source: Source, settings: &Settings) -> Self {
        let language = settings.language;
        let mut marking = Self { file: file.to_owned(), source, language, advice: None };
        marking.advice = marking.advice_on_unsure(settings);
        marking
    }

    /// Names the unsure cells. A front end that has a control for settling them is given the
    /// likelier reading to offer.
    fn advice_on_unsure(&self, settings: &Settings) -> Option<String> {
        let ReadGrid { judged, unsure, open_mark, .. } =
            self.read_grid().filter(|read| !read.unsure.is_empty())?;
        let language = self.language;
        let guesses = unsure.iter().map(|&cell| (cell, judged.verdict.marks[cell]));
        let calls = write_calls(guesses, &judged.labels);
        let remedy = Remedy::Settle(format!("{}: {calls}", self.grid_name()));
        let how = match settings.wording().control(&remedy) {
            Some(control) => say!(language, "photo-settle-with", control = control),
            None => say!(language, "photo-settle", count = unsure.len()),
        };
        let doubt = say!(language, "photo-unsure", cells = judged.voice(language).cells(unsure));
        let shortcut = open_mark.and_then(|mark| advice_on_mark(mark, settings));
        Some([doubt].into_iter().chain(shortcut).chain([how]).join(" "))
    }

    /// What to call it in a list: its input, with the pupil's name or the page's number if known.
    pub fn title(&self) -> String {
        match self.pupil() {
            Some(pupil) if self.pack().is_some() => format!("{pupil} ({})", self.grid_name()),
            Some(pupil) => format!("{pupil} ({}{})", self.file, self.place_suffix()),
            None => self.grid_name(),
        }
    }

    /// Its input, with what tells it from the other grids of its page.
    pub(super) fn grid_name(&self) -> String {
        match self.printed_number() {
            Some(number) => format!("{} [{number}]{}", self.file, self.place_suffix()),
            None => format!("{}{}", self.file, self.place_suffix()),
        }
    }

    /// The number as it stands on the page: `7`, or `7.2` in a pack.
    fn printed_number(&self) -> Option<String> {
        self.number_in_pack().or_else(|| Some(self.number()?.to_string()))
    }

    /// The same, only if it is in a pack.
    pub(super) fn number_in_pack(&self) -> Option<String> {
        Some(self.pack()?.after(self.number()?))
    }

    pub(super) fn pack(&self) -> Option<PackPlace> {
        self.photo()?.pack
    }

    /// Empty unless its place is needed to tell it from another grid of its page.
    fn place_suffix(&self) -> String {
        let place = self.photo().and_then(|photo| photo.place);
        place.map(|place| format!(" #{place}")).unwrap_or_default()
    }

    /// For a photo: the code of the puzzle that is printed on it.
    pub(super) fn puzzle_code(&self) -> Option<&str> {
        self.photo()?.puzzle_code.as_deref()
    }

    /// Says that an error is about this grid.
    pub(super) fn blame(&self, error: Error) -> Error {
        let title = self.title();
        if title.is_empty() { error } else { error.in_input(title) }
    }

    /// For a photo: the number that is printed on the page, if it has one.
    pub fn number(&self) -> Option<usize> {
        self.photo()?.number
    }

    /// For a photo: the pupil whom the class list gives that number.
    pub fn pupil(&self) -> Option<&str> {
        self.photo()?.pupil.as_deref()
    }

    /// The verdict; `None` while it is undecided.
    pub fn verdict(&self) -> Option<&Verdict> {
        Some(&self.decided()?.verdict)
    }

    /// Each cell as it was read; `None` for a photo that could not be read at all.
    pub fn marks(&self) -> Option<&Grid<Mark>> {
        Some(&self.as_read()?.verdict.marks)
    }

    /// What the rows and columns of [`Marking::marks`] are called.
    pub fn labels(&self) -> Option<&Labels> {
        Some(&self.as_read()?.labels)
    }

    /// The cells of a photo that could be read either way. One is enough to leave it undecided,
    /// until it is [settled](Marking::settle).
    pub fn unsure(&self) -> &[Cell] {
        self.read_grid().map_or(&[], |read| &read.unsure)
    }

    /// The cells of a photo that a person has [settled](Marking::settle).
    pub fn settled(&self) -> &[Cell] {
        self.read_grid().map_or(&[], |read| &read.settled)
    }

    /// For a puzzle's answer: from 0 for a grid with only its givens, to 1 for the solution alone.
    ///
    /// Each ship cell that is not given is worth a point, and each wrong or missed cell costs one.
    /// There is no score while the marking is undecided, for a grid of another size than the puzzle,
    /// or for an answer with faults if the puzzle has not exactly one solution or time ran out.
    pub fn score(&self) -> Option<f64> {
        Some(self.grade()?.score)
    }

    /// The cells that are drawn as ship and are water, if there is a [score](Marking::score).
    pub fn wrong(&self) -> Option<&[Cell]> {
        Some(&self.grade()?.cells.wrong)
    }

    /// The ship cells that are not drawn, if there is a [score](Marking::score).
    pub fn missed(&self) -> Option<&[Cell]> {
        Some(&self.grade()?.cells.missed)
    }

    /// Whether it is an answer that has no mistake so far, but still lacks some ship cells.
    pub fn is_unfinished(&self) -> bool {
        let progress = self.grade().map(|grade| grade.progress);
        matches!(progress, Some(Progress::NotBegun | Progress::Unfinished))
    }

    /// Whether it is an unfinished answer that has nothing but its givens.
    pub fn is_not_begun(&self) -> bool {
        self.grade().is_some_and(|grade| grade.progress == Progress::NotBegun)
    }

    /// The verdict in a sentence, or what to do about an unclear photo.
    pub fn headline(&self) -> &str {
        match &self.source {
            Source::Typed(judged) => &judged.headline,
            Source::Photo(photo) => match &photo.reading {
                PhotoReading::Read(read) => self.advice.as_ref().unwrap_or(&read.judged.headline),
                PhotoReading::Unreadable { advice } => advice,
            },
        }
    }

    /// A sentence for each of the verdict's faults.
    pub fn fault_messages(&self) -> &[String] {
        self.decided().map_or(&[], |judged| &judged.faults)
    }

    /// What else there is to say, such as how touching marks divide into ships.
    pub fn remarks(&self) -> &[String] {
        self.decided().map_or(&[], |judged| &judged.remarks)
    }

    /// The names of the built-in rule sets under which an illegal fleet would be legal.
    pub fn legal_under(&self) -> &[String] {
        self.decided().map_or(&[], |judged| &judged.legal_under)
    }

    /// What was set aside when a typed board was read, although it could have been part of it.
    pub fn notes(&self) -> &[Note] {
        self.as_read().map_or(&[], |judged| &judged.notes)
    }

    pub(super) fn photo(&self) -> Option<&PhotoGrid> {
        match &self.source {
            Source::Typed(_) => None,
            Source::Photo(photo) => Some(photo),
        }
    }

    /// The drawing, if every cell of it is sure.
    pub(super) fn decided(&self) -> Option<&Judged> {
        self.as_read().filter(|_| self.unsure().is_empty())
    }

    /// The drawing, sure or not.
    pub(super) fn as_read(&self) -> Option<&Judged> {
        match &self.source {
            Source::Typed(judged) => Some(judged),
            Source::Photo(_) => Some(&self.read_grid()?.judged),
        }
    }

    pub(super) fn read_grid(&self) -> Option<&ReadGrid> {
        match &self.photo()?.reading {
            PhotoReading::Read(read) => Some(read),
            PhotoReading::Unreadable { .. } => None,
        }
    }

    pub(super) fn pictures(&self) -> Option<&PhotoPictures> {
        Some(&self.read_grid()?.pictures)
    }

    fn grade(&self) -> Option<&Grade> {
        self.decided()?.grade.as_ref()
    }

    /// The sign for each cell that is amiss; or while it is undecided, for each that is unsure.
    pub fn signs(&self) -> Option<Grid<Option<Sign>>> {
        if let Some(judged) = self.decided() {
            return Some(judged.signs());
        }
        let sign = |cell| self.unsure().contains(&cell).then_some(Sign::Unsure);
        Some(Grid::from_fn(self.marks()?.size(), sign))
    }

    /// What is amiss: a fleet's faults, or an answer's wrong and missed cells.
    pub fn findings(&self) -> &[String] {
        self.decided().map_or(&[], |judged| &judged.findings)
    }

    /// The findings, and then the remarks.
    pub(super) fn details(&self) -> impl Iterator<Item = &str> {
        self.findings().iter().chain(self.remarks()).map(String::as_str)
    }

    /// As [`Marking::sentences`], but an answer too is told by its faults.
    pub(super) fn sentences_by_faults(&self) -> impl Iterator<Item = &str> {
        let headline = self.decided().map_or(self.headline(), |judged| &judged.headline_by_faults);
        let details = self.fault_messages().iter().chain(self.remarks());
        [headline].into_iter().chain(details.map(String::as_str))
    }

    /// The headline, and then the details.
    pub(super) fn sentences(&self) -> impl Iterator<Item = &str> {
        [self.headline()].into_iter().chain(self.details())
    }
}

/// How to say what a mark means, if the front end has controls for that.
fn advice_on_mark(mark: char, settings: &Settings) -> Option<String> {
    let mark = mark.to_string();
    let wording = settings.wording();
    let ship = wording.control(&Remedy::ShipMark(mark.clone()))?;
    let water = wording.control(&Remedy::WaterMark(mark.clone()))?;
    Some(say!(settings.language, "photo-open-mark", mark = mark, ship = ship, water = water))
}
