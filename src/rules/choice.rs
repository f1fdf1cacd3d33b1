//! Which rules apply: what the user asked for, what a file states, and what the board suggests.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Rules;
use crate::board::Size;
use crate::error::{Error, Remedy, Result, excerpt, message, refuse};

/// Reads ship lengths such as `4,3,3,2` or `4 3 3 2`.
pub(crate) fn parse_lengths(text: &str) -> Result<Vec<usize>> {
    let words = text
        .split(|c: char| c.is_whitespace() || ",;[]".contains(c))
        .filter(|word| !word.is_empty());
    match words.map(str::parse).collect::<std::result::Result<Vec<usize>, _>>() {
        Ok(lengths) if !lengths.is_empty() => Ok(lengths),
        _ => refuse!("error-not-a-fleet", text = excerpt(text)),
    }
}

/// What one source says about the rules; anything may be left unsaid.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stated {
    pub rules: Option<Rules>,
    pub size: Option<Size>,
    pub lengths: Option<Vec<usize>>,
}

impl Stated {
    /// These rules, with their board and their fleet.
    pub fn all_of(rules: &Rules) -> Self {
        Self { rules: Some(rules.clone()), size: Some(rules.size), lengths: Some(rules.lengths()) }
    }
}

/// The user's options about the rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choice(pub Stated);

impl Choice {
    /// Exactly these rules, with their board and their fleet.
    pub fn exactly(rules: &Rules) -> Self {
        Self(Stated::all_of(rules))
    }

    /// The rules that the options give on their own.
    pub fn rules(&self) -> Result<Rules> {
        self.with(&Stated::default())
    }

    /// The rules for a file that states some of its own. An option that contradicts it is an error.
    pub fn with(&self, file: &Stated) -> Result<Rules> {
        let asked = &self.0;
        check_size(asked, file)?;
        check_lengths(asked, file)?;
        let size = file.size.or(asked.size);
        let lengths = file.lengths.as_deref().or(asked.lengths.as_deref());
        let Some(as_stated) = &file.rules else {
            let base = asked.rules.as_ref().unwrap_or_else(|| Rules::classic());
            return adapt(base, size, lengths);
        };
        let own = adapt(as_stated, size, lengths)?;
        if file.size.is_none() && file.lengths.is_none() && !own.places_like(as_stated) {
            return Err(own_rules_contradicted(asked, &own));
        }
        let Some(asked_rules) = &asked.rules else { return Ok(own) };
        let chosen = adapt(asked_rules, Some(own.size), Some(&own.lengths()))?;
        if !chosen.places_like(&own) {
            let cause = message!("error-other-rules-asked", own = own.name, asked = chosen.name);
            return Err(Error::input(cause).with_remedy(Remedy::NoRules));
        }
        Ok(chosen)
    }
}

/// `base` on another board or with other ships, as far as they are given.
fn adapt(base: &Rules, size: Option<Size>, lengths: Option<&[usize]>) -> Result<Rules> {
    let size = size.unwrap_or(base.size);
    match lengths {
        Some(lengths) => Ok(Rules { size, ..base.with_fleet(lengths)? }),
        None => base.with_size(size),
    }
}

/// Fails if both name a size, and not the same one.
fn check_size(asked: &Stated, file: &Stated) -> Result<()> {
    let (Some(asked), Some(own)) = (asked.size, file.size) else { return Ok(()) };
    if asked == own {
        return Ok(());
    }
    let cause =
        message!("error-other-size-asked", own = own.to_string(), asked = asked.to_string());
    Err(Error::input(cause).with_remedy(Remedy::NoSize))
}

/// Fails if both name a fleet, and not the same one.
fn check_lengths(asked: &Stated, file: &Stated) -> Result<()> {
    let (Some(asked), Some(own)) = (&asked.lengths, &file.lengths) else { return Ok(()) };
    let longest_first =
        |lengths: &[usize]| lengths.iter().sorted_by_key(|&&length| Reverse(length)).join(",");
    let asked = longest_first(asked);
    let own = longest_first(own);
    if asked == own {
        return Ok(());
    }
    let cause = message!("error-other-fleet-asked", own = own, asked = asked);
    Err(Error::input(cause).with_remedy(Remedy::NoFleet))
}

/// The error for a size or a fleet that would change the whole rule set that a file names.
fn own_rules_contradicted(asked: &Stated, own: &Rules) -> Error {
    let mut error = Error::input(message!("error-own-rules-contradicted", own = own.name.as_str()));
    if asked.size.is_some() {
        error = error.with_remedy(Remedy::NoSize);
    }
    if asked.lengths.is_some() {
        error = error.with_remedy(Remedy::NoFleet);
    }
    error
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_rules_win_and_a_contradiction_is_an_error() {
        let bent = Stated { rules: Some(Rules::named("bent").unwrap()), ..Stated::default() };
        assert_eq!(Choice::default().with(&bent).unwrap().name, "bent");
        assert!(Choice::exactly(Rules::classic()).with(&bent).is_err());
        let small = Stated { size: Some(Size::new(6, 6).unwrap()), ..Stated::default() };
        let large = Stated { size: Some(Size::new(7, 7).unwrap()), ..Stated::default() };
        assert!(Choice(small).with(&large).is_err());
    }

    #[test]
    fn other_lengths_keep_the_rule_sets_shapes() {
        let rules = Rules::named("bent").unwrap().with_fleet(&[5, 3]).unwrap();
        assert_eq!(rules.kinds.iter().map(|kind| kind.shapes.len()).collect_vec(), [1, 2]);
    }
}
