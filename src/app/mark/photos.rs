//! Marks the grids in a photo, or on a page of a scan.

use std::fmt;
use std::io::Read;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;

use super::answer_key::AnswerKey;
use super::judged::{Attempt, Judged};
use super::marking::{PhotoGrid, PhotoReading, ReadGrid};
use crate::app::Settings;
use crate::app::read::Roster;
use crate::error::{Error, Remedy, Result, message, refuse};
use crate::formats::{Drawn, Reader, Tag, TagContent, to_code};
use crate::limits::out_of_time;
use crate::print::PhotoPictures;
use crate::rules::{Drawing, Stated};
use crate::scan::{Cells, NamedMarks, Reading, Scan, Trouble, read};
use crate::words::{Language, say};

/// A scan is held in memory whole, so a bigger one is refused.
const MAX_SCAN_BYTES: u64 = 1 << 30;
/// Once time has run out for this many pages of a scan in a row, the rest are not tried. Rendering
/// cannot be interrupted, so each would overrun the limit too. One odd page must not decide that.
const MOST_LATE_PAGES: usize = 3;

/// A file, as all its pages share it.
struct SharedScan {
    /// The pages of a PDF can be rendered only one at a time.
    scan: Mutex<Scan>,
    late_pages_in_a_row: AtomicUsize,
}

/// One picture of a file, not yet decoded.
pub(super) struct PhotoPage {
    file: Arc<SharedScan>,
    /// From 1, in a file with pages.
    number: Option<usize>,
}

/// What a photo is marked with.
pub(super) struct Context<'a> {
    /// The puzzle that the user named.
    pub key: Option<&'a AnswerKey>,
    pub roster: Option<&'a Roster>,
    pub reader: &'a Reader,
    pub settings: &'a Settings,
}

impl PhotoPage {
    /// The one picture of a photo, or each page of a PDF or a TIFF.
    pub fn all_in(file: impl Read) -> Result<Vec<Self>> {
        let mut bytes = Vec::new();
        file.take(MAX_SCAN_BYTES).read_to_end(&mut bytes).map_err(Error::unreadable)?;
        if bytes.len() as u64 == MAX_SCAN_BYTES {
            refuse!("error-scan-too-big");
        }
        let scan = Scan::open(bytes)?;
        let numbers = match scan.pages() {
            Some(pages) => (1..=pages).map(Some).collect(),
            None => vec![None],
        };
        let file = Arc::new(SharedScan { scan: Mutex::new(scan), late_pages_in_a_row: 0.into() });
        Ok(numbers.into_iter().map(|number| Self { file: file.clone(), number }).collect())
    }

    pub fn number(&self) -> Option<usize> {
        self.number
    }

    /// Marks each grid on it; there is always at least one result.
    pub fn mark(&self, context: &Context) -> Result<Vec<PhotoGrid>> {
        let mut grids = Vec::new();
        for reading in self.read(context.settings)? {
            grids.push(context.grid(reading)?);
        }
        let with_number = grids.iter().counts_by(|grid| (grid.number, grid.place_in_pack()));
        for (grid, place) in grids.iter_mut().zip(1..) {
            if with_number[&(grid.number, grid.place_in_pack())] > 1 {
                grid.place = Some(place);
            }
        }
        Ok(grids)
    }

    fn read(&self, settings: &Settings) -> Result<Vec<Reading>> {
        let late_pages = &self.file.late_pages_in_a_row;
        let scan = self.file.scan.lock().unwrap_or_else(PoisonError::into_inner);
        if late_pages.load(Ordering::Relaxed) >= MOST_LATE_PAGES {
            return Err(out_of_time());
        }
        // The wait for other pages to be rendered is no part of this one's time.
        let deadline = settings.deadline();
        let photo = scan.photo(self.number.map_or(0, |number| number - 1))?;
        drop(scan);
        let named = NamedMarks { ship: &settings.ship_marks, water: &settings.water_marks };
        let readings = read(&photo, named, deadline);
        if readings.is_err() && deadline.passed() {
            late_pages.fetch_add(1, Ordering::Relaxed);
        } else {
            late_pages.store(0, Ordering::Relaxed);
        }
        readings
    }
}

impl fmt::Debug for PhotoPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PhotoPage").field("number", &self.number).finish_non_exhaustive()
    }
}

impl Context<'_> {
    fn grid(&self, reading: Reading) -> Result<PhotoGrid> {
        // A page that was printed with no number has 0.
        let number = reading.tag.as_ref().map(|tag| tag.number).filter(|&number| number > 0);
        let pack = reading.tag.as_ref().and_then(|tag| tag.pack);
        let puzzle_code = match reading.tag.as_ref().map(|tag| &tag.content) {
            Some(TagContent::Puzzle(clues)) => Some(to_code(clues)),
            _ => None,
        };
        let language = self.settings.language;
        let reading = match (reading.tag, reading.cells) {
            (Some(tag), Ok(cells)) => self.judge(&tag, cells)?,
            (_, Err(trouble)) => unreadable(trouble, language),
            (None, Ok(_)) => unreadable(Trouble::NoSheet, language),
        };
        let pupil = number.and_then(|number| self.roster?.name_of(number));
        Ok(PhotoGrid { number, pupil, pack, place: None, puzzle_code, reading })
    }

    fn judge(&self, tag: &Tag, cells: Cells) -> Result<PhotoReading> {
        let Cells {
            marks,
            unsure,
            marked_water,
            open_mark,
            is_overruled,
            grid_picture,
            name_picture,
        } = cells;
        let pictures = PhotoPictures { grid: grid_picture, name_line: name_picture };
        let attempt = self.key_for(tag)?.map(|key| Attempt { key, marked_water });
        let rules = self.reader.choice.with(&Stated::all_of(tag.rules()))?;
        let labels = self.reader.labels(&tag.labels, &rules)?;
        let drawn = Drawn::new(Drawing::of_marks(&marks), rules, labels);
        let judged = Judged::new(drawn, attempt, self.settings)?;
        let grid =
            ReadGrid { judged, unsure, open_mark, is_overruled, settled: Vec::new(), pictures };
        Ok(PhotoReading::Read(Box::new(grid.with_remarks(self.settings.language))))
    }

    /// The puzzle that a grid answers: the one in its QR code, or else the one that was named.
    fn key_for(&self, tag: &Tag) -> Result<Option<AnswerKey>> {
        let TagContent::Puzzle(printed) = &tag.content else { return Ok(self.key.cloned()) };
        let Some(named) = self.key else { return Ok(Some(AnswerKey::new(printed.clone()))) };
        let clues = named.clues();
        if clues.list() != printed.list() || clues.backdrop() != printed.backdrop() {
            let error = Error::input(message!("error-page-has-other-puzzle"));
            return Err(error.with_remedy(Remedy::NoPuzzle));
        }
        Ok(Some(named.clone()))
    }
}

fn unreadable(trouble: Trouble, language: &Language) -> PhotoReading {
    let advice = match trouble {
        Trouble::NoSheet => say!(language, "photo-no-sheet"),
        Trouble::NoCode => say!(language, "photo-no-code"),
        Trouble::CutOff => say!(language, "photo-cut-off"),
        Trouble::Small => say!(language, "photo-small"),
        Trouble::Blurred => say!(language, "photo-blurred"),
    };
    PhotoReading::Unreadable { advice }
}
