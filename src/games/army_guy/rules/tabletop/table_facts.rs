//! The turn's questions, answered by measuring, and its orders carried out on the toys.

use super::{Survey, Tabletop, aim, flag_of, home_of};
use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::turn::{Note, Roster, TableEffect, TableFacts};
use crate::rules::StepContext;
use crate::table::{Change, FigureId, Point, Pose, Prop, SideId, Terrain};

pub struct OnTable<'a> {
    pub rules: &'a ArmyGuy,
    pub table: &'a mut Tabletop,
}

impl OnTable<'_> {
    pub fn survey<'a>(&'a self, roster: &'a Roster) -> Survey<'a> {
        Survey { rules: self.rules, roster, table: self.table }
    }

    pub fn change(&mut self, change: Change, context: &mut StepContext<Note>) {
        context.change(&mut self.table.placement, change);
    }

    pub fn lay(&mut self, piece: Terrain, context: &mut StepContext<Note>) {
        self.table.land.take();
        self.change(Change::Lay { piece }, context);
    }

    pub fn put_flag(
        &mut self,
        owner: SideId,
        at: Point,
        carrier: Option<FigureId>,
        context: &mut StepContext<Note>,
    ) {
        let prop = Prop { id: flag_of(owner), kind: "flag".into(), side: Some(owner), at, carrier };
        self.change(Change::Prop { prop }, context);
    }
}

impl TableFacts for OnTable<'_> {
    fn has_shot(&self, roster: &Roster, man: FigureId) -> bool {
        aim::open_to(self.survey(roster), man).next().is_some()
    }

    fn carry_out(&mut self, effect: TableEffect, context: &mut StepContext<Note>) {
        match effect {
            TableEffect::Mark { man, hits } => {
                self.change(Change::Markers { figure: man, markers: hits }, context)
            }
            TableEffect::Remove(man) => {
                self.change(Change::Pose { figure: man, pose: Pose::Removed }, context)
            }
            TableEffect::WithdrawFlag(owner) => {
                for prop in [flag_of(owner), home_of(owner)] {
                    self.change(Change::Withdraw { prop }, context);
                }
            }
            TableEffect::TakeFlag { man, owner } => {
                self.put_flag(owner, self.table.placement.at(man), Some(man), context)
            }
            TableEffect::DropFlag { man, owner } => {
                self.put_flag(owner, self.table.placement.at(man), None, context)
            }
        }
    }
}
