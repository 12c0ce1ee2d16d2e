//! What a scenario's own goals and reserves need to know, asked of people.

use super::{Ask, Asked, Button, Umpire};
use crate::army::{Custody, Marks, Men, Post, Roster};
use crate::mission::Area;
use crate::rules::{MayWait, Scenario};
use crate::scenario::{capitalised, counted, listed, the};
use crate::table::{FigureId, SideId, Sides, UnitId};

impl<R: Umpire> Asked<'_, R> {
    /// One tap. Allies hold an area together.
    pub(super) fn ask_who_holds(
        &self,
        roster: &Roster<R::Marks>,
        sides: Sides,
        area: &Area,
    ) -> MayWait<Sides> {
        let name = the(&area.name);
        let mut ask = if area.shape().is_some() {
            let mut ask = Ask::all("GOAL-2", format!("Who holds {name}?"));
            ask.remind("GOAL-2", "A side holds it if it has a figure there, and no enemy has.");
            ask
        } else {
            let near = self.rules.shown(area.reach);
            Ask::all("GOAL-4", format!("Who is within {near} of {name}, with no enemy as near?"))
        };
        let mut rest = sides;
        while let Some(side) = rest.first() {
            let team = rest.without(rest.without(roster.team(side)));
            let names = team.iter().map(|side| self.rules.side_name(side));
            ask.button(Button::new(listed(names)), team);
            rest = rest.without(team);
        }
        self.interview.choose(ask.or(Button::done("Nobody"), Sides::NONE))
    }

    /// A row for each lot of figures that are alike.
    pub(super) fn ask_who_is_in(
        &self,
        roster: &Roster<R::Marks>,
        men: &[FigureId],
        area: &Area,
    ) -> MayWait<Men> {
        if men.is_empty() {
            return Ok(Men::new());
        }
        let mut ask = Ask::all("GOAL-3", format!("How many have reached {}?", the(&area.name)));
        let row = |lot: Men| (ask.heads(self.lot_name(roster, &lot), &lot), lot);
        let rows: Vec<_> = lots(roster, men).into_iter().map(row).collect();
        let said = self.interview.ask(ask.or(Button::done("That is all"), ()))?;
        Ok(rows.iter().flat_map(|(row, lot)| &lot[..said[*row]]).copied().collect())
    }

    pub(super) fn ask_if_there(
        &self,
        roster: &Roster<R::Marks>,
        men: &[FigureId],
        area: &Area,
    ) -> MayWait<bool> {
        let Some(man) = men.first().map(|&man| roster.man(man)) else { return Ok(false) };
        let (unit, area) = (self.rules.unit_name(man.unit), the(&area.name));
        let [has, carries] = ["has", "it carries"].map(|it| self.rules.agreeing(man.unit, it));
        self.interview.yes_or_no(
            man.side,
            "GOAL-4",
            format!("{} {unit} brought what {carries} to {area}?", capitalised(&has)),
        )
    }

    pub(super) fn ask_who_is_at(
        &self,
        roster: &Roster<R::Marks>,
        men: &[FigureId],
        area: &Area,
    ) -> MayWait<Option<FigureId>> {
        let Some(&first) = men.first() else { return Ok(None) };
        let mut ask = Ask::new(
            roster.man(first).side,
            "GOAL-4",
            format!("Who is nearest to {}?", the(&area.name)),
        );
        for lot in lots(roster, men) {
            ask.button(Button::new(self.lot_name(roster, &lot)).figure(lot[0]), Some(lot[0]));
        }
        self.interview.choose(ask)
    }

    pub(super) fn ask_to_bring_on(&self, roster: &Roster<R::Marks>, unit: UnitId) -> MayWait<bool> {
        let place = self.rules.mission.plot.brief(unit).map(|it| self.rules.wording().entry(it));
        let text =
            format!("Bring on {} {}.", self.rules.unit_name(unit), place.unwrap_or_default());
        let ask = Ask::new(roster.side_of(unit), "GOAL-6", text)
            .or(Button::new("There is no room"), false);
        let figures = counted(roster.unit(unit).full, "figure", "figures");
        self.interview.choose(ask.or(Button::done("It is on the table").detail(figures), true))
    }

    pub(super) fn ask_who_comes_out(
        &self,
        roster: &Roster<R::Marks>,
        side: SideId,
    ) -> MayWait<Vec<UnitId>> {
        if roster.hiders(side).next().is_none() {
            return Ok(Vec::new());
        }
        // The computer cannot tell when an ambush is ripe, so it goes by the clock.
        let patience = self.rules.layout.computer(side).map(|it| [2, 4, 6][it as usize]);
        if patience.is_some_and(|turns| roster.turn > turns) {
            return Ok(roster.hiders(side).collect());
        }
        let text = format!(
            "{}: has a hidden unit been seen, or does one come out?",
            self.rules.side_name(side)
        );
        let mut ask = Ask::new(side, "GOAL-8", text);
        let row = |unit: UnitId| {
            (unit, ask.switch(&self.rules.layout.units[unit.index()].name, None, false))
        };
        let rows: Vec<_> = roster.hiders(side).map(row).collect();
        let said = self.interview.ask(ask.or(Button::done("Go on"), ()))?;
        Ok(rows.into_iter().filter(|&(_, row)| said.is_on(row)).map(|(unit, _)| unit).collect())
    }

    fn lot_name(&self, roster: &Roster<R::Marks>, lot: &[FigureId]) -> String {
        let man = roster.man(lot[0]);
        let is_mixed = roster.men_of(man.unit).any(|mate| roster.man(mate).kind != man.kind);
        let (unit, nouns) = (self.rules.unit_name(man.unit), &self.rules.troops[man.kind].nouns);
        match (roster.progress.is_carrier(lot[0]), is_mixed) {
            (true, _) => format!("{unit} (the one who carries)"),
            (_, true) => format!("{unit} ({})", nouns[usize::from(lot.len() > 1)]),
            _ => unit,
        }
    }
}

fn lots<M: Marks>(roster: &Roster<M>, men: &[FigureId]) -> Vec<Men> {
    let sort = |man| (roster.man(man).unit, roster.man(man).kind, roster.progress.is_carrier(man));
    let mut lots = Vec::<Men>::new();
    for &man in men {
        match lots.iter_mut().find(|lot| sort(lot[0]) == sort(man)) {
            Some(lot) => lot.push(man),
            None => lots.push(Men::from_elem(man, 1)),
        }
    }
    lots
}

/// What people would forget about each unit.
pub fn reminders<M: Marks>(scenario: &Scenario<M>, roster: &Roster<M>) -> Vec<(UnitId, String)> {
    let mut lines = Vec::new();
    for (unit, duty) in (0..).map(UnitId).zip(&roster.progress.duties) {
        let texts = [
            matches!(duty.post, Post::InReserve | Post::Due).then(|| "In reserve".into()),
            (duty.is_held && roster.unit(unit).strength() > 0).then(|| "May not move yet".into()),
            (duty.returns > 0 && duty.post != Post::Hiding).then(|| {
                format!("Comes back {}", counted(duty.returns as usize, "more time", "more times"))
            }),
        ];
        lines.extend(texts.into_iter().flatten().map(|text| (unit, text)));
    }
    for (thing, custody) in roster.progress.things.iter().enumerate() {
        if let Custody::Carried(man) = *custody {
            lines.push((roster.man(man).unit, format!("Has {}", scenario.wording().thing(thing))));
        }
    }
    lines
}
