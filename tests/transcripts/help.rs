//! The welcome, and the help of every command.

use crate::common::COMMANDS;
use crate::transcript::Transcript;

#[test]
fn the_program() {
    let mut transcript = Transcript::new();
    transcript.run("");
    transcript.run("--help");
    transcript.check("help");
}

#[test]
fn every_command() {
    for command in COMMANDS {
        let mut transcript = Transcript::new();
        transcript.run(&format!("{command} --help"));
        transcript.check(&format!("help_{command}"));
    }
}
