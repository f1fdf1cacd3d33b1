//! Where each form of ship still fits: on no water, next to no other ship cell, within what its
//! tallies and numbers still need, and on its own pieces in a Retrograde puzzle.

use itertools::Itertools;

use super::State;
use super::sums::Sums;
use crate::board::{Axis, Bits, Frame, Offset, PerAxis};
use crate::rules::{Backdrop, Form, FormMask, Masks, PIECES, Placements, Spot};

/// The cells that a form has in one line, as distances in bits from its anchor.
#[derive(Clone)]
struct Run {
    axis: Axis,
    offsets: Vec<usize>,
}

/// What a form asks of the cells and lines around it.
#[derive(Clone)]
struct Demands {
    /// The cells that must not be ships, as distances in bits from the anchor.
    surround: Vec<isize>,
    /// One for each row or column where the form has more than one cell.
    runs: Vec<Run>,
}

impl Demands {
    fn of<const N: usize>(form: &Form, frame: &Frame<N>) -> Self {
        let shape = &form.shape;
        let mut runs = Vec::new();
        for (axis, lines) in [(Axis::Row, shape.height()), (Axis::Col, shape.width())] {
            if lines == shape.len() {
                // Each line has one cell.
                continue;
            }
            for line in 0..lines {
                let cells = shape.cells().iter().filter(|&&cell| axis.of(cell) == line);
                let offsets = cells.map(|&cell| frame.index(cell)).collect_vec();
                if offsets.len() > 1 {
                    runs.push(Run { axis, offsets });
                }
            }
        }
        let distance = |offset: &Offset| offset.down * frame.stride() as isize + offset.right;
        Self { surround: form.surround.iter().map(distance).collect(), runs }
    }
}

/// A straight form of two cells or more, in a fleet whose ships are all straight.
#[derive(Clone, Copy)]
struct LongForm {
    index: usize,
    kind: usize,
    length: usize,
}

/// The placements that fit one state, and the room in which they are worked out.
#[derive(Clone)]
pub(super) struct Fits<const N: usize> {
    /// One for each form.
    demands: Vec<Demands>,
    /// Those along each axis, from short to long.
    long_forms: PerAxis<Vec<LongForm>>,
    /// The index of the one-cell form in such a fleet.
    single_form: Option<usize>,
    /// The indices of all the other forms.
    other_forms: Vec<usize>,
    /// For each form, the anchors at which it fitted at the last [`Fits::update`].
    pub anchors: Vec<Bits<N>>,
    /// For each form, the anchors that are struck out, or that the search has dealt with in an
    /// earlier branch.
    pub banned: Vec<Bits<N>>,
    /// For each form, the anchors at which a Retrograde puzzle shows its pieces. It is empty for any
    /// other puzzle.
    pub drawn: Vec<Bits<N>>,
    /// For each number, the cells of the lines that need at least so many more ship cells.
    needy: PerAxis<Vec<Bits<N>>>,
    /// Working space, kept so that an update does not allocate.
    scratch: Vec<Bits<N>>,
}

impl<const N: usize> Fits<N> {
    pub fn new(placements: &Placements, frame: &Frame<N>) -> Self {
        let demands = placements.forms.iter().map(|form| Demands::of(form, frame)).collect_vec();
        let runs = demands.iter().flat_map(|form| &form.runs);
        let longest_run = runs.map(|run| run.offsets.len()).max().unwrap_or(0);
        let mut long_forms = PerAxis::from_fn(|_| Vec::new());
        let mut single_form = None;
        let mut other_forms = Vec::new();
        for (index, (form, demands)) in placements.forms.iter().zip(&demands).enumerate().rev() {
            match &demands.runs[..] {
                [] if placements.diagonals_are_water => single_form = Some(index),
                [run] if placements.diagonals_are_water => {
                    let length = run.offsets.len();
                    long_forms[run.axis].push(LongForm { index, kind: form.kind, length });
                }
                _ => other_forms.push(index),
            }
        }
        Self {
            long_forms,
            single_form,
            other_forms,
            anchors: vec![Bits::EMPTY; demands.len()],
            banned: vec![Bits::EMPTY; demands.len()],
            drawn: Vec::new(),
            demands,
            needy: PerAxis::from_fn(|_| vec![Bits::EMPTY; longest_run + 1]),
            scratch: vec![Bits::EMPTY; longest_run + 1],
        }
    }

    #[inline]
    pub fn is_banned(&self, spot: Spot) -> bool {
        self.banned[spot.form()].has(spot.anchor())
    }

    #[inline]
    pub fn ban(&mut self, spot: Spot) {
        self.banned[spot.form()] |= Bits::one(spot.anchor());
    }

    #[inline]
    pub fn lift_ban(&mut self, spot: Spot) {
        self.banned[spot.form()] -= Bits::one(spot.anchor());
    }

    /// Bans these places, and lifts every other ban.
    pub fn ban_only(&mut self, spots: &[Spot]) {
        self.banned.fill(Bits::EMPTY);
        for &spot in spots {
            self.ban(spot);
        }
    }

    /// Works out [`Fits::drawn`].
    pub fn keep_to_pieces(&mut self, backdrop: &Backdrop, masks: &Masks<N>) {
        self.drawn.clear();
        let Backdrop::Pieces(pieces) = backdrop else { return };
        let frame = &masks.frame;
        // For each piece, the cells where a ship may have it.
        let mut admitting = [Bits::EMPTY; PIECES.len()];
        for (bit, shown) in frame.all.ones().zip(pieces.rows().flatten()) {
            for (&piece, cells) in PIECES.iter().zip(&mut admitting) {
                if shown.admits(piece) {
                    *cells |= Bits::one(bit);
                }
            }
        }
        for form in &masks.forms {
            let ship = masks.ship(form.body);
            let mut anchors = form.anchors;
            for (&offset, &cell) in form.offsets.iter().zip(ship.cells()) {
                let piece = ship.piece(cell);
                let place = PIECES.iter().position(|&known| known == piece);
                anchors &= place.map_or(Bits::EMPTY, |place| admitting[place]) >> offset;
            }
            self.drawn.push(anchors);
        }
    }

    /// The anchors at which a form would have one of these cells in its surround.
    #[inline]
    pub fn crowded_by(&self, form: usize, ships: Bits<N>) -> Bits<N> {
        let surround = self.demands[form].surround.iter();
        surround.fold(Bits::EMPTY, |anchors, &offset| anchors | ships.seen_from(offset))
    }

    /// Takes out of [`Fits::anchors`] what a variant's own clues rule out.
    pub fn narrow(&mut self, masks: &Masks<N>, sums: &Sums<N>, state: &State<N>) {
        for (anchors, &drawn) in self.anchors.iter_mut().zip(&self.drawn) {
            *anchors &= drawn;
        }
        for index in sums.meeting(state.open) {
            let sum = &sums.all[index];
            let open = sum.cells & state.open;
            let need = sums.need(sum, state);
            if sums.weigh(open) <= need {
                continue;
            }
            let too_big = sums.heavier_than(open, need);
            for (form, anchors) in masks.forms.iter().zip(&mut self.anchors) {
                if anchors.is_empty() {
                    continue;
                }
                if too_big.any() {
                    *anchors -= form.meeting(too_big);
                }
                for anchor in (*anchors & meeting_twice(form, open)).ones() {
                    if sums.weigh(form.body << anchor & open) > need {
                        *anchors -= Bits::one(anchor);
                    }
                }
            }
        }
    }

    /// Works out [`Fits::anchors`] for a state. `lines` holds the cells of each line, and `middles`
    /// the cells given as a ship's middle.
    #[inline]
    pub fn update(
        &mut self,
        masks: &Masks<N>,
        lines: &PerAxis<Vec<Bits<N>>>,
        middles: Bits<N>,
        state: &State<N>,
    ) {
        for axis in Axis::BOTH {
            group_by_need(&lines[axis], &state.need[axis], &mut self.needy[axis]);
        }
        if let Some(index) = self.single_form {
            let has_one_left = state.left[masks.forms[index].kind] > 0;
            let room = if has_one_left { state.open | state.loose() } else { Bits::EMPTY };
            let crowded = masks.frame.sides(state.loose());
            self.anchors[index] = room - crowded - middles - self.banned[index];
        }
        for index in 0..self.other_forms.len() {
            self.fit_form(self.other_forms[index], masks, middles, state);
        }
        self.fit_along(Axis::Row, 1, middles, state);
        self.fit_along(Axis::Col, masks.frame.stride(), middles, state);
    }

    /// Works out the anchors of one form of any shape.
    #[inline]
    fn fit_form(&mut self, index: usize, masks: &Masks<N>, middles: Bits<N>, state: &State<N>) {
        let form = &masks.forms[index];
        if state.left[form.kind] == 0 {
            self.anchors[index] = Bits::EMPTY;
            return;
        }
        let loose = state.loose();
        let mut fits = form.fits(state.open | loose) - self.banned[index];
        if fits.any() {
            fits -= self.crowded_by(index, loose);
            if middles.any() {
                fits -= with_an_end_on(form, middles);
            }
            for run in &self.demands[index].runs {
                let needy = &self.needy[run.axis];
                fits = within_need(fits, &run.offsets, needy, loose, &mut self.scratch);
            }
        }
        self.anchors[index] = fits;
    }

    /// As [`Fits::fit_form`] for all the `long_forms` along one axis, on which a cell is `step` bits
    /// from the next. Each length builds on the one before, which is several times as fast.
    #[inline(always)]
    fn fit_along(&mut self, axis: Axis, step: usize, middles: Bits<N>, state: &State<N>) {
        let mut longest = 0;
        for form in &self.long_forms[axis] {
            self.anchors[form.index] = Bits::EMPTY;
            if state.left[form.kind] > 0 {
                longest = form.length;
            }
        }
        let loose = state.loose();
        // `can_pay[n]` holds the cells that start a run of `length` cells with no water, whose line
        // can pay for its open cells and for `n` more.
        let can_pay = &mut self.scratch[..longest];
        for (starts, needy) in can_pay.iter_mut().zip(self.needy[axis].windows(2)) {
            *starts = (needy[0] & loose) | (needy[1] & state.open);
        }
        // A ship neither starts nor ends on a given middle, or right beside a ship cell.
        let no_start = middles | loose << step;
        let mut no_end = middles | loose >> step;
        let mut length = 1;
        for form in self.long_forms[axis].iter().filter(|form| state.left[form.kind] > 0) {
            while length < form.length {
                let mut rest = can_pay[0] >> step;
                for more in 0..longest - length {
                    let rest_with_one_more = can_pay[more + 1] >> step;
                    can_pay[more] = (rest & loose) | (rest_with_one_more & state.open);
                    rest = rest_with_one_more;
                }
                no_end = no_end >> step;
                length += 1;
            }
            self.anchors[form.index] = can_pay[0] - no_start - no_end - self.banned[form.index];
        }
    }
}

/// Makes `needy[n]` the cells of the lines that need `n` more ship cells, or more.
#[inline]
fn group_by_need<const N: usize>(lines: &[Bits<N>], needs: &[i8], needy: &mut [Bits<N>]) {
    let most = needy.len() - 1;
    needy.fill(Bits::EMPTY);
    for (&line, &need) in lines.iter().zip(needs) {
        needy[most.min(need as usize)] |= line;
    }
    let mut needier = Bits::EMPTY;
    for lines in needy.iter_mut().rev() {
        needier |= *lines;
        *lines = needier;
    }
}

/// The anchors at which the form has two of `cells`, or more.
#[inline]
fn meeting_twice<const N: usize>(form: &FormMask<N>, cells: Bits<N>) -> Bits<N> {
    let mut once = Bits::EMPTY;
    let mut twice = Bits::EMPTY;
    for &offset in &form.offsets {
        twice |= once & cells >> offset;
        once |= cells >> offset;
    }
    twice
}

/// The anchors at which the first or the last cell of the form is one of `cells`.
#[inline]
fn with_an_end_on<const N: usize>(form: &FormMask<N>, cells: Bits<N>) -> Bits<N> {
    cells >> form.offsets[0] | cells >> form.offsets[form.offsets.len() - 1]
}

/// Those of `anchors` at which a run takes no more open cells than its line needs. A cell that is
/// already a ship, and so in `loose`, costs the line nothing.
#[inline]
fn within_need<const N: usize>(
    anchors: Bits<N>,
    run: &[usize],
    needy: &[Bits<N>],
    loose: Bits<N>,
    scratch: &mut [Bits<N>],
) -> Bits<N> {
    // `can_pay[n]` holds the anchors whose line can pay for the cells so far, and for `n` more.
    let can_pay = &mut scratch[..=run.len()];
    for (can_pay, &lines) in can_pay.iter_mut().zip(needy) {
        *can_pay = lines >> run[0];
    }
    if (anchors - can_pay[run.len()]).is_empty() {
        return anchors;
    }
    for (paid, &offset) in run.iter().enumerate() {
        let free = loose >> offset;
        for more in 0..run.len() - paid {
            can_pay[more] = (can_pay[more] & free) | can_pay[more + 1];
        }
    }
    anchors & can_pay[0]
}
