//! Attacking an enemy who has never moved. His men will stay where they are, so it pays to place ours one
//! by one: they gather unseen, step out together against a few of his, and then do it again.

mod attack;
mod sight;

use smallvec::SmallVec;

use self::attack::Attack;
pub use self::sight::SightMaps;
use self::sight::{Exposure, Foes};
use super::band::Band;
use super::errand::errand;
use super::grid::{Grid, Square, Ways};
use crate::games::toy_soldiers::rules::combat::Cover;
use crate::games::toy_soldiers::rules::tabletop::walk::{self, Walk};
use crate::games::toy_soldiers::rules::tabletop::{BASE, Survey, stand};
use crate::games::toy_soldiers::rules::turn::{Going, Order};
use crate::rules::{Evaluation, Feature, knows_of_goals};
use crate::table::{Along, Bounds, FigureId, Length, Point, Posts, SideId, UnitId};

/// It holds one of the book's men.
const SQUARE: Length = Length::mm(26);
/// A larger table takes too long to search.
const MOST_SQUARES: usize = 12_000;

/// A squad can go in once all its men are within this share of a move of the entry.
const READY: f64 = 0.7;

pub struct Siege<'a> {
    survey: Survey<'a>,
    evaluation: &'a Evaluation,
    grid: Grid,
    foes: Vec<FigureId>,
    /// By square.
    exposures: Vec<Exposure>,
    /// Our squads that nobody saw as the turn began.
    unseen: Vec<UnitId>,
    /// The enemies who saw the others, and their best chance of a hit.
    firefight: Option<(Foes, f64)>,
}

/// For the squads that can reach each other unseen.
struct Plan {
    group: SmallVec<[UnitId; 8]>,
    attack: Attack,
    to_entry: Ways,
}

impl<'a> Siege<'a> {
    /// It is for the book's men, with nothing to do but fight. Where there are mortars, nowhere is hidden.
    pub fn of(survey: Survey<'a>, side: SideId, evaluation: &'a Evaluation) -> Option<Self> {
        let roster = survey.roster;
        let suits = |squad| {
            let band = Band::of(survey, squad);
            let is_ours = roster.side_of(squad) == side;
            (band.is_plain && band.mortars == 0.0 && !roster.now(squad).locked)
                && (!is_ours || errand(survey, evaluation, band, band.at).is_hunt)
        };
        if !evaluation.is_besieging
            || knows_of_goals(survey, side)
            || roster.men_on(side).nth(Foes::BITS as usize).is_some()
            || !roster.all_units().all(suits)
        {
            return None;
        }
        let foes: Vec<_> = roster.men_against(side).collect();
        let grid = Grid::over(survey.rules.layout.size, SQUARE);
        if grid.count() > MOST_SQUARES || foes.len() > Foes::BITS as usize {
            return None;
        }
        let (mut unseen, mut firefight) = (Vec::new(), None);
        for squad in roster.units_of(side) {
            let men = survey.posts_along(squad, Along(0));
            let lines = (0..foes.len()).flat_map(|bit| men.iter().map(move |man| (bit, man.1)));
            let mut is_seen = false;
            for (bit, at) in lines.filter(|&(bit, at)| survey.land().sees(survey.at(foes[bit]), at))
            {
                let (seers, best): &mut (Foes, f64) = firefight.get_or_insert_default();
                let cover = survey.land().cover(survey.at(foes[bit]), at);
                *best = best.max(survey.rules.hit_chance.behind(cover)[0]);
                (*seers, is_seen) = (*seers | 1 << bit, true);
            }
            unseen.extend((!is_seen).then_some(squad));
        }
        let exposures =
            if unseen.is_empty() { Vec::new() } else { sight::exposures(survey, grid, &foes) };
        Some(Self { survey, evaluation, grid, foes, exposures, unseen, firefight })
    }

    /// Those in view fire. A squad that can find no attack gets no order here.
    pub fn orders(&self, side: SideId) -> Vec<(UnitId, Order)> {
        let seen = self.survey.roster.units_of(side).filter(|it| !self.unseen.contains(it));
        let mut orders: Vec<_> = seen.map(|squad| (squad, Order::Shoot)).collect();
        for &squad in &self.unseen {
            if orders.iter().any(|order| order.0 == squad) {
                continue;
            }
            let Some(plan) = self.plan(squad) else {
                orders.extend(self.firefight.map(|_| (squad, Order::Shoot)));
                continue;
            };
            let (ready, late): (Vec<UnitId>, Vec<_>) =
                plan.group.iter().partition(|&&it| self.is_ready(&plan, it));
            let wanted = plan.attack.room as f64 * self.evaluation[Feature::Gathered];
            let is_time = self.firefight.is_some()
                || self.men_in(&ready) as f64 >= wanted
                || late.iter().all(|&it| self.march(&plan, it).is_none());
            let going_in = if is_time { Order::Move } else { Order::Shoot };
            orders.extend(ready.into_iter().map(|squad| (squad, going_in)));
            orders.extend(late.into_iter().map(|squad| (squad, Order::Move)));
        }
        orders
    }

    /// None if the siege has nothing for this squad to do.
    pub fn walks(&self, squad: UnitId, order: Order) -> Option<Vec<Walk>> {
        match order {
            Order::Shoot => Some(Vec::new()),
            Order::Move if self.unseen.contains(&squad) => {
                Some(self.march(&self.plan(squad)?, squad).unwrap_or_default())
            }
            Order::Move => None,
        }
    }

    /// It is made from where the men stood as the turn began, so every squad of a group makes the same one.
    fn plan(&self, squad: UnitId) -> Option<Plan> {
        let is_hidden = |square: Square| self.is_hidden(square);
        let own = self.grid.ways(self.squares_of(squad).next()?, None, is_hidden);
        let is_with_us = |&it: &UnitId| self.squares_of(it).any(|square| own.to(square).is_some());
        let group: SmallVec<_> = self.unseen.iter().copied().filter(is_with_us).collect();
        let squares = || group.iter().flat_map(|&it| self.squares_of(it));
        let middle = Point::middle(squares().map(|it| self.grid.middle(it)))?;
        let heart =
            squares().min_by_key(|&it| (!is_hidden(it), self.grid.middle(it).distance(middle)))?;
        let attack =
            self.best_attack(&self.grid.ways(heart, None, is_hidden), self.men_in(&group))?;
        let to_entry = self.grid.ways(attack.entry, None, |square| self.allows(attack, square));
        Some(Plan { group, attack, to_entry })
    }

    fn is_ready(&self, plan: &Plan, squad: UnitId) -> bool {
        let near = self.survey.options().double_move.scaled(READY);
        let mut ways = self.squares_of(squad).filter_map(|square| plan.to_entry.to(square));
        ways.next().is_some_and(|first| ways.chain([first]).all(|way| way <= near))
    }

    /// A squad that is ready goes in, and any other gets nearer unseen. None if it cannot.
    fn march(&self, plan: &Plan, squad: UnitId) -> Option<Vec<Walk>> {
        [Going::Open, Going::Water]
            .into_iter()
            .find_map(|going| self.march_over(going, plan, squad))
    }

    fn march_over(&self, going: Going, plan: &Plan, squad: UnitId) -> Option<Vec<Walk>> {
        let (survey, grid, goes_in) = (self.survey, self.grid, self.is_ready(plan, squad));
        let is_open = |it: Square| {
            (going == Going::Water || !self.exposures[it].is_wet)
                && if goes_in { self.allows(plan.attack, it) } else { self.is_hidden(it) }
        };
        let reach =
            Some(survey.roster.allowance(survey.options(), squad, Order::Move, going) - BASE);
        let ways =
            |&(man, at): &(FigureId, Point)| (man, grid.ways(grid.square_at(at), reach, is_open));
        let mut men: Vec<_> = survey.posts(squad).iter().map(ways).collect();
        let is_free = |&square: &Square| {
            let near = survey.table.placement.within(Bounds::at(grid.middle(square)).grown(BASE));
            let mut others = near.filter(|&(other, _)| survey.roster.man(other).unit != squad);
            is_open(square) && !others.any(|(_, at)| at.is_nearer_than(BASE, grid.middle(square)))
        };
        let in_reach = |&square: &Square| men.iter().any(|man| man.1.to(square).is_some());
        let mut squares: Vec<_> =
            plan.to_entry.squares.iter().copied().filter(in_reach).filter(is_free).collect();
        // They are nearest first already. Those that see most of the quarry are better still.
        squares.sort_by_key(|&it| std::cmp::Reverse(self.exposures[it].seen_by.count_ones()));
        let (mut ends, mut walks) = (Posts::new(), Vec::new());
        while let Some(&(any, _)) = men.first() {
            let suits = |&square: &Square| {
                let is_reached = |man: &(FigureId, Ways)| man.1.to(square).is_some();
                let is_linked =
                    |&end: &_| stand::are_linked(survey, end, (any, grid.middle(square)));
                match ends.as_slice() {
                    [] => men.iter().all(is_reached),
                    ends => ends.iter().any(is_linked) && men.iter().any(is_reached),
                }
            };
            let square = squares.remove(squares.iter().position(suits)?);
            // The man with furthest to come has fewest squares to choose from.
            let (man, ways) =
                men.swap_remove((0..men.len()).max_by_key(|&it| men[it].1.to(square))?);
            walks.push(Walk { man, path: grid.path(&ways, survey.at(man), square, is_open) });
            ends.push((man, grid.middle(square)));
        }
        walks.sort_unstable_by_key(|walk| walk.man);
        let to_go = |posts: &Posts| -> Option<Length> {
            posts.iter().map(|&(_, at)| plan.to_entry.to(grid.square_at(at))).sum()
        };
        let has_shot = ends.iter().any(|&(_, at)| !self.is_hidden(grid.square_at(at)));
        let gets_on =
            has_shot || to_go(&survey.posts(squad)).is_none_or(|it| to_go(&ends) < Some(it - BASE));
        (gets_on && walk::judge(survey, squad, Order::Move, &walks).is_ok()).then_some(walks)
    }

    fn squares_of(&self, squad: UnitId) -> impl Iterator<Item = Square> {
        self.survey.posts_along(squad, Along(0)).into_iter().map(|(_, at)| self.grid.square_at(at))
    }

    fn is_hidden(&self, square: Square) -> bool {
        self.exposures[square].seen_by == 0
    }

    fn men_in(&self, squads: &[UnitId]) -> usize {
        squads.iter().map(|&it| self.survey.roster.unit(it).strength()).sum()
    }

    /// Of a rifle's hit, from a man who is not being shot at.
    fn chance(&self, cover: Cover) -> f64 {
        self.survey.rules.hit_chance.behind(cover)[0]
    }

    fn dice_of(&self, foes: Foes) -> impl Iterator<Item = f64> {
        let men = self.foes.iter().enumerate().filter(move |(bit, _)| foes >> bit & 1 == 1);
        men.map(|(_, &man)| {
            self.survey.roster.man(man).kind.dice(self.survey.options(), false).into()
        })
    }
}
