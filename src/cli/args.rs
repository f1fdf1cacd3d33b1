//! The commands. Help, the man page and completions all come from this definition.

use clap::{Parser, Subcommand};

use super::commands::{
    advise, convert, count, fleet, generate, hint, play, print, referee, rules, sheet, simulate,
    solve, verify,
};
use super::flags::LanguageFlag;

pub(super) const WELCOME: &str = "\
Sea Battle (Battleship) on paper.

Print game sheets:
  seabattle sheet -n 15

Make puzzles, with their answers:
  seabattle generate -n 12 --level mixed -o puzzles.pdf

Check a drawn fleet, typed in or photographed:
  seabattle verify fleet.txt

`seabattle --help` lists every command, and `seabattle COMMAND --help` gives examples.
";

/// Sea Battle (Battleship) on paper: game sheets, solo puzzles and fleet checks
#[derive(Parser)]
#[command(
    name = "seabattle",
    version,
    max_term_width = 100,
    after_help = "Exit status: 0 yes, 1 no, 2 bad input or usage, 3 undecided."
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

// Only the command that is run has its flags built, as all of them take half a millisecond.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Print blank game sheets
    #[command(alias = "sheets")]
    Sheet(sheet::Args),
    /// Make solo puzzles, each with exactly one solution
    #[command(aliases = ["puzzle", "puzzles"])]
    Generate(generate::Args),
    /// Check drawn fleets and mark puzzles' answers, typed or photographed
    #[command(aliases = ["check", "mark"])]
    Verify(verify::Args),
    /// Solve puzzles, or say why there is not exactly one solution
    Solve(solve::Args),
    /// Give the next step of a puzzle
    Hint(hint::Args),
    /// Draw random legal fleets
    Fleet(fleet::Args),
    /// Put saved puzzles onto pages
    Print(print::Args),
    /// Write puzzles in another format
    Convert(convert::Args),
    /// List the rule sets, or show one
    Rules(rules::Args),
    /// Count the legal fleets exactly
    Count(count::Args),
    /// Say where to shoot next
    Advise(advise::Args),
    /// Check a game: the fleets, the answers and the turns
    Referee(referee::Args),
    /// Measure how many shots a shooter needs
    Simulate(simulate::Args),
    /// Play against the computer
    Play(play::Args),
    /// Print a completion script for a shell
    #[command(
        before_help = "Example:\n  seabattle completions bash > ~/.local/share/bash-completion/completions/seabattle"
    )]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
        #[command(flatten)]
        language: LanguageFlag,
    },
    /// Print the man page of the program, or of one command
    #[command(before_help = "Example:\n  seabattle man generate | man -l -")]
    Man {
        /// The command to describe
        command: Option<String>,
        #[command(flatten)]
        language: LanguageFlag,
    },
}
