//! The roster as the umpire sees it, and changes it.

use crate::army::Health;
use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::combat::Pace;
use crate::games::army_guy::rules::objective::Objective;
use crate::games::army_guy::rules::objective::{flag_of, owner_of};
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::troops::Weapon;
use crate::games::army_guy::rules::turn::{Man, Roster};
use crate::rules::umpire::{Button, Entries};
use crate::scenario::{counted, listed};
use crate::table::{FigureId, UnitId};

const PACES: [(&str, Pace); 4] =
    [("Still", Pace::Still), ("Short", Pace::Short), ("Walked", Pace::Walk), ("Ran", Pace::Run)];

pub fn button(rules: &ArmyGuy, roster: &Roster, man: FigureId) -> Button {
    let hits = roster.man(man).hits.into();
    let button = Button::new(rules.name(man)).figure(man);
    let lives = (roster.man(man).kind.lives() > 1)
        .then(|| counted(roster.man(man).lives_left(), "life", "lives"));
    button.detail(listed(lives.into_iter().chain((hits > 0).then(|| counted(hits, "hit", "hits")))))
}

pub fn reminders(rules: &ArmyGuy, roster: &Roster) -> Vec<(UnitId, String)> {
    let of = |man, text: String| (roster.man(man).unit, format!("{} {text}", rules.name(man)));
    let flags = roster.those(|man| !man.is_removed()).filter_map(|man| {
        let owner = owner_of(roster.man(man).carries?);
        Some(of(man, format!("has {} flag", rules.whose(owner))))
    });
    let aims = roster
        .declared
        .iter()
        .map(|it| of(it.firer, format!("aims at {}", rules.full_name(it.target))));
    flags.chain(aims).collect()
}

/// AG-14: the number of markers nearest to his own that could stand for his damage.
fn hits_for(options: &Options, man: &Man) -> u8 {
    let mut harms = options.damage;
    harms.sort_unstable();
    let [lightest, .., heaviest] = harms;
    man.hits.min(man.damage / lightest).max(man.damage.div_ceil(heaviest))
}

pub fn entries(rules: &ArmyGuy, roster: &mut Roster, entries: &mut Entries) {
    let options = &rules.terms.options;
    let conceded = roster.conceded;
    let (most_damage, rifle) = (options.fatal_damage - 1, Weapon::Rifle.damage(options));
    let states = [("Fighting", Health::Fit), ("Fallen", Health::Removed)];
    for id in (0..roster.men.len()).map(FigureId::at) {
        entries.of(roster.man(id).unit);
        entries.of_man(rules.name(id));
        let is_changed = entries.health(roster, id, &states, |health| health == Health::Removed);
        let man = roster.man_mut(id);
        if is_changed {
            man.damage = man.damage.min(most_damage);
            man.hits = hits_for(options, man);
        }
        if entries.count("Hits", &mut man.hits, 0..=most_damage / rifle) {
            man.damage = man.hits * rifle;
        }
        let label = format!("Damage ({} kills)", options.fatal_damage);
        if entries.count(label, &mut man.damage, 0..=most_damage) {
            man.hits = hits_for(options, man);
        }
        if man.kind.can_lie_down() {
            entries.switch("Lying down", &mut man.is_prone);
        }
        entries.pick("Move", &mut man.pace, PACES);
        if rules.terms.objective == Objective::Flag {
            let enemies = rules
                .muster
                .sides()
                .filter(|&side| rules.muster.are_enemies(side, man.side) && !conceded.has(side));
            let flags = enemies.map(|side| (rules.whose(side), Some(flag_of(side))));
            let flags: Vec<_> = [("None".into(), None)].into_iter().chain(flags).collect();
            entries.pick("Flag", &mut man.carries, flags);
        }
    }
}
