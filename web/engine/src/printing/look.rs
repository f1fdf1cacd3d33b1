//! How pages look, whatever is on them.

use seabattle::pages::{Font, Orientation, PageOptions};
use seabattle::{LabelChoice, Result};
use serde::Deserialize;
use tsify::Tsify;

use crate::context::{Context, Upload, label_choice, parsed};

/// Each text is as the command line takes it, and is empty where the usual will do.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    paper: String,
    way_up: WayUp,
    title: String,
    large_print: bool,
    photo_marks: bool,
    col_labels: String,
    row_labels: String,
    font: Option<Upload>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum WayUp {
    Automatic,
    Portrait,
    Landscape,
}

impl Look {
    pub fn page_options(&self, context: &Context) -> Result<PageOptions> {
        let mut options = PageOptions::default();
        options.paper = parsed(&self.paper)?.unwrap_or(options.paper);
        options.orientation = match self.way_up {
            WayUp::Automatic => Orientation::Automatic,
            WayUp::Portrait => Orientation::Portrait,
            WayUp::Landscape => Orientation::Landscape,
        };
        options.title = parsed(&self.title)?;
        options.large_print = self.large_print;
        options.photo_marks = self.photo_marks;
        options.font =
            self.font.as_ref().map(|file| Font::read(file.input(context))).transpose()?;
        Ok(options)
    }

    pub fn labels(&self) -> Result<LabelChoice> {
        label_choice(&self.col_labels, &self.row_labels)
    }
}
