//! What can be wrong with a scenario's own goals and reserves, once its table is set.

use std::convert::Infallible;

use super::find_entry;
use crate::army::Men;
use crate::chance::Typed;
use crate::mission::{Entry, Prize, Unknown, Watched};
use crate::rules::{Deployment, Facts, State, StepContext, at_once, deploy};
use crate::scenario::{Fault, Key};

pub fn check<R: Deployment>(rules: &R) -> Result<(), Fault> {
    let (layout, plot) = (&rules.layout, &rules.mission.plot);
    if layout.has_begun || plot.is_empty() {
        return Ok(());
    }
    let (mut state, mut no_dice) = (State::boxed(rules), Typed::new(&[]));
    if layout.is_on_screen() {
        check_entries(rules, &state)?;
    }
    deploy::stow(&mut state.roster, plot, |_| true);
    let mut context = StepContext::new(&mut no_dice, false);
    let mut turn = state.turn(rules, &mut context);
    deploy::put_placed(&mut turn);
    turn.advance_clock();
    for watch in &plot.watches {
        if let Watched::Standing(area) = watch.what {
            let placed: Men = turn.facts.table.placement.on_table().map(|(man, _)| man).collect();
            let inside = at_once(turn.facts.inside(turn.roster, &placed, rules.mission.area(area)));
            turn.roster.progress.inside.push((area, inside));
        }
    }
    for (place, goal) in plot.goals.iter().enumerate() {
        let is_met_with = |face: u8| {
            let die = &mut |it: Unknown| {
                Ok::<_, Infallible>(matches!(it, Unknown::Die(need) if face >= need))
            };
            rules.mission.is_met(&goal.when, &state.roster, die) == Ok(true)
        };
        // GOAL-10: in a battle that is taken up in the middle, the first move is long past.
        let may_be = matches!(goal.prize, Prize::PointsEachTurn(_)) || plot.turns_gone > 0;
        if !may_be && (1..=6).all(is_met_with) {
            let clause = rules.wording().clause(&goal.when, true);
            let why = format!("this goal is met before the first move: {clause}.");
            return Err(Key::top("goal").and(place).and("when").fault(why));
        }
    }
    check_things(rules)
}

/// On a table with nobody else on it.
fn check_entries<R: Deployment>(rules: &R, empty: &State<R>) -> Result<(), Fault> {
    for brief in
        rules.mission.plot.briefs.iter().filter(|it| it.arrives.is_some() || it.returns > 0)
    {
        if find_entry(empty.survey(rules), brief.unit).is_none() {
            let unit = &rules.layout.units[brief.unit.index()];
            let word = match brief.enters {
                Entry::Edge(_) | Entry::Area(_) => "enters",
                Entry::At(_) => "at",
                Entry::OwnEdge if brief.arrives.is_some() => "arrives",
                Entry::OwnEdge => "returns",
            };
            let place = rules.wording().entry(brief);
            return Err(unit
                .key
                .and(word)
                .fault(format!("there is no room for {} to enter {place}.", unit.name)));
        }
    }
    Ok(())
}

/// GOAL-4: someone has to be able to stand at each thing.
fn check_things<R: Deployment>(rules: &R) -> Result<(), Fault> {
    let (empty, mission) = (State::boxed(rules), &rules.mission);
    let survey = empty.survey(rules);
    for (place, thing) in
        mission.plot.things.iter().enumerate().filter(|_| rules.layout.is_on_screen())
    {
        let Some(at) = mission.thing(thing.prop).and_then(|it| it.at) else { continue };
        let obstacles = rules.muster.all_units().map(|unit| R::obstacle_at(survey, unit, at));
        if let Some(kind) = obstacles.collect::<Option<Vec<_>>>().and_then(|it| it.first().copied())
        {
            let why =
                format!("{} would be inside a {}.", rules.wording().thing(place), kind.name());
            return Err(Key::top("thing").and(place).and("at").fault(why));
        }
    }
    Ok(())
}
