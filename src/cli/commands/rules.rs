//! `rules`: lists the rule sets, or shows one.

use std::path::PathBuf;

use seabattle::{read, rule_sets};

use crate::cli::failure::Fallible;
use crate::cli::flags::{RuleFlags, TimeFlags, WordFlags, settings};
use crate::cli::input;
use crate::cli::results::{Notation, Results};
use crate::cli::status::Status;

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle rules
  seabattle rules bent
  seabattle rules classic --toml > house.toml     edit it, then add --rules house.toml anywhere")]
pub struct Args {
    /// A rule set or a rule file
    #[arg(value_name = "NAME|FILE")]
    name: Option<PathBuf>,
    /// Print the rule set's file, to copy and edit
    #[arg(long, conflicts_with = "json")]
    toml: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    words: WordFlags,
}

pub fn run(args: &Args) -> Fallible<Status> {
    let named = RuleFlags { rules: args.name.clone(), size: None, fleet: None };
    let settings = settings(&named, &args.words, TimeFlags::default())?;
    let description = rule_sets::describe(&settings)?;
    let mut results = Results::to_standard_output(Notation::of(args.json));
    match &args.name {
        Some(path) if args.toml && path.is_file() => {
            results.item(&read::text(input::open(path)?)?)?
        }
        _ if args.toml => results.item(rule_sets::file_of(description.rules().name())?)?,
        Some(_) => results.report(&description)?,
        None => {
            for summary in rule_sets::built_in() {
                results.report(&summary.in_language(settings.language))?;
            }
        }
    }
    results.finish()
}
