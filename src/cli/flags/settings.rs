//! The flags for the rules, the language, the labels and the marks, as the library's `Settings`.

use std::path::{Path, PathBuf};

use clap::Args;
use seabattle::read::Encoding;
use seabattle::{AxisLabels, Glyphs, LabelChoice, Rules, Settings, Size, read};

use super::effort::TimeFlags;
use super::language::LanguageFlag;
use super::unused::Given;
use crate::cli::failure::Fallible;
use crate::cli::input;
use crate::cli::remedies::controls;

#[derive(Args, Clone)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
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

#[derive(Args, Clone)]
#[command(next_help_heading = "Language and labels")]
pub struct WordFlags {
    #[command(flatten)]
    language: LanguageFlag,
    /// The encoding of text that is not Unicode, such as windows-1250 [default: a guess, by --lang]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// latin (no J), latin-j, cyrillic (no Ё, Й), cyrillic-yo, cyrillic-j, cyrillic-yo-j, numbers, numbers-0, a word, or words with commas
    #[arg(long, value_name = "LABELS")]
    pub col_labels: Option<AxisLabels>,
    /// As --col-labels [default: numbers]
    #[arg(long, value_name = "LABELS")]
    pub row_labels: Option<AxisLabels>,
    /// Letters for the rows and numbers for the columns
    #[arg(long, conflicts_with_all = ["col_labels", "row_labels"])]
    pub swap_axes: bool,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Reading")]
struct MarkFlags {
    /// Marks that mean a ship. They settle a doubt, and hold for every grid
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    ship_marks: Option<String>,
    /// Marks that mean water. They settle a doubt, and hold for every grid
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    water_marks: Option<String>,
    /// A puzzle's own characters for what .~o<>^v+ mean, in that order
    #[arg(long, value_name = "GLYPHS", allow_hyphen_values = true)]
    glyphs: Option<Glyphs>,
}

// The options of every command that reads boards.
#[derive(Args, Clone)]
pub struct ReadFlags {
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub words: WordFlags,
    #[command(flatten)]
    marks: MarkFlags,
}

pub fn settings(rules: &RuleFlags, words: &WordFlags, time: TimeFlags) -> Fallible<Settings> {
    let mut settings = Settings::default();
    settings.controls = controls();
    settings.language = words.language.speak()?;
    input::decode_by(settings.language, words.encoding);
    settings.labels = words.labels();
    settings.size = rules.size;
    if let Some(text) = &rules.fleet {
        settings.lengths = Some(read::lengths(text).map_err(|error| error.in_input("--fleet"))?);
    }
    if let Some(name) = &rules.rules {
        settings.rules = Some(load_rules(name)?);
    }
    if let Some(limit) = time.timeout {
        settings.time_limit = limit;
    }
    Ok(settings)
}

/// A built-in rule set, or a rule file; a file of that name wins.
fn load_rules(name: &Path) -> Fallible<Rules> {
    let looks_like_a_path = name.extension().is_some() || name.components().count() > 1;
    if looks_like_a_path || name.is_file() {
        Ok(read::rule_file(input::open(name)?)?)
    } else {
        Ok(Rules::named(&name.to_string_lossy())?)
    }
}

impl RuleFlags {
    pub fn given(&self) -> [Given; 3] {
        [
            ("--rules", self.rules.is_some()),
            ("--size", self.size.is_some()),
            ("--fleet", self.fleet.is_some()),
        ]
    }
}

impl WordFlags {
    fn labels(&self) -> LabelChoice {
        if self.swap_axes {
            LabelChoice::Swapped
        } else {
            LabelChoice::Own { cols: self.col_labels.clone(), rows: self.row_labels.clone() }
        }
    }

    pub fn labels_given(&self) -> [Given; 3] {
        [
            ("--col-labels", self.col_labels.is_some()),
            ("--row-labels", self.row_labels.is_some()),
            ("--swap-axes", self.swap_axes),
        ]
    }
}

impl ReadFlags {
    pub fn settings(&self, time: TimeFlags) -> Fallible<Settings> {
        let mut settings = settings(&self.rules, &self.words, time)?;
        settings.ship_marks = self.marks.ship_marks.clone().unwrap_or_default();
        settings.water_marks = self.marks.water_marks.clone().unwrap_or_default();
        settings.glyphs.clone_from(&self.marks.glyphs);
        Ok(settings)
    }

    /// The rule file, if one may have been named. It is an input too.
    pub fn rule_file(&self) -> Option<&PathBuf> {
        self.rules.rules.as_ref()
    }
}
