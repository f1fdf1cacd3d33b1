//! Which rules apply: what the user asked for, what a file states, and what the board suggests.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Rules;
use crate::board::Size;
use crate::error::{Result, excerpt, refuse_verbatim};

/// The fleet that a board has when nobody names one.
pub(super) fn usual_lengths(size: Size) -> Vec<usize> {
    match (size.width(), size.height()) {
        (5, 5) => vec![3, 2, 1, 1],
        (6, 6) => pyramid(3),
        (7, 7) | (8, 8) => vec![4, 3, 2, 2, 1, 1, 1],
        (9..=11, 9..=11) => pyramid(4),
        (15, 15) => pyramid(5),
        _ => {
            // The biggest pyramid within a fifth of the cells, topped up from long to short.
            let fifth = ((size.area() + 2) / 5).max(1);
            let cells = |lengths: &[usize]| lengths.iter().sum::<usize>();
            let longest =
                (1..=10).rfind(|&longest| cells(&pyramid(longest)) <= fifth + 1).unwrap_or(1);
            let mut lengths = pyramid(longest);
            for length in (1..=longest).rev().cycle() {
                match fifth.saturating_sub(cells(&lengths)) {
                    0 => break,
                    missing if length <= missing => lengths.push(length),
                    _ => {}
                }
            }
            lengths
        }
    }
}

/// One ship of length `longest`, two that are one shorter, and so on.
fn pyramid(longest: usize) -> Vec<usize> {
    (0..longest).flat_map(|step| std::iter::repeat_n(longest - step, step + 1)).collect()
}

/// Reads ship lengths such as `4,3,3,2` or `4 3 3 2`.
pub(crate) fn parse_lengths(text: &str) -> Result<Vec<usize>> {
    let words = text
        .split(|c: char| c.is_whitespace() || ",;[]".contains(c))
        .filter(|word| !word.is_empty());
    match words.map(str::parse).collect::<std::result::Result<Vec<usize>, _>>() {
        Ok(lengths) if !lengths.is_empty() => Ok(lengths),
        _ => refuse_verbatim!(
            "{} is not a fleet; list every ship's length, as in 4,3,3,2",
            excerpt(text)
        ),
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
        if let (Some(asked), Some(own)) = (asked.size, file.size)
            && asked != own
        {
            refuse_verbatim!("the board is {own}, but --size says {asked}; leave the option out");
        }
        let spelt =
            |lengths: &[usize]| lengths.iter().sorted_by_key(|&&length| Reverse(length)).join(",");
        if let (Some(asked), Some(own)) = (&asked.lengths, &file.lengths)
            && spelt(asked) != spelt(own)
        {
            refuse_verbatim!(
                "the fleet is {}, but --fleet says {}; leave the option out",
                spelt(own),
                spelt(asked)
            );
        }
        let size = file.size.or(asked.size);
        let lengths = file.lengths.as_ref().or(asked.lengths.as_ref());
        let fit = |base: &Rules, size: Option<Size>, lengths: Option<&Vec<usize>>| {
            let size = size.unwrap_or(base.size);
            match lengths {
                Some(lengths) => Ok(Rules { size, ..base.with_fleet(lengths)? }),
                None => base.with_size(size),
            }
        };
        let Some(own) = &file.rules else {
            return fit(asked.rules.as_ref().unwrap_or_else(|| Rules::classic()), size, lengths);
        };
        let (whole, own) = (own, fit(own, size, lengths)?);
        if file.size.is_none() && file.lengths.is_none() && !own.places_like(whole) {
            refuse_verbatim!(
                "this has its own rules ('{}'), which --size or --fleet contradicts; leave the option out",
                own.name
            );
        }
        let Some(asked) = &asked.rules else { return Ok(own) };
        let asked = fit(asked, Some(own.size), Some(&own.lengths()))?;
        if !asked.places_like(&own) {
            refuse_verbatim!(
                "this has its own rules ('{}'), but --rules says '{}', where ships lie differently; leave the option out",
                own.name,
                asked.name
            );
        }
        Ok(asked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::check_room;

    #[test]
    fn every_board_gets_about_a_fifth_of_its_cells() {
        for (width, height) in itertools::iproduct!(1..=50, 1..=50) {
            let rules = Rules::classic().with_size(Size::new(width, height).unwrap()).unwrap();
            let share = rules.cell_count() as f64 / rules.size.area() as f64;
            assert!(
                rules.size.area() < 15 || (0.15..=0.29).contains(&share),
                "{width}x{height}: {share}"
            );
            assert_eq!(check_room(&rules), Ok(()), "{width}x{height}");
        }
    }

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
