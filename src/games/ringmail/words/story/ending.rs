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
    let names = rules.duellists(winners);
    let (rule, text) = match (why, names) {
        (Ending::TurnLimit { .. }, _) if winners.is_empty() => {
            ("RM-17", format!("{time_is_up} It is a draw."))
        }
        (Ending::Objective(_), _) if rules.terms.defender.is_some() && !winners.is_empty() => {
            let win = rules.win(winners);
            ("RM-17", format!("{time_is_up} {win} by holding the castle."))
        }
        (Ending::Morale, None) if winners.is_empty() => {
            ("RM-16", "A draw: both armies have lost heart.".into())
        }
        (Ending::Losses, None) if winners.is_empty() => {
            ("RM-16", "A draw: neither army has enough left to fight on.".into())
        }
        (Ending::Morale, Some([winner, loser])) => {
            ("RM-16", format!("{winner} wins: {loser}'s army has lost heart."))
        }
        (Ending::Losses, Some([winner, loser])) => {
            ("RM-16", format!("{winner} wins: {loser} has too few left to fight on."))
        }
        (Ending::Conceded { .. }, Some([winner, loser])) => {
            ("RM-16", format!("{winner} wins: {loser} surrenders."))
        }
        _ => return None,
    };
    Some(Event::says(rule, text))
}
