//! Checks that a scenario makes sense in this game, and works out what never changes.

use super::SmallWars;
use super::odds::AverageHits;
use super::rules::options::Options;
use super::rules::tabletop::drill::Footprint;
use super::rules::tabletop::landscape::Landscape;
use super::rules::tabletop::{Survey, Tabletop, deploy};
use super::rules::troops::{Kind, Toy};
use super::rules::turn::{Nerve, Objective, Roster, Terms, ThisTurn, Unit};
use crate::scenario::{self, Fault, Key, Layout, Word, pick};
use crate::table::{Change, SideId, UnitId};

/// How far from its `at` a unit may be nudged to fit, in half-units of the book's measure.
const NUDGE: u32 = 8;

pub fn prepare(layout: Layout, options: Options) -> Result<SmallWars, Fault> {
    let objective: Objective = layout.objective()?;
    layout.check_two_sides()?;
    layout.check_no_box()?;
    layout.check_no_camps_or_tags()?;
    layout.check_props(false, objective == Objective::Hold)?;
    layout.check_room(Toy::Gun.radius(&options) * 2)?;
    let (mut muster, mut toys) = (Roster::default(), Vec::new());
    for entry in &layout.units {
        let (unit, own) = enlist(entry, toys.len())?;
        muster.units.push(unit);
        toys.extend(own.into_iter().map(|toy| (toy, toy.radius(&options))));
    }
    if let Some((side, _)) =
        layout.sides.iter().zip(muster.strengths()).find(|(_, strength)| strength.began == 0)
    {
        return Err(side.key.fault(format!("{} has nobody who can fight.", side.name)));
    }
    if objective == Objective::Escort && muster.units.iter().all(|unit| !unit.arm.is_cargo) {
        return Err(Key::top("objective").and("kind").fault("an escort needs a wagon (SW-23)."));
    }
    let land = Landscape::new(&layout.terrain, layout.size, &options);
    let footprints = muster.units.iter().map(|unit| Footprint::of(unit, &toys, &options)).collect();
    let most_men = muster.units.iter().map(|unit| unit.full).max().unwrap_or_default();
    let average_hits = AverageHits::new(most_men);
    let terms = Terms { options, objective, turn_limit: layout.turn_limit };
    let mut rules = SmallWars {
        layout,
        terms,
        land,
        muster,
        toys,
        footprints,
        average_hits,
        line_up: Vec::new(),
    };
    if rules.layout.is_on_screen() {
        line_up(&mut rules)?;
    }
    Ok(rules)
}

/// SW-1: a unit is of one arm, with any drummers and standard bearers besides.
fn enlist(entry: &scenario::Unit, first: usize) -> Result<(Unit, Vec<Toy>), Fault> {
    let kinds: Vec<Kind> = entry.kinds()?.collect();
    let (arm, is_for_show) = (kinds[0], |kind: &Kind| kind.forms.is_empty());
    let full = kinds.iter().take_while(|&&kind| kind == arm).count();
    if is_for_show(&arm) || !kinds[full..].iter().all(|kind| is_for_show(kind) && arm.charges()) {
        let rule = "a unit is of one arm, and only infantry and cavalry have drummers and standard bearers (SW-1).";
        return Err(entry.key.and("figures").fault(rule));
    }
    let forms = arm.forms().iter().map(|&form| (form.word(), form));
    let form = entry.formation.as_ref().map_or(Ok(arm.forms()[0]), |typed| {
        pick(typed, &format!("formation for {}", arm.word()), forms)
    });
    let form = form.map_err(|why| entry.key.and("formation").fault(why))?;
    let mut toys: Vec<_> =
        kinds.iter().map(|kind| kind.toy).chain(arm.train.iter().copied()).collect();
    toys[0] = arm.leader.unwrap_or(arm.toy);
    let figures = first..first + toys.len();
    Ok((
        Unit {
            side: entry.side,
            arm,
            form,
            figures,
            full,
            strength: full,
            nerve: Nerve::Steady,
            no_fire: None,
            now: ThisTurn::default(),
        },
        toys,
    ))
}

/// Finds room for the units that have a place, and makes sure that the others would fit their zones.
fn line_up(rules: &mut SmallWars) -> Result<(), Fault> {
    let (mut table, mut line_up) = (Tabletop::new(rules), Vec::new());
    for unit in rules.layout.units_to_find_room_for() {
        let (survey, entry) = (
            Survey { rules, roster: &rules.muster, table: &table },
            &rules.layout.units[unit.index()],
        );
        let at = entry.at.map_or_else(
            || deploy::sensible(survey, unit),
            |at| deploy::room_near(survey, unit, at, None, NUDGE),
        );
        let at = at.ok_or_else(|| rules.layout.no_room_for(unit))?;
        let post = deploy::post_at(survey, unit, at);
        for base in survey.bases_at(unit, survey.unit(unit).form, post) {
            table.placement.apply(&Change::Place {
                figure: base.figure,
                at: base.at,
                facing: post.facing,
            });
        }
        table.posts[unit.index()] = Some(post);
        line_up.extend(entry.at.map(|_| (unit, at)));
    }
    if !rules.layout.has_begun {
        check_ways_out(Survey { rules, roster: &rules.muster, table: &table })?;
    }
    rules.line_up = line_up;
    Ok(())
}

/// ALL-9. Men on foot go through buildings, so they are never shut in, and may start indoors.
fn check_ways_out(survey: Survey) -> Result<(), Fault> {
    let is_foot = |unit| survey.unit(unit).arm.is_foot(survey.unit(unit).form);
    for side in SideId::BOTH {
        let enemy = || survey.roster.units_of(side.opponent());
        let mut goals: Vec<_> = enemy().map(|unit| survey.post(unit).at).collect();
        if enemy().any(is_foot) {
            goals.extend(survey.rules.layout.sides[side.opponent().index()].zone.samples());
        }
        let is_shut_in = |&unit: &UnitId| {
            !is_foot(unit) && survey.land().shuts_in(&survey.bases(unit)[0], &goals)
        };
        if let Some(unit) = survey.rules.layout.unplaced(side).find(is_shut_in) {
            return Err(survey.rules.layout.shut_in(unit));
        }
    }
    Ok(())
}
