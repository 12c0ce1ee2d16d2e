//! Scenarios are typed in all sorts of editors, and pasted from letters and web pages.

use std::borrow::Cow;

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

/// The TOML that its author meant, line for line. Text that is TOML already is left alone.
pub fn as_meant(typed: &str) -> Cow<'_, str> {
    let typed = typed.trim_start_matches('\u{feff}');
    if typed.len() > super::ScenarioFile::MOST_BYTES || toml::de::DeTable::parse(typed).is_ok() {
        return typed.into();
    }
    let typed = typed.replace("\r\n", "\n");
    typed.split(['\n', '\r']).map(plain).collect::<Vec<_>>().join("\n").into()
}

/// Undoes what a word processor or a web page does to a line.
fn plain(line: &str) -> String {
    if line.starts_with("```") {
        return String::new();
    }
    let line = line.replace(|letter: char| letter.is_whitespace() && !letter.is_ascii(), " ");
    let line = line.replace('\u{200b}', "").replace('−', "-");
    // Between straight quotes, curly ones are part of the words.
    if line.contains('"') {
        line
    } else if line.contains(CURLY_QUOTES) {
        line.replace(CURLY_QUOTES, "\"")
    } else {
        line.replace(['‘', '’'], "'")
    }
}

/// Why a whole file is no TOML, if it is a well-known sort of something else.
pub fn stranger(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    Some(match text {
        "" => "this file is empty.",
        _ if text.starts_with("{\\rtf") => "this is rich text. Save it as plain text.",
        _ if text.starts_with("{\"tinwar\"") => "this is a saved game. Import it, or replay it.",
        _ if text.starts_with('<') => "this is a web page. Save the file itself, as plain text.",
        _ if text.contains('\0') => "this is not plain text in UTF-8. Save it as UTF-8.",
        _ => return None,
    })
}

/// Plainer words for a common slip, given TOML's complaint and the line that it is about.
pub fn slip(complaint: &str, line: &str) -> Option<&'static str> {
    let value = line.split_once('=').map_or("", |(_, value)| value);
    let value = value.split('#').next().unwrap_or_default().trim();
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let number = value.trim_end_matches(char::is_alphabetic).trim_end();
    Some(match value {
        _ if value.split_once(',').is_some_and(|(a, b)| is_digits(a) && is_digits(b)) => {
            "a number has no comma. Write a decimal with a point, as in 12.5."
        }
        _ if number != value && number.parse::<f64>().is_ok() => {
            "a number has no unit after it. Lengths are in the [table]'s unit."
        }
        "True" | "TRUE" | "False" | "FALSE" => "write true or false, in small letters.",
        _ if value.strip_prefix('.').is_some_and(is_digits) => {
            "a decimal needs a digit before its point, as in 0.5."
        }
        _ if value.starts_with(char::is_alphabetic) && value.parse::<toml::Value>().is_err() => {
            "words go in quotes, as in name = \"Green\"."
        }
        _ if complaint.contains("cannot recurse") => {
            "brackets are nested too deep. Conditions may go at most 8 deep."
        }
        _ if complaint.contains("sequence, expected a string") => {
            "give one name here, and not a list."
        }
        _ if complaint.contains("escaped value") => "write a backslash twice, as \\\\.",
        _ if line.trim_start().starts_with(['/', ';']) => "a comment begins with #.",
        "" if line.starts_with('[') && complaint.contains("expected a sequence") => {
            "this heading needs double brackets, as in [[side]]."
        }
        "" if line.contains(':') => "write key = value, with an equals sign.",
        _ => return None,
    })
}
