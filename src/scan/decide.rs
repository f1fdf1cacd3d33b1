//! Decides what each cell holds, from the chances of its signs and the grid's key to them.

use super::key::{Key, Meaning, Setting};
use super::sign::{Chances, Sign};
use crate::board::{Grid, Mark};

/// A cell is sure if the signs that mean one mark are at least this likely together.
const SURE: f32 = 0.9;
/// Once a grid has to be looked at anyway, a further flag costs little and a missing one much. So
/// there a cell must be this likely.
const SURE_AMONG_DOUBTS: f32 = 0.97;

/// What one cell holds.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub meaning: Meaning,
    /// Whether it is water that the pupil has a mark for.
    pub is_marked_water: bool,
}

pub(super) fn decide(
    chances: &Grid<Chances>,
    givens: &Grid<Mark>,
    setting: Setting,
) -> Grid<Decision> {
    let open = givens.cells_where(|&given| given == Mark::Unknown);
    let key = Key::learn(setting, open.iter().map(|&cell| chances[cell].likeliest()).collect());
    let has_doubt = open.iter().any(|&cell| meaning(&chances[cell], &key, SURE).is_unsure());
    let least = if has_doubt { SURE_AMONG_DOUBTS } else { SURE };
    Grid::from_fn(givens.size(), |cell| match givens[cell] {
        Mark::Unknown => {
            let meaning = meaning(&chances[cell], &key, least);
            let is_empty = matches!(chances[cell].likeliest(), Sign::Nothing | Sign::Cancelled);
            Decision {
                meaning,
                is_marked_water: meaning == Meaning::Sure(Mark::Water) && !is_empty,
            }
        }
        given => {
            let mark = if given.is_ship() { Mark::Ship } else { Mark::Water };
            Decision { meaning: Meaning::Sure(mark), is_marked_water: false }
        }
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
