//! The choice of puzzles and of their booklet, and the puzzles that were made for it.

use seabattle::booklet::{Arrangement, BookOptions, BookletOptions};
use seabattle::generate::{ClassOptions, ClassSet, Series, SeriesOptions};
use seabattle::preflight::Preflight;
use seabattle::read::Roster;
use seabattle::{LabelChoice, Note, ProperPuzzle, Result, Rules, Settings};
use serde::Deserialize;
use tsify::Tsify;

use crate::context::{filled, parsed};
use crate::puzzle::{LevelName, VariantName};
use crate::ticker::Ticker;

#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recipe {
    /// For a class, how many each pupil gets.
    count: usize,
    level: LevelName,
    variant: VariantName,
    largest_digit: Option<u8>,
    hidden_tallies: usize,
    extra_givens: usize,
    same_for_all: bool,
    seed: u32,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BookletChoice {
    per_page: Option<usize>,
    pub answers: Answers,
    lesson: bool,
    /// Whether a named pupil's page shows its level.
    shows_level: bool,
    book: Option<BookChoice>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Answers {
    Follow,
    Apart,
    None,
}

#[derive(Deserialize, Tsify)]
pub struct BookChoice {
    author: String,
    imprint: String,
}

impl Recipe {
    /// Refuses pages that cannot be made, before their puzzles are.
    pub fn check(
        &self,
        preflight: &Preflight,
        booklet: &BookletOptions,
        roster: Option<&Roster>,
    ) -> Result<()> {
        let count = roster.map_or(Ok(self.count), |roster| self.class_options().count(roster))?;
        preflight.series(&self.series_options(), count, booklet, roster)
    }

    fn series_options(&self) -> SeriesOptions {
        let mut options = SeriesOptions::default();
        options.difficulty = self.level.into();
        options.variant = self.variant.into();
        options.largest_digit = self.largest_digit;
        options.hidden_tallies = self.hidden_tallies;
        options.extra_givens = self.extra_givens;
        options.seed = self.seed.into();
        options
    }

    fn class_options(&self) -> ClassOptions {
        let mut options = ClassOptions::default();
        options.per_pupil = self.count;
        options.same = self.same_for_all;
        options
    }
}

impl BookletChoice {
    pub fn options(&self, recipe: &Recipe) -> Result<BookletOptions> {
        let mut options = BookletOptions::default();
        options.arrangement = self.per_page.map_or(Arrangement::Automatic, Arrangement::PerPage);
        options.lesson = self.lesson;
        options.answers_follow = self.answers == Answers::Follow;
        options.levels = self.shows_level.then_some(true);
        options.seed = Some(recipe.seed.into());
        if let Some(choice) = &self.book {
            let mut book = BookOptions::default();
            book.author = parsed(&choice.author)?;
            let lines = choice.imprint.lines().filter_map(filled);
            book.imprint = lines.map(str::parse).collect::<Result<_>>()?;
            options.book = Some(book);
        }
        Ok(options)
    }
}

/// Puzzles, with all that they depend on.
pub struct Made {
    pub puzzles: Vec<ProperPuzzle>,
    pub notes: Vec<Note>,
    recipe: Recipe,
    roster: Option<Roster>,
    board: Board,
}

/// What puzzles take from the settings.
#[derive(PartialEq)]
struct Board {
    rules: Option<Rules>,
    size: Option<seabattle::Size>,
    lengths: Option<Vec<usize>>,
    labels: LabelChoice,
    /// It gives the usual labels.
    language: &'static str,
}

impl Board {
    fn of(settings: &Settings) -> Self {
        let Settings { rules, size, lengths, labels, language, .. } = settings.clone();
        Self { rules, size, lengths, labels, language: language.code() }
    }
}

impl Made {
    pub fn new(
        recipe: &Recipe,
        roster: Option<Roster>,
        settings: &Settings,
        ticker: &Ticker,
    ) -> Result<Self> {
        let options = recipe.series_options();
        let (puzzles, notes) = match &roster {
            Some(roster) => {
                let set = ClassSet::new(roster, &recipe.class_options(), &options, settings)?;
                (set.puzzles(ticker)?, set.notes())
            }
            None => (Series::new(&options, settings)?.distinct(recipe.count, ticker)?, Vec::new()),
        };
        Ok(Self { puzzles, notes, recipe: recipe.clone(), roster, board: Board::of(settings) })
    }

    pub fn is_of(&self, recipe: &Recipe, roster: Option<&Roster>, settings: &Settings) -> bool {
        self.recipe == *recipe
            && self.roster.as_ref() == roster
            && self.board == Board::of(settings)
    }
}
