//! Letters that look the same in the Latin and the Cyrillic alphabet.

/// The capitals, Latin first.
const LOOK_ALIKES: [(char, char); 12] = [
    ('A', 'А'),
    ('B', 'В'),
    ('C', 'С'),
    ('E', 'Е'),
    ('H', 'Н'),
    ('K', 'К'),
    ('M', 'М'),
    ('O', 'О'),
    ('P', 'Р'),
    ('T', 'Т'),
    ('X', 'Х'),
    ('Y', 'У'),
];

/// In capitals, with each Cyrillic letter that looks like a Latin one replaced by it.
pub fn latinised(text: &str) -> String {
    text.chars().flat_map(char::to_uppercase).map(latin_look_alike).collect()
}

fn latin_look_alike(letter: char) -> char {
    match LOOK_ALIKES.iter().find(|&&(_, cyrillic)| cyrillic == letter) {
        Some(&(latin, _)) => latin,
        None => letter,
    }
}
