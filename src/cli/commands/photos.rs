//! The part of `verify` that marks photos and scans.

/// Whether a file that starts with these bytes is a picture or a PDF.
pub fn is_picture(magic: &[u8]) -> bool {
    let starts: [&[u8]; 6] = [b"\xff\xd8\xff", b"\x89PNG", b"RIFF", b"II*\0", b"MM\0*", b"%PDF"];
    starts.iter().any(|start| magic.starts_with(start)) || magic.get(4..8) == Some(b"ftyp")
}

#[cfg(feature = "photos")]
pub use with_photos::{Page, pages};
#[cfg(not(feature = "photos"))]
pub use without_photos::{Page, pages};

#[cfg(feature = "photos")]
mod with_photos {
    use std::io::Read;
    use std::sync::{Arc, Mutex, PoisonError};

    use super::super::marking::Marking;
    use crate::board::Labelling;
    use crate::cli::options::{Setting, TimeOptions};
    use crate::error::{Error, Result, refuse_verbatim};
    use crate::formats::{Content, Drawn};
    use crate::rules::{Clues, Drawing, Stated};
    use crate::scan::{Reading, Scan, Trouble, read};
    use crate::words::{Voice, say};

    const BIGGEST_FILE: u64 = 1 << 30;

    /// One picture of a file.
    pub struct Page {
        scan: Arc<Mutex<Scan>>,
        /// From 1, in a PDF.
        pub number: Option<usize>,
    }

    pub fn pages(file: impl Read) -> Result<Vec<Page>> {
        let mut bytes = Vec::new();
        if file
            .take(BIGGEST_FILE)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::input(format!("cannot be read: {error}")))? as u64
            == BIGGEST_FILE
        {
            refuse_verbatim!("the file is past the limit of 1 GiB; scan it in parts");
        }
        let scan = Scan::open(bytes)?;
        let (numbers, scan) = (
            scan.pages().map_or(vec![None], |pages| (1..=pages).map(Some).collect()),
            Arc::new(Mutex::new(scan)),
        );
        Ok(numbers.into_iter().map(|number| Page { scan: scan.clone(), number }).collect())
    }

    impl Page {
        /// Marks each grid on it; `puzzle` is the one that the user named.
        pub fn mark(
            &self,
            setting: &Setting,
            puzzle: Option<&Clues>,
            time: TimeOptions,
        ) -> Result<Vec<Marking>> {
            let photo = self
                .scan
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .photo(self.number.map_or(0, |number| number - 1))?;
            read(&photo)?
                .into_iter()
                .map(|reading| marking(reading, setting, puzzle, time))
                .collect()
        }
    }

    fn marking(
        reading: Reading,
        setting: &Setting,
        puzzle: Option<&Clues>,
        time: TimeOptions,
    ) -> Result<Marking> {
        let (language, number) = (
            setting.language,
            reading.tag.as_ref().map(|tag| tag.number).filter(|&number| number > 0),
        );
        let (tag, cells) = match (reading.tag, reading.cells) {
            (Some(tag), Ok(cells)) => (tag, cells),
            (_, trouble) => {
                let advice = match trouble.err() {
                    Some(Trouble::CutOff) => say!(language, "photo-cut-off"),
                    Some(Trouble::Small) => say!(language, "photo-small"),
                    Some(Trouble::Blurred) => say!(language, "photo-blurred"),
                    Some(Trouble::NoCode) => say!(language, "photo-no-code"),
                    Some(Trouble::NoSheet) | None => say!(language, "photo-no-sheet"),
                };
                return Ok(Marking {
                    number,
                    headline: advice,
                    unsure: Some(Vec::new()),
                    ..Marking::default()
                });
            }
        };
        let printed = if let Content::Puzzle(clues) = &tag.content { Some(clues) } else { None };
        if printed.zip(puzzle).is_some_and(|(printed, named)| printed.list() != named.list()) {
            refuse_verbatim!(
                "the page has another puzzle than --puzzle names; leave the option out"
            );
        }
        let rules = setting.reader.choice.with(&Stated::all_of(tag.rules()))?;
        let labels = setting.reader.labels(&Labelling::default(), &rules)?;
        let drawn = Drawn { drawing: Drawing::of_marks(&cells.marks), rules, labels };
        let mut marking = Marking::of(&drawn, printed.or(puzzle), language, time.start())?;
        if !cells.unsure.is_empty() {
            let voice = Voice { language, rules: &drawn.rules, labels: &drawn.labels };
            let headline = say!(
                language,
                "photo-unsure",
                cells = voice.cells(&cells.unsure),
                count = cells.unsure.len()
            );
            marking = Marking { headline, verdict: marking.verdict, ..Marking::default() };
        }
        Ok(Marking {
            number,
            unsure: Some(cells.unsure),
            pictures: Some(cells.pictures),
            ..marking
        })
    }
}

#[cfg(not(feature = "photos"))]
mod without_photos {
    use super::super::marking::Marking;
    use crate::cli::options::{Setting, TimeOptions};
    use crate::error::{Result, refuse_verbatim};
    use crate::rules::Clues;

    /// There is never one.
    pub struct Page {
        pub number: Option<usize>,
        never: std::convert::Infallible,
    }

    pub fn pages(_: impl std::io::Read) -> Result<Vec<Page>> {
        refuse_verbatim!(
            "this build cannot read photos; install it again without --no-default-features"
        )
    }

    impl Page {
        pub fn mark(&self, _: &Setting, _: Option<&Clues>, _: TimeOptions) -> Result<Vec<Marking>> {
            match self.never {}
        }
    }
}
