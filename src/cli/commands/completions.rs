//! `completions`, which writes a shell's script from the program's own definition.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use itertools::Itertools;
use seabattle::{Language, Paper, rule_sets};

use crate::cli::failure::Fallible;
use crate::cli::results::print;
use crate::cli::status::Status;

/// What stands in the help for a rule set or a rule file.
const RULES_VALUE: &str = "NAME|FILE";

pub fn run(mut program: Command, shell: Shell) -> Fallible<Status> {
    program.build();
    let mut program = program.mut_subcommands(|command| command.mut_args(with_suggestions));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "seabattle", &mut script);
    print(&with_rule_files(&String::from_utf8_lossy(&script), shell))?;
    Ok(Status::Yes)
}

fn rule_set_names() -> Vec<&'static str> {
    rule_sets::built_in().map(|summary| summary.rules().name()).collect()
}

/// These flags take more than the names that are offered, so only the script is given the lists.
fn with_suggestions(arg: Arg) -> Arg {
    let takes_rules = arg.get_value_names().is_some_and(|names| names == [RULES_VALUE]);
    let names = match arg.get_long() {
        Some("lang") => Language::all().iter().map(Language::code).collect(),
        Some("paper") => Paper::all().map(Paper::name).collect(),
        _ if takes_rules => rule_set_names(),
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(names))
}

/// clap offers either names or files, and rules may be both.
fn with_rule_files(script: &str, shell: Shell) -> String {
    let names = rule_set_names();
    let list = names.iter().join(" ");
    let (names_alone, with_files) = match shell {
        Shell::Bash => (format!("compgen -W \"{list}\""), format!("compgen -f -W \"{list}\"")),
        Shell::Zsh => (format!(":({list})'"), format!(":{{compadd {list}; _files}}'")),
        Shell::Fish => (format!("-f -a \"{}\\t", names[0]), format!("-F -a \"{}\\t", names[0])),
        // The other shells' scripts complete no values.
        _ => return script.to_owned(),
    };
    script.replace(&names_alone, &with_files)
}
