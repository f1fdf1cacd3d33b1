//! A solved puzzle's report as JSON.

use serde::{Serialize, Serializer};

use super::report::{Diagnosis, Explanation, Outcome, SolveReport};
use crate::app::ExplainedStep;
use crate::board::Fleet;
use crate::formats::{CluesJson, grid_rows};

type GlyphRows = Vec<String>;

#[derive(Serialize)]
struct SolveJson<'a> {
    id: Option<&'a str>,
    #[serde(flatten)]
    outcome: OutcomeJson<'a>,
}

/// `solution` is always there; where it is `()`, it is written as null.
#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum OutcomeJson<'a> {
    Unique {
        solution: GlyphRows,
        #[serde(flatten)]
        explanation: Option<ExplanationJson<'a>>,
    },
    Multiple {
        solution: GlyphRows,
        other: GlyphRows,
        #[serde(flatten)]
        fix: Option<FixJson>,
    },
    None {
        solution: (),
        #[serde(flatten)]
        conflict: Option<ConflictJson<'a>>,
    },
    Unknown {
        solution: (),
    },
}

/// All are null if time ran out.
#[derive(Serialize)]
struct ExplanationJson<'a> {
    level: Option<&'static str>,
    effort: Option<u32>,
    steps: Option<&'a [ExplainedStep]>,
}

#[derive(Serialize)]
struct FixJson {
    fix: GlyphRows,
    minimal: bool,
}

#[derive(Serialize)]
struct ConflictJson<'a> {
    conflict: CluesJson<'a>,
    minimal: bool,
}

fn rows(fleet: &Fleet) -> GlyphRows {
    fleet.marks().glyph_rows()
}

fn explanation_json(explanation: &Explanation) -> Option<ExplanationJson<'_>> {
    match explanation {
        Explanation::NotAsked => None,
        Explanation::OutOfTime => Some(ExplanationJson { level: None, effort: None, steps: None }),
        Explanation::Found(walk) => Some(ExplanationJson {
            level: Some(walk.level().name()),
            effort: Some(walk.effort()),
            steps: Some(walk.steps()),
        }),
    }
}

fn fix_json(fix: &Diagnosis) -> FixJson {
    FixJson { fix: grid_rows(&fix.puzzle.clues), minimal: fix.minimal }
}

fn conflict_json(conflict: &Diagnosis) -> ConflictJson<'_> {
    ConflictJson { conflict: CluesJson::new(&conflict.puzzle.clues), minimal: conflict.minimal }
}

impl Serialize for SolveReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let outcome = match &self.outcome {
            Outcome::Unique { solution, explanation } => OutcomeJson::Unique {
                solution: rows(solution),
                explanation: explanation_json(explanation),
            },
            Outcome::Multiple { first, second, fix } => OutcomeJson::Multiple {
                solution: rows(first),
                other: rows(second),
                fix: fix.as_ref().map(fix_json),
            },
            Outcome::NoSolution { conflict } => {
                OutcomeJson::None { solution: (), conflict: conflict.as_ref().map(conflict_json) }
            }
            Outcome::OutOfTime => OutcomeJson::Unknown { solution: () },
        };
        SolveJson { id: self.puzzle.id(), outcome }.serialize(serializer)
    }
}
