//! The engine of the browser page. Each method of [`Engine`] is one job that the page's workers run.
//!
//! It uses only the library's public API. Its requests and its views are plain data, from which the
//! page's TypeScript types are generated. A cell is its index in reading order, and a grid of marks
//! is one string with a glyph for each cell.
//!
//! A worker may be ended at any moment, so an engine holds nothing that it cannot make again.

mod board;
mod context;
mod failure;
mod fleet;
mod game;
mod marking;
mod pile;
mod printing;
mod puzzle;
mod roster;
mod rules;
mod solving;
mod ticker;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use context::Context;
use failure::Failure;

/// What a job returns. A [`Failure`] is thrown as plain data, and anything else as an `Error`.
type Reply<View> = Result<Ts<View>, JsValue>;

#[wasm_bindgen]
pub struct Engine {
    ticker: ticker::Ticker,
    printer: printing::Printer,
    pile: pile::Pile,
    table: game::Table,
}

#[wasm_bindgen]
impl Engine {
    /// `on_item` is called each time that a long job has made one more item.
    #[wasm_bindgen(constructor)]
    pub fn new(on_item: js_sys::Function) -> Self {
        Self {
            ticker: ticker::Ticker::new(on_item),
            printer: printing::Printer::default(),
            pile: pile::Pile::default(),
            table: game::Table::default(),
        }
    }

    #[wasm_bindgen(js_name = ruleSets)]
    pub fn rule_sets(&self) -> Reply<rules::RuleSets> {
        Ok(rules::built_in().into_ts().map_err(JsError::from)?)
    }

    pub fn describe(
        &self,
        context: Ts<Context>,
        request: Ts<rules::RulesChoice>,
    ) -> Reply<rules::RulesView> {
        run(context, request, rules::describe)
    }

    #[wasm_bindgen(js_name = countFleets)]
    pub fn count_fleets(
        &self,
        context: Ts<Context>,
        request: Ts<rules::RulesChoice>,
    ) -> Reply<rules::CountView> {
        run(context, request, rules::count_fleets)
    }

    #[wasm_bindgen(js_name = readRoster)]
    pub fn read_roster(
        &self,
        context: Ts<Context>,
        request: Ts<roster::RosterSource>,
    ) -> Reply<roster::RosterView> {
        run(context, request, roster::view)
    }

    pub fn preview(
        &mut self,
        context: Ts<Context>,
        request: Ts<printing::PreviewOrder>,
    ) -> Reply<printing::Preview> {
        run(context, request, |context, order| self.printer.preview(context, order, &self.ticker))
    }

    pub fn print(
        &mut self,
        context: Ts<Context>,
        request: Ts<printing::PrintOrder>,
    ) -> Reply<printing::Printed> {
        run(context, request, |context, order| self.printer.print(context, order, &self.ticker))
    }

    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(
        &mut self,
        context: Ts<Context>,
        request: Ts<pile::HandedIn>,
    ) -> Reply<pile::Parts> {
        run(context, request, |context, file| self.pile.hand_in(context, file))
    }

    #[wasm_bindgen(js_name = markPart)]
    pub fn mark_part(
        &mut self,
        context: Ts<Context>,
        request: Ts<pile::PartOrder>,
    ) -> Reply<pile::MarkedPart> {
        run(context, request, |context, order| self.pile.mark(context, order))
    }

    pub fn report(
        &mut self,
        context: Ts<Context>,
        request: Ts<pile::ReportOrder>,
    ) -> Reply<pile::ReportFile> {
        run(context, request, |context, order| self.pile.report(context, order))
    }

    #[wasm_bindgen(js_name = judgeFleet)]
    pub fn judge_fleet(
        &self,
        context: Ts<Context>,
        request: Ts<fleet::DrawnFleet>,
    ) -> Reply<fleet::FleetVerdict> {
        run(context, request, fleet::judge)
    }

    #[wasm_bindgen(js_name = randomFleet)]
    pub fn random_fleet(
        &self,
        context: Ts<Context>,
        request: Ts<fleet::FleetOrder>,
    ) -> Reply<fleet::RandomFleet> {
        run(context, request, fleet::random)
    }

    #[wasm_bindgen(js_name = makePuzzle)]
    pub fn make_puzzle(
        &self,
        context: Ts<Context>,
        request: Ts<puzzle::PuzzleOrder>,
    ) -> Reply<puzzle::PuzzleView> {
        run(context, request, puzzle::make)
    }

    #[wasm_bindgen(js_name = openPuzzles)]
    pub fn open_puzzles(
        &self,
        context: Ts<Context>,
        request: Ts<puzzle::PuzzleFile>,
    ) -> Reply<puzzle::OpenedPuzzles> {
        run(context, request, puzzle::open)
    }

    #[wasm_bindgen(js_name = enterPuzzle)]
    pub fn enter_puzzle(
        &self,
        context: Ts<Context>,
        request: Ts<puzzle::EnteredPuzzle>,
    ) -> Reply<puzzle::PuzzleView> {
        run(context, request, puzzle::enter)
    }

    #[wasm_bindgen(js_name = showPuzzle)]
    pub fn show_puzzle(
        &self,
        context: Ts<Context>,
        request: Ts<puzzle::PuzzleJson>,
    ) -> Reply<puzzle::PuzzleView> {
        run(context, request, puzzle::show)
    }

    pub fn progress(
        &self,
        context: Ts<Context>,
        request: Ts<solving::Attempt>,
    ) -> Reply<solving::ProgressView> {
        run(context, request, solving::follow)
    }

    pub fn hint(
        &self,
        context: Ts<Context>,
        request: Ts<solving::Attempt>,
    ) -> Reply<solving::HintView> {
        run(context, request, solving::advise)
    }

    pub fn diagnose(
        &self,
        context: Ts<Context>,
        request: Ts<puzzle::PuzzleJson>,
    ) -> Reply<solving::DiagnosisView> {
        run(context, request, solving::diagnose)
    }

    pub fn explain(
        &self,
        context: Ts<Context>,
        request: Ts<puzzle::PuzzleJson>,
    ) -> Reply<solving::WalkView> {
        run(context, request, solving::explain)
    }

    #[wasm_bindgen(js_name = startGame)]
    pub fn start_game(
        &mut self,
        context: Ts<Context>,
        request: Ts<game::GameOrder>,
    ) -> Reply<game::GameView> {
        run(context, request, |context, order| self.table.start(context, order))
    }

    pub fn play(&mut self, context: Ts<Context>, request: Ts<game::Turn>) -> Reply<game::GameView> {
        run(context, request, |context, turn| self.table.play(context, turn))
    }

    #[wasm_bindgen(js_name = adviseShot)]
    pub fn advise_shot(
        &self,
        context: Ts<Context>,
        request: Ts<game::SavedGame>,
    ) -> Reply<game::AdviceView> {
        run(context, request, game::advise_shot)
    }
}

/// Takes a request out of JavaScript, does a job with it, and hands back its view or its failure.
fn run<Request, View>(
    context: Ts<Context>,
    request: Ts<Request>,
    job: impl FnOnce(&Context, &Request) -> seabattle::Result<View>,
) -> Reply<View>
where
    Request: Tsify<JsType: Clone> + DeserializeOwned,
    View: Tsify + Serialize,
{
    let context = context.to_rust().map_err(JsError::from)?;
    let request = request.to_rust().map_err(JsError::from)?;
    match job(&context, &request) {
        Ok(view) => Ok(view.into_ts().map_err(JsError::from)?),
        Err(error) => Err(Failure::of(&error, &context).into_ts().map_err(JsError::from)?.into()),
    }
}
