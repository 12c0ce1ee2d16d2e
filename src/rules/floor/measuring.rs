//! The screen's table, looked at as a child would look at a real one.

use rand::RngExt;

use super::{Commander, Destination, Eyes, Look};
use crate::chance::BotRng;
use crate::rules::{MayWait, Rulebook, Survey};
use crate::scenario::Character;
use crate::table::{Length, Point, SideId, UnitId};

pub struct Measuring<'a, R: Rulebook> {
    pub survey: Survey<'a, R>,
    /// Whether a unit finds an enemy, by one of the looks that depend on sight.
    pub sees: fn(Survey<R>, UnitId, Look, UnitId) -> bool,
    pub is_in_cover: fn(Survey<R>, UnitId) -> bool,
}

impl<R: Rulebook> Measuring<'_, R> {
    pub fn commander(
        &self,
        side: SideId,
        character: Character,
        rng: &mut BotRng,
    ) -> Commander<'_, R> {
        let Survey { rules, roster, .. } = self.survey;
        Commander { rules, roster, side, character, lots: rng.random(), eyes: self }
    }

    fn finds(&self, unit: UnitId, look: Look, enemy: UnitId) -> bool {
        let survey = self.survey;
        let mut gaps = (survey.roster.men_of(unit))
            .flat_map(|man| survey.roster.men_of(enemy).map(move |other| survey.gap(man, other)));
        match look {
            Look::Near(most) => gaps.any(|gap| gap <= most),
            Look::Between(least, most) => gaps.any(|gap| (least..=most).contains(&gap)),
            _ => (self.sees)(survey, unit, look, enemy),
        }
    }
}

impl<R: Rulebook> Eyes for Measuring<'_, R> {
    fn any(&self, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<bool> {
        Ok(among.iter().any(|&enemy| self.finds(unit, look, enemy)))
    }

    fn nearest(&self, unit: UnitId, look: Look, among: &[UnitId]) -> MayWait<Option<UnitId>> {
        let Survey { roster, .. } = self.survey;
        let gap = |&enemy: &UnitId| {
            let gaps = |man| roster.men_of(enemy).map(move |other| self.survey.gap(man, other));
            roster.men_of(unit).flat_map(gaps).min()
        };
        Ok(among.iter().copied().filter(|&enemy| self.finds(unit, look, enemy)).min_by_key(gap))
    }

    fn is_in_cover(&self, unit: UnitId) -> bool {
        (self.is_in_cover)(self.survey, unit)
    }

    fn is_at(&self, unit: UnitId, place: Destination) -> bool {
        let (survey, Destination::Area(area)) = (self.survey, place) else { return false };
        let (area, size) = (survey.rules.mission.area(area), survey.rules.layout.size);
        survey.roster.men_of(unit).any(|man| {
            let reach = area.reach + survey.radius(man);
            area.landmark.is_within(reach, survey.at(man), size, &survey.table.placement)
        })
    }
}

impl Destination {
    /// The point that one of a side makes for, from where he stands.
    pub fn point<R: Rulebook>(self, survey: Survey<R>, side: SideId, from: Point) -> Option<Point> {
        const FAR_ENOUGH: Length = Length::cm(100);
        let (roster, size, table) =
            (survey.roster, survey.rules.layout.size, &survey.table.placement);
        let nearest = |men: &mut dyn Iterator<Item = _>| {
            men.map(|man| survey.at(man)).min_by_key(|at| at.distance(from))
        };
        match self {
            Self::NearestEnemy => nearest(&mut roster.men_against(side)),
            Self::Enemy(unit) => nearest(&mut roster.men_of(unit)),
            Self::AwayFromEnemy => {
                let away = nearest(&mut roster.men_against(side))?.to(from).normalize_or_zero();
                Some(size.clamp(
                    from.shifted(away * FAR_ENOUGH.real()),
                    survey.rules.layout.measure.one() * 2,
                ))
            }
            Self::Area(area) => Some(survey.rules.mission.area(area).way_in(from, size, table)?.0),
            Self::Piece(piece) => Some(survey.rules.layout.terrain[piece.index()].shape.centre()),
            Self::Thing(thing) => table.prop_at(thing),
        }
    }
}
