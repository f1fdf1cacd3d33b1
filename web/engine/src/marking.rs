//! One marked grid, as the Check screen shows it.

use seabattle::mark::{Marking, Sign};
use seabattle::{Conclusion, Grid, Report};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::Tsify;

use crate::board::{Clues, Frame, flat, glyphs, hulls, indices};
use crate::context::Context;

#[derive(Serialize, Tsify)]
pub struct GridView {
    title: String,
    identity: String,
    pupil: Option<String>,
    /// The number that is printed on its page.
    number: Option<usize>,
    outcome: Outcome,
    score: Option<f64>,
    headline: String,
    details: Vec<String>,
    notes: Vec<String>,
    /// There is none for a photo that could not be read at all.
    reading: Option<Reading>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Right,
    Legal,
    Unfinished,
    NotBegun,
    Wrong,
    Illegal,
    Unsure,
    Unreadable,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    frame: Frame,
    /// The puzzle that it answers.
    clues: Option<Clues>,
    has_mines: bool,
    marks: String,
    ships: Vec<Vec<usize>>,
    signs: Vec<Option<SignName>>,
    unsure: Vec<usize>,
    /// PNG files. Only a grid that has a photo can be corrected.
    #[tsify(type = "Uint8Array<ArrayBuffer> | undefined")]
    photo: Option<ByteBuf>,
    #[tsify(type = "Uint8Array<ArrayBuffer> | undefined")]
    name_line: Option<ByteBuf>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SignName {
    Fault,
    Wrong,
    Missed,
    Unsure,
}

impl GridView {
    pub fn of(marking: &Marking, context: &Context) -> Self {
        Self {
            title: marking.title(),
            identity: identity(marking),
            pupil: marking.pupil().map(str::to_owned),
            number: marking.number(),
            outcome: outcome(marking),
            score: marking.score(),
            headline: marking.headline().to_owned(),
            details: [marking.findings(), marking.remarks()].concat(),
            notes: context.notes(marking.notes()),
            reading: reading(marking),
        }
    }
}

/// What tells a grid from the others of its page, in any release: its number and its puzzle.
pub fn identity(marking: &Marking) -> String {
    let code = marking.puzzle().map(|puzzle| puzzle.code()).unwrap_or_default();
    format!("{} {code}", marking.number().unwrap_or(0))
}

fn outcome(marking: &Marking) -> Outcome {
    let is_answer = marking.puzzle().is_some();
    match marking.conclusion() {
        Conclusion::Undecided if marking.unsure().is_empty() => Outcome::Unreadable,
        Conclusion::Undecided => Outcome::Unsure,
        Conclusion::Yes if is_answer => Outcome::Right,
        Conclusion::Yes => Outcome::Legal,
        Conclusion::No if marking.is_not_begun() => Outcome::NotBegun,
        Conclusion::No if marking.is_unfinished() => Outcome::Unfinished,
        Conclusion::No if is_answer => Outcome::Wrong,
        Conclusion::No => Outcome::Illegal,
    }
}

fn reading(marking: &Marking) -> Option<Reading> {
    let marks = marking.own_marks()?;
    let size = marks.size();
    let puzzle = marking.puzzle().filter(|puzzle| puzzle.rules().size() == size);
    let ships = marking.verdict().map(|verdict| hulls(verdict.fleet().ships(), size));
    Some(Reading {
        frame: Frame::new(size, marking.labels()?),
        clues: puzzle.as_ref().map(Clues::of),
        has_mines: marking.rules()?.mines() > 0,
        marks: glyphs(&marks),
        ships: ships.unwrap_or_default(),
        signs: sign_names(&marking.signs()?),
        unsure: indices(marking.unsure(), size),
        photo: marking.grid_png().map(ByteBuf::from),
        name_line: marking.name_png().map(ByteBuf::from),
    })
}

fn sign_names(signs: &Grid<Option<Sign>>) -> Vec<Option<SignName>> {
    flat(signs, |sign| {
        sign.map(|sign| match sign {
            Sign::Wrong => SignName::Wrong,
            Sign::Missed => SignName::Missed,
            Sign::Unsure => SignName::Unsure,
            _ => SignName::Fault,
        })
    })
}
