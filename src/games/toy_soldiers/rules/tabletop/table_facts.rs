//! The turn's questions, answered by measuring, and its orders carried out on the toys.

use super::{OnTable, aim};
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::turn::{Fight, Note, Roster, TableEffect, TableFacts};
use crate::rules::{MayWait, StepContext};
use crate::table::{Along, Change, Pose, Prop, UnitId};

impl TableFacts for OnTable<'_> {
    fn has_shot(&self, roster: &Roster, squad: UnitId) -> bool {
        aim::has_shot(self.survey(roster), squad)
    }

    fn fights(&mut self, roster: &Roster) -> MayWait<Vec<Fight>> {
        Ok(self.survey(roster).fights())
    }

    fn carry_out(&mut self, effect: TableEffect, context: &mut StepContext<Note>) {
        match effect {
            TableEffect::LayDown(figure) => {
                self.change(Change::Pose { figure, pose: Pose::Down }, context)
            }
            TableEffect::TakeCone => self.table.cone_just_taken = true,
            TableEffect::DropCone { carrier, shot_by } => {
                let Some(cone) = self.table.placement.prop(CONE).cloned() else { return };
                // TS-29: at the counter, unless he was hit before he ever reached the cone.
                let along = shot_by.map_or(Along::END, |squad| self.table.counters[squad.index()]);
                let never_reached = self.table.cone_just_taken && along != Along::END;
                let at = if never_reached { cone.at } else { self.table.stood(carrier, along) };
                self.change(Change::Prop { prop: Prop { at, carrier: None, ..cone } }, context);
            }
            TableEffect::Tidy => {
                self.table.trails.fill(None);
                self.table.counters.fill(Along::END);
                self.table.cone_just_taken = false;
            }
        }
    }
}
