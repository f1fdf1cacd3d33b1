//! Cuts an input into its boards, one at a time, so that a batch of any length streams.

use std::collections::VecDeque;
use std::io::Read;

use super::heading;
use crate::error::{Error, Result, message};
use crate::formats::exact::{is_code, is_link};
use crate::formats::list;
use crate::formats::table::{
    SIGNATURE_BYTES, Table, is_prose, is_workbook, tables_of_workbook, with_grids,
};
use crate::formats::text::{Lines, TextLine, peek};
use crate::limits::MAX_ITEM_BYTES;
use crate::rules::Rules;

/// One board, not yet understood.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Json(Vec<TextLine>),
    /// A puzzle code or a puzz.link address.
    Word(TextLine),
    Text(Vec<TextLine>),
    Sheet(Table),
}

/// What the boards are, which says where one ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wanted {
    Puzzles,
    /// Drawings or charts that have this many rows and ships, unless they say otherwise.
    Drawings {
        height: usize,
        ships: usize,
    },
}

impl Wanted {
    pub fn drawings(rules: &Rules) -> Self {
        Self::Drawings { height: rules.size.height(), ships: rules.ship_count() }
    }
}

pub(crate) struct Items<'a> {
    lines: Lines<'a>,
    wanted: Wanted,
    /// Lines that were read ahead.
    ahead: VecDeque<TextLine>,
    ready: VecDeque<Result<Item>>,
    /// Whether any item has been given out.
    any: bool,
    /// Whether a JSON array has been opened and not closed.
    in_array: bool,
}

fn too_big(line: &TextLine) -> Error {
    Error::input(message!("error-board-too-long")).at(line.number, None, "")
}

fn size_of(lines: &[TextLine]) -> usize {
    lines.iter().map(|line| line.text.len() + 1).sum()
}

impl<'a> Items<'a> {
    pub fn new(input: impl Read + 'a, wanted: Wanted) -> Self {
        let (signature, input) = match peek(input, SIGNATURE_BYTES) {
            Ok(peeked) => peeked,
            Err(error) => return Self::ready_made(vec![Err(error)], wanted),
        };
        if !is_workbook(&signature) {
            return Self::of_text(input, wanted);
        }
        let sheets = match tables_of_workbook(input).and_then(with_grids) {
            Ok(tables) => tables.into_iter().map(|table| Ok(Item::Sheet(table))).collect(),
            Err(error) => vec![Err(error)],
        };
        Self::ready_made(sheets, wanted)
    }

    fn of_text(input: impl Read + 'a, wanted: Wanted) -> Self {
        Self {
            lines: Lines::new(input),
            wanted,
            ahead: VecDeque::new(),
            ready: VecDeque::new(),
            any: false,
            in_array: false,
        }
    }

    fn ready_made(items: Vec<Result<Item>>, wanted: Wanted) -> Self {
        Self { ready: items.into(), ..Self::of_text(std::io::empty(), wanted) }
    }

    /// The line `skip` lines ahead.
    fn peek(&mut self, skip: usize) -> Result<Option<&TextLine>> {
        while self.ahead.len() <= skip {
            let Some(line) = self.lines.next() else { break };
            // Text pasted from a chat comes in a code fence.
            self.ahead
                .extend(Some(line?).filter(|line| !line.text.trim_start().starts_with("```")));
        }
        Ok(self.ahead.get(skip))
    }

    fn take(&mut self) -> Result<Option<TextLine>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// Whether the next lines open a JSON object, perhaps inside an array.
    fn json_follows(&mut self) -> Result<bool> {
        let mut start = String::new();
        for skip in 0..3 {
            start.extend(
                self.peek(skip)?
                    .into_iter()
                    .flat_map(|line| line.text.chars())
                    .filter(|c| !c.is_whitespace())
                    .take(3),
            );
            if start.len() >= 3 || !start.starts_with(['[', '{']) {
                break;
            }
        }
        Ok(start.trim_start_matches('[').starts_with("{\""))
    }

    /// Reads JSON objects up to a line end that is outside any object.
    #[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
    fn json(&mut self) -> Result<()> {
        let mut object = Vec::new();
        let mut depth = 0usize;
        let mut size = 0;
        while let Some(line) = self.take()? {
            if depth > 0 && line.text.starts_with("{\"") {
                // The object before is cut short; its reader will say where.
                self.ahead.push_front(line);
                break;
            }
            let mut start = 0;
            let mut quoted = false;
            let mut escaped = false;
            for (index, byte) in line.text.bytes().enumerate() {
                match byte {
                    _ if quoted => {
                        quoted = escaped || byte != b'"';
                        escaped = !escaped && byte == b'\\';
                    }
                    b'{' if depth == 0 => {
                        start = index;
                        depth = 1;
                    }
                    b'[' | b']' if depth == 0 => self.in_array = byte == b'[',
                    b' ' | b'\t' | b',' if depth == 0 => {}
                    _ if depth == 0 => {
                        let column = line.text[..index].chars().count() + 1;
                        self.ready.push_back(Err(line.blame(
                            Some(column),
                            Error::input(message!("error-json-object-expected")),
                        )));
                        break;
                    }
                    b'"' => quoted = true,
                    b'{' => depth += 1,
                    b'}' if depth > 1 => depth -= 1,
                    b'}' => {
                        object.push(TextLine {
                            number: line.number,
                            text: line.text[start..=index].to_owned(),
                        });
                        self.ready.push_back(Ok(Item::Json(std::mem::take(&mut object))));
                        depth = 0;
                        size = 0;
                    }
                    _ => {}
                }
            }
            if depth == 0 {
                return Ok(());
            }
            size += line.text.len();
            object.push(TextLine { number: line.number, text: line.text[start..].to_owned() });
            if size > MAX_ITEM_BYTES {
                return Err(too_big(&object[0]));
            }
        }
        if !object.is_empty() {
            self.ready.push_back(Ok(Item::Json(object)));
        }
        Ok(())
    }

    fn is_word(&self, line: &TextLine) -> bool {
        matches!(self.wanted, Wanted::Puzzles) && (is_link(&line.text) || is_code(&line.text))
    }

    /// Whether one line is a whole fleet.
    fn stands_alone(&self, line: &TextLine) -> bool {
        let Wanted::Drawings { ships, height } = self.wanted else { return false };
        let text = line.text.trim();
        (text.starts_with("[[") && text.ends_with("]]") && text.matches('[').count() > height)
            || list::holds_fleet(text, ships)
    }

    /// Any blank lines, then the lines up to the next blank one.
    fn paragraph(&mut self) -> Result<Vec<TextLine>> {
        let mut lines: Vec<TextLine> = Vec::new();
        let mut size = 0;
        while let Some(line) = self.take()? {
            let last = lines.last().filter(|last| !last.is_blank());
            let after_grid = || {
                last.is_some_and(|last| heading::key_of(&last.text).is_none()) && weight(&lines) > 1
            };
            let ends = last.is_some_and(|last| {
                line.is_blank() || (self.stands_alone(&line) && self.stands_alone(last))
            }) || (heading::opens_board(&line.text)
                && after_grid()
                && lines.iter().any(|line| heading::opens_board(&line.text)))
                || (!lines.is_empty() && (self.is_word(&line) || line.text.starts_with("{\"")));
            if ends {
                self.ahead.push_front(line);
                break;
            }
            size += line.text.len() + 1;
            if !line.is_blank() || lines.len() < 100 {
                lines.push(line);
            }
            if size > MAX_ITEM_BYTES {
                return Err(too_big(&lines[0]));
            }
        }
        Ok(lines)
    }

    /// Whether the paragraph `next` starts another board. `solid` is the most rows in one paragraph.
    fn starts_anew(
        &self,
        board: &[TextLine],
        rows: usize,
        solid: usize,
        next: &[TextLine],
    ) -> bool {
        let has_heading =
            |lines: &[TextLine]| lines.iter().any(|line| heading::key_of(&line.text).is_some());
        rows > 0
            && match (self.wanted, weight(next)) {
                _ if has_heading(next) && has_heading(board) => true,
                (_, 0) => false,
                (Wanted::Puzzles, more) => {
                    solid > 1
                        && more > 1
                        && (has_tallies(&board[board.len() - 1..])
                            || has_tallies(board) == has_tallies(next))
                }
                (Wanted::Drawings { ships, .. }, _) if list::is_list(board) => {
                    list::count_ships(board).max(list::count_ships(next)) >= ships
                }
                (Wanted::Drawings { height, .. }, more) => {
                    solid.max(more) >= height && (rows >= height || solid > 1)
                        || list::is_list(next)
                }
            }
    }

    fn text(&mut self) -> Result<Vec<TextLine>> {
        let mut board = self.paragraph()?;
        let mut rows = weight(&board);
        let mut size = size_of(&board);
        let mut solid = rows;
        // The lines that are surely this board's; any after them may be the next one's title.
        let mut kept = board.len();
        while let Some(line) = self.peek(0)?.cloned()
            && !self.is_word(&line)
            && !line.text.starts_with("{\"")
        {
            let next = self.paragraph()?;
            if self.starts_anew(&board[..kept], rows, solid, &next)
                || (!line.is_blank() && rows > 0)
            {
                // A title between two boards belongs to the second.
                for line in board.drain(kept..).chain(next).rev() {
                    self.ahead.push_front(line);
                }
                break;
            }
            let more = weight(&next);
            rows += more;
            solid = solid.max(more);
            size += size_of(&next);
            board.extend(next);
            if more > 0 || rows == 0 {
                kept = board.len();
            }
            if size > MAX_ITEM_BYTES || board.len() > 2000 {
                return Err(too_big(&board[0]));
            }
        }
        Ok(board)
    }

    fn fill(&mut self) -> Result<bool> {
        // Blank lines at the very start may be rows of blank water.
        let mut blanks = Vec::new();
        while self.peek(0)?.is_some_and(TextLine::is_blank) {
            blanks.extend(self.take()?.filter(|line| !self.any && line.number < 50));
        }
        let Some(line) = self.peek(0)?.cloned() else { return Ok(false) };
        if self.in_array || self.json_follows()? {
            self.json()?;
        } else if self.is_word(&line) {
            self.ready.extend(self.ahead.pop_front().map(|line| Ok(Item::Word(line))));
        } else {
            let lines = self.text()?;
            // A title above a list of codes is no board.
            if weight(&lines) > 0
                || (self.peek(0)?.is_none() && !self.any)
                || !lines.iter().all(|line| line.is_blank() || is_prose(&line.text))
            {
                self.ready.push_back(Ok(Item::Text(blanks.into_iter().chain(lines).collect())));
            }
        }
        Ok(true)
    }
}

/// Whether one of the lines may be the columns' tallies, which each puzzle has once.
fn has_tallies(lines: &[TextLine]) -> bool {
    let is_tallies = |text: &str| {
        text.chars().all(|c| c.is_ascii_digit() || " \t,;|?".contains(c))
            && text.matches(|c: char| c.is_ascii_digit() || c == '?').count() > 3
    };
    lines.iter().any(|line| is_tallies(&line.text))
}

/// How many of the lines may be rows of a grid, or entries of a list.
fn weight(lines: &[TextLine]) -> usize {
    let counts = |line: &&TextLine| {
        !line.is_blank()
            && heading::key_of(&line.text).is_none()
            && (!is_prose(&line.text) || list::is_list(std::slice::from_ref(line)))
    };
    lines.iter().filter(counts).count()
}

impl Iterator for Items<'_> {
    type Item = Result<Item>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.fill() {
                Ok(true) => {}
                Ok(false) if std::mem::take(&mut self.in_array) => {
                    return Some(Err(Error::input(message!("error-json-array-cut-short"))));
                }
                Ok(false) if self.any => return None,
                Ok(false) => self.ready.push_back(Err(Error::input(message!("error-empty-input")))),
                Err(error) => {
                    self.lines = Lines::new(std::io::empty());
                    self.in_array = false;
                    self.ahead.clear();
                    self.ready.push_back(Err(error));
                }
            }
        }
        self.any = true;
        self.ready.pop_front()
    }
}
