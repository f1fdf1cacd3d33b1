//! The `seabattle` program.

fn main() -> std::process::ExitCode {
    seabattle::run()
}
