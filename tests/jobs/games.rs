//! Fleets, counts, rule sets, advice, the referee and simulations.

use seabattle::advise::{HeatMaps, ShotInput, advise};
use seabattle::count::{CellChances, CountOptions, FleetCount, count};
use seabattle::fleets::{FleetOptions, FleetSeries};
use seabattle::pages::PageOptions;
use seabattle::referee::{Standing, ViolationKind, referee};
use seabattle::simulate::{Simulation, SimulationOptions, SimulationReport};
use seabattle::{Cell, Conclusion, OneThread, Placing, Report, Settings, Strategy, rule_sets};

use crate::common::Desk;
use crate::{assert_program_prints, under};

#[test]
fn a_fleet_of_a_series_is_the_programs() {
    let mut options = FleetOptions::default();
    options.placing = Placing::Compact;
    options.seed = 5;
    let series = FleetSeries::new(&options, &Settings::default()).unwrap();
    assert_program_prints(&series.item(0).unwrap(), "fleet --style compact --seed 5", "");

    let set = series.distinct(3, &OneThread).unwrap();
    assert_eq!(set.fleets().nth(2).unwrap().fleet(), series.item(2).unwrap().fleet());
    assert_eq!(set.lay_out(&PageOptions::default()).unwrap().pdf().unwrap().pages, 1);
    assert!(series.distinct(0, &OneThread).unwrap().lay_out(&PageOptions::default()).is_none());
}

#[test]
fn the_chances_of_a_count_add_up_to_the_fleet() {
    let mut options = CountOptions::default();
    options.chances = true;
    let report = count(&options, &under("mini")).unwrap();
    assert_eq!(report.count(), FleetCount::Exact(8_712));
    let CellChances::Exact(chances) = report.chances() else { panic!("{report:?}") };
    assert!((chances.rows().flatten().sum::<f64>() - 7.0).abs() < 1e-9);
    assert!(report.lay_out(&PageOptions::default()).is_some());
    assert_program_prints(&report, "count --rules mini --chances", "");
}

#[test]
fn rule_sets_are_listed_and_described_as_by_the_program() {
    let lines: Vec<String> = rule_sets::built_in().map(|set| set.text()).collect();
    assert_eq!(Desk::new().run("rules").out.trim_end(), lines.join("\n"));
    assert_program_prints(&rule_sets::describe(&under("bent")).unwrap(), "rules bent", "");
}

#[test]
fn advice_on_a_chart_is_the_programs() {
    const CHART: &str = "x....\n~....\n.....\n.....\n.....\n";
    let settings = under("mini");
    let input = ShotInput::open(CHART.into()).unwrap();
    assert!(!input.is_record());
    let chart = input.charts(None, &settings).unwrap().next().unwrap().unwrap();
    let advice = advise(&chart, Strategy::Best, &settings).unwrap();
    assert_eq!(advice.best(), Some(Cell::new(0, 1)));
    assert_eq!((advice.chances()[Cell::new(0, 1)], advice.margin()), (1.0, None));
    assert_program_prints(&advice, "advise - --rules mini", CHART);

    let mut maps = HeatMaps::default();
    maps.add(advice).unwrap();
    assert_eq!(maps.lay_out(&PageOptions::default()).unwrap().pdf().unwrap().pages, 1);
}

#[test]
fn a_ruling_is_the_programs() {
    const RECORD: &str = "rules: mini\nfleet Blue: A1-A3 C1-D1 E3 C5\nRed: A1 miss\n";
    let report = referee(RECORD.into(), &Settings::default()).unwrap();
    let kinds: Vec<_> = report.violations().iter().map(|broken| broken.kind).collect();
    assert_eq!(kinds, [ViolationKind::Answer]);
    assert!(
        matches!(report.standing(), Standing::Running { next: Some(next), .. } if next == "Blue")
    );
    assert_eq!(report.conclusion(), Conclusion::No);
    assert_program_prints(&report, "referee -", RECORD);
}

#[test]
fn a_simulation_is_the_programs() {
    let settings = under("mini");
    let mut options = SimulationOptions::default();
    options.strategy = Strategy::Diagonal;
    options.seed = 9;
    let simulation = Simulation::new(&options, &settings).unwrap();
    let mut report = SimulationReport::new(&settings);
    assert_eq!((report.mean(), report.stderr()), (None, None));
    for number in 0..10 {
        report.add(&simulation.game(number).unwrap());
    }
    assert_eq!(report.games(), 10);
    assert_program_prints(&report, "simulate --rules mini --shooter diagonal --seed 9 -n 10", "");
}
