//! What every job is told: the rules, the language, the labels and the time limit.

use std::str::FromStr;
use std::time::Duration;

use crate::board::{Labelling, Labels, Scheme, Size};
use crate::error::{Error, Result};
use crate::formats::{Glyphs, OwnMarks, Reader};
use crate::limits::{DEFAULT_TIME, Deadline};
use crate::puzzle::Puzzle;
use crate::rules::{Choice, Rules, Stated};
use crate::words::{Controls, Language, Voice, Wording};

/// What every job is told. The default is the classic game, in English, with a minute for each item.
///
/// An input may state its own rules, size or fleet. It then needs none of these, and one that
/// contradicts it is an error.
///
/// ```
/// use seabattle::{Language, Settings};
///
/// let mut settings = Settings::default();
/// settings.size = Some("6".parse()?);
/// settings.language = Language::named("sk")?;
/// assert_eq!(settings.chosen_rules()?.lengths(), [3, 2, 2, 1, 1, 1]);
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// A rule set in place of the classic one.
    pub rules: Option<Rules>,
    /// A board in place of the rule set's own. It brings the usual fleet for its size.
    pub size: Option<Size>,
    /// The lengths of the ships, in place of the rule set's or the board's usual ones.
    pub lengths: Option<Vec<usize>>,
    /// The language of pages and reports.
    pub language: &'static Language,
    /// What rows and columns are called. Labels that are written in an input win.
    pub labels: LabelChoice,
    /// Characters that mean a ship, where a typed grid leaves it in doubt.
    pub ship_marks: String,
    /// Characters that mean water, where a typed grid leaves it in doubt.
    pub water_marks: String,
    /// The characters of a typed grid, where its writer has a set of their own.
    pub glyphs: Option<Glyphs>,
    /// The time for each item of a job.
    pub time_limit: Duration,
    /// The front end's names for the controls that remedies point to.
    pub controls: Controls,
}

/// What rows and columns are called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LabelChoice {
    /// As in the rule set, or else as is usual in the language.
    #[default]
    Usual,
    /// The language's letters for the rows, and numbers for the columns.
    Swapped,
    /// These labels; an axis that has none keeps its usual ones.
    Own {
        /// The labels of the columns.
        cols: Option<AxisLabels>,
        /// The labels of the rows.
        rows: Option<AxisLabels>,
    },
}

/// The labels of one axis. Parse them from `latin` (which has no J), `latin-j`, `cyrillic`,
/// `numbers`, `numbers-0`, a word of different letters, or words with commas between them.
/// `cyrillic` has no Ё or Й; `cyrillic-yo`, `cyrillic-j` and `cyrillic-yo-j` have one or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AxisLabels(Scheme);

impl FromStr for AxisLabels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: None,
            size: None,
            lengths: None,
            language: Language::english(),
            labels: LabelChoice::Usual,
            ship_marks: String::new(),
            water_marks: String::new(),
            glyphs: None,
            time_limit: DEFAULT_TIME,
            controls: Controls::default(),
        }
    }
}

impl Settings {
    /// The rules that apply where an input states none: the rule set, on the board, with the fleet.
    ///
    /// # Errors
    /// If the fleet breaks a limit.
    pub fn chosen_rules(&self) -> Result<Rules> {
        self.choice().rules()
    }

    /// How errors and notes are worded under these settings.
    pub fn wording(&self) -> Wording {
        Wording::new(self.language).with_controls(self.controls.clone())
    }

    /// Starts the clock for one item.
    pub(super) fn deadline(&self) -> Deadline {
        Deadline::after(self.time_limit)
    }

    fn choice(&self) -> Choice {
        Choice(Stated { rules: self.rules.clone(), size: self.size, lengths: self.lengths.clone() })
    }

    pub(super) fn reader(&self) -> Reader {
        let usual_labels = self.language.labels();
        let scheme = |labels: &Option<AxisLabels>| labels.clone().map(|labels| labels.0);
        let labels = match &self.labels {
            LabelChoice::Usual => Labelling::default(),
            LabelChoice::Swapped => {
                Labelling { cols: Some(Scheme::Numbers), rows: Some(usual_labels.unchecked().cols) }
            }
            LabelChoice::Own { cols, rows } => Labelling { cols: scheme(cols), rows: scheme(rows) },
        };
        let marks = OwnMarks {
            ship: self.ship_marks.clone(),
            water: self.water_marks.clone(),
            glyphs: self.glyphs.clone(),
        };
        Reader { choice: self.choice(), labels, usual_labels, marks, reads_answers: false }
    }

    /// The chosen rules with their labels.
    pub(super) fn labelled_rules(&self) -> Result<LabelledRules> {
        let reader = self.reader();
        let rules = reader.choice.rules()?;
        let labels = reader.labels(&Labelling::default(), &rules)?;
        Ok(LabelledRules { rules, labels })
    }

    pub(super) fn labels_of(&self, puzzle: &Puzzle) -> Result<Labels> {
        self.reader().labels(&puzzle.labels, puzzle.rules())
    }
}

impl From<Labels> for LabelChoice {
    fn from(labels: Labels) -> Self {
        Self::Own { cols: Some(AxisLabels(labels.cols)), rows: Some(AxisLabels(labels.rows)) }
    }
}

/// A rule set, and what the rows and columns of its board are called.
#[derive(Clone, Debug)]
pub(super) struct LabelledRules {
    pub rules: Rules,
    pub labels: Labels,
}

impl LabelledRules {
    pub fn voice(&self, language: &'static Language) -> Voice<'_> {
        Voice { language, rules: &self.rules, labels: &self.labels }
    }
}
