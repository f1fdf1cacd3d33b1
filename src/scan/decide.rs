//! Decides what each cell holds, from the chances of its signs and the grid's key to them.

use super::key::{Key, Meaning, NamedMarks, Setting};
use super::sign::{Chances, Sign};
use super::spread::Spread;
use super::strays::{Seen, doubtful_strays};
use crate::board::{Cell, Grid, Mark};

/// A cell is sure if the signs that mean one mark are at least this likely together. It was set on
/// 600 composed grids: 0.55 got one wrong, and 0.9 left three times as many undecided.
const SURE: f32 = 0.8;
/// Once a grid has to be looked at anyway, a further flag costs little and a missing one much. So
/// there a cell must be this likely. At 0.97 such a grid has more than three flags at the median.
const SURE_AMONG_DOUBTS: f32 = 0.92;

/// What a grid holds.
pub(super) struct Decision {
    pub meanings: Grid<Meaning>,
    /// The cells of water that the pupil has a mark for.
    pub marked_water: Vec<Cell>,
    /// See [`Key::open_mark`].
    pub open_mark: Option<char>,
    /// Whether the marks that the user named go against the grid's own key.
    pub is_overruled: bool,
}

/// `sizes` is the share of each cell that its dark strokes spread over, whatever those may show.
/// `gone_over` are the cells in which the pupil has followed the outline of a printed piece, or blotted
/// out a number.
pub(super) fn decide(
    chances: &Grid<Chances>,
    sizes: &Grid<f32>,
    givens: &Grid<Mark>,
    gone_over: &[Cell],
    setting: Setting,
) -> Decision {
    let open = givens.cells_where(|&given| given == Mark::Unknown);
    let signs = chances.map(Chances::likeliest);
    let key = Key::learn(setting, &signs, givens);
    let own_key = Key::learn(Setting { named: NamedMarks::default(), ..setting }, &signs, givens);
    let lie_like_ships = |cells: &[Cell]| {
        !Spread::of(givens, |cell| cells.contains(&cell)).looks_like_sea(setting.longest_ship)
    };
    let strays_among = |meanings: &Grid<Meaning>| {
        let seen = |&cell: &Cell| Seen {
            cell,
            sign: signs[cell],
            meaning: meanings[cell],
            size: sizes[cell],
        };
        let mut strays =
            doubtful_strays(&open.iter().map(seen).collect::<Vec<_>>(), lie_like_ships);
        strays.retain(|&cell| !key.is_named_water(signs[cell]));
        strays
    };
    let meanings_at = |least: f32| {
        let mut meanings = meanings_of_signs(chances, givens, &key, least);
        for cell in strays_among(&meanings) {
            meanings[cell] = Meaning::Unsure(Mark::Water);
        }
        doubt_print(&mut meanings, gone_over, &signs, &key);
        meanings
    };
    let mut meanings = meanings_at(SURE);
    if meanings.iter().any(|(_, meaning)| meaning.is_unsure()) {
        // The first doubts are kept, as the stricter reading may not find the same strays.
        let stricter = meanings_at(SURE_AMONG_DOUBTS);
        for cell in stricter.cells_where(|meaning| meaning.is_unsure()) {
            meanings[cell] = stricter[cell];
        }
    }
    let is_marked_water = |&cell: &Cell| {
        let emptiness = chances[cell][Sign::Nothing] + chances[cell][Sign::Cancelled];
        meanings[cell] == Meaning::Sure(Mark::Water) && 1.0 - emptiness >= SURE
    };
    let marked_water = open.into_iter().filter(is_marked_water).collect();
    Decision {
        meanings,
        marked_water,
        open_mark: key.open_mark(),
        is_overruled: key.contradicts(&own_key),
    }
}

/// A piece that is gone over looks like a ring of water, or like nothing once the print is taken
/// away, and so does a small blot on a number. Either is likelier a ship.
fn doubt_print(meanings: &mut Grid<Meaning>, gone_over: &[Cell], signs: &Grid<Sign>, key: &Key) {
    for &cell in gone_over {
        let is_explained = signs[cell] == Sign::Cancelled || key.is_named_water(signs[cell]);
        if meanings[cell].mark() == Mark::Water && !is_explained {
            meanings[cell] = Meaning::Unsure(Mark::Ship);
        }
    }
}

/// What each cell means by its own sign alone.
fn meanings_of_signs(
    chances: &Grid<Chances>,
    givens: &Grid<Mark>,
    key: &Key,
    least: f32,
) -> Grid<Meaning> {
    Grid::from_fn(givens.size(), |cell| match givens[cell] {
        Mark::Unknown => meaning(&chances[cell], key, least),
        given if given.is_ship() => Meaning::Sure(Mark::Ship),
        _ => meaning_over_waves(&chances[cell], key, least),
    })
}

/// The likeliest mark, which is sure if the signs that surely mean it have the `least` chance.
fn meaning(chances: &Chances, key: &Key, least: f32) -> Meaning {
    let chance_of = |meaning: Meaning| -> f32 {
        let signs = Sign::ALL.into_iter().filter(|&sign| key.meaning(sign) == meaning);
        signs.map(|sign| chances[sign]).sum()
    };
    let in_all = |mark: Mark| chance_of(Meaning::Sure(mark)) + chance_of(Meaning::Unsure(mark));
    let marks = [Mark::Ship, Mark::Mine, Mark::Water].into_iter();
    let mark = marks.max_by(|&a, &b| in_all(a).total_cmp(&in_all(b))).unwrap_or(Mark::Water);
    if chance_of(Meaning::Sure(mark)) >= least {
        Meaning::Sure(mark)
    } else {
        Meaning::Unsure(mark)
    }
}

/// Printed water stays water, whatever else is drawn on it, unless that is a ship.
fn meaning_over_waves(chances: &Chances, key: &Key, least: f32) -> Meaning {
    let ships = Sign::ALL.into_iter().filter(|&sign| key.meaning(sign).mark() == Mark::Ship);
    let chance_of_ship: f32 = ships.map(|sign| chances[sign]).sum();
    match meaning(chances, key, least) {
        ship if ship.mark() == Mark::Ship => ship,
        _ if 1.0 - chance_of_ship >= least => Meaning::Sure(Mark::Water),
        _ => Meaning::Unsure(Mark::Water),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    /// How many cells are unsure in a puzzle that is full of dots, of which seven are big.
    fn unsure_among_dots(water: &str) -> usize {
        let size = Size::new(6, 6).unwrap();
        let dot = Chances(Sign::ALL.map(|sign| if sign == Sign::Dot { 1.0 } else { 0.0 }));
        let is_big = |Cell { row, col }| matches!((row, col), (0, 0..3) | (2, 1..3) | (4, 3..5));
        let sizes = Grid::from_fn(size, |cell| if is_big(cell) { 0.06 } else { 0.02 });
        let named = NamedMarks { ship: "", water };
        let setting = Setting { fleet_cells: 7, longest_ship: 3, mines: 0, is_puzzle: true, named };
        let givens = Grid::filled(size, Mark::Unknown);
        let Decision { meanings, .. } =
            decide(&Grid::filled(size, dot), &sizes, &givens, &[], setting);
        meanings.cells_where(|meaning| meaning.is_unsure()).len()
    }

    #[test]
    fn big_dots_that_lie_like_ships_are_unsure_until_dots_are_named_as_water() {
        assert_eq!(["", "x", "."].map(unsure_among_dots), [7, 7, 0]);
    }
}
