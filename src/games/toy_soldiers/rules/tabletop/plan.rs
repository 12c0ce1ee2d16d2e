//! Turns one drag into a whole squad's paths. It only proposes: `walk::judge` decides.

use glam::DVec2;

use super::stand::{are_linked, overlap, tidy_gap};
use super::walk::{self, Misstep, Walk, bumps};
use super::{BASE, RADIUS, SPACING, Survey};
use crate::games::toy_soldiers::rules::objective::CONE;
use crate::games::toy_soldiers::rules::turn::{Going, Order};
use crate::table::{
    FigureId, Length, Path, Point, Posts, Shape, SideId, UnitId, nearest_spot, route,
};

/// A destination this near to a cone, a flag or the way home means that thing.
const SNAP: Length = Length::cm(4);
/// The gap that is left between a man and something that he is sent to touch.
const ARMS_LENGTH: Length = Length::mm(1);
/// The most by which a move that does not work is shortened before it is tried again.
const BACK_OFF: Length = Length::cm(2);

/// What a path keeps to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Straight,
    Dry,
    Road,
}

pub struct Plan {
    pub walks: Vec<Walk>,
    /// How much of the way is still to go.
    pub short_by: Length,
}

pub struct Planner<'a> {
    survey: Survey<'a>,
    squad: UnitId,
    side: SideId,
    order: Order,
    /// TS-26: how much of a commander's order may be used.
    command: Length,
    posts: Posts,
    /// Everyone else who could be in the way, and those of them who are enemies.
    others: Vec<(FigureId, Point)>,
    enemies: Vec<(FigureId, Point)>,
}

impl<'a> Planner<'a> {
    pub fn new(survey: Survey<'a>, squad: UnitId, order: Order, use_commander: bool) -> Self {
        let (side, posts) = (survey.roster.side_of(squad), survey.posts(squad));
        let reach = walk::limit(survey, squad, order, Going::Road).max(walk::limit(
            survey,
            squad,
            order,
            Going::Water,
        ));
        let near = |&(other, there): &(FigureId, Point)| {
            posts.iter().any(|&(man, at)| at.within(reach + survey.apart(man, other), there))
        };
        let flies = survey.roster.flies(squad);
        let spare = survey.roster.spare_command(survey.options(), squad, order);
        Self {
            others: survey.others(squad).filter(near).collect(),
            enemies: survey.enemies(side).filter(|enemy| !flies && near(enemy)).collect(),
            command: if use_commander { spare } else { Length::ZERO },
            survey,
            squad,
            side,
            order,
            posts,
        }
    }

    pub fn limit(&self, going: Going) -> Length {
        self.survey.roster.allowance(self.survey.options(), self.squad, self.order, going)
            + self.command
    }

    /// A legal move through `stops` that gets as far towards the last of them as it can.
    pub fn plan(&self, stops: &[Point]) -> Option<Plan> {
        let mut best: Option<Plan> = None;
        for way in [Way::Straight, Way::Dry, Way::Road] {
            if best.as_ref().is_none_or(|best| best.short_by > Length::ZERO) {
                best = best
                    .into_iter()
                    .chain(self.plan_by(way, stops))
                    .min_by_key(|plan| plan.short_by);
            }
        }
        best
    }

    pub fn plan_by(&self, way: Way, stops: &[Point]) -> Option<Plan> {
        let size = self.survey.rules.layout.size;
        let (&goal, bends) = stops.split_last()?;
        let (start, goal) = self.anchor(size.clamp(goal, RADIUS));
        let mut lead = Path::at(start);
        for &stop in bends.iter().chain([&goal]) {
            let leg =
                route(lead.end(), size.clamp(stop, RADIUS), self.turnings(way), |from, to| {
                    self.keeps_to(way, from, to)
                })?;
            leg.points().iter().for_each(|&point| lead.walk_to(point));
        }
        if let Some(walks) = self.charge(way, &lead) {
            return Some(Plan { walks, short_by: Length::ZERO });
        }
        let mut distance =
            lead.length().min(self.limit(if way == Way::Road { Going::Road } else { Going::Open }));
        while distance > Length::ZERO {
            let walks = self.follow(way, &lead.cut_to(distance), None);
            match walks.as_deref().map(|walks| self.excess(walks)) {
                Some(Length::ZERO) => {
                    return walks.map(|walks| Plan { walks, short_by: lead.length() - distance });
                }
                excess => {
                    distance = distance - excess.unwrap_or(BACK_OFF).clamp(Length::mm(2), BACK_OFF)
                }
            }
        }
        None
    }

    /// Every man straight through `stops`, whatever is in the way. When there is no legal move,
    /// this gives `walk::judge` the reason to tell and to draw.
    pub fn headlong(&self, stops: &[Point]) -> Plan {
        let centre = self.survey.centre(self.squad);
        let most =
            Some(self.limit(Going::Open)).filter(|&most| most > Length::ZERO).unwrap_or(BASE);
        let walk = |&(man, at): &(FigureId, Point)| {
            let mut path = Path::at(at);
            stops.iter().for_each(|&stop| path.walk_to(at.shifted(centre.to(stop))));
            Walk { man, path: path.cut_to(most) }
        };
        Plan { walks: self.posts.iter().map(walk).collect(), short_by: Length::ZERO }
    }

    /// Whether a destination is an errand that is done already, such as a flag that is held.
    pub fn has_reached(&self, goal: Point) -> bool {
        let (start, goal) = self.anchor(self.survey.rules.layout.size.clamp(goal, RADIUS));
        start.within(Length::mm(1), goal)
    }

    /// One man's path to a place of his own, by the same bends.
    pub fn redirect(&self, walk: &Walk, to: Point) -> Walk {
        let points = walk.path.points();
        let mut path = Path::at(points[0]);
        points[..points.len() - 1].iter().for_each(|&bend| path.walk_to(bend));
        if self.extend(Way::Straight, walk.man, &mut path, to).is_none() {
            path.walk_to(to);
        }
        Walk { man: walk.man, path }
    }

    /// The point that is moved, and where to: the squad's centre, unless one man has an errand.
    fn anchor(&self, goal: Point) -> (Point, Point) {
        let survey = self.survey;
        let carrier = self.posts.iter().find(|&&(man, _)| survey.roster.is_carrying(man));
        if let Some(&(man, carrier)) = carrier.filter(|_| survey.way_home(self.side, goal) <= SNAP)
        {
            let size = survey.rules.layout.size;
            return (
                carrier,
                size.clamp(survey.back_edge(self.side).nearest(size, goal), survey.radius(man)),
            );
        }
        let flag = survey.enemy_flag(self.side, goal).map(|(_, at)| at);
        let mut prizes = survey.loose(CONE).into_iter().chain(flag);
        let errand = prizes.find(|prize| prize.within(SNAP, goal)).and_then(|prize| {
            let &(man, nearest) = self.posts.iter().min_by_key(|(_, at)| at.distance(prize))?;
            let beside = survey.radius(man) + RADIUS + ARMS_LENGTH;
            Some((nearest, prize.towards(nearest, beside.min(nearest.distance(prize)))))
        });
        errand.unwrap_or((survey.centre(self.squad), goal))
    }

    /// If the lead ends on an enemy, a move into contact with his squad.
    fn charge(&self, way: Way, lead: &Path) -> Option<Vec<Walk>> {
        let is_meant = |&(enemy, at): &(FigureId, Point)| {
            at.within(SPACING - RADIUS + self.survey.radius(enemy), lead.end())
        };
        let (enemy, _) = self.survey.enemies(self.side).find(is_meant)?;
        let target = self.survey.roster.man(enemy).unit;
        let touches = |walks: &[Walk]| {
            self.survey.squads_touching(self.side, &walk::ends(walks)).contains(&target)
        };
        let attempt =
            |going| self.follow(way, lead, Some((&self.survey.posts(target), self.limit(going))));
        [Going::Road, Going::Open, Going::Water]
            .into_iter()
            .filter_map(attempt)
            .find(|walks| touches(walks) && self.excess(walks) == Length::ZERO)
    }

    /// By how much a move is too long. Any other fault counts as a lot.
    fn excess(&self, walks: &[Walk]) -> Length {
        let march = walk::measure(self.survey, walks);
        match walk::judge(self.survey, self.squad, self.order, walks) {
            Ok(()) | Err(Misstep::TooFar { .. }) => {
                (march.distance - self.limit(march.going)).max(Length::ZERO)
            }
            Err(_) => BACK_OFF,
        }
    }

    /// Each man keeps his place beside the lead where he can, and takes the nearest free one
    /// where he cannot. In a charge he makes for the nearest of the enemy's posts instead.
    fn follow(&self, way: Way, lead: &Path, charge: Option<(&Posts, Length)>) -> Option<Vec<Walk>> {
        let size = self.survey.rules.layout.size;
        let first = if charge.is_some() { lead.end() } else { lead.start() };
        let mut posts = self.posts.clone();
        posts.sort_by_key(|(_, at)| at.distance(first));
        let mut taken = Posts::new();
        let mut walks = Vec::with_capacity(posts.len());
        for (man, at) in posts {
            let beside = |point: Point| {
                size.clamp(point.shifted(lead.start().to(at)), self.survey.radius(man))
            };
            let mut path = Path::at(at);
            for (_, bend) in lead.legs().take(lead.points().len().saturating_sub(2)) {
                let own = beside(bend);
                self.extend(
                    way,
                    man,
                    &mut path,
                    if self.is_passable(way, man, own, own) { own } else { bend },
                )?;
            }
            let from = path.end();
            let spot = match charge {
                None => self.spot(way, (man, beside(lead.end())), from, &taken, |_| true),
                Some((enemy, limit)) => {
                    let left = limit - path.length() - Length::mm(1);
                    let gap = |&(other, at): &(FigureId, Point)| {
                        at.distance(from) - self.survey.apart(man, other)
                    };
                    let nearest = enemy.iter().min_by_key(|enemy| gap(enemy))?;
                    let wanted = from.towards(nearest.1, left.min(gap(nearest) - ARMS_LENGTH));
                    self.spot(way, (man, wanted), from, &taken, |spot| {
                        from.within(left, spot) && self.is_passable(way, man, from, spot)
                    })
                }
            }?;
            self.extend(way, man, &mut path, spot)?;
            taken.push((man, spot));
            walks.push(Walk { man, path });
        }
        walks.sort_unstable_by_key(|walk| walk.man);
        Some(walks)
    }

    /// The nearest place to `wanted` that is free, and chained to the places already `taken`.
    fn spot(
        &self,
        way: Way,
        (man, wanted): (FigureId, Point),
        from: Point,
        taken: &[(FigureId, Point)],
        suits: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let (survey, radius) = (self.survey, self.survey.radius(man));
        let mate = taken
            .iter()
            .copied()
            .min_by_key(|&(mate, at)| at.distance(wanted) - survey.radius(mate));
        let wanted = mate
            .filter(|&mate| !are_linked(survey, mate, (man, wanted)))
            .map_or(wanted, |(mate, at)| {
                at.towards(wanted, survey.apart(man, mate) + tidy_gap(survey))
            });
        let is_free = |spot: Point| {
            survey.rules.layout.size.holds(spot, radius)
                && !taken
                    .iter()
                    .chain(&self.others)
                    .any(|&other| overlap(survey, (man, spot), other))
                && (taken.is_empty()
                    || taken.iter().any(|&mate| are_linked(survey, mate, (man, spot))))
                && self.keeps_to(way, spot, spot)
                && suits(spot)
        };
        let step = Length::mm(7).scaled(radius.max(RADIUS).real() / RADIUS.real());
        nearest_spot(wanted, wanted.to(from).normalize_or(DVec2::Y), step, 14, is_free)
    }

    /// Walks on to a point, round any enemies.
    fn extend(&self, way: Way, man: FigureId, path: &mut Path, to: Point) -> Option<()> {
        let from = path.end();
        if self.is_passable(way, man, from, to) {
            path.walk_to(to);
            return Some(());
        }
        let (survey, size) = (self.survey, self.survey.rules.layout.size);
        let bulks = self.enemies.iter().map(|&(enemy, at)| (at, survey.apart(man, enemy)));
        let in_the_way = bulks
            .filter(|&(at, apart)| at.distance_to_line(from, to) < SPACING * 3 - BASE + apart)
            .take(12);
        let round_them =
            in_the_way.flat_map(|(at, radius)| Shape::Disc { at, radius }.skirt(Length::mm(1)));
        let usable = |&point: &Point| {
            size.holds(point, survey.radius(man)) && self.is_passable(way, man, point, point)
        };
        let turnings: Vec<_> =
            round_them.filter(usable).chain(self.turnings(way).iter().copied()).collect();
        let leg = route(from, to, &turnings, |from, to| self.is_passable(way, man, from, to))?;
        leg.points().iter().for_each(|&point| path.walk_to(point));
        Some(())
    }

    fn turnings(&self, way: Way) -> &[Point] {
        match way {
            Way::Straight => &[],
            Way::Dry => &self.survey.land().dry_turnings,
            Way::Road => &self.survey.land().road_turnings,
        }
    }

    fn keeps_to(&self, way: Way, from: Point, to: Point) -> bool {
        match way {
            Way::Straight => true,
            Way::Dry => !self.survey.land().is_wet(from, to),
            Way::Road => self.survey.land().is_road(from, to),
        }
    }

    fn is_passable(&self, way: Way, man: FigureId, from: Point, to: Point) -> bool {
        !self.enemies.iter().any(|&(enemy, at)| bumps(from, to, at, self.survey.apart(man, enemy)))
            && self.keeps_to(way, from, to)
    }
}
