//! Files, standard input, and codes given in place of files.

use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::options::Setting;
use super::output::remark;
use super::status::{InFile, Outcome};
use crate::board::{Fleet, Labels};
use crate::error::{Error, Result, printable};
use crate::fleet::verify;
use crate::formats::{Drawn, Item, Items, Reader, Wanted, is_code, is_link};
use crate::limits::Deadline;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::words::{Voice, say};

pub(super) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The files that were named, or else standard input.
pub(super) fn or_standard(files: Vec<PathBuf>) -> Vec<PathBuf> {
    if files.is_empty() { vec![PathBuf::from("-")] } else { files }
}

/// The name to show for an input.
pub(super) fn name_of(path: &Path) -> Arc<str> {
    if is_standard(path) {
        "standard input".into()
    } else {
        printable(&path.to_string_lossy()).into()
    }
}

pub(super) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard(path) {
        if std::io::stdin().is_terminal() {
            remark("Type or paste it here, then press Ctrl-D (on Windows Ctrl-Z and Enter).\n");
        }
        return Ok(Box::new(std::io::stdin()));
    }
    match File::open(path) {
        _ if path.is_dir() => Err(Error::input("this is a folder; name the files in it")),
        Ok(file) => Ok(Box::new(file)),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            Err(Error::input("there is no such file; check its name and folder"))
        }
        Err(error) => Err(Error::input(format!("cannot be opened: {error}"))),
    }
}

/// One board of an input, or why there is none.
pub(super) struct Entry {
    pub file: Arc<str>,
    /// Its place in its file, from 1, if the file has several.
    pub number: Option<usize>,
    pub item: Result<Item>,
}

impl Entry {
    /// The file, and which of its boards.
    pub fn title(&self) -> String {
        self.number
            .map_or_else(|| self.file.to_string(), |number| format!("{} #{number}", self.file))
    }

    /// Reads the board; an error names the file.
    pub fn read<T>(&self, read: impl FnOnce(&Item) -> Result<T>) -> Outcome<T> {
        self.item.as_ref().map_err(Error::clone).and_then(read).in_file(&self.file)
    }
}

/// The boards of one input, as they are read.
pub(super) fn entries_of(
    file: Arc<str>,
    input: Result<Box<dyn Read>>,
    wanted: Wanted,
) -> impl Iterator<Item = Entry> {
    let items: Box<dyn Iterator<Item = Result<Item>>> = match input {
        Ok(input) => Box::new(Items::new(input, wanted)),
        Err(error) => Box::new(std::iter::once(Err(error))),
    };
    let (mut items, mut number) = (items.peekable(), 0);
    std::iter::from_fn(move || {
        let item = items.next()?;
        number += 1;
        Some(Entry {
            file: file.clone(),
            number: (number > 1 || items.peek().is_some()).then_some(number),
            item,
        })
    })
}

/// The puzzles of some inputs. A code or an address may stand for a file; a file of that name wins.
pub(super) fn puzzles(paths: &[PathBuf]) -> impl Iterator<Item = Entry> {
    paths.iter().flat_map(|path| {
        let word = path.to_string_lossy().into_owned();
        let is_word = !path.exists() && (is_link(&word) || is_code(&word));
        let input = if is_word {
            Ok(Box::new(std::io::Cursor::new(word)) as Box<dyn Read>)
        } else {
            open(path)
        };
        entries_of(name_of(path), input, Wanted::Puzzles)
    })
}

/// The only board of an input.
pub(super) fn only(mut entries: impl Iterator<Item = Entry>) -> Outcome<Entry> {
    let entry = entries.next().ok_or_else(|| Error::input("there is nothing to read"))?;
    match entry.number {
        Some(_) => Err(Error::input(
            "there must be one board here, and there are several; keep the one that you mean",
        ))
        .in_file(&entry.file),
        None => Ok(entry),
    }
}

/// The one fleet in a file, which must be legal, with its rules and labels.
pub(super) fn legal_fleet(
    path: &Path,
    setting: &Setting,
    deadline: Deadline,
) -> Outcome<(Fleet, Rules, Labels)> {
    only(entries_of(name_of(path), open(path), setting.reader.drawings()?))?.read(|item| {
        let Drawn { drawing, rules, labels } = setting.reader.drawing(item)?;
        let verdict = verify(&rules, None, &drawing, deadline)?;
        let voice = Voice { language: setting.language, rules: &rules, labels: &labels };
        let faults: Vec<String> = verdict.faults.iter().map(|fault| voice.fault(fault)).collect();
        if !faults.is_empty() {
            return Err(Error::impossible(format!(
                "{} {}",
                say!(voice.language, "verdict-illegal", count = faults.len()),
                faults.join(" ")
            )));
        }
        Ok((verdict.fleet, rules, labels))
    })
}

pub(super) fn one_puzzle(path: &Path, reader: &Reader) -> Outcome<Puzzle> {
    only(puzzles(&[path.to_owned()]))?.read(|item| reader.puzzle(item))
}
