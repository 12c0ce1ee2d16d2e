//! The scenario as players are told it: the goal, the phases and what the terrain does.

use std::collections::BTreeSet;

use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::objective::Objective;
use crate::games::army_guy::rules::troops::Kind;
use crate::games::army_guy::rules::troops::STATURES;
use crate::games::army_guy::rules::turn::{Man, Phase};
use crate::rules::{Rulebook, Words};
use crate::scenario::{Advice, Battlefield, FigureInfo, Meaning, Word, capitalised};
use crate::table::{FigureId, Length, SideId, TerrainKind};

pub fn field(rules: &ArmyGuy) -> Battlefield {
    let goal = match rules.terms.objective {
        Objective::Goals => "",
        Objective::LastMan => "Be the last side standing.",
        Objective::Flag => "Touch an enemy's flag, and bring it back to where your own began.",
    };
    let figure = |(index, man): (usize, &Man)| FigureInfo {
        tag: Some(rules.letter(FigureId::at(index))),
        statures: Some(man.kind.statures()),
        ..FigureInfo::of(man, &rules.troops, man.kind.radius())
    };
    Battlefield {
        goal: goal.into(),
        goal_rule: "AG-4",
        turn_name: "Round",
        graveyard: true,
        has_heights: true,
        roofed: true,
        statures: Some(STATURES),
        phases: [Phase::Move, Phase::Declare, Phase::Roll].map(Into::into).into(),
        figures: rules.muster.men.iter().enumerate().map(figure).collect(),
        advice: unbeatable(rules),
        ..Battlefield::of(&rules.layout, [ArmyGuy::ID, ArmyGuy::TITLE], |kind| meaning(rules, kind))
    }
}

fn meaning(rules: &ArmyGuy, kind: TerrainKind) -> Meaning {
    let pieces = rules.layout.all_terrain().filter(|piece| piece.kind == kind);
    let mut heights: Vec<_> = pieces.map(|piece| piece.height).collect();
    heights.sort_unstable();
    heights.dedup();
    let text = match heights.as_slice() {
        &[height] => height_meaning(rules, height),
        _ => {
            let climb = rules.layout.measure.show(rules.terms.options.climb);
            format!(
                "{}s hide what is behind them. Men can climb those up to {climb} high.",
                capitalised(kind.word())
            )
        }
    };
    Meaning { kind, text, rule: "AG-7" }
}

/// AG-7 and AG-9: only a piece's height matters.
pub fn height_meaning(rules: &ArmyGuy, height: Length) -> String {
    let shown = rules.layout.measure.show_finely(height);
    match height {
        Length::ZERO => "It is flat, so it hides nobody and slows nobody.".into(),
        _ if height <= rules.terms.options.climb => {
            format!("It is {shown} high: cover to shoot over, and low enough to climb.")
        }
        _ => format!("It is {shown} high: it hides what is behind it, and is too tall to climb."),
    }
}

/// TOY-3: this game has no melee, so armour that nobody can get through cannot be beaten at all.
fn unbeatable(rules: &ArmyGuy) -> Vec<Advice> {
    let kinds: BTreeSet<_> = rules.muster.men.iter().map(|man| (man.side, man.kind)).collect();
    let is_safe = |&&(side, kind): &&(SideId, Kind)| {
        let mut enemies = kinds.iter().filter(|&&(other, _)| rules.muster.are_enemies(side, other));
        kind.armour() > 0 && !enemies.any(|(_, enemy)| enemy.can_harm(&kind))
    };
    let advice = |&(side, kind): &(SideId, Kind)| {
        let toy = format!("{}'s {}", rules.side_name(side), rules.troops[kind].nouns[0]);
        Advice {
            side: Some(side),
            text: format!("No enemy has a weapon that gets through the armour of {toy}."),
            rule: "TOY-3",
        }
    };
    kinds.iter().filter(is_safe).map(advice).collect()
}
