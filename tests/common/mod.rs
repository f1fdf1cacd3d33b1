//! Runs the real program in a folder of its own.

#![allow(dead_code, reason = "each test file uses its own part of this")]

pub mod pdf;
#[cfg(feature = "photos")]
pub mod pictures;
pub mod workbook;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

/// A legal fleet under the classic rules.
pub const LEGAL: &str = "B1-E1 K1-K3 A8-A10 C4-C5 F6-G6 H10-I10 A4 G3 K8 D9";

/// Tiny puzzles with one solution, two, and none.
pub const UNIQUE: &str = "fleet: 2 1\n. . . 2\n. . . 0\n. . . 1\n2 1 0\n";
pub const AMBIGUOUS: &str = "fleet: 1 1\n. . . 1\n. . . 0\n. . . 1\n1 0 1\n";
pub const CONTRADICTORY: &str = "fleet: 1 1\n. . . 1\n. . . 1\n. . . 0\n1 1 0\n";

pub const COMMANDS: [&str; 16] = [
    "sheet",
    "generate",
    "verify",
    "solve",
    "hint",
    "fleet",
    "print",
    "convert",
    "rules",
    "count",
    "advise",
    "referee",
    "simulate",
    "play",
    "completions",
    "man",
];

/// A time limit that has passed before any work starts.
pub const NO_TIME: &str = "--timeout 0.000000001";

/// The variables that change what the program prints. `COLUMNS` sets the width of the help.
const SETTINGS: [&str; 3] = ["SEABATTLE_LANG", "SEABATTLE_PAPER", "COLUMNS"];

pub fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// How one run of the program ended, and what it printed.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    fn of(mut command: Command, input: &str) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may answer before it has read all its input, or end without reading it.
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        Self {
            status: output.status.code().expect("a signal ended the program"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn expect(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    /// The JSON object on each line of standard output.
    pub fn items(&self) -> Vec<Value> {
        json_lines(&self.out)
    }

    /// The JSON object that is the whole of standard output.
    #[track_caller]
    pub fn item(&self) -> Value {
        let mut items = self.items();
        assert_eq!(items.len(), 1, "{}", self.out);
        items.remove(0)
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What each object has under one key.
pub fn column(items: &[Value], key: &str) -> Vec<Value> {
    items.iter().map(|item| item[key].clone()).collect()
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// A temporary folder in which the program runs.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and makes its folder if need be.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// Puts a copy of one of the project's files here.
    pub fn copy(&self, source: &str, name: &str) {
        self.write(name, std::fs::read(in_project(source)).unwrap());
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, hidden ones too, in order.
    pub fn files(&self) -> Vec<String> {
        let mut names = Vec::new();
        for entry in self.0.path().read_dir().unwrap() {
            names.push(entry.unwrap().file_name().into_string().unwrap());
        }
        names.sort();
        names
    }

    /// The program with a command line, which is split into words as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_seabattle"));
        command.current_dir(self.0.path());
        command.args(shlex::split(line).unwrap());
        for variable in SETTINGS {
            command.env_remove(variable);
        }
        command
    }

    /// Runs a command line with this text on standard input.
    #[track_caller]
    pub fn feed(&self, line: &str, input: &str) -> Run {
        Run::of(self.command(line), input)
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }

    /// Runs a command line with one environment variable set.
    #[track_caller]
    pub fn run_with(&self, variable: &str, value: &str, line: &str) -> Run {
        let mut command = self.command(line);
        command.env(variable, value);
        Run::of(command, "")
    }
}
