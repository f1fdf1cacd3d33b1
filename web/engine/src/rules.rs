//! The choice of rules, and what the page says about them.

use seabattle::count::{CountOptions, count};
use seabattle::progress::checklist;
use seabattle::{Result, Rules, Settings, Variant, read, rule_sets};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Frame, ShipKind, ship_kinds};
use crate::context::{Context, Upload, filled, lengths, parsed};

/// Each text is as the command line takes it, and is empty where the usual will do.
#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct RulesChoice {
    name: String,
    /// A rule file, which stands in for the name.
    file: Option<Upload>,
    size: String,
    fleet: String,
}

impl RulesChoice {
    pub fn settings(&self, context: &Context) -> Result<Settings> {
        let mut settings = context.settings();
        settings.rules = match &self.file {
            Some(file) => Some(read::rule_file(file.input(context))?),
            None => filled(&self.name).map(Rules::named).transpose()?,
        };
        settings.size = parsed(&self.size)?;
        settings.lengths = lengths(&self.fleet)?;
        Ok(settings)
    }
}

#[derive(Serialize, Tsify)]
pub struct RuleSets(Vec<RuleSet>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleSet {
    name: &'static str,
    has_puzzles: bool,
}

pub fn built_in() -> RuleSets {
    let summary = |rules: &'static Rules| RuleSet {
        name: rules.name(),
        has_puzzles: Variant::Classic.suits(rules),
    };
    RuleSets(rule_sets::built_in().map(|set| summary(set.rules())).collect())
}

#[derive(Serialize, Tsify)]
pub struct RulesView {
    frame: Frame,
    sentences: Vec<String>,
    fleet: Vec<ShipKind>,
    mines: usize,
}

pub fn describe(context: &Context, choice: &RulesChoice) -> Result<RulesView> {
    let settings = choice.settings(context)?;
    let description = rule_sets::describe(&settings)?;
    let rules = description.rules();
    Ok(RulesView {
        frame: Frame::new(rules.size(), description.labels()),
        sentences: description.sentences(),
        fleet: ship_kinds(&checklist(rules, &[], &settings)),
        mines: rules.mines(),
    })
}

#[derive(Serialize, Tsify)]
pub struct CountView {
    sentence: String,
    notes: Vec<String>,
}

pub fn count_fleets(context: &Context, choice: &RulesChoice) -> Result<CountView> {
    let report = count(&CountOptions::default(), &choice.settings(context)?)?;
    Ok(CountView { sentence: report.sentence(), notes: context.notes(report.notes()) })
}
