//! Every way of making pages: the files written, their pages, and the notes about them.

use crate::samples::{AMBIGUOUS, CHART, CUT_SHORT, ROSTER, UNIQUE};
use crate::transcript::Transcript;

#[test]
fn sheet() {
    let mut transcript = Transcript::new();
    transcript.run("sheet");
    transcript.run("sheet -n 2 --per-page 2 -o halves.pdf");
    transcript.run("sheet --fold -o fold.pdf");
    transcript.run("sheet --log --portrait --no-marks -o log.pdf");
    transcript.run("sheet --large-print --paper a3 --title '  Friday   cup ' -o large.pdf");
    transcript.run("sheet --size 20 -o small-cells.pdf");
    transcript.run("sheet --rules mini --prefill --seed 1 -n 2 -o prefilled.pdf");
    transcript.run("sheet --size 3 --col-labels parler,finir,être --row-labels je,tu,il -o a.pdf");
    transcript.run("sheet --bare -o grid.svg");
    transcript.run("sheet -n 2 -o page.svg");
    transcript.file("class.csv", ROSTER);
    transcript.run("sheet --roster class.csv --per-page 2 -o class.pdf");
    transcript.check("sheet");
}

#[test]
fn sheet_under_every_rule_set() {
    let mut transcript = Transcript::new();
    for rules in transcript.desk().run("rules --json").items() {
        let name = rules["name"].as_str().unwrap();
        transcript.run(&format!("sheet --rules {name} -o {name}.pdf"));
    }
    transcript.check("sheet_rules");
}

#[test]
fn sheet_of_other_games() {
    let mut transcript = Transcript::new();
    transcript.run("sheet --game tanks -o tanks.pdf");
    transcript.run("sheet --game tanks --tanks 5 --plain -o plain.pdf");
    transcript.file("class.txt", "Ann\nBo\n");
    transcript.run("sheet --game tic-tac-toe --roster class.txt -o noughts.pdf");
    transcript.run("sheet --game alphabet-race -o race.pdf");
    for set in ["double-vowels", "triple-vowels", "two-alphabets"] {
        transcript.run(&format!("sheet --game alphabet-race --players 3 --letters {set}"));
    }
    transcript.run("sheet --game coordinates -o one.pdf");
    transcript.run("sheet --game coordinates --quadrants 4 -o four.pdf");
    transcript.run("sheet --game coordinates --quadrants 4 --size 7 -o seven.pdf");
    transcript.check("sheet_games");
}

#[test]
fn generate_booklets() {
    let mut transcript = Transcript::new();
    let generate = "generate --size 6 --seed 1";
    transcript.run(&format!("{generate} -n 8 --level mixed --intro -o mixed.pdf"));
    transcript.run(&format!("{generate} -n 6 --per-page 6 --no-key --no-marks -o six.pdf"));
    transcript.run(&format!("{generate} -n 2 --large-print --key key.pdf -o large.pdf"));
    transcript.run(&format!("{generate} --bare --key answer.svg -o grid.svg"));
    transcript.run(&format!("{generate} --json -o page.svg"));
    transcript.run("generate --seed 1 -n 4 --level easy --per-page 4 --paper a5 -o tight.pdf");
    transcript.run("generate --seed 1 --rules bent --size 7 -o bent.pdf");
    transcript.file("class.csv", ROSTER);
    transcript.run(&format!("{generate} --roster class.csv --title 5.B -o class.pdf"));
    transcript.check("generate_booklets");
}

#[test]
fn print() {
    let mut transcript = Transcript::new();
    transcript.run("generate --size 6 --seed 1 -n 4 --level mixed -o four.txt");
    transcript.run("print four.txt -o booklet.pdf");
    transcript.run("print four.txt --per-page 2 --intro --key key.pdf -o pairs.pdf");
    transcript.file("class.csv", ROSTER);
    transcript.run("print four.txt four.txt --roster class.csv -o class.pdf");
    transcript.file("unique.txt", UNIQUE);
    transcript.file("ambiguous.txt", AMBIGUOUS);
    transcript.file("cut.json", CUT_SHORT);
    transcript.run("print ambiguous.txt unique.txt -o one.pdf");
    transcript.run("print ambiguous.txt cut.json -o none.pdf");
    transcript.run("print unique.txt --bare -o grid.svg");
    transcript.check("print");
}

#[test]
fn pages_of_the_other_commands() {
    let mut transcript = Transcript::new();
    transcript.file("unique.txt", UNIQUE);
    transcript.file("ambiguous.txt", AMBIGUOUS);
    transcript.run("solve unique.txt ambiguous.txt unique.txt --brief --explain -o walk.pdf");
    transcript.run("solve unique.txt --explain --json -o walk.svg");
    transcript.run("solve ambiguous.txt --brief --explain --json -o none.pdf");
    transcript.run("fleet --rules mini --seed 1 -n 30 -o fleets.pdf");
    transcript.run("fleet --size 2 --seed 1 -n 4 --json -o different.pdf");
    transcript.run("count --rules mini --chances -o chances.pdf");
    transcript.file("chart.txt", CHART);
    transcript.run("advise chart.txt --rules mini -o heat.pdf");
    transcript.check("other_pages");
}
