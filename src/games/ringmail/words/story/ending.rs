//! How a battle ended, in words (RM-16 and RM-17).

use crate::games::ringmail::Ringmail;
use crate::games::ringmail::rules::turn::Ending;
use crate::rules::Event;
use crate::scenario::counted;
use crate::table::SideId;

pub fn ending(rules: &Ringmail, winner: Option<SideId>, why: Ending) -> Event {
    let turns = counted(rules.terms.turn_limit as usize, "turn", "turns");
    let Some(winner) = winner else {
        return match why {
            Ending::TurnLimit => {
                Event::says("RM-17", format!("Time is up after {turns}. It is a draw."))
            }
            Ending::Morale => Event::says("RM-16", "A draw: both armies have lost heart."),
            _ => Event::says("RM-16", "A draw: neither army has enough left to fight on."),
        };
    };
    let [winner, loser] = [winner, winner.opponent()].map(|side| rules.side_name(side));
    match why {
        Ending::Morale => {
            Event::says("RM-16", format!("{winner} wins: {loser}'s army has lost heart."))
        }
        Ending::Losses => {
            Event::says("RM-16", format!("{winner} wins: {loser} has too few left to fight on."))
        }
        Ending::Surrender => Event::says("RM-16", format!("{winner} wins: {loser} surrenders.")),
        Ending::Treasure => {
            Event::says("RM-17", format!("{winner} wins by bringing the treasure home."))
        }
        Ending::TurnLimit => Event::says(
            "RM-17",
            format!("Time is up after {turns}. {winner} wins by holding the castle."),
        ),
    }
}
