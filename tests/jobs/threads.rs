//! The caller picks the threads, and no result depends on them.

use seabattle::booklet::{Arrangement, Booklet, BookletOptions};
use seabattle::fleets::{FleetOptions, FleetSeries};
use seabattle::generate::{Series, SeriesOptions};
use seabattle::pages::PageOptions;
use seabattle::{OneThread, Report, Workers};

use crate::under;

/// Works on four items at a time, each on a thread of its own.
struct FourThreads;

impl Workers for FourThreads {
    fn map<I: Send, T: Send>(
        &self,
        mut items: impl Iterator<Item = I>,
        work: impl Fn(I) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        let next_four = move || {
            let work = &work;
            let results: Vec<T> = std::thread::scope(|scope| {
                let start = |item| scope.spawn(move || work(item));
                let threads: Vec<_> = items.by_ref().take(4).map(start).collect();
                threads.into_iter().map(|thread| thread.join().unwrap()).collect()
            });
            (!results.is_empty()).then_some(results)
        };
        std::iter::from_fn(next_four).flatten()
    }
}

fn json(reports: impl IntoIterator<Item = impl Report>) -> Vec<String> {
    reports.into_iter().map(|report| report.to_json()).collect()
}

/// The board is so small that items repeat, and must be replaced.
#[test]
fn distinct_items_are_the_same_on_any_threads() {
    let mut settings = under("mini");
    settings.size = Some("4".parse().unwrap());
    settings.lengths = Some(vec![2, 1]);

    let puzzles = Series::new(&SeriesOptions::default(), &settings).unwrap();
    let alone = json(puzzles.distinct(40, &OneThread).unwrap());
    assert_eq!(json(puzzles.distinct(40, &FourThreads).unwrap()), alone);

    let fleets = FleetSeries::new(&FleetOptions::default(), &settings).unwrap();
    let alone = json(fleets.distinct(40, &OneThread).unwrap().fleets());
    assert_eq!(json(fleets.distinct(40, &FourThreads).unwrap().fleets()), alone);
    assert_ne!(json((0..40).map(|number| fleets.item(number).unwrap())), alone);
}

#[test]
fn a_pdf_is_the_same_on_any_threads() {
    let settings = under("mini");
    let series = Series::new(&SeriesOptions::default(), &settings).unwrap();
    let mut options = BookletOptions::default();
    options.arrangement = Arrangement::PerPage(1);
    let booklet =
        Booklet::new(series.distinct(9, &OneThread).unwrap(), &options, &settings).unwrap();
    let document = booklet.lay_out(&PageOptions::default());
    let shared_out = document.pdf_on(&FourThreads).unwrap();
    assert_eq!(shared_out.pages, 10);
    assert!(shared_out.bytes == document.pdf().unwrap().bytes);
}

#[test]
fn a_small_board_runs_out_however_many_are_asked_for() {
    let mut settings = under("mini");
    settings.size = Some("3".parse().unwrap());
    settings.lengths = Some(vec![2]);
    let puzzles = Series::new(&SeriesOptions::default(), &settings).unwrap();
    let error = puzzles.distinct(usize::MAX, &FourThreads).unwrap_err();
    assert!(error.to_string().contains("different puzzles turned up"), "{error}");
    let fleets = FleetSeries::new(&FleetOptions::default(), &settings).unwrap();
    let error = fleets.distinct(usize::MAX, &FourThreads).unwrap_err();
    assert!(error.to_string().starts_with("only 12 different fleets"), "{error}");
}

/// Losing one of these bounds would break a caller, and fails to compile here.
const _: () = {
    use seabattle::*;
    const fn shared<T: Send + Sync>() {}
    shared::<Settings>();
    shared::<Error>();
    shared::<Note>();
    shared::<ProperPuzzle>();
    shared::<LegalFleet>();
    shared::<advise::AdviceReport>();
    shared::<advise::ShotChart>();
    shared::<booklet::Booklet>();
    shared::<count::CountReport>();
    shared::<fleets::FleetSeries>();
    shared::<generate::Series>();
    shared::<hint::HintReport>();
    shared::<mark::GridHint>();
    shared::<mark::MarkTable>();
    shared::<mark::Marker>();
    shared::<mark::Marking>();
    shared::<mark::Submission>();
    shared::<pages::Document<'static>>();
    shared::<play::Match>();
    shared::<read::RawBoard>();
    shared::<referee::RefereeReport>();
    shared::<sheets::Sheets>();
    shared::<simulate::Simulation>();
    shared::<solve::SolveReport>();
};
