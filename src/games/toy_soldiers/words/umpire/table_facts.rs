//! The turn's questions, put to people.

use super::Asked;
use crate::army::Hold;
use crate::games::toy_soldiers::rules::objective::flag_of;
use crate::games::toy_soldiers::rules::options::Melee;
use crate::games::toy_soldiers::rules::turn::{
    Fight, Men, Note, Phase, Roster, TableEffect, TableFacts,
};
use crate::mission::Landmark;
use crate::rules::umpire::{Ask, Button, Umpire};
use crate::rules::{MayWait, StepContext, fights_of};
use crate::scenario::whose;
use crate::table::{FigureId, SideId, UnitId};

impl Asked<'_> {
    /// The squad's own name, with its specialist's picture and how many it has left.
    pub fn squad_button(&self, roster: &Roster, squad: UnitId) -> Button {
        let men = roster.men_of(squad);
        let button = Button::new(&self.rules.layout.units[squad.index()].name);
        let button = button.detail(self.rules.head_count(roster, squad));
        men.last().into_iter().fold(button, Button::figure)
    }

    /// So many of these men, one by one. People are asked only where it makes a difference.
    pub fn which(
        &self,
        roster: &Roster,
        men: &[FigureId],
        count: usize,
        (rule, text): (&'static str, &str),
    ) -> MayWait<Men> {
        let (mut left, mut picked) = (men.to_vec(), Men::new());
        while picked.len() < count && picked.len() + left.len() > count {
            let place = if count > 1 {
                format!(" ({} of {count})", picked.len() + 1)
            } else {
                String::new()
            };
            let mut ask = Ask::new(roster.man(left[0]).side, rule, format!("{text}{place}"));
            let sort = |man: FigureId| {
                (
                    roster.man(man).unit,
                    roster.man(man).kind,
                    roster.is_carrying(man),
                    roster.man(man).wounds,
                )
            };
            for (place, &man) in left.iter().enumerate() {
                if left[..place].iter().all(|&other| sort(other) != sort(man)) {
                    let (squad, kind, has_cone, wounds) = sort(man);
                    let cone = if has_cone { " with the cone" } else { "" };
                    let hurt = if wounds > 0 {
                        format!(", {} of {} lives left", kind.lives() - wounds, kind.lives())
                    } else {
                        String::new()
                    };
                    let label = format!("{}{cone}{hurt}", self.rules.troops[kind].label);
                    ask.button(
                        Button::new(label).detail(self.rules.unit_name(squad)).figure(man),
                        place,
                    );
                }
            }
            picked.push(left.remove(self.interview.choose(ask)?));
        }
        Ok(picked.into_iter().chain(left).take(count).collect())
    }

    /// TS-28. One of the side's men stands for whoever it is, even if he himself falls. People are asked twice a turn at most.
    pub fn at_flag(&self, roster: &Roster, side: SideId, owner: SideId) -> MayWait<Men> {
        let is_there = |hold: &&Hold| {
            let landmark = &self.rules.mission.area(hold.area).landmark;
            hold.side == side && matches!(*landmark, Landmark::Prop(it) if it == flag_of(owner))
        };
        let holders = roster.holds.iter().filter(is_there).flat_map(|it| it.men.clone());
        let enemy =
            if roster.sides().count() == 2 { "the enemy" } else { self.rules.side_name(owner) };
        let (holders, rules): (Men, _) = (holders.collect(), self.rules);
        let guard = rules.shown(rules.terms.options.flag_guard);
        let (name, clear) =
            (rules.side_name(side), format!("with no defender within {guard} of it"));
        let (men, text) = match roster.phase {
            Phase::HandToHand => {
                (holders, format!("Has {} man held the flag all turn, {clear}?", whose(name)))
            }
            Phase::Reset if roster.holds.is_empty() => {
                let text = format!(
                    "Is one of {} men touching {} flag, {clear}?",
                    whose(name),
                    whose(enemy)
                );
                (roster.men_on(side).take(1).collect(), text)
            }
            _ => return Ok(holders),
        };
        Ok(if !men.is_empty() && self.interview.yes_or_no(side, "TS-28", text)? {
            men
        } else {
            Men::new()
        })
    }

    /// Losses may have opened a gap.
    fn check_contacts(&mut self, roster: &Roster) -> MayWait {
        self.seen
            .contacts
            .retain(|pair| pair.iter().all(|&squad| roster.men_of(squad).next().is_some()));
        if self.seen.contacts.is_empty() {
            return Ok(());
        }
        let mut ask = Ask::all("TS-17", "Do these squads still touch?");
        let names =
            |pair: &[UnitId; 2]| pair.map(|squad| self.rules.unit_name(squad)).join(" and ");
        let rows: Vec<_> =
            self.seen.contacts.iter().map(|pair| ask.switch(names(pair), None, true)).collect();
        let said = self.interview.ask(ask.or(Button::done("That is right"), ()))?;
        let mut rows = rows.into_iter();
        self.seen.contacts.retain(|_| said.is_on(rows.next()));
        Ok(())
    }

    fn touching(&self, roster: &Roster, men: &[Men; 2]) -> MayWait<[usize; 2]> {
        let all = men.each_ref().map(Men::len);
        if self.rules.terms.options.melee == Melee::Squads || roster.phase != Phase::HandToHand {
            return Ok(all);
        }
        let mut ask = Ask::all("TS-17", "How many men touch an enemy?");
        let rows = men.each_ref().map(|men| {
            let name = self.rules.unit_name(roster.man(men[0]).unit);
            ask.count(name, Some(men[0].into()), 1..=men.len(), men.len())
        });
        let said = self.interview.ask(ask.or(Button::done("Fight"), ()))?;
        Ok(rows.map(|row| said[row]))
    }
}

impl TableFacts for Asked<'_> {
    fn has_shot(&self, _: &Roster, _: UnitId) -> bool {
        true
    }

    fn fights(&mut self, roster: &Roster) -> MayWait<Vec<Fight>> {
        self.check_contacts(roster)?;
        let fight = |contacts: Vec<[UnitId; 2]>| {
            let men = [0, 1].map(|part| {
                let squads =
                    roster.all_units().filter(|&it| contacts.iter().any(|pair| pair[part] == it));
                squads.flat_map(|squad| roster.men_of(squad)).collect()
            });
            Ok(Fight { touching: self.touching(roster, &men)?, men })
        };
        fights_of(roster, self.seen.contacts.clone(), |&pair| pair).into_iter().map(fight).collect()
    }

    fn nearest(&self, roster: &Roster, men: &[FigureId], count: usize) -> MayWait<Men> {
        let question = match roster.phase {
            _ if roster.lives_of(men.iter().copied()) > men.len() => {
                ("TOY-2", "The nearest to the enemy is hit. Who is that?")
            }
            Phase::Shoot => ("TS-16", "Lay down the man nearest the firers. Who is he?"),
            _ => ("TS-17", "Take off the man nearest the enemy. Who is he?"),
        };
        self.which(roster, men, count, question)
    }

    fn carry_out(&mut self, _: TableEffect, _: &mut StepContext<Note>) {}
}
