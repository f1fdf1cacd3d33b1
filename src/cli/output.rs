//! Where results go: the terminal, or files that are written whole or not at all.

use std::fs::{File, OpenOptions};
use std::io::{BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;
use serde_json::Value;
use tempfile::NamedTempFile;

use super::input::is_standard;
use super::status::{Failure, Outcome, misuse};
use crate::error::{Error, printable};

/// Says something on standard error. Nothing in it can command the terminal.
pub(super) fn remark(text: &str) {
    let lines: String = text.lines().map(|line| printable(line) + "\n").collect();
    let _ = std::io::stderr().write_all(lines.as_bytes());
}

/// While a file is still to be written, a closed pipe must not end the work.
fn written(result: std::io::Result<()>, file_pending: bool) -> Outcome<()> {
    result.or_else(|error| match error.kind() {
        std::io::ErrorKind::BrokenPipe if file_pending => Ok(()),
        std::io::ErrorKind::BrokenPipe => Err(Failure::ClosedPipe),
        _ => Err(Error::input(format!("the results cannot be written: {error}")).into()),
    })
}

/// Writes to standard output, in colour only on a terminal.
pub(super) fn print(text: &str) -> Outcome<()> {
    let mut out = Out::terminal(false);
    out.text(text)?;
    out.finish()
}

/// The unfinished files, which Ctrl-C must not leave behind.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A file that takes its name only once it is complete.
pub(super) struct Draft {
    file: BufWriter<NamedTempFile<File>>,
    path: PathBuf,
}

fn unwritable(path: &Path, error: &std::io::Error) -> Failure {
    let advice = if error.kind() == std::io::ErrorKind::NotFound {
        "its folder does not exist"
    } else {
        &error.kind().to_string()
    };
    Failure::Error(
        Some(path.display().to_string()),
        Error::input(format!("cannot be written ({advice}); choose another place with -o")),
    )
}

/// Fails if `output` is one of the inputs.
pub(super) fn check_not_input<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Outcome<()> {
    let handle = |path: &Path| {
        if is_standard(path) {
            Handle::stdin().ok()
        } else {
            path.is_file().then(|| Handle::from_path(path).ok())?
        }
    };
    if handle(output).is_some_and(|output| {
        inputs.into_iter().any(|input| handle(input).as_ref() == Some(&output))
    }) {
        misuse!(
            "{} is also an input, and would be lost; choose another name for the output",
            output.display()
        );
    }
    Ok(())
}

impl Draft {
    pub fn new(path: &Path) -> Outcome<Self> {
        static WATCH: Once = Once::new();
        WATCH.call_once(|| {
            let _ = ctrlc::set_handler(|| {
                let unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
                unfinished.iter().for_each(|path| drop(std::fs::remove_file(path)));
                std::process::exit(130);
            });
        });
        // Writing through a link replaces what it points to.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if target.metadata().is_ok_and(|found| !found.is_file() || found.permissions().readonly()) {
            misuse!(
                "{} is read-only, or not an ordinary file; choose another name for the output",
                path.display()
            );
        }
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let file = tempfile::Builder::new()
            .prefix(".seabattle-")
            .make_in(folder, create)
            .map_err(|error| unwritable(path, &error))?;
        if let Ok(old) = target.metadata() {
            file.as_file()
                .set_permissions(old.permissions())
                .map_err(|error| unwritable(path, &error))?;
        }
        unfinished.push(file.path().to_owned());
        Ok(Self { file: BufWriter::new(file), path: target })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Outcome<()> {
        self.file.write_all(bytes).map_err(|error| unwritable(&self.path, &error))
    }

    /// Closes the file, still under its temporary name.
    pub fn close(self) -> Outcome<Closed> {
        let file = self.file.into_inner().map_err(|error| unwritable(&self.path, error.error()))?;
        file.as_file().sync_data().map_err(|error| unwritable(&self.path, &error))?;
        Ok(Closed(file.into_temp_path(), self.path))
    }
}

/// A complete file that has yet to take its name.
pub(super) struct Closed(tempfile::TempPath, pub PathBuf);

impl Closed {
    pub fn keep(self) -> Outcome<()> {
        self.0.persist(&self.1).map_err(|error| unwritable(&self.1, &error.error))
    }
}

pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Outcome<()> {
    let mut draft = Draft::new(path)?;
    draft.write(bytes)?;
    draft.close()?.keep()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    JsonLines,
    JsonArray,
    Csv,
    Pdf,
    Svg,
}

impl Format {
    /// The formats that hold a command's results as it prints them.
    pub const DATA: [Self; 3] = [Self::Text, Self::JsonLines, Self::JsonArray];
    pub const PAGES: [Self; 2] = [Self::Pdf, Self::Svg];
    pub const ANY: [Self; 5] = [Self::Pdf, Self::Svg, Self::Text, Self::JsonArray, Self::JsonLines];

    fn extension(self) -> &'static str {
        ["txt", "jsonl", "json", "csv", "pdf", "svg"][self as usize]
    }

    /// The one of `formats` that a file's extension picks.
    pub fn of(path: &Path, formats: &[Self]) -> Outcome<Self> {
        match formats.iter().find(|format| {
            path.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case(format.extension()))
        }) {
            Some(&format) => Ok(format),
            None => misuse!(
                "{}: the name must end in one of .{}",
                path.display(),
                formats.iter().map(|format| format.extension()).collect::<Vec<_>>().join(" .")
            ),
        }
    }
}

enum Target {
    Standard { stream: BufWriter<Box<dyn Write>>, colour: bool, eager: bool },
    File(Draft),
}

/// A stream of results.
pub(super) struct Out {
    target: Target,
    pub format: Format,
    written: usize,
    /// How many of the items written were errors.
    failures: usize,
    /// The line for a first item that failed. It is written only if more follow.
    held: Option<String>,
    file_pending: bool,
}

impl Out {
    pub fn terminal(json: bool) -> Self {
        let stdout = std::io::stdout();
        let (colour, eager) = (
            stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never,
            stdout.is_terminal(),
        );
        let stream: Box<dyn Write> =
            if colour { Box::new(AutoStream::auto(stdout)) } else { Box::new(stdout) };
        let target =
            Target::Standard { stream: BufWriter::with_capacity(1 << 16, stream), colour, eager };
        Self {
            target,
            format: if json { Format::JsonLines } else { Format::Text },
            written: 0,
            failures: 0,
            held: None,
            file_pending: false,
        }
    }

    pub fn file(path: &Path, format: Format) -> Outcome<Self> {
        Ok(Self {
            target: Target::File(Draft::new(path)?),
            format,
            written: 0,
            failures: 0,
            held: None,
            file_pending: false,
        })
    }

    pub fn is_json(&self) -> bool {
        matches!(self.format, Format::JsonLines | Format::JsonArray)
    }

    /// Text that may have colour in it.
    pub fn text(&mut self, text: &str) -> Outcome<()> {
        let plain = |text: &str| {
            if text.contains('\u{1b}') {
                anstream::adapter::strip_str(text).to_string()
            } else {
                text.to_owned()
            }
        };
        match &mut self.target {
            Target::File(draft) => draft.write(plain(text).as_bytes()),
            Target::Standard { stream, colour, eager } => {
                let result = stream
                    .write_all(if *colour { text.to_owned() } else { plain(text) }.as_bytes());
                written(
                    result.and_then(|()| if *eager { stream.flush() } else { Ok(()) }),
                    self.file_pending,
                )
            }
        }
    }

    /// One result, as [`shown`] made it. A text of several lines is set off by a blank one.
    pub fn item(&mut self, text: &str) -> Outcome<()> {
        self.held.take().map_or(Ok(()), |line| self.text(&line))?;
        let before = match (self.format, self.written) {
            (Format::JsonArray, 0) => "[\n",
            (Format::JsonArray, _) => ",\n",
            (Format::Text, 1..) if text.trim_end().contains('\n') => "\n",
            _ => "",
        };
        self.written += 1;
        self.text(&format!(
            "{before}{}{}",
            text.trim_end_matches('\n'),
            if self.format == Format::JsonArray { "" } else { "\n" }
        ))
    }

    /// Reports an item that failed, in its place and on standard error.
    pub fn failure(&mut self, failure: Failure) -> Outcome {
        if self.is_json() {
            self.item(&serde_json::json!({ "error": failure.message() }).to_string())?;
        } else if matches!(self.target, Target::Standard { eager: true, .. }) {
            // On a terminal, standard error is the item's place.
            self.written += 1;
        } else if self.written == 0 {
            (self.held, self.written) = (Some(format!("error: {}\n", failure.message())), 1);
        } else {
            self.item(&format!("error: {}", failure.message()))?;
        }
        self.failures += 1;
        if let Target::Standard { stream, .. } = &mut self.target {
            written(stream.flush(), self.file_pending)?;
        }
        Ok(failure.report())
    }

    /// A file that would hold no result is not written.
    pub fn finish(mut self) -> Outcome<()> {
        if self.format == Format::JsonArray {
            self.text("\n]\n")?;
        }
        match self.target {
            Target::Standard { mut stream, .. } => written(stream.flush(), self.file_pending),
            Target::File(_) if self.written == self.failures => Ok(()),
            Target::File(draft) => draft.close()?.keep(),
        }
    }
}

/// A result as JSON or as text, whichever is wanted.
pub(super) fn shown(
    json: bool,
    as_json: impl FnOnce() -> Value,
    as_text: impl FnOnce() -> String,
) -> String {
    if json { as_json().to_string() } else { as_text() }
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputOptions {
    /// Write a file; its extension picks the format
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl OutputOptions {
    /// The stream of results, and the file that is to hold pages or a report, if `-o` names one.
    pub fn open<'a>(
        &self,
        formats: &[Format],
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Outcome<(Out, Option<(PathBuf, Format)>)> {
        let Some(path) = self.output.as_ref().filter(|path| !is_standard(path)) else {
            return Ok((Out::terminal(self.json), None));
        };
        check_not_input(path, inputs)?;
        match Format::of(path, formats)? {
            Format::Text if self.json => {
                misuse!("--json does not go with a .txt file; name it .json or .jsonl")
            }
            format if Format::DATA.contains(&format) => Ok((Out::file(path, format)?, None)),
            // A folder that cannot be written to is found out before the work, not after.
            format => Draft::new(path).map(|_| {
                (
                    Out { file_pending: true, ..Out::terminal(self.json) },
                    Some((path.clone(), format)),
                )
            }),
        }
    }
}
