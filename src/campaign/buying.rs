//! Spending points on figures (RM-3, RM-4 and RM-24).

use std::collections::{BTreeMap, BTreeSet};

use super::force::{Force, Order, Soldier};
use super::{Campaign, Charter, names, quartermaster};
use crate::bots::Bot;
use crate::chance::bot_rng;
use crate::games::ringmail::{Kind, MOST_ENGINES, Options};
use crate::rules::Refusal;
use crate::scenario::{counted, pick};
use crate::table::SideId;

/// As many as a side's end of the table will hold.
pub const MOST_TROOPS: usize = 120;

/// What is for sale, and at what price.
pub struct Market<'a> {
    charter: &'a Charter,
    pub options: Options,
}

impl Market<'_> {
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.options.troops.named().filter(|&kind| self.charter.allows(kind))
    }

    /// The only authority on what may be ordered.
    pub fn check(&self, force: &Force) -> Result<(), Refusal> {
        let options = &self.options;
        let mut kinds = force.order.keys().map(|word| options.kind(word));
        if let Some(kind) = kinds.find(|&kind| !self.charter.allows(kind)) {
            let text = format!("This campaign has no {}.", kind.nouns(options)[1]);
            return Err(Refusal::by("RM-24", "no-fantasy", text));
        }
        // Each count is tried first, so that an absurd one is never counted out.
        if force.order.values().any(|&count| count > MOST_TROOPS)
            || force.army(options).troops() > MOST_TROOPS
        {
            let text = format!("An army may have at most {MOST_TROOPS} troops.");
            return Err(Refusal::new("too-many-troops", text));
        }
        if force.ordered(options).engines() > 0 && force.army(options).engines() > MOST_ENGINES {
            let text = "Only two engines may take the field, so there is no use in buying a third.";
            return Err(Refusal::by("RM-3", "too-many-engines", text));
        }
        let cost = force.ordered(options).cost(options);
        if cost > force.savings {
            let cost = counted(cost as usize, "point", "points");
            let text = format!("That would cost {cost}, and you have {}.", force.savings);
            return Err(Refusal::by("RM-4", "too-dear", text));
        }
        Ok(())
    }

    /// The force with one more of a kind on order, if that is allowed.
    pub fn with_another(&self, force: &Force, kind: Kind) -> Option<Force> {
        let mut force = force.clone();
        *force.order.entry(self.options.troops[kind].word.clone()).or_default() += 1;
        self.check(&force).ok().map(|()| force)
    }

    /// It has no troops, and could not pay for one.
    pub fn is_destitute(&self, force: &Force) -> bool {
        let is_too_dear = |kind: Kind| u32::from(kind.cost(&self.options)) > force.savings;
        force.owned(&self.options).troops() == 0
            && self.kinds().filter(|kind| kind.is_troop()).all(is_too_dear)
    }
}

impl Campaign {
    pub(super) fn market(&self) -> Market<'_> {
        Market { charter: &self.charter, options: self.options() }
    }

    /// Sets all that a side will buy for a battle, in place of any earlier order.
    pub fn order(
        &mut self,
        battle: usize,
        side: SideId,
        figures: &BTreeMap<String, usize>,
    ) -> Result<(), Refusal> {
        self.check_is_next(battle)?;
        if !SideId::BOTH.contains(&side) || self.bot(side).is_some() {
            return Err(Refusal::new("not-your-side", "No person commands that side."));
        }
        let (mut order, market) = (Order::new(), self.market());
        for (typed, &count) in figures.iter().filter(|&(_, &count)| count > 0) {
            let words = market.options.troops.by_word().map(|(word, _)| (word, word));
            let kind = pick(typed, "kind of figure", words)
                .map_err(|why| Refusal::new("unknown-kind", why))?;
            let wanted = order.entry(kind.into()).or_default();
            *wanted = wanted.saturating_add(count);
        }
        let force = Force { order, ..self.forces[side.index()].clone() };
        market.check(&force)?;
        self.forces[side.index()] = force;
        Ok(())
    }

    pub(super) fn let_computers_buy(&mut self) {
        for side in SideId::BOTH {
            self.forces[side.index()].order = match self.bot(side) {
                None => continue,
                Some(Bot::Random) => {
                    let rng = &mut bot_rng(self.seed, self.battles.len() * 2 + side.index());
                    quartermaster::random(&self.market(), &self.forces[side.index()], rng)
                }
                Some(_) => self.sensible_order(side),
            };
        }
    }

    pub(super) fn sensible_order(&self, side: SideId) -> Order {
        let is_dark = self.charter.sides[side.index()].dark;
        quartermaster::sensible(&self.market(), &self.forces[side.index()], is_dark)
    }

    /// A side that could have troops must have some. One that could not will forfeit.
    pub(super) fn check_troops(&self) -> Result<(), Refusal> {
        let market = self.market();
        let idle = SideId::BOTH.into_iter().find(|side| {
            let force = &self.forces[side.index()];
            force.army(&market.options).troops() == 0 && !market.is_destitute(force)
        });
        idle.map_or(Ok(()), |side| {
            let text = format!("{} must buy some troops first.", self.name(side));
            Err(Refusal::by("RM-24", "no-troops", text))
        })
    }

    pub(super) fn pay_for_order(&mut self, side: SideId) {
        let force = &self.forces[side.index()];
        if force.order.is_empty() {
            return;
        }
        let options = &self.options();
        let bought = force.ordered(options).listed(options);
        let text = format!("Bought for battle {}: {bought}", self.battles.len() + 1);
        let (cost, kinds) = (force.ordered(options).cost(options), force.ordered_kinds(options));
        let forces = self.battles.iter().flat_map(|battle| &battle.forces).chain(&self.forces);
        let mut taken: BTreeSet<_> =
            forces.flat_map(|force| &force.figures).map(|figure| figure.name.clone()).collect();
        let recruit = |(kind, id)| {
            let name = names::fresh(kind, |name| taken.contains(name));
            taken.insert(name.clone());
            Soldier { id, kind: options.troops[kind].word.clone(), name }
        };
        let recruits: Vec<_> = kinds.zip(self.enlisted..).map(recruit).collect();

        self.enlisted += recruits.len() as u32;
        self.forces[side.index()].figures.extend(recruits);
        self.forces[side.index()].order.clear();
        self.enter(side, text, -cost.cast_signed());
    }
}
