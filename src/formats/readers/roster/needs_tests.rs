//! The columns for a pupil's own size of board and of print.

use itertools::Itertools;

use super::{RosterOptions, read_roster};
use crate::error::Result;

/// Each pupil as `Ann 6x6 large`, and the notes.
fn read(list: &str) -> Result<(String, String)> {
    let (pupils, notes) = read_roster(list.as_bytes(), &RosterOptions::default())?;
    let mut worded = pupils.into_iter().map(|pupil| {
        let size = pupil.size.map(|size| format!("{}x{}", size.width(), size.height()));
        let print = pupil.large_print.then(|| "large".to_owned());
        [Some(pupil.name), size, print].into_iter().flatten().join(" ")
    });
    Ok((worded.join("/"), notes.iter().join("\n")))
}

#[test]
fn both_columns_are_read_in_every_language() {
    for (headings, yes, no) in [
        ("Name;Size;Large print", "yes", "no"),
        ("name;Board size;Large print? (y/n)", "Y", "FALSE"),
        ("Name;Size (6 or 8x10);Large type", "x", "-"),
        ("Meno;Veľkosť;Veľké písmo", "áno", "nie"),
        ("Meno;Velkost mriezky;Velke pismo", "ano", "0"),
        ("Jméno;Velikost;Velké písmo", "ano", "ne"),
        ("Имя;Размер поля;Крупный шрифт", "да", "нет"),
        ("Name;Größe;Großdruck", "ja", "nein"),
        ("Imię;Rozmiar;Duży druk", "tak", "nie"),
        ("Nombre;Tamaño;Letra grande", "sí", "no"),
        ("Nom;Taille;Gros caractères", "oui", "non"),
    ] {
        let list = format!("{headings}\nAnn;6;{yes}\nBo;;\nCy;8x10;{no}\n");
        assert_eq!(read(&list).unwrap().0, "Ann 6x6 large/Bo/Cy 8x10", "{headings}");
    }
}

#[test]
fn the_note_names_the_columns() {
    let (_, notes) = read("Name,Size,Large print,Shoe size\nAnn,6,1,5\n").unwrap();
    assert_eq!(
        notes,
        "1 pupil from 'Name', with board sizes from 'Size', with large print from 'Large print'; \
         not used: 'Shoe size'"
    );
}

#[test]
fn shoes_shirts_and_heights_are_no_boards() {
    for values in [
        ["34", "36", "35"],
        ["S", "M", "XL"],
        ["8", "10", "M"],
        ["4", "4.5", "5"],
        ["128", "134/140", "152"],
        ["1", "2", "13"],
        ["small", "", "large"],
    ] {
        let [a, b, c] = values;
        let (pupils, notes) = read(&format!("Name,Size\nAnn,{a}\nBo,{b}\nCy,{c}\n")).unwrap();
        assert_eq!(pupils, "Ann/Bo/Cy");
        assert!(notes.contains("not used: 'Size'") && notes.contains("'Board size'"), "{notes}");
    }
    for heading in ["Shoe size", "T-shirt size", "Size (UK)", "Veľkosť trička", "Размер обуви"]
    {
        assert_eq!(read(&format!("Name,{heading}\nAnn,6\nBo,8\n")).unwrap().0, "Ann/Bo");
    }
}

#[test]
fn a_big_board_needs_a_plain_heading_or_both_its_sides() {
    assert_eq!(read("Name,Board size\nAnn,25\n").unwrap().0, "Ann 25x25");
    assert_eq!(read("Name,Size\nAnn,25x25\nBo,6.0\n").unwrap().0, "Ann 25x25/Bo 6x6");
}

#[test]
fn a_bad_value_is_an_error_at_its_place() {
    for (list, id) in [
        ("Name,Size\nAnn,6\nBo,huge\n", "error-roster-size"),
        ("Name,Size\nAnn,6\nBo,66\n", "error-roster-size"),
        ("Name,Board size\nAnn,\nBo,M\n", "error-roster-size"),
        ("Name,Large print\nAnn,\nBo,maybe\n", "error-roster-large-print"),
    ] {
        let error = read(list).unwrap_err();
        let place = error.place().unwrap();
        assert_eq!((error.cause().id, place.line, place.column), (id, 3, Some(4)), "{list}");
    }
}

#[test]
fn a_list_that_runs_across_may_have_them() {
    let list = "Name,Ann,Bo,Cy\nSize,6,,8\nLarge print,,yes,\n";
    assert_eq!(read(list).unwrap().0, "Ann 6x6/Bo large/Cy 8x8");
}
