//! The scenario as players are told it: the goal, the phases and what the terrain does.

use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::objective::Objective;
use crate::games::army_guy::rules::troops::STATURES;
use crate::games::army_guy::rules::turn::{Man, Phase};
use crate::rules::{Rulebook, Words};
use crate::scenario::{Battlefield, FigureInfo, Meaning, Word, capitalised};
use crate::table::{FigureId, Length, TerrainKind};

pub fn field(rules: &ArmyGuy) -> Battlefield {
    let goal = match rules.terms.objective {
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
