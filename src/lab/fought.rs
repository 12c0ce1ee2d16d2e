//! What is kept of one battle.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use ts_rs::TS;

use crate::army::{Cause, Outcome};
use crate::rules::Battle;
use crate::scenario::Battlefield;
use crate::table::{FigureId, Length, Point, Pose, SideId, Sides, Size, UnitId};

pub(super) struct Fought {
    pub row: Row,
    /// Each fallen figure's unit, and its square of the `Grid`.
    pub fallen: Vec<(UnitId, u16)>,
}

/// Small enough to keep for every battle of a series.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub(super) seed: u64,
    pub(super) outcome: Outcome,
    pub(super) decisions: usize,
    pub(super) first_mover: Option<SideId>,
    /// By side.
    pub(super) lost: [u16; Sides::MOST],
}

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, TS, EnumMessage, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    #[strum(message = "Too many losses")]
    Losses,
    #[strum(message = "Morale broke")]
    Morale,
    #[strum(message = "The objective")]
    Objective,
    #[strum(message = "A side gave up")]
    Concession,
    #[strum(message = "The turn limit")]
    TurnLimit,
}

impl Fought {
    pub fn of(
        field: &Battlefield,
        battle: &dyn Battle,
        seed: u64,
        decisions: usize,
        first_mover: Option<SideId>,
    ) -> Self {
        let outcome = battle.outcome().expect("a battle that waits for nobody is over");
        let (grid, placement) = (Grid::over(field.size), battle.placement());
        let (mut lost, mut fallen) = ([0; Sides::MOST], Vec::new());
        for (index, figure) in field.figures.iter().enumerate() {
            let stand = placement.stand(FigureId::at(index));
            let is_down = matches!(stand.pose, Pose::Down | Pose::Removed);
            let falls =
                if figure.counts { battle.waves_lost(figure.unit) + u32::from(is_down) } else { 0 };
            for _ in 0..falls {
                lost[field.units[figure.unit.index()].side.index()] += 1;
                fallen.push((figure.unit, grid.square(stand.at)));
            }
        }
        Self { row: Row { seed, outcome, decisions, first_mover, lost }, fallen }
    }
}

impl Row {
    pub(super) fn ending(&self) -> Ending {
        match self.outcome.cause {
            _ if self.outcome.is_on_points => Ending::Objective,
            _ if self.outcome.by_turn_limit => Ending::TurnLimit,
            Cause::Losses => Ending::Losses,
            Cause::Morale => Ending::Morale,
            Cause::Objective => Ending::Objective,
            Cause::Concession => Ending::Concession,
        }
    }
}

/// Squares over the table, counted in rows from its south-west corner.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// The width of each.
    pub square: Length,
}

impl Grid {
    const ALONG_LONGER_SIDE: u64 = 32;

    pub fn over(size: Size) -> Self {
        let [width, depth] = [size.width, size.depth].map(|side| side.whole().max(1) as u64);
        let square = width.max(depth).div_ceil(Self::ALONG_LONGER_SIDE);
        Self {
            columns: width.div_ceil(square) as usize,
            rows: depth.div_ceil(square) as usize,
            square: Length::micrometres(square as i64),
        }
    }

    /// A figure that has left the table is counted at its edge.
    fn square(self, at: Point) -> u16 {
        let along = |length: Length, count: usize| {
            (length.whole() / self.square.whole()).clamp(0, count as i64 - 1) as usize
        };
        (along(at.y(), self.rows) * self.columns + along(at.x(), self.columns)) as u16
    }
}
