//! One way in which a battle might go on from a side's decision, with a guess at the secrets and its own dice.

use rand::RngExt;

use crate::chance::{BotRng, Seeded, bot_rng};
use crate::rules::{Battle, Decision, Style};
use crate::table::SideId;

pub struct Future {
    world: Box<dyn Battle>,
    side: SideId,
    /// How the enemy is taken to play.
    enemy: Style<'static>,
    luck: u64,
}

impl Future {
    /// It holds only what the side knows. An enemy who has sat still so far is expected to go on so.
    pub fn imagined(battle: &dyn Battle, side: SideId, rng: &mut BotRng) -> Self {
        let enemy = if battle.is_besieging(side) { Style::Sentry } else { Style::Sergeant };
        Self { luck: rng.random(), world: battle.imagine(side, enemy, rng), side, enemy }
    }

    /// The battle as it really is, with sergeants on every side.
    pub fn real(battle: &dyn Battle, side: SideId, luck: u64) -> Self {
        Self { world: battle.fork(), side, enemy: Style::Sergeant, luck }
    }

    /// The battle so many turns after this one, or at its end. The side plays the rest of this turn in some style.
    pub fn after(&self, decision: &Decision, style: Style, turns: u32) -> Box<dyn Battle> {
        let Self { side, luck, .. } = *self;
        let (mut battle, began) = (self.world.fork(), self.world.turns_begun());
        let teams: Vec<_> = battle.strengths().iter().map(|it| it.team).collect();
        let mut played = battle.play(side, decision, &mut Seeded::new(luck, 0), None);
        let mut steps = (began, 0);
        while let Some(next) = battle.waiting().first()
            && played.is_ok()
            && battle.turns_begun() <= began + turns
        {
            // Each turn starts its dice afresh, so that decisions which lead to more steps still meet the same luck.
            let turn = battle.turns_begun();
            steps = (turn, if steps.0 == turn { steps.1 + 1 } else { 0 });
            let step = ((turn - began) as usize) << 16 | steps.1;
            let style = match next {
                _ if next == side && turn == began => style,
                _ if teams[next.index()] == teams[side.index()] => Style::Sergeant,
                _ => self.enemy,
            };
            let decision = battle.decide(next, style, &mut bot_rng(luck, step));
            played = battle.play(next, &decision, &mut Seeded::new(luck, step), None);
        }
        battle
    }
}
