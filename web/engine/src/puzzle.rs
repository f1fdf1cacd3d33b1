//! The ways in which a puzzle comes to the Solve screen.

use std::cell::RefCell;

use seabattle::generate::{Difficulty, Series, SeriesOptions};
use seabattle::progress::{instructions, labels};
use seabattle::{Level, Puzzle, Result, Settings, Variant, read};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tsify::Tsify;

use crate::board::{Clues, Frame};
use crate::context::{Context, Upload, lengths, parsed};
use crate::failure::Failure;
use crate::rules::RulesChoice;

/// No more of a file's puzzles are offered, as nobody would choose from a longer list.
const MOST_OFFERED: usize = 1000;

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LevelName {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    Mixed,
}

impl From<LevelName> for Difficulty {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Only(Level::Easy),
            // The page starts on medium, which must also work on a board that has none.
            LevelName::Medium => Self::Usual,
            LevelName::Hard => Self::Only(Level::Hard),
            LevelName::Expert => Self::Only(Level::Expert),
            LevelName::Master => Self::Only(Level::Master),
            LevelName::Mixed => Self::Mixed,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum VariantName {
    Classic,
    Digital,
    Minesweeper,
    Retrograde,
}

impl From<VariantName> for Variant {
    fn from(name: VariantName) -> Self {
        match name {
            VariantName::Classic => Self::Classic,
            VariantName::Digital => Self::Digital,
            VariantName::Minesweeper => Self::Minesweeper,
            VariantName::Retrograde => Self::Retrograde,
        }
    }
}

/// A puzzle in the JSON that every release reads.
#[derive(Serialize, Deserialize, Tsify)]
pub struct PuzzleJson(String);

impl PuzzleJson {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(puzzle.to_json())
    }

    pub fn read(&self) -> Result<Puzzle> {
        self.0.parse()
    }
}

#[derive(Serialize, Tsify)]
pub struct PuzzleView {
    json: PuzzleJson,
    code: String,
    variant: String,
    level: Option<String>,
    /// The lengths of its ships, as they are typed.
    lengths: String,
    /// Whether its clues can be entered again by tapping.
    editable: bool,
    frame: Frame,
    clues: Clues,
    instructions: Vec<String>,
}

impl PuzzleView {
    pub fn of(puzzle: &Puzzle, settings: &Settings) -> Result<Self> {
        let lengths: Vec<String> = puzzle.rules().lengths().iter().map(usize::to_string).collect();
        // Retrograde asks for just what the page's editor does: straight ships.
        let is_straight = Variant::Retrograde.suits(puzzle.rules());
        Ok(Self {
            json: PuzzleJson::of(puzzle),
            code: puzzle.code(),
            variant: puzzle.variant().to_string(),
            level: puzzle.level().map(|level| level.to_string()),
            lengths: lengths.join(","),
            editable: puzzle.variant() == Variant::Classic && is_straight,
            frame: Frame::new(puzzle.rules().size(), &labels(puzzle, settings)?),
            clues: Clues::of(puzzle),
            instructions: instructions(puzzle, settings),
        })
    }
}

pub fn show(context: &Context, puzzle: &PuzzleJson) -> Result<PuzzleView> {
    PuzzleView::of(&puzzle.read()?, &context.settings())
}

#[derive(Deserialize, Tsify)]
pub struct PuzzleOrder {
    rules: RulesChoice,
    level: LevelName,
    variant: VariantName,
    seed: u32,
}

pub fn make(context: &Context, order: &PuzzleOrder) -> Result<PuzzleView> {
    let mut options = SeriesOptions::default();
    options.difficulty = order.level.into();
    options.variant = order.variant.into();
    options.seed = order.seed.into();
    let made = Series::new(&options, &order.rules.settings(context)?)?.item(0)?;
    PuzzleView::of(made.puzzle(), &context.settings())
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleFile {
    file: Upload,
    /// The lengths of the ships, for a file that does not say.
    fleet: String,
    glyphs: String,
    ship_marks: String,
    water_marks: String,
}

#[derive(Serialize, Tsify)]
pub struct OpenedPuzzles {
    puzzles: Vec<OpenedPuzzle>,
    /// Whether the file has more than are offered.
    cut: bool,
    notes: Vec<String>,
}

/// It has either a puzzle or a failure.
#[derive(Serialize, Tsify)]
pub struct OpenedPuzzle {
    title: String,
    puzzle: Option<PuzzleJson>,
    failure: Option<Failure>,
    notes: Vec<String>,
}

pub fn open(context: &Context, source: &PuzzleFile) -> Result<OpenedPuzzles> {
    let mut settings = context.settings();
    settings.lengths = lengths(&source.fleet)?;
    settings.glyphs = parsed(&source.glyphs)?;
    settings.ship_marks.clone_from(&source.ship_marks);
    settings.water_marks.clone_from(&source.water_marks);

    let guesses = RefCell::new(Vec::new());
    let input = source.file.input(context).on_guess(|note| guesses.borrow_mut().push(note));
    let mut boards = read::puzzles(input);
    let mut puzzles = Vec::new();
    for board in boards.by_ref().take(MOST_OFFERED) {
        let read = board.puzzle(&settings);
        let puzzle = read.as_ref().ok();
        puzzles.push(OpenedPuzzle {
            title: puzzle.and_then(Puzzle::id).map_or_else(|| board.title(), str::to_owned),
            puzzle: puzzle.map(PuzzleJson::of),
            failure: read.as_ref().err().map(|error| Failure::of(error, context)),
            notes: context.notes(puzzle.map_or(&[], Puzzle::notes)),
        });
    }
    let cut = boards.next().is_some();
    Ok(OpenedPuzzles { puzzles, cut, notes: context.notes(&guesses.borrow()) })
}

/// A classic puzzle that was tapped in.
#[derive(Deserialize, Tsify)]
pub struct EnteredPuzzle {
    rows: Vec<Option<usize>>,
    cols: Vec<Option<usize>>,
    givens: String,
    /// Empty for the usual fleet of its size.
    fleet: String,
}

pub fn enter(context: &Context, entered: &EnteredPuzzle) -> Result<PuzzleView> {
    let mut settings = context.settings();
    settings.lengths = lengths(&entered.fleet)?;
    let glyphs: Vec<char> = entered.givens.chars().collect();
    let grid: Vec<String> =
        glyphs.chunks(entered.cols.len().max(1)).map(String::from_iter).collect();
    let text = json!({ "rows": entered.rows, "cols": entered.cols, "grid": grid }).to_string();
    let puzzle = read::only_puzzle(text.as_str().into())?.puzzle(&settings)?;
    PuzzleView::of(&puzzle, &settings)
}
