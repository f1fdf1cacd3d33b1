//! What a path on the command line stands for, and whether two are the same file.

use std::path::{Path, PathBuf};

use same_file::Handle;
use seabattle::printable;

use super::failure::{Fallible, misuse};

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
    if is_standard(path) { "standard input".to_owned() } else { printable(&path.to_string_lossy()) }
}

/// Fails if `output` is one of the inputs, under any name.
pub fn check_not_input<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Fallible<()> {
    let Some(existing) = identity(output) else { return Ok(()) };
    if inputs.into_iter().any(|input| identity(input).as_ref() == Some(&existing)) {
        misuse!(
            "{} is also an input, and would be lost; choose another name for the output",
            output.display()
        );
    }
    Ok(())
}

/// `None` unless the path is an ordinary file, or standard input.
fn identity(path: &Path) -> Option<Handle> {
    if is_standard(path) {
        Handle::stdin().ok()
    } else if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}

/// Whether two outputs, which need not exist yet, have the same name in the same folder.
pub fn is_same_output(one: &Path, other: &Path) -> bool {
    let folder = |path: &Path| Path::new(".").join(path.parent()?).canonicalize().ok();
    one.file_name() == other.file_name() && folder(one) == folder(other)
}
