//! The wording and the status of what the program refuses. A file that a refusal left would show.

use crate::common::NO_TIME;
use crate::samples::{CHART, FAULTY_FLEET, FLEET, ROSTER, RUNNING_GAME, UNIQUE};
use crate::transcript::Transcript;

#[test]
fn bad_values() {
    let mut transcript = Transcript::new();
    transcript.run("frobnicate");
    transcript.run("man frobnicate");
    transcript.run("fleet --sise 6");
    transcript.run("fleet -n 0");
    transcript.run("fleet -n 1000001");
    transcript.run("fleet --size 51");
    transcript.run("fleet --size big");
    transcript.run("fleet --fleet big");
    transcript.run("fleet --fleet 3,0");
    transcript.run("fleet --rules clasic");
    transcript.run("fleet --lang xx");
    transcript.run("fleet --timeout 0");
    transcript.run("fleet --jobs 0");
    transcript.run("fleet --col-labels AABB");
    transcript.run("fleet --col-labels a,b,c");
    transcript.run("fleet --swap-axes --col-labels latin");
    transcript.run("sheet --paper b5");
    transcript.run("sheet --seed 1");
    transcript.run(&format!("sheet --title {}", "x".repeat(201)));
    transcript.run_with("SEABATTLE_LANG", "xx", "rules mini");
    transcript.run_with("SEABATTLE_PAPER", "b5", "sheet");
    transcript.check("refusals_values");
}

#[test]
fn page_options_without_pages() {
    let mut transcript = Transcript::new();
    for option in [
        "--paper a5",
        "--landscape",
        "--portrait",
        "--title T",
        "--large-print",
        "--font own.ttf",
        "--per-page 2",
        "--key key.pdf",
        "--no-key",
        "--intro",
        "--bare",
        "--no-marks",
    ] {
        transcript.run(&format!("generate {option}"));
    }
    for command in ["fleet", "count", "solve", "advise", "verify", "verify -o report.csv"] {
        transcript.run(&format!("{command} --paper a5"));
    }
    transcript.check("refusals_no_pages");
}

#[test]
fn options_without_effect() {
    let mut transcript = Transcript::new();
    transcript.run("generate --bare --title T -o grid.svg");
    transcript.run("count -o count.pdf");
    transcript.run("solve -o solved.pdf");
    transcript.feed("advise --rules mini --target Red", CHART);
    transcript.run("simulate --swap-axes");
    for options in [
        "--quadrants 4",
        "--tanks 5",
        "--plain",
        "--players 3",
        "--letters single",
        "--bare --paper a5",
        "--game coordinates --col-labels latin",
        "--game tanks --row-labels latin",
        "--game tanks --per-page 2",
        "--game tanks --fold",
        "--game tanks --bare",
        "--game tanks --log",
        "--game tanks --prefill",
        "--game tanks --rules mini",
        "--game tanks --size 8",
        "--game tanks --fleet 2",
    ] {
        transcript.run(&format!("sheet {options}"));
    }
    transcript.check("refusals_no_effect");
}

#[test]
fn outputs() {
    let mut transcript = Transcript::new();
    transcript.desk().write("puzzle.txt", UNIQUE);
    transcript.desk().write("class.pdf", ROSTER);
    transcript.desk().write("folder.txt/inner.txt", FLEET);
    transcript.desk().copy("templates/font/NotoSans-Bold.ttf", "font.pdf");
    transcript.run("generate -o puzzles.docx");
    transcript.run("generate -o puzzles.pdf --key key.txt");
    transcript.run("verify -o report.svg");
    transcript.run("sheet -o sheet.txt");
    transcript.run("print puzzle.txt -o puzzle.json");
    transcript.run("simulate --record games.csv");
    transcript.run("convert puzzle.txt --to json -o puzzles.txt");
    transcript.run("convert puzzle.txt --to code -o codes.json");
    transcript.run("generate --json -o puzzles.txt");
    transcript.run("generate -o puzzles.pdf --key ./puzzles.pdf");
    transcript.run("generate -o nowhere/puzzles.pdf");
    transcript.run("generate --size 4 --seed 1 -o puzzles.pdf --key nowhere/key.pdf");
    transcript.run("sheet -o nowhere/sheet.svg");
    transcript.run("fleet -o folder.txt");
    transcript.run("solve puzzle.txt -o puzzle.txt");
    transcript.run("generate --roster class.pdf -o puzzles.pdf --key class.pdf");
    transcript.run("sheet --font font.pdf -o font.pdf");
    transcript.run("sheet -n 5001");
    transcript.run("generate -n 20001 -o puzzles.pdf");
    transcript.run("fleet -n 120001 -o fleets.pdf");
    transcript.check("refusals_outputs");
}

#[test]
fn inputs() {
    let mut transcript = Transcript::new();
    transcript.desk().write("one.txt", UNIQUE);
    transcript.desk().write("two.txt", format!("{UNIQUE}\n{UNIQUE}"));
    transcript.desk().write("empty.txt", "");
    std::fs::create_dir(transcript.desk().path("folder")).unwrap();
    transcript.text_and_json("solve absent.txt");
    transcript.run("solve folder");
    transcript.run("verify folder");
    transcript.run("solve empty.txt");
    transcript.run("verify empty.txt");
    transcript.run("referee empty.txt");
    transcript.run("sheet --roster empty.txt");
    transcript.run("sheet --font one.txt");
    transcript.run("fleet --rules absent.toml");
    transcript.run("verify --puzzle -");
    transcript.run("hint --puzzle -");
    transcript.run("hint one.txt --puzzle two.txt");
    transcript.run("convert one.txt one.txt --to dimacs");
    transcript.run("convert two.txt --to dimacs");
    transcript.run("solve BJKY0-GJQEX-6WNKJ-BVYX3-X0QP7-TD8");
    transcript.file("typo.toml", "size = 6\ntuching = \"never\"\n[[ships]]\nlength = 2\n");
    transcript.run("rules typo.toml");
    transcript.feed("verify", &format!("{}Z?9 {}\n", "A1 ".repeat(30), "B2 ".repeat(30)));
    transcript.feed("referee", "rules: mini\nRed: A1 perhaps\n");
    transcript.feed("advise --target Green", RUNNING_GAME);
    transcript.check("refusals_inputs");
}

#[test]
fn inputs_that_need_an_option_or_contradict_one() {
    let mut transcript = Transcript::new();
    transcript.desk().write("puzzle.txt", UNIQUE);
    transcript.desk().write("game.txt", RUNNING_GAME);
    transcript.desk().write("chart.txt", CHART);
    transcript.run("solve puzzle.txt --size 6");
    transcript.run("solve puzzle.txt --fleet 3,2,2");
    transcript.run("referee game.txt --fleet 3,2");
    transcript.run("referee game.txt --rules bent");
    transcript.run("referee game.txt --rules salvo");
    transcript.run("advise chart.txt --size 6");
    transcript.run("advise chart.txt --rules classic");
    transcript.feed("solve", "rules: house.toml\n. . 1\n. . 0\n1 0\n");
    transcript.feed("solve", ". . . 1\n. . . 0\n. . . 2\n2 0 1\n");
    transcript.feed("verify --rules mini", "###..\n.....\n#.§..\n#....\n...§#\n");
    transcript.feed("verify --rules mini", "# # # . .\n. . . . .\n# . banana . .\n");
    transcript.feed("verify --size 12", "J1-J4\n");
    transcript.check("refusals_reading");
}

#[test]
fn what_cannot_be_made() {
    let mut transcript = Transcript::new();
    transcript.run("fleet --size 4 --fleet 5");
    transcript.run("fleet --size 6x7 --fleet 4,3,3,2,2,2,1,1,1,1");
    transcript.run("sheet --size 3 --fleet 2,2,2");
    transcript.run("fleet --size 7 --fleet 2,2,2,2,2,2,2,2,2 --style edges --seed 1");
    transcript.run("fleet --size 2 -n 5 --seed 1 -o fleets.pdf");
    transcript.run("sheet --size 2 -n 5 --prefill --seed 1");
    transcript.run("generate --size 2 -n 5 --seed 1 -o puzzles.pdf");
    transcript.run("generate --rules mines");
    transcript.run("generate --rules five-ships");
    transcript.run("generate --size 4 --hide-tallies 9");
    transcript.run("generate --size 4 --extra-givens 16");
    transcript.text_and_json("generate --size 3 --level expert --seed 1");
    transcript.run("generate --size 3 --level hard --extra-givens 8 --seed 1");
    transcript.file("faulty.txt", FAULTY_FLEET);
    transcript.run("generate --rules mini --solution faulty.txt");
    transcript.run(&format!("generate --seed 1 {NO_TIME}"));
    transcript.run(&format!("simulate --rules mini -n 2 --seed 1 {NO_TIME}"));
    transcript.desk().write("puzzle.txt", UNIQUE);
    transcript.file("class.csv", ROSTER);
    transcript.run("print puzzle.txt puzzle.txt puzzle.txt --roster class.csv -o class.pdf");
    transcript.file("expert.csv", "Name,Level\nAnn,expert\n");
    transcript.run("print puzzle.txt --roster expert.csv -o class.pdf");
    transcript.check("refusals_impossible");
}

#[test]
fn what_does_not_fit_the_page() {
    let mut transcript = Transcript::new();
    transcript.run("sheet --size 40 --fleet 2");
    transcript.run("sheet --size 50 --fleet 2 --per-page 2 --log --large-print");
    transcript.run("sheet --game alphabet-race --players 8 --letters two-alphabets --paper a5");
    transcript.run("sheet --title 海");
    transcript.run("generate --seed 1 --level easy --per-page 12 --paper a5 -o puzzles.pdf");
    transcript.run("count --size 50x2 --fleet 1 --chances --portrait --paper a5 -o heat.pdf");
    let unknown_row = ". ".repeat(50);
    let column_tallies = " 0".repeat(49);
    let wide = format!("fleet: 1\n{unknown_row}1\n{unknown_row}0\n1{column_tallies}\n");
    transcript.desk().write("wide.txt", wide);
    transcript.run("print wide.txt --paper a5 -o wide.pdf");
    let rows = format!("{},{}", "W".repeat(20), "M".repeat(20));
    transcript.run(&format!(
        "solve wide.txt --explain --paper a5 --large-print --row-labels {rows} -o walk.pdf"
    ));
    transcript.check("refusals_layout");
}
