//! Pages of Digital, Minesweeper and Retrograde, whose print is not ink.

use super::*;
use crate::rules::Variant;
use crate::testing::{VARIANTS, as_variant};

/// The pixels of a copier's scan at 200 dpi, to each pixel of a rendered page.
const COPIER_SCALE: f32 = 200.0 / 25.4 / PIXELS_PER_MILLIMETRE;

/// Four puzzles to a page, which gives cells of about 6 to 7 mm, and their answers.
fn page_of(variant: Variant) -> (BlankPage, Vec<Answer>) {
    let classic = entries(Rules::classic(), 4).into_iter();
    let puzzles = classic.map(|printed| as_variant(printed, variant)).collect_vec();
    let answer = |printed: &PrintedPuzzle| Answer {
        fleet: printed.solution.clone(),
        givens: printed.puzzle.clues.givens.clone(),
    };
    (BlankPage::puzzles(&puzzles), puzzles.iter().map(answer).collect())
}

#[test]
fn a_blank_page_has_nothing_drawn_on_it() {
    VARIANTS.par_iter().for_each(|&variant| {
        let (BlankPage { photo, .. }, answers) = page_of(variant);
        let dice = &mut Dice::new(PUPIL_SEED, 0);
        let taken = [photograph(&photo, dice), copied(&photo, COPIER_SCALE, dice), photo];
        for (way, photo) in taken.iter().enumerate() {
            let readings = read(photo, NamedMarks::default(), Deadline::NEVER).unwrap();
            for (reading, answer) in readings.into_iter().zip_eq(&answers) {
                let cells = reading.cells.unwrap();
                assert_eq!(cells.marks.ship_cells(), answer.givens.ship_cells(), "{variant} {way}");
                assert_eq!([cells.unsure, cells.marked_water], [[]; 2], "{variant} {way}");
            }
        }
    });
}

#[test]
fn the_print_in_big_cells_is_not_taken_for_lines() {
    for (variant, classic) in iproduct!(VARIANTS, entries(Rules::classic(), 2)) {
        let cells = cells_in(&BlankPage::puzzles(&[as_variant(classic, variant)]).photo);
        assert_eq!([cells.unsure, cells.marked_water], [[]; 2], "{variant}");
    }
}

#[test]
fn ships_are_read_over_the_print() {
    let styles = [
        (Manner::Shaded, WaterMark::Dash),
        (Manner::Scribbled, WaterMark::Dot),
        (Manner::Pieces, WaterMark::Dot),
        (Manner::Capsule, WaterMark::Dot),
    ];
    VARIANTS.par_iter().for_each(|&variant| {
        let (page, answers) = page_of(variant);
        let mut read = 0;
        for (index, (manner, water)) in (0..).zip(styles) {
            let style = PupilStyle { hits: 0.0, ..played(manner, water) };
            let dice = &mut Dice::new(FAVOURABLE_SEED, index);
            let photo = photograph(&page.filled_in(&answers, &style, Ink::Usual, dice), dice);
            read += count_read(&photo, &answers, &format!("{variant} {style:?}"));
        }
        assert!(read >= 12, "{variant}: {read} of 16");
    });
}

#[test]
fn a_piece_whose_outline_is_gone_over_is_not_taken_for_water() {
    let mut classic = entries(Rules::classic(), 1);
    let printed = as_variant(classic.remove(0), Variant::Retrograde);
    let BlankPage { mut photo, grids } = BlankPage::puzzles(std::slice::from_ref(&printed));
    let clues = &printed.puzzle.clues;
    let is_open_circle = |&cell: &Cell| {
        clues.backdrop().piece(cell) == Some(Mark::Single) && clues.givens[cell] == Mark::Unknown
    };
    // So many rings would be water on any other page.
    let circles = clues.size().cells().filter(is_open_circle).collect_vec();
    for (cell, degrees) in iproduct!(&circles, 0..360) {
        let (down, right) = (degrees as f32).to_radians().sin_cos();
        let middle = Point::new(cell.col as f32 + 0.5, cell.row as f32 + 0.5);
        let on_outline = grids[0].in_grid(middle + Point::new(right, down) * 0.32);
        for (x, y) in iproduct!(0..6, 0..6) {
            photo.image.put_pixel(
                on_outline.x as u32 + x - 3,
                on_outline.y as u32 + y - 3,
                Luma([40]),
            );
        }
    }
    let marks = cells_in(&photo).marks;
    assert!(circles.iter().all(|&cell| marks[cell] == Mark::Ship));
}

#[test]
fn a_small_ship_over_a_number_is_not_taken_for_water() {
    let printed = as_variant(entries(Rules::classic(), 1).remove(0), Variant::Minesweeper);
    let BlankPage { mut photo, grids } = BlankPage::puzzles(std::slice::from_ref(&printed));
    let clues = &printed.puzzle.clues;
    let cell = clues.size().cells().find(|&cell| clues.backdrop().number(cell).is_some()).unwrap();
    let middle = Point::new(cell.col as f32 + 0.5, cell.row as f32 + 0.5);
    // A square that is half a cell wide, in thousandths of a cell.
    for (x, y) in iproduct!(-260..=260, -260..=260) {
        let pixel = grids[0].in_grid(middle + Point::new(x as f32, y as f32) / 1000.0);
        photo.image.put_pixel(pixel.x as u32, pixel.y as u32, Luma([70]));
    }
    assert_eq!(cells_in(&photo).marks[cell], Mark::Ship);
}
