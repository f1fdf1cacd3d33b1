//! The flag or command that each of the library's remedies points to.

use seabattle::{Controls, Remedy};

use super::speech::text;

pub fn controls() -> Controls {
    Controls::new(|remedy| match remedy {
        Remedy::Settle(settlement) => Some(format!("--settle {}", quoted(settlement))),
        Remedy::InParts => {
            Some(text!("cli-flags-in-parts", count_flag = "-n", from_flag = "--from"))
        }
        Remedy::SavedChoices => {
            Some(text!("cli-flags-saved-choices", seed_flag = "--seed", paper_flag = "--on-paper"))
        }
        Remedy::OtherFont => Some(text!("cli-flags-font", flag = "--font")),
        _ => flag_for(remedy).map(str::to_owned),
    })
}

/// A text as one word of a command. Double quotes suit every shell, unless it has a character that
/// some shell acts on within them.
fn quoted(text: &str) -> String {
    if text.contains(['"', '$', '`', '!']) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

/// `None` where the remedy's plain words say it best.
fn flag_for(remedy: &Remedy) -> Option<&'static str> {
    Some(match remedy {
        Remedy::MoreTime => "--timeout",
        Remedy::BiggerBoard | Remedy::SmallerBoard | Remedy::OtherBoard | Remedy::NoSize => {
            "--size"
        }
        Remedy::SmallerFleet | Remedy::NoFleet => "--fleet",
        Remedy::StatedFleet => "--fleet 4,3,2,1",
        Remedy::OtherRules | Remedy::RuleFile | Remedy::NoRules => "--rules",
        Remedy::ClassicRules => "--rules classic",
        Remedy::NoPuzzle => "--puzzle",
        Remedy::ShipMark(_) => "--ship-marks",
        Remedy::WaterMark(_) => "--water-marks",
        Remedy::Glyphs(_) => "--glyphs",
        Remedy::RowLabels(_) => "--row-labels",
        Remedy::ColLabels(_) => "--col-labels",
        Remedy::GridHelp => "--help",
        Remedy::FewerHiddenTallies | Remedy::NoHiddenTallies => "--hide-tallies",
        Remedy::DigitalVariant => "--variant digital",
        Remedy::FewerExtraGivens | Remedy::ExtraGivens => "--extra-givens",
        Remedy::AnyGivens => "--givens",
        Remedy::LowerLevel => "--level",
        Remedy::OtherPlacing => "--style",
        Remedy::FewerItems => "-n",
        Remedy::GenerateForRoster => "`seabattle generate --roster`",
        Remedy::NameColumn => "--name-column",
        Remedy::LevelColumn(_) => "--level-column",
        Remedy::NoLevelColumn => "--level-column none",
        Remedy::RosterSheet => "--sheet",
        Remedy::Encoding(_) => "--encoding",
        Remedy::Paper(_) | Remedy::BiggerPaper => "--paper",
        Remedy::FewerPerPage => "--per-page",
        Remedy::NoMarks => "--no-marks",
        Remedy::FewerPlayers => "--players",
        Remedy::FewerLetters => "--letters",
        Remedy::NoPages => "-o",
        Remedy::Diagnose => "`seabattle solve`",
        Remedy::SampledChances => "`seabattle advise`",
        Remedy::BuildWithPhotos => "--no-default-features",
        _ => return None,
    })
}
