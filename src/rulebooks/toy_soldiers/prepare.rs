//! Checks that a scenario makes sense in this game, and works out what never changes.

use std::collections::BTreeMap;

use super::ToySoldiers;
use super::combat::Kind;
use super::odds::HitChance;
use super::options::Options;
use super::tabletop::landscape::Landscape;
use super::tabletop::{RADIUS, Survey, deploy};
use super::turn::{BOTH_SIDES, Objective, Roster, Terms};
use crate::scenario::{Fault, Key, Layout, Word};
use crate::table::{Change, Heading, UnitId};

pub fn prepare(layout: Layout, options: Options) -> Result<ToySoldiers, Fault> {
    let objective = Objective::read(&layout.objective, "objective")
        .map_err(|why| Key::top("objective").and("kind").fault(why))?;
    check_sides(&layout, objective)?;
    let mut rules = ToySoldiers {
        muster: muster(&layout)?,
        land: Landscape::new(&layout.terrain, layout.size, &options),
        hit_chance: HitChance::new(&options),
        terms: Terms { options, objective, turn_limit: layout.turn_limit },
        line_up: Vec::new(),
        layout,
    };
    line_up(&mut rules)?;
    Ok(rules)
}

fn check_sides(layout: &Layout, objective: Objective) -> Result<(), Fault> {
    let [first, second] = layout.sides.as_slice() else {
        return Err(Key::top("side")
            .and(2)
            .fault(format!("this game is for two sides, not {}.", layout.sides.len())));
    };
    if first.team.is_some() && first.team == second.team {
        return Err(second
            .key
            .and("team")
            .fault("the two sides are on one team, so there is nobody to fight."));
    }
    if objective != Objective::Cone && layout.objective_at.is_some() {
        let hint = "only the cone is placed with \"at\". A flag is placed with flag = [x, y] in its [[side]].";
        return Err(Key::top("objective").and("at").fault(hint));
    }
    for side in &layout.sides {
        let Some(flag) = side.flag else { continue };
        if objective != Objective::Flag {
            return Err(side.key.and("flag").fault("a flag needs the objective \"flag\"."));
        }
        if !deploy::own_half(layout.size, side.edge).contains(flag) {
            return Err(side
                .key
                .and("flag")
                .fault("a flag stands in its own side's half of the table (TS-28)."));
        }
    }
    Ok(())
}

fn muster(layout: &Layout) -> Result<Roster, Fault> {
    let mut roster = Roster::default();
    for unit in &layout.units {
        if unit.formation.is_some() {
            return Err(unit.key.and("formation").fault("squads have no formation in this game."));
        }
        let mut counts = BTreeMap::new();
        for (typed, count) in &unit.figures {
            let key = unit.key.and("figures").and(typed);
            let kind = Kind::read(typed, "kind of figure").map_err(|why| key.fault(why))?;
            if counts.insert(kind, *count as usize).is_some() {
                return Err(key.fault(format!("{} is listed twice.", kind.word())));
            }
        }
        roster.enlist(
            unit.side,
            counts.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count)),
        );
    }
    Ok(roster)
}

/// Arranges the squads that have a place, and makes sure that the others would fit their zones.
fn line_up(rules: &mut ToySoldiers) -> Result<(), Fault> {
    if rules.layout.size.width.min(rules.layout.size.depth) < RADIUS * 4 {
        return Err(Key::top("table").fault("this table is too small to stand figures on."));
    }
    let mut table = rules.empty_table();
    let mut squads: Vec<UnitId> =
        BOTH_SIDES.into_iter().flat_map(|side| rules.muster.squads_of(side)).collect();
    squads.sort_by_key(|squad| rules.layout.units[squad.index()].at.is_none());
    for squad in squads {
        let (survey, unit) = (
            Survey { rules, roster: &rules.muster, table: &table },
            &rules.layout.units[squad.index()],
        );
        let posts = match unit.at {
            Some(at) => deploy::arrange(survey, squad, at, None),
            None => deploy::sensible(survey, squad),
        };
        let posts = posts.ok_or_else(|| {
            unit.key.and("at").fault(format!("there is no room for {}.", unit.name))
        })?;
        for &(figure, at) in &posts {
            table.placement.apply(&Change::Place { figure, at, facing: Heading::default() });
        }
        if unit.at.is_some() {
            rules.line_up.push((squad, posts));
        }
    }
    Ok(())
}
