//! Each objection, said in a sentence and drawn on the table.

use crate::games::army_guy::rules::action::{Action, Objection};
use crate::games::army_guy::rules::tabletop::aim::{self, Aim, BadAim};
use crate::games::army_guy::rules::tabletop::set_up::BadLay;
use crate::games::army_guy::rules::tabletop::walk::{self, Misstep};
use crate::games::army_guy::rules::tabletop::{RADIUS, Survey};
use crate::rules::{Mark, Refusal, Tone};
use crate::scenario::Word;
use crate::table::{Length, Point, Terrain};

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
            let cost = survey.land().cost(&walk.path);
            let (length, limit) = measure.show_against(cost, walk::limit(survey, walk.crawl));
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
        (Misstep::Solid(from, to), _) => Refusal::by(
            "AG-7",
            "solid",
            format!("That {} is too tall to climb.", kind(survey.land().barrier(from, to))),
        ),
        (Misstep::NoFooting(at), _) => Refusal::by(
            "AG-7",
            "no-footing",
            format!("The {} is in the way there.", kind(survey.land().in_the_way(at))),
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
            let (range, limit) = survey
                .rules
                .layout
                .measure
                .show_against(aim::range(survey, firer, target), survey.options().pistol_range);
            Refusal::by(
                "AG-13",
                "out-of-range",
                format!("That is {range}. A pistol reaches {limit}."),
            )
        }
        BadAim::Impossible(cover) => {
            let need = survey
                .roster
                .shot(firer, target, cover)
                .need(survey.options(), survey.roster.shots_left(survey.options(), firer).start);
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
        (Objection::Misstep(Misstep::Solid(from, to)), _) => {
            survey.land().barrier(from, to).map(outline).into_iter().collect()
        }
        (Objection::Misstep(Misstep::NoFooting(at)), _) => {
            survey.land().in_the_way(at).map(outline).into_iter().chain([spot(at)]).collect()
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
            let reach = (bad == BadAim::OutOfRange)
                .then(|| Mark::disc(from, survey.options().pistol_range + RADIUS, Tone::Faint));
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

fn spot(at: Point) -> Mark {
    Mark::disc(at, RADIUS + Length::mm(4), Tone::Bad)
}
