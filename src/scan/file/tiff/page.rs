//! One page of a TIFF, taken out of its file so that its tags and data can be changed.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Cursor;

use image::metadata::Orientation;
use tiff::decoder::ifd::Value;
use tiff::decoder::{Decoder, IfdDecoder};
use tiff::tags::{CompressionMethod, IfdPointer, Tag, Type};

use crate::error::{Result, refuse};
use crate::scan::file::jpeg::check_jpeg;
use crate::scan::file::refusal::{
    MAX_PICTURE_BYTES, check_size, cut_short, undecodable, wrong_size,
};

/// How a Group 3 page is coded.
pub(super) const T4_OPTIONS: Tag = Tag::Unknown(292);
/// The tags that say how to decode a page. All hold whole numbers.
const DECODING_TAGS: [Tag; 17] = [
    Tag::ImageWidth,
    Tag::ImageLength,
    Tag::BitsPerSample,
    Tag::Compression,
    Tag::PhotometricInterpretation,
    Tag::FillOrder,
    Tag::SamplesPerPixel,
    Tag::RowsPerStrip,
    Tag::PlanarConfiguration,
    T4_OPTIONS,
    Tag::Predictor,
    Tag::ColorMap,
    Tag::TileWidth,
    Tag::TileLength,
    Tag::ExtraSamples,
    Tag::SampleFormat,
    Tag::ChromaSubsampling,
];
/// The `FillOrder` in which each byte is read from its lowest bit, as a fax machine sends it.
const LOWEST_BIT_FIRST: u32 = 2;
/// Four inks and opacity, and a few channels to spare.
const MOST_SAMPLES: u32 = 8;

/// The number that follows the byte order in a TIFF's header.
const TIFF_VERSION: u16 = 42;
/// A value of at most this many bytes stands in its entry, and a longer one elsewhere.
const INLINE_BYTES: usize = 4;

pub(super) struct Page<'a> {
    is_big_endian: bool,
    tags: BTreeMap<u16, Vec<u32>>,
    jpeg_tables: Option<Vec<u8>>,
    /// Its strips or tiles, still compressed, with the highest bit of each byte first.
    pub chunks: Vec<Cow<'a, [u8]>>,
    pub orientation: Orientation,
    /// The height of a pixel, as a multiple of its width.
    pub pixel_height: f64,
}

impl<'a> Page<'a> {
    pub fn read(file: &'a [u8], place: IfdPointer) -> Result<Self> {
        let mut decoder = Decoder::new(Cursor::new(file)).map_err(undecodable)?;
        let directory = decoder.read_directory(place).map_err(undecodable)?;
        let mut stored = decoder.read_directory_tags(&directory);
        let mut tags = BTreeMap::new();
        for tag in DECODING_TAGS {
            if let Some(numbers) = stored.find_tag_unsigned_vec(tag).map_err(undecodable)? {
                tags.insert(tag.to_u16(), numbers);
            }
        }
        let jpeg_tables = stored.find_tag(Tag::JPEGTables).map_err(undecodable)?;
        let orientation = stored.get_tag_unsigned(Tag::Orientation).ok();
        let mut page = Self {
            is_big_endian: file.starts_with(b"MM"),
            tags,
            jpeg_tables: jpeg_tables.map(Value::into_u8_vec).transpose().map_err(undecodable)?,
            chunks: Vec::new(),
            orientation: orientation
                .and_then(Orientation::from_exif)
                .unwrap_or(Orientation::NoTransforms),
            pixel_height: pixel_height(&mut stored).unwrap_or(1.0),
        };
        let (width, height) = page.size();
        check_size(width, height)?;
        if page.number(Tag::SamplesPerPixel) > Some(MOST_SAMPLES) {
            refuse!("error-picture-tiff-colours");
        }
        page.read_chunks(file, &mut stored)?;
        Ok(page)
    }

    fn read_chunks(&mut self, file: &'a [u8], stored: &mut IfdDecoder) -> Result<()> {
        let mut list = |tag| stored.get_tag(tag).and_then(Value::into_u64_vec).map_err(undecodable);
        let (starts_tag, lengths_tag) = self.chunk_tags();
        let starts = list(starts_tag)?;
        let lengths = list(lengths_tag)?;
        // Chunks may overlap, so the size of the file does not bound them.
        let total = lengths.iter().copied().fold(0, u64::saturating_add);
        if starts.len() != lengths.len() || total > MAX_PICTURE_BYTES {
            return Err(wrong_size());
        }
        let is_jpeg = self.compression() == CompressionMethod::ModernJPEG;
        let is_reversed = self.number(Tag::FillOrder) == Some(LOWEST_BIT_FIRST);
        for (start, length) in starts.into_iter().zip(lengths) {
            let chunk = part_of(file, start, length).ok_or_else(cut_short)?;
            if is_jpeg {
                check_jpeg(chunk)?;
            }
            if is_reversed && !is_jpeg {
                self.chunks.push(chunk.iter().map(|byte| byte.reverse_bits()).collect());
            } else {
                self.chunks.push(chunk.into());
            }
        }
        Ok(())
    }

    /// The tags for where each chunk starts, and for how long it is.
    fn chunk_tags(&self) -> (Tag, Tag) {
        match self.tile_size() {
            Some(_) => (Tag::TileOffsets, Tag::TileByteCounts),
            None => (Tag::StripOffsets, Tag::StripByteCounts),
        }
    }

    pub fn numbers(&self, tag: Tag) -> &[u32] {
        self.tags.get(&tag.to_u16()).map_or(&[], Vec::as_slice)
    }

    pub fn number(&self, tag: Tag) -> Option<u32> {
        self.numbers(tag).first().copied()
    }

    pub fn set(&mut self, tag: Tag, number: impl Into<u32>) {
        self.tags.insert(tag.to_u16(), vec![number.into()]);
    }

    pub fn size(&self) -> (u32, u32) {
        (self.number(Tag::ImageWidth).unwrap_or(0), self.number(Tag::ImageLength).unwrap_or(0))
    }

    pub fn tile_size(&self) -> Option<(u32, u32)> {
        self.number(Tag::TileWidth).zip(self.number(Tag::TileLength))
    }

    pub fn compression(&self) -> CompressionMethod {
        let method = self.number(Tag::Compression).and_then(|method| method.try_into().ok());
        method.map_or(CompressionMethod::None, CompressionMethod::from_u16_exhaustive)
    }

    /// Makes the overhang of the last tiles part of the picture. The library misplaces tiles that
    /// overhang when each colour has its own.
    pub fn grow_to_whole_tiles(&mut self) -> Result<()> {
        let Some((tile_width, tile_height)) = self.tile_size() else { return Ok(()) };
        let (width, height) = self.size();
        let width = width.checked_next_multiple_of(tile_width).ok_or_else(wrong_size)?;
        let height = height.checked_next_multiple_of(tile_height).ok_or_else(wrong_size)?;
        check_size(width, height)?;
        self.set(Tag::ImageWidth, width);
        self.set(Tag::ImageLength, height);
        Ok(())
    }

    /// The page as a TIFF of its own. It keeps the byte order, which its samples are in too.
    pub fn into_file(mut self) -> Vec<u8> {
        let mut file = Vec::from(if self.is_big_endian { b"MM" } else { b"II" });
        file.extend(self.short(TIFF_VERSION));
        let link = file.len();
        file.extend(self.long(0));
        let mut starts = Vec::new();
        let mut lengths = Vec::new();
        for chunk in std::mem::take(&mut self.chunks) {
            starts.push(file.len() as u32);
            lengths.push(chunk.len() as u32);
            file.extend_from_slice(&chunk);
        }
        let (starts_tag, lengths_tag) = self.chunk_tags();
        self.tags.insert(starts_tag.to_u16(), starts);
        self.tags.insert(lengths_tag.to_u16(), lengths);

        let mut entries = Vec::new();
        for (&tag, numbers) in &self.tags {
            let (kind, value) = self.value(numbers);
            entries.push(self.entry(tag, kind, numbers.len(), &value, &mut file));
        }
        if let Some(tables) = &self.jpeg_tables {
            let tag = Tag::JPEGTables.to_u16();
            entries.push(self.entry(tag, Type::UNDEFINED, tables.len(), tables, &mut file));
        }
        let directory = self.long(file.len() as u32);
        file[link..][..directory.len()].copy_from_slice(&directory);
        file.extend(self.short(entries.len() as u16));
        file.extend(entries.concat());
        // No page follows.
        file.extend(self.long(0));
        file
    }

    /// Numbers as shorts if they fit, since some tags may hold nothing else.
    fn value(&self, numbers: &[u32]) -> (Type, Vec<u8>) {
        if numbers.iter().all(|&number| u16::try_from(number).is_ok()) {
            (Type::SHORT, numbers.iter().flat_map(|&number| self.short(number as u16)).collect())
        } else {
            (Type::LONG, numbers.iter().flat_map(|&number| self.long(number)).collect())
        }
    }

    /// An entry of the directory. A long value is added to the file.
    fn entry(
        &self,
        tag: u16,
        kind: Type,
        count: usize,
        value: &[u8],
        file: &mut Vec<u8>,
    ) -> Vec<u8> {
        let mut field = [0; INLINE_BYTES];
        if value.len() <= INLINE_BYTES {
            field[..value.len()].copy_from_slice(value);
        } else {
            field = self.long(file.len() as u32);
            file.extend_from_slice(value);
        }
        [&self.short(tag)[..], &self.short(kind.to_u16()), &self.long(count as u32), &field]
            .concat()
    }

    fn short(&self, number: u16) -> [u8; 2] {
        if self.is_big_endian { number.to_be_bytes() } else { number.to_le_bytes() }
    }

    fn long(&self, number: u32) -> [u8; 4] {
        if self.is_big_endian { number.to_be_bytes() } else { number.to_le_bytes() }
    }
}

fn part_of(file: &[u8], start: u64, length: u64) -> Option<&[u8]> {
    file.get(usize::try_from(start).ok()?..)?.get(..usize::try_from(length).ok()?)
}

fn pixel_height(stored: &mut IfdDecoder) -> Option<f64> {
    let mut resolution = |tag| match stored.get_tag(tag).ok()? {
        Value::Rational(pixels, length) => Some(f64::from(pixels) / f64::from(length)),
        _ => None,
    };
    Some(resolution(Tag::XResolution)? / resolution(Tag::YResolution)?)
}
