//! The things about a scenario that the lab can change: a unit's size, a toy's stat, the turn limit, an option.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::Setup;
use crate::scenario::{
    Number, RuleKind, RuleValue, ScenarioError, ScenarioFile, folded, pick, whose,
};

#[derive(Clone, Serialize, TS)]
pub struct Variable {
    /// An option's key, "turn_limit", "Green/Able squad/rifleman", "tank/lives" or "Green/rules/to_hit".
    pub id: String,
    pub label: String,
    /// "Armies", "Toys" or "Rules".
    group: &'static str,
    kind: RuleKind,
    pub value: RuleValue,
    /// For a number, a range that is worth sweeping.
    suggested: Option<[f64; 2]>,
    #[serde(skip)]
    target: Target,
}

#[derive(Clone)]
enum Target {
    Rule,
    TurnLimit,
    /// By places in the file, with the kind as it is typed there.
    Figures {
        side: usize,
        unit: usize,
        kind: String,
    },
    /// A stat of the troop at this place in the file.
    Toy(usize, &'static str),
    /// TOY-12: a stat for a side, or for one of its units.
    Stat(usize, Option<usize>, &'static str),
}

/// The values to try. What is left out is chosen to suit the number.
#[derive(Clone, Copy, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Span {
    pub from: Option<f64>,
    pub to: Option<f64>,
    pub step: Option<f64>,
}

/// The scenario with each of these set. All are looked up first, since a change may remove a unit.
pub fn vary<'a>(
    setup: &Setup,
    changes: impl IntoIterator<Item = (&'a String, &'a RuleValue)>,
) -> Result<Setup, ScenarioError> {
    let find = |(name, value)| Ok((Variable::find(setup, String::as_str(name))?, value));
    let changes: Vec<_> = changes.into_iter().map(find).collect::<Result<_, ScenarioError>>()?;
    apply(setup, &changes)
}

fn apply(setup: &Setup, changes: &[(Variable, &RuleValue)]) -> Result<Setup, ScenarioError> {
    let mut changed = ScenarioFile::clone(&setup.file);
    for (variable, value) in changes {
        variable.turn(&mut changed, value)?;
    }
    for side in &mut changed.side {
        side.unit.retain(|unit| unit.figures.values().any(|count| count.0 > 0.0));
    }
    setup.altered(|file| *file = changed)
}

impl Variable {
    pub fn all(setup: &Setup) -> Vec<Self> {
        let count = |least, most| RuleKind::Number { least, most, whole: true, unit: "" };
        let mut variables: Vec<Self> = Vec::new();
        for (side, owner) in setup.file.side.iter().enumerate() {
            for (unit, entry) in owner.unit.iter().enumerate() {
                let (army, name) = (owner.name.trim(), entry.name.trim());
                let mut kinds: Vec<_> = entry.figures.iter().collect();
                kinds.sort_by(|a, b| b.1.0.total_cmp(&a.1.0));
                for (kind, &figures) in kinds {
                    let word = kind.trim().to_lowercase();
                    variables.push(Self::new(
                        (
                            format!("{army}/{name}/{word}"),
                            format!("{} {name} ({word})", whose(army)),
                        ),
                        count(0.0, 2_000.0),
                        RuleValue::Number(figures),
                        Target::Figures { side, unit, kind: kind.clone() },
                    ));
                }
            }
        }
        variables.extend(Self::stats(setup).into_iter().filter(|it| it.is_in(&setup.file)));
        let limit = RuleValue::Number(Number(setup.field.turn_limit.into()));
        let names = ("turn_limit".into(), "The turn limit".into());
        variables.push(Self::new(names, count(1.0, 1_000.0), limit, Target::TurnLimit));
        variables.extend(setup.rules.iter().filter(|rule| !rule.for_campaigns).map(|rule| {
            let names = (rule.key.into(), rule.label.into());
            Self::new(names, rule.kind.clone(), rule.value.clone(), Target::Rule)
        }));
        variables
    }

    /// Every stat of each toy, side and unit.
    fn stats(setup: &Setup) -> Vec<Self> {
        let (file, cards, mut variables) = (&setup.file, setup.troops(), Vec::new());
        let lines = |kind: &str| {
            cards
                .iter()
                .find(|card| card.choice.kind == folded(kind))
                .map_or(&[][..], |card| &card.stats)
        };
        for (place, toy) in file.troop.iter().enumerate() {
            variables.extend(lines(&toy.kind).iter().map(|line| {
                let names = (
                    format!("{}/{}", folded(&toy.kind), line.key),
                    format!("{} ({})", toy.kind.trim(), line.key),
                );
                Self::new(
                    names,
                    line.kind.clone(),
                    line.value.clone(),
                    Target::Toy(place, line.key),
                )
            }));
        }
        for (side, owner) in file.side.iter().enumerate() {
            let army = owner.name.trim();
            let units = owner.unit.iter().enumerate().map(|(unit, entry)| {
                let name = entry.name.trim();
                (
                    Some(unit),
                    [format!("{army}/{name}"), format!("{} {name}", whose(army))],
                    &entry.rules,
                    std::slice::from_ref(entry),
                )
            });
            for (unit, [id, label], rules, units) in
                [(None, [army.into(), army.into()], &owner.rules, &owner.unit[..])]
                    .into_iter()
                    .chain(units)
            {
                let kinds: BTreeSet<_> =
                    units.iter().flat_map(|unit| unit.figures.keys()).collect();
                let mut stats: BTreeMap<_, _> = kinds
                    .into_iter()
                    .flat_map(|kind| lines(kind))
                    .map(|line| (line.key, (line.kind.clone(), line.value.clone())))
                    .collect();
                if let Some(&(RuleKind::Number { most, unit, .. }, _)) = stats.get("move") {
                    stats.insert(
                        "extra_move",
                        (
                            RuleKind::Number { least: -most, most, whole: false, unit },
                            RuleValue::Number(Number(0.0)),
                        ),
                    );
                }
                variables.extend(stats.into_iter().map(|(key, (kind, usual))| {
                    let names = (format!("{id}/rules/{key}"), format!("{label} ({key})"));
                    Self::new(
                        names,
                        kind,
                        rules.get(key).cloned().unwrap_or(usual),
                        Target::Stat(side, unit, key),
                    )
                }));
            }
        }
        variables
    }

    /// A side's or a unit's stats are too many to list, unless the file sets them.
    fn is_in(&self, file: &ScenarioFile) -> bool {
        match self.target {
            Target::Stat(side, None, key) => file.side[side].rules.contains_key(key),
            Target::Stat(side, Some(unit), key) => {
                file.side[side].unit[unit].rules.contains_key(key)
            }
            _ => true,
        }
    }

    fn new(
        (id, label): (String, String),
        kind: RuleKind,
        value: RuleValue,
        target: Target,
    ) -> Self {
        let group = match target {
            Target::Figures { .. } => "Armies",
            Target::Toy(..) | Target::Stat(..) => "Toys",
            Target::Rule | Target::TurnLimit => "Rules",
        };
        let mut variable = Self { id, label, group, kind, value, suggested: None, target };
        variable.suggested = variable.scale().ok().map(|scale| scale.suggested());
        variable
    }

    /// A unit may go without its side if no other has its name, and without a kind to mean the
    /// one that it has most of.
    pub fn find(setup: &Setup, typed: &str) -> Result<Self, ScenarioError> {
        let mut variables = Self::all(setup);
        if folded(typed).contains("/rules/") {
            variables.extend(Self::stats(setup));
        }
        let is_typed = |name: &str| folded(name) == folded(typed);
        let loosely = |variable: &Self| {
            let Target::Figures { side, unit, .. } = variable.target else { return None };
            let own = &variable.id[setup.file.side[side].name.trim().len() + 1..];
            let names = [variable.id.rsplit_once('/')?.0, own, own.rsplit_once('/')?.0];
            names.into_iter().any(is_typed).then_some((side, unit))
        };
        let exact = pick(
            typed,
            "option or unit",
            variables.iter().map(|variable| (&*variable.id, variable)),
        );
        let mut loose =
            variables.iter().filter_map(|variable| Some((loosely(variable)?, variable)));
        match (exact, loose.next()) {
            (Ok(variable), _) => Ok(variable.clone()),
            (Err(why), None) => Err(ScenarioError::new(why)),
            (_, Some((unit, variable))) => match loose.find(|&(other, _)| other != unit) {
                None => Ok(variable.clone()),
                Some((_, other)) => Err(ScenarioError::new(format!(
                    "\"{typed}\" could be \"{}\" or \"{}\". Say which.",
                    variable.id, other.id
                ))),
            },
        }
    }

    pub(super) fn set(&self, setup: &Setup, value: f64) -> Result<Setup, ScenarioError> {
        apply(setup, &[(self.clone(), &RuleValue::Number(Number(value)))])
    }

    /// How a sentence speaks of it.
    pub(super) fn name(&self) -> &str {
        match self.target {
            Target::Rule => &self.id,
            Target::TurnLimit => "the turn limit",
            Target::Figures { .. } | Target::Toy(..) | Target::Stat(..) => &self.label,
        }
    }

    pub(super) fn scale(&self) -> Result<Scale<'_>, ScenarioError> {
        match (&self.kind, &self.value) {
            (&RuleKind::Number { least, most, whole, .. }, &RuleValue::Number(Number(now))) => {
                Ok(Scale { id: &self.id, least, most, whole, now })
            }
            _ => Err(ScenarioError::new(format!(
                "{} is not a number, so it has no range. Compare its choices instead.",
                self.id
            ))),
        }
    }

    fn turn(&self, file: &mut ScenarioFile, value: &RuleValue) -> Result<(), ScenarioError> {
        let number = || self.scale()?.read(&value.to_string()).map(Number);
        let stat = || number().map_or_else(|_| value.clone(), RuleValue::Number);
        match &self.target {
            Target::Rule => _ = file.rules.insert(self.id.clone(), value.clone()),
            &Target::Toy(place, key) => _ = file.troop[place].stats.insert(key.into(), stat()),
            &Target::Stat(side, None, key) => _ = file.side[side].rules.insert(key.into(), stat()),
            &Target::Stat(side, Some(unit), key) => {
                _ = file.side[side].unit[unit].rules.insert(key.into(), stat())
            }
            Target::TurnLimit => file.turn_limit = Some(number()?),
            Target::Figures { side, unit, kind } => {
                file.side[*side].unit[*unit].figures.insert(kind.clone(), number()?);
            }
        }
        Ok(())
    }
}

/// The values that a number may take, and the one that it has.
#[derive(Clone, Copy)]
pub(super) struct Scale<'a> {
    id: &'a str,
    pub least: f64,
    pub most: f64,
    whole: bool,
    pub now: f64,
}

impl Scale<'_> {
    /// The ends and the step of a span. `usual` gives the ends that it leaves out, and `steps` is
    /// about how many steps to take if it does not say.
    pub fn settle(
        self,
        span: Span,
        usual: [f64; 2],
        steps: f64,
    ) -> Result<[f64; 3], ScenarioError> {
        let end = |end: Option<f64>| end.map(|end| self.read(&end.to_string())).transpose();
        let (from, to) = (end(span.from)?, end(span.to)?);
        let (from, to) = (from.unwrap_or(usual[0]), to.unwrap_or(usual[1]));
        if from >= to {
            return Err(ScenarioError::new(format!("A range must rise, not run {from} to {to}.")));
        }
        let step = span.step.unwrap_or_else(|| self.round_step((to - from) / steps));
        if !(0.001..=to - from).contains(&step) || (self.whole && step.fract() != 0.0) {
            let sort = if self.whole { "a whole number from 1" } else { "a number from 0.001" };
            return Err(ScenarioError::new(format!(
                "The step is {sort} to {}, not {step}.",
                tidy(to - from)
            )));
        }
        Ok([from, to, step])
    }

    /// All of a short scale, or from about half the present value to about twice it.
    pub fn suggested(self) -> [f64; 2] {
        if self.most - self.least <= 12.0 {
            return [self.least, self.most];
        }
        let step = self.round_step(self.now / 6.0);
        let snap = |value: f64| tidy((value / step).ceil() * step).clamp(self.least, self.most);
        [snap(self.now / 2.0), snap((self.now * 2.0).max(self.now + 4.0))]
    }

    /// The least of 1, 2 and 5 times a power of ten that is no less.
    fn round_step(self, rough: f64) -> f64 {
        let steps = [0.001, 0.01, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0];
        let fits = |&step: &f64| step >= rough && (step >= 1.0 || !self.whole);
        steps.into_iter().find(fits).unwrap_or(200.0)
    }

    fn read(self, typed: &str) -> Result<f64, ScenarioError> {
        let Self { id, least, most, whole, .. } = self;
        let fits = |value: &f64| (least..=most).contains(value) && (!whole || value.fract() == 0.0);
        typed.trim().parse().ok().filter(fits).ok_or_else(|| {
            let sort = if whole { "a whole number" } else { "a number" };
            ScenarioError::new(format!("{id} is {sort} from {least} to {most}, not \"{typed}\"."))
        })
    }
}

/// Without the dust that adding tenths leaves.
pub(super) fn tidy(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}
