//! A rule set as the sentences that are printed on a page. They follow the rule file.

use itertools::Itertools;

use super::{Voice, say};
use crate::board::Cell;
use crate::rules::{Answers, Kind, Shots, Touching};

impl Voice<'_> {
    /// How ships may lie.
    pub fn placing(&self) -> Vec<String> {
        let (language, rules) = (self.language, self.rules);
        let is_line = |kind: &Kind| kind.is_any_line() || kind.size() == 1;
        let shapes = match () {
            () if rules.all_straight() => "rule-straight",
            () if rules.kinds.iter().all(is_line) => "rule-diagonal",
            () => "rule-shaped",
        };
        let touching = match rules.touching {
            Touching::Never => "rule-never-touch",
            Touching::Corners => "rule-touch-corners",
            Touching::Freely => "rule-touch-freely",
        };
        let mines = (rules.mines > 0).then(|| say!(language, "rule-mines", count = rules.mines));
        [say!(language, shapes), say!(language, touching)].into_iter().chain(mines).collect()
    }

    /// How a game goes. `example` is a shot, as it is called.
    pub fn playing(&self, example: &str) -> Vec<String> {
        let (language, play) = (self.language, self.rules.play);
        let guns = || {
            self.rules
                .kinds
                .iter()
                .enumerate()
                .map(|(index, kind)| {
                    format!(
                        "{}: {}",
                        self.name(index).unwrap_or_else(|| self.kind(index)),
                        kind.shots
                    )
                })
                .join(", ")
        };
        let shots = match play.shots {
            Shots::Fixed(count) => say!(language, "rule-shots", count = count, example = example),
            Shots::Afloat => say!(language, "rule-shots-afloat", example = example),
            Shots::ByShip => say!(language, "rule-shots-by-ship", example = example, guns = guns()),
        };
        let answers = say!(language, &format!("rule-answers-{:?}", play.answers).to_lowercase());
        let extras = [
            (play.simultaneous, "rule-simultaneous"),
            (
                play.hit_shoots_again
                    && play.answers != Answers::Sizes
                    && play.answers != Answers::Ships,
                "rule-again",
            ),
            (play.hit_shoots_again && play.answers.pooled(), "rule-again-salvo"),
            (!play.hit_shoots_again && !play.simultaneous, "rule-alternate"),
            (self.rules.mines > 0, "rule-mine-hit"),
            (play.players > 2, "rule-three-players"),
            (play.players == 2, "rule-win"),
        ];
        [shots, answers]
            .into_iter()
            .chain(
                extras
                    .into_iter()
                    .filter(|(applies, _)| *applies)
                    .map(|(_, id)| say!(language, id)),
            )
            .collect()
    }

    /// A cell to show how shots are called.
    pub fn example(&self) -> String {
        self.labels.cell(Cell::new(
            3.min(self.rules.size.height() - 1),
            1.min(self.rules.size.width() - 1),
        ))
    }

    /// The rules of the solo puzzle.
    pub fn solo(&self) -> Vec<String> {
        let language = self.language;
        let placing = self.placing().into_iter();
        [say!(language, "solo-find"), say!(language, "solo-tallies")]
            .into_iter()
            .chain(placing)
            .chain([say!(language, "solo-givens")])
            .collect()
    }
}
