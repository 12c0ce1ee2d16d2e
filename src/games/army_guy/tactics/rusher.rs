//! The rusher, who runs every man straight at the nearest enemy.

use rand::seq::SliceRandom;

use crate::chance::BotRng;
use crate::games::army_guy::rules::tabletop::walk::{self, Walk};
use crate::games::army_guy::rules::tabletop::{BASE, Survey};
use crate::table::Posts;

pub fn walks(survey: Survey, rng: &mut BotRng) -> Vec<Walk> {
    let (mut men, mut ends) = (survey.roster.unmoved().collect::<Vec<_>>(), Posts::new());
    men.shuffle(rng);
    let run = |man| {
        let enemies = survey.roster.men_against(survey.roster.active());
        let enemy = enemies.min_by_key(|&enemy| survey.gap(man, enemy))?;
        let way = walk::way(survey, man, &[survey.at(enemy)], &ends)?;
        let path = walk::as_far_as(survey, man, &way, survey.moves(man).run, &ends)?;
        // One who is there already stands and fires.
        (path.length() > BASE || survey.gap(man, enemy) > BASE).then(|| {
            ends.push((man, path.end()));
            Walk::on_foot(man, path, false)
        })
    };
    let mut walks: Vec<_> = men.into_iter().filter_map(run).collect();
    walks.sort_unstable_by_key(|walk| walk.man);
    walks
}
