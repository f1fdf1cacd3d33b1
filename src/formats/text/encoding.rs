//! The encodings that a user can name, and what a user has said about an input's encoding.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, excerpt, refuse};
use crate::words::Language;

/// The encoding of a text. Parse it from a name such as `utf-8`, `windows-1250`, `cp1251`,
/// `iso-8859-2`, `koi8-r` or `macintosh`: any of the WHATWG Encoding Standard.
///
/// ```
/// use seabattle::read::{self, Input};
///
/// let input = Input::from(&b"Kov\xe1\xe8"[..]).encoded("windows-1250".parse()?);
/// assert_eq!(read::text(input)?, "Kováč\n");
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let label = name.trim().to_lowercase().replace('_', "-");
        // A code page is also known as `1250`, `win1250` and `cp-1250`.
        let number = label.trim_start_matches(|c: char| !c.is_ascii_digit());
        let is_code_page = label == number || label.starts_with("win") || label.starts_with("cp");
        let spelling = match label.as_str() {
            "utf16" => "utf-16".to_owned(),
            "latin-1" | "latin-2" => label.replace('-', ""),
            "macroman" | "mac-roman" => "macintosh".to_owned(),
            _ if is_code_page && number.starts_with("125") => format!("windows-{number}"),
            _ => label.clone(),
        };
        match encoding_rs::Encoding::for_label_no_replacement(spelling.as_bytes()) {
            Some(encoding) => Ok(Self(encoding)),
            None => refuse!("error-no-such-encoding", name = excerpt(name)),
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name().to_lowercase())
    }
}

impl fmt::Debug for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Encoding").field(&self.0.name()).finish()
    }
}

/// What is known of a text's encoding before its bytes are seen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    pub stated: Option<Encoding>,
    pub language: Option<&'static Language>,
}

impl Hints {
    /// The code page of Windows in the user's language. English says nothing, as it is the default
    /// for people of every language.
    pub(super) fn usual(&self) -> Option<&'static encoding_rs::Encoding> {
        let name = self.language?.optional("encoding")?;
        name.parse::<Encoding>().ok().map(|encoding| encoding.0)
    }
}
