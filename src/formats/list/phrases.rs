//! Groups the cells of a line with the directions, lengths and names that go with them.

use std::mem::discriminant;

use super::alphabet::CellNames;
use super::tokens::{Kind, Lexed, Point, Token};
use crate::error::{Result, message};
use crate::formats::text::TextLine;
use crate::words::Sense;

/// A cell in a chain.
#[derive(Clone, Copy)]
pub struct Link {
    pub point: Point,
    /// Whether a dash joins it to the cell before, and not a plus.
    pub ends_range: bool,
}

/// What is said of one ship, or of several that are alike.
#[derive(Clone)]
pub struct Phrase<'a> {
    pub line: &'a TextLine,
    /// The runs of cells that are joined by dashes or plus signs. A loose cell is a run of one.
    pub chains: Vec<Vec<Link>>,
    /// The directions, numbers, lengths and names before the first cell, and after it.
    pub leading: Vec<Token<'a>>,
    pub trailing: Vec<Token<'a>>,
    /// What an earlier phrase, or a line such as `Cruisers:`, says of this one too.
    pub inherited: Vec<Token<'a>>,
    /// Its first cell, and the byte at which its last ends.
    pub first_cell: Option<Token<'a>>,
    pub end: usize,
}

/// No ship needs more said of it than a number, a name of several words, a length and a direction.
const MOST_DESCRIPTIONS: usize = 12;

impl<'a> Phrase<'a> {
    fn new(line: &'a TextLine, inherited: Vec<Token<'a>>) -> Self {
        Self {
            line,
            chains: Vec::new(),
            leading: Vec::new(),
            trailing: Vec::new(),
            inherited,
            first_cell: None,
            end: 0,
        }
    }

    /// What the phrase itself says.
    pub fn described(&self) -> impl Iterator<Item = &Token<'a>> + Clone {
        self.leading.iter().chain(&self.trailing)
    }

    pub fn is_mines(&self) -> bool {
        let is_mine = |token: &Token| token.means(Sense::Mine);
        self.described().any(is_mine)
            || (self.leading.is_empty() && self.inherited.iter().any(is_mine))
    }

    /// What the next phrase takes over if it says nothing before its cells.
    fn heritage(&self) -> Vec<Token<'a>> {
        let own = self.leading.iter().filter(|token| token.heading().is_none());
        if self.leading.is_empty() { self.inherited.clone() } else { own.copied().collect() }
    }
}

/// The phrases of all the lines, whose punctuation is settled.
pub fn phrases_of<'a>(lines: &[Lexed<'a>], names: &CellNames) -> Result<Vec<Phrase<'a>>> {
    let mut phrases = Vec::new();
    let mut section = Vec::new();
    for lexed in lines {
        if !lexed.has_cell() {
            section = section_of(lexed)?.unwrap_or(section);
            continue;
        }
        let mut grouper = Grouper {
            lexed,
            names,
            done: Vec::new(),
            open: Phrase::new(lexed.line, section.clone()),
        };
        for part in lexed.tokens.split(|token| token.kind == Kind::Stop) {
            grouper.take_part(part)?;
            if grouper.open.first_cell.is_some() {
                grouper.close(section.clone());
            }
        }
        phrases.extend(grouper.finish()?);
    }
    Ok(phrases)
}

/// What a line without cells says of the ships below it; `None` if it is only a rule or a gap.
fn section_of<'a>(lexed: &Lexed<'a>) -> Result<Option<Vec<Token<'a>>>> {
    let said: Vec<Token> = lexed.tokens.iter().copied().filter(is_description).collect();
    let has_direction = said.iter().any(|token| token.heading().is_some());
    if has_direction
        || said.len() > MOST_DESCRIPTIONS
        || (said.len() > 1 && said.iter().all(Token::is_number))
    {
        return Err(lexed.blame(&said[0], message!("error-ship-without-cell")));
    }
    Ok(lexed.line.text.contains(char::is_alphanumeric).then_some(said))
}

fn is_description(token: &Token) -> bool {
    !matches!(token.kind, Kind::Cell(_) | Kind::Dash | Kind::Plus | Kind::Comma | Kind::Stop)
}

/// What parts ships in a run of loose cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Parting {
    /// `A1 A2 A3` or `A1, A2, A3`.
    Nothing,
    /// `B1 E1, K1 K3`.
    Commas,
    /// `B1,E1 K1,K3`.
    Spaces,
}

fn parting_in(part: &[Token]) -> Parting {
    let has_spaces = part.windows(2).any(|two| two[0].is_cell() && two[1].is_cell());
    let mut after_commas =
        part.windows(2).filter(|two| two[0].kind == Kind::Comma).map(|two| two[1]).peekable();
    if !has_spaces || after_commas.peek().is_none() {
        return Parting::Nothing;
    }
    // Spaces part the ships only if no ship has them: `B1 E1,K1 K3` has commas as tight.
    let starts_with_comma = part
        .iter()
        .skip_while(|token| !token.is_cell())
        .nth(1)
        .is_some_and(|token| token.kind == Kind::Comma);
    if starts_with_comma && after_commas.all(|token| token.is_tight) {
        Parting::Spaces
    } else {
        Parting::Commas
    }
}

struct Grouper<'a, 'b> {
    lexed: &'b Lexed<'a>,
    names: &'b CellNames,
    done: Vec<Phrase<'a>>,
    open: Phrase<'a>,
}

impl<'a> Grouper<'a, '_> {
    fn close(&mut self, inherited: Vec<Token<'a>>) {
        let next = Phrase::new(self.lexed.line, inherited);
        self.done.push(std::mem::replace(&mut self.open, next));
    }

    /// Takes the tokens between two stops.
    fn take_part(&mut self, part: &[Token<'a>]) -> Result<()> {
        let parting = parting_in(part);
        let last_cell = part.iter().rposition(Token::is_cell).unwrap_or(0);
        for (index, token) in part.iter().enumerate() {
            let before = index.checked_sub(1).map(|before| &part[before]);
            let follows_cell = before.is_some_and(Token::is_cell);
            match token.kind {
                Kind::Cell(_) => self.take_cell(token, before, parting)?,
                Kind::Dash | Kind::Plus if follows_cell && is_break(part.get(index + 1)) => {
                    return Err(self.lexed.blame(token, message!("error-range-without-end")));
                }
                Kind::Dash | Kind::Plus | Kind::Comma => {}
                _ => {
                    if index < last_cell && self.starts_another(&part[index..], before) {
                        self.close(Vec::new());
                    }
                    self.describe(token)?;
                }
            }
        }
        Ok(())
    }

    fn take_cell(
        &mut self,
        token: &Token<'a>,
        before: Option<&Token>,
        parting: Parting,
    ) -> Result<()> {
        let Kind::Cell(call) = token.kind else { return Ok(()) };
        let point = self
            .names
            .point(call, token.text)
            .map_err(|error| token.blame(self.lexed.line, error))?;
        let before = before.map(|before| before.kind);
        let link = Link { point, ends_range: before == Some(Kind::Dash) };
        let is_described = self.open.trailing.iter().any(|token| token.heading().is_none());
        if matches!(before, Some(Kind::Dash | Kind::Plus))
            && !is_described
            && let Some(chain) = self.open.chains.last_mut()
        {
            chain.push(link);
        } else {
            let is_parted = match before {
                Some(Kind::Comma) => parting == Parting::Commas,
                Some(Kind::Cell(_)) => parting == Parting::Spaces,
                _ => false,
            };
            let is_placed = !self.open.trailing.is_empty()
                || (before == Some(Kind::Comma)
                    && self.open.leading.iter().any(|token| token.heading().is_some()));
            if self.open.first_cell.is_some() && (is_parted || is_placed) {
                self.close(self.open.heritage());
            }
            self.open.chains.push(vec![Link { ends_range: false, ..link }]);
        }
        self.open.first_cell.get_or_insert(*token);
        self.open.end = token.end();
        Ok(())
    }

    /// Whether the description that `rest` starts with belongs to a cell after it.
    fn starts_another(&self, rest: &[Token], before: Option<&Token>) -> bool {
        if self.open.first_cell.is_none() {
            return false;
        }
        let token = &rest[0];
        let opens_alike = self
            .open
            .leading
            .first()
            .is_some_and(|first| discriminant(&first.kind) == discriminant(&token.kind));
        let mut group =
            rest.iter().take(MOST_DESCRIPTIONS).take_while(|token| token.kind != Kind::Comma);
        let has_cell_in_group = group.any(Token::is_cell);
        let follows_comma = before.is_some_and(|before| before.kind == Kind::Comma);
        let is_mines = token.means(Sense::Mine) && has_cell_in_group;
        is_mines
            || (follows_comma && has_cell_in_group)
            || (opens_alike && (has_cell_in_group || follows_comma))
    }

    fn describe(&mut self, token: &Token<'a>) -> Result<()> {
        let said = if self.open.first_cell.is_none() {
            &mut self.open.leading
        } else {
            &mut self.open.trailing
        };
        if said.len() == MOST_DESCRIPTIONS {
            return Err(self.lexed.blame(token, message!("error-ship-without-cell")));
        }
        said.push(*token);
        Ok(())
    }

    /// What stands after the last stop and has no cell describes the phrase before it.
    fn finish(mut self) -> Result<Vec<Phrase<'a>>> {
        if let Some(last) = self.done.last_mut() {
            let is_said = |token: &Token| {
                last.described().any(|other| discriminant(&other.kind) == discriminant(&token.kind))
            };
            if let Some(again) =
                self.open.leading.iter().find(|token| is_said(token) && !token.is_number())
            {
                return Err(self.lexed.blame(again, message!("error-ship-without-cell")));
            }
            last.trailing.extend(self.open.leading);
        }
        Ok(self.done)
    }
}

fn is_break(token: Option<&Token>) -> bool {
    token.is_none_or(|token| token.kind == Kind::Comma)
}
