//! The roster as the umpire sees it, and changes it.

use super::Ledger;
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::turn::{Health, Objective, Order, Phase, Roster};
use crate::rules::umpire::Entries;
use crate::scenario::{Choice, counted};
use crate::table::{Pose, SideId, Stand, UnitId};

pub fn stands(roster: &Roster) -> Vec<Stand> {
    let pose = |health| match health {
        Health::Fit => Pose::Standing,
        Health::LaidDown => Pose::Down,
        Health::Gone => Pose::Removed,
    };
    roster.men.iter().map(|man| Stand { pose: pose(man.health), ..Stand::default() }).collect()
}

pub fn reminders(
    rules: &ToySoldiers,
    Ledger { roster, contacts, .. }: &Ledger,
) -> Vec<(UnitId, String)> {
    let of = |squad| {
        let (now, counters) = (roster.now(squad), roster.counters_on(squad));
        let has_fired = roster.phase == Phase::Shoot && !now.to_act;
        let fire = |target| {
            format!(
                "{} at {}",
                if has_fired { "Has fired" } else { "Aims" },
                rules.squad_name(target)
            )
        };
        let texts = [
            now.order.map(|order| format!("{} order", Choice::of(order).label)),
            now.counter.as_ref().map(|counter| fire(counter.target)),
            (counters > 0)
                .then(|| format!("Being shot at: {}", counted(counters, "counter", "counters"))),
            contacts.as_flattened().contains(&squad).then(|| "In a fight".into()),
            roster
                .men_of(squad)
                .any(|man| roster.carrier == Some(man))
                .then(|| "Has the cone".into()),
        ];
        texts.into_iter().flatten().map(move |text| (squad, text))
    };
    roster.all_squads().flat_map(of).collect()
}

pub fn entries(rules: &ToySoldiers, roster: &mut Roster, entries: &mut Entries) {
    let healths = [("Fit", Health::Fit), ("Laid down", Health::LaidDown), ("Gone", Health::Gone)];
    let orders = [("Hidden", None), ("Move", Some(Order::Move)), ("Shoot", Some(Order::Shoot))];
    for squad in rules.muster.all_squads() {
        entries.of(squad);
        for (nth, id) in rules.muster.men_of(squad).enumerate() {
            entries.of_man(format!("{} {}", Choice::of(roster.man(id).kind).label, nth + 1));
            let health = &mut roster.men[id.index()].health;
            if entries.pick("State", health, healths) && *health != Health::Fit {
                roster.carrier.take_if(|carrier| *carrier == id);
            }
            if rules.terms.objective == Objective::Cone {
                entries.holder("Has the cone", &mut roster.carrier, id);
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
        SideId::BOTH.map(|side| (rules.side_name(side), side)),
    );
}
