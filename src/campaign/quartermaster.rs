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
    let worth = force.owned().cost(&market.options) + force.savings;
    let champions = ["hero", "wizard", if is_dark { "monster" } else { "knight" }].map(Kind::named);
    shop(force, |force| {
        let army = force.army();
        let wants_engine = army.engines() < if worth < SECOND_ENGINE_AT { 1 } else { 2 };
        let engine = wants_engine.then_some(Kind::named("engine"));
        let marvels: usize = champions.iter().map(|&kind| army[kind]).sum();
        let wants_marvel = marvels < (worth / WORTH_PER_FANTASY_FIGURE) as usize;
        let marvel = champions.into_iter().min_by_key(|&kind| army[kind]).filter(|_| wants_marvel);
        // A troop comes before any luxury, since a side with none cannot fight.
        let luxuries = engine.into_iter().chain(marvel).filter(|_| army.troops() > 0);
        luxuries
            .filter_map(|kind| market.with_another(force, kind))
            .next()
            .or_else(|| next_troop(market, force))
    })
}

/// The type that is furthest below its share, or else one that does not spoil the mixture.
fn next_troop(market: &Market, force: &Force) -> Option<Force> {
    let army = force.army();
    let mut shares = shares();
    // Sainte-Laguë's quotients. 15 is a multiple of every share.
    shares.sort_by_key(|&(kind, share)| (2 * army[kind] + 1) * 15 / share);
    let mut larger = shares.into_iter().map(|(kind, _)| market.with_another(force, kind));
    let neediest = larger.next().flatten();
    let is_mixed = |force: &Force| force.army().ratio_warnings().is_empty();
    neediest.or_else(|| larger.flatten().find(is_mixed)).or_else(|| {
        let mut any = market.kinds().filter(|kind| kind.is_troop() && army.troops() == 0);
        any.find_map(|kind| market.with_another(force, kind))
    })
}

/// Anything legal. Now and then he stops with points in hand.
pub fn random(market: &Market, force: &Force, rng: &mut BotRng) -> Order {
    shop(force, |force| {
        let has_troops = force.army().troops() > 0;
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
