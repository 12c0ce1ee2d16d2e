//! A whole turn from typed facts, as it would be umpired beside a real table.

use smallvec::smallvec;

use super::*;
use crate::rulebooks::toy_soldiers::combat::{Kind, Shelter};
use crate::rulebooks::toy_soldiers::turn::{
    Arrival, Counter, Fight, Going, Ground, March, Men, Note, Objective, Roster, Terms, Turn, Upset,
};
use crate::scenario::Rules;

/// What a person looking at the toys has said, and what they have been told to do.
#[derive(Default)]
struct Told {
    fights: Vec<Fight>,
    upsets: Vec<Upset>,
}

impl Ground for Told {
    fn has_shot(&self, _: &Roster, _: UnitId) -> bool {
        true
    }

    fn fights(&self, _: &Roster) -> Vec<Fight> {
        self.fights.clone()
    }

    fn at_enemy_flag(&self, _: &Roster, _: SideId) -> Men {
        Men::new()
    }

    fn is_home(&self, _: &Roster, _: FigureId) -> bool {
        false
    }

    fn upset(&mut self, upset: Upset, _: &mut Stage<Note>) {
        if matches!(upset, Upset::Tidy) {
            self.fights.clear();
        }
        self.upsets.push(upset);
    }
}

fn men(ids: &[u16]) -> Men {
    ids.iter().copied().map(FigureId).collect()
}

#[test]
fn a_whole_turn_is_played_from_typed_facts_with_no_positions() {
    let options = Options::read(&mut Sheet::new(&Rules::new()));
    let terms = Terms { options, objective: Objective::LastMan, turn_limit: 30 };
    let mut roster = Roster::default();
    roster.enlist(GREEN, [Kind::Rifleman; 2]);
    roster.enlist(GREEN, [Kind::Rifleman, Kind::MachineGunner]);
    roster.enlist(TAN, [Kind::Rifleman; 3]);
    let [chargers, gunners, enemy] = [0, 1, 2].map(UnitId);
    // Initiative; three shots that need 5; and two men against two.
    let mut dice = Typed::new(&[5, 2, 4, 5, 4, 3, 6, 4, 5]);
    let mut turn = Turn {
        terms: &terms,
        roster: &mut roster,
        sealed: &mut Default::default(),
        ground: Told::default(),
        stage: &mut Stage::new(&mut dice, false),
    };

    turn.roll_initiative();
    turn.begin_turn();
    turn.give_orders(TAN, &vec![(enemy, Order::Move)]);
    turn.give_orders(GREEN, &vec![(chargers, Order::Move), (gunners, Order::Shoot)]);
    turn.activate(chargers, March { distance: Length::cm(25), going: Going::Open });
    turn.arrive(chargers, &Arrival { met: smallvec![enemy], at_cone: None });
    assert!(turn.roster.is_pinned(enemy, Order::Move));
    for squad in [enemy, gunners] {
        turn.activate(squad, March::default());
        turn.arrive(squad, &Arrival::default());
    }

    assert_eq!(turn.roster.phase, Phase::Target);
    let (firers, exposed) = (men(&[2, 3]), men(&[6, 5, 4]));
    let cover = [Shelter::Forest].into_iter().collect();
    turn.aim(gunners, Some(Counter { target: enemy, firers, exposed, cover, bombs: Vec::new() }));
    turn.ground.fights = vec![Fight { men: [men(&[1, 0]), men(&[4, 5])], touching: [1, 1] }];
    turn.fire(gunners);

    let [shot, green_loss, tan_loss] = [6, 1, 4].map(FigureId);
    let removed = [shot, green_loss, tan_loss].map(Upset::Remove);
    assert_eq!(
        turn.ground.upsets,
        [&[Upset::LayDown(shot)][..], &removed, &[Upset::Tidy]].concat()
    );
    assert!(dice.fitted());
    assert_eq!((roster.turn, roster.phase), (2, Phase::Orders));
    assert_eq!(roster.strengths().map(|side| side.left), [3, 1]);
}
