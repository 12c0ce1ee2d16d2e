//! Checks that a scenario makes sense in this game, and works out what never changes.

use super::ToySoldiers;
use super::odds::HitChance;
use super::rules::objective::{Objective, own_half};
use super::rules::options::Options;
use super::rules::tabletop::BASE;
use super::rules::tabletop::landscape::Landscape;
use super::rules::troops::Stats;
use super::rules::turn::Terms;
use crate::rules::{Scenario, deploy};
use crate::scenario::{Armies, Fault, Layout, Side, Unit};

pub fn prepare(
    layout: Layout,
    armies: Armies<Stats>,
    options: Options,
) -> Result<ToySoldiers, Fault> {
    let objective: Objective = layout.objective()?;
    check_sides(&layout, objective)?;
    let muster = layout.muster(&armies, Unit::fighters)?;
    let mission = objective.mission(&layout, &options, &muster);
    let mut rules = ToySoldiers {
        land: Landscape::new(&layout.terrain, layout.size, &options),
        hit_chance: HitChance::new(&options),
        sight_maps: Default::default(),
        terms: Terms { options, objective },
        scenario: Scenario::new(layout, armies, muster, mission),
    };
    if rules.layout.is_on_screen() {
        (rules.scenario.placed, _) =
            deploy::line_up(&rules, &rules.layout.units_to_find_room_for())?;
    }
    Ok(rules)
}

fn check_sides(layout: &Layout, objective: Objective) -> Result<(), Fault> {
    layout.check_up_to_eight_sides()?;
    layout.check_no_box()?;
    layout.check_no_camps_or_tags()?;
    layout.check_props(objective == Objective::Flag, objective == Objective::Cone)?;
    layout.check_room(BASE)?;
    let is_astray = |side: &&Side| {
        side.flag.is_some_and(|flag| !own_half(layout.size, side.edge).contains(flag))
    };
    match layout.sides.iter().find(is_astray) {
        Some(side) => Err(side
            .key
            .and("flag")
            .fault("a flag stands in its own side's half of the table (TS-28).")),
        None => Ok(()),
    }
}
