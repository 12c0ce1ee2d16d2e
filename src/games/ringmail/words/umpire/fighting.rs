//! The Range and Melee phases: who, against whom, how many such, and from which side.

use super::Umpiring;
use super::parties::{Party, in_play};
use crate::games::ringmail::rules::combat::{Clash, Effect, Shot};
use crate::games::ringmail::rules::options::Options;
use crate::games::ringmail::rules::turn::Health;
use crate::games::ringmail::words::story;
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Picture};
use crate::scenario::capitalised;
use crate::table::{Measure, PieceId, SideId};

/// False once nobody else shoots.
pub fn shoot(turn: &mut Umpiring) -> MayWait<bool> {
    let (rules, roster, interview) = (turn.facts.rules, &*turn.roster, turn.facts.interview);
    let options = &rules.terms.options;
    // RM-18
    let has_walls = !rules.landscape.castle.is_empty();
    let can_shoot = |it| {
        let kind = rules.terms.kind(it);
        (kind.shoots() || has_walls && kind.is_foot())
            && !roster.man(it).frightened
            && !turn.facts.seen.acted.contains(&it)
    };
    let mut ask = Ask::all("RM-11", "Who shoots?");
    let done = if turn.facts.seen.acted.is_empty() { "Nobody shoots" } else { "Nobody else" };
    let range = Measure::In.show(options.bow_range);
    ask.remind(
        "RM-12",
        format!("Point at your targets together: up to {range}, and not into or out of a melee."),
    );
    for party in in_play(rules, roster, can_shoot) {
        let mut button = party.button();
        if !party.kind.shoots() {
            button.detail += ", if on a wall";
        } else if party.kind.bow_range(options) != options.bow_range {
            button.detail +=
                &format!(", up to {}", Measure::In.show(party.kind.bow_range(options)));
        }
        ask.button(button, Some(party));
    }
    let Some(ours) = interview.choose(ask.or(Button::done(done), None))? else { return Ok(false) };

    let is_target = |it| roster.has_enemy(ours.side, it) && roster.man(it).health() == Health::Fit;
    let targets = in_play(rules, roster, |it| is_target(it) && rules.terms.kind(it).is_troop());
    let Some((mut theirs, count)) =
        opponents(turn, &ours, targets, &format!("{}: at whom?", ours.name))?
    else {
        return Ok(false);
    };
    theirs.men.sort_by_key(|&figure| !can_shoot(figure));

    let shot = |shooter: &Party, target: &Party| Shot {
        shooter: shooter.kind,
        target: target.kind,
        flanking: false,
    };
    let mut ask = Ask::new(ours.side, "RM-11", "Where does the arrow come from?");
    offer_angles(options, &mut ask, shot(&ours, &theirs), "From", |shot| shot);
    let there = interview.choose(ask)?;
    let mut ask = Ask::new(theirs.side, "RM-12", format!("{}: shooting back?", theirs.name));
    if theirs.men[..count].iter().all(|&figure| can_shoot(figure)) {
        offer_angles(options, &mut ask, shot(&theirs, &ours), "Yes, from", Some);
    }
    let back = interview.choose(ask.or(Button::done("No"), None))?;

    turn.facts.seen.acted.extend(&ours.men[..count]);
    turn.facts.seen.acted.extend(theirs.men[..count].iter().filter(|_| back.is_some()));
    turn.volley(
        [ours.side, theirs.side],
        there,
        back,
        (0..count).map(|nth| [ours.men[nth], theirs.men[nth]]),
    )?;
    Ok(true)
}

/// RM-11 and RM-19: a button for each angle, or just one if they all come to the same.
fn offer_angles<T>(
    options: &Options,
    ask: &mut Ask<T>,
    front: Shot,
    lead: &str,
    meaning: fn(Shot) -> T,
) {
    let flank = Shot { flanking: true, ..front };
    let angles = if !front.shooter.shoots() {
        vec![("a wall", flank)]
    } else if front.effect(options) == flank.effect(options) {
        vec![("any side", front)]
    } else {
        vec![("the front", front), ("the flank, the rear or a wall", flank)]
    };
    for (angle, shot) in angles {
        let detail = match shot.effect(options) {
            Effect::Nothing => "No effect",
            Effect::Check => "Roll for it",
            Effect::Removed if shot.target.lives() > 1 => "The target loses a life",
            Effect::Removed => "The target falls",
        };
        let picture = Picture::Meeting { on_flank: shot.flanking };
        ask.button(
            Button::new(format!("{lead} {angle}")).detail(detail).picture(picture),
            meaning(shot),
        );
    }
}

/// One of some parties, and how many pairs there are like it. There is none if there are no parties.
fn opponents(
    turn: &Umpiring,
    ours: &Party,
    parties: Vec<Party>,
    text: &str,
) -> MayWait<Option<(Party, usize)>> {
    let Some(most) = parties.iter().map(|party| party.men.len().min(ours.men.len())).max() else {
        return Ok(None);
    };
    let mut ask = Ask::new(ours.side, "RM-6", text);
    let count = (most > 1)
        .then(|| ask.count("How many pairs like this?", Some(ours.men[0].into()), 1..=most, 1));
    parties.into_iter().for_each(|party| ask.button(named(turn, &party), party));
    if ask.is_foregone() {
        return Ok(Some((turn.facts.interview.choose(ask)?, 1)));
    }
    let said = turn.facts.interview.ask(ask)?;
    let count = count.map_or(1, |row| said[row]).min(said.choice.men.len());
    Ok(Some((said.choice, count)))
}

enum Attack {
    Figure(Box<Party>),
    Engine,
    Gate(PieceId, SideId),
}

/// False once every touching pair has fought.
pub fn fight(turn: &mut Umpiring) -> MayWait<bool> {
    let (rules, roster, seen) = (turn.facts.rules, &*turn.roster, &*turn.facts.seen);
    let takers = rules.terms.options.takers.into();
    // Each pair is entered from the earlier of its two teams.
    let troops = |is_of: &dyn Fn(SideId) -> bool| {
        let is_wanted = |it| is_of(roster.leader_of(roster.man(it).side));
        in_play(rules, roster, |it| is_wanted(it) && rules.terms.kind(it).is_troop())
    };
    let which = |side| match roster.sides().count() {
        2 => format!("Which of {}'s figures", rules.side_name(SideId(side))),
        _ => "Which figure".into(),
    };
    let last = roster.sides().map(|side| roster.leader_of(side)).max();
    let text = format!("{} touches an enemy?", which(0));
    let mut ask = Ask::all("RM-9", text);
    ask.remind("RM-10", "Each touching pair fights once. The beaten stay until all have fought.");
    troops(&|team| Some(team) < last)
        .into_iter()
        .for_each(|party| ask.button(named(turn, &party), Some(Attack::Figure(party.into()))));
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
    match turn.facts.interview.choose(ask.or(Button::done("No more fights"), None))? {
        None => return Ok(false),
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
        Some(Attack::Figure(ours)) => {
            let text = format!("{} does he touch?", which(1));
            let later = troops(&|team| team > roster.leader_of(ours.side));
            let Some((theirs, count)) = opponents(turn, &ours, later, &text)? else {
                return Ok(false);
            };
            let clash = clash(turn, [&ours, &theirs])?;
            turn.fight(
                [ours.side, theirs.side],
                clash,
                (0..count).map(|nth| [ours.men[nth], theirs.men[nth]]),
            )?;
        }
    }
    Ok(true)
}

/// With two sides, the question has said whose it is.
fn named(turn: &Umpiring, party: &Party) -> Button {
    if turn.roster.sides().count() == 2 { party.own_button() } else { party.button() }
}

/// One of a side's enemies.
fn attacker(turn: &Umpiring, owner: SideId, rule: &'static str) -> MayWait<SideId> {
    let mut ask = Ask::all(rule, "Whose men are they?");
    for side in turn.roster.enemy_sides(owner) {
        ask.button(Button::new(turn.facts.rules.side_name(side)), side);
    }
    turn.facts.interview.choose(ask)
}

/// RM-10: only a flank that would change the result is asked about.
fn clash(turn: &Umpiring, parties: [&Party; 2]) -> MayWait<Clash> {
    let (rules, options) = (turn.facts.rules, &turn.terms.options);
    let plain = Clash { kinds: parties.map(|party| party.kind), flanking: [false; 2] };
    let button = |label: String, clash: Clash| {
        let picture = Picture::Meeting { on_flank: clash != plain };
        Button::new(label)
            .detail(capitalised(&story::clash_result(options, clash)))
            .picture(picture)
    };
    let mut ask = Ask::all("RM-10", "How do they meet?");
    for (party, flanking) in parties.into_iter().zip([[true, false], [false, true]]) {
        let clash = Clash { flanking, ..plain };
        if clash.result(options) != plain.result(options) {
            let (side, [noun, _]) = (rules.side_name(party.side), party.kind.nouns(options));
            ask.button(button(format!("{side}'s {noun} is on the flank or rear"), clash), clash);
        }
    }
    turn.facts.interview.choose(ask.or(button("Any other way".into(), plain), plain))
}
