//! Books: their pages are tidy, mirrored, and where the other pages say that they are.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::cases::{FONTS, any_puzzle_board, any_style, pages, words};
use super::flaws::ink_span;
use super::tidy::{LONG_NAME, assert_tidy_in};
use crate::board::Labels;
use crate::logic::Level;
use crate::print::page::Ink;
use crate::print::{Book, Family, Lesson, Orientation, Page, PrintedPuzzle, Style, Technique};
use crate::print::{Wishes, Worked};
use crate::puzzle::Generated;
use crate::rules::Rules;
use crate::testing::{entries, generated};

const TRIMS: [&str; 5] = ["5x8in", "6x9in", "8.5x11in", "210x210mm", "9x6in"];
/// The least share of the random books that must be laid out. All are.
const BOOKS_PERCENT: u32 = 90;

/// Its techniques are the steps of a hard puzzle, which include suppositions.
fn lesson() -> Lesson {
    let rules = Rules::classic().with_size("6".parse().unwrap()).unwrap();
    let Generated { puzzle, solution, walk } = generated(&rules, Level::Expert, 1).remove(0);
    let up_to = |count: usize| Worked {
        clues: puzzle.clues.clone(),
        solution: solution.clone(),
        labels: Labels::default(),
        steps: walk.steps[..count].to_vec(),
    };
    let supposition = walk.steps.iter().position(|step| step.depth() > 0).unwrap();
    let techniques = [(Level::Easy, "piece", 1), (Level::Hard, "supposition", supposition + 1)];
    let technique = |(level, topic, count)| Technique { level, topic, example: up_to(count) };
    let family = Family::of(&puzzle.clues);
    Lesson { family, worked: up_to(3), techniques: techniques.map(technique).into() }
}

/// The first half are said to be easy, and the others hard.
fn puzzles(rules: &Rules, count: usize) -> Vec<PrintedPuzzle> {
    let different = entries(rules, 2);
    let numbered = |(printed, number): (&PrintedPuzzle, usize)| {
        let mut printed = PrintedPuzzle { number, ..printed.clone() };
        printed.puzzle.level = Some(if 2 * number <= count { Level::Easy } else { Level::Hard });
        printed
    };
    different.iter().cycle().zip(1..=count).map(numbered).collect()
}

fn book<'a>(puzzles: &'a [PrintedPuzzle], lessons: &'a [Lesson]) -> Book<'a> {
    let wishes = Wishes { labels: false, codes: false, ..Wishes::default() };
    Book {
        puzzles,
        lessons,
        wishes,
        author: Some(LONG_NAME),
        imprint: vec![LONG_NAME; 3],
        answers_follow: true,
    }
}

fn usual_book(count: usize, gutter: Option<f64>) -> Vec<Page> {
    let paper = "6x9in".parse().unwrap();
    let style = Style { paper, title: Some("Fleet Finder"), ..Style::usual(&FONTS) };
    let puzzles = puzzles(Rules::classic(), count);
    pages(|sink| book(&puzzles, &[lesson()]).print(&style, gutter, sink)).unwrap()
}

fn lines(page: &Page) -> Vec<&str> {
    page.texts.iter().map(|text| text.text.as_str()).collect()
}

#[test]
fn books_are_tidy() {
    let lessons = [lesson()];
    let cases = (any_style(), any_puzzle_board(), select(TRIMS.to_vec()), any::<bool>());
    assert_tidy_in(60, cases, BOOKS_PERCENT, |(style, board, trim, has_extras)| {
        let paper = trim.parse().unwrap();
        let style = Style { paper, orientation: Orientation::Automatic, ..style };
        let puzzles = puzzles(&board.rules, 5);
        let mut book = book(&puzzles, &lessons);
        book.wishes = Wishes { labels: has_extras, codes: has_extras, ..book.wishes };
        let pages = pages(|sink| book.print(&style, None, sink))?;
        assert!(pages.len().is_multiple_of(2));
        assert!(pages.iter().map(|page| (page.width, page.height)).all_equal());
        Ok(pages)
    });
}

#[test]
fn the_gutter_and_the_page_numbers_are_mirrored() {
    for (page, number) in usual_book(8, Some(15.0)).iter().zip(1..) {
        let Some([left, right]) = ink_span(page) else { continue };
        let from_spine = |x: f64| if number % 2 == 1 { x } else { page.width - x };
        let [inner, outer] = [from_spine(left), from_spine(right)];
        assert!(inner.min(outer) >= 27.7 && inner.max(outer) <= page.width - 12.7, "page {number}");
        if let Some(folio) = page
            .texts
            .iter()
            .find(|text| text.at[1] > page.height - 16.0 && text.text.parse() == Ok(number))
        {
            assert!(from_spine(folio.at[0]) > 0.8 * page.width, "page {number}");
        }
    }
}

#[test]
fn the_contents_name_the_right_pages() {
    let pages = usual_book(30, None);
    let contents = lines(&pages[2]);
    for title in ["How to solve", "Techniques", "Easy", "Hard", "Answers"] {
        let place = contents.iter().position(|line| *line == title).unwrap();
        let number: usize = contents[place - 1].parse().unwrap();
        assert_eq!(pages[number - 1].bookmark.as_deref(), Some(title));
        assert!(number % 2 == 1 || title == "Techniques", "{title} starts on a left page");
    }
}

#[test]
fn each_puzzle_and_its_answer_name_each_other_s_page() {
    let pages = usual_book(30, None);
    let mut found = 0;
    for (page, number) in pages.iter().zip(1..) {
        for (puzzle, _level, reference) in lines(page).into_iter().tuple_windows() {
            let Some(answer_page) = reference.strip_prefix("Answer: page ") else { continue };
            let answers = lines(&pages[answer_page.parse::<usize>().unwrap() - 1]);
            assert!(answers.windows(2).any(|pair| pair == [puzzle, &format!("page {number}")]));
            found += 1;
        }
    }
    assert_eq!(found, 30);
}

#[test]
fn a_book_has_its_rules_once_and_nothing_too_fine_to_print() {
    let pages = usual_book(8, None);
    let all_words = pages.iter().map(words).join(" ");
    assert_eq!(all_words.matches("Find the hidden fleet").count(), 1);
    assert!(!all_words.contains("Name"));
    for page in &pages {
        assert!(page.texts.iter().all(|text| text.size >= 2.47), "{}", words(page));
        assert!(
            page.paths
                .iter()
                .all(|path| !matches!(path.ink, Ink::Stroke(_, width) if width < 0.26))
        );
    }
}

#[test]
fn a_thick_book_gets_a_wider_gutter() {
    let inner_margin = |count| {
        let pages = usual_book(count, None);
        ink_span(&pages[2]).unwrap()[0].round()
    };
    assert_eq!([inner_margin(8), inner_margin(1000)], [19.0, 23.0]);
}
