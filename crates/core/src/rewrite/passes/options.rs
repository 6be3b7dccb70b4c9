//! The options of one pass in a pipeline's text: `name=value`, separated by spaces.

use std::str::FromStr;

use crate::ir::{Error, ErrorKind, Result};

/// Options that are taken one by one, so that those left over can be refused.
pub struct PassOptions {
    pass: String,
    given: Vec<(String, String)>,
    asked: Vec<String>,
}

/// Splits `text` at each separator that lies outside brackets and quotes.
pub(super) fn split_outside_brackets(text: &str, is_separator: fn(char) -> bool) -> Result<Vec<&str>> {
    let (mut parts, mut start, mut closers) = (Vec::new(), 0, Vec::new());
    let unbalanced = || Error::new(ErrorKind::Argument, format!("unbalanced brackets or quotes in '{text}'"));
    for (position, character) in text.char_indices() {
        match character {
            _ if closers.last() == Some(&character) => _ = closers.pop(),
            _ if matches!(closers.last(), Some('"' | '\'')) => {}
            '"' | '\'' => closers.push(character),
            '(' => closers.push(')'),
            '{' => closers.push('}'),
            ')' | '}' => return Err(unbalanced()),
            _ if closers.is_empty() && is_separator(character) => {
                parts.push(text[start..position].trim());
                start = position + character.len_utf8();
            }
            _ => {}
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    if closers.is_empty() { Ok(parts) } else { Err(unbalanced()) }
}

fn unquote(value: &str) -> &str {
    let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('{', '}')].into_iter().find_map(inside).unwrap_or(value)
}

impl PassOptions {
    pub(super) fn parse(pass: &str, text: &str) -> Result<Self> {
        let entries = split_outside_brackets(text, char::is_whitespace)?.into_iter();
        let given = entries.map(|entry| entry.split_once('=').unwrap_or((entry, "true")));
        let given = given.map(|(name, value)| (name.into(), unquote(value).into())).collect();
        Ok(Self { pass: pass.into(), given, asked: Vec::new() })
    }

    /// Whether none is left to take.
    pub(super) fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    /// The name of the pass.
    pub fn pass(&self) -> &str {
        &self.pass
    }

    /// The text of an option. Of two with one name, the later counts.
    pub fn take(&mut self, name: &str) -> Option<String> {
        self.asked.push(name.into());
        self.given.extract_if(.., |(given, _)| given == name).last().map(|(_, value)| value)
    }

    /// All the options that are left, for a pass that checks them itself.
    pub fn take_all(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.given)
    }

    /// An option that is one of some words.
    pub fn take_choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(text) = self.take(name) else { return Ok(None) };
        let choice = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&text));
        let words = || choices.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ");
        choice.map(|(_, value)| Some(*value)).ok_or_else(|| self.bad_value(name, &text, &format!("one of {}", words())))
    }

    pub fn take_bool(&mut self, name: &str) -> Result<Option<bool>> {
        self.take_choice(name, &[("true", true), ("false", false), ("1", true), ("0", false)])
    }

    pub fn take_integer<T: FromStr>(&mut self, name: &str) -> Result<Option<T>> {
        self.take(name)
            .map(|text| text.parse().map_err(|_| self.bad_value(name, &text, "an integer in range")))
            .transpose()
    }

    /// An option whose items are separated by commas.
    pub fn take_list(&mut self, name: &str) -> Result<Vec<String>> {
        let text = self.take(name).unwrap_or_default();
        Ok(split_outside_brackets(&text, |character| character == ',')?
            .into_iter()
            .map(|it| unquote(it).into())
            .collect())
    }

    fn bad_value(&self, name: &str, text: &str, expected: &str) -> Error {
        let message = format!("option '{name}' of pass '{}' must be {expected}, not '{text}'", self.pass);
        Error::new(ErrorKind::Argument, message)
    }

    pub(super) fn finish(self) -> Result<()> {
        let Some((name, _)) = self.given.first() else { return Ok(()) };
        let known = if self.asked.is_empty() { "none".into() } else { self.asked.join(", ") };
        Err(Error::new(ErrorKind::Argument, format!("no such option '{name}' of pass '{}'; it has {known}", self.pass)))
    }
}
