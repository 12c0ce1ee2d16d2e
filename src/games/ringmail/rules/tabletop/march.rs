//! RM-6: everyone moves at once. No step here depends on which side is listed first.

use super::crowd::Crowd;
use super::walker::{STEPS, Walker};
use super::{Survey, plan, settle};
use crate::games::ringmail::rules::turn::{Order, order_of};
use crate::table::{Bounds, CONTACT, FigureId, Heading, Length, Path, Point, SideId, Sides};

/// The most points in a path.
pub const MOST_POINTS: usize = 48;
/// How near two enemies come before they stop, so that rounding cannot part them.
pub const STOPPING_GAP: Length = Length::micrometres(CONTACT.whole() * 9 / 10);
/// How near two who are already in contact may come, so that rounding cannot overlap them.
const PRESSING_GAP: Length = Length::micrometres(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misstep {
    NotFromHere,
    TooFar,
    OffTable(Point),
    Barred(Point, Point),
}

pub fn judge(survey: Survey, figure: FigureId, path: &Path) -> Result<(), Misstep> {
    let (land, kind) = (survey.land(), survey.kind(figure));
    if path.start() != survey.at(figure) || path.points().len() > MOST_POINTS {
        return Err(Misstep::NotFromHere);
    }
    if path.length() > survey.allowance(figure) {
        return Err(Misstep::TooFar);
    }
    path.legs().try_for_each(|(from, to)| {
        if !land.size().holds(to, kind.radius()) {
            Err(Misstep::OffTable(to))
        } else if land.is_clear(kind.build(), from, to) {
            Ok(())
        } else {
            Err(Misstep::Barred(from, to))
        }
    })
}

/// What one figure does in a Move.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub figure: FigureId,
    pub path: Path,
    pub facing: Heading,
}

/// Two enemies who could meet.
struct Pair {
    figures: [FigureId; 2],
    /// The step before which they cannot.
    soonest: u8,
    /// They began in contact, and have not parted.
    is_locked: bool,
}

/// Each team's figures on the table.
pub fn teams(survey: Survey) -> Vec<Vec<FigureId>> {
    let roster = survey.roster;
    let leaders = roster.sides().filter(|&side| roster.leader_of(side) == side);
    let army = |leader| roster.team(leader).iter().flat_map(|side| roster.men_on(side)).collect();
    leaders.map(army).collect()
}

/// The enemies who could meet, with the earlier team's figure first.
fn pairs(teams: &[Vec<FigureId>], walkers: &[Walker]) -> Vec<Pair> {
    let (mut pairs, walker) = (Vec::new(), |man: &FigureId| &walkers[man.index()]);
    for (team, army) in teams.iter().enumerate().take(teams.len().saturating_sub(1)) {
        let later = teams[team + 1..].iter().flatten().map(walker);
        let fastest = later.clone().map(|it| it.left).fold(0.0, f64::max);
        let enemies: Crowd = later.map(|it| it.base).collect();
        for Walker { base, left, .. } in army.iter().map(walker) {
            let reach = |theirs: f64| Length::nearest(left + theirs) + CONTACT;
            let near = enemies.near(Bounds::at(base.at).grown(reach(fastest) + base.kind.radius()));
            let met = near.filter(|&&it| base.is_within(reach(walker(&it.figure).left), it));
            pairs.extend(met.map(|&other| Pair {
                figures: [base.figure, other.figure],
                soonest: 0,
                is_locked: base.touches(other),
            }));
        }
    }
    pairs
}

/// Everyone who moves or turns, when these sides obey these orders and the rest stand still.
pub fn run<'a>(
    survey: Survey,
    sides: Sides,
    orders: impl Fn(SideId) -> &'a [(FigureId, Order)],
) -> Vec<Walk> {
    let everyone = (0..survey.roster.men.len()).map(FigureId::at);
    let mut walkers: Vec<_> =
        everyone.map(|figure| Walker::standing(survey.base(figure))).collect();
    let armies = teams(survey);
    let order = |figure| order_of(orders(survey.side(figure)), figure);
    let acting = || sides.iter().flat_map(|side| survey.roster.men_on(side));
    for figure in acting() {
        let (walker, allowance) = (&mut walkers[figure.index()], survey.allowance(figure));
        if survey.roster.man(figure).frightened {
            let home = survey.camp(survey.side(figure));
            walker.set_out(&plan::path(survey, figure, &[home], allowance), None, allowance);
        } else if let Some(&Order::March { ref path, quarry, .. }) = order(figure) {
            walker.set_out(path, quarry, allowance);
        }
    }
    let pairs = walk(survey, &armies, &mut walkers);
    settle::settle(survey, &armies, &mut walkers);

    let ends_against = |side| -> Crowd {
        let ends = survey.roster.men_against(side).map(|man| walkers[man.index()].here());
        ends.filter(|enemy| enemy.kind.is_troop()).collect()
    };
    let ends: Vec<_> = survey.roster.sides().map(ends_against).collect();
    let walk_of = |figure: FigureId| {
        let (walker, was) = (&walkers[figure.index()], survey.table.placement.stand(figure).facing);
        let is_locked = |pair: &&Pair| pair.is_locked && pair.figures.contains(&figure);
        let is_held = pairs
            .iter()
            .filter(is_locked)
            .any(|pair| pair.figures.iter().all(|&man| survey.kind(man).is_troop()));
        let wish = match order(figure) {
            Some(&Order::March { facing, .. }) => facing,
            _ => None,
        };
        let enemies = &ends[survey.side(figure).index()];
        let facing =
            if is_held { was } else { facing(survey, walker, enemies, wish).unwrap_or(was) };
        let mut path = walker.trail.clone();
        path.walk_to(walker.here().at);
        (path.points().len() > 1 || facing != was).then_some(Walk { figure, path, facing })
    };
    acting().filter_map(walk_of).collect()
}

/// RM-8: engaged or running away, he faces along his last step. Otherwise he faces as he likes.
fn facing(
    survey: Survey,
    walker: &Walker,
    troops: &Crowd,
    wish: Option<Heading>,
) -> Option<Heading> {
    let here = walker.here();
    let mut near = troops.near(Bounds::at(here.at).grown(here.kind.radius() + CONTACT));
    if !survey.roster.obeys(here.figure) || near.any(|&enemy| here.touches(enemy)) {
        let ahead = Point::nearest(walker.last_step.try_normalize()? * 1e6);
        return Some(Heading::between(Point::default(), ahead));
    }
    wish.or_else(|| Some(Heading::between(here.at, troops.nearest(here.at)?)))
}

/// Runs the steps, and returns the pairs who are still locked together.
fn walk(survey: Survey, armies: &[Vec<FigureId>], walkers: &mut [Walker]) -> Vec<Pair> {
    let mut pairs = pairs(armies, walkers);
    let mut moving: Vec<_> = (0..walkers.len()).filter(|&man| walkers[man].is_moving()).collect();
    let mut near = Vec::new();
    // A step ends at a turning, so a path with many takes more steps.
    for count in 0..STEPS + MOST_POINTS {
        if moving.is_empty() {
            break;
        }
        for &man in &moving {
            let quarry = walkers[man].quarry.map(|quarry| walkers[quarry.index()].here());
            walkers[man].aim(survey.land(), count, quarry);
        }
        near.clear();
        for pair in pairs.iter_mut().filter(|pair| usize::from(pair.soonest) <= count) {
            near.extend(pair.look(walkers, count));
        }
        collide(walkers, &near);
        moving.retain(|&man| {
            walkers[man].advance(count);
            walkers[man].is_moving()
        });
    }
    pairs.retain(|pair| {
        let [a, b] = pair.figures.map(|figure| &walkers[figure.index()]);
        pair.is_locked && a.here().touches(b.here())
    });
    pairs
}

/// Two enemies who could meet in this step.
struct Near {
    figures: [usize; 2],
    /// How far apart their centres must stay.
    apart: f64,
    is_locked: bool,
}

impl Pair {
    fn look(&mut self, walkers: &[Walker], count: usize) -> Option<Near> {
        let figures = self.figures.map(FigureId::index);
        let [a, b] = figures.map(|man| &walkers[man]);
        let radii = (a.base.kind.radius() + b.base.kind.radius()).real();
        let gap = a.at.distance(b.at) - radii;
        self.is_locked &= gap <= CONTACT.real() + 1.0;
        let keep = if self.is_locked { PRESSING_GAP } else { STOPPING_GAP }.real();
        let closing = a.stride + b.stride;
        let steps = if closing == 0.0 { f64::INFINITY } else { (gap - keep) / closing };
        self.soonest = (count as f64 + steps.max(0.0)) as u8;
        (steps < 1.0).then_some(Near { figures, apart: radii + keep, is_locked: self.is_locked })
    }
}

impl Near {
    /// The way from the first to the second, and how fast each is closing on the other.
    fn closing(&self, walkers: &[Walker], time: f64) -> (glam::DVec2, [f64; 2]) {
        let [a, b] = self.figures.map(|man| &walkers[man]);
        let between = b.at_time(time) - a.at_time(time);
        (between, [between.dot(a.velocity()), -between.dot(b.velocity())])
    }

    /// When in the step they would meet, if they went on as they are going `now`.
    fn meeting(&self, walkers: &[Walker], now: f64) -> Option<f64> {
        let (between, [one, other]) = self.closing(walkers, now);
        let [a, b] = self.figures.map(|man| walkers[man].velocity());
        let (closing, speed) = (one + other, (b - a).length_squared());
        let spare =
            closing * closing - speed * (between.length_squared() - self.apart * self.apart);
        let time = now + ((closing - spare.sqrt()) / speed).max(0.0);
        (closing > 0.0 && spare >= 0.0 && time <= 1.0).then_some(time)
    }
}

/// Cuts steps short, in the order of the meetings. Those at the same instant happen together.
fn collide(walkers: &mut [Walker], near: &[Near]) {
    let mut now = 0.0;
    while let Some(next) =
        near.iter().filter_map(|pair| pair.meeting(walkers, now)).reduce(f64::min)
    {
        let meeting = near.iter().filter(|pair| pair.meeting(walkers, now) == Some(next));
        let meeting: Vec<_> = meeting.map(|pair| (pair, pair.closing(walkers, next).1)).collect();
        for (pair, closing) in meeting {
            for (own, other) in [(0, 1), (1, 0)] {
                let (walker, other) = (&mut walkers[pair.figures[own]], pair.figures[other]);
                // Someone who is in contact already only waits for his enemy to give way.
                if !pair.is_locked || closing[own] > 0.0 {
                    walker.halt(next);
                }
                if !pair.is_locked {
                    walker.met.get_or_insert(FigureId::at(other));
                }
            }
        }
        now = next;
    }
}
