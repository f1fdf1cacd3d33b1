//! Random class lists in random layouts: each reads back exactly, or is refused.

use encoding_rs::{UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::cells::{Heading, Part};
use super::{Pupil, RosterOptions, read_roster};
use crate::formats::text::{AsUtf8, Hints};
use crate::logic::Level;
use crate::words::{Language, ListWord, Namesake, namesake, spellings};

const LISTS: u64 = 4000;

/// For each language: the headings of the whole name, the first name, the surname, an id, a parent,
/// an address and the level; a title, a row of points and a total; first names; and surnames.
const LANGUAGES: [(&str, &str); 8] = [
    (
        "en",
        "Student name|First name|Last name|ID|Parent name|Email|Level|Class 5B|Points Possible|Total: 9|Ann Bo Cy Di Ed Flo|Lee Ek Hardy O'Neil Orr Pike",
    ),
    (
        "sk",
        "Meno a priezvisko|Meno|Priezvisko|P. č.|Meno otca|E-mail|Úroveň|Zoznam žiakov|Body|Spolu: 9|Ján Ľuba Soňa Ivan Eva Oto|Kováč Malá Šuba Vlk Ďuriš Tóth",
    ),
    (
        "cs",
        "Jméno žáka|Jméno|Příjmení|Číslo|Zákonný zástupce|E-mail|Obtížnost|Třída 5.B|Datum|Celkem 9|Jiří Věra Aleš Iva Ota Jan|Krč Dvořák Bílý Nová Kůs Černý",
    ),
    (
        "ru",
        "ФИО|Имя|Фамилия|№|ФИО родителя|Почта|Уровень|Список класса|Баллы|Итого: 9|Юлия Пётр Ян Анна Олег Ия|Ким Орлов Цой Белых Ильина Гусь",
    ),
    (
        "es",
        "Alumno|Nombre|Apellidos|Número|Nombre del padre|Correo|Nivel|Lista de clase|Puntos|Total 9|José Ana Leo Inés Iván Sol|Muñoz Gil Paz Peña Mora Ríos",
    ),
    (
        "de",
        "Name|Vorname|Nachname|Nr.|Name der Mutter|E-Mail-Adresse|Niveau|Klasse 5b|Punkte|Anzahl: 9|Jörg Uwe Eva Kai Ute Jan|Müller Roth Weiß Bär Lang Voß",
    ),
    (
        "pl",
        "Imię i nazwisko|Imię|Nazwisko|Lp.|Imię ojca|Adres e-mail|Poziom|Klasa 5B|Punkty|Razem: 9|Michał Ola Jaś Ewa Iga Jan|Wąs Nowak Król Bąk Lis Kamiński",
    ),
    (
        "fr",
        "Élève|Prénom|Nom|N°|Nom du père|Courriel|Niveau|Liste des élèves|Points|Effectif : 9|Hélène Zoé Luc Léa Noé Guy|Roux Lefèvre Petit Noël Blanc Côté",
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Whole,
    First,
    Last,
    Id,
    Parent,
    Address,
    Level,
}

struct Class {
    language: &'static str,
    words: Vec<&'static str>,
    /// First names and surnames.
    names: Vec<(String, String)>,
    has_header: bool,
    columns: Vec<Column>,
}

fn is_heading_only(word: &str) -> bool {
    let is_name = matches!(Heading::of(word), Heading::Name(part, _) if part != Part::Person);
    is_name && namesake(word) == Namesake::No
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

impl Class {
    /// A third of the pupils have a word of `vocabulary` for one part of their name.
    fn random(vocabulary: &[String], rng: &mut ChaCha8Rng) -> Self {
        let (language, words) = *LANGUAGES.choose(rng).unwrap();
        let words = words.split('|').collect_vec();
        let mut names = Vec::new();
        for (first, last) in words[10].split(' ').zip(words[11].split(' ')) {
            let word = vocabulary.choose(rng).cloned();
            names.push(match (word, rng.random_range(0..6)) {
                (Some(word), 0) => (word, last.to_owned()),
                (Some(word), 1) => (first.to_owned(), word),
                _ => (first.to_owned(), last.to_owned()),
            });
        }
        names.shuffle(rng);
        names.truncate(rng.random_range(3..=6));
        // With no header, a first pupil whose first name is Name cannot be told from one.
        let has_header = rng.random_bool(0.7) || is_heading_only(&names[0].0);
        let mut columns =
            if rng.random() { vec![Column::Whole] } else { vec![Column::First, Column::Last] };
        if rng.random() {
            columns.insert(0, Column::Id);
        }
        columns.extend([Column::Address, Column::Level].into_iter().filter(|_| rng.random()));
        if has_header && rng.random() {
            columns.push(Column::Parent);
            columns.shuffle(rng);
        }
        Self { language, words, names, has_header, columns }
    }

    fn level(&self, index: usize) -> Option<Level> {
        Level::MIXED.get(index).copied().filter(|_| self.columns.contains(&Column::Level))
    }

    fn cell(&self, column: Column, index: usize) -> String {
        let (first, last) = &self.names[index];
        match column {
            Column::Whole => format!("{first} {last}"),
            Column::First => first.clone(),
            Column::Last => last.clone(),
            Column::Id => (index + 1).to_string(),
            Column::Parent => format!("Pat {last}"),
            Column::Address => format!("u{index}@example.org"),
            Column::Level => self.level(index).map(|level| level.to_string()).unwrap_or_default(),
        }
    }

    fn text(&self, rng: &mut ChaCha8Rng) -> String {
        let padding = if rng.random() { self.columns.len() } else { 1 };
        let alone = |text: &str| {
            (0..padding).map(|col| if col == 0 { text } else { "" }.to_owned()).collect_vec()
        };
        let mut rows = Vec::new();
        if rng.random() {
            rows.push(alone(self.words[7]));
        }
        if self.has_header {
            rows.push(
                self.columns.iter().map(|&column| self.words[column as usize].to_owned()).collect(),
            );
            if rng.random() {
                rows.push(alone(self.words[8]));
            }
        }
        for index in 0..self.names.len() {
            rows.push(self.columns.iter().map(|&column| self.cell(column, index)).collect());
        }
        if rng.random() {
            rows.push(alone(self.words[9]));
        }
        let delimiter = *[",", ";", "\t", ", "].choose(rng).unwrap();
        let quote = *["", "\""].choose(rng).unwrap();
        let line_end = *["\n", "\r\n"].choose(rng).unwrap();
        let line = |row: &Vec<String>| {
            row.iter().map(|cell| format!("{quote}{cell}{quote}")).join(delimiter)
        };
        rows.iter().map(line).join(line_end)
    }

    fn encode(&self, text: &str, rng: &mut ChaCha8Rng) -> Vec<u8> {
        let code_page = match self.language {
            "sk" | "cs" | "pl" => WINDOWS_1250,
            "ru" => WINDOWS_1251,
            _ => WINDOWS_1252,
        };
        match (rng.random_range(0..3), code_page.encode(text)) {
            (0, (bytes, _, false)) => bytes.into_owned(),
            (1, _) => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => UTF_8.encode(text).0.into_owned(),
        }
    }
}

/// How many of the lists are refused. It fails if any is misread.
fn refused_with(vocabulary: &[String]) -> u64 {
    let mut refused = 0;
    let mut misread = Vec::new();
    for seed in 0..LISTS {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let class = Class::random(vocabulary, rng);
        let text = class.text(rng);
        let bytes = class.encode(&text, rng);
        let hints = Hints { stated: None, language: Language::named(class.language).ok() };
        let pupil = |index| Pupil::new(&class.cell(Column::Whole, index), class.level(index));
        match read_roster(AsUtf8::new(&bytes[..], hints, drop), &RosterOptions::default()) {
            Ok((read, _)) if read == (0..class.names.len()).map(pupil).collect_vec() => {}
            Ok((read, _)) => misread
                .push(format!("{text}\n{:?}", read.iter().map(|pupil| &pupil.name).collect_vec())),
            Err(_) => refused += 1,
        }
    }
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread.iter().take(20).join("\n\n")
    );
    println!("{refused} of {LISTS} refused");
    refused
}

#[test]
fn ordinary_names_read_back_in_every_layout() {
    assert_eq!(refused_with(&[]), 0);
}

#[test]
fn names_that_are_words_read_back_or_are_seldom_refused() {
    let is_one_word = |(word, meaning): &(String, ListWord)| {
        word.chars().all(char::is_alphabetic)
            && word.chars().count() > 1
            && ![ListWord::TestPupil, ListWord::Honorific].contains(meaning)
    };
    let words = spellings().into_iter().filter(is_one_word).map(|(word, _)| capitalised(&word));
    assert!(refused_with(&words.collect_vec()) <= LISTS / 200);
}
