//! A game record as text that reads back. It is in English, whatever the players' language.

use itertools::Itertools;

use crate::board::{Labels, Ship};
use crate::game::{Answer, Move, Record};
use crate::rules::{Drawing, RuleFile, Rules};

/// The record of a game whose fleets are lists of ships.
pub(crate) fn write_record(record: &Record) -> String {
    let Record { rules, labels, players, moves, seed } = record;
    let mut lines = vec![format!("rules: {}", rules_text(rules))];
    if *labels != rules.labels.unchecked() {
        lines.push(format!("col-labels: {}", labels.cols));
        lines.push(format!("row-labels: {}", labels.rows));
    }
    if let Some(seed) = seed {
        lines.push(format!("seed: {seed}"));
    }
    lines.push(format!("players: {}", players.iter().map(|player| &player.name).join(", ")));
    for player in players {
        if let Some(fleet) = &player.fleet {
            lines.push(format!("fleet {}: {}", player.name, listed_fleet(fleet, labels)));
        }
    }
    for played in moves {
        lines.push(move_text(played, record));
    }
    lines.join("\n") + "\n"
}

/// The name of a built-in rule set, or else the whole rule file as JSON.
fn rules_text(rules: &Rules) -> String {
    let is_built_in = Rules::named(&rules.name).is_ok_and(|named| {
        named.places_like(rules) && named.play == rules.play && named.kinds == rules.kinds
    });
    if is_built_in {
        rules.name.clone()
    } else {
        serde_json::json!(RuleFile::of(rules)).to_string()
    }
}

fn listed_fleet(fleet: &Drawing, labels: &Labels) -> String {
    let ships = ships_text(fleet.ships.iter().flatten().map(|drawn| &drawn.ship), labels);
    let mines = fleet.mines.iter().map(|&mine| labels.cell(mine)).join(" ");
    if mines.is_empty() { ships } else { format!("{ships}; mines {mines}") }
}

fn ships_text<'a>(ships: impl IntoIterator<Item = &'a Ship>, labels: &Labels) -> String {
    let ships = ships.into_iter().collect_vec();
    // Without dashes, one-cell ships that touch would read as one longer ship.
    let needs_dashes = ships.len() > 1 && ships.iter().all(|ship| ship.len() == 1);
    let ship_text = |ship: &Ship| {
        let name = labels.ship(ship);
        if needs_dashes { format!("{name}-{name}") } else { name.replace('–', "-") }
    };
    ships.into_iter().map(ship_text).join(" ")
}

fn move_text(played: &Move, record: &Record) -> String {
    let Record { rules, labels, players, .. } = record;
    let mut text = players[played.shooter].name.clone();
    if let Some(target) = played.target
        && players.len() > 2
    {
        text += &format!(" > {}", players[target].name);
    }
    let cells = played.cells.iter().map(|&cell| labels.cell(cell)).join(" ");
    text += &format!(": {cells} {}", answer_text(&played.answer, rules, labels));
    if let Some(ship) = &played.forfeit {
        text += &format!(", gives up {}", ships_text([ship], labels));
    }
    text
}

fn answer_text(answer: &Answer, rules: &Rules, labels: &Labels) -> String {
    match answer {
        Answer::Miss => "miss".to_owned(),
        Answer::Mine => "mine".to_owned(),
        Answer::Hit { sunk, kind } => {
            let word = if *sunk { "sunk" } else { "hit" };
            match kind {
                Some(kind) => format!("{word} {}", kind_text(rules, *kind)),
                None => word.to_owned(),
            }
        }
        Answer::Sizes { hits, sunk } => {
            salvo_text(&hits.iter().join(" "), &ships_text(sunk, labels))
        }
        Answer::Ships { hits, sunk } => {
            let hits_on_ship = |&(kind, times): &(usize, usize)| {
                let ship = kind_text(rules, kind);
                if times > 1 { format!("{ship}x{times}") } else { ship }
            };
            let sunk = sunk.iter().map(|&kind| kind_text(rules, kind)).join(" ");
            salvo_text(&hits.iter().map(hits_on_ship).join(" "), &sunk)
        }
    }
}

fn salvo_text(hits: &str, sunk: &str) -> String {
    if sunk.is_empty() { format!("hit {hits}") } else { format!("hit {hits} sunk {sunk}") }
}

/// A kind by its size. Where kinds share a size, `4+2` is the second kind of four cells.
fn kind_text(rules: &Rules, kind: usize) -> String {
    let size = rules.kinds[kind].size();
    match rules.kinds[..kind].iter().filter(|other| other.size() == size).count() {
        0 => size.to_string(),
        earlier => format!("{size}+{}", earlier + 1),
    }
}
