//! The file of a class's marks that `-o` asks for.

use seabattle::Settings;
use seabattle::mark::{ClassReport, MarkTable, ReportRow};
use seabattle::read::Roster;

use super::documents::PageWriter;
use super::failure::Fallible;
use super::file_format::FileFormat;
use super::flags::{PageFlags, SideFile, refuse_unused};
use super::paths::Output;
use super::speech::text;
use super::whole_file::{FinishedFile, UnfinishedFile};

pub enum ReportFile {
    None,
    /// For programs. It is written row by row.
    Csv(UnfinishedFile),
    LocalCsv {
        table: MarkTable,
        output: Output,
    },
    Workbook {
        table: MarkTable,
        output: Output,
    },
    Pages {
        report: Box<ClassReport>,
        writer: Box<PageWriter>,
    },
}

impl ReportFile {
    /// `is_local` asks for a CSV file in the user's language.
    pub fn open(
        file: Option<SideFile>,
        is_local: bool,
        pages: &PageFlags,
        settings: &Settings,
    ) -> Fallible<Self> {
        if file.as_ref().is_none_or(|file| file.format != FileFormat::Csv) {
            refuse_unused(&[("--local-csv", is_local)], || text!("cli-why-no-csv", flag = "-o"))?;
        }
        let file = match file {
            Some(file) if FileFormat::PAGES.contains(&file.format) => {
                let writer = Box::new(pages.writer(file, settings)?);
                return Ok(Self::Pages { report: Box::new(ClassReport::new(settings)), writer });
            }
            other => other,
        };
        pages.refuse_without_pages()?;
        let Some(SideFile { output, format, .. }) = file else { return Ok(Self::None) };
        if format == FileFormat::Workbook {
            return Ok(Self::Workbook { table: MarkTable::new(settings), output });
        }
        if is_local {
            return Ok(Self::LocalCsv { table: MarkTable::new(settings), output });
        }
        let mut csv = UnfinishedFile::create(&output)?;
        csv.write(ReportRow::csv_header().as_bytes())?;
        Ok(Self::Csv(csv))
    }

    pub fn add(&mut self, row: ReportRow) -> Fallible<()> {
        match self {
            Self::None => {}
            Self::Csv(file) => file.write(row.csv().as_bytes())?,
            Self::LocalCsv { table, .. } | Self::Workbook { table, .. } => table.add(row),
            Self::Pages { report, .. } => report.add(row)?,
        }
        Ok(())
    }

    pub fn finish(self, roster: Option<&Roster>) -> Fallible<()> {
        let for_class = |table: MarkTable| match roster {
            Some(roster) => table.with_roster(roster),
            None => table,
        };
        match self {
            Self::None => Ok(()),
            Self::Csv(file) => file.finish()?.keep(),
            Self::LocalCsv { table, output } => {
                FinishedFile::holding(for_class(table).csv().as_bytes(), &output)?.keep()
            }
            Self::Workbook { table, output } => {
                FinishedFile::holding(&for_class(table).workbook()?, &output)?.keep()
            }
            Self::Pages { mut report, writer } => {
                if let Some(roster) = roster {
                    *report = report.with_roster(roster);
                }
                report.lay_out(&writer.options).map_or(Ok(()), |document| writer.write(&document))
            }
        }
    }
}
