//! Neighbouring lines: two lines side by side must both reach their tallies with no two ship cells
//! diagonal to each other. Where every way to do so agrees on a cell, it is decided.

use itertools::Itertools;

use crate::board::{Bits, Line};
use crate::limits::MAX_SIDE;
use crate::logic::finding::{Finding, Found};
use crate::logic::{Clash, Engine, State};

/// What two facing cells hold: [`FIRST`], [`SECOND`], both or neither.
type Pattern = usize;

/// Water in both lines.
const NEITHER: Pattern = 0;
/// A ship in the first line.
const FIRST: Pattern = 1;
/// A ship in the second line.
const SECOND: Pattern = 2;
/// One ship across the two lines.
const BOTH: Pattern = FIRST | SECOND;
/// How many patterns there are.
const PATTERNS: usize = 4;

/// A set of pairs of counts: how many open cells have become ships in each line. [`Needs::bit`]
/// gives the bit of a pair.
type Counts = u128;

/// A set of counts for each pattern that one place may hold.
type CountsByPattern = [Counts; PATTERNS];

/// How many more ship cells the two lines need.
#[derive(Clone, Copy)]
struct Needs {
    first: usize,
    second: usize,
}

impl Needs {
    /// `None` if a line is full or has no tally, or if the pairs of counts are too many for a set.
    fn of<const N: usize>(state: &State<N>, first: Line, second: Line) -> Option<Self> {
        let needs = Self { first: state.need(first) as usize, second: state.need(second) as usize };
        let useful = 1..=MAX_SIDE;
        let is_usable = useful.contains(&needs.first)
            && useful.contains(&needs.second)
            && needs.bit(needs.first + 1, 0) <= Counts::BITS as usize;
        is_usable.then_some(needs)
    }

    /// The bit of a pair of counts. One is left spare after each run of second counts, so that a
    /// second count that passes its need is not taken for a greater first count.
    #[inline]
    fn bit(self, first: usize, second: usize) -> usize {
        first * (self.second + 2) + second
    }

    /// The pairs in which neither count passes its need.
    fn within(self) -> Counts {
        let second_counts: Counts = (1 << (self.second + 1)) - 1;
        (0..=self.first).fold(0, |pairs, first| pairs | second_counts << self.bit(first, 0))
    }
}

/// One place along the two lines: two cells that face each other.
#[derive(Clone, Copy, Default)]
struct FacingCells {
    /// The bit of the cell in the first line.
    first: u16,
    /// The bit of the cell in the second line.
    second: u16,
    /// For each pattern that the cells can still hold, how far it moves a set of counts.
    shifts: [Option<u8>; PATTERNS],
}

impl FacingCells {
    #[inline]
    fn new<const N: usize>(state: &State<N>, needs: Needs, first: usize, second: usize) -> Self {
        let pattern_of = |set: Bits<N>| {
            usize::from(set.has(first)) * FIRST + usize::from(set.has(second)) * SECOND
        };
        let open = pattern_of(state.open);
        let ship = pattern_of(state.ship);
        let shifts = std::array::from_fn(|pattern| {
            let added = pattern & open;
            let shift =
                needs.bit(usize::from(added & FIRST != 0), usize::from(added & SECOND != 0));
            (pattern & !open == ship).then_some(shift as u8)
        });
        Self { first: first as u16, second: second as u16, shifts }
    }
}

/// What the first pair of lines shows that has something to add, among those that have changed.
pub fn anywhere<const N: usize>(engine: &Engine<N>, state: &State<N>) -> Found<N> {
    for (line, _) in pairs(engine, state, state.new_to_pairs) {
        let finding = with_next_line(engine, state, line)?;
        if finding.decides_any_of(state.open) {
            return Ok(finding);
        }
    }
    Ok(Finding::NOTHING)
}

/// What a pair of lines shows about the cells of `line`. It waits until the cells diagonal to their
/// ships are marked, as otherwise the lines could spare fewer cells than a reader would count.
pub fn in_line<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    line: Line,
    beside: Line,
) -> Found<N> {
    let both = engine.line(line) | engine.line(beside);
    if engine.frame().diagonals(state.ship & both).meets(both & (state.open | state.ship)) {
        return Ok(Finding::NOTHING);
    }
    let first = if line.index < beside.index { line } else { beside };
    Ok(with_next_line(engine, state, first)?.within(engine.line(line)))
}

/// The neighbouring lines that have one of `cells`, and could crowd each other. A ship cell rules out
/// two cells of the next line at most, and only those diagonal to it, so lines that can spare that
/// many are left out.
pub fn pairs<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    cells: Bits<N>,
) -> impl Iterator<Item = (Line, Line)> {
    let size = engine.frame().size;
    let crowds = |line, beside| {
        let spare = i32::from(state.spare(beside));
        let exposed =
            || engine.frame().diagonals(engine.line(line) & state.open) & engine.line(beside);
        2 * i32::from(state.need(line)) > spare && (exposed() & state.open).len() as i32 > spare
    };
    size.lines()
        .filter(move |line| line.index + 1 < size.count(line.axis))
        .map(|line| (line, line.next()))
        .filter(move |&(line, next)| cells.meets(engine.line(line) | engine.line(next)))
        .filter(move |&(line, next)| crowds(line, next) || crowds(next, line))
}

/// The ways to choose the ship cells that `line` still needs, so that `beside` keeps enough open
/// cells, where [`in_line`] applies. It tries every choice, so the line should have few open cells.
pub fn ways<const N: usize>(
    engine: &Engine<N>,
    state: &State<N>,
    line: Line,
    beside: Line,
) -> impl Iterator<Item = Bits<N>> {
    let leaves_room = move |&chosen: &Bits<N>| {
        let lost = engine.frame().diagonals(chosen) & engine.line(beside) & state.open;
        lost.len() <= state.spare(beside) as usize
    };
    let choices = (engine.line(line) & state.open).ones().combinations(state.need(line) as usize);
    choices.map(Bits::from_iter).filter(leaves_room)
}

/// Goes forwards to find the counts that can be reached at each place, then backwards to keep those
/// from which both tallies can still be met.
fn with_next_line<const N: usize>(engine: &Engine<N>, state: &State<N>, line: Line) -> Found<N> {
    let next = line.next();
    let Some(needs) = Needs::of(state, line, next) else { return Ok(Finding::NOTHING) };
    let mut places = [FacingCells::default(); MAX_SIDE];
    let mut count = 0;
    let mut follows_water = true;
    let not_water = state.open | state.ship;
    for (first, second) in engine.line(line).ones().zip(engine.line(next).ones()) {
        // A stretch of water in both lines does no more than its first place does.
        let is_water = !not_water.has(first) && !not_water.has(second);
        if !(is_water && follows_water) {
            places[count] = FacingCells::new(state, needs, first, second);
            count += 1;
        }
        follows_water = is_water;
    }
    let places = &places[..count];
    let reached = go_forwards(places, needs);
    let mut wanted = only_pair(needs.bit(needs.first, needs.second));
    let mut ship = Bits::EMPTY;
    let mut water = Bits::EMPTY;
    for (place, reached) in places.iter().zip(&reached).rev() {
        let live: CountsByPattern =
            std::array::from_fn(|pattern| beside(wanted, pattern) & reached[pattern]);
        if beside(live, NEITHER) == 0 {
            return Err(Clash::Pair(line));
        }
        for (cell, own, other) in [(place.first, FIRST, SECOND), (place.second, SECOND, FIRST)] {
            let can_be_water = live[NEITHER] | live[other] != 0;
            let can_be_ship = live[own] | live[BOTH] != 0;
            if !can_be_water {
                ship |= Bits::one(cell.into());
            } else if !can_be_ship {
                water |= Bits::one(cell.into());
            }
        }
        wanted = std::array::from_fn(|pattern| {
            place.shifts[pattern].map_or(0, |shift| live[pattern] >> shift)
        });
    }
    Ok(Finding { ship, water })
}

/// The counts that can be reached up to and with each place.
#[inline]
fn go_forwards(places: &[FacingCells], needs: Needs) -> Vec<CountsByPattern> {
    let within = needs.within();
    let mut reached = Vec::with_capacity(places.len());
    let mut counts = only_pair(needs.bit(0, 0));
    for place in places {
        counts = std::array::from_fn(|pattern| {
            place.shifts[pattern].map_or(0, |shift| (beside(counts, pattern) << shift) & within)
        });
        reached.push(counts);
    }
    reached
}

/// One pair of counts, at a place past the end of the lines, which holds no ship.
#[inline]
fn only_pair(bit: usize) -> CountsByPattern {
    let mut counts = [0; PATTERNS];
    counts[NEITHER] = 1 << bit;
    counts
}

/// The counts of every pattern that may lie beside this one without ships meeting at a corner.
#[inline]
fn beside(counts: CountsByPattern, pattern: Pattern) -> Counts {
    match pattern {
        NEITHER => counts[NEITHER] | counts[FIRST] | counts[SECOND] | counts[BOTH],
        FIRST | SECOND => counts[NEITHER] | counts[pattern],
        _ => counts[NEITHER],
    }
}
