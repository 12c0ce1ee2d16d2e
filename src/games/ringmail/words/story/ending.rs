//! How a battle ended, in words (RM-16 and RM-17).

use crate::games::ringmail::Ringmail;
use crate::mission::Ending;
use crate::rules::Event;
use crate::scenario::counted;
use crate::table::Sides;

pub fn ending(rules: &Ringmail, winners: Sides, why: Ending) -> Option<Event> {
    let time_is_up = format!(
        "Time is up after {}.",
        counted(rules.mission.turn_limit as usize, "turn", "turns")
    );
    let win = rules.win(winners);
    let (rule, text) = match (why, rules.sole_loser(winners)) {
        (Ending::TurnLimit { .. }, _) if winners.is_empty() => {
            ("RM-17", format!("{time_is_up} It is a draw."))
        }
        (Ending::Objective(_), _) if rules.terms.defender.is_some() && !winners.is_empty() => {
            ("RM-17", format!("{time_is_up} {win} by holding the castle."))
        }
        (Ending::Morale, None) if winners.is_empty() => {
            ("RM-16", "A draw: both armies have lost heart.".into())
        }
        (Ending::Losses, None) if winners.is_empty() => {
            ("RM-16", "A draw: neither army has enough left to fight on.".into())
        }
        (Ending::Morale, Some(loser)) => {
            ("RM-16", format!("{win}: {} army has lost heart.", rules.whose(loser)))
        }
        (Ending::Losses, Some(loser)) => (
            "RM-16",
            format!("{win}: {}", rules.side_subject(loser).does("has too few left to fight on.")),
        ),
        (Ending::Conceded { .. }, Some(loser)) => {
            ("RM-16", format!("{win}: {}", rules.side_subject(loser).does("surrenders.")))
        }
        _ => return None,
    };
    Some(Event::says(rule, text))
}
