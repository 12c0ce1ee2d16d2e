//! Judging goals. Whoever knows where the figures stand answers through a function, which may fail with `E`.

use super::{Area, Condition, Goal, Mission, Moment, ahead, last_standing};
use crate::army::{Cause, Hold, Marks, Men, Outcome, Roster};
use crate::table::{AreaId, FigureId, SideId, Sides};

/// Why a battle has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// ALL-8
    LastStanding,
    Conceded {
        side: SideId,
    },
    /// By its place among the mission's goals.
    Goal(usize),
    /// ALL-7. `by_objective` if losses did not come into it.
    TurnLimit {
        by_objective: bool,
    },
    /// By a book's own rule, an army has lost too many, or has lost heart.
    Losses,
    Morale,
}

impl Mission {
    /// As a turn ends, notes who holds each area. It gives the sides that have only just begun to.
    pub fn count_holds<M: Marks, E>(
        &self,
        roster: &mut Roster<M>,
        holders: impl Fn(&Roster<M>, SideId, &Area) -> Result<Men, E>,
    ) -> Result<Sides, E> {
        let (mut holds, mut wanted) = (Vec::new(), self.areas_to_hold());
        wanted.sort_unstable();
        wanted.dedup();
        for (side, area) in wanted {
            let men = holders(roster, side, &self.areas[area.index()])?;
            let turns = turns_held(roster, side, area) + 1;
            holds.extend((!men.is_empty()).then_some(Hold { area, side, turns, men }));
        }
        roster.holds = holds;
        Ok(roster.holds.iter().filter(|hold| hold.turns == 1).map(|hold| hold.side).collect())
    }

    /// In a game where the same man must stay put: forgets those who have not, and holds with nobody left.
    pub fn keep_watch<M: Marks, E>(
        &self,
        roster: &mut Roster<M>,
        holders: impl Fn(&Roster<M>, SideId, &Area) -> Result<Men, E>,
    ) -> Result<(), E> {
        let mut holds = roster.holds.clone();
        for hold in &mut holds {
            let still_there = holders(roster, hold.side, &self.areas[hold.area.index()])?;
            hold.men.retain(|man| still_there.contains(man));
        }
        holds.retain(|hold| !hold.men.is_empty());
        roster.holds = holds;
        Ok(())
    }

    /// The team that has gained a goal of this moment. If enemies gain them together, it is a draw.
    pub fn judge<M: Marks, E>(
        &self,
        roster: &Roster<M>,
        moment: Moment,
        is_in: impl Fn(FigureId, &Area) -> Result<bool, E>,
    ) -> Result<Option<(Sides, Ending)>, E> {
        let mut gained = Vec::new();
        for (place, Goal { side, when }) in self.goals.iter().enumerate() {
            if when.moment() == moment && self.is_met(when, *side, roster, &is_in)? {
                gained.push((place, roster.team(*side)));
            }
        }
        // ALL-8: no goal counts once only one team has men left.
        let first = gained.first().filter(|_| last_standing(&roster.strengths()).is_none());
        Ok(first.map(|&(goal, team)| {
            let is_alone = gained.iter().all(|&(_, other)| other == team);
            (if is_alone { team } else { Sides::NONE }, Ending::Goal(goal))
        }))
    }

    /// ALL-7, as a turn ends.
    pub fn judge_time<M: Marks>(&self, roster: &Roster<M>) -> Option<(Sides, Ending)> {
        if roster.turn != self.turn_limit {
            return None;
        }
        let carriers = roster.men.iter().filter(|man| man.carries.is_some()).map(|man| man.side);
        let holding = roster.holds.iter().map(|hold| hold.side).chain(carriers).collect();
        let (winners, by_objective) = if self.is_won_on_losses {
            ahead(&roster.strengths(), holding)
        } else {
            (Sides::NONE, true)
        };
        Some((winners, Ending::TurnLimit { by_objective }))
    }

    pub fn outcome(&self, winners: Sides, why: Ending, turns: u32) -> Outcome {
        let cause = match why {
            Ending::LastStanding | Ending::Losses => Cause::Losses,
            Ending::TurnLimit { by_objective: false } => Cause::Losses,
            Ending::Goal(_) | Ending::TurnLimit { by_objective: true } => Cause::Objective,
            Ending::Morale => Cause::Morale,
            Ending::Conceded { .. } => Cause::Concession,
        };
        let by_turn_limit = matches!(why, Ending::TurnLimit { .. })
            || matches!(self.gist_of(why), Some(Condition::TimeUp));
        Outcome { winners, cause, by_turn_limit, turns }
    }

    /// What the goal that ended a battle was about, if one did.
    pub fn gist_of(&self, why: Ending) -> Option<&Condition> {
        let Ending::Goal(goal) = why else { return None };
        Some(self.goals[goal].when.gist())
    }

    /// The area through which the side is to take figures off the table.
    pub fn exit_of(&self, side: SideId) -> Option<AreaId> {
        self.goals.iter().filter(|goal| goal.side == side).find_map(|goal| {
            match *goal.when.gist() {
                Condition::Left { by } => Some(by),
                _ => None,
            }
        })
    }

    fn areas_to_hold(&self) -> Vec<(SideId, AreaId)> {
        let wanted = |goal: &Goal| match *goal.when.gist() {
            Condition::Holds { area, .. } => Some((goal.side, area)),
            _ => None,
        };
        self.goals.iter().filter_map(wanted).collect()
    }

    fn is_met<M: Marks, E>(
        &self,
        condition: &Condition,
        side: SideId,
        roster: &Roster<M>,
        is_in: &impl Fn(FigureId, &Area) -> Result<bool, E>,
    ) -> Result<bool, E> {
        let is_met = |part| self.is_met(part, side, roster, is_in);
        match *condition {
            Condition::Holds { area, turns } => Ok(turns_held(roster, side, area) >= turns),
            Condition::Delivers { to } => {
                let mut carriers = roster.men_on(side).filter(|&man| roster.is_carrying(man));
                carriers.try_fold(false, |is_home, man| {
                    Ok(is_home || is_in(man, &self.areas[to.index()])?)
                })
            }
            Condition::Left { by } => Ok(roster.men.iter().any(|man| man.left_by == Some(by))),
            Condition::Lost(unit) => Ok(roster.unit(unit).strength() == 0),
            Condition::TimeUp => Ok(roster.turn == self.turn_limit),
            Condition::All(ref parts) => {
                parts.iter().try_fold(true, |so_far, part| Ok(so_far && is_met(part)?))
            }
            Condition::Not(ref part) => Ok(!is_met(part)?),
        }
    }
}

fn turns_held<M: Marks>(roster: &Roster<M>, side: SideId, area: AreaId) -> u32 {
    let hold = roster.holds.iter().find(|hold| (hold.side, hold.area) == (side, area));
    hold.map_or(0, |hold| hold.turns)
}
