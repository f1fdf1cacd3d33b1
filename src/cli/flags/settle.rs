//! The flag that says what cells of a photo hold.

use seabattle::mark::Settlement;

use super::unused::refuse_unused;
use crate::cli::failure::Fallible;
use crate::cli::speech::text;

#[derive(clap::Args, Clone)]
pub struct SettleFlags {
    /// Say what unsure or misread cells of a photo hold: "Ann: E9=water, B2=ship". Before the colon goes the pupil, the number or the file. Repeat it for each grid
    #[arg(long, value_name = "GRID: CELLS", allow_hyphen_values = true)]
    settle: Vec<String>,
}

impl SettleFlags {
    pub fn read(&self) -> Fallible<Vec<Settlement>> {
        let mut settlements = Vec::new();
        for text in &self.settle {
            settlements
                .push(text.parse::<Settlement>().map_err(|error| error.in_input("--settle"))?);
        }
        Ok(settlements)
    }

    /// Fails if the flag was given, as the input is no photo.
    pub fn refuse_without_photo(&self) -> Fallible<()> {
        refuse_unused(&[("--settle", !self.settle.is_empty())], || text!("cli-why-no-photo"))
    }
}
