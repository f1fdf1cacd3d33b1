//! Runs the real program in a folder of its own.

#![allow(dead_code, reason = "each test file uses its own part of this")]

use std::path::PathBuf;

use serde_json::Value;

pub const LEGAL: &str = "B1-E1 K1-K3 A8-A10 C4-C5 F6-G6 H10-I10 A4 G3 K8 D9";

pub struct Desk(tempfile::TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn expect(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    pub fn items(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<String> = self
            .0
            .path()
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Runs a command line, which is split into words as a shell would.
    pub fn feed(&self, line: &str, input: &str) -> Run {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_seabattle"));
        command
            .current_dir(self.0.path())
            .env_remove("SEABATTLE_LANG")
            .env_remove("SEABATTLE_PAPER");
        let output = command.args(shlex::split(line).unwrap()).write_stdin(input).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }

    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }
}
