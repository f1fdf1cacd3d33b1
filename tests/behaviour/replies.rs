//! How `play` takes what is typed.

use crate::common::{Desk, assert_contains};

#[test]
fn a_very_long_line_is_refused_once_and_no_part_of_it_is_played() {
    let typed = format!("A1{gap}B1{gap}quit\nC1\n", gap = " ".repeat(5000));
    let run = Desk::new().feed("play --seed 1 --shooter random", &typed).expect(0);
    assert_eq!(run.out.matches("That line is too long.").count(), 1, "{}", run.out);
    assert_eq!(run.out.matches("You: ").count(), 1, "{}", run.out);
    assert_contains(&run.out, "You: C1");
}
