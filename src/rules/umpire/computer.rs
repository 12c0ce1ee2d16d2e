//! The computer's side on a real table: its questions and its orders, put to the people who move its toys.

use super::memory::{Finding, Found, Halt};
use super::{Ask, Asked, Button, Umpire};
use crate::army::Roster;
use crate::rules::MayWait;
use crate::rules::floor::{Command, Commander, Destination, Eyes, Look, Manner};
use crate::scenario::{either, listed};
use crate::table::{SideId, UnitId};

/// Each side may be commanded by a person or by the computer.
const RULE: &str = "ALL-10";

/// People, looking at the table for the computer.
struct Onlookers<'a, 'asked, R: Umpire> {
    asked: &'a Asked<'asked, R>,
    roster: &'a Roster<R::Marks>,
}

impl<R: Umpire> Asked<'_, R> {
    pub fn is_computer(&self, side: SideId) -> bool {
        self.rules.layout.computer(side).is_some()
    }

    /// Has the commander of one of the computer's sides make up his mind.
    pub fn consult<T>(
        &self,
        roster: &Roster<R::Marks>,
        side: SideId,
        decide: impl FnOnce(&Commander<R>) -> MayWait<T>,
    ) -> MayWait<T> {
        let character = self.rules.layout.computer(side).expect("only the computer is consulted");
        let (eyes, lots) = (&Onlookers { asked: self, roster }, self.memory.borrow().lots);
        decide(&Commander { rules: self.rules, roster, side, character, lots, eyes })
    }

    /// The next of some units, if it is the computer's and has had no order this turn. It is about to.
    pub fn next_to_order(
        &self,
        roster: &Roster<R::Marks>,
        mut units: impl Iterator<Item = UnitId>,
    ) -> Option<UnitId> {
        let mut memory = self.memory.borrow_mut();
        let unit = units.find(|&it| {
            self.is_computer(roster.side_of(it)) && !memory.has_ordered(it, roster.turn)
        })?;
        memory.note_order(unit, roster.turn);
        Some(unit)
    }

    pub fn someone_has_moved(&self) {
        self.memory.borrow_mut().someone_has_moved();
    }

    /// Gives an order, and hears how the move ended. `more` is any more that it has to be told.
    pub fn command(
        &self,
        rule: &'static str,
        unit: UnitId,
        command: Command,
        more: &str,
    ) -> MayWait<Arrived> {
        let text = command.sentence(self.rules, unit, |length| self.rules.shown(length)) + more;
        let mut ask = Ask::new(self.rules.muster.side_of(unit), rule, text);
        let halt = |is_in_cover, at| Some(Halt { unit, is_in_cover, at });
        let (short, there) = match command.manner {
            Manner::Charge => ("It cannot reach", Some(("It touches them", None))),
            _ if command.to.is_a_place() => {
                ("It is on its way", Some(("It has got there", halt(false, Some(command.to)))))
            }
            Manner::IntoCover => ("It is in the open", Some(("It is in cover", halt(true, None)))),
            _ => ("It has moved", None),
        };
        ask.button(Button::done(short), halt(false, None));
        there.into_iter().for_each(|(label, halt)| ask.button(Button::done(label), halt));
        let said = self.interview.ask(ask)?.choice;
        self.memory.borrow_mut().halted(said.unwrap_or(Halt {
            unit,
            is_in_cover: false,
            at: None,
        }));
        Ok(Arrived {
            has_charged: said.is_none(),
            is_there: said.is_some_and(|it| it.at.is_some()),
        })
    }
}

/// What came of an order to move.
#[derive(Clone, Copy, Default)]
pub struct Arrived {
    pub has_charged: bool,
    pub is_there: bool,
}

impl<R: Umpire> Onlookers<'_, '_, R> {
    fn figures(&self) -> usize {
        self.roster.units.iter().map(|unit| unit.strength()).sum()
    }

    fn recall(&self, unit: UnitId, look: Look, among: &[UnitId]) -> Option<Found> {
        self.asked.memory.borrow().recall(unit, look, among, self.figures())
    }

    fn ask(&self, ask: Ask<Found>, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<Found> {
        let found = self.asked.interview.choose(ask)?;
        let finding = Finding { unit, look, among: among.into(), figures: self.figures(), found };
        self.asked.memory.borrow_mut().note(finding);
        Ok(found)
    }

    /// "any of yours", or some of them in the fewest words.
    fn any_of(&self, unit: UnitId, among: &[UnitId]) -> String {
        let (rules, side) = (self.asked.rules, self.roster.side_of(unit));
        let has_rivals = self.roster.enemy_sides(side).any(|it| self.asked.is_computer(it));
        let anyone = if has_rivals { "any enemy" } else { "any of yours" };
        let names = |units: &[UnitId]| listed(units.iter().map(|&it| rules.unit_name(it)));
        let others: Vec<_> =
            self.roster.units_against(side).filter(|it| !among.contains(it)).collect();
        match others.len() {
            0 => anyone.into(),
            _ if among.len() == 1 && rules.agreeing(among[0], "is") == "is" => names(among),
            few if few < among.len() => format!("{anyone} (except {})", names(&others)),
            _ => format!("any of {}", either(among.iter().map(|&it| rules.unit_name(it)))),
        }
    }

    fn question(&self, unit: UnitId, look: Look, whom: &str) -> String {
        let (name, show) = (self.asked.rules.unit_name(unit), |it| self.asked.rules.shown(it));
        let within =
            |range: Option<_>| range.map(|it| format!(" within {}", show(it))).unwrap_or_default();
        match look {
            Look::Near(most) => format!("Is {whom} within {} of {name}?", show(most)),
            Look::InSight(range) => format!("Can {name} see {whom}{}?", within(range)),
            Look::Passing(range) => {
                format!(
                    "Can {name} see {whom}{}, or did {} see them run by?",
                    within(range),
                    self.asked.rules.agreeing(unit, "it")
                )
            }
            Look::RoundTheCorner(step) => {
                format!("Could a man of {name} see {whom} if he moved {}?", show(step))
            }
            Look::Ahead(range) => {
                format!("Can {name} see {whom} in front of it, within {}?", show(range))
            }
            Look::Between(least, most) => {
                format!("Is {whom} from {} to {} away from {name}?", show(least), show(most))
            }
        }
    }
}

impl<R: Umpire> Eyes for Onlookers<'_, '_, R> {
    fn any(&self, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<bool> {
        if let Some(found) = self.recall(unit, look, among) {
            return Ok(found != Found::Nobody);
        }
        let text = self.question(unit, look, &self.any_of(unit, among));
        let ask = Ask::new(self.roster.side_of(unit), RULE, text);
        let ask = ask.or(Button::new("Yes"), Found::Somebody).or(Button::new("No"), Found::Nobody);
        Ok(self.ask(ask, unit, look, among)? != Found::Nobody)
    }

    fn nearest(&self, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<Option<UnitId>> {
        match (self.recall(unit, look, among), among) {
            (Some(Found::Nobody), _) => return Ok(None),
            (Some(Found::Nearest(enemy)), _) => return Ok(Some(enemy)),
            (_, &[enemy]) => return Ok(self.any(unit, look, among)?.then_some(enemy)),
            _ => {}
        }
        let text = format!("{} Tap the nearest.", self.question(unit, look, "any of these"));
        let mut ask = Ask::new(self.roster.side_of(unit), RULE, text);
        for &enemy in among {
            let button = Button::new(self.asked.rules.unit_name(enemy));
            ask.button(
                self.roster.men_of(enemy).take(1).fold(button, Button::figure),
                Found::Nearest(enemy),
            );
        }
        let found =
            self.ask(ask.or(Button::done("None of them"), Found::Nobody), unit, look, among)?;
        Ok(if let Found::Nearest(enemy) = found { Some(enemy) } else { None })
    }

    fn is_in_cover(&self, unit: UnitId) -> bool {
        self.asked.memory.borrow().halt_of(unit).is_some_and(|halt| halt.is_in_cover)
    }

    fn is_at(&self, unit: UnitId, place: Destination) -> bool {
        let rules = self.asked.rules;
        let began_there = || match (place, rules.layout.units[unit.index()].at) {
            (Destination::Area(area), Some(at)) => {
                rules.mission.area(area).shape().is_some_and(|shape| shape.contains(at))
            }
            _ => false,
        };
        self.asked
            .memory
            .borrow()
            .halt_of(unit)
            .map_or_else(began_there, |halt| halt.at == Some(place))
    }
}
