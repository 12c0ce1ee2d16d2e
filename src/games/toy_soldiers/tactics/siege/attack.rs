//! Choosing whom to attack, and from where. Whoever steps into view is shot at first (TS-13), so the
//! best place is one in cover, from which all our men see only a few of theirs.

use super::Siege;
use super::sight::Foes;
use crate::games::toy_soldiers::rules::combat::Cover;
use crate::games::toy_soldiers::tactics::grid::{Square, Ways};
use crate::rules::Feature;

/// How many turns of a firefight he reckons out.
const ROUNDS: usize = 6;

#[derive(Clone, Copy)]
pub struct Attack {
    /// The square at which our men come into view.
    pub entry: Square,
    pub foes: Foes,
    /// The least that any of ours will have.
    pub cover: Cover,
    /// How many of them there is room for.
    pub room: usize,
}

impl Siege<'_> {
    /// The best for so many men, from the ground that they can reach unseen.
    pub(super) fn best_attack(&self, hidden: &Ways, men: usize) -> Option<Attack> {
        let stride = self.survey.options().double_move.real().max(1.0);
        let (mut is_tried, mut posts) = (vec![false; self.grid.count()], Vec::new());
        let mut best = (0.0, None);
        for &from in &hidden.squares {
            let moves = hidden.to(from).unwrap_or_default().real() / stride;
            let delay = 1.0 + self.evaluation.worth([(Feature::Detour, moves)]);
            for (entry, _) in self.grid.neighbours(from) {
                let exposure = self.exposures[entry];
                let (foes, cover) = (exposure.seen_by, exposure.covers[0]);
                let attack = Attack { entry, foes, cover, room: men };
                if foes == 0 || is_tried[entry] || !self.joins_in(attack) {
                    continue;
                }
                self.find_posts(attack, &mut posts);
                for &post in &posts {
                    let there = self.exposures[post];
                    is_tried[post] |= (there.seen_by, there.covers[0]) == (foes, cover);
                }
                let worth = self.trade(attack, &posts) / delay;
                if worth > best.0 {
                    best = (worth, Some(Attack { room: posts.len().min(men), ..attack }));
                }
            }
        }
        best.1
    }

    /// Whether a man can cross a square without drawing more fire than an attack allows for.
    pub(super) fn allows(&self, attack: Attack, square: Square) -> bool {
        let exposure = self.exposures[square];
        exposure.seen_by & !attack.foes == 0
            && (exposure.seen_by == 0
                || self.chance(exposure.covers[0]) <= self.chance(attack.cover))
    }

    /// While friends are firing, he takes on nobody else, and gives the enemy no easier mark.
    fn joins_in(&self, attack: Attack) -> bool {
        self.firefight.is_none_or(|(foes, chance)| {
            attack.foes & !foes == 0 && self.chance(attack.cover) <= chance
        })
    }

    /// The squares nearest to the entry that have a shot.
    fn find_posts(&self, attack: Attack, posts: &mut Vec<Square>) {
        let mut searched = 0;
        posts.splice(.., [attack.entry]);
        while let Some(&from) = posts.get(searched).filter(|_| posts.len() < attack.room * 3 / 2) {
            for (next, _) in self.grid.neighbours(from) {
                let has_shot = self.exposures[next].seen_by != 0 && self.allows(attack, next);
                if has_shot && !posts.contains(&next) {
                    posts.push(next);
                }
            }
            searched += 1;
        }
    }

    /// The enemies removed for each man lost.
    fn trade(&self, attack: Attack, posts: &[Square]) -> f64 {
        let (chance, count) = (&self.survey.rules.hit_chance, f64::from(attack.foes.count_ones()));
        let aim = |&post: &Square| {
            let exposure = self.exposures[post];
            chance.behind(exposure.covers[1])[1] * f64::from(exposure.seen_by.count_ones()) / count
        };
        let ours = posts.iter().map(aim).sum::<f64>() / posts.len() as f64;
        let dice: f64 = self.dice_of(attack.foes).sum();
        let [greeting, theirs, _] = chance.behind(attack.cover).map(|it| it * dice / count);
        // Some of the room is wasted, since a squad must keep together.
        let men = (posts.len() as f64 * 0.8).max(1.0).min(attack.room as f64);
        let (mut left, mut foes) = ((men - greeting * count).max(0.0), count);
        for _ in 0..ROUNDS {
            // Spare hits are lost (TS-16), so each foe has some chance of living.
            let hits = left * ours / foes.max(1.0);
            (left, foes) = ((left - foes * theirs).max(0.0), foes / (1.0 + hits + hits * hits));
        }
        (count - foes + 1e-3) / (men - left + self.evaluation.worth([(Feature::Nibbling, 1.0)]))
    }
}
