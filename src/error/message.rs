//! A sentence that has yet to be worded: its id in the language files, and what goes in its gaps.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// Stands as it is in every language: a name, a size, a piece of the input.
    Text(String),
    /// May choose between plural forms.
    Number(usize),
    /// A phrase that is worded in the same language.
    Phrase(Message),
}

/// A [`Message`]: `message!("error-tally-too-big", tally = 120)`.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::error::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::error::Argument::from($value))),*],
        }
    };
}
pub(crate) use message;

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<Message> for Argument {
    fn from(phrase: Message) -> Self {
        Self::Phrase(phrase)
    }
}
