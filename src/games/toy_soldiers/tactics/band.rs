//! A squad as the sergeant reckons it: a point with a width, and so many dice.

use glam::{DVec2, DVec3};

use crate::games::toy_soldiers::rules::combat::{self, Cover, Volley};
use crate::games::toy_soldiers::rules::tabletop::{SPACING, Survey};
use crate::games::toy_soldiers::rules::troops::{Kind, Shell};
use crate::table::{Length, Point, UnitId};

/// The ends of a rank of men are about this many standard deviations from its middle.
const ENDS: f64 = 1.6;

#[derive(Clone, Copy)]
pub struct Band {
    pub squad: UnitId,
    pub at: Point,
    /// Its lives, which for the book's men is their number.
    pub men: f64,
    pub melee_dice: f64,
    dice: f64,
    pub mortars: f64,
    grenades: f64,
    /// All its men are the book's, and so can be reckoned in bulk, which is quicker.
    pub is_plain: bool,
    /// How its men are spread round its centre: the means of x², xy and y².
    spread: DVec3,
}

impl Band {
    pub fn of(survey: Survey, squad: UnitId) -> Self {
        let mut band = Self {
            squad,
            at: survey.centre(squad),
            men: 0.0,
            melee_dice: 0.0,
            dice: 0.0,
            mortars: 0.0,
            grenades: 0.0,
            is_plain: true,
            spread: DVec3::ZERO,
        };
        for id in survey.roster.men_of(squad) {
            let (man, offset) = (survey.roster.man(id), band.at.to(survey.at(id)));
            let kind = &man.kind;
            band.spread +=
                DVec3::new(offset.x * offset.x, offset.x * offset.y, offset.y * offset.y);
            band.men += man.lives_left() as f64;
            band.melee_dice += kind.melee_dice() as f64;
            band.dice +=
                if kind.has_gun() { kind.dice(survey.options(), false).into() } else { 0.0 };
            band.mortars += f64::from(kind.bomb().is_some() && kind.lobs());
            band.grenades += f64::from(kind.bomb() == Some(Shell::Grenade));
            band.is_plain &= kind.is_plain();
        }
        band.spread /= survey.roster.unit(squad).strength().max(1) as f64;
        band
    }

    /// Squads must agree about the ground, if they are to make one plan.
    pub fn of_usual_width(self) -> Self {
        let square = SPACING.real() * SPACING.real();
        Self { spread: DVec3::new(square, 0.0, square), ..self }
    }

    /// The step from its centre to its end man, along a line.
    pub fn flank(&self, along: DVec2) -> DVec2 {
        let squares = DVec3::new(along.x * along.x, 2.0 * along.x * along.y, along.y * along.y);
        along * (ENDS * self.spread.dot(squares).max(0.0).sqrt())
    }

    /// The hits that it would score on another that is this far off, behind some cover.
    pub fn hits(
        &self,
        survey: Survey,
        target: &Self,
        (from, at): (Point, Point),
        cover: Cover,
        sees: bool,
    ) -> f64 {
        if !self.is_plain || !target.is_plain {
            return self.hits_one_by_one(survey, target, from.distance(at), cover, sees);
        }
        let [rifle, _, blast] = survey.rules.hit_chance.behind(cover);
        let throws = self.grenades > 0.0 && sees && from.within(survey.options().grenade_range, at);
        let grenades = if throws { self.grenades } else { 0.0 };
        let rifles = if sees { self.dice - grenades } else { 0.0 };
        (rifles * rifle + (grenades + self.mortars) * (blast * target.men.min(6.0))).min(target.men)
    }

    /// Whether its fire is the same from any distance.
    pub fn ignores_range(&self) -> bool {
        self.is_plain && self.grenades == 0.0
    }

    /// The same, man by man. It has no sight of them unless it `sees`.
    fn hits_one_by_one(
        &self,
        survey: Survey,
        target: &Self,
        gap: Length,
        cover: Cover,
        sees: bool,
    ) -> f64 {
        let (roster, options, chance) = (survey.roster, survey.options(), &survey.rules.hit_chance);
        let targets = || roster.men_of(target.squad).map(|man| &roster.man(man).kind);
        let reaches = |range: Option<Length>| range.is_none_or(|range| gap <= range + SPACING);
        let hits = |kind: &Kind| {
            let shoots = sees
                && kind.has_gun()
                && reaches(kind.gun_range())
                && targets().any(|it| kind.gun_pierces(it));
            let bombs =
                kind.bomb().is_some() && (sees || kind.lobs()) && reaches(kind.bomb_range(options));
            let by_gun = shoots.then(|| {
                let pools = combat::pools(options, [*kind], Volley { cover, ..Volley::default() });
                pools.map(|pool| chance.average_hits(&pool)).sum()
            });
            let by_bomb = bombs.then(|| {
                let room = (kind.blast_width(options).real() / SPACING.real() * 1.6).max(1.0);
                let under = (targets().filter(|it| kind.bomb_pierces(it)).count() as f64).min(room);
                let lands = combat::aimed_by(kind, false, combat::to_land(options, 0));
                under * chance.of(&lands) * chance.of(&combat::in_blast(options, cover))
            });
            f64::max(by_gun.unwrap_or_default(), by_bomb.unwrap_or_default())
        };
        roster
            .men_of(self.squad)
            .map(|man| hits(&roster.man(man).kind))
            .sum::<f64>()
            .min(target.men)
    }
}
