//! `completions` and `man`.

use clap::CommandFactory;

use crate::cli::args::Cli;
use crate::cli::output::print;
use crate::cli::status::{Outcome, Status, misuse};
use crate::error::excerpt;

pub fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "seabattle", &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| Status::Yes)
}

pub fn man(name: Option<&str>) -> Outcome {
    let mut program = Cli::command();
    program.build();
    let command = match name.map(|name| (name, program.find_subcommand(name))) {
        None => program.clone(),
        // A man page has no place for examples before its synopsis.
        Some((_, Some(command))) => {
            command.clone().after_help(command.get_before_help().cloned().unwrap_or_default())
        }
        Some((name, None)) => {
            misuse!("there is no command {}; `seabattle --help` lists them", excerpt(name))
        }
    };
    let mut page = Vec::new();
    clap_mangen::Man::new(command).render(&mut page).expect("writing to memory cannot fail");
    print(&String::from_utf8_lossy(&page)).map(|()| Status::Yes)
}
