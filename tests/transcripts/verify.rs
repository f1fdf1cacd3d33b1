//! `verify` on typed fleets.

use crate::common::LEGAL;
use crate::samples::{ANSWER, FAULTY_FLEET, FLEET, UNIQUE};
use crate::transcript::Transcript;

#[test]
fn one_fleet() {
    let mut transcript = Transcript::new();
    transcript.file("legal.txt", FLEET);
    transcript.text_and_json("verify legal.txt --rules mini");
    transcript.file("faulty.txt", FAULTY_FLEET);
    transcript.text_and_json("verify faulty.txt --rules mini");
    transcript.file("bent.txt", &format!("{}\n", LEGAL.replace("K1-K3", "K2+K3+I3")));
    transcript.text_and_json("verify bent.txt");
    transcript.file("touching.txt", "###..\n##...\n.....\n.....\n.....\n");
    transcript.text_and_json("verify touching.txt --rules five-ships --size 5 --fleet 3,2");
    transcript.frozen("fleet.xlsx");
    transcript.run("verify fleet.xlsx");
    transcript.check("verify");
}

#[test]
fn every_kind_of_fault() {
    let mut transcript = Transcript::new();
    transcript.file("overlap.txt", "A1-C1 B1-B2 E5 C5 A5\n");
    transcript.text_and_json("verify overlap.txt --rules mini");
    transcript.file("outside.txt", "D1-F1 A3-A4 C3 E5\n");
    transcript.text_and_json("verify outside.txt --rules mini");
    transcript.file("size.txt", "###.\n....\n##.#\n....\n");
    transcript.text_and_json("verify size.txt --rules mini");
    transcript.file("mines.txt", "A1-B1 E5; mines A2 D3\n");
    transcript.text_and_json("verify mines.txt --rules mines --size 5 --fleet 2,1");
    transcript.check("verify_faults");
}

#[test]
fn answers_to_a_puzzle() {
    let mut transcript = Transcript::new();
    transcript.file("puzzle.txt", UNIQUE);
    transcript.file("right.txt", ANSWER);
    transcript.text_and_json("verify right.txt --puzzle puzzle.txt");
    transcript.file("wrong.txt", FLEET);
    transcript.text_and_json("verify wrong.txt --puzzle puzzle.txt");
    transcript.check("verify_puzzle");
}

#[test]
fn a_batch() {
    let mut transcript = Transcript::new();
    transcript.file("legal.txt", FLEET);
    transcript.file("faulty.txt", FAULTY_FLEET);
    transcript.file("two.txt", &format!("{ANSWER}\n{}", ANSWER.replace("#~#", "#~~")));
    transcript.text_and_json("verify legal.txt faulty.txt two.txt --rules mini");
    transcript.run("verify legal.txt faulty.txt --rules mini --boards");
    transcript.run("verify legal.txt faulty.txt --rules mini -o verdicts.txt");
    transcript.run("verify legal.txt faulty.txt --rules mini -o verdicts.json");
    transcript.file("class.txt", "Ann\nBo\n");
    transcript.run("verify legal.txt faulty.txt --rules mini --roster class.txt");
    transcript.check("verify_batch");
}

#[test]
fn a_folder_with_a_bad_file_and_its_reports() {
    let mut transcript = Transcript::new();
    transcript.file("class/ann.txt", "I forgot my homework\n");
    transcript.file("class/bo.txt", FLEET);
    transcript.file("class/cy.txt", FAULTY_FLEET);
    transcript.file("class/.hidden", "passed over\n");
    transcript.file("class/Thumbs.db", "passed over\n");
    transcript.file("class/inner/di.txt", "passed over\n");
    transcript.text_and_json("verify class --rules mini");
    transcript.run("verify class absent.txt --rules mini -o report.csv");
    transcript.run("verify class --rules mini -o report.pdf --title 5.B");
    transcript.check("verify_folder");
}
