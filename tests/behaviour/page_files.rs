//! What PDF, SVG and PNG files say of themselves.

use std::io::Cursor;

use lopdf::{Document, Object};
use seabattle::Rules;

use crate::common::{Desk, assert_contains};

#[test]
fn a_pdf_states_its_language_and_maker_and_nothing_false() {
    let desk = Desk::new();
    desk.run("generate --size 6 --lang sk -o book.pdf").expect(0);
    let pdf = Document::load(desk.path("book.pdf")).unwrap();
    let catalog = pdf.catalog().unwrap();
    assert_eq!(catalog.get(b"Lang").unwrap().as_str().unwrap(), b"sk");
    assert_eq!(catalog.get(b"PageMode").unwrap().as_name().unwrap(), b"UseOutlines");
    let preferences = catalog.get(b"ViewerPreferences").unwrap().as_dict().unwrap();
    assert_eq!(preferences.get(b"PrintScaling").unwrap().as_name().unwrap(), b"None");
    let info = pdf.trailer.get_deref(b"Info", &pdf).unwrap().as_dict().unwrap();
    assert_eq!(
        info.iter().map(|(key, _)| &key[..]).collect::<Vec<_>>(),
        [&b"Producer"[..], b"Title"]
    );

    let mut fonts = 0;
    for dictionary in pdf.objects.values().filter_map(|object| object.as_dict().ok()) {
        assert!(!dictionary.is_empty());
        assert!(dictionary.iter().all(|(_, value)| *value != Object::Array(Vec::new())));
        if let Ok(name) = dictionary.get(b"FontName").and_then(Object::as_name) {
            assert!(name[6..].starts_with(b"+NotoSans-"));
            fonts += 1;
        }
    }
    assert_eq!(fonts, 2);
}

#[test]
fn equal_documents_have_equal_bytes_and_others_another_identifier() {
    let sheet = |rules| seabattle::sheet_pdf(&Rules::named(rules).unwrap()).unwrap();
    assert!(sheet("mini") == sheet("mini"));
    let identifier =
        |rules| Document::load_mem(&sheet(rules)).unwrap().trailer.get(b"ID").unwrap().clone();
    assert_ne!(identifier("mini"), identifier("classic"));
}

#[test]
fn each_word_of_an_svg_has_its_own_place_and_length() {
    let desk = Desk::new();
    desk.run("sheet --title 'Fish & Ships' -o sheet.svg").expect(0);
    let svg = desk.read("sheet.svg");
    let title = svg.lines().find(|line| line.contains("Fish")).unwrap();
    let numbers = |attribute: &str| -> Vec<f64> {
        title
            .split(attribute)
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().parse().unwrap())
            .collect()
    };
    let starts = numbers("<tspan x=\"");
    let lengths = numbers("textLength=\"");
    assert_eq!((starts.len(), lengths.len()), (3, 3));
    let spaces = [0, 1].map(|word| starts[word + 1] - starts[word] - lengths[word]);
    assert!(spaces[0] > 1.0 && (spaces[0] - spaces[1]).abs() < 0.03, "{spaces:?}");
}

struct Picture {
    size: [u32; 2],
    dpi: f64,
    greys: Vec<u8>,
}

fn picture(desk: &Desk, name: &str) -> Picture {
    let bytes = std::fs::read(desk.path(name)).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut greys = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut greys).unwrap();
    let info = reader.info();
    let dpi = (f64::from(info.pixel_dims.unwrap().xppu) * 0.0254).round();
    Picture { size: [info.width, info.height], dpi, greys }
}

#[test]
fn a_png_has_the_papers_size_at_the_resolution_that_it_states() {
    let desk = Desk::new();
    desk.run("sheet --game gomoku --paper 6x9in -o usual.png").expect(0);
    let usual = picture(&desk, "usual.png");
    assert_eq!((usual.size, usual.dpi), ([1800, 2700], 300.0));

    // So many pixels are painted in two bands, which must show the same page.
    desk.run("sheet --game gomoku --paper 6x9in --dpi 600 -o fine.png").expect(0);
    let fine = picture(&desk, "fine.png");
    assert_eq!((fine.size, fine.dpi), ([3600, 5400], 600.0));
    let black: Vec<usize> = (0..usual.greys.len()).filter(|&at| usual.greys[at] == 0).collect();
    let is_dark_in_fine =
        |at: &&usize| fine.greys[2 * (*at / 1800) * 3600 + 2 * (*at % 1800)] < 128;
    assert!(black.len() > 20_000 && black.len() < usual.greys.len() / 10);
    assert!(black.iter().filter(is_dark_in_fine).count() > black.len() * 99 / 100);
}

#[test]
fn png_pages_are_numbered_and_a_key_alone_may_be_one() {
    let desk = Desk::new();
    desk.run("sheet -n 2 --dpi 30 -o page.png").expect(0);
    desk.run("generate --size 6 --dpi 40 --key key.png -o book.pdf").expect(0);
    assert_eq!(desk.files(), ["book.pdf", "key.png", "page-1.png", "page-2.png"]);
    assert_eq!(picture(&desk, "key.png").dpi, 40.0);
    assert_contains(
        &desk.run("sheet --dpi 30 -o page.png").expect(0).err,
        "page-1.png, page-2.png",
    );
}

#[test]
fn a_resolution_that_is_absurd_or_of_no_use_is_refused() {
    let desk = Desk::new();
    for (line, reason) in [
        ("sheet --dpi 0 -o a.png", "30 to 1200"),
        ("sheet --dpi 99999999999 -o a.png", "30 to 1200"),
        ("generate -n 4000 --paper a2 --dpi 1200 -o a.png", "megapixels"),
        ("sheet --dpi 150", "--dpi has no effect"),
        ("fleet --dpi 150 -o a.svg", "--dpi has no effect"),
        ("generate --dpi 150 --key b.pdf -o a.pdf", "--dpi has no effect"),
        ("generate --dpi 150", "--dpi has no effect"),
    ] {
        assert_contains(&desk.run(line).expect(2).err, reason);
    }
    assert!(desk.files().is_empty());
}

#[cfg(feature = "photos")]
#[test]
fn a_puzzle_on_a_png_page_is_read_back() {
    let desk = Desk::new();
    desk.run("generate --size 6 --seed 1 --no-key --dpi 150 -o page.png").expect(0);
    assert_eq!(desk.run("verify page.png --json").expect(1).item()["score"], 0.0);
}
