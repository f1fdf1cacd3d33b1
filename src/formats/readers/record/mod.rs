//! Reads a game record: the rules, the fleets, and each move with the answer that was given.
//!
//! ```text
//! line   = turn, { turn }, [ "#" comment ]
//! turn   = [ number ], shooter, [ ">" target ], [ ":" ], shot, { shot }
//! shot   = cell, { cell }, answer  |  answer, cell
//! answer = claim, { claim }, [ "gives up" ship ]
//! claim  = [ "not" ], ( "miss" | "hit" | "sunk" | "mine" ), { ship }
//! ```
//!
//! Punctuation and filler words may stand anywhere. Any other word is an error at its place.
//!
//! | stage | what it does |
//! |---|---|
//! | `keys` | takes the lines `players:`, `seed:`, `fleet Red:` and the labels |
//! | `outline` | sorts the other lines into fleets, moves, titles and footers |
//! | `turns` | cuts a line of moves where a shooter is named; `names` knows those seen elsewhere |
//! | `players` | settles who the names are |
//! | `shots` | cuts a turn into shots |
//! | `answer` | weighs the claims of one answer; `denial` says what each "no" in it does |

mod answer;
mod denial;
mod keys;
mod names;
mod outline;
mod players;
mod shots;
#[cfg(test)]
mod tests;
mod turns;

use std::io::Read;

use itertools::Itertools;

use self::answer::{Terms, is_outcome};
use self::keys::{FleetLines, Keys};
use self::players::Players;
use self::turns::Turn;
use super::reader::Reader;
use crate::board::{Labelling, Labels};
use crate::error::{Error, Note, Remedy, Result, message, refuse};
use crate::formats::items::Item;
use crate::formats::list::{
    CellNames, Kind, Lexed, Lexicon, Naming, SetAside, Token, is_list, join_glued, join_the_rest,
    typed_line, with_typed,
};
use crate::formats::text::{TextLine, all_lines};
use crate::game::{Answer, Record};
use crate::rules::{Choice, Rules};
use crate::words::Vocabulary;

/// A record as it was read.
#[derive(Debug)]
pub(crate) struct Recorded {
    pub record: Record,
    /// What was set aside, although it could have been a move or a ship.
    pub notes: Vec<Note>,
}

/// The answer that a player has typed.
pub(crate) fn read_answer(text: &str, rules: &Rules, labels: &Labels) -> Option<Answer> {
    let told = with_typed(&typed_line(text), rules, labels, |lexed, cell_names| {
        let naming = naming_of(lexed.tokens.iter(), rules);
        shots::typed_answer(lexed, &Terms { rules, cell_names, naming })
    });
    told.ok()
}

impl Reader {
    /// Whether a text is a game record, and not a grid.
    pub fn is_record(text: &str) -> bool {
        let foremost = Lexicon::within(Vocabulary::Foremost, Rules::classic(), &Labels::default());
        let mut worded =
            text.lines().filter(|line| !line.contains('{') && line.contains(char::is_alphabetic));
        worded.any(|line| {
            keys::names_players(&typed_line(line).text)
                || has_move(line, &foremost)
                || has_move(line, Lexicon::classic())
        })
    }

    pub fn record(&self, input: impl Read) -> Result<Recorded> {
        let lines = all_lines(input)?.into_iter().map(keys::without_comment_on_key).collect_vec();
        let (rules, lines) = self.rules_of_record(&lines)?;
        self.record_within(Vocabulary::Foremost, &lines, rules.clone())
            .or_else(|_| self.record_within(Vocabulary::All, &lines, rules))
    }

    fn record_within(
        &self,
        vocabulary: Vocabulary,
        lines: &[TextLine],
        rules: Rules,
    ) -> Result<Recorded> {
        let keys = Keys::take(lines, self.labels(&Labelling::default(), &rules)?, vocabulary)?;
        let lexicon = Lexicon::within(vocabulary, &rules, &keys.labels);
        let mut set_aside = SetAside::default();
        let mut outline = outline::of(&keys, &lexicon, &mut set_aside)?;
        if keys.declared.is_empty() && outline.turns.is_empty() {
            refuse!("error-no-game");
        }
        let players = Players::of(&keys.declared, &outline.turns, rules.play.players)?;

        let mut bodies = outline.turns.iter_mut().map(Turn::take_body).collect_vec();
        join_the_rest(&mut bodies, &lexicon);
        let listed = listed_tokens(&outline.fleets, &lexicon);
        let called = bodies.iter().flat_map(|body| shots::called_cells(body, &rules));
        let mut labels = keys.labels.clone();
        // Ё or Й anywhere shifts the letters of every fleet and shot.
        if listed.iter().chain(called.clone()).any(CellNames::shifts_letters) {
            labels =
                CellNames::new(&labels, rules.size, listed.iter().chain(called.clone()))?.labels;
        }
        let mut record = Record {
            rules: rules.clone(),
            labels,
            players: players.all(),
            moves: Vec::new(),
            seed: keys.seed,
        };
        let mut notes = self.add_fleets(&mut record, &outline.fleets, &players)?;

        let cell_names = CellNames::new(&record.labels, rules.size, called)?;
        let naming =
            naming_of(listed.iter().chain(bodies.iter().flat_map(|body| &body.tokens)), &rules);
        let terms = Terms { rules: &rules, cell_names: &cell_names, naming };
        for (turn, body) in outline.turns.iter().zip(&bodies) {
            shots::add_moves(&mut record.moves, players.sides_of(turn)?, body, &terms)?;
        }
        record.labels = cell_names.labels;
        notes.extend(set_aside.notes_on_record());
        Ok(Recorded { record, notes })
    }

    /// The rules of a record, and the lines that do not state them.
    fn rules_of_record(&self, lines: &[TextLine]) -> Result<(Rules, Vec<TextLine>)> {
        let (heading, lines) = self.heading(lines)?;
        // How the game is played is part of a record's rules, so they win whole.
        let mut rules = self.choice.with(&heading.stated)?;
        if let Some(own) = heading.stated.rules.filter(|own| own.play != rules.play) {
            let cause = message!("error-record-has-own-rules", own = own.name, asked = rules.name);
            return Err(Error::input(cause).with_remedy(Remedy::NoRules));
        }
        rules.about.clear();
        Ok((rules, lines))
    }

    /// Gives each player the fleet that is written down, and returns the notes on them.
    fn add_fleets(
        &self,
        record: &mut Record,
        fleets: &[FleetLines],
        players: &Players,
    ) -> Result<Vec<Note>> {
        let reader = Self {
            choice: Choice::exactly(&record.rules),
            labels: record.labels.wishes(),
            ..self.clone()
        };
        let mut notes = Vec::new();
        for fleet in fleets.iter().filter(|fleet| !fleet.lines.iter().all(TextLine::is_blank)) {
            let player = &mut record.players[players.index_of(&fleet.owner)];
            if player.fleet.is_some() {
                let cause =
                    message!("error-second-fleet", name = player.name.as_str(), line = player.line);
                return Err(fleet.first.blame(None, Error::input(cause)));
            }
            let drawn = reader
                .drawing(&Item::Text(fleet.lines.clone()))
                .map_err(|error| fleet.blame(error))?;
            if drawn.drawing.marks.size() == record.rules.size {
                record.labels = drawn.labels;
            }
            player.fleet = Some(drawn.drawing);
            player.line = fleet.first.number;
            notes.extend(drawn.notes);
        }
        Ok(notes)
    }
}

fn has_move(line: &str, lexicon: &Lexicon) -> bool {
    let line = typed_line(line);
    let mut lexed = lexicon.lex(&line);
    join_glued(&mut lexed, lexicon);
    // A chart's legend has answers too, but no cell before them.
    let has_answer = lexed.tokens.iter().any(is_outcome);
    let calls_pair = line.text.contains('/') && line.text.contains(':');
    has_answer && (calls_pair || turns::is_move(&lexed.tokens))
}

/// The tokens of the fleets that are lists.
fn listed_tokens<'a>(fleets: &'a [FleetLines], lexicon: &Lexicon) -> Vec<Token<'a>> {
    let lists = fleets.iter().filter(|fleet| is_list(&fleet.lines));
    let mut lines: Vec<Lexed> =
        lists.flat_map(|fleet| &fleet.lines).map(|line| lexicon.lex(line)).collect();
    for lexed in &mut lines {
        join_glued(lexed, lexicon);
    }
    join_the_rest(&mut lines, lexicon);
    lines.into_iter().flat_map(|lexed| lexed.tokens).collect()
}

/// The first set of names that has all of those in some tokens, or else the rule set's own.
fn naming_of<'a, 'b: 'a>(tokens: impl Iterator<Item = &'a Token<'b>>, rules: &Rules) -> Naming {
    let names = tokens.filter_map(|token| match token.kind {
        Kind::Name(name) => Some(name),
        _ => None,
    });
    Naming::all_for(&names.unique().collect_vec(), rules).first().copied().unwrap_or(Naming::Own)
}
