//! What the figures are called, so that a player can follow one from battle to battle.

use crate::games::ringmail::Kind;

#[rustfmt::skip]
const TROOPS: &[&str] = &[
    "Wat", "Hob", "Edith", "Giles", "Piers", "Maud", "Col", "Osric", "Joan", "Hugh", "Dickon", "Avice",
    "Ralf", "Simkin", "Isolde", "Godwin", "Jankin", "Agnes", "Bertram", "Odo", "Sibyl", "Tancred",
    "Lambert", "Hawise", "Perkin", "Drogo", "Emma", "Fulk", "Baldwin", "Rohese", "Gib", "Aldous",
    "Cecily", "Warin", "Jocelyn", "Mabel", "Hamon", "Ivo", "Petra", "Rafe", "Noll", "Elinor", "Basil",
    "Eustace", "Hilda", "Crispin", "Miles", "Bettris", "Dunstan", "Robin", "Gisela", "Alaric", "Tybalt",
    "Winifred", "Everard", "Guy", "Linnet", "Wystan", "Barnaby", "Ursula",
];

const ENGINES: &[&str] = &["Thumper", "Old Groaner", "Long Meg", "Wallop", "Creaker", "Hailstone"];

/// The first name that nobody in the campaign has had. A name comes round again with a number.
pub fn fresh(kind: Kind, is_taken: impl Fn(&str) -> bool) -> String {
    let names = if kind.is_troop() { TROOPS } else { ENGINES };
    let name = |nth: usize| match (names[nth % names.len()], nth / names.len()) {
        (name, 0) => name.to_owned(),
        (name, round) => format!("{name} {}", round + 1),
    };
    (0..).map(name).find(|name| !is_taken(name)).unwrap_or_default()
}
