//! `man`, which writes a man page from the program's own definition.

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::failure::{Fallible, reject};
use crate::cli::results::print;
use crate::cli::status::Status;

/// In the help, a line of an example is indented so.
const INDENT: &str = "  ";
/// In the help, at least this gap parts a command from the remark on it.
const REMARK_GAP: &str = "   ";

pub fn man(mut program: Command, command_name: Option<&str>) -> Fallible<Status> {
    program.build();
    let described = match command_name {
        None => &program,
        Some(name) => match program.find_subcommand(name) {
            Some(command) => command,
            None => reject!("cli-no-such-command", name = name, help = "seabattle --help"),
        },
    };
    let mut page = Vec::new();
    Man::new(described.clone()).render(&mut page).expect("writing to memory cannot fail");
    // clap_mangen calls the text after the options "EXTRA".
    let mut page = String::from_utf8_lossy(&page).replace(".SH EXTRA\n", ".SH \"EXIT STATUS\"\n");
    if let Some(examples) = described.get_before_help() {
        page += &examples_section(&examples.to_string());
    }
    print(&page)?;
    Ok(Status::Yes)
}

/// The help's examples without their heading. Prose is filled, and indented lines stay as they are.
fn examples_section(help: &str) -> String {
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]);
    let lines: Vec<&str> = help.lines().skip(1).collect();
    for block in lines.chunk_by(|line, next| line.starts_with(INDENT) == next.starts_with(INDENT)) {
        roff.control("PP", []);
        if block[0].starts_with(INDENT) {
            roff.control("nf", []);
            for line in block {
                add_example(&mut roff, line);
            }
            roff.control("fi", []);
        } else {
            for &line in block.iter().filter(|line| !line.is_empty()) {
                roff.text([roman(line)]);
            }
        }
    }
    roff.to_roff()
}

/// A command's remark goes under it, as a man page is narrower than the help.
fn add_example(roff: &mut Roff, line: &str) {
    let line = line.strip_prefix(INDENT).unwrap_or(line);
    match line.split_once(REMARK_GAP).filter(|_| line.contains("seabattle ")) {
        Some((command, remark)) => {
            roff.text([roman(command)]);
            roff.text([roman(format!("{INDENT}{INDENT}# {}", remark.trim()))]);
        }
        None => {
            roff.text([roman(line)]);
        }
    }
}
