//! A fleet that is tapped in: its verdict, or a random one in its place.

use seabattle::fleets::{FleetOptions, FleetSeries};
use seabattle::mark::{MarkOptions, Marker};
use seabattle::progress::checklist;
use seabattle::{Grid, LegalFleet, Mark, Result, Settings, read};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tsify::Tsify;

use crate::board::{ShipKind, glyphs, own_marks, ship_kinds};
use crate::context::Context;
use crate::marking::GridView;
use crate::rules::RulesChoice;

#[derive(Deserialize, Tsify)]
pub struct DrawnFleet {
    pub rules: RulesChoice,
    marks: String,
}

impl DrawnFleet {
    /// The drawing as a fleet file.
    fn json(&self, settings: &Settings) -> Result<String> {
        let marks = own_marks(&self.marks, settings.chosen_rules()?.size());
        let glyph = |&mark| if mark == Mark::Unknown { Mark::Water } else { mark }.glyph();
        let grid: Vec<String> = marks.rows().map(|row| row.iter().map(glyph).collect()).collect();
        Ok(json!({ "grid": grid }).to_string())
    }

    pub fn legal(&self, settings: &Settings) -> Result<LegalFleet> {
        read::legal_fleet(self.json(settings)?.as_str().into(), settings)
    }
}

#[derive(Serialize, Tsify)]
pub struct FleetVerdict {
    grid: Option<GridView>,
    fleet: Vec<ShipKind>,
}

pub fn judge(context: &Context, drawn: &DrawnFleet) -> Result<FleetVerdict> {
    let settings = drawn.rules.settings(context)?;
    let json = drawn.json(&settings)?;
    let marker = Marker::new(&MarkOptions::default(), &settings)?;
    let marking = marker.mark_all(json.as_str().into()).next().transpose()?;
    let verdict = marking.as_ref().and_then(|marking| marking.verdict());
    let ships = verdict.map_or(&[][..], |verdict| verdict.fleet().ships());
    Ok(FleetVerdict {
        fleet: ship_kinds(&checklist(&settings.chosen_rules()?, ships, &settings)),
        grid: marking.map(|marking| GridView::of(&marking, context)),
    })
}

#[derive(Deserialize, Tsify)]
pub struct FleetOrder {
    rules: RulesChoice,
    seed: u32,
}

/// Its marks.
#[derive(Serialize, Tsify)]
pub struct RandomFleet(String);

pub fn random(context: &Context, order: &FleetOrder) -> Result<RandomFleet> {
    let mut options = FleetOptions::default();
    options.seed = order.seed.into();
    let legal = FleetSeries::new(&options, &order.rules.settings(context)?)?.item(0)?;
    let fleet = legal.fleet();
    let mut marks = Grid::from_fn(fleet.size(), |_| Mark::Unknown);
    for &cell in fleet.ships().iter().flat_map(|ship| ship.cells()) {
        marks[cell] = Mark::Ship;
    }
    for &cell in fleet.mines() {
        marks[cell] = Mark::Mine;
    }
    Ok(RandomFleet(glyphs(&marks)))
}
