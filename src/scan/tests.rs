//! Simulated photos of printed pages. None may be read wrong.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::photo::Photo;
use super::simulator::{Paper, Pen, grids_of};
use super::*;
use crate::board::{Fleet, Labels, Mark, Ship};
use crate::fleet::{Placing, Sampler, stream};
use crate::limits::Deadline;
use crate::print::{BookletLayout, Folding, Fonts, Pdf, Sheet, SheetOwner, Sink, Style};
use crate::rules::Rules;
use crate::testing::entries;

const TUNED_ON: [Pen; 5] = [Pen::Fill, Pen::Scribble, Pen::Cross, Pen::Outline, Pen::OnTheLines];

fn printed(print: impl Fn(&Style, Sink)) -> Photo {
    let (fonts, mut pdf) = (Fonts::built_in(), Pdf::new("test"));
    print(&Style::usual(&fonts), &mut |page| pdf.add(page));
    Scan::open(pdf.finish(&fonts).unwrap()).unwrap().photo(0).unwrap()
}

fn blank_sheet(rules: &Rules) -> Photo {
    let sheet = Sheet {
        rules,
        labels: &Labels::default(),
        folding: Folding::Flat,
        log: false,
        quadrants: None,
    };
    printed(|style, sink| drop(sheet.print(style, &[SheetOwner::default()], sink).unwrap()))
}

/// How many grids were read right, left undecided, and read wrong.
fn mark(
    blank: &Photo,
    seeds: std::ops::Range<u64>,
    pens: &[Pen],
    truth: impl Fn(u64) -> Vec<(Fleet, Vec<Ship>)> + Sync,
) -> [usize; 3] {
    let grids = grids_of(blank);
    let outcomes =
        seeds.into_par_iter().flat_map_iter(|seed| {
            let (mut paper, pen, truth) = (
                Paper::new(blank, &grids, stream(99, seed)),
                pens[seed as usize % pens.len()],
                truth(seed),
            );
            let (played, erased) = (paper.rng.random_ratio(1, 3), paper.rng.random_ratio(1, 4));
            for (grid, (fleet, to_draw)) in truth.iter().enumerate() {
                let water = fleet.marks().cells_where(|&mark| mark == Mark::Water);
                let shots = water.sample(&mut paper.rng, 26).copied().collect_vec();
                shots
                    .iter()
                    .take(usize::from(erased))
                    .for_each(|&cell| paper.rubbed_out(grid, &Ship::new([cell])));
                to_draw.iter().for_each(|ship| paper.ship(grid, ship, pen));
                fleet.mines().iter().for_each(|&mine| paper.circle(grid, mine, 0.31));
                shots.iter().skip(1).filter(|_| played).for_each(|&cell| paper.water(grid, cell));
            }
            let photo = paper.photograph();
            let readings = read(&photo).unwrap();
            let outcome =
                |(grid, (fleet, _)): (usize, &(Fleet, _))| {
                    let own = |reading: &&Reading| {
                        truth.len() == 1
                            || reading.tag.as_ref().is_some_and(|tag| tag.number == grid + 1)
                    };
                    match readings.iter().find(own).map(|reading| &reading.cells) {
                        Some(Ok(cells)) if cells.unsure.is_empty() => {
                            if cells.marks == fleet.marks() { 0 } else { 2 }
                        }
                        _ => 1,
                    }
                };
            truth.iter().enumerate().map(outcome).collect_vec()
        });
    let outcomes: Vec<usize> = outcomes.collect();
    [0, 1, 2].map(|outcome| outcomes.iter().filter(|&&other| other == outcome).count())
}

fn mark_sheets(name: &str, seeds: std::ops::Range<u64>, pens: &[Pen]) -> [usize; 3] {
    let rules = Rules::named(name).unwrap();
    let sampler = Sampler::new(&rules, Placing::Uniform, Deadline::NEVER).unwrap();
    mark(&blank_sheet(&rules), seeds, pens, |seed| {
        let fleet = sampler.draw(&mut stream(5, seed)).unwrap();
        vec![(fleet.clone(), fleet.ships().to_vec())]
    })
}

fn mark_puzzles(seeds: std::ops::Range<u64>, pens: &[Pen]) -> [usize; 3] {
    let entries = entries(Rules::classic(), 4);
    let blank = printed(|style, sink| {
        BookletLayout::plan(style, &entries, Some(4))
            .unwrap()
            .print(style, &entries, 1, sink)
            .unwrap()
    });
    let to_draw = |entry: &crate::print::PrintedPuzzle| {
        let ships = entry.solution.ships().iter().filter(|ship| {
            ship.cells().iter().any(|&cell| entry.puzzle.clues.givens[cell] == Mark::Unknown)
        });
        (entry.solution.clone(), ships.cloned().collect())
    };
    mark(&blank, seeds, pens, |_| entries.iter().map(to_draw).collect())
}

#[test]
fn sheets_are_read_right_or_left_undecided() {
    for (name, photos) in [("classic", 10), ("mines", 5)] {
        let [right, _, wrong] = mark_sheets(name, 0..photos, &TUNED_ON);
        assert!(
            wrong == 0 && 5 * right >= 4 * photos as usize,
            "{name}: {right} right, {wrong} wrong"
        );
    }
}

#[test]
fn every_puzzle_of_a_page_is_read() {
    let [right, _, wrong] = mark_puzzles(0..3, &TUNED_ON);
    assert!(wrong == 0 && right >= 10, "{right} right, {wrong} wrong");
}

#[test]
fn a_useless_photo_says_what_is_wrong_with_it() {
    let blank = blank_sheet(Rules::classic()).0;
    let trouble = |image| read(&Photo(image)).unwrap().swap_remove(0).cells.err();
    let (width, height) = blank.dimensions();
    assert_eq!(trouble(image::GrayImage::new(900, 600)), Some(Trouble::NoSheet));
    assert_eq!(
        trouble(image::imageops::crop_imm(&blank, 0, height / 3, width, height).to_image()),
        Some(Trouble::CutOff)
    );
    assert_eq!(trouble(blank), None);
}

/// The rates in the manual: `cargo test --lib -- --ignored --nocapture photo_rates`.
#[test]
#[ignore = "takes minutes"]
fn photo_rates() {
    for (what, [right, undecided, wrong]) in [
        ("game sheets", mark_sheets("classic", 5000..5100, &TUNED_ON)),
        ("game sheets, hatched", mark_sheets("classic", 5100..5130, &[Pen::Hatch])),
        ("mines sheets", mark_sheets("mines", 5200..5230, &TUNED_ON)),
        ("puzzles, four to a page", mark_puzzles(5300..5320, &TUNED_ON)),
    ] {
        println!("{what}: {right} right, {undecided} undecided, {wrong} wrong");
    }
}
