//! The shortcuts in `odds`, against trying every way that dice and cards can fall.

use num_traits::ToPrimitive;

use super::*;
use crate::chance::Spread;
use crate::games::small_wars::odds;
use crate::games::small_wars::rules::combat;

#[test]
fn sw_18_the_odds_of_a_melee_are_those_of_one_pack() {
    let dealt = Spread::enumerate(|chance| {
        let hands = combat::deal(&[1, 1], chance)?;
        Ok([combat::reds(&hands[0]), combat::reds(&hands[1])])
    });
    assert!(odds::losses([1, 1]).chances().eq(dealt.chances()));
    // 26/52 x 25/51
    assert_eq!(dealt.chance_that(|&lost| lost == [1, 1]).to_string(), "25/102");
    assert!(odds::losses([26, 26]).chances().all(|(lost, _)| lost[0] + lost[1] == 26));
}

#[test]
fn sw_18_a_melee_that_uses_up_the_pack_goes_on_with_a_fresh_one() {
    // The first pack has 26 reds, and the last 8 cards are all black once in C(52,8) / C(26,8).
    let reds = odds::losses([30, 30]).map(|lost| lost[0] + lost[1]);
    assert!(reds.outcomes().copied().eq(26..=34));
    assert_eq!(reds.chance_that(|&reds| reds == 26).to_string(), "209/100674");
}

#[test]
fn the_odds_of_fire_and_their_average_are_those_of_play() {
    let weapons = [3, 4, 8, 12].map(|men| (Weapon::Muskets(men), 2));
    for rounding in ["down", "nearest"] {
        let table = Table::new(&format!("red infantry 30,10; {FAR}; rounding = {rounding}"));
        for (weapon, bands) in weapons.into_iter().chain([(Weapon::Gun, 3)]) {
            for (band, in_cover) in (0..bands).flat_map(|band| [(band, false), (band, true)]) {
                let shot = Shot {
                    weapon,
                    band,
                    target: Target::Infantry,
                    in_cover,
                    extra_shots: 0,
                    is_inspired: false,
                };
                let hits = odds::hits(table.options(), shot);
                let played = Spread::enumerate(|chance| Ok(shot.roll(table.options(), chance)?.1));
                assert!(hits.chances().eq(played.chances()), "{shot:?}");
                let mean: f64 =
                    hits.chances().map(|(&hits, p)| f64::from(hits) * p.to_f64().unwrap()).sum();
                assert!((table.survey().average_hits(shot) - mean).abs() < 1e-9, "{shot:?}");
            }
        }
    }
}
