//! Checks that several rulebooks make of a layout, each with their own words for things.

use super::layout::Unit;
use super::{Armies, Fault, Key, Layout, Word, whose};
use crate::army::{Kind, Marks, Role, Roster, Stats};
use crate::table::{Length, Point, SideId, UnitId};

pub type Figures<S> = Vec<(Kind<S>, Role)>;

impl Layout {
    pub fn objective<T: Word>(&self) -> Result<T, Fault> {
        T::read(&self.objective, "objective")
            .map_err(|why| Key::top("objective").and("kind").fault(why))
    }

    /// The roster before set-up. `enlist` gives a unit's marks and its figures, from the kind of each.
    pub fn muster<M: Marks>(
        &self,
        armies: &Armies<M::Stats>,
        mut enlist: impl FnMut(
            &Unit,
            Vec<Kind<M::Stats>>,
        ) -> Result<(M::Unit, Figures<M::Stats>), Fault>,
    ) -> Result<Roster<M>, Fault> {
        let mut roster = Roster::<M>::new(self.sides.iter().map(|side| side.team));
        for (unit, counts) in self.units.iter().zip(&armies.units) {
            let kinds = counts.iter().flat_map(|(&kind, &count)| std::iter::repeat_n(kind, count));
            let (marks, figures) = enlist(unit, kinds.collect())?;
            roster.enlist(unit.side, marks, &figures);
        }
        Ok(roster)
    }

    /// Where the scenario has put the objective, or else the middle of the table.
    pub fn objective_point(&self) -> Point {
        self.objective_at.unwrap_or(self.size.centre())
    }

    /// ALL-11. Army Guy has more, since its book is for any number.
    pub fn check_up_to_eight_sides(&self) -> Result<(), Fault> {
        if self.sides.len() > 8 {
            let why = format!("this game is for two to eight sides, not {}.", self.sides.len());
            return Err(Key::top("side").and(8).fault(why));
        }
        self.check_enemies()
    }

    pub fn check_no_box(&self) -> Result<(), Fault> {
        let fault = || {
            Key::top("box").and(0).fault("this game has no box. Give each piece as [[terrain]].")
        };
        if self.boxed.is_empty() { Ok(()) } else { Err(fault()) }
    }

    pub fn check_no_camps_or_tags(&self) -> Result<(), Fault> {
        let camps = self.sides.iter().filter(|side| side.camp.is_some());
        let tagged = self.units.iter().filter(|unit| !unit.tags.is_empty());
        let mut faults = (self.defender.iter())
            .map(|_| Key::top("objective").and("defender").fault("this game has no sieges."))
            .chain(camps.map(|side| side.key.and("camp").fault("this game has no camps.")))
            .chain(
                tagged.map(|unit| unit.key.and("tags").fault("units have no tags in this game.")),
            );
        faults.next().map_or(Ok(()), Err)
    }

    pub fn check_enemies(&self) -> Result<(), Fault> {
        match self.sides.as_slice() {
            [first, others @ ..] if others.iter().any(|other| other.team != first.team) => Ok(()),
            [_, .., last] => Err(last
                .key
                .and("team")
                .fault("every side is on one team, so there is nobody to fight.")),
            _ => Err(Key::top("side").fault("a battle needs at least two sides.")),
        }
    }

    /// Only an objective that has flags may be given them, and only one that is `placed` an `at`.
    pub fn check_props(&self, has_flags: bool, placed: bool) -> Result<(), Fault> {
        if self.objective_at.is_some() && !placed {
            let hint = if has_flags {
                " A flag is placed with flag = [x, y] in its [[side]]."
            } else {
                ""
            };
            return Err(Key::top("objective")
                .and("at")
                .fault(format!("this objective has nothing to place.{hint}")));
        }
        let stray = self.sides.iter().find(|side| side.flag.is_some() && !has_flags);
        stray.map_or(Ok(()), |side| {
            Err(side.key.and("flag").fault("a flag needs the objective \"flag\"."))
        })
    }

    pub fn check_room(&self, base: Length) -> Result<(), Fault> {
        let fits = self.size.width.min(self.size.depth) >= base * 2;
        if fits {
            Ok(())
        } else {
            Err(Key::top("table").fault("this table is too small to stand figures on."))
        }
    }

    /// Those that have a place, and then those that must fit their zones, unless the battle has begun.
    pub fn units_to_find_room_for(&self) -> Vec<UnitId> {
        let (placed, boxed): (Vec<_>, Vec<_>) = (0..self.units.len())
            .map(UnitId::at)
            .filter(|&unit| !self.mission.plot.is_reserve(unit))
            .partition(|unit| self.units[unit.index()].at.is_some());
        if self.has_begun { placed } else { [placed, boxed].concat() }
    }

    /// ALL-9: a side's units that are set out in play. Where the scenario places one, that is its author's choice.
    pub fn unplaced(&self, side: SideId) -> impl Iterator<Item = UnitId> {
        self.units_of(side).filter(|&unit| {
            self.units[unit.index()].at.is_none() && !self.mission.plot.is_reserve(unit)
        })
    }

    /// ALL-9, for one of those.
    pub fn shut_in(&self, unit: UnitId) -> Fault {
        let Unit { name, side, .. } = &self.units[unit.index()];
        let side = &self.sides[side.index()];
        let key = if side.has_own_zone { side.key.and("zone") } else { side.key.clone() };
        key.fault(format!("{} {name} would be walled off from the enemy, with no way to reach or see him. Leave a gap (ALL-9).", whose(&side.name)))
    }

    pub fn no_room_for(&self, unit: UnitId) -> Fault {
        let Unit { key, name, at, side, .. } = &self.units[unit.index()];
        let side = &self.sides[side.index()];
        let key = match at {
            Some(_) => return key.and("at").fault(format!("there is no room for {name}.")),
            None if side.has_own_zone => side.key.and("zone"),
            None => key.and("figures"),
        };
        key.fault(format!("there is no room for {name} in {} zone. Give the side a bigger zone, or fewer figures.", whose(&side.name)))
    }
}

impl Unit {
    /// For [`Layout::muster`], in a game that has no formations and in which every figure fights.
    pub fn fighters<Marks: Default, S: Stats>(
        &self,
        kinds: Vec<Kind<S>>,
    ) -> Result<(Marks, Figures<S>), Fault> {
        self.check_no_formation()?;
        Ok((Marks::default(), kinds.into_iter().map(|kind| (kind, Role::Fighter)).collect()))
    }

    pub fn check_no_formation(&self) -> Result<(), Fault> {
        let fault = || self.key.and("formation").fault("units have no formation in this game.");
        if self.formation.is_some() { Err(fault()) } else { Ok(()) }
    }
}
