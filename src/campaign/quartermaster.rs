//! How the computer spends its points. It only proposes: the `Market` decides.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::buying::Market;
use super::force::{Force, Order};
use crate::chance::BotRng;
use crate::games::ringmail::{Kind, shares};

/// What an army and its savings must be worth for a second engine, and for each fantasy figure.
const SECOND_ENGINE_AT: u32 = 80;
const WORTH_PER_FANTASY_FIGURE: u32 = 25;

/// An engine, any fantasy figures, and then troops in the book's mixture.
pub fn sensible(market: &Market, force: &Force, is_dark: bool) -> Order {
    let worth = force.owned(&market.options).cost(&market.options) + force.savings;
    let usual = ["hero", "wizard", if is_dark { "monster" } else { "knight" }].map(Kind::named);
    let toys = market.kinds().filter(|&kind| kind.is_fantasy() && kind != kind.original());
    let champions: Vec<_> = toys.chain(usual).collect();
    shop(force, |force| {
        let army = force.army(&market.options);
        let wants_engine = army.engines() < if worth < SECOND_ENGINE_AT { 1 } else { 2 };
        let engine = wants_engine.then_some(Kind::named("engine"));
        let marvels: usize = army.count(|kind| champions.contains(&kind));
        let wants_marvel = marvels < (worth / WORTH_PER_FANTASY_FIGURE) as usize;
        let marvel = champions
            .iter()
            .copied()
            .min_by_key(|&kind| army.count(|it| it == kind))
            .filter(|_| wants_marvel);
        // A troop comes before any luxury, since a side with none cannot fight.
        let mut luxuries = engine.into_iter().chain(marvel).filter(|_| army.troops() > 0);
        luxuries
            .find_map(|kind| with_one_like(market, force, kind))
            .or_else(|| next_troop(market, force))
    })
}

/// One more of a kind, or of a toy that is made from it, whichever the army has fewest of.
fn with_one_like(market: &Market, force: &Force, kind: Kind) -> Option<Force> {
    let army = force.army(&market.options);
    let mut alike: Vec<_> =
        market.kinds().filter(|&it| it == kind || it.original() == kind).collect();
    alike.sort_by_key(|&kind| army.count(|it| it == kind));
    alike.into_iter().find_map(|kind| market.with_another(force, kind))
}

/// The type that is furthest below its share, or else one that does not spoil the mixture.
fn next_troop(market: &Market, force: &Force) -> Option<Force> {
    let army = force.army(&market.options);
    let mut shares = shares();
    // Sainte-Laguë's quotients. 15 is a multiple of every share.
    shares.sort_by_key(|&(kind, share)| (2 * army.like(kind) + 1) * 15 / share);
    let mut larger = shares.into_iter().map(|(kind, _)| with_one_like(market, force, kind));
    let neediest = larger.next().flatten();
    let is_mixed =
        |force: &Force| force.army(&market.options).ratio_warnings(&market.options).is_empty();
    neediest.or_else(|| larger.flatten().find(is_mixed)).or_else(|| {
        let mut any = market.kinds().filter(|kind| kind.is_troop() && army.troops() == 0);
        any.find_map(|kind| market.with_another(force, kind))
    })
}

/// Anything legal. Now and then he stops with points in hand.
pub fn random(market: &Market, force: &Force, rng: &mut BotRng) -> Order {
    shop(force, |force| {
        let has_troops = force.army(&market.options).troops() > 0;
        if has_troops && rng.random_ratio(1, 40) {
            return None;
        }
        let kinds = market.kinds().filter(|kind| has_troops || kind.is_troop());
        kinds.filter_map(|kind| market.with_another(force, kind)).choose(rng)
    })
}

/// Starts from an empty order, and adds to it for as long as `add` can.
fn shop(force: &Force, mut add: impl FnMut(&Force) -> Option<Force>) -> Order {
    let mut force = Force { order: Order::new(), ..force.clone() };
    while let Some(larger) = add(&force) {
        force = larger;
    }
    force.order
}
