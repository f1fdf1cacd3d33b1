//! A record of commands run in one folder: each with its output, its status and the files it wrote.
//!
//! Standard output stands as it is. `< ` marks standard input, `! ` standard error, and `| ` the
//! lines of a file. A page is shown by its size, a checksum of all on it, and its first words.

use std::collections::BTreeMap;

use crate::common::{Desk, Run, pdf, workbook};

/// How many characters of a page's text are shown.
const OPENING: usize = 70;

pub struct Transcript {
    desk: Desk,
    text: String,
}

impl Transcript {
    pub fn new() -> Self {
        Self { desk: Desk::new(), text: String::new() }
    }

    /// The folder, for setting up what the transcript need not show.
    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    /// Writes a file for the commands to read, and shows it.
    pub fn file(&mut self, name: &str, contents: &str) {
        self.desk.write(name, contents);
        self.text += &format!("$ cat {name}\n");
        self.quote("| ", contents);
        self.text += "\n";
    }

    /// Copies a file of `tests/frozen` into the folder.
    pub fn frozen(&mut self, name: &str) {
        self.desk.copy(&format!("tests/frozen/{name}"), name);
        self.text += &format!("$ cp tests/frozen/{name} .\n\n");
    }

    pub fn run(&mut self, line: &str) {
        self.feed(line, "");
    }

    /// Runs a command for its text, and again for its JSON.
    pub fn text_and_json(&mut self, line: &str) {
        self.run(line);
        self.run(&format!("{line} --json"));
    }

    /// Runs a command with this text on standard input.
    pub fn feed(&mut self, line: &str, input: &str) {
        self.text += format!("$ seabattle {line}").trim_end();
        self.text += "\n";
        self.quote("< ", input);
        self.record(|desk| desk.feed(line, input));
    }

    /// Runs a game, which itself shows each line that it is given.
    pub fn play(&mut self, line: &str, typed: &[&str]) {
        self.text += &format!("$ seabattle {line}\n");
        let input: String = typed.iter().map(|line| format!("{line}\n")).collect();
        self.record(|desk| desk.feed(line, &input));
    }

    /// Runs a command with one environment variable set.
    pub fn run_with(&mut self, variable: &str, value: &str, line: &str) {
        self.text += &format!("$ {variable}={value} seabattle {line}\n");
        self.record(|desk| desk.run_with(variable, value, line));
    }

    /// Fails unless the transcript is the same as `snapshots/NAME.snap`.
    pub fn check(self, name: &str) {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, self.text);
        });
    }

    fn record(&mut self, run: impl FnOnce(&Desk) -> Run) {
        let before = self.files();
        let run = run(&self.desk);
        self.quote("", &run.out);
        self.quote("! ", &run.err);
        self.text += &format!("[status {}]\n", run.status);
        let after = self.files();
        for (name, contents) in &after {
            if before.get(name) != Some(contents) {
                self.show_written(name, contents);
            }
        }
        for name in before.keys() {
            assert!(after.contains_key(name), "{name} is gone after:\n{}", self.text);
        }
        self.text += "\n";
    }

    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for name in self.desk.files() {
            let path = self.desk.path(&name);
            if path.is_file() {
                files.insert(name, std::fs::read(path).unwrap());
            }
        }
        files
    }

    fn show_written(&mut self, name: &str, contents: &[u8]) {
        self.text += &format!("[wrote {name}]\n");
        if name.ends_with(".pdf") {
            for page in pdf::pages_in(contents) {
                let [width, height] = page.size;
                let opening: String = page.text.chars().take(OPENING).collect();
                let drawing = checksum(&[page.text.as_bytes(), &page.content].concat());
                self.quote("| ", &format!("{width}×{height} mm, {drawing}: {opening}\n"));
            }
        } else if name.ends_with(".xlsx") {
            for row in workbook::rows(contents) {
                let cells: Vec<String> = row.iter().map(ToString::to_string).collect();
                self.quote("| ", &format!("{}\n", cells.join(" | ").trim_end()));
            }
        } else if name.ends_with(".svg") {
            self.quote("| ", &format!("{} bytes, {}\n", contents.len(), checksum(contents)));
        } else {
            self.quote("| ", str::from_utf8(contents).unwrap());
        }
    }

    /// Adds a text with a mark before each line, and with what cannot be seen spelt out.
    fn quote(&mut self, mark: &str, text: &str) {
        let visible = text.replace('\r', "<CR>").replace('\u{feff}', "<BOM>");
        for line in visible.lines() {
            self.text += if line.is_empty() { mark.trim_end() } else { mark };
            self.text += line;
            self.text += "\n";
        }
        if !text.is_empty() && !text.ends_with('\n') {
            self.text += "[no line end]\n";
        }
    }
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes))
}
