//! puzz.link addresses: `https://puzz.link/p?battleship/W/H/DATA/FLEET`.

use std::sync::Arc;

use itertools::Itertools;

use crate::board::{Axis, Grid, Mark, Shape, Size};
use crate::error::{Error, Result, excerpt, refuse_verbatim};
use crate::rules::{Clues, Kind, Rules};

/// The marks that are written as the digits from 0. A ship part of unknown shape is a dot.
const PIECES: [Mark; 7] = {
    use Mark::*;
    [Water, Top, Bottom, Left, Right, Middle, Single]
};
/// The fleets that have a letter, by their longest ship: there is one more of each shorter length.
const PRESETS: [(&str, usize); 3] = [("c", 3), ("d", 4), ("e", 5)];

fn preset(longest: usize) -> Vec<(usize, usize)> {
    (1..=longest).zip((1..=longest).rev()).collect()
}

pub(crate) fn is_link(text: &str) -> bool {
    let text = text.trim();
    !text.contains(' ')
        && (text.contains("?battleship") || (text.starts_with("http") && text.contains("://")))
}

/// One entry of the data: a number, a dot, or nothing.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Number(usize),
    Dot,
    Skipped,
}

fn read_entries(data: &mut std::str::Chars, count: usize) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    while entries.len() < count {
        match data.next() {
            // The editor leaves out skips at the very end.
            None => entries.resize(count, Entry::Skipped),
            Some('.') => entries.push(Entry::Dot),
            Some('-') => {
                let digits: String = data.take(2).collect();
                let number = usize::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 2);
                entries.push(Entry::Number(number.ok_or_else(|| {
                    Error::input("the address has a - without two hex digits after it")
                })?));
            }
            Some(c) => match c.to_digit(36).map(|digit| digit as usize) {
                Some(digit @ ..16) => entries.push(Entry::Number(digit)),
                Some(digit) => entries.extend(std::iter::repeat_n(Entry::Skipped, digit - 15)),
                None => refuse_verbatim!("the address has {c:?} among its clues"),
            },
        }
    }
    if entries.len() > count {
        refuse_verbatim!("the address has more clues than its board has room for");
    }
    Ok(entries)
}

fn write_entries(entries: impl Iterator<Item = Entry>) -> String {
    let runs = entries.dedup_by_with_count(|a, b| (*a, *b) == (Entry::Skipped, Entry::Skipped));
    let skip = |count: usize| char::from_digit(15 + count as u32, 36).unwrap_or('z');
    runs.map(|(count, entry)| match entry {
        Entry::Number(number @ ..16) => format!("{number:x}"),
        Entry::Number(number) => format!("-{number:02x}"),
        Entry::Dot => ".".to_owned(),
        Entry::Skipped => std::iter::repeat_n('z', count / 20)
            .chain((count % 20 > 0).then(|| skip(count % 20)))
            .collect(),
    })
    .collect()
}

fn read_shape(text: &str) -> Result<Shape> {
    let digits: Option<Vec<usize>> =
        text.chars().map(|c| c.to_digit(36).map(|digit| digit as usize)).collect();
    let Some([width, height, bits @ ..]) = digits.as_deref() else {
        refuse_verbatim!("{} in the address is not a ship", excerpt(text))
    };
    let set =
        |index: usize| bits.get(index / 5).is_some_and(|digit| digit >> (4 - index % 5) & 1 == 1);
    let frame = Size::new(*width, *height)?;
    Shape::checked(frame.cells().filter(|&cell| set(frame.index(cell))).collect())
}

fn write_shape(shape: &Shape) -> Option<String> {
    let cells = shape.drawing().concat().into_bytes();
    let bits = cells.chunks(5).map(|five| {
        (0..5).fold(0, |digit, bit| digit << 1 | usize::from(five.get(bit) == Some(&b'#')))
    });
    let digits = [shape.width(), shape.height()]
        .into_iter()
        .chain(bits)
        .map(|digit| char::from_digit(digit as u32, 36));
    digits.collect::<Option<String>>().map(|text| text.trim_end_matches('0').to_owned())
}

pub(super) fn from_link(address: &str) -> Result<Clues> {
    let query = address
        .trim()
        .split_once('?')
        .map_or("", |(_, query)| query)
        .trim_end_matches('=')
        .replace("%2F", "/");
    let mut parts = query.split('/').collect_vec();
    // Options such as "v:" may stand before the size.
    if parts.get(1).is_some_and(|part| part.parse::<usize>().is_err()) {
        parts.remove(1);
    }
    let ["battleship" | "battleship_edit", width, height, data, fleet @ ..] = &parts[..] else {
        refuse_verbatim!(
            "this is not the address of a Battleship puzzle, which goes p?battleship/WIDTH/HEIGHT/CLUES/FLEET"
        );
    };
    let size: Size = format!("{width}x{height}").parse()?;
    let data = &mut data.chars();
    let tallies = read_entries(data, size.width() + size.height())?;
    let mut cols = tallies
        .into_iter()
        .map(|entry| if let Entry::Number(tally) = entry { Some(tally) } else { None })
        .collect_vec();
    let rows = cols.split_off(size.width());
    let mark = |entry| match entry {
        Entry::Skipped => Ok(Mark::Unknown),
        Entry::Dot => Ok(Mark::Ship),
        Entry::Number(piece) => PIECES.get(piece).copied().ok_or_else(|| {
            Error::input("the address gives a corner piece, which seabattle has no clue for")
        }),
    };
    let marks: Vec<Mark> = read_entries(data, size.area())?.into_iter().map(mark).try_collect()?;
    if data.next().is_some() {
        refuse_verbatim!("the address has more clues than its board has room for");
    }
    let kinds: Vec<Kind> = match fleet {
        ["", letter] | ["", letter, ""] => match PRESETS.iter().find(|(name, _)| name == letter) {
            Some(&(_, longest)) => preset(longest)
                .into_iter()
                .map(|(count, length)| Kind::straight(count, length))
                .try_collect()?,
            None => refuse_verbatim!(
                "the address has the fleet {}, and seabattle knows c, d, e and lists of shapes",
                excerpt(letter)
            ),
        },
        [count, shapes @ ..]
            if count.parse() == Ok(shapes.iter().filter(|shape| !shape.is_empty()).count()) =>
        {
            shapes
                .iter()
                .filter(|shape| !shape.is_empty())
                .map(|shape| Kind::new(1, [read_shape(shape)?]))
                .try_collect()?
        }
        _ => refuse_verbatim!("the address is cut short: its fleet is missing or incomplete"),
    };
    let rules = Rules::new("", size, kinds)?.recognised();
    Clues::new(Arc::new(rules), rows, cols, Grid::from_fn(size, |cell| marks[size.index(cell)]))
}

pub(crate) fn to_link(clues: &Clues) -> Result<String> {
    let rules = &clues.rules;
    let mut shapes = Vec::new();
    for kind in &rules.kinds {
        let [shape] = &kind.shapes[..] else {
            refuse_verbatim!(
                "puzz.link cannot hold ships that may take several shapes; convert to code or json"
            )
        };
        if crate::board::clumps(shape.cells(), crate::board::Joined::BySide).len() > 1 {
            refuse_verbatim!(
                "puzz.link cannot hold a ship whose cells meet only at corners; convert to code or json"
            );
        }
        let text = write_shape(shape).ok_or_else(|| {
            Error::input(
                "puzz.link cannot hold a ship longer than 35 cells; convert to code or json",
            )
        })?;
        shapes.extend(std::iter::repeat_n(text, kind.count));
    }
    let is_preset = |&&(_, longest): &&(&str, usize)| {
        rules.all_straight()
            && rules.kinds.iter().map(|kind| (kind.count, kind.size())).eq(preset(longest))
    };
    let fleet = PRESETS.iter().find(is_preset).map_or_else(
        || format!("{}/{}", shapes.len(), shapes.join("/")),
        |(letter, _)| format!("/{letter}"),
    );
    let tallies = [Axis::Col, Axis::Row]
        .into_iter()
        .flat_map(|axis| clues.tallies(axis))
        .map(|tally| tally.map_or(Entry::Skipped, Entry::Number));
    let cells =
        clues.givens.iter().map(|(_, mark)| match PIECES.iter().position(|piece| piece == mark) {
            Some(piece) => Entry::Number(piece),
            None if mark.is_ship() => Entry::Dot,
            None => Entry::Skipped,
        });
    Ok(format!(
        "https://puzz.link/p?battleship/{}/{}/{}{}/{fleet}",
        rules.size.width(),
        rules.size.height(),
        write_entries(tallies),
        write_entries(cells)
    ))
}
