//! What a campaign needs to know of a battle (RM-25 and RM-26).

use super::turn::Marks;
use crate::army::{Cause, Health, Outcome};
use crate::rules::{Deed, Fortune, Referee, Snapshot};
use crate::table::{FigureId, SideId, Sides};

pub struct Aftermath {
    /// It was fought to its end. If not, the rest is how it stands so far.
    pub is_over: bool,
    pub winner: Option<SideId>,
    /// The loser conceded before any figure had been removed.
    pub conceded_early: bool,
    /// Listed by the figures' ids.
    pub fates: Vec<Fate>,
    /// The sides that took the enemy's baggage.
    pub plundered: Sides,
    /// Who brought the treasure home.
    pub treasure: Option<SideId>,
}

pub struct Fate {
    /// Who had it last.
    pub side: SideId,
    pub is_removed: bool,
}

impl Aftermath {
    /// As it was fought, on the screen or off it, whatever result has been declared since.
    pub fn of(game: &Referee) -> serde_json::Result<Self> {
        let roster = game.as_fought();
        let (outcome, scene) = (roster.outcome, game.scene());
        // With real dice or toys, the roster of a step that is under way is behind the screen.
        let fate = |(figure, man): (usize, &Fortune)| match (outcome, FigureId::at(figure)) {
            (Some(_), _) => Fate {
                side: man.side,
                is_removed: matches!(man.health, Health::Down | Health::Removed),
            },
            (None, figure) => Fate {
                side: scene.side_of(&game.setup().field, figure),
                is_removed: scene.is_lost(figure),
            },
        };
        let winner = outcome.and_then(|outcome| outcome.winners.first());
        let is_by = |cause| outcome.is_some_and(|it| it.cause == cause && !it.by_turn_limit);
        let fates: Vec<_> = roster.men.iter().enumerate().map(fate).collect();
        Ok(Self {
            is_over: outcome.is_some(),
            winner,
            conceded_early: is_by(Cause::Concession)
                && fates.iter().all(|fate| !fate.is_removed)
                && was_conceded_without_loss(game),
            fates,
            plundered: roster.battle_marks::<Marks>()?.plundered,
            treasure: winner.filter(|_| {
                is_by(Cause::Objective)
                    && outcome.is_some_and(|it| it.goal.is_none() && !it.is_on_points)
            }),
        })
    }

    /// The battle, if it were ended now with this winner or else as a draw.
    pub fn ended(game: &Referee, winner: Option<SideId>) -> Snapshot {
        // A concession clears away any orders and questions that are waiting.
        let conceded = game.propose_concession(winner.unwrap_or(SideId(0)).opponent());
        let outcome = Outcome::declared(winner.into_iter().collect(), game.scene().clock.turn);
        let battle = conceded.map_or_else(|_| game.battle().snapshot(), |step| step.latest);
        Snapshot { outcome: Some(outcome), ..battle }
    }
}

/// A figure whom a knight has restored was removed all the same. One in a step taken back was not.
fn was_conceded_without_loss(game: &Referee) -> bool {
    let (steps, mut scene) = (&game.record().steps, game.setup().empty_scene());
    let figures = || (0..game.setup().field.figures.len()).map(FigureId::at);
    // Before each step, whether anyone had been removed.
    let mut had_lost = vec![false];
    for (number, step) in steps.iter().enumerate() {
        let from = if let Deed::Undo { to } = step.deed { to.min(number) } else { number };
        let mut has_lost = had_lost[from];
        for event in &step.events {
            scene.apply(event);
            has_lost |= figures().any(|figure| scene.is_lost(figure));
        }
        had_lost.push(has_lost);
    }
    !game.conceded().is_empty() && had_lost.last() == Some(&false)
}
