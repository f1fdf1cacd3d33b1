//! The built-in languages.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use crate::board::Labelling;
use crate::error::{Error, Result, excerpt};
use crate::logic::Level;

/// A message in a language: `say!(language, "id", count = 3, name = text)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.message($id, &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([$((stringify!($name), $value.into())),*]))
    };
}
pub(crate) use say;

pub(crate) struct Language {
    pub code: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// English first, then the others by code.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/lang");
    let languages = FILES.files().filter_map(|file| {
        Some(Language {
            code: file.path().file_stem()?.to_str()?,
            source: file.contents_utf8()?,
            bundle: OnceLock::new(),
        })
    });
    languages.sorted_by_key(|language| (language.code != "en", language.code)).collect()
});

impl Language {
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn named(code: &str) -> Result<&'static Self> {
        LANGUAGES
            .iter()
            .find(|language| language.code.eq_ignore_ascii_case(code.trim()))
            .ok_or_else(|| {
                Error::input(format!(
                    "there is no language {}; give one of {}",
                    excerpt(code),
                    LANGUAGES.iter().map(|language| language.code).join(", ")
                ))
            })
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier = self.code.parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(self.source.to_owned())
                    .unwrap_or_else(|(usable, _)| usable),
            );
            bundle
        })
    }

    /// A message that a language need not have, such as a ship's name.
    pub fn optional(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle().get_message(id)?.value()?, Vec::new());
        let text = self.bundle().format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {id}: {errors:?}", self.code);
        Some(text)
    }

    pub fn message(&self, id: &str, args: &FluentArgs) -> String {
        let text = self.optional(id, args);
        debug_assert!(text.is_some(), "{} lacks {id}", self.code);
        text.unwrap_or_else(|| id.to_owned())
    }

    pub fn labels(&self) -> Labelling {
        Labelling { cols: say!(self, "col-labels").parse().ok(), rows: None }
    }

    pub fn level(&self, level: Level) -> String {
        say!(self, &format!("level-{level}"))
    }

    /// "A, B and C".
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items = items.into_iter().collect_vec();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            say!(self, "list-and", first = items.join(", "), last = last)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, and the variables that it uses.
    fn messages(language: &Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in
            language.source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            id = line.split_once(" =").filter(|_| !line.starts_with(' ')).map_or(id, |(id, _)| id);
            let variables = line
                .split('$')
                .skip(1)
                .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next());
            messages.entry(id).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_and_no_unknown_variable() {
        let english = messages(Language::english());
        assert_eq!(
            Language::all().iter().map(|language| language.code).collect_vec(),
            ["en", "cs", "ru", "sk"]
        );
        for language in Language::all() {
            assert!(
                FluentResource::try_new(language.source.to_owned()).is_ok(),
                "{}",
                language.code
            );
            let own = messages(language);
            assert_eq!(own.keys().collect_vec(), english.keys().collect_vec(), "{}", language.code);
            own.iter().for_each(|(id, variables)| {
                assert!(variables.is_subset(&english[id]), "{}: {id}", language.code)
            });
        }
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        static SOURCE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src");
        let english = messages(Language::english());
        let texts = SOURCE
            .dirs()
            .flat_map(Dir::files)
            .filter(|file| !file.path().ends_with("language.rs"))
            .filter_map(|file| file.contents_utf8());
        let calls = texts.flat_map(|text| text.split("say!(").skip(1)).filter_map(|call| {
            call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next()
        });
        assert!(calls.inspect(|id| assert!(english.contains_key(id), "{id}")).count() > 80);
    }

    #[test]
    fn plurals_follow_the_language() {
        let cells =
            |code, count: usize| say!(Language::named(code).unwrap(), "cells", count = count);
        assert_eq!(
            [1, 2, 5, 21].map(|count| cells("ru", count)),
            ["1 клетка", "2 клетки", "5 клеток", "21 клетка"]
        );
        assert_eq!(
            [1, 4, 5].map(|count| cells("sk", count)),
            ["1 políčko", "4 políčka", "5 políčok"]
        );
    }
}
