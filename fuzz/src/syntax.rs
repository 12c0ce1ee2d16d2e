//! A file as a tree of values, and back.

use serde_json::Value;

#[derive(Clone, Copy)]
pub enum Syntax {
    Toml,
    /// JSON with a checksum. Each game in it has its scenario as a string of TOML.
    Save,
}

impl Syntax {
    pub fn parse(self, bytes: &[u8]) -> Option<Value> {
        match self {
            Self::Toml => toml::from_slice(bytes).ok(),
            Self::Save => {
                let mut file = serde_json::from_slice(bytes).ok()?;
                with_scenarios(&mut file, |text| Self::Toml.parse(text.as_str()?.as_bytes()));
                Some(file)
            }
        }
    }

    pub fn write(self, mut file: Value) -> Option<Vec<u8>> {
        match self {
            // JSON's values lack these numbers, so words stand for them.
            Self::Toml => {
                let text = toml::to_string(&file).ok()?;
                Some(text.replace("\"nan\"", "nan").replace("\"inf\"", "inf").into())
            }
            Self::Save => {
                with_scenarios(&mut file, |tree| {
                    Some(String::from_utf8(Self::Toml.write(tree.clone())?).ok()?.into())
                });
                let Value::Object(file) = file else { return None };
                Some(tinwar::fuzzing::resealed(file))
            }
        }
    }
}

fn with_scenarios(file: &mut Value, convert: fn(&Value) -> Option<Value>) {
    if let Some(scenario) = file.get_mut("scenario")
        && let Some(converted) = convert(scenario)
    {
        *scenario = converted;
    }
    let games = file.get_mut("games").and_then(Value::as_object_mut);
    games.into_iter().flatten().for_each(|(_, game)| with_scenarios(game, convert));
}
