//! Settles who the names in a record are. A stray word must not become a player, as the real ones
//! would then be blamed for shooting out of turn.

use std::collections::HashMap;

use itertools::Itertools;

use super::keys::Declared;
use super::names::{UNNAMED, key_of};
use super::turns::Turn;
use crate::error::{Argument, Error, Result, excerpt, message};
use crate::formats::list::Token;
use crate::formats::text::TextLine;
use crate::game::Player;
use crate::words::fold;

/// One name, and how it is used in the whole record.
struct Candidate<'a> {
    name: &'a str,
    key: String,
    /// Where it first stands. It has no tokens if a `players:` or `fleet` line declares it.
    line: &'a TextLine,
    tokens: &'a [Token<'a>],
    uses: usize,
    is_doubtful: bool,
}

impl Candidate<'_> {
    fn is_declared(&self) -> bool {
        self.tokens.is_empty()
    }

    /// The word by which it is more than another name, as "then" is in "then Red".
    fn word_beside(&self, other: &Self) -> Option<&Token<'_>> {
        let others = other
            .name
            .split(|c: char| !c.is_alphanumeric() && !"'’".contains(c))
            .map(fold)
            .filter(|word| !word.is_empty())
            .collect_vec();
        let own = self.tokens.iter().map(|token| fold(token.text)).collect_vec();
        let has_other = !others.is_empty() && others.iter().all(|word| own.contains(word));
        let extra = self
            .tokens
            .iter()
            .zip(&own)
            .filter(|(token, word)| token.is_word() && !others.contains(word));
        extra
            .map(|(token, _)| token)
            .min_by_key(|token| !token.is_unknown_word())
            .filter(|_| has_other)
    }

    fn blame(&self, error: Error) -> Error {
        match self.tokens.first() {
            Some(token) => token.blame(self.line, error),
            None => self.line.blame(None, error),
        }
    }
}

/// The shooter and the target of a turn. Of three players, the target may go unsaid.
#[derive(Clone, Copy)]
pub struct Sides {
    pub shooter: usize,
    pub target: Option<usize>,
}

/// As many players as the rules have, in the order in which they are first named.
pub struct Players {
    players: Vec<Player>,
}

impl Players {
    pub fn of(declared: &[Declared], turns: &[Turn], count: usize) -> Result<Self> {
        let mut candidates = candidates(declared, turns);
        let mut likeliest = candidates.iter().collect_vec();
        likeliest
            .sort_by_key(|candidate| (!candidate.is_declared(), std::cmp::Reverse(candidate.uses)));
        let surplus = likeliest.split_off(count.min(likeliest.len()));
        for candidate in
            candidates.iter().filter(|candidate| !candidate.is_declared() && candidate.uses == 1)
        {
            let beside = likeliest.iter().find_map(|other| candidate.word_beside(other));
            if let Some(stray) =
                beside.or(candidate.tokens.first().filter(|_| candidate.is_doubtful))
            {
                let cause = message!("error-unknown-in-move", text = stray.quoted());
                return Err(stray.blame(candidate.line, Error::input(cause)));
            }
        }
        if let Some(extra) = surplus.iter().min_by_key(|candidate| candidate.line.number) {
            likeliest.sort_by_key(|candidate| candidate.line.number);
            let names = likeliest.iter().map(|candidate| Argument::from(candidate.name));
            let known = names
                .reduce(|first, last| message!("list-and", first = first, last = last).into())
                .unwrap_or_else(|| "".into());
            let cause =
                message!("error-player-too-many", name = excerpt(extra.name), known = known);
            return Err(extra.blame(Error::input(cause)));
        }
        candidates.sort_by_key(|candidate| candidate.line.number);
        let named = candidates.iter().map(|candidate| (candidate.name, candidate.line.number));
        let all = named.chain(UNNAMED.map(|name| (name, 0))).unique_by(|(name, _)| key_of(name));
        let players =
            all.take(count).map(|(name, line)| Player { name: name.to_owned(), fleet: None, line });
        Ok(Self { players: players.collect() })
    }

    pub fn all(&self) -> Vec<Player> {
        self.players.clone()
    }

    /// The player who has one of the record's names.
    pub fn index_of(&self, name: &str) -> usize {
        let key = key_of(name);
        self.players.iter().position(|player| key_of(&player.name) == key).unwrap_or(0)
    }

    pub fn sides_of(&self, turn: &Turn) -> Result<Sides> {
        let shooter = self.index_of(&turn.head.shooter.text);
        let Some(name) = &turn.head.target else {
            return Ok(Sides { shooter, target: (self.players.len() == 2).then(|| 1 - shooter) });
        };
        let target = self.index_of(&name.text);
        if target == shooter {
            return Err(turn.body.blame(&name.tokens[0], message!("error-shot-at-own-fleet")));
        }
        Ok(Sides { shooter, target: Some(target) })
    }
}

/// Each different name, the declared ones first.
fn candidates<'a>(declared: &'a [Declared], turns: &'a [Turn]) -> Vec<Candidate<'a>> {
    let declared = declared.iter().map(|&Declared { name, line }| Candidate {
        name,
        key: key_of(name),
        line,
        tokens: &[],
        uses: 1,
        is_doubtful: false,
    });
    let in_turns = turns.iter().flat_map(|turn| {
        turn.head.names().map(|name| Candidate {
            name: &name.text,
            key: name.key.clone(),
            line: turn.body.line,
            tokens: &name.tokens,
            uses: 1,
            is_doubtful: turn.is_doubtful,
        })
    });
    let mut candidates: Vec<Candidate> = Vec::new();
    let mut indices: HashMap<String, usize> = HashMap::new();
    for candidate in declared.chain(in_turns) {
        if let Some(&index) = indices.get(&candidate.key) {
            let known = &mut candidates[index];
            known.uses += 1;
            // The order of play is that of first mention, and a fleet may stand below the moves.
            if known.is_declared() && candidate.line.number < known.line.number {
                known.line = candidate.line;
            }
        } else {
            indices.insert(candidate.key.clone(), candidates.len());
            candidates.push(candidate);
        }
    }
    candidates
}
