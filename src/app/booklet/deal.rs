//! Deals saved puzzles to the pupils of a class.

use itertools::Itertools;

use crate::app::ProperPuzzle;
use crate::app::proper_puzzle::Owner;
use crate::app::read::Roster;
use crate::error::{Error, Note, Remedy, Result, message};
use crate::formats::to_code;

/// Puzzles that have been dealt to a class.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dealt {
    /// One for each pupil, in the order of the class list.
    pub puzzles: Vec<ProperPuzzle>,
    /// What the user should know, such as that some puzzles were left over.
    pub notes: Vec<Note>,
}

/// Gives each pupil a different one of these puzzles, at their own level where the list gives one.
///
/// # Errors
/// If there are too few different puzzles, or too few at some level.
pub fn deal(puzzles: Vec<ProperPuzzle>, roster: &Roster) -> Result<Dealt> {
    let pupils = roster.pupils();
    let mut pile =
        puzzles.into_iter().unique_by(|proper| to_code(&proper.puzzle.clues)).collect_vec();
    if pile.len() < pupils.len() {
        let cause = message!("error-too-few-to-deal", pupils = pupils.len(), puzzles = pile.len());
        return Err(Error::input(cause).with_remedy(Remedy::MorePuzzles));
    }
    let mut by_place = Vec::new();
    // Pupils who have a level choose first, as the others can take whatever is left.
    for (place, pupil) in
        pupils.iter().enumerate().sorted_by_key(|(_, pupil)| pupil.level.is_none())
    {
        let suits =
            |proper: &ProperPuzzle| pupil.level.is_none() || proper.puzzle.level == pupil.level;
        let Some(index) = pile.iter().position(suits) else {
            let error = Error::input(message!("error-none-at-level", pupil = pupil.name.as_str()));
            return Err(error.with_remedies([Remedy::MorePuzzles, Remedy::GenerateForRoster]));
        };
        by_place.push((
            place,
            ProperPuzzle { owner: Some(Owner::of(pupil, place)), ..pile.remove(index) },
        ));
    }
    by_place.sort_by_key(|(place, _)| *place);
    let mut notes = Vec::new();
    if !pile.is_empty() {
        notes.push(Note::new(message!("note-left-over", left = pile.len(), pupils = pupils.len())));
    }
    Ok(Dealt { puzzles: by_place.into_iter().map(|(_, puzzle)| puzzle).collect(), notes })
}
