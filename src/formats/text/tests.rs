//! Texts in each encoding, with and without a hint.

use std::io::Read;

use encoding_rs::{
    IBM866, ISO_8859_2, KOI8_R, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, X_MAC_CYRILLIC,
};

use super::{AsUtf8, Encoding, Hints, Lines, decode};
use crate::words::Language;

/// The text, and the notes on it.
fn read(bytes: &[u8], language: &str, stated: Option<&str>) -> (String, Vec<String>) {
    let stated = stated.map(|name| name.parse().unwrap());
    let hints = Hints { stated, language: Language::named(language).ok() };
    let mut notes = Vec::new();
    let mut text = String::new();
    AsUtf8::new(bytes, hints, |note| notes.push(note.to_string()))
        .read_to_string(&mut text)
        .unwrap();
    (text, notes)
}

#[test]
fn one_name_is_enough_to_tell_most_code_pages() {
    let texts = [
        (WINDOWS_1250, "Kováč,Jiří,Soňa,Naďa,Zdeněk,Vlček,Ľubica,Michał,Wiśniewska,Kamiński,Jurić"),
        (WINDOWS_1252, "Hélène,Geneviève,Søren,Anaïs,João,Håkon,Šimon Muñoz,Zoë,O’Neil"),
        (WINDOWS_1251, "Юлия,Пётр Ким,Ян"),
        (ISO_8859_2, "Šimon,Tomáš"),
        (KOI8_R, "Юлия Ким"),
        (MACINTOSH, "José,José O’Neil"),
    ];
    for (encoding, names) in texts {
        for name in names.split(',') {
            assert_eq!(read(&encoding.encode(name).0, "en", None).0, name);
        }
    }
}

#[test]
fn a_language_names_its_own_code_page() {
    let greek = Box::leak(Box::new(Language::new("el", "encoding = windows-1253")));
    let bytes = encoding_rs::WINDOWS_1253.encode("Ελένη").0;
    let hints = Hints { stated: None, language: Some(greek) };
    let mut text = String::new();
    AsUtf8::new(&bytes[..], hints, |note| panic!("{note}")).read_to_string(&mut text).unwrap();
    assert_eq!(text, "Ελένη");
    assert_eq!(read(&WINDOWS_1252.encode("Jörg Weiß").0, "de", None).0, "Jörg Weiß");
    assert_eq!(read(&WINDOWS_1250.encode("Michał Bąk").0, "de", None).0, "Michał Bąk");
    assert_eq!(read(&WINDOWS_1250.encode("Jan Krč").0, "pl", None).0, "Jan Krč");
}

#[test]
fn the_language_decides_and_a_guess_is_told_with_its_other_reading() {
    let bytes = WINDOWS_1250.encode("Jan Krč").0;
    assert_eq!(read(&bytes, "cs", None).0, "Jan Krč");
    let (text, notes) = read(&bytes, "en", None);
    assert_eq!((text.as_str(), notes.len()), ("Jan Krè", 1));
    assert!(notes[0].contains("'Krè'") && notes[0].contains("'Krč'"), "{notes:?}");
    assert_eq!(read(&WINDOWS_1250.encode("Č.;Meno").0, "sk", None).0, "Č.;Meno");
    assert_eq!(read(&WINDOWS_1251.encode("Юлия").0, "sk", None), ("Юлия".into(), vec![]));
    assert_eq!(read(&WINDOWS_1252.encode("José").0, "ru", None), ("José".into(), vec![]));
}

#[test]
fn russian_is_read_in_each_of_its_code_pages_and_in_either_case() {
    let lists = ["Иванов Иван\nПетрова Анна", "Юлия Ким\nИлья Орлов", "Смирнов\nКузнецова\nИльин"];
    for list in lists {
        for encoding in [WINDOWS_1251, KOI8_R, IBM866, X_MAC_CYRILLIC] {
            assert_eq!(read(&encoding.encode(list).0, "ru", None).0, list, "{encoding:?}");
        }
        let (small, capital) = (list.to_lowercase(), list.to_uppercase());
        for (encoding, text) in [(KOI8_R, &small), (WINDOWS_1251, &small), (WINDOWS_1251, &capital)]
        {
            assert_eq!(&read(&encoding.encode(text).0, "ru", None).0, text, "{encoding:?}");
        }
    }
    for text in ["Red: A1 мимо", "мимо убил попал", "АБВГДЕЖЗИК", "РЕСПУБЛИКА", "ЮЛИЯ КИМ", "ОЛЕГ"]
    {
        assert_eq!(read(&WINDOWS_1251.encode(text).0, "en", None).0, text);
    }
}

#[test]
fn no_rival_is_offered_that_cannot_be_right() {
    let texts = [
        (WINDOWS_1250, "en", "Łukasz Wójcik, Zofia Dąbrowska"),
        (ISO_8859_2, "en", "Michał Dąbrowski, Zofia Śliwa"),
        (WINDOWS_1250, "cs", "Třída"),
        (WINDOWS_1250, "sk", "PÄŤ\nKováč"),
    ];
    for (encoding, language, text) in texts {
        assert_eq!(read(&encoding.encode(text).0, language, None), (text.into(), vec![]));
    }
    let (_, notes) = read(&WINDOWS_1252.encode("Hélène").0, "sk", None);
    assert!(notes[0].contains("'Hélène'"), "{notes:?}");
    // Jiří in the code page 852, which is none of those that are guessed.
    let (_, notes) = read(b"Ji\xfd\xa1", "cs", None);
    assert!(notes[0].contains("save it as UTF-8"), "{notes:?}");
    // One stray sign does not make a text a Mac's.
    let text = "Kováč, Malá, Edupage®";
    assert_eq!(read(&WINDOWS_1250.encode(text).0, "sk", None).0, text);
}

#[test]
fn a_stated_encoding_wins_over_all_but_unicode() {
    assert_eq!(read(b"Kov\xe1\xe8", "sk", Some("1252")), ("Kováè".into(), vec![]));
    assert_eq!(read("Kováč".as_bytes(), "en", Some("CP1250")).0, "Kováč");
    assert_eq!(read(b"\xff\xfeK\0\x0d\x01", "en", Some("latin-1")).0, "Kč");
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn a_long_start_in_ascii_settles_nothing() {
    let text = "Ann Lee\n".repeat(400_000) + "Peter Kováč\n";
    assert!(read(&WINDOWS_1250.encode(&text).0, "en", None).0 == text);
    let text = format!("José\n{}Jiří Kováč\n", "Ann Lee\n".repeat(100_000));
    assert!(read(&WINDOWS_1250.encode(&text).0, "en", None).0 == text);
}

#[test]
fn utf_16_needs_no_byte_order_mark() {
    let little: Vec<u8> = "Юлия\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = "Ann\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(decode(&little[..]).unwrap(), "Юлия\n");
    assert_eq!(decode(&big[..]).unwrap(), "Ann\n");
}

#[test]
fn a_change_of_encoding_is_an_error_at_its_place() {
    let error = decode(&b"Zo\xc3\xab\nJos\xe9\n"[..]).unwrap_err();
    assert!(error.to_string().starts_with("line 2, column 4"), "{error}");
    let error = decode(&b"Zo\xc3\xab Ek\nKov\xe1\xe8 J\xe1n\nMal\xe1\n"[..]).unwrap_err();
    assert!(error.to_string().starts_with("line 2, column 4"), "{error}");
}

#[test]
fn lines_end_in_any_way_and_at_any_place() {
    for length in 8188..8194 {
        let text = "x".repeat(length) + "\r\na\r\rb\n\nc";
        let lines = Lines::new(text.as_bytes()).map(|line| line.unwrap().text.len());
        assert_eq!(lines.collect::<Vec<_>>(), [length, 1, 0, 1, 0, 1]);
    }
    let mut endless = Lines::new(std::io::repeat(b'x'));
    assert!(endless.next().unwrap().is_err() && endless.next().is_none());
}
