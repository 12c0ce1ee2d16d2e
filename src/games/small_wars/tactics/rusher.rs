//! The rusher, who sends every unit straight at the nearest enemy.

use crate::games::small_wars::rules::tabletop::detour::Detour;
use crate::games::small_wars::rules::tabletop::march::March;
use crate::games::small_wars::rules::tabletop::{Survey, plan};
use crate::games::small_wars::rules::troops::Form;
use crate::table::{Heading, Length, Path, UnitId};

pub fn march(survey: Survey, unit: UnitId) -> Option<March> {
    let (ours, here) = (survey.unit(unit), survey.post(unit).at);
    let enemies = survey.roster.enemies_of(unit).filter(|&it| survey.unit(it).can_be_attacked());
    let enemy = enemies.min_by_key(|&enemy| survey.post(enemy).at.distance(here))?;
    let there = survey.post(enemy).at;
    let form = if ours.form == Form::Unlimbered { Form::Limbered } else { ours.form };
    let wanted = March {
        unit,
        form,
        path: Path::straight(here, there),
        facing: Heading::between(here, there),
    };
    let most = wanted.allowance(survey);
    let advance = || match Detour::through(survey, unit, form, &[there]) {
        Some(detour) => detour.march(survey, most),
        None => plan::as_far_as(survey, &wanted, most).filter(|it| it.path.length() > Length::ZERO),
    };
    ours.kind.charges().then(|| plan::charge(survey, unit, form, enemy)).flatten().or_else(advance)
}
