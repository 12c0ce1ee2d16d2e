//! The books' objectives, each written as goals. Any game may use any of them.

use super::{Area, Condition, Goal, Landmark, Mission, Thing, Who};
use crate::army::{Marks, Roster};
use crate::table::{Edge, Length, SideId, UnitId};

/// To hold a place for a whole turn is to hold it at two turn ends running.
const A_WHOLE_TURN: u32 = 2;

impl Mission {
    /// Any of these sides wins by holding the ground round a thing for a whole turn.
    pub fn hold(
        mut self,
        thing: Thing,
        sides: impl Iterator<Item = SideId>,
        distances: [Length; 2],
    ) -> Self {
        let area = self.add_area(Area::round(Landmark::Prop(thing.id), distances));
        let holds = |side| Condition::Holds { who: Who::Side(side), area, turns: A_WHOLE_TURN };
        self.objective.extend(sides.map(|side| Goal::to_win(side, holds(side))));
        self.things.push(thing);
        self
    }

    /// A side wins by carrying one of these things to its home. `homes` are by side.
    pub fn fetch(
        mut self,
        things: impl IntoIterator<Item = Thing>,
        homes: impl Iterator<Item = Area>,
    ) -> Self {
        for (side, home) in (0..).map(SideId).zip(homes) {
            let to = self.add_area(home);
            self.objective.push(Goal::to_win(side, Condition::BringsHome { side, to }));
        }
        self.things.extend(things);
        self
    }

    /// A side wins by taking one of these units off the table at its far edge. Until anyone has,
    /// its enemies win by taking all that it has. `far_edges` are by side.
    pub fn escort<M: Marks>(
        mut self,
        roster: &Roster<M>,
        wagons: &[UnitId],
        far_edges: impl Iterator<Item = Edge>,
    ) -> Self {
        let exit = |edge| self.add_area(Area::touching(Landmark::Edge(edge), Length::ZERO));
        let left = |area| Condition::Left { who: Who::Anyone, area, figures: 1 };
        let through: Vec<_> = far_edges.map(exit).map(left).collect();
        for (side, when) in roster.sides().zip(&through) {
            let own = wagons.iter().copied().filter(|&wagon| roster.side_of(wagon) == side);
            let mut taken: Vec<_> =
                own.map(|it| Condition::Lost { who: Who::Unit(it), figures: None }).collect();
            if taken.is_empty() {
                continue;
            }
            self.objective.push(Goal::to_win(side, when.clone()));
            taken.extend(through.iter().map(|anyone| Condition::Not(anyone.clone().into())));
            let takes_all = |enemy| Goal::to_win(enemy, Condition::All(taken.clone()));
            self.objective.extend(roster.enemy_sides(side).map(takes_all));
        }
        self
    }

    /// The side wins by lasting until the turn limit.
    pub fn hold_out(mut self, side: SideId) -> Self {
        self.objective.push(Goal::to_win(side, Condition::TimeUp));
        self
    }
}
