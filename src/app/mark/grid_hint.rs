//! The hint for a grid that was handed in, such as one puzzle of a photographed page.

use serde::{Serialize, Serializer};

use super::judged::Judged;
use super::marking::Marking;
use crate::app::hint::{HintReport, hint_towards, no_certain_step};
use crate::app::{Conclusion, Report, Settings};
use crate::board::{Cell, Grid, Mark};
use crate::error::{Result, refuse};
use crate::limits::Deadline;

/// The hint for one grid. Its conclusion is no if a mark is wrong, and undecided for a photo that is
/// unclear, whose text then says what to do.
#[derive(Clone, Debug)]
pub struct GridHint {
    marking: Marking,
    hint: Option<HintReport>,
}

impl Marking {
    /// What the pupil who drew this answer should know next. Water that was left empty counts as not
    /// yet known.
    ///
    /// # Errors
    /// If this is a fleet and no answer, it has another size than its puzzle, the puzzle has not
    /// exactly one solution, or time runs out.
    pub fn hint(&self, settings: &Settings) -> Result<GridHint> {
        let is_fleet = |judged: &&Judged| judged.attempt.is_none();
        let judged = self.decided().or(self.as_read().filter(is_fleet));
        let hint = judged
            .map(|judged| judged.hint_after(&judged.own_marks(), settings, settings.deadline()))
            .transpose();
        Ok(GridHint { marking: self.clone(), hint: hint.map_err(|error| self.blame(error))? })
    }
}

impl Judged {
    /// The hint for this answer, if its marks were `own`.
    pub(super) fn hint_after(
        &self,
        own: &Grid<Mark>,
        settings: &Settings,
        deadline: Deadline,
    ) -> Result<HintReport> {
        let Some(attempt) = &self.attempt else { refuse!("error-hint-for-fleet") };
        let clues = attempt.key.clues();
        clues.size().check_marks(own.size())?;
        // A given piece is read as a plain ship, which would hide its shape.
        let marks = Grid::from_fn(own.size(), |cell| match own[cell] {
            Mark::Ship if clues.givens[cell].is_ship() => Mark::Unknown,
            mark => mark,
        });
        let solution = attempt.key.solution(deadline)?.ok_or_else(no_certain_step)?;
        hint_towards(solution, clues, &marks, self.voice(settings.language), deadline)
    }
}

impl GridHint {
    /// The hint; `None` while the photo is unclear.
    pub fn report(&self) -> Option<&HintReport> {
        self.hint.as_ref()
    }

    /// The same, which says only where to look, as [`HintReport::into_nudge`] does.
    #[must_use]
    pub fn into_nudge(self) -> Self {
        Self { hint: self.hint.map(HintReport::into_nudge), ..self }
    }
}

#[derive(Serialize)]
struct GridHintJson<'a> {
    #[serde(flatten)]
    hint: Option<&'a HintReport>,
    #[serde(flatten)]
    doubt: Option<DoubtJson<'a>>,
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

#[derive(Serialize)]
struct DoubtJson<'a> {
    unsure: &'a [Cell],
    text: &'a str,
}

impl Serialize for GridHint {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Self { marking, hint } = self;
        let doubt = DoubtJson { unsure: marking.unsure(), text: marking.headline() };
        let json = GridHintJson {
            hint: hint.as_ref(),
            doubt: hint.is_none().then_some(doubt),
            file: &marking.file,
            number: marking.number(),
        };
        json.serialize(serializer)
    }
}

impl Report for GridHint {
    fn coloured_text(&self) -> String {
        self.hint.as_ref().map_or_else(|| self.marking.coloured_text(), Report::coloured_text)
    }

    fn conclusion(&self) -> Conclusion {
        self.hint.as_ref().map_or(Conclusion::Undecided, Report::conclusion)
    }
}
