//! A rule set: the board, the fleet, how ships may lie and how a game goes.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Play;
use super::choice::usual_lengths;
use crate::board::{Labelling, Shape, Ship, Size};
use crate::error::{Error, Remedy, Result, message, printable, refuse};
use crate::limits::{MAX_KINDS, MAX_SHAPES, MAX_SIDE};

/// The most ships in a fleet: one for each cell of the biggest board.
const MAX_SHIPS: usize = MAX_SIDE * MAX_SIDE;

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Touching {
    #[default]
    Never,
    Corners,
    Freely,
}

/// Ships that are interchangeable. No two kinds of one rule set share a shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    /// Usually one name; several where a file gave ships of one shape different names.
    pub names: Vec<String>,
    pub count: usize,
    /// Canonical, in order, and all of one size.
    pub shapes: Vec<Shape>,
    /// The shots that each such ship fires, where ships fire their own.
    pub shots: usize,
}

impl Kind {
    pub fn new(count: usize, shapes: impl IntoIterator<Item = Shape>) -> Result<Self> {
        let canonical = shapes.into_iter().map(|shape| shape.canonical());
        let shapes =
            canonical.sorted_by(|a, b| (a.height(), a).cmp(&(b.height(), b))).dedup().collect_vec();
        if !(1..=MAX_SHIPS).contains(&count) {
            refuse!("error-ship-count-past-limit", count = count, most = MAX_SHIPS);
        }
        if !(1..=MAX_SHAPES).contains(&shapes.len()) {
            refuse!("error-kind-shape-count", most = MAX_SHAPES);
        }
        if !shapes.iter().map(Shape::len).all_equal() {
            refuse!("error-kind-shape-sizes");
        }
        Ok(Self { names: Vec::new(), count, shapes, shots: 1 })
    }

    /// With the names in a text such as `cruiser/submarine`.
    pub fn named(self, names: Option<&str>) -> Self {
        let names = names.into_iter().flat_map(|names| names.split('/')).map(str::trim);
        Self { names: names.filter(|name| !name.is_empty()).map(printable).collect(), ..self }
    }

    /// The text that [`Kind::named`] reads.
    pub fn name(&self) -> Option<String> {
        (!self.names.is_empty()).then(|| self.names.join("/"))
    }

    pub fn straight(count: usize, length: usize) -> Result<Self> {
        if !(1..=MAX_SIDE).contains(&length) {
            refuse!("error-ship-length-past-limit", length = length, most = MAX_SIDE);
        }
        Self::new(count, [Shape::straight(length)])
    }

    /// The number of cells in one ship.
    pub fn size(&self) -> usize {
        self.shapes[0].len()
    }

    pub fn is_straight(&self) -> bool {
        self.shapes.iter().all(Shape::is_straight)
    }

    /// Whether the ship is a line that may also lie diagonally, and nothing else.
    pub fn is_any_line(&self) -> bool {
        self.shapes == [Shape::straight(self.size()), Shape::diagonal(self.size())]
    }
}

/// A rule set: the board, the fleet, how ships may lie and how a game goes.
///
/// ```
/// use seabattle::{Rules, Size};
///
/// let rules = Rules::named("classic")?.with_size(Size::new(6, 6)?)?;
/// assert_eq!(rules.lengths(), [3, 2, 2, 1, 1, 1]);
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) size: Size,
    /// Biggest first.
    pub(crate) kinds: Vec<Kind>,
    pub(crate) touching: Touching,
    pub(crate) mines: usize,
    pub(crate) labels: Labelling,
    pub(crate) play: Play,
}

impl Rules {
    /// These ships on this board, never touching, with the classic play.
    pub(crate) fn new(name: &str, size: Size, kinds: Vec<Kind>) -> Result<Self> {
        Ok(Self {
            name: printable(name),
            about: String::new(),
            size,
            kinds: arrange(kinds)?,
            touching: Touching::Never,
            mines: 0,
            labels: Labelling::default(),
            play: Play::default(),
        })
    }

    /// The name of the rule set.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of cells in each ship, longest first.
    pub fn lengths(&self) -> Vec<usize> {
        self.kinds.iter().flat_map(|kind| std::iter::repeat_n(kind.size(), kind.count)).collect()
    }

    /// The same rules on another board, with the usual fleet for that board.
    ///
    /// # Errors
    /// If that fleet breaks a limit.
    pub fn with_size(&self, size: Size) -> Result<Self> {
        if size == self.size {
            return Ok(self.clone());
        }
        Self { size, ..self.clone() }.with_fleet(&usual_lengths(size))
    }

    /// The same rules with ships of these lengths. A length that the rules know keeps its shapes
    /// and its name; any other is straight.
    ///
    /// # Errors
    /// If there is no ship, or a length is 0 or over 50.
    pub fn with_fleet(&self, lengths: &[usize]) -> Result<Self> {
        let mut kinds = Vec::new();
        for (count, &length) in lengths.iter().sorted().dedup_with_count() {
            let known = self.kinds.iter().filter(|kind| kind.size() == length).collect_vec();
            match known.first() {
                None => kinds.push(Kind::straight(count, length)?),
                Some(_) if known.iter().map(|kind| kind.count).sum::<usize>() == count => {
                    kinds.extend(known.into_iter().cloned());
                }
                Some(&first) => {
                    let shapes = known.iter().flat_map(|kind| kind.shapes.iter().cloned());
                    kinds.push(Kind {
                        names: first.names.clone(),
                        shots: first.shots,
                        ..Kind::new(count, shapes)?
                    });
                }
            }
        }
        Ok(Self { kinds: arrange(kinds)?, ..self.clone() })
    }

    pub(crate) fn ship_count(&self) -> usize {
        self.kinds.iter().map(|kind| kind.count).sum()
    }

    /// The number of cells that the whole fleet covers.
    pub(crate) fn cell_count(&self) -> usize {
        self.kinds.iter().map(|kind| kind.count * kind.size()).sum()
    }

    /// The shots of the whole fleet, where ships fire their own.
    pub(crate) fn firepower(&self) -> usize {
        self.kinds.iter().map(|kind| kind.count * kind.shots).sum()
    }

    /// The first built-in rule set in which ships lie as here, on this board with this fleet; else
    /// these rules, named `custom`.
    pub(crate) fn recognised(self) -> Self {
        let lengths = self.lengths();
        let fitted = Self::built_in()
            .filter_map(|known| Some(Self { size: self.size, ..known.with_fleet(&lengths).ok()? }));
        fitted
            .into_iter()
            .find(|known| known.places_like(&self))
            .unwrap_or(Self { name: "custom".to_owned(), ..self })
    }

    pub(crate) fn all_straight(&self) -> bool {
        self.kinds.iter().all(Kind::is_straight)
    }

    /// The index of the kind that has this ship's shape.
    pub(crate) fn kind_of(&self, ship: &Ship) -> Option<usize> {
        let shape = ship.shape().canonical();
        self.kinds.iter().position(|kind| kind.shapes.contains(&shape))
    }

    /// Whether exactly the same fleets are legal under both.
    pub(crate) fn places_like(&self, other: &Self) -> bool {
        let same = |(a, b): (&Kind, &Kind)| (a.count, &a.shapes) == (b.count, &b.shapes);
        (self.size, self.touching, self.mines) == (other.size, other.touching, other.mines)
            && self.kinds.len() == other.kinds.len()
            && self.kinds.iter().zip(&other.kinds).all(same)
    }

    /// Fails where a solo puzzle makes no sense.
    pub(crate) fn check_for_puzzles(&self) -> Result<()> {
        let name = self.name.as_str();
        let cause = if self.touching != Touching::Never {
            message!("error-no-puzzles-with-touching", name = name)
        } else if self.mines > 0 {
            message!("error-no-puzzles-with-mines", name = name)
        } else {
            return Ok(());
        };
        Err(Error::input(cause).with_remedy(Remedy::ClassicRules))
    }
}

/// Puts kinds in order, and joins those that have the same shapes.
fn arrange(mut kinds: Vec<Kind>) -> Result<Vec<Kind>> {
    kinds.sort_by(|a, b| (Reverse(a.size()), &a.shapes).cmp(&(Reverse(b.size()), &b.shapes)));
    let mut arranged: Vec<Kind> = Vec::new();
    for kind in kinds {
        let shares =
            |other: &&mut Kind| other.shapes.iter().any(|shape| kind.shapes.contains(shape));
        match arranged.iter_mut().find(shares) {
            None => arranged.push(kind),
            Some(twin) if (&twin.shapes, twin.shots) == (&kind.shapes, kind.shots) => {
                twin.count += kind.count;
                twin.names = twin.names.drain(..).chain(kind.names).unique().collect();
            }
            Some(_) => refuse!("error-kinds-share-shape", size = kind.size()),
        }
        if arranged.len() > MAX_KINDS {
            refuse!("error-fleet-kinds-past-limit", most = MAX_KINDS);
        }
    }
    let ships: usize = arranged.iter().map(|kind| kind.count).sum();
    if ships == 0 {
        refuse!("error-fleet-without-ships");
    }
    if ships > MAX_SHIPS {
        refuse!("error-fleet-ships-past-limit", most = MAX_SHIPS);
    }
    Ok(arranged)
}
