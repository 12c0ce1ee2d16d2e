//! Attacking an enemy who will not come out. Squads that step into view one by one are shot one by one,
//! so they gather unseen beside the best place to fight from, and go in together.

use smallvec::SmallVec;

use super::appraise::Appraisal;
use super::band::Band;
use super::dead_ground::DeadGround;
use crate::games::toy_soldiers::rules::tabletop::Survey;
use crate::rules::{Feature, best_of};
use crate::table::Point;

/// How many turns of a firefight he reckons out.
const ROUNDS: usize = 5;

pub struct Assault {
    /// The post if it is time to go in, and otherwise the next stop on the way there.
    pub to: Point,
    /// Once it is time: the share of the enemy's fire that this squad can expect.
    pub share: Option<f64>,
}

/// One foe in a firefight.
#[derive(Clone, Copy)]
struct Exchange {
    men: f64,
    /// The hits of each of his men, and of each of ours on him, once both are being shot at (TS-14).
    his: f64,
    ours: f64,
    /// All his hits as we come, when nobody is shooting at him.
    greeting: f64,
}

impl Assault {
    /// For a squad that is out of sight. There is none if its dead ground gives on to no shot.
    pub fn plan(appraisal: &Appraisal, survey: Survey, friends: &[Band]) -> Option<Self> {
        let (us, stride) = (appraisal.us, survey.options().double_move);
        let ground = DeadGround::round(us.at, survey.rules.layout.size, |at| appraisal.is_seen(at));
        let group: SmallVec<[_; 4]> =
            friends.iter().filter(|it| ground.reaches(it.at)).chain([&us]).copied().collect();
        let (men, middle) = (men_in(group.iter()), Point::middle(group.iter().map(|it| it.at))?);
        let delay = |post: Point| {
            let moves = middle.distance(post).real() / stride.real().max(1.0);
            1.0 / (1.0 + appraisal.evaluation.worth([(Feature::Delay, moves)]))
        };
        let hope = |post| {
            let fight = firefight(appraisal, survey, &group, post);
            (trade(men, &fight, 0.0) * delay(post), (post, fight))
        };
        let weigh = |(post, fight): &(Point, SmallVec<[Exchange; 4]>), _| {
            let nearest = |&square: &usize| ground.middle(square).to(*post).length_squared() as i64;
            let start = ground.hidden.iter().copied().min_by_key(nearest)?;
            let from =
                Some(ground.middle(start)).filter(|it| it.within(stride.scaled(0.7), *post))?;
            let on_the_way = appraisal.hits_at(from.part_way(*post, 0.6));
            Some((trade(men, fight, on_the_way) * delay(*post), (*post, start)))
        };
        let posts = ground.fringe.iter().copied().chain(appraisal.shelters(stride * 4));
        let (_, (post, start)) = best_of(posts.map(hope), 0.0, weigh)?;
        let is_ready = |it: &&Band| it.at.within(stride.scaled(0.85), post);
        let ready = men_in(group.iter().filter(is_ready));
        let is_time =
            ready >= men * appraisal.evaluation[Feature::Gathered] || appraisal.is_engaged();
        Some(if is_time && is_ready(&&us) {
            Self { to: post, share: Some(us.men / ready) }
        } else {
            Self { to: ground.towards(start, stride.scaled(0.7)), share: None }
        })
    }
}

fn men_in<'a>(group: impl Iterator<Item = &'a Band>) -> f64 {
    group.map(|it| it.men).sum()
}

/// Each foe who could fire at a group at a post, the easiest to hit first.
fn firefight(
    appraisal: &Appraisal,
    survey: Survey,
    group: &[Band],
    post: Point,
) -> SmallVec<[Exchange; 4]> {
    let land = survey.land();
    let spoilt = |cover| {
        let [calm, harried, _] = survey.rules.hit_chance.behind(cover);
        harried / calm.max(1e-9)
    };
    let biggest = group.iter().max_by(|a, b| a.men.total_cmp(&b.men)).unwrap_or(&appraisal.us);
    let exchange = |foe: &Band| {
        let (from, at, share) = appraisal.line_to(foe, post)?;
        let (our_cover, his_cover) = (land.cover(from, at), land.cover(at, from));
        let greeting = share * foe.hits(survey, biggest, (from, at), our_cover, true);
        let ours: f64 =
            group.iter().map(|it| it.hits(survey, foe, (at, from), his_cover, true)).sum();
        let ours = share * share * ours * spoilt(his_cover) / men_in(group.iter());
        Some(Exchange { men: foe.men, his: greeting * spoilt(our_cover) / foe.men, ours, greeting })
    };
    let mut fight: SmallVec<[_; 4]> = appraisal.foes.iter().filter_map(exchange).collect();
    fight.sort_by(|a, b| b.ours.total_cmp(&a.ours));
    fight
}

/// The enemies removed for each man lost, if so many of ours go in and all hits are average.
fn trade(men: f64, fight: &[Exchange], on_the_way: f64) -> f64 {
    let mut foes = SmallVec::<[_; 4]>::from_slice(fight);
    let greeting = foes.iter().map(|foe| foe.greeting).sum::<f64>().max(on_the_way);
    let (mut left, mut removed) = ((men - greeting).max(0.0), 0.0);
    for _ in 0..ROUNDS {
        let mut firers = left;
        left = (left - foes.iter().map(|foe| foe.men * foe.his).sum::<f64>()).max(0.0);
        for foe in foes.iter_mut().filter(|foe| foe.ours > 0.0) {
            let hits = (firers * foe.ours).min(foe.men);
            (foe.men, removed, firers) = (foe.men - hits, removed + hits, firers - hits / foe.ours);
        }
    }
    removed / (men - left + 1.0)
}
