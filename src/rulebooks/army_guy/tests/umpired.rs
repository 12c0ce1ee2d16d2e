//! A whole turn from typed facts, as it would be umpired beside a real table.

use super::super::combat::{Cover, Kind};
use super::super::turn::{Declared, Ground, Moved, Note, Objective, Roster, Terms, Turn, Upset};
use super::*;
use crate::scenario::Rules;
use crate::table::UnitId;

/// What a person looking at the toys has been told to do.
#[derive(Default)]
struct Told(Vec<Upset>);

impl Ground for Told {
    fn has_shot(&self, _: &Roster, _: FigureId) -> bool {
        true
    }

    fn upset(&mut self, upset: Upset, _: &mut Stage<Note>) {
        self.0.push(upset);
    }
}

#[test]
fn a_whole_turn_is_played_from_typed_facts_with_no_positions() {
    let options = Options::read(&mut Sheet::new(&Rules::new()));
    let terms = Terms { options, objective: Objective::Flag, turn_limit: 30 };
    let mut roster = Roster { teams: vec![GREEN, TAN], ..Roster::default() };
    roster.enlist(GREEN, UnitId(0), [Kind::Rifleman, Kind::Rifleman, Kind::HeavyGunner]);
    roster.enlist(TAN, UnitId(1), [Kind::Rifleman; 2]);
    let [walker, spare, gunner, hidden, raider] = [0, 1, 2, 3, 4].map(FigureId);
    // The roll-off; two shots at 11 and 12; and a burst that needs 9.
    let mut dice = Typed::new(&[4, 4, 3, 4, 5, 6, 5, 6, 4, 4, 4, 5, 6, 3]);
    let mut turn = Turn {
        terms: &terms,
        roster: &mut roster,
        ground: Told::default(),
        stage: &mut Stage::new(&mut dice, false),
    };
    let go = |turn: &mut Turn<Told>, man, distance, crawled, at_flag| {
        let distance = Measure::In.length(distance);
        let moves = [Moved { man, distance, crawled, at_flag, is_home: false }];
        turn.set_off(&moves);
        turn.arrive(&moves);
        turn.finish_moving();
    };

    turn.roster.rotation = turn.roll_off().into_iter().rev().collect();
    turn.begin_round();
    turn.finish_moving();
    go(&mut turn, raider, 1.0, true, Some(GREEN));
    go(&mut turn, walker, 4.0, false, None);
    assert_eq!((turn.roster.round, turn.roster.phase), (2, Phase::Declare));
    turn.declare(&[
        Declared { firer: walker, target: hidden, shots: 0..3, cover: Cover::Half },
        Declared { firer: gunner, target: raider, shots: 0..28, cover: Cover::None },
        Declared { firer: spare, target: raider, shots: 0..3, cover: Cover::None },
    ]);
    turn.roll();

    let upsets = [
        Upset::TakeFlag { man: raider, owner: GREEN },
        Upset::Mark { man: hidden, hits: 1 },
        Upset::Mark { man: raider, hits: 2 },
        Upset::Remove(raider),
        Upset::DropFlag { man: raider, owner: GREEN },
    ];
    assert_eq!(turn.ground.0, upsets);
    assert!(dice.fitted());
    assert_eq!((roster.round, roster.active, roster.phase), (2, TAN, Phase::Move));
}
