//! The built-in languages.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};
use itertools::Itertools;

use super::noun::{Noun, form_of};
use crate::board::Labelling;
use crate::error::{Result, excerpt, refuse};
use crate::logic::Level;
use crate::rules::Rules;

/// A message in a language: `say!(language, "cells", count = 3)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments: [(&str, fluent_bundle::FluentValue); _] =
            [$((stringify!($name), $value.into())),*];
        $language.message($id, &fluent_bundle::FluentArgs::from_iter(arguments))
    }};
}
pub(crate) use say;

/// As `say!`, but a [`Noun`], whose forms another message can choose from.
macro_rules! noun {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments: [(&str, fluent_bundle::FluentValue); _] =
            [$((stringify!($name), $value.into())),*];
        $language.noun($id, &fluent_bundle::FluentArgs::from_iter(arguments))
    }};
}
pub(super) use noun;

/// A language that pages, verdicts and errors come in.
///
/// ```
/// let slovak = seabattle::Language::named("sk-SK")?;
/// assert_eq!(slovak.code(), "sk");
/// # Ok::<(), seabattle::Error>(())
/// ```
pub struct Language {
    code: &'static str,
    /// Its Fluent file.
    file: &'static [u8],
    /// Parsed on first use, as a batch of JSON may need no words at all.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

const ENGLISH: &str = "en";
/// The locales that stand for no language at all.
const PLAIN_LOCALES: [&str; 2] = ["C", "POSIX"];

/// English first, then the others by code.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/lang");
    let languages = FILES.files().filter_map(Language::of_file);
    languages.sorted_by_key(|language| (!language.is_english(), language.code)).collect()
});

impl Language {
    pub(super) fn of_file(file: &'static File<'static>) -> Option<Self> {
        Some(Self::new(file.path().file_stem()?.to_str()?, file.contents()))
    }

    pub(crate) fn new(code: &'static str, file: &'static (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { code, file: file.as_ref(), bundle: OnceLock::new() }
    }

    /// The text of its file. Checking all the files for UTF-8 would be a tenth of a short run.
    pub(super) fn source(&self) -> &'static str {
        str::from_utf8(self.file).expect("a test reads every language file")
    }

    /// Every language, English first.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// The default language.
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The language with this code, in either case. It may be a tag such as `sk-SK`, or a locale
    /// such as `de_AT.UTF-8`.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(code: &str) -> Result<&'static Self> {
        match Self::best_for(code, Self::all()) {
            Some(language) => Ok(language),
            None => {
                let codes = LANGUAGES.iter().map(Self::code).join(", ");
                refuse!("error-no-such-language", code = excerpt(code), codes = codes)
            }
        }
    }

    /// The language with the longest code that a tag starts with: `pt-BR` before `pt`.
    pub(super) fn best_for<'a>(tag: &str, languages: &'a [Self]) -> Option<&'a Self> {
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        let mut wanted = if PLAIN_LOCALES.contains(&tag.as_str()) { ENGLISH } else { &tag };
        loop {
            let found = languages.iter().find(|known| known.code.eq_ignore_ascii_case(wanted));
            if found.is_some() {
                return found;
            }
            (wanted, _) = wanted.rsplit_once('-')?;
        }
    }

    /// Its code, such as `en`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    fn is_english(&self) -> bool {
        self.code == ENGLISH
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier = self.code.parse().unwrap_or_default();
            let resource = FluentResource::try_new(self.source().to_owned())
                .unwrap_or_else(|(usable, _errors)| usable);
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource);
            add_functions(&mut bundle);
            bundle
        })
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// A message's text, or that of one of its attributes, if this language has it and all that it
    /// refers to.
    pub(super) fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        args: &FluentArgs,
    ) -> Option<String> {
        let message = self.bundle().get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty() || !self.is_english(), "{id}: {errors:?}");
        errors.is_empty().then_some(text)
    }

    /// A message that a language need not have, such as a list of words.
    pub(crate) fn optional(&self, id: &str) -> Option<String> {
        self.format(id, None, &FluentArgs::new())
    }

    /// Another form of a message, if it has one; in English if this language lacks the message.
    pub(super) fn variant(&self, id: &str, name: &str, args: &FluentArgs) -> Option<String> {
        let language = if self.has(id) { self } else { Self::english() };
        language.format(id, Some(name), args)
    }

    /// A message; in English if this language lacks it.
    pub(crate) fn message(&self, id: &str, args: &FluentArgs) -> String {
        let text = self.format(id, None, args).or_else(|| Self::english().format(id, None, args));
        debug_assert!(text.is_some(), "there is no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// A message with its attributes as its forms; in English if this language lacks it.
    pub(super) fn noun(&self, id: &str, args: &FluentArgs) -> Noun {
        let mut noun = Noun::plain(self.message(id, args));
        let Some(message) = self.bundle().get_message(id) else { return noun };
        for attribute in message.attributes() {
            if let Some(form) = self.format(id, Some(attribute.id()), args) {
                noun.forms.push((attribute.id().to_owned(), form));
            }
        }
        noun
    }

    /// A number with so many digits after its decimal mark.
    pub(crate) fn decimal(&self, number: f64, decimals: usize) -> String {
        let text = format!("{number:.decimals$}");
        match text.split_once('.') {
            Some((whole, fraction)) => [whole, &say!(self, "decimal-point"), fraction].concat(),
            None => text,
        }
    }

    /// The labels that its speakers use.
    pub(crate) fn labels(&self) -> Labelling {
        // English has the default labels, so its file need not be parsed for them.
        if self.is_english() {
            return Labelling::default();
        }
        let scheme = |id| self.optional(id)?.parse().ok();
        Labelling { cols: scheme("col-labels"), rows: scheme("row-labels") }
    }

    /// What sets a rule set apart. A rule file's own words stay as they are.
    pub(crate) fn about(&self, rules: &Rules) -> String {
        let id = format!("about-{}", rules.name);
        let is_built_in = Self::english().optional(&id).is_some_and(|about| about == rules.about);
        if is_built_in { say!(self, &id) } else { rules.about.clone() }
    }

    pub(crate) fn level(&self, level: Level) -> String {
        say!(self, &format!("level-{level}"))
    }

    /// "A, B and C".
    pub(crate) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        self.joined(items, |first, last| say!(self, "list-and", first = first, last = last))
    }

    /// "A, B or C".
    pub(crate) fn alternatives(&self, items: impl IntoIterator<Item = String>) -> String {
        self.joined(items, |first, last| say!(self, "list-or", first = first, last = last))
    }

    /// The items with commas between them, and the last one added by `join_last`.
    fn joined(
        &self,
        items: impl IntoIterator<Item = String>,
        join_last: impl FnOnce(String, String) -> String,
    ) -> String {
        let mut items = items.into_iter().collect_vec();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { join_last(items.join(", "), last) }
    }
}

/// Gives a language's messages `FORM`, and `DECIMAL`, which writes 6.8 with its decimal mark.
fn add_functions(bundle: &mut FluentBundle<FluentResource>) {
    let pattern = bundle.get_message("decimal-point").and_then(|message| message.value());
    let mark = match pattern {
        Some(pattern) => bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned(),
        None => ".".to_owned(),
    };
    let added = bundle.add_function("DECIMAL", move |arguments, _| match arguments {
        [FluentValue::String(number)] => number.replace('.', &mark).into(),
        [FluentValue::Number(number)] => number.as_string().replace('.', &mark).into(),
        _ => FluentValue::Error,
    });
    let added = added.and(bundle.add_function("FORM", form_of));
    debug_assert!(added.is_ok(), "a message has the name of a function");
}

/// A ship's English name as it stands in the ids of messages.
pub(super) fn as_id(name: &str) -> String {
    name.to_lowercase().replace(' ', "-")
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.code).finish()
    }
}
