//! `advise`: where to shoot next.

use std::io::{Cursor, Read};
use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use crate::board::Labels;
use crate::cli::input;
use crate::cli::options::{
    BatchOptions, RuleOptions, Setting, ShooterName, WordOptions, refuse_idle,
};
use crate::cli::output::{Format, OutputOptions, shown};
use crate::cli::pages::{PageOptions, check_pages};
use crate::cli::status::{InFile, Outcome, Status};
use crate::error::{Error, Result, excerpt};
use crate::formats::{Reader, decode};
use crate::game::{Chart, GameState, Record, advise};
use crate::print::heat_map;
use crate::rules::Rules;
use crate::screen;
use crate::words::{fold, say};

/// How much of a file is looked at to tell a record from a chart.
const HEAD: u64 = 1 << 15;

/// Say where to shoot next
#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle advise shots.txt     a grid with . not shot, ~ a miss, x a hit, # a sunk ship
  seabattle advise game.txt      a game record; the advice is for whoever shoots next
  seabattle advise shots.txt -o heat.pdf")]
pub struct Args {
    /// Shot charts, or a game record
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// Whose choice of shot to give
    #[arg(long, default_value = "best")]
    shooter: ShooterName,
    /// With a record: the player whose fleet is shot at [default: the next target]
    #[arg(long, value_name = "NAME")]
    target: Option<String>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
    #[command(flatten)]
    pages: PageOptions,
    #[command(flatten)]
    batch: BatchOptions,
}

/// What the answers in a record show of one player's fleet. The fleets in it are not looked at.
fn chart_in(record: Record, target: Option<&str>) -> Result<(Chart, Rules, Labels)> {
    let mut table = GameState::new(
        &record.rules,
        vec![None; record.players.len()],
        record.moves.first().map_or(0, |first| first.shooter),
    );
    let last = record.moves.iter().map(|step| table.play(step).target).last();
    let target = match target {
        Some(name) => {
            record.players.iter().position(|player| fold(&player.name) == fold(name)).ok_or_else(
                || Error::input(format!("the record has no player {}", excerpt(name))),
            )?
        }
        None => table.turns.due().map(|bout| bout.target).or(last).unwrap_or(0),
    };
    Ok((table.charts.swap_remove(target), record.rules, record.labels))
}

pub fn run(args: Args) -> Outcome {
    let Setting { reader, language } = &Setting::new(&args.rules, &args.words)?;
    let (mut out, pages) =
        args.output.open(&Format::ANY, [&args.file].into_iter().chain(&args.rules.rules))?;
    pages.as_ref().map_or_else(|| args.pages.refuse(&[]), |_| Ok(()))?;
    let (name, mut head) = (input::name_of(&args.file), Vec::new());
    let mut file = input::open(&args.file).in_file(&name)?;
    file.by_ref()
        .take(HEAD)
        .read_to_end(&mut head)
        .map_err(|error| Error::input(format!("cannot be read: {error}")))
        .in_file(&name)?;
    let is_record = Reader::is_record(
        &decode(&head[..]).unwrap_or_else(|_| String::from_utf8_lossy(&head).into_owned()),
    );
    let file = Box::new(Cursor::new(head).chain(file));
    let charts: Box<dyn Iterator<Item = Outcome<(Chart, Rules, Labels)>>> = if is_record {
        Box::new(std::iter::once(
            reader
                .record(file)
                .and_then(|record| chart_in(record, args.target.as_deref()))
                .in_file(&name),
        ))
    } else {
        refuse_idle(&[("--target", args.target.is_some())], "on a shot chart; give a game record")?;
        Box::new(
            input::entries_of(name.clone(), Ok(file), reader.drawings()?)
                .map(|entry| entry.read(|item| reader.chart(item))),
        )
    };
    let json = out.is_json();
    let work = |chart: Outcome<(Chart, Rules, Labels)>| {
        let (chart, rules, labels) = chart?;
        let advice = advise(&rules, &chart, args.shooter.into(), args.batch.time.start());
        let advice = advice
            .and_then(|advice| {
                advice.ok_or_else(|| Error::impossible(say!(language, "advice-impossible")))
            })
            .in_file(&name)?;
        let (cells, margin) = (&advice.chances.cells, advice.chances.margin);
        let best = advice.best.map_or_else(
            || say!(language, "advice-done"),
            |cell| say!(language, "advice-best", cell = labels.cell(cell)),
        );
        let how = margin.map_or_else(
            || say!(language, "chances-exact"),
            |margin| say!(language, "chances-sampled", points = (100.0 * margin).ceil() as usize),
        );
        let as_json = || json!({ "best": advice.best.map(|cell| [cell.row, cell.col]), "chance": cells.rows().collect_vec(), "exact": margin.is_none(), "margin": margin });
        let text = shown(json, as_json, || {
            format!(
                "{best}\n{}{how}",
                screen::heat_map(cells, Some(&chart.seen), advice.best, &labels, 0)
            )
        });
        Ok((text, (advice, chart.seen, labels, format!("{best} {how}"))))
    };
    let (mut status, mut maps) = (Status::Yes, Vec::new());
    args.batch.run(charts, work, |result: Outcome<_>| {
        match result {
            Err(failure) => status = status.max(out.failure(failure)?),
            Ok((text, map)) => {
                out.item(&text).map(|()| maps.extend(pages.is_some().then_some(map)))?
            }
        }
        check_pages(maps.len(), 1).map(|()| true)
    })?;
    if let Some((path, _)) = pages.filter(|_| !maps.is_empty()) {
        let printed = args.pages.press(language)?.print(&path, |style, sink| {
            let pages = maps.iter().map(|(advice, seen, labels, caption)| {
                heat_map(style, &advice.chances.cells, Some(seen), advice.best, labels, caption)
            });
            pages.into_iter().try_for_each(|page| sink(page?)).map(|()| None)
        });
        printed?.keep()?;
    }
    out.finish().map(|()| status)
}
