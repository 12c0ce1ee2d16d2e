//! A battle of any game at one moment, as a record keeps it. Loading one checks it.

mod ids;
mod progress;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use self::ids::check_ids;
use super::{Deploy, Deployment, Packed, Rulebook, Scenario, Sealed, State, Tabletop};
use crate::army::{Health, Hold, Man, Marks, Outcome, Progress, Role, Roster};
use crate::table::{AreaId, FigureId, Placement, Pose, PropId, SideId, Sides};

/// Nobody plays so many turns, and counting on from here cannot overflow.
const MOST_TURNS: u32 = 1_000_000;

/// It holds only what play can change. The rest comes from the scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub turn: u32,
    pub waiting: Sides,
    pub conceded: Sides,
    pub finished: Sides,
    /// By figure.
    pub men: Vec<Fortune>,
    pub holds: Vec<Hold>,
    pub progress: Progress,
    pub order: Vec<SideId>,
    pub hideouts: Vec<Deploy>,
    pub outcome: Option<Outcome>,
    /// There is none beside a real table.
    pub placement: Option<Box<Placement>>,
    /// All that is the game's own, laid out as `OwnMarks`.
    pub marks: Packed,
    /// With real dice or toys: the step that is waiting for people, and their replies so far.
    /// The rest is as it was before that step.
    pub asking: Option<Packed>,
}

/// What has become of one figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fortune {
    pub side: SideId,
    pub health: Health,
    pub carries: Option<PropId>,
    pub left_by: Option<AreaId>,
    pub wounds: u8,
}

#[derive(Serialize, Deserialize)]
struct OwnMarks<Phase, Battle, Units, Men, Orders, Table> {
    phase: Phase,
    battle: Battle,
    units: Units,
    men: Men,
    /// By side.
    orders: Orders,
    /// Of positions on the screen, or of what people have said beside a real table.
    table: Table,
}

/// The roster, each side's orders, and the game's marks for the table.
type Restored<R, Table> = (Roster<<R as Rulebook>::Marks>, Sealed<R>, Table);

/// Why a stored battle cannot be played on.
#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("{0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("its state does not fit its scenario: {0}")]
    Misfit(&'static str),
    #[error("it was played with {0}, which this Tinwar does not have, so it can only be watched")]
    Outdated(String),
}

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), Unplayable> {
    if holds { Ok(()) } else { Err(Unplayable::Misfit(otherwise)) }
}

impl Snapshot {
    pub(super) fn of<M: Marks>(
        roster: &Roster<M>,
        orders: &[impl Serialize],
        table: &impl Serialize,
    ) -> Self {
        let fortune = |man: &Man<M>| Fortune {
            side: man.side,
            health: man.health(),
            carries: man.carries,
            left_by: man.left_by,
            wounds: man.wounds,
        };
        let units: Vec<_> = roster.units.iter().map(|unit| &unit.marks).collect();
        let men: Vec<_> = roster.men.iter().map(|man| &man.marks).collect();
        let marks =
            OwnMarks { phase: roster.phase, battle: &roster.marks, units, men, orders, table };
        Self {
            turn: roster.turn,
            waiting: roster.waiting,
            conceded: roster.conceded,
            finished: Sides::NONE,
            men: roster.men.iter().map(fortune).collect(),
            holds: roster.holds.clone(),
            progress: roster.progress.clone(),
            order: roster.order.clone(),
            hideouts: Vec::new(),
            outcome: roster.outcome,
            placement: None,
            marks: Packed::of(&marks),
            asking: None,
        }
    }

    /// What the game has written on the roster for the battle as a whole.
    pub fn battle_marks<M: Marks>(&self) -> serde_json::Result<M> {
        M::deserialize(&self.marks.unpack()["battle"])
    }

    pub(super) fn asking<T: DeserializeOwned>(&self) -> Result<T, Unplayable> {
        let asking =
            self.asking.as_ref().ok_or(Unplayable::Misfit("it was played on the screen"))?;
        Ok(serde_json::from_value(asking.unpack())?)
    }

    pub(super) fn restore<R: Rulebook, Table: Serialize + DeserializeOwned>(
        &self,
        rules: &R,
    ) -> Result<Restored<R, Table>, Unplayable> {
        let own: OwnMarks<_, _, Vec<_>, Vec<_>, Sealed<R>, Table> =
            serde_json::from_value(self.marks.unpack())?;
        self.check(rules)?;
        check_ids(rules, &own)?;
        let mut roster = rules.muster.clone();
        let counts = [roster.units.len(), roster.men.len(), rules.layout.sides.len()];
        require(
            [own.units.len(), own.men.len(), own.orders.len()] == counts,
            "it has other armies",
        )?;

        (roster.turn, roster.phase, roster.marks) = (self.turn, own.phase, own.battle);
        (roster.waiting, roster.conceded) = (self.waiting, self.conceded);
        (roster.holds, roster.outcome) = (self.holds.clone(), self.outcome);
        (roster.progress, roster.order) = (self.progress.clone(), self.order.clone());
        roster.units.iter_mut().zip(own.units).for_each(|(unit, marks)| unit.marks = marks);
        for (index, (fortune, marks)) in self.men.iter().zip(own.men).enumerate() {
            roster.set_health(FigureId::at(index), fortune.health);
            let man = &mut roster.men[index];
            (man.side, man.carries, man.left_by) = (fortune.side, fortune.carries, fortune.left_by);
            (man.wounds, man.marks) = (fortune.wounds, marks);
        }
        require(R::is_sound_roster(rules, &roster), "its roster could not come of play")?;
        Ok((roster, own.orders, own.table))
    }

    fn check<M: Marks>(&self, scenario: &Scenario<M>) -> Result<(), Unplayable> {
        let Scenario { muster, mission, .. } = scenario;
        require(self.men.len() == muster.men.len(), "it has other armies")?;
        let holds: Vec<_> = self.holds.iter().map(|it| (it.area, it.side, &it.men)).collect();
        let men: Vec<_> = self.men.iter().map(|man| (man.side, man.left_by)).collect();
        let sides = [self.waiting, self.conceded, self.finished];
        check_ids(
            scenario,
            &(sides, self.outcome.map(|it| it.winners), holds, men, &self.placement),
        )?;
        for (now, began) in self.men.iter().zip(&muster.men) {
            require(
                now.side == began.side || began.role == Role::Support,
                "a man has changed sides",
            )?;
            require(now.wounds < began.kind.lives(), "a man has lost more lives than he had")?;
            let is_known = now.carries.is_none_or(|thing| mission.thing(thing).is_some());
            require(is_known, "a man carries something that is not in the battle")?;
        }
        self.check_progress(scenario)?;
        let last = if mission.turn_limit == 0 { MOST_TURNS } else { mission.turn_limit };
        let holds = self.holds.iter().chain(&self.progress.holds);
        let mut turns = holds.map(|hold| hold.turns).chain([self.turn]);
        require(turns.all(|turns| turns <= last), "it has too many turns")?;
        require(
            self.turn == 0 || self.outcome.is_some() || !self.waiting.is_empty(),
            "nobody is to play",
        )
    }
}

impl<R: Deployment> State<R> {
    pub fn snapshot(&self) -> Snapshot {
        let snapshot = Snapshot::of(&self.roster, &self.sealed, &self.table.marks);
        Snapshot {
            finished: self.finished,
            hideouts: self.hideouts.clone(),
            placement: Some(self.table.placement.clone().into()),
            ..snapshot
        }
    }

    pub fn restore(rules: &R, snapshot: &Snapshot) -> Result<Self, Unplayable> {
        let (roster, sealed, marks) = snapshot.restore(rules)?;
        let placement = snapshot.placement.as_deref().cloned().unwrap_or_default();
        require(placement.stands().len() == roster.men.len(), "its table has other armies")?;
        for (stand, man) in placement.stands().iter().zip(&roster.men) {
            let agrees = match man.health() {
                Health::Removed => stand.pose == Pose::Removed,
                Health::Away => stand.pose == Pose::Boxed,
                _ => stand.pose != Pose::Removed && (stand.pose != Pose::Boxed || roster.turn == 0),
            };
            require(agrees, "its table and its roster disagree")?;
        }
        require(roster.outcome.is_some() == roster.waiting.is_empty(), "its turn is nobody's")?;
        let state = Self {
            roster,
            table: Tabletop { placement, marks },
            sealed,
            hideouts: snapshot.hideouts.clone(),
            finished: snapshot.finished,
        };
        require(R::is_sound(state.survey(rules)), "its table could not come of play")?;
        Ok(state)
    }
}
