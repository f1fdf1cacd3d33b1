//! Cuts the text of a class list into rows and cells.

use itertools::Itertools;

use super::cells::{
    Claim, Field, Heading, exact_level, has_several_words, is_data, is_plain_name, may_be_name,
    mostly,
};
use crate::error::{Error, Result, message};
use crate::formats::table::{Row, Token};
use crate::formats::text::TextLine;

/// In rising order of how sure a sign each is: a comma also stands inside names.
const DELIMITERS: [u8; 4] = *b",;|\t";
/// No line has this byte, so it leaves each line whole.
const NO_DELIMITER: u8 = 0;
/// Headings and levels are looked for in so many rows, and so many cells of each.
const SAMPLE: usize = 50;
/// What people type between a name and its level.
const BEFORE_LEVEL: [&str; 5] = [":", " - ", " – ", "=", " ("];
/// How web pages and JSON start. Some school systems save a web page under the name `.xls`.
const MARKUP: [&str; 7] = ["<!", "<?", "<html", "<table", "{\"", "[{", "[\""];
/// Fewer single signs than this may be a pupil's number and initials.
const FEWEST_CELLS_IN_ROW: usize = 4;

/// The lines that are read, and the comments. Above the pupils, `# ,Name` and `# Name,Level` are
/// headers.
pub fn without_comments(lines: Vec<TextLine>) -> (Vec<TextLine>, Vec<TextLine>) {
    let mut kept = Vec::new();
    let mut comments = Vec::new();
    let mut is_on_top = true;
    for line in lines {
        let is_read = match line.text.strip_prefix("# ") {
            Some(rest) => is_header_of_numbers(rest) || (is_on_top && is_header(rest)),
            None => true,
        };
        if is_read {
            is_on_top &= line.is_blank();
            kept.push(line);
        } else {
            comments.push(line);
        }
    }
    (kept, comments)
}

fn is_delimiter(sign: char) -> bool {
    DELIMITERS.map(char::from).contains(&sign)
}

/// Whether the `#` before this text is a cell of its own.
fn is_header_of_numbers(text: &str) -> bool {
    text.trim_start_matches(' ').starts_with(is_delimiter)
}

fn is_header(text: &str) -> bool {
    let heads_names =
        |cell| matches!(Heading::of(cell), Heading::Name(_, claim) if claim > Claim::Loose);
    text.contains(is_delimiter) && text.split(is_delimiter).take(SAMPLE).any(heads_names)
}

/// The rows that have anything in them.
pub fn rows_of(mut lines: Vec<TextLine>) -> Result<Vec<Row>> {
    refuse_other_texts(&lines)?;
    lines.retain(|line| !is_apparatus(&line.text));
    let mut best: Option<(Fit, Cut)> = None;
    for delimiter in DELIMITERS {
        let cut = Cut::at(delimiter, &lines);
        if let Some(fit) = Fit::of(&cut.rows)
            && best.as_ref().is_none_or(|(best, _)| fit >= *best)
        {
            best = Some((fit, cut));
        }
    }
    let cut = best.map_or_else(|| without_delimiter(&lines), |(_, cut)| cut);
    if let Some(line) = cut.unclosed {
        return Err(line.blame(None, Error::input(message!("error-roster-open-quote"))));
    }
    Ok(match &cut.rows[..] {
        [only] if lists_whole_class(only) => {
            let own_row = |token: &Token| {
                let line = TextLine { number: only.line.number, text: token.text.clone() };
                Row { tokens: vec![Token::new(&token.text, 1)], line }
            };
            only.filled().map(own_row).collect()
        }
        _ => cut.rows,
    })
}

/// Fails for a web page, JSON, or the grids of puzzles or fleets, whose lines would pass for pupils.
fn refuse_other_texts(lines: &[TextLine]) -> Result<()> {
    let filled = lines.iter().filter(|line| !line.is_blank());
    if let Some(first) = filled.clone().next() {
        let start = first.text.trim().to_lowercase();
        if MARKUP.iter().any(|sign| start.starts_with(sign)) || start == "[" || start == "{" {
            return Err(first.blame(None, Error::input(message!("error-roster-markup"))));
        }
    }
    if let Some(first) = filled.clone().find(|line| is_row_of_grid(line))
        && mostly(filled, is_row_of_grid)
    {
        return Err(first.blame(None, Error::input(message!("error-roster-grid"))));
    }
    Ok(())
}

/// Whether a line is a few single marks and numbers, with spaces between them.
fn is_row_of_grid(line: &TextLine) -> bool {
    let is_cell = |word: &str| word.chars().count() == 1 || word.parse::<u8>().is_ok();
    let mut words = line.text.split_whitespace();
    words.clone().count() >= FEWEST_CELLS_IN_ROW && words.all(is_cell)
}

/// Whether a line is for a program or the eye alone: Excel's `sep=;`, a fence or a rule.
fn is_apparatus(text: &str) -> bool {
    let is_rule = text.contains(['-', '=']) && text.chars().all(|c| "-=+|: ".contains(c));
    is_rule
        || text.trim_start_matches('"').to_lowercase().starts_with("sep=")
        || text.starts_with("```")
}

/// The lines with a tab before each level, if they are such as `Ann: easy` or `Ann (easy)`.
fn with_levels_apart(lines: &[TextLine]) -> Option<Vec<TextLine>> {
    fn apart<'a>(line: &'a TextLine, sign: &str) -> Option<(&'a str, &'a str)> {
        let (name, rest) = line.text.rsplit_once(sign)?;
        Some((name, rest.trim().trim_end_matches(')')))
    }
    let sets_level_apart = |sign: &&str| {
        let marked = lines.iter().filter_map(|line| apart(line, sign));
        // `Level: easy` is a title.
        let of_pupils = marked.filter(|(name, _)| is_plain_name(name));
        mostly(of_pupils, |(_, rest)| exact_level(rest).is_some())
    };
    let sign = BEFORE_LEVEL.into_iter().find(sets_level_apart)?;
    let is_pupils = |name: &str, rest: &str| match exact_level(rest) {
        Some(_) => Heading::of(name) != Heading::Field(Field::Level),
        // A typo is an error, but a remark in brackets is none.
        None => is_plain_name(name) && !has_several_words(rest) && !sign.ends_with('('),
    };
    let with_tab = |line: &TextLine| match apart(line, sign) {
        Some((name, rest)) if is_pupils(name, rest) => {
            TextLine { number: line.number, text: format!("{name}\t{rest}") }
        }
        _ => line.clone(),
    };
    Some(lines.iter().map(with_tab).collect())
}

/// Whole lines; or a name and a level; or a number and a name; or columns that are lined up with
/// spaces.
fn without_delimiter(lines: &[TextLine]) -> Cut {
    if let Some(lines) = with_levels_apart(lines) {
        return Cut::at(b'\t', &lines);
    }
    let number_apart = |line: &TextLine| {
        let (number, name) = line.text.trim().split_once(' ')?;
        let text = format!("{}\t{name}", number.parse::<usize>().ok()?);
        Some(TextLine { number: line.number, text })
    };
    let filled = lines.iter().filter(|line| !line.is_blank());
    let numbers = filled
        .clone()
        .filter_map(|line| line.text.split_whitespace().next()?.parse::<usize>().ok());
    if numbers.take(2).eq([1, 2]) && mostly(filled.clone(), |line| number_apart(line).is_some()) {
        let lines = filled.map(|line| number_apart(line).unwrap_or_else(|| line.clone()));
        return Cut::at(b'\t', &lines.collect_vec());
    }
    let with_tabs = |line: &TextLine| {
        let cells = line.text.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        TextLine { number: line.number, text: cells.collect_vec().join("\t") }
    };
    let lined_up = Cut::at(b'\t', &lines.iter().map(with_tabs).collect_vec());
    match Fit::of(&lined_up.rows) {
        Some(fit) if fit.headings > 1 || fit.has_fields => lined_up,
        _ => Cut::at(NO_DELIMITER, lines),
    }
}

fn lists_whole_class(row: &Row) -> bool {
    let texts = row.filled().map(|token| token.text.as_str()).collect_vec();
    let headings = texts.iter().filter(|text| Heading::of(text) != Heading::Unknown).count();
    let are_several = texts.len() > 2 || texts.iter().all(|text| has_several_words(text));
    are_several
        && 2 * headings < texts.len()
        && texts.iter().all(|text| may_be_name(text))
        && texts.last().is_some_and(|text| exact_level(text).is_none())
}

/// How well a delimiter explains a text. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// The most headings in one row that has a name's among them.
    headings: usize,
    /// The share of the rows that it cuts, in quarters, so that a title makes no difference.
    quarters_cut: usize,
    /// Whether it sets a level or an address apart.
    has_fields: bool,
}

impl Fit {
    /// `None` if the delimiter is only punctuation.
    fn of(rows: &[Row]) -> Option<Self> {
        let cut = rows.iter().filter(|row| row.tokens.len() > 1);
        let sample = || cut.clone().take(SAMPLE);
        let headings = sample().map(headings_in).filter(|&count| count > 1).max().unwrap_or(0);
        let is_field = |token: &Token| {
            exact_level(&token.text).is_some()
                || (token.text.contains('@') && !has_several_words(&token.text))
        };
        let has_fields = sample().any(|row| row.filled().skip(1).take(SAMPLE).any(is_field));
        let count = cut.clone().count();
        let fit =
            Self { headings, quarters_cut: (4 * count).div_ceil(rows.len().max(1)), has_fields };
        let is_usual = count > 0 && 2 * count >= rows.len() && !are_whole_names(rows);
        let is_under_heading =
            rows.first().is_some_and(|row| row.tokens.len() > 1 && headings_in(row) > 0);
        (headings > 0 || has_fields || is_usual || is_under_heading).then_some(fit)
    }
}

/// How many of a row's cells are headings; none unless one of them is a name's.
fn headings_in(row: &Row) -> usize {
    let headings = row.filled().take(SAMPLE).map(|token| Heading::of(&token.text)).collect_vec();
    if !headings.iter().any(|heading| heading.is_name()) {
        return 0;
    }
    headings.iter().filter(|&&heading| heading != Heading::Unknown).count()
}

/// Whether one heading stands over names such as `Lee, Ann`.
fn are_whole_names(rows: &[Row]) -> bool {
    let is_name = |row: &Row| match &row.tokens[..] {
        [_] => true,
        [_, second] => row.line.text.contains(", ") && !is_data(&second.text),
        _ => false,
    };
    rows.first().is_some_and(|row| row.tokens.len() == 1 && headings_in(row) == 1)
        && rows.iter().all(is_name)
}

/// A text as one delimiter cuts it.
struct Cut {
    rows: Vec<Row>,
    /// The line of a quotation mark that would swallow the rest of the text.
    unclosed: Option<TextLine>,
}

impl Cut {
    fn at(delimiter: u8, lines: &[TextLine]) -> Self {
        // People type a space before a quoted cell, which CSV does not allow.
        let tight = format!("{}\"", char::from(delimiter));
        let spaced = tight.replace('"', " \"");
        let mut text = String::new();
        let mut starts = Vec::new();
        for line in lines.iter().filter(|line| !line.is_blank()) {
            starts.push((text.len(), line));
            text += &line.text.trim_start_matches(' ').replace(&spaced, &tight);
            text.push('\n');
        }
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let mut cut = Self { rows: Vec::new(), unclosed: None };
        // One record of bytes is used again: a new one, or the check that it is text, would take
        // as long for each row as for the longest so far.
        let mut record = csv::ByteRecord::new();
        while reader.read_byte_record(&mut record).unwrap_or(false) {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let (_, line) = starts[starts.partition_point(|&(at, _)| at <= start) - 1];
            // Only a cell that is never closed takes in the text's last line end.
            let is_open = record.iter().next_back().is_some_and(|cell| cell.ends_with(b"\n"));
            cut.unclosed = (is_open && !text.ends_with("\"\n")).then(|| line.clone());
            let row = Row { tokens: tokens_of(&record, delimiter), line: line.clone() };
            if !row.is_blank() {
                cut.rows.push(row);
            }
        }
        cut
    }
}

fn tokens_of(record: &csv::ByteRecord, delimiter: u8) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut column = 1;
    for cell in record.iter().map(String::from_utf8_lossy) {
        // Markdown sets headings in bold, and code quotes its strings.
        let bare = ["**", "`", "'"].iter().fold(cell.trim(), |text, wrap| {
            text.strip_prefix(wrap).and_then(|rest| rest.strip_suffix(wrap)).unwrap_or(text)
        });
        let indent = cell.len() - cell.trim_start().len();
        tokens.push(Token::new(&bare.split_whitespace().join(" "), column + indent));
        column += cell.chars().count() + 1;
    }
    // The bars that frame a row are no cells.
    if delimiter == b'|' && tokens.len() > 2 && tokens[0].is_empty() {
        tokens.remove(0);
        tokens.pop_if(|last| last.is_empty());
    }
    tokens
}
