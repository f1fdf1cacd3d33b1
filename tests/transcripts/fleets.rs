//! The commands about rules and their fleets: `rules`, `fleet` and `count`.

use crate::common::NO_TIME;
use crate::transcript::Transcript;

#[test]
fn rules() {
    let mut transcript = Transcript::new();
    transcript.text_and_json("rules");
    transcript.text_and_json("rules mini");
    transcript.run("rules mini --toml");
    for name in ["bent", "mines", "salvo", "volley", "three-player", "five-ships"] {
        transcript.run(&format!("rules {name}"));
    }
    transcript.frozen("rules.toml");
    transcript.text_and_json("rules rules.toml");
    transcript.file("least.toml", "# Only ships are required.\n[[ships]]\nlength = 2\n");
    transcript.run("rules least.toml");
    transcript.run("rules least.toml --toml");
    transcript.check("rules");
}

#[test]
fn fleet() {
    let mut transcript = Transcript::new();
    transcript.text_and_json("fleet --seed 1");
    transcript.run("fleet --rules mini --seed 1 -n 2");
    transcript.run("fleet --rules mini --seed 1 --from 1 --swap-axes");
    transcript.run("fleet --size 6 --seed 1 --style compact");
    transcript.run("fleet --size 6 --seed 1 --style edges");
    transcript.text_and_json("fleet --rules mines --size 6 --fleet 3,2 --seed 1");
    transcript.text_and_json("fleet --rules five-ships --size 5 --fleet 4,3,3 --seed 1");
    transcript.run("fleet --size 3 --seed 1 -n 2 -o array.json");
    transcript.check("fleet");
}

#[test]
fn count() {
    let mut transcript = Transcript::new();
    transcript.text_and_json("count --size 6");
    transcript.text_and_json("count --size 4x3 --fleet 2,1 --chances");
    transcript.text_and_json("count --size 4 --fleet 5 --chances");
    transcript.text_and_json(&format!("count --size 7 {NO_TIME}"));
    transcript.run(&format!("count --size 7 --chances {NO_TIME}"));
    transcript.run("count --rules mini -o count.json");
    transcript.check("count");
}
