//! The flags that say where results go, and in which notation.

use std::path::PathBuf;

use crate::cli::failure::{Fallible, misuse};
use crate::cli::file_format::FileFormat;
use crate::cli::paths::{check_not_input, is_standard};
use crate::cli::results::{Notation, Results};
use crate::cli::whole_file::UnfinishedFile;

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
    pub path: PathBuf,
    pub format: FileFormat,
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
        check_not_input(path, inputs)?;
        let format = FileFormat::of(path, formats)?;
        if format == FileFormat::Text && self.json {
            misuse!("--json does not go with a .txt file; name it .json or .jsonl");
        }
        if format.holds_results() {
            return Ok((Results::to_file(path, format)?, None));
        }
        // A folder that cannot be written to is found out before the work, not after.
        drop(UnfinishedFile::create(path)?);
        Ok((Results::beside_a_file(notation), Some(SideFile { path: path.clone(), format })))
    }
}
