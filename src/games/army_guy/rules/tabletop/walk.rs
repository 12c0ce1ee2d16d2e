//! Finding, judging and walking men's paths.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{BASE, OnTable, RADIUS, Survey, TOUCHING};
use crate::games::army_guy::rules::turn::{Moved, Note, Turn};
use crate::rules::MayWait;
use crate::table::{
    Bounds, Change, FigureId, Heading, Length, Path, Point, Pose, Shape, SideId, nearest_spot,
    route,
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
}

impl Walk {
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
    Solid(Point, Point),
    /// AG-7
    NoFooting(Point),
    /// ALL-4
    ThroughEnemy(FigureId),
    /// ALL-4
    OffTable(Point),
    /// ALL-4
    Overlapping(Point),
    /// ALL-9
    OutOfZone(Point),
}

pub fn limit(survey: Survey, crawl: bool) -> Length {
    if crawl { survey.options().crawl } else { survey.options().run }
}

/// `walks` are in the order of their men's ids.
pub fn judge(survey: Survey, walks: &[Walk]) -> Result<(), Misstep> {
    let is_sound = |walk: &Walk| {
        survey.roster.unmoved().any(|man| man == walk.man)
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
        judge_path(survey, &walk.path)?;
        if survey.land().cost(&walk.path) > limit(survey, walk.crawl) {
            return Err(Misstep::TooFar(index));
        }
    }
    judge_posts(survey, &walks.iter().map(|walk| (walk.man, walk.path.end())).collect::<Vec<_>>())
}

fn judge_path(survey: Survey, path: &Path) -> Result<(), Misstep> {
    for (from, to) in path.legs() {
        if !survey.rules.layout.size.holds(to, RADIUS) {
            return Err(Misstep::OffTable(to));
        }
        if survey.land().barrier(from, to).is_some() {
            return Err(Misstep::Solid(from, to));
        }
        if let Some(enemy) = bumped(survey, from, to) {
            return Err(Misstep::ThroughEnemy(enemy));
        }
    }
    Ok(())
}

/// ALL-4: an enemy of the active side whom a base would pass through.
fn bumped(survey: Survey, from: Point, to: Point) -> Option<FigureId> {
    enemies_within(survey, BASE, from, to).next().map(|(enemy, _)| enemy)
}

/// The active side's enemies who are nearer than `reach` to a line.
fn enemies_within(
    survey: Survey<'_>,
    reach: Length,
    from: Point,
    to: Point,
) -> impl Iterator<Item = (FigureId, Point)> {
    let (roster, near) = (survey.roster, Bounds::of_line(from, to).grown(reach));
    survey.table.placement.on_table().filter(move |&(man, at)| {
        near.holds(at)
            && roster.are_enemies(roster.active(), roster.man(man).side)
            && at.distance_to_line(from, to) < reach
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
    let overlaps =
        |&(other, there): &(FigureId, Point)| other != man && at.is_nearer_than(BASE, there);
    let stays = |&(other, _): &(FigureId, Point)| moved.iter().all(|&(mover, _)| mover != other);
    if !survey.rules.layout.size.holds(at, RADIUS) {
        Err(Misstep::OffTable(at))
    } else if survey.land().in_the_way(at).is_some() {
        Err(Misstep::NoFooting(at))
    } else if moved.iter().any(overlaps)
        || survey.table.placement.on_table().filter(overlaps).any(|post| stays(&post))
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
    let mut path = Path::at(survey.at(man));
    for &stop in stops {
        let (from, stop) = (path.end(), survey.rules.layout.size.clamp(stop, RADIUS));
        // A stop is often an enemy's own place, and then the search need not look at the ground under him.
        let is_taken = survey
            .roster
            .men_against(survey.roster.man(man).side)
            .any(|enemy| survey.at(enemy) == stop);
        let is_free = |spot: Point| {
            !(is_taken && spot.is_nearer_than(BASE, stop))
                && judge_post(survey, man, spot, moved).is_ok()
        };
        let to =
            nearest_spot(stop, stop.to(from).normalize_or(DVec2::Y), Length::mm(4), 40, is_free)?;
        for (from, to) in survey.land().route(from, to)?.legs() {
            round_enemies(survey, from, to).points().iter().for_each(|&point| path.walk_to(point));
        }
    }
    Some(path)
}

/// If there is no way round, it is the straight line, and `as_far_as` stops short of them.
fn round_enemies(survey: Survey, from: Point, to: Point) -> Path {
    let is_open = |from, to| judge_path(survey, &Path::straight(from, to)).is_ok();
    if bumped(survey, from, to).is_none() {
        return Path::straight(from, to);
    }
    let near = enemies_within(survey, BASE * 3, from, to).take(8);
    let turnings: Vec<_> =
        near.flat_map(|(_, at)| Shape::Disc { at, radius: BASE }.skirt(Length::mm(1))).collect();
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
    survey.land().can_stand(path.end())
        && survey.land().cost(path) <= most
        && judge_path(survey, path).is_ok()
        && judge_post(survey, man, path.end(), moved).is_ok()
}

pub fn measure(survey: Survey, walk: &Walk) -> Moved {
    let (at_flag, is_home) = arrival(survey, walk.man, walk.path.end());
    Moved {
        man: walk.man,
        distance: survey.land().cost(&walk.path),
        crawled: walk.crawl,
        at_flag,
        is_home,
    }
}

/// AG-4: whose loose flag a man would touch at a place, and whether he would be home.
pub fn arrival(survey: Survey, man: FigureId, at: Point) -> (Option<SideId>, bool) {
    let side = survey.roster.man(man).side;
    let flag = survey.loose_flags(side).find(|&(_, flag)| at.within(TOUCHING, flag));
    (flag.map(|(owner, _)| owner), survey.home(side).is_some_and(|home| at.within(TOUCHING, home)))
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
