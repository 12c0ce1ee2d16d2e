//! The scenario as players are told it: the goal, the phases and what the terrain does.

use strum::VariantArray;

use crate::games::toy_soldiers::ToySoldiers;
use crate::games::toy_soldiers::rules::combat::Shelter;
use crate::games::toy_soldiers::rules::objective::Objective;
use crate::games::toy_soldiers::rules::turn::{Going, Order, Phase, allowance};
use crate::rules::umpire::Umpire;
use crate::rules::{Rulebook, Words};
use crate::scenario::{Battlefield, FigureInfo, Meaning, Word};
use crate::table::TerrainKind;

pub fn field(rules: &ToySoldiers) -> Battlefield {
    let guard = rules.shown(rules.terms.options.flag_guard);
    let goal = match rules.terms.objective {
        Objective::Goals => String::new(),
        Objective::LastMan => "Knock out every enemy soldier.".into(),
        Objective::Flag => {
            format!(
                "Touch the enemy's flag for a whole turn, with no defender within {guard} of it."
            )
        }
        Objective::Cone => "Pick up the cone and carry it back to your own edge.".into(),
    };
    let figures =
        rules.muster.men.iter().map(|man| FigureInfo::of(man, &rules.troops, man.kind.radius()));
    Battlefield {
        goal,
        goal_rule: rules.mission.rule,
        phases: Phase::VARIANTS
            .iter()
            .filter(|&&phase| phase != Phase::SetUp)
            .map(|phase| phase.word())
            .collect(),
        figures: figures.collect(),
        ..Battlefield::of(&rules.layout, [ToySoldiers::ID, ToySoldiers::TITLE], |kind| {
            meaning(rules, kind)
        })
    }
}

fn meaning(rules: &ToySoldiers, kind: TerrainKind) -> Meaning {
    use TerrainKind::*;
    let options = &rules.terms.options;
    let reach = |going| rules.shown(allowance(options, Order::Move, going));
    let cover = |place: &str| {
        format!(
            "Shots at men {place} it need {} more.",
            Shelter::of(kind).map_or(0, |shelter| shelter.adds(options))
        )
    };
    let (rule, text) = match kind {
        Hill => ("TS-9", "It blocks the view, but men on top can see and be seen.".into()),
        Water => ("TS-6", format!("A squad that touches it goes only {}.", reach(Going::Water))),
        Road | Bridge => {
            ("TS-7", format!("A squad that stays on it goes up to {}.", reach(Going::Road)))
        }
        Ditch => ("TS-10", cover("in")),
        Wall | Fence | Hedge => ("TS-10", cover("behind")),
        _ if options.blocks_sight(kind) => {
            ("TS-9", format!("Men see into it and out of it, but not through it. {}", cover("in")))
        }
        Forest | Building | Rock | Block | CastleWall | WeakWall | Gate => {
            ("TS-10", cover("in or behind"))
        }
    };
    Meaning { kind, text, rule }
}
