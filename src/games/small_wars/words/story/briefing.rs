//! The scenario as players are told it: the goal, the phases and what the terrain does.

use crate::army::{Man, Role};
use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::objective::breaking_point;
use crate::games::small_wars::rules::options::Options;
use crate::games::small_wars::rules::troops::Toy;
use crate::games::small_wars::rules::turn::{Marks, Phase};
use crate::rules::umpire::Umpire;
use crate::rules::{Rulebook, Words};
use crate::scenario::{Battlefield, Choice, FigureInfo, Meaning, listed};
use crate::table::{SideId, TerrainKind};

pub fn field(rules: &SmallWars) -> Battlefield {
    let options = &rules.terms.options;
    let figure = |(man, &(toy, radius)): (&Man<Marks>, &(Toy, _))| {
        let own = FigureInfo::of(man, &rules.troops, radius);
        // A battery's name and look go to its gun, and the rest of it is the book's.
        let is_named = rules.troops[man.kind].word != man.kind.book().kind
            && (toy == Toy::Gun || !man.kind.has_gun());
        let (has_look, Choice { id, label }) =
            (is_named && rules.troops[man.kind].look.is_some(), Choice::of(toy));
        FigureInfo {
            kind: if has_look { own.kind } else { id.into() },
            label: if is_named { own.label } else { label.into() },
            lives: if man.role == Role::ForShow { 1 } else { own.lives },
            ..own
        }
    };
    let mut field = Battlefield {
        goal: goal(rules),
        goal_rule: rules.mission.rule,
        measure: rules.ruler(),
        phases: [Phase::Move, Phase::Fire, Phase::Melee].map(Into::into).into(),
        figures: rules.muster.men.iter().zip(&rules.toys).map(figure).collect(),
        ..Battlefield::of(&rules.layout, [SmallWars::ID, SmallWars::TITLE], |kind| {
            meaning(&rules.options_as_told(), kind)
        })
    };
    for (side, strength) in field.sides.iter_mut().zip(rules.muster.strengths()) {
        let can_break = rules.terms.objective != Objective::Goals;
        side.beaten_at = can_break.then(|| breaking_point(options, strength.began));
    }
    field
}

fn goal(rules: &SmallWars) -> String {
    let options = &rules.terms.options;
    let share = if options.breaking_loss == 50.0 {
        "half".into()
    } else {
        format!("{}% of", options.breaking_loss)
    };
    let has_wagon = |&side: &SideId| {
        rules.muster.units_of(side).any(|unit| rules.muster.unit(unit).kind.is_cargo)
    };
    let [within, clear] =
        [options.hold_within, options.hold_clear].map(|length| rules.shown(length));
    match rules.terms.objective {
        Objective::Goals => String::new(),
        Objective::HalfLosses => format!("Destroy or rout {share} the enemy's men."),
        Objective::Hold => format!(
            "End two turns running within {within} of the marker, with no enemy within {clear} of it. Or destroy {share} the enemy."
        ),
        Objective::Escort => {
            let escorts =
                listed(rules.muster.sides().filter(has_wagon).map(|side| rules.side_name(side)));
            format!(
                "{escorts} must get the wagon to the far edge before it is captured. Or destroy {share} the enemy."
            )
        }
    }
}

fn meaning(options: &Options, kind: TerrainKind) -> Meaning {
    use TerrainKind::*;
    let (rule, text) = match kind {
        Hill => ("SW-16", "It blocks the view, but men on top can see and be seen.".into()),
        Forest => (
            "SW-16",
            format!(
                "Half speed, and cover. Nobody sees through more than {} of it.",
                options.measure.show(options.wood_depth)
            ),
        ),
        Wall | Fence | Hedge | Ditch => {
            ("SW-6", "Half speed, and cover for men in it or right behind it.".into())
        }
        Building | Rock | Block | CastleWall | WeakWall | Gate => (
            "SW-6",
            "Only men on foot go in, at half speed. It gives cover and blocks the view.".into(),
        ),
        Water => ("SW-6", "Half speed, and no cover.".into()),
        Bridge => ("SW-6", "A unit that fits on it crosses at full speed.".into()),
        Road => ("SW-6", "It is open ground.".into()),
    };
    Meaning { kind, text, rule }
}
