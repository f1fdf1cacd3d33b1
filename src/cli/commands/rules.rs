//! `rules`: lists the rule sets, or shows one.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use crate::cli::input;
use crate::cli::options::{RuleOptions, Setting, WordOptions};
use crate::cli::output::{Out, shown};
use crate::cli::status::{InFile, Outcome, Status};
use crate::formats::decode;
use crate::rules::{RuleFile, Rules};
use crate::screen;
use crate::words::Voice;

/// List the rule sets, or show one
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
    words: WordOptions,
}

fn summary(rules: &Rules) -> serde_json::Value {
    json!({ "name": rules.name, "about": rules.about, "width": rules.size.width(), "height": rules.size.height(), "fleet": rules.lengths(), "file": RuleFile::of(rules) })
}

pub fn run(args: Args) -> Outcome {
    let mut out = Out::terminal(args.json);
    let setting = Setting::new(
        &RuleOptions { rules: args.name.clone(), size: None, fleet: None },
        &args.words,
    )?;
    let (rules, labels) = setting.board()?;
    match &args.name {
        Some(path) if args.toml && path.is_file() => {
            out.item(&input::open(path).and_then(decode).in_file(path.display())?)?
        }
        _ if args.toml => out.item(Rules::source(&rules.name)?)?,
        None => Rules::built_in().try_for_each(|rules| {
            out.item(&shown(
                args.json,
                || summary(rules),
                || format!("{:<13} {}", rules.name, rules.about),
            ))
        })?,
        Some(_) => {
            let voice = Voice { language: setting.language, rules: &rules, labels: &labels };
            let sentences =
                voice.placing().into_iter().chain(voice.playing(&voice.example())).join("\n");
            let heading = [format!("{}, {}", rules.name, rules.size), rules.about.clone()]
                .into_iter()
                .filter(|part| !part.is_empty())
                .join(": ");
            out.item(&shown(
                args.json,
                || summary(&rules),
                || format!("{heading}\n\n{}\n{sentences}", screen::fleet_shapes(voice)),
            ))?;
        }
    }
    out.finish().map(|()| Status::Yes)
}
