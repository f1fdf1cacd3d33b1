//! Sheets for the other paper games: tanks, tic-tac-toe and the alphabet race.

use itertools::Itertools;

use super::board::{BORDER, THIN};
use super::canvas::{BLACK, Canvas, Ink, RULE_GREY, Rect, Type};
use super::frame::NameLine;
use super::{Page, Style};
use crate::error::{Remedy, Result, message};
use crate::words::{Language, say};

/// Which letters each player of the alphabet race has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Letters {
    /// Each letter once.
    #[default]
    Single,
    /// Each vowel twice, and the other letters once.
    DoubleVowels,
    /// Each vowel three times, and the other letters once.
    TripleVowels,
    /// Two alphabets, in which rare letters stand once.
    TwoAlphabets,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OtherGame {
    Tanks { tanks: usize, squared: bool },
    TicTacToe,
    AlphabetRace { players: usize, letters: Letters },
}

pub(crate) fn other_game(style: &Style, game: OtherGame, name: Option<&str>) -> Result<Page> {
    let (page, fits) = lay_out(style, game, name);
    if !fits {
        return Err(style.too_small(
            message!("error-game-does-not-fit", paper = style.paper.name),
            &[Remedy::FewerPlayers, Remedy::FewerLetters, Remedy::OtherWayUp],
            |style| lay_out(style, game, name).1,
        ));
    }
    page
}

fn lay_out(style: &Style, game: OtherGame, name: Option<&str>) -> (Result<Page>, bool) {
    let language = style.language;
    let (title, rules) = match game {
        OtherGame::Tanks { tanks, .. } => {
            ("tanks-title", say!(language, "tanks-rules", count = tanks))
        }
        OtherGame::TicTacToe => ("noughts-title", say!(language, "noughts-rules")),
        OtherGame::AlphabetRace { .. } => ("race-title", say!(language, "race-rules")),
    };
    let (mut canvas, mut area) =
        style.page(style.landscape.unwrap_or(matches!(game, OtherGame::Tanks { .. })));
    canvas.heading(style, &style.title_or(title), name.into(), &mut area, 7.0);
    area.take_top(1.0);
    canvas.paragraph(&rules, &mut area, Type::regular(style.text_size()));
    area.take_top(3.0);
    let fits = area.height > 50.0
        && match game {
            OtherGame::Tanks { squared, .. } => tanks(&mut canvas, area, squared),
            OtherGame::TicTacToe => tic_tac_toe(&mut canvas, style, area),
            OtherGame::AlphabetRace { players, letters } => {
                alphabet_race(&mut canvas, style, area, players, letters)
            }
        };
    (canvas.finish(), fits)
}

/// The field is centred on the page, so its halves mirror exactly about the fold.
fn tanks(canvas: &mut Canvas, area: Rect, squared: bool) -> bool {
    const SQUARE: f64 = 5.0;
    let (half, rows) = ((area.width / 2.0 / SQUARE) as usize, (area.height / SQUARE) as usize);
    let fold = canvas.page.width / 2.0;
    let field = Rect::new(
        fold - SQUARE * half as f64,
        area.y,
        2.0 * SQUARE * half as f64,
        SQUARE * rows as f64,
    );
    canvas.lattice(
        field,
        if squared { 2 * half } else { 1 },
        if squared { rows } else { 1 },
        Ink::Stroke(RULE_GREY, 0.12),
        BORDER,
    );
    canvas.line(Ink::Dashed(0.5), [fold, field.y], [fold, field.bottom()]);
    true
}

fn tic_tac_toe(canvas: &mut Canvas, style: &Style, mut area: Rect) -> bool {
    let (type_, row) = (Type::regular(style.text_size()), 2.1 * style.text_size());
    let table = area.take_bottom(4.0 * row);
    area.take_bottom(4.0);
    let [cols, rows] = [area.width, area.height].map(|side| ((side / 43.0) as usize).clamp(1, 5));
    let rows = rows.min(((area.width - 40.0) / (2.2 * type_.size)) as usize / cols).max(1);
    for (round, tile) in (1..).zip(area.tiles(cols, rows, 6.0)) {
        let side = tile.width.min(tile.height) - 4.0;
        let grid = Rect::around(tile.centre(), side / 2.0);
        canvas.text(&format!("{round}"), [grid.x, grid.y + 0.4 * type_.size], type_);
        for third in [side / 3.0, 2.0 * side / 3.0] {
            canvas.line(
                Ink::Stroke(BLACK, 0.6),
                [grid.x + third, grid.y],
                [grid.x + third, grid.bottom()],
            );
            canvas.line(
                Ink::Stroke(BLACK, 0.6),
                [grid.x, grid.y + third],
                [grid.right(), grid.y + third],
            );
        }
    }
    let mut names = table;
    let (totals, rounds) = (names.take_right(18.0), names.take_right(table.width - 40.0));
    let labels =
        [String::new(), "X".to_owned(), "O".to_owned(), say!(style.language, "noughts-draw")];
    for (label, cell) in labels.iter().zip(names.tiles(1, 4, 0.0)) {
        canvas.text(
            label,
            cell.centre(),
            Type::bold(type_.size).centred().within(style.fonts, label, 20.0),
        );
    }
    for (round, cell) in (1..).zip(Rect { height: row, ..rounds }.tiles(cols * rows, 1, 0.0)) {
        canvas.text(&format!("{round}"), cell.centre(), type_.centred());
    }
    let total = say!(style.language, "noughts-total");
    canvas.text(
        &total,
        Rect { height: row, ..totals }.centre(),
        Type::bold(type_.size).centred().within(style.fonts, &total, 16.0),
    );
    for (part, cols) in [(names, 1), (rounds, cols * rows), (totals, 1)] {
        canvas.lattice(part, cols, 4, THIN, BORDER);
    }
    area.height > 20.0
}

fn strip(language: &Language, letters: Letters) -> Vec<String> {
    let [alphabet, vowels, rare] =
        ["alphabet", "alphabet-vowels", "alphabet-rare"].map(|id| say!(language, id));
    let times = |letter: &str| match letters {
        Letters::DoubleVowels if vowels.contains(letter) => 2,
        Letters::TripleVowels if vowels.contains(letter) => 3,
        Letters::TwoAlphabets if !rare.contains(letter) => 2,
        _ => 1,
    };
    alphabet
        .split(' ')
        .flat_map(|letter| std::iter::repeat_n(letter.to_owned(), times(letter)))
        .collect()
}

fn alphabet_race(
    canvas: &mut Canvas,
    style: &Style,
    mut area: Rect,
    players: usize,
    letters: Letters,
) -> bool {
    let letters = strip(style.language, letters);
    let rows = letters.len().div_ceil((area.width / (1.75 * style.text_size())) as usize);
    let cols = letters.len().div_ceil(rows);
    let side = (area.width / cols as f64).min(8.0_f64.max(2.0 * style.text_size()));
    for _ in 0..players {
        let mut block = area.take_bottom(side * rows as f64 + 2.0 * style.text_size() + 3.0);
        block.take_top(2.0);
        canvas.name_line(
            style,
            NameLine::Blank,
            Rect { width: 80.0, ..block.take_top(2.0 * style.text_size() + 1.0) },
        );
        let cells =
            Rect { width: side * cols as f64, ..block }.tiles(cols, rows, 0.0).collect_vec();
        for (letter, &cell) in letters.iter().zip(&cells) {
            canvas.rect(THIN, cell);
            canvas.text(letter, cell.centre(), Type::regular(0.55 * side).centred());
        }
    }
    let square = if style.large_print { 11.0 } else { 8.0 };
    let [cols, rows] = [area.width, area.height].map(|side| (side / square).max(0.0) as usize);
    let field = Rect::new(
        area.centre()[0] - square * cols as f64 / 2.0,
        area.y,
        square * cols as f64,
        square * rows as f64,
    );
    canvas.lattice(field, cols, rows, THIN, BORDER);
    rows >= 7
}
