//! Driving a wagon, which cannot fight its way through (SW-9) and has to touch the far edge (SW-23).

use crate::games::small_wars::rules::objective::Objective;
use crate::games::small_wars::rules::tabletop::Survey;
use crate::games::small_wars::rules::tabletop::detour::Detour;
use crate::games::small_wars::rules::tabletop::march::{self, March};
use crate::table::{CONTACT, Heading, Path, Point, UnitId, route};

/// How many moves ahead it looks. An enemy who is further off may have gone by then.
const MOVES_AHEAD: i64 = 2;

/// The move that takes an escorted wagon off the table, if there is one.
pub fn getting_through(survey: Survey, id: UnitId) -> Option<March> {
    let (unit, post) = (survey.unit(id), survey.post(id));
    if !unit.kind.is_cargo || survey.rules.terms.objective != Objective::Escort {
        return None;
    }
    let path = Path::straight(post.at, survey.at_far_edge(id));
    let march = March { unit: id, form: unit.form, path, facing: post.facing };
    march::judge(survey, &march).is_ok().then_some(march)
}

/// None unless it is a wagon, with an enemy on its road and a way past him.
pub fn round_the_enemy(survey: Survey, id: UnitId, goal: Point) -> Option<Detour> {
    let unit = Some(survey.unit(id)).filter(|it| it.kind.is_cargo)?;
    let (post, form, one) = (survey.post(id), unit.form, survey.options().measure.one());
    let radius = survey.bases(id).iter().map(|it| it.at.distance(post.at) + it.radius).max()?;
    let reach = unit.kind.allowance(survey.options(), form, form) * MOVES_AHEAD;
    let is_near = |&enemy: &UnitId| survey.least_gap(id, form, post, enemy) <= reach;
    let enemies: Vec<_> = survey.roster.enemies_of(id).filter(is_near).collect();
    let bases: Vec<_> = enemies.iter().flat_map(|&enemy| survey.bases(enemy)).collect();
    let is_clear = |from, to| {
        bases.iter().all(|it| it.at.distance_to_line(from, to) >= radius + it.radius + CONTACT)
    };
    if is_clear(post.at, goal) {
        return None;
    }
    let is_open =
        |from, to| is_clear(from, to) && survey.land().building(radius, from, to).is_none();
    let has_room = |&at: &Point| survey.rules.layout.size.holds(at, radius);

    // If he stands on the goal itself, it makes for the nearest place to one side.
    let aside = post.at.to(goal).perp().normalize_or_zero() * one.real();
    let places =
        (0..=12).flat_map(|step| [step, -step]).map(|it| goal.shifted(aside * f64::from(it)));
    let goal = places.filter(|at| *at == goal || has_room(at)).find(|&at| is_open(at, at))?;
    let ring = |&enemy: &UnitId| {
        let (centre, out) = (survey.post(enemy).at, survey.spread(enemy) + radius + one * 2);
        let ways = (0..8).map(|eighth| Heading::degrees(f64::from(eighth) * 45.0).ahead());
        ways.map(move |way| centre.shifted(way * out.real()))
    };
    let turnings: Vec<_> = enemies.iter().flat_map(ring).filter(has_room).collect();
    let path = route(post.at, goal, &turnings, is_open)?;
    Some(Detour { unit: id, form, facing: post.facing, path })
}
