//! The fleet list: crossing off finished ships, and finding where the others still fit.

use itertools::Itertools;

use super::{Clash, Engine, State};
use crate::board::{Axis, Bits, Frame};
use crate::rules::Placements;

/// What a form asks of the cells and lines around it, as distances in bits from its anchor.
#[derive(Clone)]
struct Demands {
    surround: Vec<isize>,
    /// The form's cells in each row or column where it has more than one.
    runs: Vec<(Axis, Vec<usize>)>,
}

#[derive(Clone)]
pub(super) struct Fits<const N: usize> {
    demands: Vec<Demands>,
    /// For each form, the anchors at which it fitted at the last [`Engine::refit`].
    pub anchors: Vec<Bits<N>>,
    /// For each form, the anchors that the search has dealt with in an earlier branch.
    pub banned: Vec<Bits<N>>,
    /// For each axis and each number, the lines that need at least so many more ship cells.
    needy: [Vec<Bits<N>>; 2],
    allowance: Vec<Bits<N>>,
}

impl<const N: usize> Fits<N> {
    pub fn new(placements: &Placements, frame: &Frame<N>) -> Self {
        let demands = placements.forms.iter().map(|form| {
            let mut runs = Vec::new();
            for (axis, lines) in [(Axis::Row, form.shape.height()), (Axis::Col, form.shape.width())]
            {
                for line in (0..lines).filter(|_| lines < form.shape.len()) {
                    let run = form.shape.cells().iter().filter(|&&cell| axis.of(cell) == line);
                    runs.push((axis, run.map(|&cell| frame.index(cell)).collect_vec()));
                }
            }
            runs.retain(|(_, run)| run.len() > 1);
            let surround =
                form.surround.iter().map(|&(down, right)| down * frame.stride() as isize + right);
            Demands { surround: surround.collect(), runs }
        });
        let demands = demands.collect_vec();
        let longest_run =
            demands.iter().flat_map(|form| &form.runs).map(|(_, run)| run.len()).max().unwrap_or(0);
        let (by_form, by_number) =
            (vec![Bits::EMPTY; demands.len()], vec![Bits::EMPTY; longest_run + 1]);
        Self {
            demands,
            anchors: by_form.clone(),
            banned: by_form,
            needy: [by_number.clone(), by_number.clone()],
            allowance: by_number,
        }
    }
}

impl<const N: usize> Engine<N> {
    /// Crosses off the ships that have water all round.
    pub(super) fn cross_off(&self, state: &mut State<N>) -> Result<(), Clash> {
        let loose = state.ship - state.crossed_off;
        let finished = loose - self.frame().clump(self.frame().grow(state.open) & loose, loose);
        for ship in self.frame().clumps(finished) {
            let place = self
                .masks
                .place_of(ship)
                .filter(|&(form, anchor)| !self.fits.banned[form].has(anchor));
            match place.map(|(form, _)| &mut state.left[self.masks.forms[form].kind]) {
                Some(left @ 1..) => *left -= 1,
                _ => return Err(Clash::Surplus(self.first_cell(ship))),
            }
        }
        state.crossed_off |= finished;
        Ok(())
    }

    /// Finds where each remaining ship fits: on no water, next to no other ship cell, and within
    /// what its rows and columns still need. The easy techniques must have nothing to add.
    pub(super) fn refit(&mut self, state: &mut State<N>) -> Result<(), Clash> {
        self.cross_off(state)?;
        for axis in Axis::BOTH {
            let mut needy = std::mem::take(&mut self.fits.needy[axis as usize]);
            let most = needy.len() - 1;
            needy.fill(Bits::EMPTY);
            for (&line, &need) in self.lines(axis).iter().zip(&state.need[axis as usize]) {
                needy[most.min(need as usize)] |= line;
            }
            (0..most).rev().for_each(|number| needy[number] = needy[number] | needy[number + 1]);
            self.fits.needy[axis as usize] = needy;
        }
        let loose = state.ship - state.crossed_off;
        let Fits { demands, anchors, banned, needy, allowance } = &mut self.fits;
        for (index, (form, demands)) in self.masks.forms.iter().zip(demands).enumerate() {
            let fits = &mut anchors[index];
            *fits = if state.left[form.kind] == 0 {
                Bits::EMPTY
            } else {
                form.fits(state.open | loose) - banned[index]
            };
            if fits.is_empty() {
                continue;
            }
            demands.surround.iter().for_each(|&offset| *fits -= loose.seen_from(offset));
            if self.middles.any() {
                *fits -= self.middles >> form.offsets[0]
                    | self.middles >> form.offsets[form.offsets.len() - 1];
            }
            for (axis, run) in &demands.runs {
                // `allowance[n]` holds the anchors whose line can pay for `n` more open cells.
                let allowance = &mut allowance[..=run.len()];
                allowance
                    .iter_mut()
                    .zip(&needy[*axis as usize])
                    .for_each(|(can, &lines)| *can = lines >> run[0]);
                if (*fits - allowance[run.len()]).is_empty() {
                    continue;
                }
                for (paid, &offset) in run.iter().enumerate() {
                    let free = loose >> offset;
                    for number in 0..run.len() - paid {
                        allowance[number] = allowance[number] & free | allowance[number + 1];
                    }
                }
                *fits &= allowance[0];
            }
        }
        Ok(())
    }

    /// The placements of a kind that fitted at the last refit, as form and anchor.
    pub(super) fn places(&self, kind: usize) -> impl Iterator<Item = (usize, usize)> {
        self.masks.forms_of[kind]
            .clone()
            .flat_map(|form| self.fits.anchors[form].ones().map(move |anchor| (form, anchor)))
    }
}
