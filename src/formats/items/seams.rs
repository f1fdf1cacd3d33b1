//! Parts boards that follow one another with no blank line between them.
//!
//! The lines are runs of rows with gaps between them. A gap is a seam if it has what a board has only
//! at its edge: labels, tallies or a heading. So is a title, or no gap at all, once a drawing has all
//! its rows.

use std::ops::Range;

use itertools::Itertools;

use super::heading::Key;
use super::line_kind::LineKind;
use super::wanted::Wanted;

/// Fewer rows than this before a gap, or after it, may be titles.
const FEWEST_ROWS: usize = 3;

/// The indices of the lines at which the second board and each later one start.
pub fn seams(kinds: &[LineKind], wanted: Wanted) -> Vec<usize> {
    let kinds = settled(kinds, wanted);
    let runs = runs_of_rows(&kinds);
    let Some(first) = runs.first() else { return Vec::new() };
    let opening = &kinds[..first.start];
    let rows_in =
        |lines: Range<usize>| kinds[lines].iter().filter(|&&kind| kind == LineKind::Row).count();

    let mut seams = Vec::new();
    let mut rows = 0;
    let mut rows_left = rows_in(0..kinds.len());
    for (run, next) in runs.iter().tuple_windows() {
        rows += run.len();
        rows_left -= run.len();
        let gap = &kinds[run.end..next.start];
        if rows >= FEWEST_ROWS && rows_left >= FEWEST_ROWS && is_seam(gap, rows, rows_left, wanted)
        {
            seams.push(run.end + start_in(gap, opening));
            rows = 0;
        }
    }
    seams
}

/// Settles the kinds that depend on the other lines. Where a drawing's marks are digits, a line of
/// numbers is one more row; and a short line is a title unless there are many.
fn settled(kinds: &[LineKind], wanted: Wanted) -> Vec<LineKind> {
    let is_pair = |(one, next): (&LineKind, &LineKind)| [*one, *next] == [LineKind::Numbers; 2];
    let count = |wanted: LineKind| kinds.iter().filter(|&&kind| kind == wanted).count();
    let rows = count(LineKind::Row) + count(LineKind::FewNumbers);
    let has_digits = match wanted {
        Wanted::Puzzles => false,
        Wanted::Drawings { height, .. } => {
            kinds.iter().tuple_windows().any(is_pair) || count(LineKind::Numbers) * height > rows
        }
    };
    // A short row stands between two others, and a title beside a margin or at a board's end.
    let mut rows_before = 0;
    let mut settled = Vec::new();
    let first = kinds.iter().find(|kind| !matches!(kind, LineKind::Blank | LineKind::Text));
    for (index, &kind) in kinds.iter().enumerate() {
        let is_above_margin =
            matches!(kinds.get(index + 1), Some(LineKind::Labels | LineKind::Heading(_)))
                || matches!(
                    (wanted, kinds.get(index + 1)),
                    (Wanted::Puzzles, Some(LineKind::Numbers | LineKind::Border))
                );
        let is_after_board =
            matches!(wanted, Wanted::Drawings { height, .. } if rows_before >= height);
        let is_title = first == Some(&LineKind::Short)
            && (is_after_board || is_above_margin || rows_before == 0);
        let kind = match kind {
            LineKind::Numbers if has_digits => LineKind::Row,
            LineKind::FewNumbers => LineKind::Row,
            LineKind::Short if is_title => LineKind::Text,
            LineKind::Short => LineKind::Row,
            LineKind::EmptyFields => LineKind::Blank,
            _ => kind,
        };
        rows_before = match kind {
            LineKind::Row => rows_before + 1,
            LineKind::Border | LineKind::Blank => rows_before,
            _ => 0,
        };
        settled.push(kind);
    }
    settled
}

fn runs_of_rows(kinds: &[LineKind]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for index in kinds.iter().positions(|&kind| kind == LineKind::Row) {
        match runs.last_mut() {
            Some(run) if run.end == index => run.end += 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}

/// `rows` are the board's so far, and `rows_left` all that follow the gap.
fn is_seam(gap: &[LineKind], rows: usize, rows_left: usize, wanted: Wanted) -> bool {
    gap.iter().any(|kind| match (kind, wanted) {
        (LineKind::Labels, _) => true,
        (LineKind::Heading(key), _) => !matches!(key, Key::Code | Key::Givens),
        (LineKind::Numbers, Wanted::Puzzles) => true,
        (LineKind::Numbers | LineKind::Text | LineKind::Blank, Wanted::Drawings { height, .. }) => {
            rows >= height && rows_left + 1 >= height
        }
        _ => false,
    })
}

/// How many of a gap's lines are the end of the board before it. The next board has as many lines of
/// labels, tallies and headings above its rows as the first one has, and any titles above those.
fn start_in(gap: &[LineKind], opening: &[LineKind]) -> usize {
    let is_own = |kind: &LineKind| {
        matches!(kind, LineKind::Labels | LineKind::Numbers | LineKind::Heading(_))
    };
    let mut wanted = opening.iter().copied().filter(is_own).collect_vec();
    let mut start = gap.len();
    for (index, kind) in gap.iter().enumerate().rev() {
        let opens = matches!(kind, LineKind::Heading(key) if key.opens_board())
            && opening.iter().any(is_own);
        match wanted.iter().position(|own| own == kind) {
            Some(place) => drop(wanted.remove(place)),
            None if is_own(kind) && !opens => break,
            None => {}
        }
        start = index;
    }
    // A ruled line closes the grid above it.
    start
        + gap[start..]
            .iter()
            .take(1)
            .filter(|&&kind| kind == LineKind::Border && gap.len() > start + 1)
            .count()
}

/// Where the second board and each later one start, if each opens with a heading.
pub fn headings(kinds: &[LineKind]) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut rows = 0;
    let mut after_rows = 0;
    for (index, kind) in kinds.iter().enumerate() {
        let opens_board = matches!(kind, LineKind::Heading(key) if key.opens_board());
        if opens_board && rows >= FEWEST_ROWS {
            starts.push(after_rows);
            rows = 0;
        } else if kind.is_data() && *kind != LineKind::EmptyFields {
            rows += 1;
        }
        if kind.is_data() || matches!(kind, LineKind::Heading(_)) {
            after_rows = index + 1;
        }
    }
    // Headings with no rows under them are the end of the board above.
    if rows == 0 {
        starts.pop();
    }
    starts
}

/// Where a plain run of rows is cut, if it is as long as several drawings.
pub fn multiples(kinds: &[LineKind], wanted: Wanted) -> Vec<usize> {
    let Wanted::Drawings { height, .. } = wanted else { return Vec::new() };
    let data = kinds.iter().positions(|kind| kind.is_data()).collect_vec();
    let is_unbroken = data.iter().tuple_windows().all(|(line, next)| line + 1 == *next);
    let has_own_size =
        kinds.iter().any(|kind| matches!(kind, LineKind::Heading(_) | LineKind::Labels));
    if !is_unbroken || has_own_size || height < FEWEST_ROWS {
        return Vec::new();
    }
    // A line of dashes is a border, unless it takes such lines to make up the rows.
    let unruled =
        data.iter().copied().filter(|&line| kinds[line] != LineKind::Border).collect_vec();
    let has_few_borders = 3 * unruled.len() > 2 * data.len();
    let rows = if unruled.len() % height != 0 && has_few_borders { data } else { unruled };
    if rows.len() % height != 0 {
        return Vec::new();
    }
    rows.into_iter().step_by(height).skip(1).collect()
}
