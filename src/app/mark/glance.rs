//! The words of a report's first page: the class at a glance.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::entry::{Entry, Outcome};
use super::mark_table::MarkTable;
use super::pack::{PackMark, pack_size, puzzles_among};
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
    let mut rows = Vec::new();
    for entries in &own {
        rows.extend(rows_of_pupil(entries, language));
    }
    rows.extend(others.iter().map(|entry| row(entry, language)));
    Glance { summary, rows }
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

/// A pupil's grids, and under a pack a line for the whole of it.
fn rows_of_pupil(entries: &[Entry], language: &Language) -> Vec<GlanceRow> {
    let pack_size = pack_size(entries);
    let in_order = entries.iter().sorted_by_key(|entry| entry.pack.map(|pack| pack.place));
    let mut rows = in_order.map(|entry| row(entry, language)).collect_vec();
    if pack_size > 1 && puzzles_among(entries) > 0 {
        let PackMark { right, puzzles, score } = PackMark::of(entries, pack_size);
        rows.push(GlanceRow {
            number: entries[0].number,
            name: entries[0].name.clone(),
            result: say!(language, "report-pack", right = right, count = puzzles),
            score: score.map(|score| (score, percent(score, language))),
        });
    }
    rows
}

/// Who handed in nothing, who too little, and who too much. `unowned` grids are nobody's.
fn who_handed_in(by_pupil: &[Vec<Entry>], unowned: usize, language: &Language) -> Vec<String> {
    let biggest_pack = by_pupil.iter().map(|entries| pack_size(entries)).max().unwrap_or(1);
    let is_missing = |entries: &[Entry]| entries[0].outcome == Outcome::NotHandedIn;
    let names_where = |test: &dyn Fn(&[Entry]) -> bool| {
        let found = by_pupil.iter().filter(|entries| test(entries));
        found.map(|entries| entries[0].name.as_str()).collect_vec()
    };
    let mut sentences = Vec::new();
    let with_none = names_where(&is_missing);
    if with_none.is_empty() {
        sentences.push(say!(language, "report-all-in"));
    } else {
        let count = with_none.len();
        sentences.push(say!(language, "report-none-from", count = count, names = list(&with_none)));
    }
    let with_part = names_where(&|entries| {
        pack_size(entries) > 1 && puzzles_among(entries) < pack_size(entries)
    });
    if !with_part.is_empty() {
        let names = list(&with_part);
        sentences.push(say!(language, "report-part-from", count = biggest_pack, names = names));
    }
    if unowned > 0 && with_none.len() + with_part.len() > 0 {
        sentences.push(say!(language, "report-unowned", count = unowned));
    }
    let with_more =
        names_where(&|entries| entries.len() > puzzles_among(entries).clamp(1, pack_size(entries)));
    if !with_more.is_empty() {
        let names = list(&with_more);
        sentences.push(match biggest_pack {
            1 => say!(language, "report-several-from", names = names),
            _ => say!(language, "report-extra-from", names = names),
        });
    }
    sentences
}

/// A name may have a comma in it.
fn list(names: &[&str]) -> String {
    names.join(if names.iter().any(|name| name.contains(',')) { "; " } else { ", " })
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
    let mut outcome = entry.outcome.words(language);
    if let (Some(number), Some(pack)) = (entry.number, entry.pack) {
        outcome = format!("{}: {outcome}", pack.after(number));
    }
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
