//! Reads a game record: the rules, the fleets, and each move with the answer that was given.

use std::io::Read;

use itertools::Itertools;

use super::reader::Reader;
use crate::board::{Labelling, Labels, Ship};
use crate::error::{Error, Remedy, Result, excerpt, message, refuse};
use crate::formats::items::{Heading, Item};
use crate::formats::list::{
    Atom, CellNames, Lexeme, atoms_in, atoms_under, cells_of, count_cells, ships_in, typed,
};
use crate::formats::text::{TextLine, all_lines};
use crate::game::{Answer, Move, Player, Record};
use crate::rules::{Answers, Choice, Rules};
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
    let mut kinds: Vec<(usize, usize)> = Vec::new();
    let mut rest = atoms;
    while let Some(((atom, ..), after)) = rest.split_first() {
        rest = after;
        let of_size = |size: usize, rank: usize| {
            let kind = rules
                .kinds
                .iter()
                .positions(|kind| kind.size() == size)
                .nth(rank.saturating_sub(1));
            kind.ok_or_else(|| Error::input(message!("error-no-ship-of-size", size = size)))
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
    cell_names: &CellNames,
    rules: &Rules,
) -> Result<(Answer, Option<Ship>)> {
    let position = |wanted| atoms.iter().position(|atom| term_of(atom) == Some(wanted));
    if let Some(mine) = position(Term::Mine) {
        return Ok((
            Answer::Mine,
            ships_in(&atoms[mine + 1..], line, cell_names, rules)?.into_iter().next(),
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
            refuse!("error-salvo-without-sizes")
        }
        Answers::Sizes => {
            let sizes = kinds_in(hits, rules)?
                .into_iter()
                .flat_map(|(kind, times)| vec![rules.kinds[kind].size(); times.min(100)]);
            let ships = ships_in(sunk, line, cell_names, rules)?;
            if ships.is_empty() && !sunk.is_empty() {
                refuse!("error-sunk-without-cells");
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
    let (atoms, line, cell_names) = typed(&with_times(text), rules, labels).ok()?;
    let first = atoms.iter().position(is_answer)?;
    answer_in(&atoms[first..], &line, &cell_names, rules).ok().map(|(answer, _)| answer)
}

/// A record while it is being read.
struct PartialRecord {
    record: Record,
    /// Each player's `fleet` line, without its start, and the lines below it.
    fleets: Vec<(usize, Vec<TextLine>)>,
    /// The shooter, the target, and the rest of the line.
    moves: Vec<(usize, Option<usize>, TextLine)>,
}

impl PartialRecord {
    fn player(&mut self, name: &str, line: &TextLine) -> Result<usize> {
        let players = &mut self.record.players;
        if let Some(known) = players.iter().position(|player| fold(&player.name) == fold(name)) {
            return Ok(known);
        } else if players.len() == self.record.rules.play.players {
            let known = players.iter().map(|player| &player.name).join(" and ");
            refuse!("error-player-too-many", name = excerpt(name.trim()), known = known);
        }
        players.push(Player { name: name.trim().to_owned(), fleet: None, line: line.number });
        Ok(players.len() - 1)
    }

    #[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
    fn take(&mut self, line: &TextLine, in_fleet: &mut bool) -> Result<()> {
        // A move may leave out the colon after its shooter.
        let is_move = |(first, rest): &(&str, &str)| {
            first.chars().all(char::is_alphabetic)
                && term(first).is_none()
                && atoms_in(rest, false)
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
        let answers = atoms_in(rest, false)
            .iter()
            .any(|atom| is_answer(atom) || term_of(atom) == Some(Term::GivesUp));
        let labels = &mut self.record.labels;
        match head.to_lowercase().as_str() {
            "seed" => {
                self.record.seed = Some(
                    rest.trim().parse().map_err(|_| Error::input(message!("error-bad-seed")))?,
                )
            }
            "col-labels" => labels.cols = rest.parse()?,
            "row-labels" => labels.rows = rest.parse()?,
            "players" => {
                for name in rest.split(',') {
                    self.player(name, line)?;
                }
            }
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
                let shooter = self.player(shooter, line)?;
                let target = target.map(|target| self.player(target, line)).transpose()?;
                if target == Some(shooter) {
                    refuse!("error-shot-at-own-fleet");
                }
                self.moves.push((shooter, target, tail));
                *in_fleet = false;
            }
            _ if *in_fleet
                && self.record.players.iter().all(|player| fold(&player.name) != fold(head)) =>
            {
                if let Some((_, lines)) = self.fleets.last_mut() {
                    lines.push(line.clone());
                }
            }
            _ if line.is_blank()
                || line.text.trim_start().starts_with(['#', '/'])
                || (self.moves.is_empty() && count_cells(&atoms_in(rest, false)) == 0) => {}
            _ => refuse!("error-not-a-move"),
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
        cell_names: &CellNames,
    ) -> Result<()> {
        let Record { rules, moves, players, .. } = &mut self.record;
        let target = target.or((players.len() == 2).then(|| 1 - shooter));
        let mut rest = atoms;
        if !atoms.iter().any(is_answer) {
            let Some(last) = moves
                .last_mut()
                .filter(|last| last.shooter == shooter && last.answer == Answer::Mine)
            else {
                refuse!("error-forfeit-without-mine");
            };
            last.forfeit = ships_in(atoms, line, cell_names, rules)?.into_iter().next();
            return Ok(());
        }
        while let Some(first) = rest.iter().position(is_answer) {
            let cells = cells_of(&rest[..first], line, cell_names, rules)?;
            let to_the_end =
                rules.play.answers.pooled() || term_of(&rest[first]) == Some(Term::Mine);
            let next = rest[first..]
                .iter()
                .position(|atom| count_cells(std::slice::from_ref(atom)) > 0)
                .filter(|_| !to_the_end);
            let end = next.map_or(rest.len(), |next| first + next);
            let (answer, forfeit) = answer_in(&rest[first..end], line, cell_names, rules)?;
            if cells.is_empty()
                || (cells.len() > 1 && !rules.play.answers.pooled() && answer != Answer::Miss)
            {
                refuse!("error-answer-without-cell");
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
            refuse!("error-shot-without-answer");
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
                    || atoms_in(rest, false).iter().any(is_answer))
        };
        text.lines().filter_map(|line| line.split_once(':')).any(is_entry)
    }

    #[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
    pub fn record(&self, input: impl Read) -> Result<Record> {
        let (Heading { stated, .. }, lines) = self.heading(&all_lines(input)?)?;
        // How the game is played is part of a record's rules, so they win whole.
        let mut rules = self.choice.with(&stated)?;
        if let Some(own) = stated.rules.filter(|own| own.play != rules.play) {
            return Err(Error::input(message!(
                "error-record-has-own-rules",
                own = own.name,
                asked = rules.name
            ))
            .with_remedy(Remedy::NoRules));
        }
        rules.about.clear();
        let labels = self.labels(&Labelling::default(), &rules)?;
        let mut partial = PartialRecord {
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
        for line in &lines {
            partial.take(line, &mut in_fleet).map_err(|error| line.blame(None, error))?;
        }
        if partial.record.players.is_empty() {
            refuse!("error-no-game");
        }
        for name in UNNAMED {
            let _ = partial.player(name, &TextLine { number: 0, text: String::new() });
        }
        let reader = Self {
            choice: Choice::exactly(&rules),
            labels: partial.record.labels.wishes(),
            ..self.clone()
        };
        for (player, lines) in std::mem::take(&mut partial.fleets)
            .into_iter()
            .filter(|(_, lines)| !lines.iter().all(TextLine::is_blank))
        {
            let drawn = reader
                .drawing(&Item::Text(lines))
                .map_err(|error| error.at(partial.record.players[player].line, None, ""))?;
            if drawn.drawing.marks.size() == rules.size {
                partial.record.labels = drawn.labels;
            }
            partial.record.players[player].fleet = Some(drawn.drawing);
        }
        let moves = std::mem::take(&mut partial.moves);
        let atoms = moves
            .iter()
            .map(|(.., line)| {
                atoms_under(&with_times(&line.text), &partial.record.labels, rules.size)
            })
            .collect_vec();
        let shots = atoms.iter().flat_map(|atoms| atoms.iter().take_while(|atom| !is_answer(atom)));
        let cell_names = CellNames::new(&partial.record.labels, rules.size, shots)?;
        for ((shooter, target, line), atoms) in moves.iter().zip(&atoms) {
            let whole = lines.iter().find(|whole| whole.number == line.number).unwrap_or(line);
            partial
                .add_moves(*shooter, *target, whole, atoms, &cell_names)
                .map_err(|error| whole.blame(None, error))?;
        }
        Ok(Record { labels: cell_names.labels, ..partial.record })
    }
}
