//! `templates/` is built into the library, and Cargo does not notice a new file in it unless told.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
