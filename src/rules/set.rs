//! A rule set: the board, the fleet, how ships may lie and how a game goes.

use itertools::Itertools;

use super::kind::arrange;
use super::usual_fleet::usual_lengths;
use super::{Kind, Play};
use crate::board::{Labelling, Shape, Ship, Size};
use crate::error::{Error, Remedy, Result, message, printable};

/// The name of a rule set that has none of its own.
pub(super) const CUSTOM: &str = "custom";

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Touching {
    /// Not even at a corner.
    #[default]
    Never,
    /// At corners, but not along a side.
    Corners,
    /// In any way, short of sharing a cell.
    Freely,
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
    /// Whether the fleet stays on a board of another size, and does not give way to its usual one.
    pub(crate) keeps_fleet: bool,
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
            keeps_fleet: false,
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

    /// How many mines each player lays.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The same rules on another board, with the usual fleet for that board; or with their own, if
    /// they keep it, as `tetrominoes` does.
    ///
    /// # Errors
    /// If that fleet breaks a limit.
    pub fn with_size(&self, size: Size) -> Result<Self> {
        if size == self.size || self.keeps_fleet {
            return Ok(Self { size, ..self.clone() });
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
            kinds.extend(self.kinds_for(count, length)?);
        }
        Ok(Self {
            name: self.name.clone(),
            about: self.about.clone(),
            kinds: arrange(kinds)?,
            labels: self.labels.clone(),
            ..*self
        })
    }

    /// The kinds that make up `count` ships of `length` cells, as like these rules' own as can be.
    fn kinds_for(&self, count: usize, length: usize) -> Result<Vec<Kind>> {
        let known = self.kinds.iter().filter(|kind| kind.size() == length).collect_vec();
        let Some(first) = known.first() else { return Ok(vec![Kind::straight(count, length)?]) };
        if known.iter().map(|kind| kind.count).sum::<usize>() == count {
            return Ok(known.into_iter().cloned().collect());
        }
        // Nothing says how many there are of each kind, so any ship may have any of their shapes.
        let shapes = known.iter().flat_map(|kind| kind.shapes.iter().cloned());
        let merged = Kind::new(count, shapes)?;
        // In a set of shapes each name is that of one shape.
        let is_set = self.keeps_fleet && known.len() > 1;
        let names = if is_set { Vec::new() } else { first.names.clone() };
        Ok(vec![Kind { names, shots: first.shots, ..merged }])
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

    pub(crate) fn all_straight(&self) -> bool {
        self.kinds.iter().all(Kind::is_straight)
    }

    /// The index of the kind that has this ship's shape.
    pub(crate) fn kind_of(&self, ship: &Ship) -> Option<usize> {
        if ship.is_one_run() {
            // A kind's shapes have the flattest first.
            let is_run = |shape: &Shape| shape.len() == ship.len() && shape.is_straight();
            return self.kinds.iter().position(|kind| is_run(&kind.shapes[0]));
        }
        let shape = ship.shape().canonical();
        self.kinds.iter().position(|kind| kind.shapes.contains(&shape))
    }

    /// Whether exactly the same fleets are legal under both.
    pub(crate) fn places_like(&self, other: &Self) -> bool {
        let same = |(a, b): (&Kind, &Kind)| a.count == b.count && a.shapes == b.shapes;
        self.size == other.size
            && self.touching == other.touching
            && self.mines == other.mines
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
