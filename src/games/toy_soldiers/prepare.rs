//! Checks that a scenario makes sense in this game, and works out what never changes.

use super::ToySoldiers;

use super::odds::HitChance;
use super::rules::options::Options;
use super::rules::tabletop::landscape::Landscape;
use super::rules::tabletop::{BASE, Survey, deploy};
use super::rules::turn::{Objective, Roster, Terms};
use crate::scenario::{Fault, Layout, Side};
use crate::table::{Change, Heading};

pub fn prepare(layout: Layout, options: Options) -> Result<ToySoldiers, Fault> {
    let objective: Objective = layout.objective()?;
    check_sides(&layout, objective)?;
    let mut rules = ToySoldiers {
        muster: muster(&layout)?,
        land: Landscape::new(&layout.terrain, layout.size, &options),
        hit_chance: HitChance::new(&options),
        terms: Terms { options, objective, turn_limit: layout.turn_limit },
        line_up: Vec::new(),
        layout,
    };
    if rules.layout.is_on_screen() {
        line_up(&mut rules)?;
    }
    Ok(rules)
}

fn check_sides(layout: &Layout, objective: Objective) -> Result<(), Fault> {
    layout.check_two_sides()?;
    layout.check_no_box()?;
    layout.check_no_camps_or_tags()?;
    layout.check_props(objective == Objective::Flag, objective == Objective::Cone)?;
    layout.check_room(BASE)?;
    let is_astray = |side: &&Side| {
        side.flag.is_some_and(|flag| !deploy::own_half(layout.size, side.edge).contains(flag))
    };
    match layout.sides.iter().find(is_astray) {
        Some(side) => Err(side
            .key
            .and("flag")
            .fault("a flag stands in its own side's half of the table (TS-28).")),
        None => Ok(()),
    }
}

fn muster(layout: &Layout) -> Result<Roster, Fault> {
    let mut roster = Roster::default();
    for unit in &layout.units {
        unit.check_no_formation()?;
        roster.enlist(unit.side, unit.kinds()?);
    }
    Ok(roster)
}

/// Arranges the squads that have a place, and makes sure that the others would fit their zones.
fn line_up(rules: &mut ToySoldiers) -> Result<(), Fault> {
    let mut table = rules.empty_table();
    for squad in rules.layout.units_to_find_room_for() {
        let (survey, unit) = (
            Survey { rules, roster: &rules.muster, table: &table },
            &rules.layout.units[squad.index()],
        );
        let posts = match unit.at {
            Some(at) => deploy::arrange(survey, squad, at, None),
            None => deploy::sensible(survey, squad),
        };
        let posts = posts.ok_or_else(|| rules.layout.no_room_for(squad))?;
        for &(figure, at) in &posts {
            table.placement.apply(&Change::Place { figure, at, facing: Heading::default() });
        }
        if unit.at.is_some() {
            rules.line_up.push((squad, posts));
        }
    }
    Ok(())
}
