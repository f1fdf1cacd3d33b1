//! Neighbouring lines: two lines side by side must both reach their tallies with no two ship cells
//! diagonal to each other. Where every way to do so agrees on a cell, it is decided.

use crate::board::{Bits, Line};
use crate::limits::MAX_SIDE;
use crate::logic::finding::{Found, Grain, Reason};
use crate::logic::{Clash, Engine, State};

/// A set of pairs of counts, one for each line. The pair `(a, b)` is bit `a * (most + 2) + b`.
type Counts = u128;

/// What two facing cells hold: bit 0 is a ship in the first line, bit 1 in the second.
const PATTERNS: std::ops::Range<usize> = 0..4;

/// Whether two patterns may follow each other without ships meeting at a corner.
fn may_follow(a: usize, b: usize) -> bool {
    a == 0 || b == 0 || (a == b && a != 3)
}

pub fn find<const N: usize>(engine: &Engine<N>, state: &State<N>, _: Grain) -> Found<N> {
    let size = engine.frame().size;
    for line in
        size.lines().filter(|line| engine.straight && line.index + 1 < size.count(line.axis))
    {
        if let Some(finding) = pair(engine, state, line)? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

fn pair<const N: usize>(engine: &Engine<N>, state: &State<N>, line: Line) -> Found<N> {
    let next = Line { index: line.index + 1, ..line };
    let (first, second) = (state.need(line) as usize, state.need(next) as usize);
    let row = second + 2;
    if first == 0
        || second == 0
        || first > MAX_SIDE
        || second > MAX_SIDE
        || (first + 1) * row > Counts::BITS as usize
    {
        return Ok(None);
    }
    let valid: Counts = (0..=first).fold(0, |valid, _| valid << row | ((1 << (second + 1)) - 1));
    // For each place along the lines and each pattern that it can still hold: the step in `Counts`.
    let mut places = [([0; 2], [None; 4]); MAX_SIDE];
    let facing = engine.line(line).ones().zip(engine.line(next).ones());
    let places = &mut places[..engine.frame().size.count(line.axis.other())];
    for ((cells, steps), (a, b)) in places.iter_mut().zip(facing) {
        *cells = [a, b];
        let both = |set: Bits<N>| usize::from(set.has(a)) | usize::from(set.has(b)) << 1;
        let (open, ship) = (both(state.open), both(state.ship));
        for pattern in PATTERNS.filter(|pattern| pattern & !open == ship) {
            steps[pattern] = Some((pattern & open & 1) * row + ((pattern & open) >> 1));
        }
    }
    let joined = |counts: [Counts; 4], pattern| {
        PATTERNS
            .filter(|&other| may_follow(other, pattern))
            .fold(0, |all, other| all | counts[other])
    };
    // Forwards: the counts that can be reached up to and with each place.
    let mut reached = [[0; 4]; MAX_SIDE + 1];
    reached[0][0] = 1;
    for (place, (_, steps)) in places.iter().enumerate() {
        reached[place + 1] = std::array::from_fn(|pattern| {
            steps[pattern].map_or(0, |step| joined(reached[place], pattern) << step & valid)
        });
    }
    // Backwards: those from which both tallies can still be met.
    let mut wanted: [Counts; 4] = [1 << (first * row + second), 0, 0, 0];
    let (mut ship, mut water) = (Bits::EMPTY, Bits::EMPTY);
    for (place, (cells, steps)) in places.iter().enumerate().rev() {
        let live: [Counts; 4] =
            std::array::from_fn(|pattern| joined(wanted, pattern) & reached[place + 1][pattern]);
        if live == [0; 4] {
            return Err(Clash::Pair(line));
        }
        for (side, &cell) in cells.iter().enumerate() {
            let can_be = |value| {
                PATTERNS
                    .into_iter()
                    .any(|pattern| live[pattern] != 0 && pattern >> side & 1 == value)
            };
            if !can_be(0) {
                ship |= Bits::one(cell);
            } else if !can_be(1) {
                water |= Bits::one(cell);
            }
        }
        wanted =
            std::array::from_fn(|pattern| steps[pattern].map_or(0, |step| live[pattern] >> step));
    }
    state.news(Reason::Pair(line), engine.line(line) | engine.line(next), ship, water)
}
