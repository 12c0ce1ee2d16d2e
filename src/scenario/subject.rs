//! Words that agree with a name: "Blue wins", but "Sofa Pirates win".

use std::fmt;

/// A side is often called after whoever plays it, and these only look like plurals.
const PEOPLE: [&str; 24] = [
    "agnes", "andreas", "carlos", "charles", "douglas", "elias", "frances", "giles", "gramps",
    "hans", "james", "jens", "jonas", "jules", "lars", "lucas", "lukas", "matthias", "miles",
    "moses", "nicholas", "rhys", "thomas", "tobias",
];

/// Whoever a sentence is about. Each of his deeds is written as if he were one.
#[derive(Clone)]
pub struct Subject {
    name: String,
    is_plural: bool,
}

impl Subject {
    pub fn side(name: &str) -> Self {
        Self { name: name.into(), is_plural: is_plural(name) }
    }

    /// "Blue's Riflemen". One figure is always one, whatever he is called.
    pub fn unit(side: &str, name: &str, figures: usize) -> Self {
        Self { name: format!("{} {name}", whose(side)), is_plural: figures > 1 && is_plural(name) }
    }

    /// Some words that begin with a verb, as in "holds its fire". They are never a player's.
    pub fn agreeing(&self, words: &'static str) -> String {
        if self.is_plural { in_the_plural(words) } else { words.into() }
    }

    /// "Green's Scouts are in a fight"
    pub fn does(&self, deed: &'static str) -> String {
        format!("{self} {}", self.agreeing(deed))
    }

    /// The same for a deed that may hold names. Only its first word, the verb, is made to agree.
    pub fn says(&self, deed: impl AsRef<str>) -> String {
        let deed = deed.as_ref();
        let (verb, rest) = deed.split_at(deed.find(' ').unwrap_or(deed.len()));
        format!("{self} {}{rest}", if self.is_plural { in_the_plural(verb) } else { verb.into() })
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// "Green's", but "Pirates'".
pub fn whose(name: &str) -> String {
    format!("{name}{}", if name.ends_with(['s', 'S']) { "'" } else { "'s" })
}

/// By its noun, which comes before any "of" and any number or letter.
fn is_plural(name: &str) -> bool {
    let name = name.to_lowercase();
    let words = name.split_whitespace().take_while(|&word| word != "of");
    let noun = words.filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic)).last();
    noun.is_some_and(|noun| {
        let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
        ends(&["s", "men", "people", "children", "mice"])
            && !ends(&["ss", "us", "is"])
            && !PEOPLE.contains(&noun)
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
        for name in ["2nd Foot", "Band of Brothers", "Cactus", "James", "Fortress", "A", "", "象"]
        {
            assert!(!is_plural(name), "{name}");
        }
    }

    #[test]
    fn a_name_is_never_changed_to_agree() {
        let pirates = Subject::side("Sofa Pirates");
        assert_eq!(pirates.says("holds It and its Docks"), "Sofa Pirates hold It and its Docks");
        assert_eq!(Subject::unit("Pirates", "Guns", 2).does("is"), "Pirates' Guns are");
        assert_eq!(Subject::unit("Blue", "Bones", 1).does("is"), "Blue's Bones is");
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
