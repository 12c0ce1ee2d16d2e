//! Finding all that is wrong with a scenario that is being built, and keeping the rest.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{BuilderMenu, Fault, Number, ScenarioFile, UnitEntry};

/// Each one costs a whole check.
const MOST_PROBLEMS: usize = 8;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Problem {
    /// The way to the value at fault: "terrain.3.polygon", "side.0.unit.2.at".
    pub key: String,
    pub text: String,
}

/// Checks a file again and again, each time without what was last at fault. Sides and units keep
/// their places in what is left, though a faulty unit is one man in the box.
pub fn salvage<T>(
    mut file: ScenarioFile,
    builder_menu: &BuilderMenu,
    check: impl Fn(ScenarioFile) -> Result<T, Fault>,
) -> (Vec<Problem>, Option<T>) {
    let mut problems = Vec::new();
    // Where each piece that is left stood in the whole list.
    let mut places = BTreeMap::from([
        ("terrain", (0..file.terrain.len()).collect::<Vec<_>>()),
        ("box", (0..file.boxed.len()).collect()),
        ("area", (0..file.area.len()).collect()),
        ("thing", (0..file.thing.len()).collect()),
        ("goal", (0..file.goal.len()).collect()),
        ("event", (0..file.event.len()).collect()),
    ]);
    while problems.len() < MOST_PROBLEMS {
        let (steps, text) = match check(file.clone()) {
            Ok(checked) => return (problems, Some(checked)),
            Err(fault) => fault.into_parts(),
        };
        let mut key = steps.clone();
        if let [list, index, ..] = key.as_mut_slice()
            && let (Some(places), Ok(at)) = (places.get_mut(list.as_str()), index.parse::<usize>())
            && at < places.len()
        {
            *index = places.remove(at).to_string();
        }
        let key = key.join(".");
        if problems.iter().any(|known: &Problem| known.key == key) {
            break;
        }
        problems.push(Problem { key, text });
        if set_aside(&mut file, builder_menu, &steps).is_none() {
            break;
        }
    }
    (problems, None)
}

/// None if the scenario cannot do without it.
fn set_aside(file: &mut ScenarioFile, builder_menu: &BuilderMenu, steps: &[String]) -> Option<()> {
    let steps: Vec<_> = steps.iter().map(String::as_str).collect();
    let index = |step: &str, count: usize| step.parse::<usize>().ok().filter(|&at| at < count);
    match steps[..] {
        ["name"] => file.name = "Untitled".into(),
        ["turn_limit"] => file.turn_limit = None,
        ["first_turn"] => file.first_turn = None,
        ["rules", key] => drop(file.rules.remove(key)?),
        ["terrain", at, ..] => drop(file.terrain.remove(index(at, file.terrain.len())?)),
        ["box", at, ..] => drop(file.boxed.remove(index(at, file.boxed.len())?)),
        ["area", at, ..] => drop(file.area.remove(index(at, file.area.len())?)),
        ["thing", at, ..] => drop(file.thing.remove(index(at, file.thing.len())?)),
        ["goal", at, ..] => drop(file.goal.remove(index(at, file.goal.len())?)),
        ["event", at, ..] => drop(file.event.remove(index(at, file.event.len())?)),
        ["objective", ..] => {
            file.objective.kind = builder_menu.objectives.first()?.id.into();
            (file.objective.at, file.objective.defender) = (None, None);
            file.side.iter_mut().for_each(|side| side.flag = None);
        }
        ["side", at, ref rest @ ..] => {
            let at = index(at, file.side.len())?;
            let side = &mut file.side[at];
            match *rest {
                [] if side.unit.is_empty() => side.unit.push(stand_in(builder_menu)?),
                ["name"] => side.name = format!("Side {}", at + 1),
                ["zone", ..] => {
                    side.zone = None;
                    side.edge.get_or_insert_with(|| "south".into());
                }
                ["flag"] => side.flag = None,
                ["camp"] => side.camp = None,
                ["team"] => side.team = None,
                ["points"] => side.points = None,
                ["already_lost"] => side.already_lost = None,
                ["rules", ..] => side.rules.clear(),
                ["unit", at, ref rest @ ..] => {
                    let at = index(at, side.unit.len())?;
                    match *rest {
                        ["at"] => drop(side.unit[at].at.take()?),
                        ["rules", ..] => side.unit[at].rules.clear(),
                        ["arrives" | "enters" | "returns", ..] => {
                            let unit = &mut side.unit[at];
                            (unit.arrives, unit.enters, unit.returns) = (None, None, None);
                        }
                        ["waits", ..] => side.unit[at].waits = None,
                        ["hidden"] => side.unit[at].hidden = None,
                        ["name"] => side.unit[at].name = "This unit".into(),
                        _ => side.unit[at] = stand_in(builder_menu)?,
                    }
                }
                _ => return None,
            }
        }
        _ => return None,
    }
    Some(())
}

fn stand_in(builder_menu: &BuilderMenu) -> Option<UnitEntry> {
    let figures = [(builder_menu.toys.first()?.kind.clone(), Number(1.0))].into();
    Some(UnitEntry { name: "This unit".into(), figures, ..UnitEntry::default() })
}
