//! The turn knows no positions, so it can be played on facts that a person types in.

use super::*;
use crate::rulebooks::ringmail::combat::{Clash, Shot};
use crate::rulebooks::ringmail::turn::{Arrivals, Contacts, Ground, Note, Roster, Struck, Turn};
use crate::table::{Change, PieceId, Sides};

const ENGINE: FigureId = FigureId(1);
const ARCHER: FigureId = FigureId(2);
const FOOT: FigureId = FigureId(3);
const STRUCK: FigureId = FigureId(4);
const SHOT: FigureId = FigureId(5);
const HORSE: FigureId = FigureId(6);

#[derive(Default)]
struct Umpire {
    moves: usize,
    breaches: Vec<PieceId>,
}

impl Ground for Umpire {
    fn has_choice(&self, roster: &Roster, side: SideId) -> bool {
        roster.phase != Phase::Melee && side == RED
    }

    fn throw(&self, _: &Roster, _: FigureId, _: Missile, _: Point, _: &mut Stage<Note>) -> Struck {
        Struck { figures: vec![STRUCK], breach: Some(PieceId(7)) }
    }

    fn near_light(&self, _: &Roster, _: FigureId) -> Vec<FigureId> {
        Vec::new()
    }

    fn shot(&self, _: &Roster, _: FigureId, _: FigureId) -> Shot {
        Shot { shooter: Kind::Archer, target: Kind::Infantry, flanking: true }
    }

    fn contacts(&self, roster: &Roster) -> Contacts {
        let clash = Clash { kinds: [Kind::Infantry, Kind::Cavalry], flanking: [true, false] };
        let clashes = (roster.turn == 4).then_some((clash, [FOOT, HORSE])).into_iter().collect();
        Contacts { clashes, ..Contacts::default() }
    }

    fn arrivals(&self, roster: &Roster) -> Arrivals {
        let raiders = if roster.turn == 2 { Sides::only(BLUE) } else { Sides::NONE };
        Arrivals { raiders, ..Arrivals::default() }
    }

    fn march(&mut self, _: &Roster, _: &[Orders; 2], _: &mut Stage<Note>) {
        self.moves += 1;
    }

    fn stand_beside(&mut self, _: &Roster, _: FigureId, _: FigureId, _: &mut Stage<Note>) -> bool {
        true
    }

    fn show(&mut self, _: &Roster, change: Change, _: &mut Stage<Note>) {
        if let Change::Breach { piece } = change {
            self.breaches.push(piece);
        }
    }

    fn show_props(&mut self, _: &Roster, _: &mut Stage<Note>) {}
}

#[test]
fn rm_5_a_whole_battle_is_played_with_no_positions() {
    let lines = "red engine; red archer; red infantry; blue infantry x2; blue cavalry; blue archer";
    let terms = Table::opened(lines, WON).rules.terms;
    let (mut roster, mut sealed) = (Roster::of(&terms.figures), Default::default());
    // The arrow, the melee, and Blue's morale.
    let umpire = scripted(&format!("{WON} {WON} 24"), |dice| {
        let (roster, sealed, stage) = (&mut roster, &mut sealed, &mut Stage::new(dice, false));
        let mut turn = Turn { terms: &terms, roster, sealed, ground: Umpire::default(), stage };
        turn.begin_battle();
        while turn.roster.outcome.is_none() {
            turn.sealed[RED.index()] = match (turn.roster.turn, turn.roster.phase) {
                (4, Phase::Engine) => vec![(ENGINE, stone(ENGINE.0, (0.0, 0.0)).1)],
                (4, Phase::Range) => vec![(ARCHER, Order::Shoot { target: SHOT })],
                _ => Orders::new(),
            };
            turn.seal(RED);
        }
        turn.ground
    });

    assert_eq!((umpire.moves, umpire.breaches), (4, vec![PieceId(7)]));
    assert!(roster.those(|man| man.state == Health::Removed).eq([STRUCK, SHOT, HORSE]));
    let outcome = roster.outcome.unwrap();
    assert_eq!((outcome.winners, outcome.turns), (Sides::only(RED), 5));
    assert_eq!(roster.plundered, Sides::only(BLUE));
}
