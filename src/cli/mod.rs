//! The command line: one file to a command. This is the only place that touches files, the
//! terminal or exit statuses.

mod args;
mod batch;
mod commands;
mod input;
mod options;
mod output;
mod pages;
mod status;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use status::{Failure, Status};

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    // `wild` expands wildcards where the shell does not, as on Windows.
    let outcome = match Cli::try_parse_from(wild::args_os()) {
        Ok(Cli { command: Some(command) }) => command.run(),
        Ok(Cli { command: None }) => output::print(args::WELCOME).map(|()| Status::Yes),
        Err(error) if error.use_stderr() => {
            output::remark(&error.render().to_string());
            Ok(Status::Bad)
        }
        Err(help) => output::print(&help.render().ansi().to_string()).map(|()| Status::Yes),
    };
    outcome.unwrap_or_else(Failure::report).into()
}

impl Command {
    fn run(self) -> status::Outcome {
        use commands::*;
        match self {
            Self::Sheet(args) => sheet::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Hint(args) => hint::run(args),
            Self::Fleet(args) => fleet::run(args),
            Self::Print(args) => print::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Rules(args) => rules::run(args),
            Self::Count(args) => count::run(args),
            Self::Advise(args) => advise::run(args),
            Self::Referee(args) => referee::run(args),
            Self::Simulate(args) => simulate::run(args),
            Self::Play(args) => play::run(args),
            Self::Completions { shell } => manual::completions(shell),
            Self::Man { command } => manual::man(command.as_deref()),
        }
    }
}
