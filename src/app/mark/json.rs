//! A marking as JSON.

use serde::{Serialize, Serializer};

use super::marking::Marking;
use crate::board::{Cell, Grid, Ship};
use crate::fleet::Verdict;

#[derive(Serialize)]
struct MarkingJson<'a> {
    /// Null while undecided.
    legal: Option<bool>,
    grid: Option<Vec<String>>,
    faults: Vec<FaultJson<'a>>,
    message: &'a str,
    file: &'a str,
    /// Every photo has this key, and no typed board does.
    #[serde(skip_serializing_if = "Option::is_none")]
    unsure: Option<&'a [Cell]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place_in_pack: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    /// Only where touching marks had to be divided into ships.
    #[serde(skip_serializing_if = "Option::is_none")]
    ships: Option<Vec<&'a [Cell]>>,
    #[serde(skip_serializing_if = "<[String]>::is_empty")]
    legal_under: &'a [String],
    #[serde(flatten)]
    answer: Option<AnswerJson<'a>>,
    #[serde(skip_serializing_if = "<[Cell]>::is_empty")]
    settled: &'a [Cell],
}

/// Every answer to a puzzle has these keys. They are null where there is no score.
#[derive(Serialize)]
struct AnswerJson<'a> {
    wrong: Option<&'a [Cell]>,
    missed: Option<&'a [Cell]>,
    score: Option<f64>,
    unfinished: Option<bool>,
}

#[derive(Serialize)]
struct FaultJson<'a> {
    kind: &'static str,
    cells: &'a [Cell],
    message: &'a str,
}

impl Marking {
    fn faults_json(&self) -> Vec<FaultJson<'_>> {
        let faults = self.verdict().map_or(&[][..], Verdict::faults);
        let mut json = Vec::new();
        for (fault, message) in faults.iter().zip(self.fault_messages()) {
            json.push(FaultJson { kind: fault.kind().name(), cells: fault.cells(), message });
        }
        json
    }

    fn answer_json(&self) -> Option<AnswerJson<'_>> {
        self.as_read()?.attempt.is_some().then(|| AnswerJson {
            wrong: self.wrong(),
            missed: self.missed(),
            score: self.score(),
            unfinished: self.score().map(|_| self.is_unfinished()),
        })
    }

    fn division_json(&self) -> Option<Vec<&[Cell]>> {
        let verdict = &self.as_read()?.verdict;
        verdict.divided.then(|| verdict.fleet.ships().iter().map(Ship::cells).collect())
    }
}

impl Serialize for Marking {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = MarkingJson {
            legal: self.verdict().map(Verdict::is_legal),
            grid: self.marks().map(Grid::glyph_rows),
            faults: self.faults_json(),
            message: self.headline(),
            file: &self.file,
            unsure: self.photo().is_some().then(|| self.unsure()),
            number: self.number(),
            place_in_pack: self.pack().map(|pack| pack.place),
            name: self.pupil(),
            ships: self.division_json(),
            legal_under: self.legal_under(),
            answer: self.answer_json(),
            settled: self.settled(),
        };
        json.serialize(serializer)
    }
}
