//! Help with a puzzle: its progress, hints, the whole solution, and what is wrong with it.

use seabattle::hint::{Hint, hint};
use seabattle::progress::{ClueState, progress};
use seabattle::solve::{Diagnosis, Explanation, Outcome, SolveOptions, solve};
use seabattle::{ExplainedStep, Fleet, Result, Settings, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{ShipKind, flat, glyphs, hulls, index_of, indices, own_marks, ship_kinds};
use crate::context::Context;
use crate::puzzle::{PuzzleJson, PuzzleView};

/// A puzzle, and a person's marks in it.
#[derive(Deserialize, Tsify)]
pub struct Attempt {
    puzzle: PuzzleJson,
    marks: String,
}

#[derive(Serialize, Tsify)]
pub struct ProgressView {
    pieces: String,
    ships: Vec<Vec<usize>>,
    fleet: Vec<ShipKind>,
    rows: Vec<Option<Standing>>,
    cols: Vec<Option<Standing>>,
    numbers: Vec<Option<Standing>>,
    solved: bool,
}

/// How the marks stand against one clue.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Open,
    Met,
    Broken,
}

fn standing(state: &Option<ClueState>) -> Option<Standing> {
    state.map(|state| match state {
        ClueState::Open => Standing::Open,
        ClueState::Met => Standing::Met,
        ClueState::Broken => Standing::Broken,
    })
}

pub fn follow(context: &Context, attempt: &Attempt) -> Result<ProgressView> {
    let puzzle = attempt.puzzle.read()?;
    let size = puzzle.rules().size();
    let so_far = progress(&puzzle, &own_marks(&attempt.marks, size), &context.settings())?;
    Ok(ProgressView {
        pieces: glyphs(&so_far.pieces),
        ships: hulls(&so_far.ships, size),
        fleet: ship_kinds(&so_far.checklist),
        rows: so_far.rows.iter().map(standing).collect(),
        cols: so_far.cols.iter().map(standing).collect(),
        numbers: flat(&so_far.numbers, standing),
        solved: so_far.is_solved,
    })
}

#[derive(Serialize, Tsify)]
pub struct StepView {
    paragraphs: Vec<ParagraphView>,
    ship: Vec<usize>,
    water: Vec<usize>,
    focus: Vec<usize>,
    pencil: Vec<PencilView>,
    clash: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct ParagraphView {
    depth: usize,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct PencilView {
    cell: usize,
    ship: bool,
    /// 0 for what is supposed.
    step: usize,
}

impl StepView {
    fn of(step: &ExplainedStep, size: Size) -> Self {
        let paragraphs = step.paragraphs.iter().map(|paragraph| ParagraphView {
            depth: paragraph.depth,
            text: paragraph.text.clone(),
        });
        let pencil = step.pencil.iter().map(|mark| PencilView {
            cell: index_of(mark.cell, size),
            ship: mark.is_ship,
            step: mark.step,
        });
        Self {
            paragraphs: paragraphs.collect(),
            ship: indices(&step.ship, size),
            water: indices(&step.water, size),
            focus: indices(&step.focus, size),
            pencil: pencil.collect(),
            clash: indices(&step.clash, size),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct HintView {
    /// The wrong marks, where to look next, or that all is done.
    text: String,
    wrong: Vec<usize>,
    focus: Vec<usize>,
    /// What is to be found there.
    step: Option<StepView>,
}

pub fn advise(context: &Context, attempt: &Attempt) -> Result<HintView> {
    let puzzle = attempt.puzzle.read()?;
    let size = puzzle.rules().size();
    let report = hint(&puzzle, &own_marks(&attempt.marks, size), &context.settings())?;
    let step = match report.hint() {
        Hint::Next(step) => Some(StepView::of(step, size)),
        _ => None,
    };
    let nudge = report.into_nudge();
    let mut view =
        HintView { text: nudge.sentence().to_owned(), wrong: Vec::new(), focus: Vec::new(), step };
    match nudge.hint() {
        Hint::Nudge(nudge) => view.focus = indices(&nudge.focus, size),
        Hint::Wrong(cells) => view.wrong = indices(cells, size),
        _ => {}
    }
    Ok(view)
}

#[derive(Serialize, Tsify)]
pub struct DiagnosisView {
    status: Status,
    /// Two of its solutions, if it has several.
    solutions: Vec<Vec<Vec<usize>>>,
    finding: Option<Finding>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Unique,
    Multiple,
    None,
    Unknown,
}

/// The puzzle with the givens that mend it, or with only the clues that conflict.
#[derive(Serialize, Tsify)]
pub struct Finding {
    sentence: String,
    minimal: bool,
    puzzle: PuzzleView,
}

fn finding(diagnosis: Option<&Diagnosis>, settings: &Settings) -> Result<Option<Finding>> {
    let Some(Diagnosis { puzzle, minimal, sentence, .. }) = diagnosis else { return Ok(None) };
    let puzzle = PuzzleView::of(puzzle, settings)?;
    Ok(Some(Finding { sentence: sentence.clone(), minimal: *minimal, puzzle }))
}

pub fn diagnose(context: &Context, puzzle: &PuzzleJson) -> Result<DiagnosisView> {
    let settings = context.settings();
    let report = solve(&puzzle.read()?, &SolveOptions::default(), &settings)?;
    let ships = |fleet: &Fleet| hulls(fleet.ships(), fleet.size());
    let (status, solutions, diagnosis) = match report.outcome() {
        Outcome::Unique { .. } => (Status::Unique, Vec::new(), None),
        Outcome::Multiple { first, second, fix, .. } => {
            (Status::Multiple, vec![ships(first), ships(second)], fix.as_ref())
        }
        Outcome::NoSolution { conflict, .. } => (Status::None, Vec::new(), conflict.as_ref()),
        _ => (Status::Unknown, Vec::new(), None),
    };
    Ok(DiagnosisView { status, solutions, finding: finding(diagnosis, &settings)? })
}

#[derive(Serialize, Tsify)]
pub struct WalkView {
    /// There are none if time ran out, or the puzzle has not exactly one solution.
    steps: Option<Vec<StepView>>,
}

pub fn explain(context: &Context, puzzle: &PuzzleJson) -> Result<WalkView> {
    let puzzle = puzzle.read()?;
    let mut options = SolveOptions::default();
    options.explain = true;
    options.diagnose = false;
    let report = solve(&puzzle, &options, &context.settings())?;
    let Outcome::Unique { explanation: Explanation::Found(walk), .. } = report.outcome() else {
        return Ok(WalkView { steps: None });
    };
    let size = puzzle.rules().size();
    Ok(WalkView { steps: Some(walk.steps().iter().map(|step| StepView::of(step, size)).collect()) })
}
