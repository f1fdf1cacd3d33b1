//! Looks at the start of an input without using it up.

use std::io::{Cursor, Read};

use crate::error::{Error, Result};

/// The first bytes of an input, up to `length` of them, and the whole input still to be read.
pub(crate) fn peek<R: Read>(mut input: R, length: u64) -> Result<(Vec<u8>, impl Read + use<R>)> {
    let mut head = Vec::new();
    input.by_ref().take(length).read_to_end(&mut head).map_err(Error::unreadable)?;
    Ok((head.clone(), Cursor::new(head).chain(input)))
}
