//! Expands the fax codings, in which copiers store black-and-white pages.

use hayro_ccitt::{DecodeSettings, Decoder, DecoderContext, EncodingMode};
use tiff::tags::{CompressionMethod, Tag};

use super::page::{Page, T4_OPTIONS};
use crate::error::Result;
use crate::scan::file::refusal::{cut_short, undecodable, wrong_size};

/// The bit of `T4_OPTIONS` for rows that are coded by how they differ from the row above.
const TWO_DIMENSIONAL: u32 = 1;

/// Leaves a fax-coded page uncompressed, and any other as it is.
pub(super) fn expand(page: &mut Page) -> Result<()> {
    let is_two_dimensional = page.number(T4_OPTIONS).unwrap_or(0) & TWO_DIMENSIONAL != 0;
    let encoding = match page.compression() {
        CompressionMethod::Fax3 if is_two_dimensional => EncodingMode::Group3_2D,
        CompressionMethod::Fax3 | CompressionMethod::Huffman => EncodingMode::Group3_1D,
        CompressionMethod::Fax4 => EncodingMode::Group4,
        _ => return Ok(()),
    };
    let (width, height) = page.size();
    let strip_size = (width, page.number(Tag::RowsPerStrip).unwrap_or(height));
    let (columns, most_rows) = page.tile_size().unwrap_or(strip_size);
    let rows_are_byte_aligned = page.compression() == CompressionMethod::Huffman;
    // The rows of all chunks, as if the tiles lay one below another.
    let mut rows_left = width.checked_div(columns).unwrap_or(0) * height;
    for chunk in &mut page.chunks {
        let rows = most_rows.min(rows_left);
        if rows == 0 {
            return Err(wrong_size());
        }
        rows_left -= rows;
        let settings = DecodeSettings {
            columns,
            rows,
            end_of_block: true,
            end_of_line: false,
            rows_are_byte_aligned,
            encoding,
            // Otherwise a damaged row of Group 3 would be left white. In Group 4 it fails anyway.
            strict: encoding != EncodingMode::Group4,
        };
        *chunk = expanded(chunk, settings)?.into();
    }
    page.set(Tag::Compression, CompressionMethod::None.to_u16());
    Ok(())
}

fn expanded(chunk: &[u8], settings: DecodeSettings) -> Result<Vec<u8>> {
    let mut rows = PackedRows { columns: settings.columns, count: 0, bytes: Vec::new() };
    hayro_ccitt::decode(chunk, &mut rows, &mut DecoderContext::new(settings))
        .map_err(undecodable)?;
    if rows.count < settings.rows {
        return Err(cut_short());
    }
    Ok(rows.bytes)
}

/// Eight pixels to a byte, with 1 for what the coding calls black.
struct PackedRows {
    columns: u32,
    count: u32,
    bytes: Vec<u8>,
}

impl Decoder for PackedRows {
    fn push_row(&mut self, changes: &[u32]) {
        let start = self.bytes.len();
        self.bytes.resize(start + self.columns.div_ceil(8) as usize, 0);
        for black in changes.chunks(2) {
            let end = black.get(1).copied().unwrap_or(self.columns);
            for column in black[0]..end {
                self.bytes[start + column as usize / 8] |= 0x80 >> (column % 8);
            }
        }
        self.count += 1;
    }
}
