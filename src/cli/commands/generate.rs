//! `generate`: solo puzzles.

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::ValueEnum;
use seabattle::booklet::by_effort;
use seabattle::generate::{ClassOptions, ClassSet, Difficulty, Givens, Series, SeriesOptions};
use seabattle::{Level, Settings, Variant, Workers};

use crate::cli::failure::Fallible;
use crate::cli::file_format::FileFormat;
use crate::cli::flags::{
    BatchFlags, BookletFlags, OutputFlags, RuleFlags, SeedFlags, WordFlags, how_many, settings,
};
use crate::cli::input;
use crate::cli::results::Notation;
use crate::cli::speech::text;
use crate::cli::status::Status;
use crate::cli::terminal::{remark, tell_notes};

#[derive(Clone, Copy, ValueEnum)]
enum LevelName {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    Mixed,
}

impl From<LevelName> for Difficulty {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Only(Level::Easy),
            LevelName::Medium => Self::Only(Level::Medium),
            LevelName::Hard => Self::Only(Level::Hard),
            LevelName::Expert => Self::Only(Level::Expert),
            LevelName::Master => Self::Only(Level::Master),
            LevelName::Mixed => Self::Mixed,
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum VariantName {
    #[default]
    Classic,
    Digital,
    Minesweeper,
    Retrograde,
}

impl From<VariantName> for Variant {
    fn from(name: VariantName) -> Self {
        match name {
            VariantName::Classic => Self::Classic,
            VariantName::Digital => Self::Digital,
            VariantName::Minesweeper => Self::Minesweeper,
            VariantName::Retrograde => Self::Retrograde,
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum GivensName {
    #[default]
    Any,
    Pieces,
    Water,
}

impl From<GivensName> for Givens {
    fn from(name: GivensName) -> Self {
        match name {
            GivensName::Any => Self::Any,
            GivensName::Pieces => Self::Pieces,
            GivensName::Water => Self::Water,
        }
    }
}

#[derive(clap::Args)]
#[command(before_help = "Examples:
  seabattle generate -n 12 --level mixed -o puzzles.pdf     a booklet, with answers
  seabattle generate --roster class.csv --key key.pdf -o class.pdf
  seabattle generate --roster class.csv -n 4 -o packs.pdf   a pack for each pupil
  seabattle generate -n 100 --level mixed --book --paper 6x9in -o book.pdf
  seabattle generate --size 6 --level easy --extra-givens 2
  seabattle generate --variant digital --size 6 --max-digit 5 -n 4 -o sums.pdf
  seabattle generate -n 1000 --seed 7 -o puzzles.jsonl")]
pub struct Args {
    /// How many puzzles; with a roster, how many for each pupil [default: 1]
    #[arg(short, value_name = "N", value_parser = how_many)]
    n: Option<usize>,
    /// With a roster: everyone gets the same puzzles, or all with the same level and size do
    #[arg(long, requires = "roster")]
    same: bool,
    /// How hard; mixed goes from easy to expert [default: medium, where the board has it]
    #[arg(long, ignore_case = true)]
    level: Option<LevelName>,
    /// The kind of clue: tallies, sums of digits, numbers in the water, or faint pieces. For
    /// tetrominoes and pentominoes, see --rules
    #[arg(long, ignore_case = true, value_name = "KIND", value_enum, default_value_t)]
    variant: VariantName,
    /// Keep the digits of a digital puzzle to this or less, from 2 [default: 9]
    #[arg(long, value_name = "N")]
    max_digit: Option<u8>,
    /// Leave this many tallies out [default: 0; in digital, as suits the level]
    #[arg(long, value_name = "N")]
    hide_tallies: Option<usize>,
    /// Give this many cells more than are needed, for beginners
    #[arg(long, value_name = "N", default_value_t = 0)]
    extra_givens: usize,
    /// Which cells may be given: any, only pieces of ships, or only water
    #[arg(long, ignore_case = true, value_name = "KIND", value_enum, default_value_t)]
    givens: GivensName,
    /// Build on this fleet
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    booklet: BookletFlags,
    #[command(flatten)]
    words: WordFlags,
    #[command(flatten)]
    seed: SeedFlags,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Args {
    fn inputs(&self) -> Vec<PathBuf> {
        let named = [&self.solution, &self.booklet.roster, &self.rules.rules];
        named.into_iter().flatten().cloned().collect()
    }

    /// Named puzzles are for handing out, so whoever gets them on a terminal may have wanted pages.
    fn tell_of_pages(&self) {
        let is_plain = self.output.output.is_none() && !self.output.json;
        if self.booklet.roster.is_some() && is_plain && std::io::stdout().is_terminal() {
            remark(&text!("cli-note", message = text!("cli-pages-for-class", flag = "-o")));
        }
    }

    fn class_options(&self) -> ClassOptions {
        let mut options = ClassOptions::default();
        options.per_pupil = self.n.unwrap_or(1);
        options.same = self.same;
        options
    }

    fn series_options(&self, seed: u64, settings: &Settings) -> Fallible<SeriesOptions> {
        let mut options = SeriesOptions::default();
        options.difficulty = self.level.map_or(Difficulty::Usual, Difficulty::from);
        options.variant = self.variant.into();
        options.largest_digit = self.max_digit;
        options.hidden_tallies = self.hide_tallies.unwrap_or(0);
        options.all_tallies = self.hide_tallies == Some(0);
        options.extra_givens = self.extra_givens;
        options.givens = self.givens.into();
        options.solution = input::legal_fleet(self.solution.as_deref(), settings)?;
        options.seed = seed;
        options.first_item = self.seed.from;
        Ok(options)
    }
}

pub fn run(args: &Args) -> Fallible<Status> {
    let settings = settings(&args.rules, &args.words, args.batch.time)?;
    let inputs = args.inputs();
    let (mut results, pages_file) = args.output.open(&FileFormat::PAGES_OR_RESULTS, &inputs)?;
    let roster = args.booklet.read_roster()?;
    let count = match &roster {
        Some(roster) => args.class_options().count(roster)?,
        None => args.n.unwrap_or(1),
    };
    let writer = pages_file.map(|file| args.booklet.writer(file, &settings)).transpose()?;
    if writer.is_none() {
        args.booklet.refuse_without_pages()?;
    }

    let seed = args.seed.seed();
    let options = args.series_options(seed.value, &settings)?;
    if let Some(writer) = &writer {
        writer.preflight.series(&options, count, &args.booklet.options(), roster.as_ref())?;
    }
    let threads = args.batch.threads();
    let notation = results.notation();
    let puzzles = if let Some(roster) = &roster {
        let set = ClassSet::new(roster, &args.class_options(), &options, &settings)?;
        tell_notes(&set.notes());
        seed.announce();
        set.puzzles(&threads)?
    } else {
        let series = Series::new(&options, &settings)?;
        seed.announce();
        if writer.is_none() {
            // A plain batch streams, so it may be of any length, and may have repeats.
            let make = |number| Ok(notation.word(&series.item(number)?));
            results.batch(threads.map(args.seed.items(count), make))?;
            return results.finish();
        }
        let puzzles = series.distinct(count, &threads)?;
        // The JSON lists a book's puzzles in the order of their numbers.
        if args.booklet.book { by_effort(puzzles, &settings, &threads) } else { puzzles }
    };
    if writer.is_none() || notation == Notation::Json {
        for puzzle in &puzzles {
            results.report(puzzle)?;
        }
    }
    if let Some(writer) = &writer {
        args.booklet.write(puzzles, Some(seed.value), writer, &settings, &threads)?;
    }
    args.tell_of_pages();
    results.finish()
}
