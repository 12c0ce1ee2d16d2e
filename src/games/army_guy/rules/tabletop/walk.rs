//! Finding, judging and walking men's paths.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{BASE, OnTable, RADIUS, Survey, ride};
use crate::games::army_guy::rules::turn::{Moved, Note, Turn};
use crate::rules::MayWait;
use crate::table::{
    Bounds, CONTACT, Change, FigureId, Heading, Length, Path, Point, Pose, Shape, SideId,
    nearest_spot, route,
};

const MOST_BENDS: usize = 64;
/// How much shorter a move is tried again, when it ends where nobody can stand.
const BACK_OFF: Length = Length::mm(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub man: FigureId,
    pub path: Path,
    /// AG-8: he ends prone.
    pub crawl: bool,
    /// TOY-8: the carrier that takes him there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rides: Option<FigureId>,
}

impl Walk {
    pub fn on_foot(man: FigureId, path: Path, crawl: bool) -> Self {
        Self { man, path, crawl, rides: None }
    }

    pub fn pose(&self) -> Pose {
        if self.crawl { Pose::Prone } else { Pose::Standing }
    }
}

/// Why a man may not go somewhere, or stand there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misstep {
    /// He has moved already, or his path does not start where he stands.
    Muddled,
    /// AG-7: nobody would stir.
    Nowhere,
    /// AG-7: the walk at this place in the list.
    TooFar(usize),
    /// AG-7
    Solid(FigureId, Point, Point),
    /// AG-7: for a figure, or else for a flag.
    NoFooting(Option<FigureId>, Point),
    /// TOY-1
    CannotLieDown,
    /// TOY-8
    BadRide,
    /// ALL-4
    ThroughEnemy(FigureId),
    /// ALL-4
    OffTable(Point),
    /// ALL-4
    Overlapping(Point),
    /// ALL-9
    OutOfZone(Point),
}

pub fn limit(survey: Survey, man: FigureId, crawl: bool) -> Length {
    if crawl { survey.moves(man).crawl } else { survey.moves(man).run }
}

/// `walks` are in the order of their men's ids.
pub fn judge(survey: Survey, walks: &[Walk]) -> Result<(), Misstep> {
    let is_sound = |walk: &Walk| {
        survey.roster.may_move(walk.man)
            && walk.path.start() == survey.at(walk.man)
            && walk.path.points().len() <= MOST_BENDS
    };
    if walks.is_empty() {
        return Err(Misstep::Nowhere);
    }
    if !walks.is_sorted_by(|a, b| a.man < b.man) || !walks.iter().all(is_sound) {
        return Err(Misstep::Muddled);
    }
    for (index, walk) in walks.iter().enumerate() {
        if let Some(carrier) = walk.rides {
            ride::is_fair(survey, walk, carrier, walks).then_some(()).ok_or(Misstep::BadRide)?;
            continue;
        }
        if walk.crawl && !survey.roster.man(walk.man).kind.can_lie_down() {
            return Err(Misstep::CannotLieDown);
        }
        judge_path(survey, walk.man, &walk.path)?;
        if cost(survey, walk) > limit(survey, walk.man, walk.crawl) {
            return Err(Misstep::TooFar(index));
        }
    }
    judge_posts(survey, &walks.iter().map(|walk| (walk.man, walk.path.end())).collect::<Vec<_>>())
}

/// How far a walk goes, with any climbing. A passenger climbs nothing.
pub fn cost(survey: Survey, walk: &Walk) -> Length {
    if walk.rides.is_some() {
        walk.path.length()
    } else {
        survey.land_for(walk.man).cost(&walk.path)
    }
}

fn judge_path(survey: Survey, man: FigureId, path: &Path) -> Result<(), Misstep> {
    for (from, to) in path.legs() {
        if !survey.rules.layout.size.holds(to, survey.radius(man)) {
            return Err(Misstep::OffTable(to));
        }
        if survey.land_for(man).barrier(from, to).is_some() {
            return Err(Misstep::Solid(man, from, to));
        }
        if let Some(enemy) = bumped(survey, man, from, to) {
            return Err(Misstep::ThroughEnemy(enemy));
        }
    }
    Ok(())
}

/// ALL-4 and TOY-10: an enemy whom his base would pass through.
fn bumped(survey: Survey, man: FigureId, from: Point, to: Point) -> Option<FigureId> {
    let mut enemies = enemies_within(survey, man, Length::ZERO, from, to);
    enemies.next().filter(|_| !survey.roster.man(man).kind.flies()).map(|(enemy, _)| enemy)
}

/// The enemies whom he would pass with less than a gap between their bases.
fn enemies_within(
    survey: Survey<'_>,
    man: FigureId,
    gap: Length,
    from: Point,
    to: Point,
) -> impl Iterator<Item = (FigureId, Point)> {
    let (roster, reach) = (survey.roster, gap + survey.radius(man));
    let near = Bounds::of_line(from, to).grown(reach + survey.rules.widest);
    survey.table.placement.within(near).filter(move |&(other, at)| {
        roster.are_enemies(roster.active(), roster.man(other).side)
            && at.distance_to_line(from, to) < reach + survey.radius(other)
    })
}

/// Whether these men could all stand so, with everyone else where they are.
pub fn judge_posts(survey: Survey, posts: &[(FigureId, Point)]) -> Result<(), Misstep> {
    posts.iter().try_for_each(|&(man, at)| judge_post(survey, man, at, posts))
}

/// Whether one man could stand here, with the men of `moved` at their new places.
pub fn judge_post(
    survey: Survey,
    man: FigureId,
    at: Point,
    moved: &[(FigureId, Point)],
) -> Result<(), Misstep> {
    let (radius, widest) = (survey.radius(man), survey.rules.widest);
    let overlaps = |&(other, there): &(FigureId, Point)| {
        other != man
            && at.is_nearer_than(radius + widest, there)
            && at.is_nearer_than(radius + survey.radius(other), there)
    };
    let stays = |&(other, _): &(FigureId, Point)| moved.iter().all(|&(mover, _)| mover != other);
    if !survey.rules.layout.size.holds(at, radius) {
        Err(Misstep::OffTable(at))
    } else if survey.land_for(man).in_the_way(at).is_some() {
        Err(Misstep::NoFooting(Some(man), at))
    } else if moved.iter().any(overlaps)
        || survey
            .table
            .placement
            .within(Bounds::at(at).grown(radius + widest))
            .filter(overlaps)
            .any(|post| stays(&post))
    {
        Err(Misstep::Overlapping(at))
    } else {
        Ok(())
    }
}

/// A way through `stops`, however long, to the free place nearest the last of them.
pub fn way(
    survey: Survey,
    man: FigureId,
    stops: &[Point],
    moved: &[(FigureId, Point)],
) -> Option<Path> {
    let (mut path, run) = (Path::at(survey.at(man)), survey.moves(man).run);
    for &stop in stops {
        let (from, stop) = (path.end(), survey.rules.layout.size.clamp(stop, survey.radius(man)));
        // A stop is often an enemy's own place, and then the search need not look at the ground under him.
        let mut there = survey.table.placement.within(Bounds::at(stop)).map(|(other, _)| other);
        let taken = there
            .find(|&it| survey.roster.has_enemy(survey.roster.man(man).side, it))
            .map(|enemy| survey.apart(man, enemy));
        let is_free = |spot: Point| {
            !taken.is_some_and(|apart| spot.is_nearer_than(apart, stop))
                && judge_post(survey, man, spot, moved).is_ok()
        };
        let step = Length::mm(4).max((survey.radius(man) + survey.rules.widest).scaled(0.05));
        let to = nearest_spot(stop, stop.to(from).normalize_or(DVec2::Y), step, 40, is_free)?;
        for (from, to) in survey.land_for(man).route(from, to)?.legs() {
            // The enemies beyond this turn's move will have gone elsewhere.
            let left = (run - path.length()).min(from.distance(to));
            if left > Length::ZERO && bumped(survey, man, from, from.towards(to, left)).is_some() {
                round_enemies(survey, man, from, to)
                    .points()
                    .iter()
                    .for_each(|&at| path.walk_to(at));
            }
            path.walk_to(to);
        }
    }
    Some(path)
}

/// If there is no way round, it is the straight line, and `as_far_as` stops short of them.
fn round_enemies(survey: Survey, man: FigureId, from: Point, to: Point) -> Path {
    let is_open = |from, to| judge_path(survey, man, &Path::straight(from, to)).is_ok();
    let near = enemies_within(survey, man, BASE * 2, from, to).take(8);
    let turnings: Vec<_> = near
        .flat_map(|(enemy, at)| {
            Shape::Disc { at, radius: survey.apart(man, enemy) }.skirt(Length::mm(1))
        })
        .collect();
    route(from, to, &turnings, is_open).unwrap_or(Path::straight(from, to))
}

/// As much of a way as costs at most `most`, and ends where he can stand.
pub fn as_far_as(
    survey: Survey,
    man: FigureId,
    way: &Path,
    most: Length,
    moved: &[(FigureId, Point)],
) -> Option<Path> {
    let lengths = std::iter::successors(Some(way.length().min(most)), |&length| {
        (length > Length::ZERO).then(|| (length - BACK_OFF).max(Length::ZERO))
    });
    lengths.map(|length| way.cut_to(length)).find(|path| is_within(survey, man, path, most, moved))
}

pub fn is_within(
    survey: Survey,
    man: FigureId,
    path: &Path,
    most: Length,
    moved: &[(FigureId, Point)],
) -> bool {
    let land = survey.land_for(man);
    land.can_stand(path.end())
        && land.cost(path) <= most
        && judge_path(survey, man, path).is_ok()
        && judge_post(survey, man, path.end(), moved).is_ok()
}

pub fn measure(survey: Survey, walk: &Walk) -> Moved {
    let (at_flag, is_home) = arrival(survey, walk.man, walk.path.end());
    Moved {
        man: walk.man,
        distance: cost(survey, walk),
        rode: walk.rides,
        crawled: walk.crawl,
        at_flag,
        is_home,
    }
}

/// AG-4: whose loose flag a man would touch at a place, and whether he would be home.
pub fn arrival(survey: Survey, man: FigureId, at: Point) -> (Option<SideId>, bool) {
    let (side, touching) = (survey.roster.man(man).side, survey.radius(man) + RADIUS + CONTACT);
    let flag = survey.loose_flags(side).find(|&(_, flag)| at.within(touching, flag));
    (flag.map(|(owner, _)| owner), survey.home(side).is_some_and(|home| at.within(touching, home)))
}

pub fn play(turn: &mut Turn<OnTable>, walks: &[Walk]) -> MayWait {
    let survey = turn.facts.survey(turn.roster);
    let moves: Vec<_> = walks.iter().map(|walk| measure(survey, walk)).collect();
    turn.set_off(&moves);
    for walk @ &Walk { man: figure, ref path, .. } in walks {
        if let Some((from, to)) = path.legs().next_back() {
            turn.facts.change(
                Change::Walk { figure, path: path.clone(), facing: Heading::between(from, to) },
                turn.context,
            );
        }
        turn.facts.change(Change::Pose { figure, pose: walk.pose() }, turn.context);
    }
    turn.context.note(|| Note::Trails {
        paths: walks.iter().map(|walk| (walk.man, walk.path.points().into())).collect(),
    });
    turn.arrive(&moves)
}
