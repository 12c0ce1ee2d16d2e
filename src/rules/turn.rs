//! What every game's turn does alike: rolling off, removing figures, carrying things and ending the battle.

use super::{MayWait, News, Notes, Rulebook, StepContext};
use crate::army::{Health, Men, Roster};
use crate::mission::{Area, Ending, Mission, Moment, last_standing};
use crate::table::{Change, FigureId, Length, Placement, Pose, Prop, PropId, SideId, Sides};

/// Plays deeds that are known to be legal, and then on to the next decision. It knows no positions.
/// Each game gives it the methods for its own sequence of play.
pub struct Turn<'a, 'chance, R: Rulebook, G> {
    pub terms: &'a R::Terms,
    pub mission: &'a Mission,
    pub roster: &'a mut Roster<R::Marks>,
    /// By side.
    pub sealed: &'a mut [R::Orders],
    pub facts: G,
    pub context: &'a mut StepContext<'chance, R::Note>,
}

/// Whoever knows where the figures stand: geometry, or a person looking at real toys.
pub trait Facts<R: Rulebook> {
    /// A moment at which an umpire may overrule the roster.
    fn pause(&mut self, _: &mut Roster<R::Marks>) {}
    /// The side's figures in an area, unless an enemy guards it.
    fn holders(&self, roster: &Roster<R::Marks>, side: SideId, area: &Area) -> MayWait<Men>;
    fn is_in(&self, roster: &Roster<R::Marks>, man: FigureId, area: &Area) -> MayWait<bool>;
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
        Self { terms: rules.terms(), mission: &rules.mission, roster, sealed, facts, context }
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
    }

    /// What he was carrying. The caller says where it falls.
    pub fn let_go(&mut self, man: FigureId) -> Option<PropId> {
        let thing = self.roster.man_mut(man).carries.take()?;
        self.context.announce(News::Dropped { man, thing });
        Some(thing)
    }

    /// ALL-8: the last team left wins. While others can fight on, the side just leaves.
    pub fn concede(&mut self, side: SideId) {
        let mut strengths = self.roster.strengths();
        if strengths.len() == 2 {
            return self.end(Sides::only(side.opponent()), Ending::Conceded { side });
        }
        strengths[side.index()].left = 0;
        match last_standing(&strengths) {
            Some(winners) => self.end(winners, Ending::Conceded { side }),
            None => self.leave(side),
        }
    }

    /// ALL-11: a side that concedes takes its figures off the table.
    pub fn leave(&mut self, side: SideId) {
        self.context.announce(News::Out { side, conceded: true });
        self.remove(&self.roster.men_on(side).collect::<Vec<_>>());
        self.roster.conceded = self.roster.conceded.with(side);
        self.roster.holds.retain(|hold| hold.side != side);
    }

    /// ALL-8. Like the checks that follow, it is true if it has ended the battle.
    pub fn end_if_one_team_is_left(&mut self) -> bool {
        let winners = last_standing(&self.roster.strengths());
        self.end_if(winners.map(|winners| (winners, Ending::LastStanding)))
    }

    pub fn end_if_delivered(&mut self) -> MayWait<bool> {
        let gained = self.judge(Moment::Arrival)?;
        Ok(self.end_if(gained))
    }

    /// As a turn ends.
    pub fn end_if_goal_is_gained(&mut self) -> MayWait<bool> {
        let holders = |roster: &_, side, area: &_| self.facts.holders(roster, side, area);
        let newcomers = self.mission.count_holds(self.roster, holders)?;
        let gained = self.judge(Moment::TurnEnd)?;
        for side in newcomers.iter().filter(|_| gained.is_none()) {
            self.context.announce(News::Holds { side });
        }
        Ok(self.end_if(gained))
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

    fn judge(&self, moment: Moment) -> MayWait<Option<(Sides, Ending)>> {
        self.mission
            .judge(self.roster, moment, |man, area| self.facts.is_in(self.roster, man, area))
    }

    fn move_prop(&mut self, thing: PropId, moved: impl FnOnce(Prop, &Placement) -> Prop) {
        let change = |table: &Placement| {
            Some(Change::Prop { prop: moved(table.prop(thing)?.clone(), table) })
        };
        self.facts.rearrange(change, self.context);
    }
}
