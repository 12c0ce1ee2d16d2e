//! The turn's questions, answered by measuring, and its forced moves made on the table.

use super::drill::{self, Base, Post};
use super::{OnTable, Survey, aim, march, retreat};
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::{
    Contact, Note, Retreat, Retreated, Roster, TableFacts,
};
use crate::rules::{MayWait, StepContext};
use crate::table::{Change, Path, Pose, UnitId};

impl OnTable<'_> {
    /// Takes a unit's figures along their paths, or from the box, to a new post.
    pub fn walk(
        &mut self,
        roster: &Roster,
        unit: UnitId,
        post: Post,
        walks: Vec<(Base, Path)>,
        context: &mut StepContext<Note>,
    ) {
        let form = roster.unit(unit).form;
        self.table.posts[unit.index()] = Some(post);
        for (Base { figure, at, .. }, path) in walks {
            let facing = self.rules.toys[figure.index()].0.facing(form, post.facing);
            let change = if self.table.placement.stand(figure).pose == Pose::Boxed {
                Change::Place { figure, at, facing }
            } else {
                Change::Walk { figure, path, facing }
            };
            context.change(&mut self.table.placement, change);
            let pose = form.pose();
            if self.table.placement.stand(figure).pose != pose {
                context.change(&mut self.table.placement, Change::Pose { figure, pose });
            }
        }
    }
}

impl TableFacts for OnTable<'_> {
    fn has_shot(&self, roster: &Roster, unit: UnitId) -> bool {
        let survey = self.survey(roster);
        aim::open_to(survey, unit).any(|(_, sighted)| sighted.shot.can_hurt(survey.options()))
    }

    fn contacts(&self, roster: &Roster) -> Vec<Contact> {
        let survey = self.survey(roster);
        let contacts_of = |unit: UnitId| {
            let (ours, stand) = (survey.bases(unit), (survey.unit(unit).form, survey.post(unit)));
            let mut enemies: Vec<_> =
                march::touching(survey, unit, &ours).map(|enemy| enemy.unit).collect();
            // SW-19: a fight lasts until it is lost, even if the men who touched have fallen.
            let fighting = roster.unit(unit).now.fighting.iter();
            enemies.extend(fighting.filter(|&&enemy| roster.unit(enemy).strength() > 0));
            enemies.sort_unstable();
            enemies.dedup();
            enemies.into_iter().map(move |enemy| contact(survey, unit, stand, &ours, enemy))
        };
        roster.contacts_from(contacts_of)
    }

    fn retreat(
        &mut self,
        roster: &Roster,
        unit: UnitId,
        retreat: Retreat,
        context: &mut StepContext<Note>,
    ) -> MayWait<Retreated> {
        let survey = self.survey(roster);
        let (post, (path, retreated)) = (survey.post(unit), retreat::path(survey, unit, retreat));
        let walks = retreat::slid(&survey.bases(unit), &path);
        self.walk(roster, unit, Post { at: path.end(), ..post }, walks, context);
        Ok(retreated)
    }
}

/// How a unit that stands so would meet an enemy, with its own edge first.
pub fn contact(
    survey: Survey,
    unit: UnitId,
    stand: (Form, Post),
    ours: &[Base],
    enemy: UnitId,
) -> Contact {
    let theirs = survey.bases(enemy);
    let their_edge = drill::frontage(
        survey,
        enemy,
        (survey.unit(enemy).form, survey.post(enemy)),
        &theirs,
        ours,
    );
    Contact {
        units: [unit, enemy],
        edges: [drill::frontage(survey, unit, stand, ours, &theirs), their_edge],
    }
}
