//! Files that are written whole or not at all, even on Ctrl-C.
//!
//! A file is written under a temporary name beside its own, and takes its name only when complete.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::{NamedTempFile, TempPath};

use super::failure::{Failure, Fallible, reject};
use super::paths::{Output, folder_of, names_a_folder, through_links};
use super::speech::{reason_for, text};

/// The status with which shells report a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// The temporary files, which Ctrl-C must not leave behind.
fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_on_interrupt() {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| {
        // Without a handler the work is still sound; only a temporary file may stay.
        let _ = ctrlc::set_handler(|| {
            // The lock is held to the end, so that no new file is begun.
            let paths = temporary_files();
            for path in paths.iter() {
                let _ = std::fs::remove_file(path);
            }
            std::process::exit(INTERRUPTED);
        });
    });
}

fn unwritable(output: &Output, error: &io::Error) -> Failure {
    let reason = match error.kind() {
        io::ErrorKind::NotFound => text!("cli-reason-no-folder"),
        _ => reason_for(error),
    };
    let Output { path, flag } = output;
    Failure::Usage(text!("cli-not-written", name = path.display(), reason = reason, flag = flag))
}

/// Fails before any work is done if a file cannot be written.
pub fn check_writable(output: &Output) -> Fallible<()> {
    UnfinishedFile::create(output).map(drop)
}

/// A file that is being written. If it is dropped, nothing of it stays.
pub struct UnfinishedFile {
    file: BufWriter<NamedTempFile<File>>,
    output: Output,
    /// Where the output's links lead.
    destination: PathBuf,
}

impl UnfinishedFile {
    pub fn create(output: &Output) -> Fallible<Self> {
        clean_up_on_interrupt();
        let destination = through_links(&output.path);
        let replaced = match destination.symlink_metadata() {
            Ok(old) => Some(old),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(unwritable(output, &error)),
        };
        if replaced.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            reject!("cli-read-only", name = output.path.display(), flag = output.flag);
        }
        let file = create_beside(&destination).map_err(|error| unwritable(output, &error))?;
        if let Some(old) = replaced {
            let kept = file.as_file().set_permissions(old.permissions());
            kept.map_err(|error| unwritable(output, &error))?;
        }
        Ok(Self { file: BufWriter::new(file), output: output.clone(), destination })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Fallible<()> {
        self.file.write_all(bytes).map_err(|error| unwritable(&self.output, &error))
    }

    /// Closes the file, still under its temporary name.
    pub fn finish(self) -> Fallible<FinishedFile> {
        let Self { file, output, destination } = self;
        let file = file.into_inner().map_err(|error| unwritable(&output, error.error()))?;
        file.as_file().sync_data().map_err(|error| unwritable(&output, &error))?;
        Ok(FinishedFile { temporary: file.into_temp_path(), output, destination })
    }
}

/// A temporary file in the same folder, from which a rename cannot fail halfway.
fn create_beside(destination: &Path) -> io::Result<NamedTempFile<File>> {
    let folder = if names_a_folder(destination) { destination } else { folder_of(destination) };
    // Unlike tempfile's own way, this gives the permissions that any new file would have.
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut known = temporary_files();
    let file = tempfile::Builder::new().prefix(".seabattle-").make_in(folder, create)?;
    known.push(file.path().to_owned());
    Ok(file)
}

/// A complete file that has yet to take its name. If it is dropped, nothing of it stays.
pub struct FinishedFile {
    temporary: TempPath,
    output: Output,
    destination: PathBuf,
}

impl FinishedFile {
    pub fn holding(bytes: &[u8], output: &Output) -> Fallible<Self> {
        let mut file = UnfinishedFile::create(output)?;
        file.write(bytes)?;
        file.finish()
    }

    /// The name that it will take, without its folder.
    pub fn name(&self) -> String {
        self.destination.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Gives it its name, in place of any file that had it.
    pub fn keep(self) -> Fallible<()> {
        let Self { temporary, output, destination } = self;
        temporary.persist(&destination).map_err(|error| unwritable(&output, &error.error))
    }
}
