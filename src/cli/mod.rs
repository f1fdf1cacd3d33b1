//! The command line. It parses flags, reads and writes files, runs threads and gives exit statuses;
//! every job is the library's.

mod args;
mod bad_value;
mod commands;
mod documents;
mod failure;
mod file_format;
mod flags;
mod handed_in;
mod input;
mod numbered_pages;
mod paths;
mod remedies;
mod report_file;
mod results;
mod speech;
mod status;
mod terminal;
mod threads;
mod usage_error;
mod whole_file;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Cli, Command};
use commands::{
    advise, completions, convert, count, fleet, generate, hint, manual, play, print, referee,
    rules, sheet, simulate, solve, verify,
};
use failure::Fallible;
use flags::LanguageFlag;
use status::Status;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let status = parse_and_run().unwrap_or_else(|failure| failure.report());
    status.into()
}

fn parse_and_run() -> Fallible<Status> {
    // `wild` expands wildcards where the shell does not, as on Windows.
    let arguments: Vec<OsString> = wild::args_os().collect();
    // An unknown language is reported by the command, once the flags are known to be sound.
    let _ = LanguageFlag::found_in(&arguments).speak();
    match Cli::try_parse_from(&arguments) {
        Ok(Cli { command: Some(command) }) => return run_command(command),
        Ok(Cli { command: None }) => results::print(args::WELCOME)?,
        Err(error) if error.use_stderr() => {
            terminal::remark(&usage_error::explain(&error, &arguments));
            return Ok(Status::Bad);
        }
        Err(help) => results::print(&help.render().ansi().to_string())?,
    }
    Ok(Status::Yes)
}

fn run_command(command: Command) -> Fallible<Status> {
    match command {
        Command::Sheet(args) => sheet::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Fleet(args) => fleet::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Rules(args) => rules::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Advise(args) => advise::run(&args),
        Command::Referee(args) => referee::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Completions { shell, language } => {
            language.speak()?;
            completions::run(Cli::command(), shell)
        }
        Command::Man { command, language } => {
            language.speak()?;
            manual::man(Cli::command(), command.as_deref())
        }
    }
}
