//! What a caller could change so that a job succeeds.

use super::{Message, excerpt, message};

/// Something that would help with an [`Error`](crate::Error) or a [`Note`](crate::Note).
///
/// The command line shows a remedy as one of its options; another front end might point to a
/// control. [`Wording`](crate::Wording) puts it into words either way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// A longer time limit.
    MoreTime,
    /// A bigger board.
    BiggerBoard,
    /// A smaller board.
    SmallerBoard,
    /// A board of the size that the input has.
    OtherBoard,
    /// Fewer or shorter ships.
    SmallerFleet,
    /// Saying which ships there are, as the input does not.
    StatedFleet,
    /// Another rule set.
    OtherRules,
    /// The classic rule set.
    ClassicRules,
    /// Giving the rule file with the options, as an input cannot name one.
    RuleFile,
    /// Not asking for a rule set, as the input has its own.
    NoRules,
    /// Not asking for a size, as the input has its own.
    NoSize,
    /// Not asking for ships' lengths, as the input has its own.
    NoFleet,
    /// Not naming a puzzle, as the page has its own.
    NoPuzzle,
    /// Saying what the unsure cells of a photo hold. This is the likelier reading of them, in the
    /// form that [`Settlement`](crate::mark::Settlement) parses.
    Settle(String),
    /// Saying that this mark means a ship.
    ShipMark(String),
    /// Saying that this mark means water.
    WaterMark(String),
    /// Saying what each glyph of a puzzle means; perhaps with these, in the form that
    /// [`Glyphs`](crate::Glyphs) parses.
    Glyphs(Option<String>),
    /// These labels for the rows, in the form that [`AxisLabels`](crate::AxisLabels) parses.
    RowLabels(String),
    /// These labels for the columns, in the same form.
    ColLabels(String),
    /// As many labels as the board has rows or columns.
    OneLabelEach,
    /// Looking up how a grid is written.
    GridHelp,
    /// Hiding fewer tallies.
    FewerHiddenTallies,
    /// Giving fewer extra cells.
    FewerExtraGivens,
    /// An easier level.
    LowerLevel,
    /// Another style of placing the ships.
    OtherPlacing,
    /// Asking for fewer puzzles, fleets or sheets.
    FewerItems,
    /// Making the document in several parts.
    InParts,
    /// Giving more puzzles to choose from.
    MorePuzzles,
    /// Generating puzzles for the class list, each at its pupil's level.
    GenerateForRoster,
    /// Saying which column or columns of the class list hold the names.
    NameColumn,
    /// Saying that the column of this name holds the pupils' levels.
    LevelColumn(String),
    /// Saying that no column of the class list holds levels.
    NoLevelColumn,
    /// Dividing the class list, as it sets how many puzzles or sheets there are.
    ShorterRoster,
    /// Saying which sheet of the spreadsheet holds the class list.
    RosterSheet,
    /// Saying that the text is in the [`Encoding`](crate::read::Encoding) of this name.
    Encoding(String),
    /// The [`Paper`](crate::Paper) of this name, which is the smallest that is big enough.
    Paper(String),
    /// A bigger paper.
    BiggerPaper,
    /// Turning the page.
    OtherWayUp,
    /// A font of the user's own, or another one.
    OtherFont,
    /// Fewer puzzles to a page.
    FewerPerPage,
    /// Leaving off the marks and the QR code with which photos are read.
    NoMarks,
    /// Fewer things on a sheet beside its grids, such as the table of shots.
    FewerExtras,
    /// Fewer players.
    FewerPlayers,
    /// Fewer letters for each player.
    FewerLetters,
    /// Taking the result as text or data, and not as pages.
    NoPages,
    /// Solving the puzzle, which says why it has not exactly one solution.
    Diagnose,
    /// Asking for advice on an empty chart, which samples the chances.
    SampledChances,
    /// Starting a new game in another record.
    NewRecord,
    /// Not asking for a seed or a fleet, so that the saved game goes on with its own.
    SavedChoices,
    /// A build that has the `photos` feature.
    BuildWithPhotos,
    /// Letting both pieces and water be given.
    AnyGivens,
    /// Asking for Digital puzzles.
    DigitalVariant,
    /// Not asking to hide tallies.
    NoHiddenTallies,
    /// Asking for some extra givens.
    ExtraGivens,
}

impl Remedy {
    /// The phrase that follows "try".
    pub(crate) fn phrase(&self) -> Message {
        match self {
            Self::MoreTime => message!("remedy-more-time"),
            Self::BiggerBoard => message!("remedy-bigger-board"),
            Self::SmallerBoard => message!("remedy-smaller-board"),
            Self::OtherBoard => message!("remedy-other-board"),
            Self::SmallerFleet => message!("remedy-smaller-fleet"),
            Self::StatedFleet => message!("remedy-stated-fleet"),
            Self::OtherRules => message!("remedy-other-rules"),
            Self::ClassicRules => message!("remedy-classic-rules"),
            Self::RuleFile => message!("remedy-rule-file"),
            Self::NoRules => message!("remedy-no-rules"),
            Self::NoSize => message!("remedy-no-size"),
            Self::NoFleet => message!("remedy-no-fleet"),
            Self::NoPuzzle => message!("remedy-no-puzzle"),
            Self::Settle(_) => message!("remedy-settle"),
            Self::ShipMark(mark) | Self::WaterMark(mark) => self.mark_phrase(mark),
            Self::Glyphs(glyphs) => glyphs_phrase(glyphs.as_deref()),
            Self::RowLabels(labels) | Self::ColLabels(labels) => self.labels_phrase(labels),
            Self::OneLabelEach => message!("remedy-one-label-each"),
            Self::GridHelp => message!("remedy-grid-help"),
            Self::FewerHiddenTallies | Self::NoHiddenTallies => self.tallies_phrase(),
            Self::AnyGivens | Self::ExtraGivens | Self::FewerExtraGivens => self.givens_phrase(),
            Self::DigitalVariant => message!("remedy-digital-variant"),
            Self::LowerLevel => message!("remedy-lower-level"),
            Self::OtherPlacing => message!("remedy-other-placing"),
            Self::FewerItems => message!("remedy-fewer-items"),
            Self::InParts => message!("remedy-in-parts"),
            Self::MorePuzzles => message!("remedy-more-puzzles"),
            Self::GenerateForRoster => message!("remedy-generate-for-roster"),
            Self::ShorterRoster => message!("remedy-shorter-roster"),
            Self::RosterSheet => message!("remedy-roster-sheet"),
            Self::NameColumn | Self::LevelColumn(_) | Self::NoLevelColumn => self.column_phrase(),
            Self::Encoding(name) => message!("remedy-encoding", name = name.as_str()),
            Self::Paper(paper) => message!("remedy-paper", paper = paper.as_str()),
            Self::BiggerPaper => message!("remedy-bigger-paper"),
            Self::OtherWayUp => message!("remedy-other-way-up"),
            Self::OtherFont => message!("remedy-other-font"),
            Self::FewerPerPage => message!("remedy-fewer-per-page"),
            Self::NoMarks => message!("remedy-no-marks"),
            Self::FewerExtras => message!("remedy-fewer-extras"),
            Self::FewerPlayers => message!("remedy-fewer-players"),
            Self::FewerLetters => message!("remedy-fewer-letters"),
            Self::NoPages => message!("remedy-no-pages"),
            Self::Diagnose => message!("remedy-diagnose"),
            Self::SampledChances => message!("remedy-sampled-chances"),
            Self::NewRecord => message!("remedy-new-record"),
            Self::SavedChoices => message!("remedy-saved-choices"),
            Self::BuildWithPhotos => message!("remedy-build-with-photos"),
        }
    }

    fn mark_phrase(&self, mark: &str) -> Message {
        match self {
            Self::ShipMark(_) => message!("remedy-ship-mark", mark = excerpt(mark)),
            _ => message!("remedy-water-mark", mark = excerpt(mark)),
        }
    }

    fn labels_phrase(&self, labels: &str) -> Message {
        match self {
            Self::RowLabels(_) => message!("remedy-row-labels", labels = labels),
            _ => message!("remedy-col-labels", labels = labels),
        }
    }

    fn tallies_phrase(&self) -> Message {
        match self {
            Self::NoHiddenTallies => message!("remedy-no-hidden-tallies"),
            _ => message!("remedy-fewer-hidden-tallies"),
        }
    }

    fn givens_phrase(&self) -> Message {
        match self {
            Self::AnyGivens => message!("remedy-any-givens"),
            Self::ExtraGivens => message!("remedy-extra-givens"),
            _ => message!("remedy-fewer-extra-givens"),
        }
    }

    fn column_phrase(&self) -> Message {
        match self {
            Self::LevelColumn(column) => message!("remedy-level-column", column = column.as_str()),
            Self::NoLevelColumn => message!("remedy-no-level-column"),
            _ => message!("remedy-name-column"),
        }
    }
}

fn glyphs_phrase(glyphs: Option<&str>) -> Message {
    match glyphs {
        Some(glyphs) => message!("remedy-compass-glyphs", glyphs = glyphs),
        None => message!("remedy-glyphs"),
    }
}
