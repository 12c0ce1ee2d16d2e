//! Checking what a snapshot says of the scenario's own goals and reserves, and of the order of play.

use super::{Snapshot, Unplayable, check_ids, require};
use crate::army::{Duty, Health, Marks, Post, Progress};
use crate::rules::Scenario;
use crate::table::UnitId;

impl Snapshot {
    pub(super) fn check_progress<M: Marks>(
        &self,
        scenario: &Scenario<M>,
    ) -> Result<(), Unplayable> {
        let (muster, now) = (&scenario.muster, &self.progress);
        check_ids(scenario, &(now, &self.order, &self.hideouts))?;
        let counts =
            |it: &Progress| [it.scored.len(), it.happened.len(), it.things.len(), it.duties.len()];
        let is_known = self.outcome.and_then(|it| it.goal).is_none_or(|it| it < now.scored.len());
        require(counts(now) == counts(&muster.progress) && is_known, "it has other goals")?;
        require(now.scored.iter().all(|&times| times <= self.turn), "a goal has scored too often")?;

        let mut order = self.order.clone();
        order.sort_unstable();
        let is_whole = order.is_empty() || muster.sides().eq(order);
        require(is_whole, "its order of play leaves a side out")?;

        let is_sound = |(unit, duty): (UnitId, &Duty)| {
            let is_away = || {
                muster.unit(unit).members().all(|it| self.men[it.index()].health == Health::Away)
            };
            duty.returned.checked_add(duty.returns) == Some(muster.progress.duty(unit).returns)
                && (duty.post == Post::Fielded || is_away())
        };
        let mut duties = (0..).map(UnitId).zip(&now.duties);
        require(duties.all(is_sound), "its reserves could not come of play")?;
        let fits = self.hideouts.iter().all(|hideout| {
            now.duty(hideout.unit).post == Post::Hiding
                && hideout.posts.iter().map(|&(man, _)| man).eq(muster.unit(hideout.unit).members())
                && scenario.layout.size.outline().contains(hideout.at)
        });
        require(fits, "its hidden units could not come of play")
    }
}
