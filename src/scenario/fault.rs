//! What is wrong with a scenario, and where in its file.

use toml::de::{DeTable, DeValue};

use super::typing::{slip, stranger};
use super::words::{printable, unknown};

/// The way to a value in a file, such as `terrain`, 3, `kind`.
#[derive(Clone, Debug, Default)]
pub struct Key(Vec<String>);

impl Key {
    pub fn top(name: &str) -> Self {
        Self::default().and(name)
    }

    pub fn and(&self, step: impl ToString) -> Self {
        Self([self.0.as_slice(), &[step.to_string()]].concat())
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { key: self.clone(), message: message.into() }
    }

    /// The offset of the value, or of the nearest thing round it that the text has.
    fn find(&self, text: &str) -> Option<usize> {
        let root = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
        let (mut value, mut offset) = (&root, None);
        for step in &self.0 {
            let item = step.parse::<usize>().ok().and_then(|index| value.get(index));
            let Some(next) = item.or_else(|| value.get(step.as_str())) else { break };
            (value, offset) = (next.get_ref(), Some(next.span().start));
        }
        offset
    }
}

/// Something wrong with one value of a scenario.
#[derive(Debug)]
pub struct Fault {
    key: Key,
    message: String,
}

impl Fault {
    /// The steps of its key, and its message.
    pub(super) fn into_parts(self) -> (Vec<String>, String) {
        (self.key.0, self.message)
    }

    /// Whether it is in one entry of a list.
    pub fn is_within(&self, list: &str, index: usize) -> bool {
        self.key.0.starts_with(&Key::top(list).and(index).0)
    }

    /// The last step of its key.
    pub fn field(&self) -> &str {
        self.key.0.last().map_or("", String::as_str)
    }

    pub fn in_file(self, name: &str, text: &str) -> ScenarioError {
        ScenarioError::at(name, text, self.key.find(text), &self.message)
    }
}

/// A scenario or a rule that cannot be used. The message says why, and on which line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ScenarioError(String);

impl ScenarioError {
    pub(crate) fn new(message: impl AsRef<str>) -> Self {
        Self(printable(message.as_ref()))
    }

    pub(crate) fn syntax(name: &str, text: &str, error: &toml::de::Error) -> Self {
        if let Some(why) = stranger(text) {
            return Self::at(name, text, None, why);
        }
        let offset = error.span().filter(|span| span.end > 0).map(|span| span.start);
        let line = line_at(text, offset).map_or("", |(_, line)| line);
        // serde quotes the unknown key and then every known one.
        let quoted: Vec<&str> = error.message().split('`').skip(1).step_by(2).collect();
        let message = match quoted.split_first() {
            Some((key, known)) if error.message().starts_with("unknown field") => {
                unknown(key, "key", known)
            }
            Some((key, _)) if error.message().starts_with("missing field") => {
                format!("\"{key}\" is missing.")
            }
            _ => slip(error.message(), line).unwrap_or(error.message()).into(),
        };
        Self::at(name, text, offset, &message)
    }

    pub(super) fn at(name: &str, text: &str, offset: Option<usize>, message: &str) -> Self {
        let Some((number, line)) = line_at(text, offset) else {
            return Self::new(format!("{name}: {message}"));
        };
        let line: String = line.chars().take(120).collect();
        Self::new(format!("{name}, line {number}: {message}\n  {number} | {line}"))
    }
}

impl From<Fault> for ScenarioError {
    fn from(fault: Fault) -> Self {
        Self::new(fault.message)
    }
}

/// The line that an offset is on, with its number.
fn line_at(text: &str, offset: Option<usize>) -> Option<(usize, &str)> {
    let index = text.get(..offset?)?.matches('\n').count();
    Some((index + 1, text.lines().nth(index).unwrap_or_default()))
}
