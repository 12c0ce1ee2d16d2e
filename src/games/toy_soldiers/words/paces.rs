//! How far the squads go that do not go as far as the book's men (TOY-1).

use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::turn::{Going, Order, Roster, allowance};
use crate::table::{Length, UnitId};

/// A sentence for each such squad: "Green's Tank goes up to 40 cm."
pub fn own_paces(
    rules: &ToySoldiers,
    roster: &Roster,
    squads: impl Iterator<Item = UnitId>,
    show: impl Fn(Length) -> String,
) -> Vec<String> {
    let (options, orders) = (&rules.terms.options, [Order::Move, Order::Shoot]);
    let usual = orders.map(|order| allowance(options, order, Going::Open));
    let sentence = |squad| {
        let paces @ [moving, shooting] =
            orders.map(|order| roster.allowance(options, squad, order, Going::Open));
        let deed = match [moving, shooting].map(|it| it > Length::ZERO) {
            [false, _] => "cannot move.".into(),
            [true, false] => format!("goes up to {}.", show(moving)),
            _ => format!("goes up to {}, or {} before firing.", show(moving), show(shooting)),
        };
        (paces != usual).then(|| rules.layout.unit_subject(squad).says(deed))
    };
    squads.filter(|&it| roster.men_of(it).next().is_some()).filter_map(sentence).collect()
}
