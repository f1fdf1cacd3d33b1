//! Errors as data, and their wording for a front end.

use std::io::{self, Read};

use seabattle::generate::{Difficulty, Series, SeriesOptions};
use seabattle::pages::{Font, PageOptions};
use seabattle::read::{self, Input};
use seabattle::sheets::{SheetOptions, Sheets};
use seabattle::{Controls, Error, ErrorKind, Level, Remedy, Settings, printable};

use crate::common::{Desk, assert_contains};
use crate::under;

fn crowded() -> Error {
    let mut settings = under("mini");
    settings.lengths = Some(read::lengths("4,4,4,4").unwrap());
    Sheets::new(&SheetOptions::default(), &settings).unwrap_err()
}

#[test]
fn an_error_has_its_input_and_its_place() {
    let input = Input::from("format = 1\nsize = nine\n").named("own.toml");
    let error = read::rule_file(input).unwrap_err();
    let place = error.place().unwrap();
    assert_eq!((error.kind(), error.input_name()), (ErrorKind::Input, Some("own.toml")));
    assert_eq!((place.line, place.column, place.text.as_str()), (2, Some(8), "size = nine"));
}

#[test]
fn each_front_end_words_a_remedy_in_its_own_way() {
    let error = crowded();
    assert_eq!(error.remedies(), [Remedy::BiggerBoard, Remedy::SmallerFleet]);
    assert!(error.to_string().ends_with("; try a bigger board or a smaller fleet"), "{error}");

    let mut settings = Settings::default();
    let field = String::from("“Ships”");
    settings.controls =
        Controls::new(move |remedy| (*remedy == Remedy::SmallerFleet).then(|| field.clone()));
    assert_contains(&settings.wording().error(&error), "a bigger board or a smaller “Ships”");
    let cause = settings.wording().cause(&error);
    assert_eq!(error.to_string(), cause + "; try a bigger board or a smaller fleet");

    let run = Desk::new().run("sheet --rules mini --fleet 4,4,4,4");
    assert_contains(&run.err, "a bigger --size or a smaller --fleet");
}

#[test]
fn a_reader_that_fails_is_an_error_of_its_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the cable is out"))
        }
    }
    let error = read::text(Input::new(Broken).named("stick")).unwrap_err();
    assert_eq!(error.to_string(), "stick: cannot be read: the cable is out");
}

#[test]
fn options_that_the_program_could_not_give_are_refused() {
    let mut options = SeriesOptions::default();
    options.difficulty = Difficulty::Only(Level::Search);
    assert_eq!(Series::new(&options, &Settings::default()).unwrap_err().kind(), ErrorKind::Input);
    assert!(Font::read("no font".into()).is_err());
}

#[test]
fn a_font_past_the_limit_is_refused_and_not_cut() {
    let padded = |length: u64| {
        let font = &include_bytes!("../../templates/font/NotoSans-Regular.ttf")[..];
        Font::read(Input::new(font.chain(io::repeat(0)).take(length)))
    };
    assert!(padded(64 << 20).is_ok());
    let error = padded((64 << 20) + 1).unwrap_err();
    assert!(error.to_string().contains("past the limit of 64 MiB"), "{error}");
}

#[test]
fn a_page_that_cannot_be_set_says_what_would_help() {
    let mut look = PageOptions::default();
    look.title = Some("海戦".parse().unwrap());
    let sheets = Sheets::new(&SheetOptions::default(), &Settings::default()).unwrap();
    assert_eq!(sheets.lay_out(&look).pdf().unwrap_err().remedies(), [Remedy::OtherFont]);
}

#[test]
fn a_users_text_cannot_steer_a_terminal() {
    let error = read::text(Input::from(&b"\0\0\0\x01"[..]).named("\x1b[2J")).unwrap_err();
    assert!(!printable(&error.to_string()).contains('\x1b'));
}
