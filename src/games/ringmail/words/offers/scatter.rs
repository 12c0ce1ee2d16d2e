//! Where a stone or a spell may fall, and the exact chances of what it hits (RM-13).

use num_bigint::BigUint;

use crate::chance::Spread;
use crate::games::ringmail::rules::tabletop::{Base, Survey, aim};
use crate::games::ringmail::rules::turn::{Missile, Struck};
use crate::odds::{hit_chances_up_to, likelihood};
use crate::rules::{Mark, Preview, Tone};
use crate::table::{Point, Shape};

/// The most hits that the chances tell apart.
const MOST_HITS: u32 = 4;

pub fn preview(survey: Survey, firer: Base, missile: Missile, at: Point) -> Preview {
    let pips = (-5..=5_i8).flat_map(|long| (-5..=5_i8).map(move |right| [long, right]));
    let falls: Vec<(Struck, u8)> = pips
        .map(|pips| {
            let ways = pips.map(|pip| 6 - pip.unsigned_abs());
            (
                aim::roll(survey, firer.kind, aim::track(survey, firer, at, pips)).1,
                ways[0] * ways[1],
            )
        })
        .collect();
    let side = survey.side(firer.figure);
    let victims = |struck: &Struck, are_enemies: bool| {
        let victims = struck.victims(survey.terms(), survey.roster, firer.figure);
        victims
            .filter(|&figure| survey.roster.are_enemies(side, survey.side(figure)) == are_enemies)
            .collect::<Vec<_>>()
    };
    let count = |counted: &dyn Fn(&Struck) -> usize| -> Spread<u32> {
        falls.iter().map(|(struck, ways)| (counted(struck) as u32, BigUint::from(*ways))).collect()
    };
    let area = |pips: i8, tone| {
        let [(near_left, _), (near_right, _), (_, far_right), (_, far_left)] =
            [[-pips, -pips], [-pips, pips], [pips, pips], [pips, -pips]]
                .map(|pips| aim::track(survey, firer, at, pips));
        Mark::Area {
            shape: Shape::Polygon { corners: vec![near_left, near_right, far_right, far_left] },
            tone,
        }
    };
    let hits = count(&|struck| victims(struck, true).len());
    let can_breach = falls.iter().any(|(struck, _)| struck.breach.is_some());
    let is_at_a_wall =
        can_breach && falls.iter().all(|(struck, _)| victims(struck, true).is_empty());
    let mut preview = Preview {
        marks: vec![
            Mark::Line { from: firer.at, to: at, tone: Tone::Good },
            area(5, Tone::Faint),
            area(2, Tone::Warning),
        ],
        chances: (!is_at_a_wall).then(|| hit_chances_up_to(&hits, MOST_HITS)),
        ..Preview::default()
    };
    let range = survey.show(aim::range_to(firer, at));
    if can_breach {
        let breach = count(&|struck| struck.breach.iter().count()).chance_that(|&count| count > 0);
        let text = format!("The chance of a breach is {}.", likelihood(&breach));
        preview.remark(Tone::Good, "RM-19", text);
    }
    preview.remark(
        Tone::Plain,
        "RM-13",
        format!(
            "The range is {range}. The {} stays in the big box, and often in the small one.",
            missile.noun()
        ),
    );
    let at_risk: std::collections::BTreeSet<_> =
        falls.iter().flat_map(|(struck, _)| victims(struck, false)).collect();
    if !at_risk.is_empty() {
        let risk = count(&|struck| victims(struck, false).len()).chance_that(|&count| count > 0);
        preview.remark(
            Tone::Bad,
            "RM-13",
            format!("It may hit your own side: {}.", likelihood(&risk)),
        );
        preview
            .marks
            .extend(at_risk.into_iter().map(|figure| Mark::Ring { figure, tone: Tone::Bad }));
    }
    preview
}
