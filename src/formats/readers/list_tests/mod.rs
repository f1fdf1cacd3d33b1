//! Lists of ships, read from a whole input as a user's file is.

mod examples;
mod notations;

use itertools::Itertools;

use super::{Drawn, Reader};
use crate::error::Result;
use crate::formats::Items;
use crate::rules::{Choice, Rules};

fn read_under(rules: &Rules, text: &str) -> Result<Drawn> {
    let reader = Reader { choice: Choice::exactly(rules), ..Reader::default() };
    let items = Items::new(text.as_bytes(), reader.drawings()?);
    let mut drawn: Vec<Drawn> = items.map(|item| reader.drawing(&item?)).try_collect()?;
    assert_eq!(drawn.len(), 1, "\n{text}");
    Ok(drawn.remove(0))
}

fn read(text: &str) -> Result<Drawn> {
    read_under(Rules::classic(), text)
}

/// The ships as they were read, in order of name.
fn ships(drawn: &Drawn) -> String {
    let ships = drawn.drawing.ships.iter().flatten();
    ships.map(|ship| drawn.labels.ship(&ship.ship).replace('–', "-")).sorted().join(" ")
}
