//! A class list, and who was read from it.

use seabattle::Result;
use seabattle::read::{LevelColumn, Roster, RosterOptions, RosterReading};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::context::{Context, Upload, filled, parsed};

/// Each text is as the command line takes it, and is empty where it is to be worked out.
#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RosterSource {
    list: Upload,
    name_columns: String,
    level_column: String,
    ignores_levels: bool,
    sheet: String,
    encoding: String,
}

impl RosterSource {
    pub fn read(&self, context: &Context) -> Result<RosterReading> {
        let mut options = RosterOptions::default();
        options.name_columns.extend(filled(&self.name_columns).map(str::to_owned));
        options.sheet = filled(&self.sheet).map(str::to_owned);
        if self.ignores_levels {
            options.level_column = LevelColumn::Absent;
        } else if let Some(column) = filled(&self.level_column) {
            options.level_column = LevelColumn::Named(column.to_owned());
        }
        let mut input = self.list.input(context);
        if let Some(encoding) = parsed(&self.encoding)? {
            input = input.encoded(encoding);
        }
        Roster::read_with(input, &options)
    }
}

/// The pupils of a class list, if there is one.
pub fn pupils(source: Option<&RosterSource>, context: &Context) -> Result<Option<Roster>> {
    source.map(|source| Ok(source.read(context)?.roster)).transpose()
}

#[derive(Serialize, Tsify)]
pub struct RosterView {
    pupils: Vec<PupilView>,
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PupilView {
    name: String,
    level: Option<String>,
    size: Option<String>,
    large_print: bool,
}

pub fn view(context: &Context, source: &RosterSource) -> Result<RosterView> {
    let reading = source.read(context)?;
    let pupils = reading.roster.pupils().iter().map(|pupil| PupilView {
        name: pupil.name.clone(),
        level: pupil.level.map(|level| level.to_string()),
        size: pupil.size.map(|size| size.to_string()),
        large_print: pupil.large_print,
    });
    Ok(RosterView { pupils: pupils.collect(), notes: context.notes(&reading.notes) })
}
