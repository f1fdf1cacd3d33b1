//! The flags that say where results go, and in which notation.

use std::path::{Path, PathBuf};

use crate::cli::failure::{Fallible, reject};
use crate::cli::file_format::FileFormat;
use crate::cli::paths::{Inputs, Output, is_standard};
use crate::cli::results::{Notation, Results};
use crate::cli::whole_file::check_writable;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// Write a file; its extension picks the format
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

/// A file of pages or a report, which is written beside the stream of results.
pub struct SideFile {
    pub output: Output,
    pub format: FileFormat,
    pub inputs: Inputs,
}

impl SideFile {
    /// For a command whose `-o` can only be pages.
    pub fn of_pages<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Fallible<Self> {
        let output = Output::new(path, "-o");
        let inputs = Inputs::new(inputs);
        inputs.check_spared_by(&output)?;
        let format = FileFormat::of(path, &FileFormat::PAGES)?;
        check_writable(&output)?;
        Ok(Self { output, format, inputs })
    }
}

impl OutputFlags {
    /// The stream of results, and the side file if `-o` names one.
    pub fn open<'a>(
        &self,
        formats: &[FileFormat],
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Fallible<(Results, Option<SideFile>)> {
        let notation = Notation::of(self.json);
        let Some(path) = self.output.as_ref().filter(|path| !is_standard(path)) else {
            return Ok((Results::to_standard_output(notation), None));
        };
        let output = Output::new(path, "-o");
        let inputs = Inputs::new(inputs);
        inputs.check_spared_by(&output)?;
        let format = FileFormat::of(path, formats)?;
        if format == FileFormat::Text && self.json {
            reject!("cli-json-in-text-file", flag = "--json");
        }
        if format.holds_results() {
            return Ok((Results::to_file(&output, format)?, None));
        }
        check_writable(&output)?;
        Ok((Results::beside_a_file(notation), Some(SideFile { output, format, inputs })))
    }
}
