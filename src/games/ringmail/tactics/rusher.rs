//! The rusher, who sends every figure straight at the nearest enemy.

use crate::games::ringmail::rules::tabletop::{Survey, plan};
use crate::games::ringmail::rules::turn::Orders;
use crate::table::FigureId;

pub fn orders(survey: Survey, figures: &[FigureId]) -> Orders {
    let order = |&figure: &FigureId| {
        let man = survey.base(figure);
        let troops = survey.enemies(figure).filter(|foe| foe.kind.is_troop());
        let foe = troops.min_by_key(|&foe| man.gap(foe))?;
        let order = if man.kind.is_troop() {
            plan::pursue(survey, figure, &[], foe.figure)
        } else {
            plan::go(survey, figure, foe.at)
        };
        Some((figure, order))
    };
    figures.iter().filter_map(order).collect()
}
