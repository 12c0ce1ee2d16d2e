//! Where the sergeant sends each figure: after an enemy that he beats, or round one that he does not.

use std::cmp::Reverse;

use super::siege::Siege;
use crate::rulebooks::ringmail::View;
use crate::rulebooks::ringmail::combat::{Clash, Shot};
use crate::rulebooks::ringmail::tabletop::{Base, Survey, aim, plan};
use crate::rulebooks::ringmail::troops::{INCH, Kind};
use crate::rulebooks::ringmail::turn::{Order, Orders};
use crate::table::{FigureId, Length, Point};

/// What he adds for getting on with it, so that an even fight is worth having.
const KEENNESS: f64 = 1.0;
/// How many figures he sends for the treasure.
const FETCHERS: usize = 3;

/// An enemy, and the chance that he is still there after those already sent at him.
struct Foe {
    base: Base,
    survives: f64,
    worth: f64,
}

struct Muster<'a> {
    survey: Survey<'a>,
    foes: Vec<Foe>,
}

pub fn orders(view: View, figures: &[FigureId]) -> Orders {
    let survey = view.survey;
    let siege = Siege::of(survey, view.side);
    let mut orders = siege.as_ref().map_or_else(Orders::new, |siege| siege.orders(figures));
    orders.extend(treasure_party(survey, figures, &orders));
    let foe = |base: Base| {
        let prize = if survey.roster.carrier == Some(base.figure) { 5.0 } else { 1.0 };
        Foe { base, survives: 1.0, worth: survey.worth(base.kind) * prize }
    };
    let in_play = survey
        .bases(view.side.opponent())
        .filter(|&enemy| siege.as_ref().is_none_or(|siege| siege.can_reach(enemy)));
    let mut muster = Muster { survey, foes: in_play.map(foe).collect() };
    let mut rest: Vec<_> = figures
        .iter()
        .filter(|&&figure| orders.iter().all(|&(other, _)| other != figure))
        .map(|&figure| survey.base(figure))
        .collect();
    // The fastest choose first, and of those the nearest to the enemy.
    let enemy = Point::middle(muster.foes.iter().map(|foe| foe.base.at)).unwrap_or_default();
    rest.sort_by_cached_key(|man| (Reverse(survey.allowance(man.figure)), man.at.distance(enemy)));
    orders.extend(rest.into_iter().filter_map(|man| Some((man.figure, muster.order(man)?))));
    orders
}

/// RM-17: the carrier goes home, or the quickest to get there go and fetch it.
fn treasure_party(survey: Survey, figures: &[FigureId], given: &Orders) -> Orders {
    let is_free = |figure: &FigureId| {
        survey.kind(*figure).is_troop() && given.iter().all(|(other, _)| other != figure)
    };
    let mut free: Vec<_> = figures.iter().copied().filter(is_free).collect();
    let Some(treasure) = survey.loose_treasure() else {
        let carrier = free.into_iter().filter(|&figure| survey.roster.carrier == Some(figure));
        return carrier
            .map(|figure| (figure, plan::go(survey, figure, survey.camp(survey.side(figure)))))
            .collect();
    };
    let turns = |&figure: &FigureId| {
        survey.at(figure).distance(treasure).real() / survey.allowance(figure).real().max(1.0)
    };
    free.sort_by(|a, b| turns(a).total_cmp(&turns(b)));
    let party = FETCHERS.min(free.len().div_ceil(4));
    free.into_iter()
        .take(party)
        .map(|figure| (figure, plan::go(survey, figure, treasure)))
        .collect()
}

impl Muster<'_> {
    fn order(&mut self, man: Base) -> Option<Order> {
        match man.kind {
            Kind::Engine => self.bring_up(man),
            Kind::Archer | Kind::Wizard if self.has_work_for_a_bow(man) => self.take_aim(man),
            _ => self.attack(man),
        }
    }

    fn nearest(&self, man: Base, test: impl Fn(&Base) -> bool) -> Option<Base> {
        let foes = self.foes.iter().map(|foe| foe.base).filter(test);
        foes.min_by_key(|foe| man.at.to(foe.at).length_squared() as i64)
    }

    fn bring_up(&self, engine: Base) -> Option<Order> {
        let foe = self.nearest(engine, |_| true)?;
        let is_far = !engine.is_within(self.survey.options().engine_range.scaled(0.5), foe);
        is_far.then(|| plan::go(self.survey, engine.figure, foe.at))
    }

    fn is_prey(&self, shooter: Base, foe: &Base) -> bool {
        self.survey.chance_to_fell(Shot {
            shooter: shooter.kind,
            target: foe.kind,
            flanking: false,
        }) > 0.0
    }

    fn has_work_for_a_bow(&self, shooter: Base) -> bool {
        self.foes.iter().any(|foe| self.is_prey(shooter, &foe.base))
    }

    /// He walks until he has a shot, and backs away from anyone on foot who would beat him.
    fn take_aim(&self, shooter: Base) -> Option<Order> {
        let (survey, range) = (self.survey, self.survey.options().bow_range);
        let is_a_threat = |foe: &Base| {
            foe.kind.is_troop()
                && shooter.is_within(survey.allowance(foe.figure), *foe)
                && !self.is_prey(shooter, foe)
                && self.prospects(shooter, *foe, false)[0] == 0.0
        };
        if let Some(threat) = self.nearest(shooter, is_a_threat) {
            let away =
                shooter.at.towards(threat.at, Length::ZERO - survey.allowance(shooter.figure));
            return Some(plan::go(survey, shooter.figure, away));
        }
        let prey = self.nearest(shooter, |foe| self.is_prey(shooter, foe))?;
        let has_shot =
            aim::in_sight(survey, shooter, prey.at, shooter.gap(prey), range.scaled(0.8)).is_ok();
        (!has_shot).then(|| plan::go(survey, shooter.figure, prey.at))
    }

    fn prospects(&self, man: Base, foe: Base, flanking: bool) -> [f64; 2] {
        if !foe.kind.is_troop() {
            // It takes two, and time.
            return [self.survey.rules.check_chance / 4.0, 0.0];
        }
        self.survey.prospects(Clash { kinds: [man.kind, foe.kind], flanking: [flanking, false] })
    }

    fn attack(&mut self, man: Base) -> Option<Order> {
        let (survey, allowance) = (self.survey, self.survey.allowance(man.figure).real().max(1.0));
        let appeal = |foe: &Foe| {
            let [front, flank] =
                [false, true].map(|flanking| self.prospects(man, foe.base, flanking));
            // A flank is hard to find, since the enemy moves too.
            let ([wins, loses], found) = if front == flank { (front, 1.0) } else { (flank, 0.3) };
            let gain =
                (wins * foe.worth - loses * survey.worth(man.kind)).max(0.0) + KEENNESS * wins;
            let turns = (man.gap(foe.base).real() / allowance).max(0.0);
            (gain * found * (foe.survives + 0.05) / (0.5 + turns), wins * found, front != flank)
        };
        let appeals =
            self.foes.iter().map(appeal).enumerate().filter(|(_, (appeal, ..))| *appeal > 0.0);
        let (index, (_, wins, needs_flank)) = appeals.max_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
        let foe = &mut self.foes[index];
        foe.survives *= 1.0 - wins;
        let round = needs_flank.then(|| flank_of(survey, man, foe.base)).flatten();
        Some(plan::pursue(survey, man.figure, round.as_slice(), foe.base.figure))
    }
}

/// RM-10: a point off the enemy's nearer flank, unless the man is clear of his front already.
fn flank_of(survey: Survey, man: Base, enemy: Base) -> Option<Point> {
    let ahead = survey.table.placement.stand(enemy.figure).facing.ahead();
    let across = ahead.perp() * ahead.perp_dot(enemy.at.to(man.at)).signum();
    let wide = man.kind.radius() + enemy.kind.radius() + INCH * 2;
    survey.has_in_front(enemy.figure, man.at).then(|| enemy.at.shifted(across * wide.real()))
}
