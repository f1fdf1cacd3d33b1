//! The formats of output files, which their extensions pick.

use std::path::Path;

use itertools::Itertools;

use super::failure::{Fallible, reject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Text,
    JsonLines,
    JsonArray,
    Csv,
    Workbook,
    Pdf,
    Svg,
    Png,
}

impl FileFormat {
    pub const JSON: [Self; 2] = [Self::JsonLines, Self::JsonArray];
    pub const PAGES: [Self; 3] = [Self::Pdf, Self::Svg, Self::Png];
    /// Those that have a file for each page.
    pub const SINGLE_PAGES: [Self; 2] = [Self::Svg, Self::Png];
    pub const PAGES_OR_RESULTS: [Self; 6] =
        [Self::Pdf, Self::Svg, Self::Png, Self::Text, Self::JsonArray, Self::JsonLines];

    /// Whether it holds a command's results as the command prints them.
    pub fn holds_results(self) -> bool {
        matches!(self, Self::Text | Self::JsonLines | Self::JsonArray)
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::JsonLines => "jsonl",
            Self::JsonArray => "json",
            Self::Csv => "csv",
            Self::Workbook => "xlsx",
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// The one of `allowed` that a file's extension picks.
    pub fn of(path: &Path, allowed: &[Self]) -> Fallible<Self> {
        let extension = path.extension().unwrap_or_default();
        match allowed.iter().find(|format| extension.eq_ignore_ascii_case(format.extension())) {
            Some(&format) => Ok(format),
            None => {
                let endings = allowed.iter().map(|format| format.extension()).join(" .");
                reject!("cli-wrong-ending", name = path.display(), endings = endings)
            }
        }
    }
}
