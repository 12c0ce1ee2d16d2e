//! Each objection, said in a sentence and drawn on the table.

use super::story;
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::{Action, Objection};
use crate::games::toy_soldiers::rules::tabletop::aim::{self, Aim, BadAim};
use crate::games::toy_soldiers::rules::tabletop::stand::{self, Misplaced};
use crate::games::toy_soldiers::rules::tabletop::walk::{Misstep, Walk};
use crate::games::toy_soldiers::rules::tabletop::{RADIUS, Survey};
use crate::games::toy_soldiers::rules::turn::{Going, NoFire, Order};
use crate::rules::{Mark, Refusal, Tone};
use crate::table::{FigureId, Length, Point, UnitId};

pub fn word(view: View, action: &Action, objection: Objection) -> Refusal {
    let survey = view.survey;
    match (objection, action) {
        (Objection::OrdersMissing, _) => {
            Refusal::by("TS-3", "orders-missing", "Every squad needs one order.")
        }
        (Objection::FlagAstray(_), _) => Refusal::by(
            "TS-28",
            "flag-astray",
            "Your flag must stand in your own half of the table.",
        ),
        (Objection::Misplaced(misplaced), _) => misplacing(survey, misplaced),
        (Objection::Misstep(step), Action::Move { squad, walks }) => {
            misstep(survey, view.order(*squad), walks, step)
        }
        (Objection::BadAim(aim), _) => bad_aim(survey, aim),
        _ => Refusal::not_offered(),
    }
}

fn misplacing(survey: Survey, misplaced: Misplaced) -> Refusal {
    match misplaced {
        Misplaced::OffTable(_) => Refusal::off_table(),
        Misplaced::Overlapping(..) => Refusal::overlap(),
        Misplaced::OutOfZone(_) => Refusal::out_of_zone(),
        Misplaced::Straggling(_) => {
            let gap = survey.rules.layout.measure.show(survey.options().squad_gap);
            Refusal::by(
                "TS-1",
                "straggler",
                format!("That man is too far from his squad. Keep him within {gap} of the others."),
            )
        }
    }
}

fn misstep(survey: Survey, order: Order, walks: &[Walk], misstep: Misstep) -> Refusal {
    match misstep {
        Misstep::Muddled => {
            Refusal::new("bad-paths", "Those paths do not start where this squad's men stand.")
        }
        Misstep::Pinned => {
            Refusal::by("TS-18", "pinned", "This squad is caught in a fight, so it cannot move.")
        }
        Misstep::MustStand if order == Order::Move => {
            Refusal::by("TOY-1", "cannot-move", "This squad has a toy that cannot move.")
        }
        Misstep::MustStand => {
            Refusal::by("TS-5", "must-stand", "A squad with a Shoot order stands still.")
        }
        Misstep::ThroughEnemy { .. } => Refusal::through_enemy(),
        Misstep::Misplaced(misplaced) => misplacing(survey, misplaced),
        Misstep::TooFar { going: Going::Water, .. } if order == Order::Shoot => {
            Refusal::by("TS-6", "water", "Only a squad with a Move order can cross water.")
        }
        Misstep::TooFar { walk, limit, going } => {
            let (length, limit) =
                survey.rules.layout.measure.show_against(walks[walk].path.length(), limit);
            let (rule, over) = match going {
                Going::Open => ("TS-5", "This squad"),
                Going::Water => ("TS-6", "Through water, this squad"),
                Going::Road => ("TS-7", "By road, this squad"),
            };
            Refusal::by(rule, "too-far", format!("That is {length}. {over} can go {limit}."))
        }
    }
}

fn bad_aim(survey: Survey, aim: BadAim) -> Refusal {
    match aim {
        BadAim::Muddled => {
            Refusal::new("bad-aim", "That is not an enemy squad, or not one of your throwers.")
        }
        BadAim::NoFire(NoFire::TargetLocked) => Refusal::by(
            "TS-18",
            "target-in-melee",
            "They began the turn fighting hand to hand, so nobody may shoot at them.",
        ),
        BadAim::NoFire(NoFire::Busy) => Refusal::by(
            "TS-18",
            "in-melee",
            "This squad can only shoot at the enemy who is touching it.",
        ),
        BadAim::OutOfSight => {
            Refusal::by("TS-9", "out-of-sight", "None of your men with a gun can see them there.")
        }
        BadAim::OutOfRange => {
            Refusal::by("TOY-1", "out-of-range", "They are too far away for this squad's weapons.")
        }
        BadAim::Armoured => Refusal::by(
            "TOY-3",
            "armoured",
            "Nothing that this squad fires can get through their armour.",
        ),
        BadAim::Wide(_) => Refusal::by(
            "TS-24",
            "blast-wide",
            "The blast must cover a man of the squad that you are aiming at.",
        ),
        BadAim::ThrownBlind(man, _) => {
            let (what, rule, verb) = bomb_words(survey, man);
            Refusal::by(
                rule,
                "thrown-blind",
                format!("He cannot {verb} a {what} at men he cannot see."),
            )
        }
        BadAim::TooFarToThrow(man, at) => {
            let length = aim::throw_length(survey, man, at);
            let (length, limit) =
                survey.rules.layout.measure.show_against(length, bomb_range(survey, man));
            let (_, rule, verb) = bomb_words(survey, man);
            Refusal::by(
                rule,
                "too-far-to-throw",
                format!("That is {length}. He can {verb} {limit}."),
            )
        }
    }
}

/// What he sends, its rule, and how he sends it.
fn bomb_words(survey: Survey, man: FigureId) -> (&'static str, &'static str, &'static str) {
    let kind = survey.roster.man(man).kind;
    let (what, rule) = story::bomb_name(kind);
    (what, rule, if kind.has_gun() { "throw" } else { "fire" })
}

fn bomb_range(survey: Survey, man: FigureId) -> Length {
    survey.roster.man(man).kind.bomb_range(survey.options()).unwrap_or_default()
}

pub fn draw(survey: Survey, action: &Action, objection: Objection) -> Vec<Mark> {
    match (objection, action) {
        (Objection::FlagAstray(at), _) => vec![spot(at)],
        (
            Objection::Misplaced(misplaced) | Objection::Misstep(Misstep::Misplaced(misplaced)),
            _,
        ) => match misplaced {
            Misplaced::OffTable(at) | Misplaced::OutOfZone(at) => vec![spot(at)],
            Misplaced::Overlapping(one, other) => vec![spot(one), spot(other)],
            Misplaced::Straggling(at) => {
                vec![spot(at), Mark::disc(at, stand::link(survey) + RADIUS, Tone::Bad)]
            }
        },
        (Objection::Misstep(Misstep::TooFar { walk, limit, .. }), Action::Move { walks, .. }) => {
            let path = &walks[walk].path;
            let allowed = Mark::path(&path.cut_to(limit), Tone::Good);
            vec![Mark::path(path, Tone::Bad), allowed, spot(path.end())]
        }
        (Objection::Misstep(Misstep::ThroughEnemy { walk, enemy }), Action::Move { walks, .. }) => {
            vec![Mark::path(&walks[walk].path, Tone::Bad), spot(survey.at(enemy))]
        }
        (Objection::Misstep(Misstep::MustStand), &Action::Move { squad, .. }) => {
            rings(survey, squad).collect()
        }
        (Objection::Misstep(Misstep::Pinned), &Action::Move { squad, .. }) => {
            let foes = survey.squads_touching(survey.roster.side_of(squad), &survey.posts(squad));
            foes.into_iter().chain([squad]).flat_map(|squad| rings(survey, squad)).collect()
        }
        (Objection::BadAim(bad), Action::Target { squad, aim: Some(aim) }) => {
            draw_bad_aim(survey, *squad, aim, bad)
        }
        _ => Vec::new(),
    }
}

fn draw_bad_aim(survey: Survey, squad: UnitId, aim: &Aim, bad: BadAim) -> Vec<Mark> {
    let blocked = |from: Point, to: Point| {
        let blocker = survey.land().blocker(from, to).map(|piece| Mark::piece(piece, Tone::Bad));
        blocker.into_iter().chain([Mark::Line { from, to, tone: Tone::Bad }]).collect()
    };
    match bad {
        BadAim::Muddled => Vec::new(),
        BadAim::OutOfRange => {
            let reach = |man| {
                Some(Mark::disc(
                    survey.at(man),
                    survey.roster.man(man).kind.gun_range()? + survey.radius(man),
                    Tone::Faint,
                ))
            };
            survey.roster.men_of(squad).filter_map(reach).chain(rings(survey, aim.target)).collect()
        }
        BadAim::Armoured | BadAim::NoFire(NoFire::TargetLocked) => {
            rings(survey, aim.target).collect()
        }
        BadAim::NoFire(NoFire::Busy) => {
            survey.roster.now(squad).met.iter().flat_map(|&foe| rings(survey, foe)).collect()
        }
        BadAim::OutOfSight => {
            blocked(survey.centre(squad), survey.centre_along(aim.target, aim.along))
        }
        BadAim::ThrownBlind(man, at) => {
            // It is the men whom he cannot see, and the disc's centre may be in plain sight.
            let targets = survey.posts_along(aim.target, aim.along).into_iter().map(|(_, at)| at);
            blocked(survey.at(man), targets.min_by_key(|target| target.distance(at)).unwrap_or(at))
        }
        BadAim::Wide(at) => {
            let radius = |&(man, _): &(FigureId, Point)| {
                survey.roster.man(man).kind.blast_radius(survey.options())
            };
            aim.bombs
                .iter()
                .filter(|bomb| bomb.1 == at)
                .take(1)
                .map(|bomb| Mark::disc(at, radius(bomb), Tone::Bad))
                .collect()
        }
        BadAim::TooFarToThrow(man, to) => vec![
            Mark::disc(survey.at(man), bomb_range(survey, man) + survey.radius(man), Tone::Faint),
            Mark::Line { from: survey.at(man), to, tone: Tone::Bad },
        ],
    }
}

fn rings(survey: Survey<'_>, squad: UnitId) -> impl Iterator<Item = Mark> {
    survey.roster.men_of(squad).map(|figure| Mark::Ring { figure, tone: Tone::Bad })
}

fn spot(at: Point) -> Mark {
    Mark::disc(at, RADIUS + Length::mm(5), Tone::Bad)
}
