//! The scenario as players are told it: the goal, the phases and what the terrain does.

use std::collections::BTreeSet;

use crate::games::army_guy::ArmyGuy;
use crate::games::army_guy::rules::objective::Objective;
use crate::games::army_guy::rules::options::Options;
use crate::games::army_guy::rules::tabletop::ground::Going;
use crate::games::army_guy::rules::troops::Kind;
use crate::games::army_guy::rules::troops::STATURES;
use crate::games::army_guy::rules::turn::{Man, Phase};
use crate::rules::{Rulebook, Words};
use crate::scenario::{Advice, Battlefield, FigureInfo, Meaning, Word, capitalised};
use crate::table::{FigureId, Length, SideId, Terrain, TerrainKind};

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
        has_open_forests: rules.terms.options.enter_forests,
        statures: Some(STATURES),
        phases: [Phase::Move, Phase::Declare, Phase::Roll].map(Into::into).into(),
        figures: rules.muster.men.iter().enumerate().map(figure).collect(),
        advice: unbeatable(rules),
        ..Battlefield::of(&rules.layout, [ArmyGuy::ID, ArmyGuy::TITLE], |kind| meaning(rules, kind))
    }
}

fn meaning(rules: &ArmyGuy, kind: TerrainKind) -> Meaning {
    let options = &rules.terms.options;
    let mut pieces: Vec<_> = rules.layout.all_terrain().filter(|it| it.kind == kind).collect();
    pieces.sort_by_key(|piece| piece.height);
    pieces.dedup_by_key(|piece| piece.height);
    let text = match *pieces.as_slice() {
        [piece] => piece_meaning(rules, piece),
        [.., tallest] if Going::of(tallest, options) == Going::Hill => {
            "Hills hide what is behind them. Men can walk up one, paying its height.".into()
        }
        [.., tallest] if Going::of(tallest, options) == Going::Wood => {
            piece_meaning(rules, tallest)
        }
        _ => {
            let climb = rules.layout.told_in().show(options.climb);
            format!(
                "{}s hide what is behind them. Men can climb those up to {climb} high.",
                capitalised(kind.word())
            )
        }
    };
    Meaning { kind, text, rule: "AG-7" }
}

/// AG-7 and AG-9
pub fn piece_meaning(rules: &ArmyGuy, piece: &Terrain) -> String {
    let options = &rules.terms.options;
    let [height, depth, sight] = [piece.height, options.ditch_depth, options.forest_sight]
        .map(|length| rules.layout.told_in().show_finely(length));
    match Going::of(piece, options) {
        Going::Flat => "It is flat, so it hides nobody and slows nobody.".into(),
        Going::Ditch => {
            format!("It is {depth} deep: cover for men in it. Climbing out costs its depth.")
        }
        Going::Wood => {
            format!("Men can walk into it. Trees are cover, and {sight} of them hides a man.")
        }
        Going::Hill => {
            format!(
                "It is {height} high: men can walk up it, paying its height, to see and be seen."
            )
        }
        Going::Obstacle if piece.height <= options.climb => {
            format!("It is {height} high: cover to shoot over, and low enough to climb.")
        }
        Going::Obstacle => {
            format!("It is {height} high: it hides what is behind it, and is too tall to climb.")
        }
    }
}

/// AG-7: the terrain that is neither climbed nor solid, for those at a real table.
pub fn open_ground(options: &Options, show: impl Fn(Length) -> String) -> Option<String> {
    let [depth, sight] = [options.ditch_depth, options.forest_sight].map(show);
    let sentences = [
        options.walk_up_hills.then(|| "Walk up any hill, paying its height.".into()),
        options.enter_forests.then(|| format!("Walk into a forest: {sight} of it hides a man.")),
        (options.ditch_depth > Length::ZERO).then(|| format!("A ditch is {depth} deep.")),
    ];
    sentences.into_iter().flatten().reduce(|all: String, next| all + " " + &next)
}

/// TOY-3: this game has no melee, so armour that nobody can get through cannot be beaten at all.
fn unbeatable(rules: &ArmyGuy) -> Vec<Advice> {
    let kinds: BTreeSet<_> = rules.muster.men.iter().map(|man| (man.side, man.kind)).collect();
    let is_safe = |&&(side, kind): &&(SideId, Kind)| {
        let mut enemies = kinds.iter().filter(|&&(other, _)| rules.muster.are_enemies(side, other));
        kind.armour() > 0 && !enemies.any(|(_, enemy)| enemy.can_harm(&kind))
    };
    let advice = |&(side, kind): &(SideId, Kind)| {
        let toy = format!("{} {}", rules.whose(side), rules.troops[kind].nouns[0]);
        Advice {
            side: Some(side),
            text: format!("No enemy has a weapon that gets through the armour of {toy}."),
            rule: "TOY-3",
        }
    };
    kinds.iter().filter(is_safe).map(advice).collect()
}
