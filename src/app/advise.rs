//! Says where to shoot next, from a chart of the shots so far or from a game record.
//!
//! ```
//! use seabattle::advise::{ShotInput, advise};
//! use seabattle::{Cell, Rules, Settings, Strategy};
//!
//! let mut settings = Settings::default();
//! settings.rules = Some(Rules::named("mini")?);
//!
//! // A hit in the corner, with a miss below it.
//! let input = ShotInput::open("x....\n~....\n.....\n.....\n.....".into())?;
//! for chart in input.charts(None, &settings)? {
//!     assert_eq!(advise(&chart?, Strategy::Best, &settings)?.best(), Some(Cell::new(0, 1)));
//! }
//! # Ok::<(), seabattle::Error>(())
//! ```

use std::fmt;

use itertools::Either;
use serde::{Serialize, Serializer};

use super::pages::{Document, PageOptions, check_length};
use super::read::{Input, InputName};
use super::settings::LabelledRules;
use super::{Report, Settings};
use crate::board::{Cell, Grid, Labels};
use crate::error::{Error, Note, Result, excerpt, message, refuse};
use crate::formats::{ReadChart, Reader, Recorded, decode};
use crate::game::{self, Chart, GameState, Record, Seen, Strategy};
use crate::words::{Language, fold, say};
use crate::{print, screen};

/// How much of an input is looked at to tell a record from a chart. A record names a fleet or has a
/// move long before that.
const HEAD_BYTES: u64 = 1 << 15;

/// An input that holds shot charts, or one game record.
#[derive(Debug)]
pub struct ShotInput<'a> {
    input: Input<'a>,
    is_record: bool,
}

impl<'a> ShotInput<'a> {
    /// Looks at the start of an input, to see which of the two it is.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn open(mut input: Input<'a>) -> Result<Self> {
        let head = input.peek(HEAD_BYTES)?;
        let text =
            decode(&head[..]).unwrap_or_else(|_| String::from_utf8_lossy(&head).into_owned());
        Ok(Self { input, is_record: Reader::is_record(&text) })
    }

    /// Whether it is a game record.
    pub fn is_record(&self) -> bool {
        self.is_record
    }

    /// Its charts, as they are read. A record has one: that of the player named `target`, or else
    /// of whoever is shot at next. The fleets in a record are not looked at.
    ///
    /// # Errors
    /// If the settings' rules are not valid, or a target is named though this is no record.
    pub fn charts(
        self,
        target: Option<&str>,
        settings: &Settings,
    ) -> Result<impl Iterator<Item = Result<ShotChart>> + use<'a>> {
        let reader = settings.reader();
        let name = self.input.name.clone();
        if self.is_record {
            let chart = self.input.read_with(|bytes| chart_in(reader.record(bytes)?, target, name));
            return Ok(Either::Left(std::iter::once(chart)));
        }
        if target.is_some() {
            return Err(name.blame(Error::input(message!("error-target-in-chart"))));
        }
        let boards = self.input.boards(reader.drawings()?);
        Ok(Either::Right(boards.map(move |board| {
            let ReadChart { chart, rules, labels, notes } = board.read_with(|item| {
                if board.is_read_by_colour() {
                    refuse!("error-chart-by-colour");
                }
                reader.chart(item)
            })?;
            let board = LabelledRules { rules, labels };
            Ok(ShotChart { chart, board, input: name.clone(), notes: name.sign(notes) })
        })))
    }
}

/// What the shots so far show of one player's fleet.
#[derive(Clone)]
pub struct ShotChart {
    pub(super) chart: Chart,
    pub(super) board: LabelledRules,
    pub(super) input: InputName,
    pub(super) notes: Vec<Note>,
}

impl ShotChart {
    /// What was set aside when it was read, although it could have been a shot.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl fmt::Debug for ShotChart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShotChart").field("seen", &self.chart.seen).finish_non_exhaustive()
    }
}

/// What the answers in a record show of the target's fleet.
fn chart_in(recorded: Recorded, target: Option<&str>, input: InputName) -> Result<ShotChart> {
    let Recorded { record, notes } = recorded;
    let mut state = GameState::before(&record);
    let mut last_target = 0;
    for played in &record.moves {
        last_target = state.play(played).target;
    }
    let target = match target {
        Some(name) => player_named(&record, name)?,
        None => state.turns.due().map_or(last_target, |due| due.target),
    };
    let board = LabelledRules { rules: record.rules, labels: record.labels };
    Ok(ShotChart {
        chart: state.charts.swap_remove(target),
        board,
        notes: input.sign(notes),
        input,
    })
}

fn player_named(record: &Record, name: &str) -> Result<usize> {
    match record.players.iter().position(|player| fold(&player.name) == fold(name)) {
        Some(player) => Ok(player),
        None => refuse!("error-no-such-player", name = excerpt(name)),
    }
}

/// Where to shoot, and each cell's chance of holding a ship.
#[derive(Clone, Debug)]
pub struct AdviceReport {
    best: Option<Cell>,
    chances: Grid<f64>,
    margin: Option<f64>,
    seen: Grid<Seen>,
    labels: Labels,
    language: &'static Language,
}

/// The shot that `strategy` would choose, and the chances over all the fleets that fit the chart.
///
/// # Errors
/// If no legal fleet fits the chart, or time runs out.
pub fn advise(chart: &ShotChart, strategy: Strategy, settings: &Settings) -> Result<AdviceReport> {
    let ShotChart { chart, board, input, .. } = chart;
    let advice = match game::advise(&board.rules, chart, strategy, settings.deadline()) {
        Ok(Some(advice)) => advice,
        Ok(None) => return Err(input.blame(Error::impossible(message!("advice-impossible")))),
        Err(error) => return Err(input.blame(error)),
    };
    Ok(AdviceReport {
        best: advice.best,
        chances: advice.chances.cells,
        margin: advice.chances.margin,
        seen: chart.seen.clone(),
        labels: board.labels.clone(),
        language: settings.language,
    })
}

impl AdviceReport {
    /// The cell to shoot at; `None` once every ship is sunk.
    pub fn best(&self) -> Option<Cell> {
        self.best
    }

    /// Each cell's chance of holding a ship, from 0 to 1.
    pub fn chances(&self) -> &Grid<f64> {
        &self.chances
    }

    /// A bound on the error of each chance if they were sampled; `None` if they are exact.
    pub fn margin(&self) -> Option<f64> {
        self.margin
    }

    /// Where to shoot, and what the chances are, in words to go under a heat map.
    pub fn caption(&self) -> String {
        format!("{} {}", self.where_to_shoot(), self.what_the_numbers_are())
    }

    fn where_to_shoot(&self) -> String {
        match self.best {
            Some(cell) => say!(self.language, "advice-best", cell = self.labels.cell(cell)),
            None => say!(self.language, "advice-done"),
        }
    }

    fn what_the_numbers_are(&self) -> String {
        match self.margin {
            Some(margin) => {
                let points = (100.0 * margin).ceil() as usize;
                say!(self.language, "chances-sampled", points = points)
            }
            None => say!(self.language, "chances-exact"),
        }
    }
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    best: Option<Cell>,
    chance: Vec<&'a [f64]>,
    exact: bool,
    margin: Option<f64>,
}

impl Serialize for AdviceReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let json = AdviceJson {
            best: self.best,
            chance: self.chances.rows().collect(),
            exact: self.margin.is_none(),
            margin: self.margin,
        };
        json.serialize(serializer)
    }
}

impl Report for AdviceReport {
    fn coloured_text(&self) -> String {
        let Self { chances, seen, best, labels, language, .. } = self;
        let map = screen::heat_map(chances, Some(seen), *best, labels, 0, language);
        format!("{}\n{map}{}", self.where_to_shoot(), self.what_the_numbers_are())
    }
}

/// Advice that is collected for a document, with a heat map to a page.
#[derive(Clone, Debug, Default)]
pub struct HeatMaps(Vec<AdviceReport>);

impl HeatMaps {
    /// Adds a page.
    ///
    /// # Errors
    /// If there would be more than 5,000.
    pub fn add(&mut self, advice: AdviceReport) -> Result<()> {
        check_length(self.0.len() + 1, 1)?;
        self.0.push(advice);
        Ok(())
    }

    /// The pages, if there are any.
    pub fn lay_out(&self, pages: &PageOptions) -> Option<Document<'_>> {
        let language = self.0.first()?.language;
        Some(Document::new(pages, language, |style, sink| {
            for advice in &self.0 {
                let AdviceReport { chances, seen, best, labels, .. } = advice;
                let caption = advice.caption();
                sink.take(print::heat_map(style, chances, Some(seen), *best, labels, &caption)?)?;
            }
            Ok(Vec::new())
        }))
    }
}
