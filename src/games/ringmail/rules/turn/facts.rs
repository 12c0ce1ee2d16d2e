//! What the turn needs to be told about the table, and what it tells in return.

use super::{Missile, Orders, Phase, Roster};
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::combat::{Bout, Check, Clash, Roll, Scatter, Shot};
use crate::rules::{Facts, News};
use crate::rules::{MayWait, Notes, StepContext};
use crate::table::{Change, FigureId, Length, PieceId, Point, SideId, Sides};

/// Whoever knows where the figures stand.
pub trait TableFacts: Facts<Ringmail> {
    /// Whether the side has an order worth giving in this phase.
    fn has_choice(&self, roster: &Roster, side: SideId) -> bool;
    /// RM-13: sends a missile on its way, and says what it touches.
    fn throw(
        &mut self,
        roster: &Roster,
        firer: FigureId,
        missile: Missile,
        sealed: &[Orders],
        context: &mut StepContext<Note>,
    ) -> MayWait<Struck>;
    /// RM-22: the enemies near enough to feel the spell.
    fn near_light(&self, roster: &Roster, caster: FigureId) -> MayWait<Vec<FigureId>>;
    fn shot(&self, roster: &Roster, shooter: FigureId, target: FigureId) -> Shot;
    fn contacts(&self, roster: &Roster) -> Contacts;
    /// RM-19: whose gate it is.
    fn owner_of(&self, gate: PieceId) -> SideId;
    fn arrivals(&self, roster: &Roster) -> Arrivals;

    fn march(&mut self, roster: &Roster, orders: &[Orders], context: &mut StepContext<Note>);
    /// RM-23: whether there was room.
    fn stand_beside(
        &mut self,
        roster: &Roster,
        figure: FigureId,
        knight: FigureId,
        context: &mut StepContext<Note>,
    ) -> bool;
    /// Makes a change that the roster already shows, and that needs no measuring.
    fn show(&mut self, roster: &Roster, change: Change, context: &mut StepContext<Note>);
    /// Shows the camps as the roster has them.
    fn show_camps(&mut self, _: &Roster, _: &mut StepContext<Note>) {}
    /// These have been removed, and so touch nobody.
    fn disengage(&mut self, _: &[FigureId]) {}
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Struck {
    /// Those in the ball's way, and those on a section that it topples.
    pub figures: Vec<FigureId>,
    pub breach: Option<PieceId>,
}

#[derive(Debug, Default)]
pub struct Contacts {
    /// The earlier team's figure comes first.
    pub clashes: Vec<(Clash, [FigureId; 2])>,
    /// RM-14: each engine, with the enemy that has most otherwise unengaged troops touching it, and how many.
    pub engines: Vec<(FigureId, SideId, usize)>,
    /// RM-19: each gate, with the side that is shut out and how many of its foot touch it.
    pub gates: Vec<(PieceId, SideId, usize)>,
}

/// Who has got where, at the end of Move.
#[derive(Clone, Debug, Default)]
pub struct Arrivals {
    /// Each side's nearest figure touching the treasure, if that lies on the ground.
    pub at_treasure: Vec<FigureId>,
    /// The figures that touch their own camp.
    pub at_home: Vec<FigureId>,
    /// The sides with an unengaged figure touching the enemy's camp.
    pub raiders: Sides,
}

pub enum Note {
    Shared(News),
    NewTurn {
        turn: u32,
    },
    Began {
        turn: u32,
        phase: Phase,
    },
    Morale {
        side: SideId,
        left: usize,
        roll: Roll,
    },
    Threw {
        firer: FigureId,
        missile: Missile,
        aim: Point,
        scatter: Scatter,
        lands: Point,
        stops: Point,
    },
    /// A toy has been shot, or else dice have been rolled for the shot at this range.
    Catapulted {
        firer: FigureId,
        missile: Missile,
        scatter: Option<(Length, Scatter)>,
    },
    /// On a real table, a side has written down its moves. Both sides' are then read out.
    Wrote {
        side: SideId,
    },
    ReadOut {
        side: SideId,
        moves: Vec<String>,
    },
    Misfired {
        firer: FigureId,
    },
    Hit {
        side: SideId,
        figures: Vec<FigureId>,
        /// RM-19: it comes down only when the phase ends.
        breach: Option<PieceId>,
    },
    Breached {
        piece: PieceId,
        by_hand: Option<SideId>,
    },
    Lit {
        caster: FigureId,
        rolls: Vec<(FigureId, Roll)>,
    },
    Dispelled {
        knight: FigureId,
        target: FigureId,
    },
    Prayed {
        knight: FigureId,
        fallen: FigureId,
        roll: Roll,
    },
    /// All the shots of one sort.
    Volley {
        side: SideId,
        shot: Shot,
        back: Option<Shot>,
        bouts: Vec<([FigureId; 2], Bout)>,
        /// RM-6: those who fell earlier in the phase, and have yet to leave.
        fallen: Vec<FigureId>,
    },
    /// All the fights of one sort.
    Fought {
        clash: Clash,
        bouts: Vec<([FigureId; 2], Bout)>,
        fallen: Vec<FigureId>,
    },
    /// It had a choice in the phase that is about to be played, and gave no order.
    Passed {
        side: SideId,
        phase: Phase,
    },
    /// On a real table both sides end a phase together.
    PhaseOver {
        phase: Phase,
    },
    /// The checks in which a side could have felled a figure, for the tally of luck.
    Checked {
        side: SideId,
        checks: usize,
        won: usize,
        edge: i8,
    },
    /// The attacker comes first.
    Stormed {
        sides: [SideId; 2],
        engine: Option<FigureId>,
        check: Check,
    },
    Fell {
        figures: Vec<FigureId>,
    },
    Marched {
        sides: Sides,
        strides: Vec<Stride>,
    },
    Plundered {
        side: SideId,
    },
}

/// What dice are about to be rolled for. Of two sides, the first rolls first.
pub enum Throw {
    RollOff(&'static str, Sides),
    /// With the least roll that passes.
    Morale(SideId, u8),
    Scatter(SideId),
    /// For each of these enemies in turn.
    Light(Vec<FigureId>),
    Restore(SideId, FigureId),
    Volley {
        sides: [SideId; 2],
        shot: Shot,
        back: Option<Shot>,
        count: usize,
    },
    Melee {
        sides: [SideId; 2],
        clash: Clash,
        count: usize,
    },
    Storm {
        sides: [SideId; 2],
        is_gate: bool,
    },
}

impl Notes for Note {
    type Roll = Throw;
}

impl From<News> for Note {
    fn from(news: News) -> Self {
        Self::Shared(news)
    }
}

/// Where one figure went in a Move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    pub figure: FigureId,
    pub from: Point,
    pub to: Point,
}
