//! What the game says, in the player's language.

use std::path::Path;

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::bindings::Device;

/// A [`Phrase`]: `say!("boat-full", seats = 2)`.
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::game::words::Phrase::Message(
            $key,
            vec![$((stringify!($name), $crate::game::words::Phrase::from($value))),*],
        )
    };
}

/// The text of all one language's message files.
macro_rules! messages {
    ($folder:literal) => {
        concat!(
            include_str!(concat!("../../assets/locales/", $folder, "/shared.ftl")),
            include_str!(concat!("../../assets/locales/", $folder, "/river.ftl")),
            include_str!(concat!("../../assets/locales/", $folder, "/lab.ftl")),
            include_str!(concat!("../../assets/locales/", $folder, "/search.ftl")),
            include_str!(concat!("../../assets/locales/", $folder, "/snake.ftl")),
        )
    };
}

/// Something to say, kept untranslated so that a change of language changes it too.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Phrase {
    #[default]
    Nothing,
    Message(&'static str, Vec<(&'static str, Phrase)>),
    Number(u64),
    Verbatim(String),
}

impl Phrase {
    pub(super) fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&Path> for Phrase {
    fn from(path: &Path) -> Self {
        Self::verbatim(path.display())
    }
}

impl From<u64> for Phrase {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    /// The nearest language to the system's.
    pub(super) fn of_system() -> Self {
        let is_chinese = sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
        if is_chinese { Self::Chinese } else { Self::English }
    }
}

/// The messages of the language in use.
#[derive(Resource)]
pub struct Catalog {
    pub language: Language,
    /// A message may have its own `.touch` or `.gamepad` wording.
    pub device: Device,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    pub(super) fn new(language: Language, device: Device) -> Self {
        let (tag, source) = match language {
            Language::English => ("en", messages!("en")),
            Language::Chinese => ("zh-Hans", messages!("zh")),
        };
        let tag: unic_langid::LanguageIdentifier = tag.parse().expect("the tag is well formed");
        let resource = FluentResource::try_new(source.to_owned()).expect("the messages parse");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Neither language runs right to left, and the font has no glyphs for isolation marks.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no message is written twice");
        bundle.add_function("CAPITAL", capitalise).expect("the name is free");
        // `{ POINTER("Click", "Tap") }`
        let which = usize::from(device == Device::Touch);
        bundle
            .add_function("POINTER", move |words, _| {
                words.get(which).cloned().unwrap_or(FluentValue::Error)
            })
            .expect("the name is free");
        Self { language, device, bundle }
    }

    pub fn translate(&self, phrase: &Phrase) -> String {
        let (key, named) = match phrase {
            Phrase::Nothing => return String::new(),
            Phrase::Number(number) => return number.to_string(),
            Phrase::Verbatim(text) => return text.clone(),
            Phrase::Message(key, named) => (key, named),
        };
        let mut args = FluentArgs::new();
        for (name, value) in named {
            match value {
                Phrase::Number(number) => args.set(*name, *number),
                other => args.set(*name, self.translate(other)),
            }
        }
        let wording = match self.device {
            Device::Keyboard => "",
            Device::Gamepad => "gamepad",
            Device::Touch => "touch",
        };
        let pattern = self.bundle.get_message(key).and_then(|message| {
            message.get_attribute(wording).map(|own| own.value()).or(message.value())
        });
        let Some(pattern) = pattern else {
            return (*key).to_owned();
        };
        self.bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }
}

/// For a message that begins with a phrase.
fn capitalise<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = values else { return FluentValue::Error };
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    String::from_iter(first.chain(letters)).into()
}
