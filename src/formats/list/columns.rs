//! Reads the rows under a header such as `ship,start,end` or `row;col;length;direction`, and leaves
//! each as the tokens of a plain list.

use itertools::Itertools;

use super::cells::{join_glued, join_the_rest};
use super::remarks::comment_start;
use super::set_aside::SetAside;
use super::tokens::{Call, Kind, Lexed, Lexicon, Token};
use crate::board::Axis;
use crate::error::{Error, Result, excerpt, message};
use crate::formats::text::whole_number;
use crate::words::Sense;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// One half of a cell: its row, or its column.
    Half(Axis),
    Length,
    Direction,
    End,
    Cells,
    Number,
    /// A ship's name or its number.
    Ship,
    Other,
}

/// A heading has the first of these roles that one of its words has: "ship length" is a length.
const ROLES: [(Sense, Role); 10] = [
    (Sense::Row, Role::Half(Axis::Row)),
    (Sense::Column, Role::Half(Axis::Col)),
    (Sense::Length, Role::Length),
    (Sense::Direction, Role::Direction),
    (Sense::End, Role::End),
    (Sense::To, Role::End),
    (Sense::Start, Role::Cells),
    (Sense::Place, Role::Cells),
    (Sense::Number, Role::Number),
    (Sense::Ship, Role::Ship),
];

struct Column<'a> {
    role: Role,
    heading: &'a str,
}

pub struct Header<'a> {
    /// The sign between fields; `None` for spaces.
    delimiter: Option<&'static str>,
    columns: Vec<Column<'a>>,
}

impl<'a> Header<'a> {
    /// The header that a line is, before its cells are joined.
    pub fn of(lexed: &Lexed<'a>) -> Option<Self> {
        if !lexed.tokens.iter().any(|token| ROLES.iter().any(|&(sense, _)| token.means(sense))) {
            return None;
        }
        // A number only tells two headings apart, as in `x1` or `cell 2`.
        let is_data = |(before, token): (&Token, &Token)| {
            token.is_cell() || (token.is_number() && role_of(&[*before]) == Role::Other)
        };
        if lexed.tokens[0].is_number() || lexed.tokens.iter().tuple_windows().any(is_data) {
            return None;
        }
        let delimiter =
            ["\t", ";", "|", ","].into_iter().find(|sign| lexed.line.text.trim().contains(sign));
        let column =
            |field: &Vec<Token>| Column { role: role_of(field), heading: lexed.text_of(field) };
        let mut columns = fields(lexed, delimiter).iter().map(column).collect_vec();
        if delimiter.is_none() {
            // These are the first words of "start row" and "end column".
            columns.retain(|column| !matches!(column.role, Role::Cells | Role::End));
        }
        let header = Self { delimiter, columns };
        let known = header.columns.iter().filter(|column| column.role != Role::Other).count();
        let has_cells = header.count(Role::Cells) > 0;
        (header.has_halves() || (has_cells && known > 1)).then_some(header)
    }

    fn count(&self, role: Role) -> usize {
        self.columns.iter().filter(|column| column.role == role).count()
    }

    /// Whether a cell's row and column stand apart.
    pub fn has_halves(&self) -> bool {
        let rows = self.count(Role::Half(Axis::Row));
        rows > 0 && rows == self.count(Role::Half(Axis::Col))
    }

    /// Whether a line below is one of its rows, and not a rule or a footer.
    pub fn has_row(&self, lexed: &Lexed) -> bool {
        let fields = fields(lexed, self.delimiter);
        let mut places = fields
            .iter()
            .zip(&self.columns)
            .filter(|(_, column)| matches!(column.role, Role::Half(_) | Role::Cells | Role::End));
        let is_place = |token: &Token| token.is_number() || token.is_cell() || token.is_letter();
        fields.len() > 1 && places.any(|(field, _)| field.iter().any(is_place))
    }

    /// Rewrites the rows, and returns the axis that they call by letters if its column says so.
    pub fn read_rows(
        &self,
        header_line: usize,
        lines: &mut [Lexed<'a>],
        lexicon: &Lexicon,
        set_aside: &mut SetAside,
    ) -> Result<Option<Axis>> {
        let mut reading = Reading { letter_axis: None, unused: vec![None; self.columns.len()] };
        for lexed in lines {
            if self.is_to_be_read(lexed)? {
                lexed.tokens = self.read_row(lexed, lexicon, &mut reading)?;
            }
        }
        for (column, unused) in self.columns.iter().zip(reading.unused) {
            match unused {
                Some(field) if column.heading.is_empty() => {
                    set_aside.add(field.line.number, field.text_of(&field.tokens))
                }
                Some(_) => set_aside.add(header_line, column.heading),
                None => {}
            }
        }
        Ok(reading.letter_axis)
    }

    /// Whether a line is a row, and no comment or signature. A row that is cut in two is an error.
    fn is_to_be_read(&self, lexed: &Lexed) -> Result<bool> {
        let fields = fields(lexed, self.delimiter);
        // A spreadsheet's error, such as `#REF!`, is no comment.
        let is_error = fields[0].last().is_some_and(|last| matches!(last.text, "!" | "?"));
        if comment_start(&lexed.tokens) == Some(0) && !(is_error && self.has_row(lexed)) {
            return Ok(false);
        }
        let quotes = lexed.tokens.iter().filter(|token| token.text == "\"").collect_vec();
        if quotes.len() % 2 == 1 {
            return Err(lexed.blame(
                quotes[0],
                message!("error-fields-unlike-header", count = self.columns.len()),
            ));
        }
        // A signature such as "by Tom, 4B" has fields too, but fewer.
        let has_word =
            lexed.tokens.iter().any(|token| token.is_unknown_word() && !token.is_letter());
        Ok(self.has_row(lexed) && !(has_word && fields.len() < self.columns.len()))
    }

    fn read_row(
        &self,
        lexed: &Lexed<'a>,
        lexicon: &Lexicon,
        reading: &mut Reading<'a>,
    ) -> Result<Vec<Token<'a>>> {
        let mut fields = fields(lexed, self.delimiter);
        self.gather_surplus(lexed, &mut fields)?;
        let mut row = Row::default();
        for (index, (column, tokens)) in self.columns.iter().zip(fields).enumerate() {
            let mut field = Lexed { line: lexed.line, tokens };
            if field.tokens.iter().all(|token| token.is_sign() && token.heading().is_none()) {
                continue;
            }
            join_number(&mut field);
            join_glued(&mut field, lexicon);
            join_the_rest(std::slice::from_mut(&mut field), lexicon);
            let is_about_ship = |token: &Token| {
                matches!(token.kind, Kind::Name(_))
                    || token.heading().is_some()
                    || token.means(Sense::Mine)
            };
            let is_used = match column.role {
                Role::Other => {
                    field.tokens.iter().all(|token| is_about_ship(token) || token.is_cell())
                }
                Role::Ship => {
                    !field.tokens.iter().any(|token| token.is_unknown_word() || token.is_cell())
                }
                _ => true,
            };
            if is_used {
                row.take(column, &field, reading)?;
            } else {
                reading.unused[index].get_or_insert_with(|| field.clone());
                row.described.extend(
                    field
                        .tokens
                        .iter()
                        .filter(|token| column.role == Role::Ship && is_about_ship(token)),
                );
            }
        }
        match row.half {
            Some(half) => Err(lexed.blame(&half.token, message!("error-mistyped-cell"))),
            None => Ok([row.described, row.cells].concat()),
        }
    }

    /// Fields past the last heading are more cells of a last column of cells, or else an error.
    fn gather_surplus(&self, lexed: &Lexed, fields: &mut Vec<Vec<Token>>) -> Result<()> {
        let count = self.columns.len();
        let surplus = fields.split_off(count.min(fields.len())).concat();
        let takes_more = self.columns.last().is_some_and(|column| column.role == Role::Cells);
        match (surplus.first(), fields.last_mut()) {
            (Some(_), Some(last)) if takes_more => last.extend(surplus),
            (Some(first), _) if first.text != "#" => {
                return Err(
                    lexed.blame(first, message!("error-fields-unlike-header", count = count))
                );
            }
            _ => {}
        }
        Ok(())
    }
}

/// What the rows so far have shown.
struct Reading<'a> {
    letter_axis: Option<Axis>,
    /// For each column, its first field that was set aside.
    unused: Vec<Option<Lexed<'a>>>,
}

/// One half of a cell, while it waits for the other.
struct Half<'a> {
    axis: Axis,
    token: Token<'a>,
}

/// One row while it is being read.
#[derive(Default)]
struct Row<'a> {
    described: Vec<Token<'a>>,
    cells: Vec<Token<'a>>,
    half: Option<Half<'a>>,
}

impl<'a> Row<'a> {
    fn take(
        &mut self,
        column: &Column,
        field: &Lexed<'a>,
        reading: &mut Reading<'a>,
    ) -> Result<()> {
        let tokens = &field.tokens;
        let first = tokens[0];
        match (column.role, first.kind, tokens.len()) {
            (Role::Number, ..) | (Role::Ship, Kind::Number(_), 1) => {}
            (Role::Length | Role::Cells, Kind::Number(length), 1)
            | (Role::Length, Kind::Number(length), 2)
                if tokens.get(1).is_none_or(|unit| unit.means(Sense::Unit)) =>
            {
                self.described.push(first.with_kind(Kind::Length(length)));
            }
            (Role::Direction, _, 1) if first.heading().is_some() => self.described.push(first),
            (Role::Ship, ..) => {
                self.described.extend(tokens.iter().filter(|token| !token.is_number()))
            }
            (Role::End, Kind::Cell(_), 1) => self.add_end(first),
            (Role::Cells, ..) | (Role::Other, Kind::Cell(_), _) => self.cells.extend(tokens),
            (Role::Other, ..) => self.described.extend(tokens),
            (Role::Half(axis), Kind::Number(_) | Kind::Word(_), 1) => match self.half.take() {
                None => self.half = Some(Half { axis, token: first }),
                Some(half) => {
                    let call = call_of(&half, &Half { axis, token: first }, reading);
                    let call = call.ok_or_else(|| unfit(column, field))?;
                    let text = field.text_of(&[half.token, first]);
                    self.add_end(Token { kind: Kind::Cell(call), text, ..half.token });
                }
            },
            _ => return Err(unfit(column, field)),
        }
        Ok(())
    }

    fn add_end(&mut self, cell: Token<'a>) {
        if !self.cells.is_empty() {
            self.cells.push(cell.with_kind(Kind::Dash));
        }
        self.cells.push(cell);
    }
}

fn unfit(column: &Column, field: &Lexed) -> Error {
    let text = excerpt(field.text_of(&field.tokens));
    field.blame(
        &field.tokens[0],
        message!("error-unfit-field", text = text, heading = excerpt(column.heading)),
    )
}

/// A spreadsheet may write 10 as `10.0` or `1E+01`.
fn join_number(field: &mut Lexed) {
    let text = field.text_of(&field.tokens);
    if let Some(number) = whole_number(text) {
        field.tokens = vec![Token { kind: Kind::Number(number), text, ..field.tokens[0] }];
    }
}

fn call_of<'a>(first: &Half<'a>, second: &Half<'a>, reading: &mut Reading<'a>) -> Option<Call<'a>> {
    let (row, col) = match (first.axis, second.axis) {
        (Axis::Row, Axis::Col) => (first.token, second.token),
        (Axis::Col, Axis::Row) => (second.token, first.token),
        _ => return None,
    };
    let (axis, letters, number) = match (row.kind, col.kind) {
        (Kind::Number(row), Kind::Number(col)) => return Some(Call::Numbered { row, col }),
        (Kind::Number(number), _) => (Axis::Col, col.text, number),
        (_, Kind::Number(number)) => (Axis::Row, row.text, number),
        _ => return None,
    };
    let is_as_before = *reading.letter_axis.get_or_insert(axis) == axis;
    is_as_before.then_some(Call::Lettered {
        letters,
        number,
        is_number_first: false,
        is_spaced: false,
    })
}

fn role_of(heading: &[Token]) -> Role {
    let role = ROLES.iter().find(|(sense, _)| heading.iter().any(|token| token.means(*sense)));
    match (role, heading) {
        (Some(&(_, role)), _) => role,
        (None, [sign]) if sign.kind == Kind::Hash => Role::Number,
        (None, _) => Role::Other,
    }
}

/// The tokens of each field of a line, without delimiters and quotes.
fn fields<'a>(lexed: &Lexed<'a>, delimiter: Option<&str>) -> Vec<Vec<Token<'a>>> {
    let mut fields = vec![Vec::new()];
    let mut is_quoted = false;
    let mut before: Option<&Token> = None;
    for token in &lexed.tokens {
        let gap = &lexed.line.text[before.map_or(0, Token::end)..token.start];
        let is_name =
            |token: &Token| token.is_word() && !token.is_letter() && token.heading().is_none();
        let breaks = match (delimiter, before) {
            _ if is_quoted => 0,
            (Some(delimiter), _) => {
                gap.matches(delimiter).count() + usize::from(token.text == delimiter)
            }
            // Between spaces, a name may have several words. A heading that is known has one.
            (None, Some(before)) => {
                let goes_on = is_name(before)
                    && is_name(token)
                    && matches!(role_of(&[*token]), Role::Other | Role::Ship);
                usize::from(!gap.is_empty() && !goes_on)
            }
            (None, None) => 0,
        };
        fields.resize(fields.len() + breaks, Vec::new());
        if token.text == "\"" {
            is_quoted = !is_quoted;
        } else if let Some(field) =
            fields.last_mut().filter(|_| is_quoted || Some(token.text) != delimiter)
        {
            field.push(*token);
        }
        before = Some(token);
    }
    fields
}
