//! The books' objectives, each written as goals. Any game may use any of them.

use super::{Area, Condition, Goal, Landmark, Mission, Thing};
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
        [reach, guard]: [Length; 2],
    ) -> Self {
        let area = self.add_area(Area { landmark: Landmark::Prop(thing.id), reach, guard });
        let when = Condition::Holds { area, turns: A_WHOLE_TURN };
        self.goals.extend(sides.map(|side| Goal { side, when: when.clone() }));
        self.things.push(thing);
        self
    }

    /// A side wins by carrying one of these things to its home. `homes` are by side.
    pub fn fetch(
        mut self,
        things: impl IntoIterator<Item = Thing>,
        homes: impl Iterator<Item = Area>,
    ) -> Self {
        for (side, home) in homes.enumerate() {
            let to = self.add_area(home);
            self.goals.push(Goal { side: SideId::at(side), when: Condition::Delivers { to } });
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
        let through: Vec<_> = far_edges.map(exit).map(|by| Condition::Left { by }).collect();
        for (side, when) in roster.sides().zip(&through) {
            let own = wagons.iter().copied().filter(|&wagon| roster.side_of(wagon) == side);
            let mut taken: Vec<_> = own.map(Condition::Lost).collect();
            if taken.is_empty() {
                continue;
            }
            self.goals.push(Goal { side, when: when.clone() });
            taken.extend(through.iter().map(|anyone| Condition::Not(anyone.clone().into())));
            let enemies = roster.sides().filter(|&other| roster.are_enemies(side, other));
            self.goals
                .extend(enemies.map(|side| Goal { side, when: Condition::All(taken.clone()) }));
        }
        self
    }

    /// The side wins by lasting until the turn limit.
    pub fn hold_out(mut self, side: SideId) -> Self {
        self.goals.push(Goal { side, when: Condition::TimeUp });
        self
    }
}
