//! How the computer commands real units. It asks one question before a unit moves, and one before it fires.

pub mod measured;

use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::combat::Weapon;
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::Nerve;
use crate::rules::MayWait;
use crate::rules::floor::{self, Command, Destination, Errand, Look, Manner};
use crate::table::{Length, UnitId};

type Commander<'a> = floor::Commander<'a, SmallWars>;

/// An order, and the form in which it is carried out. With none, the unit stays as it is.
type Order = Option<(Command, Form)>;

/// One unit, about to be given its order.
struct Briefing<'a> {
    commander: &'a Commander<'a>,
    unit: UnitId,
    errand: Errand,
}

pub fn march(commander: &Commander, unit: UnitId) -> MayWait<Order> {
    let ours = commander.roster.unit(unit);
    let briefing = Briefing { commander, unit, errand: commander.errand(unit) };
    // SW-23
    let exit = commander.rules.mission.exit_of(commander.side).filter(|_| ours.kind.is_cargo);
    let on_the_road = if ours.form == Form::Unlimbered { Form::Limbered } else { ours.form };
    match briefing.errand {
        _ if let Some(exit) = exit => {
            briefing.go(Destination::Area(exit), Manner::Plain, ours.form)
        }
        Errand::Go { to, is_urgent: true } => briefing.go(to, Manner::Plain, on_the_road),
        _ if !ours.kind.fights() || briefing.errand == Errand::Survive => {
            briefing.keep_away(on_the_road)
        }
        _ if ours.kind.has_gun() => briefing.for_guns(),
        _ if ours.kind.has_muskets() && !briefing.marks().is_empty() => briefing.for_muskets(),
        _ => briefing.for_cold_steel(),
    }
}

/// For a unit that may fire.
pub fn target(commander: &Commander, unit: UnitId) -> MayWait<Option<UnitId>> {
    let marks = commander.enemies(|enemy| commander.roster.may_fire_at(unit, enemy).is_ok());
    commander.nearest(unit, Look::Ahead(ranges(commander, unit)[1]), &marks)
}

/// Its short range, and its longest.
fn ranges(commander: &Commander, unit: UnitId) -> [Length; 2] {
    let (options, kind) = (&commander.rules.terms.options, commander.roster.unit(unit).kind);
    let weapon = if kind.has_gun() { Weapon::Gun } else { Weapon::Muskets(0) };
    [weapon.short_range(options, kind), weapon.longest_range(options, kind)]
}

impl Briefing<'_> {
    fn allowance(&self, form: Form) -> Length {
        let ours = self.commander.roster.unit(self.unit);
        ours.kind.allowance(&self.commander.rules.terms.options, ours.form, form)
    }

    fn go(&self, to: Destination, manner: Manner, form: Form) -> MayWait<Order> {
        let far = self.allowance(form);
        Ok((far > Length::ZERO).then_some((Command { to, far, manner }, form)))
    }

    fn face(&self, far: Length, short: Length, form: Form) -> MayWait<Order> {
        Ok(Some((
            Command { to: Destination::NearestEnemy, far, manner: Manner::Facing(short) },
            form,
        )))
    }

    /// With no enemy at hand.
    fn go_on(&self, quarries: &[UnitId], form: Form, waits: [f64; 3]) -> MayWait<Order> {
        match self.errand {
            Errand::Go { to, .. } => self.go(to, Manner::Plain, form),
            Errand::Stay => Ok(None),
            _ if self.commander.roster.turn > 1 && self.commander.waits(self.unit, waits) => {
                Ok(None)
            }
            _ => self.go(self.commander.quarry(self.errand, quarries), Manner::Plain, form),
        }
    }

    fn marks(&self) -> Vec<UnitId> {
        let (roster, kind) = (self.commander.roster, self.commander.roster.unit(self.unit).kind);
        self.commander.enemies(|it| {
            roster.unit(it).can_be_attacked() && kind.can_shoot_through(roster.unit(it).kind)
        })
    }

    fn keep_away(&self, form: Form) -> MayWait<Order> {
        let chargers = self.commander.enemies(|it| self.commander.roster.unit(it).kind.charges());
        match self.commander.any(self.unit, Look::Near(self.allowance(form) * 2), &chargers)? {
            true => self.go(Destination::AwayFromEnemy, Manner::Plain, form),
            false => Ok(None),
        }
    }

    /// SW-4: a short move leaves it its fire.
    fn for_muskets(&self) -> MayWait<Order> {
        let (commander, marks) = (self.commander, self.marks());
        let ([short, long], ours) =
            (ranges(commander, self.unit), commander.roster.unit(self.unit));
        let step =
            ours.kind.firing_move(&commander.rules.terms.options).min(self.allowance(Form::Line));
        // SW-5: a column has to form line a turn before it needs to fire.
        let margin = if ours.form == Form::Line { Length::ZERO } else { self.allowance(ours.form) };
        if !commander.any(self.unit, Look::Near(long + step + margin), &marks)? {
            return self.go_on(&marks, ours.form, [0.0, 0.3, 0.2]);
        }
        self.face(
            if self.errand == Errand::Stay { Length::ZERO } else { step },
            short.scaled(0.5),
            Form::Line,
        )
    }

    /// SW-7: a gun that turns cannot fire, so it turns only when it has nothing to fire at.
    fn for_guns(&self) -> MayWait<Order> {
        let (commander, marks) = (self.commander, self.marks());
        let [short, long] = ranges(commander, self.unit);
        if commander.roster.unit(self.unit).form == Form::Limbered {
            return match self.errand == Errand::Stay
                || commander.any(self.unit, Look::InSight(Some(short)), &marks)?
            {
                true => self.face(Length::ZERO, Length::ZERO, Form::Unlimbered),
                false => self.go_on(&marks, Form::Limbered, [0.0; 3]),
            };
        }
        if commander.any(self.unit, Look::Ahead(long), &marks)? {
            Ok(None)
        } else if self.errand == Errand::Stay
            || commander.any(self.unit, Look::InSight(Some(long)), &marks)?
        {
            self.face(Length::ZERO, Length::ZERO, Form::Unlimbered)
        } else {
            // If it waits, it turns as well, so that it needs no third question.
            let order = self.go_on(&marks, Form::Limbered, [0.3, 0.7, 0.6])?;
            Ok(order.or(self.face(Length::ZERO, Length::ZERO, Form::Unlimbered)?))
        }
    }

    /// SW-17: a line that is charged fires first, so he picks on the weak.
    fn for_cold_steel(&self) -> MayWait<Order> {
        let (commander, roster) = (self.commander, self.commander.roster);
        let (ours, is_patient) =
            (roster.unit(self.unit), commander.waits(self.unit, [1.3, 2.0, 2.0]));
        let might = |unit: UnitId, enemy: UnitId| {
            (roster.lives_in(unit) * roster.unit(unit).kind.blows_against(roster.unit(enemy).kind))
                as f64
        };
        let odds = commander.by_character([1.0, 0.6, 0.7]);
        let prey = commander.enemies(|enemy| {
            let theirs = roster.unit(enemy);
            theirs.nerve != Nerve::Routing
                && (!theirs.kind.charges()
                    || theirs.nerve == Nerve::Withdrawing
                    || self.errand == Errand::Hunt(enemy)
                    || !is_patient
                    || might(enemy, self.unit) <= might(self.unit, enemy) * odds)
        });
        match commander.nearest(self.unit, Look::Near(self.allowance(ours.form)), &prey)? {
            Some(enemy) => self.go(Destination::Enemy(enemy), Manner::Charge, ours.form),
            None if prey.is_empty() && self.errand == Errand::Fight => Ok(None),
            None => self.go_on(&prey, ours.form, [0.3, 1.0, 0.9]),
        }
    }
}
