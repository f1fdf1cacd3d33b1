//! The flags that say where in a class list the names and the levels are.

use std::path::Path;

use seabattle::read::{LevelColumn, Roster, RosterOptions};

use crate::cli::failure::Fallible;
use crate::cli::input;
use crate::cli::terminal::tell_notes;

// A command that has these has its own `--roster`, as what that does differs.
#[derive(clap::Args, Clone)]
pub struct RosterFlags {
    /// The roster's column of names: a heading, letter or number; B,A joins two [default: a guess]
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    name_column: Vec<String>,
    /// The roster's column of levels, named likewise, or none [default: a guess]
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    level_column: Option<String>,
    /// The roster's sheet, by name or number [default: the open one, if it has a class]
    #[arg(long, value_name = "SHEET", requires = "roster")]
    sheet: Option<String>,
}

impl RosterFlags {
    /// The class list at `path`, if one was named. Says what was read, and what was left out.
    pub fn read(&self, path: Option<&Path>) -> Fallible<Option<Roster>> {
        let Some(path) = path else { return Ok(None) };
        let mut options = RosterOptions::default();
        options.name_columns = self.name_column.clone();
        options.level_column = match &self.level_column {
            None => LevelColumn::Guessed,
            Some(name) if name.eq_ignore_ascii_case("none") => LevelColumn::Absent,
            Some(name) => LevelColumn::Named(name.clone()),
        };
        options.sheet = self.sheet.clone();
        let reading = Roster::read_with(input::open(path)?, &options)?;
        tell_notes(&reading.notes);
        Ok(Some(reading.roster))
    }
}
