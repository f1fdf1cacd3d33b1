//! Writes the library's documents to PDF and SVG files.

use std::path::{Path, PathBuf};

use seabattle::pages::{Document, PageOptions};

use super::failure::Fallible;
use super::file_format::FileFormat;
use super::paths::check_not_input;
use super::terminal::{remark, tell_notes};
use super::whole_file::FinishedFile;

/// How the user wants pages to look, and the means to write them.
pub struct PageWriter {
    pub options: PageOptions,
    /// The user's font, which no output may replace.
    pub font_file: Option<PathBuf>,
}

impl PageWriter {
    pub fn write(&self, document: &Document, path: &Path) -> Fallible<()> {
        self.prepare(document, path)?.keep()
    }

    /// Writes a document under temporary names, so that several can appear together or not at all.
    pub fn prepare(&self, document: &Document, path: &Path) -> Fallible<PageFiles> {
        check_not_input(path, &self.font_file)?;
        if FileFormat::of(path, &FileFormat::PAGES)? == FileFormat::Svg {
            return prepare_svg(document, path);
        }
        let pdf = document.pdf()?;
        let file = FinishedFile::holding(&pdf.bytes, path)?;
        tell_notes(&pdf.notes);
        Ok(PageFiles { files: vec![file], pages: pdf.pages })
    }
}

/// A file for each page: `name-1.svg` and so on, or `name.svg` if there is only one.
fn prepare_svg(document: &Document, path: &Path) -> Fallible<PageFiles> {
    let mut files = Vec::new();
    let notes = document.svg_pages(|svg| -> Fallible<()> {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{}.svg", files.len() + 1));
        files.push(FinishedFile::holding(svg.as_bytes(), &path.with_file_name(name))?);
        Ok(())
    })?;
    if let [only] = &mut files[..] {
        only.redirect(path);
    }
    tell_notes(&notes);
    Ok(PageFiles { pages: files.len(), files })
}

/// The finished files of one document, which have yet to take their names.
pub struct PageFiles {
    files: Vec<FinishedFile>,
    pages: usize,
}

impl PageFiles {
    /// Gives the files their names, and says so.
    pub fn keep(self) -> Fallible<()> {
        let names = match &self.files[..] {
            [] => return Ok(()),
            [only] => only.name(),
            [first, .., last] => format!("{} to {}", first.name(), last.name()),
        };
        for file in self.files {
            file.keep()?;
        }
        let unit = if self.pages == 1 { "page" } else { "pages" };
        remark(&format!("Wrote {names} ({} {unit}).", self.pages));
        Ok(())
    }
}
