//! What every game's turn does alike: rolling off, removing figures, carrying things and ending the battle.

use super::plot::PlotNews;
use super::{MayWait, News, Notes, Rulebook, StepContext};
use crate::army::{Health, Men, Roster};
use crate::mission::{Area, Ending, Mission, Moment, Unknown, last_standing};
use crate::table::{
    Change, FigureId, Length, Placement, Pose, Prop, PropId, SideId, Sides, UnitId,
};

/// Plays deeds that are known to be legal, and then on to the next decision. It knows no positions.
/// Each game gives it the methods for its own sequence of play.
pub struct Turn<'a, 'chance, R: Rulebook, G> {
    pub terms: &'a R::Terms,
    pub mission: &'a Mission,
    pub muster: &'a Roster<R::Marks>,
    pub roster: &'a mut Roster<R::Marks>,
    /// By side.
    pub sealed: &'a mut [R::Orders],
    pub facts: G,
    pub context: &'a mut StepContext<'chance, R::Note>,
}

/// Whoever knows where the figures stand: geometry, or a person looking at real toys.
pub trait Facts<R: Rulebook> {
    /// Each fact costs someone a tap, so none is sought until it can matter.
    const IS_ASKED: bool;

    /// A moment at which an umpire may overrule the roster.
    fn pause(&mut self, _: &mut Roster<R::Marks>) {}
    /// The side's figures in an area, unless an enemy guards it.
    fn holders(&self, roster: &Roster<R::Marks>, side: SideId, area: &Area) -> MayWait<Men>;
    fn is_in(&self, roster: &Roster<R::Marks>, man: FigureId, area: &Area) -> MayWait<bool>;
    /// GOAL-2: those of some sides that hold one of the scenario's own areas.
    fn holding(&self, roster: &Roster<R::Marks>, sides: Sides, area: &Area) -> MayWait<Sides>;
    /// Those of some figures who are in one.
    fn inside(&self, roster: &Roster<R::Marks>, men: &[FigureId], area: &Area) -> MayWait<Men>;
    /// Whether any of one unit's figures is.
    fn is_any_in(&self, roster: &Roster<R::Marks>, men: &[FigureId], area: &Area) -> MayWait<bool>;
    /// GOAL-4: which of some figures is at a thing, given that their side is.
    fn nearest_in(
        &self,
        roster: &Roster<R::Marks>,
        men: &[FigureId],
        area: &Area,
    ) -> MayWait<Option<FigureId>>;
    /// GOAL-6: tells the news and puts a unit on the table, if there is room.
    fn bring_on(
        &mut self,
        roster: &Roster<R::Marks>,
        unit: UnitId,
        news: PlotNews,
        context: &mut StepContext<R::Note>,
    ) -> MayWait<bool>;
    /// GOAL-8: the side's hidden units that have to come out now.
    fn found(&self, roster: &Roster<R::Marks>, side: SideId) -> MayWait<Vec<UnitId>>;
    /// As `bring_on`, for one of those.
    fn uncover(
        &mut self,
        roster: &Roster<R::Marks>,
        unit: UnitId,
        news: PlotNews,
        context: &mut StepContext<R::Note>,
    ) -> bool;
    /// Figures have left the table other than by fighting.
    fn close_ranks(&mut self, _: &Roster<R::Marks>) {}
    /// TOY-6: which of the hurt a healer treats, if any is within his reach.
    fn patient(
        &self,
        roster: &Roster<R::Marks>,
        healer: FigureId,
        hurt: &[FigureId],
        reach: Length,
    ) -> MayWait<Option<FigureId>>;
    /// Does to the toys what has just been noted. People do that for themselves.
    fn rearrange(
        &mut self,
        _change: impl FnOnce(&Placement) -> Option<Change>,
        _: &mut StepContext<R::Note>,
    ) {
    }
}

impl<'a, 'chance, R: Rulebook, G: Facts<R>> Turn<'a, 'chance, R, G> {
    pub fn new(
        rules: &'a R,
        roster: &'a mut Roster<R::Marks>,
        sealed: &'a mut [R::Orders],
        facts: G,
        context: &'a mut StepContext<'chance, R::Note>,
    ) -> Self {
        let (terms, mission, muster) = (rules.terms(), &rules.mission, &rules.muster);
        Self { terms, mission, muster, roster, sealed, facts, context }
    }

    /// Begins the next turn, or the one at which the scenario takes the battle up.
    pub fn advance_clock(&mut self) {
        self.roster.turn = self.roster.turn.max(self.mission.plot.turns_gone) + 1;
    }

    /// ALL-6: these sides, from the highest roll to the lowest.
    pub fn roll_off(
        &mut self,
        rule: &'static str,
        sides: Sides,
        dice: usize,
        roll: <R::Note as Notes>::Roll,
    ) -> MayWait<Vec<SideId>> {
        let faces = self.context.dice_for(|| roll).roll_off(sides.iter().count(), dice)?;
        let mut rolls: Vec<_> = sides.iter().zip(faces.chunks(dice)).collect();
        rolls.sort_by_key(|(_, faces)| faces.iter().sum::<u8>());
        let order: Vec<_> = rolls.into_iter().rev().map(|(side, _)| side).collect();
        self.context.announce(News::RolledOff { rule, sides, faces, winner: order[0] });
        Ok(order)
    }

    /// ALL-11: a roll-off among the sides in play, which then go round in its order. It gives the first.
    /// Those who tie below him follow in the order that they sit, from him on.
    pub fn roll_for_order(
        &mut self,
        rule: &'static str,
        dice: usize,
        roll: impl FnOnce(Sides) -> <R::Note as Notes>::Roll,
    ) -> MayWait<SideId> {
        let count = self.roster.sides().count();
        let in_play = (count > 2).then(|| self.roster.sides_in_play()).filter(|it| it.is_several());
        let sides = in_play.unwrap_or_else(|| self.roster.sides().collect());
        let faces = self.context.dice_for(|| roll(sides)).roll_off(sides.iter().count(), dice)?;
        let total = |side| {
            let place = sides.iter().position(|it| it == side);
            place.map_or(0, |place| faces[place * dice..][..dice].iter().sum::<u8>())
        };
        let winner = sides.iter().max_by_key(|&side| total(side)).unwrap_or_default();
        if count > 2 {
            let seated = (0..count).map(|nth| SideId::at((winner.index() + nth) % count));
            self.roster.order = seated.collect();
            self.roster.order.sort_by_key(|&side| std::cmp::Reverse(total(side)));
        }
        self.context.announce(News::RolledOff { rule, sides, faces, winner });
        Ok(winner)
    }

    pub fn pick_up(&mut self, man: FigureId, thing: PropId) {
        self.roster.man_mut(man).carries = Some(thing);
        self.context.announce(News::Took { man, thing });
        self.move_prop(thing, |prop, _| Prop { carrier: Some(man), ..prop });
    }

    /// Takes figures off the table. What they carried falls where they stood.
    pub fn remove(&mut self, men: &[FigureId]) {
        for &figure in men {
            self.roster.set_health(figure, Health::Removed);
            self.facts
                .rearrange(|_| Some(Change::Pose { figure, pose: Pose::Removed }), self.context);
        }
        for &man in men {
            if let Some(thing) = self.let_go(man) {
                self.move_prop(thing, |prop, table| Prop {
                    at: table.at(man),
                    carrier: None,
                    ..prop
                });
            }
        }
        self.drop_things();
    }

    /// What he was carrying. The caller says where it falls.
    pub fn let_go(&mut self, man: FigureId) -> Option<PropId> {
        let thing = self.roster.man_mut(man).carries.take()?;
        self.context.announce(News::Dropped { man, thing });
        Some(thing)
    }

    /// ALL-8: the last team left wins. While others can fight on, the side just leaves.
    pub fn concede(&mut self, side: SideId) {
        if !self.end_without(Sides::only(side), Ending::Conceded { side }) {
            self.leave(side);
        }
    }

    /// ALL-11: a book's own rule has beaten these sides. They leave, or if one team is left, that ends the battle.
    pub fn knock_out(&mut self, beaten: Sides, why: Ending) -> bool {
        if beaten.is_empty() || self.end_without(beaten, why) {
            return !beaten.is_empty();
        }
        for side in beaten.iter() {
            self.context.announce(News::Beaten { side });
            self.clear_away(side);
        }
        false
    }

    /// ALL-11: a side that concedes takes its figures off the table.
    pub fn leave(&mut self, side: SideId) {
        self.context.announce(News::Out { side, conceded: true });
        self.clear_away(side);
    }

    fn end_without(&mut self, losers: Sides, why: Ending) -> bool {
        let mut strengths = self.roster.strengths();
        if let [_, _] = strengths[..] {
            self.end(self.roster.sides().filter(|&side| !losers.has(side)).collect(), why);
            return true;
        }
        losers.iter().for_each(|side| strengths[side.index()].left = 0);
        self.end_if(last_standing(&strengths).map(|winners| (winners, why)))
    }

    fn clear_away(&mut self, side: SideId) {
        self.remove(&self.roster.men_on(side).collect::<Vec<_>>());
        self.roster.conceded = self.roster.conceded.with(side);
        self.roster.holds.retain(|hold| hold.side != side);
        self.roster.progress.holds.retain(|hold| hold.side != side);
        self.sealed[side.index()] = R::Orders::default();
        self.facts.close_ranks(self.roster);
    }

    /// ALL-8. Like the checks that follow, it is true if it has ended the battle.
    pub fn end_if_one_team_is_left(&mut self) -> bool {
        self.end_if(self.mission.judge_survival(self.roster))
    }

    pub fn end_if_delivered(&mut self) -> MayWait<bool> {
        let gained = self.gained(Moment::Arrival)?;
        Ok(self.end_if(Mission::judge(self.roster, &gained)))
    }

    /// As a turn ends.
    pub fn end_if_goal_is_gained(&mut self) -> MayWait<bool> {
        let holders = |roster: &_, side, area: &_| self.facts.holders(roster, side, area);
        let newcomers = self.mission.count_holds(self.roster, holders)?;
        let gained = [self.gained(Moment::TurnEnd)?, self.judge_plot()?].concat();
        if self.end_if(Mission::judge(self.roster, &gained)) {
            return Ok(true);
        }
        newcomers.iter().for_each(|side| self.context.announce(News::Holds { side }));
        Ok(!self.mission.plot.is_empty()
            && (self.end_if_one_team_is_left() || self.end_if_deserted()))
    }

    /// GOAL-6: reserves cannot fight on by themselves, so the battle is judged as it stands.
    fn end_if_deserted(&mut self) -> bool {
        let is_deserted = !self.roster.sides().any(|side| self.roster.is_present(side));
        self.end_if(is_deserted.then(|| match self.mission.judge_now(self.roster) {
            (winners, Ending::TurnLimit { .. }) => (winners, Ending::Deserted),
            on_points => on_points,
        }))
    }

    /// ALL-7, as a turn ends. Goals come first.
    pub fn end_if_time_is_up(&mut self) -> bool {
        self.end_if(self.mission.judge_time(self.roster))
    }

    /// In a game where the same man must hold an area all through the turn.
    pub fn keep_watch(&mut self) -> MayWait {
        let holders = |roster: &_, side, area: &_| self.facts.holders(roster, side, area);
        self.mission.keep_watch(self.roster, holders)
    }

    pub fn end(&mut self, winners: Sides, why: Ending) {
        self.roster.waiting = Sides::NONE;
        self.sealed.fill(R::Orders::default());
        self.roster.outcome = Some(self.mission.outcome(winners, why, self.roster.turn));
        self.context.announce(News::Ended { winners, why });
    }

    fn end_if(&mut self, ending: Option<(Sides, Ending)>) -> bool {
        ending.inspect(|&(winners, why)| self.end(winners, why)).is_some()
    }

    fn gained(&self, moment: Moment) -> MayWait<Vec<(SideId, Ending)>> {
        self.mission.gained(self.roster, moment, &mut |unknown| match unknown {
            Unknown::IsIn(man, area) => self.facts.is_in(self.roster, man, area),
            // No book's objective has a die in it.
            Unknown::Die(_) => Ok(false),
        })
    }

    pub(super) fn move_prop(
        &mut self,
        thing: PropId,
        moved: impl FnOnce(Prop, &Placement) -> Prop,
    ) {
        let change = |table: &Placement| {
            Some(Change::Prop { prop: moved(table.prop(thing)?.clone(), table) })
        };
        self.facts.rearrange(change, self.context);
    }
}
