//! The roll that each removed figure makes to return (RM-25).

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::force::Soldier;
use super::{Battle, Campaign, Report};
use crate::chance::Chance;
use crate::games::ringmail::Options;
use crate::table::SideId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ReturnRoll {
    pub figure: Soldier,
    pub side: SideId,
    pub need: u8,
    /// Null if the total was typed in.
    pub faces: Option<[u8; 2]>,
    pub total: u8,
    pub returned: bool,
}

impl Campaign {
    /// Captured engines change owner, and then each removed figure rolls to return.
    pub(super) fn bring_home(
        &mut self,
        battle: &Battle,
        report: &Report,
        options: &Options,
        chance: &mut dyn Chance,
    ) -> Vec<ReturnRoll> {
        let mut returns = Vec::new();
        for (mut side, figure) in battle.figures() {
            // Everyone is dealt his dice, so that they do not depend on who else was removed.
            let dealt = chance.pool(2).expect("a campaign rolls its own dice");
            let dice = battle.thrown.get(&figure.id).copied().unwrap_or([dealt[0], dealt[1]]);
            if report.captured.contains(&figure.id) {
                let engine = self.forces[side.index()].take(figure.id);
                side = side.opponent();
                self.forces[side.index()].figures.extend(engine);
            }
            let Some(casualty) = report.removed.iter().find(|it| it.figure == figure.id) else {
                continue;
            };
            let faces = casualty.roll.is_none().then_some(dice);
            let total = casualty.roll.unwrap_or(dice[0].saturating_add(dice[1]));
            let need = options.returns[options.kind(&figure.kind)];
            let returned = total >= need;
            if !returned {
                self.forces[side.index()].take(figure.id);
            }
            returns.push(ReturnRoll { figure: figure.clone(), side, need, faces, total, returned });
        }
        returns
    }
}
