//! Sensible things for a group to do, each in one tap.

use super::MOST_SPOTS;
use crate::games::ringmail::View;
use crate::games::ringmail::rules::action;
use crate::games::ringmail::rules::combat::Match;
use crate::games::ringmail::rules::objective::TREASURE;
use crate::games::ringmail::rules::tabletop::castle::Section;
use crate::games::ringmail::rules::tabletop::{Base, CAMP_RADIUS, Survey, TREASURE_RADIUS, plan};
use crate::games::ringmail::rules::troops::{Build, INCH, Kind};
use crate::rules::Spot;
use crate::table::{CONTACT, FigureId, Length, Point};

/// The most enemies of one kind to whom a way is looked for, nearest first.
const MOST_SEARCHES: usize = 12;

/// RM-2 and RM-19: whether the nearest of a group's troops has a way to touch something, however long.
fn has_way(survey: Survey, group: &[Base], at: Point, radius: Length) -> bool {
    let troops = group.iter().filter(|man| man.kind.is_troop());
    troops.min_by_key(|man| man.at.distance(at)).is_some_and(|&man| {
        let way = survey.land().route(man.kind.build(), man.at, at);
        way.is_some_and(|way| Base { at: way.end(), ..man }.reaches(radius + CONTACT, at))
    })
}

/// How a group's commonest kind fares against another kind, front to front.
fn fares(survey: Survey, group: &[Base], enemy: Kind) -> Option<Match> {
    let kinds = group.iter().map(|man| man.kind).filter(|kind| kind.is_troop());
    let commonest =
        kinds.clone().max_by_key(|&kind| kinds.clone().filter(|&other| other == kind).count())?;
    enemy.is_troop().then(|| commonest.against(enemy, survey.options()))
}

pub fn spots(view: View, group: &[Base]) -> Vec<Spot> {
    let survey = view.survey;
    let Some(centre) = Point::middle(group.iter().map(|man| man.at)) else { return Vec::new() };
    let enemies = || survey.bases_against(view.side);
    let spot =
        |label: &str, detail: &str, at| Spot { label: label.into(), detail: detail.into(), at };
    let nearest = |kind| {
        let mut alike: Vec<_> = enemies().filter(|enemy| enemy.kind == kind).collect();
        alike.sort_by_key(|enemy| enemy.at.distance(centre));
        alike
            .into_iter()
            .take(MOST_SEARCHES)
            .find(|enemy| has_way(survey, group, enemy.at, kind.radius()))
    };
    let mut chases: Vec<_> = survey
        .rules
        .troops
        .all()
        .filter_map(|kind| Some((fares(survey, group, kind)?, nearest(kind)?)))
        .collect();
    chases.sort_by_key(|&(fares, enemy)| (fares as u8, enemy.at.distance(centre)));
    let chase = |&(fares, enemy): &(Match, Base)| {
        let detail = if fares == Match::Wins {
            "a sure win"
        } else {
            if enemy.kind.strength() == 1 && group.iter().all(|man| man.kind.strength() == 1) {
                "an even roll"
            } else {
                "a roll"
            }
        };
        (fares != Match::Loses).then(|| {
            spot(&format!("Chase the {}", enemy.kind.nouns(survey.options())[1]), detail, enemy.at)
        })
    };

    let troops = group.iter().filter(|man| man.kind.is_troop()).count();
    let is_enough = troops >= survey.options().takers.into();
    let has_foot = group.iter().any(|man| man.kind.is_foot());
    let nearest_wall = |test: &dyn Fn(&Section) -> bool, to: Point| {
        let walls = survey.land().all.castle.iter().filter(|wall| test(wall));
        walls.min_by_key(|wall| wall.middle().distance(to))
    };
    let stands = |wall: &Section| !survey.land().breached.contains(&wall.piece);
    let enemy = Point::middle(enemies().map(|enemy| enemy.at)).unwrap_or(centre);
    let carrier = survey.roster.carrier(TREASURE).map(|carrier| survey.base(carrier));
    let errands = [
        carrier
            .filter(|carrier| group.contains(carrier))
            .map(|_| spot("Take the treasure home", "", survey.camp(view.side))),
        carrier
            .filter(|carrier| survey.roster.are_enemies(survey.side(carrier.figure), view.side))
            .filter(|carrier| has_way(survey, group, carrier.at, carrier.kind.radius()))
            .map(|carrier| spot("Stop the treasure", "", carrier.at)),
        survey
            .loose(TREASURE)
            .filter(|&at| has_way(survey, group, at, TREASURE_RADIUS))
            .map(|at| spot("To the treasure", "", at)),
        nearest_wall(
            &|wall| !survey.roster.are_enemies(wall.owner, view.side) && !wall.can_fall(),
            enemy,
        )
        .filter(|_| has_foot)
        .map(|wall| spot("Man the wall", "to shoot from it", wall.middle())),
        nearest_wall(
            &|wall| survey.roster.are_enemies(wall.owner, view.side) && !stands(wall),
            centre,
        )
        .map(|gap| spot("Through the breach", "", gap.before(INCH * 4))),
        nearest_wall(
            &|wall| {
                survey.roster.are_enemies(wall.owner, view.side) && wall.is_gate() && stands(wall)
            },
            centre,
        )
        .filter(|_| has_foot && is_enough)
        .map(|gate| spot("Force the gate", "on foot", gate.middle())),
    ];
    let engine = survey
        .rules
        .troops
        .all()
        .filter(|kind| !kind.is_troop())
        .find_map(nearest)
        .filter(|_| is_enough)
        .map(|engine| spot("Take the engine", "", engine.at));
    let is_porter = |&man: &Base| action::gates_at_hand(survey, man).next().is_some();
    let gate = nearest_wall(
        &|wall| !survey.roster.are_enemies(wall.owner, view.side) && wall.is_gate() && stands(wall),
        centre,
    )
    .filter(|_| has_foot && !group.iter().any(is_porter))
    .map(|gate| spot("To the gate", "to open it", gate.middle()));
    let advance = spot(
        "Advance",
        "",
        centre.towards(
            enemy,
            group.iter().map(|man| survey.allowance(man.figure)).max().unwrap_or_default(),
        ),
    );
    let baggage = survey
        .roster
        .rival(view.side)
        .map(|rival| survey.camp(rival))
        .filter(|&at| {
            !survey.roster.plundered.has(view.side) && has_way(survey, group, at, CAMP_RADIUS)
        })
        .map(|at| spot("Raid their camp", "pays in a campaign", at));
    (errands.into_iter().flatten().chain(chases.iter().filter_map(chase).take(MOST_SPOTS)))
        .chain([advance].into_iter().filter(|spot| super::touched_enemy(view, spot.at).is_none()))
        .chain(engine)
        .chain(gate)
        .chain(baggage)
        .collect()
}

/// Whom each of a group should chase, when one enemy has been tapped.
pub fn quarries(
    survey: Survey,
    group: &[FigureId],
    tapped: Base,
    is_shared: bool,
) -> Vec<(FigureId, FigureId)> {
    let unit = |figure| survey.terms().figure(figure).unit;
    let is_alike = |enemy: &Base| {
        enemy.kind == tapped.kind
            && unit(enemy.figure) == unit(tapped.figure)
            && tapped.kind.is_troop()
    };
    let mut quarries: Vec<_> = survey
        .bases(survey.side(tapped.figure))
        .filter(|enemy| *enemy == tapped || is_shared && is_alike(enemy))
        .collect();
    quarries.sort_by_key(|enemy| enemy.at.distance(tapped.at));
    // Part of a unit may be behind a wall or over a river, and nobody is sent after that part.
    let men: Vec<_> = group.iter().map(|&figure| survey.base(figure)).collect();
    let can_reach = |enemy: &Base| has_way(survey, &men, enemy.at, enemy.kind.radius());
    if quarries.len() > 1 && can_reach(&tapped) {
        let nearest = quarries.into_iter().take(group.len() + MOST_SEARCHES);
        quarries = nearest.filter(can_reach).take(group.len().max(1)).collect();
    }
    plan::nearest_men(survey, group, quarries.iter().cycle().map(|enemy| (enemy.at, enemy.figure)))
}

/// Where each of a group should stand, if the tap is on something that calls for special places.
pub fn posts(view: View, group: &[FigureId], tap: Point) -> Option<Vec<(FigureId, Point)>> {
    let survey = view.survey;
    let camps = survey.roster.sides().map(|side| (survey.camp(side), CAMP_RADIUS));
    let mut prizes =
        survey.loose(TREASURE).map(|at| (at, TREASURE_RADIUS * 2)).into_iter().chain(camps);
    let foot: Vec<_> =
        group.iter().copied().filter(|&figure| survey.kind(figure).is_foot()).collect();
    let needs_places = group.len() > 1 || !survey.land().can_stand(Build::FOOT, tap);
    let mut posts = match survey.land().wall_under(tap) {
        Some(wall) if !survey.roster.are_enemies(wall.owner, view.side) && needs_places => {
            plan::parapet(survey, &foot, tap)
        }
        Some(wall) if survey.roster.are_enemies(wall.owner, view.side) && wall.is_gate() => {
            plan::at_the_gate(survey, &foot, wall)
        }
        _ if prizes.any(|(at, radius)| at.within(radius, tap)) => Vec::new(),
        _ => return None,
    };
    let others: Vec<_> = group
        .iter()
        .filter(|figure| posts.iter().all(|(other, _)| other != *figure))
        .map(|&figure| (figure, tap))
        .collect();
    posts.extend(others);
    Some(posts)
}
