//! How a unit is stood on the table (ALL-9).

use super::drill::Post;
use super::march::{self, Misstep};
use super::{OnTable, Survey};
use crate::games::small_wars::SmallWars;
use crate::games::small_wars::rules::troops::Toy;
use crate::games::small_wars::rules::turn::{Note, Roster, Turn};
use crate::rules::{Deploy, Deployment, MayWait, StepContext, deploy};
use crate::table::{Path, Point, Shape, UnitId, nearest_spot, with_a_way_out};

/// How far a unit may be nudged to fit, in half-units of the book's measure: from where a
/// scenario puts it, and from a tap in its zone.
const NUDGE: [u32; 2] = [8, 16];

impl Deployment for SmallWars {
    fn arrange(survey: Survey, unit: UnitId, at: Point, zone: Option<&Shape>) -> Option<Deploy> {
        let at = room_near(survey, unit, at, zone, NUDGE[usize::from(zone.is_some())])?;
        Some(survey.deployed_at(unit, at))
    }

    fn open(turn: &mut Turn<OnTable>) -> MayWait {
        if !deploy::is_all_set(turn.facts.survey(turn.roster)) {
            turn.roll_for_lead()?;
        }
        deploy::hand_to(turn, turn.roster.lead)
    }

    fn begin(turn: &mut Turn<OnTable>) -> MayWait {
        turn.begin_turn()
    }

    fn sensible(survey: Survey, unit: UnitId) -> Option<Deploy> {
        let (zone, wanted) = (deploy::zone_of(survey, unit), deploy::share_of_zone(survey, unit));
        let enemies =
            survey.roster.enemies_of(unit).filter_map(|it| survey.table.posts[it.index()]);
        let mut enemy: Vec<_> = enemies.map(|post| post.at).collect();
        let sides = survey.roster.enemy_sides(survey.unit(unit).side);
        enemy.extend(sides.flat_map(|side| Self::zone(survey, side).0.samples()));
        let leads_out = |&at: &Point| {
            let (arm, form) = (survey.unit(unit).kind, survey.unit(unit).form);
            let bases = || survey.bases_at(unit, form, survey.post_at(unit, at));
            arm.goes_anywhere(form)
                || bases().iter().all(|base| survey.land().leads_to(base.radius, base.at, &enemy))
        };
        let room = |at| room_near(survey, unit, at, Some(zone), if at == wanted { 100 } else { 2 });
        let centres = [wanted].into_iter().chain(zone.all_over(wanted));
        let is_open =
            |at| survey.land().leads_to(Toy::Trooper.radius(survey.options()), at, &enemy);
        with_a_way_out(centres, room, is_open, leads_out)
            .map(|(_, at)| survey.deployed_at(unit, at))
    }

    fn put(
        table: &mut OnTable,
        roster: &Roster,
        &Deploy { unit, at, .. }: &Deploy,
        context: &mut StepContext<Note>,
    ) {
        let survey = table.survey(roster);
        let post = survey.post_at(unit, at);
        let bases = survey.bases_at(unit, survey.unit(unit).form, post);
        let walks = bases.into_iter().map(|base| (base, Path::at(base.at))).collect();
        table.walk(roster, unit, post, walks, context);
    }
}

impl Survey<'_> {
    pub fn post_at(self, unit: UnitId, at: Point) -> Post {
        Post { at, facing: SmallWars::facing(self, unit), mirrored: false }
    }

    /// In its formation, whether or not it fits there.
    pub fn deployed_at(self, unit: UnitId, at: Point) -> Deploy {
        let bases = self.bases_at(unit, self.unit(unit).form, self.post_at(unit, at));
        Deploy { unit, at, posts: bases.iter().map(|base| (base.figure, base.at)).collect() }
    }

    pub fn judge_deployment(
        self,
        unit: UnitId,
        at: Point,
        zone: Option<&Shape>,
    ) -> Result<(), Misstep> {
        let form = self.unit(unit).form;
        let bases = self.bases_at(unit, form, self.post_at(unit, at));
        if let Some(base) =
            bases.iter().find(|base| zone.is_some_and(|zone| !zone.contains(base.at)))
        {
            return Err(Misstep::OutOfZone(base.at));
        }
        march::judge_stand(self, unit, form, &bases)
    }
}

/// The nearest place to `wanted` where a unit fits, looking `rings` half-units out.
fn room_near(
    survey: Survey,
    unit: UnitId,
    wanted: Point,
    zone: Option<&Shape>,
    rings: u32,
) -> Option<Point> {
    let (ahead, step) =
        (SmallWars::facing(survey, unit).ahead(), survey.options().measure.length(0.5));
    nearest_spot(wanted, ahead, step, rings, |at| survey.judge_deployment(unit, at, zone).is_ok())
}
