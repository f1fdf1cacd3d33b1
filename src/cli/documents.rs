//! Writes the library's documents to PDF, SVG and PNG files.

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;
use seabattle::Note;
use seabattle::pages::{Document, PageOptions, Resolution};
use seabattle::preflight::Preflight;

use super::failure::{Fallible, reject};
use super::file_format::FileFormat;
use super::numbered_pages::{numbered_page, pages_beside, tell_of_stale};
use super::paths::{FileId, Inputs, Output};
use super::speech::text;
use super::terminal::{remark, tell_notes};
use super::threads::Threads;
use super::whole_file::FinishedFile;

/// Why `--dpi` has no effect.
pub fn without_png() -> String {
    text!("cli-why-no-png", flag = "-o")
}

/// How the user wants pages to look and where they go, and the means to write them.
pub struct PageWriter {
    pub options: PageOptions,
    /// For the checks that come before the work.
    pub preflight: Preflight,
    pub output: Output,
    pub inputs: Inputs,
    /// That of PNG files, if the user gave one.
    pub resolution: Option<Resolution>,
}

impl PageWriter {
    /// Fails if a resolution was given though neither the pages nor their `key` is a PNG, or if a
    /// PNG would be too big.
    pub fn check_resolution(&self, key: Option<&Output>) -> Fallible<()> {
        let is_png = |output: &Output| FileFormat::of(&output.path, &[FileFormat::Png]).is_ok();
        if is_png(&self.output) || key.is_some_and(is_png) {
            self.preflight.png(self.resolution.unwrap_or_default())?;
        } else if self.resolution.is_some() {
            reject!("cli-no-effect", flag = "--dpi", why = without_png());
        }
        Ok(())
    }

    pub fn write(&self, document: &Document) -> Fallible<()> {
        self.write_all(&[(document, &self.output)], &Threads::new(Some(1)))
    }

    /// Writes several documents: all of them, or none.
    pub fn write_all(&self, documents: &[(&Document, &Output)], threads: &Threads) -> Fallible<()> {
        let mut claims = Claims { inputs: &self.inputs, outputs: HashMap::new(), threads };
        let mut prepared = Vec::new();
        for (document, output) in documents {
            prepared.push(claims.prepare(document, output, self.resolution.unwrap_or_default())?);
        }
        for files in prepared {
            files.keep()?;
        }
        for (_, output) in documents {
            let mut stale = pages_beside(&output.path);
            stale.retain(|page| !claims.has(page));
            tell_of_stale(&stale);
        }
        Ok(())
    }
}

/// Takes the file of each page in turn.
type TakePage<'a> = &'a mut dyn FnMut(Vec<u8>) -> Fallible<()>;

/// The files that are spoken for.
struct Claims<'a> {
    inputs: &'a Inputs,
    /// Each file that is to be written, by where it goes and by what it replaces.
    outputs: HashMap<FileId, Output>,
    threads: &'a Threads,
}

impl Claims<'_> {
    /// Writes a document under temporary names.
    fn prepare(
        &mut self,
        document: &Document,
        output: &Output,
        resolution: Resolution,
    ) -> Fallible<PageFiles> {
        match FileFormat::of(&output.path, &FileFormat::PAGES)? {
            FileFormat::Svg => {
                self.prepare_each(output, |take| document.svg_pages(|svg| take(svg.into_bytes())))
            }
            FileFormat::Png => {
                self.prepare_each(output, |take| document.png_pages(resolution, take))
            }
            _ => self.prepare_pdf(document, output),
        }
    }

    fn prepare_pdf(&mut self, document: &Document, output: &Output) -> Fallible<PageFiles> {
        let pdf = document.pdf_on(self.threads)?;
        let file = self.file(&pdf.bytes, output)?;
        tell_notes(&pdf.notes);
        Ok(PageFiles { files: vec![file], pages: pdf.pages })
    }

    /// A file for each page: `name-1.svg` and so on, or `name.svg` if there is only one.
    fn prepare_each(
        &mut self,
        output: &Output,
        make_pages: impl FnOnce(TakePage) -> Fallible<Vec<Note>>,
    ) -> Fallible<PageFiles> {
        let mut files = Vec::new();
        // Each page waits for the next, as only that shows whether the first has a number.
        let mut waiting: Option<Vec<u8>> = None;
        let notes = make_pages(&mut |next| {
            if let Some(page) = waiting.replace(next) {
                files.push(self.file(&page, &numbered_page(output, files.len() + 1))?);
            }
            Ok(())
        })?;
        if let Some(last) = waiting {
            let name = if files.is_empty() {
                output.clone()
            } else {
                numbered_page(output, files.len() + 1)
            };
            files.push(self.file(&last, &name)?);
        }
        tell_notes(&notes);
        Ok(PageFiles { pages: files.len(), files })
    }

    /// Fails if the file is an input, or another output.
    fn file(&mut self, bytes: &[u8], output: &Output) -> Fallible<FinishedFile> {
        self.inputs.check_spared_by(output)?;
        for id in [FileId::place_of(&output.path), FileId::of(&output.path)].into_iter().dedup() {
            if let Some(other) = self.outputs.insert(id, output.clone()) {
                reject!(
                    "cli-outputs-collide",
                    name = output.path.display(),
                    flag = output.flag,
                    other = other.path.display(),
                    other_flag = other.flag
                );
            }
        }
        FinishedFile::holding(bytes, output)
    }

    fn has(&self, path: &Path) -> bool {
        self.outputs.contains_key(&FileId::place_of(path))
            || self.inputs.contains(&FileId::of(path))
    }
}

/// The finished files of one document, which have yet to take their names.
struct PageFiles {
    files: Vec<FinishedFile>,
    pages: usize,
}

impl PageFiles {
    /// Gives the files their names, and says so.
    fn keep(self) -> Fallible<()> {
        let names = match &self.files[..] {
            [] => return Ok(()),
            [only] => only.name(),
            [first, .., last] => {
                text!("cli-first-to-last", first = first.name(), last = last.name())
            }
        };
        for file in self.files {
            file.keep()?;
        }
        remark(&text!("cli-wrote", names = names, count = self.pages));
        Ok(())
    }
}
