//! Each objection, said in a sentence and drawn on the table.

use super::story;
use crate::games::army_guy::rules::action::{Action, Objection};
use crate::games::army_guy::rules::tabletop::aim::{Aim, BadAim};
use crate::games::army_guy::rules::tabletop::set_up::BadLay;
use crate::games::army_guy::rules::tabletop::walk::{self, Misstep};
use crate::games::army_guy::rules::tabletop::{RADIUS, Survey};
use crate::games::army_guy::rules::turn::Declared;
use crate::rules::{Mark, Refusal, Tone};
use crate::scenario::Word;
use crate::table::{FigureId, Length, Point, Terrain};

pub fn word(survey: Survey, action: &Action, objection: Objection) -> Refusal {
    match objection {
        Objection::NotNow => Refusal::not_offered(),
        Objection::BadLay(BadLay::OffTable) => {
            Refusal::by("AG-2", "off-table", "The whole piece must be on the table.")
        }
        Objection::BadLay(BadLay::OnTerrain) => {
            Refusal::by("AG-2", "overlap", "It cannot go on top of another piece.")
        }
        Objection::BadLay(BadLay::OnMenOrFlags) => {
            Refusal::by("AG-2", "overlap", "It cannot go on top of a man or a flag.")
        }
        Objection::Misstep(step) => misstep(survey, action, step),
        Objection::BadAim(aim, bad) => bad_aim(survey, aim, bad),
    }
}

fn misstep(survey: Survey, action: &Action, misstep: Misstep) -> Refusal {
    let kind = |piece: Option<&Terrain>| piece.map_or("edge", |piece| piece.kind.word());
    match (misstep, action) {
        (Misstep::TooFar(index), Action::Move { walks }) => {
            let (walk, measure) = (&walks[index], survey.rules.layout.measure);
            let cost = walk::cost(survey, walk);
            let (length, limit) =
                measure.show_against(cost, walk::limit(survey, walk.man, walk.crawl));
            let climbing = if cost > walk.path.length() { " with the climbing" } else { "" };
            Refusal::by(
                "AG-7",
                "too-far",
                format!(
                    "That is {length}{climbing}. He can {} {limit}.",
                    if walk.crawl { "crawl" } else { "run" }
                ),
            )
        }
        (Misstep::Nowhere, _) => {
            Refusal::by("AG-7", "going-nowhere", "Nobody would move. Try another spot.")
        }
        (Misstep::CannotLieDown, _) => {
            Refusal::by("TOY-1", "cannot-lie-down", "That toy is too big to lie down.")
        }
        (Misstep::BadRide, _) => Refusal::by(
            "TOY-8",
            "bad-ride",
            "A passenger needs a free seat, and must start and end beside his carrier.",
        ),
        (Misstep::Solid(man, from, to), _) => Refusal::by(
            "AG-7",
            "solid",
            format!("That {} is too tall to climb.", kind(survey.land_for(man).barrier(from, to))),
        ),
        (Misstep::NoFooting(man, at), _) => Refusal::by(
            "AG-7",
            "no-footing",
            format!("The {} is in the way there.", kind(in_the_way(survey, man, at))),
        ),
        (Misstep::ThroughEnemy(_), _) => Refusal::through_enemy(),
        (Misstep::OffTable(_), _) => Refusal::off_table(),
        (Misstep::Overlapping(_), _) => Refusal::overlap(),
        (Misstep::OutOfZone(_), _) => Refusal::out_of_zone(),
        _ => Refusal::by("AG-5", "bad-paths", "Each man moves once a turn, from where he stands."),
    }
}

fn bad_aim(survey: Survey, Aim { firer, target, .. }: Aim, bad: BadAim) -> Refusal {
    match bad {
        BadAim::Muddled => Refusal::by("AG-15", "bad-aim", "He does not have those shots to fire."),
        BadAim::Friend => Refusal::by("AG-4", "friend", "Friends never shoot each other."),
        BadAim::NoSplitting => {
            Refusal::by("AG-15", "no-splitting", "All of a man's shots go at one target.")
        }
        BadAim::Unseen => Refusal::by(
            "AG-9",
            "out-of-sight",
            format!("He cannot see any of {}.", survey.rules.full_name(target)),
        ),
        BadAim::OutOfRange => {
            let (gap, limit) = survey
                .rules
                .layout
                .measure
                .show_against(survey.gap(firer, target), range(survey, firer));
            let weapon = story::weapon_name(&survey.rules.troops, survey.roster.man(firer).kind);
            Refusal::by(
                "AG-13",
                "out-of-range",
                format!("That is {gap}. A {weapon} reaches {limit}."),
            )
        }
        BadAim::Armoured => Refusal::by(
            "TOY-3",
            "armoured",
            format!("He cannot get through the armour of {}.", survey.rules.full_name(target)),
        ),
        BadAim::Impossible { cover, is_inspired } => {
            let left = survey.roster.shots_left(survey.options(), firer);
            let declared =
                Declared { is_inspired, ..Declared::plain(firer, target, left.clone(), cover) };
            let need = survey.roster.shot(&declared).need(survey.options(), left.start);
            Refusal::by(
                "AG-10",
                "impossible",
                format!("He would need {need}, and two dice only go up to 12."),
            )
        }
    }
}

pub fn draw(survey: Survey, action: &Action, objection: Objection) -> Vec<Mark> {
    let outline = |piece: &Terrain| Mark::piece(piece, Tone::Bad);
    match (objection, action) {
        (Objection::Misstep(Misstep::TooFar(index)), Action::Move { walks }) => {
            vec![Mark::path(&walks[index].path, Tone::Bad), spot(walks[index].path.end())]
        }
        (Objection::Misstep(Misstep::Solid(man, from, to)), _) => {
            survey.land_for(man).barrier(from, to).map(outline).into_iter().collect()
        }
        (Objection::Misstep(Misstep::NoFooting(man, at)), _) => {
            in_the_way(survey, man, at).map(outline).into_iter().chain([spot(at)]).collect()
        }
        (Objection::Misstep(Misstep::ThroughEnemy(figure)), _) => {
            vec![Mark::Ring { figure, tone: Tone::Bad }]
        }
        (
            Objection::Misstep(
                Misstep::OffTable(at) | Misstep::Overlapping(at) | Misstep::OutOfZone(at),
            ),
            _,
        ) => vec![spot(at)],
        (Objection::BadAim(aim, bad), _) if bad != BadAim::Muddled => {
            let (from, to) = (survey.at(aim.firer), survey.at(aim.target));
            let reach = (bad == BadAim::OutOfRange).then(|| {
                Mark::disc(from, range(survey, aim.firer) + survey.radius(aim.firer), Tone::Faint)
            });
            survey
                .land()
                .between(from, to)
                .map(outline)
                .chain(reach)
                .chain([Mark::Line { from, to, tone: Tone::Bad }])
                .collect()
        }
        _ => Vec::new(),
    }
}

fn range(survey: Survey, firer: FigureId) -> Length {
    survey.roster.man(firer).kind.range(survey.options()).unwrap_or_default()
}

fn in_the_way(survey: Survey<'_>, man: Option<FigureId>, at: Point) -> Option<&Terrain> {
    man.map_or(survey.land(), |man| survey.land_for(man)).in_the_way(at)
}

fn spot(at: Point) -> Mark {
    Mark::disc(at, RADIUS + Length::mm(4), Tone::Bad)
}
