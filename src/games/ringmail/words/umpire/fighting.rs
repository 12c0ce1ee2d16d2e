//! The Melee phase: who fights whom, how many such, and from which side.

use super::pairing::{self, Pair};
use super::parties::{Party, in_play};
use super::{Umpiring, moving};
use crate::games::ringmail::rules::combat::Clash;
use crate::games::ringmail::words::story;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture, RowId};
use crate::scenario::{capitalised, whose};
use crate::table::{PieceId, SideId};

enum Attack {
    Pair(Box<Pair>),
    /// His enemy is yet to be said.
    Figure(Box<Party>),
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
    let troops = in_play(rules, roster, |it| rules.terms.kind(it).is_troop());
    // Each pair is entered from the earlier of its two teams.
    let later = |ours: &Party| -> Vec<Party> {
        let is_later = |it: &&Party| roster.leader_of(it.side) > roster.leader_of(ours.side);
        troops.iter().filter(is_later).cloned().collect()
    };
    let pairs_of = |ours: &Party| {
        later(ours).into_iter().map(|theirs| [ours.clone(), theirs]).collect::<Vec<_>>()
    };
    let pairs: Vec<_> = troops.iter().flat_map(pairs_of).collect();
    let which = |side| match roster.sides().count() {
        2 => format!("Which of {} figures", rules.whose(SideId(side))),
        _ => "Which figure".into(),
    };
    let (mut ask, count, flank) = if pairing::fit_one_question(turn, &pairs) {
        offer_pairs(turn, pairs)
    } else {
        let mut ask = Ask::all("RM-9", format!("{} touches an enemy?", which(0)));
        let last = roster.sides().map(|side| roster.leader_of(side)).max();
        for party in troops.iter().filter(|it| Some(roster.leader_of(it.side)) < last) {
            ask.button(pairing::named(turn, party), Some(Attack::Figure(party.clone().into())));
        }
        (ask, None, None)
    };
    ask.remind("RM-10", "Each touching pair fights once. The beaten stay until all have fought.");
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
    if !ask.is_foregone() && moving::can_go_unasked(turn) {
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
        Some(Attack::Pair(pair)) => {
            let count = count.map_or(1, |row| said[row]).min(pairing::most_of(&pair));
            let clash = if said.is_on(flank) { meeting(turn, &pair, true)? } else { plain(&pair) };
            come_to_blows(turn, &pair, count, clash)?;
        }
        Some(Attack::Figure(ours)) => {
            let (theirs, text) = (later(&ours), format!("{} does he touch?", which(1)));
            let Some((pair, count)) = pairing::opponents(turn, *ours, theirs, text)? else {
                return Ok(false);
            };
            come_to_blows(turn, &pair, count, meeting(turn, &pair, false)?)?;
        }
    }
    Ok(true)
}

/// With the rows for how many there are, and for whether one is on a flank.
fn offer_pairs(
    turn: &Umpiring,
    pairs: Vec<Pair>,
) -> (Ask<Option<Attack>>, Option<RowId>, Option<RowId>) {
    let mut ask = Ask::all("RM-9", "Who touches an enemy?");
    let count = pairing::count_row(&mut ask, &pairs);
    let flank = pairs.iter().any(|pair| flankings(turn, pair).next().is_some()).then(|| {
        ask.switch(
            "One is on the other's flank or rear",
            Some(Picture::Meeting { on_flank: true }),
            false,
        )
    });
    for pair in pairs {
        let result = capitalised(&story::clash_result(&turn.terms.options, plain(&pair)));
        let button = Button::new(pairing::label(turn, &pair, "against"))
            .detail(result)
            .figure(pair[0].men[0]);
        ask.button(button, Some(Attack::Pair(pair.into())));
    }
    (ask, count, flank)
}

fn come_to_blows(
    turn: &mut Umpiring,
    [ours, theirs]: &Pair,
    count: usize,
    clash: Clash,
) -> MayWait {
    turn.fight(
        [ours.side, theirs.side],
        clash,
        (0..count).map(|nth| [ours.men[nth], theirs.men[nth]]),
    )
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

/// Unless one `is_flanking`, they may also meet plainly.
fn meeting(turn: &Umpiring, pair: &Pair, is_flanking: bool) -> MayWait<Clash> {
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
        ask.button(button(format!("{} {noun} is on the flank or rear", whose(side)), clash), clash);
    }
    if !is_flanking || flankings(turn, pair).next().is_none() {
        ask.button(button("Any other way".into(), plain), plain);
    }
    turn.facts.interview.choose(ask)
}
