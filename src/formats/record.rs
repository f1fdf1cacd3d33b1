//! A game record: the rules, the fleets, and each move with the answer that was given.

use std::io::Read;

use itertools::Itertools;

use super::bytes::{TextLine, all_lines};
use super::coordinates::{Atom, Calling, Lexeme, atoms_under, count_cells};
use super::heading::Heading;
use super::list::{cells_of, ships_in, typed};
use super::{Item, Reader};
use crate::board::{Labelling, Labels, Ship};
use crate::error::{Error, Result, excerpt, refuse_verbatim};
use crate::game::{Answer, Move, Player, Record};
use crate::rules::{Answers, Choice, Drawing, RuleFile, Rules};
use crate::words::{Term, fold, kind_named, term};

/// The names of the players that a record does not name.
const UNNAMED: [&str; 3] = ["Red", "Blue", "Green"];

fn term_of((atom, ..): &Lexeme) -> Option<Term> {
    if let Atom::Word(word) = atom { term(word) } else { None }
}

fn is_answer(atom: &Lexeme) -> bool {
    matches!(term_of(atom), Some(Term::Miss | Term::Hit | Term::Sunk | Term::Mine))
}

/// The kinds of ship that some atoms name, each with its number of hits: `3`, `cruiser`, `3x2`.
/// Where kinds share a size, `4+2` is the second kind of four cells.
fn kinds_in(atoms: &[Lexeme], rules: &Rules) -> Result<Vec<(usize, usize)>> {
    let (mut kinds, mut rest): (Vec<(usize, usize)>, _) = (Vec::new(), atoms);
    while let Some(((atom, ..), after)) = rest.split_first() {
        rest = after;
        let of_size = |size: usize, rank: usize| {
            let kind = rules
                .kinds
                .iter()
                .positions(|kind| kind.size() == size)
                .nth(rank.saturating_sub(1));
            kind.ok_or_else(|| Error::input(format!("the fleet has no ship of {size} cells")))
        };
        match (atom, after, kinds.last_mut()) {
            (Atom::Cell(times, hits), _, Some(last)) if ["X", "Х"].contains(&times.as_str()) => {
                last.1 = *hits
            }
            (&Atom::Number(size), [(Atom::Plus, ..), (Atom::Number(rank), ..), after @ ..], _) => {
                kinds.push((of_size(size, *rank)?, 1));
                rest = after;
            }
            (&Atom::Number(size), ..) => kinds.push((of_size(size, 1)?, 1)),
            (Atom::Word(word), ..) => {
                kinds.extend(kind_named(rules, &[word]).map(|kind| (kind, 1)))
            }
            _ => {}
        }
    }
    Ok(kinds)
}

/// Reads an answer from its first word on, and the ship given up if it is a mine.
fn answer_in(
    atoms: &[Lexeme],
    line: &TextLine,
    calling: &Calling,
    rules: &Rules,
) -> Result<(Answer, Option<Ship>)> {
    let position = |wanted| atoms.iter().position(|atom| term_of(atom) == Some(wanted));
    if let Some(mine) = position(Term::Mine) {
        return Ok((
            Answer::Mine,
            ships_in(&atoms[mine + 1..], line, calling, rules)?.into_iter().next(),
        ));
    } else if position(Term::Hit).or(position(Term::Sunk)).is_none() {
        return Ok((Answer::Miss, None));
    }
    let (hits, sunk) = atoms.split_at(position(Term::Sunk).unwrap_or(atoms.len()));
    let answer = match rules.play.answers {
        Answers::Plain | Answers::Named => Answer::Hit {
            sunk: !sunk.is_empty(),
            kind: kinds_in(atoms, rules)?.first().map(|&(kind, _)| kind),
        },
        _ if kinds_in(hits, rules)?.is_empty() => {
            refuse_verbatim!(
                "the answer to a salvo gives the size of each ship hit, as in 'hit 3 2'"
            )
        }
        Answers::Sizes => {
            let sizes = kinds_in(hits, rules)?
                .into_iter()
                .flat_map(|(kind, times)| vec![rules.kinds[kind].size(); times.min(100)]);
            let ships = ships_in(sunk, line, calling, rules)?;
            if ships.is_empty() && !sunk.is_empty() {
                refuse_verbatim!("a sunk ship's cells are told, as in 'hit 2 sunk A1-A2'");
            }
            Answer::sizes(sizes.collect(), ships)
        }
        Answers::Ships => Answer::ships(
            kinds_in(hits, rules)?,
            kinds_in(sunk, rules)?.into_iter().map(|(kind, _)| kind).collect(),
        ),
    };
    Ok((answer, None))
}

/// `3×2` and `3*2` are written as `3x2`, which reads as a number and a cell.
fn with_times(text: &str) -> String {
    text.replace(['×', '*'], "x")
}

/// The answer that a player has typed.
pub(crate) fn read_answer(text: &str, rules: &Rules, labels: &Labels) -> Option<Answer> {
    let (atoms, line, calling) = typed(&with_times(text), rules, labels).ok()?;
    let first = atoms.iter().position(is_answer)?;
    answer_in(&atoms[first..], &line, &calling, rules).ok().map(|(answer, _)| answer)
}

/// A record while it is being read.
struct Draft {
    record: Record,
    /// Each player's `fleet` line, without its start, and the lines below it.
    fleets: Vec<(usize, Vec<TextLine>)>,
    /// The shooter, the target, and the rest of the line.
    moves: Vec<(usize, Option<usize>, TextLine)>,
}

impl Draft {
    fn player(&mut self, name: &str, line: &TextLine) -> Result<usize> {
        let players = &mut self.record.players;
        if let Some(known) = players.iter().position(|player| fold(&player.name) == fold(name)) {
            return Ok(known);
        } else if players.len() == self.record.rules.play.players {
            let known = players.iter().map(|player| &player.name).join(" and ");
            refuse_verbatim!(
                "{} would be one player too many, after {known}; check the spelling, or the rules",
                excerpt(name.trim())
            );
        }
        players.push(Player { name: name.trim().to_owned(), fleet: None, line: line.number });
        Ok(players.len() - 1)
    }

    fn take(&mut self, line: &TextLine, in_fleet: &mut bool) -> Result<()> {
        // A move may leave out the colon after its shooter.
        let is_move = |(first, rest): &(&str, &str)| {
            first.chars().all(char::is_alphabetic)
                && term(first).is_none()
                && super::coordinates::atoms(rest, false)
                    .iter()
                    .skip(1)
                    .any(|atom| is_answer(atom) && term_of(atom) != Some(Term::Mine))
        };
        let (head, rest) = line
            .text
            .split_once(':')
            .or(line.text.trim_start().split_once(' ').filter(is_move))
            .unwrap_or(("", &line.text));
        // The rest keeps its columns, so that an error points at the right place.
        let tail = TextLine {
            number: line.number,
            text: " ".repeat(line.text.chars().count() - rest.chars().count()) + rest,
        };
        let head =
            head.trim().trim_start_matches(|c: char| c.is_ascii_digit() || ".)-*• ".contains(c));
        let (first, others) = head.split_once(' ').unwrap_or((head, ""));
        let answers = super::coordinates::atoms(rest, false)
            .iter()
            .any(|atom| is_answer(atom) || term_of(atom) == Some(Term::GivesUp));
        let labels = &mut self.record.labels;
        match head.to_lowercase().as_str() {
            "seed" => {
                self.record.seed = Some(
                    rest.trim()
                        .parse()
                        .map_err(|_| Error::input("the seed must be a whole number"))?,
                )
            }
            "col-labels" => labels.cols = rest.parse()?,
            "row-labels" => labels.rows = rest.parse()?,
            "players" => rest.split(',').try_for_each(|name| self.player(name, line).map(drop))?,
            _ if term(first) == Some(Term::Fleet) && !others.is_empty() => {
                let player = self.player(others, line)?;
                self.record.players[player].line = line.number;
                self.fleets.push((player, Vec::from_iter((!tail.is_blank()).then_some(tail))));
                *in_fleet = true;
            }
            _ if answers && !head.is_empty() && !matches!(term(head), Some(Term::Mine)) => {
                let names = head.replace("->", ">").replace('→', ">").replace(" at ", ">");
                let (shooter, target) = names
                    .split_once('>')
                    .map_or((&names[..], None), |(shooter, target)| (shooter, Some(target)));
                let (shooter, target) = (
                    self.player(shooter, line)?,
                    target.map(|target| self.player(target, line)).transpose()?,
                );
                if target == Some(shooter) {
                    refuse_verbatim!("a player cannot shoot at their own fleet");
                }
                self.moves.push((shooter, target, tail));
                *in_fleet = false;
            }
            _ if *in_fleet
                && self.record.players.iter().all(|player| fold(&player.name) != fold(head)) =>
            {
                self.fleets.last_mut().into_iter().for_each(|(_, lines)| lines.push(line.clone()))
            }
            _ if line.is_blank()
                || line.text.trim_start().starts_with(['#', '/'])
                || (self.moves.is_empty()
                    && count_cells(&super::coordinates::atoms(rest, false)) == 0) => {}
            _ => refuse_verbatim!(
                "this is not a move; write the shooter, the cell and the answer, as in 'Red: B4 miss' (miss, hit or sunk)"
            ),
        }
        Ok(())
    }

    /// Adds the moves of one line: several shots with their answers, or one salvo.
    fn add_moves(
        &mut self,
        shooter: usize,
        target: Option<usize>,
        line: &TextLine,
        atoms: &[Lexeme],
        calling: &Calling,
    ) -> Result<()> {
        let Record { rules, moves, players, .. } = &mut self.record;
        let target = target.or((players.len() == 2).then(|| 1 - shooter));
        let mut rest = atoms;
        if !atoms.iter().any(is_answer) {
            let Some(last) = moves
                .last_mut()
                .filter(|last| last.shooter == shooter && last.answer == Answer::Mine)
            else {
                refuse_verbatim!("a ship is given up only right after a mine");
            };
            last.forfeit = ships_in(atoms, line, calling, rules)?.into_iter().next();
            return Ok(());
        }
        while let Some(first) = rest.iter().position(is_answer) {
            let cells = cells_of(&rest[..first], line, calling, rules)?;
            let to_the_end =
                rules.play.answers.pooled() || term_of(&rest[first]) == Some(Term::Mine);
            let next = rest[first..]
                .iter()
                .position(|atom| count_cells(std::slice::from_ref(atom)) > 0)
                .filter(|_| !to_the_end);
            let end = next.map_or(rest.len(), |next| first + next);
            let (answer, forfeit) = answer_in(&rest[first..end], line, calling, rules)?;
            if cells.is_empty()
                || (cells.len() > 1 && !rules.play.answers.pooled() && answer != Answer::Miss)
            {
                refuse_verbatim!("each answer follows its own cell, as in 'Red: B4 miss'");
            }
            for cells in cells.chunks(if rules.play.answers.pooled() { cells.len() } else { 1 }) {
                moves.push(Move {
                    shooter,
                    target,
                    cells: cells.to_vec(),
                    answer: answer.clone(),
                    forfeit: forfeit.clone(),
                    line: line.number,
                });
            }
            rest = &rest[end..];
        }
        if count_cells(rest) > 0 {
            refuse_verbatim!("the last shot has no answer; write miss, hit or sunk after it");
        }
        Ok(())
    }
}

impl Reader {
    /// Whether a text is a game record, and not a grid.
    pub fn is_record(text: &str) -> bool {
        let is_entry = |(head, rest): (&str, &str)| {
            let names_fleet = head
                .trim()
                .split_once(' ')
                .is_some_and(|(first, _)| term(first) == Some(Term::Fleet));
            !head.contains('{')
                && (names_fleet
                    || head.trim() == "players"
                    || super::coordinates::atoms(rest, false).iter().any(is_answer))
        };
        text.lines().filter_map(|line| line.split_once(':')).any(is_entry)
    }

    #[cfg(test)]
    pub fn record_from(&self, text: &str) -> Result<Record> {
        self.record(text.as_bytes())
    }

    pub fn record(&self, input: impl Read) -> Result<Record> {
        let (Heading { stated, .. }, lines) = self.heading(&all_lines(input)?)?;
        // How the game is played is part of a record's rules, so they win whole.
        let mut rules = self.choice.with(&stated)?;
        if let Some(own) = stated.rules.filter(|own| own.play != rules.play) {
            refuse_verbatim!(
                "the record has its own rules ('{}'), but --rules says '{}'; leave the option out",
                own.name,
                rules.name
            );
        }
        rules.about.clear();
        let labels = self.labels(&Labelling::default(), &rules)?;
        let mut draft = Draft {
            record: Record {
                rules: rules.clone(),
                labels,
                players: Vec::new(),
                moves: Vec::new(),
                seed: None,
            },
            fleets: Vec::new(),
            moves: Vec::new(),
        };
        let mut in_fleet = false;
        lines.iter().try_for_each(|line| {
            draft.take(line, &mut in_fleet).map_err(|error| line.blame(None, error))
        })?;
        if draft.record.players.is_empty() {
            refuse_verbatim!(
                "there is no game here; write a move on each line, as in 'Red: B4 miss'"
            );
        }
        for name in UNNAMED {
            let _ = draft.player(name, &TextLine { number: 0, text: String::new() });
        }
        let reader = Self {
            choice: Choice::exactly(&rules),
            labels: draft.record.labels.wishes(),
            ..self.clone()
        };
        for (player, lines) in std::mem::take(&mut draft.fleets)
            .into_iter()
            .filter(|(_, lines)| !lines.iter().all(TextLine::is_blank))
        {
            let drawn = reader
                .drawing(&Item::Text(lines))
                .map_err(|error| error.at(draft.record.players[player].line, None, ""))?;
            if drawn.drawing.marks.size() == rules.size {
                draft.record.labels = drawn.labels;
            }
            draft.record.players[player].fleet = Some(drawn.drawing);
        }
        let moves = std::mem::take(&mut draft.moves);
        let atoms = moves
            .iter()
            .map(|(.., line)| {
                atoms_under(&with_times(&line.text), &draft.record.labels, rules.size)
            })
            .collect_vec();
        let shots = atoms.iter().flat_map(|atoms| atoms.iter().take_while(|atom| !is_answer(atom)));
        let calling = Calling::new(&draft.record.labels, rules.size, shots)?;
        for ((shooter, target, line), atoms) in moves.iter().zip(&atoms) {
            let whole = lines.iter().find(|whole| whole.number == line.number).unwrap_or(line);
            draft
                .add_moves(*shooter, *target, whole, atoms, &calling)
                .map_err(|error| whole.blame(None, error))?;
        }
        Ok(Record { labels: calling.labels, ..draft.record })
    }
}

fn kind_text(rules: &Rules, kind: usize) -> String {
    let size = rules.kinds[kind].size();
    match rules.kinds[..kind].iter().filter(|other| other.size() == size).count() {
        0 => size.to_string(),
        earlier => format!("{size}+{}", earlier + 1),
    }
}

fn answer_text(answer: &Answer, rules: &Rules, labels: &Labels) -> String {
    let with_sunk = |hits: String, sunk: String| {
        if sunk.is_empty() { format!("hit {hits}") } else { format!("hit {hits} sunk {sunk}") }
    };
    match answer {
        Answer::Miss => "miss".to_owned(),
        Answer::Mine => "mine".to_owned(),
        Answer::Hit { sunk, kind } => {
            std::iter::once(if *sunk { "sunk" } else { "hit" }.to_owned())
                .chain(kind.map(|kind| kind_text(rules, kind)))
                .join(" ")
        }
        Answer::Sizes { hits, sunk } => {
            with_sunk(hits.iter().join(" "), ships_text(sunk.iter(), labels))
        }
        Answer::Ships { hits, sunk } => {
            let hit = |&(kind, hits): &(usize, usize)| {
                kind_text(rules, kind) + &if hits > 1 { format!("x{hits}") } else { String::new() }
            };
            with_sunk(
                hits.iter().map(hit).join(" "),
                sunk.iter().map(|&kind| kind_text(rules, kind)).join(" "),
            )
        }
    }
}

fn ships_text<'a>(ships: impl Iterator<Item = &'a Ship>, labels: &Labels) -> String {
    // A dash on a one-cell ship keeps it apart from a neighbour that it may touch.
    let ships = ships.collect_vec();
    let lone = ships.len() > 1 && ships.iter().all(|ship| ship.len() == 1);
    ships
        .iter()
        .map(|ship| {
            if lone {
                format!("{0}-{0}", labels.ship(ship))
            } else {
                labels.ship(ship).replace('–', "-")
            }
        })
        .join(" ")
}

fn fleet_text(fleet: &Drawing, labels: &Labels) -> String {
    let ships = ships_text(fleet.ships.iter().flatten().map(|drawn| &drawn.ship), labels);
    let mines = fleet.mines.iter().map(|&mine| labels.cell(mine)).join(" ");
    if mines.is_empty() { ships } else { format!("{ships}; mines {mines}") }
}

/// The record of a game whose fleets are lists of ships.
pub(crate) fn write_record(record: &Record) -> String {
    let Record { rules, labels, players, moves, seed } = record;
    let built_in = Rules::named(&rules.name).is_ok_and(|named| {
        named.places_like(rules) && named.play == rules.play && named.kinds == rules.kinds
    });
    let mut lines = vec![format!(
        "rules: {}",
        if built_in {
            rules.name.clone()
        } else {
            serde_json::json!(RuleFile::of(rules)).to_string()
        }
    )];
    if *labels != rules.labels.unchecked() {
        lines.extend([
            format!("col-labels: {}", labels.cols),
            format!("row-labels: {}", labels.rows),
        ]);
    }
    lines.extend(seed.map(|seed| format!("seed: {seed}")));
    lines.push(format!("players: {}", players.iter().map(|player| &player.name).join(", ")));
    lines.extend(players.iter().filter_map(|player| {
        Some(format!("fleet {}: {}", player.name, fleet_text(player.fleet.as_ref()?, labels)))
    }));
    for step in moves {
        let target = step
            .target
            .filter(|_| players.len() > 2)
            .map(|target| format!(" > {}", players[target].name))
            .unwrap_or_default();
        let cells = step.cells.iter().map(|&cell| labels.cell(cell)).join(" ");
        let forfeit = step
            .forfeit
            .as_ref()
            .map(|ship| format!(", gives up {}", ships_text([ship].into_iter(), labels)))
            .unwrap_or_default();
        lines.push(format!(
            "{}{target}: {cells} {}{forfeit}",
            players[step.shooter].name,
            answer_text(&step.answer, rules, labels)
        ));
    }
    lines.join("\n") + "\n"
}
