//! Deals saved puzzles to the pupils of a class.

use itertools::Itertools;

use crate::app::ProperPuzzle;
use crate::app::proper_puzzle::Owner;
use crate::app::read::Roster;
use crate::error::{Error, Note, Remedy, Result, message};
use crate::formats::{Pupil, to_code};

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
/// It has their own size too if such a puzzle is left, and a note says so if none is.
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
    let mut notes = Vec::new();
    let mut by_place = Vec::new();
    // Pupils who have a level or a size choose first, as the others can take whatever is left.
    let freedom = |(_, pupil): &(usize, &Pupil)| (pupil.level.is_none(), pupil.size.is_none());
    for (place, pupil) in pupils.iter().enumerate().sorted_by_key(freedom) {
        let name = pupil.name.as_str();
        let has_level =
            |proper: &ProperPuzzle| pupil.level.is_none_or(|own| proper.puzzle.level == Some(own));
        let has_size =
            |proper: &ProperPuzzle| pupil.size.is_none_or(|own| proper.puzzle.clues.size() == own);
        let Some(index) =
            pile.iter().positions(has_level).min_by_key(|&index| !has_size(&pile[index]))
        else {
            let error = Error::input(message!("error-none-at-level", pupil = name));
            return Err(error.with_remedies([Remedy::MorePuzzles, Remedy::GenerateForRoster]));
        };
        let dealt = pile.remove(index);
        if !has_size(&dealt) {
            notes.push(Note::new(message!("note-none-of-size", pupil = name)));
        }
        by_place.push((place, ProperPuzzle { owner: Some(Owner::of(pupil, place)), ..dealt }));
    }
    by_place.sort_by_key(|(place, _)| *place);
    if !pile.is_empty() {
        notes.push(Note::new(message!("note-left-over", left = pile.len(), pupils = pupils.len())));
    }
    Ok(Dealt { puzzles: by_place.into_iter().map(|(_, puzzle)| puzzle).collect(), notes })
}
