//! The roster as the umpire sees it, and changes it.

use super::Seen;
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::objective::Objective;
use crate::games::toy_soldiers::rules::turn::{Health, Order, Phase, Roster};
use crate::rules::umpire::Entries;
use crate::scenario::{Choice, counted};
use crate::table::UnitId;

pub fn reminders(
    rules: &ToySoldiers,
    roster: &Roster,
    Seen { contacts, .. }: &Seen,
) -> Vec<(UnitId, String)> {
    let of = |squad| {
        let (now, counters) = (roster.now(squad), roster.counters_on(squad));
        let has_fired = roster.phase == Phase::Shoot && !now.to_act;
        let fire = |target| {
            format!(
                "{} at {}",
                if has_fired { "Has fired" } else { "Aims" },
                rules.unit_name(target)
            )
        };
        let texts = [
            now.order.map(|order| format!("{} order", Choice::of(order).label)),
            now.counter.as_ref().map(|counter| fire(counter.target)),
            (counters > 0)
                .then(|| format!("Being shot at: {}", counted(counters, "counter", "counters"))),
            contacts.as_flattened().contains(&squad).then(|| "In a fight".into()),
            roster.men_of(squad).any(|man| roster.is_carrying(man)).then(|| "Has the cone".into()),
        ];
        texts.into_iter().flatten().map(move |text| (squad, text))
    };
    roster.all_units().flat_map(of).collect()
}

pub fn entries(rules: &ToySoldiers, roster: &mut Roster, entries: &mut Entries) {
    let healths = [("Fit", Health::Fit), ("Laid down", Health::Down), ("Gone", Health::Removed)];
    let orders = [("Hidden", None), ("Move", Some(Order::Move)), ("Shoot", Some(Order::Shoot))];
    for squad in rules.muster.all_units() {
        entries.of(squad);
        for (nth, id) in rules.muster.men_of(squad).enumerate() {
            entries.of_man(format!("{} {}", rules.troops[roster.man(id).kind].label, nth + 1));
            entries.health(roster, id, &healths, |health| health != Health::Fit);
            if rules.terms.objective == Objective::Cone {
                entries.carrier("Has the cone", roster, id, CONE);
            }
        }
        entries.of(squad);
        let now = roster.now_mut(squad);
        entries.pick("Order", &mut now.order, orders);
        entries.switch("Has moved", &mut now.moved);
        entries.switch("Began the turn in a fight", &mut now.locked);
        entries.switch("Still to act in this phase", &mut now.to_act);
        entries.clear("Has put its counter down", &mut now.counter);
    }
    entries.of(None);
    entries.pick(
        "Goes first",
        &mut roster.lead,
        rules.muster.sides().map(|side| (rules.side_name(side), side)),
    );
}
