//! `count`: the number of legal fleets.

use itertools::Itertools;
use serde_json::json;

use crate::cli::options::{RuleOptions, Setting, TimeOptions, WordOptions, refuse_idle};
use crate::cli::output::{Format, OutputOptions, shown};
use crate::cli::pages::PageOptions;
use crate::cli::status::{Outcome, Status};
use crate::fleet::{Count, count, exact_chances};
use crate::print::heat_map;
use crate::screen;
use crate::words::say;

/// Count the legal fleets exactly
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle count
  seabattle count --size 6 --fleet 3,2,2,1,1,1
  seabattle count --chances -o chances.pdf")]
pub struct Args {
    /// Also give each cell's exact chance of holding a ship
    #[arg(long)]
    chances: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
    #[command(flatten)]
    pages: PageOptions,
    #[command(flatten)]
    time: TimeOptions,
}

/// With a separator between the thousands.
fn grouped(number: u128, separator: &str) -> String {
    number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(separator)
}

pub fn run(args: Args) -> Outcome {
    let setting = Setting::new(&args.rules, &args.words)?;
    let (language, (rules, labels)) = (setting.language, setting.board()?);
    let (mut out, pages) = args.output.open(&Format::ANY, &args.rules.rules)?;
    if pages.is_some() {
        refuse_idle(&[("a file of pages", !args.chances)], "without --chances; add it")
    } else {
        args.pages.refuse(&[])
    }?;
    let deadline = args.time.start();
    let (mut object, words, mut status) = match count(&rules, deadline)? {
        Count::Exact(count) => {
            let words =
                say!(language, "count-exact", count = grouped(count, &say!(language, "thousands")));
            (json!({ "count": count.to_string() }), words, Status::of(count > 0))
        }
        Count::Estimate { mean, stderr } => {
            let words = say!(
                language,
                "count-estimate",
                estimate = format!("{mean:.3e}"),
                error = format!("{stderr:.1e}")
            );
            (json!({ "count": null, "estimate": mean, "stderr": stderr }), words, Status::Undecided)
        }
    };
    object["fleet"] = rules.lengths().into();
    let mut text =
        format!("{}, {}: {}\n{words}\n", rules.name, rules.size, rules.lengths().iter().join(" "));
    match (args.chances && status != Status::No).then(|| exact_chances(&rules, deadline)) {
        Some(Ok(chances)) => {
            object["chance"] = json!(chances.rows().collect_vec());
            text += &format!(
                "{}\n{}",
                say!(language, "chances-exact"),
                screen::heat_map(&chances, None, None, &labels, 2)
            );
            if let Some((path, _)) = pages {
                let caption = format!("{words} {}", say!(language, "chances-exact"));
                args.pages
                    .press(language)?
                    .print(&path, |style, sink| {
                        sink(heat_map(style, &chances, None, None, &labels, &caption)?)
                            .map(|()| None)
                    })?
                    .keep()?;
            }
        }
        Some(Err(error)) => status = status.max(crate::cli::status::Failure::from(error).report()),
        None => {}
    }
    out.item(&shown(out.is_json(), || object, || text))?;
    out.finish().map(|()| status)
}
