//! The Print screen: pages as SVG to look at, and as PDF to keep.

mod look;
mod puzzles;
mod sheets;

use seabattle::booklet::Booklet;
use seabattle::pages::{Document, PageOptions};
use seabattle::preflight::Preflight;
use seabattle::sheets::Sheets;
use seabattle::{Error, Note, Result};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;

use crate::context::Context;
use crate::roster::{self, RosterSource};
use crate::rules::RulesChoice;
use crate::ticker::Ticker;
use look::Look;
use puzzles::{Answers, BookletChoice, Made, Recipe};
use sheets::SheetChoice;

#[derive(Deserialize, Tsify)]
pub struct PrintOrder {
    contents: Contents,
    rules: RulesChoice,
    roster: Option<RosterSource>,
    look: Look,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Contents {
    Sheets(SheetChoice),
    Puzzles { recipe: Recipe, booklet: BookletChoice },
}

#[derive(Deserialize, Tsify)]
pub struct PreviewOrder {
    order: PrintOrder,
    /// The first page that is wanted, from 0.
    first: usize,
    count: usize,
}

/// An SVG for each page that was wanted, as far as there are any.
#[derive(Serialize, Tsify)]
pub struct Preview(Vec<String>);

#[derive(Serialize, Tsify)]
pub struct Printed {
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    pdf: ByteBuf,
    /// The answers, where they are a file of their own.
    #[tsify(type = "Uint8Array<ArrayBuffer> | undefined")]
    answers: Option<ByteBuf>,
    pages: usize,
    notes: Vec<String>,
}

/// Keeps the last puzzles that it made, as most changes are only to their pages.
#[derive(Default)]
pub struct Printer {
    made: Option<Made>,
}

/// An order that is ready for its pages.
struct Prepared {
    matter: Matter,
    pages: PageOptions,
    notes: Vec<Note>,
}

enum Matter {
    Sheets(Sheets),
    Booklet(Booklet, Answers),
}

/// Why a preview's layout ends before the last page.
enum Halt {
    HasEnough,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Printer {
    pub fn preview(
        &mut self,
        context: &Context,
        wanted: &PreviewOrder,
        ticker: &Ticker,
    ) -> Result<Preview> {
        let prepared = self.prepare(context, &wanted.order, ticker)?;
        let mut pages = Vec::new();
        let mut index = 0;
        let ending = prepared.document().svg_pages(|svg| {
            if index >= wanted.first {
                pages.push(svg);
            }
            index += 1;
            if pages.len() < wanted.count { Ok(()) } else { Err(Halt::HasEnough) }
        });
        match ending {
            Ok(_) | Err(Halt::HasEnough) => Ok(Preview(pages)),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    pub fn print(
        &mut self,
        context: &Context,
        order: &PrintOrder,
        ticker: &Ticker,
    ) -> Result<Printed> {
        let prepared = self.prepare(context, order, ticker)?;
        let file = prepared.document().pdf()?;
        let answers = match &prepared.matter {
            Matter::Booklet(booklet, Answers::Apart) => {
                Some(booklet.lay_out_answers(&prepared.pages).pdf()?.bytes.into())
            }
            _ => None,
        };
        let notes = context.notes(&[prepared.notes, file.notes].concat());
        Ok(Printed { pdf: file.bytes.into(), answers, pages: file.pages, notes })
    }

    fn prepare(
        &mut self,
        context: &Context,
        order: &PrintOrder,
        ticker: &Ticker,
    ) -> Result<Prepared> {
        let mut settings = order.rules.settings(context)?;
        settings.labels = order.look.labels()?;
        let pages = order.look.page_options(context)?;
        let roster = roster::pupils(order.roster.as_ref(), context)?;
        let preflight = Preflight::new(&pages, &settings)?;
        match &order.contents {
            Contents::Sheets(choice) => {
                let options = choice.options(roster);
                preflight.sheets(&options)?;
                let matter = Matter::Sheets(Sheets::new(&options, &settings)?);
                Ok(Prepared { matter, pages, notes: Vec::new() })
            }
            Contents::Puzzles { recipe, booklet } => {
                let options = booklet.options(recipe)?;
                recipe.check(&preflight, &options, roster.as_ref())?;
                let made = match self.made.take() {
                    Some(made) if made.is_of(recipe, roster.as_ref(), &settings) => made,
                    _ => Made::new(recipe, roster, &settings, ticker)?,
                };
                let made = self.made.insert(made);
                let numbered = Booklet::new(made.puzzles.clone(), &options, &settings)?;
                let matter = Matter::Booklet(numbered, booklet.answers);
                Ok(Prepared { matter, pages, notes: made.notes.clone() })
            }
        }
    }
}

impl Prepared {
    fn document(&self) -> Document<'_> {
        match &self.matter {
            Matter::Sheets(sheets) => sheets.lay_out(&self.pages),
            Matter::Booklet(booklet, _) => booklet.lay_out(&self.pages),
        }
    }
}
