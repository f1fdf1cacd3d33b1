//! The names of SVG and PNG pages, and the pages that an earlier run left under such names.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::file_format::FileFormat;
use super::paths::{Output, folder_of};
use super::speech::text;
use super::terminal::remark;

/// No more files than this are named in a note, so that it stays a line or two.
const MOST_NAMED: usize = 6;

/// `name-2.svg` for page 2 of `name.svg`.
pub fn numbered_page(output: &Output, number: usize) -> Output {
    Output { path: page_path(&output.path, number), flag: output.flag }
}

fn page_path(document: &Path, number: usize) -> PathBuf {
    let mut name = document.file_stem().unwrap_or_default().to_owned();
    let extension = document.extension().unwrap_or_default().to_ascii_lowercase();
    name.push(format!("-{number}."));
    name.push(extension);
    document.with_file_name(name)
}

/// The files that have the name of a page of this document, in order. A PDF has none.
pub fn pages_beside(document: &Path) -> Vec<PathBuf> {
    if FileFormat::of(document, &FileFormat::SINGLE_PAGES).is_err() {
        return Vec::new();
    }
    let listing = folder_of(document).read_dir().into_iter().flatten().flatten();
    let numbers = listing.filter_map(|entry| number_in(&entry.path())).sorted().dedup();
    let numbered = numbers.map(|number| page_path(document, number));
    [document.to_owned()].into_iter().chain(numbered).filter(|page| page.is_file()).collect()
}

/// The number after the last hyphen of a file's name, if it could be a page's.
fn number_in(file: &Path) -> Option<usize> {
    let stem = file.file_stem()?.to_string_lossy();
    stem.rsplit_once('-')?.1.parse().ok().filter(|&number| number > 0)
}

/// Warns of pages that would be taken for part of what was just written.
pub fn tell_of_stale(pages: &[PathBuf]) {
    if pages.is_empty() {
        return;
    }
    let mut names = pages.iter().take(MOST_NAMED).map(|page| page.display()).join(", ");
    if pages.len() > MOST_NAMED {
        names = text!("cli-and-more", names = names, count = pages.len() - MOST_NAMED);
    }
    remark(&text!("cli-note", message = text!("cli-left-from-before", names = names)));
}
