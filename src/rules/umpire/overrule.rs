//! The entries of a roster, any of which the umpire can change.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::army::{Health, Marks, Roster};
use crate::rules::Setting;
use crate::scenario::Choice;
use crate::table::{FigureId, PropId, UnitId};

/// Sets one entry to one of its choices. It is stored, so it names them as the umpire saw them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overrule {
    pub unit: Option<UnitId>,
    pub man: String,
    pub entry: String,
    pub choice: String,
}

impl Overrule {
    /// From the places of an entry in a list, and of a choice in the entry.
    pub(super) fn among(listed: &[Setting], entry: usize, choice: usize) -> Option<Self> {
        let Setting { unit, detail, label, choices, .. } = listed.get(entry)?;
        let choice = choices.get(choice)?.label.to_string();
        Some(Self { unit: *unit, man: detail.clone(), entry: label.clone(), choice })
    }

    pub(super) fn entry_in<'a>(&self, listed: &'a [Setting]) -> Option<&'a Setting> {
        listed
            .iter()
            .find(|it| (it.unit, &it.detail, &it.label) == (self.unit, &self.man, &self.entry))
    }
}

/// A rulebook shows it every entry, always the same ones in the same order, and no two of one name.
/// It lists them, or changes one. So each is written once.
#[derive(Default)]
pub struct Entries {
    overrule: Option<Overrule>,
    unit: Option<UnitId>,
    man: String,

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
        if let Some(Overrule { unit, man, entry, choice }) = &self.overrule {
            let is_it = (*unit, man) == (self.unit, &self.man) && *entry == label.into();
            let mut choices = choices.into_iter().filter(|_| is_it);
            let chosen = choices.find_map(|(name, it)| (name.into() == *choice).then_some(it));
            return chosen.map(|chosen| *value = chosen).is_some();
        }
        let (labels, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let choice = |(place, label): (usize, String)| Choice {
            id: place.to_string().into(),
            label: label.into(),
        };
        let chosen = values.iter().position(|choice| choice == value);
        self.listed.push(Setting {
            id: self.listed.len().to_string(),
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

    /// A figure's health. One who is `unfit` lets go of what he carries.
    pub fn health<M: Marks>(
        &mut self,
        roster: &mut Roster<M>,
        man: FigureId,
        choices: &[(&str, Health)],
        unfit: impl Fn(Health) -> bool,
    ) -> bool {
        let mut health = roster.man(man).health();
        // Only play brings on a figure that is away.
        let choices =
            if health == Health::Away { &[("Off the table", Health::Away)] } else { choices };
        let is_changed = self.pick("State", &mut health, choices.iter().copied());
        roster.set_health(man, health);
        roster.man_mut(man).carries.take_if(|_| is_changed && unfit(health));
        self.wounds("Lives lost", roster, man);
        is_changed
    }

    /// TOY-2, for a figure that has several lives.
    pub fn wounds<M: Marks>(&mut self, label: &str, roster: &mut Roster<M>, man: FigureId) {
        let man = roster.man_mut(man);
        if man.kind.lives() > 1 {
            self.count(label, &mut man.wounds, 0..=man.kind.lives() - 1);
        }
    }

    /// For a thing that at most one man may have, such as the cone.
    pub fn carrier<M: Marks>(
        &mut self,
        label: &str,
        roster: &mut Roster<M>,
        man: FigureId,
        thing: PropId,
    ) {
        let mut has_it = roster.man(man).carries == Some(thing);
        if self.switch(label, &mut has_it) {
            for other in roster.men.iter_mut().filter(|_| has_it) {
                other.carries.take_if(|it| *it == thing);
            }
            roster.man_mut(man).carries = has_it.then_some(thing);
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
