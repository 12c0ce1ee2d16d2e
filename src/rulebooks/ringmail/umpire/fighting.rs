//! The Range and Melee phases: who, against whom, how many such, and from which side.

use super::Umpiring;
use super::parties::{Party, in_play};
use crate::game::umpire::{Ask, Button, Picture};
use crate::rulebooks::ringmail::combat::{Clash, Effect, Shot};
use crate::rulebooks::ringmail::story;
use crate::rulebooks::ringmail::turn::Health;
use crate::scenario::capitalised;
use crate::table::{FigureId, Measure, PieceId, SideId};

/// False once nobody else shoots.
pub fn shoot(turn: &mut Umpiring) -> bool {
    let (rules, roster, desk) = (turn.ground.rules, &*turn.roster, turn.ground.desk);
    let options = &rules.terms.options;
    let can_shoot = |it| {
        rules.terms.kind(it).shoots()
            && !roster.man(it).frightened
            && !turn.ground.seen.acted.contains(&it)
    };
    let mut ask = Ask::new(SideId::BOTH[0], "RM-11", "Who shoots?");
    let range = Measure::In.show(options.bow_range);
    ask.remind(
        "RM-12",
        format!(
            "Both sides say their targets first: up to {range}, and not into or out of a melee."
        ),
    );
    in_play(rules, roster, can_shoot)
        .into_iter()
        .for_each(|party| ask.button(party.button(), Some(party)));
    let Some(ours) = desk.choose(ask.or(Button::done("Nobody else"), None)) else { return false };

    let is_target =
        |it| roster.has(ours.side.opponent(), it) && roster.man(it).state == Health::Standing;
    let targets = in_play(rules, roster, |it| is_target(it) && rules.terms.kind(it).is_troop());
    let Some((mut theirs, count)) = opponents(turn, &ours, targets, "At whom?") else {
        return false;
    };
    theirs.men.sort_by_key(|&figure| !can_shoot(figure));

    let shot = |shooter: &Party, target: &Party, flanking| Shot {
        shooter: shooter.kind,
        target: target.kind,
        flanking,
    };
    let mut ask = Ask::new(ours.side, "RM-11", "Where does the arrow come from?");
    let may_reply = theirs.men[..count].iter().all(|&figure| can_shoot(figure));
    let replies = may_reply.then(|| {
        let replies = ["No", "Yes, at the front", "Yes, at flank or rear"];
        ask.pick("Is he shooting back?", Some(theirs.men[0].into()), replies, 0)
    });
    for (label, on_flank) in [("The front", false), ("Flank, rear or a wall", true)] {
        let detail = match shot(&ours, &theirs, on_flank).effect(options) {
            Effect::Nothing => "No effect",
            Effect::Check => "Roll for it",
            Effect::Removed => "He falls",
        };
        ask.button(
            Button::new(label).detail(detail).picture(Picture::Meeting { on_flank }),
            on_flank,
        );
    }
    let [front, flank] =
        [false, true].map(|flanking| shot(&ours, &theirs, flanking).effect(options));
    let said = (may_reply || front != flank).then(|| desk.ask(ask));
    let reply = said.as_ref().zip(replies).map_or(0, |(said, row)| said[row]);
    let back = (reply > 0).then(|| shot(&theirs, &ours, reply == 2));

    let shot = shot(&ours, &theirs, said.is_some_and(|said| said.choice));
    turn.ground.seen.acted.extend(&ours.men[..count]);
    turn.ground.seen.acted.extend(theirs.men[..count].iter().filter(|_| back.is_some()));
    turn.volley(ours.side, shot, back, (0..count).map(|nth| [ours.men[nth], theirs.men[nth]]));
    true
}

/// One of some parties, and how many pairs there are like it. There is none if there are no parties.
fn opponents(
    turn: &Umpiring,
    ours: &Party,
    parties: Vec<Party>,
    text: &str,
) -> Option<(Party, usize)> {
    let most = parties.iter().map(|party| party.men.len()).max()?.min(ours.men.len());
    let mut ask = Ask::new(ours.side, "RM-6", text);
    let count = (most > 1).then(|| {
        ask.count(
            format!("How many of {}, one to one", ours.name),
            Some(ours.men[0].into()),
            1..=most,
            1,
        )
    });
    parties.into_iter().for_each(|party| ask.button(party.button(), party));
    if ask.is_foregone() {
        return Some((turn.ground.desk.choose(ask), 1));
    }
    let said = turn.ground.desk.ask(ask);
    let count = count.map_or(1, |row| said[row]).min(said.choice.men.len());
    Some((said.choice, count))
}

enum Attack {
    Figure(Party),
    Engine(FigureId),
    Gate(PieceId, SideId),
}

/// False once every touching pair has fought.
pub fn fight(turn: &mut Umpiring) -> bool {
    let (rules, roster, seen) = (turn.ground.rules, &*turn.roster, &*turn.ground.seen);
    let ([first, second], takers) = (SideId::BOTH, rules.terms.options.takers.into());
    let troops = |side| {
        in_play(rules, roster, move |it| roster.has(side, it) && rules.terms.kind(it).is_troop())
    };
    let text = format!("Which of {}'s figures touches an enemy?", rules.side_name(first));
    let mut ask = Ask::new(first, "RM-9", text);
    ask.remind("RM-10", "Each touching pair fights once. The beaten stay until all have fought.");
    troops(first)
        .into_iter()
        .for_each(|party| ask.button(party.button(), Some(Attack::Figure(party))));
    for engine in
        in_play(rules, roster, |it| !rules.terms.kind(it).is_troop() && !seen.acted.contains(&it))
    {
        let button = Button { label: format!("Take {}", engine.name), ..engine.button() };
        ask.button(
            button.detail(format!("With {takers} free men")),
            Some(Attack::Engine(engine.men[0])),
        );
    }
    for gate in turn
        .ground
        .weak_spots()
        .into_iter()
        .filter(|it| it.is_gate() && !seen.heaved_at.contains(&it.piece))
    {
        let button = Button::new(format!("Force {}", rules.wall_name(gate.piece)));
        let attack = Attack::Gate(gate.piece, gate.owner.opponent());
        ask.button(button.detail(format!("With {takers} men on foot")), Some(attack));
    }
    match turn.ground.desk.choose(ask.or(Button::done("No more fights"), None)) {
        None => return false,
        Some(Attack::Engine(engine)) => {
            turn.ground.seen.acted.push(engine);
            turn.take_engine(engine, takers);
        }
        Some(Attack::Gate(gate, side)) => {
            turn.ground.seen.heaved_at.push(gate);
            turn.force_gate(gate, side, takers);
        }
        Some(Attack::Figure(ours)) => {
            let text = format!("Whom does he touch, of {}'s?", rules.side_name(second));
            let Some((theirs, count)) = opponents(turn, &ours, troops(second), &text) else {
                return false;
            };
            let clash = clash(turn, [&ours, &theirs]);
            turn.fight(clash, (0..count).map(|nth| [ours.men[nth], theirs.men[nth]]));
        }
    }
    true
}

/// RM-10: only a flank that would change the result is asked about.
fn clash(turn: &Umpiring, parties: [&Party; 2]) -> Clash {
    let (rules, options) = (turn.ground.rules, &turn.terms.options);
    let plain = Clash { kinds: parties.map(|party| party.kind), flanking: [false; 2] };
    let button = |label: String, clash: Clash| {
        let picture = Picture::Meeting { on_flank: clash != plain };
        Button::new(label)
            .detail(capitalised(&story::clash_result(options, clash)))
            .picture(picture)
    };
    let mut ask = Ask::new(parties[0].side, "RM-10", "How do they meet?");
    for (party, flanking) in parties.into_iter().zip([[true, false], [false, true]]) {
        let clash = Clash { flanking, ..plain };
        if clash.result(options) != plain.result(options) {
            let (side, [noun, _]) = (rules.side_name(party.side), party.kind.nouns());
            ask.button(button(format!("{side}'s {noun} is on the flank or rear"), clash), clash);
        }
    }
    turn.ground.desk.choose(ask.or(button("Any other way".into(), plain), plain))
}
