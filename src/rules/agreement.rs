//! Verbs that agree with a unit's name: "Blue's Foot forms line", but "Blue's Riflemen form line".

use super::{Event, Scenario};
use crate::army::Marks;
use crate::table::UnitId;

impl<M: Marks> Scenario<M> {
    /// One figure is always one, since he may be called Thomas.
    fn is_plural(&self, unit: UnitId) -> bool {
        self.muster.men_of(unit).count() > 1 && is_plural(&self.layout.units[unit.index()].name)
    }

    /// Some words about a unit that begin with a verb, as in "holds its fire". They are never a player's.
    pub fn agreeing(&self, unit: UnitId, words: &'static str) -> String {
        if self.is_plural(unit) { in_the_plural(words) } else { words.into() }
    }

    /// "Green's Scouts are in a fight"
    pub fn unit_that(&self, unit: UnitId, deed: &'static str) -> String {
        format!("{} {}", self.unit_name(unit), self.agreeing(unit, deed))
    }

    /// An event whose line is a unit's name and then a deed.
    pub fn unit_does(&self, rule: &str, unit: UnitId, deed: &'static str) -> Event {
        self.unit_says(rule, unit, self.agreeing(unit, deed))
    }

    /// The same for a deed that may hold names. Only its first word, the verb, is made to agree.
    pub fn unit_says(&self, rule: &str, unit: UnitId, deed: impl AsRef<str>) -> Event {
        let deed = deed.as_ref();
        let (verb, rest) = deed.split_at(deed.find(' ').unwrap_or(deed.len()));
        let verb = if self.is_plural(unit) { in_the_plural(verb) } else { verb.into() };
        Event::says(rule, format!("{} {verb}{rest}", self.unit_name(unit)))
            .by(self.muster.side_of(unit))
    }
}

/// By its noun, which comes before any "of" and any number or letter.
fn is_plural(name: &str) -> bool {
    let name = name.to_lowercase();
    let words = name.split_whitespace().take_while(|&word| word != "of");
    let noun = words.filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic)).last();
    noun.is_some_and(|noun| {
        let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
        ends(&["s", "men", "people", "children", "mice"]) && !ends(&["ss", "us", "is"])
    })
}

/// The verbs are the first word, and each that follows "and", "but" or "it".
fn in_the_plural(words: &str) -> String {
    let mut is_verb = true;
    let changed = words.split(' ').map(|token| {
        let (word, stops) = token.split_at(token.trim_end_matches(['.', ',', '!', ':']).len());
        let follows_a_subject =
            std::mem::replace(&mut is_verb, matches!(word, "and" | "but" | "it" | "It"));
        let word = match word {
            "it" => "they".into(),
            "It" => "They".into(),
            "its" => "their".into(),
            _ if follows_a_subject => plural_verb(word),
            _ => word.into(),
        };
        word + stops
    });
    changed.collect::<Vec<_>>().join(" ")
}

fn plural_verb(verb: &str) -> String {
    let ends = |endings: &[&str]| endings.iter().any(|ending| verb.ends_with(ending));
    match verb {
        "is" => "are".into(),
        "was" => "were".into(),
        "has" => "have".into(),
        _ if let Some(stem) = verb.strip_suffix("ies") => format!("{stem}y"),
        _ if ends(&["oes", "sses", "ches", "shes"]) => verb[..verb.len() - 2].into(),
        _ if ends(&["ss"]) => verb.into(),
        _ => verb.strip_suffix('s').unwrap_or(verb).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_plural_by_its_noun() {
        for name in ["Riflemen", "Wolf riders", "Archers 2", "Guards B", "Men of the Moor"] {
            assert!(is_plural(name), "{name}");
        }
        for name in ["2nd Foot", "Band of Brothers", "Cactus", "Fortress", "A", "", "象"] {
            assert!(!is_plural(name), "{name}");
        }
    }

    #[test]
    fn every_verb_and_pronoun_of_a_deed_is_changed() {
        for (one, many) in [
            ("forms line", "form line"),
            ("was shot at, and is silent.", "were shot at, and are silent."),
            ("passes, and stays where it is.", "pass, and stay where they are."),
            ("rallies, and will obey orders.", "rally, and will obey orders."),
            ("cannot get its gun away", "cannot get their gun away"),
            ("It routs!", "They rout!"),
            ("does", "do"),
        ] {
            assert_eq!(in_the_plural(one), many);
            assert_eq!(in_the_plural(many), many);
        }
    }
}
