//! Ten pictures that stand for the columns of a grid, for children who do not yet know letters.
//!
//! Each is a line drawing in a square, whose side is 100 units here.

use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::page::{BLACK, Ink, Segment};
use crate::board::Scheme;
use crate::error::{Error, Remedy, Result, message};
use crate::words::{Language, say};

const UNITS: f64 = 100.0;
const LINE: f64 = 5.5;

/// One stroke of a picture.
#[derive(Clone, Copy)]
enum Stroke {
    /// Straight lines through these points,
    Lines(&'static [Point]),
    /// or those and a line back to the first.
    Polygon(&'static [Point]),
    /// A closed outline of curves: a start, and then two handles and an end for each.
    Curves(&'static [Point]),
    Circle(Point, f64),
    Dot(Point, f64),
}

use Stroke::{Circle, Curves, Dot, Lines, Polygon};

#[rustfmt::skip]
const SUN: &[Stroke] = &[
    Circle([50., 50.], 22.),
    Lines(&[[50., 3.], [50., 18.]]), Lines(&[[50., 82.], [50., 97.]]),
    Lines(&[[3., 50.], [18., 50.]]), Lines(&[[82., 50.], [97., 50.]]),
    Lines(&[[17., 17.], [27., 27.]]), Lines(&[[73., 73.], [83., 83.]]),
    Lines(&[[17., 83.], [27., 73.]]), Lines(&[[73., 27.], [83., 17.]]),
];
#[rustfmt::skip]
const FISH: &[Stroke] = &[
    Curves(&[[4., 50.], [22., 16.], [56., 18.], [74., 50.], [56., 82.], [22., 84.], [4., 50.]]),
    Polygon(&[[74., 50.], [96., 28.], [96., 72.]]),
    Dot([24., 45.], 4.5),
];
#[rustfmt::skip]
const STAR: &[Stroke] = &[Polygon(&[
    [50., 6.], [62., 38.], [96., 39.], [69., 60.], [78., 93.],
    [50., 74.], [22., 93.], [31., 60.], [4., 39.], [38., 38.],
])];
#[rustfmt::skip]
const HOUSE: &[Stroke] = &[
    Polygon(&[[50., 6.], [95., 46.], [5., 46.]]),
    Lines(&[[17., 46.], [17., 94.], [83., 94.], [83., 46.]]),
    Lines(&[[40., 94.], [40., 63.], [60., 63.], [60., 94.]]),
];
#[rustfmt::skip]
const HEART: &[Stroke] = &[Curves(&[
    [50., 92.],
    [30., 72.], [6., 56.], [6., 33.],
    [6., 8.], [40., 2.], [50., 29.],
    [60., 2.], [94., 8.], [94., 33.],
    [94., 56.], [70., 72.], [50., 92.],
])];
#[rustfmt::skip]
const MOON: &[Stroke] = &[Curves(&[
    [72., 8.],
    [40., 0.], [14., 22.], [14., 50.],
    [14., 82.], [50., 106.], [84., 86.],
    [40., 82.], [28., 32.], [72., 8.],
])];
#[rustfmt::skip]
const TREE: &[Stroke] = &[
    Polygon(&[
        [50., 5.], [73., 40.], [61., 40.], [87., 77.], [13., 77.], [39., 40.], [27., 40.],
    ]),
    Lines(&[[42., 77.], [42., 95.], [58., 95.], [58., 77.]]),
];
#[rustfmt::skip]
const APPLE: &[Stroke] = &[
    Curves(&[
        [50., 31.],
        [26., 16.], [6., 34.], [11., 60.],
        [16., 86.], [34., 100.], [50., 90.],
        [66., 100.], [84., 86.], [89., 60.],
        [94., 34.], [74., 16.], [50., 31.],
    ]),
    Lines(&[[50., 38.], [46., 8.]]),
    Curves(&[[50., 19.], [54., 6.], [66., 2.], [76., 5.], [72., 16.], [62., 21.], [50., 19.]]),
];
#[rustfmt::skip]
const CAT: &[Stroke] = &[
    Curves(&[
        [16., 8.],
        [24., 12.], [32., 18.], [38., 27.],
        [46., 24.], [54., 24.], [62., 27.],
        [68., 18.], [76., 12.], [84., 8.],
        [96., 62.], [86., 92.], [50., 92.],
        [14., 92.], [4., 62.], [16., 8.],
    ]),
    Dot([35., 50.], 4.5), Dot([65., 50.], 4.5), Dot([50., 65.], 4.),
    Lines(&[[32., 68.], [2., 74.]]), Lines(&[[68., 68.], [98., 74.]]),
    Lines(&[[41., 77.], [50., 70.], [59., 77.]]),
];
#[rustfmt::skip]
const CAR: &[Stroke] = &[
    Lines(&[
        [15., 70.], [4., 70.], [4., 48.], [20., 45.], [31., 22.], [64., 22.], [77., 45.],
        [96., 50.], [96., 70.], [85., 70.],
    ]),
    Lines(&[[39., 70.], [61., 70.]]),
    Lines(&[[20., 45.], [77., 45.]]), Lines(&[[48., 22.], [48., 45.]]),
    Circle([27., 71.], 12.), Circle([73., 71.], 12.),
];

/// In the order of their names in the message `picture-labels`.
const PICTURES: [&[Stroke]; 10] = [SUN, FISH, STAR, HOUSE, HEART, MOON, TREE, APPLE, CAT, CAR];

/// The names of the pictures over so many columns, by which a cell is called and a fault is told.
pub(crate) fn picture_labels(language: &Language, cols: usize) -> Result<Scheme> {
    if cols > PICTURES.len() {
        let cause = message!("error-too-few-pictures", most = PICTURES.len(), columns = cols);
        return Err(Error::input(cause).with_remedy(Remedy::SmallerBoard));
    }
    let names = say!(language, "picture-labels");
    Ok(Scheme::Words(names.split(',').take(cols).map(|name| name.trim().to_owned()).collect()))
}

/// The picture of the column with this index.
pub(super) fn draw_picture(canvas: &mut Canvas, index: usize, square: Rect) {
    let unit = square.width / UNITS;
    let at = |[x, y]: Point| square.at([x / UNITS, y / UNITS]);
    let ink = Ink::Stroke(BLACK, LINE * unit);
    for &stroke in PICTURES[index] {
        match stroke {
            Lines(points) | Polygon(points) => {
                canvas.path(ink, [Segment::Move(at(points[0]))]);
                canvas.path(ink, points[1..].iter().map(|&point| Segment::Line(at(point))));
            }
            Curves(points) => {
                let curve = |[a, b, end]: &[Point; 3]| Segment::Curve(at(*a), at(*b), at(*end));
                canvas.path(ink, [Segment::Move(at(points[0]))]);
                canvas.path(ink, points[1..].as_chunks().0.iter().map(curve));
            }
            Circle(centre, radius) => canvas.circle(ink, at(centre), radius * unit),
            Dot(centre, radius) => canvas.circle(Ink::Fill(BLACK), at(centre), radius * unit),
        }
        if matches!(stroke, Polygon(_) | Curves(_)) {
            canvas.path(ink, [Segment::Close]);
        }
    }
}
