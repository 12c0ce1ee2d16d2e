//! The roster as the umpire sees it, and changes it.

use crate::army::Health;
use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::turn::{Nerve, NoFire, Phase, Roster};
use crate::rules::umpire::Entries;
use crate::scenario::{Choice, listed};
use crate::table::UnitId;

const NERVES: [(&str, Nerve); 3] =
    [("Steady", Nerve::Steady), ("Withdrawing", Nerve::Withdrawing), ("Routing", Nerve::Routing)];

pub fn reminders(rules: &SmallWars, roster: &Roster) -> Vec<(UnitId, String)> {
    let of = |id| {
        let unit = roster.unit(id);
        let barred = unit.no_fire.filter(|&(until, _)| until >= roster.turn).map(|(until, why)| {
            let when = if until > roster.turn { "next" } else { "this" };
            format!(
                "{}: no fire {when} turn",
                if why == NoFire::Silenced { "Silenced" } else { "Shaken" }
            )
        });
        let enemies = roster.enemies_of(id).filter(|&it| unit.now.fighting.contains(&it));
        let fighting = listed(enemies.map(|enemy| rules.unit_name(enemy)));
        let target =
            unit.now.fire.filter(|_| roster.phase != Phase::Move).map(|(target, _)| target);
        let texts = [
            (unit.kind.forms().len() > 1).then(|| Choice::of(unit.form).label.into()),
            NERVES[1..]
                .iter()
                .find(|(_, nerve)| *nerve == unit.nerve)
                .map(|(name, _)| (*name).into()),
            unit.is_below_half().then(|| "Below half strength".into()),
            barred,
            (!fighting.is_empty()).then(|| format!("Fighting {fighting}")),
            target.map(|target| format!("Fires at {}", rules.unit_name(target))),
        ];
        texts.into_iter().flatten().map(move |text| (id, text))
    };
    roster.all_units().flat_map(of).collect()
}

pub fn entries(roster: &mut Roster, entries: &mut Entries) {
    let turn = roster.turn;
    let bars = [
        ("No", None),
        ("Silenced this turn", Some((turn, NoFire::Silenced))),
        ("Silenced next turn", Some((turn + 1, NoFire::Silenced))),
        ("Shaken this turn", Some((turn, NoFire::FellBack))),
        ("Shaken next turn", Some((turn + 1, NoFire::FellBack))),
    ];
    for index in 0..roster.units.len() {
        let (id, full, mut men) =
            (UnitId::at(index), roster.units[index].full, roster.units[index].strength());
        if roster.unit(id).members().any(|man| roster.man(man).health() == Health::Away) {
            continue;
        }
        entries.of(id);
        let is_recounted = entries.count("Men left", &mut men, 0..=full);
        if is_recounted {
            roster.set_strength(id, men);
        }
        if let Some(outermost) = roster.unit(id).men().next_back() {
            entries.wounds("Lives lost by its last man", roster, outermost);
        }
        let unit = roster.unit_mut(id);
        let is_changed = is_recounted | entries.pick("Nerve", &mut unit.nerve, NERVES);
        match (unit.strength(), unit.nerve) {
            (0, _) if is_changed => unit.nerve = Nerve::Gone,
            (_, Nerve::Gone) if is_changed => unit.nerve = Nerve::Steady,
            _ => {}
        }
        let forms = unit.kind.forms().iter().map(|&form| (Choice::of(form).label, form));
        entries.pick("Formation", &mut unit.form, forms);
        let mut barred = unit.no_fire.filter(|&(until, _)| until >= turn);
        if entries.pick("Kept from firing", &mut barred, bars) {
            unit.no_fire = barred;
        }
        entries.switch("Has moved", &mut unit.now.has_moved);
        entries.clear("Its move keeps it from firing", &mut unit.now.no_fire);
        entries.clear("Has a target", &mut unit.now.fire);
        if entries.clear("Is in a melee", &mut unit.now.fighting.first().copied()) {
            unit.now.fighting.clear();
            roster
                .units
                .iter_mut()
                .for_each(|other| other.now.fighting.retain(|enemy| *enemy != id));
        }
    }
}
