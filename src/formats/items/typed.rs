//! Finds where a typed board ends. Blank lines usually part boards, but they may also follow a
//! title, stand between the rows, or be rows of blank water.

use itertools::Itertools;

use super::heading::Key;
use super::line_kind::LineKind;
use super::seams::{headings, multiples, seams};
use super::wanted::Wanted;
use crate::error::Result;
use crate::formats::list;
use crate::formats::table::far_too_big;
use crate::formats::text::{Lookahead, TextLine, too_long};
use crate::limits::MAX_ITEM_BYTES;

/// No board has more lines. A longer paragraph is cut at its seams before the rest of it is read.
const MOST_LINES: usize = 4000;
/// More blank lines than this in a row are not kept, as no board has so many rows.
const MOST_BLANK_LINES: usize = 100;

/// Some lines, with what each is at first sight.
#[derive(Default)]
pub struct Passage {
    pub lines: Vec<TextLine>,
    kinds: Vec<LineKind>,
    bytes: usize,
    /// How many of them may be lines of a grid or a list.
    data: usize,
    keys: Vec<Key>,
    has_tallies: bool,
    /// Whether a heading came before its first row. A short title may come before that.
    opens_with_heading: bool,
}

impl Passage {
    fn of(lines: impl IntoIterator<Item = (TextLine, LineKind)>) -> Self {
        let mut passage = Self::default();
        for (line, kind) in lines {
            passage.push(line, kind);
        }
        passage
    }

    fn push(&mut self, line: TextLine, kind: LineKind) {
        self.bytes += line.text.len() + 1;
        self.opens_with_heading |= matches!(kind, LineKind::Heading(_)) && self.data <= 1;
        self.data += usize::from(kind.is_data());
        self.has_tallies |=
            matches!(kind, LineKind::Numbers | LineKind::FewNumbers | LineKind::Heading(Key::Cols));
        if let LineKind::Heading(key) = kind
            && !self.keys.contains(&key)
        {
            self.keys.push(key);
        }
        self.lines.push(line);
        self.kinds.push(kind);
    }

    fn append(&mut self, other: Self) {
        for (line, kind) in other.lines.into_iter().zip(other.kinds) {
            self.push(line, kind);
        }
    }

    fn is_variant(&self) -> bool {
        self.keys.contains(&Key::Variant)
    }

    /// Whether the numbers that start its last rows count on in the first row of `next`.
    fn goes_on_in(&self, next: &Self) -> bool {
        let labels = |passage: &Self| {
            let rows = passage.lines.iter().zip(&passage.kinds).filter(|(_, kind)| kind.is_data());
            let label = |line: &TextLine| {
                let first = line.text.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
                first.parse::<u8>().ok().map(usize::from)
            };
            rows.map(|(line, _)| label(line)).collect_vec()
        };
        match (&labels(self)[..], &labels(next)[..]) {
            ([.., Some(one), Some(two)], [Some(three), ..]) => [one + 1, two + 1] == [*two, *three],
            ([.., Some(1)], [Some(2), Some(3), ..]) => true,
            _ => false,
        }
    }

    fn is_full(&self) -> bool {
        self.bytes > MAX_ITEM_BYTES || self.lines.len() > MOST_LINES
    }

    /// Whether it is only a title or comments, as above a list of codes.
    pub fn is_only_text(&self) -> bool {
        self.kinds.iter().all(|kind| {
            matches!(
                kind,
                LineKind::Blank
                    | LineKind::EmptyFields
                    | LineKind::Text
                    | LineKind::Short
                    | LineKind::Border
            )
        }) && self
            .kinds
            .iter()
            .filter(|kind| matches!(kind, LineKind::Border | LineKind::Short))
            .count()
            <= 2
            && !self
                .lines
                .iter()
                .any(|line| line.text.trim().len() <= 3 && line.text.contains(['.', '~']))
    }

    /// The boards that it holds, if they have no blank line between them.
    fn parted(self, wanted: Wanted) -> Vec<Self> {
        let starts = starts_of_boards(&self.lines, &self.kinds, wanted);
        if starts.is_empty() {
            return vec![self];
        }
        let ends = starts.iter().copied().chain([self.lines.len()]);
        let lengths = [0]
            .into_iter()
            .chain(ends)
            .tuple_windows()
            .map(|(start, end)| end - start)
            .collect_vec();
        let mut lines = self.lines.into_iter().zip(self.kinds);
        lengths.into_iter().map(|length| Self::of(lines.by_ref().take(length))).collect()
    }
}

/// The indices of the lines at which a second board and each later one start.
pub fn starts_of_boards(lines: &[TextLine], kinds: &[LineKind], wanted: Wanted) -> Vec<usize> {
    // A variant's rows may look like labels or tallies.
    if kinds.contains(&LineKind::Heading(Key::Variant)) {
        return headings(kinds);
    }
    let mut starts = seams(kinds, wanted);
    if starts.is_empty() {
        starts = multiples(kinds, wanted);
    }
    let is_matrix = || lines.iter().any(|line| line.text.trim_start().starts_with('['));
    let is_drawn = matches!(wanted, Wanted::Drawings { .. });
    if !starts.is_empty()
        && is_drawn
        && (list::is_list(lines) || (is_matrix() && !kinds.contains(&LineKind::Text)))
    {
        return Vec::new();
    }
    starts
}

/// Takes typed boards from the lines of an input.
pub struct Typed<'l, 'a> {
    pub lines: &'l mut Lookahead<'a>,
    pub wanted: Wanted,
}

impl Typed<'_, '_> {
    /// The next board, with those that follow it with no gap.
    pub fn boards(&mut self) -> Result<Vec<Passage>> {
        let mut passage = self.up_to_next_board()?;
        if !passage.is_full() {
            return Ok(passage.parted(self.wanted));
        }
        if let Wanted::Drawings { height, .. } = self.wanted {
            // If the rows are those of bare grids, they now end with one.
            let whole = passage.lines.len() - passage.data % height;
            self.lines.put_back(passage.lines.split_off(whole));
            passage.kinds.truncate(whole);
        }
        let mut boards = passage.parted(self.wanted);
        match boards.pop() {
            // The last may go on.
            Some(last) if !boards.is_empty() => self.lines.put_back(last.lines),
            Some(only) => return Err(only.lines.first().map_or_else(far_too_big, too_long)),
            None => {}
        }
        Ok(boards)
    }

    fn up_to_next_board(&mut self) -> Result<Passage> {
        let mut board = self.paragraph(&Passage::default())?;
        // The most lines of data in one paragraph.
        let mut solid = board.data;
        // Titles after the board's last data, which may be the next board's.
        let mut titles = Passage::default();
        while !board.is_full() && !titles.is_full() && self.follows_blank_line()? {
            let next = self.paragraph(&board)?;
            if self.starts_anew(&board, solid, &next) {
                titles.append(next);
                self.lines.put_back(titles.lines);
                return Ok(board);
            }
            solid = solid.max(next.data);
            let has_its_tallies = next.keys.iter().any(|key| matches!(key, Key::Rows | Key::Cols))
                && !board.has_tallies;
            let is_own = next.data > 0 || has_its_tallies || board.data == 0;
            titles.append(next);
            if is_own {
                board.append(std::mem::take(&mut titles));
            }
        }
        board.append(titles);
        Ok(board)
    }

    fn follows_blank_line(&mut self) -> Result<bool> {
        Ok(self.lines.peek(0)?.is_some_and(TextLine::is_blank))
    }

    /// Whether a board in an exact format starts at the next line. The signatures that are only
    /// numbers are not looked for among typed rows.
    fn is_exact_next(&mut self, is_among_rows: bool) -> Result<bool> {
        let Some(line) = self.lines.peek(0)? else { return Ok(false) };
        if line.text.starts_with("{\"") || self.wanted.is_word(&line.text) {
            return Ok(true);
        }
        let is_numbers = line.text.trim_start().starts_with(|c: char| c.is_ascii_digit());
        Ok(!(is_among_rows && is_numbers) && self.wanted.format_of_next(self.lines)?.is_some())
    }

    /// Any blank lines, then the lines up to the next blank one or to where another board starts.
    /// `board` is what has been taken before them.
    fn paragraph(&mut self, board: &Passage) -> Result<Passage> {
        let mut passage = Passage::default();
        let mut is_filled = false;
        let mut was_whole_fleet = false;
        while !passage.is_full() {
            let is_among_rows = passage.data > 1
                || (board.data > 0 && is_filled && passage.data > 0)
                || passage.is_variant()
                || (board.is_variant() && board.data == 0);
            if !passage.lines.is_empty() && self.is_exact_next(is_among_rows)? {
                break;
            }
            let Some(line) = self.lines.take()? else { break };
            let kind = LineKind::of(&line, self.wanted);
            let is_whole_fleet = self.is_whole_fleet(&line);
            let repeats_heading =
                matches!(kind, LineKind::Heading(key) if is_second(key, &passage, board));
            let ends_grid = is_whole_fleet && self.is_whole_grid(&passage);
            let opens_grid = was_whole_fleet && kind == LineKind::Labels;
            if is_filled
                && (line.is_blank()
                    || repeats_heading
                    || ends_grid
                    || opens_grid
                    || (is_whole_fleet && was_whole_fleet))
            {
                self.lines.put_back([line]);
                break;
            }
            was_whole_fleet = is_whole_fleet;
            is_filled |= !line.is_blank();
            if is_filled || passage.lines.len() < MOST_BLANK_LINES {
                passage.push(line, kind);
            }
        }
        Ok(passage)
    }

    fn is_whole_grid(&self, passage: &Passage) -> bool {
        matches!(self.wanted, Wanted::Drawings { height, .. } if (height..=2 * height + 3).contains(&passage.data))
            && !list::is_list(&passage.lines)
    }

    /// Whether one line is a whole fleet.
    fn is_whole_fleet(&self, line: &TextLine) -> bool {
        let Wanted::Drawings { ships, height } = self.wanted else { return false };
        let text = line.text.trim();
        (text.starts_with("[[") && text.ends_with("]]") && text.matches('[').count() > height)
            || list::holds_fleet(text, ships)
    }

    /// Whether the paragraph `next` starts another board. `solid` is the most data that the board
    /// has in one paragraph.
    fn starts_anew(&self, board: &Passage, solid: usize, next: &Passage) -> bool {
        let is_whole = board.data > 0 || board.keys.contains(&Key::Rows);
        if is_whole && next.keys.iter().any(|key| board.keys.contains(key)) {
            return true;
        }
        if board.data == 0 || next.data == 0 {
            return false;
        }
        match self.wanted {
            Wanted::Puzzles => {
                let ends_in_tallies =
                    matches!(board.kinds.last(), Some(LineKind::Numbers | LineKind::FewNumbers));
                let has_variant = board.is_variant() || next.is_variant();
                if board.is_variant() && next.keys.is_empty() && board.goes_on_in(next) {
                    return false;
                }
                solid > 1
                    && next.data > 1
                    && (has_variant || ends_in_tallies || board.has_tallies == next.has_tallies)
            }
            Wanted::Drawings { ships, .. }
                if board.lines.len() <= 4 * ships + MOST_BLANK_LINES
                    && list::is_list(&board.lines) =>
            {
                list::count_ships(&board.lines).max(list::count_ships(&next.lines)) >= ships
            }
            Wanted::Drawings { height, .. } => {
                let is_board = board.data >= height || solid > 2;
                (is_board && solid.max(next.data) >= height)
                    || (solid > 1 && list::is_list(&next.lines))
            }
        }
    }
}

/// Whether a heading opens another board: the one that is being read opened with a heading, and has
/// had data since. That board is `passage`, with `before` if that has only its titles and headings.
fn is_second(key: Key, passage: &Passage, before: &Passage) -> bool {
    let before = if before.data == 0 { before } else { &Passage::default() };
    let keys = before.keys.iter().chain(&passage.keys).collect_vec();
    let is_repeated = keys.contains(&&key);
    let is_in_heading =
        matches!(passage.kinds.last(), Some(LineKind::Heading(last)) if last.opens_board());
    // Every variant has its line, so that does not show that the fleet stands above the grid too.
    let has_opened = |own: &&Key| own.opens_board() && (**own != Key::Variant || key == Key::Id);
    let opens_again = key.opens_board() && keys.iter().any(has_opened) && !is_in_heading;
    let needs_no_grid = passage.keys.contains(&Key::Rows) && !keys.contains(&&Key::Variant);
    let has_board = passage.data > 1 || needs_no_grid;
    has_board
        && (is_repeated || opens_again)
        && (!before.keys.is_empty() || passage.opens_with_heading)
}
