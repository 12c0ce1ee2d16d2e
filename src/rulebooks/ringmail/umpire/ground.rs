//! The turn's questions, put to people, and the Move phase that answers most of them.

use strum::VariantArray;

use super::parties::in_play;
use super::{Seen, Umpiring, engines, roster};
use crate::game::Stage;
use crate::game::umpire::{Ask, Button, Desk};
use crate::rulebooks::ringmail::Ringmail;
use crate::rulebooks::ringmail::combat::Shot;
use crate::rulebooks::ringmail::tabletop::castle::Section;
use crate::rulebooks::ringmail::troops::Kind;
use crate::rulebooks::ringmail::turn::{
    Arrivals, Contacts, Ground, Missile, Note, Objective, Order, Orders, Roster, Struck,
};
use crate::scenario::{capitalised, listed};
use crate::table::{Change, FigureId, Measure, PieceId, Point, SideId, Sides};

pub struct Asked<'a> {
    pub rules: &'a Ringmail,
    pub desk: &'a Desk<'a>,
    pub seen: &'a mut Seen,
    pub arrivals: Arrivals,
}

impl Asked<'_> {
    /// The gates and weak walls that still stand, each once.
    pub fn weak_spots(&self) -> Vec<&Section> {
        let walls = self.rules.landscape.castle.iter();
        let mut walls: Vec<_> = walls
            .filter(|wall| wall.can_fall() && !self.seen.breached.contains(&wall.piece))
            .collect();
        walls.dedup_by_key(|wall| wall.piece);
        walls
    }
}

impl Ground for Asked<'_> {
    fn pause(&mut self, roster: &mut Roster) {
        self.desk.pause(|entries| roster::entries(self.rules, roster, self.seen, entries));
    }

    fn has_choice(&self, _: &Roster, _: SideId) -> bool {
        true
    }

    fn throw(
        &self,
        roster: &Roster,
        firer: FigureId,
        missile: Missile,
        _: Point,
        stage: &mut Stage<Note>,
    ) -> Struck {
        engines::throw(self, roster, firer, missile, stage)
    }

    fn near_light(&self, roster: &Roster, caster: FigureId) -> Vec<FigureId> {
        engines::near_light(self, roster, caster)
    }

    /// No shot is ever sealed, since each is played as it is entered.
    fn shot(&self, _: &Roster, shooter: FigureId, target: FigureId) -> Shot {
        let [shooter, target] = [shooter, target].map(|figure| self.rules.terms.kind(figure));
        Shot { shooter, target, flanking: false }
    }

    /// Each fight has been played as it was entered.
    fn contacts(&self, _: &Roster) -> Contacts {
        Contacts::default()
    }

    fn arrivals(&self, _: &Roster) -> Arrivals {
        self.arrivals.clone()
    }

    fn march(&mut self, _: &Roster, _: &[Orders; 2], _: &mut Stage<Note>) {}

    fn stand_beside(&mut self, _: &Roster, _: FigureId, _: FigureId, _: &mut Stage<Note>) -> bool {
        true
    }

    fn show(&mut self, _: &Roster, change: Change, _: &mut Stage<Note>) {
        if let Change::Breach { piece } = change {
            self.seen.breached.push(piece);
        }
    }

    fn show_props(&mut self, _: &Roster, _: &mut Stage<Note>) {}
}

/// RM-6. It is one question, so the phase never goes on after it.
pub fn march(turn: &mut Umpiring) -> bool {
    let (rules, roster) = (turn.ground.rules, &*turn.roster);
    let mut ask = moves(turn);
    let may_open = |wall: &&Section| wall.is_gate() && roster.acting.has(wall.owner);
    let gate = |wall: &Section| {
        let label =
            format!("{} opens {}", rules.side_name(wall.owner), rules.wall_name(wall.piece));
        (wall.owner, wall.piece, ask.switch(label, None, false))
    };
    let gates: Vec<(SideId, PieceId, _)> =
        turn.ground.weak_spots().into_iter().filter(may_open).map(gate).collect();

    let is_last = roster.moves_next.is_none();
    let is_hunt = is_last && rules.terms.objective == Objective::Capture;
    let finds = SideId::BOTH.map(|side| {
        let label = format!("{} touches the treasure", rules.side_name(side));
        (is_hunt && roster.carrier.is_none()).then(|| ask.switch(label, None, false))
    });
    let home = roster.carrier.filter(|_| is_hunt).map(|carrier| {
        ask.switch("The treasure reaches its carrier's camp", Some(carrier.into()), false)
    });
    let raids = SideId::BOTH.map(|side| {
        let [ours, theirs] = [side, side.opponent()].map(|side| rules.side_name(side));
        let label = format!("{ours} has a free figure at {theirs}'s camp");
        (is_last && roster.turn > 1 && !roster.plundered.has(side))
            .then(|| ask.switch(label, None, false))
    });
    let said = turn.ground.desk.ask(ask.or(Button::done("We have moved"), ()));

    let finder = |side: SideId| {
        let mut ask = Ask::new(side, "RM-17", "Who touches the treasure?");
        let troops = in_play(rules, roster, |it| {
            roster.man(it).side == side && rules.terms.kind(it).is_troop()
        });
        troops.iter().for_each(|party| ask.button(party.button(), party.men[0]));
        (said.is_on(finds[side.index()]) && !troops.is_empty())
            .then(|| turn.ground.desk.choose(ask))
    };
    turn.ground.arrivals = Arrivals {
        at_treasure: SideId::BOTH.map(finder),
        at_home: roster.carrier.into_iter().filter(|_| said.is_on(home)).collect(),
        raiders: SideId::BOTH.into_iter().filter(|side| said.is_on(raids[side.index()])).collect(),
    };
    for (owner, gate, _) in gates.into_iter().filter(|&(.., row)| said.is_on(row)) {
        turn.sealed[owner.index()].push((FigureId::default(), Order::OpenGate { gate }));
    }
    false
}

fn moves(turn: &Umpiring) -> Ask<()> {
    let (rules, roster, options) = (turn.ground.rules, &*turn.roster, &turn.terms.options);
    let side = roster.acting.first().unwrap_or_default();
    let mut ask = match roster.acting {
        Sides::BOTH => {
            Ask::new(side, "RM-6", "Decide your moves in secret. Then all move at once.")
        }
        _ => Ask::new(side, "RM-6", format!("{}: move your figures.", rules.side_name(side))),
    };
    let figures = || roster.acting.iter().flat_map(|side| roster.of_side(side));
    let kinds =
        Kind::VARIANTS.iter().filter(|&&kind| figures().any(|it| rules.terms.kind(it) == kind));
    let moves =
        kinds.map(|&kind| format!("{} {}", kind.nouns()[1], Measure::In.show(options.moves[kind])));
    ask.remind("RM-4", format!("{}. Stop on touching an enemy.", capitalised(&listed(moves))));
    let frightened = rules.tally(figures().filter(|&figure| roster.man(figure).frightened));
    if !frightened.is_empty() {
        ask.warn("RM-22", format!("The frightened run for their camp: {frightened}."));
    }
    if figures().any(|figure| roster.man(figure).just_taken) {
        ask.warn("RM-14", "An engine that has just been taken stays where it is.");
    }
    if let Some(carrier) = roster.carrier {
        let most = Measure::In.show(roster.allowance(turn.terms, carrier));
        ask.warn("RM-17", format!("The figure with the treasure goes only {most}."));
    }
    ask
}
