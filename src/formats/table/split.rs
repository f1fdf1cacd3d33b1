//! Text to a table, whatever separates the cells: brackets, a delimiter, spaces, position or nothing.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::glyphs::{is_known, is_water};
use super::labels::header_in;
use super::prose::is_prose;
use super::tokens::{Row, Table, Token, mode};
use crate::error::{Error, Result, message};
use crate::formats::text::TextLine;

const BARS: [char; 8] = ['|', '│', '┃', '║', '¦', '｜', '┆', '┊'];

pub fn table_of_lines(lines: &[TextLine]) -> Result<Table> {
    let lines = without_borders(lines);
    if let Some(rows) = bracketed(&lines) {
        return Ok(Table { rows, aligned: false });
    }
    if let Some(rows) =
        ['|', '\t', ';', ','].into_iter().find_map(|delimiter| delimited(&lines, delimiter))
    {
        return Ok(Table { rows, aligned: true });
    }
    // What is left of bars is a frame, and of quotes and commas, a list of strings.
    let rows = lines.iter().map(|line| Row {
        tokens: words(&line.text.replace(['|', '"', '\'', ',', ';', '[', ']'], " ")),
        line: line.clone(),
    });
    let mut rows = rows.collect_vec();
    let header = rows.iter().filter_map(compact_header).next();
    if header.is_some() || is_compact(&rows) {
        let width = header
            .or(mode(rows.iter().filter_map(|row| row.tokens.iter().map(length).max())))
            .unwrap_or(0);
        for row in &mut rows {
            spread(row, width);
        }
    }
    if has_blank_cells(&rows) { by_position(rows) } else { Ok(Table { rows, aligned: false }) }
}

/// Drops ruled lines and code fences, and makes every upright bar a `|`.
fn without_borders(lines: &[TextLine]) -> Vec<TextLine> {
    let ruled = |text: &str| {
        text.chars().all(|c| "-+=_|: \t".contains(c))
            && ["--", "==", "__", "+-+", "|-|", "|:-", "| - |"].iter().any(|run| text.contains(run))
    };
    let outline = |text: &str| text.trim_end().chars().map(|c| " |".contains(c)).collect_vec();
    // Where dashes are water, a row of them looks like the other rows, and a border does not.
    let rows = lines.iter().filter(|line| {
        !ruled(&line.text) && line.text.contains(['-', '_', '=']) && !is_prose(&line.text)
    });
    let rows = rows.map(|line| outline(&line.text)).collect_vec();
    let is_border = |text: &str| {
        text.trim_start().starts_with("```")
            || text.contains(|c| {
                ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c) && c != '╳'
            })
            || (ruled(text) && !rows.contains(&outline(text)))
    };
    let kept = lines.iter().filter(|line| !is_border(&line.text));
    kept.map(|line| TextLine {
        number: line.number,
        text: line.text.replace(BARS, "|").replace('…', "..."),
    })
    .collect()
}

/// The words of a text between spaces, each with its place.
fn words(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut column = 1;
    for word in text.split([' ', '\t']) {
        if !word.is_empty() {
            tokens.push(Token::new(word, column));
        }
        column += word.chars().count() + 1;
    }
    tokens
}

fn length(token: &Token) -> usize {
    token.text.graphemes(true).count()
}

/// The innermost bracketed groups of a line, each with the column of its first character.
fn groups(text: &str) -> Vec<(usize, String)> {
    let mut found = Vec::new();
    let mut open: Option<(usize, String)> = None;
    for (index, c) in text.chars().enumerate() {
        match c {
            '[' | '{' | '(' => open = Some((index + 2, String::new())),
            ']' | '}' | ')' => found.extend(open.take()),
            _ => {
                if let Some((_, inside)) = &mut open {
                    inside.push(c);
                }
            }
        }
    }
    found
}

/// A matrix pasted from code, with a group for each row; or a group for each cell, as in `[ ][X]`.
#[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
fn bracketed(lines: &[TextLine]) -> Option<Vec<Row>> {
    if !lines.iter().any(|line| line.text.contains(['[', '{', '('])) {
        return None;
    }
    let is_cell = |inside: &str| inside.trim().graphemes(true).count() <= 1;
    let boxed = |line: &&TextLine| {
        groups(&line.text)
            .iter()
            .filter(|(_, inside)| is_cell(inside) && !inside.is_empty())
            .count()
            > 2
    };
    if lines.iter().filter(boxed).count() > 2 {
        let row = |line: &TextLine| Row {
            tokens: words(
                &line
                    .text
                    .replace("[ ]", "[.]")
                    .replace("( )", "(.)")
                    .replace(['[', ']', '(', ')', '|'], " "),
            ),
            line: line.clone(),
        };
        return Some(lines.iter().map(row).collect());
    }
    // A pretty-printer spreads one group over many lines.
    let whole =
        TextLine { number: lines[0].number, text: lines.iter().map(|line| &line.text).join(" ") };
    let rows_of = |line: &TextLine| {
        let rows = groups(&line.text)
            .into_iter()
            .map(|(column, inside)| Row { tokens: elements(&inside, column), line: line.clone() });
        rows.filter(|row| row.tokens.len() > 1).collect_vec()
    };
    let rows = Some(lines.iter().flat_map(rows_of).collect_vec())
        .filter(|rows| rows.len() > 1)
        .unwrap_or_else(|| rows_of(&whole));
    match &rows[..] {
        // One list of strings, each a row.
        [only]
            if only.tokens.iter().all(|token| length(token) > 2)
                && only.line.text.contains(['"', '\'']) =>
        {
            let row = |token: &Token| Row {
                tokens: letters(token)
                    .filter(|letter| !letter.is_empty() || !token.text.contains(['.', '~']))
                    .collect(),
                line: only.line.clone(),
            };
            Some(only.tokens.iter().map(row).collect())
        }
        _ => (rows.len() > 2
            && 3 * rows.len() > lines.iter().filter(|line| !line.is_blank()).count().min(30)
            && !rows
                .iter()
                .all(|row| is_prose(&row.line.text) && row.tokens.iter().any(Token::is_wordy)))
        .then_some(rows),
    }
}

/// The elements of a list in code, without their quotes. An empty one stands for water.
fn elements(inside: &str, column: usize) -> Vec<Token> {
    if !inside.contains(',') {
        return words(&inside.replace(['"', '\''], " "))
            .into_iter()
            .map(|token| Token { column: token.column + column - 1, ..token })
            .collect();
    }
    let mut next = column;
    let element = |part: &str| {
        let text = part.trim().trim_matches(['"', '\'']);
        next += part.chars().count() + 1;
        Token::new(
            if text.trim().is_empty() { "." } else { text },
            next - 1 - part.trim_start().chars().count(),
        )
    };
    inside.trim_end().trim_end_matches(',').split(',').map(element).collect()
}

/// The fields of each line, if `delimiter` is what separates the cells.
fn delimited(lines: &[TextLine], delimiter: char) -> Option<Vec<Row>> {
    let with = lines.iter().filter(|line| line.text.contains(delimiter)).count();
    if with == 0
        || 2 * with <= lines.iter().filter(|line| !line.is_blank() && !is_prose(&line.text)).count()
    {
        return None;
    }
    let ruler = lines.iter().max_by_key(|line| line.text.matches(delimiter).count())?;
    let tokens = |line: &TextLine| {
        if delimiter == '|' && !line.text.contains('|') {
            between_bars(line, ruler)
        } else {
            fields(&line.text, delimiter)
        }
    };
    let rows =
        lines.iter().map(|line| Row { tokens: tokens(line), line: line.clone() }).collect_vec();
    // A frame, or a tab after the row's label, leaves a whole row in one field.
    let holds_row = |token: &Token| {
        length(token) > 3
            && !is_known(&token.text)
            && token.number().is_none_or(|number| number > 99 || token.text.starts_with("00"))
            && !is_prose(&token.text)
    };
    let framed = rows
        .iter()
        .filter(|row| row.tokens.len() < 8 && row.tokens.iter().rev().take(3).any(holds_row))
        .count();
    (2 * framed < with).then_some(rows)
}

/// The words of a line outside a ruled table, each in the column of `ruler` that it stands over.
fn between_bars(line: &TextLine, ruler: &TextLine) -> Vec<Token> {
    let bars =
        ruler.text.match_indices('|').map(|(start, _)| ruler.text[..start].width()).collect_vec();
    let mut tokens = Vec::new();
    for word in words(&line.text) {
        let index = bars.partition_point(|&bar| bar < word.column - 1 + length(&word) / 2);
        tokens.resize(index.max(tokens.len()), Token::default());
        tokens.push(word);
    }
    tokens
}

pub fn fields(text: &str, delimiter: char) -> Vec<Token> {
    let mut fields: Vec<String> = text.split(delimiter).map(str::to_owned).collect();
    if text.contains('"') {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter as u8)
            .buffer_capacity(256)
            .from_reader(text.as_bytes());
        if let Some(Ok(record)) = reader.records().next() {
            fields = record.iter().map(str::to_owned).collect();
        }
    }
    let mut column = 1;
    let token = |field: &String| {
        column += field.chars().count() + 1;
        // Markdown sets labels in bold, and code quotes its strings.
        let bare = ["**", "`", "\"", "'"].iter().fold(field.trim(), |text, wrap| {
            text.strip_prefix(wrap).and_then(|rest| rest.strip_suffix(wrap)).unwrap_or(text)
        });
        Token::new(bare, column - 1 - field.trim_start().chars().count())
    };
    // The bars that frame a row are no cells.
    let mut tokens = fields.iter().map(token).collect_vec();
    if delimiter == '|' && tokens.len() > 1 && tokens.last().is_some_and(Token::is_empty) {
        tokens.pop();
    }
    tokens
}

/// The length of a row that is one indented run of different capitals, such as `ABCDEFGHIK`.
fn compact_header(row: &Row) -> Option<usize> {
    let [only] = &row.tokens[..] else { return None };
    let is_labels = only.text.chars().all(char::is_uppercase) && only.text.chars().all_unique();
    (is_labels && (2..6).contains(&only.column) && length(only) > 3).then(|| length(only))
}

/// Whether the cells stand with nothing between them.
fn is_compact(rows: &[Row]) -> bool {
    let rows = rows.iter().filter(|row| !row.is_blank() && !is_prose(&row.line.text)).collect_vec();
    let is_run = |row: &Row, token: &Token| {
        length(token) > 1
            && token.number().is_none_or(|_| length(token) > 2 && !token.text.contains('.'))
            && !is_known(&token.text)
            && length(token) + 1 >= row.tokens.len()
    };
    let spaced = rows
        .iter()
        .filter(|row| row.tokens.len() > 4 && row.tokens.iter().all(|token| length(token) <= 2))
        .count();
    let compact =
        rows.iter().filter(|row| row.tokens.iter().any(|token| is_run(row, token))).count();
    compact > spaced && 4 * compact >= rows.len()
}

fn letters(token: &Token) -> impl Iterator<Item = Token> {
    token.text.grapheme_indices(true).map(|(start, letter)| {
        Token::new(letter, token.column + token.text[..start].chars().count())
    })
}

/// Cuts the runs of a compact row into cells. Labels and tallies of two digits stay whole, and so
/// do words that are not as long as the rows.
fn spread(row: &mut Row, width: usize) {
    let is_title = is_prose(&row.line.text)
        && (row.tokens.len() > 2
            || row
                .tokens
                .iter()
                .all(|token| length(token) != width || !token.text.chars().all_unique()));
    let is_capitalised = |text: &str| {
        text.chars().all(char::is_alphabetic)
            && text.chars().any(char::is_lowercase)
            && text.starts_with(char::is_uppercase)
    };
    let is_name =
        matches!(&row.tokens[..], [only] if length(only) != width && is_capitalised(&only.text));
    if is_title
        || is_name
        || (row.tokens.iter().any(|token| {
            token.is_wordy()
                && token.text.matches(|c: char| c.is_ascii_digit()).count() > 4
                && token.text.contains(['-', '/', ':'])
        }) && row.tokens.len() == 1
            && row.tokens[0].text.starts_with("20"))
    {
        return;
    }
    let single = row.tokens.len() == 1;
    let cut = |token: &Token| -> Vec<Token> {
        if token.number().is_some() && length(token) <= 3 && !(single || length(token) == width) {
            return vec![token.clone()];
        }
        // A label may be glued to the row's first cell.
        let digits = token.text.bytes().take_while(u8::is_ascii_digit).count();
        let glued = digits == 2 && !token.text[2..].contains(|c: char| c.is_ascii_digit());
        let label = glued.then(|| Token::new(&token.text[..2], token.column));
        label.into_iter().chain(letters(token).skip(if glued { 2 } else { 0 })).collect()
    };
    row.tokens = row.tokens.iter().flat_map(cut).collect();
}

/// Whether empty cells are simply left out, so that only its position says where a mark is.
fn has_blank_cells(rows: &[Row]) -> bool {
    let body = rows
        .iter()
        .filter(|row| !row.is_blank() && !row.tokens.iter().any(Token::is_wordy))
        .collect_vec();
    let tokens = body.iter().flat_map(|row| &row.tokens);
    if 4 * tokens.clone().filter(|token| is_water(&token.text) && token.text != "0").count()
        >= tokens.count()
    {
        return false;
    }
    let usual = mode(body.iter().map(|row| row.tokens.len())).unwrap_or(0);
    let widest = body.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
    widest > usual + 2
        || 3 * body.iter().filter(|row| row.tokens.len() == usual).count() < 2 * body.len()
}

/// Gives each mark the column of its place on the screen.
#[expect(clippy::too_many_lines, reason = "a tolerant reader's guesses depend on each other")]
fn by_position(mut rows: Vec<Row>) -> Result<Table> {
    let place = |row: &Row, token: &Token| {
        row.line.text.chars().take(token.column - 1).collect::<String>().width()
    };
    let is_body = |row: &&Row| !row.is_blank() && !row.tokens.iter().any(Token::is_wordy);
    let header = rows
        .iter()
        .filter(is_body)
        .find_map(|row| Some((row, header_in(row).filter(|header| header.len > 2)?.start)));
    let firsts = rows
        .iter()
        .filter(is_body)
        .filter(|row| header.is_none_or(|(header, _)| header.line != row.line))
        .map(|row| &row.tokens[0].text);
    let labelled = 3 * firsts.clone().unique().count() > 2 * firsts.count().max(3);
    let marks = rows
        .iter()
        .filter(is_body)
        .flat_map(|row| row.tokens.iter().skip(labelled.into()).map(move |token| place(row, token)))
        .collect_vec();
    let first = marks.iter().copied().min().unwrap_or(0);
    let (origin, pitch) = match header {
        Some((row, start)) => (
            place(row, &row.tokens[start]),
            place(row, &row.tokens[start + 1]) - place(row, &row.tokens[start]),
        ),
        None => {
            let pitch = (1..=4)
                .rfind(|pitch| marks.iter().all(|mark| (mark - first) % pitch == 0))
                .unwrap_or(1);
            let after_label = |row: &Row| {
                row.line
                    .text
                    .find('|')
                    .map(|bar| bar + 1)
                    .or(labelled.then(|| place(row, &row.tokens[0]) + length(&row.tokens[0]) + 1))
            };
            let edge =
                rows.iter().filter(is_body).filter_map(after_label).max().unwrap_or(0).min(first);
            (edge + (first - edge) % pitch, pitch)
        }
    };
    let pitch = pitch.max(1);
    for row in rows.iter_mut().filter(|row| is_body(&&**row)) {
        let mut placed = vec![Token::default(); 2];
        // A longer label, such as 10, may have pushed its whole row to the right.
        let label = row.tokens.first().filter(|token| place(row, token) < origin).map_or(0, length);
        let off = |token: &Token| {
            place(row, token) >= origin && (place(row, token) - origin) % pitch != 0
        };
        let pushed = usize::from(label > 1 && row.tokens.iter().skip(1).all(off));
        for token in &row.tokens {
            let Some(from_origin) =
                place(row, token)
                    .checked_sub(origin + pushed)
                    .or((length(token) > 1 && place(row, token) + 1 == origin && label == 0)
                        .then_some(0))
            else {
                placed.rotate_left(1);
                placed[1] = token.clone();
                continue;
            };
            if pitch == 2 && from_origin % 2 == 1 && token.number().is_none() {
                return Err(row.blame(token, Error::input(message!("error-mark-between-columns"))));
            }
            let index = 2 + (from_origin + pitch / 2) / pitch;
            placed.resize(index.max(placed.len()), Token::default());
            placed.push(token.clone());
        }
        row.tokens = placed;
    }
    Ok(Table { rows, aligned: true })
}
