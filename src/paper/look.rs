//! How each side is drawn. The colours and shapes are the page's own, in `table/art/sides.ts`.

use maud::{Markup, html};

use crate::scenario::{Battlefield, SideInfo};

/// Each with its middle, light and dark shade.
const PLASTICS: [(&str, [&str; 3]); 16] = [
    ("red", ["#ee5a48", "#ffb5a3", "#7a1712"]),
    ("blue", ["#559bf0", "#bcdcff", "#15356f"]),
    ("green", ["#45b649", "#a5ec8f", "#12421c"]),
    ("tan", ["#e8c88c", "#fff3d2", "#8a5d24"]),
    ("grey", ["#b4bac0", "#f0f3f5", "#41474e"]),
    ("yellow", ["#f7d53c", "#fff6b3", "#7d6207"]),
    ("purple", ["#b281e6", "#e6d0ff", "#45207a"]),
    ("orange", ["#f89838", "#ffd6a3", "#86400a"]),
    ("pink", ["#f78fc0", "#ffd9eb", "#86214f"]),
    ("teal", ["#3cc7bd", "#b0f5ee", "#0c4f4b"]),
    ("white", ["#f2f0ea", "#ffffff", "#6d6a62"]),
    ("black", ["#5c5f68", "#a3a7b1", "#141519"]),
    ("brown", ["#b07a4e", "#e3bd98", "#452812"]),
    ("lime", ["#b9e23f", "#ecffb0", "#46600a"]),
    ("navy", ["#6474c9", "#b5bff5", "#151b4d"]),
    ("maroon", ["#bd5468", "#eeb0bb", "#4d0f1c"]),
];

/// A circle, square, triangle, hexagon, star, shield, cross and diamond, about 10 in radius.
const BASES: [&str; 8] = [
    "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    "M-8.5-8.5h17v17h-17Z",
    "M0-14L12.1 7H-12.1Z",
    "M0-10.8L9.4-5.4V5.4L0 10.8L-9.4 5.4V-5.4Z",
    "M0-13L4.4-6L12.4-4L7.1 2.3L7.6 10.5L0 7.5L-7.6 10.5L-7.1 2.3L-12.4-4L-4.4-6Z",
    "M-9-9.5H9V2Q9 8 0 12Q-9 8-9 2Z",
    "M-4.5-11h9v6.5H11v9H4.5V11h-9V4.5H-11v-9h6.5Z",
    "M0-13L9.5 0L0 13L-9.5 0Z",
];

/// Without colour, a side is still known by its shape and by being dark or light.
#[derive(Clone, Copy)]
pub struct Look {
    /// Path data.
    pub base: &'static str,
    pub fill: &'static str,
    /// For outlines and words, on white.
    pub ink: &'static str,
    /// For what is drawn on the base.
    pub on_fill: &'static str,
    pub plastic: &'static str,
}

impl Look {
    /// By side. One named after a colour gets it; the others take their place's usual one, or else what is left.
    pub fn all(field: &Battlefield) -> Vec<Self> {
        let mut spare = PLASTICS.to_vec();
        let mut claim = |name: &str| {
            let name = name.to_lowercase().replace("gray", "grey");
            let mut words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
            let found = words.find_map(|word| spare.iter().position(|&(it, _)| it == word));
            found.map(|index| spare.remove(index))
        };
        let named: Vec<_> = field.sides.iter().map(|side| claim(&side.name)).collect();
        let usual =
            |(named, side): (Option<_>, &SideInfo)| named.or_else(|| claim(side.usual_name));
        let named: Vec<_> = named.into_iter().zip(&field.sides).map(usual).collect();
        let look = |(side, named): (usize, Option<_>)| {
            let (_, [plastic, light, dark]) = named.unwrap_or_else(|| spare.remove(0));
            let is_dark = (side + side / BASES.len()).is_multiple_of(2);
            let (fill, on_fill) = if is_dark { (dark, "#fff") } else { (light, dark) };
            Self { base: BASES[side % BASES.len()], fill, ink: dark, on_fill, plastic }
        };
        named.into_iter().enumerate().map(look).collect()
    }

    /// Its base, at the size of a letter, to stand beside its name.
    pub fn emblem(self) -> Markup {
        html! {
            svg.emblem viewBox="-15 -15 30 30" width="1.1em" height="1.1em" aria-hidden="true" {
                path d=(self.base) fill=(self.fill) stroke=(self.ink) stroke-width="2" {}
            }
        }
    }
}

#[test]
fn a_side_keeps_its_colour_when_it_is_renamed_unless_a_name_says_otherwise() {
    let [red, _, green, tan, ..] = PLASTICS.map(|(_, [plastic, ..])| plastic);
    for (names, wanted) in [
        (["Knights", "Socks"], [green, tan]),
        (["Red Socks", "Knights"], [red, tan]),
        (["Knights", "Green Socks"], [red, green]),
    ] {
        let renamed = crate::games::built_in("first-skirmish").unwrap().altered(|file| {
            file.side.iter_mut().zip(names).for_each(|(side, name)| side.name = name.into());
        });
        let looks = Look::all(&renamed.unwrap().field);
        assert_eq!([looks[0].plastic, looks[1].plastic], wanted, "{names:?}");
    }
}
