//! The words of a report's first page: the class at a glance.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::entry::{Entry, Outcome};
use super::mark_table::MarkTable;
use crate::print::{Glance, GlanceRow};
use crate::words::{Language, say};

pub(super) fn glance(table: &MarkTable, language: &Language) -> Glance {
    let (own, others) = table.by_pupil();
    let entries = own.iter().flatten().chain(&others).collect_vec();

    let mut summary = vec![totals(&entries, language)];
    let scores = entries.iter().filter_map(|entry| entry.score).collect_vec();
    if scores.len() > 1 {
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        summary.push(say!(language, "report-mean", score = percent(mean, language)));
    }
    if !own.is_empty() {
        summary.extend(who_handed_in(&own, others.len(), language));
    }
    if entries.iter().any(|entry| matches!(entry.outcome, Outcome::Unsure | Outcome::Unreadable)) {
        summary.push(say!(language, "report-no-slip"));
    }
    Glance { summary, rows: entries.iter().map(|entry| row(entry, language)).collect() }
}

/// How many grids came out each way.
fn totals(entries: &[&Entry], language: &Language) -> String {
    let mut counts = BTreeMap::<Outcome, usize>::new();
    for entry in entries.iter().filter(|entry| entry.outcome != Outcome::NotHandedIn) {
        *counts.entry(entry.outcome).or_default() += 1;
    }
    let total: usize = counts.values().sum();
    let counted =
        |(outcome, count): (Outcome, usize)| format!("{}: {count}", outcome.words(language));
    say!(
        language,
        "report-totals",
        total = total,
        counts = counts.into_iter().map(counted).join("; ")
    )
}

/// Who handed in nothing, and who more than one grid. `unowned` grids are nobody's.
fn who_handed_in(by_pupil: &[Vec<Entry>], unowned: usize, language: &Language) -> Vec<String> {
    let mut with_none = Vec::new();
    let mut with_several = Vec::new();
    for entries in by_pupil {
        match &entries[..] {
            [only] if only.outcome == Outcome::NotHandedIn => with_none.push(only.name.as_str()),
            [first, _, ..] => with_several.push(first.name.as_str()),
            _ => {}
        }
    }
    // A name may have a comma in it.
    let list = |names: &[&str]| {
        names.join(if names.iter().any(|name| name.contains(',')) { "; " } else { ", " })
    };
    let mut sentences = Vec::new();
    if with_none.is_empty() {
        sentences.push(say!(language, "report-all-in"));
    } else {
        let count = with_none.len();
        sentences.push(say!(language, "report-none-from", count = count, names = list(&with_none)));
        if unowned > 0 {
            sentences.push(say!(language, "report-unowned", count = unowned));
        }
    }
    if !with_several.is_empty() {
        sentences.push(say!(language, "report-several-from", names = list(&with_several)));
    }
    sentences
}

fn row(entry: &Entry, language: &Language) -> GlanceRow {
    let figures = match (entry.outcome, entry.wrong.zip(entry.missed)) {
        (Outcome::Wrong, Some((wrong, missed))) if wrong + missed > 0 => {
            Some(say!(language, "report-cells", wrong = wrong, missed = missed))
        }
        (Outcome::Unsure, _) => entry.unsure.map(|count| say!(language, "cells", count = count)),
        (Outcome::Wrong | Outcome::Illegal, _) => {
            entry.faults.map(|count| say!(language, "report-faults", count = count))
        }
        _ => None,
    };
    let outcome = entry.outcome.words(language);
    GlanceRow {
        number: entry.number,
        name: entry.name.clone(),
        result: match figures {
            Some(figures) => format!("{outcome} ({figures})"),
            None => outcome,
        },
        score: entry.score.map(|score| (score, percent(score, language))),
    }
}

/// Only a full score is 100%.
pub(super) fn percent(score: f64, language: &Language) -> String {
    let most = if score < 1.0 { 99 } else { 100 };
    say!(language, "percent", number = ((100.0 * score).round() as usize).min(most))
}
