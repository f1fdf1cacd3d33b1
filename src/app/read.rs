//! Reads what users bring: puzzles, fleets, a pupil's marks, class lists and rule files.
//!
//! A batch is read in two steps. [`puzzles`] cuts an input into [`RawBoard`]s as its bytes arrive,
//! and each of those is then read on its own, on any thread. A bad board stops nothing.
//!
//! ```
//! use seabattle::{Settings, read};
//!
//! let text = "https://puzz.link/p?battleship/5/5/311g1311113zj/4/31s/21o/11g/11g\n{\"rows\": [";
//! let settings = Settings::default();
//! let input = read::Input::from(text).named("week.txt");
//! let boards: Vec<_> = read::puzzles(input).map(|board| board.puzzle(&settings)).collect();
//! assert!(boards[0].is_ok());
//! assert!(boards[1].as_ref().unwrap_err().to_string().starts_with("week.txt: line 2"));
//! ```

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use itertools::Either;

use super::settings::LabelledRules;
use super::{LegalFleet, Settings};
use crate::board::{Grid, Mark};
use crate::error::{Error, Note, Result, message};
use crate::fleet::{Verdict, verify};
use crate::formats::{
    AsUtf8, Drawn, Hints, Item, Items, Pupil, Reader, SIGNATURE_BYTES, Wanted, boards_of_workbook,
    decode, is_word, is_workbook, peek, read_roster,
};
pub use crate::formats::{Encoding, RosterOptions};
use crate::puzzle::Puzzle;
use crate::rules::{Rules, parse_lengths};
use crate::words::{Language, Voice};

/// Bytes to read, and the name by which errors and reports call them.
///
/// Text may be UTF-8, UTF-16 or in a code page. Which code page is a guess, unless
/// [`Input::encoded`] says it; [`Input::in_language`] helps the guess, and [`Input::on_guess`] hears
/// of it.
pub struct Input<'a> {
    pub(super) name: InputName,
    pub(super) bytes: Box<dyn Read + 'a>,
    hints: Hints,
    on_guess: Box<dyn FnMut(Note) + 'a>,
}

impl<'a> Input<'a> {
    /// An input with no name.
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self {
            name: InputName(None),
            bytes: Box::new(bytes),
            hints: Hints::default(),
            on_guess: Box::new(drop),
        }
    }

    /// Gives it a name, such as that of its file.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: InputName(Some(name.into())), ..self }
    }

    /// Says which encoding it is in. A text that is plainly UTF-8 or UTF-16 is still read as that.
    #[must_use]
    pub fn encoded(mut self, encoding: Encoding) -> Self {
        self.hints.stated = Some(encoding);
        self
    }

    /// Says which language its writer uses. That decides where its bytes fit two code pages.
    #[must_use]
    pub fn in_language(mut self, language: &'static Language) -> Self {
        self.hints.language = Some(language);
        self
    }

    /// Has `tell` called, at most once, if the code page is guessed and another would spell some
    /// word otherwise. In a long batch that may be after the first results. A class list has this
    /// note among its own instead.
    #[must_use]
    pub fn on_guess(self, tell: impl FnMut(Note) + 'a) -> Self {
        Self { on_guess: Box::new(tell), ..self }
    }

    /// Its bytes, in UTF-8 if they are text.
    fn into_utf_8(self) -> AsUtf8<'a> {
        let Self { name, bytes, hints, mut on_guess } = self;
        let tell = move |note| name.sign(vec![note]).into_iter().for_each(&mut on_guess);
        AsUtf8::new(bytes, hints, tell)
    }

    /// Its first bytes, up to `length` of them. They are still there to be read afterwards.
    pub(super) fn peek(&mut self, length: u64) -> Result<Vec<u8>> {
        let bytes = std::mem::replace(&mut self.bytes, Box::new(std::io::empty()));
        let (head, whole) = peek(bytes, length).map_err(|error| self.name.blame(error))?;
        self.bytes = Box::new(whole);
        Ok(head)
    }

    /// Hands all its text to `read`, in UTF-8; an error names the input.
    pub(super) fn read_with<T>(self, read: impl FnOnce(AsUtf8<'a>) -> Result<T>) -> Result<T> {
        let name = self.name.clone();
        read(self.into_utf_8()).map_err(|error| name.blame(error))
    }

    /// Hands all its bytes to `read`, as they are; an error names the input.
    pub(super) fn read_binary_with<T>(
        self,
        read: impl FnOnce(Box<dyn Read + 'a>) -> Result<T>,
    ) -> Result<T> {
        read(self.bytes).map_err(|error| self.name.blame(error))
    }

    /// Cuts it into its boards, as they are read.
    pub(super) fn boards(self, wanted: Wanted) -> impl Iterator<Item = RawBoard> + use<'a> {
        let name = self.name.clone();
        let mut items = self.items(wanted).peekable();
        let mut count = 0;
        std::iter::from_fn(move || {
            let (item, note) = items.next()?;
            count += 1;
            let is_one_of_several = count > 1 || items.peek().is_some();
            let number = is_one_of_several.then_some(count);
            Some(RawBoard { input: name.clone(), number, item, note })
        })
    }

    /// Each board, and for a sheet what was made of its colours.
    fn items(
        mut self,
        wanted: Wanted,
    ) -> impl Iterator<Item = (Result<Item>, Option<Note>)> + use<'a> {
        let sheets = match self.peek(SIGNATURE_BYTES) {
            Ok(signature) if is_workbook(&signature) => boards_of_workbook(self.bytes),
            Ok(_) => {
                let items = Items::new(self.into_utf_8(), wanted);
                return Either::Left(items.map(|item| (item, None)));
            }
            Err(error) => Err(error),
        };
        let items = match sheets {
            Ok(sheets) => {
                sheets.into_iter().map(|sheet| (sheet.table.map(Item::Sheet), sheet.note)).collect()
            }
            Err(error) => vec![(Err(error), None)],
        };
        Either::Right(items.into_iter())
    }

    fn only_board(self, wanted: Wanted) -> Result<RawBoard> {
        let name = self.name.clone();
        match self.boards(wanted).next() {
            Some(board) if board.number.is_none() => Ok(board),
            _ => Err(name.blame(Error::input(message!("error-several-boards")))),
        }
    }
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text.as_bytes())
    }
}

impl<'a> From<&'a [u8]> for Input<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::new(bytes)
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name.0).finish_non_exhaustive()
    }
}

/// The name of an input, if it has one. Each of its boards holds a share.
#[derive(Clone, Debug, Default)]
pub(super) struct InputName(Option<Arc<str>>);

impl InputName {
    /// Says that an error is in this input.
    pub fn blame(&self, error: Error) -> Error {
        match &self.0 {
            Some(name) => error.in_input(&**name),
            None => error,
        }
    }

    /// Says that some notes are about this input.
    pub fn sign(&self, notes: Vec<Note>) -> Vec<Note> {
        let Some(name) = &self.0 else { return notes };
        notes.into_iter().map(|note| note.in_input(name)).collect()
    }

    /// The name of a part of this input, such as `#3`; or with no part, of the whole.
    pub fn part(&self, part: Option<String>) -> Self {
        match (&self.0, part) {
            (Some(name), Some(part)) => Self(Some(format!("{name} {part}").into())),
            (None, Some(part)) => Self(Some(part.into())),
            (_, None) => self.clone(),
        }
    }

    /// Empty if there is none.
    pub fn as_str(&self) -> &str {
        self.0.as_deref().unwrap_or_default()
    }
}

/// One board of an input, cut out but not yet understood.
#[derive(Clone, Debug)]
pub struct RawBoard {
    input: InputName,
    number: Option<usize>,
    item: Result<Item>,
    /// What was made of a sheet's colours.
    note: Option<Note>,
}

impl RawBoard {
    /// Its place in its input, from 1, if the input has several.
    pub fn number(&self) -> Option<usize> {
        self.number
    }

    /// The input's name and which of its boards this is, as in `week.txt #3`.
    pub fn title(&self) -> String {
        self.name().as_str().to_owned()
    }

    /// Reads it as a puzzle: a grid with its tallies, JSON, a code, a puzz.link address, or
    /// another program's file.
    ///
    /// # Errors
    /// If it is no puzzle, may be read in two ways, or contradicts the settings.
    pub fn puzzle(&self, settings: &Settings) -> Result<Puzzle> {
        let puzzle = self.read_with(|item| settings.reader().puzzle(item))?;
        Ok(Puzzle { notes: self.notes_with(puzzle.notes), ..puzzle })
    }

    /// Reads it as a pupil's marks so far in `puzzle`: ship, water or not yet known.
    ///
    /// # Errors
    /// If it is no grid of the puzzle's size, or may be read in two ways.
    pub fn marks(&self, puzzle: &Puzzle, settings: &Settings) -> Result<Grid<Mark>> {
        Ok(self.marks_and_notes(puzzle, settings)?.0)
    }

    /// As [`RawBoard::marks`], with what was set aside although it could have been part of the grid.
    ///
    /// # Errors
    /// As for [`RawBoard::marks`].
    pub fn marks_and_notes(
        &self,
        puzzle: &Puzzle,
        settings: &Settings,
    ) -> Result<(Grid<Mark>, Vec<Note>)> {
        let size = puzzle.rules().size();
        let (marks, notes) = self.read_with(|item| settings.reader().pupil_marks(item, size))?;
        Ok((marks, self.input.sign(notes)))
    }

    pub(super) fn drawing(&self, reader: &Reader) -> Result<Drawn> {
        let drawn = self.read_with(|item| reader.drawing(item))?;
        Ok(Drawn { notes: self.notes_with(drawn.notes), ..drawn })
    }

    /// Whether some of its marks stand for the colours of a sheet.
    pub(super) fn is_read_by_colour(&self) -> bool {
        self.note.as_ref().is_some_and(|note| note.message().id == "note-colours-read")
    }

    fn notes_with(&self, readers_notes: Vec<Note>) -> Vec<Note> {
        self.input.sign(self.note.iter().cloned().chain(readers_notes).collect())
    }

    pub(super) fn name(&self) -> InputName {
        self.input.part(self.number.map(|number| format!("#{number}")))
    }

    /// An error names the whole input, as its line says which board it is in.
    pub(super) fn read_with<T>(&self, read: impl FnOnce(&Item) -> Result<T>) -> Result<T> {
        let item = self.item.as_ref().map_err(Error::clone);
        item.and_then(read).map_err(|error| self.input.blame(error))
    }
}

/// Each puzzle of an input, to be read by [`RawBoard::puzzle`].
pub fn puzzles(input: Input<'_>) -> impl Iterator<Item = RawBoard> {
    input.boards(Wanted::Puzzles)
}

/// Each grid of an input that holds pupils' marks in `puzzle`, to be read by [`RawBoard::marks`].
pub fn marked_grids<'a>(
    input: Input<'a>,
    puzzle: &Puzzle,
) -> impl Iterator<Item = RawBoard> + use<'a> {
    input.boards(Wanted::drawings(puzzle.rules()))
}

/// The only board of an input that must hold exactly one puzzle.
///
/// # Errors
/// If there are several.
pub fn only_puzzle(input: Input<'_>) -> Result<RawBoard> {
    input.only_board(Wanted::Puzzles)
}

/// Whether a word looks like a puzzle's code, its Boats id or its address, and so may stand in for a file.
pub fn is_code_or_link(word: &str) -> bool {
    is_word(word)
}

/// The one fleet in an input, as a grid or a list of ships.
///
/// # Errors
/// If the input is not exactly one drawing, or the fleet is not legal.
pub fn legal_fleet(input: Input<'_>, settings: &Settings) -> Result<LegalFleet> {
    let name = input.name.clone();
    let (verdict, Drawn { labels, notes, .. }) = judged_fleet(input, settings)?;
    let voice = Voice { language: settings.language, rules: &verdict.rules, labels: &labels };
    if !verdict.is_legal() {
        let faults: Vec<String> = verdict.faults.iter().map(|fault| voice.fault(fault)).collect();
        let cause =
            message!("error-illegal-fleet", count = faults.len(), faults = faults.join(" "));
        return Err(name.blame(Error::impossible(cause)));
    }
    let board = Arc::new(LabelledRules { rules: verdict.rules, labels });
    Ok(LegalFleet { fleet: verdict.fleet, board, notes })
}

/// The verdict on the one fleet in an input, and that fleet as it was read.
pub(super) fn judged_fleet(input: Input<'_>, settings: &Settings) -> Result<(Verdict, Drawn)> {
    let reader = settings.reader();
    let board = input.only_board(reader.drawings()?)?;
    let drawn = board.drawing(&reader)?;
    let verdict = verify(&drawn.rules, None, &drawn.drawing, settings.deadline());
    Ok((verdict.map_err(|error| board.input.blame(error))?, drawn))
}

/// A class list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    pupils: Vec<Pupil>,
}

/// A class list, and how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RosterReading {
    /// The pupils.
    pub roster: Roster,
    /// How many were read and from which columns, what was left out, and any guess at the encoding.
    pub notes: Vec<Note>,
}

impl Roster {
    /// Reads a class list from text, CSV or a spreadsheet.
    ///
    /// # Errors
    /// If it has no pupil, or a line of it cannot be understood.
    pub fn read(input: Input<'_>) -> Result<Self> {
        Ok(Self::read_with(input, &RosterOptions::default())?.roster)
    }

    /// As [`Roster::read`], with a choice of sheet and columns, and with notes that say what was
    /// read and what was left out.
    ///
    /// ```
    /// use seabattle::read::{Roster, RosterOptions};
    ///
    /// let mut options = RosterOptions::default();
    /// options.name_columns = vec!["Nickname".into()];
    /// let read = Roster::read_with("Name,Nickname\nAnn Lee,Annie\n".into(), &options)?;
    /// assert_eq!(read.roster.pupils()[0].name, "Annie");
    /// assert_eq!(read.notes[0].to_string(), "1 pupil from 'Nickname'; not used: 'Name'");
    /// # Ok::<(), seabattle::Error>(())
    /// ```
    ///
    /// # Errors
    /// Also if it may be read in two ways, or lacks what the options name.
    pub fn read_with(input: Input<'_>, options: &RosterOptions) -> Result<RosterReading> {
        let Input { name, bytes, hints, .. } = input;
        let mut guess = None;
        let text = AsUtf8::new(bytes, hints, |note| guess = Some(note));
        let (pupils, mut notes) = read_roster(text, options).map_err(|error| name.blame(error))?;
        notes.extend(guess);
        Ok(RosterReading { roster: Self { pupils }, notes: name.sign(notes) })
    }

    /// The pupils, in the order of the list.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }
}

impl FromIterator<Pupil> for Roster {
    fn from_iter<I: IntoIterator<Item = Pupil>>(pupils: I) -> Self {
        Self { pupils: pupils.into_iter().collect() }
    }
}

/// The rules in a rule file.
///
/// # Errors
/// If it is not a valid rule file.
pub fn rule_file(input: Input<'_>) -> Result<Rules> {
    input.read_with(|bytes| Rules::from_toml(&decode(bytes)?))
}

/// The whole text of an input, decoded, with `\n` after each line.
///
/// # Errors
/// If it is not text, or is past the limit of 1 MiB.
pub fn text(input: Input<'_>) -> Result<String> {
    input.read_with(decode)
}

/// The lengths of a fleet's ships, from a text such as `4,3,3,2`.
///
/// # Errors
/// If it is no such list, or the fleet breaks a limit.
pub fn lengths(text: &str) -> Result<Vec<usize>> {
    let lengths = parse_lengths(text)?;
    Rules::classic().with_fleet(&lengths)?;
    Ok(lengths)
}
