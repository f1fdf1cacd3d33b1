//! Opens what the user named: files, folders, standard input, and codes in place of files.

use std::fs::File;
use std::io::{Cursor, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use itertools::{Either, Itertools};
use seabattle::read::{self, Encoding, Input, RawBoard};
use seabattle::{Language, LegalFleet, Puzzle, Settings};

use super::failure::{Fallible, reject};
use super::paths::{is_standard, name_of};
use super::speech::{reason_for, text};
use super::terminal::{remark, tell_notes};

/// The characters between two hyphens of a short printed code, and of a long one.
const CODE_GROUPS: [usize; 2] = [5, 6];

/// Files that operating systems leave in folders of photos, beside those that start with a dot.
const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// The user's language and the encoding that they named, which hold for every input of a run.
static DECODING: OnceLock<(&'static Language, Option<Encoding>)> = OnceLock::new();

/// Sets how text is decoded, once the flags have been read.
pub fn decode_by(language: &'static Language, encoding: Option<Encoding>) {
    DECODING.get_or_init(|| (language, encoding));
}

fn input_of(bytes: impl Read + 'static, name: &str) -> Input<'static> {
    let input = Input::new(bytes).named(name).on_guess(|note| tell_notes(&[note]));
    match DECODING.get() {
        Some(&(_, Some(encoding))) => input.encoded(encoding),
        Some(&(language, None)) => input.in_language(language),
        None => input,
    }
}

pub fn open(path: &Path) -> Fallible<Input<'static>> {
    let name = name_of(path);
    if is_standard(path) {
        if std::io::stdin().is_terminal() {
            remark(&text!("cli-type-here"));
        }
        return Ok(input_of(std::io::stdin(), &name));
    }
    if path.is_dir() {
        reject!("cli-is-folder", name = name);
    }
    match File::open(path) {
        Ok(file) => Ok(input_of(file, &name)),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            reject!("cli-no-such-file", name = name)
        }
        Err(error) => reject!("cli-not-opened", name = name, reason = reason_for(&error)),
    }
}

/// As [`open`], but a code or an address may stand for a file. A file of that name wins.
pub fn open_puzzles(path: &Path) -> Fallible<Input<'static>> {
    let word = path.to_string_lossy().into_owned();
    if !path.exists() && read::is_code_or_link(&word) {
        return Ok(Input::new(Cursor::new(word)).named(&name_of(path)));
    }
    open(path)
}

/// As [`open`], for fleets and answers. It says what to do with a puzzle or with ships that stand
/// where a file belongs.
pub fn open_drawings(path: &Path) -> Fallible<Input<'static>> {
    let words = path.to_string_lossy();
    if !path.exists() {
        if is_puzzle(&words) {
            reject!("cli-puzzle-for-file", name = name_of(path), flag = "--puzzle");
        }
        if are_ships(&words) {
            reject!("cli-ships-for-file", name = name_of(path));
        }
    }
    open(path)
}

/// Whether a word is a puzzle's code or address. A file's name may only look like one, but seldom has a
/// printed code's groups of capitals and digits, so those count even if they are mistyped.
fn is_puzzle(word: &str) -> bool {
    let read_as_puzzle = || read::only_puzzle(word.into())?.puzzle(&Settings::default());
    let is_group = |group: &&str| {
        CODE_GROUPS.contains(&group.len())
            && group.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
    };
    let is_as_printed = word.split('-').take_while(is_group).count() > 2;
    read::is_code_or_link(word) && (is_as_printed || read_as_puzzle().is_ok())
}

/// Whether a text has several cells such as `B1`, not much else, and no folder or ending.
fn are_ships(text: &str) -> bool {
    let is_cell = |word: &&str| {
        let number = word.strip_prefix(char::is_alphabetic);
        number.is_some_and(|number| number.parse::<u8>().is_ok())
    };
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let cells = words.clone().filter(is_cell).count();
    cells > 1 && 2 * cells >= words.count() && !text.contains(['.', '/', '\\'])
}

/// The paths; or one in their place if they are the words of a list of ships, so that it is refused
/// only once. Without a ship such as `B1-E1` they may be missing files, which are refused one by one.
pub fn with_ships_joined(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let words = paths.iter().map(|path| path.to_string_lossy()).join(" ");
    let is_input = |path: &PathBuf| is_standard(path) || path.exists();
    let is_list = are_ships(&words) && words.contains(['-', '–', '+']);
    if is_list && !paths.iter().any(is_input) { vec![words.into()] } else { paths }
}

/// The items that `cut` finds in an input; or if it did not open, that failure as the only item.
pub fn items_or_failure<I: Iterator>(
    opened: Fallible<Input<'static>>,
    cut: impl FnOnce(Input<'static>) -> I,
) -> impl Iterator<Item = Fallible<I::Item>> {
    match opened {
        Ok(input) => Either::Left(cut(input).map(Ok)),
        Err(failure) => Either::Right(std::iter::once(Err(failure))),
    }
}

/// The puzzles of some inputs, as they are read.
pub fn puzzles(paths: &[PathBuf]) -> impl Iterator<Item = Fallible<RawBoard>> {
    paths.iter().flat_map(|path| items_or_failure(open_puzzles(path), read::puzzles))
}

/// The board of an input that must hold exactly one puzzle.
pub fn only_puzzle(path: &Path) -> Fallible<RawBoard> {
    Ok(read::only_puzzle(open_puzzles(path)?)?)
}

/// The puzzle that a flag names, if it was given.
pub fn puzzle(path: Option<&Path>, settings: &Settings) -> Fallible<Option<Puzzle>> {
    let Some(path) = path else { return Ok(None) };
    // The marks that the user names are the pupil's, unless the puzzle cannot be read without them.
    let mut without_marks = settings.clone();
    without_marks.ship_marks.clear();
    without_marks.water_marks.clear();
    let board = only_puzzle(path)?;
    let puzzle = board.puzzle(&without_marks).or_else(|_| board.puzzle(settings))?;
    tell_notes(puzzle.notes());
    Ok(Some(puzzle))
}

/// The fleet that a flag names, if it was given. It must be legal.
pub fn legal_fleet(path: Option<&Path>, settings: &Settings) -> Fallible<Option<LegalFleet>> {
    let Some(path) = path else { return Ok(None) };
    let fleet = read::legal_fleet(open_drawings(path)?, settings)?;
    tell_notes(fleet.notes());
    Ok(Some(fleet))
}

/// The paths, with each folder replaced by its files.
pub fn with_folders_opened(paths: Vec<PathBuf>) -> Fallible<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(files_in(&path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

/// The files of a folder in the order of their names, less the hidden ones.
fn files_in(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let listing = match folder.read_dir() {
        Ok(listing) => listing,
        Err(error) => {
            reject!("cli-not-opened", name = folder.display(), reason = reason_for(&error))
        }
    };
    let paths = listing.flatten().map(|entry| entry.path());
    let files = paths.filter(|path| path.is_file() && !is_hidden(path)).sorted().collect_vec();
    if files.is_empty() {
        reject!("cli-empty-folder", name = folder.display());
    }
    Ok(files)
}

fn is_hidden(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || SYSTEM_FILES.contains(&name.as_ref())
}
