//! Judging a squad's paths, and walking them.

use serde::{Deserialize, Serialize};

use super::stand::{self, Misplaced};
use super::{OnTable, Survey};
use crate::games::toy_soldiers::rules::turn::{Arrival, Going, March, Note, Order, Turn};
use crate::rules::MayWait;
use crate::table::{Along, Change, FigureId, Heading, Length, Path, Point, Posts, UnitId};

const MOST_BENDS: usize = 64;

/// One man's path. A squad that moves has one for each of its men, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub man: FigureId,
    pub path: Path,
}

/// Why a move is not allowed. A `usize` is the place in the list of the walk at fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misstep {
    /// The paths are not those of the squad's men from where they stand.
    Muddled,
    /// TS-18
    Pinned,
    /// TS-5
    MustStand,
    TooFar {
        walk: usize,
        limit: Length,
        going: Going,
    },
    /// ALL-4
    ThroughEnemy {
        walk: usize,
        enemy: FigureId,
    },
    Misplaced(Misplaced),
}

/// How far a squad may go over some going, with any commander's order that is to be had.
pub fn limit(survey: Survey, squad: UnitId, order: Order, going: Going) -> Length {
    let options = survey.options();
    survey.roster.allowance(options, squad, order, going)
        + survey.roster.spare_command(options, squad, order)
}

pub fn may_move(survey: Survey, squad: UnitId, order: Order) -> Result<(), Misstep> {
    if survey.roster.is_pinned(squad, order) {
        Err(Misstep::Pinned)
    } else if limit(survey, squad, order, Going::Open) == Length::ZERO {
        Err(Misstep::MustStand)
    } else {
        Ok(())
    }
}

/// Standing still, which is no walks at all, is always allowed.
pub fn judge(survey: Survey, squad: UnitId, order: Order, walks: &[Walk]) -> Result<(), Misstep> {
    if walks.is_empty() {
        return Ok(());
    }
    may_move(survey, squad, order)?;
    let starts = walks.iter().map(|walk| (walk.man, walk.path.start()));
    if !starts.eq(survey.posts(squad))
        || walks.iter().any(|walk| walk.path.points().len() > MOST_BENDS)
    {
        return Err(Misstep::Muddled);
    }
    let March { distance, going } = measure(survey, walks);
    let limit = limit(survey, squad, order, going);
    if distance > limit {
        let walk = walks.iter().position(|walk| walk.path.length() == distance).unwrap_or_default();
        return Err(Misstep::TooFar { walk, limit, going });
    }
    let is_off = |&(man, bend): &(FigureId, Point)| {
        !survey.rules.layout.size.holds(bend, survey.radius(man))
    };
    let mut bends =
        walks.iter().flat_map(|walk| walk.path.points().iter().map(|&at| (walk.man, at)));
    if let Some((_, bend)) = bends.find(is_off) {
        return Err(Misstep::Misplaced(Misplaced::OffTable(bend)));
    }
    stand::judge(survey, squad, &ends(walks)).map_err(Misstep::Misplaced)?;
    if survey.roster.flies(squad) {
        return Ok(());
    }
    for (enemy, at) in survey.enemies(survey.roster.side_of(squad)) {
        let is_bumped = |walk: &Walk| {
            let apart = survey.apart(walk.man, enemy);
            walk.path.legs().any(|(from, to)| bumps(from, to, at, apart))
        };
        if let Some(walk) = walks.iter().position(is_bumped) {
            return Err(Misstep::ThroughEnemy { walk, enemy });
        }
    }
    Ok(())
}

/// ALL-4: whether a base that slides along a line would pass through another.
pub fn bumps(from: Point, to: Point, other: Point, apart: Length) -> bool {
    other.distance_to_line(from, to) < apart
}

pub fn ends(walks: &[Walk]) -> Posts {
    walks.iter().map(|walk| (walk.man, walk.path.end())).collect()
}

pub fn posts_along(walks: &[Walk], along: Along) -> Posts {
    walks.iter().map(|walk| (walk.man, walk.path.point(along))).collect()
}

pub fn middle(posts: &Posts) -> Point {
    Point::middle(posts.iter().map(|&(_, at)| at)).unwrap_or_default()
}

/// TS-6 and TS-7. A man who stays where he is walks no path, wet or dry.
pub fn measure(survey: Survey, walks: &[Walk]) -> March {
    let legs = || walks.iter().flat_map(|walk| walk.path.legs());
    let is_on_road = |walk: &Walk| survey.land().is_road(walk.path.start(), walk.path.start());
    let going = if legs().any(|(from, to)| survey.land().is_wet(from, to)) {
        Going::Water
    } else if walks.iter().all(is_on_road)
        && legs().all(|(from, to)| survey.land().is_road(from, to))
    {
        Going::Road
    } else {
        Going::Open
    };
    March { distance: walks.iter().map(|walk| walk.path.length()).max().unwrap_or_default(), going }
}

/// What a squad would find at the end of these walks.
pub fn arrival(survey: Survey, squad: UnitId, walks: &[Walk]) -> Arrival {
    let (side, before) = (survey.roster.side_of(squad), survey.posts(squad));
    if walks.is_empty() {
        return Arrival { at_cone: survey.at_cone(&before), ..Arrival::default() };
    }
    let (after, touched_before) = (ends(walks), survey.squads_touching(side, &before));
    let mut met = survey.squads_touching(side, &after);
    met.retain(|enemy| !touched_before.contains(enemy));
    Arrival { met, at_cone: survey.at_cone(&after) }
}

pub fn play(turn: &mut Turn<OnTable>, squad: UnitId, walks: &[Walk]) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    let (march, arrival) = (measure(survey, walks), arrival(survey, squad, walks));
    turn.activate(squad, march);
    for Walk { man, path } in walks {
        if let Some((from, to)) = path.legs().next_back() {
            let change = Change::Walk {
                figure: *man,
                path: path.clone(),
                facing: Heading::between(from, to),
            };
            turn.context.change(&mut turn.facts.table.placement, change);
            turn.facts.table.trails[man.index()] = Some(path.clone());
        }
    }
    if march.distance > Length::ZERO {
        let survey = turn.facts.survey(turn.roster);
        turn.context.note(|| Note::Trail { squad, points: trail(survey, squad) });
    }
    turn.arrive(squad, &arrival)
}

/// The way that a squad's centre went this turn, first point first.
pub fn trail(survey: Survey, squad: UnitId) -> Vec<Point> {
    let mut points: Vec<_> =
        Along::every(2).map(|along| survey.centre_along(squad, along)).collect();
    points.reverse();
    points
}
