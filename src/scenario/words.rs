//! Reading the words that people type, and a few ways of writing words back.

use unicode_normalization::UnicodeNormalization;

/// A set of things that a file or flag names by a word each.
pub trait Word: Copy {
    /// The usual one comes first.
    fn all() -> impl Iterator<Item = Self> + Clone;
    fn word(self) -> &'static str;

    fn usual() -> Self {
        Self::all().next().expect("there is at least one")
    }

    /// `what` says what the word should be: "kind of terrain".
    fn read(typed: &str, what: &str) -> Result<Self, String> {
        pick(typed, what, Self::all().map(|thing| (thing.word(), thing)))
    }
}

impl<T: Copy + Into<&'static str> + strum::VariantArray> Word for T {
    fn all() -> impl Iterator<Item = Self> + Clone {
        T::VARIANTS.iter().copied()
    }

    fn word(self) -> &'static str {
        self.into()
    }
}

/// The choice that a word names, whatever its case. The error suggests the nearest.
pub fn pick<'a, T>(
    typed: &str,
    what: &str,
    choices: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T, String> {
    let (mut words, mut others) = (Vec::new(), Vec::new());
    for (word, choice) in choices {
        if word == typed {
            return Ok(choice);
        }
        words.push(word);
        others.push(choice);
    }
    let wanted = folded(typed);
    let alike = words.iter().position(|word| folded(word) == wanted);
    alike.map(|place| others.swap_remove(place)).ok_or_else(|| unknown(typed, what, &words))
}

/// The same for names that differ only in case, in spacing, or in how a keyboard makes their accents.
pub fn folded(name: &str) -> String {
    let lower = name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    if lower.is_ascii() { lower } else { lower.nfkc().collect() }
}

pub(super) fn unknown(typed: &str, what: &str, words: &[&str]) -> String {
    let typed: String = typed.chars().take(60).collect();
    let likeness = |word: &str| strsim::jaro_winkler(&typed.to_lowercase(), &word.to_lowercase());
    let nearest = words.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let guess = nearest
        .filter(|nearest| likeness(nearest) >= 0.7)
        .map(|nearest| format!(" Did you mean \"{nearest}\"?"));
    let help = format!("{} The choices are: {}.", guess.unwrap_or_default(), words.join(", "));
    format!("unknown {what} \"{}\".{help}", printable(&typed))
}

/// Text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

/// "1 man", "3 men"
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// "a, b and c"
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, "and")
}

/// "a, b or c"
pub fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, "or")
}

fn joined(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {word} {last}", items.join(", ")) }
}

pub fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
