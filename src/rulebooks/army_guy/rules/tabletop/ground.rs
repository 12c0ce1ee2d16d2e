//! The turn's questions, answered by measuring, and its orders carried out on the toys.

use super::{Survey, Tabletop, aim, flag_of, home_of};
use crate::game::Stage;
use crate::rulebooks::army_guy::ArmyGuy;
use crate::rulebooks::army_guy::rules::turn::{Ground, Note, Roster, Upset};
use crate::table::{Change, FigureId, Point, Pose, Prop, SideId, Terrain};

pub struct OnTable<'a> {
    pub rules: &'a ArmyGuy,
    pub table: &'a mut Tabletop,
}

impl OnTable<'_> {
    pub fn survey<'a>(&'a self, roster: &'a Roster) -> Survey<'a> {
        Survey { rules: self.rules, roster, table: self.table }
    }

    pub fn change(&mut self, change: Change, stage: &mut Stage<Note>) {
        stage.change(&mut self.table.placement, change);
    }

    pub fn lay(&mut self, piece: Terrain, stage: &mut Stage<Note>) {
        self.table.land.take();
        self.change(Change::Lay { piece }, stage);
    }

    pub fn put_flag(
        &mut self,
        owner: SideId,
        at: Point,
        carrier: Option<FigureId>,
        stage: &mut Stage<Note>,
    ) {
        let prop = Prop { id: flag_of(owner), kind: "flag".into(), side: Some(owner), at, carrier };
        self.change(Change::Prop { prop }, stage);
    }
}

impl Ground for OnTable<'_> {
    fn has_shot(&self, roster: &Roster, man: FigureId) -> bool {
        aim::open_to(self.survey(roster), man).next().is_some()
    }

    fn upset(&mut self, upset: Upset, stage: &mut Stage<Note>) {
        match upset {
            Upset::Mark { man, hits } => {
                self.change(Change::Markers { figure: man, markers: hits }, stage)
            }
            Upset::Remove(man) => {
                self.change(Change::Pose { figure: man, pose: Pose::Removed }, stage)
            }
            Upset::WithdrawFlag(owner) => {
                for prop in [flag_of(owner), home_of(owner)] {
                    self.change(Change::Withdraw { prop }, stage);
                }
            }
            Upset::TakeFlag { man, owner } => {
                self.put_flag(owner, self.table.placement.at(man), Some(man), stage)
            }
            Upset::DropFlag { man, owner } => {
                self.put_flag(owner, self.table.placement.at(man), None, stage)
            }
        }
    }
}
