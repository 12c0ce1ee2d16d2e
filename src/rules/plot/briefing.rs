//! What people are told of a scenario's own goals and units before the battle.

use crate::army::Marks;
use crate::rules::Scenario;
use crate::scenario::{Advice, Battlefield};

pub fn brief<M: Marks>(scenario: &Scenario<M>, field: &mut Battlefield) {
    let (words, plot) = (scenario.wording(), &scenario.mission.plot);
    for (side, start) in field.sides.iter_mut().zip(&plot.head_starts) {
        side.already_lost = start.lost;
    }
    for goal in &plot.goals {
        let (lines, rule) = match goal.is_secret {
            true => (&mut field.secret_briefing, "GOAL-9"),
            false => (&mut field.briefing, "GOAL-1"),
        };
        let line = Advice { side: Some(goal.side), text: words.goal(goal), rule };
        lines.push(line.clone());
        field.own_goals.push(line);
    }
    for brief in &plot.briefs {
        let side = Some(scenario.muster.side_of(brief.unit));
        let lines = if brief.is_hidden { &mut field.secret_briefing } else { &mut field.briefing };
        lines.extend(words.brief(brief).into_iter().map(|(text, rule)| Advice {
            side,
            text,
            rule,
        }));
        field.units[brief.unit.index()].returns = brief.returns;
        field.hidden.extend(brief.is_hidden.then_some(brief.unit));
    }
    if field.goal.is_empty() {
        field.goal = match (plot.goals.is_empty(), plot.has_points()) {
            (true, _) => "Be the last side standing.".into(),
            (_, false) => "Be the first to gain a goal.".into(),
            (_, true) => "Gain your goals. When time is up, the most points win.".into(),
        };
    }
}
