//! Judging goals. Whoever knows where the figures stand answers through a function, which may fail with `E`.

use super::{Area, Condition, Goal, Mission, Moment, Unknown, ahead, last_standing};
use crate::army::{Cause, Hold, Marks, Men, Outcome, Roster, Strength};
use crate::table::{AreaId, SideId, Sides};

/// Why a battle has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// ALL-8
    LastStanding,
    Conceded {
        side: SideId,
    },
    /// One of the book's goals, by its place.
    Objective(usize),
    /// One of the scenario's own.
    Goal(usize),
    /// The best score.
    Points(u32),
    /// Nobody is on the table, though some are in reserve.
    Deserted,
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
            let turns = Hold::turns_among(&roster.holds, side, area) + 1;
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

    /// The book's goals that are gained at this moment, each with its side.
    pub fn gained<M: Marks, E>(
        &self,
        roster: &Roster<M>,
        moment: Moment,
        ask: &mut impl FnMut(Unknown) -> Result<bool, E>,
    ) -> Result<Vec<(SideId, Ending)>, E> {
        let mut gained = Vec::new();
        for (place, Goal { side, when, .. }) in self.objective.iter().enumerate() {
            if when.moment() == moment && self.is_met(when, roster, ask)? {
                gained.push((*side, Ending::Objective(place)));
            }
        }
        Ok(gained)
    }

    /// The team that wins by these goals. If enemies gain them together, it is a draw.
    pub fn judge<M: Marks>(
        roster: &Roster<M>,
        gained: &[(SideId, Ending)],
    ) -> Option<(Sides, Ending)> {
        gained.first()?;
        // ALL-8: no goal counts for a team with nobody left, or once it is the only one that has any.
        let strengths = roster.strengths();
        let is_left =
            |side: &SideId| roster.team(*side).iter().any(|it| strengths[it.index()].left > 0);
        let mut gained = gained.iter().filter(|(side, _)| is_left(side));
        let &(side, why) = gained.next()?;
        roster.enemy_sides(side).find(is_left)?;
        let is_alone = gained.all(|&(other, _)| !roster.are_enemies(side, other));
        Some((if is_alone { roster.team(side) } else { Sides::NONE }, why))
    }

    /// ALL-8. GOAL-3: where figures have got away, points still count.
    pub fn judge_survival<M: Marks>(&self, roster: &Roster<M>) -> Option<(Sides, Ending)> {
        let strengths = roster.strengths();
        let survivors = last_standing(&strengths)?;
        let has_escapes = strengths.iter().any(|side| side.escaped > 0);
        let on_points = has_escapes.then(|| self.ahead_on_points(roster)).flatten();
        Some(on_points.unwrap_or((survivors, Ending::LastStanding)))
    }

    /// ALL-7 and GOAL-1, as a turn ends.
    pub fn judge_time<M: Marks>(&self, roster: &Roster<M>) -> Option<(Sides, Ending)> {
        (roster.turn == self.turn_limit).then(|| self.judge_now(roster))
    }

    /// As if the turn limit had come.
    pub fn judge_now<M: Marks>(&self, roster: &Roster<M>) -> (Sides, Ending) {
        if let Some(ending) = self.ahead_on_points(roster) {
            return ending;
        }
        let carriers = roster.men.iter().filter(|man| man.carries.is_some()).map(|man| man.side);
        let holding = roster.holds.iter().map(|hold| hold.side).chain(carriers).collect();
        let (winners, by_objective) = if self.is_won_on_losses {
            let mut strengths = roster.strengths();
            self.leave_out_low_scorers(roster, &mut strengths);
            ahead(&strengths, holding)
        } else {
            (Sides::NONE, true)
        };
        (winners, Ending::TurnLimit { by_objective })
    }

    fn ahead_on_points<M: Marks>(&self, roster: &Roster<M>) -> Option<(Sides, Ending)> {
        let mut strengths = roster.strengths();
        let best = self.leave_out_low_scorers(roster, &mut strengths);
        let mut leaders = strengths.iter().filter(|side| side.left > 0).map(|side| side.team);
        let leader = leaders.next().filter(|_| best > 0)?;
        leaders.all(|it| it == leader).then(|| (roster.team(leader), Ending::Points(best)))
    }

    /// Counts a side as having nobody left unless its team has the best score, which it gives.
    fn leave_out_low_scorers<M: Marks>(&self, roster: &Roster<M>, sides: &mut [Strength]) -> u32 {
        let points = |side: &Strength| self.plot.points(roster, side.team, |_| true);
        let best = sides.iter().filter(|side| side.left > 0).map(points).max().unwrap_or(0);
        sides.iter_mut().filter(|side| points(side) < best).for_each(|side| side.left = 0);
        best
    }

    pub fn outcome(&self, winners: Sides, why: Ending, turns: u32) -> Outcome {
        let cause = match why {
            Ending::LastStanding | Ending::Losses | Ending::Deserted => Cause::Losses,
            Ending::TurnLimit { by_objective: false } => Cause::Losses,
            Ending::Objective(_) | Ending::Goal(_) | Ending::Points(_) => Cause::Objective,
            Ending::TurnLimit { by_objective: true } => Cause::Objective,
            Ending::Morale => Cause::Morale,
            Ending::Conceded { .. } => Cause::Concession,
        };
        let by_turn_limit = match why {
            Ending::TurnLimit { .. } | Ending::Points(_) => turns == self.turn_limit,
            _ => self.gist_of(why) == Some(&Condition::TimeUp),
        };
        let goal = if let Ending::Goal(goal) = why { Some(goal) } else { None };
        Outcome {
            winners,
            cause,
            by_turn_limit,
            turns,
            goal,
            is_on_points: matches!(why, Ending::Points(_)),
        }
    }

    /// What the book's goal that ended a battle was about, if one did.
    pub fn gist_of(&self, why: Ending) -> Option<&Condition> {
        let Ending::Objective(goal) = why else { return None };
        Some(self.objective[goal].when.gist())
    }

    /// The area through which the book has the side take figures off the table.
    pub fn exit_of(&self, side: SideId) -> Option<AreaId> {
        self.objective.iter().filter(|goal| goal.side == side).find_map(|goal| {
            match *goal.when.gist() {
                Condition::Left { area, .. } => Some(area),
                _ => None,
            }
        })
    }

    fn areas_to_hold(&self) -> Vec<(SideId, AreaId)> {
        let wanted = |goal: &Goal| match *goal.when.gist() {
            Condition::Holds { area, .. } => Some((goal.side, area)),
            _ => None,
        };
        self.objective.iter().filter_map(wanted).collect()
    }
}
