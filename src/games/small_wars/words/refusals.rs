//! Each objection, said in a sentence and drawn on the table.

use crate::games::small_wars::rules::action::{Action, Objection};
use crate::games::small_wars::rules::options::Options;
use crate::games::small_wars::rules::tabletop::Survey;
use crate::games::small_wars::rules::tabletop::aim::{self, BadAim, Spoilt};
use crate::games::small_wars::rules::tabletop::march::{March, Misstep};
use crate::games::small_wars::rules::troops::{Form, Kind, Toy};
use crate::games::small_wars::rules::turn::NoFire;
use crate::rules::{Mark, Refusal, Tone};
use crate::scenario::Word;
use crate::table::{Length, Point, Shape, Terrain, UnitId};

pub fn word(survey: Survey, action: &Action, objection: Objection) -> Refusal {
    match (objection, action) {
        (Objection::Misstep(Misstep::TooFar), Action::Move { march }) => too_far(survey, march),
        (Objection::Misstep(step), _) => misstep(survey, step),
        (Objection::BadAim(BadAim::NoFire(why)), &Action::Fire { unit, .. }) => {
            no_fire(survey.options(), survey.unit(unit).kind, why)
        }
        (Objection::BadAim(BadAim::Line { why, range, .. }), &Action::Fire { unit, .. }) => {
            spoilt(survey, unit, why, range)
        }
        _ => Refusal::not_offered(),
    }
}

fn too_far(survey: Survey, march: &March) -> Refusal {
    if (survey.unit(march.unit).form, march.form) == (Form::Unlimbered, Form::Unlimbered) {
        return Refusal::by(
            "SW-7",
            "unlimbered",
            "A gun must be limbered to move. Unlimbered, it can only turn.",
        );
    }
    let (distance, cost) = march.length(survey);
    let (cost_shown, limit) = survey.options().measure.show_against(cost, march.allowance(survey));
    let (rule, slowed) = if cost > distance {
        ("SW-6", ", at half speed through the obstacle")
    } else {
        ("SW-4", "")
    };
    Refusal::by(rule, "too-far", format!("That takes {cost_shown}{slowed}. This unit has {limit}."))
}

fn misstep(survey: Survey, misstep: Misstep) -> Refusal {
    match misstep {
        Misstep::IntoBuilding(radius, from, to) => {
            let kind = survey
                .land()
                .building(radius, from, to)
                .map_or("building", |piece| piece.kind.word());
            Refusal::by("SW-6", "foot-only", format!("Only men on foot can go into the {kind}."))
        }
        Misstep::CannotCharge(_) => Refusal::by(
            "SW-17",
            "cannot-charge",
            "Only infantry and cavalry can move into contact.",
        ),
        Misstep::ThroughEnemy(_) => Refusal::through_enemy(),
        Misstep::OffTable(_) => Refusal::off_table(),
        Misstep::Overlapping(_) => Refusal::overlap(),
        Misstep::OutOfZone(_) => Refusal::out_of_zone(),
        Misstep::Muddled | Misstep::TooFar => {
            Refusal::new("bad-paths", "That is not a move that this unit can make.")
        }
    }
}

pub fn no_fire(options: &Options, firer: Kind, why: NoFire) -> Refusal {
    let (rule, code, text) = match why {
        NoFire::Unarmed => ("SW-17", "unarmed", "This unit has nothing to fire with."),
        NoFire::Limbered => ("SW-7", "limbered", "A gun must be unlimbered to fire."),
        NoFire::Marched => {
            let text = format!(
                "A unit that moves more than {} cannot fire that turn.",
                options.measure.show(firer.firing_move(options))
            );
            return Refusal::by("SW-4", "marched", text);
        }
        NoFire::Reformed => {
            ("SW-5", "re-formed", "A unit that changes formation cannot fire that turn.")
        }
        NoFire::GunMoved => {
            ("SW-7", "gun-moved", "A gun cannot fire in a turn that it moves, turns or unlimbers.")
        }
        NoFire::Charged => ("SW-17", "charged", "A unit that charges does not fire."),
        NoFire::InMelee => ("SW-17", "in-melee", "Nobody fires out of a melee."),
        NoFire::TargetInMelee => ("SW-17", "target-in-melee", "Nobody fires into a melee."),
        NoFire::NotATarget => {
            ("SW-9", "not-a-target", "Nobody fires at staff, wagons or men who are running away.")
        }
        NoFire::Armoured => ("TOY-3", "armoured", "Their shots cannot get through that armour."),
        NoFire::Silenced => {
            ("SW-15", "silenced", "This gun was shot at last turn, so it is silent in this one.")
        }
        NoFire::FellBack => {
            ("SW-20", "fell-back", "They lost a melee last turn, so they cannot fire in this one.")
        }
        NoFire::Retreating => ("SW-21", "retreating", "A unit that is retreating cannot fire."),
    };
    Refusal::by(rule, code, text)
}

fn spoilt(survey: Survey, unit: UnitId, why: Spoilt, range: Length) -> Refusal {
    let (options, form) = (survey.options(), survey.unit(unit).form);
    let is_gun = form == Form::Unlimbered;
    let rule = if is_gun { "SW-14" } else { "SW-13" };
    match why {
        Spoilt::OutOfRange => {
            let (range, limit) = options.measure.show_against(
                range,
                aim::weapon(form, 0).longest_range(options, survey.unit(unit).kind),
            );
            Refusal::by(
                if is_gun { "SW-11" } else { "SW-10" },
                "out-of-range",
                format!("That is {range}. They can fire {limit}."),
            )
        }
        Spoilt::OutOfArc => Refusal::by(
            rule,
            "out-of-arc",
            format!(
                "The target is more than {} degrees from straight ahead.",
                aim::arc(survey, form)
            ),
        ),
        Spoilt::OutOfSight => Refusal::by("SW-16", "out-of-sight", "They cannot see the target."),
        Spoilt::Screened(_) => Refusal::by(rule, "screened", "Another enemy unit is in the way."),
        Spoilt::FriendInTheWay(_) if is_gun => Refusal::by(
            rule,
            "friend-in-the-way",
            format!(
                "The shot would pass within {} of your own men.",
                survey.show(options.corridor)
            ),
        ),
        Spoilt::FriendInTheWay(_) => {
            Refusal::by(rule, "friend-in-the-way", "Your own men are in the way.")
        }
    }
}

pub fn draw(survey: Survey, action: &Action, objection: Objection) -> Vec<Mark> {
    let outline = |piece: &Terrain| Mark::piece(piece, Tone::Bad);
    let ring = |figure| Mark::Ring { figure, tone: Tone::Bad };
    match (objection, action) {
        (Objection::Misstep(Misstep::TooFar), Action::Move { march }) => {
            vec![Mark::path(&march.path, Tone::Bad)]
        }
        (Objection::Misstep(Misstep::IntoBuilding(radius, from, to)), _) => {
            survey.land().building(radius, from, to).map(outline).into_iter().collect()
        }
        (
            Objection::Misstep(
                Misstep::CannotCharge(figure)
                | Misstep::ThroughEnemy(figure)
                | Misstep::Overlapping(figure),
            ),
            _,
        ) => vec![ring(figure)],
        (Objection::Misstep(Misstep::OffTable(at) | Misstep::OutOfZone(at)), _) => {
            vec![Mark::disc(at, survey.options().measure.one(), Tone::Bad)]
        }
        (Objection::BadAim(BadAim::NoFire(why)), &Action::Fire { unit, target }) => {
            let culprit =
                if matches!(why, NoFire::TargetInMelee | NoFire::NotATarget | NoFire::Armoured) {
                    target
                } else {
                    unit
                };
            survey.unit(culprit).men().map(ring).collect()
        }
        (Objection::BadAim(BadAim::Line { why, from, to, .. }), &Action::Fire { unit, .. }) => {
            let cause = match why {
                Spoilt::OutOfSight => survey.land().blocker(from, to).map(outline),
                Spoilt::Screened(figure) | Spoilt::FriendInTheWay(figure) => Some(ring(figure)),
                Spoilt::OutOfRange | Spoilt::OutOfArc => None,
            };
            let corridor = corridor(survey, unit, from, to, Tone::Bad)
                .filter(|_| matches!(why, Spoilt::FriendInTheWay(_)));
            corridor
                .into_iter()
                .chain(cause)
                .chain([Mark::Line { from, to, tone: Tone::Bad }])
                .collect()
        }
        _ => Vec::new(),
    }
}

/// SW-14: the ground along a gun's shot that must be clear of friends.
pub fn corridor(survey: Survey, unit: UnitId, from: Point, to: Point, tone: Tone) -> Option<Mark> {
    let line = vec![from.towards(to, Toy::Gun.radius(survey.options())), to];
    (survey.unit(unit).form == Form::Unlimbered && !survey.unit(unit).kind.lobs()).then(|| {
        Mark::Area { shape: Shape::Strip { line, width: survey.options().corridor * 2 }, tone }
    })
}
