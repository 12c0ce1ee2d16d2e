//! What each enemy can see, from where he is and from a step to either side. It is worked out once a turn.

use std::cell::OnceCell;

use glam::DVec2;
use smallvec::SmallVec;

use super::shadows::Shadows;
use crate::games::army_guy::rules::combat::Pace;
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::landscape::Stance;
use crate::table::{FigureId, Point};

/// How far round one of our men an enemy's shadows are cast, in runs.
const SHADED: i64 = 4;

/// A place that an enemy could fire from.
pub struct Vantage {
    pub stance: Stance,
    pub shadows: Shadows,
    /// Of his move to it.
    pub pace: Pace,
}

pub struct Lookout {
    pub standing: Vantage,
    /// The shorter steps first.
    peeks: OnceCell<SmallVec<[Vantage; 2]>>,
    /// One of our men, whom he steps across.
    watched: Point,
}

/// By figure, each when it is first wanted.
pub struct Lookouts<'a>(Survey<'a>, Vec<OnceCell<Box<Lookout>>>);

impl<'a> Lookouts<'a> {
    pub fn new(survey: Survey<'a>) -> Self {
        Self(survey, survey.roster.men.iter().map(|_| OnceCell::new()).collect())
    }

    /// `asker` is where the first of our men to think about him stands.
    pub fn of(&self, enemy: FigureId, asker: Point) -> &Lookout {
        self.1[enemy.index()].get_or_init(|| {
            let standing = Vantage::new(self.0, self.0.stance(enemy), Pace::Still, asker);
            Box::new(Lookout { standing, peeks: OnceCell::new(), watched: asker })
        })
    }
}

impl Lookout {
    /// Only a gunner has much to gain by walking before he fires.
    pub fn peeks(&self, survey: Survey, enemy: FigureId) -> &[Vantage] {
        self.peeks.get_or_init(|| {
            let (at, moves) = (self.standing.stance.at, survey.moves(enemy));
            let aside = at.to(self.watched).normalize_or(DVec2::Y).perp();
            let steps = [(Pace::Short, moves.short), (Pace::Walk, moves.walk)].into_iter();
            let steps = steps.take(if survey.roster.man(enemy).kind.is_gunner() { 2 } else { 1 });
            let places = steps.flat_map(|(pace, length)| {
                [aside, -aside].map(|way| (pace, at.shifted(way * length.real())))
            });
            let vantage = |(pace, at)| {
                Vantage::new(survey, survey.stance_at(enemy, at, false), pace, self.watched)
            };
            places.filter(|&(_, at)| survey.land_for(enemy).can_stand(at)).map(vantage).collect()
        })
    }
}

impl Vantage {
    fn new(survey: Survey, stance: Stance, pace: Pace, watched: Point) -> Self {
        let shadows = Shadows::cast(survey, stance, (survey.options().run * SHADED, watched));
        Self { stance, shadows, pace }
    }
}
