//! The shape of the source: folders depend one way, and each file is small and says what it is.

use std::path::{Path, PathBuf};

/// Each may use only those before it.
const LAYERS: [&str; 16] = [
    "error", "limits", "board", "rules", "sat", "logic", "fleet", "puzzle", "game", "words",
    "formats", "screen", "print", "scan", "api", "cli",
];

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(path.with_extension("rs")).filter(|file| {
            file.exists() && path.extension().is_none_or(|extension| extension == "rs")
        })),
    }
}

#[test]
fn folders_depend_one_way_and_only_the_command_line_touches_the_world() {
    for (rank, layer) in LAYERS.iter().enumerate() {
        let files = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        assert!(!files.is_empty(), "{layer}");
        for file in files {
            let text = std::fs::read_to_string(&file).unwrap();
            assert!(
                text.starts_with("//! ") && text.lines().count() <= 500,
                "{} must open with its job, and keep to 500 lines",
                file.display()
            );
            let code = if file.ends_with("tests.rs") {
                ""
            } else {
                text.split("#[cfg(test)]\nmod tests {").next().unwrap()
            };
            let above = LAYERS[rank + 1..].iter().map(|later| format!("crate::{later}::"));
            let world = ["std::fs", "std::env", "std::process", "println!", "stdout()", "stdin()"]
                .map(str::to_owned)
                .into_iter()
                .filter(|_| *layer != "cli");
            above.chain(world).for_each(|banned| {
                assert!(!code.contains(&banned), "{} uses {banned}", file.display())
            });
        }
    }
}
