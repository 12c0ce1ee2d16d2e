//! Why the sergeant does what he does, in a sentence.

use super::fire;
use crate::games::army_guy::rules::action::Action;
use crate::games::army_guy::rules::tabletop::Survey;
use crate::games::army_guy::rules::tabletop::walk::{self, Walk};
use crate::games::army_guy::rules::turn::Phase;
use crate::rules::{Reason, spared};
use crate::scenario::{counted, listed};

pub fn reason(survey: Survey, action: &Action) -> Reason {
    match (action, survey.roster.phase) {
        (Action::Move { walks }, _) if !walks.is_empty() => {
            let whys: Vec<_> = walks.iter().map(|walk| why(survey, walk)).collect();
            let those = |&why: &&str| {
                let count = whys.iter().filter(|&&other| other == why).count();
                (count > 0).then(|| format!("{} {why}", counted(count, "man", "men")))
            };
            Reason::new("AG-7", format!("Move {}.", listed(WHYS.iter().filter_map(those))))
        }
        (_, Phase::Move) => Reason::new(
            "AG-7",
            "Leave the rest where they are, since a man who keeps still shoots best.",
        ),
        (_, Phase::Declare | Phase::Roll) => {
            match fire::plan(survey, spared(survey, survey.roster.active())).len() {
                0 => Reason::new("AG-5", "Roll now, since nobody else has a shot worth taking."),
                firers => Reason::new(
                    "AG-5",
                    format!(
                        "Have {} fire like this, where the hits will add up, since a wounded enemy fights as well as ever.",
                        counted(firers, "man", "men")
                    ),
                ),
            }
        }
        (_, Phase::Terrain) => {
            Reason::new("AG-2", "Lay this piece here, so that there is cover all over the table.")
        }
        _ => Reason::new("AG-2", "Take this place, which leaves your men room to find cover."),
    }
}

const WHYS: [&str; 4] =
    ["to a flag or home with one", "to get a shot", "to keep out of sight", "to gain ground"];

fn why(survey: Survey, walk: &Walk) -> &'static str {
    let (land, end) = (survey.land(), walk.path.end());
    let sees = |from| {
        let mut enemies = survey.roster.men_against(survey.roster.active());
        enemies.any(|enemy| land.percentage_seen::<3>(from, survey.stance(enemy)) > 0.0)
    };
    let (flag, is_home) = walk::arrival(survey, walk.man, end);
    let is_fetching = flag.is_some() || is_home && survey.roster.man(walk.man).carries.is_some();
    let whys = [
        is_fetching,
        sees(survey.stance_at(walk.man, end, walk.crawl)),
        sees(survey.stance(walk.man)),
    ];
    WHYS[whys.iter().position(|&holds| holds).unwrap_or(whys.len())]
}
