//! What a path on the command line stands for, and whether two are the same file.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use same_file::Handle;
use seabattle::printable;

use super::failure::{Fallible, reject};
use super::speech::STANDARD_INPUT;

/// As many links in a row are followed as Linux follows. More are taken to be a circle.
const MOST_LINKS: usize = 40;

/// Whether a path stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The files that were named, or else standard input.
pub fn or_standard(files: &[PathBuf]) -> Vec<PathBuf> {
    if files.is_empty() { vec![PathBuf::from("-")] } else { files.to_vec() }
}

/// The name to show for an input.
pub fn name_of(path: &Path) -> String {
    if is_standard(path) { STANDARD_INPUT.to_owned() } else { printable(&path.to_string_lossy()) }
}

/// A file that a flag asks for.
#[derive(Clone)]
pub struct Output {
    pub path: PathBuf,
    /// The flag that named it, for advice.
    pub flag: &'static str,
}

impl Output {
    pub fn new(path: &Path, flag: &'static str) -> Self {
        Self { path: path.to_owned(), flag }
    }
}

/// The file that writing to a path makes or replaces, even where a link points to nothing yet.
pub fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path = folder_of(&path).join(target);
    }
    match (folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) if !names_a_folder(&path) => folder.join(name),
        _ => path,
    }
}

/// Whether it ends in a slash, which `Path` overlooks.
pub fn names_a_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// What all the names of one file have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FileId {
    /// A hash of what the system knows an existing file by. Its handle is not kept, as a run may
    /// have more files than can be open at once.
    Existing(u64),
    /// Where a file is, or would be.
    Place(PathBuf),
}

impl FileId {
    pub fn of(path: &Path) -> Self {
        // Opening anything but an ordinary file might wait for ever.
        match path.is_file().then(|| Handle::from_path(path)) {
            Some(Ok(handle)) => Self::of_open(&handle),
            _ => Self::place_of(path),
        }
    }

    /// This stays the same when the file is replaced, but tells hard links apart.
    pub fn place_of(path: &Path) -> Self {
        Self::Place(through_links(path))
    }

    fn of_open(handle: &Handle) -> Self {
        Self::Existing(BuildHasherDefault::<DefaultHasher>::default().hash_one(handle))
    }
}

/// The files that a run reads, which none of its outputs may replace.
#[derive(Clone, Default)]
pub struct Inputs(HashSet<FileId>);

impl Inputs {
    pub fn new<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self::default().and(paths)
    }

    /// A path that names no file, such as a puzzle's code, is passed over.
    pub fn and<'a>(mut self, paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        for path in paths {
            if is_standard(path) {
                self.0.extend(Handle::stdin().ok().as_ref().map(FileId::of_open));
            } else if path.is_file() {
                self.0.insert(FileId::of(path));
            }
        }
        self
    }

    pub fn contains(&self, file: &FileId) -> bool {
        self.0.contains(file)
    }

    /// Fails if `output` is one of them, under any name.
    pub fn check_spared_by(&self, output: &Output) -> Fallible<()> {
        if self.contains(&FileId::of(&output.path)) {
            reject!("cli-output-is-input", name = output.path.display(), flag = output.flag);
        }
        Ok(())
    }
}
