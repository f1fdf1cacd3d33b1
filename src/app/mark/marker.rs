//! Cuts inputs into the things that were handed in, and marks each.

use itertools::Either;

use super::answer_key::AnswerKey;
use super::judged::{Attempt, Judged};
use super::marking::{Marking, Source};
#[cfg(feature = "photos")]
use super::photos::{self, PhotoPage};
use super::summary::Summary;
use crate::app::Settings;
use crate::app::read::{Input, InputName, RawBoard, Roster};
use crate::board::{Cell, Grid, Mark};
use crate::error::{Error, Note, Result, message};
use crate::formats::{Reader, Wanted};
use crate::puzzle::Puzzle;
use crate::rules::Choice;

/// What the drawings are marked against, and whose they are.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MarkOptions {
    /// The puzzle that they answer. A photo of a printed puzzle needs none, as its QR code holds it.
    pub puzzle: Option<Puzzle>,
    /// The class list that the pages were printed with, to name each photo's pupil.
    pub roster: Option<Roster>,
}

/// Marks what is handed in. Threads can share it.
#[derive(Clone, Debug)]
pub struct Marker {
    options: MarkOptions,
    settings: Settings,
    reader: Reader,
    wanted: Wanted,
    /// For the puzzle of the options.
    key: Option<AnswerKey>,
}

/// One thing to mark, not yet read: a typed board, a photo, or a page of a scan.
#[derive(Debug)]
pub struct Submission {
    name: InputName,
    content: HandedIn,
}

#[derive(Debug)]
enum HandedIn {
    Typed(RawBoard),
    #[cfg(feature = "photos")]
    Photo(PhotoPage),
    Unreadable(Error),
}

impl Submission {
    /// The input's name, and which of its boards or pages this is.
    pub fn title(&self) -> &str {
        self.name.as_str()
    }

    fn unreadable(name: InputName, error: Error) -> Self {
        Self { content: HandedIn::Unreadable(name.blame(error)), name }
    }
}

impl Marker {
    /// Prepares to mark. A puzzle's rules and labels win over those of the settings.
    ///
    /// # Errors
    /// If the settings' rules are not valid.
    pub fn new(options: &MarkOptions, settings: &Settings) -> Result<Self> {
        let mut reader = settings.reader();
        if let Some(puzzle) = &options.puzzle {
            reader.choice = Choice::exactly(puzzle.rules());
            reader.reads_answers = true;
            reader.labels = puzzle.labels.or(&reader.labels);
        }
        let wanted = reader.drawings()?;
        let key = options.puzzle.as_ref().map(|puzzle| AnswerKey::new(puzzle.clues.clone()));
        Ok(Self { options: options.clone(), settings: settings.clone(), reader, wanted, key })
    }

    /// Marks everything in an input, on this thread, as it is read. A bad item stops nothing.
    pub fn mark_all(&self, input: Input<'_>) -> impl Iterator<Item = Result<Marking>> {
        self.submissions(input).flat_map(|submission| match self.mark(&submission) {
            Ok(markings) => markings.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }

    /// Cuts an input into submissions as it is read, so that they can be marked on any thread. It
    /// may be text, a spreadsheet, a picture or a PDF.
    pub fn submissions<'a>(
        &self,
        mut input: Input<'a>,
    ) -> impl Iterator<Item = Submission> + use<'a> {
        let name = input.name.clone();
        let all_at_once = match input.is_picture() {
            Ok(true) => pages_of(input),
            Ok(false) => {
                let typed = |board: RawBoard| Submission {
                    name: board.name(),
                    content: HandedIn::Typed(board),
                };
                return Either::Left(input.boards(self.wanted).map(typed));
            }
            Err(error) => Err(error),
        };
        let submissions =
            all_at_once.unwrap_or_else(|error| vec![Submission::unreadable(name, error)]);
        Either::Right(submissions.into_iter())
    }

    /// Marks one submission. A typed board has one marking, and a photo one for each of its grids.
    ///
    /// # Errors
    /// If it cannot be read, contradicts the settings, or time runs out. A photo that is merely
    /// unclear is no error: its marking is undecided, and says how to take it again.
    pub fn mark(&self, submission: &Submission) -> Result<Vec<Marking>> {
        let Submission { name, content } = submission;
        let sources = match content {
            HandedIn::Typed(board) => vec![self.typed(board)?],
            #[cfg(feature = "photos")]
            HandedIn::Photo(page) => self.photo(page).map_err(|error| name.blame(error))?,
            HandedIn::Unreadable(error) => return Err(error.clone()),
        };
        let marking = |source| Marking::new(name.as_str(), source, &self.settings);
        Ok(sources.into_iter().map(marking).collect())
    }

    /// What the user should know once everything is marked.
    pub fn notes(&self, summary: &Summary) -> Vec<Note> {
        let mut notes = Vec::new();
        if self.options.roster.is_some() && !summary.has_photo() {
            notes.push(Note::new(message!("note-roster-without-photos")));
        }
        notes
    }

    fn typed(&self, board: &RawBoard) -> Result<Source> {
        let drawn = match &self.options.puzzle {
            Some(puzzle) => board.answer(&self.reader, puzzle)?,
            None => board.drawing(&self.reader)?,
        };
        let attempt = self.key.clone().map(|key| Attempt {
            key,
            marked_water: self.typed_water(board, &drawn.drawing.marks).unwrap_or_default(),
        });
        let judged = board.read_with(|_| Judged::new(drawn, attempt, &self.settings))?;
        Ok(Source::Typed(Box::new(judged)))
    }

    /// The cells of a typed answer that are marked as water. Only a grid that also has empty cells
    /// tells them from its background.
    fn typed_water(&self, board: &RawBoard, drawn: &Grid<Mark>) -> Option<Vec<Cell>> {
        let marks = board.marks(self.options.puzzle.as_ref()?, &self.settings).ok()?;
        let has_empty_cell = marks.iter().any(|(_, &mark)| mark == Mark::Unknown);
        let is_same_reading =
            marks.size() == drawn.size() && marks.ship_cells() == drawn.ship_cells();
        (has_empty_cell && is_same_reading).then(|| marks.cells_where(|&mark| mark == Mark::Water))
    }

    #[cfg(feature = "photos")]
    fn photo(&self, page: &PhotoPage) -> Result<Vec<Source>> {
        let context = photos::Context {
            key: self.key.as_ref(),
            roster: self.options.roster.as_ref(),
            reader: &self.reader,
            settings: &self.settings,
        };
        Ok(page.mark(&context)?.into_iter().map(Source::Photo).collect())
    }
}

#[cfg(feature = "photos")]
fn pages_of(input: Input<'_>) -> Result<Vec<Submission>> {
    let name = input.name.clone();
    let submission = |page: PhotoPage| Submission {
        name: name.part(page.number().map(|number| format!("p.{number}"))),
        content: HandedIn::Photo(page),
    };
    Ok(input.read_binary_with(PhotoPage::all_in)?.into_iter().map(submission).collect())
}

#[cfg(not(feature = "photos"))]
fn pages_of(_: Input<'_>) -> Result<Vec<Submission>> {
    let error = Error::input(message!("error-built-without-photos"));
    Err(error.with_remedy(crate::Remedy::BuildWithPhotos))
}
