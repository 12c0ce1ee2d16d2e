//! Checks that a scenario makes sense in this game, and works out what never changes.

use std::iter::repeat_n;

use super::SmallWars;
use super::odds::AverageHits;
use super::rules::objective::Objective;
use super::rules::options::Options;
use super::rules::tabletop::Survey;
use super::rules::tabletop::drill::Footprint;
use super::rules::tabletop::landscape::Landscape;
use super::rules::troops::{Kind, Stats, Toy};
use super::rules::turn::{Nerve, Roster, Terms, ThisTurn, UnitMarks};
use crate::army::{Role, Troops};
use crate::rules::{Scenario, deploy};
use crate::scenario::{Armies, Fault, Figures, Key, Layout, Subject, Unit, Word, pick};
use crate::table::UnitId;

pub fn prepare(
    layout: Layout,
    armies: Armies<Stats>,
    options: Options,
) -> Result<SmallWars, Fault> {
    let objective: Objective = layout.objective()?;
    layout.check_up_to_eight_sides()?;
    layout.check_no_box()?;
    layout.check_no_camps_or_tags()?;
    layout.check_props(false, objective == Objective::Hold)?;
    layout.check_room(Toy::Gun.radius(&options) * 2)?;
    let mut toys = Vec::new();
    let muster: Roster =
        layout.muster(&armies, |entry, kinds| enlist(&armies.troops, entry, kinds, &mut toys))?;
    let toys: Vec<_> = toys
        .into_iter()
        .zip(&muster.men)
        .map(|(toy, man)| (toy, man.kind.radius(&options, toy)))
        .collect();
    if let Some((side, _)) =
        layout.sides.iter().zip(muster.strengths()).find(|(_, strength)| strength.began == 0)
    {
        return Err(side.key.fault(Subject::side(&side.name).does("has nobody who can fight.")));
    }
    if objective == Objective::Escort && muster.units.iter().all(|unit| !unit.kind.is_cargo) {
        return Err(Key::top("objective").and("kind").fault("an escort needs a wagon (SW-23)."));
    }
    let land = Landscape::new(
        &layout.terrain,
        layout.size,
        &options,
        toys.iter().map(|&(_, radius)| radius),
    );
    let footprints = muster.units.iter().map(|unit| Footprint::of(unit, &toys, &options)).collect();
    let most_shots = muster
        .units
        .iter()
        .map(|unit| unit.full * usize::from(unit.kind.shots()))
        .max()
        .unwrap_or_default();
    let average_hits = AverageHits::new(most_shots);
    let mission = objective.mission(&layout, &options, &muster);
    let (scenario, terms) =
        (Scenario::new(layout, armies, muster, mission), Terms { options, objective });
    let widest = toys.iter().map(|&(_, radius)| radius).max().unwrap_or_default();
    let mut rules = SmallWars { scenario, terms, land, toys, widest, footprints, average_hits };
    if rules.layout.is_on_screen() {
        let (placed, lined_up) = deploy::line_up(&rules, &rules.layout.units_to_find_room_for())?;
        if !rules.layout.has_begun {
            check_ways_out(lined_up.survey(&rules))?;
        }
        rules.scenario.placed = placed;
    }
    Ok(rules)
}

/// SW-1: a unit is of one arm, with any drummers and standard bearers besides.
fn enlist(
    troops: &Troops<Stats>,
    entry: &Unit,
    kinds: Vec<Kind>,
    toys: &mut Vec<Toy>,
) -> Result<(UnitMarks, Figures<Stats>), Fault> {
    let (arm, is_for_show) = (kinds[0], |kind: &Kind| kind.forms.is_empty());
    let full = kinds.iter().take_while(|&&kind| kind == arm).count();
    if is_for_show(&arm) || !kinds[full..].iter().all(|kind| is_for_show(kind) && arm.charges()) {
        let rule = "a unit is of one kind, and only infantry and cavalry have drummers and standard bearers (SW-1).";
        return Err(entry.key.and("figures").fault(rule));
    }
    let forms = arm.forms().iter().map(|&form| (form.word(), form));
    let form = entry.formation.as_ref().map_or(Ok(arm.forms()[0]), |typed| {
        pick(typed, &format!("formation for {}", troops[arm].word), forms)
    });
    let form = form.map_err(|why| entry.key.and("formation").fault(why))?;
    toys.push(arm.leader.unwrap_or(arm.toy));
    toys.extend(kinds[1..].iter().map(|kind| kind.toy).chain(arm.train.iter().copied()));
    let role = if arm.fights() { Role::Fighter } else { Role::Support };
    let for_show = kinds[full..].iter().copied().chain(arm.train.iter().map(|_| arm));
    let figures = repeat_n((arm, role), full).chain(for_show.map(|kind| (kind, Role::ForShow)));
    let marks = UnitMarks { form, nerve: Nerve::Steady, no_fire: None, now: ThisTurn::default() };
    Ok((marks, figures.collect()))
}

/// ALL-9. Men on foot go through buildings, so they are never shut in, and may start indoors.
fn check_ways_out(survey: Survey) -> Result<(), Fault> {
    let is_foot = |unit| survey.unit(unit).kind.goes_anywhere(survey.unit(unit).form);
    for side in survey.roster.sides() {
        let enemy = || survey.roster.units_against(side);
        let mut goals: Vec<_> = enemy().map(|unit| survey.post(unit).at).collect();
        for other in survey.roster.enemy_sides(side) {
            if survey.roster.units_of(other).any(is_foot) || !survey.roster.is_in(other) {
                goals.extend(survey.rules.layout.sides[other.index()].zone.samples());
            }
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
