//! Edits a TOML file in place, keeping every other byte as it was typed.
//!
//! The parser is shown a copy of the same length, in which letter case is folded and bytes of
//! another encoding are blanked. The places that it reports are then changed in the original.

use std::collections::BTreeMap;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use toml::{Table, Value};
use toml_edit::{Document, Item, Key};

/// Entries to set, or with no value to remove.
pub(super) type Changes = BTreeMap<String, Option<Value>>;

#[derive(Debug, thiserror::Error)]
pub(super) enum TextError {
    #[error("it is not valid {}", .0.name())]
    Encoding(&'static Encoding),
    #[error("{0}")]
    Syntax(String),
    #[error("an entry is written in a way that cannot be changed in place")]
    NotEditable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LetterCase {
    Exact,
    Any,
}

#[derive(Clone)]
pub(super) struct TomlText {
    /// UTF-8, or an encoding that agrees with it on ASCII.
    bytes: Vec<u8>,
    /// What a byte-order mark says the file is in.
    marked: Option<&'static Encoding>,
    case: LetterCase,
}

impl TomlText {
    pub fn decode(file: &[u8], case: LetterCase) -> Result<Self, TextError> {
        let bytes = match Encoding::for_bom(file) {
            None => file.to_vec(),
            Some((encoding, mark)) if encoding == UTF_8 => file[mark..].to_vec(),
            Some((encoding, mark)) => {
                let text =
                    encoding.decode_without_bom_handling_and_without_replacement(&file[mark..]);
                text.ok_or(TextError::Encoding(encoding))?.as_bytes().to_vec()
            }
        };
        Ok(Self { bytes, marked: Encoding::for_bom(file).map(|found| found.0), case })
    }

    pub fn encode(self) -> Vec<u8> {
        let Some(encoding) = self.marked else { return self.bytes };
        let marked = ["\u{feff}".as_bytes(), &self.bytes].concat();
        if encoding == UTF_8 {
            return marked;
        }
        let order = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        String::from_utf8_lossy(&marked).encode_utf16().flat_map(order).collect()
    }

    pub fn table(&self) -> Result<Table, TextError> {
        let table = self.for_parser().parse();
        table.map_err(|error: toml::de::Error| TextError::Syntax(error.message().to_owned()))
    }

    pub fn edited(&self, changes: &Changes) -> Result<Self, TextError> {
        let text = self.for_parser();
        let document = Document::parse(&*text)
            .map_err(|error| TextError::Syntax(error.message().to_owned()))?;
        let mut editor = Editor { text: &text, splices: Vec::new() };
        let has_sections = document.iter().any(|(_, item)| !item.is_value());
        editor.change(document.as_table(), if has_sections { 0 } else { text.len() }, changes);

        let mut edited = self.clone();
        editor.splices.sort_by_key(|(place, _)| (place.start, place.end));
        for (place, new) in editor.splices.into_iter().rev() {
            edited.bytes.splice(place, new.into_bytes());
        }
        let mut expected = self.table()?;
        for (name, value) in changes {
            match value {
                Some(value) => expected.insert(name.clone(), value.clone()),
                None => expected.remove(name),
            };
        }
        let is_right = edited.table().is_ok_and(|table| table == expected);
        is_right.then_some(edited).ok_or(TextError::NotEditable)
    }

    fn for_parser(&self) -> String {
        let mut text = String::with_capacity(self.bytes.len());
        for chunk in self.bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|_| '?'));
        }
        if self.case == LetterCase::Any {
            text.make_ascii_lowercase();
        }
        text
    }
}

struct Editor<'a> {
    text: &'a str,
    splices: Vec<(Range<usize>, String)>,
}

impl Editor<'_> {
    /// New entries go on the line after the table's last, or at `start` if it has none.
    fn change(&mut self, table: &toml_edit::Table, start: usize, changes: &Changes) {
        let ends = table.iter().filter_map(|(_, item)| Some(item.as_value()?.span()?.end));
        let end = ends.max().map_or(start, |end| self.next_line(end));
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut added = String::new();
        for (name, new) in changes {
            match (table.get_key_value(name), new) {
                (None, None) => {}
                (None, Some(new)) => added += &format!("{} = {new}{newline}", Key::new(name)),
                (Some((_, Item::Table(section))), Some(Value::Table(new))) => {
                    let old = section.iter().map(|(name, _)| (name.to_owned(), None));
                    let new = new.iter().map(|(name, value)| (name.clone(), Some(value.clone())));
                    let start = self.next_line(section.span().unwrap_or_default().start);
                    self.change(section, start, &old.chain(new).collect());
                }
                (Some((_, item)), Some(new)) => {
                    self.splices.extend(item.span().map(|place| (place, new.to_string())));
                }
                (Some((key, item)), None) => {
                    if let Some((key, value)) = key.span().zip(item.span()) {
                        self.remove(key.start..value.end);
                    }
                }
            }
        }
        if !added.is_empty() {
            let is_mid_line = end > 0 && !self.text[..end].ends_with('\n');
            added.insert_str(0, if is_mid_line { newline } else { "" });
            self.splices.push((end..end, added));
        }
    }

    /// Removes an entry, and its line too unless a comment is left on it.
    fn remove(&mut self, entry: Range<usize>) {
        let line_end = self.next_line(entry.end);
        let is_alone = self.text[entry.end..line_end].trim().is_empty();
        self.splices
            .push((entry.start..if is_alone { line_end } else { entry.end }, String::new()));
    }

    fn next_line(&self, from: usize) -> usize {
        self.text[from..].find('\n').map_or(self.text.len(), |newline| from + newline + 1)
    }
}
