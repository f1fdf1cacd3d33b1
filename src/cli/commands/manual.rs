//! `completions` and `man`, which describe the program from its own definition.

use clap::Command;

use crate::cli::failure::{Fallible, misuse};
use crate::cli::results::print;
use crate::cli::status::Status;

pub fn completions(mut program: Command, shell: clap_complete::Shell) -> Fallible<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "seabattle", &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Yes)
}

pub fn man(mut program: Command, command_name: Option<&str>) -> Fallible<Status> {
    program.build();
    let described = match command_name {
        None => program,
        Some(name) => {
            let Some(command) = program.find_subcommand(name) else {
                misuse!("there is no command '{name}'; `seabattle --help` lists them");
            };
            // A man page has no place for examples before its synopsis.
            let examples = command.get_before_help().cloned().unwrap_or_default();
            command.clone().after_help(examples)
        }
    };
    let mut page = Vec::new();
    clap_mangen::Man::new(described).render(&mut page).expect("writing to memory cannot fail");
    print(&String::from_utf8_lossy(&page))?;
    Ok(Status::Yes)
}
