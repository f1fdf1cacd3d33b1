//! The rule sets that are built in: one for each file in `templates/rules/`.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, File, include_dir};
use itertools::Itertools;

use super::set::CUSTOM;
use super::{Rules, Variant};
use crate::error::{Result, excerpt, refuse};

/// The name of the default rule set.
const CLASSIC: &str = "classic";

/// The default rule set first, then the others by name.
static BUILT_IN: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/rules");
    let entries = FILES.files().filter_map(BuiltIn::of_file);
    entries.sorted_by_key(|entry| (entry.name != CLASSIC, entry.name)).collect()
});

/// One rule file, which is parsed when it is first needed.
struct BuiltIn {
    name: &'static str,
    text: &'static str,
    rules: OnceLock<Rules>,
}

impl BuiltIn {
    fn of_file(file: &'static File<'static>) -> Option<Self> {
        Some(Self {
            name: file.path().file_stem()?.to_str()?,
            text: file.contents_utf8()?,
            rules: OnceLock::new(),
        })
    }

    fn named(name: &str) -> Result<&'static Self> {
        match BUILT_IN.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)) {
            Some(entry) => Ok(entry),
            None if name.parse::<Variant>().is_ok() => {
                refuse!("error-variant-is-no-rule-set", name = excerpt(name))
            }
            None => {
                let names = BUILT_IN.iter().map(|entry| entry.name).join(", ");
                refuse!("error-no-such-rule-set", name = excerpt(name), names = names)
            }
        }
    }

    fn rules(&self) -> &Rules {
        self.rules.get_or_init(|| {
            Rules::from_toml(self.text).expect("a test parses every built-in rule file")
        })
    }
}

impl Rules {
    /// A built-in rule set, such as `classic`, `mini` or `bent`.
    ///
    /// # Errors
    /// If there is none of that name; the message lists them.
    pub fn named(name: &str) -> Result<Self> {
        Ok(BuiltIn::named(name)?.rules().clone())
    }

    pub(crate) fn classic() -> &'static Self {
        BUILT_IN[0].rules()
    }

    /// The classic rules, then the others by name.
    pub(crate) fn built_in() -> impl Iterator<Item = &'static Self> {
        BUILT_IN.iter().map(BuiltIn::rules)
    }

    /// The file of a built-in rule set, with its comments.
    pub(crate) fn source(name: &str) -> Result<&'static str> {
        Ok(BuiltIn::named(name)?.text)
    }

    /// The first built-in rule set in which ships lie as here, on this board with this fleet; else
    /// these rules, named `custom`.
    pub(crate) fn recognised(self) -> Self {
        let lengths = self.lengths();
        for known in Self::built_in() {
            let Ok(with_these_ships) = known.with_fleet(&lengths) else { continue };
            let adapted = Self { size: self.size, ..with_these_ships };
            if adapted.places_like(&self) {
                return adapted;
            }
        }
        Self { name: CUSTOM.to_owned(), ..self }
    }
}

impl Default for Rules {
    /// The classic rules: 10×10, with ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells.
    fn default() -> Self {
        Self::classic().clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleFile;

    #[test]
    fn built_in_files_parse_and_survive_being_stored() {
        assert_eq!(BUILT_IN.len(), 15);
        for entry in BUILT_IN.iter() {
            let rules = entry.rules();
            assert_eq!(rules.name, entry.name);
            let stored = RuleFile::of(rules).rules().unwrap();
            assert_eq!(stored, Rules { about: String::new(), ..rules.clone() });
        }
    }
}
