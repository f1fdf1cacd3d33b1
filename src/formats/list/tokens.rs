//! Cuts a line into tokens. Every character but a space is in one of them.

use std::sync::LazyLock;

use crate::board::{Axis, Cell, Labels};
use crate::error::{Error, Message, excerpt};
use crate::formats::text::{TextLine, latinised};
use crate::rules::Rules;
use crate::words::{Sense, Senses, ShipName, ShipNames, ShipWord, Vocabulary};

/// Bigger numbers are all alike: none is a label or a length.
const GREATEST_NUMBER: usize = 9999;

/// A row and a column from 0, which may lie off the board on any side; or a step from one to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub row: isize,
    pub col: isize,
}

const RIGHT: Point = Point { row: 0, col: 1 };
const DOWN: Point = Point { row: 1, col: 0 };
const LEFT: Point = Point { row: 0, col: -1 };
const UP: Point = Point { row: -1, col: 0 };
const HEADINGS: [(Sense, Point); 4] =
    [(Sense::Across, RIGHT), (Sense::Down, DOWN), (Sense::Left, LEFT), (Sense::Up, UP)];

/// How a cell was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call<'a> {
    Lettered {
        letters: &'a str,
        number: usize,
        is_number_first: bool,
        is_spaced: bool,
    },
    /// By two numbers, under a header that says which is the row.
    Numbered {
        row: usize,
        col: usize,
    },
    /// As `column/row`, under labels that are not a letter and a number.
    Pair(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    Word(Senses),
    Name(ShipName),
    Number(usize),
    /// A number that is surely a ship's length, or a word for one.
    Length(usize),
    Cell(Call<'a>),
    /// `-` and its kin, and `..`.
    Dash,
    /// `>`, `->` or `=>`.
    Pointer,
    Arrow(Point),
    Plus,
    Times,
    Comma,
    /// `;`, `|` or `/`.
    Stop,
    Colon,
    Dot,
    Open,
    Close,
    Quote,
    /// `#` or `№`.
    Hash,
    /// A sign that only adorns, such as `!`, `=` or `•`.
    Ornament,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    /// Where it starts in its line, in bytes.
    pub start: usize,
    /// Whether it follows the token before it with no space.
    pub is_tight: bool,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn with_kind(self, kind: Kind<'a>) -> Self {
        Self { kind, ..self }
    }

    pub fn means(&self, sense: Sense) -> bool {
        matches!(self.kind, Kind::Word(senses) if senses.has(sense))
    }

    pub fn means_any(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.means(sense))
    }

    pub fn is_cell(&self) -> bool {
        matches!(self.kind, Kind::Cell(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub fn number(&self) -> Option<usize> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// Whether it is made of letters, known or not.
    pub fn is_word(&self) -> bool {
        !self.is_cell() && self.text.starts_with(char::is_alphabetic)
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.kind, Kind::Word(_)) && self.text.chars().nth(1).is_none()
    }

    pub fn is_unknown_word(&self) -> bool {
        matches!(self.kind, Kind::Word(senses) if senses.is_empty())
    }

    /// Whether it has no letter or digit, and is no cell.
    pub fn is_sign(&self) -> bool {
        !self.is_cell() && !self.text.starts_with(char::is_alphanumeric)
    }

    /// Whether it is a cell such as `5B`, which may as well be a class.
    pub fn is_number_first(&self) -> bool {
        matches!(self.kind, Kind::Cell(Call::Lettered { is_number_first: true, .. }))
    }

    pub fn is_spaced_cell(&self) -> bool {
        matches!(self.kind, Kind::Cell(Call::Lettered { is_spaced: true, .. }))
    }

    /// The step from one cell of a ship to the next, if it is a direction.
    pub fn heading(&self) -> Option<Point> {
        match self.kind {
            Kind::Arrow(step) => Some(step),
            Kind::Word(senses) => heading_in(senses),
            _ => None,
        }
    }

    /// Its text as it stands in a message.
    pub fn quoted(&self) -> String {
        excerpt(self.text)
    }
}

pub fn heading_in(senses: Senses) -> Option<Point> {
    HEADINGS.into_iter().find(|&(sense, _)| senses.has(sense)).map(|(_, step)| step)
}

pub fn count_cells(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_cell()).count()
}

/// The runs of cells that are joined by dashes, plus signs or words such as "to".
pub fn count_chains(tokens: &[Token]) -> usize {
    let is_joint = |token: &Token| {
        matches!(token.kind, Kind::Dash | Kind::Plus | Kind::Pointer)
            || token.means(Sense::To)
            || (token.kind == Kind::Colon && token.is_tight)
    };
    let joints = tokens
        .windows(3)
        .filter(|three| three[0].is_cell() && is_joint(&three[1]) && three[2].is_cell());
    count_cells(tokens) - joints.count()
}

/// Whether some tokens hold a date, such as `12.3.2026` or `2026-03-12`.
pub fn has_date(tokens: &[Token]) -> bool {
    tokens.windows(5).any(|five| {
        five.iter().step_by(2).all(Token::is_number)
            && five[1].text == five[3].text
            && matches!(five[1].text, "." | "/" | "-")
    })
}

/// A line, or a part of one, with its tokens.
#[derive(Clone, Debug)]
pub struct Lexed<'a> {
    pub line: &'a TextLine,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Lexed<'a> {
    pub fn has_cell(&self) -> bool {
        self.tokens.iter().any(Token::is_cell)
    }

    /// An error at one of its tokens.
    pub fn blame(&self, token: &Token, cause: Message) -> Error {
        token.blame(self.line, Error::input(cause))
    }

    /// The text from the first of some of its tokens to the last.
    pub fn text_of(&self, tokens: &[Token]) -> &'a str {
        let start = tokens.iter().map(|token| token.start).min().unwrap_or(0);
        let end = tokens.iter().map(Token::end).max().unwrap_or(0);
        &self.line.text[start..end]
    }
}

impl Token<'_> {
    /// Places an error at this token of a line.
    pub fn blame(&self, line: &TextLine, error: Error) -> Error {
        line.blame(Some(line.text[..self.start].chars().count() + 1), error)
    }
}

/// What must be known of the rules and the labels to cut a line into tokens.
pub struct Lexicon {
    pub vocabulary: Vocabulary,
    pub ship_names: ShipNames,
    /// Whether X labels a line of the board. If not, `2x` is a count.
    pub has_label_x: bool,
    /// Whether some labels have two letters.
    pub has_long_labels: bool,
    /// The labels of the columns and of the rows, where cells are called `column/row`.
    pairs: Option<[Vec<String>; 2]>,
}

impl Lexicon {
    pub fn new(rules: &Rules, labels: &Labels) -> Self {
        Self::within(Vocabulary::All, rules, labels)
    }

    pub fn within(vocabulary: Vocabulary, rules: &Rules, labels: &Labels) -> Self {
        let letters = labels.letter_axis().map(|axis| labels.all(axis, rules.size));
        let pairs = letters
            .is_none()
            .then(|| [Axis::Col, Axis::Row].map(|axis| labels.all(axis, rules.size)));
        let letters = letters.unwrap_or_default();
        Self {
            vocabulary,
            ship_names: ShipNames::of(rules, vocabulary),
            has_label_x: letters.iter().any(|label| latinised(label) == "X"),
            has_long_labels: letters.iter().any(|label| label.chars().count() > 1),
            pairs,
        }
    }

    /// For a look at a text whose rules are not known yet.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Lexicon> =
            LazyLock::new(|| Lexicon::new(Rules::classic(), &Labels::default()));
        &CLASSIC
    }

    pub fn lex<'a>(&self, line: &'a TextLine) -> Lexed<'a> {
        let text = line.text.as_str();
        let mut tokens = Vec::new();
        let mut lexed_to = 0;
        for (slash, _) in text.match_indices('/') {
            if let Some(pair) = self.pair_at(text, lexed_to, slash) {
                self.lex_part(&text[..pair.start], lexed_to, &mut tokens);
                let is_tight = tokens.last().is_some_and(|last| last.end() == pair.start);
                tokens.push(Token { is_tight, ..pair });
                lexed_to = pair.end();
            }
        }
        self.lex_part(text, lexed_to, &mut tokens);
        Lexed { line, tokens }
    }

    fn lex_part<'a>(&self, line: &'a str, mut start: usize, tokens: &mut Vec<Token<'a>>) {
        while let Some(first) = line[start..].chars().next() {
            if first.is_whitespace() {
                start += first.len_utf8();
                continue;
            }
            let rest = &line[start..];
            let text = self.hyphenated_name(rest).unwrap_or(&rest[..token_length(rest, first)]);
            let kind = match first {
                '0'..='9' => Kind::Number(text.parse().unwrap_or(usize::MAX).min(GREATEST_NUMBER)),
                _ if first.is_alphabetic() => self.word(text),
                _ => sign(text),
            };
            let is_tight = tokens.last().is_some_and(|last| last.end() == start);
            match (kind, tokens.last_mut()) {
                (Kind::Name(name), Some(last)) if is_one_name(last, name, text) => {
                    last.text = &line[last.start..start + text.len()];
                }
                (Kind::Word(_), Some(last)) if self.is_one_direction(last, text) => {
                    last.kind = kind;
                    last.text = &line[last.start..start + text.len()];
                }
                _ => tokens.push(Token { kind, text, start, is_tight }),
            }
            start += text.len();
        }
    }

    /// The ship's name that a text starts with, if that is a letter, a hyphen and a word: `U-Boot`.
    fn hyphenated_name<'a>(&self, text: &'a str) -> Option<&'a str> {
        let word = text.strip_prefix(char::is_alphabetic)?.strip_prefix('-')?;
        let after = word.trim_start_matches(char::is_alphabetic);
        let name = &text[..text.len() - after.len()];
        self.ship_names.read(name).map(|_| name)
    }

    fn word(&self, text: &str) -> Kind<'static> {
        let senses = Senses::within(self.vocabulary, text);
        if !senses.is_empty() {
            return Kind::Word(senses);
        }
        match self.ship_names.read(text) {
            Some(ShipWord::Name(name)) => Kind::Name(name),
            Some(ShipWord::Size(size)) => Kind::Length(size),
            Some(ShipWord::Shared) => Kind::Word(Senses::only(Sense::Filler)),
            None => Kind::Word(senses),
        }
    }

    fn is_one_direction(&self, before: &Token, word: &str) -> bool {
        let pair = format!("{} {word}", before.text);
        matches!(before.kind, Kind::Word(_))
            && Senses::within(self.vocabulary, &pair).has(Sense::DirectionPhrase)
    }

    /// The cell called `column/row` around a slash, if one starts at `from` or later.
    fn pair_at<'a>(&self, text: &'a str, from: usize, slash: usize) -> Option<Token<'a>> {
        let [cols, rows] = self.pairs.as_ref()?;
        let before = text.get(from..slash)?;
        let after = &text[slash + 1..];
        let col = longest_label(cols, |length| {
            let (rest, label) = before.split_at_checked(before.len().checked_sub(length)?)?;
            (!rest.ends_with(char::is_alphanumeric)).then_some(label)
        })?;
        let row = longest_label(rows, |length| {
            let (label, rest) = after.split_at_checked(length)?;
            (!rest.starts_with(char::is_alphanumeric)).then_some(label)
        })?;
        let start = slash - cols[col].len();
        let text = &text[start..=slash + rows[row].len()];
        Some(Token {
            kind: Kind::Cell(Call::Pair(Cell::new(row, col))),
            text,
            start,
            is_tight: false,
        })
    }
}

/// Whether a word goes on with the name before it. The same word again is a second ship.
fn is_one_name(before: &Token, name: ShipName, word: &str) -> bool {
    matches!(before.kind, Kind::Name(first) if first.goes_on_with(name))
        && !before
            .text
            .get(before.text.len().saturating_sub(word.len())..)
            .is_some_and(|last| last.eq_ignore_ascii_case(word))
}

/// The index of the longest label that is written in a place. `written` gives so many bytes of it.
fn longest_label<'a>(
    labels: &[String],
    written: impl Fn(usize) -> Option<&'a str>,
) -> Option<usize> {
    let is_written = |label: &String| {
        written(label.len()).is_some_and(|text| {
            text.chars().flat_map(char::to_lowercase).eq(label.chars().flat_map(char::to_lowercase))
        })
    };
    (0..labels.len())
        .filter(|&index| is_written(&labels[index]))
        .max_by_key(|&index| labels[index].len())
}

/// The bytes in the token that a text starts with.
fn token_length(text: &str, first: char) -> usize {
    let run =
        |text: &str, goes_on: fn(char) -> bool| text.find(|c| !goes_on(c)).unwrap_or(text.len());
    if first.is_ascii_digit() {
        return run(text, |c| c.is_ascii_digit());
    }
    if first.is_alphabetic() {
        // An apostrophe between letters is part of the word, as in "didn't".
        let length = run(text, char::is_alphabetic);
        let ending = text[length..].strip_prefix(['\'', '’', '`', '´']);
        return match ending.filter(|ending| ending.starts_with(char::is_alphabetic)) {
            Some(ending) => text.len() - ending.len() + run(ending, char::is_alphabetic),
            None => length,
        };
    }
    match ["-->", "->", "=>", "--", "//"].into_iter().find(|sign| text.starts_with(sign)) {
        Some(sign) => sign.len(),
        None if first == '.' => run(text, |c| c == '.'),
        None => first.len_utf8(),
    }
}

fn sign(text: &str) -> Kind<'static> {
    match text {
        "." => Kind::Dot,
        "-" | "--" | "–" | "—" | "−" | "‑" | "‐" | "‒" | "…" => Kind::Dash,
        _ if text.starts_with('.') => Kind::Dash,
        ">" | "->" | "-->" | "=>" => Kind::Pointer,
        "→" | "➡" | "↔" => Kind::Arrow(RIGHT),
        "↓" | "⬇" | "↕" => Kind::Arrow(DOWN),
        "←" | "⬅" => Kind::Arrow(LEFT),
        "↑" | "⬆" => Kind::Arrow(UP),
        "+" => Kind::Plus,
        "×" | "*" => Kind::Times,
        "," | "&" => Kind::Comma,
        ";" | "|" | "/" | "//" | "│" => Kind::Stop,
        ":" => Kind::Colon,
        "(" | "[" | "{" => Kind::Open,
        ")" | "]" | "}" => Kind::Close,
        "\"" | "'" | "`" | "“" | "”" | "„" | "‘" | "’" | "«" | "»" => Kind::Quote,
        "#" | "№" => Kind::Hash,
        "!" | "=" | "_" | "•" | "·" => Kind::Ornament,
        _ => Kind::Unknown,
    }
}
