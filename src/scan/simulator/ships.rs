//! The ways in which ships get drawn.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};
use std::ops::Range;

use itertools::Itertools;

use super::canvas::combine;
use super::figures::{Hull, POINTED, ROUND, SQUARE, Scribble, fitted, line, round_trip, zigzag};
use super::hand::{Habit, Hand, Pen};
use super::path::{Run, centre_of};
use crate::board::Cell;
use crate::scan::point::Point;
use crate::scan::sign::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Shaded,
    Scribbled,
    Hatched,
    Zigzag,
    /// Evenly filled, as with a marker or on a tablet.
    Solid,
    /// Discs, ends and middles, as a magazine prints them.
    Pieces,
    /// A filled disc in each cell, bigger than any dot.
    Discs,
    Capsule,
    Rectangle,
    /// An outline on the printed lines.
    Traced,
    /// One stroke from end to end, which only the lack of other ships tells from water.
    Lines,
    Crosses,
    Circles,
    Initials,
    /// Characters, put in with a PDF viewer.
    Typed,
}

impl Manner {
    /// With how often each is met.
    pub const ALL: [(Self, u32); 15] = [
        (Self::Shaded, 26),
        (Self::Scribbled, 12),
        (Self::Hatched, 3),
        (Self::Zigzag, 8),
        (Self::Solid, 4),
        (Self::Pieces, 7),
        (Self::Discs, 2),
        (Self::Capsule, 12),
        (Self::Rectangle, 8),
        (Self::Traced, 12),
        (Self::Lines, 2),
        (Self::Crosses, 7),
        (Self::Circles, 2),
        (Self::Initials, 10),
        (Self::Typed, 9),
    ];

    pub fn is_outline(self) -> bool {
        matches!(self, Self::Capsule | Self::Rectangle | Self::Traced)
    }

    pub fn is_filled(self) -> bool {
        matches!(self, Self::Shaded | Self::Solid | Self::Pieces)
    }

    /// Whether its marks could stand for something else in another pupil's grid.
    pub fn is_writing(self) -> bool {
        matches!(self, Self::Lines | Self::Crosses | Self::Circles | Self::Initials | Self::Typed)
    }
}

impl Hand<'_> {
    /// Draws a ship, of which the cells `open` are not printed. Returns the sign that they then show.
    pub fn ship(&mut self, manner: Manner, ship: &[Cell], open: &[Cell]) -> Sign {
        let cells = open.iter().map(|&cell| Run::of_cell(cell)).collect_vec();
        let whole = Run::through(ship);
        let runs = match whole {
            Some(run) if !self.always(Habit::Parts, 0.25) => vec![run],
            _ => cells.clone(),
        };
        let mut each =
            |runs: &[Run], draw: fn(&mut Self, Run)| runs.iter().for_each(|&run| draw(self, run));
        match (manner, whole) {
            (Manner::Shaded, _) => each(&runs, |hand, run| hand.shade(run, 0.72..1.14, 1.0..2.6)),
            (Manner::Scribbled, _) => {
                each(&runs, |hand, run| hand.shade(run, 0.62..1.08, 0.15..0.9))
            }
            (Manner::Hatched, _) => each(&runs, Self::hatch),
            (Manner::Zigzag, _) => each(&runs, Self::zigzag),
            (Manner::Solid, _) => each(&runs, Self::solid),
            (Manner::Pieces, _) => open.iter().for_each(|&cell| self.piece(cell, ship)),
            (Manner::Discs, _) => each(&cells, Self::disc),
            (Manner::Lines, Some(run)) => self.strike(run),
            (Manner::Lines, None) => each(&cells, Self::strike),
            (Manner::Crosses, _) => {
                each(&cells, |hand, run| hand.cross(run, Habit::ShipSize, 0.45..1.0))
            }
            (Manner::Circles, _) => each(&cells, Self::circle),
            (Manner::Initials, _) => self.initials(&cells, ship.len()),
            (Manner::Typed, _) => return self.typed_ship(&cells, ship.len()),
            (Manner::Capsule, Some(run)) => self.capsule(run),
            (Manner::Rectangle, Some(run)) => self.rectangle(run),
            (Manner::Traced, _) => self.trace(ship, 0.0),
            (Manner::Capsule | Manner::Rectangle, None) => {
                let inset = self.usual(Habit::ShipSize, 0.2..0.06);
                self.trace(ship, inset);
            }
        }
        match manner {
            Manner::Lines => Sign::Line,
            Manner::Crosses => Sign::Cross,
            Manner::Circles => Sign::Circle,
            Manner::Capsule if ship.len() == 1 => Sign::Circle,
            Manner::Initials => Sign::Letter,
            _ if manner.is_outline() => Sign::Outline,
            _ => Sign::Shading,
        }
    }

    /// Draws a ship in some common manner, with ink that may be much paler than the pupil's own.
    pub fn ship_with_another_pen(&mut self, ship: &[Cell], open: &[Cell]) -> Sign {
        let manners = [Manner::Shaded, Manner::Scribbled, Manner::Rectangle, Manner::Zigzag];
        let is_pale = !self.pen.is_pale() && self.always(Habit::Repeats, 0.5);
        let (ink, sign) = self.apart(|hand| {
            hand.pen = Pen::random(hand.millimetre.recip(), hand.dice);
            hand.pen.flow = hand.pen.flow.max(0.7);
            if is_pale {
                hand.pen.flow = 3.0;
                hand.pen.width = hand.pen.width.max(0.8 * hand.millimetre);
            }
            let manner = hand.dice.pick(&manners);
            hand.ship(manner, ship, open)
        });
        let thickest = self.dice.between(0.28..0.8);
        combine(&mut self.canvas.0, &ink, |under, ink| {
            under + if is_pale { thickest * (1.0 - (-ink).exp()) } else { ink }
        });
        sign
    }

    /// Half the size of a ship of one of these widths.
    pub fn half_size(&mut self, run: Run, widths: Range<f32>) -> Point {
        let half_width = self.usual(Habit::ShipSize, widths) / 2.0;
        let half_end = (half_width * self.dice.between(0.92..1.1)).min(half_width.max(0.5));
        Point::new(run.reach + half_end, half_width)
    }

    pub fn scribble(&mut self, covers: Range<f32>) -> Scribble {
        let angles = [FRAC_PI_2, FRAC_PI_2, FRAC_PI_2, FRAC_PI_2, 1.2, FRAC_PI_4, -FRAC_PI_4, 0.0];
        let loops = if self.dice.chance(0.4) { 0.0 } else { self.usual(Habit::Loops, 0.0..0.32) };
        Scribble {
            angle: self.favourite(Habit::Angle, &angles) + self.dice.bell(0.2),
            spacing: (self.pen.width / self.usual(Habit::Thoroughness, covers)).min(0.2),
            sloppiness: self.usual(Habit::Neatness, 0.01..0.07),
            loops,
        }
    }

    /// `covers` is how often the pen goes over each point.
    pub fn shade(&mut self, run: Run, widths: Range<f32>, covers: Range<f32>) {
        let half = self.half_size(run, widths);
        let exponent = if self.always(Habit::Shape, 0.2) { 3.0 } else { 12.0 };
        let rim = Hull::new(half, exponent).rim(0.02, self.dice);
        let passes = if covers.start >= 1.0 { self.dice.count(1..=3) } else { 1 };
        for _ in 0..passes {
            let mut scribble =
                self.scribble(covers.start / passes as f32..covers.end / passes as f32);
            if run.reach == 0.0 && self.dice.chance(0.5) {
                scribble.angle += FRAC_PI_2;
            }
            let path = scribble.over(&rim, self.dice);
            self.draw(run, &fitted(&[path], half));
        }
        if self.always(Habit::Repeats, 0.15) {
            let outline = round_trip(&rim, self.dice);
            self.draw(run, &[outline]);
        }
    }

    fn hatch(&mut self, run: Run) {
        let half = self.half_size(run, 0.8..1.02);
        let rim = Hull::new(half, 20.0).rim(0.02, self.dice);
        let spacing = self.usual(Habit::Thoroughness, 0.1..0.26);
        let slant = self.favourite(Habit::Angle, &[-FRAC_PI_4, -1.0, FRAC_PI_4]) - run.angle;
        let ways = if self.always(Habit::Repeats, 0.3) { 2 } else { 1 };
        for angle in [slant, -slant].into_iter().take(ways) {
            let chords =
                Scribble { angle, spacing, sloppiness: 0.03, loops: 0.0 }.chords(&rim, self.dice);
            self.draw(run, &chords.into_iter().map(Vec::from).collect_vec());
        }
    }

    fn zigzag(&mut self, mut run: Run) {
        let half = Point::new(
            run.reach + self.dice.between(0.36..0.48),
            self.usual(Habit::ShipSize, 0.3..0.5),
        );
        let turns = (2.0 * half.x * self.dice.scale(2.5..16.0)) as usize;
        if run.reach == 0.0 && self.dice.chance(0.2) {
            run.angle += FRAC_PI_2;
        }
        let path = zigzag(half, turns.max(4), self.dice);
        self.draw(run, &[path]);
    }

    fn solid(&mut self, run: Run) {
        let half = self.half_size(run, 0.55..1.03);
        let exponent = self.favourite(Habit::Shape, &[2.0, 4.0, 40.0, 40.0, 40.0]);
        let skew = self.usual(Habit::Neatness, -0.03..0.06).max(0.0);
        let rim = Hull::new(half, exponent).rim(skew, self.dice);
        self.fill(run, &[rim]);
    }

    fn disc(&mut self, cell: Run) {
        let half = self.half_size(cell, 0.43..0.7);
        let rim = Hull::new(half, 2.0).rim(0.01, self.dice);
        self.fill(cell, &[rim]);
    }

    fn piece(&mut self, cell: Cell, ship: &[Cell]) {
        let half = self.half_size(Run::of_cell(cell), 0.52..0.9);
        let angle = Run::through(ship).map_or(0.0, |run| run.angle);
        let is_end = [ship.first(), ship.last()].map(|end| end == Some(&cell));
        let exponents = is_end.map(|is_end| self.dice.between(if is_end { ROUND } else { SQUARE }));
        let rim = Hull { exponents, ..Hull::new(half, 0.0) }.rim(0.025, self.dice);
        let run = self.aim(Run { angle, ..Run::of_cell(cell) });
        let outline = round_trip(&rim, self.dice);
        self.stroke(&run.place(&outline));
        let scribble = self.scribble(0.6..2.5);
        if self.always(Habit::Shape, 0.3) {
            let thickness = self.pen.flow * self.dice.between(0.5..1.6);
            self.canvas.fill(&[run.place(&rim)], thickness);
        } else {
            // The pen stays inside the outline.
            let path = Scribble { sloppiness: 0.015, loops: scribble.loops / 4.0, ..scribble }
                .over(&rim, self.dice);
            self.stroke(&run.place(&path));
        }
    }

    fn capsule(&mut self, run: Run) {
        let half = self.half_size(run, 0.55..0.98);
        let is_boat = run.reach > 0.0 && self.always(Habit::Shape, 0.1);
        let exponent = self.dice.between(if is_boat { POINTED } else { ROUND });
        let is_oval = self.always(Habit::Shape, 0.3);
        let end =
            (half.y * self.dice.between(if is_oval { 1.5..4.0 } else { 0.7..1.4 })).min(half.x);
        self.outline(run, &Hull { end, ..Hull::new(half, exponent) });
    }

    fn rectangle(&mut self, run: Run) {
        let half = self.half_size(run, 0.55..0.96);
        let hull = Hull::new(half, self.dice.scale(SQUARE));
        self.outline(run, &hull);
    }

    pub fn outline(&mut self, run: Run, hull: &Hull) {
        let rim = hull.rim(self.usual(Habit::Neatness, 0.01..0.065), self.dice);
        let trips = if self.always(Habit::Repeats, 0.12) { 2 } else { 1 };
        let paths = (0..trips).map(|_| round_trip(&rim, self.dice)).collect_vec();
        self.draw(run, &paths);
    }

    /// A line along each side of a ship of any shape, so far inside its cells.
    fn trace(&mut self, ship: &[Cell], inset: f32) {
        // A thin line on a printed one does not show, so it is gone over again.
        let is_thin = inset == 0.0 && self.pen.width * self.pen.darkness() < 0.35 * self.millimetre;
        let passes = if is_thin { self.favourite(Habit::Repeats, &[2, 2, 2, 3]) } else { 1 };
        let stray = self.stray * self.usual(Habit::Neatness, 0.3..1.3);
        for [from, to] in sides(ship, inset) {
            for _ in 0..passes {
                let [from, to] = [from, to].map(|end| end + self.dice.miss(stray));
                let is_ruled = self.always(Habit::Shape, 0.3);
                let path = if is_ruled { vec![from, to] } else { line(from, to, self.dice) };
                self.stroke(&path);
            }
        }
    }
}

/// The straight sides of a ship of any shape, moved so far into it.
fn sides(ship: &[Cell], inset: f32) -> Vec<[Point; 2]> {
    let has = |place: Point| ship.iter().any(|&cell| centre_of(cell) == place);
    let mut sides = Vec::new();
    for (&cell, (x, y)) in
        ship.iter().cartesian_product([(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)])
    {
        let out = Point::new(x, y);
        let onward = Point::new(-y, x);
        let is_on_side = |place: Point| has(place) && !has(place + out);
        let first = centre_of(cell);
        if !is_on_side(first) || is_on_side(first - onward) {
            continue;
        }
        let mut last = first;
        while is_on_side(last + onward) {
            last = last + onward;
        }
        // At the inside of a bend, a side goes on into the next cell.
        let end = |place: Point, way: Point| {
            let beyond = if has(place + way) { inset } else { -inset };
            place + out * (0.5 - inset) + way * (0.5 + beyond)
        };
        sides.push([end(first, onward * -1.0), end(last, onward)]);
    }
    sides
}
