//! A class list.

use super::input::Input;
use crate::error::{Error, Note, Result, message};
use crate::formats::{AsUtf8, Pupil, RosterOptions, read_roster};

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
    /// This drops the notes that say which rows and columns were left out, and which encoding was
    /// guessed. [`Roster::read_with`] has them, and a user should be shown them.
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
    pub fn read_with(mut input: Input<'_>, options: &RosterOptions) -> Result<RosterReading> {
        if input.is_picture()? {
            return Err(input.name.blame(Error::input(message!("error-roster-is-picture"))));
        }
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

    /// The name of the pupil whose pages have this number, from 1.
    pub(in crate::app) fn name_of(&self, number: usize) -> Option<String> {
        Some(self.pupils.get(number.checked_sub(1)?)?.name.clone())
    }
}

impl FromIterator<Pupil> for Roster {
    fn from_iter<I: IntoIterator<Item = Pupil>>(pupils: I) -> Self {
        Self { pupils: pupils.into_iter().collect() }
    }
}
