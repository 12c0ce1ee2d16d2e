//! The Engine phase: who acts, and with what spell or deed.

use super::Asked;
use super::Umpiring;
use super::parties::{Party, in_play, parties};
use crate::games::ringmail::rules::turn::{Feat, Missile, Roster};
use crate::rules::MayWait;
use crate::rules::umpire::{Ask, Button, Umpire};
use crate::scenario::capitalised;
use crate::table::FigureId;

/// False once nobody else acts.
pub fn act(turn: &mut Umpiring) -> MayWait<bool> {
    let (rules, roster, interview) = (turn.facts.rules, &*turn.roster, turn.facts.interview);
    let mut ask = Ask::all("RM-13", "Engines and spells. Who acts?");
    let done = if turn.facts.seen.acted.is_empty() { "Nobody acts" } else { "Nobody else" };
    ask.remind("RM-6", "Point at your targets together. Whoever is hit still acts.");
    let can_act =
        |figure| !turn.facts.seen.acted.contains(&figure) && !feats(turn, figure).is_empty();
    for party in in_play(rules, roster, can_act) {
        ask.button(party.button(), Some((party.men[0], None)));
        // A toy catapult can be shot first, and only its result entered.
        if feats(turn, party.men[0]).len() == 1
            && party.kind.plenty().is_some()
            && !turn.facts.seen.has_no_catapult
            && interview.has_shortcuts()
        {
            for (result, has_hit) in [("misses", false), ("hits…", true)] {
                let button =
                    Button::new(format!("{} {result}", party.name)).detail("With a toy catapult");
                ask.button(button, Some((party.men[0], Some(has_hit))));
            }
        }
    }
    let Some((figure, has_hit)) = interview.choose(ask.or(Button::done(done), None))? else {
        return Ok(false);
    };
    turn.facts.seen.has_hit = has_hit;

    let side = roster.man(figure).side;
    let text = format!("What does {} {} do?", rules.whose(side), rules.figure_name(figure));
    let mut ask = Ask::new(side, "RM-21", text);
    feats(turn, figure).into_iter().for_each(|(button, feat)| ask.button(button, feat));
    let feat = interview.choose(ask)?;
    turn.facts.seen.acted.push(figure);
    turn.perform(&[(figure, feat)], &[])?;

    Ok(true)
}

/// What he has left to do.
fn feats(turn: &Umpiring, figure: FigureId) -> Vec<(Button, Feat)> {
    let (rules, roster, terms) = (turn.facts.rules, &*turn.roster, turn.terms);
    let (kind, side) = (terms.kind(figure), roster.man(figure).side);
    let within = |range| format!("Within {}", rules.shown(range));
    let throw = |missile: Missile| {
        let button = Button::new(capitalised(missile.noun()))
            .detail(within(kind.throws(&terms.options, missile).1));
        (button, Feat::Throw(missile))
    };
    let spell = capitalised(terms.alignments[side.index()].spell());
    let light = (Button::new(spell).detail(within(terms.options.light_range)), Feat::Light);
    let mut feats: Vec<_> = kind.missiles().map(throw).collect();
    feats.extend(Feat::Light.power(kind).map(|_| light));
    if kind.does_deeds() {
        let deed = |verb, party: &Party| Button {
            label: format!("{verb} {}", party.name),
            ..party.button()
        };
        let is_undead = |it| roster.has_enemy(side, it) && terms.figure(it).is_undead();
        let dispels = in_play(rules, roster, is_undead).into_iter().map(|party| {
            let button = deed("Dispel one of", &party).detail(within(terms.options.dispel_range));
            (button, Feat::Dispel(party.men[0]))
        });
        let fallen = parties(rules, roster, roster.restorable(terms, side)).into_iter();
        let restores =
            fallen.map(|party| (deed("Restore one of", &party), Feat::Restore(party.men[0])));
        feats.extend(dispels.chain(restores));
    }
    feats.retain(|(_, feat)| {
        !feat.power(kind).is_some_and(|power| roster.man(figure).has_spent(power))
    });
    feats
}

/// RM-22
pub fn near_light(facts: &Asked, roster: &Roster, caster: FigureId) -> MayWait<Vec<FigureId>> {
    let (rules, terms, side) = (facts.rules, &facts.rules.terms, roster.man(caster).side);
    let dreads =
        |it| roster.has_enemy(side, it) && terms.figure(it).dreads(terms.alignments[side.index()]);
    let range = rules.shown(terms.options.light_range);
    let mut ask = Ask::new(side, "RM-22", format!("How many of these are within {range} of him?"));
    let row = |party: Party| (ask.heads(party.label(), &party.men), party);
    let rows: Vec<_> = in_play(rules, roster, dreads).into_iter().map(row).collect();
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let said = facts.interview.ask(ask.or(Button::done("Cast it"), ()))?;
    Ok(rows.iter().flat_map(|(row, party)| &party.men[..said[*row]]).copied().collect())
}
