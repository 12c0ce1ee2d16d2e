//! The entries of a roster, any of which the umpire can change.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::Setting;
use crate::scenario::Choice;
use crate::table::UnitId;

/// Sets the entry at one place in the list to its choice at another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overrule {
    pub entry: usize,
    pub choice: usize,
}

/// A rulebook shows it every entry, always the same ones in the same order. It lists them, or
/// changes one. So each is written once.
#[derive(Default)]
pub struct Entries {
    overrule: Option<Overrule>,
    unit: Option<UnitId>,
    man: String,
    count: usize,
    pub(super) listed: Vec<Setting>,
}

impl Entries {
    pub(super) fn changing(overrule: Overrule) -> Self {
        Self { overrule: Some(overrule), ..Self::default() }
    }

    /// The entries that follow are this unit's, or the whole battle's.
    pub fn of(&mut self, unit: impl Into<Option<UnitId>>) {
        (self.unit, self.man) = (unit.into(), String::new());
    }

    /// The entries that follow are for one man of the unit.
    pub fn of_man(&mut self, name: impl Into<String>) {
        self.man = name.into();
    }

    /// True if it has been changed.
    pub fn pick<T: PartialEq>(
        &mut self,
        label: impl Into<String>,
        value: &mut T,
        choices: impl IntoIterator<Item = (impl Into<String>, T)>,
    ) -> bool {
        let entry = self.count;
        self.count += 1;
        if let Some(overrule) = self.overrule {
            let chosen =
                choices.into_iter().nth(overrule.choice).filter(|_| overrule.entry == entry);
            return chosen.map(|(_, chosen)| *value = chosen).is_some();
        }
        let (labels, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let choice = |(place, label): (usize, String)| Choice {
            id: place.to_string().into(),
            label: label.into(),
        };
        let chosen = values.iter().position(|choice| choice == value);
        self.listed.push(Setting {
            id: entry.to_string(),
            label: label.into(),
            detail: self.man.clone(),
            unit: self.unit,
            choices: labels.into_iter().map(Into::into).enumerate().map(choice).collect(),
            chosen: chosen.map(|place| place.to_string()).unwrap_or_default().into(),
        });
        false
    }

    pub fn switch(&mut self, label: impl Into<String>, value: &mut bool) -> bool {
        self.pick(label, value, [("No", false), ("Yes", true)])
    }

    /// For something that at most one may have, such as the cone.
    pub fn holder<T: PartialEq>(
        &mut self,
        label: impl Into<String>,
        holder: &mut Option<T>,
        who: T,
    ) {
        let mut holds = holder.as_ref() == Some(&who);
        if self.switch(label, &mut holds) && (holds || holder.as_ref() == Some(&who)) {
            *holder = holds.then_some(who);
        }
    }

    pub fn member<T: PartialEq>(&mut self, label: impl Into<String>, list: &mut Vec<T>, who: T) {
        let mut is_in = list.contains(&who);
        if self.switch(label, &mut is_in) {
            list.retain(|other| *other != who);
            list.extend(is_in.then_some(who));
        }
    }

    /// For something that the umpire can take away, but that only play can give. True if he has.
    pub fn clear<T>(&mut self, label: impl Into<String>, value: &mut Option<T>) -> bool {
        let mut is_there = value.is_some();
        let choices = [("No", false), ("Yes", true)].into_iter().take(1 + usize::from(is_there));
        self.pick(label, &mut is_there, choices) && value.take_if(|_| !is_there).is_some()
    }

    pub fn count<T: PartialEq + ToString>(
        &mut self,
        label: impl Into<String>,
        value: &mut T,
        range: RangeInclusive<T>,
    ) -> bool
    where
        RangeInclusive<T>: Iterator<Item = T>,
    {
        self.pick(label, value, range.map(|count| (count.to_string(), count)))
    }
}
