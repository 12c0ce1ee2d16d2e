//! The turn's questions, answered by measuring.

use super::{OnTable, aim};
use crate::games::army_guy::rules::turn::{Note, Roster, TableFacts};
use crate::rules::StepContext;
use crate::table::{Change, FigureId, Terrain};

impl OnTable<'_> {
    pub fn lay(&mut self, piece: Terrain, context: &mut StepContext<Note>) {
        self.table.land.take();
        self.change(Change::Lay { piece }, context);
    }
}

impl TableFacts for OnTable<'_> {
    fn has_shot(&self, roster: &Roster, man: FigureId) -> bool {
        aim::open_to(self.survey(roster), man).next().is_some()
    }
}
