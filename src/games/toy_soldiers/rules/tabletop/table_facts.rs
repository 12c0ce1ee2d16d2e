//! The turn's questions, answered by measuring, and its orders carried out on the toys.

use super::{CONE, Survey, Tabletop, aim};
use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::turn::{Fight, Men, Note, Roster, TableEffect, TableFacts};
use crate::rules::{MayWait, StepContext};
use crate::table::{Along, Change, FigureId, Point, Pose, Prop, SideId, UnitId};

pub struct OnTable<'a> {
    pub rules: &'a ToySoldiers,
    pub table: &'a mut Tabletop,
}

impl OnTable<'_> {
    pub fn survey<'a>(&'a self, roster: &'a Roster) -> Survey<'a> {
        Survey { rules: self.rules, roster, table: self.table }
    }

    pub fn put_cone(
        &mut self,
        at: Point,
        carrier: Option<FigureId>,
        context: &mut StepContext<Note>,
    ) {
        let prop = Prop { id: CONE, kind: "cone".into(), side: None, at, carrier };
        context.change(&mut self.table.placement, Change::Prop { prop });
    }

    fn cone_lay(&self) -> Point {
        self.table.placement.prop(CONE).map(|cone| cone.at).unwrap_or_default()
    }
}

impl TableFacts for OnTable<'_> {
    fn has_shot(&self, roster: &Roster, squad: UnitId) -> bool {
        aim::has_shot(self.survey(roster), squad)
    }

    fn fights(&mut self, roster: &Roster) -> MayWait<Vec<Fight>> {
        Ok(self.survey(roster).fights())
    }

    fn at_enemy_flag(&self, roster: &Roster, side: SideId) -> MayWait<Men> {
        Ok(self.survey(roster).at_enemy_flag(side))
    }

    fn is_home(&self, roster: &Roster, man: FigureId) -> MayWait<bool> {
        Ok(self.survey(roster).is_home(roster.side_of_man(man), self.table.placement.at(man)))
    }

    fn carry_out(&mut self, effect: TableEffect, context: &mut StepContext<Note>) {
        let mut pose =
            |figure, pose| context.change(&mut self.table.placement, Change::Pose { figure, pose });
        match effect {
            TableEffect::LayDown(man) => pose(man, Pose::Down),
            TableEffect::Remove(man) => pose(man, Pose::Removed),
            TableEffect::TakeCone(man) => {
                self.table.cone_just_taken = true;
                self.put_cone(self.cone_lay(), Some(man), context);
            }
            TableEffect::DropCone { carrier, shot_by } => {
                // TS-29: at the counter, unless he was hit before he ever reached the cone.
                let along = shot_by.map_or(Along::END, |squad| self.table.counters[squad.index()]);
                let never_reached = self.table.cone_just_taken && along != Along::END;
                let at =
                    if never_reached { self.cone_lay() } else { self.table.stood(carrier, along) };
                self.put_cone(at, None, context);
            }
            TableEffect::Tidy => {
                self.table.trails.fill(None);
                self.table.counters.fill(Along::END);
                self.table.cone_just_taken = false;
            }
        }
    }
}
