//! What a player is shown about some figures: whom they beat, and what would come of their orders.

use std::collections::BTreeSet;

use crate::chance::Spread;
use crate::games::ringmail::rules::action;
use crate::games::ringmail::rules::combat::{Check, Clash, Effect, Match, Shot};
use crate::games::ringmail::rules::objective::TREASURE;
use crate::games::ringmail::rules::tabletop::Engagements;
use crate::games::ringmail::rules::tabletop::castle::Section;
use crate::games::ringmail::rules::tabletop::{Base, OnTable, Survey, march};
use crate::games::ringmail::rules::troops::Kind;
use crate::games::ringmail::rules::turn::{Order, Orders, TableFacts, give, order_of};
use crate::games::ringmail::words::story;
use crate::games::ringmail::{View, odds};
use crate::odds::{Chances, likelihood, named_chances};
use crate::rules::Tabletop;
use crate::rules::{Mark, Preview, Tone};
use crate::scenario::{capitalised, listed};
use crate::table::{Change, FigureId, Heading, Point, Sides};

/// The most enemies that are given a sign, nearest first.
const MOST_SIGNS: usize = 40;

fn tone(result: Match) -> Tone {
    match result {
        Match::Wins => Tone::Good,
        Match::Check => Tone::Warning,
        Match::Loses => Tone::Bad,
    }
}

/// The chances of a bout in which the player's figure comes first.
pub fn chances(removals: &Spread<[bool; 2]>) -> Chances {
    let name = |removed: &[bool; 2]| match removed {
        [false, true] => "Theirs",
        [true, false] => "Yours",
        [true, true] => "Both",
        [false, false] => "Neither",
    };
    let summary =
        format!("Their figure falls: {}", likelihood(&removals.chance_that(|removed| removed[1])));
    named_chances(summary, "who falls", removals, |removed| name(removed).into())
}

/// How far a group can go and, if it is all of one kind, whom it beats and who beats it.
pub fn match_ups(preview: &mut Preview, survey: Survey, group: &[Base]) {
    let Some((first, centre)) = group.first().zip(Point::middle(group.iter().map(|man| man.at)))
    else {
        return;
    };
    let allowances: BTreeSet<_> = group.iter().map(|man| survey.allowance(man.figure)).collect();
    preview
        .marks
        .extend(allowances.iter().map(|&allowance| Mark::disc(centre, allowance, Tone::Faint)));
    let kind = first.kind;
    if !kind.is_troop() || group.iter().any(|man| man.kind != kind) {
        return;
    }
    let mut enemies: Vec<_> =
        survey.enemies(first.figure).filter(|enemy| enemy.kind.is_troop()).collect();
    enemies.sort_by_key(|enemy| enemy.at.distance(centre));
    let options = survey.options();
    let sign = |enemy: &Base| Mark::Sign {
        figure: enemy.figure,
        tone: tone(kind.against(enemy.kind, options)),
    };
    preview.marks.extend(enemies.iter().take(MOST_SIGNS).map(sign));
    let those = |test: &dyn Fn(Kind) -> bool| {
        let present = survey
            .rules
            .troops
            .all()
            .filter(|&kind| enemies.iter().any(|enemy| enemy.kind == kind));
        Some(listed(present.filter(|&kind| test(kind)).map(|kind| kind.nouns(options)[1])))
            .filter(|list| !list.is_empty())
    };
    let ours = capitalised(kind.nouns(options)[1]);
    for (result, verb) in
        [(Match::Wins, "beat"), (Match::Check, "roll against"), (Match::Loses, "lose to")]
    {
        if let Some(theirs) = those(&|enemy| kind.against(enemy, options) == result) {
            preview.remark(tone(result), "RM-9", format!("{ours} {verb} {theirs}."));
        }
    }
    let is_sure = |shooter: Kind, target| {
        shooter.shoots()
            && Shot { shooter, target, flanking: false }.effect(survey.options()) == Effect::Removed
    };
    if let Some(theirs) = those(&|enemy| is_sure(kind, enemy)) {
        preview.remark(Tone::Good, "RM-11", format!("{ours} shoot down {theirs}."));
    }
    if let Some(theirs) = those(&|enemy| is_sure(enemy, kind)) {
        preview.remark(Tone::Bad, "RM-11", format!("{} shoot them down.", capitalised(&theirs)));
    }
}

/// Draws what these orders would come to if the enemy stood still, and returns where each figure would end.
pub fn rehearse(preview: &mut Preview, view: View, orders: &Orders) -> Vec<(Base, Heading)> {
    let (survey, mut all) = (view.survey, view.orders.clone());
    orders.iter().for_each(|(figure, order)| give(&mut all, *figure, order.clone()));
    let mut table: Tabletop<Engagements> = survey.table.clone();
    let mut ends = Vec::new();
    for march::Walk { figure, path, facing } in march::run(survey, Sides::only(view.side), |_| &all)
    {
        if orders.iter().any(|&(other, _)| other == figure) {
            preview.marks.push(Mark::path(&path, Tone::Plain));
            preview.marks.push(Mark::Ghost {
                figure,
                at: path.end(),
                facing: Some(facing),
                pose: None,
                tone: Tone::Plain,
            });
            ends.push((Base { at: path.end(), ..survey.base(figure) }, facing));
        }
        table.placement.apply(&Change::Walk { figure, path, facing });
    }
    let mut facts = OnTable { rules: survey.rules, table: &mut table, hideouts: &mut Vec::new() };
    facts.find_contacts(survey.roster);
    let after = facts.survey(survey.roster);
    let storms = storms(preview, &facts, view, orders);
    errands_done(preview, &facts, view, orders);
    let mut met = BTreeSet::new();
    for &(figure, ref order) in orders {
        let man = after.base(figure);
        let touched = after
            .enemies(figure)
            .filter(|&enemy| man.touches(enemy) && enemy.kind.is_troop() && man.kind.is_troop());
        met.extend(touched.map(|enemy| (after.clash([figure, enemy.figure]), enemy.figure)));
        if let Order::March { quarry: Some(quarry), .. } = *order {
            preview.marks.push(Mark::Line {
                from: man.at,
                to: after.at(quarry),
                tone: Tone::Faint,
            });
        }
    }
    let result = |clash: Clash| clash.result(survey.options());
    preview.marks.extend(
        met.iter().map(|&(clash, figure)| Mark::Sign { figure, tone: tone(result(clash)) }),
    );
    let clashes: BTreeSet<_> = met.iter().map(|&(clash, _)| clash).collect();
    for &clash in &clashes {
        let rule = if clash.flanking == [false; 2] { "RM-9" } else { "RM-10" };
        preview.remark(
            tone(result(clash)),
            rule,
            format!("{}.", story::clash_rule(survey.options(), clash)),
        );
    }
    if let (Some(&(clash, _)), 1) = (met.first(), met.len()) {
        preview.chances =
            Some(chances(&odds::removals(|chance| clash.fight(survey.options(), chance))));
    }
    let is_chasing =
        orders.iter().any(|(_, order)| matches!(order, Order::March { quarry: Some(_), .. }));
    let may_dodge = survey.roster.acting.is_several() || survey.roster.moves_next.is_some();
    let caution = match (storms || !met.is_empty(), may_dodge) {
        (true, true) => Some("That is if the enemy stands still."),
        (false, true) if is_chasing => {
            Some("Nobody gets there this turn, unless the enemy comes closer.")
        }
        (false, false) if is_chasing => Some("Nobody gets there this turn."),
        _ => None,
    };
    if let Some(text) = caution {
        preview.remark(Tone::Plain, "RM-6", text);
    }
    ends
}

/// RM-14 and RM-19: the engines and gates that these orders lead to. Says whether there is an engine.
fn storms(preview: &mut Preview, facts: &OnTable, view: View, orders: &Orders) -> bool {
    let (after, contacts) = (facts.survey(view.survey.roster), facts.contacts(view.survey.roster));
    let men =
        || orders.iter().map(|&(figure, _)| after.base(figure)).filter(|man| man.kind.is_troop());
    let engines = contacts.engines.iter().filter(|&&(engine, ..)| {
        after.roster.are_enemies(after.side(engine), view.side)
            && men().any(|man| man.touches(after.base(engine)))
    });
    let gates = contacts.gates.iter().filter(|&&(piece, side, _)| {
        let is_reached =
            |part: &Section| men().any(|man| part.is_touched(man.at, man.kind.radius()));
        !after.roster.are_enemies(side, view.side)
            && after.land().walls().filter(|part| part.piece == piece).any(is_reached)
    });
    let engine = engines.map(|&(.., takers)| takers).max();
    let gate = gates.map(|&(.., foot)| foot).max();
    for (rule, deed, who, count) in [
        ("RM-14", "take the engine", "free troops", engine),
        ("RM-19", "force the gate", "men on foot", gate),
    ] {
        let (Some(count), options) = (count, after.options()) else { continue };
        if count < options.takers.into() {
            preview.remark(
                Tone::Bad,
                rule,
                format!("It needs {} {who} to {deed}.", options.takers),
            );
        } else {
            let checks = Spread::enumerate(|chance| Ok(Check::roll(options, chance)?.won()[0]));
            let chance = likelihood(&checks.chance_that(|&won| won));
            preview.remark(
                Tone::Good,
                rule,
                format!("In each Melee phase they try to {deed}: {chance}."),
            );
        }
    }
    engine.is_some()
}

/// RM-17 and RM-19: who would reach the treasure, his camp with it, or his own gate.
fn errands_done(preview: &mut Preview, facts: &OnTable, view: View, orders: &Orders) {
    let roster = view.survey.roster;
    let (after, arrivals) = (facts.survey(roster), facts.arrivals(roster));
    let is_ordered = |&man: &FigureId| order_of(orders, man).is_some();
    if arrivals.at_treasure.iter().any(is_ordered) {
        let text = "The treasure is picked up, unless an enemy touches it too.";
        preview.remark(Tone::Good, "RM-17", text);
    }
    if let Some(carrier) = roster.carrier(TREASURE).filter(is_ordered) {
        if arrivals.at_home.contains(&carrier) {
            preview.remark(
                Tone::Good,
                "RM-17",
                "The treasure gets home, and that wins the battle!",
            );
        } else {
            let most = after.show(after.allowance(carrier));
            preview.remark(
                Tone::Plain,
                "RM-17",
                format!("The treasure is heavy: its bearer moves only {most}."),
            );
        }
    }
    if orders.iter().any(|&(man, _)| action::gates_at_hand(after, after.base(man)).next().is_some())
    {
        preview.remark(
            Tone::Plain,
            "RM-19",
            "From there the gate can be opened, in the next Move phase.",
        );
    }
}
