//! Lists the built-in rule sets, and puts a rule set into words.
//!
//! ```
//! use seabattle::{Report, Rules, Settings, rule_sets};
//!
//! assert!(rule_sets::built_in().any(|set| set.rules().name() == "bent"));
//!
//! let mut settings = Settings::default();
//! settings.rules = Some(Rules::from_toml(rule_sets::file_of("mines")?)?);
//! assert!(rule_sets::describe(&settings)?.text().contains("Draw 3 mines"));
//! # Ok::<(), seabattle::Error>(())
//! ```

use serde::{Serialize, Serializer};

use super::settings::LabelledRules;
use super::{Report, Settings};
use crate::board::Labels;
use crate::error::Result;
use crate::rules::{RuleFile, Rules};
use crate::screen;
use crate::words::Language;

/// The width of the column of names in a list: one more than the longest built-in name.
const NAME_WIDTH: usize = 13;

/// A built-in rule set. Its text is one line of a list.
#[derive(Clone, Copy, Debug)]
pub struct RuleSetSummary {
    rules: &'static Rules,
    language: &'static Language,
}

/// Every built-in rule set, the classic one first.
pub fn built_in() -> impl Iterator<Item = RuleSetSummary> {
    Rules::built_in().map(|rules| RuleSetSummary { rules, language: Language::english() })
}

/// The rule file of a built-in rule set, with its comments, to copy and edit.
///
/// # Errors
/// If there is none of this name.
pub fn file_of(name: &str) -> Result<&'static str> {
    Rules::source(name)
}

impl RuleSetSummary {
    /// With its text in this language, in place of English.
    #[must_use]
    pub fn in_language(self, language: &'static Language) -> Self {
        Self { language, ..self }
    }

    /// The rules.
    pub fn rules(&self) -> &'static Rules {
        self.rules
    }

    /// What sets them apart, in one line of English.
    pub fn about(&self) -> &'static str {
        &self.rules.about
    }
}

impl Serialize for RuleSetSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        RuleSetJson::new(self.rules).serialize(serializer)
    }
}

impl Report for RuleSetSummary {
    fn coloured_text(&self) -> String {
        format!("{:<NAME_WIDTH$} {}", self.rules.name, self.language.about(self.rules))
    }
}

/// A rule set in words. Its text shows the ships' shapes too.
#[derive(Clone, Debug)]
pub struct RuleSetDescription {
    board: LabelledRules,
    language: &'static Language,
}

/// Describes the rules that the settings choose.
///
/// # Errors
/// If they are not valid, or the labels do not fit their board.
pub fn describe(settings: &Settings) -> Result<RuleSetDescription> {
    Ok(RuleSetDescription { board: settings.labelled_rules()?, language: settings.language })
}

impl RuleSetDescription {
    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.board.rules
    }

    /// What the rows and columns of their board are called.
    pub fn labels(&self) -> &Labels {
        &self.board.labels
    }

    /// How ships may lie, and then how a game goes.
    pub fn sentences(&self) -> Vec<String> {
        let voice = self.board.voice(self.language);
        let mut sentences = voice.placing();
        sentences.extend(voice.playing(&voice.example()));
        sentences
    }
}

impl Serialize for RuleSetDescription {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        RuleSetJson::new(self.rules()).serialize(serializer)
    }
}

impl Report for RuleSetDescription {
    fn coloured_text(&self) -> String {
        let rules = self.rules();
        let mut heading = format!("{}, {}", rules.name, rules.size);
        if !rules.about.is_empty() {
            heading += &format!(": {}", self.language.about(rules));
        }
        let shapes = screen::fleet_shapes(self.board.voice(self.language));
        format!("{heading}\n\n{shapes}\n{}", self.sentences().join("\n"))
    }
}

#[derive(Serialize)]
struct RuleSetJson<'a> {
    name: &'a str,
    about: &'a str,
    width: usize,
    height: usize,
    fleet: Vec<usize>,
    file: RuleFile,
}

impl<'a> RuleSetJson<'a> {
    fn new(rules: &'a Rules) -> Self {
        Self {
            name: &rules.name,
            about: &rules.about,
            width: rules.size.width(),
            height: rules.size.height(),
            fleet: rules.lengths(),
            file: RuleFile::of(rules),
        }
    }
}
