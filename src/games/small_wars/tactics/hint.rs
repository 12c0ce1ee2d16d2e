//! Why the sergeant does what he does, in a sentence.

use super::appraise::Appraisal;
use crate::games::small_wars::rules::action::{self, Action};
use crate::games::small_wars::rules::tabletop::Survey;
use crate::games::small_wars::rules::tabletop::march::March;
use crate::games::small_wars::rules::troops::Form;
use crate::games::small_wars::rules::turn::Phase;
use crate::rules::Reason;
use crate::scenario::listed;
use crate::table::UnitId;

pub fn reason(survey: Survey, action: &Action) -> Reason {
    let name = |unit: UnitId| &survey.rules.layout.units[unit.index()].name;
    match (action, survey.roster.phase) {
        (Action::Move { march }, _) => {
            let (rule, why) = why(survey, march);
            Reason::new(rule, survey.rules.should(march.unit, why) + ".")
        }
        (_, Phase::SetUp) => Reason::new(
            "ALL-9",
            "Spread out across your zone, so that every unit has room to march.",
        ),
        (_, Phase::Move) => {
            Reason::new("SW-4", "Leave the rest where they are, since nowhere in reach is better.")
        }
        _ => {
            let aim = |unit| {
                Some(format!(
                    "{} at {}",
                    name(unit),
                    survey.rules.unit_name(super::best_target(survey, unit)?)
                ))
            };
            match listed(action::undeclared(survey).filter_map(aim)).as_str() {
                "" => Reason::new("SW-12", "Fire now, since nobody else can hurt the enemy."),
                aims => Reason::new(
                    "SW-12",
                    format!("Aim {aims}, since that should score the most hits."),
                ),
            }
        }
    }
}

fn why(survey: Survey, march: &March) -> (&'static str, &'static str) {
    let (unit, start, end) = (survey.unit(march.unit), survey.post(march.unit), march.end(survey));
    let appraisal = Appraisal::new(survey, march.unit, march.path.length());
    let firepower = |form, post| appraisal.firepower(form, post, 0.0);
    let danger = |at| appraisal.danger(at, 1.0).iter().sum::<f64>();
    match march.form {
        _ if !march.measure(survey).met.is_empty() => {
            ("SW-17", "charge, since it is likely to win at the cards")
        }
        Form::Unlimbered if unit.form != march.form => {
            ("SW-7", "unlimber here, since the enemy is in range")
        }
        _ if firepower(march.form, end) > firepower(unit.form, start) => {
            ("SW-13", "stand here, where it has a better shot")
        }
        Form::Line if unit.form == Form::Column => {
            ("SW-5", "form line, since the enemy is near and a column has little fire")
        }
        Form::Column if unit.form == Form::Line => {
            ("SW-5", "form column, since the enemy is far and a column is quicker")
        }
        _ if danger(end.at) < danger(start.at) => ("SW-16", "go here, where it is harder to hit"),
        _ if !unit.kind.fights() => ("SW-9", "go here, keeping as far from capture as it can"),
        _ => ("SW-4", "go here, to gain ground without much risk"),
    }
}
