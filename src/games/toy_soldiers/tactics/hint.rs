//! Why the sergeant does what he does, in a sentence.

use super::appraise::Appraisal;
use crate::games::toy_soldiers::View;
use crate::games::toy_soldiers::rules::action::Action;
use crate::games::toy_soldiers::rules::tabletop::Survey;
use crate::games::toy_soldiers::rules::tabletop::walk::Walk;
use crate::games::toy_soldiers::rules::turn::Order;
use crate::rules::{Evaluation, Reason};
use crate::scenario::listed;
use crate::table::{CONTACT, Length, Point, UnitId};

fn name(survey: Survey<'_>, squad: UnitId) -> &str {
    &survey.rules.layout.units[squad.index()].name
}

pub fn reason(view: View, action: &Action) -> Reason {
    let survey = view.survey;
    let should = |squad, deed| survey.rules.should(squad, deed);
    match *action {
        Action::Order { ref orders } if orders.is_empty() => {
            Reason::new("GOAL-8", "Stay hidden for now, since no enemy is near enough to surprise.")
        }
        Action::Order { ref orders } => {
            let those = |wanted, why: &str| {
                let squads = orders.iter().filter(|&&(_, order)| order == wanted);
                let names = listed(squads.map(|&(squad, _)| name(survey, squad)));
                (!names.is_empty()).then(|| format!("{names} should {why}"))
            };
            let parts = [
                those(Order::Shoot, "shoot, since an enemy is in view or soon may be"),
                those(Order::Move, "move, since there is more to gain somewhere else"),
            ];
            Reason::new("TS-3", parts.into_iter().flatten().collect::<Vec<_>>().join("; ") + ".")
        }
        Action::Move { squad, ref walks } => {
            let (rule, why) = why_move(view, squad, walks);
            Reason::new(rule, should(squad, why) + ".")
        }
        Action::Target { squad, aim: Some(ref aim) } => {
            let (theirs, its) =
                (survey.rules.unit_name(aim.target), survey.rules.agreeing(squad, "its"));
            let deed = format!("{theirs}, where {its} fire will count for most.");
            Reason::new("TS-13", should(squad, "aim at ") + &deed)
        }
        Action::Target { squad, aim: None } => {
            Reason::new("TS-13", should(squad, "hold its fire, since no shot would help."))
        }
        Action::Fire { squad } => {
            Reason::new("TS-4", should(squad, "fire, since it has a target."))
        }
        _ => Reason::new(
            "ALL-9",
            "Spread out across your zone, so that every squad has room to move.",
        ),
    }
}

fn why_move(view: View, squad: UnitId, walks: &[Walk]) -> (&'static str, &'static str) {
    let (survey, ends) = (view.survey, || walks.iter().map(|walk| walk.path.end()));
    let Some(end) = Point::middle(ends()) else {
        return ("TS-5", "stay where it is, since nowhere in reach is better");
    };
    let evaluation = Evaluation::plain(survey, view.side);
    let appraisal = Appraisal::new(survey, squad, &evaluation);
    let (here, errand) = (appraisal.us.at, appraisal.errand);
    let touches = |(enemy, at)| {
        walks.iter().any(|walk| walk.path.end().within(survey.apart(walk.man, enemy) + CONTACT, at))
    };
    if survey.enemies(view.side).any(touches) {
        ("TS-17", "charge, since it has more to gain hand to hand")
    } else if errand.near_enough == Length::ZERO
        && end.distance(errand.to) < here.distance(errand.to)
    {
        ("TS-5", "make for the objective, since that is what wins")
    } else if appraisal.ours(end) > appraisal.ours(here) {
        ("TS-9", "go here, where it has a better shot")
    } else if appraisal.exposure(end) < appraisal.exposure(here) {
        ("TS-10", "go here, where it is harder to hit")
    } else {
        ("TS-5", "go here, to gain ground without much risk")
    }
}
