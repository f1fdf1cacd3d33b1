//! Marks a photo's grid again, once a person has said what some of its cells hold.

use std::collections::BTreeMap;
use std::str::FromStr;

use itertools::Itertools;

use super::cell_calls::Call;
use super::judged::{Attempt, Judged};
use super::marking::{Marking, PhotoGrid, PhotoReading, ReadGrid, Source};
use crate::app::Settings;
use crate::board::{Cell, Mark};
use crate::error::{Error, Result, excerpt, message, refuse};
use crate::formats::Drawn;
use crate::rules::Drawing;

/// So many grids are named where a settlement fits several.
const MOST_CHOICES: usize = 4;

impl Marking {
    /// Marks a photo's grid again, with these cells holding what a person says that they hold. The
    /// photo is not read again.
    ///
    /// A cell may be an [unsure](Marking::unsure) one, or one that was misread. [`Mark::Water`] is a
    /// cell that the pupil marked as water, and [`Mark::Unknown`] one left empty. While any unsure
    /// cell is not settled, the marking stays undecided.
    ///
    /// # Errors
    /// If this is no grid that was read from a photo, a cell is off the board or is given two
    /// different marks, or time runs out.
    pub fn settle(&self, cells: &[(Cell, Mark)], settings: &Settings) -> Result<Self> {
        let (photo, read) = self.grid_to_settle()?;
        let settled = read.with(cells, settings).map_err(|error| self.blame(error))?;
        let photo = PhotoGrid { reading: PhotoReading::Read(Box::new(settled)), ..photo.clone() };
        Ok(Self::new(&self.file, Source::Photo(photo), settings))
    }

    fn grid_to_settle(&self) -> Result<(&PhotoGrid, &ReadGrid)> {
        let cause = match (self.photo(), self.read_grid()) {
            (Some(photo), Some(read)) => return Ok((photo, read)),
            (Some(_), None) => message!("error-settle-unread"),
            (None, _) => message!("error-settle-typed"),
        };
        Err(self.blame(Error::input(cause)))
    }

    /// Whether a person might call it this: by its pupil, its number, its title or its file.
    fn answers_to(&self, name: &str) -> bool {
        let whole_file = self.file.rsplit_once(" p.").map_or(&*self.file, |(file, _)| file);
        let mut names = vec![self.title()];
        for path in [&self.grid_name(), &self.file, whole_file] {
            names.push(path.to_owned());
            names.extend(path.rsplit(['/', '\\']).next().map(str::to_owned));
        }
        names.extend(self.pupil().map(str::to_owned));
        names.extend(self.number().map(|number| number.to_string()));
        names.extend(self.number_in_pack());
        names.iter().any(|own| own.trim().to_lowercase() == name.to_lowercase())
    }
}

impl ReadGrid {
    fn with(&self, cells: &[(Cell, Mark)], settings: &Settings) -> Result<Self> {
        let Judged { verdict, labels, attempt, .. } = &self.judged;
        let mut marks = self.judged.own_marks();
        let mut said = BTreeMap::new();
        for &(cell, mark) in cells {
            if marks.get(cell).is_none() {
                refuse!("error-settled-cell", cell = format!("[{}, {}]", cell.row, cell.col));
            }
            if said.insert(cell, mark).is_some_and(|earlier| earlier != mark) {
                refuse!("error-settled-twice", cell = labels.cell(cell));
            }
            marks[cell] = mark;
        }
        let attempt = attempt.as_ref().map(|attempt| Attempt {
            key: attempt.key.clone(),
            marked_water: marks.cells_where(|&mark| mark == Mark::Water),
        });
        let drawn = Drawn::new(Drawing::of_marks(&marks), verdict.rules.clone(), labels.clone());
        let judged = Judged::new(drawn, attempt, settings)?;

        let settled =
            self.settled.iter().chain(said.keys()).copied().sorted().dedup().collect_vec();
        let unsure = self.unsure.iter().copied().filter(|cell| !said.contains_key(cell)).collect();
        let grid = Self { judged, unsure, open_mark: None, settled, ..self.clone() };
        Ok(grid.with_remarks(settings.language))
    }
}

/// What a person has typed about the cells of one grid in a batch.
///
/// Parse it from a text such as `Ann: E9=water, B2 B3=ship, D4-D6=ship`. Before the colon stands the
/// pupil, the number on the page, the file or the [title](Marking::title); a lone grid needs no
/// name. A cell is `ship`, `water`, `empty` or `mine`.
///
/// ```
/// use seabattle::mark::Settlement;
///
/// assert!("scan.pdf p.3: E9=water, B2=ship".parse::<Settlement>().is_ok());
/// assert!("E9".parse::<Settlement>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settlement {
    grid: Option<String>,
    calls: Vec<Call>,
}

impl FromStr for Settlement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A colon with a space after it comes first, as a label may have one without.
        let (grid, calls) = match text.rsplit_once(": ").or_else(|| text.rsplit_once(':')) {
            Some((grid, calls)) => (grid.trim(), calls),
            None => ("", text),
        };
        Ok(Self { grid: (!grid.is_empty()).then(|| grid.to_owned()), calls: Call::all_in(calls)? })
    }
}

impl Settlement {
    /// [Settles](Marking::settle) the one marking of a batch that this is about.
    ///
    /// # Errors
    /// If it is about none of them or fits several, or as [`Marking::settle`]. All are then left as
    /// they were.
    pub fn apply<'a>(
        &self,
        batch: impl IntoIterator<Item = &'a mut Marking>,
        settings: &Settings,
    ) -> Result<()> {
        let marking = self.choose(batch.into_iter().collect())?;
        let (_, ReadGrid { judged, .. }) = marking.grid_to_settle()?;
        let mut cells = Vec::new();
        for call in &self.calls {
            let called = call.cells(&judged.verdict.rules, &judged.labels);
            for cell in called.map_err(|error| marking.blame(error))? {
                cells.push((cell, call.mark));
            }
        }
        *marking = marking.settle(&cells, settings)?;
        Ok(())
    }

    fn choose<'a>(&self, mut batch: Vec<&'a mut Marking>) -> Result<&'a mut Marking> {
        if let Some(name) = &self.grid {
            batch.retain(|marking| marking.answers_to(name));
            if batch.is_empty() {
                refuse!("error-settle-no-such-grid", name = excerpt(name));
            }
            prefer(&mut batch, |marking| marking.grid_name().trim() == name);
        }
        prefer(&mut batch, |marking| marking.read_grid().is_some());
        if batch.len() > 1 {
            let names = batch.iter().take(MOST_CHOICES).map(|marking| marking.grid_name());
            let choices = names.map(|name| format!("'{name}:'")).join(", ");
            refuse!("error-settle-which", count = batch.len(), choices = choices);
        }
        batch.pop().ok_or_else(|| Error::input(message!("error-settle-no-grid")))
    }
}

/// Keeps only the markings that pass `test`, if any does.
fn prefer(batch: &mut Vec<&mut Marking>, test: impl Fn(&Marking) -> bool) {
    if batch.iter().any(|marking| test(marking)) {
        batch.retain(|marking| test(marking));
    }
}
