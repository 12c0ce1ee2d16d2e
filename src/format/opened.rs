//! A record from a file or from the database is checked here, before anything trusts its numbers.

use super::save::SaveError;
use crate::bots::Bot;
use crate::games;
use crate::rules::{Deed, Event, Record, Referee, Refusal, Replay, Scene, Setup};
use crate::scenario::Battlefield;
use crate::table::{Change, FigureId, Prop, SideId};

/// A record, and its scenario set up.
pub struct Opened {
    pub setup: Setup,
    pub record: Record,
}

impl Opened {
    pub fn check(record: Record) -> Result<Self, SaveError> {
        let setup =
            games::read_stored("its scenario", &record.scenario).map_err(SaveError::damaged)?;
        Self::check_under(setup, record)
    }

    /// `setup` is the record's own scenario.
    pub fn check_under(setup: Setup, record: Record) -> Result<Self, SaveError> {
        let known = KnownIds(&setup.field);
        let is_known = |name: &String| Bot::commander(name).is_ok();
        if record.commanders.len() != known.0.sides.len() || !record.commanders.iter().all(is_known)
        {
            return Err(SaveError::damaged("its commanders do not fit its sides"));
        }
        if record.steps.first().is_none_or(|it| it.deed != Deed::Open || it.events.is_empty()) {
            return Err(SaveError::damaged("its opening is missing"));
        }
        if let Some(step) =
            record.steps.iter().position(|it| !it.events.iter().all(|it| known.fits(it)))
        {
            let why = format!("step {step} names a side or a figure that is not in the battle");
            return Err(SaveError::damaged(why));
        }
        let winners = record.latest.as_ref().and_then(|latest| latest.outcome).map(|it| it.winners);
        if !winners.unwrap_or_default().iter().all(|side| known.has_side(Some(side))) {
            return Err(SaveError::damaged("it was won by a side that is not in the battle"));
        }
        Ok(Self { setup, record })
    }

    pub fn replay(&self) -> Replay {
        Replay::of(&self.setup, &self.record)
    }

    /// GOAL-8 and GOAL-9: a record holds its scenario, so one with secrets stays in until the end.
    pub fn as_watched(&self) -> Result<Record, Refusal> {
        if self.setup.field.secret_briefing.is_empty() || self.record.verdict().is_some() {
            return Ok(self.record.as_watched());
        }
        let text = "This battle has hidden units or secret goals, so it can be downloaded only when it is over.";
        Err(Refusal::new("has-secrets", text))
    }

    pub fn resume(self) -> Result<Referee, SaveError> {
        if !self.record.is_playable() {
            return Err(SaveError::OnlyReplay);
        }
        Ok(Referee::resume(self.setup, self.record)?)
    }
}

/// The sides and figures that a battle's events may name.
struct KnownIds<'a>(&'a Battlefield);

impl KnownIds<'_> {
    fn has_side(&self, side: Option<SideId>) -> bool {
        side.is_none_or(|side| side.index() < self.0.sides.len())
    }

    fn has_figure(&self, figure: Option<FigureId>) -> bool {
        figure.is_none_or(|figure| figure.index() < self.0.figures.len())
    }

    fn fits(&self, event: &Event) -> bool {
        self.has_side(event.side)
            && event.dice.iter().all(|row| self.has_side(Some(row.side)) && row.per_roll > 0)
            && event.cards.iter().all(|row| self.has_side(Some(row.side)))
            && event.restore.as_ref().is_none_or(|scene| self.fits_scene(scene))
            && event.changes.iter().all(|change| self.fits_change(change))
    }

    fn fits_scene(&self, Scene { placement, .. }: &Scene) -> bool {
        placement.stands().len() == self.0.figures.len()
            && placement.stands().iter().all(|stand| self.has_side(stand.captor))
            && placement.props().iter().all(|prop| self.fits_prop(prop))
    }

    fn fits_prop(&self, prop: &Prop) -> bool {
        self.has_side(prop.side) && self.has_figure(prop.carrier)
    }

    fn fits_change(&self, change: &Change) -> bool {
        match *change {
            Change::Capture { figure, captor } => {
                self.has_figure(Some(figure)) && self.has_side(captor)
            }
            Change::Place { figure, .. }
            | Change::Walk { figure, .. }
            | Change::Face { figure, .. }
            | Change::Pose { figure, .. }
            | Change::Wounds { figure, .. }
            | Change::Markers { figure, .. } => self.has_figure(Some(figure)),
            Change::Prop { ref prop } => self.fits_prop(prop),
            Change::Breach { .. } | Change::Lay { .. } | Change::Withdraw { .. } => true,
        }
    }
}
