//! The Melee phase: who fights whom, how many such, and from which side.

use super::pairing::{self, Pair};
use super::parties::{Party, in_play};
use super::{Umpiring, moving};
use crate::games::ringmail::rules::combat::Clash;
use crate::games::ringmail::words::story;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture};
use crate::scenario::capitalised;
use crate::table::{PieceId, SideId};

enum Attack {
    Figures(Vec<Pair>),
    Engine,
    Gate(PieceId, SideId),
    /// There are no more, and the Move phase has been played too.
    Over,
}

/// False once every touching pair has fought.
pub fn fight(turn: &mut Umpiring) -> MayWait<bool> {
    let (rules, roster, seen) = (turn.facts.rules, &*turn.roster, &*turn.facts.seen);
    let takers = rules.terms.options.takers.into();
    if seen.is_quiet {
        return Ok(false);
    }
    let (options, mut pairs) = (&rules.terms.options, Vec::new());
    let troops = in_play(rules, roster, |it| rules.terms.kind(it).is_troop());
    // Each pair is entered from the earlier of its two teams.
    for ours in &troops {
        let later =
            troops.iter().filter(|it| roster.leader_of(it.side) > roster.leader_of(ours.side));
        pairs.extend(later.map(|theirs| [ours.clone(), theirs.clone()]));
    }
    let mut ask = Ask::all("RM-9", "Who touches an enemy?");
    ask.remind("RM-10", "Each touching pair fights once. The beaten stay until all have fought.");
    let count = pairing::count_row(&mut ask, &pairs);
    let flank = pairs.iter().any(|pair| flankings(turn, pair).next().is_some()).then(|| {
        ask.switch(
            "One is on the other's flank or rear",
            Some(Picture::Meeting { on_flank: true }),
            false,
        )
    });
    let button = |pair @ [ours, theirs]: &Pair| {
        let enemy = if roster.sides().count() == 2 { theirs.own_label() } else { theirs.label() };
        let result = capitalised(&story::clash_result(options, plain(pair)));
        Button::new(format!("{} and {enemy}", ours.label())).detail(result).figure(ours.men[0])
    };
    pairing::offer(&mut ask, pairs, button, |pairs| Some(Attack::Figures(pairs)));
    // They share a button, so that a siege's question fits a phone.
    let engines =
        in_play(rules, roster, |it| !rules.terms.kind(it).is_troop() && !seen.acted.contains(&it));
    if !engines.is_empty() {
        let button = Button::new("Take an engine").detail(format!("With {takers} free men"));
        ask.button(button, Some(Attack::Engine));
    }
    for gate in turn
        .facts
        .weak_spots()
        .into_iter()
        .filter(|it| it.is_gate() && !seen.heaved_at.contains(&it.piece))
    {
        let button = Button::new(format!("Force {}", rules.wall_name(gate.piece)));
        let attack = Attack::Gate(gate.piece, gate.owner);
        ask.button(button.detail(format!("With {takers} men on foot")), Some(attack));
    }
    ask.button(Button::done("No more fights"), None);
    if moving::can_go_unasked(turn) {
        ask.button(
            Button::done("And we have moved").detail("But not to a camp"),
            Some(Attack::Over),
        );
    }
    let mut said = turn.facts.interview.ask(ask)?;
    match said.choice.take() {
        None => return Ok(false),
        Some(Attack::Over) => {
            turn.facts.seen.have_moved = true;
            return Ok(false);
        }
        Some(Attack::Engine) => {
            let mut ask = Ask::all("RM-14", "Which engine?");
            engines.iter().for_each(|engine| ask.button(engine.button(), engine.men[0]));
            let engine = turn.facts.interview.choose(ask)?;
            let side = attacker(turn, roster.man(engine).side, "RM-14")?;
            turn.facts.seen.acted.push(engine);
            turn.take_engine(engine, side, takers)?;
        }
        Some(Attack::Gate(gate, owner)) => {
            let side = attacker(turn, owner, "RM-19")?;
            turn.facts.seen.heaved_at.push(gate);
            turn.force_gate(gate, side, takers)?;
        }
        Some(Attack::Figures(pairs)) => {
            let pair = pairing::narrow(turn, "RM-9", pairs)?;
            let (count, [ours, theirs]) =
                (count.map_or(1, |row| said[row]).min(pairing::most_of(&pair)), &pair);
            let clash = if said.is_on(flank) { flanked(turn, &pair)? } else { plain(&pair) };
            turn.fight(
                [ours.side, theirs.side],
                clash,
                (0..count).map(|nth| [ours.men[nth], theirs.men[nth]]),
            )?;
        }
    }
    Ok(true)
}

/// One of a side's enemies.
fn attacker(turn: &Umpiring, owner: SideId, rule: &'static str) -> MayWait<SideId> {
    let mut ask = Ask::all(rule, "Whose men are they?");
    for side in turn.roster.enemy_sides(owner) {
        ask.button(Button::new(turn.facts.rules.side_name(side)), side);
    }
    turn.facts.interview.choose(ask)
}

fn plain(pair: &Pair) -> Clash {
    Clash { kinds: pair.each_ref().map(|party| party.kind), flanking: [false; 2] }
}

/// RM-10: each of a pair who would change the result by being on the other's flank.
fn flankings<'a>(turn: &'a Umpiring, pair: &'a Pair) -> impl Iterator<Item = (&'a Party, Clash)> {
    let (options, plain) = (&turn.terms.options, plain(pair));
    let clashes = [[true, false], [false, true]].map(|flanking| Clash { flanking, ..plain });
    pair.iter()
        .zip(clashes)
        .filter(move |(_, clash)| clash.result(options) != plain.result(options))
}

fn flanked(turn: &Umpiring, pair: &Pair) -> MayWait<Clash> {
    let (rules, options, plain) = (turn.facts.rules, &turn.terms.options, plain(pair));
    let button = |label: String, clash: Clash| {
        let picture = Picture::Meeting { on_flank: clash != plain };
        Button::new(label)
            .detail(capitalised(&story::clash_result(options, clash)))
            .picture(picture)
    };
    let mut ask = Ask::all("RM-10", "How do they meet?");
    for (party, clash) in flankings(turn, pair) {
        let (side, [noun, _]) = (rules.side_name(party.side), party.kind.nouns(options));
        ask.button(button(format!("{side}'s {noun} is on the flank or rear"), clash), clash);
    }
    turn.facts.interview.choose(ask.or(button("Any other way".into(), plain), plain))
}
