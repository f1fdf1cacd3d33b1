//! Simulated photos of printed pages. None may be read wrong.

use std::ops::Range;
use std::time::Duration;

use image::GrayImage;
use image::imageops::crop_imm;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::file::Scan;
use super::find_codes::find_all;
use super::page::read;
use super::photo::Photo;
use super::reading::{Reading, Trouble};
use super::register::register;
use super::simulator::camera::photograph;
use super::simulator::pupil::{Manner, SimulatedPupil};
use super::view::View;
use crate::board::{Fleet, Labels, Mark, Ship};
use crate::fleet::{Placing, Sampler, stream};
use crate::limits::Deadline;
use crate::print::{
    BookletLayout, Fonts, Pdf, PrintedPuzzle, Sheet, SheetLayout, SheetOwner, Sink, Style,
};
use crate::rules::Rules;
use crate::testing::entries;

/// The manners of drawing that the reader was tuned on.
const TUNED_ON: [Manner; 5] =
    [Manner::Fill, Manner::Scribble, Manner::Cross, Manner::Outline, Manner::OnTheLines];
/// The random streams of the fleets, and of the pupils and their photos.
const FLEET_SEED: u64 = 5;
const PUPIL_SEED: u64 = 99;
/// The cells of water that a pupil may draw in: the first a rubbed-out ship, and the rest shots.
const USED_WATER: usize = 26;
const PUZZLES_PER_PAGE: usize = 4;

/// A printed page that nobody has drawn on.
struct BlankPage {
    photo: Photo,
    /// In their printed order.
    grids: Vec<View>,
}

impl BlankPage {
    fn printed(print: impl Fn(&Style, Sink)) -> Self {
        let fonts = Fonts::built_in();
        let mut pdf = Pdf::new("test");
        print(&Style::usual(&fonts), &mut |page| pdf.add(page));
        let photo = Scan::open(pdf.finish(&fonts).unwrap()).unwrap().photo(0).unwrap();
        let mut codes = find_all(&photo, Deadline::NEVER).unwrap();
        codes.sort_by_key(|code| code.tag.number);
        let grids = codes
            .iter()
            .map(|code| register(&photo, code, Deadline::NEVER).unwrap().unwrap())
            .collect();
        Self { photo, grids }
    }

    fn sheet(rules: &Rules) -> Self {
        let labels = &Labels::default();
        let sheet = Sheet { rules, labels, layout: SheetLayout::Flat, log: false, quadrants: None };
        Self::printed(|style, sink| {
            sheet.print(style, &[SheetOwner::default()], sink).unwrap();
        })
    }

    fn puzzles(puzzles: &[PrintedPuzzle]) -> Self {
        Self::printed(|style, sink| {
            let layout = BookletLayout::plan(style, puzzles, Some(puzzles.len())).unwrap();
            layout.print(style, puzzles, 1, sink).unwrap();
        })
    }

    /// A photo of the page, once a pupil has drawn an answer in each grid.
    fn filled_in(&self, answers: &[Truth], manner: Manner, seed: u64) -> Photo {
        let mut pupil = SimulatedPupil::new(&self.photo, stream(PUPIL_SEED, seed));
        let has_played = pupil.rng.random_ratio(1, 3);
        let has_erased = pupil.rng.random_ratio(1, 4);
        for (grid, answer) in self.grids.iter().zip_eq(answers) {
            let water = answer.fleet.marks().cells_where(|&mark| mark == Mark::Water);
            let used = water.sample(&mut pupil.rng, USED_WATER).copied().collect_vec();
            let (&mistake, shots) = used.split_first().unwrap();
            if has_erased {
                pupil.draw_erased_ship(grid, &Ship::new([mistake]));
            }
            for ship in &answer.ships_to_draw {
                pupil.draw_ship(grid, ship, manner);
            }
            for &mine in answer.fleet.mines() {
                pupil.draw_mine(grid, mine);
            }
            if has_played {
                for &shot in shots {
                    pupil.draw_water(grid, shot);
                }
            }
        }
        photograph(&pupil.page, &mut pupil.rng)
    }
}

/// What one grid should be read as.
struct Truth {
    fleet: Fleet,
    /// Those that are not printed in full.
    ships_to_draw: Vec<Ship>,
}

impl Truth {
    fn to_puzzle(printed: &PrintedPuzzle) -> Self {
        let givens = &printed.puzzle.clues.givens;
        let mut ships_to_draw = printed.solution.ships().to_vec();
        ships_to_draw.retain(|ship| ship.cells().iter().any(|&cell| givens[cell] == Mark::Unknown));
        Self { fleet: printed.solution.clone(), ships_to_draw }
    }
}

#[derive(Clone, Copy)]
enum Outcome {
    Right,
    Undecided,
    Wrong,
}

impl Outcome {
    fn of(reading: Option<&Reading>, answer: &Truth) -> Self {
        let Some(Reading { cells: Ok(cells), .. }) = reading else { return Self::Undecided };
        if !cells.unsure.is_empty() {
            Self::Undecided
        } else if cells.marks == answer.fleet.marks() {
            Self::Right
        } else {
            Self::Wrong
        }
    }
}

/// The outcome of each grid of a photo.
fn outcomes(photo: &Photo, answers: &[Truth]) -> Vec<Outcome> {
    let readings = read(photo, Deadline::NEVER).unwrap();
    if let [answer] = answers {
        return vec![Outcome::of(readings.first(), answer)];
    }
    let numbered = |number: usize| {
        readings.iter().find(|reading| reading.tag.as_ref().is_some_and(|tag| tag.number == number))
    };
    (1..).zip(answers).map(|(number, answer)| Outcome::of(numbered(number), answer)).collect()
}

/// How many grids had each outcome.
#[derive(Debug, Default)]
struct Score {
    right: usize,
    undecided: usize,
    wrong: usize,
}

impl Score {
    /// Takes a photo for each seed, with each of the `manners` in turn.
    fn of(
        page: &BlankPage,
        seeds: Range<u64>,
        manners: &[Manner],
        answers_for: impl Fn(u64) -> Vec<Truth> + Sync,
    ) -> Self {
        let outcomes_for = |seed: u64| {
            let manner = manners[seed as usize % manners.len()];
            let answers = answers_for(seed);
            outcomes(&page.filled_in(&answers, manner, seed), &answers)
        };
        let all: Vec<Outcome> = seeds.into_par_iter().flat_map_iter(outcomes_for).collect();
        let mut score = Self::default();
        for outcome in all {
            match outcome {
                Outcome::Right => score.right += 1,
                Outcome::Undecided => score.undecided += 1,
                Outcome::Wrong => score.wrong += 1,
            }
        }
        score
    }

    fn of_sheets(rules_name: &str, seeds: Range<u64>, manners: &[Manner]) -> Self {
        let rules = Rules::named(rules_name).unwrap();
        let sampler = Sampler::new(&rules, Placing::Uniform, Deadline::NEVER).unwrap();
        Self::of(&BlankPage::sheet(&rules), seeds, manners, |seed| {
            let fleet = sampler.draw(&mut stream(FLEET_SEED, seed)).unwrap();
            vec![Truth { ships_to_draw: fleet.ships().to_vec(), fleet }]
        })
    }

    fn of_puzzles(seeds: Range<u64>, manners: &[Manner]) -> Self {
        let puzzles = entries(Rules::classic(), PUZZLES_PER_PAGE);
        let answers_for = |_| puzzles.iter().map(Truth::to_puzzle).collect();
        Self::of(&BlankPage::puzzles(&puzzles), seeds, manners, answers_for)
    }

    #[track_caller]
    fn assert_none_wrong_and_right_at_least(&self, least: usize) {
        assert_eq!(self.wrong, 0, "{self:?}");
        assert!(self.right >= least, "fewer than {least} right: {self:?}");
    }
}

#[test]
fn sheets_are_read_right_or_left_undecided() {
    Score::of_sheets("classic", 0..10, &TUNED_ON).assert_none_wrong_and_right_at_least(8);
    Score::of_sheets("mines", 0..5, &TUNED_ON).assert_none_wrong_and_right_at_least(4);
}

#[test]
fn every_puzzle_of_a_page_is_read() {
    Score::of_puzzles(0..3, &TUNED_ON).assert_none_wrong_and_right_at_least(10);
}

/// The disc in which its far marks would be looked for has some ten thousand million steps.
#[test]
fn a_code_that_claims_a_huge_grid_is_searched_only_within_the_photo() {
    let photo = BlankPage::sheet(Rules::classic()).photo;
    let mut code = find_all(&photo, Deadline::NEVER).unwrap().remove(0);
    code.tag.pitch = 800.0;
    assert!(register(&photo, &code, Deadline::NEVER).unwrap().is_none());
    assert!(register(&photo, &code, Deadline::after(Duration::ZERO)).is_err());
}

#[test]
fn a_useless_photo_says_what_is_wrong_with_it() {
    let trouble =
        |image| read(&Photo { image }, Deadline::NEVER).unwrap().swap_remove(0).cells.err();
    let whole = BlankPage::sheet(Rules::classic()).photo.image;
    let (width, height) = whole.dimensions();
    let without_top = crop_imm(&whole, 0, height / 3, width, height).to_image();
    assert_eq!(trouble(GrayImage::new(900, 600)), Some(Trouble::NoSheet));
    assert_eq!(trouble(without_top), Some(Trouble::CutOff));
    assert_eq!(trouble(whole), None);
}

/// The rates in the manual: `cargo test --lib -- --ignored --nocapture photo_rates`.
#[test]
#[ignore = "takes minutes"]
fn photo_rates() {
    let rows = [
        ("game sheets", Score::of_sheets("classic", 5000..5100, &TUNED_ON)),
        ("game sheets, hatched", Score::of_sheets("classic", 5100..5130, &[Manner::Hatch])),
        ("`mines` sheets", Score::of_sheets("mines", 5200..5230, &TUNED_ON)),
        ("puzzles, four to a page", Score::of_puzzles(5300..5320, &TUNED_ON)),
    ];
    for (page, Score { right, undecided, wrong }) in &rows {
        println!("{page}: {right} right, {undecided} undecided, {wrong} wrong");
    }
    for (page, score) in &rows {
        score.assert_none_wrong_and_right_at_least(right_in_manual(page));
    }
}

/// How many grids the manual's table says are read right, in the row for this kind of page.
fn right_in_manual(page: &str) -> usize {
    for line in include_str!("../../docs/photos.md").lines() {
        let columns = line.trim_matches('|').split('|').map(str::trim).collect_vec();
        if let [name, _grids, right, _undecided, _wrong] = columns[..]
            && name == page
        {
            return right.parse().unwrap();
        }
    }
    panic!("the manual has no row for {page}");
}
