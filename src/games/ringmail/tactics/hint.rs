//! Why the sergeant does what he does, in a sentence.

use crate::games::ringmail::rules::action::Action;
use crate::games::ringmail::rules::combat::Match;
use crate::games::ringmail::rules::tabletop::Survey;
use crate::games::ringmail::rules::turn::{Order, Phase};
use crate::rules::Reason;
use crate::table::FigureId;

/// Of all his orders, he explains the one that matters most.
pub fn reason(survey: Survey, action: &Action) -> Reason {
    let Action::Declare { orders, .. } = action else {
        return Reason::new(
            "ALL-9",
            "Spread out behind your start line, since a catapult loves a crowd.",
        );
    };
    let reasons = orders.iter().filter_map(|(figure, order)| why(survey, *figure, order));
    reasons.min_by_key(|&(rank, _)| rank).map(|(_, reason)| reason).unwrap_or_else(|| match survey
        .roster
        .phase
    {
        Phase::Move => Reason::new("RM-6", "Let the rest stand, and make the enemy come to you."),
        _ => Reason::new("RM-6", "Do nothing more just now, since no shot or spell is worth it."),
    })
}

/// The lower its rank, the more it matters.
fn why(survey: Survey, figure: FigureId, order: &Order) -> Option<(u8, Reason)> {
    let (kind, name) = (survey.kind(figure), survey.rules.figure_name(figure));
    let [_, ours] = kind.nouns(survey.options());
    let is_shut_out = survey.is_besieging(survey.side(figure))
        && survey.land().breached.is_empty()
        && survey.land().walls().any(|wall| wall.is_gate());
    let (rank, rule, text) = match *order {
        Order::Hold => return None,
        Order::Throw { missile, .. } => {
            (3, "RM-13", format!("{name} should throw the {} here, where it is likely to do the most harm.", missile.noun()))
        }
        Order::Light => (2, "RM-22", format!("{name} should cast his spell now, while those who dread it are near.")),
        Order::Dispel { .. } => (1, "RM-23", format!("{name} should dispel this enemy, since that always works.")),
        Order::Restore { fallen } => {
            (1, "RM-23", format!("{name} should try to bring back a fallen {}, since every figure counts.", survey.kind(fallen).nouns(survey.options())[0]))
        }
        Order::Shoot { target } => {
            (1, "RM-11", format!("Shoot at the {} first, since arrows will do most good there.", survey.kind(target).nouns(survey.options())[1]))
        }
        Order::OpenGate { .. } => (0, "RM-19", "Open the gate, since the enemy cannot be reached otherwise.".into()),
        Order::March { .. } if survey.roster.is_carrying(figure) => {
            (0, "RM-17", format!("{name} should head for your camp, since the treasure wins the battle there."))
        }
        Order::March { quarry: Some(quarry), .. } if survey.kind(quarry).is_troop() => {
            let theirs = survey.kind(quarry).nouns(survey.options())[1];
            match kind.against(survey.kind(quarry), survey.options()) {
                Match::Wins => (1, "RM-9", format!("Send your {ours} after their {theirs}, since {ours} always beat {theirs}.")),
                Match::Check => (3, "RM-9", format!("Send your {ours} at their {theirs}, since an even fight is the best to be had.")),
                Match::Loses => (2, "RM-10", format!("Send your {ours} round the side of their {theirs}, since that earns them a roll.")),
            }
        }
        Order::March { quarry: Some(_), .. } => (4, "RM-14", "Go for their engine, since two men can take it.".into()),
        Order::March { ref path, .. } if survey.land().wall_under(path.end()).is_some() => {
            (4, "RM-18", "Man the walls, since anyone on foot can shoot from there.".into())
        }
        Order::March { .. } if kind.is_foot() && is_shut_out => {
            (4, "RM-19", "Send your foot to force the gate, since waiting only gives their archers longer.".into())
        }
        Order::March { .. } => (5, "RM-6", "Move like this, keeping apart and away from whoever beats you, until there is a good fight.".into()),
    };
    Some((rank, Reason::new(rule, text)))
}
