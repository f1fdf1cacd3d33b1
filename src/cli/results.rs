//! The stream of a command's results, as text or JSON, to standard output or to a file.

use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use seabattle::{Conclusion, Note, Report};
use serde::Serialize;

use super::failure::{Failure, Fallible, reject};
use super::file_format::FileFormat;
use super::paths::Output;
use super::speech::{reason_for, text};
use super::status::Status;
use super::terminal::tell_notes;
use super::whole_file::UnfinishedFile;

/// The size of a pipe's buffer on Linux, so that one write fills it.
const BUFFER_BYTES: usize = 1 << 16;

/// Writes to standard output at once, in colour only on a terminal.
pub fn print(text: &str) -> Fallible<()> {
    let mut stdout = StandardOutput::new();
    stdout.write(text, Status::Yes)?;
    stdout.flush(Status::Yes)
}

/// Whether results are written as text or as JSON. Worker threads use it to word their reports.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Text,
    Json,
}

/// A report in its notation, ready to be written.
pub struct Worded {
    pub text: String,
    pub conclusion: Conclusion,
    /// For standard error, at this result's turn.
    pub notes: Vec<Note>,
}

impl Worded {
    pub fn with_notes(self, notes: &[Note]) -> Self {
        Self { notes: notes.to_vec(), ..self }
    }
}

impl Notation {
    pub fn of(json: bool) -> Self {
        if json { Self::Json } else { Self::Text }
    }

    pub fn word(self, report: &impl Report) -> Worded {
        self.word_under("", report)
    }

    /// Text gets `heading` before it; JSON does not.
    pub fn word_under(self, heading: &str, report: &impl Report) -> Worded {
        let text = match self {
            Self::Text => format!("{heading}{}", report.coloured_text()),
            Self::Json => report.to_json(),
        };
        Worded { text, conclusion: report.conclusion(), notes: Vec::new() }
    }
}

struct StandardOutput {
    stream: BufWriter<Box<dyn Write>>,
    is_terminal: bool,
    has_colour: bool,
    /// While a file is still to be written, a closed pipe must not end the work.
    outlives_pipe: bool,
}

impl StandardOutput {
    fn new() -> Self {
        let stdout = io::stdout();
        let is_terminal = stdout.is_terminal();
        let has_colour = is_terminal && AutoStream::choice(&stdout) != ColorChoice::Never;
        let stream: Box<dyn Write> =
            if has_colour { Box::new(AutoStream::auto(stdout)) } else { Box::new(stdout) };
        let stream = BufWriter::with_capacity(BUFFER_BYTES, stream);
        Self { stream, is_terminal, has_colour, outlives_pipe: false }
    }

    /// `found` is the status to end with if the pipe has closed.
    fn write(&mut self, text: &str, found: Status) -> Fallible<()> {
        let written = if self.has_colour {
            self.stream.write_all(text.as_bytes())
        } else {
            self.stream.write_all(without_colour(text).as_bytes())
        };
        self.check(written, found)?;
        // A person is waiting for each result.
        if self.is_terminal {
            self.flush(found)?;
        }
        Ok(())
    }

    fn flush(&mut self, found: Status) -> Fallible<()> {
        let flushed = self.stream.flush();
        self.check(flushed, found)
    }

    fn check(&self, written: io::Result<()>, found: Status) -> Fallible<()> {
        let Err(error) = written else { return Ok(()) };
        match error.kind() {
            io::ErrorKind::BrokenPipe if self.outlives_pipe => Ok(()),
            io::ErrorKind::BrokenPipe => Err(Failure::ClosedPipe(found)),
            _ => reject!("cli-results-not-written", reason = reason_for(&error)),
        }
    }
}

fn without_colour(text: &str) -> std::borrow::Cow<'_, str> {
    if text.contains('\u{1b}') {
        anstream::adapter::strip_str(text).to_string().into()
    } else {
        text.into()
    }
}

enum Destination {
    Standard(StandardOutput),
    File(UnfinishedFile),
}

/// A stream of results. It keeps the status that they add up to.
pub struct Results {
    destination: Destination,
    format: FileFormat,
    status: Status,
    /// How many items there were, and how many of those were failures.
    items: usize,
    failures: usize,
    /// The line for a first item that failed. It is written only if more follow, as a lone failure
    /// is told well enough on standard error.
    first_failure: Option<String>,
}

impl Results {
    fn new(destination: Destination, format: FileFormat) -> Self {
        Self {
            destination,
            format,
            status: Status::Yes,
            items: 0,
            failures: 0,
            first_failure: None,
        }
    }

    pub fn to_standard_output(notation: Notation) -> Self {
        let format = match notation {
            Notation::Text => FileFormat::Text,
            Notation::Json => FileFormat::JsonLines,
        };
        Self::new(Destination::Standard(StandardOutput::new()), format)
    }

    /// For a command that also writes a file, and so goes on if the pipe closes.
    pub fn beside_a_file(notation: Notation) -> Self {
        let mut results = Self::to_standard_output(notation);
        if let Destination::Standard(stdout) = &mut results.destination {
            stdout.outlives_pipe = true;
        }
        results
    }

    pub fn to_file(output: &Output, format: FileFormat) -> Fallible<Self> {
        Ok(Self::new(Destination::File(UnfinishedFile::create(output)?), format))
    }

    pub fn notation(&self) -> Notation {
        Notation::of(FileFormat::JSON.contains(&self.format))
    }

    /// Counts towards the status something that has no place among the results.
    pub fn include(&mut self, status: Status) {
        self.status.include(status);
    }

    pub fn report(&mut self, report: &impl Report) -> Fallible<()> {
        self.worded(&self.notation().word(report))
    }

    pub fn worded(&mut self, worded: &Worded) -> Fallible<()> {
        self.status.include(worded.conclusion);
        tell_notes(&worded.notes);
        self.item(&worded.text)
    }

    /// Writes a whole batch. A failure is reported in its place, and stops nothing.
    pub fn batch(&mut self, batch: impl Iterator<Item = Fallible<Worded>>) -> Fallible<()> {
        for item in batch {
            match item {
                Ok(worded) => self.worded(&worded)?,
                Err(failure) => self.failure(&failure)?,
            }
        }
        Ok(())
    }

    /// An item as JSON, whatever the notation.
    pub fn json(&mut self, value: &impl Serialize) -> Fallible<()> {
        self.item(&serde_json::to_string(value).expect("a report's keys are strings"))
    }

    /// One item. A text of several lines is set off by a blank one.
    pub fn item(&mut self, text: &str) -> Fallible<()> {
        if let Some(line) = self.first_failure.take() {
            self.write(&line)?;
        }
        let is_first = self.items == 0;
        let (before, after) = match self.format {
            FileFormat::JsonArray if is_first => ("[\n", ""),
            FileFormat::JsonArray => (",\n", ""),
            FileFormat::Text if !is_first && text.trim_end().contains('\n') => ("\n", "\n"),
            _ => ("", "\n"),
        };
        self.items += 1;
        self.write(&format!("{before}{}{after}", text.trim_end_matches('\n')))
    }

    /// Reports an item that failed, in its place and on standard error.
    pub fn failure(&mut self, failure: &Failure) -> Fallible<()> {
        self.status.include(failure.kind());
        let written = self.write_failure(failure);
        // Even if the pipe has closed, the status needs its reason.
        failure.report();
        written
    }

    fn write_failure(&mut self, failure: &Failure) -> Fallible<()> {
        #[derive(Serialize)]
        struct FailureJson {
            error: String,
        }
        let line = text!("cli-error", message = failure.message()) + "\n";
        if self.notation() == Notation::Json {
            self.json(&FailureJson { error: failure.message() })?;
        } else if matches!(&self.destination, Destination::Standard(stdout) if stdout.is_terminal) {
            // On a terminal, standard error is the item's place.
            self.items += 1;
        } else if self.items == 0 {
            self.first_failure = Some(line);
            self.items = 1;
        } else {
            self.item(&line)?;
        }
        self.failures += 1;
        // What went before must come first where both streams go to one place.
        if let Destination::Standard(stdout) = &mut self.destination {
            stdout.flush(self.status)?;
        }
        Ok(())
    }

    /// Text that is no item, such as a summary. It may have colour in it.
    pub fn write(&mut self, text: &str) -> Fallible<()> {
        match &mut self.destination {
            Destination::Standard(stdout) => stdout.write(text, self.status),
            Destination::File(file) => file.write(without_colour(text).as_bytes()),
        }
    }

    /// Ends the stream, and gives its status. A file that would hold no result is not written.
    pub fn finish(mut self) -> Fallible<Status> {
        if self.format == FileFormat::JsonArray {
            self.write("\n]\n")?;
        }
        match self.destination {
            Destination::Standard(mut stdout) => stdout.flush(self.status)?,
            Destination::File(_) if self.items == self.failures => {}
            Destination::File(file) => file.finish()?.keep()?,
        }
        Ok(self.status)
    }
}
