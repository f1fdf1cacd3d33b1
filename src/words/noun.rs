//! A name with its cases and its gender, for the sentence that it goes into to choose from.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};
use itertools::Itertools;

/// The form that describes a noun, where the others spell it.
const GENDER: &str = "gender";

/// A message and its attributes. A language file names its own forms, such as `.gen` or `.gender`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Noun {
    /// As the subject of a sentence.
    pub text: String,
    pub(super) forms: Vec<(String, String)>,
}

impl Noun {
    /// One that is the same in every case, such as a name from a rule file.
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), forms: Vec::new() }
    }

    /// Its plain text stands in for a form that it lacks.
    fn form(&self, name: &str) -> &str {
        let found = self.forms.iter().find(|(own, _)| own == name);
        found.map_or(&self.text, |(_, form)| form)
    }

    /// Several as one, each in the same case. It has the gender of the first.
    pub(super) fn joined(nouns: &[Self], separator: &str) -> Self {
        let mut forms = Vec::new();
        for (name, _) in nouns.iter().flat_map(|noun| &noun.forms).unique_by(|(name, _)| name) {
            let form = match name.as_str() {
                GENDER => nouns[0].form(GENDER).to_owned(),
                case => nouns.iter().map(|noun| noun.form(case)).join(separator),
            };
            forms.push((name.clone(), form));
        }
        Self { text: nouns.iter().map(|noun| &noun.text).join(separator), forms }
    }
}

/// `FORM($kind, "gen")` in a language file. Anything but a noun is left as it is.
pub(super) fn form_of<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [value, FluentValue::String(name)] = arguments else { return FluentValue::Error };
    let FluentValue::Custom(custom) = value else { return value.clone() };
    match custom.as_ref().as_any().downcast_ref::<Noun>() {
        Some(noun) => noun.form(name).to_owned().into(),
        None => value.clone(),
    }
}

impl FluentType for Noun {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }
}

impl From<Noun> for FluentValue<'_> {
    fn from(noun: Noun) -> Self {
        Self::Custom(Box::new(noun))
    }
}
