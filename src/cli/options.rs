//! The groups of options that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::input;
use super::output::remark;
use super::status::{InFile, Outcome, misuse};
use crate::board::{Labelling, Labels, Scheme, Size};
use crate::error::{Error, Result};
use crate::fleet::Placing;
use crate::formats::{OwnMarks, Reader, decode};
use crate::game::Strategy;
use crate::limits::{DEFAULT_TIME, Deadline, MAX_ITEMS};
use crate::rules::{Choice, Rules, Stated, parse_lengths};
use crate::words::Language;

/// Fails if an option was given that has no effect here. `unless` says what it needs.
pub(super) fn refuse_idle(options: &[(&str, bool)], unless: &str) -> Outcome<()> {
    match options.iter().find(|(_, given)| *given) {
        Some((name, _)) => misuse!("{name} has no effect {unless}"),
        None => Ok(()),
    }
}

/// The value of an environment variable that stands in for an option.
pub(super) fn from_environment<T>(
    name: &str,
    parse: impl Fn(&str) -> Result<T>,
) -> Outcome<Option<T>> {
    std::env::var(name)
        .ok()
        .filter(|value| !value.is_empty())
        .map(|value| parse(&value))
        .transpose()
        .in_file(name)
}

/// A built-in rule set, or a rule file; a file of that name wins.
pub(super) fn load_rules(name: &Path) -> Outcome<Rules> {
    if name.is_file() || name.extension().is_some() || name.components().count() > 1 {
        return input::open(name)
            .and_then(decode)
            .and_then(|text| Rules::from_toml(&text))
            .in_file(name.display());
    }
    Ok(Rules::named(&name.to_string_lossy())?)
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleOptions {
    /// A rule set (see `seabattle rules`) or a rule file [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// Another board: 8, or 12x9 for 12 columns and 9 rows
    #[arg(long, value_name = "N|WxH")]
    pub size: Option<Size>,
    /// Other ships, by their lengths: 4,3,3,2
    #[arg(long, value_name = "LENGTHS")]
    pub fleet: Option<String>,
}

impl RuleOptions {
    pub fn choice(&self) -> Outcome<Choice> {
        let lengths = self.fleet.as_deref().map(parse_lengths).transpose().in_file("--fleet")?;
        lengths
            .iter()
            .try_for_each(|lengths| Rules::classic().with_fleet(lengths).map(drop))
            .in_file("--fleet")?;
        Ok(Choice(Stated {
            rules: self.rules.as_deref().map(load_rules).transpose()?,
            size: self.size,
            lengths,
        }))
    }

    pub fn given(&self) -> [(&'static str, bool); 3] {
        [
            ("--rules", self.rules.is_some()),
            ("--size", self.size.is_some()),
            ("--fleet", self.fleet.is_some()),
        ]
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Language and labels")]
pub(super) struct WordOptions {
    /// en, sk, cs or ru; ru brings Cyrillic labels [default: en, or SEABATTLE_LANG]
    #[arg(long, value_name = "LANG")]
    pub lang: Option<String>,
    /// latin (no J), latin-j, cyrillic, numbers, numbers-0, a word, or words with commas
    #[arg(long, value_name = "LABELS")]
    pub col_labels: Option<Scheme>,
    /// As --col-labels [default: numbers]
    #[arg(long, value_name = "LABELS")]
    pub row_labels: Option<Scheme>,
    /// Letters for the rows and numbers for the columns
    #[arg(long, conflicts_with_all = ["col_labels", "row_labels"])]
    pub swap_axes: bool,
}

/// The rules, labels and language of a command.
pub(super) struct Setting {
    pub reader: Reader,
    pub language: &'static Language,
}

impl Setting {
    pub fn new(rules: &RuleOptions, words: &WordOptions) -> Outcome<Self> {
        let language = words.language()?;
        // English has the default labels, and a batch of JSON need not load it at all.
        let usual_labels =
            if language.code() == "en" { Labelling::default() } else { language.labels() };
        let labels = match words.swap_axes {
            true => {
                Labelling { cols: Some(Scheme::Numbers), rows: Some(usual_labels.unchecked().cols) }
            }
            false => Labelling { cols: words.col_labels.clone(), rows: words.row_labels.clone() },
        };
        Ok(Self {
            reader: Reader {
                choice: rules.choice()?,
                labels,
                usual_labels,
                marks: OwnMarks::default(),
            },
            language,
        })
    }

    /// The rules that the options give on their own, with their labels.
    pub fn board(&self) -> Outcome<(Rules, Labels)> {
        let rules = self.reader.choice.rules()?;
        let labels = self.reader.labels(&Labelling::default(), &rules)?;
        Ok((rules, labels))
    }
}

impl WordOptions {
    pub fn language(&self) -> Outcome<&'static Language> {
        match &self.lang {
            Some(code) => Ok(Language::named(code)?),
            None => {
                Ok(from_environment("SEABATTLE_LANG", Language::named)?
                    .unwrap_or(Language::english()))
            }
        }
    }

    pub fn labels_given(&self) -> [(&'static str, bool); 3] {
        [
            ("--col-labels", self.col_labels.is_some()),
            ("--row-labels", self.row_labels.is_some()),
            ("--swap-axes", self.swap_axes),
        ]
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Reading")]
struct MarkOptions {
    /// Marks that mean a ship, where a grid leaves it in doubt
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    ship_marks: Option<String>,
    /// Marks that mean water, where a grid leaves it in doubt
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    water_marks: Option<String>,
}

// The options of every command that reads boards.
#[derive(Args, Clone)]
pub(super) struct ReadOptions {
    #[command(flatten)]
    pub rules: RuleOptions,
    #[command(flatten)]
    pub words: WordOptions,
    #[command(flatten)]
    marks: MarkOptions,
}

impl ReadOptions {
    pub fn setting(&self) -> Outcome<Setting> {
        let mut setting = Setting::new(&self.rules, &self.words)?;
        setting.reader.marks = OwnMarks {
            ship: self.marks.ship_marks.clone().unwrap_or_default(),
            water: self.marks.water_marks.clone().unwrap_or_default(),
        };
        Ok(setting)
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .filter(|time| !time.is_zero())
        .ok_or_else(|| Error::input("give a number of seconds above 0"))
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Effort")]
pub(super) struct TimeOptions {
    /// The time for each item [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl TimeOptions {
    /// Starts the clock for one item.
    pub fn start(self) -> Deadline {
        Deadline::after(self.timeout.unwrap_or(DEFAULT_TIME))
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Effort")]
pub(super) struct BatchOptions {
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub time: TimeOptions,
}

/// Reads `-n`.
pub(super) fn how_many(text: &str) -> Result<usize> {
    let count = text.parse().ok().filter(|count| (1..=MAX_ITEMS).contains(count));
    count.ok_or_else(|| Error::input("give a number from 1 to the limit of 1,000,000"))
}

/// The user's seed, or a new one, which is reported.
pub(super) fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = rand::random_range(0..1_000_000_000);
        remark(&format!("seed: {seed} (add --seed {seed} to get the same again)\n"));
        seed
    })
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Randomness")]
pub(super) struct SeedOptions {
    /// The same seed gives the same items [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start at item K of the seed's series, to make a batch in parts
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..1 << 60))]
    pub from: u64,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum StyleName {
    /// Every legal fleet alike
    #[default]
    Uniform,
    /// The big ships packed, to leave the smallest the most room
    Compact,
    /// Every ship longer than one cell on the border
    Edges,
}

impl From<StyleName> for Placing {
    fn from(name: StyleName) -> Self {
        [Self::Uniform, Self::Compact, Self::Edges][name as usize]
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum ShooterName {
    /// At random, finishing each wounded ship
    Random,
    /// Along diagonals four cells apart, then between them
    Diagonal,
    /// Where the most single ships fit
    Density,
    /// By the odds over whole fleets, and what a shot reveals
    #[default]
    Best,
}

impl From<ShooterName> for Strategy {
    fn from(name: ShooterName) -> Self {
        [Self::Random, Self::Diagonal, Self::Density, Self::Best][name as usize]
    }
}
