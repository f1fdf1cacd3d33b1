//! Takes the pages of a PDF through their steps, on the caller's threads.

use super::fonts::Fonts;
use super::page::{DrawPage, Page, TakePages};
use super::pdf::Pdf;
use super::pdf_facts::PdfFacts;
use super::pdf_page::{Compressors, DrawnPage};
use crate::error::Result;
use crate::workers::Workers;

pub(crate) struct PdfWriter<'w, W> {
    pdf: Pdf,
    pages: Vec<DrawnPage>,
    compressors: Compressors,
    workers: &'w W,
}

impl<'w, W: Workers> PdfWriter<'w, W> {
    pub fn new(facts: PdfFacts, workers: &'w W) -> Self {
        let compressors = Compressors::default();
        Self { pdf: Pdf::new(facts), pages: Vec::new(), compressors, workers }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The file.
    pub fn finish(self, fonts: &Fonts) -> Result<Vec<u8>> {
        let Self { mut pdf, pages, compressors, workers } = self;
        let codes = pdf.embed_fonts(fonts)?;
        pdf.finish(&mut workers.map(pages.into_iter(), |page| page.write(&codes, &compressors)))
    }
}

impl<W: Workers> TakePages for PdfWriter<'_, W> {
    fn take(&mut self, page: Page) -> Result<()> {
        let page = DrawnPage::of(page, &self.compressors);
        self.pdf.add(&page)?;
        self.pages.push(page);
        Ok(())
    }

    fn take_run(&mut self, count: usize, draw: DrawPage) -> Result<()> {
        let Self { pdf, pages, compressors, workers } = self;
        let drawn = |index| draw(index).map(|page| DrawnPage::of(page, compressors));
        for page in workers.map(0..count, drawn) {
            let page = page?;
            pdf.add(&page)?;
            pages.push(page);
        }
        Ok(())
    }
}
