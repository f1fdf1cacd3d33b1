//! Letters, as a hand writes them and as they are typed.

use itertools::Itertools;
use ttf_parser::{Face, OutlineBuilder};

use super::dice::Dice;
use super::figures::fitted;
use super::path::{Path, rounded, turned};
use crate::scan::point::Point;

/// The initials of ships in several languages, and their lengths. Spaces part the strokes. A stroke
/// is pairs of digits, x and y, and is curved if it starts with `~`.
pub const WRITTEN: [(char, &str); 33] = [
    ('S', "~8140111345868859 ~594918"),
    ('s', "~80200004848849 4909"),
    ('S', "~81502012347587693917"),
    ('s', "801014747909"),
    ('D', "1019 ~106094966919"),
    ('d', "8089 ~85330508398785"),
    ('d', "8089 ~8404098988"),
    ('C', "~9160200306296998"),
    ('c', "~9020000929 2999"),
    ('c', "~82501104173988"),
    ('B', "1019 ~10808314 ~14959919"),
    ('b', "1019 ~15539598591817"),
    ('b', "1019 ~14949919"),
    ('A', "095099 2676"),
    ('K', "1019 801599"),
    ('L', "101989"),
    ('P', "1019 ~10909515"),
    ('p', "1019 ~1140919445 4514"),
    ('T', "0090 5059"),
    ('Z', "00900999"),
    ('F', "801019 1474"),
    ('E', "80101989 1474"),
    ('H', "1019 8089 1585"),
    ('M', "0910569099"),
    ('W', "0029547990"),
    ('U', "~1016298986 8680"),
    ('П', "19108089"),
    ('Л', "095099"),
    ('1', "235059"),
    ('2', "~1240808419 1999"),
    ('3', "~11508234 ~34865918"),
    ('4', "500696 7379"),
    ('5', "802014 ~1484883918"),
];

/// One of [`WRITTEN`], this high.
pub fn written(strokes: &str, height: f32, dice: &mut Dice) -> Vec<Path> {
    let slant = dice.bell(0.12);
    let tilt = dice.bell(0.08);
    let unevenness = dice.between(0.1..0.55);
    let mut paths = Vec::new();
    for stroke in strokes.split(' ') {
        let digits = stroke.chars().filter_map(|digit| digit.to_digit(10));
        let points =
            digits.tuples().map(|(x, y)| Point::new(x as f32, y as f32) + dice.miss(unevenness));
        let path = points.collect_vec();
        paths.push(if stroke.starts_with('~') { rounded(&path) } else { path });
    }
    let mut paths = fitted(&paths, Point::new(dice.between(0.42..1.15), 1.0) * (height / 2.0));
    for point in paths.iter_mut().flatten() {
        *point = turned(Point::new(point.x - slant * point.y, point.y), tilt);
    }
    paths
}

const FONTS: [&[u8]; 2] = [
    include_bytes!("../../../templates/font/NotoSans-Regular.ttf"),
    include_bytes!("../../../templates/font/NotoSans-Bold.ttf"),
];

/// The contours of a character around the origin, with an em of this size.
pub fn typed(character: char, em: f32, is_bold: bool) -> Vec<Path> {
    let face = Face::parse(FONTS[usize::from(is_bold)], 0).unwrap();
    let mut contours = Contours::default();
    let bounds = face.outline_glyph(face.glyph_index(character).unwrap(), &mut contours).unwrap();
    let scale = em / f32::from(face.units_per_em());
    fitted(&contours.0, Point::new(bounds.width().into(), bounds.height().into()) * (scale / 2.0))
}

/// A curve is taken through its middle, which is near enough at these sizes.
#[derive(Default)]
struct Contours(Vec<Path>);

impl OutlineBuilder for Contours {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(vec![Point::new(x, -y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.last_mut().unwrap().push(Point::new(x, -y));
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        let contour = self.0.last_mut().unwrap();
        let from = *contour.last().unwrap();
        let to = Point::new(x, -y);
        contour.extend([(from + to) / 4.0 + Point::new(handle_x, -handle_y) / 2.0, to]);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("these fonts have only quadratic curves");
    }

    fn close(&mut self) {}
}
