//! The turn knows no positions, so it can be played on facts that a person types in.

use super::*;
use crate::rulebooks::small_wars::turn::{
    Contact, Ground, Moved, Note, Retreat, Retreated, Roster, Turn,
};
use crate::table::FigureId;

#[derive(Default)]
struct Umpire {
    contacts: Vec<Contact>,
    retreats: Vec<(UnitId, Retreat)>,
    removed: usize,
}

impl Ground for Umpire {
    fn has_shot(&self, _: &Roster, _: UnitId) -> bool {
        true
    }

    fn contacts(&self, _: &Roster) -> Vec<Contact> {
        self.contacts.clone()
    }

    fn holds(&self, _: &Roster, _: SideId) -> bool {
        false
    }

    fn retreat(
        &mut self,
        _: &Roster,
        unit: UnitId,
        retreat: Retreat,
        _: &mut Stage<Note>,
    ) -> Retreated {
        self.contacts.clear();
        self.retreats.push((unit, retreat));
        Retreated::Moved
    }

    fn remove(&mut self, _: FigureId, _: &mut Stage<Note>) {
        self.removed += 1;
    }
}

#[test]
fn sw_3_a_whole_turn_is_played_with_no_positions() {
    let rules = Table::new("red infantry; red cavalry; blue infantry; blue infantry").rules;
    let [foot, horse, shot_at, charged] = [1, 2, 3, 4].map(UnitId);
    // The roll-off, a volley, the melee, and the next roll-off.
    let faces = faces("52 34 rbbb rrbb 16");
    let (mut roster, mut dice) = (rules.muster.clone(), Typed::new(&faces));
    let stage = &mut Stage::new(&mut dice, false);
    let mut turn =
        Turn { terms: &rules.terms, roster: &mut roster, ground: Umpire::default(), stage };

    turn.begin_turn();
    for (unit, distance, met) in [(foot, 4.0, None), (horse, 11.0, Some(charged))] {
        let distance = Measure::In.length(distance);
        let moved = Moved {
            form: Line,
            distance,
            cost: distance,
            has_turned: false,
            met: met.into_iter().collect(),
            is_at_far_edge: false,
        };
        turn.set_off(unit, &moved);
        turn.arrive(unit, &moved);
    }
    turn.ground.contacts.push(Contact { units: [horse, charged], edges: [4, 8] });
    turn.finish_moving();
    turn.finish_moving();
    let shot =
        Shot { weapon: Weapon::Muskets(8), band: 0, target: Target::Infantry, in_cover: false };
    turn.declare(foot, shot_at, shot);
    turn.finish_declaring();
    turn.finish_declaring();

    assert_eq!(turn.ground.retreats, [(charged, Retreat::FallBack(Measure::In.length(6.0)))]);
    assert_eq!(turn.ground.removed, 6);
    assert_eq!(
        [foot, horse, shot_at, charged].map(|unit| roster.unit(unit).strength),
        [8, 3, 5, 6]
    );
    assert_eq!((roster.turn, roster.active), (2, SideId(1)));
    assert!(dice.fitted());
}
