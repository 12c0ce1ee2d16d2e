//! Any legal orders at all.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::chance::BotRng;
use crate::games::ringmail::Ringmail;
use crate::games::ringmail::View;
use crate::games::ringmail::rules::action::{self, Action};
use crate::games::ringmail::rules::tabletop::{Survey, aim, plan};
use crate::games::ringmail::rules::turn::{Order, Orders, Phase};
use crate::rules::{Deployment, deploy};
use crate::table::{FigureId, Heading};

pub fn deploy(view: View, rng: &mut BotRng) -> Action {
    let anywhere = deploy::boxed(view.survey, view.side).choose(rng).and_then(|unit| {
        let zone = deploy::zone_of(view.survey, unit);
        let at = Some(zone.in_bounds(rng.random())).filter(|&at| zone.contains(at))?;
        Ringmail::arrange(view.survey, unit, at, Some(zone))
    });
    anywhere.map_or(Action::DeployTheRest, Action::Deploy)
}

pub fn orders(view: View, rng: &mut BotRng) -> Orders {
    let survey = view.survey;
    let order = |figure| {
        let order = match survey.roster.phase {
            Phase::Engine => power(survey, figure, rng),
            Phase::Range => action::targets(survey, figure)
                .choose(rng)
                .map(|enemy| Order::Shoot { target: enemy.figure }),
            _ => march(survey, figure, rng),
        };
        Some((figure, order?))
    };
    action::undeclared(view).filter_map(order).collect()
}

fn power(survey: Survey, figure: FigureId, rng: &mut BotRng) -> Option<Order> {
    let throw = action::missiles(survey, figure).choose(rng).and_then(|missile| {
        Some(Order::Throw { missile, at: action::marks(survey, figure, missile).choose(rng)? })
    });
    let dispel = aim::dispellable(survey, figure)
        .choose(rng)
        .map(|enemy| Order::Dispel { target: enemy.figure });
    let restore = survey
        .roster
        .restorable(survey.terms(), survey.side(figure))
        .choose(rng)
        .map(|fallen| Order::Restore { fallen });
    let all = [throw, dispel, restore, Some(Order::Light)].into_iter().flatten();
    all.filter(|order| action::check_order(survey, figure, order).is_ok()).choose(rng)
}

fn march(survey: Survey, figure: FigureId, rng: &mut BotRng) -> Option<Order> {
    match rng.random_range(0..6) {
        0 => action::gates_at_hand(survey, survey.base(figure))
            .next()
            .map(|gate| Order::OpenGate { gate: gate.piece }),
        1 => survey
            .enemies(figure)
            .choose(rng)
            .map(|enemy| plan::pursue(survey, figure, &[], enemy.figure)),
        _ => {
            let way = Heading::degrees(rng.random_range(0.0..360.0)).ahead();
            let goal = survey
                .at(figure)
                .shifted(way * survey.allowance(figure).real() * rng.random::<f64>());
            let path = plan::path(survey, figure, &[goal], survey.allowance(figure));
            let facing =
                rng.random::<bool>().then(|| Heading::degrees(rng.random_range(0.0..360.0)));
            Some(Order::March { path, quarry: None, facing })
        }
    }
}
