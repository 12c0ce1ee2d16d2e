//! What a player is shown about some figures: whom they beat, and what would come of their orders.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::chance::Spread;
use crate::game::{Chances, Mark, Preview, Tone, likelihood, named_chances};
use crate::rulebooks::ringmail::combat::{Clash, Effect, Match, Shot};
use crate::rulebooks::ringmail::tabletop::{Base, Survey, Tabletop, march};
use crate::rulebooks::ringmail::troops::Kind;
use crate::rulebooks::ringmail::turn::{Order, Orders, give};
use crate::rulebooks::ringmail::{View, odds, story};
use crate::scenario::{capitalised, listed};
use crate::table::{Change, Heading, Point, Sides};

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
    let row = &survey.options().melee[kind];
    let sign = |enemy: &Base| Mark::Sign { figure: enemy.figure, tone: tone(row[enemy.kind]) };
    preview.marks.extend(enemies.iter().take(MOST_SIGNS).map(sign));
    let those = |test: &dyn Fn(Kind) -> bool| {
        let present =
            Kind::VARIANTS.iter().filter(|&&kind| enemies.iter().any(|enemy| enemy.kind == kind));
        Some(listed(present.filter(|&&kind| test(kind)).map(|kind| kind.nouns()[1])))
            .filter(|list| !list.is_empty())
    };
    let ours = capitalised(kind.nouns()[1]);
    for (result, verb) in
        [(Match::Wins, "beat"), (Match::Check, "roll against"), (Match::Loses, "lose to")]
    {
        if let Some(theirs) = those(&|enemy| row[enemy] == result) {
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
    let mut table: Tabletop = survey.table.clone();
    let mut ends = Vec::new();
    for march::Walk { figure, path, facing } in
        march::run(survey, Sides::only(view.side), [&all, &all])
    {
        if orders.iter().any(|&(other, _)| other == figure) {
            preview.marks.push(Mark::Path { points: path.points().into(), tone: Tone::Plain });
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
    let after = Survey { table: &table, ..survey };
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
    if is_chasing || !met.is_empty() {
        let text = if met.is_empty() {
            "Nobody gets there this turn, unless the enemy comes closer."
        } else {
            "That is if the enemy stands still."
        };
        preview.remark(Tone::Plain, "RM-6", text);
    }
    ends
}
