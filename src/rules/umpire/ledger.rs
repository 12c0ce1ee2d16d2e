//! All that is known of a battle between real toys, and the facts that its turn asks of people.

use std::cell::RefCell;

use smallvec::smallvec;

use super::memory::Memory;
use super::{Ask, Button, Entries, Interview, RowId, Umpire};
use crate::army::{Health, Men, Roster};
use crate::mission::Area;
use crate::rules::deploy::stow;
use crate::rules::plot::PlotNews;
use crate::rules::snapshot::check_ids;
use crate::rules::{Facts, MayWait, News, Sealed, Snapshot, StepContext, Turn, Unplayable};
use crate::scenario::capitalised;
use crate::table::{FigureId, Length, Pose, SideId, Sides, Stand, UnitId};

pub struct Ledger<R: Umpire> {
    pub roster: Roster<R::Marks>,
    pub sealed: Sealed<R>,
    pub seen: R::Seen,
    pub(super) memory: Memory,
}

/// Each game has it answer that game's own questions too.
pub struct Asked<'a, R: Umpire> {
    pub rules: &'a R,
    pub interview: &'a Interview<'a>,
    pub seen: &'a mut R::Seen,
    pub(super) memory: RefCell<&'a mut Memory>,
}

impl<R: Umpire> Ledger<R> {
    pub(super) fn new(rules: &R, memory: Memory) -> Self {
        let sealed = smallvec![R::Orders::default(); rules.layout.sides.len()];
        let mut roster = rules.muster.clone();
        stow(&mut roster, &rules.mission.plot, |_| true);
        Self { roster, sealed, seen: R::Seen::default(), memory }
    }

    pub(super) fn restore(
        rules: &R,
        snapshot: &Snapshot,
        memory: Memory,
    ) -> Result<Self, Unplayable> {
        check_ids(rules, &memory)?;
        let (roster, sealed, seen) = snapshot.restore(rules)?;
        Ok(Self { roster, sealed, seen, memory })
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.roster, &self.sealed, &self.seen)
    }

    pub(super) fn turn<'a, 'chance>(
        &'a mut self,
        rules: &'a R,
        interview: &'a Interview<'a>,
        context: &'a mut StepContext<'chance, R::Note>,
    ) -> Turn<'a, 'chance, R, Asked<'a, R>> {
        let facts = Asked {
            rules,
            interview,
            seen: &mut self.seen,
            memory: RefCell::new(&mut self.memory),
        };
        Turn::new(rules, &mut self.roster, &mut self.sealed, facts, context)
    }

    /// By figure. Their places are left at nothing.
    pub(super) fn stands(&self) -> impl Iterator<Item = Stand> {
        let roster = &self.roster;
        roster.men.iter().enumerate().map(|(index, man)| {
            let pose = match man.health() {
                Health::Fit => Pose::Standing,
                Health::Down => Pose::Down,
                Health::Removed => Pose::Removed,
                Health::Away => Pose::Boxed,
            };
            let captor = Some(man.side).filter(|&side| side != roster.side_of(man.unit));
            R::stand(
                roster,
                FigureId::at(index),
                Stand { pose, captor, wounds: man.wounds, ..Stand::default() },
            )
        })
    }
}

impl<R: Umpire> Asked<'_, R> {
    /// TOY-7: a switch for being near a friend who inspires, if there is one besides a lone firer himself.
    pub fn inspiration<T>(
        &self,
        ask: &mut Ask<T>,
        roster: &Roster<R::Marks>,
        firers: &[FigureId],
        reach: String,
    ) -> Option<RowId> {
        let mut leaders = roster.inspirers(roster.man(*firers.first()?).side);
        let leader = leaders.find(|&leader| firers != [leader])?;
        let label = format!("Within {reach} of {}", self.rules.man_name(leader));
        Some(ask.switch(label, Some(leader.into()), firers.contains(&leader)))
    }

    /// One of the side's men stands for whoever it is.
    pub fn who_holds(
        &self,
        roster: &Roster<R::Marks>,
        side: SideId,
        holder: &str,
        [reach, guard]: [String; 2],
    ) -> MayWait<Men> {
        let (name, men) =
            (self.rules.side_subject(side), roster.men_on(side).take(1).collect::<Men>());
        let has = capitalised(&name.agreeing("has"));
        let text = format!(
            "{has} {name} {holder} within {reach} of the marker, with no enemy within {guard} of it?"
        );
        let holds =
            !men.is_empty() && self.interview.yes_or_no(side, self.rules.mission.rule, text)?;
        Ok(if holds { men } else { Men::new() })
    }
}

impl<R: Umpire> Facts<R> for Asked<'_, R> {
    const IS_ASKED: bool = true;

    fn pause(&mut self, roster: &mut Roster<R::Marks>) {
        self.interview
            .pause(|entries: &mut Entries| self.rules.entries(roster, self.seen, entries));
    }

    fn holders(&self, roster: &Roster<R::Marks>, side: SideId, area: &Area) -> MayWait<Men> {
        R::holders(self, roster, side, area)
    }

    fn is_in(&self, roster: &Roster<R::Marks>, man: FigureId, _: &Area) -> MayWait<bool> {
        R::is_home(self, roster, man)
    }

    fn holding(&self, roster: &Roster<R::Marks>, sides: Sides, area: &Area) -> MayWait<Sides> {
        self.ask_who_holds(roster, sides, area)
    }

    fn inside(&self, roster: &Roster<R::Marks>, men: &[FigureId], area: &Area) -> MayWait<Men> {
        self.ask_who_is_in(roster, men, area)
    }

    fn is_any_in(&self, roster: &Roster<R::Marks>, men: &[FigureId], area: &Area) -> MayWait<bool> {
        self.ask_if_there(roster, men, area)
    }

    fn nearest_in(
        &self,
        roster: &Roster<R::Marks>,
        men: &[FigureId],
        area: &Area,
    ) -> MayWait<Option<FigureId>> {
        self.ask_who_is_at(roster, men, area)
    }

    fn bring_on(
        &mut self,
        roster: &Roster<R::Marks>,
        unit: UnitId,
        news: PlotNews,
        context: &mut StepContext<R::Note>,
    ) -> MayWait<bool> {
        Ok(self.ask_to_bring_on(roster, unit)? && self.uncover(roster, unit, news, context))
    }

    fn found(&self, roster: &Roster<R::Marks>, side: SideId) -> MayWait<Vec<UnitId>> {
        self.ask_who_comes_out(roster, side)
    }

    fn uncover(
        &mut self,
        _: &Roster<R::Marks>,
        _: UnitId,
        news: PlotNews,
        context: &mut StepContext<R::Note>,
    ) -> bool {
        context.announce(News::Plot(news));
        self.someone_has_moved();
        true
    }

    fn patient(
        &self,
        roster: &Roster<R::Marks>,
        healer: FigureId,
        hurt: &[FigureId],
        reach: Length,
    ) -> MayWait<Option<FigureId>> {
        let (rules, reach) = (self.rules, self.rules.shown(reach));
        let text = format!("Who is nearest to {}, within {reach}?", rules.man_name(healer));
        let mut ask = Ask::new(roster.man(healer).side, "TOY-6", text);
        let mut offered = Vec::new();
        for &id in hurt {
            let man = roster.man(id);
            let state = if man.health() == Health::Down { "down" } else { "hurt" };
            let unit = &rules.layout.units[man.unit.index()].name;
            let button = Button::new(rules.man_name(id)).detail(format!("{unit}, {state}"));
            if !offered.contains(&button) {
                offered.push(button.clone());
                ask.button(button.figure(id), Some(id));
            }
        }
        self.interview.choose(ask.or(Button::done("Nobody is near enough"), None))
    }
}

// Deriving it would ask the same of the rules.
impl<R: Umpire> Clone for Ledger<R> {
    fn clone(&self) -> Self {
        let Self { roster, sealed, seen, memory } = self;
        Self {
            roster: roster.clone(),
            sealed: sealed.clone(),
            seen: seen.clone(),
            memory: memory.clone(),
        }
    }
}
